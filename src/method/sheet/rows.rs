//! Splitting a sheet into rows of cells, and each cell into its algorithms and its text.

use super::runs::{Run, runs};
use crate::error::Span;
use crate::formats::markup::{without_html, without_links, without_markdown};
use crate::formats::table::{TableRow, first_row};
use crate::notation::{Algorithm, code};
use crate::text::is_invisible;

/// Of marks that divide equally many lines, the last is the delimiter.
const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];
/// A quote that stays open for more bytes than this is a slip.
const LONGEST_ROW: usize = 1 << 14;

pub(super) struct Row {
    /// The bytes of the file that the row takes.
    pub(super) span: Span,
    pub(super) cells: Vec<Cell>,
}

pub(super) struct Cell {
    /// The byte of the file at which the cell starts.
    pub(super) start: usize,
    /// The cell without its markup. A run's span is a part of this.
    pub(super) text: String,
    /// The algorithms, and whatever else is mostly moves.
    pub(super) runs: Vec<Run>,
}

/// Returns the rows of a sheet, the blank ones too.
pub(super) fn rows(text: &str) -> Vec<Row> {
    let delimiter = delimiter(text);
    let mut rows = Vec::new();
    let mut start = first_row(text);
    while start < text.len() {
        let row = Row::read(text, start, delimiter);
        let rest = &text[row.span.end..];
        start = row.span.end + rest.find('\n').map_or(rest.len(), |at| at + 1);
        rows.push(row);
    }
    rows
}

/// Returns the mark that divides the most lines of moves, if it divides half of them.
fn delimiter(text: &str) -> Option<char> {
    let has_moves = |line: &&str| line.matches(['\'', '’', '2']).count() > 1;
    let lines = Vec::from_iter(text.lines().filter(has_moves));
    let count = |&mark: &char| lines.iter().filter(|line| divides(mark, line)).count();
    let is_in_text = |mark: &char| text.contains(*mark);
    let best = DELIMITERS.into_iter().filter(is_in_text).max_by_key(count);
    best.filter(|mark| 2 * count(mark) >= lines.len() || text.starts_with('"'))
}

/// In a line of a move file, a comma is a commutator's or a pause.
fn divides(mark: char, line: &str) -> bool {
    let is_moves =
        || line.contains(" // ") || line.contains(", ") && line.parse::<Algorithm>().is_ok();
    line.contains(mark) && (mark != ',' || !is_moves())
}

impl Row {
    fn read(text: &str, start: usize, delimiter: Option<char>) -> Self {
        let line = text[start..].lines().next().unwrap_or_default();
        let is_comment = ["//", "# ", "##"].iter().any(|mark| line.starts_with(mark));
        let Some(delimiter) = delimiter.filter(|_| !is_comment) else {
            return Self::of(start..start + line.len(), vec![Cell::read(line, start)]);
        };
        let most = start + LONGEST_ROW.max(line.len());
        let end = (most..text.len()).find(|&at| text.is_char_boundary(at));
        let row = TableRow::read(
            &text[..end.unwrap_or(text.len())],
            start,
            delimiter as u8,
            |_| false,
        );
        let cells = row.cells.iter().map(|(raw, start)| Cell::read(raw, *start));
        Self::of(row.start..row.end, rejoined(cells, text))
    }

    /// Beside an algorithm, a few moves are a name or a remark, such as `U b`.
    fn of(span: Span, mut cells: Vec<Cell>) -> Self {
        if cells.iter().any(Cell::has_algorithm) {
            cells
                .iter_mut()
                .for_each(|cell| cell.runs.retain(Run::is_long));
        }
        Self { span, cells }
    }

    pub(super) fn has_moves(&self) -> bool {
        self.cells.iter().any(|cell| !cell.runs.is_empty())
    }
}

/// Makes two cells one again where the comma between them was that of a commutator.
fn rejoined(cells: impl Iterator<Item = Cell>, text: &str) -> Vec<Cell> {
    let mut joined: Vec<Cell> = Vec::new();
    for cell in cells {
        let is_bare = |last: &mut Cell| {
            text[last.start..cell.start].ends_with(',') && !text[..last.start].ends_with('"')
        };
        match joined.pop_if(is_bare) {
            Some(last) => joined.extend(last.joined(cell)),
            None => joined.push(cell),
        }
    }
    joined
}

impl Cell {
    fn read(raw: &str, start: usize) -> Self {
        let plain = without_html(raw).replace(is_invisible, "");
        let (mut text, mut found) = (String::new(), Vec::new());
        for line in plain.split('\n') {
            let line = without_markdown(&without_links(line));
            found.extend(meant_runs(&line, text.len()));
            text += &(line + "\n");
        }
        Self {
            start,
            text,
            runs: found,
        }
    }

    fn has_algorithm(&self) -> bool {
        self.runs.iter().any(|run| run.algorithm.is_some())
    }

    fn joined(self, next: Self) -> Vec<Self> {
        let comma = self.text.len() - 1;
        let is_open = self.text.matches('[').count() > self.text.matches(']').count();
        let is_whole = |cell: &Self| cell.runs.iter().any(Run::is_whole);
        let are_two = self.has_algorithm() && next.has_algorithm();
        if !is_open && (are_two || is_whole(&self) || is_whole(&next)) {
            return vec![self, next];
        }
        let both = Self::read(
            &format!("{},{}", &self.text[..comma], next.text.trim_end()),
            self.start,
        );
        let is_across = |run: &Run| run.span.contains(&comma) && (is_open || run.is_whole());
        if both.runs.iter().any(is_across) {
            vec![both]
        } else {
            vec![self, next]
        }
    }
}

/// Returns the runs of a line that starts at an offset: its algorithms, and any other that is long,
/// or is most of the line.
fn meant_runs(line: &str, offset: usize) -> Vec<Run> {
    let numbered = |at: usize| line[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let plain = line.char_indices().map(|(at, c)| match c {
        '{' => '(',
        '}' => ')',
        '#' if numbered(at) => ' ',
        other => other,
    });
    let plain = String::from_iter(plain);
    let code = code(plain.as_bytes()).unwrap_or(plain.as_str().into());
    let words = code.split_whitespace().count();
    let mut found = runs(&code);
    found.retain(|run| run.is_long() || 2 * run.moves > words.max(2));
    for run in &mut found {
        run.span = run.span.start + offset..run.span.end + offset;
    }
    found
}
