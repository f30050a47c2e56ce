//! Every way through one phase alone, for the steps of a fewest-moves attempt.

use std::ops::ControlFlow::{self, Continue};

use crate::cube::Move;
use crate::search::{Control, Tree, Visitor};
use crate::tables::{
    MoveIndex, MoveSet, PHASE_1, PHASE_2, Phase1Coord, Phase2Coord, PhaseCoord, TABLES,
    phase_1_moves,
};

pub(crate) struct PhaseSearch<P> {
    pub(crate) start: P,
    pub(crate) moves: MoveSet,
}

/// A coordinate for which the built-in filters give bounds.
pub(crate) trait Bounded: PhaseCoord + Sync {
    fn may_be_within(self, distance: usize) -> bool;

    /// Keeps those of `moves` that may follow `last`, and start a way of exactly `left` moves.
    fn onward(self, moves: MoveSet, last: Option<MoveIndex>, left: usize) -> MoveSet;
}

impl Bounded for Phase1Coord {
    fn may_be_within(self, distance: usize) -> bool {
        PHASE_1.allows(self, distance)
    }

    #[inline]
    fn onward(self, moves: MoveSet, last: Option<MoveIndex>, left: usize) -> MoveSet {
        phase_1_moves(self, moves & MoveSet::phase_1(last, left), left)
    }
}

impl Bounded for Phase2Coord {
    fn may_be_within(self, distance: usize) -> bool {
        PHASE_2.allows(self, distance)
    }

    #[inline]
    fn onward(self, moves: MoveSet, last: Option<MoveIndex>, left: usize) -> MoveSet {
        PHASE_2.viable_moves(self, moves & MoveSet::after(last), left - 1)
    }
}

impl<P: Bounded> Tree for PhaseSearch<P> {
    type Node = (P, Option<MoveIndex>);

    #[inline]
    fn children(
        &self,
        (coord, last): Self::Node,
        left: usize,
    ) -> impl Iterator<Item = (Move, Self::Node)> {
        let child =
            move |turn: MoveIndex| (turn.to_move(), (coord.turned(turn, &TABLES), Some(turn)));
        coord.onward(self.moves, last, left).map(child)
    }

    fn is_goal(&self, (coord, _): Self::Node) -> bool {
        coord == P::GOAL
    }
}

impl<P: Bounded> PhaseSearch<P> {
    pub(crate) fn visit_ways(
        &self,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        if !self.start.may_be_within(length) {
            return Continue(());
        }
        self.visit((self.start, None), length, control, visitor)
    }

    pub(crate) fn is_solved_by(&self, moves: impl Iterator<Item = Move>) -> bool {
        let turned = |coord: P, turn| coord.turned(turn, &TABLES);
        moves.filter_map(MoveIndex::of).fold(self.start, turned) == P::GOAL
    }
}
