//! The ways to make a step that count as different, with those that switch sides within it.
//!
//! Two ways are the same if they differ only in the order of turns about one axis, or in the
//! direction of last turns that do as well either way. A way that has made the step before its end
//! is none.
//!
//! A way that switches sides is an opening on one side, and the rest on the other. The opening is
//! the shorter part. It is a pre-move to the rest, so each opening gives the engine another start.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::engine::{Engine, StepGoal};
use crate::cube::{Face, Layer, Move};
use crate::cubie::CubieCube;
use crate::search::{Control, Obstacle, is_parallel};
use crate::tables::{MOVE_CUBES, MoveIndex, MoveSet, Path};

/// The ways of a step from one cube.
pub(super) struct StepSearch {
    goal: Arc<StepGoal>,
    pub(super) start: CubieCube,
    pub(super) engine: Box<dyn Engine>,
}

#[derive(Clone, Copy)]
pub(super) struct WayRules {
    /// At most so many moves are made on the other side.
    pub(super) longest_opening: usize,
    /// Last turns come in both directions, which a further step can tell apart.
    pub(super) has_both_directions: bool,
}

pub(super) struct Way<'a> {
    pub(super) opening: &'a [Move],
    pub(super) moves: &'a [Move],
    /// The search after the opening.
    pub(super) engine: &'a dyn Engine,
}

type WayVisitor<'a> = dyn FnMut(&Way) -> ControlFlow<()> + 'a;

/// The search for the ways of one length.
struct WaysOfLength<'a, 'b> {
    goal: &'a StepGoal,
    rules: WayRules,
    length: usize,
    control: &'a mut Control<'b>,
    visitor: &'a mut WayVisitor<'a>,
}

/// The moves of an opening, and those of them with which it may end.
#[derive(Clone, Copy)]
pub(super) struct Openings {
    moves: MoveSet,
    endings: MoveSet,
}

impl StepSearch {
    pub(super) fn new(goal: Arc<StepGoal>, start: CubieCube) -> Result<Self, Obstacle> {
        let engine = goal.engine(&start)?;
        Ok(Self {
            goal,
            start,
            engine,
        })
    }

    pub(super) fn visit(
        &self,
        length: usize,
        rules: WayRules,
        control: &mut Control,
        visitor: &mut WayVisitor,
    ) -> ControlFlow<()> {
        if length > 0 && self.engine.is_done() {
            return Continue(());
        }
        let mut level = WaysOfLength {
            goal: &self.goal,
            rules,
            length,
            control,
            visitor,
        };
        level.finish(&[], &*self.engine)?;
        for opening in 1..=rules.longest_opening.min(length / 2) {
            let openings = self.goal.openings(rules.has_both_directions);
            level.open(openings, &self.start, Path::default(), opening)?;
        }
        Continue(())
    }
}

impl Openings {
    /// An opening does not end in a turn that keeps the goal. And an EO that ends in F is also one
    /// with F' instead, so only one of the two is listed.
    pub(super) fn of(goal: &StepGoal, has_both_directions: bool) -> Self {
        let moves = goal.face_turns().unwrap_or_default();
        let keeps = |turn: Move| {
            goal.engine(&CubieCube::of_moves([turn]))
                .is_ok_and(|engine| engine.is_done())
        };
        let is_twin = |turn: Move| {
            !has_both_directions && turn.is_backward() && keeps(Move::half(turn.layer()))
        };
        let endings = moves.filtered(|turn| !keeps(turn.to_move()) && !is_twin(turn.to_move()));
        Self { moves, endings }
    }

    /// Returns the moves that may follow `last`, in an opening with so many left.
    fn after(self, last: Option<MoveIndex>, left: usize) -> MoveSet {
        match last.filter(|&turn| !self.endings.contains(turn)) {
            _ if left > 1 => self.moves & MoveSet::after(last),
            Some(idle) => self.endings.without(MoveSet::axis(idle.face() % 3)),
            None => self.endings & MoveSet::after(last),
        }
    }
}

impl WaysOfLength<'_, '_> {
    /// Makes `left` more moves of an opening, none of which may finish the step.
    fn open(
        &mut self,
        openings: Openings,
        start: &CubieCube,
        made: Path,
        left: usize,
    ) -> ControlFlow<()> {
        self.control.spend(1)?;
        for turn in openings.after(made.last(), left) {
            let (start, made) = (MOVE_CUBES[turn.inverse()].then(start), made.then(turn));
            match self.goal.engine(&start) {
                Ok(engine) if engine.is_done() => {}
                _ if left > 1 => self.open(openings, &start, made, left - 1)?,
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
        let has_free_top = self.goal.kind.has_free_top();
        engine.visit_ways(self.length - opening.len(), self.control, &mut |moves| {
            let way = Way {
                opening,
                moves,
                engine,
            };
            let is_twin = || !self.rules.has_both_directions && way.has_clockwise_twin();
            if way.ends_late() || is_twin() || has_free_top && way.starts_with_top() {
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
