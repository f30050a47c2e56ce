//! Lines of versions 1 and 2 stay in the file, and become records each time it is read.
//!
//! Their lines are steps that depend on the lines before:
//!
//! ```text
//! solve    NUMBER MILLIS PENALTY SESSION CASE PUZZLE DATE SCRAMBLE NOTE SPLITS RECORDING
//! import   …the same. A run of these counts once any other line follows it, but not `cancel`.
//! end      SESSION…      The sessions that take the run's solves in by date, and not at their end.
//! cancel
//! penalty  SOLVE PENALTY         [imported]
//! note     SOLVE NOTE            [imported]
//! delete   SOLVE                 [imported]
//! restore  SOLVE                 [imported]
//! time     SOLVE MILLIS PENALTY  [imported]
//! session  rename|merge SESSION OTHER
//! session  delete|restore SESSION
//! ```
//!
//! `SOLVE` is the latest solve above with that number. Where stores have been joined, `7-1` passes
//! over one solve 7 on the way up. Later records name the ids that are worked out here, so those
//! must never change.

mod sessions;

use sessions::OldSessions;

use super::edits::Edit;
use super::field::{Fields, unescaped};
use super::id::{Id, Repeats};
use super::record::{BY_HAND, Change, Head, Origin, SolveLine, read_penalty};
use super::records::Records;
use crate::formats::calendar::Date;
use crate::formats::time::Time;

#[derive(Default)]
pub(super) struct Legacy<'a> {
    solves: Vec<OldSolve<'a>>,
    /// This many of the solves count. The others are of an import that has not been seen to end.
    confirmed: usize,
    /// Each store's solves start at one of these indices. There are several if stores were joined.
    starts: Vec<usize>,
    /// This counts the latest store's solves that are alike: in all of it, and in each session.
    repeats: Repeats,
    /// The solves before this index have been counted. Those after it have rising dates.
    counted: usize,
    latest_date: Option<Date>,
    sessions: OldSessions,
    changes: Vec<Change>,
    lines: u32,
}

struct OldSolve<'a> {
    number: u64,
    head: Head,
    session: usize,
    case: &'a str,
    details: &'a str,
    /// The details end at this byte of the text.
    end: usize,
    /// This is the time as the edits so far have left it.
    time: Time,
    has_imported_edit: bool,
}

impl<'a> Legacy<'a> {
    /// Gives nothing if the fields are no line of these versions.
    pub(super) fn take(&mut self, line: &'a str, end: usize) -> Option<()> {
        let mut fields = Fields(line);
        self.lines += 1;
        match fields.next()? {
            "import" => return self.add(Origin::Taken, fields, end),
            "solve" => self.add(Origin::Timed, fields, end)?,
            "cancel" => self.solves.truncate(self.confirmed),
            "end" => self.end_import(fields),
            "session" => self.edit_session(fields)?,
            kind => self.edit(kind, fields)?,
        }
        self.confirm();
        Some(())
    }

    pub(super) fn unconfirmed(&self) -> usize {
        self.solves.len() - self.confirmed
    }

    fn add(&mut self, origin: Origin, mut fields: Fields<'a>, end: usize) -> Option<()> {
        let (number, time, name) = (fields.number()?, fields.time()?, fields.text()?);
        let (case, puzzle, date) = (fields.next()?, fields.text()?, fields.date());
        self.solves.push(OldSolve {
            number,
            head: Head::unplaced(origin, time, date),
            session: self.sessions.enter(&name, &puzzle),
            case,
            details: fields.0,
            end,
            time,
            has_imported_edit: false,
        });
        Some(())
    }

    pub(super) fn confirm(&mut self) {
        for index in self.confirmed..self.solves.len() {
            let before = self.solves[..index].last();
            if before.is_none_or(|before| before.number >= self.solves[index].number) {
                self.starts.push(index);
                (self.repeats, self.counted) = (Repeats::default(), index);
            }
            self.identify(index);
        }
        self.confirmed = self.solves.len();
    }

    /// A solve that is later than all before it is like none of them, so it is counted only when
    /// one that is not later needs the counts.
    fn identify(&mut self, index: usize) {
        let date = self.solves[index].head.date;
        let kinds = self.kinds(index);
        let mut repeats = [0; 2];
        if date <= self.latest_date {
            for uncounted in std::mem::replace(&mut self.counted, index + 1)..index {
                _ = self.kinds(uncounted).map(|kind| self.repeats.next(kind));
            }
            repeats = kinds.map(|kind| self.repeats.next(kind));
        }
        self.latest_date = date.max(self.latest_date);
        let id = kinds[0].and(repeats[0].into());
        let solve = &mut self.solves[index];
        (solve.head.id, solve.head.repeat) = (id, repeats[1]);
        self.sessions.push(solve.session, index, id);
    }

    /// Gives what a solve's id is made from, and what its `REPEAT` counts. The id leaves out the
    /// session, which another store may know by a later name. A bare time could be anyone's, so its
    /// id depends on the solve before it too.
    fn kinds(&self, index: usize) -> [Id; 2] {
        let solve = &self.solves[index];
        let scramble = Fields(solve.details).text().unwrap_or_default();
        let likeness = Id::likeness(solve.head.date, &scramble, solve.head.time);
        let mut content = likeness.and_time(solve.head.time);
        if solve.head.date.is_none() && scramble.is_empty() {
            content = content.and_id(self.sessions.latest(solve.session));
        }
        [content, likeness.and_id(Id(solve.session as u64))]
    }

    fn end_import(&mut self, mut by_date: Fields) {
        let first_new = self.confirmed;
        self.confirm();
        while let Some(name) = by_date.text() {
            self.sessions.sort_in(&name, first_new, &self.solves);
        }
    }

    fn edit_session(&mut self, fields: Fields) -> Option<()> {
        self.confirm();
        let stamp = BY_HAND + u64::from(self.lines);
        self.changes
            .extend(self.sessions.edit(fields, stamp, &self.solves)?);
        Some(())
    }

    /// An edit whose solve was on a damaged line does nothing.
    fn edit(&mut self, kind: &str, mut fields: Fields<'a>) -> Option<()> {
        self.confirm();
        let (index, edit) = (self.find(fields.next()?), read_edit(kind, &mut fields)?);
        if let Some(solve) = index.map(|index| &mut self.solves[index]) {
            let stamp = solve.standing(fields.next() == Some("imported")) + u64::from(self.lines);
            self.changes
                .extend(edit.changes(solve.time, stamp, &[solve.head.id]));
            solve.time = edit.applied_to(solve.time);
        }
        Some(())
    }

    /// Numbers rise within each of the stores that were joined.
    fn find(&self, address: &str) -> Option<usize> {
        let (number, passed) = address.split_once('-').unwrap_or((address, "0"));
        let number: u64 = number.parse().ok()?;
        let mut end = self.solves.len();
        let mut found = self.starts.iter().rev().filter_map(|&start| {
            let store = &self.solves[start..std::mem::replace(&mut end, start)];
            Some(
                start
                    + store
                        .binary_search_by_key(&number, |solve| solve.number)
                        .ok()?,
            )
        });
        found.nth(passed.parse().ok()?)
    }

    /// Adds the records that say what these lines say.
    pub(super) fn convert(mut self, records: &mut Records) {
        self.solves.truncate(self.confirmed);
        self.sessions.give_places(&mut self.solves);
        for solve in &self.solves {
            let line = SolveLine {
                head: Head {
                    weight: self.lines,
                    ..solve.head
                },
                home: self.sessions.home(solve.session),
                case: unescaped(solve.case),
                details: solve.details,
            };
            records.add_solve(line, solve.end);
        }
        records
            .changes
            .extend(self.sessions.openings().chain(self.changes));
    }
}

impl OldSolve<'_> {
    /// Ranks an edit, as these versions have no stamps. A person's edit ranks higher the more it
    /// had seen of another computer: nothing, the solve, or an edit of it too.
    fn standing(&mut self, is_imported: bool) -> u64 {
        self.has_imported_edit |= is_imported;
        match (is_imported, self.has_imported_edit, self.head.origin) {
            (true, ..) => 0,
            (_, false, Origin::Timed) => BY_HAND,
            (_, false, Origin::Taken) => 2 * BY_HAND,
            (_, true, _) => 3 * BY_HAND,
        }
    }
}

fn read_edit(kind: &str, fields: &mut Fields) -> Option<Edit> {
    Some(match kind {
        "penalty" => Edit::Penalty(read_penalty(fields.next()?)?),
        "note" => Edit::Note(fields.text()?.into()),
        "time" => Edit::Time(fields.time()?),
        "delete" => Edit::Delete,
        "restore" => Edit::Restore,
        _ => return None,
    })
}
