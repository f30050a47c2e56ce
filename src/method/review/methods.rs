//! A method is a list of the catalogue's steps. Whether one is done is asked of the catalogue.

use crate::cube::{Face, Rotation};
use crate::method::CaseSet;
use crate::solver::steps::{Arrangement, StepKind};
use crate::text::Phrase;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Approach {
    pub(crate) name: &'static str,
    pub(super) parts: &'static [SolvePart],
}

/// A stage of a method.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct SolvePart {
    /// Its name in JSON.
    pub(crate) code: &'static str,
    /// The blank is for `sides`.
    pub(crate) name: Phrase<1>,
    /// The step that ends it.
    pub(crate) kind: StepKind,
    /// On how many of the four sides that step must stand, which for pairs is their number. With
    /// none, it stands in the method's own hold.
    pub(crate) sides: usize,
    /// The cases that it starts from, if they have names.
    pub(crate) cases: Option<CaseSet>,
}

const CROSS: SolvePart = part("cross", "십자", StepKind::Cross);
pub(super) const XCROSS: SolvePart = SolvePart {
    name: Phrase::new("cross with {0} of the pairs", "십자와 페어 {0}개"),
    kind: StepKind::XCross,
    ..CROSS
};
pub(super) const PAIR: SolvePart = SolvePart {
    name: Phrase::new("pair {0}", "페어 {0}"),
    cases: Some(CaseSet::F2l),
    ..part("pair", "", StepKind::Pair)
};

const OLL: SolvePart = SolvePart {
    cases: Some(CaseSet::Oll),
    ..part("OLL", "OLL", StepKind::Oll)
};
pub(super) const PLL: SolvePart = SolvePart {
    cases: Some(CaseSet::Pll),
    ..part("PLL", "PLL", StepKind::Solved)
};
/// OLL and PLL in one look.
pub(super) const LAST_LAYER: SolvePart = part("last layer", "마지막 층", StepKind::Solved);
/// The moves after the last finished stage, or all those of an unknown method.
pub(super) const REST: SolvePart = part("the rest", "나머지", StepKind::Solved).coded("rest");

impl Approach {
    pub(super) const CFOP: Self = Self::new("CFOP", &with_pairs(CROSS));
    pub(super) const ROUX: Self = Self::new(
        "Roux",
        &[
            part("first block", "첫 블록", StepKind::FirstBlock),
            part("second block", "둘째 블록", StepKind::SecondBlock),
            part("CMLL", "CMLL", StepKind::Cmll),
            part("last six edges", "마지막 엣지 여섯", StepKind::Solved),
        ],
    );
    pub(super) const ZZ: Self = Self::new(
        "ZZ",
        &[
            part("EOLine", "EOLine", StepKind::EoLine),
            part("first block", "첫 블록", StepKind::Block223).on(1),
            part("second block", "둘째 블록", StepKind::XCross).on(4),
            OLL,
            PLL,
        ],
    );
    pub(super) const ZZ_WITH_CROSS: Self = Self::new(
        "ZZ",
        &with_pairs(part("EOCross", "EOCross", StepKind::EoCross)),
    );
    /// The fewest-moves method.
    pub(crate) const DR: Self = Self::new(
        "DR",
        &[
            part("EO", "EO", StepKind::Eo).coded("eo"),
            part("DR", "DR", StepKind::Dr).coded("dr"),
            part("HTR", "HTR", StepKind::Htr).coded("htr"),
            part("finish", "마무리", StepKind::Solved),
        ],
    );

    const fn new(name: &'static str, parts: &'static [SolvePart]) -> Self {
        Self { name, parts }
    }

    /// Returns for each step the index of the first cube that has it, after the step before. The
    /// list ends at a step that is never done.
    pub(super) fn ends(self, cubes: &[Arrangement], hold: Rotation) -> Vec<usize> {
        let mut at = 0;
        let end = |part: &SolvePart| {
            at += cubes[at..]
                .iter()
                .position(|cube| part.is_done(cube, hold))?;
            Some(at)
        };
        self.parts.iter().map_while(end).collect()
    }
}

/// Makes a part whose English name is its code.
const fn part(code: &'static str, korean: &'static str, kind: StepKind) -> SolvePart {
    SolvePart {
        code,
        name: Phrase::new(code, korean),
        kind,
        sides: 0,
        cases: None,
    }
}

const fn with_pairs(first: SolvePart) -> [SolvePart; 7] {
    [
        first,
        PAIR.on(1),
        PAIR.on(2),
        PAIR.on(3),
        PAIR.on(4),
        OLL,
        PLL,
    ]
}

impl SolvePart {
    const fn coded(self, code: &'static str) -> Self {
        Self { code, ..self }
    }

    pub(super) const fn on(self, sides: usize) -> Self {
        Self { sides, ..self }
    }

    #[inline]
    fn is_done(&self, cube: &Arrangement, hold: Rotation) -> bool {
        if self.sides == 0 {
            cube.has(self.kind, hold)
        } else {
            self.sides_done(cube, hold) >= self.sides
        }
    }

    pub(super) fn sides_done(&self, cube: &Arrangement, hold: Rotation) -> usize {
        let around = Rotation::around(hold.source(Face::D)).into_iter();
        // A 2x2x3 holds the line, which runs from the front to the back.
        let is_side = |side: Rotation| {
            self.kind != StepKind::Block223
                || side.source(Face::F).axis() == hold.source(Face::F).axis()
        };
        around
            .filter(|&side| is_side(side) && cube.has(self.kind, side))
            .count()
    }
}
