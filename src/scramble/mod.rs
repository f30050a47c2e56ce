//! Draws random cubes, and finds the moves that lead to them.

mod practice;
mod scrambler;
#[cfg(test)]
mod tests;

pub(crate) use practice::{Deal, Drill, upside_down};
pub use scrambler::Scrambler;
pub(crate) use scrambler::moves_to;
