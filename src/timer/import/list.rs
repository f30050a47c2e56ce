//! A file's contents are lists of solves, packed so that a million take little room.

use std::collections::{HashMap, HashSet};

use super::causes::{ErrorAt, TOO_MANY_SOLVES};
use crate::formats::calendar::Date;
use crate::formats::dates::Dates;
use crate::formats::time::Time;
use crate::text::Message;
use crate::timer::solve::Solve;
use crate::timer::store::lines::push_details;
use crate::timer::store::log::Log;
use crate::timer::store::record::with_details;

/// The largest file that is allowed holds some three million real solves.
pub(crate) const MAX_SOLVES: usize = 4_000_000;

#[derive(Default)]
pub(crate) struct Contents<'a> {
    pub(super) lists: Vec<List>,
    /// This has each list's index, by the name that a reader has asked for.
    places: HashMap<String, usize>,
    solves: usize,
    pub(super) dates: Dates<'a>,
    /// The columns with these headings were passed over, though they hold something.
    pub(crate) unread_columns: Vec<String>,
    /// If the file is another computer's store, this is its log, and `damage` is what is amiss.
    pub(super) store: Option<Log>,
    pub(crate) damage: Vec<Message>,
}

/// A list holds the solves of one session.
#[derive(Default)]
pub(super) struct List {
    /// The name is `None` where the file gives the session none.
    pub(super) session: Option<String>,
    /// This is csTimer's name for the kind of scramble. It is empty for the 3x3.
    pub(super) puzzle: String,
    /// These are the session's other options in csTimer, as the members of a JSON object.
    pub(super) options: String,
    pub(super) traits: Traits,
    pub(super) rows: Vec<ListedSolve>,
    /// This has the rest of each solve: its details as the store writes them, and then its case.
    details: String,
}

/// Traits are what sets one timer's lists apart from another's.
#[derive(Clone, Copy, Default)]
pub(super) struct Traits {
    /// The solves go in the order of their dates, whatever the order of the rows.
    pub(super) is_by_date: bool,
    /// If a format lacks penalties or notes, a solve that shows none may still have one.
    pub(super) has_penalties: bool,
    pub(super) has_notes: bool,
}

pub(super) struct ListedSolve {
    time: Time,
    date: Option<Date>,
    /// These offsets in the list's `details` divide off the solve's details, and then its case.
    bounds: [u32; 3],
}

impl<'a> Contents<'a> {
    pub(super) fn new(dates: Dates<'a>) -> Self {
        Self {
            dates,
            ..Self::default()
        }
    }

    /// Gives the index of the list of a session, or of the file's one list for an empty name.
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
    pub(super) fn add(&mut self, place: usize, solve: &Solve, at: usize) -> Result<(), ErrorAt> {
        self.solves += 1;
        if self.solves > MAX_SOLVES {
            return Err(ErrorAt(TOO_MANY_SOLVES, at));
        }
        let List { rows, details, .. } = &mut self.lists[place];
        let start = details.len();
        push_details(details, solve);
        let case_start = details.len();
        details.push_str(&solve.case);
        rows.push(ListedSolve {
            time: solve.time,
            date: solve.date,
            bounds: [start, case_start, details.len()].map(|at| at as u32),
        });
        Ok(())
    }

    /// Gives the most seconds by which a date may be off, because it was cut or rounded.
    pub(super) fn vagueness(&self) -> u64 {
        self.dates.vagueness
    }
}

impl List {
    pub(super) fn name(&self) -> &str {
        self.session.as_deref().unwrap_or_default()
    }

    pub(super) fn solve(&self, row: &ListedSolve) -> Solve<'_> {
        Solve {
            case: self.details[row.bounds[1] as usize..row.bounds[2] as usize].into(),
            ..with_details(row.time, row.date, self.details(row))
        }
    }

    pub(super) fn details(&self, row: &ListedSolve) -> &str {
        &self.details[row.bounds[0] as usize..row.bounds[1] as usize]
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

    /// Sorts by the rows' own numbers, unless some share one: then several lists were joined.
    pub(super) fn sort_by_numbers(&mut self, numbers: Vec<u32>) {
        if numbers.is_sorted() || HashSet::<_>::from_iter(&numbers).len() < numbers.len() {
            return;
        }
        let mut numbered = Vec::from_iter(numbers.into_iter().zip(self.rows.drain(..)));
        numbered.sort_by_key(|&(number, _)| number);
        self.rows.extend(numbered.into_iter().map(|(_, row)| row));
    }

    /// Each solve's line in the store repeats the name of its session.
    pub(super) fn name_bytes(&self) -> u64 {
        self.name().len() as u64 * self.rows.len() as u64
    }
}
