//! The 18 face turns as table indices, sets of them, and short sequences.

use std::array::from_fn;
use std::ops::{BitAnd, Index};
use std::sync::LazyLock;

use crate::cube::Move;
use crate::cubie::CubieCube;

/// An index into `U U2 U' R R2 R' F F2 F' D D2 D' L L2 L' B B2 B'`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MoveIndex(u8);

/// What each move does to the cubies, read off the cycle table.
pub(crate) static MOVE_CUBES: LazyLock<[CubieCube; 18]> =
    LazyLock::new(|| from_fn(|index| CubieCube::of_moves([Move::face_turn(index)])));

pub(crate) fn after_moves(cubies: CubieCube, moves: impl Iterator<Item = MoveIndex>) -> CubieCube {
    moves.fold(cubies, |cubies, turn| cubies.then(&MOVE_CUBES[turn]))
}

impl MoveIndex {
    #[inline]
    pub(crate) fn numbered(number: usize) -> Option<Self> {
        (number < 18).then_some(Self(number as u8))
    }

    /// Returns `None` for any move but a face turn.
    pub(crate) fn of(turn: Move) -> Option<Self> {
        Self::numbered(turn.face()? as usize * 3 + turn.clockwise_quarters().checked_sub(1)?)
    }

    #[inline]
    pub(crate) fn number(self) -> usize {
        self.0.into()
    }

    pub(crate) fn to_move(self) -> Move {
        Move::face_turn(self.0.into())
    }

    #[inline]
    pub(crate) fn inverse(self) -> Self {
        Self(self.0 / 3 * 3 + 2 - self.0 % 3)
    }

    /// Returns the turn that is so many quarters more than this clockwise one.
    #[inline]
    pub(crate) fn of_same_face(self, more: usize) -> Self {
        Self(self.0 + more as u8)
    }

    /// Returns the face's place in `U R F D L B`.
    #[inline]
    pub(crate) fn face(self) -> usize {
        usize::from(self.0 / 3)
    }
}

impl<T> Index<MoveIndex> for [T; 18] {
    type Output = T;

    #[inline]
    fn index(&self, index: MoveIndex) -> &T {
        &self.as_slice()[usize::from(index.0)]
    }
}

/// The set has one bit for each move. An octal digit is a face: B L D F R U from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveSet(pub(crate) u32);

impl MoveSet {
    pub(crate) const ALL: Self = Self(0o777_777);
    /// Phase 2 has any turn of U and D, and half turns of the sides.
    pub(crate) const PHASE_2: Self = Self(0o227_227);
    /// The turns that keep the edges oriented: all but quarter turns of F and B.
    pub(crate) const ORIENTED: Self = Self(0o277_277);
    pub(crate) const CLOCKWISE: Self = Self(0o111_111);
    pub(crate) const HALF_TURNS: Self = Self(0o222_222);

    /// Returns the turns of two opposite faces: U and D for 0, R and L for 1, F and B for 2.
    #[inline]
    pub(crate) const fn axis(axis: usize) -> Self {
        Self(0o7_007 << (axis * 3))
    }

    /// Returns the moves worth making after `previous`: not the same face again, and of two
    /// opposite faces, which commute, only one order.
    #[inline]
    pub(crate) fn after(previous: Option<MoveIndex>) -> Self {
        let banned = &[0o7, 0o70, 0o700, 0o7_007, 0o70_070, 0o700_700];
        Self::ALL.without(Self(previous.map_or(0, |index| banned[index.face()])))
    }

    /// Returns the moves that can end phase 1 after `previous`. Any other move belongs to phase 2,
    /// and so does the `R2` of `R2 L`.
    #[inline]
    pub(crate) fn phase_1_endings(previous: Option<MoveIndex>) -> Self {
        let half_turn = previous.filter(|&index| Self::HALF_TURNS.contains(index));
        let same_axis = half_turn.map_or(Self(0), |index| Self::axis(index.face() % 3));
        Self::after(previous)
            .without(Self::PHASE_2)
            .without(same_axis)
    }

    /// Returns the moves worth making in phase 1 after `previous`, with `left` to go.
    #[inline]
    pub(crate) fn phase_1(previous: Option<MoveIndex>, left: usize) -> Self {
        match left {
            1 => Self::phase_1_endings(previous),
            _ => Self::after(previous),
        }
    }

    #[inline]
    pub(crate) fn contains(self, index: MoveIndex) -> bool {
        self.0 >> index.0 & 1 == 1
    }

    #[inline]
    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Keeps the moves that pass a test, without a branch on its result.
    #[inline]
    pub(crate) fn filtered(self, test: impl Fn(MoveIndex) -> bool) -> Self {
        Self(self.fold(0, |bits, index| bits | u32::from(test(index)) << index.0))
    }
}

impl FromIterator<MoveIndex> for MoveSet {
    fn from_iter<I: IntoIterator<Item = MoveIndex>>(moves: I) -> Self {
        Self(moves.into_iter().fold(0, |bits, index| bits | 1 << index.0))
    }
}

impl BitAnd for MoveSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for MoveSet {
    type Item = MoveIndex;

    #[inline]
    fn next(&mut self) -> Option<MoveIndex> {
        let index = (self.0 != 0).then(|| MoveIndex(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(index)
    }
}

/// A path holds up to twelve moves, in five bits each and with the latest lowest.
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

/// Returns the places of the bits that are set, the lowest first.
#[inline(always)]
pub(crate) fn each_bit(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    (0..bits.count_ones()).map(move |_| {
        let place = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        place
    })
}
