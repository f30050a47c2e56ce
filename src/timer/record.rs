//! The lines of the store: fields with tabs between them, and last the CRC-32 of all before it.
//!
//! ```text
//! cube times, version 1
//! solve   ID  MILLIS  PENALTY  SESSION  CASE  PUZZLE  DATE  SCRAMBLE  NOTE  SPLITS  RECORDING
//! penalty ID  PENALTY
//! note    ID  NOTE
//! delete  ID
//! restore ID
//! import  …as solve; these count once any other record follows them but `cancel`
//! end
//! cancel
//! ```

use std::borrow::Cow;
use std::fmt::{Display, Write};
use std::fs::File;
use std::io;

use super::crc::crc32;
use super::date::Date;
use super::field::{push_escaped, unescaped};
use super::solve::{Labels, Solve};
use super::time::{Penalty, Time};

pub(super) const VERSION: u64 = 1;
const BUFFER_BYTES: usize = 256 << 10;
const TITLE: &str = "cube times, version ";
/// Ends a line that was cut short, so that it never reads as a whole one.
const TORN: &str = "\t(torn)";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SolveId(pub(super) u64);

/// A change to a solve.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Penalty(Penalty),
    Note(String),
    Delete,
    Restore,
}

pub(super) enum Record<'a> {
    Version(u64),
    Solve(Head<'a>),
    Import(Head<'a>),
    Edit(SolveId, Edit),
    End,
    Cancel,
    /// A blank line, or a torn one.
    Nothing,
}

/// As much of a solve as statistics need.
pub(super) struct Head<'a> {
    pub(super) id: SolveId,
    pub(super) time: Time,
    pub(super) session: Cow<'a, str>,
    pub(super) case: Cow<'a, str>,
}

/// Lines on their way to the end of the file.
pub(super) struct Lines<'a> {
    file: &'a File,
    text: String,
    /// Where the line that is being written starts.
    start: usize,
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
    pub(super) fn read(line: &'a [u8]) -> Option<Self> {
        if line.is_empty() || line.ends_with(TORN.as_bytes()) {
            return Some(Self::Nothing);
        }
        let line = str::from_utf8(line).ok()?;
        if let Some(version) = line.trim_start_matches('\u{feff}').strip_prefix(TITLE) {
            return version.parse().ok().map(Self::Version);
        }
        let (record, sum) = line.split_at_checked(line.len().checked_sub(8)?)?;
        let is_sound = u32::from_str_radix(sum, 16) == Ok(crc32(record.as_bytes()));
        is_sound.then(|| Self::of_fields(fields(record)))?
    }

    fn of_fields(mut fields: impl Iterator<Item = &'a str>) -> Option<Self> {
        let (kind, id) = (fields.next()?, fields.next()?.parse().ok().map(SolveId));
        Some(match kind {
            "solve" => Self::Solve(Head::read(id?, fields)?),
            "import" => Self::Import(Head::read(id?, fields)?),
            "penalty" => Self::Edit(id?, Edit::Penalty(penalty(fields.next()?)?)),
            "note" => Self::Edit(id?, Edit::Note(unescaped(fields.next()?).into())),
            "delete" => Self::Edit(id?, Edit::Delete),
            "restore" => Self::Edit(id?, Edit::Restore),
            "end" => Self::End,
            "cancel" => Self::Cancel,
            _ => return None,
        })
    }
}

impl<'a> Head<'a> {
    fn read(id: SolveId, mut fields: impl Iterator<Item = &'a str>) -> Option<Self> {
        let (millis, penalty) = (fields.next()?.parse().ok()?, penalty(fields.next()?)?);
        Some(Self {
            id,
            time: Time { millis, penalty },
            session: unescaped(fields.next()?),
            case: unescaped(fields.next()?),
        })
    }
}

fn penalty(field: &str) -> Option<Penalty> {
    match field {
        "DNF" => Some(Penalty::Dnf),
        _ => field.parse().ok().map(Penalty::Added),
    }
}

/// The puzzle and the solve of a sound line, given its time.
pub(super) fn details(line: &[u8], time: Time) -> (Cow<'_, str>, Solve<'_>) {
    let mut fields = fields(str::from_utf8(line).unwrap_or_default()).skip(6);
    let [puzzle, date, scramble, note, splits, recording] =
        [(); 6].map(|()| unescaped(fields.next().unwrap_or_default()));
    let solve = Solve {
        time,
        date: date.parse().ok().and_then(Date::from_seconds),
        scramble,
        note,
        splits: splits.split(',').flat_map(str::parse).collect(),
        recording,
    };
    (puzzle, solve)
}

impl<'a> Lines<'a> {
    pub(super) fn new(file: &'a File) -> Self {
        Self {
            file,
            text: String::new(),
            start: 0,
            has_records: false,
            outcome: Ok(()),
        }
    }

    /// They are on the disk when this succeeds. Without a record, the file stays as it is.
    pub(super) fn close(mut self) -> io::Result<()> {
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
    pub(super) fn seal(&mut self) {
        self.plain_line(TORN);
    }

    pub(super) fn version(&mut self) {
        self.plain_line(&format!("{TITLE}{VERSION}"));
    }

    /// `kind` is `solve` or `import`.
    pub(super) fn solve(&mut self, kind: &str, id: SolveId, labels: &Labels, solve: &Solve) {
        self.field(kind).number(id.0).number(solve.time.millis);
        self.penalty(solve.time.penalty);
        self.field(&labels.session)
            .field(&labels.case)
            .field(&labels.puzzle);
        match solve.date {
            Some(date) => self.number(date.seconds()),
            None => self.field(""),
        };
        let splits = Vec::from_iter(solve.splits.iter().map(u32::to_string));
        self.field(&solve.scramble).field(&solve.note);
        self.field(&splits.join(","))
            .field(&solve.recording)
            .finish();
    }

    pub(super) fn edit(&mut self, id: SolveId, edit: &Edit) {
        match edit {
            Edit::Penalty(penalty) => self.field("penalty").number(id.0).penalty(*penalty),
            Edit::Note(note) => self.field("note").number(id.0).field(note),
            Edit::Delete => self.field("delete").number(id.0),
            Edit::Restore => self.field("restore").number(id.0),
        };
        self.finish();
    }

    pub(super) fn end(&mut self) {
        self.field("end").finish();
    }

    /// It is worth writing only before another record.
    pub(super) fn cancel(&mut self) {
        self.field("cancel").finish();
        self.has_records = false;
    }

    fn penalty(&mut self, penalty: Penalty) -> &mut Self {
        match penalty {
            Penalty::Added(millis) => self.number(millis),
            Penalty::Dnf => self.field("DNF"),
        }
    }

    fn number(&mut self, number: impl Display) -> &mut Self {
        _ = write!(self.text, "{number}");
        self.field("")
    }

    fn field(&mut self, text: &str) -> &mut Self {
        push_escaped(&mut self.text, text);
        self.text.push('\t');
        self
    }

    fn finish(&mut self) {
        let sum = crc32(&self.text.as_bytes()[self.start..]);
        _ = write!(self.text, "{sum:08x}");
        self.plain_line("");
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
