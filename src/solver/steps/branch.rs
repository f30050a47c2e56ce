//! The search for a step after one beginning, and the longer beginnings that it makes.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::engine::{Engine, StepGoal};
use super::partial::Partial;
use super::stage::Stage;
use super::ways::{Way, WaysOfLength};
use crate::cube::{Mode, Move, Rotation};
use crate::cubie::CubieCube;
use crate::search::{Control, Visitor};
use crate::solver::{Effort, solve};

/// A way that is found costs as much time as so many positions.
const POSITIONS_PER_WAY: u64 = 20;

/// The search for a step after one beginning, in one place and on one side.
pub(super) struct Branch<'a> {
    pub(super) stage: &'a Stage<'a>,
    pub(super) before: &'a Arc<Partial>,
    pub(super) spin: Rotation,
    pub(super) is_on_inverse: bool,
    pub(super) goal: StepGoal<'a>,
    /// The cube after the spin, and on that side.
    pub(super) start: CubieCube,
    pub(super) engine: Box<dyn Engine>,
}

impl Branch<'_> {
    /// A step that is done stays done, so it has no way of a greater total.
    pub(super) fn is_open(&self, total: usize) -> bool {
        total <= self.before.length || !self.engine.is_done()
    }

    pub(super) fn can_search(&self, total: usize) -> bool {
        let query = self.stage.query;
        let is_patient = self.stage.is_full && (query.is_timed || query.max.is_some());
        self.engine
            .can_search(total.saturating_sub(self.before.length), is_patient)
    }

    /// Shows the visitor each way on that comes to so many moves in all, before any cancel.
    pub(super) fn visit(
        &self,
        total: usize,
        control: &mut Control,
        visitor: &mut Visitor<Arc<Partial>>,
    ) -> ControlFlow<()> {
        if total < self.before.length || !self.is_open(total) || !self.can_search(total) {
            return Continue(());
        }
        let (length, mut ways) = (total - self.before.length, 1);
        let visitor = &mut |way: &Way| {
            ways += 1;
            self.longer(way)
                .map_or(Continue(()), |longer| visitor(&longer))
        };
        WaysOfLength {
            branch: self,
            length,
            control,
            visitor,
        }
        .visit()?;
        control.spend(u64::from(self.stage.is_full) * ways * POSITIONS_PER_WAY)
    }

    /// Makes the step by as much of a solution of the whole cube as it takes.
    pub(super) fn solved_outright(&self) -> Option<Arc<Partial>> {
        let solution = solve(&self.start.painted(Mode::default()), Effort::Short).ok()?;
        let (solution, engine) = (Vec::from_iter(solution.moves()), &*self.engine);
        let beginnings = (0..=solution.len()).map(|length| &solution[..length]);
        let mut ways = beginnings.filter(|moves| engine.is_solved_by(moves));
        ways.find_map(|moves| {
            self.longer(&Way {
                opening: &[],
                moves,
                engine,
            })
        })
    }

    fn longer(&self, way: &Way) -> Option<Arc<Partial>> {
        let longer = if self.stage.query.is_single() {
            self.alone(way)
        } else if self.stage.includes_htr() {
            self.parted(way.moves)
        } else {
            self.in_chain(way)
        };
        self.stage
            .admits(&self.before.cubies, &longer.cubies)
            .then(|| Arc::new(longer))
    }

    /// Turns of the top are free only around a single step.
    fn alone(&self, way: &Way) -> Partial {
        let (query, moves) = (self.stage.query, way.engine.easiest_angle(way.moves));
        let mut longer = self.extended(self.before, &moves, way.opening);
        longer.top_turns = way.engine.top_turns(&moves);
        longer.is_detour = query.max.is_none() && query.wanted() > 1 && way.makes_detour();
        longer
    }

    /// After wide turns and slices, the next step sees the cube by its centres as they then are.
    fn in_chain(&self, way: &Way) -> Partial {
        let [first, last] = way.engine.top_turns(way.moves);
        let moves = first.iter().chain(way.moves).chain(&last);
        let mut longer = self.extended(self.before, moves.clone(), way.opening);
        if way.moves.iter().any(|turn| turn.face().is_none()) {
            longer.cubies =
                CubieCube::of(&self.start.painted(Mode::default()).after(moves.copied()));
        }
        longer
    }

    /// Parts a finish after its last quarter turn, which is where half turns begin to do.
    fn parted(&self, moves: &[Move]) -> Partial {
        let half_turns = moves.iter().rev().take_while(|turn| turn.is_half()).count();
        let (htr, rest) = moves.split_at(moves.len() - half_turns);
        self.extended(&Arc::new(self.extended(self.before, htr, &[])), rest, &[])
    }

    fn extended<'a>(
        &self,
        before: &Arc<Partial>,
        moves: impl IntoIterator<Item = &'a Move>,
        opening: &[Move],
    ) -> Partial {
        let unspun = |&turn: &Move| self.spin.unrotated(turn);
        let mut sides = [
            moves.into_iter().map(unspun).collect(),
            opening.iter().map(unspun).collect(),
        ];
        sides.rotate_left(self.is_on_inverse.into());
        before.then(sides, self.spin)
    }
}
