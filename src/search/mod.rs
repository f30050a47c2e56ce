//! What the solvers share: coordinates, move sets, symmetry, progress and cancelling.

pub(crate) mod coordinate;
mod moves;
mod progress;
mod symmetry;

pub(crate) use moves::{MOVE_CUBES, MoveIndex, MoveSet};
pub(crate) use progress::{Monitor, Progress, Task, unwatched};
pub(crate) use symmetry::Symmetry;
