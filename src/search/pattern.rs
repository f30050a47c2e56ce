//! Move tables and pruning tables for small parts of a cube, made in memory when first needed.

use std::sync::Arc;

use super::cache::Cache;
use super::layers::Layers;
use crate::cubie::{Cubie, CubieCube};
use crate::tables::coordinate::{FLIPS, flip};
use crate::tables::{Phase2Coord, TABLES, corner_rank, reached};

/// A cubie, by the index of its home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Piece {
    Corner(u8),
    Edge(u8),
}

/// One aspect of a cube, as a small number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Coordinate {
    /// Always 0. It is the partner of a coordinate that has a table to itself.
    Nothing,
    /// The slots and orientations of two cubies, which may be the same one.
    Pieces(Piece, Piece),
    Flip,
    CornerPermutation,
    /// Which of the slots on U and D hold the edges of the M slice.
    MSlice,
}

/// No set has more moves.
pub(super) const MOST_MOVES: usize = 21;
/// A table of more entries than this is not filled to its last level.
const LARGE: usize = 100_000;
const UNREACHED: u8 = u8::MAX;

/// For each value and move, this has the next value.
pub(super) type MoveTable = Vec<[u16; MOST_MOVES]>;

/// A lower bound on the moves to the goal for each pair of values of two coordinates.
pub(super) struct PruningTable {
    distances: Vec<u8>,
    /// How many values the second coordinate has.
    width: usize,
}

impl Piece {
    fn place(self, cubies: &CubieCube) -> u16 {
        let (all, home, sides): (&[Cubie], _, _) = match self {
            Self::Corner(home) => (&cubies.corners, home, 3),
            Self::Edge(home) => (&cubies.edges, home, 2),
        };
        let slot = all
            .iter()
            .position(|cubie| cubie.home() == home.into())
            .unwrap_or(0);
        slot as u16 * sides + u16::from(all[slot].orientation())
    }
}

impl Coordinate {
    fn size(self) -> usize {
        match self {
            Self::Nothing => 1,
            Self::Pieces(..) => 24 * 24,
            Self::Flip => FLIPS,
            Self::CornerPermutation => 40_320,
            Self::MSlice => 128,
        }
    }

    pub(super) fn value(self, cubies: &CubieCube) -> u16 {
        let push_bit = |bits, edge: &Cubie| 2 * bits + edge.home() as u16 % 2;
        match self {
            Self::Nothing => 0,
            Self::Pieces(a, b) => a.place(cubies) * 24 + b.place(cubies),
            Self::Flip => flip(cubies),
            Self::CornerPermutation => {
                corner_rank(Phase2Coord::of(cubies).corners, &TABLES.corner_ranks) as u16
            }
            Self::MSlice => cubies.edges[..7].iter().fold(0, push_bit),
        }
    }
}

/// `layers` are named as [`Layers::named`] reads them, here and below.
pub(super) fn move_table(coordinate: Coordinate, layers: &'static str) -> Arc<MoveTable> {
    static TABLES: Cache<(Coordinate, &str), MoveTable> = Cache::new();
    TABLES.get((coordinate, layers), || {
        let (mut table, moves) = (vec![[0; MOST_MOVES]; coordinate.size()], effects(layers));
        let value = |cubies: &CubieCube| coordinate.value(cubies);
        for sample in reached(&moves, value) {
            let row = &mut table[usize::from(value(&sample))];
            for (next, turn) in row.iter_mut().zip(&moves) {
                *next = value(&sample.then(turn));
            }
        }
        table
    })
}

fn effects(layers: &str) -> Vec<CubieCube> {
    let layers = Layers::named(layers).unwrap_or_default();
    layers
        .moves()
        .iter()
        .map(|&turn| CubieCube::of_moves([turn]))
        .collect()
}

impl PruningTable {
    /// The goal is whatever the layers `within` make of the solved cube.
    pub(super) fn get(
        pair: [Coordinate; 2],
        layers: &'static str,
        within: &'static str,
    ) -> Arc<Self> {
        static TABLES: Cache<([Coordinate; 2], [&str; 2]), PruningTable> = Cache::new();
        TABLES.get((pair, [layers, within]), || {
            let width = pair[1].size();
            let mut distances = vec![UNREACHED; pair[0].size() * width];
            let values = |cubies: &CubieCube| pair.map(|c| usize::from(c.value(cubies)));
            for [row, column] in reached(&effects(within), values).iter().map(values) {
                distances[row * width + column] = 0;
            }
            let mut table = Self { distances, width };
            table.fill(&pair.map(|c| move_table(c, layers)), effects(layers).len());
            table
        })
    }

    /// Searches breadth first. The last levels of a large table are most of the work and say
    /// little, so once the levels stop growing fast, all that is left counts as one further.
    fn fill(&mut self, tables: &[Arc<MoveTable>; 2], moves: usize) {
        let size = self.distances.len();
        let mut depth = 0;
        let mut level = 1;
        let mut reached = 0;
        while level > 0 {
            self.expand(depth, tables, moves);
            depth += 1;
            let next = self.distances.iter().filter(|&&d| d == depth).count();
            reached += next;
            let is_slowing = size > LARGE && 8 * reached > size && next < 4 * level;
            level = if is_slowing { 0 } else { next };
        }
        self.distances
            .iter_mut()
            .for_each(|d| *d = (depth + 1).min(*d));
    }

    /// Spreads one level, a row at a time, since each move takes a row to one other row.
    fn expand(&mut self, depth: u8, [rows, columns]: &[Arc<MoveTable>; 2], moves: usize) {
        let mut level = Vec::new();
        for (row, next_rows) in rows.iter().enumerate() {
            if self.row(row).contains(&depth) {
                let distances = self.row(row).iter().zip(columns.iter());
                level.clear();
                level.extend(
                    distances
                        .filter(|entry| *entry.0 == depth)
                        .map(|entry| entry.1),
                );
                self.spread(&level, &next_rows[..moves], depth + 1);
            }
        }
    }

    /// `level` has the next columns of some entries of one row, and `next_rows` that row's.
    fn spread(&mut self, level: &[&[u16; MOST_MOVES]], next_rows: &[u16], depth: u8) {
        for (turn, &next_row) in next_rows.iter().enumerate() {
            let row = self.row(next_row.into());
            for next_columns in level {
                let distance = &mut row[usize::from(next_columns[turn])];
                *distance = depth.min(*distance);
            }
        }
    }

    fn row(&mut self, index: usize) -> &mut [u8] {
        &mut self.distances[index * self.width..][..self.width]
    }

    #[inline]
    pub(super) fn distance(&self, first: u16, second: u16) -> usize {
        self.distances[usize::from(first) * self.width + usize::from(second)].into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The numbers of edge orientations at each distance from solved are known.
    #[test]
    fn a_small_table_has_the_true_distances() {
        let table = PruningTable::get([Coordinate::Flip, Coordinate::Nothing], "UDRLFB", "");
        let count = |depth| table.distances.iter().filter(|&&d| d == depth).count();
        let counts = Vec::from_iter((0..8).map(count));
        assert_eq!(counts, [1, 2, 25, 202, 620, 900, 285, 13]);
    }

    #[test]
    fn a_large_table_counts_all_that_is_left_as_one_level_further() {
        let pair = [Coordinate::CornerPermutation, Coordinate::MSlice];
        let table = PruningTable::get(pair, "UDR2L2F2B2", "");
        let solved = pair.map(|coordinate| coordinate.value(&CubieCube::solved()));
        assert_eq!(table.distance(solved[0], solved[1]), 0);
        let last = *table.distances.iter().max().unwrap();
        let count = |depth| table.distances.iter().filter(|&&d| d == depth).count();
        assert!(8 * (table.distances.len() - count(last)) > table.distances.len());
    }
}
