//! Adds a file's solves to the store: all that it lacks, or none. Those that it has are brought up
//! to date, unless the player has edited them here.

use super::duplicates::Duplicates;
use super::list::{Contents, List, Row, Traits};
use crate::timer::solve::Solve;
use crate::timer::store::lines::Lines;
use crate::timer::store::log::{Entry, Log};
use crate::timer::store::record::{Address, Edit, Origin};
use crate::timer::store::{Store, StoreError};
use crate::timer::time::{Penalty, Time};

/// What became of one session's solves.
#[derive(Default)]
pub(crate) struct Imported {
    pub(crate) session: String,
    pub(crate) added: usize,
    /// Those that were here already, whether or not they differ.
    pub(crate) known: usize,
    pub(crate) updated: Vec<Difference>,
    /// These stay as they were edited here.
    pub(crate) passed_over: Vec<Difference>,
}

/// A solve that the file has otherwise than the store.
pub(crate) struct Difference {
    /// As the store had it.
    pub(crate) time: Time,
    /// What makes it as the file has it.
    pub(crate) edits: Vec<Edit>,
}

struct Import<'a, 'b> {
    log: &'a Log,
    lines: &'a mut Lines<'b>,
    added: usize,
    /// They follow the new solves, since any other record would make those count.
    edits: Vec<(Address, Edit)>,
}

impl Store {
    pub(crate) fn import(&mut self, contents: &Contents) -> Result<Vec<Imported>, StoreError> {
        if contents.lists.is_empty() {
            return Ok(Vec::new());
        }
        let write = |log: &Log, lines: &mut Lines| {
            Import {
                log,
                lines,
                added: 0,
                edits: Vec::new(),
            }
            .write(contents)
        };
        Ok(self.append(write)?.0)
    }
}

impl Import<'_, '_> {
    fn write(mut self, contents: &Contents) -> Vec<Imported> {
        let lists = contents.lists.iter();
        let report = lists
            .clone()
            .map(|list| self.take(list, contents.vagueness()))
            .collect();
        if self.added > 0 {
            let by_date = lists.filter(|list| list.traits.is_by_date);
            self.lines
                .end(by_date.map(|list| self.log.present_name(list.name())));
        }
        for (solve, edit) in &self.edits {
            self.lines.edit(*solve, edit, Origin::Import);
        }
        report
    }

    fn take(&mut self, list: &List, vagueness: u64) -> Imported {
        let mut duplicates = Duplicates::new(self.log, list, vagueness);
        let mut report = Imported {
            session: self.log.present_name(list.name()).to_owned(),
            ..Imported::default()
        };
        for (index, row) in list.rows.iter().enumerate() {
            let solve = list.solve(row);
            if let Some(entry) = duplicates.claim(index, &solve) {
                self.update(entry, self.changes(entry, list, row), &mut report);
            } else {
                self.add(&report.session, &solve, list.later_edits(row));
                report.added += usize::from(!row.is_deleted);
            }
        }
        report
    }

    /// What would make an entry as a row has it. An old copy of a store takes no correction back.
    fn changes(&self, entry: &Entry, list: &List, row: &Row) -> Vec<Edit> {
        if row.is_as_timed && !entry.is_edited {
            return Vec::new();
        }
        let mut here = self.log.solve(entry);
        let mut theirs = list.solve(row);
        theirs.time = list.new_time(row).unwrap_or(theirs.time);
        let is_retimed = list.new_time(row).or(self.log.first_time(entry)).is_some();
        let mut edits = Vec::new();
        if is_retimed && here.time.millis / 10 != theirs.time.millis / 10 {
            here.time = theirs.time;
            edits.push(Edit::Time(theirs.time));
        }
        edits.extend(differences(&here, &theirs, list.traits));
        edits.extend(deletion(entry, row.is_deleted, list.traits));
        edits
    }

    fn add(&mut self, session: &str, solve: &Solve, edits: impl Iterator<Item = Edit>) {
        let id = self.log.new_id(self.added);
        self.lines.solve(id, session, solve, Origin::Import);
        self.added += 1;
        self.edits
            .extend(edits.map(|edit| (Address::latest(id), edit)));
    }

    fn update(&mut self, entry: &Entry, edits: Vec<Edit>, report: &mut Imported) {
        report.known += 1;
        if edits.is_empty() {
            return;
        }
        let difference = Difference {
            time: entry.time,
            edits,
        };
        if entry.is_edited {
            return report.passed_over.push(difference);
        }
        let address = self.log.address(entry);
        self.edits
            .extend(difference.edits.iter().map(|edit| (address, edit.clone())));
        report.updated.push(difference);
    }
}

/// Where a format cannot say that there is a penalty or a note, its silence changes nothing.
fn differences(here: &Solve, theirs: &Solve, traits: Traits) -> Vec<Edit> {
    let penalty = theirs.time.penalty;
    let tells_penalty = traits.has_penalties || penalty != Penalty::NONE;
    // A +2 that came here inside its time must not be added again.
    let has_it_inside = here.time.score() == theirs.time.score();
    let tells_note = traits.has_notes || !theirs.note.is_empty();
    let is_same_note = here
        .note
        .split_whitespace()
        .eq(theirs.note.split_whitespace());
    let edits = [
        (tells_penalty && penalty != here.time.penalty && !has_it_inside)
            .then_some(Edit::Penalty(penalty)),
        (tells_note && !is_same_note).then(|| Edit::Note(theirs.note.to_string())),
    ];
    edits.into_iter().flatten().collect()
}

/// That a solve was deleted here is worth telling even where the file knows of no deletions.
fn deletion(here: &Entry, is_deleted_there: bool, traits: Traits) -> Option<Edit> {
    match (here.is_deleted, is_deleted_there) {
        (false, true) => Some(Edit::Delete),
        (true, false) if traits.has_deletions || here.is_edited => Some(Edit::Restore),
        _ => None,
    }
}
