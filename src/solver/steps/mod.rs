//! Shortest solutions of the steps that speedcubers and fewest-moves solvers use.
//!
//! `catalogue` describes each step in its usual place, and `goal` tells whether it is done. `find`
//! answers a query for a chain of steps, which may be a chain of one. A `frame` is a hold in which
//! the chain is searched. There `search` runs one `stage` after another, which has a `branch` with an
//! `engine` for every `partial` chain so far, and `ways` says which solutions count as different.

mod branch;
mod catalogue;
mod domino;
mod engine;
mod find;
mod found;
mod frame;
mod goal;
mod layered;
mod partial;
mod pieces;
mod search;
mod stage;
#[cfg(test)]
mod tests;
mod ways;
mod whole;

pub(crate) use catalogue::{STEP_NAMES, StepKind};
pub(crate) use domino::{Landmark, Subsets};
pub(crate) use find::{Listing, Query, find, find_chains};
pub(crate) use found::{Chain, Found, effort};
pub(crate) use goal::Arrangement;
pub(crate) use layered::TOP_TURNS;
pub(crate) use pieces::Loose;
