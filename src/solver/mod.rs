//! Searches for solutions.

mod two_phase;

pub use two_phase::{Effort, SolveError, solve};
