//! Solutions that are proven shortest, by the search of `exact` with its large table.
//!
//! `build` fills the table, `file` keeps it, and `loader` does either when it is first needed.
//!
//! The two-phase search goes first at each length, in `solver`: with a solution of N moves in hand,
//! only N − 1 has to be searched out.

mod build;
mod file;
mod loader;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use file::TableFault;
pub(crate) use loader::TableLoader;
pub use solver::{OptimalError, OptimalSolver};
