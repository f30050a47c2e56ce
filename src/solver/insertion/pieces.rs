//! The pieces that a skeleton leaves say how far it is from a solution, and which algorithms are
//! worth trying in it.

use crate::cubie::{Cubie, CubieCube, orbits};
use crate::tables::{FEW_PIECES, SlotSet, unsolved};

const CORNERS: SlotSet = 0xFF;

/// Estimates how many swaps of two pieces it takes to solve a cube. Pieces that are only turned,
/// and swaps that are no part of a longer cycle, take more than their number says.
pub(super) fn swaps(cubies: &CubieCube) -> usize {
    let of_kind = |cubies: &[Cubie], sides: u8| {
        let mut swaps = 0;
        let mut longest = 0;
        for (size, turn) in orbits(cubies) {
            swaps += size - 1 + usize::from(turn % sides != 0);
            longest = longest.max(size);
        }
        swaps + [0, 2, 1, 0][longest.min(3)] * usize::from(swaps > 0)
    };
    of_kind(&cubies.corners, 3) + of_kind(&cubies.edges, 2)
}

/// An insertion that is not the last is a three-cycle, or swaps two corners and two edges.
pub(super) fn usable_slots(need: &CubieCube) -> impl Fn(SlotSet) -> bool + use<> {
    let wrong = unsolved(need);
    let spare = spare_slots(wrong);
    let has_parity = orbits(&need.corners).count() % 2 == 1;
    move |slots| {
        slots & !(wrong | spare) == 0
            && (slots & spare).count_ones() <= 1
            && (slots.count_ones() == 3 || has_parity && (slots & CORNERS).count_ones() == 2)
    }
}

/// Returns the solved pieces of which an insertion may take one, where too few are unsolved.
fn spare_slots(wrong: SlotSet) -> SlotSet {
    let is_short = |kind: &SlotSet| match (wrong & kind).count_ones() {
        0 => false,
        count => count < 3 || wrong.count_ones() <= FEW_PIECES,
    };
    [CORNERS, !CORNERS]
        .into_iter()
        .filter(is_short)
        .sum::<SlotSet>()
        & !wrong
}
