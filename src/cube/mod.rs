//! The cube itself: faces, colours, moves and the table that joins them.

mod color;
mod cycles;
mod face;
mod facelet_cube;
mod layer;
mod moves;
mod rotation;
mod sticker;

pub use color::{Color, ColorError, Mode};
pub use face::{Axis, Face};
pub use facelet_cube::Cube;
pub(crate) use facelet_cube::Stickers;
pub use layer::Layer;
pub use moves::Move;
pub(crate) use rotation::{Hold, Rotation};
pub(crate) use sticker::Sticker;
