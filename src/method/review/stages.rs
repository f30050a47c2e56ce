//! What there is to say about a stage: its moves, its time, its case and the shortest way.

use std::ops::Range;

use super::methods::{Approach, SolvePart};
use super::split::{Split, Stretch};
use super::splits::Spent;
use super::trace::quarters;
use crate::cube::{Face, Mode, Rotation};
use crate::method::cfop::pairs::pair_case;
use crate::method::{CaseSet, LastLayer};

use crate::notation::{Algorithm, Position, both_sides, simplified};
use crate::search::Control;
use crate::solver::steps::{Chain, Query, StepKind, find_chains};

#[derive(Clone)]
pub(crate) struct ReviewedStage {
    pub(crate) part: SolvePart,
    pub(super) position: Position,
    /// A slice counts as one turn.
    pub(crate) turns: usize,
    pub(crate) rotations: usize,
    pub(crate) time: Option<Spent>,
    pub(crate) case: Option<&'static str>,
    /// The stage's shortest solution, and its length. It starts with the stage's rotations.
    pub(crate) shortest: Option<(Algorithm, usize)>,
    /// In a fewest-moves attempt, the shortest solution that is known to begin with this stage and
    /// those before it.
    pub(crate) best_total: Option<usize>,
}

impl ReviewedStage {
    pub(super) fn new(part: SolvePart, position: Position, time: Option<[u64; 2]>) -> Self {
        let Position {
            moves, on_inverse, ..
        } = &position;
        let turns = moves.length().slice_turns + on_inverse.length().slice_turns;
        Self {
            part,
            turns: turns as usize,
            rotations: moves.moves().filter(|turn| turn.is_rotation()).count(),
            position,
            time: time.map(|[time, pause]| Spent {
                time,
                pause,
                moves: turns,
            }),
            case: None,
            shortest: None,
            best_total: None,
        }
    }

    /// Writes the moves, with those on the inverse in round brackets.
    pub(crate) fn moves(&self) -> String {
        both_sides(&self.position.moves, &self.position.on_inverse)
    }

    /// Returns the moves that the shortest way would have saved.
    pub(crate) fn saving(&self) -> usize {
        self.shortest
            .as_ref()
            .map_or(0, |(_, length)| self.turns.saturating_sub(*length))
    }
}

impl Split<'_> {
    /// In the classic mode, the shortest ways are given in face turns.
    pub(super) fn stages(&self, mode: Mode) -> Vec<ReviewedStage> {
        let mut pairs = 0;
        let stage = |stretch: &Stretch| {
            let kinds = self.achievement(stretch.part, pairs);
            pairs = stretch.part.sides;
            let position = self.solve.position(stretch.made.clone());
            ReviewedStage {
                case: self.case(stretch),
                shortest: kinds.and_then(|kinds| self.shortest(kinds, &stretch.made, mode)),
                ..ReviewedStage::new(stretch.part, position, self.time(&stretch.made))
            }
        };
        self.stretches().iter().map(stage).collect()
    }

    /// Returns a stage's time and its pause. Turns of the top at its start only bring its case into
    /// view, so the pause goes on through them. The first stage has been planned beforehand.
    pub(super) fn time(&self, made: &Range<usize>) -> Option<[u64; 2]> {
        let moves = &self.solve.moves;
        let is_idle = |&at: &usize| {
            let top = if self.is_roux() {
                Face::U
            } else {
                let grip = Rotation::NONE.then(moves[..at].iter().copied());
                grip.destination(self.hold.source(Face::U))
            };
            made.start > 0 && (moves[at].is_rotation() || moves[at].face() == Some(top))
        };
        let busy = made.start + made.clone().take_while(is_idle).count();
        let [start, busy, end] = [made.start, busy, made.end].map(|at| quarters(&moves[..at]));
        self.solve.stamps.time(start..end, busy - start)
    }

    /// Names the case that a stage starts from. A pair's is that of the slot that the stage fills.
    pub(super) fn case(&self, Stretch { part, made }: &Stretch) -> Option<&'static str> {
        let (set, solve) = (part.cases?, self.solve);
        let start = solve.cubes[made.start]
            .cubies()
            .painted_with(|face| solve.start.centre(face));
        let holds = Rotation::around(self.bottom());
        if set == CaseSet::F2l {
            let is_filled = |&hold: &Rotation| solve.cubes[made.end].has(part.kind, hold);
            let mut filled = holds.into_iter().filter(is_filled);
            return Some(
                filled
                    .find_map(|hold| pair_case(&start.after(hold.moves())))?
                    .name,
            );
        }
        let layer = LastLayer::of(&start.after(holds[0].moves()))?;
        Some(if layer.set == set {
            layer.case_name()
        } else {
            "skip"
        })
    }

    /// Returns the steps that a stage has made after so many pairs, if they are quick to search for.
    fn achievement(&self, part: SolvePart, pairs: usize) -> Option<Vec<StepKind>> {
        let further_pairs = match part.kind {
            StepKind::Cross | StepKind::FirstBlock | StepKind::EoLine | StepKind::EoCross => {
                part.sides
            }
            StepKind::XCross | StepKind::Pair if self.approach == Approach::CFOP => {
                part.sides - pairs - 1
            }
            _ => return None,
        };
        Some([vec![part.kind], vec![StepKind::Pair; further_pairs]].concat())
    }

    /// Returns the shortest way on the solve's own bottom, and for Roux beside its own left centre.
    pub(super) fn shortest(
        &self,
        kinds: Vec<StepKind>,
        made: &Range<usize>,
        mode: Mode,
    ) -> Option<(Algorithm, usize)> {
        let moves = Some(&self.solve.moves[made.clone()]).filter(|moves| !moves.is_empty())?;
        let grip = moves.iter().take_while(|turn| turn.is_rotation()).count();
        let cube = self.solve.held(made.start + grip);
        let count = (!self.is_roux()).then_some(1);
        let mut query = Query::new(kinds[0], cube, self.color(Face::D).into(), count);
        query.kinds = kinds;
        let listing = find_chains(&query, &mut Control::unwatched(), &mut |_, _| {}).ok()?;
        let is_own =
            |chain: &&Chain| !self.is_roux() || chain.steps[0].colors[1] == [self.color(Face::L)];
        let steps = &listing.chains.iter().find(is_own)?.steps;
        let mut whole = steps[0].clone();
        whole.moves = simplified(steps.iter().flat_map(|step| step.moves.clone()))
            .moves()
            .collect();
        Some(whole.after_grip(&moves[..grip], mode))
    }
}
