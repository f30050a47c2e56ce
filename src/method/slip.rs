//! Searches a sequence of moves for one slip of the hand.

use std::iter;
use std::ops::Range;

use crate::cube::{Cube, Layer, Move, Sticker};

/// One move that is left out, changed or added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slip {
    /// The index of the move that is left out or changed, or of the one after an added move.
    pub(crate) at: usize,
    /// The move that should have been made. It is `None` if the slip adds a move.
    pub(crate) listed: Option<Move>,
    /// The move that was made instead. It is `None` if the slip leaves a move out.
    pub(crate) other: Option<Move>,
}

impl Slip {
    pub(crate) fn range(self) -> Range<usize> {
        self.at..self.at + usize::from(self.listed.is_some())
    }
}

/// Moves on a cube. It tells in one step where they end if some of them are changed.
pub(crate) struct Course {
    moves: Vec<Move>,
    /// The cube before each move, and after the last.
    cubes: Vec<Cube>,
    /// For each of `cubes`, this has the sticker that ends up in each place after the last move.
    sources: Vec<[Sticker; 54]>,
}

impl Course {
    pub(crate) fn new(start: Cube, moves: Vec<Move>) -> Self {
        let (mut cubes, mut sources) = (vec![start], vec![Sticker::ALL]);
        for (index, (&turn, &from_end)) in moves.iter().zip(moves.iter().rev()).enumerate() {
            cubes.push(cubes[index].after([turn]));
            let mut moved = Sticker::ALL;
            from_end.permute(&mut moved);
            sources.push(sources[index].map(|sticker| moved[sticker as usize]));
        }
        sources.reverse();
        Self {
            moves,
            cubes,
            sources,
        }
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn cube_before(&self, index: usize) -> Cube {
        self.cubes[index]
    }

    /// Returns the last cube, had other moves been made in the place of some.
    pub(crate) fn end_with(
        &self,
        range: Range<usize>,
        others: impl IntoIterator<Item = Move>,
    ) -> Cube {
        let cube = self.cubes[range.start].after(others);
        Cube::from_possible(&self.sources[range.end].map(|source| cube[source]))
    }

    /// Finds each slip within a range after which the last cube fits. Added moves come last.
    pub(crate) fn slips(&self, range: Range<usize>, fits: &dyn Fn(&Cube) -> bool) -> Vec<Slip> {
        let changed = range.clone().map(|at| (at, Some(self.moves[at])));
        let mut slips = Vec::new();
        for (at, listed) in changed.chain((range.start..=range.end).map(|at| (at, None))) {
            let others = stand_ins().filter(|&other| other != listed.and_then(Move::normalized));
            let tries = others.map(|other| Slip { at, listed, other });
            slips.extend(tries.filter(|slip| fits(&self.end_with(slip.range(), slip.other))));
        }
        slips
    }
}

/// Returns `None`, and then every move.
fn stand_ins() -> impl Iterator<Item = Option<Move>> {
    let turn = |index: usize| Move::shortest(Layer::ALL[index / 3], index % 3 + 1);
    iter::once(None).chain((0..3 * Layer::ALL.len()).map(turn))
}
