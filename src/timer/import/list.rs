//! A file's contents are lists of solves, packed so that a million take little room.

use std::collections::{BTreeMap, HashSet};

use super::causes::TOO_MANY_SOLVES;
use crate::formats::dates::Dates;
use crate::formats::titles::number_namesakes;
use crate::formats::{ErrorAt, Parsed};
use crate::order::OrderBy;
use crate::text::Message;
use crate::timer::solve::Solve;
use crate::timer::store::log::Log;
use crate::timer::store::records::{PackedSolve, Records};
use crate::timer::store::report::Traits;

/// The largest file that is allowed holds some three million real solves.
pub(crate) const MAX_SOLVES: usize = 4_000_000;

#[derive(Default)]
pub(crate) struct Contents<'a> {
    pub(super) lists: Vec<List>,
    /// Each list's index, by the name that a reader has asked for.
    places: BTreeMap<String, usize>,
    pub(super) traits: Traits,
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
    /// The name is empty where the file gives the session none.
    pub(super) name: String,
    /// What follows the name, if another list has that too.
    pub(super) qualifier: String,
    /// Where csTimer shows the session among the others.
    pub(super) rank: Option<u32>,
    /// CsTimer's name for the kind of scramble. It is empty for the 3x3.
    pub(super) puzzle: String,
    /// The session's other options in csTimer, as the members of a JSON object.
    pub(super) options: Vec<String>,
    pub(super) rows: Vec<PackedSolve>,
}

impl Contents<'_> {
    /// Returns the list of a session, or the file's one list for an empty name. A reader that knows
    /// sessions by their numbers may rename the list, and still finds it by the number.
    pub(super) fn list(&mut self, name: &str) -> &mut List {
        let place = self.places.get(name).copied().unwrap_or(self.lists.len());
        if place == self.lists.len() {
            self.places.insert(name.to_owned(), place);
            self.lists.push(List {
                name: name.to_owned(),
                qualifier: format!("({name})"),
                ..List::default()
            });
        }
        &mut self.lists[place]
    }

    /// Adds a solve to a list, and returns that. `at` is where the solve stands in the file.
    pub(super) fn add(&mut self, name: &str, solve: &Solve, at: usize) -> Parsed<&mut List> {
        self.solves += 1;
        if self.solves > MAX_SOLVES {
            return Err(ErrorAt(TOO_MANY_SOLVES, at));
        }
        let row = self.texts.pack(solve);
        let list = self.list(name);
        list.rows.push(row);
        Ok(list)
    }

    /// The first list with solves keeps a name. The others get their qualifiers, and then numbers.
    pub(super) fn tell_namesakes_apart(&mut self) {
        let (mut lists, mut taken) = (Vec::from_iter(&mut self.lists), HashSet::new());
        lists.order_by(|list| list.rows.is_empty());
        for list in lists
            .iter_mut()
            .filter(|list| !taken.insert(list.name.clone()))
        {
            list.name += &format!(" {}", list.qualifier);
        }
        number_namesakes(lists.into_iter().map(|list| &mut list.name));
    }
}

impl List {
    /// Solves of the same second keep their order, which may be the newest first.
    pub(super) fn sort_by_date(&mut self) {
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
        numbered.order_by(|&(number, _)| number);
        self.rows.extend(numbered.into_iter().map(|(_, row)| row));
    }
}
