//! The moves that a search has made so far.

use super::view::SearchView;
use crate::notation::Algorithm;
use crate::search::{MoveIndex, MoveSet, Stabilizer};

/// Hardly any more moves leave a cube one of its symmetries.
const SYMMETRIC_MOVES: usize = 3;

#[derive(Clone)]
pub(super) struct Trail {
    pub(super) view: SearchView,
    /// The guessed end of the solution, its last move first.
    pub(super) pre_moves: Vec<MoveIndex>,
    /// The moves of both phases.
    pub(super) path: Vec<MoveIndex>,
}

impl Trail {
    pub(super) fn new(view: SearchView) -> Self {
        Self {
            view,
            pre_moves: Vec::new(),
            path: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn length(&self) -> usize {
        self.pre_moves.len() + self.path.len()
    }

    /// The turns or pre-moves worth trying next. The cube's own symmetries make moves alike, until
    /// the moves that are made have broken them.
    #[inline]
    pub(super) fn distinct_moves(&self) -> MoveSet {
        if self.view.stabilizer == Stabilizer::TRIVIAL || self.length() > SYMMETRIC_MOVES {
            return MoveSet::ALL;
        }
        let made = self.pre_moves.iter().chain(&self.path).copied();
        made.fold(self.view.stabilizer, Stabilizer::after)
            .distinct_moves()
    }

    /// Twin 1 has the pre-move next to phase 2 the other way round.
    pub(super) fn solution(&self, twin: usize) -> Algorithm {
        let mut ending: Vec<MoveIndex> = self.pre_moves.iter().rev().copied().collect();
        if let Some(first) = ending.first_mut() {
            *first = [*first, first.inverse()][twin];
        }
        self.view.solution(self.path.iter().copied().chain(ending))
    }
}
