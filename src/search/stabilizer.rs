//! The symmetries that a position has, and the moves that they make alike.

use super::moves::{MoveIndex, MoveSet};
use super::symmetry::{SYMMETRIES, renamed};
use crate::cubie::CubieCube;

/// A bit for each symmetry that leaves a cube and the moves made on it as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stabilizer(u64);

impl Stabilizer {
    pub(crate) const TRIVIAL: Self = Self(1);
    pub(crate) const UPRIGHT: Self = Self((1 << 16) - 1);
    pub(crate) const ALL: Self = Self((1 << 48) - 1);

    /// Those of these symmetries that the cube has.
    pub(crate) fn of(self, cubies: &CubieCube) -> Self {
        self.filtered(|index| SYMMETRIES[index].image(cubies) == *cubies)
    }

    pub(crate) fn after(self, turn: MoveIndex) -> Self {
        self.filtered(|index| renamed(turn, index) == turn)
    }

    /// The first of each set of moves that are images of each other.
    pub(crate) fn distinct_moves(self) -> MoveSet {
        let is_first = |turn| self.members().all(|index| renamed(turn, index) >= turn);
        MoveSet::ALL.filtered(is_first)
    }

    fn filtered(self, test: impl Fn(usize) -> bool) -> Self {
        let kept = self.members().filter(|&index| test(index));
        Self(kept.fold(1, |bits, index| bits | 1 << index))
    }

    /// All but the first, which changes nothing.
    fn members(self) -> impl Iterator<Item = usize> {
        (1..=self.0.ilog2() as usize).filter(move |index| self.0 >> index & 1 == 1)
    }
}
