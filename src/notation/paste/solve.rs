//! A cube and the moves that are to solve it, however they were given.

use super::step::{WrittenStep, played};
use crate::cube::{Cube, Move, Rotation};
use crate::notation::{Algorithm, Position, Stamps, face_turns, simplified};

/// Its round brackets are read as the options say. [`by_niss`](Self::by_niss) is the other reading.
#[derive(Clone, Default)]
pub(crate) struct WrittenSolve {
    pub(crate) scramble: Position,
    pub(crate) solution: Position,
    pub(crate) stamps: Stamps,
    /// The lines that make up the solution.
    pub(crate) steps: Vec<WrittenStep>,
    /// The steps that explain a solution which has a line of its own.
    pub(super) explanation: Vec<WrittenStep>,
    /// The steps as they were written, before a skeleton took their place or marks were filled.
    pub(crate) draft: Vec<WrittenStep>,
    /// Something other than NISS shows the solve to be a fewest-moves attempt.
    pub(super) is_marked_as_attempt: bool,
    /// Round brackets were taken for the inverse unasked.
    pub(crate) is_niss_inferred: bool,
    /// The steps solve the cube, but the line that is labelled as the solution does not.
    pub(crate) is_other_than_steps: bool,
}

impl WrittenSolve {
    pub(crate) fn new(scramble: impl Into<Position>, solution: impl Into<Position>) -> Self {
        Self {
            scramble: scramble.into(),
            solution: solution.into(),
            ..Self::default()
        }
    }

    /// Returns the lines that are judged, which are the steps even where a solution stands apart.
    pub(crate) fn lines(&self) -> &[WrittenStep] {
        if self.explanation.is_empty() {
            &self.steps
        } else {
            &self.explanation
        }
    }

    /// Says whether the solve counts as the rules of fewest moves have it: in face turns, after all
    /// that cancels.
    pub(crate) fn is_attempt(&self) -> bool {
        self.is_marked_as_attempt || !self.solution.on_inverse.is_empty()
    }

    /// Returns the solve with its round brackets on the inverse, if it has any that are not. A
    /// solution that is right stays as it is, whatever the steps that explain it mean by theirs.
    pub(crate) fn by_niss(&self) -> Option<Self> {
        let mut all = self
            .steps
            .iter()
            .chain(&self.explanation)
            .chain(&self.draft);
        let mut other = all.any(WrittenStep::has_groups).then(|| self.clone())?;
        for step in other
            .steps
            .iter_mut()
            .chain(&mut other.explanation)
            .chain(&mut other.draft)
        {
            step.readings.reverse();
        }
        if !self.end().is_solved() {
            other.solution = played(&other.steps);
        }
        other.is_niss_inferred = true;
        Some(other)
    }

    pub(crate) fn end(&self) -> Cube {
        let mut position = self.scramble.clone();
        position.append(&self.solution);
        position.cube()
    }

    /// Returns the solution in face turns on the cube as it was scrambled, with the inverse's part
    /// turned round. That part is named without any rotation that the scramble makes.
    pub(crate) fn linear(&self) -> impl Iterator<Item = Move> {
        let turned = Rotation::aligning(&self.scramble.start, &self.scramble.cube());
        let renamed = |turn| turned.map_or(turn, |hold| hold.rotated(turn));
        let inverse = self.solution.on_inverse.inverse();
        let last = Vec::from_iter(face_turns(inverse.moves()).flatten().flatten().map(renamed));
        let first = face_turns(self.solution.moves.moves()).flatten().flatten();
        first.chain(last).filter_map(Move::normalized)
    }

    pub(crate) fn cancelled(&self) -> Algorithm {
        simplified(self.linear())
    }
}

impl From<Algorithm> for Position {
    fn from(moves: Algorithm) -> Self {
        Self {
            moves,
            ..Self::default()
        }
    }
}
