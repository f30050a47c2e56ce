//! Steps that leave no piece loose, by all six faces: their solutions are those of a few whole cubes.
//!
//! The two-phase tables prune most such searches far below what meeting in the middle costs. They
//! hardly prune one for a cube that is near the end of phase 1 on every axis, as an N-perm is. So
//! the work of each length foretells that of the next, and the cheaper search is taken.

use std::cell::Cell;
use std::ops::ControlFlow::{self, Continue};

use crate::cubie::CubieCube;
use crate::search::{Control, Visitor};
use crate::solver::two_phase::visit_solutions;

/// How many times as many sequences one more face turn makes.
const BRANCHING: u64 = 13;
/// A position takes as long as so many halves of a meeting.
const HALVES_PER_POSITION: u64 = 20;
/// They take about a minute.
const MOST_POSITIONS: u64 = 200_000_000;

pub(super) struct WholeCubes {
    cubes: Vec<CubieCube>,
    /// The last length that was searched, and the positions that it took.
    last: Cell<(usize, u64)>,
}

impl WholeCubes {
    pub(super) fn new(cubes: Vec<CubieCube>) -> Self {
        let last = Cell::default();
        Self { cubes, last }
    }

    /// In halves of a meeting, unless it is too much.
    pub(super) fn cost(&self, length: usize) -> Option<u64> {
        let (searched, positions) = self.last.get();
        let growth = BRANCHING.checked_pow(length.saturating_sub(searched) as u32)?;
        let positions = positions.checked_mul(growth)?;
        (positions <= MOST_POSITIONS).then(|| positions * HALVES_PER_POSITION)
    }

    pub(super) fn visit(
        &self,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        let before = control.spent();
        for cubies in &self.cubes {
            visit_solutions(cubies, length, control, visitor)?;
        }
        self.last.set((length, control.spent() - before));
        Continue(())
    }
}
