//! Whether a step is done: the one test, for the searches' answers and for people's solves alike.

use std::sync::OnceLock;

use super::catalogue::{STEP_NAMES, StepKind};
use crate::cube::{Axis, Cube, Face, Layer, Move, Rotation, Sticker};
use crate::cubie::{CubieCube, Slot};
use crate::search::{Pattern, Permutation, Places};

/// A cube as the home of the sticker in each place. Its centres never move.
#[derive(Clone, Copy)]
pub(crate) struct Arrangement {
    homes: Permutation,
    /// The places whose stickers are at home.
    solved: Places,
}

/// A step in one place on the cube.
struct Goal {
    /// The stickers that the step is about, at home.
    stickers: Pattern,
    /// Each way in which they may lie when it is done.
    ends: Vec<Pattern>,
    /// Those that are at home in every one, which settle most questions at a glance.
    fixed: Places,
}

impl Arrangement {
    pub(crate) fn of(cubies: &CubieCube) -> Self {
        Self::new(Permutation::of_cubies(cubies).inverse())
    }

    fn new(homes: Permutation) -> Self {
        let solved = homes.fixed_places();
        Self { homes, solved }
    }

    pub(crate) fn after(&self, face_turns: impl IntoIterator<Item = Move>) -> Self {
        Self::new(self.homes.permuted(face_turns))
    }

    /// Returns the cube with a face turn made before all else.
    pub(crate) fn after_premove(&self, turn: Move) -> Self {
        Self::new(self.homes.then(&Permutation::identity().permuted([turn])))
    }

    pub(crate) fn cubies(&self) -> CubieCube {
        CubieCube::read(
            &Sticker::ALL.map(|place| Sticker::ALL[self.homes.place(place as usize)].face()),
        )
    }

    /// Counts the slots that look different on another cube.
    pub(crate) fn changes(&self, other: &Self) -> usize {
        let differs = |slot: &Slot| {
            let place = slot.stickers()[0] as usize;
            self.homes.place(place) != other.homes.place(place)
        };
        Slot::all().filter(differs).count()
    }

    /// Says whether all the pieces of a face are at home.
    pub(crate) fn has_layer(&self, face: Face) -> bool {
        self.solved >> (9 * face as usize) & 0x1FF == 0x1FF
    }

    /// Says whether a step is done, in its usual place after a rotation.
    #[inline]
    pub(crate) fn has(&self, kind: StepKind, hold: Rotation) -> bool {
        static GOALS: [[OnceLock<Goal>; 24]; STEP_NAMES.len()] =
            [const { [const { OnceLock::new() }; 24] }; STEP_NAMES.len()];
        let goal = GOALS[kind as usize][hold.index()].get_or_init(|| Goal::new(kind, hold));
        let lies_as = |end: &Pattern| {
            let homes = end.0.iter().map(|&places| self.homes.places(places));
            homes.eq(goal.stickers.0.iter().copied())
        };
        goal.fixed & !self.solved == 0
            && (goal.stickers.0.is_empty() || goal.ends.iter().any(lies_as))
    }
}

impl From<&Cube> for Arrangement {
    fn from(cube: &Cube) -> Self {
        Self::of(&CubieCube::of(cube))
    }
}

impl Goal {
    /// Roux's steps name only the left centre, so their blocks may be turned about it.
    fn new(kind: StepKind, hold: Rotation) -> Self {
        let is_of_roux = kind.description().home[0].starts_with('L');
        let tip = Vec::from_iter(is_of_roux.then_some(Move::clockwise(Layer::Whole(Axis::X))));
        let ends = kind.goals(0).into_iter().flat_map(|end| end.closure(&tip));
        let back = Permutation::of_moves(hold.moves()).inverse();
        let ends = ends.map(|end| end.after(&back)).collect();
        Self::between(kind.pattern_keeping(0).after(&back), ends)
    }

    fn between(mut stickers: Pattern, mut ends: Vec<Pattern>) -> Self {
        let mut fixed = 0;
        for set in (0..stickers.0.len()).rev() {
            if stickers.0[set].is_power_of_two()
                && ends.iter().all(|end| end.0[set] == stickers.0[set])
            {
                fixed |= stickers.0.remove(set);
                ends.iter_mut().for_each(|end| _ = end.0.remove(set));
            }
        }
        Self {
            stickers,
            ends,
            fixed,
        }
    }
}

/// Returns a bit for each pair that is in, at FR, BR, FL and BL, if the cube has a cross below. A
/// chain asks this of each beginning and slot, which would take a fifth longer by stickers.
pub(super) fn pairs_on_cross(cubies: &CubieCube) -> Option<usize> {
    let solved = CubieCube::solved();
    let push = |bits, pair: usize| {
        let has_corner = cubies.corners[4 + pair] == solved.corners[4 + pair];
        2 * bits + usize::from(has_corner && cubies.edges[8 + pair] == solved.edges[8 + pair])
    };
    (cubies.edges[4..8] == solved.edges[4..8]).then(|| [0, 3, 1, 2].into_iter().rfold(0, push))
}
