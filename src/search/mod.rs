//! What the solvers share: coordinates, move sets, symmetry, pruning tables, IDA*,
//! meeting in the middle, progress and cancelling.

mod cache;
pub(crate) mod coordinate;
mod hardware;
mod ida;
mod layers;
mod meeting;
mod moves;
mod pattern;
mod progress;
mod reach;
mod stickers;
mod symmetry;
mod walk;
mod workers;

pub(crate) use hardware::{prefer_huge_pages, prefetch, vectorized};
pub(crate) use ida::{Goal, Ida, Values, Visitor};
pub(crate) use layers::Layers;
pub(crate) use meeting::Meeting;
pub(crate) use moves::{MOVE_CUBES, MoveIndex, MoveSet, Path};
pub(crate) use pattern::{Coordinate, Generators, Piece};
pub(crate) use progress::{Monitor, Progress, Task, unwatched};
pub(crate) use reach::Obstacle;
pub(crate) use stickers::{Pattern, Permutation, places_of};
pub(crate) use symmetry::{AXES, SYMMETRIES, Stabilizer, Symmetry, renamed};
pub(crate) use workers::Workers;
