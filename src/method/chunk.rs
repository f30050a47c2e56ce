//! Moves that a lesson writes as one unit.

use crate::cube::{Face, Layer, Move};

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
