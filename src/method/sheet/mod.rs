//! Lists of algorithms as people keep them: in a spreadsheet, in notes, or on flash cards.
//!
//! The cube says what the cases are, and the layout only names them, so that a wrong guess about
//! the layout can spoil only a name. `rows` splits the cells, `runs` finds the algorithms in each,
//! `cases` tells which of them are the same, and `names` reads the text around them.

mod cases;
mod effect;
mod names;
mod rows;
mod runs;
#[cfg(test)]
mod tests;

use std::ops::Range;

use effect::Effect;
use names::{Above, Names};
use rows::{Cell, Row};
use runs::Run;

use crate::formats::table::use_line_feeds;
use crate::notation::Written;

#[derive(Default)]
pub(crate) struct Sheet {
    pub(crate) algorithms: Vec<ListedAlgorithm>,
    /// Where an algorithm was meant, and something else stands.
    pub(crate) misfits: Vec<(Place, Flaw)>,
    /// The numbers of the lines that have words and no algorithm, and gave no name either.
    pub(crate) unused_lines: Vec<usize>,
}

#[derive(Clone)]
pub(crate) struct ListedAlgorithm {
    /// Empty until [`Sheet::keep_cases`] has named it.
    pub(crate) name: String,
    pub(crate) written: Written,
    /// The lines that its row takes, counted from 1.
    pub(crate) lines: Range<usize>,
    place: Place,
    /// The index of its cell in the row.
    column: usize,
    effect: Effect,
    names: Names,
}

/// A line and a column, counted from 1.
pub(crate) type Place = [usize; 2];

#[derive(Debug, PartialEq)]
pub(crate) enum Flaw {
    /// The text has a replacement character where the file's bytes are not UTF-8.
    NoMove(String),
    /// The moves are too few, or mix up most of the cube, or do nothing.
    NoAlgorithm,
    /// The moves break what the sheet's other algorithms keep.
    Typo,
}

struct SheetReader<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
    above: Above,
    /// The line of the last heading, until an algorithm is named after it.
    heading_line: Option<usize>,
    sheet: Sheet,
}

impl Sheet {
    pub(crate) fn read(bytes: &[u8]) -> Self {
        let mut bytes = bytes.to_vec();
        use_line_feeds(&mut bytes);
        // Markdown's escaped bar separates no cells.
        let text = &String::from_utf8_lossy(&bytes).replace("\\|", " /");
        let later = text.match_indices('\n').map(|(at, _)| at + 1);
        let mut reader = SheetReader {
            text,
            line_starts: [0].into_iter().chain(later).collect(),
            above: Above::default(),
            heading_line: None,
            sheet: Self::default(),
        };
        rows::rows(text).iter().for_each(|row| reader.take(row));
        reader.sheet.unused_lines.extend(reader.heading_line);
        reader.sheet.without_set_ups()
    }

    /// What is headed as a set-up makes the case that its neighbour solves.
    fn without_set_ups(mut self) -> Self {
        if self.algorithms.iter().any(|listed| !listed.names.is_set_up) {
            self.algorithms.retain(|listed| !listed.names.is_set_up);
        }
        self
    }
}

impl SheetReader<'_> {
    fn take(&mut self, row: &Row) {
        if self.above.take(row) {
            let is_comment = self.text[row.span.clone()].starts_with(['/', '#']);
            self.sheet.unused_lines.extend(self.heading_line);
            self.heading_line = (!is_comment).then(|| self.line(row.span.start));
        }
        for (column, cell) in row.cells.iter().enumerate() {
            cell.runs.iter().for_each(|run| self.add(row, column, run));
        }
    }

    fn add(&mut self, row: &Row, column: usize, run: &Run) {
        let (cell, names) = (&row.cells[column], self.above.names(row, column));
        let Some((written, effect)) = run.algorithm.clone() else {
            let misfit = (!names.is_set_up).then(|| self.misfit(cell, run));
            return self.sheet.misfits.extend(misfit);
        };
        self.heading_line.take_if(|_| names.is_from_above);
        self.sheet.algorithms.push(ListedAlgorithm {
            name: String::new(),
            written,
            lines: self.line(row.span.start)..self.line(row.span.end) + 1,
            place: self.place(cell.start + run.span.start),
            column,
            effect,
            names,
        });
    }

    fn misfit(&self, cell: &Cell, run: &Run) -> (Place, Flaw) {
        let (start, text) = (cell.start + run.span.start, &cell.text[run.span.clone()]);
        match Written::read(text).err().and_then(|error| error.span) {
            Some(span) => (
                self.place(start + span.start),
                Flaw::NoMove(text[span].into()),
            ),
            None => (self.place(start), Flaw::NoAlgorithm),
        }
    }

    fn line(&self, at: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= at)
    }

    fn place(&self, at: usize) -> Place {
        let line = self.line(at);
        let start = self.line_starts[line - 1];
        let before = self.text[start..]
            .char_indices()
            .take_while(|c| start + c.0 < at);
        [line, before.count() + 1]
    }
}
