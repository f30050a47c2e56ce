//! What an import has changed, and how two versions of a solve differ.

use std::collections::BTreeSet;

use super::edits::Edit;
use crate::formats::time::{Penalty, Time};
use crate::timer::solve::Solve;

/// What an import did with one session's solves.
#[derive(Default)]
pub(crate) struct Imported {
    pub(crate) session: String,
    /// The solves were in these sessions before another computer renamed or merged those.
    pub(crate) former_names: BTreeSet<String>,
    pub(crate) added: usize,
    /// How many of the file's solves were here already, whether or not they differ.
    pub(crate) known: usize,
    pub(crate) updated: Vec<Difference>,
    /// Solves that stay as they are here, because the file has an earlier version.
    pub(crate) passed_over: Vec<Difference>,
    pub(crate) deleted: usize,
    pub(crate) restored: usize,
}

/// A solve that the file does not have as the store had it.
pub(crate) struct Difference {
    /// The time that the store had.
    pub(crate) time: Time,
    /// The edits that make the solve as the file has it.
    pub(crate) edits: Vec<Edit>,
}

/// What sets one timer's files apart from another's.
#[derive(Clone, Copy, Default)]
pub(crate) struct Traits {
    /// The solves go in the order of their dates, whatever the order of the rows.
    pub(crate) is_by_date: bool,
    /// If a format lacks penalties or notes, a solve that shows none may still have one.
    pub(crate) lacks_penalties: bool,
    pub(crate) lacks_notes: bool,
}

impl Imported {
    /// Finds the report on a session, or starts it.
    pub(crate) fn among<'a>(reports: &'a mut Vec<Self>, session: &str) -> &'a mut Self {
        let index = reports.iter().rposition(|report| report.session == session);
        let index = index.unwrap_or(reports.len());
        if index == reports.len() {
            reports.push(Self::default());
            session.clone_into(&mut reports[index].session);
        }
        &mut reports[index]
    }

    /// Notes how a solve differs from its `old` self, which was in `session`.
    pub(super) fn compare(&mut self, session: &str, old: &Solve, new: &Solve) {
        self.updated.extend(Difference::of(
            old.time,
            differences(old, new, Traits::default()),
        ));
        if session != self.session {
            self.former_names.insert(session.to_owned());
        }
    }

    pub(super) fn says_anything(&self) -> bool {
        self.added + self.known + self.updated.len() + self.deleted + self.restored > 0
            || !self.former_names.is_empty()
    }
}

impl Difference {
    pub(crate) fn of(time: Time, edits: Vec<Edit>) -> Option<Self> {
        (!edits.is_empty()).then_some(Self { time, edits })
    }
}

/// Returns the edits that make a solve as a file has it. Where a format cannot say that there is a
/// penalty or a note, its silence changes nothing.
pub(crate) fn differences(here: &Solve, file: &Solve, traits: Traits) -> Vec<Edit> {
    let mut edits = time_differences(here.time, file.time, !traits.lacks_penalties);
    let tells_note = !traits.lacks_notes || !file.note.is_empty();
    if tells_note
        && !here
            .note
            .split_whitespace()
            .eq(file.note.split_whitespace())
    {
        edits.push(Edit::Note(file.note.to_string()));
    }
    edits
}

/// A format without penalties has a +2 inside the time, where it must not be added again.
fn time_differences(here: Time, file: Time, has_penalties: bool) -> Vec<Edit> {
    let mut edits = Vec::new();
    if file.millis > 0 && !here.may_be(file) {
        let inside = if has_penalties { 0 } else { here.added() };
        let millis = file.millis.saturating_sub(inside);
        edits.push(Edit::Time(Time { millis, ..here }));
    }
    let tells_penalty = has_penalties || file.penalty != Penalty::NONE;
    if tells_penalty && file.penalty != here.penalty && here.score() != file.score() {
        edits.push(Edit::Penalty(file.penalty));
    }
    edits
}
