//! What to do next and why, as seen with the first layer at the bottom.

use super::recognition::LastLayer;
use crate::cube::{Color, Cube, Face, Layer, Move, Rotation};
use crate::cubie::Slot;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chunk {
    pub(crate) moves: Vec<Move>,
    pub(crate) times: usize,
}

impl Chunk {
    pub(super) fn once(moves: impl IntoIterator<Item = Move>) -> Self {
        let moves = moves.into_iter().collect();
        Self { moves, times: 1 }
    }

    pub(super) fn unfolded(&self) -> impl Iterator<Item = Move> + Clone {
        let length = self.moves.len() * self.times;
        self.moves.iter().copied().cycle().take(length)
    }
}

pub(super) fn unfolded(chunks: &[Chunk]) -> impl Iterator<Item = Move> + Clone {
    chunks.iter().flat_map(Chunk::unfolded)
}

/// So many clockwise quarter turns of the top.
pub(super) fn top_turn(quarters: usize) -> Chunk {
    Chunk::once(Move::shortest(Layer::Face(Face::U), quarters))
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason {
    /// No algorithm: each turn has a [`Purpose`] of its own.
    CrossEdge,
    Insertion(Insertion),
    Pattern(Pattern),
    WholeCross,
    Pair,
    LastLayer(LastLayer),
}

/// What one turn does for the piece that is being watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    CarryTo(Slot),
    CarryHome,
    MakeWay,
    /// It puts other edges of the cross back.
    Restore,
    /// The piece is home, and others follow.
    SolveOthers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Insertion {
    /// Which way the corner's bottom colour faces when it is above its home.
    CornerFacingRight,
    CornerFacingFront,
    CornerFacingUp,
    /// Which centre the edge's side colour matches.
    EdgeMatchingFront,
    EdgeMatchingRight,
    /// The piece is in its layer but wrong, and has to come out first.
    StuckCorner,
    StuckEdge,
}

/// What the beginner's method looks for on the last layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Line,
    Hook,
    Dot,
    Fish,
    LeftFish,
    PairsOnBothSides,
    NoCornerUp,
    TwoCornersUp,
    HeadlightsAllRound,
    Headlights,
    NoHeadlights,
    EdgesClockwise,
    EdgesCounterClockwise,
    NoSideFinished,
}
