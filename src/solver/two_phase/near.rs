//! Shortest solutions of cubes near the solved one, by Michael Reid's method: a cube is at least
//! as far from solved as it is from the end of phase 1, along each of the three axes.

use std::array::from_fn;
use std::ops::ControlFlow::{self, Break, Continue};

use crate::cube::Move;
use crate::cubie::CubieCube;
use crate::search::{Control, Visitor};
use crate::tables::{
    AXES, MOVE_CUBES, MoveIndex, MoveSet, PHASE_1, PHASE_2, Phase1Coord, Phase2Coord, PhaseCoord,
    TABLES, renamed,
};

/// The shortest way out of phase 2's group and back into it has five moves.
const SHORTEST_EXCURSION: usize = 5;

#[derive(Clone, Copy)]
struct ThreeAxes {
    axes: [(Phase1Coord, Phase2Coord); 3],
    inverse: CubieCube,
}

/// The solutions of one length, and the moves that have been made on the way to them.
struct Enumeration<'a, 'b> {
    path: Vec<Move>,
    control: &'a mut Control<'b>,
    visitor: &'a mut Visitor<'a>,
}

/// A shortest solution, if there is one of at most `limit` moves.
pub(super) fn shortest_within(cubies: &CubieCube, limit: usize) -> Option<Vec<MoveIndex>> {
    let position = ThreeAxes::of(cubies);
    (0..=limit).find_map(|length| position.solution(None, length))
}

/// A solution of exactly so many moves that can follow `last`.
pub(crate) fn solution_of_length(
    cubies: &CubieCube,
    last: Option<MoveIndex>,
    length: usize,
) -> Option<Vec<MoveIndex>> {
    ThreeAxes::of(cubies).solution(last, length)
}

/// Shows the visitor every solution of exactly so many moves, until it has had enough.
pub(crate) fn visit_solutions(
    cubies: &CubieCube,
    length: usize,
    control: &mut Control,
    visitor: &mut Visitor,
) -> ControlFlow<()> {
    ThreeAxes::of(cubies).visit(None, length, control, visitor)
}

impl Enumeration<'_, '_> {
    fn search(
        &mut self,
        position: &ThreeAxes,
        last: Option<MoveIndex>,
        left: usize,
    ) -> ControlFlow<()> {
        if left == 0 && position.axes[0] == (Phase1Coord::GOAL, Phase2Coord::GOAL) {
            return (self.visitor)(&self.path);
        }
        self.control.spend(1)?;
        for turn in position.next_moves(last, left) {
            self.path.push(turn.to_move());
            self.search(&position.turned(turn), Some(turn), left - 1)?;
            self.path.pop();
        }
        Continue(())
    }
}

impl ThreeAxes {
    fn of(cubies: &CubieCube) -> Self {
        let images = AXES.each_ref().map(|axis| axis.image(cubies));
        Self {
            axes: images.map(|image| (Phase1Coord::of(&image), Phase2Coord::of(&image))),
            inverse: cubies.inverse(),
        }
    }

    fn solution(&self, last: Option<MoveIndex>, length: usize) -> Option<Vec<MoveIndex>> {
        let mut first = None;
        _ = self.visit(last, length, &mut Control::unwatched(), &mut |moves| {
            first = moves.iter().copied().map(MoveIndex::of).collect();
            Break(())
        });
        first
    }

    fn visit(
        &self,
        last: Option<MoveIndex>,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        if !self.axes.iter().all(|axis| PHASE_1.allows(axis.0, length)) {
            return Continue(());
        }
        let mut enumeration = Enumeration {
            path: Vec::new(),
            control,
            visitor,
        };
        enumeration.search(self, last, length)
    }

    /// Gives the moves that may start a solution of exactly `left` moves.
    fn next_moves(&self, last: Option<MoveIndex>, left: usize) -> MoveSet {
        let is_stuck = |&(first, second): &(Phase1Coord, Phase2Coord)| {
            first == Phase1Coord::GOAL && !PHASE_2.allows(second, left)
        };
        if left == 0
            || left < SHORTEST_EXCURSION && self.axes.iter().any(is_stuck)
            || !PHASE_1.allows(Phase1Coord::of(&self.inverse), left)
        {
            return MoveSet::default();
        }
        (0..3).fold(MoveSet::after(last), |moves, axis| {
            self.viable_moves(axis, moves, left - 1)
        })
    }

    fn viable_moves(&self, axis: usize, moves: MoveSet, distance: usize) -> MoveSet {
        let seen = moves.map(|turn| along(axis, turn)).collect();
        let viable = PHASE_1.viable_moves(self.axes[axis].0, seen, distance);
        moves.filtered(|turn| viable.contains(along(axis, turn)))
    }

    fn turned(&self, turn: MoveIndex) -> Self {
        let axes = from_fn(|axis| {
            let (first, second) = self.axes[axis];
            let turn = along(axis, turn);
            (first.turned(turn, &TABLES), second.turned(turn, &TABLES))
        });
        let inverse = MOVE_CUBES[turn.inverse()].then(&self.inverse);
        Self { axes, inverse }
    }
}

/// A move's name when an axis is upright. The symmetries come sixteen to an axis.
fn along(axis: usize, turn: MoveIndex) -> MoveIndex {
    renamed(turn, 16 * axis)
}
