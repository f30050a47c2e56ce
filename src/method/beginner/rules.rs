//! The beginner's method is a table of what to look for and what to turn.
//!
//! Every rule sees the cube with its first layer at the bottom. The pages of `help method` teach
//! these rows, and hints apply nothing else.

use std::sync::LazyLock;

use crate::cube::Cube;
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::Sticker::{self, *};
use crate::cubie::Slot;
use crate::method::plan::Chunk;
use crate::method::stage::Stage::{self, *};
use crate::notation::Algorithm;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rule {
    EdgeAtRight,
    EdgeAtLeft,
    EdgeBelow,
    EdgeOnTopSide,
    EdgeOnBottomSide,
    Petal,
    CornerFacingRight,
    CornerFacingFront,
    CornerFacingUp,
    StuckCorner,
    EdgeFromLeft,
    EdgeFromBack,
    StuckEdge,
    Line,
    Hook,
    Dot,
    Fish,
    TwoCornersUp,
    NoCornerUp,
    AllHeadlights,
    Headlights,
    NoHeadlights,
    EdgeToLeft,
    EdgeToRight,
    NoSideFinished,
}

use Rule::*;

pub(crate) struct RuleRow {
    pub(crate) rule: Rule,
    pub(crate) stage: Stage,
    /// A rule counts only where no rule of its stage with a lower rank fits.
    pub(super) rank: u8,
    pub(crate) set_up: SetUp,
    /// After the set-up, each of these stickers has the colour of its face's centre.
    pub(crate) pattern: &'static [(Sticker, Face)],
    /// What must hold as well after the set-up.
    condition: fn(&Cube) -> bool,
    /// A sticker of the piece that the rule is about.
    pub(crate) watched: Option<Sticker>,
    /// Commas divide the algorithm into chunks.
    pub(crate) algorithm: &'static str,
}

/// A set-up says what a turn of the top must achieve before the algorithm.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SetUp {
    None,
    /// The turn takes any petal of the daisy away from this sticker.
    MakesRoom(Sticker),
    /// The turn makes the rule's pattern appear.
    Aligns,
}

use SetUp::{Aligns, MakesRoom};

const RIGHT_INSERT: &str = "R U R'";
const BOTH_INSERTS: &str = "R U R', U', F' U' F";
const CROSS_MAKER: &str = "F R U R' U' F'";
const SUNE: &str = "R U R' U R U2 R'";
const A_PERM: &str = "R' F R' B2 R F' R' B2 R2";
const U_PERM: &str = "F2 U L R' F2 L' R U F2";

/// The rows must be in the order of [`Rule`]'s variants.
#[rustfmt::skip]
pub(crate) static RULES: [RuleRow; 25] = [
    row(EdgeAtRight, Cross, 0, &[(F6, D)], "R").about(F6, MakesRoom(U6)),
    row(EdgeAtLeft, Cross, 0, &[(F4, D)], "L'").about(F4, MakesRoom(U4)),
    row(EdgeBelow, Cross, 1, &[(D2, D)], "F2").about(D2, MakesRoom(U8)).when(|cube| cube[F8] != cube[F5]),
    row(EdgeOnTopSide, Cross, 2, &[(F2, D)], "F").about(F2, SetUp::None),
    row(EdgeOnBottomSide, Cross, 2, &[(F8, D)], "F").about(F8, MakesRoom(U8)),
    row(Petal, Cross, 3, &[(U8, D), (F2, F)], "F2").about(U8, Aligns),

    row(CornerFacingRight, FirstCorners, 0, &[(U9, R), (F3, F), (R1, D)], RIGHT_INSERT).about(U9, Aligns),
    row(CornerFacingFront, FirstCorners, 0, &[(U9, F), (F3, D), (R1, R)], "F' U' F").about(U9, Aligns),
    row(CornerFacingUp, FirstCorners, 0, &[(U9, D), (F3, R), (R1, F)], "R U2 R', U', R U R'").about(U9, Aligns),
    row(StuckCorner, FirstCorners, 1, &[], RIGHT_INSERT).about(D3, SetUp::None).when(|cube| !Slot::CORNERS[4].is_solved(cube)),

    row(EdgeFromLeft, MiddleEdges, 0, &[(U4, R), (L2, F)], BOTH_INSERTS).about(U4, Aligns),
    row(EdgeFromBack, MiddleEdges, 0, &[(U2, F), (B2, R)], "F' U' F, U, R U R'").about(U2, Aligns),
    row(StuckEdge, MiddleEdges, 1, &[], BOTH_INSERTS).about(F6, SetUp::None).when(|cube| !Slot::EDGES[8].is_solved(cube)),

    row(Line, TopCross, 0, &[(U4, U), (U6, U)], CROSS_MAKER),
    row(Hook, TopCross, 0, &[(U2, U), (U4, U)], CROSS_MAKER),
    row(Dot, TopCross, 1, &[], CROSS_MAKER),

    row(Fish, CornerTwists, 0, &[(U7, U)], SUNE).when(|cube| CornerTwists.done(D, cube) == 1),
    row(TwoCornersUp, CornerTwists, 0, &[(F1, U)], SUNE).when(|cube| CornerTwists.done(D, cube) == 2),
    row(NoCornerUp, CornerTwists, 0, &[(L3, U)], SUNE).when(|cube| CornerTwists.done(D, cube) == 0),

    RuleRow { set_up: Aligns,
        ..row(AllHeadlights, CornerPlaces, 0, &[(F1, F), (F3, F), (B1, B), (B3, B)], "") },
    row(Headlights, CornerPlaces, 1, &[], A_PERM).when(|cube| cube[B1] == cube[B3]),
    row(NoHeadlights, CornerPlaces, 2, &[], A_PERM),

    row(EdgeToLeft, EdgePlaces, 0, &[(B2, B), (F2, L)], U_PERM),
    row(EdgeToRight, EdgePlaces, 0, &[(B2, B), (F2, R)], "F2 U' L R' F2 L' R U' F2"),
    row(NoSideFinished, EdgePlaces, 1, &[], U_PERM),
];

const fn row(
    rule: Rule,
    stage: Stage,
    rank: u8,
    pattern: &'static [(Sticker, Face)],
    algorithm: &'static str,
) -> RuleRow {
    RuleRow {
        rule,
        stage,
        rank,
        set_up: SetUp::None,
        pattern,
        condition: |_| true,
        watched: None,
        algorithm,
    }
}

impl RuleRow {
    const fn about(self, sticker: Sticker, set_up: SetUp) -> Self {
        Self {
            watched: Some(sticker),
            set_up,
            ..self
        }
    }

    const fn when(self, condition: fn(&Cube) -> bool) -> Self {
        Self { condition, ..self }
    }

    /// Says whether the rule's algorithm is right for a cube that is already held and set up.
    pub(crate) fn fits(&self, cube: &Cube) -> bool {
        let shows = |&(sticker, face): &(Sticker, Face)| cube[sticker] == cube.centre(face);
        let has_room = !matches!(self.set_up, MakesRoom(sticker) if shows(&(sticker, D)));
        self.pattern.iter().all(shows) && has_room && (self.condition)(cube)
    }

    pub(crate) fn chunks(&self) -> &'static [Chunk] {
        static CHUNKS: LazyLock<[Vec<Chunk>; RULES.len()]> = LazyLock::new(|| {
            let chunk = |text: &str| {
                text.parse::<Algorithm>()
                    .unwrap_or_default()
                    .moves()
                    .collect()
            };
            RULES
                .each_ref()
                .map(|row| row.algorithm.split(',').map(chunk).collect())
        });
        &CHUNKS[self.rule as usize]
    }
}

impl Rule {
    pub(crate) fn row(self) -> &'static RuleRow {
        &RULES[self as usize]
    }

    /// Says whether the rule builds the daisy, which has the cross's edges around the other centre.
    pub(crate) fn lifts(self) -> bool {
        self < Petal
    }
}
