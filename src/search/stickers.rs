//! Cubes as places of stickers, which any layer can move and of which any part can be left out.

use std::array::from_fn;

use crate::cube::{Move, Sticker};
use crate::cubie::CubieCube;
use crate::tables::{each_bit, flood};

/// A bit for each of the 54 places.
pub(crate) type Places = u64;

/// Where the sticker of each place goes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Permutation([u8; 54]);

/// Where some sets of stickers are. Those of one set are alike, and those of none do not count. One
/// sticker of a piece gives both its slot and its orientation.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pattern(pub(crate) Vec<Places>);

pub(crate) fn places_of(stickers: &[Sticker]) -> Places {
    stickers.iter().map(|&sticker| 1 << sticker as usize).sum()
}

impl Permutation {
    pub(crate) fn identity() -> Self {
        Self(from_fn(|place| place as u8))
    }

    pub(crate) fn of_moves(moves: impl IntoIterator<Item = Move>) -> Self {
        Self::identity().permuted(moves).inverse()
    }

    /// Moves the entries about, as the moves do stickers.
    #[inline]
    pub(crate) fn permuted(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        moves.into_iter().for_each(|turn| turn.permute(&mut self.0));
        self
    }

    #[inline]
    pub(crate) fn fixed_places(&self) -> Places {
        /// Multiplying by this gathers the lowest bits of eight bytes in the highest byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let mut flags = [[0; 8]; 7];
        for ((flag, &to), from) in flags.as_flattened_mut().iter_mut().zip(&self.0).zip(0..) {
            *flag = u8::from(to == from);
        }
        let gathered = |flags| u64::from_le_bytes(flags).wrapping_mul(GATHER) >> 56;
        flags
            .into_iter()
            .rfold(0, |bits, flags| bits << 8 | gathered(flags))
    }

    /// Returns the permutation that leads from the solved cube to this one. It keeps the centres.
    pub(crate) fn of_cubies(cubies: &CubieCube) -> Self {
        let mut places = Self::identity();
        cubies
            .seatings()
            .for_each(|(home, place)| places.0[home as usize] = place as u8);
        places
    }

    #[inline]
    pub(crate) fn place(&self, place: usize) -> usize {
        self.0[place].into()
    }

    pub(crate) fn places(&self, places: Places) -> Places {
        each_bit(places).map(|place| 1 << self.0[place]).sum()
    }

    pub(crate) fn then(&self, next: &Self) -> Self {
        Self(self.0.map(|place| next.0[usize::from(place)]))
    }

    pub(crate) fn inverse(&self) -> Self {
        let mut inverse = *self;
        for (source, &place) in (0..).zip(&self.0) {
            inverse.0[usize::from(place)] = source;
        }
        inverse
    }
}

impl Pattern {
    pub(crate) fn after(&self, change: &Permutation) -> Self {
        Self(self.0.iter().map(|&set| change.places(set)).collect())
    }

    /// Returns where a cube has the stickers that the solved one has here.
    pub(crate) fn on(&self, cubies: &CubieCube) -> Self {
        self.after(&Permutation::of_cubies(cubies))
    }

    /// Returns this pattern, and all that some moves make of it.
    pub(crate) fn closure(self, moves: &[Move]) -> Vec<Self> {
        let changes = Vec::from_iter(moves.iter().map(|&turn| Permutation::of_moves([turn])));
        let changed =
            |pattern: &Self| Vec::from_iter(changes.iter().map(|change| pattern.after(change)));
        flood(self, Self::clone, changed)
    }
}
