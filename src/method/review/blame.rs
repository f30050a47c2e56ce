//! Finds the one line that went wrong in a solve that failed.

use super::progress::progress;
use super::trace::TracedSolve;
use std::ops::Range;

use crate::cube::{Cube, Move};
use crate::method::slip::Course;
use crate::notation::{Algorithm, Position, both_sides};

/// A solve of more quarter turns is not searched, nor is a line's text of more bytes.
const MOST_QUARTERS: u64 = 4000;
const LONGEST_TEXT: usize = 400;
const AMOUNTS: [&str; 3] = ["", "'", "2"];

#[derive(Clone, PartialEq)]
pub(crate) enum Fault {
    Backwards,
    /// The cube is solved without the line.
    Needless,
    /// One turn was wrong, missed or too many. The line should have had this text.
    Turn(String),
    /// The solve gets no further after the line.
    Stalled,
}

type Line<'a> = (&'a str, &'a Position);

struct LineInSolve {
    /// The index of the line, of which these are the moves on one side.
    line: usize,
    is_on_inverse: bool,
    text: String,
    range: Range<usize>,
}

/// Each explanation is tried on all lines before the next, since the likelier ones come first.
const EXPLANATIONS: [fn(&LineInSolve, &Course) -> Option<Fault>; 4] = [
    |place, solve| {
        place
            .mends(solve, place.backwards(solve))
            .then_some(Fault::Backwards)
    },
    |place, solve| place.mends(solve, []).then_some(Fault::Needless),
    |place, solve| place.with_other_amount(solve).map(Fault::Turn),
    |place, solve| place.with_other_turn(solve).map(Fault::Turn),
];

/// How far some lines get, and the index of the one that went wrong.
#[derive(Default)]
pub(crate) struct Verdict {
    pub(crate) share: usize,
    pub(crate) slip: Option<(usize, Fault)>,
}

/// Each line is its text and its moves. A solve of one line has no line to blame.
pub(crate) fn verdict(start: Cube, lines: &[Line]) -> Verdict {
    let positions = Vec::from_iter(lines.iter().map(|line| line.1));
    let Some((solve, ends)) = TracedSolve::of_lines(start, &positions, MOST_QUARTERS) else {
        return Verdict::default();
    };
    let progress = progress(&solve, &ends);
    let unmended = progress
        .stalled
        .filter(|_| progress.is_sure)
        .zip(Some(Fault::Stalled));
    let may_blame = lines.len() > 1 && !solve.is_solved();
    let slip = may_blame.then(|| mending(start, lines, progress.stalled).or(unmended));
    Verdict {
        share: progress.share,
        slip: slip.flatten(),
    }
}

/// Looks for one change that solves the cube, in the suspect line first. The moves on the inverse
/// are turned round, and follow all the others.
fn mending(start: Cube, lines: &[Line], suspect: Option<usize>) -> Option<(usize, Fault)> {
    let normal = (0..lines.len()).map(|line| (line, false));
    let sides = normal.chain((0..lines.len()).rev().map(|line| (line, true)));
    let mut moves = Vec::new();
    let places = Vec::from_iter(sides.map(|side| LineInSolve::new(side, lines, &mut moves)));
    let solve = Course::new(start, moves);
    let places = places.into_iter().filter(|place| !place.range.is_empty());
    let (first, others): (Vec<_>, Vec<_>) = places.partition(|place| Some(place.line) == suspect);
    [first, others]
        .iter()
        .find_map(|places| explanation(places, &solve, lines))
}

fn explanation(places: &[LineInSolve], solve: &Course, lines: &[Line]) -> Option<(usize, Fault)> {
    let mut tries = EXPLANATIONS
        .iter()
        .flat_map(|explain| places.iter().map(move |place| (explain, place)));
    let (place, mut fault) =
        tries.find_map(|(explain, place)| Some((place, explain(place, solve)?)))?;
    let mut line = lines[place.line].1.clone();
    if let Fault::Turn(text) = &mut fault
        && !line.on_inverse.is_empty()
    {
        let mended: Algorithm = text.parse().ok()?;
        if place.is_on_inverse {
            line.on_inverse = mended.inverse()
        } else {
            line.moves = mended
        }
        *text = both_sides(&line.moves, &line.on_inverse);
    }
    Some((place.line, fault))
}

impl LineInSolve {
    /// Adds a line's moves on one side to those of the solve.
    fn new((line, is_on_inverse): (usize, bool), lines: &[Line], all: &mut Vec<Move>) -> Self {
        let ((text, position), start) = (lines[line], all.len());
        let moves = if is_on_inverse {
            &position.on_inverse.inverse()
        } else {
            &position.moves
        };
        all.extend(moves.moves());
        let text = if position.on_inverse.is_empty() {
            text.into()
        } else {
            moves.to_string()
        };
        Self {
            line,
            is_on_inverse,
            text,
            range: start..all.len(),
        }
    }

    /// Says whether the solve succeeds with some moves in the place of this line.
    fn mends(&self, solve: &Course, moves: impl IntoIterator<Item = Move>) -> bool {
        solve.end_with(self.range.clone(), moves).is_solved()
    }

    fn backwards(&self, solve: &Course) -> impl Iterator<Item = Move> {
        let moves = &solve.moves()[self.range.clone()];
        moves.iter().rev().map(|turn| turn.inverse())
    }

    /// Within brackets, one wrong prime in the text makes two wrong turns.
    fn with_other_amount(&self, solve: &Course) -> Option<String> {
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
                .is_ok_and(|moves| self.mends(solve, moves.moves()))
        })
    }

    fn with_other_turn(&self, solve: &Course) -> Option<String> {
        let range = Some(self.range.clone()).filter(|range| range.len() <= LONGEST_TEXT / 4)?;
        let slip = solve.slips(range.clone(), Cube::is_solved).next()?;
        let [head, tail] = [range.start..slip.at, slip.range().end..range.end]
            .map(|part| solve.moves()[part].iter().copied());
        Some(Algorithm::from_iter(head.chain(slip.other).chain(tail)).to_string())
    }
}
