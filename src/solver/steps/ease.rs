//! How hard moves are to turn, roughly, for a right-handed speedcuber.

use crate::cube::{Face, Layer, Move};

/// A rotation counts a little, so that none is made for nothing.
pub(super) fn effort(moves: impl IntoIterator<Item = Move>) -> usize {
    let of_move = |turn: Move| match turn.layer() {
        Layer::Whole(_) => 2,
        Layer::Face(Face::R | Face::U) => 2 + usize::from(turn.is_half()),
        Layer::Face(Face::B) => 6 + usize::from(turn.is_half()),
        Layer::Face(Face::F) => 4 + usize::from(turn.is_half()),
        Layer::Face(Face::L | Face::D) | Layer::Wide(_) | Layer::Slice(_) => {
            3 + usize::from(turn.is_half())
        }
    };
    moves.into_iter().map(of_move).sum()
}
