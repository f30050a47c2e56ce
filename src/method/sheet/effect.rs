//! What the cube says of some moves. Spelling alone cannot tell an algorithm from a name: `UBR`,
//! `F2L` and `E` spell moves.

use crate::cube::{Axis, Face, Layer, Move};
use crate::cubie::{Cubie, CubieCube, Slot};
use crate::notation::Algorithm;
use crate::solver::steps::Loose;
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
const CROSS: SlotSet = 0xF000;
/// DF and DB, which Roux's algorithms for the corners need not keep.
const UNDER_THE_SLICE: SlotSet = 0xA000;

/// The home and the orientation of each piece, as far as a goal can tell them.
pub(super) type Looks = Vec<(usize, u8)>;

/// What an algorithm does to the pieces.
#[derive(Clone, Copy)]
pub(super) struct Effect {
    cubies: CubieCube,
    /// The slots that change, after whichever turn of the top leaves the fewest.
    moved: SlotSet,
}

/// The most that an algorithm keeps.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kept {
    /// The first two layers or Roux's blocks, or else all but a few pieces.
    NearlyAll,
    Cross,
    Less,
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
            Self::of_turns(&moves.moves().skip(skipped).chain(slice).collect())
        };
        let readings = [(0, 0), (rotations, 0), (0, 1), (0, 2), (0, 3)].map(read);
        let tidiest = readings.into_iter().min_by_key(Self::disorder);
        tidiest.filter(Self::leaves_most_at_home)
    }

    fn of_turns(moves: &Algorithm) -> Self {
        let cubies = CubieCube::of_moves(moves.in_face_turns().moves());
        let moved = top_turns().map(|top| unsolved(&cubies.then(&top)));
        let fewest = moved.into_iter().min_by_key(|slots| slots.count_ones());
        Self {
            cubies,
            moved: fewest.unwrap_or_default(),
        }
    }

    fn leaves_most_at_home(&self) -> bool {
        self.moved != 0 && (self.moved.count_ones() <= MOST_MOVED || self.disorder() <= TWO_PAIRS)
    }

    /// Counts the pieces below the top that move, unless only a few move at all.
    pub(super) fn disorder(&self) -> u32 {
        match self.moved.count_ones() {
            ..=FEW_MOVED => 0,
            _ => (self.moved & !TOP_LAYER).count_ones(),
        }
    }

    pub(super) fn kept(&self) -> Kept {
        if self.disorder() == 0 || self.moved & !(TOP_LAYER | UNDER_THE_SLICE) == 0 {
            Kept::NearlyAll
        } else if self.moved & CROSS == 0 {
            Kept::Cross
        } else {
            Kept::Less
        }
    }

    pub(super) fn stays_on_top(&self) -> bool {
        self.moved & !TOP_LAYER == 0
    }

    /// Says whether a few pieces cycle and all others stay, as under a blindfold solver's
    /// algorithms. Two swaps within the last layer are more likely a PLL.
    pub(super) fn is_commutator(&self) -> bool {
        unsolved(&self.cubies).count_ones() < FEW_MOVED + u32::from(!self.stays_on_top())
    }

    /// Returns what the algorithms for one case share. Pieces that are `loose` together look alike,
    /// and turns of the top before and after make no difference unless the case `is_exact`.
    pub(super) fn case(&self, loose: &[Loose], is_exact: bool) -> Option<Looks> {
        let tops = &top_turns()[..if is_exact { 1 } else { 4 }];
        let start = self.cubies.inverse();
        let turned = |before: &CubieCube| {
            let start = before.then(&start);
            tops.iter()
                .map(move |after| looks(&start.then(after), loose))
        };
        tops.iter().flat_map(turned).min()
    }
}

fn top_turns() -> [CubieCube; 4] {
    [0, 1, 2, 3].map(|quarters| CubieCube::of_moves(Move::shortest(Layer::Face(Face::U), quarters)))
}

pub(super) fn looks(cubies: &CubieCube, loose: &[Loose]) -> Looks {
    let look = |slots: &[Slot], cubie: Cubie| {
        let home = slots[cubie.home()];
        match loose.iter().find(|set| set.slots.contains(&home)) {
            Some(set) if set.may_turn => (set.slots[0].index(), 0),
            Some(set) => (set.slots[0].index(), cubie.orientation()),
            None => (cubie.home(), cubie.orientation()),
        }
    };
    let corners = cubies.corners.map(|cubie| look(&Slot::CORNERS, cubie));
    let edges = cubies.edges.map(|cubie| look(&Slot::EDGES, cubie));
    [&corners[..], &edges].concat()
}
