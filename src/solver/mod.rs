//! Searches for solutions.

mod optimal;
mod solution;
pub(crate) mod steps;
mod two_phase;

pub use optimal::{OptimalError, OptimalSolver};
pub(crate) use optimal::{TableFault, TableNotice, Watcher};
pub(crate) use solution::SearchError;
pub use solution::{Solution, SolveError};
pub use two_phase::{Effort, solve};
pub(crate) use two_phase::{solve_between, solve_watched};
