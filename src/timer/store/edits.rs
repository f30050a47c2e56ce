//! These are a person's edits to the store: adding a solve, correcting one, and tidying sessions.

use super::Store;
use super::id::Id;
use super::lines::{RecordWriter, push_details};
use super::log::{Log, LogEntry};
use super::record::{Change, Field, Head, Home, Origin, penalty_text};
use crate::error::{Error, Result};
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

/// Each edit changes the session of its first name.
pub(crate) enum SessionEdit {
    Rename(String, String),
    /// The first session goes into the second.
    Merge(String, String),
    Delete(String),
    Restore(String),
}

impl Edit {
    /// Gives the records of this edit, for a solve whose time is `now`. A new time sets the penalty
    /// only if that differs, so that a +2 given on another computer meanwhile holds too.
    pub(in crate::timer) fn changes(&self, now: Time, stamp: u64, ids: &[Id]) -> Vec<Change> {
        let set = |field, value: &str| Change::new(stamp, field, value, ids);
        let penalty = |penalty| set(Field::Penalty, &penalty_text(penalty));
        let millis = |time: Time| set(Field::Millis, &time.millis.to_string());
        match *self {
            Self::Penalty(new) => vec![penalty(new)],
            Self::Time(new) if new.penalty == now.penalty => vec![millis(new)],
            Self::Time(new) => vec![millis(new), penalty(new.penalty)],
            Self::Note(ref note) => vec![set(Field::Note, note)],
            Self::Delete => vec![set(Field::Deleted, YES)],
            Self::Restore => vec![set(Field::Deleted, "")],
        }
    }

    pub(crate) fn applied_to(&self, time: Time) -> Time {
        match *self {
            Self::Penalty(penalty) => Time { penalty, ..time },
            Self::Time(new) => new,
            _ => time,
        }
    }

    /// Gives the edit that takes this one back.
    fn opposite(&self, log: &Log, entry: &LogEntry) -> Self {
        match self {
            Self::Penalty(_) => Self::Penalty(entry.time.penalty),
            Self::Note(_) => Self::Note(log.solve(entry).note.into()),
            Self::Time(_) => Self::Time(entry.time),
            Self::Delete => Self::Restore,
            Self::Restore => Self::Delete,
        }
    }
}

impl Store<'_> {
    /// The solve is on the disk, as the last of its session, when this succeeds.
    pub(crate) fn add(&mut self, session: &str, solve: &Solve) -> Result<Id> {
        let now = self.now();
        let (id, file) = self.append(|log, lines| {
            let home = log.home_or_new(session, lines);
            let head = log.next_head(session, home.id, solve, now);
            let mut details = String::new();
            push_details(&mut details, solve);
            lines.solve(&head, &home, &solve.case, &details);
            head.id
        })?;
        self.read_own_solve(&file).map(|()| id)
    }

    /// Gives the edit that takes this one back, or nothing if the solve is not there.
    pub(crate) fn edit(&mut self, solve: Id, edit: &Edit) -> Result<Option<Edit>> {
        self.change(|log, lines| {
            let entry = log.entry(solve)?;
            let changes = edit.changes(entry.time, lines.stamp(), &log.ids(entry));
            changes.iter().for_each(|change| lines.change(change));
            Some(edit.opposite(log, entry))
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
            let change = Change::new(lines.stamp(), field, value, &[home.id]);
            lines.change(&change);
        })
    }

    /// `check` sees the sessions as they are when the change is written, and may refuse it.
    pub(crate) fn edit_session<E: From<Error>>(
        &mut self,
        edit: &SessionEdit,
        check: impl Fn(&Log) -> Result<(), E>,
    ) -> Result<(), E> {
        check(&self.log)?;
        self.change(|log, lines| {
            check(log)?;
            let changes = log.session_changes(edit, lines.stamp());
            changes.iter().for_each(|change| lines.change(change));
            Ok(())
        })?
    }
}

impl Log {
    fn home_or_new(&self, session: &str, lines: &mut RecordWriter) -> Home<'static> {
        self.home(session).cloned().unwrap_or_else(|| {
            let stamp = lines.stamp();
            let id = Id::default().and(stamp).and_text(session);
            lines.change(&Change::new(stamp, Field::Opened, session, &[id]));
            Home {
                id,
                name: session.to_owned().into(),
            }
        })
    }

    /// The file's length tells the id from that of any other solve that is alike in every way.
    fn next_head(&self, session: &str, home: Id, solve: &Solve, now: u64) -> Head {
        let last = self
            .entries_of(session)
            .last()
            .map(|entry| self.head(entry).place);
        let place = now.max(Head::place_after(last.unwrap_or(0), solve.date));
        let content = solve.likeness().and_time(solve.time).and(place);
        Head {
            id: content.and_id(home).and(self.records.text.len() as u64),
            place,
            repeat: self.next_repeat(session, solve),
            ..Head::unplaced(Origin::Timed, solve.time, solve.date)
        }
    }

    fn next_repeat(&self, session: &str, solve: &Solve) -> u32 {
        let is_at_moment =
            |entry: &&LogEntry| solve.date.is_some() && self.head(entry).date == solve.date;
        let is_alike = |entry: &&LogEntry| self.solve(entry).likeness() == solve.likeness();
        let latest_first = self.entries_of(session).iter().rev();
        let last = latest_first.take_while(is_at_moment).find(is_alike);
        last.map_or(0, |entry| self.head(entry).repeat.saturating_add(1))
    }

    fn session_changes(&self, edit: &SessionEdit, stamp: u64) -> Vec<Change> {
        let roots = |name| Vec::from_iter(self.sessions.roots(name).map(|part| part.home.id));
        let set = |field, value: &str, ids: Vec<Id>| vec![Change::new(stamp, field, value, &ids)];
        match edit {
            SessionEdit::Rename(name, new) => set(Field::Name, new, roots(name)),
            SessionEdit::Merge(name, other) => {
                let into = self.home(other).map(|home| format!("{:x}", home.id.0));
                set(Field::Into, &into.unwrap_or_default(), roots(name))
            }
            SessionEdit::Delete(name) => set(Field::Hidden, name, self.contents(name)),
            SessionEdit::Restore(name) => self.restoring(name, stamp),
        }
    }

    /// Gives the ids of a session's live parts and of its solves.
    fn contents(&self, name: &str) -> Vec<Id> {
        let parts = self
            .sessions
            .find(name)
            .into_iter()
            .flat_map(|session| &session.parts);
        let live = parts
            .map(|&part| &self.sessions.parts[part])
            .filter(|part| part.is_live());
        let solves = self
            .entries_of(name)
            .iter()
            .flat_map(|entry| self.ids(entry));
        live.map(|part| part.home.id).chain(solves).collect()
    }
}
