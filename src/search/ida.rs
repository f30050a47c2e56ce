//! Iterative-deepening A*, for any goal that a few pruning tables describe.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::layers::{Layers, Sequences};
use super::pattern::{Coordinate, MoveTable, PruningTable, move_table};
use super::{Control, Tree, Visitor};
use crate::cube::Move;
use crate::cubie::CubieCube;
use crate::tables::each_bit;

/// No goal has more coordinates.
const MOST_COORDINATES: usize = 7;

/// A position: the value of each coordinate.
pub(crate) type Values = [u16; MOST_COORDINATES];

pub(crate) struct Ida {
    sequences: Sequences,
    coordinates: Vec<(Coordinate, Arc<MoveTable>)>,
    /// Each table comes with the indices of its two coordinates.
    tables: Vec<([usize; 2], Arc<PruningTable>)>,
}

impl Ida {
    /// Prepares a search by some layers, with a pruning table for each pair of coordinates. The goal
    /// is whatever the layers `within` make of the solved cube. Searches share their tables.
    pub(crate) fn new(
        tables: &[[Coordinate; 2]],
        layers: &'static str,
        within: &'static str,
    ) -> Self {
        let mut coordinates = Vec::new();
        for &coordinate in tables.as_flattened() {
            if !coordinates.contains(&coordinate) {
                coordinates.push(coordinate);
            }
        }
        let index = |wanted| coordinates.iter().take_while(|&&c| c != wanted).count();
        let pruning = |pair| PruningTable::get(pair, layers, within);
        let table = |&pair: &[Coordinate; 2]| (pair.map(index), pruning(pair));
        let with_moves = |&coordinate| (coordinate, move_table(coordinate, layers));
        Self {
            sequences: Sequences::new(&Layers::named(layers).unwrap_or_default()),
            coordinates: coordinates.iter().map(with_moves).collect(),
            tables: tables.iter().map(table).collect(),
        }
    }

    pub(crate) fn values(&self, cubies: &CubieCube) -> Values {
        let value = |index: usize| self.coordinates.get(index).map(|c| c.0.value(cubies));
        std::array::from_fn(|index| value(index).unwrap_or(0))
    }

    /// No solution from a position is shorter than this.
    pub(crate) fn lower_bound(&self, values: &Values) -> usize {
        let distances = self
            .tables
            .iter()
            .map(|([a, b], table)| table.distance(values[*a], values[*b]));
        distances.max().unwrap_or(0)
    }

    /// Returns every solution of exactly so many moves, with commuting moves in one order only.
    pub(crate) fn solutions(&self, start: &Values, length: usize) -> Vec<Vec<Move>> {
        let mut found = Vec::new();
        _ = self.visit_ways(start, length, &mut Control::unwatched(), &mut |moves| {
            found.push(moves.to_vec());
            Continue(())
        });
        found
    }

    /// Shows the visitor every solution of exactly so many moves, until it has had enough.
    pub(crate) fn visit_ways(
        &self,
        start: &Values,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        if self.lower_bound(start) > length {
            return Continue(());
        }
        self.visit((*start, 0), length, control, visitor)
    }

    #[inline]
    fn turned(&self, values: &Values, turn: usize) -> Values {
        let mut next = *values;
        for (value, (_, table)) in next.iter_mut().zip(&self.coordinates) {
            *value = table[usize::from(*value)][turn];
        }
        next
    }

    /// Returns the position after some of the search's moves.
    pub(crate) fn after(&self, start: &Values, moves: impl IntoIterator<Item = Move>) -> Values {
        let turns = moves
            .into_iter()
            .filter_map(|turn| self.sequences.index(turn));
        turns.fold(*start, |values, turn| self.turned(&values, turn))
    }

    /// Says whether a solution comes to a position twice, or takes several moves where one would
    /// do.
    pub(crate) fn has_shortcut(&self, start: &Values, moves: &[Move]) -> bool {
        let after = |made: usize| self.after(start, moves[..made].iter().copied());
        let trail = Vec::from_iter((0..=moves.len()).map(after));
        let can_jump = |at: usize| {
            (0..self.sequences.moves.len())
                .any(|turn| trail[at + 2..].contains(&self.turned(&trail[at], turn)))
        };
        (0..moves.len()).any(|at| trail[at + 1..].contains(&trail[at]) || can_jump(at))
    }
}

impl Tree for Ida {
    /// A position comes with the number of the run of turns about one axis that led to it.
    type Node = (Values, usize);

    #[inline]
    fn children(
        &self,
        (values, run): Self::Node,
        left: usize,
    ) -> impl Iterator<Item = (Move, Self::Node)> {
        let steps = self.sequences.after(run);
        let mut near: u64 = (1 << steps.len()) - 1;
        // Striking moves off a set, one table at a time, leaves no branch to be mispredicted.
        for (pair, table) in &self.tables {
            let [first, second] = pair.map(|at| &self.coordinates[at].1[usize::from(values[at])]);
            for bit in each_bit(near) {
                let turn = steps[bit].0;
                near ^= u64::from(table.distance(first[turn], second[turn]) >= left) << bit;
            }
        }
        each_bit(near).map(move |bit| {
            let (turn, run) = steps[bit];
            (
                self.sequences.moves[turn],
                (self.turned(&values, turn), run),
            )
        })
    }

    /// The tables have said so on the way to any position with no moves left.
    fn is_goal(&self, _: Self::Node) -> bool {
        true
    }
}
