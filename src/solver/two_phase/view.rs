//! Six ways to look at one cube: along each axis, as it is and inverted.

use crate::cube::{Cube, Face, Move, Rotation};
use crate::cubie::CubieCube;
use crate::notation::{Algorithm, simplified};
use crate::search::{MoveIndex, MoveSet, SYMMETRIES, Stabilizer};

#[derive(Clone, Copy)]
pub(super) struct SearchView {
    pub(super) cubies: CubieCube,
    /// Its place among the views of a sweep.
    pub(super) number: usize,
    pub(super) stabilizer: Stabilizer,
    /// The moves with which a solution may start.
    pub(super) first_moves: MoveSet,
    rotation: Rotation,
    inverted: bool,
}

impl SearchView {
    /// Each axis in turn, as it is and then inverted.
    pub(super) fn all(cube: &Cube) -> Vec<Self> {
        let along = |bottom| {
            let rotation = Rotation::onto(bottom);
            let cubies = CubieCube::of(&cube.after(rotation.moves()));
            [(cubies, false), (cubies.inverse(), true)].map(|(cubies, inverted)| Self {
                cubies,
                number: 0,
                stabilizer: Stabilizer::TRIVIAL,
                first_moves: MoveSet::ALL,
                rotation,
                inverted,
            })
        };
        [Face::D, Face::R, Face::B].map(along).concat()
    }

    /// Each axis as it is, for a solution that goes on after a move without merging with it.
    pub(super) fn after(cube: &Cube, last: Option<Move>) -> Vec<Self> {
        let axis = last.map(|turn| turn.layer().axis());
        let narrowed = |view: Self| {
            let is_new = |turn: MoveIndex| {
                Some(view.rotation.unrotated(turn.to_move()).layer().axis()) != axis
            };
            let first_moves = MoveSet::ALL.filtered(is_new);
            Self {
                first_moves,
                ..view
            }
        };
        let uninverted = Self::all(cube).into_iter().filter(|view| !view.inverted);
        uninverted.map(narrowed).collect()
    }

    /// Drops the views that a symmetric cube makes equal to earlier ones, and finds the others'
    /// own symmetries.
    pub(super) fn drop_duplicates(views: &mut Vec<Self>) {
        let mut seen = Vec::new();
        views.retain_mut(|view| {
            let is_new = !seen.contains(&view.cubies);
            seen.extend(SYMMETRIES[..16].iter().map(|s| s.image(&view.cubies)));
            view.stabilizer = Stabilizer::UPRIGHT.of(&view.cubies);
            is_new
        });
    }

    /// Turns that solve the cube from this view, as moves that solve the cube itself.
    pub(super) fn solution(&self, moves: impl Iterator<Item = MoveIndex>) -> Algorithm {
        let moves = moves.map(|turn| self.rotation.unrotated(turn.to_move()));
        if self.inverted {
            simplified(Algorithm::from_iter(moves).inverse().moves())
        } else {
            simplified(moves)
        }
    }
}
