//! Searches for solutions.

mod solution;
pub(crate) mod steps;
mod two_phase;

pub use solution::{Solution, SolveError};
pub use two_phase::{Effort, solve};
pub(crate) use two_phase::{solve_between, solve_watched};
