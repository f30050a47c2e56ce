//! The ways to make a step that count as different.
//!
//! Two ways are the same if they differ only in the order of turns about one axis, or in the
//! direction of last turns that do as well either way. A way that has made the step before its end
//! is none, nor is one that starts with a turn that is free.

use super::engine::Engine;
use super::stage::Stage;
use crate::cube::{Face, Move};
use crate::order::OrderBy;
use crate::search::is_parallel;

/// Any of the last turns about one axis may be made last. A further step can tell their directions
/// apart, so only the last step leaves out one of them.
pub(super) fn is_distinct(moves: &[Move], engine: &dyn Engine, stage: &Stage) -> bool {
    let mut runs = moves.chunk_by(is_parallel);
    let mut first_turns = runs.clone().take(1).flatten();
    let last_turns = runs.next_back().unwrap_or_default();
    let has_clockwise_twin = |turn: &Move| {
        turn.is_backward() && engine.is_solved_by(&[moves, &[Move::half(turn.layer())]].concat())
    };
    !(can_skip_one(moves, moves.len() - last_turns.len(), engine)
        || (1..moves.len()).any(|made| engine.is_solved_by(&moves[..made]))
        || stage.is_last && last_turns.iter().any(has_clockwise_twin)
        || stage.kind.has_free_top() && first_turns.any(|turn| turn.face() == Some(Face::U)))
}

/// Says whether a move can be left out, or several replaced by one.
pub(super) fn makes_detour(moves: &[Move], engine: &dyn Engine) -> bool {
    can_skip_one(moves, 0, engine) || engine.has_shortcut(moves)
}

/// Says whether a way is still one without some move between a place and its last.
fn can_skip_one(moves: &[Move], from: usize, engine: &dyn Engine) -> bool {
    (from + 1..moves.len())
        .any(|next| engine.is_solved_by(&[&moves[..next - 1], &moves[next..]].concat()))
}

/// Puts the turns about one axis, which commute, in one order.
pub(super) fn in_order(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut moves = Vec::from_iter(moves);
    for run in moves.chunk_by_mut(is_parallel) {
        run.order_by(|turn| turn.layer().index());
    }
    moves
}
