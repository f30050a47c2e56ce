//! Iterative-deepening A*, for any goal that a few pruning tables describe.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::layers::Sequences;
use super::pattern::{Coordinate, Generators, MoveTable, PruningTable, move_table};
use super::{Control, Visitor};
use crate::cube::Move;
use crate::cubie::CubieCube;

/// No goal has more coordinates.
const MOST_COORDINATES: usize = 7;

/// A position: the value of each coordinate.
pub(crate) type Values = [u16; MOST_COORDINATES];

/// A goal is reached where all its tables say 0.
#[derive(Clone, Copy)]
pub(crate) struct Goal<'a> {
    /// The two coordinates of each pruning table.
    pub(crate) tables: &'a [[Coordinate; 2]],
    pub(crate) moves: Generators,
    /// The goal is the solved cube's coordinates, and whatever these moves make of them.
    pub(crate) within: Generators,
}

pub(crate) struct Ida {
    sequences: Sequences,
    coordinates: Vec<(Coordinate, Arc<MoveTable>)>,
    /// Each table comes with the indices of its two coordinates.
    tables: Vec<([usize; 2], Arc<PruningTable>)>,
}

impl Ida {
    /// Makes those of the goal's tables that no other goal has needed yet.
    pub(crate) fn new(goal: Goal) -> Self {
        let mut coordinates = Vec::new();
        for &coordinate in goal.tables.as_flattened() {
            if !coordinates.contains(&coordinate) {
                coordinates.push(coordinate);
            }
        }
        let index = |wanted| coordinates.iter().take_while(|&&c| c != wanted).count();
        let pruning = |pair| PruningTable::get(pair, goal.moves, goal.within);
        let table = |&pair: &[Coordinate; 2]| (pair.map(index), pruning(pair));
        let with_moves = |&coordinate| (coordinate, move_table(coordinate, goal.moves));
        Self {
            sequences: Sequences::new(&goal.moves.layers()),
            coordinates: coordinates.iter().map(with_moves).collect(),
            tables: goal.tables.iter().map(table).collect(),
        }
    }

    pub(crate) fn values(&self, cubies: &CubieCube) -> Values {
        let value = |index: usize| self.coordinates.get(index).map(|c| c.0.value(cubies));
        std::array::from_fn(|index| value(index).unwrap_or(0))
    }

    /// No solution from here is shorter.
    pub(crate) fn lower_bound(&self, values: &Values) -> usize {
        let distances = self
            .tables
            .iter()
            .map(|([a, b], table)| table.distance(values[*a], values[*b]));
        distances.max().unwrap_or(0)
    }

    /// Every solution of exactly so many moves, with commuting moves in one order only.
    pub(crate) fn solutions(&self, start: &Values, length: usize) -> Vec<Vec<Move>> {
        let mut found = Vec::new();
        _ = self.visit(start, length, &mut Control::unwatched(), &mut |moves| {
            found.push(moves.to_vec());
            Continue(())
        });
        found
    }

    /// Shows the visitor every solution of exactly so many moves, until it has had enough.
    pub(crate) fn visit(
        &self,
        start: &Values,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        if self.lower_bound(start) > length {
            return Continue(());
        }
        self.search((start, 0), length, &mut Vec::new(), control, visitor)
    }

    /// `run` is the number of the turns about one axis with which the path ends.
    fn search(
        &self,
        (values, run): (&Values, usize),
        left: usize,
        path: &mut Vec<Move>,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        if left == 0 {
            return visitor(path);
        }
        control.spend(1)?;
        for &(turn, run) in self.sequences.after(run) {
            let next = self.turned(values, turn);
            let is_near = |([a, b], table): &([usize; 2], Arc<PruningTable>)| {
                table.distance(next[*a], next[*b]) < left
            };
            if self.tables.iter().all(is_near) {
                path.push(self.sequences.moves[turn]);
                self.search((&next, run), left - 1, path, control, visitor)?;
                path.pop();
            }
        }
        Continue(())
    }

    #[inline]
    fn turned(&self, values: &Values, turn: usize) -> Values {
        let mut next = *values;
        for (value, (_, table)) in next.iter_mut().zip(&self.coordinates) {
            *value = table[usize::from(*value)][turn];
        }
        next
    }

    /// The start, and the position after each of some of the search's moves.
    pub(crate) fn trail(
        &self,
        start: &Values,
        moves: impl IntoIterator<Item = Move>,
    ) -> Vec<Values> {
        let mut trail = vec![*start];
        for turn in moves {
            let index = self.sequences.moves.iter().position(|&known| known == turn);
            trail.extend(index.map(|index| self.turned(&trail[trail.len() - 1], index)));
        }
        trail
    }

    /// Whether a solution makes no detour: it passes neither the goal nor any position twice, no move
    /// can be left out, and no two can be done in one.
    pub(crate) fn is_direct(&self, start: &Values, moves: &[Move]) -> bool {
        let trail = self.trail(start, moves.iter().copied());
        let is_goal = |values: &Values| self.lower_bound(values) == 0;
        let can_skip = |at: usize| {
            self.trail(&trail[at], moves[at + 1..].iter().copied())
                .last()
                .is_some_and(is_goal)
        };
        let can_jump = |at: usize| {
            (0..self.sequences.moves.len())
                .any(|turn| trail[at + 2..].contains(&self.turned(&trail[at], turn)))
        };
        let is_detour = |at: usize| {
            is_goal(&trail[at])
                || trail[at + 1..].contains(&trail[at])
                || can_skip(at)
                || can_jump(at)
        };
        !(0..moves.len()).any(is_detour)
    }
}
