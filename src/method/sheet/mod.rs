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
use names::Above;
use rows::{Row, Run};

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
    pub(crate) name: String,
    pub(crate) written: Written,
    /// The lines that its row takes, counted from 1.
    pub(crate) lines: Range<usize>,
    place: Place,
    effect: Effect,
    /// The heads of its row and of its column, which name it in a grid.
    heads: [String; 2],
    heading: String,
}

/// A line and a column, counted from 1.
pub(crate) type Place = [usize; 2];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Flaw {
    /// The text has a replacement character where the file's bytes are not UTF-8.
    NoMove(String),
    /// The moves are too few, or mix up most of the cube, or do nothing.
    NoAlgorithm,
    /// The moves break what the sheet's other algorithms keep.
    Typo,
}

impl Sheet {
    pub(crate) fn read(bytes: &[u8]) -> Self {
        let mut sheet = Self::default();
        let mut above = Above::default();
        for row in rows::rows(&String::from_utf8_lossy(bytes)) {
            if above.take(&row) {
                sheet.unused_lines.push(row.lines.start);
            }
            for run in row
                .runs
                .iter()
                .filter(|run| !above.is_set_up(&row, run.column))
            {
                sheet.add(&row, run, &above);
            }
        }
        sheet
    }

    fn add(&mut self, row: &Row, run: &Run, above: &Above) {
        let (heading, line) = &above.heading;
        let name = above.name(row, run);
        self.unused_lines
            .pop_if(|unused| name.is_none() && unused == line);
        match run.reading.clone() {
            Err(flaw) => self.misfits.push((run.place, flaw)),
            Ok((written, effect)) => self.algorithms.push(ListedAlgorithm {
                name: name.unwrap_or(heading.clone()),
                written,
                lines: row.lines.clone(),
                place: run.place,
                effect,
                heads: above.heads(run.column),
                heading: heading.clone(),
            }),
        }
    }
}
