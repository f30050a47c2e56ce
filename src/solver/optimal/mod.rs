//! Solutions that are proven shortest, by IDA* with one large pruning table.
//!
//! The table's coordinate is Tomas Rokicki's "nxopt":
//!
//! ```text
//!  corners: twist (2,187) × which are in the U layer (70) ─ 16 symmetries ─▶ 9,930 rows
//!  edges:   which are in the E slice (495) × the other eight's flips (256) ─▶ a row's entries
//! ```
//!
//! Each position is looked up along three axes, as it is and inverted. The two-phase search goes
//! first at each length: with a solution of N moves in hand, only N − 1 has to be searched out.

mod batch;
mod build;
mod coordinates;
mod corners;
mod edges;
mod file;
mod findings;
mod frontier;
mod loader;
mod packed;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use file::TableFault;
pub(crate) use loader::{TableNotice, Watcher};
pub use solver::{OptimalError, OptimalSolver};
