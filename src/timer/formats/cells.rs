//! Rows of cells, as timers write them and as spreadsheets save them again.

use std::borrow::Cow;

use super::error::{ErrorAt, ImportErrorKind};
use super::list::Count;
use crate::notation::csv::{Field, fields};
use crate::timer::date::{Date, DateOrder};
use crate::timer::time::{Digits, Time};

/// The first that parts the first row wins. A time may have a comma in it.
const DELIMITERS: [u8; 3] = *b";\t,";
/// A cell that starts with one of these is a formula to a spreadsheet.
const FORMULA_MARKS: [char; 4] = ['=', '+', '-', '@'];
/// No timer's rows have more.
const MOST_CELLS: usize = 64;

pub(super) struct Row<'a> {
    pub(super) start: usize,
    /// Each with the byte at which it starts.
    pub(super) cells: Vec<(Cow<'a, str>, usize)>,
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

/// Those that are not blank, with the delimiter that `sample` shows.
pub(super) fn rows<'a>(text: &'a str, sample: &str) -> Result<Vec<Row<'a>>, ErrorAt> {
    let delimiter = DELIMITERS
        .into_iter()
        .find(|&byte| sample.contains(char::from(byte)));
    let (mut rows, mut count, mut start) = (Vec::new(), Count::default(), first_row(text));
    while start < text.len() {
        let (row, end) = row(text, start, delimiter.unwrap_or(b';'))?;
        if row
            .cells
            .iter()
            .any(|cell| !cell.0.trim_matches([',', ' ']).is_empty())
        {
            count.add(start)?;
            rows.push(row);
        }
        start = end + 1;
    }
    Ok(rows)
}

/// The row and where it ends. A spreadsheet that expected commas holds a row with semicolons in
/// one cell, or a few, and may have put quotes around them.
fn row(text: &str, start: usize, delimiter: u8) -> Result<(Row<'_>, usize), ErrorAt> {
    let mut first = fields(text.as_bytes(), start, b',').take(1);
    if delimiter != b';' || !first.any(|field| holds_a_row(text, &field)) {
        return plain_row(text, start, delimiter);
    }
    let (outer, end) = plain_row(text, start, b',')?;
    let line = Vec::from_iter(outer.cells.iter().map(|cell| &*cell.0)).join(",");
    let (inner, _) = plain_row(&line, 0, b';').map_err(|ErrorAt(kind, _)| ErrorAt(kind, start))?;
    let owned = |cell: (Cow<str>, _)| (cell.0.into_owned().into(), start);
    let cells = inner.cells.into_iter().map(owned).collect();
    Ok((Row { start, cells }, end))
}

fn holds_a_row(text: &str, field: &Field) -> bool {
    let mut parts = text[field.span.clone()].split("\"\"");
    let is_quoted = field.is_quoted && !parts.any(|part| part.contains('"'));
    is_quoted && fields(cell(text, field).as_bytes(), 0, b';').count() > 2
}

fn plain_row(text: &str, start: usize, delimiter: u8) -> Result<(Row<'_>, usize), ErrorAt> {
    let (mut cells, mut end) = (Vec::new(), None);
    for field in fields(text.as_bytes(), start, delimiter) {
        cells.extend((cells.len() < MOST_CELLS).then(|| (cell(text, &field), field.span.start)));
        end = Some(field.end);
    }
    let is_whole = |&end: &usize| text.as_bytes().get(end) != Some(&delimiter);
    let end = end
        .filter(is_whole)
        .ok_or(ErrorAt(ImportErrorKind::CutRow, start))?;
    Ok((Row { start, cells }, end))
}

fn cell<'a>(text: &'a str, field: &Field) -> Cow<'a, str> {
    let cell = &text[field.span.clone()];
    match field.is_quoted && cell.contains(['"', '\r']) {
        true => cell.replace("\"\"", "\"").replace("\r\n", "\n").into(),
        false => cell.into(),
    }
}

impl<'a> Row<'a> {
    /// Empty if the row ends before it.
    pub(super) fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", |cell| &cell.0)
    }

    /// A cell without the commas that a spreadsheet may have filled its row up with.
    pub(super) fn word(&self, index: usize) -> &str {
        self.cell(index).trim_matches([',', ' '])
    }

    pub(super) fn fault(&self, kind: ImportErrorKind, index: usize) -> ErrorAt {
        let cut = ErrorAt(ImportErrorKind::CutRow, self.start);
        self.cells
            .get(index)
            .map_or(cut, |cell| ErrorAt(kind, cell.1))
    }

    /// A note, which must be there though it may be empty.
    pub(super) fn text(&self, index: usize) -> Result<Cow<'a, str>, ErrorAt> {
        let (text, _) = self
            .cells
            .get(index)
            .ok_or(self.fault(ImportErrorKind::CutRow, index))?;
        Ok(
            match text.strip_prefix('\'').filter(|rest| is_formula(rest)) {
                Some(formula) => formula.to_owned().into(),
                None => text.clone(),
            },
        )
    }

    pub(super) fn scramble(&self, index: usize) -> Result<Cow<'a, str>, ErrorAt> {
        Ok(match self.text(index)? {
            Cow::Borrowed(text) => text.trim().into(),
            Cow::Owned(text) => text.trim().to_owned().into(),
        })
    }

    pub(super) fn time(&self, index: usize) -> Result<Time, ErrorAt> {
        let time = Time::read(self.word(index), Digits::Seconds);
        time.ok_or_else(|| self.fault(ImportErrorKind::BadTime, index))
    }

    pub(super) fn date(&self, index: usize, order: DateOrder) -> Result<Option<Date>, ErrorAt> {
        match self.word(index) {
            "" | "N/A" if index < self.cells.len() => Ok(None),
            text => Date::read(text, order)
                .map(Some)
                .ok_or_else(|| self.fault(ImportErrorKind::BadDate, index)),
        }
    }
}

/// As the first date shows that can be read in only one way. Failing that, the day comes first
/// where spreadsheets part cells by semicolons.
pub(super) fn date_order(rows: &[Row], index: usize, text: &str) -> DateOrder {
    let has_year_last = |date: &&str| date.find(['/', '.', '-']).is_some_and(|at| at <= 2);
    let dates = rows.iter().map(|row| row.word(index)).filter(has_year_last);
    let usual =
        match first_line(text).contains(';') || dates.clone().all(|date| !date.contains('/')) {
            true => DateOrder::DayFirst,
            false => DateOrder::MonthFirst,
        };
    { dates }.find_map(DateOrder::shown_by).unwrap_or(usual)
}
