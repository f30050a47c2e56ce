//! The ways in which people solve a cube, and the tutor that teaches them.

mod beginner;
mod chunk;
mod layer_view;
mod plan;
mod reason;
mod stage;
mod step;
#[cfg(test)]
mod tests;
mod tutor;

pub(crate) use beginner::{FORMULAS, Formula};
pub(crate) use chunk::Chunk;
pub(crate) use layer_view::{LayerView, Spot};
pub(crate) use reason::{Insertion, Pattern, Purpose, Reason};
pub(crate) use stage::Stage;
pub(crate) use step::{Focus, Piece, Step};
pub(crate) use tutor::{Lesson, Tutor};
