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
use super::field::Fields;
use super::id::{Id, Repeats};
use super::record::{SolveRecord, read_penalty};
use super::records::Records;
use crate::formats::time::Time;

/// Early versions have no stamps, so an edit ranks by its line, plus a multiple of this.
const STANDING: u64 = 1 << 32;

#[derive(Default)]
pub(super) struct Legacy {
    solves: Vec<OldSolve>,
    /// How many of the solves count. The others are of an import that has not been seen to end.
    confirmed: usize,
    /// Each store's solves start at one of these indices. There are several if stores were joined.
    starts: Vec<usize>,
    /// How many of the latest store's solves are alike.
    repeats: Repeats,
    sessions: OldSessions,
    lines: u32,
}

struct OldSolve {
    number: u64,
    record: SolveRecord,
    session: usize,
    /// The time as the edits so far have left it.
    time: Time,
    has_imported_edit: bool,
}

impl Legacy {
    pub(super) const LAST_VERSION: u64 = 2;

    /// Returns `None` if the fields are no line of these versions.
    pub(super) fn take(&mut self, kind: &str, fields: Fields, records: &mut Records) -> Option<()> {
        self.lines += 1;
        match kind {
            "import" => return self.add(false, fields, records),
            "solve" => self.add(true, fields, records)?,
            "cancel" => self.solves.truncate(self.confirmed),
            "end" => self.end_import(fields),
            "session" => self.edit_session(fields)?,
            _ => self.edit(kind, fields)?,
        }
        self.confirm();
        Some(())
    }

    pub(super) fn unconfirmed(&self) -> usize {
        self.solves.len() - self.confirmed
    }

    fn add(&mut self, is_timed: bool, mut fields: Fields, records: &mut Records) -> Option<()> {
        let (number, time, name) = (fields.number()?, fields.time()?, fields.text()?);
        let (case, puzzle, date) = (fields.next()?, fields.text()?, fields.date());
        let mut record = records.with_texts(time, date, case, fields.0);
        record.id = content(&record, &fields.text().unwrap_or_default());
        record.is_timed = is_timed;
        self.solves.push(OldSolve {
            number,
            record,
            session: self.sessions.enter(&name, &puzzle),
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
                self.repeats = Repeats::default();
            }
            self.identify(index);
        }
        self.confirmed = self.solves.len();
    }

    /// A bare time could be anyone's, so its id depends on the solve before it too.
    fn identify(&mut self, index: usize) {
        let OldSolve {
            record, session, ..
        } = &mut self.solves[index];
        let session = &mut self.sessions.all[*session];
        if record.is_bare() {
            record.id = record.id.and_id(session.latest);
        }
        record.id = self.repeats.numbered(record.id);
        session.push(index, record);
        record.home = session.id;
    }

    fn end_import(&mut self, mut by_date: Fields) {
        let first_new = self.confirmed;
        self.confirm();
        while let Some(name) = by_date.text() {
            self.sessions.sort_in(&name, first_new);
        }
    }

    fn edit_session(&mut self, fields: Fields) -> Option<()> {
        self.confirm();
        self.sessions.stamp = STANDING + u64::from(self.lines);
        self.sessions.edit(fields)
    }

    /// An edit whose solve was on a damaged line does nothing.
    fn edit(&mut self, kind: &str, mut fields: Fields) -> Option<()> {
        self.confirm();
        let (index, edit) = (self.find(fields.next()?), read_edit(kind, &mut fields)?);
        if let Some(solve) = index.map(|index| &mut self.solves[index]) {
            self.sessions.stamp =
                solve.standing(fields.next() == Some("imported")) + u64::from(self.lines);
            for (field, value) in edit.fields(solve.time) {
                self.sessions.set(field, &value, &[solve.record.id]);
            }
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
        self.sessions.finish(&mut self.solves);
        for OldSolve {
            mut record,
            session,
            ..
        } in self.solves
        {
            let name = || self.sessions.all[session].first_name.clone();
            records.homes.entry(record.home).or_insert_with(name);
            record.weight = self.lines;
            records.solves.push(record);
        }
        records.changes.append(&mut self.sessions.changes);
    }
}

impl OldSolve {
    /// A person's edit ranks higher the more it had seen of another computer: nothing, the solve,
    /// or an edit of it too.
    fn standing(&mut self, is_imported: bool) -> u64 {
        self.has_imported_edit |= is_imported;
        match (is_imported, self.has_imported_edit, self.record.is_timed) {
            (true, ..) => 0,
            (_, false, true) => STANDING,
            (_, false, false) => 2 * STANDING,
            (_, true, _) => 3 * STANDING,
        }
    }
}

/// Returns what a solve's id is made from. It leaves out the session, which another store may know
/// by a later name.
fn content(record: &SolveRecord, scramble: &str) -> Id {
    let moment = Id::default().and(record.date.map_or(0, |date| date.seconds() + 1));
    let mut id = moment.and_text(scramble);
    if record.date.is_none() || scramble.is_empty() {
        id = id.and_time(record.time);
    }
    id.and_time(record.time)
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
