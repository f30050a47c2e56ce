//! A Rubik's cube for the terminal.

mod cube;

pub use cube::{Axis, Color, ColorError, Cube, Face, Layer, Mode, Move};
