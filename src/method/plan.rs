//! What to do next, as seen with the first layer at the bottom.

use super::chunk::Chunk;
use super::reason::Reason;
use crate::cube::{Color, Cube, Face, Rotation};

pub(super) struct Plan {
    /// How to hold the cube. The chunks are for the cube held so.
    pub(super) hold: Rotation,
    pub(super) reason: Reason,
    pub(super) chunks: Vec<Chunk>,
    /// The colours of each piece to watch. None in the last layer, where the pattern counts.
    pub(super) pieces: Vec<Vec<Color>>,
}

/// The four ways to hold the cube with `base` at the bottom, the least effort first.
pub(super) fn holds(cube: &Cube, base: Face) -> [(Rotation, Cube); 4] {
    Rotation::around(base).map(|hold| (hold, cube.after(hold.moves())))
}
