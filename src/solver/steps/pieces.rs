//! What a step asks of the pieces.

use crate::cube::{Face, Move, Sticker};
use crate::cubie::Slot;
use crate::notation::Algorithm;
use crate::search::{Pattern, places_of};

/// The pairs are at FR, FL, BL and BR.
pub(super) const PAIRS: [&str; 4] = ["FR DFR", "FL DFL", "BL DBL", "BR DBR"];
pub(super) const TOP: &str = "U";

/// Each text names some pieces by their slots, and centres by their faces.
pub(super) struct Pieces {
    home: &'static [&'static str],
    /// Those of one text are oriented in its slots, in any order.
    oriented: &'static [&'static str],
    /// Whatever these moves make of that counts as well.
    pub(super) within: &'static str,
}

/// Corners or edges that may change places.
pub(crate) struct Loose {
    pub(crate) slots: Vec<Slot>,
    pub(crate) may_turn: bool,
}

impl Pieces {
    pub(super) const fn home(home: &'static [&'static str]) -> Self {
        Self {
            home,
            oriented: &[],
            within: "",
        }
    }

    pub(super) const fn oriented(self, oriented: &'static [&'static str]) -> Self {
        Self { oriented, ..self }
    }

    pub(super) const fn within(self, within: &'static str) -> Self {
        Self { within, ..self }
    }

    /// Names the pieces, with the pairs at FL, BL and BR whose bits are set in `kept`.
    fn at_home(&self, kept: usize) -> impl Iterator<Item = &'static str> {
        let pairs = (0..3)
            .filter(move |bit| kept >> bit & 1 == 1)
            .map(|bit| PAIRS[bit + 1]);
        self.home
            .iter()
            .copied()
            .chain(pairs)
            .flat_map(|names| names.split(' '))
    }

    /// Returns the pattern of the solved cube.
    pub(super) fn pattern(&self, kept: usize) -> Pattern {
        let set =
            |names: &str| places_of(&Vec::from_iter(names.split(' ').filter_map(first_sticker)));
        Pattern(
            self.at_home(kept)
                .chain(self.oriented.iter().copied())
                .map(set)
                .collect(),
        )
    }

    /// Says whether a pattern has the pieces of the first text, on which the step builds, where the
    /// goal has them.
    pub(super) fn has_base(&self, pattern: &Pattern, goal: &Pattern) -> bool {
        let count = self.home[0].split(' ').count();
        pattern.0[..count] == goal.0[..count]
    }

    pub(super) fn is_of_roux(&self) -> bool {
        self.home[0].starts_with('L')
    }

    pub(super) fn goals(&self, kept: usize) -> Vec<Pattern> {
        let within: Algorithm = self.within.parse().unwrap_or_default();
        self.pattern(kept)
            .closure(&Vec::<Move>::from_iter(within.moves()))
    }

    pub(super) fn loose(&self, kept: usize) -> Vec<Loose> {
        let slots = |names: &str| Vec::from_iter(names.split(' ').filter_map(Slot::named));
        let named = Vec::from_iter(
            self.at_home(kept)
                .chain(self.oriented.iter().copied())
                .flat_map(slots),
        );
        let free = |all: &[Slot]| Loose {
            slots: all
                .iter()
                .copied()
                .filter(|slot| !named.contains(slot))
                .collect(),
            may_turn: true,
        };
        let oriented = self.oriented.iter().map(|names| Loose {
            slots: slots(names),
            may_turn: false,
        });
        let sets = oriented.chain([free(&Slot::CORNERS), free(&Slot::EDGES)]);
        sets.filter(|set| set.slots.len() > 1).collect()
    }
}

fn first_sticker(name: &str) -> Option<Sticker> {
    let centre = || Face::named(name.parse().ok()?).map(Sticker::centre);
    Slot::named(name)
        .map(|slot| slot.stickers()[0])
        .or_else(centre)
}
