//! Searches for solutions. Each is replayed on its cube before anyone sees it.

mod exact;
pub(crate) mod insertion;
mod optimal;
pub(crate) mod steps;
mod two_phase;

pub use optimal::{OptimalError, OptimalSolver};
pub use two_phase::{Effort, solve};
pub(crate) use two_phase::{Lengths, solve_between, solve_watched};

use crate::cube::Cube;
use crate::notation::Algorithm;
use crate::search::{Obstacle, Progress};

/// The solver's answer failed its own check. This would be a bug in the solver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver found no solution that passes its check")]
#[non_exhaustive]
pub struct SolveError;

/// Why a search has no answer. Of the reasons why a step cannot start, a later one says more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SearchError {
    Stopped,
    /// The search needs so many bytes.
    OutOfMemory(usize),
    FailedCheck,
    NoCross,
    /// The cross has all four pairs.
    NoOpenSlot,
    NoDomino,
    OutOfReach(Obstacle),
    /// No solution has fewer moves than this, and longer ones would take too long to find.
    TooLong(usize),
    /// No solution has so many moves or fewer.
    NoneWithin(usize),
    /// A chain cannot go on to this step.
    BrokenChain(&'static str),
}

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
