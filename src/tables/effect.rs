//! An effect is what an algorithm does to a few pieces, as one number.

use std::array::from_fn;
use std::sync::LazyLock;

use super::moves::each_bit;
use super::symmetry::SYMMETRIES;
use crate::cubie::{Cubie, CubieCube, Placement, SLOTS};

/// The table has no algorithm that changes more pieces than this.
pub(crate) const MOST_PIECES: u32 = 6;
/// An insertion that is not the last moves at most this many pieces.
pub(crate) const FEW_PIECES: u32 = 4;

/// A bit for each of the 8 corners' slots, and above those for the 12 edges'.
pub(crate) type SlotSet = u32;

/// From the top, the bits say how many slots change; in 20 bits, which; and in 36, their cubies.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Effect(pub(crate) u64);

/// For each slot and symmetry, this has the bit of the slot's image.
static SLOT_IMAGES: LazyLock<[[SlotSet; 48]; SLOTS]> =
    LazyLock::new(|| from_fn(|slot| from_fn(|symmetry| 1 << SYMMETRIES[symmetry].slot(slot))));

impl Effect {
    /// Returns `None` if too many pieces are unsolved.
    pub(crate) fn of(cubies: &CubieCube) -> Option<Self> {
        let slots = Some(unsolved(cubies)).filter(|slots| slots.count_ones() <= MOST_PIECES)?;

        Some(Self::new(
            slots,
            each_bit(slots).map(|slot| cubies.placement(slot)),
        ))
    }

    /// The placements are those of `slots`, in any order.
    fn new(slots: SlotSet, placements: impl Iterator<Item = Placement>) -> Self {
        let rank = |slot: usize| (slots % (1 << slot)).count_ones();
        let fillings: u64 = placements
            .map(|at| u64::from(at.cubie.0) << (6 * rank(at.slot)))
            .sum();
        Self(u64::from(slots.count_ones()) << 56 | u64::from(slots) << 36 | fillings)
    }

    pub(crate) fn slots(self) -> SlotSet {
        (self.0 >> 36) as SlotSet % (1 << SLOTS)
    }

    pub(crate) fn has_few_pieces(self) -> bool {
        self.slots().count_ones() <= FEW_PIECES
    }

    fn placements(self) -> impl Iterator<Item = Placement> {
        each_bit(self.slots())
            .enumerate()
            .map(move |(rank, slot)| Placement {
                slot,
                cubie: Cubie((self.0 >> (6 * rank)) as u8 % 64),
            })
    }

    pub(crate) fn cubies(self) -> CubieCube {
        CubieCube::with(self.placements())
    }

    /// Returns the same algorithm's effect as seen through the symmetry of this number.
    pub(crate) fn image(self, symmetry: usize) -> Self {
        let slots = each_bit(self.slots()).map(|slot| SLOT_IMAGES[slot][symmetry]);
        let seen = |at| SYMMETRIES[symmetry].placement(at);
        Self::new(slots.sum(), self.placements().map(seen))
    }

    /// Returns each image that has the lowest slots, with its symmetry. The lowest of these images
    /// stands for all 48 in the table.
    pub(crate) fn lowest_images(self) -> impl Iterator<Item = (Self, usize)> {
        let add = |sums: [SlotSet; 48], slot: usize| from_fn(|n| sums[n] | SLOT_IMAGES[slot][n]);
        let slots = each_bit(self.slots()).fold([0; 48], add);
        let lowest = slots.into_iter().fold(SlotSet::MAX, SlotSet::min);
        let fitting = (0..48).filter(move |&symmetry| slots[symmetry] == lowest);
        fitting.map(move |symmetry| (self.image(symmetry), symmetry))
    }
}

pub(crate) fn unsolved(cubies: &CubieCube) -> SlotSet {
    let solved = CubieCube::solved();
    let is_wrong = |slot| cubies.placement(slot).cubie != solved.placement(slot).cubie;
    (0..SLOTS)
        .map(|slot| SlotSet::from(is_wrong(slot)) << slot)
        .sum()
}
