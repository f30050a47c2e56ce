//! This module decides, once for all rows, whether a column holds algorithms, names, or neither.

use std::collections::HashSet;

use super::cell::{Rank, SheetCell};
use super::rows::SheetRow;
use super::solve_the_same;

/// The moves under one of these heads set a case up, and do not solve it.
const SETUP_HEADS: [&str; 7] = [
    "setup",
    "set-up",
    "set up",
    "scramble",
    "inverse",
    "셋업",
    "스크램블",
];
/// Columns under these heads hold several algorithms for one case.
const ALGORITHM_HEADS: [&str; 7] = ["alg", "alt", "solution", "option", "move", "공식", "회전"];
/// The first of these lists whose columns give the rows different names picks those columns.
const NAME_HEADS: [&[&str]; 2] = [
    &["name", "이름"],
    &[
        "name",
        "case",
        "set",
        "pair",
        "letter",
        "target",
        "이름",
        "케이스",
    ],
];

/// A block is some rows that are divided into cells alike, with the heads above them.
#[derive(Default)]
pub(super) struct RowBlock<'a> {
    pub(super) heads: Option<&'a SheetRow>,
    pub(super) rows: Vec<&'a SheetRow>,
}

pub(super) struct ColumnRoles<'a> {
    heads: Option<&'a SheetRow>,
    algorithms: Vec<usize>,
    names: Vec<usize>,
    shape: RowShape,
}

/// The shape says how several algorithms in one row belong together.
#[derive(Clone, Copy, PartialEq)]
enum RowShape {
    /// All the algorithms are for the row's case.
    Alternatives,
    /// Each algorithm is named by the row's head and the column's.
    Grid,
    /// Each algorithm has its name in the cell before it.
    SideBySide,
}

fn is_under(heads: Option<&SheetRow>, column: usize, words: &[&str]) -> bool {
    let head = heads.and_then(|heads| heads.cells.get(column));
    head.is_some_and(|head| {
        words
            .iter()
            .any(|word| head.text.to_lowercase().contains(word))
    })
}

pub(super) fn has_setup_head(row: &SheetRow) -> bool {
    (0..row.cells.len()).any(|column| is_under(Some(row), column, &SETUP_HEADS))
}

fn name_in(row: &SheetRow, columns: &[usize]) -> String {
    let cells = columns.iter().filter_map(|&column| row.cells.get(column));
    let names = cells
        .filter(|cell| !cell.is_algorithm())
        .map(SheetCell::name);
    Vec::from_iter(names.filter(|name| !name.is_empty())).join(" ")
}

/// Gives the name in the cell before a column, or after the first.
fn name_beside(row: &SheetRow, column: usize) -> String {
    name_in(row, &[column.checked_sub(1).unwrap_or(1)])
}

impl<'a> RowBlock<'a> {
    /// Gives `None` if several columns read as moves, and none of them as algorithms.
    pub(super) fn columns(&self) -> Option<ColumnRoles<'a>> {
        let width = self
            .rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0);
        let ranks = Vec::from_iter((0..width).map(|column| self.mean_rank(column)));
        let best = ranks.iter().copied().fold(0.0, f64::max);
        let least = (best - 1.0).max(best * 0.6);
        let algorithms = Vec::from_iter((0..width).filter(|&column| ranks[column] > least));
        let is_mixing = best <= f64::from(Rank::Mixing as u8);
        (algorithms.len() < 2 || !is_mixing).then(|| ColumnRoles {
            heads: self.heads,
            names: self.names(&algorithms, width),
            shape: self.shape(&algorithms),
            algorithms,
        })
    }

    /// Gives the mean rank of a column's moves, in the rows that have an algorithm at all. It is 0
    /// for a column that is mostly words.
    fn mean_rank(&self, column: usize) -> f64 {
        let rows = self.rows.iter().filter(|row| row.has_algorithm());
        let cells = rows.filter_map(|row| row.cells.get(column));
        let filled = Vec::from_iter(cells.filter(|cell| !cell.is_blank() && !cell.has_slip()));
        let moves = filled.iter().filter(|cell| cell.moves.is_ok());
        let ranks = Vec::from_iter(moves.map(|cell| f64::from(cell.rank as u8)));
        if self.is_setup(column) || ranks.is_empty() || 2 * ranks.len() < filled.len() {
            return 0.0;
        }
        ranks.iter().sum::<f64>() / ranks.len() as f64
    }

    /// Names stand under a head that says so, or else before the algorithms, or else after them.
    fn names(&self, algorithms: &[usize], width: usize) -> Vec<usize> {
        let free =
            (0..width).filter(|column| !algorithms.contains(column) && !self.is_setup(*column));
        let under =
            |words| Vec::from_iter(free.clone().filter(|&at| is_under(self.heads, at, words)));
        let is_before = |column: &usize| Some(column) < algorithms.first();
        let (before, mut after): (Vec<_>, Vec<_>) = free.clone().partition(is_before);
        after.retain(|&column| self.different_names(&[column]) > 0);
        after.truncate(1);
        let choices = [under(NAME_HEADS[0]), under(NAME_HEADS[1]), before];
        self.first_that_tells_apart(choices).unwrap_or(after)
    }

    /// Of some choices of columns, gives the first that has nearly as many names as any.
    fn first_that_tells_apart(&self, choices: [Vec<usize>; 3]) -> Option<Vec<usize>> {
        let counts = choices
            .each_ref()
            .map(|columns| self.different_names(columns));
        let most = counts.into_iter().max().filter(|&most| most > 0)?;
        let mut choices = choices.into_iter().zip(counts);
        Some(choices.find(|&(_, count)| 4 * count >= 3 * most)?.0)
    }

    fn is_setup(&self, column: usize) -> bool {
        is_under(self.heads, column, &SETUP_HEADS)
    }

    fn different_names(&self, columns: &[usize]) -> usize {
        let names = self.rows.iter().map(|row| name_in(row, columns));
        HashSet::<_>::from_iter(names.filter(|name| !name.is_empty())).len()
    }

    fn shape(&self, algorithms: &[usize]) -> RowShape {
        let has_own_name = |&column: &usize| {
            column > 0
                && !algorithms.contains(&(column - 1))
                && self.different_names(&[column - 1]) > 0
        };
        let has_case_head = |&column: &usize| {
            self.heads
                .is_some_and(|heads| !name_in(heads, &[column]).is_empty())
                && !is_under(self.heads, column, &ALGORITHM_HEADS)
        };
        match algorithms {
            [] | [_] => RowShape::Alternatives,
            _ if self.repeats_cases(algorithms) => RowShape::Alternatives,
            _ if algorithms.iter().all(has_own_name) => RowShape::SideBySide,
            _ if algorithms.iter().all(has_case_head) => RowShape::Grid,
            _ => RowShape::Alternatives,
        }
    }

    /// Says whether most rows with several algorithms have them for one case.
    fn repeats_cases(&self, algorithms: &[usize]) -> bool {
        let agrees = |row: &&SheetRow| {
            let cells = algorithms
                .iter()
                .filter_map(|&column| row.cells.get(column));
            let mut moves =
                cells.filter_map(|cell| cell.moves.as_ref().ok().filter(|_| cell.is_algorithm()));
            Some(solve_the_same(moves.next()?, moves.next()?))
        };
        let verdicts = Vec::from_iter(self.rows.iter().filter_map(agrees));
        2 * verdicts.iter().filter(|&&agrees| agrees).count() > verdicts.len()
    }
}

impl ColumnRoles<'_> {
    /// Gives a row's algorithms, each with its name.
    pub(super) fn read<'r>(&self, row: &'r SheetRow) -> Vec<(String, &'r SheetCell)> {
        let is_meant = |column: &&usize| {
            row.cells
                .get(**column)
                .is_some_and(SheetCell::is_meant_as_moves)
        };
        let named = |&column: &usize| (self.name(row, column), &row.cells[column]);
        let own = Vec::from_iter(self.algorithms.iter().filter(is_meant).map(named));
        if own.is_empty() {
            return Vec::from_iter(self.stray(row));
        }
        own
    }

    /// A row that is laid out otherwise than the others still gives an algorithm that solves a
    /// case.
    fn stray<'r>(&self, row: &'r SheetRow) -> Option<(String, &'r SheetCell)> {
        let is_stray = |&column: &usize| {
            row.cells[column].rank >= Rank::Pair && !is_under(self.heads, column, &SETUP_HEADS)
        };
        let column = (0..row.cells.len()).find(is_stray)?;
        let name = name_beside(row, column);
        (!row.cells.iter().any(SheetCell::has_slip)).then_some((name, &row.cells[column]))
    }

    /// Gives the cells that were meant for algorithms, and are no moves.
    pub(super) fn misfits<'r>(
        &self,
        row: &'r SheetRow,
        has_none: bool,
    ) -> impl Iterator<Item = &'r SheetCell> {
        let is_due = move |column: &usize| {
            self.algorithms.contains(column)
                || has_none && !is_under(self.heads, *column, &SETUP_HEADS)
        };
        let cells = (0..row.cells.len())
            .filter(is_due)
            .map(|column| &row.cells[column]);
        cells.filter(|cell| cell.has_slip())
    }

    pub(super) fn has_alternatives(&self) -> bool {
        self.shape == RowShape::Alternatives
    }

    fn name(&self, row: &SheetRow, column: usize) -> String {
        let cell = &row.cells[column];
        let head = self
            .heads
            .map(|heads| name_in(heads, &[column]))
            .unwrap_or_default();
        let beside = match self.shape {
            RowShape::Alternatives if self.names.is_empty() => name_beside(row, column),
            RowShape::Alternatives => name_in(row, &self.names),
            RowShape::SideBySide => name_beside(row, column),
            RowShape::Grid => format!("{} {head}", name_in(row, &self.names))
                .trim()
                .to_owned(),
        };
        let names = [&beside, &cell.comment, &cell.label];
        names
            .into_iter()
            .find(|name| !name.is_empty())
            .cloned()
            .unwrap_or_default()
    }
}
