//! The steps, each described for a cube that is held in the usual way.

use std::sync::OnceLock;

use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::notation::Algorithm;
use crate::search::Coordinate::{self, CornerPermutation, Flip, MSlice, Nothing, Pieces};
use crate::search::Piece::{Corner, Edge};
use crate::search::{Ida, Layers};
use crate::tables::each_bit;
use crate::text::Phrase;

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
    Slice,
    SecondBlock,
    Cmll,
    Oll,
    Coll,
    LastLayer,
    Solved,
}

pub(super) struct Description {
    kind: StepKind,
    name: &'static str,
    /// The blanks are the colours of the first two sets of `place`.
    title: Phrase<2>,
    /// Each text names pieces that are at home, by their slots, and centres by their faces.
    pub(super) home: &'static [&'static str],
    /// The pieces of each text are oriented in its slots, in any order.
    pub(super) oriented: &'static [&'static str],
    /// Whatever these moves make of that counts as well.
    pub(super) within: &'static str,
    /// The pruning tables that find it by its usual moves, if it has any of its own.
    pub(super) tables: &'static [[Coordinate; 2]],
    /// Its usual moves, as `--moves` takes them.
    pub(super) layers: &'static str,
    /// The sets of faces that fix where the step is. Holds that bring the same faces there share
    /// one search. A step with none takes the cube as it is held.
    pub(super) place: &'static [&'static [Face]],
    /// How many of those sets tell the lines of a list apart.
    pub(super) listed: usize,
    /// `--on` names one of these faces.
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

/// `pair` may have to keep these, which are in the order of [`PAIRS`].
const OTHER_PAIRS: [Coordinate; 3] = [BR_PAIR, FL_PAIR, BL_PAIR];

/// The pairs, in the order in which the rotations about the top bring them to FR.
pub(super) const PAIRS: [&str; 4] = ["FR DFR", "BR DBR", "FL DFL", "BL DBL"];
const TOP: &str = "U";
const CENTRES: &str = "U F";
const BOTTOM_EDGES: &str = "DF DR DB DL";
const LEFT_BLOCK: &str = "DL FL DFL BL DBL";
const BOTH_BLOCKS: &str = "L DL FL DFL BL DBL DR FR DFR BR DBR";
const TWO_LAYERS: &str = "U F DF DR DB DL FR DFR FL DFL BL DBL BR DBR";
const TOP_CORNERS: &str = "UFR UFL UBL UBR";
const TOP_EDGES: &str = "UR UF UL UB";

const CORNERS: &str = "UFR UFL UBL UBR DFR DFL DBL DBR";
const E_SLICE: &str = "FR FL BL BR";
const OFF_E_SLICE: &str = "UR UF UL UB DR DF DL DB";
const DOMINO: &str = "U D R2 L2 F2 B2";

/// The whole cube, from which the other rows take what they do not say.
const SOLVED: Description = Description {
    kind: StepKind::Solved,
    name: "solved",
    title: Phrase::new("solved", "완성"),
    home: &[TWO_LAYERS, TOP_CORNERS, TOP_EDGES],
    oriented: &[],
    within: "",
    tables: &[],
    layers: "URFDLB",
    place: &[],
    listed: 1,
    on: &[D],
};

const XCROSS: Description = Description {
    kind: StepKind::XCross,
    name: "xcross",
    title: Phrase::new("{0} cross with the {1} pair", "{0} 십자와 {1} 페어"),
    home: &[CENTRES, BOTTOM_EDGES, PAIRS[0]],
    tables: &[CROSS, [DF_DR, FR_PAIR], [DB_DL, FR_PAIR]],
    place: &[&[D], &[F, R]],
    ..SOLVED
};

/// The rows are in the order of [`StepKind`].
const STEPS: [Description; 18] = [
    Description {
        kind: StepKind::Cross,
        name: "cross",
        title: Phrase::new("{0} cross", "{0} 십자"),
        home: &[CENTRES, BOTTOM_EDGES],
        tables: &[CROSS],
        place: &[&[D]],
        ..SOLVED
    },
    XCROSS,
    Description {
        kind: StepKind::Pair,
        name: "pair",
        title: Phrase::new("{1} pair on the {0} cross", "{0} 십자의 {1} 페어"),
        listed: 2,
        ..XCROSS
    },
    Description {
        kind: StepKind::Eo,
        name: "eo",
        title: Phrase::new("EO on {0}", "{0} EO"),
        home: &[CENTRES],
        oriented: &["UR UF UL UB DR DF DL DB FR FL BL BR"],
        tables: &[[Nothing, Flip]],
        place: &[&[F, B]],
        on: &[F, B],
        ..SOLVED
    },
    Description {
        kind: StepKind::EoLine,
        name: "eoline",
        title: Phrase::new("{0} line, EO on the {1} axis", "{0} 라인과 {1} 축 EO"),
        home: &[CENTRES, "DF DB"],
        oriented: &["UR UF UL UB DR DL FR FL BL BR"],
        tables: &[[Flip, DF_DB]],
        place: &[&[D], &[F, B]],
        listed: 2,
        ..SOLVED
    },
    Description {
        kind: StepKind::EoCross,
        name: "eocross",
        title: Phrase::new("{0} cross, EO on the {1} axis", "{0} 십자와 {1} 축 EO"),
        home: &[CENTRES, BOTTOM_EDGES],
        oriented: &["UR UF UL UB FR FL BL BR"],
        tables: &[CROSS, [Flip, DF_DR], [Flip, DB_DL]],
        place: &[&[D], &[F, B]],
        listed: 2,
        ..SOLVED
    },
    Description {
        kind: StepKind::Block222,
        name: "222",
        title: Phrase::new("{0} 2x2x2", "{0} 2x2x2"),
        home: &[CENTRES, "DB DL BL DBL"],
        tables: &[[DB_DL, BL_PAIR]],
        place: &[&[D, B, L]],
        ..SOLVED
    },
    Description {
        kind: StepKind::Block223,
        name: "223",
        title: Phrase::new("{0} 2x2x3", "{0} 2x2x3"),
        home: &[CENTRES, "DF DB", LEFT_BLOCK],
        tables: &[
            [DB_DL, BL_PAIR],
            [DF_DL, FL_PAIR],
            [FL_PAIR, BL_PAIR],
            [DF_DL, BL_PAIR],
            [DB_DL, FL_PAIR],
        ],
        place: &[&[D, L]],
        ..SOLVED
    },
    Description {
        kind: StepKind::FirstBlock,
        name: "fb",
        title: Phrase::new("{1} block on {0}", "{0} 바닥의 {1} 블록"),
        home: &["L", LEFT_BLOCK],
        layers: "UDFBRrM",
        tables: &[[FL_PAIR, BL_PAIR], [DL_FL, BL_PAIR], [DL_BL, FL_PAIR]],
        place: &[&[D], &[L]],
        listed: 2,
        ..SOLVED
    },
    Description {
        kind: StepKind::Dr,
        name: "dr",
        title: Phrase::new("DR on {0}", "{0} DR"),
        home: &[CENTRES],
        oriented: &[CORNERS, E_SLICE, OFF_E_SLICE],
        place: &[&[U, D]],
        ..SOLVED
    },
    Description {
        kind: StepKind::Htr,
        name: "htr",
        title: Phrase::new("HTR from {0}", "{0}에서 HTR"),
        home: &[CENTRES, CORNERS],
        oriented: &["UF UB DF DB", "UR UL DR DL", E_SLICE],
        within: "U2 R2 F2 D2 L2 B2",
        layers: DOMINO,
        tables: &[[CornerPermutation, MSlice]],
        place: &[&[U, D]],
        ..SOLVED
    },
    Description {
        kind: StepKind::Slice,
        name: "slice",
        title: Phrase::new("all but the slice of {0}", "{0} 슬라이스만 남김"),
        home: &["U", CORNERS, OFF_E_SLICE],
        oriented: &[E_SLICE],
        within: "y",
        layers: DOMINO,
        place: &[&[U, D]],
        ..SOLVED
    },
    Description {
        kind: StepKind::SecondBlock,
        name: "sb",
        title: Phrase::new("second block", "둘째 블록"),
        home: &[BOTH_BLOCKS],
        layers: "RUMr",
        ..SOLVED
    },
    Description {
        kind: StepKind::Cmll,
        name: "cmll",
        title: Phrase::new("CMLL", "CMLL"),
        home: &[BOTH_BLOCKS, TOP_CORNERS],
        within: TOP,
        ..SOLVED
    },
    Description {
        kind: StepKind::Oll,
        name: "oll",
        title: Phrase::new("OLL", "OLL"),
        home: &[TWO_LAYERS],
        oriented: &[TOP_CORNERS, TOP_EDGES],
        within: TOP,
        ..SOLVED
    },
    Description {
        kind: StepKind::Coll,
        name: "coll",
        title: Phrase::new("COLL", "COLL"),
        home: &[TWO_LAYERS, TOP_CORNERS],
        oriented: &[TOP_EDGES],
        within: TOP,
        ..SOLVED
    },
    Description {
        kind: StepKind::LastLayer,
        name: "ll",
        title: Phrase::new("last layer", "마지막 층"),
        home: &[TWO_LAYERS, TOP_CORNERS, TOP_EDGES],
        within: TOP,
        ..SOLVED
    },
    SOLVED,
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
        if self.layers().are_faces() {
            length.face_turns as usize
        } else {
            length.slice_turns as usize
        }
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
        matches!(self, Self::Eo | Self::Dr | Self::Htr | Self::Slice)
    }

    pub(crate) fn layers(self) -> Layers {
        Layers::named(self.description().layers).unwrap_or_default()
    }

    /// Says whether a turn of the top before it and after it is free.
    pub(crate) fn has_free_top(self) -> bool {
        self.description().within == TOP
    }

    /// Returns the search by the step's own tables, which also keeps the pairs at BR, FL and BL
    /// whose bits are set in `kept`.
    pub(crate) fn search(self, kept: usize) -> &'static Ida {
        static SEARCHES: [[OnceLock<Ida>; 8]; STEPS.len()] =
            [const { [const { OnceLock::new() }; 8] }; STEPS.len()];
        let step = self.description();
        SEARCHES[self as usize][kept].get_or_init(|| {
            let mut tables = step.tables.to_vec();
            for bit in each_bit(kept as u64) {
                tables.extend([DF_DR, DB_DL, FR_PAIR].map(|own| [own, OTHER_PAIRS[bit]]));
            }
            Ida::new(&tables, step.layers, step.within)
        })
    }

    pub(crate) fn title(self) -> Phrase<2> {
        self.description().title
    }
}
