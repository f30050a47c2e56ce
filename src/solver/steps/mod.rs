//! Shortest solutions of the steps that speedcubers and fewest-moves solvers use.
//!
//! `catalogue` describes each step in its usual place. A `variant` is a place on the cube for it,
//! and an `engine` searches there. `ways` says which solutions count as different, `find` lists
//! them, and `chain` runs several steps in a row.

mod catalogue;
mod chain;
mod domino;
mod engine;
mod find;
mod found;
mod frame;
mod layered;
mod pieces;
mod stage;
#[cfg(test)]
mod tests;
mod variant;
mod ways;
mod whole;

pub(crate) use catalogue::{STEP_NAMES, StepKind};
pub(crate) use chain::{ChainQuery, find_chains};
pub(crate) use domino::Landmark;
pub(crate) use find::{Listing, Query, find, find_each};
pub(crate) use found::Found;
pub(crate) use pieces::Loose;
pub(crate) use variant::effort;
