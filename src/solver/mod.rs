//! Searches for solutions. Each is replayed on its cube before anyone sees it.

mod error;
mod exact;
pub(crate) mod insertion;
mod optimal;
pub(crate) mod steps;
mod two_phase;

pub use error::SolveError;
pub(crate) use error::{SearchError, megabytes};
pub use optimal::{OptimalError, OptimalSolver};
pub(crate) use optimal::{TableFault, TableLoader};
pub use two_phase::{Effort, solve};
pub(crate) use two_phase::{Lengths, solve_between, solve_watched};

use crate::cube::Cube;
use crate::notation::Algorithm;
use crate::search::Progress;

/// Moves that solve a cube, and what is proven about their number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The moves are all face turns.
    pub moves: Algorithm,
    /// No solution has fewer face turns than this.
    pub at_least: usize,
}

impl Solution {
    /// Says whether it is proven that no solution is shorter.
    pub fn is_optimal(&self) -> bool {
        self.length() <= self.at_least
    }

    pub(crate) fn length(&self) -> usize {
        self.moves.moves().count()
    }

    fn checked(cube: &Cube, found: &Progress) -> Result<Self, SolveError> {
        let solves = |moves: &Algorithm| cube.after(moves.moves()).is_solved();
        let moves = found.best.clone().filter(solves).ok_or(SolveError)?;
        let at_least = found.at_least;
        Ok(Self { moves, at_least })
    }
}
