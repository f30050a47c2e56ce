//! Where a solve has each step of a method, and the stages that lie between.

use std::ops::Range;

use super::methods::{Approach, LAST_LAYER, PLL, REST, SolvePart, XCROSS};
use super::trace::TracedSolve;
use crate::cube::{Color, Face, Rotation};
use crate::solver::steps::StepKind;

pub(super) struct Split<'a> {
    pub(super) solve: &'a TracedSolve,
    pub(super) approach: Approach,
    /// What brings the steps to their usual places, from the cube as it was scrambled.
    pub(super) hold: Rotation,
    /// For each finished step, the number of moves made by its end.
    pub(super) ends: Vec<usize>,
}

/// The moves of a stage, by their indices.
pub(super) struct Stretch {
    pub(super) part: SolvePart,
    pub(super) made: Range<usize>,
}

impl<'a> Split<'a> {
    pub(super) fn new(solve: &'a TracedSolve, approach: Approach, hold: Rotation) -> Self {
        Self {
            solve,
            approach,
            hold,
            ends: approach.ends(&solve.cubes, hold),
        }
    }

    /// Any solve has every step in every hold by its end, and some early by chance. So the hold is
    /// the one in which the steps are done soonest. On a tie it is the cube's own bottom.
    pub(super) fn best(solve: &'a TracedSolve, approach: Approach) -> Option<Self> {
        let sides = if approach == Approach::CFOP { 1 } else { 4 };
        let mut holds = Vec::new();
        for bottom in [Face::D, Face::U, Face::F, Face::B, Face::R, Face::L] {
            holds.extend(&Rotation::around(bottom)[..sides]);
        }
        let lateness = |split: &Self| {
            let missing = approach.parts.len() - split.ends.len();
            split.ends.iter().sum::<usize>() + missing * solve.cubes.len()
        };
        let splits = holds.iter().map(|&hold| Self::new(solve, approach, hold));
        splits
            .filter(|split| !split.ends.is_empty())
            .min_by_key(lateness)
    }

    pub(super) fn has(&self, step: usize) -> bool {
        step < self.ends.len()
    }

    /// Returns the number of moves made by the end of a step, which is all if it is never done.
    pub(super) fn end(&self, step: usize) -> usize {
        *self.ends.get(step).unwrap_or(&self.solve.moves.len())
    }

    /// Returns the face of the scrambled cube that the method has below.
    pub(super) fn bottom(&self) -> Face {
        self.hold.source(Face::D)
    }

    /// Returns the colour of the centre that the method has at a place.
    pub(super) fn color(&self, place: Face) -> Color {
        self.solve.start.centre(self.hold.source(place))
    }

    /// Roux's blocks turn against the centres of the middle slice, so only its left centre stays.
    pub(super) fn is_roux(&self) -> bool {
        self.approach == Approach::ROUX
    }

    /// The stretches together hold every move. Rotations after the last step belong to it, and turns
    /// to the rest.
    pub(super) fn stretches(&self) -> Vec<Stretch> {
        let parts = self.approach.parts.iter().copied().zip(self.ends.clone());
        let (mut stretches, mut start) = (Vec::<Stretch>::new(), 0);
        for (part, end) in parts.chain([(REST, self.solve.moves.len())]) {
            if let Some(last) = stretches.last_mut()
                && let Some(both) = self.joined(last.part, part, self.solve.turns(start, end))
            {
                (last.part, last.made.end) = (both, end);
            } else {
                stretches.push(Stretch {
                    part,
                    made: start..end,
                });
            }
            start = end;
        }
        stretches
    }

    /// Returns the one stage that two make, if the later has so few turns that it came with the
    /// earlier: a pair, or the PLL of ZZ's last layer in one look.
    fn joined(&self, earlier: SolvePart, later: SolvePart, turns: usize) -> Option<SolvePart> {
        match (earlier.kind, later.kind, turns) {
            (_, _, 0) if later == REST => Some(earlier),
            (StepKind::Cross, StepKind::Pair, 0) => Some(XCROSS.on(later.sides)),
            (_, StepKind::Pair, 0) => Some(earlier.on(later.sides)),
            (_, _, 0 | 1) if later == PLL && self.approach != Approach::CFOP => Some(LAST_LAYER),
            _ => None,
        }
    }
}
