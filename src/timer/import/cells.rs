//! Rows of cells, as timers write them and as spreadsheets save them again.

use std::borrow::Cow;

use super::words::{holds_a_result, is_result, scramble_fault};
use super::{ErrorAt, ImportErrorKind};
use crate::formats::calendar::Date;
use crate::formats::csv::{Field, fields};
use crate::formats::dates::Dates;
use crate::formats::time::{Digits, Time};

/// The first that parts the first row wins. A time may have a comma in it.
const DELIMITERS: [u8; 3] = *b";\t,";
/// A cell that starts with one of these is a formula to a spreadsheet.
const FORMULA_MARKS: [char; 4] = ['=', '+', '-', '@'];
/// No timer's rows have more.
const MOST_CELLS: usize = 1000;
/// Timers write ten minutes with a colon, so a whole number from here on is in some other unit.
const MOST_BARE_SECONDS: u32 = 600;

pub(super) struct Row<'a> {
    pub(super) start: usize,
    /// Each with the byte at which it starts.
    pub(super) cells: Vec<(Cow<'a, str>, usize)>,
}

/// The rows that are not blank.
pub(super) struct Rows<'a> {
    text: &'a str,
    delimiter: u8,
    next: usize,
}

/// An apostrophe before a formula makes it text.
pub(in crate::timer) fn guarded(text: String) -> String {
    if is_formula(&text) {
        format!("'{text}")
    } else {
        text
    }
}

fn is_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c == '\'' || c.is_whitespace())
        .starts_with(FORMULA_MARKS)
}

/// Where the rows start: after any blank lines, and the line that tells Excel the delimiter.
fn first_row(text: &str) -> usize {
    let is_filler =
        |line: &&str| line.trim().is_empty() || line.trim_start_matches('"').starts_with("sep=");
    text.split_inclusive('\n')
        .take_while(is_filler)
        .map(str::len)
        .sum()
}

/// The first row's line.
pub(super) fn first_line(text: &str) -> &str {
    text[first_row(text)..].lines().next().unwrap_or_default()
}

impl<'a> Rows<'a> {
    /// With the delimiter that `sample` shows.
    pub(super) fn new(text: &'a str, sample: &str) -> Self {
        let delimiter = DELIMITERS
            .into_iter()
            .find(|&byte| sample.contains(char::from(byte)));
        Self {
            text,
            delimiter: delimiter.unwrap_or(b';'),
            next: first_row(text),
        }
    }

    /// A spreadsheet that expected commas holds a row with semicolons in one cell, or a few, and
    /// may have put quotes around them.
    fn row(&self, start: usize) -> (Row<'a>, usize) {
        let mut first = fields(self.text.as_bytes(), start, b',').take(1);
        if self.delimiter != b';' || !first.any(|field| holds_a_row(self.text, &field)) {
            return plain_row(self.text, start, self.delimiter);
        }
        let (outer, end) = plain_row(self.text, start, b',');
        let line = Vec::from_iter(outer.cells.iter().map(|cell| &*cell.0)).join(",");
        let owned = |cell: (Cow<str>, _)| (cell.0.into_owned().into(), start);
        let cells = plain_row(line.trim_end_matches(','), 0, b';')
            .0
            .cells
            .into_iter()
            .map(owned)
            .collect();
        (Row { start, cells }, end)
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        while self.next < self.text.len() {
            let (row, end) = self.row(self.next);
            self.next = end + 1;
            if row.width() > 0 {
                return Some(row);
            }
        }
        None
    }
}

fn holds_a_row(text: &str, field: &Field) -> bool {
    let mut parts = text[field.span.clone()].split("\"\"");
    let is_quoted = field.is_quoted && !parts.any(|part| part.contains('"'));
    is_quoted && fields(cell(text, field).as_bytes(), 0, b';').count() > 2
}

/// The row and where it ends. csTimer leaves a note's quotes as they are, so one that is never
/// closed, or that would swallow further rows, is plain text.
fn plain_row(text: &str, start: usize, delimiter: u8) -> (Row<'_>, usize) {
    let found = Vec::from_iter(fields(text.as_bytes(), start, delimiter).take(MOST_CELLS));
    let swallows = |field: &Field| {
        let mut later_lines = text[field.span.clone()].lines().skip(1);
        field.is_quoted && later_lines.any(holds_a_result)
    };
    let end = found.last().map(|last| last.end);
    match end.filter(|&end| text.as_bytes().get(end) != Some(&delimiter)) {
        Some(end) if !found.iter().any(swallows) => {
            let cells = found
                .iter()
                .map(|field| (cell(text, field), field.span.start))
                .collect();
            (Row { start, cells }, end)
        }
        _ => unquoted_row(text, start, delimiter),
    }
}

fn unquoted_row(text: &str, start: usize, delimiter: u8) -> (Row<'_>, usize) {
    let line = text[start..].lines().next().unwrap_or_default();
    let cells = line.splitn(MOST_CELLS, char::from(delimiter));
    (Row::of_parts(start, cells, 1), start + line.len())
}

fn cell<'a>(text: &'a str, field: &Field) -> Cow<'a, str> {
    let cell = &text[field.span.clone()];
    if field.is_quoted && cell.contains(['"', '\r']) {
        return cell.replace("\"\"", "\"").replace("\r\n", "\n").into();
    }
    cell.into()
}

impl<'a> Row<'a> {
    /// The cells follow each other from `start` on, with so many bytes between them.
    pub(super) fn of_parts(
        start: usize,
        parts: impl Iterator<Item = &'a str>,
        between: usize,
    ) -> Self {
        let mut cells = Vec::new();
        let mut at = start;
        for part in parts {
            cells.push((part.into(), at));
            at += part.len() + between;
        }
        Self { start, cells }
    }

    /// Up to the last cell that is not empty.
    pub(super) fn width(&self) -> usize {
        let last = (0..self.cells.len()).rfind(|&index| !self.word(index).is_empty());
        last.map_or(0, |last| last + 1)
    }

    /// A cell as a heading: in lower case, with underscores between its words.
    pub(super) fn name(&self, index: usize) -> String {
        self.word(index).to_lowercase().replace(' ', "_")
    }

    /// The index of a heading.
    pub(super) fn column(&self, name: &str) -> Option<usize> {
        (0..self.cells.len()).find(|&index| self.name(index) == name)
    }

    /// Empty if the row ends before it.
    pub(super) fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", |cell| &cell.0)
    }

    /// A cell without the commas that a spreadsheet may have filled its row up with.
    pub(super) fn word(&self, index: usize) -> &str {
        self.cell(index).trim_matches([',', ' '])
    }

    pub(super) fn has_a_result(&self) -> bool {
        self.cells.len() > 2 && (0..self.cells.len()).any(|index| is_result(self.word(index)))
    }

    pub(super) fn fault(&self, kind: ImportErrorKind, index: usize) -> ErrorAt {
        let cut = ErrorAt(ImportErrorKind::CutRow, self.start);
        self.cells
            .get(index)
            .map_or(cut, |cell| ErrorAt(kind, cell.1))
    }

    /// Two rows may have lost the line end between them.
    pub(super) fn refuse_wider_than(&self, cells: usize) -> Result<(), ErrorAt> {
        if self.width() > cells {
            return Err(self.fault(ImportErrorKind::LongRow, cells));
        }
        Ok(())
    }

    /// A note, which must be there though it may be empty.
    pub(super) fn text(&self, index: usize) -> Result<&str, ErrorAt> {
        let (text, _) = self
            .cells
            .get(index)
            .ok_or(self.fault(ImportErrorKind::CutRow, index))?;
        Ok(text
            .strip_prefix('\'')
            .filter(|rest| is_formula(rest))
            .unwrap_or(text))
    }

    pub(super) fn scramble(&self, index: usize) -> Result<Cow<'_, str>, ErrorAt> {
        let text = self.text(index)?.trim();
        scramble_fault(text).map_or(Ok(text.into()), |kind| Err(self.fault(kind, index)))
    }

    pub(super) fn time(&self, index: usize) -> Result<Time, ErrorAt> {
        let text = self.word(index);
        if text
            .parse::<u32>()
            .is_ok_and(|number| number >= MOST_BARE_SECONDS)
        {
            return Err(self.fault(ImportErrorKind::UnknownUnit, index));
        }
        Time::read(text, Digits::Seconds).ok_or_else(|| self.fault(ImportErrorKind::BadTime, index))
    }

    pub(super) fn date(&self, index: usize, dates: &mut Dates) -> Result<Option<Date>, ErrorAt> {
        match self.word(index) {
            "" | "N/A" if index < self.cells.len() => Ok(None),
            text => dates
                .read(text)
                .map(Some)
                .ok_or_else(|| self.fault(ImportErrorKind::BadDate, index)),
        }
    }
}
