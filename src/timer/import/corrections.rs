//! This module finds what a row of another timer's file changes in a solve that the store has.
//!
//! Such a file does not say when its values were set. So it corrects a field only if no person has
//! set that field here, and only to a value that the solve has never had: an old file changes
//! nothing.

use super::list::Traits;
use crate::formats::time::{Penalty, Time};
use crate::timer::solve::Solve;
use crate::timer::store::edits::Edit;
use crate::timer::store::log::{Log, LogEntry};
use crate::timer::store::record::{BY_HAND, Change, Field, read_penalty};
use crate::timer::store::report::{Difference, Imported};

pub(super) struct Comparison<'a> {
    log: &'a Log,
    entry: &'a LogEntry,
    taken: Vec<Edit>,
    passed_over: Vec<Edit>,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(log: &'a Log, entry: &'a LogEntry, theirs: &Solve, traits: Traits) -> Self {
        let differences = differences(&log.solve(entry), theirs, traits).into_iter();
        let (taken, mut passed_over): (_, Vec<_>) =
            differences.partition(|edit| is_news(log, entry, edit));
        if entry.is_deleted {
            passed_over.push(Edit::Restore);
        }
        Self {
            log,
            entry,
            taken,
            passed_over,
        }
    }

    pub(super) fn changes(&self) -> impl Iterator<Item = Change> {
        self.taken.iter().flat_map(|edit| {
            let stamp = self.log.winners(self.entry).stamp(field(edit)) + 1;
            edit.changes(self.entry.time, stamp, &self.log.ids(self.entry))
        })
    }

    pub(super) fn report_to(self, report: &mut Imported) {
        report.known += 1;
        let time = self.entry.time;
        for (edits, list) in [
            (self.taken, &mut report.updated),
            (self.passed_over, &mut report.passed_over),
        ] {
            if !edits.is_empty() {
                list.push(Difference { time, edits });
            }
        }
    }
}

/// Where a format cannot say that there is a penalty or a note, its silence changes nothing.
fn differences(here: &Solve, theirs: &Solve, traits: Traits) -> Vec<Edit> {
    let tells_note = traits.has_notes || !theirs.note.is_empty();
    let mut edits = time_differences(here.time, theirs.time, traits.has_penalties);
    if tells_note && !is_same_note(&here.note, &theirs.note) {
        edits.push(Edit::Note(theirs.note.to_string()));
    }
    edits
}

/// A format without penalties has a +2 inside the time, where it must not be added again.
fn time_differences(here: Time, theirs: Time, has_penalties: bool) -> Vec<Edit> {
    let mut edits = Vec::new();
    if theirs.millis > 0 && !here.may_be(theirs) {
        let inside = if has_penalties { 0 } else { here.added() };
        let millis = theirs.millis.saturating_sub(inside);
        edits.push(Edit::Time(Time { millis, ..here }));
    }
    let tells_penalty = has_penalties || theirs.penalty != Penalty::NONE;
    if tells_penalty && theirs.penalty != here.penalty && here.score() != theirs.score() {
        edits.push(Edit::Penalty(theirs.penalty));
    }
    edits
}

fn is_news(log: &Log, entry: &LogEntry, edit: &Edit) -> bool {
    let mut firsts = log.first_versions(entry);
    let changes = log
        .changes(entry)
        .filter(|change| change.field == field(edit));
    let mut values = changes.map(|change| &*change.value);
    let has_had_it = match *edit {
        Edit::Time(time) => log.times_ever(entry).any(|own| own.may_be(time)),
        Edit::Penalty(penalty) => {
            firsts.any(|first| first.time.penalty == penalty)
                || values.any(|value| read_penalty(value) == Some(penalty))
        }
        Edit::Note(ref note) => {
            firsts.any(|first| is_same_note(&first.note, note))
                || values.any(|value| is_same_note(value, note))
        }
        Edit::Delete | Edit::Restore => true,
    };
    !has_had_it && log.winners(entry).stamp(field(edit)) < BY_HAND
}

fn field(edit: &Edit) -> Field {
    match edit {
        Edit::Time(_) => Field::Millis,
        Edit::Penalty(_) => Field::Penalty,
        Edit::Note(_) => Field::Note,
        Edit::Delete | Edit::Restore => Field::Deleted,
    }
}

/// Formats differ in the spaces and line ends of a note.
fn is_same_note(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}
