//! Splitting a sheet into rows of cells, and each cell into its algorithms and its text.

use std::ops::Range;

use super::Place;
use super::runs::{Reading, runs};
use crate::formats::markup::without_markup;
use crate::formats::table::{Lines, TableRow, TableRows};
use crate::formats::titles::title;

/// Of marks that divide equally many lines, the last is the delimiter.
const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];
/// Two control characters stand in for a comma that divides no cells, and for no delimiter.
const INNER_COMMA: char = '\x1E';
const UNDIVIDED: char = '\x1F';

#[derive(Default)]
pub(super) struct Row {
    /// The lines that the row takes, counted from 1.
    pub(super) lines: Range<usize>,
    /// For each cell, the name before its first run, or else its whole text.
    pub(super) titles: Vec<String>,
    pub(super) runs: Vec<Run>,
    pub(super) is_comment: bool,
    /// The next line ends a sentence, so this one is its start, however like a heading it looks.
    pub(super) is_unfinished: bool,
}

/// An algorithm, or whatever else is mostly moves.
pub(super) struct Run {
    pub(super) column: usize,
    pub(super) place: Place,
    pub(super) reading: Reading,
    /// The name after the last run of its cell.
    pub(super) after: String,
}

pub(super) fn rows(text: &str) -> Vec<Row> {
    let text = &String::from_iter(text.split_inclusive('\n').map(masked));
    let lines = &Lines::of(text.as_bytes());
    let ends_sentence = |line: &str| line.starts_with(char::is_lowercase) && line.ends_with('.');
    let row = |TableRow { start, end, cells }| {
        let mut row = Row {
            lines: lines.place(start)[0]..lines.place(end)[0] + 1,
            is_comment: text[start..].starts_with(['/', '#']),
            is_unfinished: text[end..].lines().nth(1).is_some_and(ends_sentence),
            ..Row::default()
        };
        for (raw, start) in cells {
            row.add_cell(&raw, |at| lines.place(start + at));
        }
        row
    };
    TableRows::new(text, delimiter(text) as u8, |_| false)
        .map(row)
        .collect()
}

/// Hides the marks that divide no cells: any in a comment, Markdown's escaped bar, and the commas
/// that belong to moves. Those have a space after them or brackets around them, or are in a line of
/// a move file.
fn masked(line: &str) -> String {
    if ["//", "# ", "##"].iter().any(|mark| line.starts_with(mark)) {
        return line.replace(DELIMITERS, " ");
    }
    let (is_moves, mut is_inside) = (line.contains(" // "), false);
    let shown = |(at, character)| {
        is_inside = character == '[' || is_inside && character != ']';
        match character {
            ',' if is_moves || is_inside || line[at..].starts_with(", ") => INNER_COMMA,
            other => other,
        }
    };
    String::from_iter(line.char_indices().map(shown)).replace("\\|", " /")
}

/// Returns the mark that divides the most lines of moves, if it divides half of them.
fn delimiter(text: &str) -> char {
    let has_moves = |line: &&str| line.matches(['\'', '’', '2']).count() > 1;
    let lines = Vec::from_iter(text.lines().filter(has_moves));
    let count = |&mark: &char| lines.iter().filter(|line| line.contains(mark)).count();
    match DELIMITERS.into_iter().max_by_key(count) {
        Some(mark) if 2 * count(&mark) >= lines.len() || text.starts_with('"') => mark,
        _ => UNDIVIDED,
    }
}

impl Row {
    fn add_cell(&mut self, raw: &str, place: impl Fn(usize) -> Place) {
        let text = without_markup(raw).replace(INNER_COMMA, ",");
        let runs = runs(&text);
        let before = &text[..runs.first().map_or(text.len(), |run| run.0.start)];
        let after = &text[runs.last().map_or(0, |run| run.0.end)..];
        for (span, reading) in runs {
            self.runs.push(Run {
                column: self.titles.len(),
                place: place(span.start),
                reading,
                after: title(after),
            });
        }
        self.titles.push(title(before));
    }
}
