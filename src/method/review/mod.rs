//! A review splits a solve into stages by the states that its cube passes through, and says what
//! there is to say about each.

mod advice;
mod blame;
mod cfop;
mod hands;
mod roux;
mod split;
mod splits;
mod zz;

use std::ops::Range;

pub(crate) use advice::{Advice, Habits};
pub(crate) use blame::{Fault, blame};
use hands::{AsMade, is_recording};
pub(crate) use split::SolvePart;
use split::{Approach, Split, TracedSolve};
pub(crate) use splits::{STAGE_NAMES, Spent, Splits, splits};

use crate::cube::{Color, Cube, Mode, Move, Rotation};
use crate::cubie::Slot;
use crate::method::cases::CaseSet;
use crate::method::cfop::pairs::pair_case;
use crate::method::plan::holds;
use crate::method::recognition::LastLayer;
use crate::notation::{Algorithm, Stamps};
use crate::search::Control;
use crate::solver::steps::{Found, Query, StepKind, find};

/// Nobody solves by a method in more moves than this, so a longer solve gets its totals alone.
const MOST_MOVES: usize = 2000;
/// A recording of more moves than this is shown as the cube reported it.
const MOST_SHOWN: usize = 500;
/// The rules of fewest moves allow no more moves than this.
const LONGEST_ATTEMPT: usize = 80;

pub(crate) struct Review {
    pub(crate) end: Cube,
    /// The method comes with the colour that was at the bottom.
    pub(crate) approach: Option<(Approach, Color)>,
    pub(crate) total: ReviewedStage,
    /// The stages together hold every move.
    pub(crate) stages: Vec<ReviewedStage>,
    pub(crate) advice: Vec<Advice>,
}

#[derive(Clone)]
pub(crate) struct ReviewedStage {
    pub(crate) part: SolvePart,
    pub(crate) moves: Algorithm,
    /// A slice counts as one turn.
    pub(crate) turns: usize,
    pub(crate) rotations: usize,
    pub(crate) case: Option<&'static str>,
    /// This is the stage's shortest solution, and its length. It starts with the stage's rotations.
    pub(crate) shortest: Option<(Algorithm, usize)>,
    /// These are the milliseconds of the whole stage, and of the pause at its start.
    pub(crate) time: Option<[u64; 2]>,
}

/// In the classic mode, the shortest ways are given in face turns. `habits` are those of the
/// solve's owner.
pub(crate) fn review(
    start: Cube,
    moves: &Algorithm,
    stamps: &Stamps,
    mode: Mode,
    habits: Option<&Habits>,
) -> Review {
    let first_moves = Vec::from_iter(moves.moves().take(MOST_MOVES + 1));
    let solve = TracedSolve::new(start, &first_moves);
    let split = split(&solve);
    let may_be_shown = first_moves.len() <= MOST_SHOWN && (split.is_some() || stamps.count() > 0);
    let mut review = if may_be_shown && is_recording(&first_moves, stamps) {
        as_made(&solve, split, stamps, mode)
    } else {
        Review::new(&solve, moves, split, stamps, mode)
    };
    review.advice = advice::advice(&review.stages, habits);
    review
}

/// Reviews a recording as the hands made it. Its rotations are only supposed, and are not counted.
fn as_made(
    recorded: &TracedSolve,
    mut split: Option<Split>,
    stamps: &Stamps,
    mode: Mode,
) -> Review {
    let stretches = split.as_ref().map(|split| stretches(recorded, split));
    let stretches = stretches.unwrap_or(vec![(SolvePart::Rest, 0..recorded.moves.len())]);
    let stages = Vec::from_iter(stretches.into_iter().map(|stretch| stretch.1));
    let made = AsMade::new(recorded, stamps, split.as_ref(), &stages);
    for (_, end) in split.iter_mut().flat_map(|split| &mut split.ends) {
        *end = made.moves_for(*end);
    }
    let solve = TracedSolve::new(recorded.cubes[0], &made.moves);
    let moves = made.moves.iter().copied().collect();
    let mut review = Review::new(&solve, &moves, split, &made.stamps, mode);
    for stage in review.stages.iter_mut().chain([&mut review.total]) {
        stage.rotations = 0;
    }
    review
}

/// Moves on a solved cube are a scramble.
fn split(solve: &TracedSolve) -> Option<Split> {
    if solve.moves.len() > MOST_MOVES || solve.cubes[0].is_solved() || solve.starts_with_cycles() {
        return None;
    }
    let by_layers = |layers: Split| {
        zz::split(solve, &layers).or_else(|| cfop::fits(solve, &layers).then_some(layers))
    };
    roux::split(solve).or_else(|| by_layers(cfop::best_stages(solve)?))
}

fn stages(solve: &TracedSolve, split: &Split, stamps: &Stamps, mode: Mode) -> Vec<ReviewedStage> {
    let stage = |(part, made): (SolvePart, Range<usize>)| {
        let time = solve.time(&made, split, stamps);
        let start = &solve.held(made.start);
        let ends = [&solve.cubes[made.start], &solve.cubes[made.end]];
        let moves = &solve.moves[made];
        let grip = &moves[..moves.iter().take_while(|turn| turn.is_rotation()).count()];
        let shortest =
            shortest(part, &start.after(grip.iter().copied()), split).filter(|_| !moves.is_empty());
        ReviewedStage {
            case: case(part, start, split.bottom).or_else(|| pair_name(part, ends, split.bottom)),
            shortest: shortest.map(|found| found.after_grip(grip, mode)),
            ..ReviewedStage::new(part, moves.iter().copied().collect(), time)
        }
    };
    stretches(solve, split).into_iter().map(stage).collect()
}

/// Gives the moves of each stage. Rotations after the last one belong to it, and turns to the rest.
fn stretches(solve: &TracedSolve, split: &Split) -> Vec<(SolvePart, Range<usize>)> {
    let mut stretches = Vec::new();
    let mut start = 0;
    let all = solve.moves.len();
    for &(part, end) in &split.ends {
        stretches.push((part, start..end));
        start = end;
    }
    match stretches.last_mut() {
        Some((_, last)) if solve.turns(start, all) == 0 => last.end = all,
        _ => stretches.push((SolvePart::Rest, start..all)),
    }
    stretches
}

fn case(part: SolvePart, start: &Cube, bottom: Color) -> Option<&'static str> {
    let layer = || LastLayer::of(&start.after(Rotation::onto(start.face_of(bottom)).moves()));
    match part {
        SolvePart::Oll => layer().map(|layer| {
            if layer.set == CaseSet::Oll {
                layer.case_name()
            } else {
                "skip"
            }
        }),
        SolvePart::Pll => layer().map(|layer| layer.case_name()),
        _ => None,
    }
}

/// Names a pair's case from the cubes at its stage's two ends, which have the same centres.
fn pair_name(part: SolvePart, ends: [&Cube; 2], bottom: Color) -> Option<&'static str> {
    let [before, after] = matches!(part, SolvePart::Pair(_))
        .then(|| ends.map(|cube| holds(cube, cube.face_of(bottom))))?;
    let mut filled = before
        .iter()
        .zip(after)
        .filter(|(_, after)| Slot::has_pair(&after.1, 0));
    Some(filled.find_map(|(before, _)| pair_case(&before.1))?.name)
}

fn shortest(part: SolvePart, start: &Cube, split: &Split) -> Option<Found> {
    let (kind, count) = match (split.approach, part) {
        (Approach::Cfop, SolvePart::Cross(_)) => (StepKind::Cross, Some(1)),
        (Approach::Cfop, SolvePart::Pair(_)) => (StepKind::Pair, Some(1)),
        (Approach::Roux, SolvePart::FirstBlock) => (StepKind::FirstBlock, None),
        (Approach::Zz, SolvePart::EoLine) => (StepKind::EoLine, Some(1)),
        (Approach::Zz, SolvePart::EoCross) => (StepKind::EoCross, Some(1)),
        _ => return None,
    };
    let found = find(
        &Query::new(kind, *start, split.bottom.into(), count),
        &mut Control::unwatched(),
    );
    let is_the_same = |found: &Found| split.left.is_none_or(|left| found.colors[1] == [left]);
    found.ok()?.into_iter().find(is_the_same)
}

impl Review {
    /// `solve` may hold only the first of very many `moves`.
    fn new(
        solve: &TracedSolve,
        moves: &Algorithm,
        split: Option<Split>,
        stamps: &Stamps,
        mode: Mode,
    ) -> Self {
        let time = stamps.time(0..moves.quarters(), 0);
        let total = ReviewedStage::new(SolvePart::Rest, moves.clone(), time);
        let stages = split
            .as_ref()
            .map(|split| stages(solve, split, stamps, mode));
        Self {
            end: solve.cubes[0].after(moves.moves()),
            approach: split.map(|split| (split.approach, split.bottom)),
            advice: Vec::new(),
            stages: stages.unwrap_or_else(|| vec![total.clone()]),
            total,
        }
    }

    /// Gives the moves after cancelling, if they may be a fewest-moves attempt and some cancel.
    pub(crate) fn cancelled(&self) -> Option<Algorithm> {
        let ReviewedStage { moves, turns, .. } = &self.total;
        let is_attempt =
            *turns <= LONGEST_ATTEMPT && moves.moves().all(|turn| turn.face().is_some());
        is_attempt
            .then(|| moves.simplified())
            .filter(|cancelled| (1..*turns).contains(&cancelled.moves().count()))
    }
}

impl ReviewedStage {
    /// Gives the moves that the shortest way would have saved.
    pub(crate) fn saving(&self) -> usize {
        self.shortest
            .as_ref()
            .map_or(0, |(_, length)| self.turns.saturating_sub(*length))
    }

    fn new(part: SolvePart, moves: Algorithm, time: Option<[u64; 2]>) -> Self {
        Self {
            part,
            turns: moves.length().slice_turns as usize,
            rotations: moves
                .moves()
                .filter(|turn: &Move| turn.is_rotation())
                .count(),
            moves,
            case: None,
            shortest: None,
            time,
        }
    }
}
