//! The cube as corners and edges: the only crossing from stickers, and why a cube is impossible.

mod arrangement;
mod diagnosis;
mod slot;
mod state;

pub(crate) use arrangement::Pieces;
pub(crate) use diagnosis::{Defect, Impossibility, Repaint, Slip, miscounts};
pub(crate) use slot::{Piece, Slot};
pub use state::StateError;
pub(crate) use state::{Alphabet, StateFault, letters, looks_like_state, possible_cube};
