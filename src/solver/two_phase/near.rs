//! Shortest solutions of cubes near the solved one, by Michael Reid's method: a cube is at least
//! as far from solved as it is from the end of phase 1, along each of the three axes.

use std::array::from_fn;
use std::sync::LazyLock;

use super::coordinate::Coordinate;
use super::phase1::Phase1Coord;
use super::phase2::Phase2Coord;
use super::pruning::{PHASE_1, PHASE_2, TABLES};
use crate::cubie::CubieCube;
use crate::search::{AXES, MoveIndex, MoveSet};

/// The shortest way out of phase 2's group and back into it has five moves.
const SHORTEST_EXCURSION: usize = 5;

/// By axis and move: the move's name when that axis is upright.
static NAMES: LazyLock<[[MoveIndex; 18]; 3]> =
    LazyLock::new(|| from_fn(|axis| AXES[axis].move_images()));

#[derive(Clone, Copy)]
struct Node([(Phase1Coord, Phase2Coord); 3]);

/// A shortest solution, if there is one of at most `limit` moves.
pub(crate) fn shortest_within(cubies: &CubieCube, limit: usize) -> Option<Vec<MoveIndex>> {
    let images = AXES.each_ref().map(|axis| axis.image(cubies));
    let node = Node(images.map(|image| (Phase1Coord::of(&image), Phase2Coord::of(&image))));
    let is_near = |&length: &usize| node.0.iter().all(|axis| PHASE_1.allows(axis.0, length));
    let mut lengths = (0..=limit).filter(is_near);
    let mut backward = lengths.find_map(|length| node.search(None, length))?;
    backward.reverse();
    Some(backward)
}

impl Node {
    /// A solution of exactly `left` moves, its last move first.
    fn search(&self, last: Option<MoveIndex>, left: usize) -> Option<Vec<MoveIndex>> {
        if left == 0 {
            return (self.0[0] == (Phase1Coord::GOAL, Phase2Coord::GOAL)).then(Vec::new);
        }
        let is_stuck = |&(first, second): &(Phase1Coord, Phase2Coord)| {
            first == Phase1Coord::GOAL && !PHASE_2.allows(second, left)
        };
        if left < SHORTEST_EXCURSION && self.0.iter().any(is_stuck) {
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
        let names = &NAMES[axis];
        let renamed = moves.fold(MoveSet::default(), |set, turn| set | names[turn].into());
        let viable = PHASE_1.viable_moves(self.0[axis].0, renamed, distance);
        moves.filtered(|turn| viable.contains(names[turn]))
    }

    fn turned(&self, turn: MoveIndex) -> Self {
        Self(from_fn(|axis| {
            let ((first, second), turn) = (self.0[axis], NAMES[axis][turn]);
            (first.turned(turn, &TABLES), second.turned(turn, &TABLES))
        }))
    }
}
