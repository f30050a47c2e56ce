//! What an algorithm does to a few pieces, as one number.

use crate::cubie::{Cubie, CubieCube};

pub(crate) const MOST_PIECES: u32 = 6;
/// An insertion that is not the last moves at most so many.
pub(crate) const FEW_PIECES: u32 = 4;

/// A bit for each of the 8 corners' slots, and above those for the 12 edges'.
pub(crate) type Slots = u32;

/// From the top: how many slots it changes; in 20 bits, which; and in 30, the cubie in each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Case(pub(crate) u64);

impl Case {
    /// None if too many pieces are unsolved.
    pub(crate) fn of(cubies: &CubieCube) -> Option<Self> {
        let slots = Some(unsolved(cubies)).filter(|slots| slots.count_ones() <= MOST_PIECES)?;
        let code = |slot: usize| {
            let (cubie, sides) = cubies
                .corners
                .get(slot)
                .map_or_else(|| (cubies.edges[slot - 8], 2), |&corner| (corner, 3));
            u64::from(cubie.home * sides + cubie.orientation)
        };
        let codes = each(slots)
            .rev()
            .fold(0, |codes, slot| codes << 5 | code(slot));
        Some(Self(
            u64::from(slots.count_ones()) << 50 | u64::from(slots) << 30 | codes,
        ))
    }

    pub(crate) fn slots(self) -> Slots {
        (self.0 >> 30) as Slots % (1 << 20)
    }

    pub(crate) fn has_few_pieces(self) -> bool {
        self.slots().count_ones() <= FEW_PIECES
    }

    pub(crate) fn cubies(self) -> CubieCube {
        let mut cubies = CubieCube::solved();
        for (index, slot) in each(self.slots()).enumerate() {
            let code = (self.0 >> (5 * index)) as u8 % 32;
            let cubie = |sides| Cubie {
                home: code / sides,
                orientation: code % sides,
            };
            match slot {
                ..8 => cubies.corners[slot] = cubie(3),
                _ => cubies.edges[slot - 8] = cubie(2),
            }
        }
        cubies
    }
}

pub(crate) fn unsolved(cubies: &CubieCube) -> Slots {
    let of = |cubies: &[Cubie]| {
        let is_wrong = |(slot, cubie): (u8, &Cubie)| {
            Slots::from(cubie.home != slot || cubie.orientation != 0) << slot
        };
        (0..).zip(cubies).map(is_wrong).sum::<Slots>()
    };
    of(&cubies.corners) | of(&cubies.edges) << 8
}

fn each(slots: Slots) -> impl DoubleEndedIterator<Item = usize> {
    (0..20).filter(move |slot| slots >> slot & 1 == 1)
}
