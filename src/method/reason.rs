//! Why a step's moves are the right ones.

use super::recognition::LastLayer;
use crate::cubie::Slot;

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
