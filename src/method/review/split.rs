//! Where the stages of a solve end.

use std::ops::Range;

use crate::cube::{Color, Cube, Face, Move};
use crate::cubie::Slot;
use crate::notation::face_turns;
use crate::search::places_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Approach {
    Cfop,
    Roux,
    Zz,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// With the pairs that are in by its end.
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
    /// In one look.
    LastLayer,
    /// Moves after the last stage that was finished, or all those of an unknown method.
    Rest,
}

impl Approach {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Cfop => "CFOP",
            Self::Roux => "Roux",
            Self::Zz => "ZZ",
        }
    }
}

impl Part {
    /// Its name for programs.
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
            Self::Rest => "rest",
        }
    }
}

pub(super) struct Split {
    pub(super) approach: Approach,
    pub(super) bottom: Color,
    /// The centre beside Roux's first block.
    pub(super) left: Option<Color>,
    /// Each finished stage, with the number of moves made by its end.
    pub(super) ends: Vec<(Part, usize)>,
}

/// Some slots, as a bit for each of their stickers.
#[derive(Clone, Copy)]
pub(super) struct Slots(u64);

/// A solve, with its cube before each move and after the last. The centres of those cubes stay
/// where they were at the start, so a face is one colour throughout.
pub(super) struct Solve<'a> {
    pub(super) moves: &'a [Move],
    pub(super) cubes: Vec<Cube>,
    /// For each cube, a bit for each sticker that has the colour of its centre.
    solved: Vec<u64>,
}

impl Slots {
    pub(super) fn that(test: impl Fn(Slot) -> bool) -> Self {
        let slots = Slot::all().filter(|&slot| test(slot));
        Self(slots.map(|slot| places_of(slot.stickers())).sum())
    }

    /// The edges of a face.
    pub(super) fn cross(bottom: Face) -> Self {
        Self::that(|slot| !slot.is_corner() && slot.touches(bottom))
    }
}

/// A bit for each place where two rows of stickers agree.
fn matches(own: &[Color], wanted: &[Color]) -> u64 {
    /// Multiplying by this gathers the lowest bits of eight bytes in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags = [[0; 8]; 7];
    for ((flag, own), wanted) in flags.as_flattened_mut().iter_mut().zip(own).zip(wanted) {
        *flag = u8::from(own == wanted);
    }
    let gathered = |flags| u64::from_le_bytes(flags).wrapping_mul(GATHER) >> 56;
    flags
        .into_iter()
        .rfold(0, |bits, flags| bits << 8 | gathered(flags))
}

impl<'a> Solve<'a> {
    pub(super) fn new(start: Cube, moves: &'a [Move]) -> Self {
        let mut cubes = Vec::with_capacity(moves.len() + 1);
        cubes.push(start);
        for turns in face_turns(moves.iter().copied()) {
            cubes.push(cubes[cubes.len() - 1].after(turns.into_iter().flatten()));
        }
        let goal = Face::ALL.map(|face| [start.centre(face); 9]);
        let solved = cubes
            .iter()
            .map(|cube| matches(&cube.stickers(), goal.as_flattened()))
            .collect();
        Self {
            moves,
            cubes,
            solved,
        }
    }

    /// The cube after so many moves, as the player held it.
    pub(super) fn held(&self, made: usize) -> Cube {
        self.cubes[0].after(self.moves[..made].iter().copied())
    }

    /// The quarter turns that have been made at the start and at the end of some of its moves.
    pub(super) fn quarters(&self, made: &Range<usize>) -> Range<u64> {
        let before = |made: usize| self.moves[..made].iter().map(|turn| turn.quarters()).sum();
        before(made.start)..before(made.end)
    }

    /// Whether some slots are all solved after so many moves.
    pub(super) fn has(&self, made: usize, slots: Slots) -> bool {
        self.solved[made] & slots.0 == slots.0
    }

    /// The number of moves, `from` or more, after which a test first holds.
    pub(super) fn first(&self, from: usize, test: impl Fn(usize) -> bool) -> Option<usize> {
        (from..self.cubes.len()).find(|&made| test(made))
    }

    /// The moves between two counts, without rotations. A smart cube's `U U` is one.
    pub(super) fn turns(&self, from: usize, to: usize) -> usize {
        let turns = self.moves[from..to].chunk_by(|a, b| a.layer() == b.layer());
        turns.filter(|run| !run[0].is_rotation()).count()
    }
}
