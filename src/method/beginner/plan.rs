//! What to do next, as seen with the first layer at the bottom.

use super::Chunk;
use super::first_layers::Insertion;
use super::last_layer::Pattern;
use crate::cube::{Color, Cube, Face, Layer, Move, Rotation};

/// Why a step's moves are the right ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Case {
    /// No algorithm: each turn has a reason of its own.
    Cross,
    Insertion(Insertion),
    Pattern(Pattern),
}

pub(super) struct Plan {
    /// How to hold the cube. The chunks are for the cube held so.
    pub(super) hold: Rotation,
    pub(super) case: Case,
    pub(super) chunks: Vec<Chunk>,
    /// The colours of the piece to watch.
    pub(super) piece: Vec<Color>,
}

pub(super) fn unfolded(chunks: &[Chunk]) -> impl Iterator<Item = Move> + Clone {
    chunks.iter().flat_map(Chunk::unfolded)
}

/// So many clockwise quarter turns of the top.
pub(super) fn top_turn(quarters: usize) -> Chunk {
    Chunk::once(Move::shortest(Layer::Face(Face::U), quarters))
}

/// The four ways to hold the cube with `base` at the bottom, the least effort first.
pub(super) fn holds(cube: &Cube, base: Face) -> [(Rotation, Cube); 4] {
    Rotation::around(base).map(|hold| (hold, cube.after(hold.moves())))
}
