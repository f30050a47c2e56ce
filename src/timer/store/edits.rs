//! A person's edits to the store: adding a solve, correcting one, and tidying sessions.

use super::id::Id;
use super::lines::RecordWriter;
use super::log::{Log, LogEntry};
use super::record::{Field, Home, penalty_text};
use super::records::Records;
use super::{AHEAD, Store};
use crate::error::Result;
use crate::formats::time::{Penalty, Time};
use crate::timer::solve::Solve;

const YES: &str = "yes";

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Penalty(Penalty),
    Note(String),
    Delete,
    Restore,
    Time(Time),
}

/// A change to the session of the first name.
pub(crate) enum SessionEdit {
    Rename(String, String),
    /// The first session goes into the second.
    Merge(String, String),
    Delete(String),
    Restore(String),
}

impl Edit {
    /// Returns the fields that this sets, in a solve whose time is `now`. A new time sets the
    /// penalty only if that differs, so that a +2 given on another computer meanwhile holds too.
    pub(super) fn fields(&self, now: Time) -> Vec<(Field, String)> {
        let penalty = |penalty| (Field::Penalty, penalty_text(penalty));
        let millis = |time: Time| (Field::Millis, time.millis.to_string());
        match *self {
            Self::Penalty(new) => vec![penalty(new)],
            Self::Time(new) if new.penalty == now.penalty => vec![millis(new)],
            Self::Time(new) => vec![millis(new), penalty(new.penalty)],
            Self::Note(ref note) => vec![(Field::Note, note.clone())],
            Self::Delete => vec![(Field::Deleted, YES.into())],
            Self::Restore => vec![(Field::Deleted, String::new())],
        }
    }

    pub(crate) fn write(&self, log: &Log, entry: &LogEntry, lines: &mut RecordWriter) {
        for (field, value) in self.fields(entry.time) {
            lines.set(field, &value, log.ids(entry));
        }
    }

    pub(crate) fn applied_to(&self, time: Time) -> Time {
        match *self {
            Self::Penalty(penalty) => Time { penalty, ..time },
            Self::Time(new) => new,
            _ => time,
        }
    }

    /// Returns the edit that takes this one back.
    fn opposite(&self, solve: Solve) -> Self {
        match self {
            Self::Penalty(_) => Self::Penalty(solve.time.penalty),
            Self::Note(_) => Self::Note(solve.note.into()),
            Self::Time(_) => Self::Time(solve.time),
            Self::Delete => Self::Restore,
            Self::Restore => Self::Delete,
        }
    }
}

impl Store<'_> {
    /// The solve is on the disk, as the last of its session, when this succeeds. The file's length
    /// tells its id from that of any other solve that is alike in every way.
    pub(crate) fn add(&mut self, session: &str, solve: &Solve) -> Result<Id> {
        self.change(|log, lines| {
            log.recall_from_future(lines);
            let (home, mut own) = (log.home_or_new(session, lines), Records::default());
            let packed = own.pack(solve);
            let mut record = own.record(packed);
            let last = log.entries_of(session).last().map(|entry| entry.place);
            let last = last.filter(|&place| place < lines.now + AHEAD);
            record.follow(last.unwrap_or(0).max(lines.now));
            (record.is_timed, record.home) = (true, home.id);
            record.id = record.scramble.and_time(solve.time).and(record.place);
            record.id = record.id.and_id(home.id).and(log.reader.bytes);
            lines.solve(&record, &home.name, &own);
            record.id
        })
    }

    /// Returns the edit that takes this one back, or `None` if the solve is not there.
    pub(crate) fn edit(&mut self, solve: Id, edit: &Edit) -> Result<Option<Edit>> {
        self.change(|log, lines| {
            let entry = log.entry(solve)?;
            edit.write(log, entry, lines);
            Some(edit.opposite(log.solve(entry)))
        })
    }

    pub(crate) fn set_inspection(&mut self, session: &str, is_on: bool) -> Result {
        self.set(session, Field::Inspection, if is_on { YES } else { "" })
    }

    pub(crate) fn set_puzzle(&mut self, session: &str, puzzle: &str) -> Result {
        self.set(session, Field::Puzzle, puzzle)
    }

    fn set(&mut self, session: &str, field: Field, value: &str) -> Result {
        self.change(|log, lines| {
            let home = log.home_or_new(session, lines);
            lines.set(field, value, [home.id]);
        })
    }

    /// `check` sees the sessions as they are when the change is written, and may refuse it.
    pub(crate) fn edit_session(
        &mut self,
        edit: &SessionEdit,
        check: impl Fn(&Log) -> Result,
    ) -> Result {
        check(&self.log)?;
        self.change(|log, lines| check(log).map(|()| log.tidy(edit, lines)))?
    }
}

impl Log {
    fn home_or_new(&self, session: &str, lines: &mut RecordWriter) -> Home {
        self.home(session).cloned().unwrap_or_else(|| {
            let home = Home::new(session, Id::default().and(lines.now));
            lines.set(Field::Opened, session, [home.id]);
            home
        })
    }

    /// A solve that is here has been made, whatever its date. Those that a wrong clock has put into
    /// the future are moved to now, in their order, or they would stay the latest for years.
    fn recall_from_future(&self, lines: &mut RecordWriter) {
        let is_ahead = |entry: &&LogEntry| entry.place >= lines.now + AHEAD;
        let mut ids = Vec::new();
        for session in &self.sessions.all {
            for entry in session.entries.iter().rev().take_while(is_ahead) {
                ids.extend(self.ids(entry));
            }
        }
        lines.set(Field::Place, &lines.now.to_string(), ids);
    }

    fn tidy(&self, edit: &SessionEdit, lines: &mut RecordWriter) {
        let roots = |name| self.sessions.roots(name).map(|home| home.id);
        match edit {
            SessionEdit::Rename(name, new) => lines.set(Field::Name, new, roots(name)),
            SessionEdit::Merge(name, other) => {
                let into = roots(other).next().unwrap_or_default();
                lines.set(Field::Into, &format!("{:x}", into.0), roots(name));
            }
            SessionEdit::Delete(name) => {
                let mut ids =
                    Vec::from_iter(self.sessions.live_parts(name).map(|part| part.home.id));
                for entry in self.entries_of(name) {
                    ids.extend(self.ids(entry));
                }
                lines.set(Field::Hidden, name, ids);
            }
            SessionEdit::Restore(name) => self.restore(name, lines),
        }
    }
}
