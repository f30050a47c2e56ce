//! A solve with its cube before each move and after the last.

use std::ops::Range;

use crate::cube::{Cube, Move, Rotation};
use crate::notation::{Position, Stamps, WrittenSolve, WrittenStep, face_turns};
use crate::solver::steps::{Arrangement, StepKind};

/// Nobody solves by a method in more quarter turns, so a longer solve gets its totals alone.
const MOST_QUARTERS: u64 = 4000;

/// The centres of its cubes stay where they were at the start, so a hold means the same throughout.
#[derive(Default)]
pub(super) struct TracedSolve {
    pub(super) start: Cube,
    /// In the order in which they were written.
    pub(super) moves: Vec<Move>,
    /// The indices of those that are made on the inverse.
    pub(super) on_inverse: Vec<usize>,
    pub(super) stamps: Stamps,
    pub(super) cubes: Vec<Arrangement>,
    /// The numbers of moves made before each line, and after the last.
    pub(super) marks: Vec<usize>,
}

impl TracedSolve {
    /// Follows the solution as one line.
    pub(super) fn new(solve: &WrittenSolve) -> Option<Self> {
        Self::through(solve, &[&solve.solution])
    }

    /// Follows some of the solve's lines, or its solution if there are none.
    pub(super) fn by_lines(solve: &WrittenSolve, lines: &[WrittenStep]) -> Option<Self> {
        if lines.is_empty() {
            return Self::new(solve);
        }
        Self::through(
            solve,
            &Vec::from_iter(lines.iter().map(WrittenStep::position)),
        )
    }

    fn through(written: &WrittenSolve, lines: &[&Position]) -> Option<Self> {
        let quarters = |line: &&Position| line.moves.quarters() + line.on_inverse.quarters();
        let all: u64 = lines.iter().map(quarters).sum();
        let mut solve = (all <= MOST_QUARTERS).then(|| Self::at_start(written))?;
        solve.cubes.reserve(all as usize);
        let mut normal = face_turns(lines.iter().flat_map(|line| line.moves.moves()));
        for line in lines {
            for (turn, faces) in line.moves.moves().zip(&mut normal) {
                solve.push(turn, solve.end().after(faces.into_iter().flatten()));
            }
            for turn in line.on_inverse.in_face_turns().moves() {
                solve.on_inverse.push(solve.moves.len());
                solve.push(turn, solve.end().after_premove(turn.inverse()));
            }
            solve.marks.push(solve.moves.len());
        }
        Some(solve)
    }

    fn at_start(written: &WrittenSolve) -> Self {
        let start = written.scramble.cube();
        Self {
            start,
            stamps: written.stamps.clone(),
            cubes: vec![Arrangement::from(&start)],
            marks: vec![0],
            ..Self::default()
        }
    }

    fn push(&mut self, turn: Move, cube: Arrangement) {
        self.moves.push(turn);
        self.cubes.push(cube);
    }

    pub(super) fn end(&self) -> &Arrangement {
        &self.cubes[self.moves.len()]
    }

    pub(super) fn is_solved(&self) -> bool {
        self.end().has(StepKind::Solved, Rotation::NONE)
    }

    /// Returns the cube after so many moves, as the player held it.
    pub(super) fn held(&self, made: usize) -> Cube {
        self.start.after(self.moves[..made].iter().copied())
    }

    /// Returns some of the moves, each on its side.
    pub(super) fn position(&self, made: Range<usize>) -> Position {
        let side = |is_inverse| {
            let indices = made
                .clone()
                .filter(|index| self.on_inverse.contains(index) == is_inverse);
            indices.map(|index| self.moves[index]).collect()
        };
        Position {
            moves: side(false),
            on_inverse: side(true),
            ..self.start.into()
        }
    }

    /// Counts the moves from `from` to `to`, without rotations. A smart cube's `U U` is one.
    pub(super) fn turns(&self, from: usize, to: usize) -> usize {
        let turns = self.moves[from..to].chunk_by(|a, b| a.layer() == b.layer());
        turns.filter(|run| !run[0].is_rotation()).count()
    }
}

pub(super) fn quarters(moves: &[Move]) -> u64 {
    moves.iter().map(|turn| turn.quarters()).sum()
}
