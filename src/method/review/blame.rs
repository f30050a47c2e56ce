//! This module finds the one line that went wrong in a solve that failed.

use std::ops::Range;

use crate::cube::{Cube, Move};
use crate::method::slip::Course;
use crate::notation::Algorithm;

/// A solve of more quarter turns is not searched, nor is a line's text of more bytes.
const MOST_QUARTERS: u64 = 4000;
const LONGEST_TEXT: usize = 400;
const AMOUNTS: [&str; 3] = ["", "'", "2"];

#[derive(Clone)]
pub(crate) struct BlamedLine {
    /// This is the index of the line among those of the solve.
    pub(crate) line: usize,
    pub(crate) fault: Fault,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Fault {
    Backwards,
    /// The cube is solved without the line.
    Needless,
    /// One turn was wrong, missed or too many. The line should have had this text.
    Turn(String),
}

struct LineInSolve<'a> {
    text: &'a str,
    range: Range<usize>,
    solve: &'a Course,
}

/// Each explanation is tried on all lines before the next, since the likelier ones come first.
const EXPLANATIONS: [fn(&LineInSolve) -> Option<Fault>; 4] = [
    |place| place.mends(place.backwards()).then_some(Fault::Backwards),
    |place| place.mends([]).then_some(Fault::Needless),
    |place| place.with_other_amount().map(Fault::Turn),
    |place| place.with_other_turn().map(Fault::Turn),
];

/// Each line is its text and its moves. A solve of one line has no line to blame.
pub(crate) fn blame(start: Cube, lines: &[(&str, &Algorithm)]) -> Option<BlamedLine> {
    let quarters = lines.iter().map(|line| line.1.quarters()).sum::<u64>();
    let moves = lines.iter().flat_map(|line| line.1.moves());
    let solve = (lines.len() > 1 && quarters <= MOST_QUARTERS)
        .then(|| Course::new(start, moves.collect()))?;
    let places = places(&solve, lines);
    EXPLANATIONS.into_iter().find_map(|explain| {
        let mut lines = places.iter().enumerate();
        lines.find_map(|(line, place)| {
            Some(BlamedLine {
                line,
                fault: explain(place)?,
            })
        })
    })
}

fn places<'a>(solve: &'a Course, lines: &[(&'a str, &Algorithm)]) -> Vec<LineInSolve<'a>> {
    let mut range = 0..0;
    let place = |&(text, moves): &(&'a str, &Algorithm)| {
        range = range.end..range.end + moves.moves().count();
        LineInSolve {
            text,
            range: range.clone(),
            solve,
        }
    };
    lines.iter().map(place).collect()
}

impl LineInSolve<'_> {
    /// Says whether the solve succeeds with some moves in the place of this line.
    fn mends(&self, moves: impl IntoIterator<Item = Move>) -> bool {
        self.solve.end_with(self.range.clone(), moves).is_solved()
    }

    fn backwards(&self) -> impl Iterator<Item = Move> {
        let moves = &self.solve.moves()[self.range.clone()];
        moves.iter().rev().map(|turn| turn.inverse())
    }

    /// Within brackets, one wrong prime in the text makes two wrong turns.
    fn with_other_amount(&self) -> Option<String> {
        let text = Some(self.text.trim()).filter(|text| text.len() <= LONGEST_TEXT)?;
        let variants = |(at, _)| {
            let (head, rest) = text.split_at(at + 1);
            AMOUNTS.map(|amount| format!("{head}{amount}{}", rest.trim_start_matches(['2', '\''])))
        };
        let mut texts = text
            .match_indices(|c: char| c.is_ascii_alphabetic())
            .flat_map(variants);
        texts.find(|text| {
            text.parse::<Algorithm>()
                .is_ok_and(|moves| self.mends(moves.moves()))
        })
    }

    fn with_other_turn(&self) -> Option<String> {
        let range = Some(self.range.clone()).filter(|range| range.len() <= LONGEST_TEXT / 4)?;
        let slip = self.solve.slips(range.clone(), Cube::is_solved).next()?;
        let [head, tail] = [range.start..slip.at, slip.range().end..range.end]
            .map(|part| self.solve.moves()[part].iter().copied());
        Some(Algorithm::from_iter(head.chain(slip.other).chain(tail)).to_string())
    }
}
