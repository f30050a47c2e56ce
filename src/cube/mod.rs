//! The cube itself: faces, colours, moves and the table that joins them.

mod color;
mod cycles;
mod face;
mod facelet_cube;
mod moves;
mod rotation;

pub(crate) use color::Colors;
pub use color::{Color, ColorError, Mode};
pub(crate) use face::Sticker;
pub use face::{Axis, Face};
pub use facelet_cube::Cube;
pub(crate) use facelet_cube::Stickers;
pub use moves::{Layer, Move};
pub(crate) use rotation::{Hold, Rotation};
