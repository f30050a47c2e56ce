//! The search for a step after one beginning, and the longer beginnings that it makes.
//!
//! A way that switches sides is an opening on one side, and the rest on the other. The opening is
//! the shorter part. It is a premove to the rest, so each opening gives the engine another start.

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::engine::{Engine, StepGoal};
use super::partial::Partial;
use super::stage::Stage;
use super::ways::{is_distinct, makes_detour};
use crate::cube::{Face, Mode, Move, Rotation};
use crate::cubie::CubieCube;
use crate::search::{Control, Visitor};
use crate::solver::{Effort, SearchError, solve};
use crate::tables::{MOVE_CUBES, MoveIndex, MoveSet, Path};

/// A way costs as much time as so many positions, whether it is kept or not. So does a look at a
/// branch, of which a full search may have any number.
const POSITIONS_PER_WAY: u64 = 20;

/// The search for a step after one beginning, in one place and on one side.
pub(super) struct Branch<'a> {
    stage: &'a Stage<'a>,
    before: &'a Arc<Partial>,
    /// The totals that its ways may have. A step that is done stays done, and has only one.
    pub(super) totals: RangeInclusive<usize>,
    spin: Rotation,
    is_on_inverse: bool,
    goal: StepGoal<'a>,
    /// The cube after the spin, and on that side.
    start: CubieCube,
    engine: Box<dyn Engine>,
}

impl<'a> Branch<'a> {
    pub(super) fn new(
        stage: &'a Stage,
        before: &'a Arc<Partial>,
        spin: usize,
        is_on_inverse: bool,
    ) -> Result<Self, SearchError> {
        let (frame, start) = (&before.frame, before.seen_by_step(spin, is_on_inverse));
        let goal = stage.goal(&start, frame.layers.as_ref())?;
        let engine = goal.engine(&start).map_err(|why| frame.out_of_reach(why))?;
        let length = before.length();
        let totals = length..=if engine.is_done() { length } else { usize::MAX };
        let spin = Rotation::around(Face::D)[spin];
        Ok(Self {
            stage,
            before,
            totals,
            spin,
            is_on_inverse,
            goal,
            start,
            engine,
        })
    }

    pub(super) fn has_two_layers(&self) -> bool {
        self.start.has_two_layers()
    }

    pub(super) fn can_search(&self, total: usize) -> bool {
        let query = self.stage.query;
        let is_patient = self.stage.is_full && (query.is_timed || query.max.is_some());
        self.engine
            .can_search(total.saturating_sub(*self.totals.start()), is_patient)
    }

    /// Shows the visitor each way on that comes to so many moves in all, before any cancel.
    pub(super) fn visit(
        &self,
        total: usize,
        control: &mut Control,
        visitor: &mut Visitor<Arc<Partial>>,
    ) -> ControlFlow<()> {
        if !self.totals.contains(&total) || !self.can_search(total) {
            return Continue(());
        }
        let length = total - self.totals.start();
        self.finish(&[], &*self.engine, length, control, visitor)?;
        for left in 1..=self.stage.longest_opening.min(length / 2) {
            self.open(&self.start, Path::default(), left, length, control, visitor)?;
        }
        control.spend(u64::from(self.stage.is_full) * POSITIONS_PER_WAY)
    }

    /// Finds the ways of a length that begin with an opening. The engine starts after that.
    fn finish(
        &self,
        opening: &[Move],
        engine: &dyn Engine,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor<Arc<Partial>>,
    ) -> ControlFlow<()> {
        let mut ways = 0;
        engine.visit_ways(length - opening.len(), control, &mut |moves| {
            ways += 1;
            if !is_distinct(moves, engine, self.stage) {
                return Continue(());
            }

            let longer = self.longer(moves, opening, engine);
            longer.map_or(Continue(()), |longer| visitor(&longer))
        })?;
        control.spend(ways * POSITIONS_PER_WAY)
    }

    /// Makes `left` more moves of an opening, none of which may finish the step.
    fn open(
        &self,
        start: &CubieCube,
        made: Path,
        left: usize,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor<Arc<Partial>>,
    ) -> ControlFlow<()> {
        control.spend(1)?;
        let endings = self.stage.endings;
        let turns = match made.last() {
            last if left > 1 => MoveSet::after(last),
            Some(idle) if !endings.contains(idle) => {
                endings.without(MoveSet::axis(idle.face() % 3))
            }
            last => endings & MoveSet::after(last),
        };
        for turn in turns & self.goal.turns {
            let (start, made) = (MOVE_CUBES[turn.inverse()].then(start), made.then(turn));
            let opening = || Vec::from_iter(made.moves().map(MoveIndex::to_move));
            match self.goal.engine(&start) {
                Ok(engine) if engine.is_done() => {}
                _ if left > 1 => self.open(&start, made, left - 1, length, control, visitor)?,
                Ok(engine) => self.finish(&opening(), &*engine, length, control, visitor)?,
                Err(_) => {}
            }
        }
        Continue(())
    }

    /// Makes the step by as much of a solution of the whole cube as it takes.
    pub(super) fn solved_outright(&self) -> Option<Arc<Partial>> {
        let solution = solve(&self.start.painted(Mode::default()), Effort::Short).ok()?;
        let (solution, engine) = (Vec::from_iter(solution.moves()), &*self.engine);
        let beginnings = (0..=solution.len()).map(|length| &solution[..length]);
        let mut ways = beginnings.filter(|moves| engine.is_solved_by(moves));
        ways.find_map(|moves| self.longer(moves, &[], engine))
    }

    /// Turns of the top are free only around a single step.
    fn longer(
        &self,
        moves: &[Move],
        opening: &[Move],
        engine: &dyn Engine,
    ) -> Option<Arc<Partial>> {
        let query = self.stage.query;
        let longer = if query.is_single() {
            let easiest = engine.easiest_angle(moves);
            let mut way = self.extended(self.before, easiest.clone(), opening);
            way.top_turns = engine.top_turns(&easiest);
            way.is_detour =
                query.max.is_none() && query.wanted() > 1 && makes_detour(moves, engine);
            way
        } else if self.stage.includes_htr() {
            self.parted(moves)
        } else {
            let [first, last] = engine.top_turns(moves);
            let all = [first.as_slice(), moves, last.as_slice()].concat();
            self.extended(self.before, all, opening)
        };
        let is_admitted = self.stage.admits(&self.before.cubies, &longer.cubies);
        is_admitted.then(|| Arc::new(longer))
    }

    /// Parts a finish after its last quarter turn, which is where half turns begin to do.
    fn parted(&self, moves: &[Move]) -> Partial {
        let half_turns = moves.iter().rev().take_while(|turn| turn.is_half()).count();
        let (htr, rest) = moves.split_at(moves.len() - half_turns);
        let htr = Arc::new(self.extended(self.before, htr.to_vec(), &[]));
        self.extended(&htr, rest.to_vec(), &[])
    }

    fn extended(&self, before: &Arc<Partial>, moves: Vec<Move>, opening: &[Move]) -> Partial {
        let mut sides = [moves, opening.to_vec()];
        for turn in sides.iter_mut().flatten() {
            *turn = self.spin.unrotated(*turn);
        }
        sides.rotate_left(self.is_on_inverse.into());
        before.then(sides, self.spin, self.stage.query.is_single())
    }
}
