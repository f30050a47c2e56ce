//! Sees the cube as 8 corners and 12 edges, and says why some stickers are no cube.

mod cubie_cube;
mod diagnosis;
mod placement;
mod product;
mod repair;
mod slot;

pub(crate) use cubie_cube::{CubieCube, orbits};
pub(crate) use diagnosis::{Assembly, Impossibility, diagnose, is_possible};
pub(crate) use repair::Repair;
pub use slot::Cubie;
pub(crate) use slot::{Slot, facelets};

pub(crate) use placement::{CORNERS, Placement, SLOTS};
