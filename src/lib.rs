//! A Rubik's cube for the terminal.

mod cube;
mod notation;
mod pieces;
mod solver;

pub use cube::{Axis, Color, ColorError, Cube, Face, Layer, Mode, Move};
pub use notation::{Algorithm, ParseError};
pub use pieces::StateError;
pub use solver::{Effort, SolveError, solve};
