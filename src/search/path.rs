//! A short sequence of moves in one word.

use super::moves::MoveIndex;

/// Up to twelve moves, five bits each, the latest lowest.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Path(u64);

impl Path {
    #[inline]
    pub(crate) fn then(self, turn: MoveIndex) -> Self {
        Self(self.0 << 5 | (turn.number() as u64 + 1))
    }

    #[inline]
    pub(crate) fn last(self) -> Option<MoveIndex> {
        MoveIndex::numbered((self.0 as usize & 31).checked_sub(1)?)
    }

    pub(crate) fn moves(self) -> impl Iterator<Item = MoveIndex> + Clone {
        let length = (u64::BITS - self.0.leading_zeros()).div_ceil(5);
        (0..length)
            .rev()
            .filter_map(move |later| Self(self.0 >> (5 * later)).last())
    }
}

impl From<&[MoveIndex]> for Path {
    fn from(moves: &[MoveIndex]) -> Self {
        moves.iter().copied().fold(Self::default(), Self::then)
    }
}
