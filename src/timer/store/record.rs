//! This is the format of `times.txt`, version 3.
//!
//! The file is a set of records, and what it means depends on that set alone: not on the order of
//! the lines, nor on how often one occurs. So two stores are brought together by their union,
//! whether `import` or `cat` makes it.
//!
//! It is UTF-8 text that is only appended to. The line `cube times, version 3` comes before the
//! records, and makes older programs refuse the file. A record is fields that each end in a tab,
//! and then the CRC-32 of all that in eight hexadecimal digits. In a field, `\\` is a backslash and
//! `\{a}` the character of that hexadecimal number.
//!
//! ```text
//! timed  ID SESSION NAME PLACE WEIGHT REPEAT MILLIS PENALTY CASE DATE SCRAMBLE NOTE SPLITS
//! RECORDING taken  …the same, for a solve from another timer's file set    STAMP FIELD VALUE ID…
//! ```
//!
//! - `ID` and `SESSION` are ids in hexadecimal, and `NAME` is the session's first name.
//! - A session's solves are in the order of their dates in milliseconds plus `PLACE`, which is what
//!   a solve needs to come after the one before it.
//! - `WEIGHT` is 0, unless the record is made from an older version. See [`Head::rank`].
//! - `REPEAT` counts the earlier solves of the session that had the same moment and scramble.
//! - `MILLIS` is without the penalty, and `PENALTY` is milliseconds or `DNF`. `CASE` is the case
//!   that was trained. `DATE` is in Unix seconds. `SPLITS` and `RECORDING` are as csTimer has them.
//! - `set` gives a [`Field`] of some solves or sessions a value. The greatest `STAMP` wins, and of
//!   equal stamps the greatest `VALUE`.
//!
//! The records of an import start with `+`, and count only if the record `done` follows them.
//!
//! A line that fails its checksum is reported and skipped. One that a kill left without its end
//! gets the field `(torn)` before the next record; but a last line whose checksum holds is whole.
//! A file that names a newer version is refused, untouched. `legacy/` has versions 1 and 2.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::field::{Fields, crc32};
use super::id::Id;
use crate::formats::calendar::Date;
use crate::formats::time::{Penalty, Time};
use crate::timer::solve::Solve;

pub(super) const VERSION: u64 = 3;
pub(in crate::timer) const TITLE: &str = "cube times, version ";
/// This ends a line that was cut short, so that it never reads as a whole one.
pub(super) const TORN: &str = "\t(torn)";
pub(super) const CHECKSUM_DIGITS: usize = 8;

/// Stamps from here on are of changes that a person made. A correction from another timer's file
/// has a smaller one, so it never overrules a person.
pub(in crate::timer) const BY_HAND: u64 = 1 << 32;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::timer) enum Origin {
    Taken,
    Timed,
}

/// The head holds the numbers of a solve's record.
#[derive(Clone, Copy)]
pub(in crate::timer) struct Head {
    pub(in crate::timer) id: Id,
    pub(in crate::timer) origin: Origin,
    pub(in crate::timer) place: u64,
    pub(in crate::timer) weight: u32,
    pub(in crate::timer) repeat: u32,
    pub(in crate::timer) time: Time,
    pub(in crate::timer) date: Option<Date>,
    /// The record has `SPLITS` or a `RECORDING`. This is filled in when the record is taken into
    /// the set.
    pub(super) has_phases: bool,
}

/// A home is a session as the record of a solve names it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::timer) struct Home<'a> {
    pub(in crate::timer) id: Id,
    pub(in crate::timer) name: Cow<'a, str>,
}

pub(super) struct SolveLine<'a> {
    pub(super) head: Head,
    pub(super) home: Home<'a>,
    pub(super) case: Cow<'a, str>,
    /// These are the fields from the scramble on, as they stand in the file.
    pub(super) details: &'a str,
}

/// A `set` record changes one of these fields. An empty value means none, or no.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::timer) enum Field {
    Millis,
    Penalty,
    Note,
    Deleted,
    /// The value is the name of a deleted session. The record lists all that the session held then.
    Hidden,
    /// The value is a session's first name. The stamp puts the sessions in order.
    Opened,
    Name,
    /// The value is the id of the session that this one is merged into.
    Into,
    /// The value is csTimer's name for a session's kind of scramble.
    Puzzle,
    /// The value is a session's other options in csTimer, as the members of a JSON object.
    Options,
    Inspection,
}

#[rustfmt::skip]
pub(super) const FIELDS: [(Field, &str); 11] = [
    (Field::Millis, "millis"), (Field::Penalty, "penalty"), (Field::Note, "note"),
    (Field::Deleted, "deleted"), (Field::Hidden, "hidden"), (Field::Opened, "opened"),
    (Field::Name, "name"), (Field::Into, "into"), (Field::Puzzle, "puzzle"),
    (Field::Options, "options"), (Field::Inspection, "inspection"),
];

/// A change is a `set` record.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::timer) struct Change {
    pub(in crate::timer) stamp: u64,
    pub(in crate::timer) field: Field,
    pub(in crate::timer) value: String,
    pub(in crate::timer) ids: Vec<Id>,
}

pub(super) enum Record<'a> {
    Solve(SolveLine<'a>),
    Change(Change),
    Done,
}

pub(super) enum StoreLine<'a> {
    /// The line is blank, or was sealed as torn.
    Nothing,
    Title(u64),
    /// The checksum holds for these fields.
    Sound(&'a str),
    Damaged,
}

impl Head {
    /// Makes the head of a solve whose id and place are still to be worked out.
    pub(in crate::timer) fn unplaced(origin: Origin, time: Time, date: Option<Date>) -> Self {
        Self {
            id: Id::default(),
            origin,
            place: 0,
            weight: 0,
            repeat: 0,
            time,
            date,
            has_phases: false,
        }
    }

    /// Where several records are of one solve, the one of the highest rank gives it its place.
    /// The weight is the length of the older store, so that an old copy of one moves nothing.
    pub(super) fn rank(&self) -> (u32, Origin, Reverse<u64>) {
        (self.weight, self.origin, Reverse(self.place))
    }

    /// Gives the place of a solve that follows one at `previous`.
    pub(in crate::timer) fn place_after(previous: u64, date: Option<Date>) -> u64 {
        Self::first_place(date).max(previous.saturating_add(1))
    }

    pub(super) fn first_place(date: Option<Date>) -> u64 {
        date.map_or(0, |date| date.seconds() * 1000)
    }
}

impl<'a> StoreLine<'a> {
    pub(super) fn read(line: &'a [u8]) -> Self {
        if line.is_empty() || line.ends_with(TORN.as_bytes()) {
            return Self::Nothing;
        }
        let text = str::from_utf8(line).ok();
        text.and_then(Self::whole).unwrap_or(Self::Damaged)
    }

    fn whole(line: &'a str) -> Option<Self> {
        if let Some(version) = line.trim_start_matches('\u{feff}').strip_prefix(TITLE) {
            return version.parse().ok().map(Self::Title);
        }
        let (fields, sum) = line.split_at_checked(line.len().checked_sub(CHECKSUM_DIGITS)?)?;
        let is_sound = u32::from_str_radix(sum, 16) == Ok(crc32(fields.as_bytes()));
        is_sound.then_some(Self::Sound(fields))
    }
}

impl<'a> Record<'a> {
    /// Gives nothing for a record of an older version.
    pub(super) fn read(line: &'a str) -> Option<Self> {
        let mut fields = Fields(line);
        match fields.next()? {
            "timed" => SolveLine::read(Origin::Timed, fields).map(Self::Solve),
            "taken" => SolveLine::read(Origin::Taken, fields).map(Self::Solve),
            "set" => Change::read(fields).map(Self::Change),
            "done" => Some(Self::Done),
            _ => None,
        }
    }
}

impl<'a> SolveLine<'a> {
    fn read(origin: Origin, mut fields: Fields<'a>) -> Option<Self> {
        let (id, session, name) = (fields.id()?, fields.id()?, fields.text()?);
        let (place, weight, repeat) = (fields.number()?, fields.number()?, fields.number()?);
        let (time, case, date) = (fields.time()?, fields.text()?, fields.date());
        Some(Self {
            head: Head {
                id,
                place: Head::first_place(date).saturating_add(place),
                weight,
                repeat,
                ..Head::unplaced(origin, time, date)
            },
            home: Home { id: session, name },
            case,
            details: fields.0,
        })
    }
}

impl Change {
    pub(in crate::timer) fn new(stamp: u64, field: Field, value: &str, ids: &[Id]) -> Self {
        Self {
            stamp,
            field,
            value: value.to_owned(),
            ids: ids.to_vec(),
        }
    }

    fn read(mut fields: Fields) -> Option<Self> {
        let (stamp, name) = (fields.number()?, fields.next()?);
        Some(Self {
            stamp,
            field: FIELDS.iter().find(|field| field.1 == name)?.0,
            value: fields.text()?.into(),
            ids: std::iter::from_fn(|| fields.id()).collect(),
        })
    }

    pub(super) fn opened_home(&self) -> Option<Home<'static>> {
        let id = *self.ids.first().filter(|_| self.field == Field::Opened)?;
        Some(Home {
            id,
            name: self.value.clone().into(),
        })
    }

    /// Of the changes to one field, the one of the highest rank holds.
    pub(super) fn rank(&self) -> (u64, &str) {
        (self.stamp, &self.value)
    }
}

pub(in crate::timer) fn read_penalty(field: &str) -> Option<Penalty> {
    match field {
        "DNF" => Some(Penalty::Dnf),
        _ => field.parse().ok().map(Penalty::Added),
    }
}

pub(in crate::timer) fn penalty_text(penalty: Penalty) -> String {
    match penalty {
        Penalty::Added(millis) => millis.to_string(),
        Penalty::Dnf => "DNF".to_owned(),
    }
}

/// Gives the solve whose fields from the scramble on stand at the start of `details`.
pub(in crate::timer) fn with_details(time: Time, date: Option<Date>, details: &str) -> Solve<'_> {
    let mut fields = Fields(details);
    let [scramble, note, splits, recording] =
        std::array::from_fn(|_| fields.text().unwrap_or_default());
    Solve {
        note,
        splits: splits.split_terminator(',').flat_map(str::parse).collect(),
        recording,
        ..Solve::new(time, date, scramble)
    }
}
