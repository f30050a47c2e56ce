//! What the solvers share: coordinates, move sets, symmetry, pruning tables, IDA*, progress and cancelling.

pub(crate) mod coordinate;
mod ida;
mod moves;
mod pattern;
mod progress;
mod symmetry;

pub(crate) use ida::{Goal, Ida, Node};
pub(crate) use moves::{MOVE_CUBES, MoveIndex, MoveSet};
pub(crate) use pattern::{Coordinate, Generators, Piece};
pub(crate) use progress::{Monitor, Progress, Task, unwatched};
pub(crate) use symmetry::{AXES, Symmetry};
