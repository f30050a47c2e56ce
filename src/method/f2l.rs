//! How far the first two layers have come, in CFOP's terms.

use super::stage::Stage;
use crate::cube::{Cube, Face};
use crate::cubie::Slot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct F2l {
    pub(crate) cross_edges: usize,
    /// Corners that are home with their middle edges. They count only on a whole cross.
    pub(crate) pairs: usize,
}

impl F2l {
    pub(crate) fn of(cube: &Cube, base: Face) -> Self {
        let cross_edges = Stage::Cross.done(base, cube);
        let has_corner = |edge: &Slot| {
            let is_below = |corner: &&Slot| edge.faces().all(|face| corner.touches(face));
            Stage::FirstCorners
                .slots(base)
                .iter()
                .filter(is_below)
                .all(|c| c.is_solved(cube))
        };
        let edges = Stage::MiddleEdges
            .slots(base)
            .into_iter()
            .filter(|_| cross_edges == 4);
        let pairs = edges
            .filter(|edge| edge.is_solved(cube))
            .filter(has_corner)
            .count();
        Self { cross_edges, pairs }
    }

    /// The face with the most work on it; the bottom wins a tie.
    pub(crate) fn best(cube: &Cube) -> (Face, Self) {
        let with_work = Face::ALL
            .map(|base| (base, Self::of(cube, base)))
            .into_iter();
        let best = with_work.max_by_key(|&(base, work)| (work, base == Face::D));
        best.unwrap_or((Face::D, Self::of(cube, Face::D)))
    }

    pub(super) fn is_done(self) -> bool {
        self.pairs == 4
    }
}
