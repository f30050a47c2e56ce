//! Shortest solutions of the steps that speedcubers and fewest-moves solvers use.

mod catalogue;
mod engine;
mod find;
mod pieces;
#[cfg(test)]
mod tests;
mod variant;
mod whole;

pub(crate) use catalogue::{STEP_NAMES, StepKind};
pub(crate) use engine::TopTurns;
pub(crate) use find::{Found, Listing, Query, find, find_each};
pub(crate) use pieces::Loose;
pub(crate) use variant::effort;
