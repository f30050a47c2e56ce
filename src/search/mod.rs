//! What the solvers share: pruning tables, IDA*, meeting in the middle, and a search's `Control`.

mod cache;
mod control;
mod ida;
mod layers;
mod meeting;
mod pattern;
mod reach;
mod shared_filter;
mod stickers;
mod tree;
mod walk;
mod workers;

pub(crate) use control::{Activity, Control, Observer, Progress};
pub(crate) use ida::{Ida, Values};
pub(crate) use layers::{Layers, Sequences, is_parallel};
pub(crate) use meeting::Meeting;
pub(crate) use pattern::{Coordinate, Piece};
pub(crate) use reach::Obstacle;
pub(crate) use shared_filter::SharedFilter;
pub(crate) use stickers::{Pattern, Permutation, Places, places_of};
pub(crate) use tree::Tree;
pub(crate) use workers::map_all;

/// A visitor is shown each solution that a search comes to. `Break` ends the search.
pub(crate) type Visitor<'a, S = [crate::cube::Move]> =
    dyn FnMut(&S) -> std::ops::ControlFlow<()> + 'a;
