//! Six ways to look at one cube: along each axis, as it is and inverted.

use super::symmetry::Symmetry;
use super::turns::Turn;
use crate::cube::{Cube, Face, Move, Rotation};
use crate::notation::{Algorithm, simplified};
use crate::pieces::Pieces;

#[derive(Clone, Copy)]
pub(super) struct Angle {
    pub(super) pieces: Pieces,
    rotation: Rotation,
    inverted: bool,
}

impl Angle {
    pub(super) fn all(cube: &Cube) -> Vec<Self> {
        let along = |bottom| {
            let rotation = Rotation::onto(bottom);
            let pieces = Pieces::of(&cube.after(rotation.moves()));
            [(pieces, false), (pieces.inverse(), true)].map(|(pieces, inverted)| Self {
                pieces,
                rotation,
                inverted,
            })
        };
        [Face::D, Face::R, Face::B].map(along).concat()
    }

    /// Drops the angles from which a symmetric cube looks as it does from an earlier one.
    pub(super) fn drop_duplicates(angles: &mut Vec<Self>) {
        let symmetries = Symmetry::all();
        let mut seen = Vec::new();
        angles.retain(|angle| {
            let is_new = !seen.contains(&angle.pieces);
            seen.extend(symmetries.iter().map(|s| s.image(&angle.pieces)));
            is_new
        });
    }

    /// Turns that solve the cube from this angle, as moves that solve the cube itself.
    pub(super) fn solution(&self, turns: impl Iterator<Item = Turn>) -> Algorithm {
        let moves = turns.map(|turn| self.rotation.unrotated(Move::face_turn(turn)));
        match self.inverted {
            true => simplified(Algorithm::from_iter(moves).inverse().moves()),
            false => simplified(moves),
        }
    }
}
