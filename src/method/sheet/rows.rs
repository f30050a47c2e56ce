//! This module splits the lines of a sheet into rows of cells, whatever separates those.
//!
//! A comma may separate cells, or be that of a commutator; a colon may end a name, or make a
//! conjugate. So a line is read both split and whole, and the cube ranks the two. Where it cannot
//! tell, the line goes the way of the lines that leave no doubt.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;
use std::ops::Range;

use super::cell::{Rank, SheetCell};
use crate::cube::Move;
use crate::formats::table::{TableRow, first_row};
use crate::notation::Algorithm;

/// A tab splits any line that has one. Of these marks, the one in most lines is tried next.
const DELIMITERS: [char; 3] = ['|', ';', ','];
/// Any of these may stand between a name and its algorithm, in a line without a delimiter.
const AFTER_NAME: [&str; 7] = [":", " - ", " – ", " — ", "=", "  ", " "];
/// A quote that stays open for more bytes than this is a slip.
const LONGEST_ROW: usize = 1 << 14;

pub(super) struct SheetRow {
    /// The row takes these bytes of the file.
    pub(super) span: Range<usize>,
    /// This mark separates the cells. It is empty for a row of one cell.
    pub(super) parting: String,
    pub(super) cells: Vec<SheetCell>,
}

/// A line can be read as one cell, and perhaps as several.
struct LineReadings {
    whole: SheetRow,
    parted: Option<SheetRow>,
}

/// Splits a sheet into rows. Blank lines are rows too.
pub(super) fn rows(text: &str) -> Vec<SheetRow> {
    let delimiters = by_frequency(text);
    let mut lines = Vec::new();
    let mut start = first_row(text);
    while start < text.len() {
        let line = delimited(text, start, delimiters);
        let end = line.parted.as_ref().unwrap_or(&line.whole).span.end;
        start = end + text[end..].find('\n').map_or(text.len(), |at| at + 1);
        lines.push(line);
    }
    settled(settled(lines).into_iter().map(with_name).collect())
}

fn by_frequency(text: &str) -> [char; 3] {
    let unquoted = String::from_iter(text.split('"').step_by(2));
    let mut delimiters = DELIMITERS;
    delimiters.sort_by_cached_key(|&mark| {
        Reverse(unquoted.lines().filter(|line| line.contains(mark)).count())
    });
    delimiters
}

/// Reads the line that starts at a byte, whole and by the first delimiter that it has.
fn delimited(text: &str, start: usize, delimiters: [char; 3]) -> LineReadings {
    let line = text[start..].lines().next().unwrap_or_default();
    let most = start + LONGEST_ROW.max(line.len());
    let end = (most..text.len()).find(|&at| text.is_char_boundary(at));
    let text = &text[..end.unwrap_or(text.len())];
    let parted = |delimiter: char| {
        let row = TableRow::read(text, start, delimiter as u8, |_| false);
        SheetRow::of_cells(&row, delimiter, text)
    };
    LineReadings {
        whole: SheetRow::whole(line, start),
        parted: delimiter(line, delimiters).map(parted),
    }
}

/// A line that starts with a quote is a row of cells, though its first may go on below.
fn delimiter(line: &str, delimiters: [char; 3]) -> Option<char> {
    let unquoted = String::from_iter(before_comment(line).split('"').step_by(2));
    let mut marks = ['\t'].into_iter().chain(delimiters);
    let found = marks.find(|&mark| unquoted.contains(mark));
    found.or(line.starts_with('"').then_some(delimiters[0]))
}

/// A line that starts with `#` is a comment, unless that is the head of a column of numbers.
fn before_comment(line: &str) -> &str {
    let is_head = line.starts_with("#,") || line.starts_with("#\t") || line.starts_with("#;");
    if line.trim_start().starts_with('#') && !is_head {
        return "";
    }
    let mut comments = line
        .match_indices("//")
        .chain(line.match_indices(" # "))
        .map(|found| found.0);
    let is_comment = |&at: &usize| !line[..at].ends_with([':', '|']);
    &line[..comments.find(is_comment).unwrap_or(line.len())]
}

/// Reads a row of one cell again, as a name and an algorithm.
fn with_name(whole: SheetRow) -> LineReadings {
    let parted = match &whole.cells[..] {
        [only] if only.comment.is_empty() => {
            AFTER_NAME.iter().find_map(|mark| whole.parted_at(mark))
        }
        _ => None,
    };
    LineReadings { whole, parted }
}

/// Picks a reading for each line. A mark splits the lines that are tied if it has won at least as
/// many lines outright.
fn settled(lines: Vec<LineReadings>) -> Vec<SheetRow> {
    let verdicts = Vec::from_iter(lines.iter().map(LineReadings::verdict));
    let mut votes = HashMap::<String, isize>::new();
    for (line, verdict) in lines.iter().zip(&verdicts) {
        if let Some(parted) = &line.parted {
            *votes.entry(parted.parting.clone()).or_default() += weight(*verdict);
        }
    }
    let settle = |(line, verdict): (LineReadings, Ordering)| {
        let wins =
            |parted: &SheetRow| verdict.is_gt() || verdict.is_eq() && votes[&parted.parting] >= 0;
        line.parted.filter(wins).unwrap_or(line.whole)
    };
    lines.into_iter().zip(verdicts).map(settle).collect()
}

/// Gives a line's vote for splitting the lines that have the same mark.
fn weight(verdict: Ordering) -> isize {
    match verdict {
        Ordering::Greater => 1,
        Ordering::Equal => -1,
        Ordering::Less => 0,
    }
}

/// Two cells are one again if the comma between them was that of a commutator.
fn rejoined(first: &SheetCell, second: &SheetCell) -> Option<SheetCell> {
    let both = SheetCell::new(&format!("{},{}", first.text, second.text), first.start);
    (both.rank > first.rank.max(second.rank).max(Rank::Tidy)).then_some(both)
}

impl LineReadings {
    /// Compares the split reading with the whole one.
    fn verdict(&self) -> Ordering {
        let (Some(parted), [whole]) = (&self.parted, &self.whole.cells[..]) else {
            return Ordering::Less;
        };
        let best = parted.cells.iter().map(|cell| cell.rank).max();
        // Only a commutator is ever set up by a bare colon.
        let is_name = parted.parting == ":" && !whole.text.contains([',', '[']);
        let is_sure = is_name
            || parted.parting == "\t"
            || parted.cells.iter().any(SheetCell::is_plainly_a_name);
        match best.cmp(&Some(whole.rank)) {
            _ if whole.moves.is_err() => Ordering::Greater,
            Ordering::Equal if is_sure => Ordering::Greater,
            Ordering::Equal if !whole.comment.is_empty() || parted.has_only_pauses() => {
                Ordering::Less
            }
            order => order,
        }
    }
}

impl SheetRow {
    fn whole(line: &str, start: usize) -> Self {
        Self {
            span: start..start + line.len(),
            parting: String::new(),
            cells: vec![SheetCell::new(line, start)],
        }
    }

    fn of_cells(row: &TableRow, delimiter: char, text: &str) -> Self {
        let mut cells: Vec<SheetCell> = Vec::new();
        for (raw, start) in &row.cells {
            let cell = SheetCell::new(raw, *start);
            let is_bare =
                |last: &&mut SheetCell| delimiter == ',' && !text[last.start..*start].contains('"');
            match cells
                .last_mut()
                .filter(is_bare)
                .and_then(|last| Some((rejoined(last, &cell)?, last)))
            {
                Some((both, last)) => *last = both,
                None => cells.push(cell),
            }
        }
        let (span, parting) = (row.start..row.end, delimiter.into());
        Self {
            span,
            parting,
            cells,
        }
    }

    /// Splits a row of one cell in two, if just one side is then an algorithm.
    fn parted_at(&self, mark: &str) -> Option<Self> {
        let SheetCell { text, start, .. } = &self.cells[0];
        let at = end_of_name(text, mark)?;
        let least = if mark == " " {
            Rank::Tidy
        } else {
            Rank::Mixing
        };
        let rest = at + mark.len();
        let cells = vec![
            SheetCell::new(&text[..at], *start),
            SheetCell::new(&text[rest..], start + rest),
        ];
        let has_name = cells
            .iter()
            .any(|cell| !cell.is_algorithm() && !cell.has_slip());
        (has_name && cells.iter().any(|cell| cell.rank >= least)).then(|| Self {
            span: self.span.clone(),
            parting: mark.into(),
            cells,
        })
    }

    /// Says whether the row's commas may all be pauses between moves: a space follows each, and no
    /// cell is a lone capital, which could be a name.
    fn has_only_pauses(&self) -> bool {
        let is_capital = |cell: &SheetCell| cell.text.trim().parse().is_ok_and(char::is_uppercase);
        let is_spaced = self.cells[1..]
            .iter()
            .all(|cell| cell.text.starts_with(' '));
        self.parting == "," && is_spaced && !self.cells.iter().any(is_capital)
    }

    /// Says whether the row has an algorithm, or something that was meant for one.
    pub(super) fn has_moves(&self) -> bool {
        self.has_algorithm() || self.cells.iter().any(SheetCell::has_slip)
    }

    pub(super) fn has_algorithm(&self) -> bool {
        self.cells.iter().any(SheetCell::is_algorithm)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &SheetCell> {
        self.cells.iter().filter(|cell| !cell.is_blank())
    }
}

/// Finds the offset of the mark that may end a name.
fn end_of_name(text: &str, mark: &str) -> Option<usize> {
    if mark == " " {
        return end_of_words(text);
    }
    Some(text.len() - text.trim_start().split_once(mark)?.1.len() - mark.len())
}

/// A name that only a space separates from its algorithm ends after its first word, and any later
/// ones that are no moves. It does not start with a prime, a half turn or a rotation.
fn end_of_words(text: &str) -> Option<usize> {
    let mut words = text.split_inclusive(' ').skip_while(|word| *word == " ");
    let first = words
        .next()
        .filter(|word| !word.contains(['\'', '(', '[']) && word.ends_with(' '))?;
    let is_moves = |word: &&str| {
        word.trim_matches(['(', '[', ',', ':', ' '])
            .parse::<Algorithm>()
            .is_ok_and(|moves| !moves.is_empty())
    };
    let rest: usize = words.skip_while(|word| !is_moves(word)).map(str::len).sum();
    let is_rotation = first
        .parse::<Move>()
        .is_ok_and(|turn| turn.is_rotation() || turn.is_half());
    (rest > 0 && !is_rotation).then(|| text.len() - rest - 1)
}
