//! CFOP: a shortest cross, pairs as people turn them, then the named OLL and PLL.

mod pairs;
mod planner;

pub(super) use planner::{last_layer, plan};
