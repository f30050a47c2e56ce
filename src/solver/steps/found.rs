//! One way to make a step, as it is shown.

use super::domino::Landmark;
use super::layered::TopTurns;
use super::variant::effort;
use super::ways::in_order;
use crate::cube::{Color, Mode, Move, Rotation};
use crate::notation::Algorithm;

#[derive(Clone)]
pub(crate) struct Found {
    /// It puts the step in its usual place.
    pub(crate) rotation: Rotation,
    pub(crate) moves: Vec<Move>,
    pub(crate) on_inverse: Vec<Move>,
    pub(crate) top_turns: TopTurns,
    /// These say which variant it is: the colours of its bottom or axis, then those of its pair or
    /// side.
    pub(crate) colors: Vec<Vec<Color>>,
    pub(crate) landmark: Option<Landmark>,
}

impl Found {
    pub(crate) fn with_rotation(&self) -> Algorithm {
        self.rotation
            .moves()
            .chain(self.moves.iter().copied())
            .collect()
    }

    /// Gives the moves on the cube itself for a mode, and how many count on both sides. The classic
    /// mode has only face turns.
    pub(crate) fn written(&self, mode: Mode) -> (Algorithm, usize) {
        let moves = match mode {
            Mode::Classic => self.with_rotation().in_face_turns(),
            Mode::Standard => self.with_rotation(),
        };
        let length = moves.length().slice_turns as usize + self.on_inverse.len();
        (moves, length)
    }

    /// Gives what [`written`](Self::written) does, for one who has made some rotations and makes no
    /// other. Only turns of inner layers cannot be renamed.
    pub(crate) fn after_grip(&self, grip: &[Move], mode: Mode) -> (Algorithm, usize) {
        let is_outer = self.moves.iter().all(|turn| turn.face().is_some());
        let (own, length) = self.written(if is_outer { Mode::Classic } else { mode });
        (grip.iter().copied().chain(own.moves()).collect(), length)
    }

    /// The shorter comes first, then one that stays on one side, then the easier to turn.
    pub(super) fn rank(&self) -> (usize, usize, usize) {
        let (normal, inverse) = (self.moves.len(), self.on_inverse.len());
        let moves = self.moves.iter().chain(&self.on_inverse).copied();
        (
            normal + inverse,
            normal.min(inverse),
            effort(self.rotation.moves().chain(moves)),
        )
    }

    /// The same turns of the cube may finish the step in two places at once, or be made in two
    /// holds.
    pub(super) fn identity(&self) -> [Vec<Move>; 2] {
        let as_held = self.moves.iter().map(|&turn| self.rotation.unrotated(turn));
        [in_order(as_held), in_order(self.on_inverse.iter().copied())]
    }
}
