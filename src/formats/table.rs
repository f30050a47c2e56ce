//! Reads tables of cells, as programs write them and as spreadsheets save them again.

use std::borrow::Cow;
use std::io::{self, Read};

use super::Decoder;
use super::csv::{CsvField, fields};

/// A cell that starts with one of these is a formula to a spreadsheet.
const FORMULA_MARKS: [char; 4] = ['=', '+', '-', '@'];
/// No row that is worth reading has more cells than this.
const MOST_CELLS: usize = 1000;

pub(crate) struct TableRow<'a> {
    /// The row starts at this byte of the text, and its last line ends at `end`.
    pub(crate) start: usize,
    pub(crate) end: usize,
    /// Each cell comes with the byte at which it starts.
    pub(crate) cells: Vec<(Cow<'a, str>, usize)>,
}

/// An iterator over the rows that are not blank.
#[derive(Clone)]
pub(crate) struct TableRows<'a> {
    pub(crate) text: &'a str,
    delimiter: u8,
    next: usize,
    /// Knows a line that no quoted cell may swallow.
    starts_row: fn(&str) -> bool,
}

/// Puts an apostrophe before a formula, which makes it text to a spreadsheet.
pub(crate) fn guarded(text: String) -> String {
    if is_formula(&text) {
        format!("'{text}")
    } else {
        text
    }
}

/// Takes away the apostrophe that [`guarded`] adds.
pub(crate) fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'')
        .filter(|rest| is_formula(rest))
        .unwrap_or(text)
}

fn is_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c == '\'' || c.is_whitespace())
        .starts_with(FORMULA_MARKS)
}

/// Finds where the rows start: after any blank lines, and the line that tells Excel the delimiter.
pub(crate) fn first_row(text: &str) -> usize {
    let is_filler =
        |line: &&str| line.trim().is_empty() || line.trim_start_matches('"').starts_with("sep=");
    let fillers = text.split_inclusive('\n').take_while(is_filler);
    fillers.map(str::len).sum()
}

/// Reads a whole file as UTF-8. Lines that end in CR alone, as a spreadsheet on a Mac saves them,
/// end in LF.
pub(crate) fn decoded(file: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    Decoder::new(file).read_to_end(&mut bytes)?;
    if bytes.contains(&b'\r') && !bytes.windows(2).any(|pair| pair == b"\r\n") {
        let returns = bytes.iter_mut().filter(|byte| **byte == b'\r');
        returns.for_each(|byte| *byte = b'\n');
    }
    Ok(bytes)
}

impl<'a> TableRows<'a> {
    pub(crate) fn new(text: &'a str, delimiter: u8, starts_row: fn(&str) -> bool) -> Self {
        Self {
            text,
            delimiter,
            next: first_row(text),
            starts_row,
        }
    }

    /// A quoted cell may span lines. But people and programs leave quotes unescaped, so a quote is
    /// plain text if it is never closed, or if it would swallow a line that starts a row.
    fn row_at(&self, start: usize) -> TableRow<'a> {
        let Self {
            text, delimiter, ..
        } = *self;
        let found = Vec::from_iter(fields(text.as_bytes(), start, delimiter).take(MOST_CELLS));
        let swallows = |field: &CsvField| {
            let mut later_lines = text[field.span.clone()].lines().skip(1);
            field.is_quoted && later_lines.any(self.starts_row)
        };
        let end = found.last().map(|last| last.end);
        let end = end.filter(|&end| text.as_bytes().get(end) != Some(&delimiter));
        let Some(end) = end.filter(|_| !found.iter().any(swallows)) else {
            let line = text[start..].lines().next().unwrap_or_default();
            return TableRow::of_parts(start, line.splitn(MOST_CELLS, char::from(delimiter)), 1);
        };
        let cell = |field: &CsvField| (unquoted(text, field), field.span.start);
        let cells = found.iter().map(cell).collect();
        TableRow { start, end, cells }
    }
}

impl<'a> Iterator for TableRows<'a> {
    type Item = TableRow<'a>;

    fn next(&mut self) -> Option<TableRow<'a>> {
        while self.next < self.text.len() {
            let row = self.row_at(self.next);
            self.next = row.end + 1;
            if row.width() > 0 {
                return Some(row);
            }
        }
        None
    }
}

impl<'a> TableRow<'a> {
    /// Makes a row of cells that follow each other from `start` on, `between` bytes apart.
    pub(crate) fn of_parts(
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
        let end = at.saturating_sub(between).max(start);
        Self { start, end, cells }
    }

    /// Counts the cells up to the last that is not empty.
    pub(crate) fn width(&self) -> usize {
        let last = (0..self.cells.len()).rfind(|&index| !self.word(index).is_empty());
        last.map_or(0, |last| last + 1)
    }

    /// Returns a cell as a heading: in lower case, with underscores between its words.
    pub(crate) fn name(&self, index: usize) -> String {
        self.word(index).to_lowercase().replace(' ', "_")
    }

    /// Returns the index of a heading.
    pub(crate) fn column(&self, name: &str) -> Option<usize> {
        (0..self.cells.len()).find(|&index| self.name(index) == name)
    }

    /// A cell is empty if the row ends before it.
    pub(crate) fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", |cell| &cell.0)
    }

    /// Returns a cell without the commas that a spreadsheet may have filled its row up with.
    pub(crate) fn word(&self, index: usize) -> &str {
        self.cell(index).trim_matches([',', ' '])
    }
}

fn unquoted<'a>(text: &'a str, field: &CsvField) -> Cow<'a, str> {
    let cell = &text[field.span.clone()];
    if field.is_quoted && cell.contains(['"', '\r']) {
        return cell.replace("\"\"", "\"").replace("\r\n", "\n").into();
    }
    cell.into()
}

/// A text, and the bytes at which its lines start.
pub(crate) struct Lines<'a>(&'a [u8], Vec<usize>);

impl<'a> Lines<'a> {
    pub(crate) fn of(text: &'a [u8]) -> Self {
        let starts = (0..=text.len()).filter(|&at| at == 0 || text[at - 1] == b'\n');
        Self(text, starts.collect())
    }

    /// Returns the line and the column of a byte, both counted from 1.
    pub(crate) fn place(&self, at: usize) -> [usize; 2] {
        let line = self.1.partition_point(|&start| start <= at);
        let before = &self.0[self.1[line - 1]..at.min(self.0.len())];
        [line, String::from_utf8_lossy(before).chars().count() + 1]
    }
}
