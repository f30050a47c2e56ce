//! What the cube says of some moves. Spelling alone cannot tell an algorithm from a name: `UBR`,
//! `F2L` and `E` spell moves.

use std::collections::BTreeSet;

use crate::cube::{Axis, Layer, Move};
use crate::cubie::CubieCube;
use crate::notation::Algorithm;
use crate::search::Pattern;
use crate::solver::steps::TOP_TURNS;
use crate::tables::{SlotSet, unsolved};

const FEWEST_TURNS: u64 = 3;
const MOST_QUARTERS: u64 = 10_000;
/// The most that leaves more than half of the 20 pieces at home.
const MOST_MOVED: u32 = 9;
/// An algorithm for a pair may mix up the whole top, and use a second slot.
const TWO_PAIRS: u32 = 4;
/// A commutator, a pair of twists or a parity algorithm moves at most this many.
const FEW_MOVED: u32 = 4;
const TOP_LAYER: SlotSet = 0xF0F;
const TOP_CORNERS: SlotSet = 0xF;
const CROSS: SlotSet = 0xF000;
/// The first two layers but for DF and DB, which Roux's algorithms for the corners need not keep.
const BLOCKS: SlotSet = !(TOP_LAYER | 0xA000);

/// What an algorithm does to the pieces.
#[derive(Clone, Copy)]
pub(super) struct Effect {
    cubies: CubieCube,
    /// The slots that change, after whichever turn of the top leaves the fewest.
    moved: SlotSet,
}

impl Effect {
    /// Returns `None` unless the moves are several turns that leave most pieces at home.
    ///
    /// An opening rotation may bring the top somewhere else, and Roux leaves the M slice turned,
    /// so the reading that disturbs the least counts.
    pub(super) fn of(moves: &Algorithm) -> Option<Self> {
        if moves.quarters() > MOST_QUARTERS || moves.length().slice_turns < FEWEST_TURNS {
            return None;
        }
        let rotations = moves.moves().take_while(|turn| turn.is_rotation()).count();
        let read = |(skipped, quarters)| {
            let slice = Move::shortest(Layer::Slice(Axis::X), quarters);
            Self::with_top_turns(moves.moves().skip(skipped).chain(slice).collect())
        };
        let readings = [(0, 0), (rotations, 0), (0, 1), (0, 2), (0, 3)]
            .into_iter()
            .flat_map(read);
        let tidiest =
            readings.min_by_key(|effect| (effect.disorder(), effect.moved.count_ones()))?;
        let leaves_most =
            tidiest.moved.count_ones() <= MOST_MOVED || tidiest.disorder() <= TWO_PAIRS;
        (tidiest.moved != 0 && leaves_most).then_some(tidiest)
    }

    fn with_top_turns(moves: Algorithm) -> [Self; 4] {
        let cubies = CubieCube::of_moves(moves.in_face_turns().moves());
        TOP_TURNS.map(|top| Self {
            cubies,
            moved: unsolved(&cubies.then(&top)),
        })
    }

    /// Counts the pieces below the top that move, unless only a few move at all.
    pub(super) fn disorder(&self) -> u32 {
        match self.moved.count_ones() {
            ..=FEW_MOVED => 0,
            _ => (self.moved & !TOP_LAYER).count_ones(),
        }
    }

    /// Says whether it breaks Roux's blocks, and whether the cross. A cycle of a few pieces breaks
    /// nothing, and nor does an algorithm for the corners that keeps the blocks.
    pub(super) fn breaks(&self) -> [bool; 2] {
        let moves = |part| self.disorder() > 0 && self.moved & part != 0;
        [
            moves(BLOCKS),
            moves(CROSS) && (moves(BLOCKS) || !moves(TOP_CORNERS)),
        ]
    }

    pub(super) fn stays_on_top(self) -> bool {
        self.moved & !TOP_LAYER == 0
    }

    /// Says whether a few pieces cycle and all others stay, as under a blindfold solver's
    /// algorithms. Two swaps within the last layer are more likely a PLL.
    pub(super) fn is_commutator(&self) -> bool {
        unsolved(&self.cubies).count_ones() < FEW_MOVED + u32::from(!self.stays_on_top())
    }

    /// Returns what the algorithms for one case share: each way in which the pieces of a goal may lie
    /// before them. Turns of the top before and after make no difference unless the case `is_exact`.
    pub(super) fn case(&self, goal: &Pattern, is_exact: bool) -> BTreeSet<Pattern> {
        let tops = &TOP_TURNS[..if is_exact { 1 } else { 4 }];
        let starts = tops.iter().map(|top| top.then(&self.cubies.inverse()));
        starts
            .flat_map(|start| tops.iter().map(move |top| goal.on(&start.then(top))))
            .collect()
    }
}
