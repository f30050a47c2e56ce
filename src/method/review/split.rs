//! Where a solve has each step of a method, and the stages that lie between.

use std::ops::Range;

use super::methods::{Approach, LAST_LAYER, OLL, REST, SolvePart, XCROSS};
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
        let bottoms = [Face::D, Face::U, Face::F, Face::B, Face::R, Face::L].into_iter();
        let holds = bottoms.flat_map(|bottom| Rotation::around(bottom).into_iter().take(sides));
        let lateness = |split: &Self| {
            let missing = approach.parts.len() - split.ends.len();
            split.ends.iter().sum::<usize>() + missing * solve.cubes.len()
        };
        let splits = holds.map(|hold| Self::new(solve, approach, hold));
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

    /// The stretches together hold every move. Rotations after the last step belong to it, and
    /// turns to the rest.
    pub(super) fn stretches(&self) -> Vec<Stretch> {
        let (mut stretches, mut start) = (Vec::<Stretch>::new(), 0);
        for (&part, &end) in self.approach.parts.iter().zip(&self.ends) {
            let next = Stretch {
                part,
                made: start..end,
            };
            if let Some(last) = stretches.last_mut()
                && let Some(both) = self.joined(last.part, &next)
            {
                (last.part, last.made.end) = (both, end);
            } else {
                stretches.push(next);
            }
            start = end;
        }
        let all = self.solve.moves.len();
        match stretches.last_mut() {
            Some(last) if self.solve.turns(start, all) == 0 => last.made.end = all,
            _ => stretches.push(Stretch {
                part: REST,
                made: start..all,
            }),
        }
        stretches
    }

    /// Makes one stage of a pair and of what came in with it, and of ZZ's last layer in one look.
    fn joined(&self, earlier: SolvePart, Stretch { part, made }: &Stretch) -> Option<SolvePart> {
        if earlier == OLL && self.approach != Approach::CFOP {
            return (self.solve.turns(made.start, made.end) <= 1).then_some(LAST_LAYER);
        }
        let both = if earlier.kind == StepKind::Cross {
            XCROSS
        } else {
            earlier
        };
        (part.kind == StepKind::Pair && made.is_empty()).then(|| both.on(part.sides))
    }
}
