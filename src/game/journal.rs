//! The latest moves, for `history`.

use std::ops::Range;

use crate::cube::Move;

/// How much text `history` prints at most.
const TEXT_BYTES: usize = 1 << 20;
/// A move and its space take at least two bytes.
const CAPACITY: usize = TEXT_BYTES / 2;

/// A ring of moves, each numbered by its place among all that were ever written.
pub(super) struct Journal {
    ring: Box<[Move]>,
    /// The moves before this one were overwritten earlier than the last rewind.
    lost: u64,
    end: u64,
}

impl Journal {
    pub(super) fn new() -> Self {
        Self {
            ring: vec![Move::face_turn(0); CAPACITY].into(),
            lost: 0,
            end: 0,
        }
    }

    pub(super) fn end(&self) -> u64 {
        self.end
    }

    #[inline]
    pub(super) fn extend(&mut self, moves: impl IntoIterator<Item = Move>) {
        let ring = &mut self.ring[..CAPACITY];
        self.end = moves.into_iter().fold(self.end, |at, turn| {
            ring[at as usize % CAPACITY] = turn;
            at + 1
        });
    }

    /// Forgets the moves from `end` on.
    pub(super) fn rewind(&mut self, end: u64) {
        self.lost = self.oldest().min(end);
        self.end = end;
    }

    /// The last moves of a stretch: as many as are kept, and fit in the text.
    pub(super) fn latest(&self, stretch: Range<u64>) -> Vec<Move> {
        let kept = stretch.start.max(self.oldest())..stretch.end;
        let newest_first = kept.rev().map(|at| self.ring[at as usize % CAPACITY]);
        let mut bytes = 0;
        let fits = |turn: &Move| {
            bytes += turn.layer().name().len() + turn.suffix().len() + 1;
            bytes <= TEXT_BYTES
        };
        let mut moves: Vec<Move> = newest_first.take_while(fits).collect();
        moves.reverse();
        moves
    }

    fn oldest(&self) -> u64 {
        self.lost.max(self.end.saturating_sub(CAPACITY as u64))
    }
}
