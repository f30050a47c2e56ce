//! This module reads lists of algorithms as people keep them: in a spreadsheet, in notes, or on
//! flash cards.
//!
//! A sheet is a table of cells. `rows` splits the lines, the cube judges each cell in `cell`, and
//! `columns` decides once for each column what it holds.

mod cell;
mod columns;
mod rows;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::Range;

use cell::{SheetCell, effect, is_commutator};
use columns::{ColumnRoles, RowBlock, has_setup_head};
use rows::SheetRow;

use super::own::OwnAlgorithm;
use crate::formats::table::use_line_feeds;
use crate::notation::Written;

#[derive(Default)]
pub(crate) struct Sheet {
    pub(crate) algorithms: Vec<ListedAlgorithm>,
    pub(crate) misfits: Vec<Misfit>,
    /// The lines of these numbers have words and no algorithm, and gave no name either.
    pub(crate) unused_lines: Vec<usize>,
    /// This many algorithms were passed over, because their case has one already.
    pub(crate) alternatives: usize,
}

#[derive(Clone)]
pub(crate) struct ListedAlgorithm {
    /// The name is empty if the algorithm's own row gives none.
    pub(crate) name: String,
    /// The heading is the nearest name above the algorithm.
    heading: String,
    pub(crate) written: Written,
    /// The algorithm's row takes these lines, counted from 1.
    pub(crate) lines: Range<usize>,
}

/// A misfit is a place where an algorithm was meant, and something else stands.
pub(crate) struct Misfit {
    pub(crate) line: usize,
    pub(crate) column: usize,
    /// The culprit has a replacement character if the file's bytes are not UTF-8 there.
    pub(crate) culprit: String,
}

/// From the line of this number on, several columns read as moves, and none as algorithms.
pub(crate) struct Unclear(pub(crate) usize);

/// This builds a sheet from its rows, one after another.
struct SheetBuilder<'a> {
    text: &'a str,
    /// The lines start at these bytes.
    line_starts: Vec<usize>,
    sheet: Sheet,
    heading: String,
    /// The heading came from this line. It is cleared once an algorithm has taken the heading.
    heading_line: Option<usize>,
}

impl ListedAlgorithm {
    /// Gives the algorithm's name, or else the heading above it, or else its moves.
    fn title(&self) -> &str {
        let mut names = [&self.name, &self.heading].into_iter();
        names
            .find(|name| !name.is_empty())
            .unwrap_or(&self.written.text)
    }
}

impl Sheet {
    /// The rows of an unclear table are passed over, and the first such table is named.
    pub(crate) fn read(bytes: &[u8]) -> (Self, Option<Unclear>) {
        let mut bytes = bytes.to_vec();
        use_line_feeds(&mut bytes);
        // Markdown's escaped bar separates no cells.
        let text = &String::from_utf8_lossy(&bytes).replace("\\|", "  ");
        let rows = rows::rows(text);
        let (blocks, block_of_row) = blocks(&rows);
        let columns = Vec::from_iter(blocks.iter().map(RowBlock::columns));
        let mut reading = SheetBuilder::new(text);
        let mut unclear = None;
        for (row, block) in rows.iter().zip(block_of_row) {
            match block.map(|block| &columns[block]) {
                Some(Some(columns)) => reading.take(row, columns),
                Some(None) => _ = unclear.get_or_insert(Unclear(reading.line(row.span.start))),
                None => {}
            }
        }
        (reading.finish(), unclear)
    }

    /// Keeps one algorithm for each case, and gives each a name of its own.
    pub(crate) fn name_cases(&mut self) {
        let mut namesakes: HashMap<String, (Written, usize)> = HashMap::new();
        let before = self.algorithms.len();
        self.algorithms.retain_mut(|listed| {
            let name = listed.title().to_owned();
            let (first, count) = namesakes
                .entry(name.clone())
                .or_insert((listed.written.clone(), 0));
            let is_new = *count == 0 || !solve_the_same(first, &listed.written);
            *count += usize::from(is_new);
            listed.name = match *count {
                1 => name,
                _ if listed.name.is_empty() => listed.written.text.clone(),
                count => format!("{name} ({count})"),
            };
            is_new
        });
        self.alternatives += before - self.algorithms.len();
    }

    /// Says whether most of the algorithms cycle a few pieces and keep all others. The cases of
    /// such algorithms are no longer the same after a turn of the top.
    pub(crate) fn is_of_commutators(&self) -> bool {
        let is_one = |listed: &&ListedAlgorithm| is_commutator(&listed.written.moves);
        2 * self.algorithms.iter().filter(is_one).count() > self.algorithms.len()
    }
}

/// Says whether two algorithms are for one case. Commutators must do the very same.
fn solve_the_same(a: &Written, b: &Written) -> bool {
    let case = |written: &Written| OwnAlgorithm::new(written).map(|own| own.case);
    let are_bracketed = [a, b]
        .iter()
        .all(|written| written.text.contains(',') && is_commutator(&written.moves));
    effect(&a.moves) == effect(&b.moves)
        || !are_bracketed && case(a).is_some() && case(a) == case(b)
}

/// Groups the rows that are split alike, under their latest heads. It also gives each row's block,
/// which is `None` for heads and for blank rows.
fn blocks(rows: &[SheetRow]) -> (Vec<RowBlock<'_>>, Vec<Option<usize>>) {
    let mut blocks: Vec<RowBlock> = Vec::new();
    let mut latest: HashMap<&str, usize> = HashMap::new();
    let mut place = |(index, row): (usize, &'_ SheetRow)| {
        row.filled().next()?;
        let open = latest.get(&*row.parting).copied();
        let is_heads = is_heads(&rows[..=index], open.map(|open| &blocks[open]));
        if is_heads || open.is_none() {
            latest.insert(&rows[index].parting, blocks.len());
            blocks.push(RowBlock {
                heads: is_heads.then_some(&rows[index]),
                rows: Vec::new(),
            });
        }
        let block = Some(latest[&*row.parting]).filter(|_| !is_heads)?;
        blocks[block].rows.push(&rows[index]);
        Some(block)
    };
    let places = rows.iter().enumerate().map(&mut place).collect();
    (blocks, places)
}

/// Says whether the last of some rows heads the columns: it has several words, and starts a table.
fn is_heads(rows: &[SheetRow], open: Option<&RowBlock>) -> bool {
    let [above @ .., row] = rows else {
        return false;
    };
    let words = row.filled().count();
    let starts_table = !above
        .last()
        .is_some_and(|last| last.parting == row.parting && last.has_moves());
    let old_words = open
        .and_then(|block| block.heads)
        .map_or(0, |heads| heads.filled().count());
    !row.has_moves()
        && words > 1
        && (starts_table && words >= old_words.min(3) || has_setup_head(row))
}

impl<'a> SheetBuilder<'a> {
    fn new(text: &'a str) -> Self {
        let later = text.match_indices('\n').map(|(at, _)| at + 1);
        Self {
            text,
            line_starts: [0].into_iter().chain(later).collect(),
            sheet: Sheet::default(),
            heading: String::new(),
            heading_line: None,
        }
    }

    /// Gives the number of the line that a byte is in.
    fn line(&self, at: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= at)
    }

    fn take(&mut self, row: &SheetRow, columns: &ColumnRoles) {
        let mut found = columns.read(row);
        let slips = Vec::from_iter(columns.misfits(row, found.is_empty()));
        if found.is_empty() && slips.is_empty() {
            return self.take_heading(row);
        }
        slips.into_iter().for_each(|cell| self.note_slip(cell));
        if columns.has_alternatives() && found.len() > 1 {
            self.sheet.alternatives += found.split_off(1).len();
        }
        for (name, cell) in found {
            self.add(row, name, cell);
        }
    }

    fn add(&mut self, row: &SheetRow, name: String, cell: &SheetCell) {
        let Ok(written) = cell.moves.clone() else {
            return;
        };
        if name.is_empty() {
            self.heading_line = None;
        } else {
            self.set_heading(name.clone(), None);
        }
        self.sheet.algorithms.push(ListedAlgorithm {
            name,
            heading: self.heading.clone(),
            written,
            lines: self.line(row.span.start)..self.line(row.span.end) + 1,
        });
    }

    /// Takes a row as the heading of what follows. A comment is not reported if it names nothing.
    fn take_heading(&mut self, row: &SheetRow) {
        let Some(cell) = row.filled().next() else {
            return;
        };
        let is_comment = cell.text.trim_start().starts_with(['/', '#']);
        let line = (!is_comment).then(|| self.line(row.span.start));
        let is_struck_out = is_comment && SheetCell::new(&cell.name(), 0).is_algorithm();
        self.set_heading(
            if is_struck_out {
                String::new()
            } else {
                cell.name()
            },
            line,
        );
    }

    fn set_heading(&mut self, heading: String, line: Option<usize>) {
        self.heading = heading;
        let unused = std::mem::replace(&mut self.heading_line, line);
        self.sheet.unused_lines.extend(unused);
    }

    fn note_slip(&mut self, cell: &SheetCell) {
        let span = cell.moves.as_ref().err().cloned().unwrap_or_default();
        let line = self.line(cell.start);
        let before = self
            .text
            .get(self.line_starts[line - 1]..cell.start)
            .unwrap_or_default();
        let inside = cell.text.get(..span.start).unwrap_or_default();
        self.sheet.misfits.push(Misfit {
            line,
            column: before.chars().count() + inside.chars().count() + 1,
            culprit: cell.text.get(span).unwrap_or_default().to_owned(),
        });
    }

    fn finish(mut self) -> Sheet {
        self.set_heading(String::new(), None);
        self.sheet
    }
}
