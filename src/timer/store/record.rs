//! The format of `times.txt`.
//!
//! It is UTF-8 text that is only appended to. Its first line is `cube times, version 1`. Every
//! other line is a record: fields that each end in a tab, and then the CRC-32 of all that, in eight
//! hexadecimal digits. In a field, `\\` is a backslash and `\{a}` the character of that hexadecimal
//! number.
//!
//! ```text
//! solve    ID  MILLIS  PENALTY  SESSION  CASE  PUZZLE  DATE  SCRAMBLE  NOTE  SPLITS  RECORDING
//! import   …as solve. A run of these counts once any other record follows it, but not `cancel`.
//! end      SESSION…      The sessions that take the run's solves in by date, and not at their end.
//! cancel
//! penalty  SOLVE  PENALTY  [imported]
//! note     SOLVE  NOTE     [imported]
//! delete   SOLVE           [imported]
//! restore  SOLVE           [imported]
//! time     SOLVE  MILLIS  PENALTY  [imported]
//! session  rename  SESSION  NAME
//! session  merge   SESSION  OTHER      Its solves go into the other, by date, but for repeats.
//! session  delete  SESSION             The name is then free for a new session.
//! session  restore SESSION             After a delete or a merge. It merges with any that has its name.
//! ```
//!
//! - `MILLIS` is without the penalty, and `PENALTY` is milliseconds or `DNF`.
//! - `CASE` is the case that was trained, and `PUZZLE` csTimer's name, empty for a 3×3.
//! - `DATE` is in Unix seconds. `SPLITS` and `RECORDING` are as csTimer has them.
//! - `SOLVE` is an id, and means the latest solve above with that id. Where two stores have been
//!   joined, `7-1` passes over one solve 7 on the way up, and means the one before it.
//! - A repeat has the `DATE`, the hundredths of `MILLIS` and the `SCRAMBLE` of one of the other's.
//! - `imported` marks a change that came with an import. Any other was made here, and wins.
//!
//! A line that fails its checksum is reported and skipped. One that a kill left without its end
//! gets the field `(torn)` before the next record; but a last line whose checksum holds is whole.
//!
//! A store stays version 1 until it needs a record that version 1 would misread: `time`, `session`,
//! or one with `7-1`. Then a line `cube times, version 2` comes before that record. The highest
//! version in a file counts, and a newer one than this program knows is refused, untouched.

use std::borrow::Cow;

use super::field::{crc32, unescaped};
use crate::timer::date::Date;
use crate::timer::solve::Solve;
use crate::timer::time::{Penalty, Time};

/// The newest that can be read.
pub(in crate::timer) const VERSION: u64 = 2;
pub(in crate::timer) const TITLE: &str = "cube times, version ";
/// Ends a line that was cut short, so that it never reads as a whole one.
pub(super) const TORN: &str = "\t(torn)";
pub(super) const IMPORTED: &str = "imported";
const CHECKSUM_DIGITS: usize = 8;

/// How a record names a solve.
#[derive(Clone, Copy)]
pub(in crate::timer) struct Address {
    pub(in crate::timer) id: u64,
    /// The later solves that have the same id.
    pub(in crate::timer) namesakes: usize,
}

/// A change to a solve.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Penalty(Penalty),
    Note(String),
    Delete,
    Restore,
    Time(Time),
}

/// A change to the session of the first name.
pub(crate) enum SessionEdit {
    Rename(String, String),
    /// Into the second.
    Merge(String, String),
    Delete(String),
    Restore(String),
}

/// Where a solve or a change came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::timer) enum Origin {
    Here,
    Import,
}

pub(in crate::timer) enum Record<'a> {
    Version(u64),
    Solve(Head<'a>, Origin),
    Edit(Address, Edit, Origin),
    Session(SessionEdit),
    /// With the sessions that take the import in by date.
    End(Vec<Cow<'a, str>>),
    Cancel,
    /// A blank line, or a torn one.
    Nothing,
}

/// As much of a solve as statistics need.
pub(in crate::timer) struct Head<'a> {
    pub(in crate::timer) id: u64,
    pub(in crate::timer) time: Time,
    pub(in crate::timer) session: Cow<'a, str>,
    pub(in crate::timer) case: Cow<'a, str>,
    pub(in crate::timer) puzzle: Cow<'a, str>,
    pub(in crate::timer) is_recorded: bool,
}

/// They are short, so that a plain loop finds their ends soonest.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    line.as_bytes()
        .split(|&byte| byte == b'\t')
        .map(move |field| {
            start += field.len() + 1;
            &line[start - field.len() - 1..start - 1]
        })
}

impl<'a> Record<'a> {
    /// None for a damaged line.
    pub(in crate::timer) fn read(line: &'a [u8]) -> Option<Self> {
        if line.is_empty() || line.ends_with(TORN.as_bytes()) {
            return Some(Self::Nothing);
        }
        let line = str::from_utf8(line).ok()?;
        if let Some(version) = line.trim_start_matches('\u{feff}').strip_prefix(TITLE) {
            return version.parse().ok().map(Self::Version);
        }
        let (record, sum) = line.split_at_checked(line.len().checked_sub(CHECKSUM_DIGITS)?)?;
        let is_sound = u32::from_str_radix(sum, 16) == Ok(crc32(record.as_bytes()));
        is_sound.then(|| Self::of_fields(record))?
    }

    fn of_fields(record: &'a str) -> Option<Self> {
        let mut fields = fields(record);
        let has_last = !record.ends_with("\t\t");
        Some(match fields.next()? {
            "solve" => Self::Solve(Head::read(fields, has_last)?, Origin::Here),
            "import" => Self::Solve(Head::read(fields, has_last)?, Origin::Import),
            "end" => Self::End(fields.map(unescaped).collect()),
            "cancel" => Self::Cancel,
            "session" => Self::Session(session_edit(fields)?),
            kind => Self::edit(kind, fields)?,
        })
    }

    fn edit(kind: &str, mut fields: impl Iterator<Item = &'a str>) -> Option<Self> {
        let address = Address::read(fields.next()?)?;
        let edit = match kind {
            "penalty" => Edit::Penalty(penalty(fields.next()?)?),
            "note" => Edit::Note(unescaped(fields.next()?).into()),
            "time" => Edit::Time(time(&mut fields)?),
            "delete" => Edit::Delete,
            "restore" => Edit::Restore,
            _ => return None,
        };
        let origin = match fields.next() {
            Some(IMPORTED) => Origin::Import,
            _ => Origin::Here,
        };
        Some(Self::Edit(address, edit, origin))
    }
}

impl<'a> Head<'a> {
    fn read(mut fields: impl Iterator<Item = &'a str>, is_recorded: bool) -> Option<Self> {
        Some(Self {
            is_recorded,
            id: fields.next()?.parse().ok()?,
            time: time(&mut fields)?,
            session: unescaped(fields.next()?),
            case: unescaped(fields.next()?),
            puzzle: unescaped(fields.next()?),
        })
    }
}

impl Address {
    pub(in crate::timer) fn latest(id: u64) -> Self {
        Self { id, namesakes: 0 }
    }

    fn read(field: &str) -> Option<Self> {
        let (id, namesakes) = field.split_once('-').unwrap_or((field, "0"));
        Some(Self {
            id: id.parse().ok()?,
            namesakes: namesakes.parse().ok()?,
        })
    }
}

fn session_edit<'a>(mut fields: impl Iterator<Item = &'a str>) -> Option<SessionEdit> {
    let kind = fields.next()?;
    let mut name = || Some(unescaped(fields.next()?).into_owned());
    Some(match kind {
        "rename" => SessionEdit::Rename(name()?, name()?),
        "merge" => SessionEdit::Merge(name()?, name()?),
        "delete" => SessionEdit::Delete(name()?),
        "restore" => SessionEdit::Restore(name()?),
        _ => return None,
    })
}

fn time<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Time> {
    Some(Time {
        millis: fields.next()?.parse().ok()?,
        penalty: penalty(fields.next()?)?,
    })
}

fn penalty(field: &str) -> Option<Penalty> {
    match field {
        "DNF" => Some(Penalty::Dnf),
        _ => field.parse().ok().map(Penalty::Added),
    }
}

/// That of a sound line.
pub(in crate::timer) fn checksum(line: &[u8]) -> [u8; CHECKSUM_DIGITS] {
    line.last_chunk().copied().unwrap_or_default()
}

/// The solve of a sound line, as it was first written.
pub(in crate::timer) fn solve_of(line: &[u8]) -> Solve<'_> {
    let mut fields = fields(str::from_utf8(line).unwrap_or_default()).skip(2);
    let time = time(&mut fields).unwrap_or_default();
    with_details(time, fields.skip(1))
}

/// The solve whose fields `push_details` has written.
pub(in crate::timer) fn unpacked(time: Time, details: &str) -> Solve<'_> {
    with_details(time, fields(details))
}

fn with_details<'a>(time: Time, mut fields: impl Iterator<Item = &'a str>) -> Solve<'a> {
    let [case, puzzle, date, scramble, note, splits, recording] =
        std::array::from_fn(|_| unescaped(fields.next().unwrap_or_default()));
    Solve {
        time,
        case,
        puzzle,
        date: date.parse().ok().and_then(Date::from_seconds),
        scramble,
        note,
        splits: splits.split(',').flat_map(str::parse).collect(),
        recording,
    }
}
