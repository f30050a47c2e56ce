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
//! ```
//!
//! - `MILLIS` is without the penalty, and `PENALTY` is milliseconds or `DNF`.
//! - `CASE` is the case that was trained, and `PUZZLE` csTimer's name, empty for a 3×3.
//! - `DATE` is in Unix seconds. `SPLITS` and `RECORDING` are as csTimer has them.
//! - `SOLVE` is an id, and means the latest solve above with that id. Where two stores have been
//!   joined, `7-1` passes over one solve 7 on the way up, and means the one before it.
//! - `imported` marks a change that came with an import. Any other was made here, and wins.
//!
//! A line that fails its checksum is reported and skipped. One that a kill left without its end
//! gets the field `(torn)` before the next record; but a last line whose checksum holds is whole.
//!
//! A store stays version 1 until it needs a record that version 1 would misread, which is `7-1`.
//! Then a line `cube times, version 2` comes before that record. The highest version in a file
//! counts, and a newer one than this program knows is refused, untouched.

use std::borrow::Cow;
use std::fmt::{Display, Write};
use std::fs::File;
use std::io;

use super::field::{crc32, push_escaped, unescaped};
use crate::timer::date::Date;
use crate::timer::solve::Solve;
use crate::timer::time::{Penalty, Time};

/// The newest that can be read.
pub(in crate::timer) const VERSION: u64 = 2;
const BUFFER_BYTES: usize = 256 << 10;
pub(in crate::timer) const TITLE: &str = "cube times, version ";
/// Ends a line that was cut short, so that it never reads as a whole one.
const TORN: &str = "\t(torn)";
const IMPORTED: &str = "imported";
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
}

/// Lines on their way to the end of the file.
pub(in crate::timer) struct Lines<'a> {
    file: &'a File,
    text: String,
    /// Where the line that is being written starts.
    start: usize,
    /// That of the file, with these lines.
    version: u64,
    has_records: bool,
    /// Nothing is written after a failure, least of all an import's `end`.
    outcome: io::Result<()>,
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
        is_sound.then(|| Self::of_fields(fields(record)))?
    }

    fn of_fields(mut fields: impl Iterator<Item = &'a str>) -> Option<Self> {
        Some(match fields.next()? {
            "solve" => Self::Solve(Head::read(fields)?, Origin::Here),
            "import" => Self::Solve(Head::read(fields)?, Origin::Import),
            "end" => Self::End(fields.map(unescaped).collect()),
            "cancel" => Self::Cancel,
            kind => Self::edit(kind, fields)?,
        })
    }

    fn edit(kind: &str, mut fields: impl Iterator<Item = &'a str>) -> Option<Self> {
        let address = Address::read(fields.next()?)?;
        let edit = match kind {
            "penalty" => Edit::Penalty(penalty(fields.next()?)?),
            "note" => Edit::Note(unescaped(fields.next()?).into()),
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
    fn read(mut fields: impl Iterator<Item = &'a str>) -> Option<Self> {
        Some(Self {
            id: fields.next()?.parse().ok()?,
            time: Time {
                millis: fields.next()?.parse().ok()?,
                penalty: penalty(fields.next()?)?,
            },
            session: unescaped(fields.next()?),
            case: unescaped(fields.next()?),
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
    let [millis, added, _session] = [(); 3].map(|()| fields.next().unwrap_or_default());
    let time = Time {
        millis: millis.parse().unwrap_or_default(),
        penalty: penalty(added).unwrap_or_default(),
    };
    with_details(time, fields)
}

/// The solve whose fields [`push_details`] has written.
pub(in crate::timer) fn unpacked(time: Time, details: &str) -> Solve<'_> {
    with_details(time, fields(details))
}

fn with_details<'a>(time: Time, mut fields: impl Iterator<Item = &'a str>) -> Solve<'a> {
    let [case, puzzle, date, scramble, note, splits, recording] =
        [(); 7].map(|()| unescaped(fields.next().unwrap_or_default()));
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

/// The fields of a solve that follow its session.
pub(in crate::timer) fn push_details(line: &mut String, solve: &Solve) {
    push_field(line, &solve.case);
    push_field(line, &solve.puzzle);
    if let Some(date) = solve.date {
        _ = write!(line, "{}", date.seconds());
    }
    line.push('\t');
    push_field(line, &solve.scramble);
    push_field(line, &solve.note);
    let splits = Vec::from_iter(solve.splits.iter().map(u32::to_string));
    push_field(line, &splits.join(","));
    push_field(line, &solve.recording);
}

fn push_field(line: &mut String, text: &str) {
    push_escaped(line, text);
    line.push('\t');
}

impl<'a> Lines<'a> {
    /// `version` is 0 for a file that names none yet.
    pub(in crate::timer) fn new(file: &'a File, version: u64) -> Self {
        Self {
            file,
            text: String::new(),
            start: 0,
            version,
            has_records: false,
            outcome: Ok(()),
        }
    }

    /// They are on the disk when this succeeds. Without a record, the file stays as it is.
    pub(in crate::timer) fn close(mut self) -> io::Result<()> {
        if !self.has_records {
            return Ok(());
        }
        self.flush();
        self.outcome.and_then(|()| self.file.sync_data())
    }

    fn flush(&mut self) {
        if self.outcome.is_ok() {
            self.outcome = io::Write::write_all(&mut self.file, self.text.as_bytes());
        }
        self.text.clear();
        self.start = 0;
    }

    /// Ends a line that a kill or a full disk has left without an end.
    pub(in crate::timer) fn seal(&mut self) {
        self.plain_line(TORN);
    }

    /// Ends a line that is whole.
    pub(in crate::timer) fn end_line(&mut self) {
        self.plain_line("");
    }

    pub(in crate::timer) fn require_version(&mut self, version: u64) {
        if self.version < version {
            self.version = version;
            self.plain_line(&format!("{TITLE}{version}"));
        }
    }

    pub(in crate::timer) fn solve(
        &mut self,
        id: u64,
        session: &str,
        solve: &Solve,
        origin: Origin,
    ) {
        self.field(match origin {
            Origin::Here => "solve",
            Origin::Import => "import",
        });
        self.number(id).number(solve.time.millis);
        self.penalty(solve.time.penalty).field(session);
        push_details(&mut self.text, solve);
        self.finish();
    }

    pub(in crate::timer) fn edit(&mut self, solve: Address, edit: &Edit, origin: Origin) {
        if solve.namesakes > 0 {
            self.require_version(2);
        }
        match edit {
            Edit::Penalty(penalty) => self.field("penalty").address(solve).penalty(*penalty),
            Edit::Note(note) => self.field("note").address(solve).field(note),
            Edit::Delete => self.field("delete").address(solve),
            Edit::Restore => self.field("restore").address(solve),
        };
        if origin == Origin::Import {
            self.field(IMPORTED);
        }
        self.finish();
    }

    pub(in crate::timer) fn end<'s>(&mut self, by_date: impl Iterator<Item = &'s str>) {
        by_date.fold(self.field("end"), Self::field).finish();
    }

    /// It is worth writing only before another record.
    pub(in crate::timer) fn cancel(&mut self) {
        self.field("cancel").finish();
        self.has_records = false;
    }

    fn address(&mut self, Address { id, namesakes }: Address) -> &mut Self {
        match namesakes {
            0 => self.number(id),
            _ => self.number(format_args!("{id}-{namesakes}")),
        }
    }

    fn penalty(&mut self, penalty: Penalty) -> &mut Self {
        match penalty {
            Penalty::Added(millis) => self.number(millis),
            Penalty::Dnf => self.field("DNF"),
        }
    }

    fn number(&mut self, number: impl Display) -> &mut Self {
        _ = write!(self.text, "{number}\t");
        self
    }

    fn field(&mut self, text: &str) -> &mut Self {
        push_field(&mut self.text, text);
        self
    }

    fn finish(&mut self) {
        let sum = crc32(&self.text.as_bytes()[self.start..]);
        _ = write!(self.text, "{sum:08x}");
        self.end_line();
        self.has_records = true;
        if self.text.len() > BUFFER_BYTES {
            self.flush();
        }
    }

    fn plain_line(&mut self, text: &str) {
        self.text.extend([text, "\n"]);
        self.start = self.text.len();
    }
}
