//! The ways to make a step that count as different, with those that switch sides within it.
//!
//! Two ways are the same if they differ only in the order of turns about one axis, or in the
//! direction of last turns that do as well either way. A way that has made the step before its end
//! is none.
//!
//! A way that switches sides is an opening on one side, and the rest on the other. The opening is
//! the shorter part. It is a premove to the rest, so each opening gives the engine another start.

use std::ops::ControlFlow::{self, Continue};

use super::branch::Branch;
use super::engine::Engine;
use crate::cube::{Face, Layer, Move};
use crate::cubie::CubieCube;
use crate::search::{Control, is_parallel};
use crate::tables::{MOVE_CUBES, MoveIndex, MoveSet, Path};

pub(super) struct Way<'a> {
    pub(super) opening: &'a [Move],
    pub(super) moves: &'a [Move],
    /// The search after the opening.
    pub(super) engine: &'a dyn Engine,
}

/// The search for a branch's ways of one length.
pub(super) struct WaysOfLength<'a, 'b> {
    pub(super) branch: &'a Branch<'a>,
    pub(super) length: usize,
    pub(super) control: &'a mut Control<'b>,
    pub(super) visitor: &'a mut dyn FnMut(&Way) -> ControlFlow<()>,
}

impl WaysOfLength<'_, '_> {
    pub(super) fn visit(mut self) -> ControlFlow<()> {
        let branch = self.branch;
        self.finish(&[], &*branch.engine)?;
        let longest = branch.stage.longest_opening.min(self.length / 2);
        (1..=longest).try_for_each(|left| self.open(&branch.start, Path::default(), left))
    }

    /// Makes `left` more moves of an opening, none of which may finish the step.
    fn open(&mut self, start: &CubieCube, made: Path, left: usize) -> ControlFlow<()> {
        self.control.spend(1)?;
        let (goal, endings) = (&self.branch.goal, self.branch.stage.endings);
        let turns = match made.last() {
            last if left > 1 => MoveSet::after(last),
            Some(idle) if !endings.contains(idle) => {
                endings.without(MoveSet::axis(idle.face() % 3))
            }
            last => endings & MoveSet::after(last),
        };
        for turn in turns & goal.turns {
            let (start, made) = (MOVE_CUBES[turn.inverse()].then(start), made.then(turn));
            match goal.engine(&start) {
                Ok(engine) if engine.is_done() => {}
                _ if left > 1 => self.open(&start, made, left - 1)?,
                Ok(engine) => self.finish(
                    &Vec::from_iter(made.moves().map(MoveIndex::to_move)),
                    &*engine,
                )?,
                Err(_) => {}
            }
        }
        Continue(())
    }

    fn finish(&mut self, opening: &[Move], engine: &dyn Engine) -> ControlFlow<()> {
        let stage = self.branch.stage;
        engine.visit_ways(self.length - opening.len(), self.control, &mut |moves| {
            let way = Way {
                opening,
                moves,
                engine,
            };
            if way.ends_late()
                || stage.is_last() && way.has_clockwise_twin()
                || stage.kind.has_free_top() && way.starts_with_top()
            {
                return Continue(());
            }
            (self.visitor)(&way)
        })
    }
}

impl Way<'_> {
    /// Returns the places of the last turns about one axis, of which any may be made last.
    fn last_turns(&self) -> std::ops::Range<usize> {
        let count = self
            .moves
            .chunk_by(is_parallel)
            .next_back()
            .map_or(0, <[Move]>::len);
        self.moves.len() - count..self.moves.len()
    }

    /// Says whether a move can be left out, or several replaced by one.
    pub(super) fn makes_detour(&self) -> bool {
        (0..self.moves.len()).any(|place| self.engine.can_skip(self.moves, place))
            || self.engine.has_shortcut(self.moves)
    }

    fn ends_late(&self) -> bool {
        self.last_turns()
            .any(|place| self.engine.can_skip(self.moves, place))
            || (1..self.moves.len()).any(|made| self.engine.is_solved_by(&self.moves[..made]))
    }

    fn has_clockwise_twin(&self) -> bool {
        let is_either_way = |turn: &Move| {
            let half = Move::half(turn.layer());
            self.engine.is_solved_by(&[self.moves, &[half]].concat())
        };
        self.moves[self.last_turns()]
            .iter()
            .any(|turn| turn.is_backward() && is_either_way(turn))
    }

    fn starts_with_top(&self) -> bool {
        let mut first_turns = self.moves.chunk_by(is_parallel).take(1).flatten();
        first_turns.any(|turn| turn.face() == Some(Face::U))
    }
}

/// Puts the turns about one axis, which commute, in one order.
pub(super) fn in_order(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut moves = Vec::from_iter(moves);
    for run in moves.chunk_by_mut(is_parallel) {
        run.sort_by_key(|turn| Layer::ALL.iter().position(|&layer| layer == turn.layer()));
    }
    moves
}
