//! This module holds the set of records in memory.

use std::collections::HashMap;
use std::hash::Hash;
use std::io::BufRead;

use super::id::Id;
use super::record::{Change, FIELDS, Field, Head, Home, SolveLine, with_details};
use crate::timer::solve::Solve;

#[derive(Default)]
pub(super) struct Records {
    /// This is the whole file. A solve's longer fields are read from here when they are needed.
    pub(super) text: Vec<u8>,
    pub(super) solves: Vec<SolveRecord>,
    pub(super) homes: Numbering<Home<'static>>,
    pub(super) cases: Numbering<String>,
    pub(super) changes: Vec<Change>,
    /// Each id that a change names is listed with that change's index, in the order of the ids.
    index: Vec<(Id, u32)>,
}

pub(super) struct SolveRecord {
    pub(super) head: Head,
    pub(super) home: u32,
    pub(super) case: u32,
    /// The scramble's field starts at this byte of the text.
    details: usize,
}

/// A numbering gives each of some values a number, in the order in which they come.
pub(super) struct Numbering<T> {
    pub(super) values: Vec<T>,
    numbers: HashMap<T, u32>,
    latest: u32,
}

/// This has the change that holds for each field of a solve or a session.
#[derive(Clone, Copy, Default)]
pub(in crate::timer) struct Winners<'a>([Option<&'a Change>; FIELDS.len()]);

impl Records {
    /// The line's fields end at byte `end` of the text.
    #[inline]
    pub(super) fn add_solve(&mut self, line: SolveLine, end: usize) {
        let SolveLine { home, case, .. } = line;
        let owned = || Home {
            id: home.id,
            name: home.name.to_string().into(),
        };
        self.solves.push(SolveRecord {
            head: Head {
                has_phases: !line.details.ends_with("\t\t\t"),
                ..line.head
            },
            home: self.homes.number(|latest| *latest == home, owned),
            case: self.cases.number(
                |latest| latest.bytes().eq(case.bytes()),
                || case.to_string(),
            ),
            details: end - line.details.len(),
        });
    }

    /// Makes the changes that have been added known to `changes_of`.
    pub(super) fn index_changes(&mut self) {
        let numbered = self.changes.iter().zip(0..);
        self.index = Vec::from_iter(
            numbered.flat_map(|(change, number)| change.ids.iter().map(move |&id| (id, number))),
        );
        self.index.sort_unstable();
    }

    #[inline]
    pub(super) fn changes_of(&self, id: Id) -> impl Iterator<Item = &Change> {
        let first = self.index.partition_point(|entry| entry.0 < id);
        let own = self.index[first..]
            .iter()
            .take_while(move |entry| entry.0 == id);
        own.map(|entry| &self.changes[entry.1 as usize])
    }

    #[inline]
    pub(super) fn winners(&self, ids: impl IntoIterator<Item = Id>) -> Winners<'_> {
        let mut winners = Winners::default();
        for change in ids.into_iter().flat_map(|id| self.changes_of(id)) {
            let winner = &mut winners.0[change.field as usize];
            if winner.is_none_or(|winner| winner.rank() < change.rank()) {
                *winner = Some(change);
            }
        }
        winners
    }

    #[inline]
    pub(super) fn head(&self, record: u32) -> &Head {
        &self.solves[record as usize].head
    }

    pub(super) fn home(&self, record: &SolveRecord) -> &Home<'static> {
        &self.homes.values[record.home as usize]
    }

    /// Leaves out the homes that only an unfinished import has named.
    pub(super) fn used_homes(&self) -> impl Iterator<Item = &Home<'static>> {
        let mut is_used = vec![false; self.homes.values.len()];
        self.solves
            .iter()
            .for_each(|solve| is_used[solve.home as usize] = true);
        let homes = self.homes.values.iter().zip(is_used);
        homes.filter_map(|(home, is_used)| is_used.then_some(home))
    }

    pub(super) fn case(&self, record: &SolveRecord) -> &str {
        &self.cases.values[record.case as usize]
    }

    /// Gives the fields from the scramble on, as they stand in the file.
    pub(super) fn details(&self, record: &SolveRecord) -> &str {
        let rest = &self.text[record.details..];
        let line = &rest[..line_length(rest)];
        let end = line.iter().rposition(|&byte| byte == b'\t');
        str::from_utf8(&line[..end.map_or(0, |end| end + 1)]).unwrap_or_default()
    }

    /// Gives the solve as its record has it, without any change.
    pub(super) fn solve(&self, record: u32) -> Solve<'_> {
        let record = &self.solves[record as usize];
        Solve {
            case: self.case(record).into(),
            ..with_details(record.head.time, record.head.date, self.details(record))
        }
    }
}

/// Gives the length of the first line, with its line end if it has one.
#[inline]
pub(super) fn line_length(mut text: &[u8]) -> usize {
    text.skip_until(b'\n').unwrap_or_default()
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self {
            values: Vec::new(),
            numbers: HashMap::new(),
            latest: 0,
        }
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    /// Most lines have the value of the line before, so that is tried first.
    #[inline]
    pub(super) fn number(&mut self, is_it: impl Fn(&T) -> bool, value: impl Fn() -> T) -> u32 {
        if !self.values.get(self.latest as usize).is_some_and(is_it) {
            self.latest = *self.numbers.entry(value()).or_insert_with(|| {
                self.values.push(value());
                self.values.len() as u32 - 1
            });
        }
        self.latest
    }
}

impl<'a> Winners<'a> {
    pub(in crate::timer) fn change(&self, field: Field) -> Option<&'a Change> {
        self.0[field as usize]
    }

    /// Gives nothing if the field has never been set.
    pub(in crate::timer) fn value(&self, field: Field) -> Option<&'a str> {
        Some(&self.change(field)?.value)
    }

    /// Says whether the field has a value that is not empty.
    pub(in crate::timer) fn has(&self, field: Field) -> bool {
        self.value(field).is_some_and(|value| !value.is_empty())
    }

    pub(in crate::timer) fn stamp(&self, field: Field) -> u64 {
        self.change(field).map_or(0, |change| change.stamp)
    }
}
