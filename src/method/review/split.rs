//! Where the stages of a solve end.

use crate::cube::{Color, Cube, Face, Move};
use crate::cubie::Slot;
use crate::notation::face_turns;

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

/// A bit for each slot, in the order of [`Slot::all`].
#[derive(Clone, Copy)]
pub(super) struct Slots(u32);

/// A solve, with its cube before each move and after the last. The centres of those cubes stay
/// where they were at the start, so a face is one colour throughout.
pub(super) struct Solve<'a> {
    pub(super) moves: &'a [Move],
    pub(super) cubes: Vec<Cube>,
    solved: Vec<Slots>,
}

impl Slots {
    pub(super) fn that(test: impl Fn(Slot) -> bool) -> Self {
        Self(
            Slot::all()
                .enumerate()
                .fold(0, |bits, (bit, slot)| bits | u32::from(test(slot)) << bit),
        )
    }

    /// The edges of a face.
    pub(super) fn cross(bottom: Face) -> Self {
        Self::that(|slot| !slot.is_corner() && slot.touches(bottom))
    }
}

impl<'a> Solve<'a> {
    pub(super) fn new(start: Cube, moves: &'a [Move]) -> Self {
        let mut cubes = vec![start];
        for turns in face_turns(moves.iter().copied()) {
            cubes.push(cubes[cubes.len() - 1].after(turns.into_iter().flatten()));
        }
        let solved = cubes
            .iter()
            .map(|cube| Slots::that(|slot| slot.is_solved(cube)))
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

    /// Whether some slots are all solved after so many moves.
    pub(super) fn has(&self, made: usize, slots: Slots) -> bool {
        self.solved[made].0 & slots.0 == slots.0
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
