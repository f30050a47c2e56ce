//! Iterative-deepening A*, for any goal that a few pruning tables describe.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::pattern::{Coordinate, Generators, MoveTable, PruningTable, move_table};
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

/// Is told of all that a search comes to. `Break` ends the search.
pub(crate) trait Visitor {
    fn solution(&mut self, moves: &[Move]) -> ControlFlow<()>;

    fn positions(&mut self, _count: usize) -> ControlFlow<()> {
        Continue(())
    }
}

impl Visitor for Vec<Vec<Move>> {
    fn solution(&mut self, moves: &[Move]) -> ControlFlow<()> {
        self.push(moves.to_vec());
        Continue(())
    }
}

pub(crate) struct Ida {
    moves: Vec<Move>,
    /// By last move, and then for none: the moves worth making next.
    successors: Vec<Vec<usize>>,
    coordinates: Vec<(Coordinate, Arc<MoveTable>)>,
    /// Each with the indices of its two coordinates.
    tables: Vec<([usize; 2], Arc<PruningTable>)>,
}

impl Ida {
    /// Makes those of the goal's tables that no other goal has needed yet.
    pub(crate) fn new(goal: Goal) -> Self {
        let mut coordinates = Vec::new();
        let mut index = |coordinate: Coordinate| {
            let known = coordinates.iter().position(|(c, _)| *c == coordinate);
            let new = || (coordinate, move_table(coordinate, goal.moves));
            coordinates.extend(known.is_none().then(new));
            known.unwrap_or(coordinates.len() - 1)
        };
        let pruning = |pair| PruningTable::get(pair, goal.moves, goal.within);
        let table = |&pair: &[Coordinate; 2]| (pair.map(&mut index), pruning(pair));
        let tables = goal.tables.iter().map(table).collect();
        let moves = goal.moves.moves();
        Self {
            successors: successors(&moves),
            moves,
            coordinates,
            tables,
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
        _ = self.visit(start, length, &mut found);
        found
    }

    /// Shows the visitor those solutions, until it has had enough.
    pub(crate) fn visit(
        &self,
        start: &Values,
        length: usize,
        visitor: &mut impl Visitor,
    ) -> ControlFlow<()> {
        if self.lower_bound(start) > length {
            return Continue(());
        }
        self.search(start, self.moves.len(), length, &mut Vec::new(), visitor)
    }

    fn search(
        &self,
        values: &Values,
        last: usize,
        left: usize,
        path: &mut Vec<Move>,
        visitor: &mut impl Visitor,
    ) -> ControlFlow<()> {
        if left == 0 {
            return visitor.solution(path);
        }
        visitor.positions(1)?;
        for &turn in &self.successors[last] {
            let next = self.turned(values, turn);
            let is_near = |([a, b], table): &([usize; 2], Arc<PruningTable>)| {
                table.distance(next[*a], next[*b]) < left
            };
            if self.tables.iter().all(is_near) {
                path.push(self.moves[turn]);
                self.search(&next, turn, left - 1, path, visitor)?;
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
            let index = self.moves.iter().position(|&known| known == turn);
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
            (0..self.moves.len())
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

/// Of two layers on one axis, which commute, the earlier in the list turns first.
fn successors(moves: &[Move]) -> Vec<Vec<usize>> {
    let after = |last: usize| {
        let layer = moves.get(last).map(|turn| turn.layer());
        let follows = |&next: &usize| match layer.filter(|l| l.axis() == moves[next].layer().axis())
        {
            Some(layer) => next > last && moves[next].layer() != layer,
            None => true,
        };
        (0..moves.len()).filter(follows).collect()
    };
    (0..=moves.len()).map(after).collect()
}
