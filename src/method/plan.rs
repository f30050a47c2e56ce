//! A plan says what to do next and why, as seen with the first layer at the bottom.

use super::beginner::Rule;
use super::cases::{Case, CaseSet, NamedCase};
use super::recognition::LastLayer;
use crate::cube::{Color, Cube, Face, Layer, Move, Rotation};

pub(super) struct Plan {
    /// The chunks are for the cube after this rotation.
    pub(super) hold: Rotation,
    pub(super) reason: Reason,
    pub(super) chunks: Vec<Chunk>,
    /// Each piece to watch is given by its colours. The last layer has none: its pattern counts.
    pub(super) pieces: Vec<Vec<Color>>,
}

/// Returns the four ways to hold the cube with `base` at the bottom, the least effort first.
pub(super) fn holds(cube: &Cube, base: Face) -> [(Rotation, Cube); 4] {
    Rotation::around(base).map(|hold| (hold, cube.after(hold.moves())))
}

/// Some moves that a lesson writes as one unit.
pub(crate) type Chunk = Vec<Move>;

pub(super) fn unfolded(chunks: &[Chunk]) -> impl Iterator<Item = Move> + Clone {
    chunks.iter().flatten().copied()
}

/// Turns the top clockwise by so many quarters.
pub(super) fn top_turn(quarters: usize) -> Chunk {
    Vec::from_iter(Move::shortest(Layer::Face(Face::U), quarters))
}

/// Puts an algorithm between two turns of the top, wherever its rotations leave that face.
pub(crate) fn framed(algorithm: &[Chunk], [before, after]: [usize; 2]) -> Vec<Chunk> {
    let top = Rotation::NONE
        .then(unfolded(algorithm))
        .destination(Face::U);
    let mut chunks = vec![top_turn(before)];
    chunks.extend_from_slice(algorithm);
    chunks.push(Vec::from_iter(Move::shortest(Layer::Face(top), after)));
    chunks.retain(|chunk| !chunk.is_empty());
    chunks
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason {
    /// A beginner's rule applies. The flag says whether a turn of the top sets it up.
    Rule(Rule, bool),
    /// A few wrong turns are taken back.
    Recovery,
    WholeCross,
    /// A pair has no case while one of its pieces is in another slot.
    Pair(Option<&'static Case>),
    LastLayer(LastLayer),
}

impl Reason {
    pub(crate) fn case(self) -> Option<NamedCase> {
        match self {
            Self::Pair(case) => Some(CaseSet::F2l.with(case?)),
            Self::LastLayer(layer) => layer.named(),
            Self::Rule(..) | Self::Recovery | Self::WholeCross => None,
        }
    }
}
