//! What a file holds: lists of solves, packed so that a million take little room.

use std::collections::{HashMap, HashSet};

use super::dates::Dates;
use super::{ErrorAt, ImportErrorKind};
use crate::timer::date::Date;
use crate::timer::solve::Solve;
use crate::timer::store::Damage;
use crate::timer::store::lines::push_details;
use crate::timer::store::record::{Edit, unpacked};
use crate::timer::time::Time;

/// The largest file holds some three million real ones.
pub(crate) const MAX_SOLVES: usize = 4_000_000;

#[derive(Default)]
pub(crate) struct Contents<'a> {
    pub(super) lists: Vec<List>,
    /// By the name that a reader has asked for.
    places: HashMap<String, usize>,
    solves: usize,
    pub(super) dates: Dates<'a>,
    /// The headings of the columns that were passed over, though they hold something.
    pub(crate) unread_columns: Vec<String>,
    /// To another store.
    pub(crate) damage: Damage,
}

/// The solves of one session.
#[derive(Default)]
pub(super) struct List {
    /// None where the file gives it no name.
    pub(super) session: Option<String>,
    pub(super) former_names: Vec<String>,
    pub(super) puzzle: String,
    pub(super) traits: Traits,
    pub(super) rows: Vec<Row>,
    /// The times that another store has given its rows since, by the start of their details.
    new_times: HashMap<usize, Time>,
    /// The rest of each solve, as the store would write it.
    details: String,
}

/// What sets one timer's lists apart from another's.
#[derive(Clone, Copy, Default)]
pub(super) struct Traits {
    /// Its order is that of the dates, whatever the order of its rows.
    pub(super) is_by_date: bool,
    /// Where it lacks one of these, a solve without a penalty, a note or a deletion may have one.
    pub(super) has_penalties: bool,
    pub(super) has_notes: bool,
    pub(super) has_deletions: bool,
}

pub(super) struct Row {
    pub(super) time: Time,
    pub(super) is_deleted: bool,
    /// Another store has it as it was timed, so that it can hold no later correction.
    pub(super) is_as_timed: bool,
    date: Option<Date>,
    details_start: usize,
}

impl<'a> Contents<'a> {
    pub(super) fn new(dates: Dates<'a>) -> Self {
        Self {
            dates,
            ..Self::default()
        }
    }

    /// The index of the list of a session, or of the file's one list for an empty name.
    pub(super) fn place(&mut self, session: &str, traits: Traits) -> usize {
        if let Some(&place) = self.places.get(session) {
            return place;
        }
        self.places.insert(session.to_owned(), self.lists.len());
        self.lists.push(List {
            session: (!session.is_empty()).then(|| session.to_owned()),
            traits,
            ..List::default()
        });
        self.lists.len() - 1
    }

    /// `at` is where the solve stands in the file.
    #[inline]
    pub(super) fn add(
        &mut self,
        place: usize,
        solve: &Solve,
        at: usize,
    ) -> Result<&mut Row, ErrorAt> {
        self.solves += 1;
        if self.solves > MAX_SOLVES {
            return Err(ErrorAt(ImportErrorKind::TooManySolves, at));
        }
        let List { rows, details, .. } = &mut self.lists[place];
        let index = rows.len();
        rows.push(Row {
            time: solve.time,
            is_deleted: false,
            is_as_timed: false,
            date: solve.date,
            details_start: details.len(),
        });
        push_details(details, solve);
        Ok(&mut rows[index])
    }

    /// The most seconds by which a date may be off, because it was cut or rounded.
    pub(super) fn vagueness(&self) -> u64 {
        self.dates.vagueness
    }
}

impl List {
    pub(super) fn name(&self) -> &str {
        self.session.as_deref().unwrap_or_default()
    }

    pub(super) fn solve(&self, row: &Row) -> Solve<'_> {
        let mut solve = unpacked(row.time, &self.details[row.details_start..]);
        if solve.puzzle.is_empty() {
            solve.puzzle = self.puzzle.as_str().into();
        }
        solve
    }

    /// For the row that was added last.
    pub(super) fn set_new_time(&mut self, time: Time) {
        self.new_times
            .extend(self.rows.last().map(|row| (row.details_start, time)));
    }

    pub(super) fn new_time(&self, row: &Row) -> Option<Time> {
        self.new_times.get(&row.details_start).copied()
    }

    /// A deleted solve is kept as such, so that no other file brings it back.
    pub(super) fn later_edits(&self, row: &Row) -> impl Iterator<Item = Edit> {
        let retiming = self.new_time(row).map(Edit::Time);
        retiming
            .into_iter()
            .chain(row.is_deleted.then_some(Edit::Delete))
    }

    /// Solves of the same second keep their order, which may be the newest first.
    pub(super) fn sort(&mut self) {
        if !self.traits.is_by_date {
            return;
        }
        if self.rows.is_sorted_by(|a, b| a.date >= b.date)
            && !self.rows.is_sorted_by_key(|row| row.date)
        {
            self.rows.reverse();
        }
        self.rows.sort_by_key(|row| row.date);
    }

    /// By the rows' own numbers. Where some share one, several lists were put together as they are.
    pub(super) fn sort_by_numbers(&mut self, numbers: Vec<u32>) {
        if numbers.is_sorted() || HashSet::<_>::from_iter(&numbers).len() < numbers.len() {
            return;
        }
        let mut numbered = Vec::from_iter(numbers.into_iter().zip(self.rows.drain(..)));
        numbered.sort_by_key(|&(number, _)| number);
        self.rows.extend(numbered.into_iter().map(|(_, row)| row));
    }

    /// Each solve's line in the store repeats the names of its session and its puzzle.
    pub(super) fn name_bytes(&self) -> u64 {
        (self.name().len() + self.puzzle.len()) as u64 * self.rows.len() as u64
    }
}
