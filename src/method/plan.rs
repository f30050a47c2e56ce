//! What to do next and why, as seen with the first layer at the bottom.

use super::beginner::Rule;
use super::cases::{Case, CaseSet, NamedCase};
use super::recognition::LastLayer;
use crate::cube::{Color, Cube, Face, Layer, Move, Rotation};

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

/// Moves that a lesson writes as one unit.
pub(crate) type Chunk = Vec<Move>;

pub(super) fn unfolded(chunks: &[Chunk]) -> impl Iterator<Item = Move> + Clone {
    chunks.iter().flatten().copied()
}

/// So many clockwise quarter turns of the top.
pub(super) fn top_turn(quarters: usize) -> Chunk {
    Vec::from_iter(Move::shortest(Layer::Face(Face::U), quarters))
}

/// Some chunks between so many quarter turns of the top, wherever their rotations leave it.
pub(crate) fn framed(algorithm: &[Chunk], [before, after]: [usize; 2]) -> Vec<Chunk> {
    let top = unfolded(algorithm).fold(Face::U, |face, turn| turn.inverse().source_of(face));
    let mut chunks = vec![top_turn(before)];
    chunks.extend_from_slice(algorithm);
    chunks.push(Vec::from_iter(Move::shortest(Layer::Face(top), after)));
    chunks.retain(|chunk| !chunk.is_empty());
    chunks
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason {
    /// One of the beginner's, and whether a turn of the top sets it up.
    Rule(Rule, bool),
    /// A few wrong turns are taken back.
    Recovery,
    WholeCross,
    /// It has no name while one of its pieces is in another slot.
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
