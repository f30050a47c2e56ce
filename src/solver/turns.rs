//! The 18 face turns as table indices, and sets of them.

use std::ops::BitAnd;
use std::sync::LazyLock;

use crate::cube::{Cube, Move};
use crate::pieces::Pieces;

/// An index into `U U2 U' R R2 R' F F2 F' D D2 D' L L2 L' B B2 B'`.
pub(super) type Turn = usize;

/// What each turn does to the pieces, read off the cycle table.
pub(super) static TURN_PIECES: LazyLock<[Pieces; 18]> = LazyLock::new(|| {
    std::array::from_fn(|turn| Pieces::of(&Cube::default().after([Move::face_turn(turn)])))
});

/// One bit for each turn. An octal digit is a face: B L D F R U from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct TurnSet(pub(super) u32);

impl TurnSet {
    pub(super) const ALL: Self = Self(0o777_777);
    /// Any turn of U and D, and half turns of the sides.
    pub(super) const PHASE_2: Self = Self(0o227_227);
    pub(super) const CLOCKWISE: Self = Self(0o111_111);

    /// The turns worth making after `previous`: not the same face again, and of two opposite
    /// faces, which commute, only one order.
    #[inline]
    pub(super) fn after(previous: Option<Turn>) -> Self {
        let banned = &[0o7, 0o70, 0o700, 0o7_007, 0o70_070, 0o700_700];
        Self(Self::ALL.0 & !previous.map_or(0, |turn| banned[turn / 3]))
    }

    /// The turns that can end phase 1 after `previous`. Any other turn belongs to phase 2, and
    /// so does the `R2` of `R2 L`.
    #[inline]
    pub(super) fn endings(previous: Option<Turn>) -> Self {
        let half_turn = previous.filter(|turn| turn % 3 == 1);
        let same_axis = half_turn.map_or(0, |turn| 0o7_007 << (turn / 3 % 3 * 3));
        Self(Self::after(previous).0 & !Self::PHASE_2.0 & !same_axis)
    }

    /// The turns worth making in phase 1 after `previous`, with `left` to go.
    #[inline]
    pub(super) fn choices(previous: Option<Turn>, left: usize) -> Self {
        match left {
            1 => Self::endings(previous),
            _ => Self::after(previous),
        }
    }

    /// Those that pass a test, without a branch on its result.
    #[inline]
    pub(super) fn those(self, test: impl Fn(Turn) -> bool) -> Self {
        Self(self.fold(0, |bits, turn| bits | u32::from(test(turn)) << turn))
    }
}

impl BitAnd for TurnSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for TurnSet {
    type Item = Turn;

    #[inline]
    fn next(&mut self) -> Option<Turn> {
        let turn = (self.0 != 0).then(|| self.0.trailing_zeros() as Turn)?;
        self.0 &= self.0 - 1;
        Some(turn)
    }
}
