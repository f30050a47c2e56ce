//! Searches for solutions.

mod optimal;
mod solution;
pub(crate) mod steps;
mod two_phase;

pub(crate) use optimal::{NoTable, TableFault, TableNotice, Watcher};
pub use optimal::{OptimalError, OptimalSolver};
pub use solution::{Solution, SolveError};
pub use two_phase::{Effort, solve};
pub(crate) use two_phase::{solve_between, solve_watched};
