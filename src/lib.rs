//! A Rubik's cube for the terminal.

mod analysis;
mod cube;
mod game;
mod notation;
mod pieces;
mod scramble;
mod solver;
mod tutor;

pub use cube::{Axis, Color, ColorError, Cube, Face, Layer, Mode, Move};
pub use notation::{Algorithm, ParseError};
pub use pieces::StateError;
pub use solver::{Effort, SolveError, solve};
