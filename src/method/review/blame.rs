//! Finds the one line that went wrong in a solve that failed, and how its round brackets are meant.

use std::cmp::Reverse;
use std::ops::Range;

use super::progress::{Progress, pieces_left, progress};
use super::trace::TracedSolve;
use crate::cube::{Cube, Move};
use crate::method::slip::Course;
use crate::notation::{Algorithm, WrittenSolve, WrittenStep, both_sides, undone};

/// A line's text of more bytes is not searched.
const LONGEST_TEXT: usize = 400;
const AMOUNTS: [&str; 3] = ["", "'", "2"];

/// The likelier faults come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    Backwards,
    /// The cube is solved without the line.
    Needless,
    /// One turn went too far, or the wrong way.
    Amount,
    /// One turn was wrong, missed or too many.
    Turn,
    /// No single change mends the solve, which gets no further after the line.
    Stalled,
}

pub(crate) struct FaultyLine {
    pub(crate) line: WrittenStep,
    pub(crate) fault: Fault,
    /// What the line should have been, if one turn was wrong.
    pub(crate) mended: String,
}

impl FaultyLine {
    fn new(line: &WrittenStep, fault: Fault, mended: &str) -> Self {
        Self {
            line: line.clone(),
            fault,
            mended: mended.into(),
        }
    }
}

/// How far the lines of a solve get in one reading of its round brackets.
pub(crate) struct Verdict {
    pub(crate) solve: WrittenSolve,
    /// The percentage of its method's steps that it makes.
    share: usize,
    pub(crate) slip: Option<FaultyLine>,
}

impl Verdict {
    /// Round brackets are NISS if the solve gets further that way.
    pub(crate) fn furthest(solve: WrittenSolve) -> Self {
        let by_niss = solve.by_niss().map(Self::new);
        let own = Self::new(solve);
        by_niss
            .filter(|other| other.merit() > own.merit())
            .unwrap_or(own)
    }

    fn new(solve: WrittenSolve) -> Self {
        let traced = TracedSolve::by_lines(&solve, solve.lines());
        let progress = traced.as_ref().map(progress).unwrap_or_default();
        let may_blame = traced.is_some_and(|traced| !traced.is_solved()) && solve.lines().len() > 1;
        Self {
            slip: may_blame.then(|| slip(&solve, progress)).flatten(),
            share: progress.share,
            solve,
        }
    }

    /// Short of a solution, a reading that one change mends has got further than any other. On a
    /// tie it is the one that leaves a skeleton, and then the one whose draft gets further.
    fn merit(&self) -> impl Ord {
        let left = pieces_left(&self.solve);
        let draft = TracedSolve::by_lines(&self.solve, &self.solve.draft);
        let is_mended = self
            .slip
            .as_ref()
            .is_some_and(|slip| slip.fault != Fault::Stalled);
        (
            left == 0,
            self.share == 100,
            is_mended,
            self.share,
            Reverse(left),
            draft.map(|draft| progress(&draft).share),
        )
    }
}

/// Looks for one change that solves the cube, in the line where the solve stalls first. The moves on
/// the inverse are turned round, and follow all the others.
fn slip(solve: &WrittenSolve, progress: Progress) -> Option<FaultyLine> {
    let (lines, mut moves) = (solve.lines(), Vec::new());
    let mut sides = Vec::from_iter(lines.iter().map(|line| Side::new(line, false, &mut moves)));
    sides.extend(
        lines
            .iter()
            .rev()
            .map(|line| Side::new(line, true, &mut moves)),
    );
    let course = Course::new(solve.scramble.cube(), moves);
    let stalled = progress.stalled.map(|index| &lines[index]);
    let distance = |slip: &FaultyLine| stalled.map(|line| line.number.abs_diff(slip.line.number));
    sides.retain(|side| !side.range.is_empty());
    let slips = sides.iter().filter_map(|side| side.slip(&course));
    let unmended = stalled
        .filter(|_| progress.is_sure)
        .map(|line| FaultyLine::new(line, Fault::Stalled, ""));
    slips
        .min_by_key(|slip| (distance(slip) != Some(0), slip.fault, distance(slip)))
        .or(unmended)
}

/// A line's moves on the cube, or those on its inverse.
struct Side<'a> {
    line: &'a WrittenStep,
    is_on_inverse: bool,
    /// Where they are among all the moves of the solve.
    range: Range<usize>,
}

impl<'a> Side<'a> {
    /// Adds the side's moves to those of the solve.
    fn new(line: &'a WrittenStep, is_on_inverse: bool, all: &mut Vec<Move>) -> Self {
        let start = all.len();
        if is_on_inverse {
            all.extend(line.position().on_inverse.inverse().moves());
        } else {
            all.extend(line.position().moves.moves());
        }
        Self {
            line,
            is_on_inverse,
            range: start..all.len(),
        }
    }

    /// Returns the likeliest fault that would explain the whole failure.
    fn slip(&self, course: &Course) -> Option<FaultyLine> {
        if self.mends(course, undone(&course.moves()[self.range.clone()])) {
            Some(FaultyLine::new(self.line, Fault::Backwards, ""))
        } else if self.mends(course, []) {
            Some(FaultyLine::new(self.line, Fault::Needless, ""))
        } else if let Some(text) = self.with_other_amount(course) {
            Some(FaultyLine::new(self.line, Fault::Amount, &text))
        } else {
            self.with_other_turn(course)
        }
    }

    /// Says whether the solve succeeds with other moves in the place of these.
    fn mends(&self, course: &Course, moves: impl IntoIterator<Item = Move>) -> bool {
        course.end_with(self.range.clone(), moves).is_solved()
    }

    /// Changes the text, since in a commutator one wrong prime makes two wrong turns.
    fn with_other_amount(&self, course: &Course) -> Option<String> {
        let text = self.line.text.trim();
        if text.len() > LONGEST_TEXT || !self.line.position().on_inverse.is_empty() {
            return None;
        }
        let variants = |(at, _)| {
            let (head, rest) = text.split_at(at + 1);
            AMOUNTS.map(|amount| format!("{head}{amount}{}", rest.trim_start_matches(['2', '\''])))
        };
        let mut texts = text
            .match_indices(|c: char| c.is_ascii_alphabetic())
            .flat_map(variants);
        texts.find(|text| {
            text.parse()
                .is_ok_and(|moves: Algorithm| self.mends(course, moves.moves()))
        })
    }

    fn with_other_turn(&self, course: &Course) -> Option<FaultyLine> {
        let range = Some(self.range.clone()).filter(|range| range.len() <= LONGEST_TEXT / 4)?;
        let slip = *course.slips(range.clone(), &Cube::is_solved).first()?;
        let (all, line) = (course.moves(), self.line.position());
        let (head, tail) = (
            &all[range.start..slip.at],
            &all[slip.range().end..range.end],
        );
        let mended = Algorithm::from_iter([head, slip.other.as_slice(), tail].concat());
        let text = if self.is_on_inverse {
            both_sides(&line.moves, &mended.inverse())
        } else {
            both_sides(&mended, &line.on_inverse)
        };
        let is_amount = slip.listed.map(Move::layer) == slip.other.map(Move::layer);
        let fault = if is_amount {
            Fault::Amount
        } else {
            Fault::Turn
        };
        Some(FaultyLine::new(self.line, fault, &text))
    }
}
