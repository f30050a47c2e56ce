//! The layer-by-layer method. Every step either finishes pieces or prepares a step that does.

mod cross;
mod first_layers;
mod formula;
mod last_layer;
mod planner;
mod recovery;

pub(crate) use formula::{FORMULAS, Formula};
pub(super) use planner::plan;
