//! What the solvers share: coordinates, move sets, symmetry, pruning tables, IDA*, progress and cancelling.

pub(crate) mod coordinate;
mod hardware;
mod ida;
mod moves;
mod pattern;
mod progress;
mod symmetry;
mod workers;

pub(crate) use hardware::{prefer_huge_pages, prefetch, vectorized};
pub(crate) use ida::{Goal, Ida, Values, Visitor};
pub(crate) use moves::{MOVE_CUBES, MoveIndex, MoveSet, Path};
pub(crate) use pattern::{Coordinate, Generators, Piece};
pub(crate) use progress::{Monitor, Progress, Task, unwatched};
pub(crate) use symmetry::{AXES, SYMMETRIES, Stabilizer, Symmetry, renamed};
pub(crate) use workers::Workers;
