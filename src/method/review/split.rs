//! A split says where the stages of a solve end.

use std::ops::Range;

use crate::cube::{Color, Colors, Cube, Face, Move};
use crate::cubie::Slot;
use crate::method::stage::F2l;
use crate::notation::{Stamps, face_turns};
use crate::search::places_of;

/// A blindfold algorithm's moves lie in this range, and it changes `MOST_CYCLED` pieces at most.
const SHORTEST_CYCLE: usize = 4;
pub(super) const LONGEST_CYCLE: usize = 45;
const MOST_CYCLED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Approach {
    Cfop,
    Roux,
    Zz,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SolvePart {
    /// This many pairs are in by the end of the cross.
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
        }
    }
}

impl SolvePart {
    /// Gives the stage's name in JSON.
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

#[derive(Clone)]
pub(super) struct Split {
    pub(super) approach: Approach,
    pub(super) bottom: Color,
    /// This is the colour of the centre beside Roux's first block.
    pub(super) left: Option<Color>,
    /// Each finished stage comes with the number of moves made by its end.
    pub(super) ends: Vec<(SolvePart, usize)>,
}

/// This set of slots has a bit for each of their stickers.
#[derive(Clone, Copy)]
pub(super) struct Slots(u64);

/// This is a solve with its cube before each move and after the last. The centres of those cubes
/// stay where they were at the start, so a face is one colour throughout.
pub(super) struct TracedSolve<'a> {
    pub(super) moves: &'a [Move],
    pub(super) cubes: Vec<Cube>,
    /// For each cube, this has a bit for each sticker that has the colour of its centre.
    solved: Vec<u64>,
}

impl Slots {
    pub(super) fn that(test: impl Fn(Slot) -> bool) -> Self {
        let slots = Slot::all().filter(|&slot| test(slot));
        Self(slots.map(|slot| places_of(slot.stickers())).sum())
    }

    /// Gives the edges of a face.
    pub(super) fn cross(bottom: Face) -> Self {
        Self::that(|slot| !slot.is_corner() && slot.touches(bottom))
    }
}

/// Gives a bit for each place where two rows of stickers agree.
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

impl<'a> TracedSolve<'a> {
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

    /// Gives the cube after so many moves, as the player held it.
    pub(super) fn held(&self, made: usize) -> Cube {
        self.cubes[0].after(self.moves[..made].iter().copied())
    }

    /// Counts the quarter turns made by the start and by the end of some of the moves.
    pub(super) fn quarters(&self, made: &Range<usize>) -> Range<u64> {
        let before = |made: usize| self.moves[..made].iter().map(|turn| turn.quarters()).sum();
        before(made.start)..before(made.end)
    }

    /// Gives the time and the pause of a stage. Turns of the top at its start only bring its case
    /// into view, so the pause goes on through them. The first stage has been planned beforehand.
    pub(super) fn time(
        &self,
        made: &Range<usize>,
        split: &Split,
        stamps: &Stamps,
    ) -> Option<[u64; 2]> {
        let mut cube = self.held(made.start);
        let is_idle = |turn: &&Move| {
            let top = split
                .left
                .map_or_else(|| cube.face_of(split.bottom).opposite(), |_| Face::U);
            cube.turn(**turn);
            made.start > 0 && (turn.is_rotation() || turn.face() == Some(top))
        };
        let idle = self.moves[made.clone()].iter().take_while(is_idle);
        stamps.time(self.quarters(made), idle.map(|turn| turn.quarters()).sum())
    }

    /// Says whether the solve starts with several algorithms that each cycle a few pieces and put
    /// all others back, as a blindfold solve does.
    pub(super) fn starts_with_cycles(&self) -> bool {
        let ends = |from: usize| {
            let later = from + SHORTEST_CYCLE..self.cubes.len().min(from + LONGEST_CYCLE);
            later.filter(move |&to| self.changed(from, to) <= MOST_CYCLED)
        };
        let has_layers = || F2l::best(&self.cubes[0], Colors::default()).1.is_done();
        ends(0).any(|first| self.changed(0, first) > 0 && ends(first).next().is_some())
            && !has_layers()
    }

    /// Counts the slots that look different after `from` moves and after `to` moves.
    pub(super) fn changed(&self, from: usize, to: usize) -> usize {
        let same = matches(&self.cubes[from].stickers(), &self.cubes[to].stickers());
        Slot::all()
            .filter(|slot| places_of(slot.stickers()) & !same != 0)
            .count()
    }

    /// Says whether some slots are all solved after so many moves.
    pub(super) fn has(&self, made: usize, slots: Slots) -> bool {
        self.solved[made] & slots.0 == slots.0
    }

    /// Gives the number of moves, `from` or more, after which a test first holds.
    pub(super) fn first(&self, from: usize, test: impl Fn(usize) -> bool) -> Option<usize> {
        (from..self.cubes.len()).find(|&made| test(made))
    }

    /// Counts the moves from `from` to `to`, without rotations. A smart cube's `U U` is one.
    pub(super) fn turns(&self, from: usize, to: usize) -> usize {
        let turns = self.moves[from..to].chunk_by(|a, b| a.layer() == b.layer());
        turns.filter(|run| !run[0].is_rotation()).count()
    }
}
