//! What the solvers share: pruning tables, IDA*,
//! meeting in the middle, and the `Control` of a search.

mod cache;
mod control;
mod ida;
mod layers;
mod meeting;
mod pattern;
mod reach;
mod shared_filter;
mod stickers;
mod walk;
mod workers;

pub(crate) use control::{Activity, Control, Observer, Progress, TableFault, TableNotice};
pub(crate) use ida::{Goal, Ida, Values};
pub(crate) use layers::{Layers, Sequences};
pub(crate) use meeting::Meeting;
pub(crate) use pattern::{Coordinate, Generators, Piece};
pub(crate) use reach::Obstacle;
pub(crate) use shared_filter::SharedFilter;
pub(crate) use stickers::{Pattern, Permutation, places_of};
pub(crate) use workers::map_all;

/// Is shown each solution that a search comes to. `Break` ends the search.
pub(crate) type Visitor<'a> = dyn FnMut(&[crate::cube::Move]) -> std::ops::ControlFlow<()> + 'a;
