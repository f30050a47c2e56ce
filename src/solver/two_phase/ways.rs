//! Every solution of phase 1 for many cosets, a level at a time, so that reads overlap.

use super::coordinate::Coordinate;
use super::move_filter;
use super::phase1::Phase1Coord;
use super::pruning::{PHASE_1, TABLES, phase_1_moves};
use crate::search::{MoveIndex, MoveSet, Path};

/// So many positions are expanded together.
const BATCH: usize = 64;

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
    let (mut first, mut solutions) = (Vec::new(), Vec::new());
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
    let mut longer = Vec::with_capacity(BATCH * 18);
    for batch in ways.chunks(BATCH) {
        longer.clear();
        batch
            .iter()
            .for_each(|way| longer.extend(onward(way, left).map(|turn| way.turned(turn))));
        if left > move_filter::RANGE {
            PHASE_1.retain(&mut longer, |way| way.coord, left - 1);
        }
        extend(&longer, left - 1, solutions);
    }
}

#[inline]
fn onward(way: &Way, left: usize) -> MoveSet {
    let moves = MoveSet::phase_1(way.path.last(), left);
    match left <= move_filter::RANGE {
        true => phase_1_moves(way.coord, moves, left),
        false => moves,
    }
}
