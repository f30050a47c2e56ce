//! Shortest solutions of cubes near the solved one, by Michael Reid's method: a cube is at least
//! as far from solved as it is from the end of phase 1, along each of the three axes.

use std::array::from_fn;

use super::coordinate::{Coordinate, Phase1Coord, Phase2Coord};
use super::pruning::{PHASE_1, PHASE_2, TABLES};
use crate::cubie::CubieCube;
use crate::search::{AXES, MOVE_CUBES, MoveIndex, MoveSet, renamed};

/// The shortest way out of phase 2's group and back into it has five moves.
const SHORTEST_EXCURSION: usize = 5;

#[derive(Clone, Copy)]
struct ThreeAxes {
    axes: [(Phase1Coord, Phase2Coord); 3],
    inverse: CubieCube,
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

impl ThreeAxes {
    fn of(cubies: &CubieCube) -> Self {
        let images = AXES.each_ref().map(|axis| axis.image(cubies));
        Self {
            axes: images.map(|image| (Phase1Coord::of(&image), Phase2Coord::of(&image))),
            inverse: cubies.inverse(),
        }
    }

    fn solution(&self, last: Option<MoveIndex>, length: usize) -> Option<Vec<MoveIndex>> {
        let is_near = self.axes.iter().all(|axis| PHASE_1.allows(axis.0, length));
        let mut moves = is_near.then(|| self.search(last, length))??;
        moves.reverse();
        Some(moves)
    }

    /// A solution of exactly `left` moves, its last move first.
    fn search(&self, last: Option<MoveIndex>, left: usize) -> Option<Vec<MoveIndex>> {
        if left == 0 {
            return (self.axes[0] == (Phase1Coord::GOAL, Phase2Coord::GOAL)).then(Vec::new);
        }
        let is_stuck = |&(first, second): &(Phase1Coord, Phase2Coord)| {
            first == Phase1Coord::GOAL && !PHASE_2.allows(second, left)
        };
        if left < SHORTEST_EXCURSION && self.axes.iter().any(is_stuck) {
            return None;
        }
        if !PHASE_1.allows(Phase1Coord::of(&self.inverse), left) {
            return None;
        }
        let mut moves = (0..3).fold(MoveSet::after(last), |moves, axis| {
            self.viable_moves(axis, moves, left - 1)
        });
        moves.find_map(|turn| {
            let mut solution = self.turned(turn).search(Some(turn), left - 1)?;
            solution.push(turn);
            Some(solution)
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
