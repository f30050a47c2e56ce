//! What the two phases have in common.

use super::tables::Tables;
use crate::search::{MoveIndex, MoveSet};

/// All that one phase needs to know of a cube.
pub(super) trait Coordinate: Copy + Eq {
    const GOAL: Self;
    /// The turns of this phase.
    const MOVES: MoveSet;
    /// The size in words of the filter for each distance from the goal, from 0 up.
    const FILTER_WORDS: &[usize];

    fn turned(self, turn: MoveIndex, tables: &Tables) -> Self;

    /// Names the position up to symmetry: equal keys are equally far from the goal.
    fn key(self, tables: &Tables) -> u64;
}
