//! Searches for solutions.

mod solution;
mod two_phase;

pub use solution::{Solution, SolveError};
pub(crate) use two_phase::solve_watched;
pub use two_phase::{Effort, solve};
