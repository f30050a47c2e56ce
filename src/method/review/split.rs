//! Where the stages of a solve end.

use crate::cube::{Color, Cube, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Approach {
    Cfop,
    Roux,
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
    /// Moves after the last stage that was finished, or all those of an unknown method.
    Rest,
}

impl Approach {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Cfop => "CFOP",
            Self::Roux => "Roux",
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
            Self::Rest => "rest",
        }
    }
}

pub(super) struct Split {
    pub(super) bottom: Color,
    /// The centre beside Roux's first block.
    pub(super) left: Option<Color>,
    /// Each finished stage, with the number of moves made by its end.
    pub(super) ends: Vec<(Part, usize)>,
}

impl Split {
    pub(super) fn approach(&self) -> Approach {
        self.left.map_or(Approach::Cfop, |_| Approach::Roux)
    }
}

/// A solve, with its cube before each move and after the last.
pub(super) struct Solve<'a> {
    pub(super) moves: &'a [Move],
    pub(super) cubes: Vec<Cube>,
}

impl<'a> Solve<'a> {
    pub(super) fn new(start: Cube, moves: &'a [Move]) -> Self {
        let mut cubes = vec![start];
        for &turn in moves {
            cubes.push(cubes[cubes.len() - 1].after([turn]));
        }
        Self { moves, cubes }
    }

    /// The number of moves, `from` or more, after which the cube first passes a test.
    pub(super) fn first(&self, from: usize, test: impl Fn(&Cube) -> bool) -> Option<usize> {
        (from..self.cubes.len()).find(|&made| test(&self.cubes[made]))
    }

    /// The moves between two counts, without rotations.
    pub(super) fn turns(&self, from: usize, to: usize) -> usize {
        self.moves[from..to]
            .iter()
            .filter(|turn| !turn.is_rotation())
            .count()
    }
}
