//! A solve with its cube before each move and after the last.

use std::ops::Range;

use super::split::{Approach, Split};
use crate::cube::{Cube, Face, Move, Rotation};
use crate::notation::{Position, Stamps, face_turns};
use crate::solver::steps::{Arrangement, StepKind};

/// The centres of its cubes stay where they were at the start, so a hold means the same throughout.
pub(super) struct TracedSolve {
    pub(super) start: Cube,
    /// In the order in which they were written.
    pub(super) moves: Vec<Move>,
    /// The indices of those that are made on the inverse.
    pub(super) on_inverse: Vec<usize>,
    pub(super) cubes: Vec<Arrangement>,
}

impl TracedSolve {
    pub(super) fn new(start: Cube, moves: Vec<Move>) -> Self {
        Self::on_both_sides(start, moves, Vec::new())
    }

    /// Returns the solve of a write-up's lines, and the number of moves made by the end of each,
    /// unless they have more than so many quarter turns.
    pub(super) fn of_lines(
        start: Cube,
        lines: &[&Position],
        most: u64,
    ) -> Option<(Self, Vec<usize>)> {
        let quarters = lines
            .iter()
            .map(|line| line.moves.quarters() + line.on_inverse.quarters());
        (quarters.sum::<u64>() <= most).then_some(())?;
        let (mut moves, mut on_inverse, mut ends) = (Vec::new(), Vec::new(), Vec::new());
        for line in lines {
            moves.extend(line.moves.moves());
            let switch = moves.len();
            moves.extend(line.on_inverse.in_face_turns().moves());
            on_inverse.extend(switch..moves.len());
            ends.push(moves.len());
        }
        Some((Self::on_both_sides(start, moves, on_inverse), ends))
    }

    fn on_both_sides(start: Cube, moves: Vec<Move>, on_inverse: Vec<usize>) -> Self {
        let is_normal = |index: &usize| on_inverse.binary_search(index).is_err();
        let mut normal = face_turns((0..moves.len()).filter(is_normal).map(|index| moves[index]));
        let mut cubes = Vec::with_capacity(moves.len() + 1);
        cubes.push(Arrangement::from(&start));
        for (index, turn) in moves.iter().enumerate() {
            cubes.push(if is_normal(&index) {
                cubes[index].after(normal.next().into_iter().flatten().flatten())
            } else {
                cubes[index].after_premove(turn.inverse())
            });
        }
        drop(normal);
        Self {
            start,
            moves,
            on_inverse,
            cubes,
        }
    }

    /// Returns the cube after so many moves, as the player held it.
    pub(super) fn held(&self, made: usize) -> Cube {
        self.start.after(self.moves[..made].iter().copied())
    }

    pub(super) fn is_solved(&self) -> bool {
        self.cubes[self.moves.len()].has(StepKind::Solved, Rotation::NONE)
    }

    /// Returns the number of moves, `from` or more, after which a step is first done in a hold.
    pub(super) fn first(&self, from: usize, kind: StepKind, hold: Rotation) -> Option<usize> {
        (from..self.cubes.len()).find(|&made| self.cubes[made].has(kind, hold))
    }

    /// Returns after how many of a hundred of some moves a step stands.
    pub(super) fn kept_percent(&self, made: Range<usize>, kind: StepKind, hold: Rotation) -> usize {
        let kept = self.cubes[made.clone()]
            .iter()
            .filter(|cube| cube.has(kind, hold));
        (100 * kept.count()).checked_div(made.len()).unwrap_or(100)
    }

    /// Counts the quarter turns made by the start and by the end of some of the moves.
    fn quarters(&self, made: &Range<usize>) -> Range<u64> {
        let before = |made: usize| self.moves[..made].iter().map(|turn| turn.quarters()).sum();
        before(made.start)..before(made.end)
    }

    /// Returns the time and the pause of a stage. Turns of the top at its start only bring its case
    /// into view, so the pause goes on through them. The first stage has been planned beforehand.
    pub(super) fn time(
        &self,
        made: &Range<usize>,
        split: &Split,
        stamps: &Stamps,
    ) -> Option<[u64; 2]> {
        let mut cube = self.held(made.start);
        let is_idle = |turn: &&Move| {
            let top = if split.approach == Approach::Roux {
                Face::U
            } else {
                cube.face_of(self.start.centre(split.hold.source(Face::U)))
            };
            cube.turn(**turn);
            made.start > 0 && (turn.is_rotation() || turn.face() == Some(top))
        };
        let idle = self.moves[made.clone()].iter().take_while(is_idle);
        stamps.time(self.quarters(made), idle.map(|turn| turn.quarters()).sum())
    }

    /// Counts the moves from `from` to `to`, without rotations. A smart cube's `U U` is one.
    pub(super) fn turns(&self, from: usize, to: usize) -> usize {
        let turns = self.moves[from..to].chunk_by(|a, b| a.layer() == b.layer());
        turns.filter(|run| !run[0].is_rotation()).count()
    }
}
