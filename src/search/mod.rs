//! What the solvers share: coordinates, move sets and symmetry.

pub(crate) mod coordinate;
mod moves;
mod symmetry;

pub(crate) use moves::{MOVE_CUBES, MoveIndex, MoveSet};
pub(crate) use symmetry::Symmetry;
