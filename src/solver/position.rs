//! What the two phases have in common.

use super::tables::Tables;
use super::turns::{Turn, TurnSet};

/// As much of a cube as one phase looks at.
pub(super) trait Position: Copy + Eq {
    const GOAL: Self;
    /// The turns of this phase.
    const TURNS: TurnSet;
    /// The size in words of the filter for each distance from the goal, from 0 up.
    const FILTER_WORDS: &[usize];

    fn turned(self, turn: Turn, tables: &Tables) -> Self;

    /// Names the position up to symmetry: equal keys are equally far from the goal.
    fn key(self, tables: &Tables) -> u64;
}
