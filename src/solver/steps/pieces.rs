//! What a step asks of the pieces.
//!
//! `kept` has a bit for each pair that must stay beside the step, at BR, FL and BL.

use super::catalogue::{PAIRS, StepKind};
use crate::cube::{Face, Sticker};
use crate::cubie::Slot;
use crate::notation::Algorithm;
use crate::search::{Pattern, places_of};
use crate::tables::each_bit;

/// Corners or edges that may change places.
pub(crate) struct Loose {
    pub(crate) slots: Vec<Slot>,
    pub(crate) may_turn: bool,
}

impl StepKind {
    /// Names each set of pieces that are alike to the step. A piece at home is a set of its own.
    fn sets(self, kept: usize) -> impl Iterator<Item = &'static str> {
        let step = self.description();
        let pairs = each_bit(kept as u64).map(|bit| &PAIRS[bit + 1]);
        let home = step
            .home
            .iter()
            .chain(pairs)
            .flat_map(|names| names.split(' '));
        home.chain(step.oriented.iter().copied())
    }

    /// By itself, a pair is the last one.
    fn other_pairs(self) -> usize {
        if self == Self::Pair { 0b111 } else { 0 }
    }

    /// Returns the stickers that the step is about, on the solved cube.
    pub(crate) fn pattern(self) -> Pattern {
        self.pattern_keeping(self.other_pairs())
    }

    pub(super) fn pattern_keeping(self, kept: usize) -> Pattern {
        let set =
            |names: &str| places_of(&Vec::from_iter(names.split(' ').filter_map(first_sticker)));
        Pattern(self.sets(kept).map(set).collect())
    }

    /// Returns each way in which those stickers may lie when the step is done.
    pub(super) fn goals(self, kept: usize) -> Vec<Pattern> {
        let within: Algorithm = self.description().within.parse().unwrap_or_default();
        self.pattern_keeping(kept)
            .closure(&Vec::from_iter(within.moves()))
    }

    /// Says whether a pattern has the pieces of the first text, on which the step builds, where the
    /// goal has them.
    pub(super) fn has_base(self, pattern: &Pattern, goal: &Pattern) -> bool {
        let count = self.description().home[0].split(' ').count();
        pattern.0[..count] == goal.0[..count]
    }

    /// Returns the sets of pieces among which a cube may be shuffled, and the step still be done.
    pub(crate) fn loose_pieces(self) -> Vec<Loose> {
        let slots = |names: &str| Vec::from_iter(names.split(' ').filter_map(Slot::named));
        let named = Vec::from_iter(self.sets(self.other_pairs()).flat_map(slots));
        let free = |all: &[Slot]| Loose {
            slots: all
                .iter()
                .copied()
                .filter(|slot| !named.contains(slot))
                .collect(),
            may_turn: true,
        };
        let oriented = self.description().oriented.iter().map(|names| Loose {
            slots: slots(names),
            may_turn: false,
        });
        let mut sets = Vec::from_iter(oriented);
        sets.extend([free(&Slot::CORNERS), free(&Slot::EDGES)]);
        sets.retain(|set| set.slots.len() > 1);
        sets
    }
}

fn first_sticker(name: &str) -> Option<Sticker> {
    let centre = || Face::named(name.parse().ok()?).map(Sticker::centre);
    Slot::named(name)
        .map(|slot| slot.stickers()[0])
        .or_else(centre)
}
