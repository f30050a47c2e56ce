//! A method is a list of the catalogue's steps, and a split says where a solve has each of them.

use super::trace::TracedSolve;
use crate::cube::{Color, Face, Rotation};
use crate::solver::steps::{Arrangement, StepKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Approach {
    Cfop,
    Roux,
    Zz,
    /// The fewest-moves method.
    Dr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SolvePart {
    /// With the number of pairs that are in by its end.
    Cross(usize),
    Pair(usize),
    Oll,
    Pll,
    FirstBlock,
    SecondBlock,
    Cmll,
    LastSixEdges,
    EoLine,
    EoCross,
    Eo,
    Dr,
    Htr,
    Finish,
    /// The last layer is solved in one look.
    LastLayer,
    /// The rest is the moves after the last finished stage, or all those of an unknown method.
    Rest,
}

impl Approach {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Cfop => "CFOP",
            Self::Roux => "Roux",
            Self::Zz => "ZZ",
            Self::Dr => "DR",
        }
    }
}

impl SolvePart {
    /// Returns the stage's name in JSON.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Cross(_) => "cross",
            Self::Pair(_) => "pair",
            Self::Oll => "OLL",
            Self::Pll => "PLL",
            Self::FirstBlock => "first block",
            Self::SecondBlock => "second block",
            Self::Cmll => "CMLL",
            Self::LastSixEdges => "last six edges",
            Self::EoLine => "EOLine",
            Self::EoCross => "EOCross",
            Self::LastLayer => "last layer",
            Self::Eo => "eo",
            Self::Dr => "dr",
            Self::Htr => "htr",
            Self::Finish => "finish",
            Self::Rest => "rest",
        }
    }
}

/// A stage, the step that ends it, and on how many of the four sides that must stand. With none,
/// it stands in the method's own hold.
pub(super) type Step = (SolvePart, StepKind, usize);

const PAIRS: [Step; 4] = [
    (SolvePart::Pair(1), StepKind::XCross, 1),
    (SolvePart::Pair(2), StepKind::XCross, 2),
    (SolvePart::Pair(3), StepKind::XCross, 3),
    (SolvePart::Pair(4), StepKind::XCross, 4),
];
const OLL: Step = (SolvePart::Oll, StepKind::Oll, 0);
const PLL: Step = (SolvePart::Pll, StepKind::Solved, 0);

const fn with_pairs(first: Step) -> [Step; 7] {
    [first, PAIRS[0], PAIRS[1], PAIRS[2], PAIRS[3], OLL, PLL]
}

/// ZZ that begins with a whole cross goes on as CFOP does.
pub(super) const ZZ_WITH_CROSS: &[Step] = &with_pairs((SolvePart::EoCross, StepKind::EoCross, 0));

#[derive(Clone)]
pub(super) struct Split {
    pub(super) approach: Approach,
    /// What brings the steps to their usual places, from the cube as it was scrambled.
    pub(super) hold: Rotation,
    /// Each finished stage, with the number of moves made by its end.
    pub(super) ends: Vec<(SolvePart, usize)>,
}

impl Approach {
    pub(super) const ALL: [Self; 4] = [Self::Roux, Self::Zz, Self::Cfop, Self::Dr];

    pub(super) fn steps(self) -> &'static [Step] {
        match self {
            Self::Cfop => const { &with_pairs((SolvePart::Cross(0), StepKind::Cross, 0)) },
            Self::Roux => ROUX,
            Self::Zz => ZZ,
            Self::Dr => DR,
        }
    }

    /// Any solve has every step in every hold by its end, and some early by chance. So the hold is
    /// the one in which the steps are done soonest. On a tie it is the cube's own bottom.
    pub(super) fn split(self, solve: &TracedSolve) -> Option<Split> {
        let sides = if self == Self::Cfop { 1 } else { 4 };
        let bottoms = [Face::D, Face::U, Face::F, Face::B, Face::R, Face::L];
        let holds = bottoms
            .into_iter()
            .flat_map(|bottom| Rotation::around(bottom).into_iter().take(sides));
        let lateness = |split: &Split| {
            let missing = self.steps().len() - split.ends.len();
            split.ends.iter().map(|end| end.1).sum::<usize>() + missing * solve.cubes.len()
        };
        let splits = holds.map(|hold| Split::new(self, self.steps(), hold, solve));
        splits
            .filter(|split| !split.ends.is_empty())
            .min_by_key(lateness)
    }
}

const ROUX: &[Step] = &[
    (SolvePart::FirstBlock, StepKind::FirstBlock, 0),
    (SolvePart::SecondBlock, StepKind::SecondBlock, 0),
    (SolvePart::Cmll, StepKind::Cmll, 0),
    (SolvePart::LastSixEdges, StepKind::Solved, 0),
];
const ZZ: &[Step] = &[
    (SolvePart::EoLine, StepKind::EoLine, 0),
    (SolvePart::FirstBlock, StepKind::Block223, 1),
    (SolvePart::SecondBlock, StepKind::XCross, 4),
    OLL,
    PLL,
];
const DR: &[Step] = &[
    (SolvePart::Eo, StepKind::Eo, 0),
    (SolvePart::Dr, StepKind::Dr, 0),
    (SolvePart::Htr, StepKind::Htr, 0),
    (SolvePart::Finish, StepKind::Solved, 0),
];

#[inline]
pub(super) fn has(cube: &Arrangement, &(_, kind, sides): &Step, hold: Rotation) -> bool {
    if sides == 0 {
        return cube.has(kind, hold);
    }
    let around = Rotation::around(hold.source(Face::D)).into_iter();
    // A 2x2x3 holds the line, which runs from the front to the back.
    let is_side = |side: &Rotation| {
        kind != StepKind::Block223 || side.source(Face::F).axis() == hold.source(Face::F).axis()
    };
    around
        .filter(is_side)
        .filter(|&side| cube.has(kind, side))
        .count()
        >= sides
}

impl Split {
    pub(super) fn new(
        approach: Approach,
        steps: &[Step],
        hold: Rotation,
        solve: &TracedSolve,
    ) -> Self {
        let mut made = 0;
        let end = |step: &Step| {
            made += solve.cubes[made..]
                .iter()
                .position(|cube| has(cube, step, hold))?;
            Some((step.0, made))
        };
        let ends = steps.iter().map_while(end).collect();
        Self {
            approach,
            hold,
            ends,
        }
    }

    /// Makes one stage of a pair and of what came in with it, and of ZZ's last layer in one look.
    pub(super) fn merged(mut self, solve: &TracedSolve) -> Self {
        let is_zz = self.approach == Approach::Zz;
        self.ends.dedup_by(|&mut (part, end), earlier| {
            let joined = match (earlier.0, part) {
                (SolvePart::Oll, _) if is_zz && solve.turns(earlier.1, end) <= 1 => {
                    SolvePart::LastLayer
                }
                _ if earlier.1 != end => return false,
                (SolvePart::Cross(_), SolvePart::Pair(pairs)) => SolvePart::Cross(pairs),
                (SolvePart::EoCross, SolvePart::Pair(_)) => SolvePart::EoCross,
                (_, SolvePart::Pair(_)) => part,
                _ => return false,
            };
            *earlier = (joined, end);
            true
        });
        self
    }

    /// Returns the colour of the centre that the method has at a place.
    pub(super) fn color(&self, solve: &TracedSolve, place: Face) -> Color {
        solve.start.centre(self.hold.source(place))
    }

    pub(super) fn end(&self, index: usize) -> Option<usize> {
        Some(self.ends.get(index)?.1)
    }
}
