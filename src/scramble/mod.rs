//! Random cubes, and the moves that lead to them.

mod practice;
mod scrambler;
#[cfg(test)]
mod tests;

pub(crate) use practice::Drill;
pub use scrambler::Scrambler;
pub(crate) use scrambler::moves_to;
