//! The format of `times.txt`, version 4.
//!
//! The file is a set of records that only grows, and its meaning depends on that set alone: not on
//! the order of the lines, nor on how often one occurs. So two stores are brought together by their
//! union, whether `import` or `cat` makes it.
//!
//! It is UTF-8 text. The line `cube times, version 4` comes before the records, and makes older
//! programs refuse the file. A record is fields that each end in a tab, and then the CRC-32 of all
//! that in eight hexadecimal digits. In a field, `\\` is a backslash and `\{a}` the character of
//! that hexadecimal number.
//!
//! ```text
//! timed  ID SESSION NAME PLACE WEIGHT STAMP MILLIS PENALTY CASE DATE SCRAMBLE NOTE SPLITS RECORDING
//! taken  …the same, for a solve from another timer's file
//! set    STAMP FIELD VALUE ID…
//! ```
//!
//! A solve's record is never changed: it says how one source saw the solve. Several records may be
//! of one solve, which `identity.rs` decides. All that happens later is a `set`.
//!
//! - `ID` and `SESSION` are ids in hexadecimal, and `NAME` is the session's first name.
//! - A session's solves are in the order of their dates in milliseconds plus `PLACE`, which is what
//!   a solve needs to come after the one before it.
//! - `WEIGHT` is 0, unless the record is made from version 1 or 2. See [`SolveRecord::rank`].
//! - A `STAMP` is Unix milliseconds. That of `taken` says when the file was imported, and so tells
//!   one file from another. Version 3 had a small count in its place, and is otherwise the same.
//! - `MILLIS` is without the penalty, and `PENALTY` is milliseconds or `DNF`. `CASE` is the case
//!   that was trained. `DATE` is in Unix seconds. `SPLITS` and `RECORDING` are as csTimer has them.
//! - `set` gives a [`Field`] of some solves or sessions a value. The greatest `STAMP` wins, and of
//!   equal stamps the greatest `VALUE`. A stamp exceeds those that its writer saw for that field.
//!
//! The records of an import start with `+`, and count only if the record `done` follows them. A
//! `done` that follows none shows that the lines were sorted, and then they all count.
//!
//! A line that fails its checksum is reported and skipped. One that a kill left without its end
//! gets the field `(torn)` before the next record; but a last line whose checksum holds is whole.
//! A file that names a newer version is refused, untouched. `legacy/` has versions 1 and 2.

use std::cmp::Reverse;
use std::ops::Range;

use super::field::{Fields, crc32};
use super::id::Id;
use crate::formats::calendar::Date;
use crate::formats::find_byte;
use crate::formats::time::{Penalty, Time};

pub(super) const VERSION: u64 = 4;
pub(super) const TITLE: &str = "cube times, version ";
/// The end of a line that was cut short, so that it never reads as a whole one.
pub(super) const TORN: &str = "\t(torn)";
pub(super) const CHECKSUM_DIGITS: usize = 8;
/// No stamp from a clock is smaller. Older versions' counts and ranks all are.
pub(super) const FIRST_STAMP: u64 = 4 << 32;

/// A `timed` or `taken` record, without its texts.
#[derive(Clone, Default)]
pub(crate) struct SolveRecord {
    pub(crate) id: Id,
    pub(crate) is_timed: bool,
    pub(crate) place: u64,
    pub(crate) weight: u32,
    pub(crate) stamp: u64,
    pub(crate) time: Time,
    pub(crate) date: Option<Date>,
    /// A hash of the scramble without its spaces, or zero if there is none.
    pub(crate) scramble: Id,
    /// The id of the session.
    pub(crate) home: Id,
    /// These spare most solves a look at their texts.
    pub(crate) has_case: bool,
    pub(super) has_phases: bool,
    /// Where the set that holds the record keeps the case, and the fields from the scramble on.
    pub(super) texts: Range<u32>,
}

/// A session as the record of a solve names it.
#[derive(Clone, PartialEq)]
pub(crate) struct Home {
    pub(crate) id: Id,
    pub(crate) name: String,
}

/// What a `set` record changes. An empty value means none, or no.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Field {
    Millis,
    Penalty,
    Note,
    Deleted,
    /// An earlier place, for solves that a wrong clock has put into the future.
    Place,
    /// The name of a deleted session. The record lists all that the session held then.
    Hidden,
    /// A session's first name. The stamp puts the sessions in order.
    Opened,
    Name,
    /// The id of the session that this one is merged into.
    Into,
    /// csTimer's name for a session's kind of scramble.
    Puzzle,
    /// A session's other options in csTimer, as the members of a JSON object.
    Options,
    Inspection,
}

#[rustfmt::skip]
pub(super) const FIELDS: [(Field, &str); 12] = [
    (Field::Millis, "millis"), (Field::Penalty, "penalty"), (Field::Note, "note"),
    (Field::Deleted, "deleted"), (Field::Place, "place"), (Field::Hidden, "hidden"),
    (Field::Opened, "opened"), (Field::Name, "name"), (Field::Into, "into"),
    (Field::Puzzle, "puzzle"), (Field::Options, "options"), (Field::Inspection, "inspection"),
];

/// A `set` record.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Change {
    pub(super) stamp: u64,
    pub(super) field: Field,
    pub(super) value: String,
    pub(super) ids: Vec<Id>,
}

pub(super) enum StoreLine<'a> {
    /// The line is blank, or was sealed as torn.
    Nothing,
    Title(u64),
    /// Fields whose checksum holds.
    Sound(&'a str),
    Damaged,
}

impl SolveRecord {
    /// Of the records of one solve, the one of the highest rank gives it its place. The weight is
    /// the length of the older store, so that an old copy of one moves nothing.
    pub(super) fn rank(&self) -> (u32, bool, Reverse<u64>) {
        (self.weight, self.is_timed, Reverse(self.place))
    }

    /// Puts the solve at its date, but after the place `previous`.
    pub(crate) fn follow(&mut self, previous: u64) {
        self.place = self.first_place().max(previous.saturating_add(1));
    }

    pub(crate) fn first_place(&self) -> u64 {
        self.date.map_or(0, |date| date.seconds() * 1000)
    }

    pub(crate) fn has_scramble(&self) -> bool {
        self.scramble != Id::default()
    }

    /// Says whether the solve is a time and no more.
    pub(crate) fn is_bare(&self) -> bool {
        !self.has_scramble() && self.date.is_none()
    }
}

impl Home {
    /// Starts a session, whose id is made from its name and a `seed`.
    pub(crate) fn new(name: &str, seed: Id) -> Self {
        Self {
            id: seed.and_text(name),
            name: name.to_owned(),
        }
    }
}

impl<'a> StoreLine<'a> {
    pub(super) fn read(line: &'a [u8]) -> Self {
        let line = line.trim_ascii_end();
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

/// Says whether a file starts as a store does, even one whose lines were sorted.
pub(crate) fn is_store(bytes: &[u8]) -> bool {
    let bytes = bytes.trim_ascii_start();
    let end = find_byte(bytes, |byte| byte == b'\n').unwrap_or(bytes.len());
    matches!(
        StoreLine::read(&bytes[..end]),
        StoreLine::Title(_) | StoreLine::Sound(_)
    )
}

impl Change {
    pub(super) fn new(stamp: u64, field: Field, value: &str, ids: &[Id]) -> Self {
        Self {
            stamp,
            field,
            value: value.to_owned(),
            ids: ids.to_vec(),
        }
    }

    pub(super) fn read(mut fields: Fields) -> Option<Self> {
        let (stamp, name) = (fields.number()?, fields.next()?);
        Some(Self {
            stamp,
            field: FIELDS.iter().find(|field| field.1 == name)?.0,
            value: fields.text()?.into(),
            ids: std::iter::from_fn(|| fields.id()).collect(),
        })
    }

    /// Of the changes to one field, the one of the highest rank holds.
    pub(super) fn rank(&self) -> (u64, &str) {
        (self.stamp, &self.value)
    }
}

pub(super) fn read_penalty(field: &str) -> Option<Penalty> {
    match field {
        "DNF" => Some(Penalty::DNF),
        _ => field.parse().ok().map(Penalty),
    }
}

pub(super) fn penalty_text(penalty: Penalty) -> String {
    penalty
        .millis()
        .map_or("DNF".into(), |millis| millis.to_string())
}
