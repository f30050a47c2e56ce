//! The steps, each described for a cube that is held in the usual way.

use std::sync::OnceLock;

use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::search::Coordinate::{self, CornerPermutation, Flip, MSlice, Pieces, Slice, Twist};
use crate::search::Piece::{Corner, Edge};
use crate::search::{Generators, Goal, Ida};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepKind {
    Cross,
    XCross,
    Pair,
    Eo,
    EoLine,
    EoCross,
    Block222,
    Block223,
    FirstBlock,
    Dr,
    Htr,
}

pub(super) struct Description {
    pub(super) kind: StepKind,
    name: &'static str,
    pub(super) goal: Goal<'static>,
    /// Sets of faces that fix where the step is. Holds that bring the same faces there share
    /// one search.
    pub(super) place: &'static [&'static [Face]],
    /// How many of those sets make a variant that is listed on its own.
    pub(super) listed: usize,
    /// The faces of which `--on` names one.
    pub(super) on: &'static [Face],
}

const DF_DR: Coordinate = Pieces(Edge(5), Edge(4));
const DB_DL: Coordinate = Pieces(Edge(7), Edge(6));
const DF_DL: Coordinate = Pieces(Edge(5), Edge(6));
const DF_DB: Coordinate = Pieces(Edge(5), Edge(7));
const DL_FL: Coordinate = Pieces(Edge(6), Edge(9));
const DL_BL: Coordinate = Pieces(Edge(6), Edge(10));
const FR_PAIR: Coordinate = Pieces(Corner(4), Edge(8));
const FL_PAIR: Coordinate = Pieces(Corner(5), Edge(9));
const BL_PAIR: Coordinate = Pieces(Corner(6), Edge(10));
const BR_PAIR: Coordinate = Pieces(Corner(7), Edge(11));

const CROSS: [Coordinate; 2] = [DF_DR, DB_DL];
const XCROSS: &[[Coordinate; 2]] = &[CROSS, [DF_DR, FR_PAIR], [DB_DL, FR_PAIR]];
/// The pairs that `pair` may have to keep, in the order of their slots.
const OTHER_PAIRS: [Coordinate; 3] = [FL_PAIR, BL_PAIR, BR_PAIR];

const fn by_faces(tables: &'static [[Coordinate; 2]]) -> Goal<'static> {
    by(Generators::FaceTurns, tables)
}

const fn by(moves: Generators, tables: &'static [[Coordinate; 2]]) -> Goal<'static> {
    let within = Generators::Nothing;
    Goal {
        tables,
        moves,
        within,
    }
}

/// In the order of [`StepKind`].
const STEPS: [Description; 11] = [
    Description {
        kind: StepKind::Cross,
        name: "cross",
        goal: by_faces(&[CROSS]),
        place: &[&[D]],
        listed: 1,
        on: &[D],
    },
    Description {
        kind: StepKind::XCross,
        name: "xcross",
        goal: by_faces(XCROSS),
        place: &[&[D], &[F, R]],
        listed: 1,
        on: &[D],
    },
    Description {
        kind: StepKind::Pair,
        name: "pair",
        goal: by_faces(XCROSS),
        place: &[&[D], &[F, R]],
        listed: 2,
        on: &[D],
    },
    Description {
        kind: StepKind::Eo,
        name: "eo",
        goal: by_faces(&[[Coordinate::Nothing, Flip]]),
        place: &[&[F, B]],
        listed: 1,
        on: &[F, B],
    },
    Description {
        kind: StepKind::EoLine,
        name: "eoline",
        goal: by_faces(&[[Flip, DF_DB]]),
        place: &[&[D], &[F, B]],
        listed: 2,
        on: &[D],
    },
    Description {
        kind: StepKind::EoCross,
        name: "eocross",
        goal: by_faces(&[CROSS, [Flip, DF_DR], [Flip, DB_DL]]),
        place: &[&[D], &[F, B]],
        listed: 2,
        on: &[D],
    },
    Description {
        kind: StepKind::Block222,
        name: "222",
        goal: by_faces(&[[DB_DL, BL_PAIR]]),
        place: &[&[D, B, L]],
        listed: 1,
        on: &[D],
    },
    Description {
        kind: StepKind::Block223,
        name: "223",
        goal: by_faces(&[
            [DB_DL, BL_PAIR],
            [DF_DL, FL_PAIR],
            [FL_PAIR, BL_PAIR],
            [DF_DL, BL_PAIR],
            [DB_DL, FL_PAIR],
        ]),
        place: &[&[D, L]],
        listed: 1,
        on: &[D],
    },
    Description {
        kind: StepKind::FirstBlock,
        name: "fb",
        goal: by(
            Generators::Roux,
            &[[FL_PAIR, BL_PAIR], [DL_FL, BL_PAIR], [DL_BL, FL_PAIR]],
        ),
        place: &[&[D], &[L]],
        listed: 2,
        on: &[D],
    },
    Description {
        kind: StepKind::Dr,
        name: "dr",
        goal: by_faces(&[[Twist, Slice], [Flip, Slice]]),
        place: &[&[U, D]],
        listed: 1,
        on: &[D],
    },
    Description {
        kind: StepKind::Htr,
        name: "htr",
        goal: Goal {
            tables: &[[CornerPermutation, MSlice]],
            moves: Generators::Domino,
            within: Generators::HalfTurns,
        },
        place: &[&[U, D]],
        listed: 1,
        on: &[D],
    },
];

pub(crate) const STEP_NAMES: [&str; STEPS.len()] = {
    let mut names = [""; STEPS.len()];
    let mut index = 0;
    while index < STEPS.len() {
        assert!(STEPS[index].kind as usize == index);
        names[index] = STEPS[index].name;
        index += 1;
    }
    names
};

impl StepKind {
    pub(crate) fn named(name: &str) -> Option<Self> {
        STEPS
            .iter()
            .find(|step| step.name == name)
            .map(|step| step.kind)
    }

    pub(super) fn description(self) -> &'static Description {
        &STEPS[self as usize]
    }

    /// The search, which also keeps the pairs at FL, BL and BR whose bits are set in `kept`.
    pub(super) fn search(self, kept: usize) -> &'static Ida {
        static SEARCHES: [[OnceLock<Ida>; 8]; STEPS.len()] =
            [const { [const { OnceLock::new() }; 8] }; STEPS.len()];
        SEARCHES[self as usize][kept].get_or_init(|| {
            let goal = self.description().goal;
            let pairs = (0..3).filter(|bit| kept >> bit & 1 == 1);
            let partners = |bit: usize| [DF_DR, DB_DL, FR_PAIR].map(|c| [c, OTHER_PAIRS[bit]]);
            let tables =
                Vec::from_iter(goal.tables.iter().copied().chain(pairs.flat_map(partners)));
            Ida::new(Goal {
                tables: &tables,
                ..goal
            })
        })
    }
}
