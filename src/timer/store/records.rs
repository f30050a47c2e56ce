//! A set of records in memory.

use super::field::{Fields, escaped};
use super::id::{Id, IdMap};
use super::record::{Change, Field, SolveRecord, read_penalty};
use crate::formats::calendar::Date;
use crate::formats::time::Time;
use crate::text::joined;
use crate::timer::solve::Solve;
use std::ops::Range;

#[derive(Default)]
pub(crate) struct Records {
    pub(crate) solves: Vec<SolveRecord>,
    /// Each solve's case and its fields from the scramble on, as the file has them. They are most
    /// of a large store, and are taken apart only when they are needed.
    texts: String,
    /// The first name of each session that a solve names.
    pub(crate) homes: IdMap<String>,
    pub(super) changes: Vec<Change>,
    /// Each id that a change names, with that change's index, in the order of the ids.
    index: Vec<(Id, u32)>,
}

/// What a record is made from. It takes a third of the room, which counts while its file is held.
pub(crate) struct PackedSolve {
    time: Time,
    pub(crate) date: Option<Date>,
    texts: Range<u32>,
}

/// The changes to a solve or a session. For each field, the one of the highest rank holds.
pub(crate) struct Changes<'a>(pub(super) Vec<&'a Change>);

impl Records {
    /// Reads the fields of a `timed` or `taken` line into the set.
    pub(super) fn read_solve(&mut self, is_timed: bool, mut fields: Fields) -> Option<()> {
        let (id, home, name) = (fields.id()?, fields.id()?, fields.text()?);
        let (place, weight, stamp) = (fields.number()?, fields.number()?, fields.number()?);
        let (time, case, date) = (fields.time()?, fields.next()?, fields.date());
        let record = self.with_texts(time, date, case, fields.0);
        self.homes.entry(home).or_insert_with(|| name.into());
        self.solves.push(SolveRecord {
            id,
            is_timed,
            place: record.first_place().saturating_add(place),
            weight,
            stamp,
            home,
            ..record
        });
        Some(())
    }

    /// Keeps a solve's texts, as a line has them, and returns a record that points to them.
    pub(super) fn with_texts(
        &mut self,
        time: Time,
        date: Option<Date>,
        case: &str,
        details: &str,
    ) -> SolveRecord {
        let texts = self.keep([case, "\t", details]);
        self.record(PackedSolve { time, date, texts })
    }

    pub(crate) fn pack(&mut self, solve: &Solve) -> PackedSolve {
        let Solve { time, date, .. } = *solve;
        let splits = joined(&solve.splits, ",");
        let fields = [
            &solve.case,
            &solve.scramble,
            &solve.note,
            &*splits,
            &solve.recording,
        ]
        .map(escaped);
        let texts = self.keep(fields.iter().flat_map(|field| [field, "\t"]));
        PackedSolve { time, date, texts }
    }

    fn keep<'a>(&mut self, texts: impl IntoIterator<Item = &'a str>) -> Range<u32> {
        let start = self.texts.len() as u32;
        self.texts.extend(texts);
        start..self.texts.len() as u32
    }

    pub(crate) fn record(&self, PackedSolve { time, date, texts }: PackedSolve) -> SolveRecord {
        let mut fields = Fields(self.text(&texts));
        SolveRecord {
            has_phases: !fields.0.ends_with("\t\t\t"),
            has_case: fields.next() != Some(""),
            scramble: Id::of_letters(&fields.text().unwrap_or_default()),
            time,
            date,
            texts,
            ..SolveRecord::default()
        }
    }

    /// Returns the solve as its record has it, without any change.
    pub(crate) fn unpack(&self, record: &SolveRecord) -> Solve<'_> {
        let mut fields = Fields(self.texts(record));
        let [case, scramble, note, splits, recording] =
            std::array::from_fn(|_| fields.text().unwrap_or_default());
        Solve {
            case,
            note,
            splits: splits.split_terminator(',').flat_map(str::parse).collect(),
            recording,
            ..Solve::new(record.time, record.date, scramble)
        }
    }

    pub(crate) fn texts(&self, record: &SolveRecord) -> &str {
        self.text(&record.texts)
    }

    fn text(&self, range: &Range<u32>) -> &str {
        let range = range.start as usize..range.end as usize;
        self.texts.get(range).unwrap_or_default()
    }

    /// Makes the changes that have been added known to `changes_to`.
    pub(super) fn index_changes(&mut self) {
        let numbered = self.changes.iter().zip(0..);
        self.index = Vec::from_iter(
            numbered.flat_map(|(change, number)| change.ids.iter().map(move |&id| (id, number))),
        );
        self.index.sort_unstable();
    }

    #[inline]
    pub(super) fn changes_to(&self, ids: impl IntoIterator<Item = Id>) -> Changes<'_> {
        let mut changes = Vec::new();
        for id in ids {
            let later = &self.index[self.index.partition_point(|entry| entry.0 < id)..];
            let own = later.iter().take_while(|entry| entry.0 == id);
            changes.extend(own.map(|entry| &self.changes[entry.1 as usize]));
        }
        Changes(changes)
    }
}

impl<'a> Changes<'a> {
    pub(super) fn change(&self, field: Field) -> Option<&'a Change> {
        let own = self
            .0
            .iter()
            .copied()
            .filter(|change| change.field == field);
        own.max_by_key(|change| change.rank())
    }

    /// Returns `None` if the field has never been set.
    pub(crate) fn value(&self, field: Field) -> Option<&'a str> {
        Some(&self.change(field)?.value)
    }

    /// Says whether the field has a value that is not empty.
    pub(super) fn has(&self, field: Field) -> bool {
        self.value(field).is_some_and(|value| !value.is_empty())
    }

    pub(super) fn stamp(&self, field: Field) -> u64 {
        self.change(field).map_or(0, |change| change.stamp)
    }

    /// Returns a time as these changes leave it.
    #[inline]
    pub(super) fn time(&self, first: Time) -> Time {
        let millis = self
            .value(Field::Millis)
            .and_then(|millis| millis.parse().ok());
        let penalty = self.value(Field::Penalty).and_then(read_penalty);
        Time {
            millis: millis.unwrap_or(first.millis),
            penalty: penalty.unwrap_or(first.penalty),
        }
    }

    /// Returns a place as these changes leave it.
    pub(super) fn place(&self, first: u64) -> u64 {
        let moved = self.value(Field::Place);
        moved.and_then(|place| place.parse().ok()).unwrap_or(first)
    }

    /// Returns a solve as these changes leave it.
    pub(super) fn solve(&self, first: Solve<'a>) -> Solve<'a> {
        Solve {
            time: self.time(first.time),
            note: self.value(Field::Note).map_or(first.note, Into::into),
            ..first
        }
    }
}
