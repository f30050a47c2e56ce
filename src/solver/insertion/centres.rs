//! A skeleton that leaves a slice may leave its four centres too. At the skeleton's end, slices
//! that do not add up to nothing mend that. With moves on the inverse it happens in the middle,
//! and the moves after it then scramble the cube. There `U D'` or the like has to go in first.

use super::pieces::swaps;
use crate::cube::Move;
use crate::cubie::CubieCube;
use crate::tables::AxisTurn;

/// Turning two layers into line solves ten swaps or more. A turn that solves fewer than this many
/// does so by chance.
const LEAST_SWAPS_SOLVED: usize = 6;

/// Returns the turn that brings two opposite layers into line with the centres, and the number of
/// moves before it, if a skeleton needs one before its end.
pub(super) fn realignment(scrambled: &CubieCube, skeleton: &[Move]) -> Option<(usize, AxisTurn)> {
    let effect = |moves: &[Move]| CubieCube::of_moves(moves.iter().copied());
    let mut choices = Vec::new();
    // The end comes first, so that it is chosen wherever it does as well as another place.
    for after in (0..=skeleton.len()).rev() {
        let reached = scrambled.then(&effect(&skeleton[..after]));
        let rest = effect(&skeleton[after..]);
        let left = |turn: AxisTurn| swaps(&reached.then(turn.cubies()).then(&rest));
        choices.extend(layer_turns().map(|turn| (left(turn), after, turn)));
    }
    let (left, after, turn) = choices.into_iter().min_by_key(|choice| choice.0)?;
    let is_needed = left + LEAST_SWAPS_SOLVED <= swaps(&scrambled.then(&effect(skeleton)));
    (is_needed && after < skeleton.len()).then_some((after, turn))
}

/// Returns the nine ways to turn two opposite layers together.
fn layer_turns() -> impl Iterator<Item = AxisTurn> {
    (0..3).flat_map(|axis| (1..4).map(move |quarters| AxisTurn::of_slice(axis, quarters)))
}
