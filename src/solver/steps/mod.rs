//! Shortest solutions of the steps that speedcubers and fewest-moves solvers use.

mod catalogue;
mod find;
#[cfg(test)]
mod tests;
mod variant;

pub(crate) use catalogue::{STEP_NAMES, StepKind};
pub(crate) use find::{Found, Query, find};
