//! A review splits a solve into stages by the states that its cube passes through, and says what
//! there is to say about each.

mod advice;
mod approach;
mod attempt;
mod blame;
mod hands;
mod progress;
mod split;
mod splits;
mod trace;

use std::ops::Range;

pub(crate) use advice::{Advice, Habits};
pub(crate) use blame::{Fault, Verdict, verdict};
use hands::{AsMade, is_recording};
pub(crate) use progress::{MOST_LEFT, WHOLE_SHARE};
use split::Split;
pub(crate) use split::{Approach, SolvePart};
pub(crate) use splits::{STAGE_NAMES, Spent, Splits, splits};
use trace::TracedSolve;

use crate::cube::{Color, Cube, Face, Mode, Move, Rotation};
use crate::method::cases::CaseSet;
use crate::method::cfop::pairs::pair_case;
use crate::method::plan::holds;
use crate::method::recognition::LastLayer;
use crate::notation::{Algorithm, Position, Stamps, simplified};
use crate::search::Control;
use crate::solver::steps::{Found, Query, StepKind, find_chains};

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
    pub(crate) on_inverse: Algorithm,
    /// In a fewest-moves attempt, the shortest solution that is known to begin with this stage and
    /// those before it.
    pub(crate) best_total: Option<usize>,
    /// A slice counts as one turn.
    pub(crate) turns: usize,
    pub(crate) rotations: usize,
    pub(crate) case: Option<&'static str>,
    /// The stage's shortest solution, and its length. It starts with the stage's rotations.
    pub(crate) shortest: Option<(Algorithm, usize)>,
    /// The milliseconds of the whole stage, and of the pause at its start.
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
    let solve = TracedSolve::new(start, moves.moves().take(MOST_MOVES + 1).collect());
    let split = (solve.moves.len() <= MOST_MOVES)
        .then(|| approach::speed_split(&solve))
        .flatten();
    let may_be_shown = solve.moves.len() <= MOST_SHOWN && (split.is_some() || stamps.count() > 0);
    let mut review = if may_be_shown && is_recording(&solve.moves, stamps) {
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
    let moves = made.moves.iter().copied().collect();
    let solve = TracedSolve::new(recorded.start, made.moves);
    let mut review = Review::new(&solve, &moves, split, &made.stamps, mode);
    for stage in review.stages.iter_mut().chain([&mut review.total]) {
        stage.rotations = 0;
    }
    review
}

fn stages(solve: &TracedSolve, split: &Split, stamps: &Stamps, mode: Mode) -> Vec<ReviewedStage> {
    let mut before = SolvePart::Rest;
    let stage = |(part, made): (SolvePart, Range<usize>)| {
        let (start, moves) = (solve.held(made.start), &solve.moves[made.clone()]);
        let grip = &moves[..moves.iter().take_while(|turn| turn.is_rotation()).count()];
        let kinds = achievement(split.approach, std::mem::replace(&mut before, part), part);
        let mut stage = ReviewedStage::new(
            part,
            moves.iter().copied().collect(),
            solve.time(&made, split, stamps),
        );
        let shortest = kinds
            .filter(|_| !moves.is_empty())
            .and_then(|kinds| shortest(kinds, start.after(grip.iter().copied()), solve, split));
        stage.shortest = shortest.map(|found| found.after_grip(grip, mode));
        stage.case = case(part, &start, split.color(solve, Face::D))
            .or_else(|| pair_name(part, &made, solve, split));
        stage
    };
    stretches(solve, split).into_iter().map(stage).collect()
}

/// Returns the moves of each stage. Rotations after the last one belong to it, and turns to the
/// rest.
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

/// Names the case of the pair that a stage has put in.
fn pair_name(
    part: SolvePart,
    made: &Range<usize>,
    solve: &TracedSolve,
    split: &Split,
) -> Option<&'static str> {
    let moves = matches!(part, SolvePart::Pair(_)).then_some(&solve.moves[..made.start])?;
    let start = solve.start.after(
        Algorithm::from_iter(moves.iter().copied())
            .in_face_turns()
            .moves(),
    );
    let mut slots = holds(&start, split.hold.source(Face::D))
        .into_iter()
        .filter(|slot| solve.cubes[made.end].has(StepKind::XCross, slot.0));
    Some(slots.find_map(|slot| pair_case(&slot.1))?.name)
}

/// Returns the steps that a stage has made, if they are quick to search for.
fn achievement(approach: Approach, before: SolvePart, part: SolvePart) -> Option<Vec<StepKind>> {
    let pairs = |count: usize| vec![StepKind::Pair; count];
    Some(match (approach, before, part) {
        (_, _, SolvePart::Cross(0)) => vec![StepKind::Cross],
        (_, _, SolvePart::Cross(count)) => [vec![StepKind::XCross], pairs(count - 1)].concat(),
        (Approach::Cfop, SolvePart::Cross(had) | SolvePart::Pair(had), SolvePart::Pair(has)) => {
            pairs(has - had)
        }
        (Approach::Roux, _, SolvePart::FirstBlock) => vec![StepKind::FirstBlock],
        (_, _, SolvePart::EoLine) => vec![StepKind::EoLine],
        (_, _, SolvePart::EoCross) => vec![StepKind::EoCross],
        _ => return None,
    })
}

/// Returns the shortest way on the solve's own bottom, and for Roux beside its own left centre.
fn shortest(kinds: Vec<StepKind>, cube: Cube, solve: &TracedSolve, split: &Split) -> Option<Found> {
    let is_roux = split.approach == Approach::Roux;
    let mut query = Query::new(
        kinds[0],
        cube,
        split.color(solve, Face::D).into(),
        (!is_roux).then_some(1),
    );
    query.kinds = kinds;
    let listing = find_chains(&query, &mut Control::unwatched(), &mut |_, _| {}).ok()?;
    let is_own =
        |steps: &Vec<Found>| !is_roux || steps[0].colors[1] == [split.color(solve, Face::L)];
    let mut steps = listing
        .chains
        .into_iter()
        .map(|chain| chain.steps)
        .find(is_own)?;
    steps[0].moves = simplified(steps.iter().flat_map(|step| step.moves.clone()))
        .moves()
        .collect();
    Some(steps.swap_remove(0))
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
            end: solve.start.after(moves.moves()),
            approach: split.map(|split| (split.approach, split.color(solve, Face::D))),
            advice: Vec::new(),
            stages: stages.unwrap_or_else(|| vec![total.clone()]),
            total,
        }
    }

    /// Takes the stages of a fewest-moves attempt, if that is what the lines of a write-up make. It
    /// outweighs another method only with a DR, and if that one has few stages or there is NISS.
    pub(crate) fn judge_attempt(&mut self, start: Cube, lines: &[&Position]) {
        let traced = TracedSolve::of_lines(start, lines, 2 * LONGEST_ATTEMPT as u64);
        let Some((solve, _)) = traced.filter(|_| self.total.time.is_none()) else {
            return;
        };
        let is_weak = self.stages.len() < 3 || !solve.on_inverse.is_empty();
        let is_likelier =
            |split: &Split| self.approach.is_none() || is_weak && split.end(1).is_some();
        if let Some(split) = approach::dr(&solve, lines.len()).filter(is_likelier) {
            let own = self
                .end
                .is_solved()
                .then(|| self.total.moves.in_face_turns().moves().count());
            let (stages, advice) = attempt::stages(&solve, &split, own);
            (self.stages, self.advice) = (stages, Vec::from_iter(advice));
            self.approach = Some((Approach::Dr, split.color(&solve, Face::D)));
        }
    }

    /// Returns the moves after cancelling, if they may be a fewest-moves attempt, and are other than
    /// its stages show.
    pub(crate) fn cancelled(&self) -> Option<Algorithm> {
        let ReviewedStage { moves, turns, .. } = &self.total;
        let is_attempt =
            *turns <= LONGEST_ATTEMPT && moves.moves().all(|turn| turn.face().is_some());
        let is_speedsolve = self.approach.is_some_and(|known| known.0 != Approach::Dr);
        let shown = self.stages.iter().flat_map(|stage| stage.moves.moves());
        let cancelled = (is_attempt && !is_speedsolve).then(|| moves.simplified())?;
        (!cancelled.is_empty() && !cancelled.moves().eq(shown)).then_some(cancelled)
    }
}

impl ReviewedStage {
    /// Returns the moves that the shortest way would have saved.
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
            on_inverse: Algorithm::default(),
            best_total: None,
            case: None,
            shortest: None,
            time,
        }
    }
}
