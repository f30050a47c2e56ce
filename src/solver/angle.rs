//! Six ways to look at one cube: along each axis, as it is and inverted.

use super::symmetry::Symmetry;
use super::turns::{TURN_PIECES, Turn, TurnSet};
use crate::cube::{Cube, Face, Move, Rotation};
use crate::notation::{Algorithm, simplified};
use crate::pieces::Pieces;

#[derive(Clone, Copy)]
pub(super) struct Angle {
    pub(super) pieces: Pieces,
    /// The turns worth trying first.
    pub(super) openings: TurnSet,
    rotation: Rotation,
    inverted: bool,
}

impl Angle {
    /// Each axis in turn, as it is and then inverted.
    pub(super) fn all(cube: &Cube) -> Vec<Self> {
        let along = |bottom| {
            let rotation = Rotation::onto(bottom);
            let pieces = Pieces::of(&cube.after(rotation.moves()));
            [(pieces, false), (pieces.inverse(), true)].map(|(pieces, inverted)| Self {
                pieces,
                openings: TurnSet::ALL,
                rotation,
                inverted,
            })
        };
        [Face::D, Face::R, Face::B].map(along).concat()
    }

    /// Drops the angles and the openings that a symmetric cube makes equal to earlier ones.
    pub(super) fn drop_duplicates(angles: &mut Vec<Self>) {
        let symmetries = Symmetry::all();
        let mut seen = Vec::new();
        angles.retain_mut(|angle| {
            let is_new = !seen.contains(&angle.pieces);
            seen.extend(symmetries.iter().map(|s| s.image(&angle.pieces)));
            angle.narrow_openings(&symmetries);
            is_new
        });
    }

    fn narrow_openings(&mut self, symmetries: &[Symmetry]) {
        let is_own = |symmetry: &&Symmetry| symmetry.image(&self.pieces) == self.pieces;
        let own: Vec<&Symmetry> = symmetries.iter().filter(is_own).collect();
        let repeats_earlier = |turn: Turn| {
            let mut images = own.iter().map(|s| s.image(&TURN_PIECES[turn]));
            images.any(|image| TURN_PIECES[..turn].contains(&image))
        };
        self.openings = TurnSet::ALL.those(|turn| !repeats_earlier(turn));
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
