//! Every solution of phase 1 for many cosets, a level at a time, so that reads overlap.

use super::coordinate::Coordinate;
use super::move_filter;
use super::phase1::Phase1Coord;
use super::pruning::{BATCH, PHASE_1, TABLES, phase_1_moves};
use crate::search::{MoveIndex, MoveSet, Path};

/// Moves from one of the cosets, and where they lead.
#[derive(Clone, Copy)]
pub(super) struct Way {
    coord: Phase1Coord,
    pub(super) coset: u16,
    pub(super) path: Path,
}

impl Way {
    #[inline]
    fn turned(&self, turn: MoveIndex) -> Self {
        Self {
            coord: self.coord.turned(turn, &TABLES),
            coset: self.coset,
            path: self.path.then(turn),
        }
    }
}

/// The solutions of exactly `length` moves, in the order of the cosets, which come with the moves
/// that may be first.
pub(super) fn ways(
    cosets: impl Iterator<Item = (Phase1Coord, MoveSet)>,
    length: usize,
) -> Vec<Way> {
    let mut first = Vec::new();
    let mut solutions = Vec::new();
    for ((coord, moves), coset) in cosets.zip(0..) {
        let path = Path::default();
        let start = Way { coord, coset, path };
        first.extend(phase_1_moves(coord, moves, length).map(|turn| start.turned(turn)));
    }
    extend(&first, length - 1, &mut solutions);
    solutions
}

fn extend(ways: &[Way], left: usize, solutions: &mut Vec<Way>) {
    if left == 0 {
        return solutions.extend(ways.iter().filter(|way| way.coord == Phase1Coord::GOAL));
    }
    let mut longer = Vec::with_capacity(ways.len() + BATCH);
    for batch in ways.chunks(BATCH) {
        for (way, (_, moves)) in batch.iter().zip(onward(batch, left)) {
            longer.extend(moves.map(|turn| way.turned(turn)));
        }
        if longer.len() >= 8 * BATCH {
            extend(&longer, left - 1, solutions);
            longer.clear();
        }
    }
    extend(&longer, left - 1, solutions);
}

/// Each way's coordinate, and the moves that may lead on from it.
#[inline]
fn onward(batch: &[Way], left: usize) -> [(Phase1Coord, MoveSet); BATCH] {
    let mut onward = [(Phase1Coord::GOAL, MoveSet::ALL); BATCH];
    let filled = &mut onward[..batch.len()];
    for (way, entry) in batch.iter().zip(&mut *filled) {
        *entry = (way.coord, MoveSet::phase_1(way.path.last(), left));
    }
    if left <= move_filter::RANGE {
        filled
            .iter_mut()
            .for_each(|(coord, moves)| *moves = phase_1_moves(*coord, *moves, left))
    } else {
        PHASE_1.narrow(filled, left - 1)
    }
    onward
}
