//! A file's contents are lists of solves, packed so that a million take little room.

use std::collections::{HashMap, HashSet};

use super::causes::TOO_MANY_SOLVES;
use crate::formats::dates::Dates;
use crate::formats::{ErrorAt, Parsed};
use crate::text::Message;
use crate::timer::solve::Solve;
use crate::timer::store::id::{Id, Repeats};
use crate::timer::store::log::Log;
use crate::timer::store::record::SolveRecord;
use crate::timer::store::records::Records;
use crate::timer::store::report::Traits;

/// The largest file that is allowed holds some three million real solves.
pub(crate) const MAX_SOLVES: usize = 4_000_000;

#[derive(Default)]
pub(crate) struct Contents<'a> {
    pub(super) lists: Vec<List>,
    /// Each list's index, by the name that a reader has asked for.
    places: HashMap<String, usize>,
    solves: usize,
    /// The texts of the lists' rows.
    pub(super) texts: Records,
    /// The file's one list was named by --session.
    pub(super) is_named: bool,
    pub(super) dates: Dates<'a>,
    /// The columns with these headings were passed over, though they hold something.
    pub(crate) unread_columns: Vec<String>,
    /// If the file is another computer's store, this is its log, and `damage` is what is amiss.
    pub(super) store: Option<Log>,
    pub(crate) damage: Vec<Message>,
}

/// The solves of one session.
#[derive(Default)]
pub(super) struct List {
    /// The name is `None` where the file gives the session none.
    pub(super) session: Option<String>,
    /// CsTimer's name for the kind of scramble. It is empty for the 3x3.
    pub(super) puzzle: String,
    /// The session's other options in csTimer, as the members of a JSON object.
    pub(super) options: String,
    pub(super) traits: Traits,
    pub(super) rows: Vec<SolveRecord>,
}

impl<'a> Contents<'a> {
    pub(super) fn new(dates: Dates<'a>) -> Self {
        Self {
            dates,
            ..Self::default()
        }
    }

    /// Returns the index of the list of a session, or of the file's one list for an empty name.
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
    pub(super) fn add(&mut self, place: usize, solve: &Solve, at: usize) -> Parsed {
        self.solves += 1;
        if self.solves > MAX_SOLVES {
            return Err(ErrorAt(TOO_MANY_SOLVES, at));
        }
        self.lists[place].rows.push(self.texts.pack(solve));
        Ok(())
    }
}

impl List {
    pub(super) fn name(&self) -> &str {
        self.session.as_deref().unwrap_or_default()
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

    /// Gives the rows ids that any computer works out alike. A bare time could be anyone's, so
    /// its id depends on the list's name and on the rows before it too.
    pub(super) fn identify(&mut self, repeats: &mut Repeats) {
        let mut previous = Id::default().and_text(self.name());
        for row in &mut self.rows {
            row.id = if row.is_bare() {
                previous.and_time(row.time)
            } else {
                repeats.numbered(row.scramble.and(row.first_place()).and_time(row.time))
            };
            previous = row.id;
        }
    }

    /// Each solve's line in the store repeats the name of its session.
    pub(super) fn name_bytes(&self) -> u64 {
        self.name().len() as u64 * self.rows.len() as u64
    }
}
