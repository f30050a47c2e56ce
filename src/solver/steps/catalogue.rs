//! The steps, each described for a cube that is held in the usual way.

use std::sync::OnceLock;

use super::pieces::{Loose, PAIRS, Pieces, TOP};
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::notation::Algorithm;
use crate::search::Coordinate::{self, CornerPermutation, Flip, MSlice};
use crate::search::Piece::{Corner, Edge};
use crate::search::{Generators, Goal, Ida, Layers};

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
    SecondBlock,
    Cmll,
    Oll,
    Coll,
    LastLayer,
    Solved,
}

pub(super) struct Description {
    pub(super) kind: StepKind,
    name: &'static str,
    pub(super) pieces: Pieces,
    /// These tables find it sooner, by the moves that are usual for it.
    pub(super) goal: Option<Goal<'static>>,
    /// These are its usual moves, as `--moves` takes them.
    pub(super) layers: &'static str,
    /// These sets of faces fix where the step is. Holds that bring the same faces there share
    /// one search. A step with none takes the cube as it is held.
    pub(super) place: &'static [&'static [Face]],
    /// So many of those sets make a variant that is listed on its own.
    pub(super) listed: usize,
    /// `--on` names one of these faces.
    pub(super) on: &'static [Face],
}

const DF_DR: Coordinate = Coordinate::Pieces(Edge(5), Edge(4));
const DB_DL: Coordinate = Coordinate::Pieces(Edge(7), Edge(6));
const DF_DL: Coordinate = Coordinate::Pieces(Edge(5), Edge(6));
const DF_DB: Coordinate = Coordinate::Pieces(Edge(5), Edge(7));
const DL_FL: Coordinate = Coordinate::Pieces(Edge(6), Edge(9));
const DL_BL: Coordinate = Coordinate::Pieces(Edge(6), Edge(10));
const FR_PAIR: Coordinate = Coordinate::Pieces(Corner(4), Edge(8));
const FL_PAIR: Coordinate = Coordinate::Pieces(Corner(5), Edge(9));
const BL_PAIR: Coordinate = Coordinate::Pieces(Corner(6), Edge(10));
const BR_PAIR: Coordinate = Coordinate::Pieces(Corner(7), Edge(11));

const CROSS: [Coordinate; 2] = [DF_DR, DB_DL];
const XCROSS: &[[Coordinate; 2]] = &[CROSS, [DF_DR, FR_PAIR], [DB_DL, FR_PAIR]];
/// `pair` may have to keep these, which are in the order of their slots.
const OTHER_PAIRS: [Coordinate; 3] = [FL_PAIR, BL_PAIR, BR_PAIR];

const fn by_faces(tables: &'static [[Coordinate; 2]]) -> Option<Goal<'static>> {
    by(Generators::FaceTurns, tables)
}

const fn by(moves: Generators, tables: &'static [[Coordinate; 2]]) -> Option<Goal<'static>> {
    let within = Generators::Nothing;
    Some(Goal {
        tables,
        moves,
        within,
    })
}

const fn as_held(kind: StepKind, name: &'static str, pieces: Pieces) -> Description {
    Description {
        kind,
        name,
        pieces,
        goal: None,
        layers: FACES,
        place: &[],
        listed: 0,
        on: &[],
    }
}

pub(super) const FACES: &str = "URFDLB";
const CENTRES: &str = "U F";
const BOTTOM_EDGES: &str = "DF DR DB DL";
const LEFT_BLOCK: &str = "DL FL DFL BL DBL";
const BOTH_BLOCKS: &str = "L DL FL DFL BL DBL DR FR DFR BR DBR";
const TWO_LAYERS: &str = "U F DF DR DB DL FR DFR FL DFL BL DBL BR DBR";
const TOP_CORNERS: &str = "UFR UFL UBL UBR";
const TOP_EDGES: &str = "UR UF UL UB";

/// The rows are in the order of [`StepKind`].
const STEPS: [Description; 17] = [
    Description {
        kind: StepKind::Cross,
        name: "cross",
        pieces: Pieces::home(&[CENTRES, BOTTOM_EDGES]),
        layers: FACES,
        goal: by_faces(&[CROSS]),
        place: &[&[D]],
        listed: 1,
        on: &[D],
    },
    Description {
        kind: StepKind::XCross,
        name: "xcross",
        pieces: Pieces::home(&[CENTRES, BOTTOM_EDGES, PAIRS[0]]),
        layers: FACES,
        goal: by_faces(XCROSS),
        place: &[&[D], &[F, R]],
        listed: 1,
        on: &[D],
    },
    Description {
        kind: StepKind::Pair,
        name: "pair",
        pieces: Pieces::home(&[CENTRES, BOTTOM_EDGES, PAIRS[0]]),
        layers: FACES,
        goal: by_faces(XCROSS),
        place: &[&[D], &[F, R]],
        listed: 2,
        on: &[D],
    },
    Description {
        kind: StepKind::Eo,
        name: "eo",
        pieces: Pieces::home(&[CENTRES]).oriented(&["UR UF UL UB DR DF DL DB FR FL BL BR"]),
        layers: FACES,
        goal: by_faces(&[[Coordinate::Nothing, Flip]]),
        place: &[&[F, B]],
        listed: 1,
        on: &[F, B],
    },
    Description {
        kind: StepKind::EoLine,
        name: "eoline",
        pieces: Pieces::home(&[CENTRES, "DF DB"]).oriented(&["UR UF UL UB DR DL FR FL BL BR"]),
        layers: FACES,
        goal: by_faces(&[[Flip, DF_DB]]),
        place: &[&[D], &[F, B]],
        listed: 2,
        on: &[D],
    },
    Description {
        kind: StepKind::EoCross,
        name: "eocross",
        pieces: Pieces::home(&[CENTRES, BOTTOM_EDGES]).oriented(&["UR UF UL UB FR FL BL BR"]),
        layers: FACES,
        goal: by_faces(&[CROSS, [Flip, DF_DR], [Flip, DB_DL]]),
        place: &[&[D], &[F, B]],
        listed: 2,
        on: &[D],
    },
    Description {
        kind: StepKind::Block222,
        name: "222",
        pieces: Pieces::home(&[CENTRES, "DB DL BL DBL"]),
        layers: FACES,
        goal: by_faces(&[[DB_DL, BL_PAIR]]),
        place: &[&[D, B, L]],
        listed: 1,
        on: &[D],
    },
    Description {
        kind: StepKind::Block223,
        name: "223",
        pieces: Pieces::home(&[CENTRES, "DF DB", LEFT_BLOCK]),
        layers: FACES,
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
        pieces: Pieces::home(&["L", LEFT_BLOCK]),
        layers: "UDFBRrM",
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
        pieces: Pieces::home(&[CENTRES]).oriented(&[
            "UFR UFL UBL UBR DFR DFL DBL DBR",
            "FR FL BL BR",
            "UR UF UL UB DR DF DL DB",
        ]),
        layers: FACES,
        goal: None,
        place: &[&[U, D]],
        listed: 1,
        on: &[D],
    },
    Description {
        kind: StepKind::Htr,
        name: "htr",
        pieces: Pieces::home(&[CENTRES, TOP_CORNERS, "DFR DFL DBL DBR"])
            .oriented(&["UF UB DF DB", "UR UL DR DL", "FR FL BL BR"])
            .within("U2 R2 F2 D2 L2 B2"),
        layers: "U D R2 L2 F2 B2",
        goal: Some(Goal {
            tables: &[[CornerPermutation, MSlice]],
            moves: Generators::Domino,
            within: Generators::HalfTurns,
        }),
        place: &[&[U, D]],
        listed: 1,
        on: &[D],
    },
    Description {
        layers: "RUMr",
        ..as_held(StepKind::SecondBlock, "sb", Pieces::home(&[BOTH_BLOCKS]))
    },
    as_held(
        StepKind::Cmll,
        "cmll",
        Pieces::home(&[BOTH_BLOCKS, TOP_CORNERS]).within(TOP),
    ),
    as_held(
        StepKind::Oll,
        "oll",
        Pieces::home(&[TWO_LAYERS])
            .oriented(&[TOP_CORNERS, TOP_EDGES])
            .within(TOP),
    ),
    as_held(
        StepKind::Coll,
        "coll",
        Pieces::home(&[TWO_LAYERS, TOP_CORNERS])
            .oriented(&[TOP_EDGES])
            .within(TOP),
    ),
    as_held(
        StepKind::LastLayer,
        "ll",
        Pieces::home(&[TWO_LAYERS, TOP_CORNERS, TOP_EDGES]).within(TOP),
    ),
    as_held(
        StepKind::Solved,
        "solved",
        Pieces::home(&[TWO_LAYERS, TOP_CORNERS, TOP_EDGES]),
    ),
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

    pub(crate) fn name(self) -> &'static str {
        self.description().name
    }

    /// A slice counts as one move only in the steps that are usually made with slices.
    pub(crate) fn length(self, moves: &Algorithm) -> usize {
        let length = moves.length();
        let has_slices = self.description().layers.contains('M');
        (if has_slices {
            length.slice_turns
        } else {
            length.face_turns
        }) as usize
    }

    pub(super) fn description(self) -> &'static Description {
        &STEPS[self as usize]
    }

    /// Says whether it takes the cube as it is held, and not at each of its places.
    pub(crate) fn is_as_held(self) -> bool {
        self.description().place.is_empty()
    }

    /// Says whether it must end where it is, and not wherever moves of the centres take it.
    pub(super) fn ends_as_held(self) -> bool {
        self.is_as_held() && self != Self::Solved
    }

    /// Says whether it is one of the fewest-moves method's steps, each of which is on an axis.
    pub(crate) fn is_on_axis(self) -> bool {
        matches!(self, Self::Eo | Self::Dr | Self::Htr)
    }

    pub(super) fn takes_any_slot(self) -> bool {
        matches!(self, Self::XCross | Self::Pair)
    }

    pub(crate) fn layers(self) -> Layers {
        Layers::named(self.description().layers).unwrap_or_default()
    }

    /// Says whether a turn of the top before it and after it is free.
    pub(crate) fn has_free_top(self) -> bool {
        self.description().pieces.within == TOP
    }

    /// Gives the search by tables, if it has any, which also keeps the pairs at FL, BL and BR whose
    /// bits are set in `kept`.
    pub(super) fn search(self, kept: usize) -> Option<&'static Ida> {
        static SEARCHES: [[OnceLock<Ida>; 8]; STEPS.len()] =
            [const { [const { OnceLock::new() }; 8] }; STEPS.len()];
        let goal = self.description().goal?;
        Some(SEARCHES[self as usize][kept].get_or_init(|| {
            let pairs = (0..3).filter(|bit| kept >> bit & 1 == 1);
            let partners = |bit: usize| [DF_DR, DB_DL, FR_PAIR].map(|c| [c, OTHER_PAIRS[bit]]);
            let tables =
                Vec::from_iter(goal.tables.iter().copied().chain(pairs.flat_map(partners)));
            Ida::new(Goal {
                tables: &tables,
                ..goal
            })
        }))
    }

    /// Gives the sets of pieces among which a cube may be shuffled, and the step still be done.
    pub(crate) fn loose_pieces(self) -> Vec<Loose> {
        let kept = if self == Self::Pair { 0b111 } else { 0 };
        self.description().pieces.loose(kept)
    }
}
