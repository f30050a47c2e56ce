//! A position in the search.

use super::coordinates::Coordinates;
use super::findings::Findings;
use super::packed::PackedCube;
use super::table::Index;
use crate::search::{MoveIndex, MoveSet};

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) cube: PackedCube,
    pub(super) coordinates: Coordinates,
    pub(super) findings: Findings,
    /// The latest move at this end of the solution, and at the other.
    pub(super) last: [Option<MoveIndex>; 2],
    /// Its parent's place in the batch before.
    pub(super) parent: u8,
    /// Whether it is the inverse of what the parent's move gave.
    pub(super) is_inverted: bool,
}

impl Node {
    pub(super) fn root(index: &Index, cube: PackedCube, last: Option<MoveIndex>) -> Self {
        Self {
            cube,
            coordinates: index.coordinates.of(&cube),
            findings: Findings::default(),
            last: [last, None],
            parent: 0,
            is_inverted: false,
        }
    }

    #[inline(always)]
    pub(super) fn moves(&self) -> MoveSet {
        MoveSet::after(self.last[0]) & self.findings.open_moves()
    }

    /// The inverse, if that has fewer moves to try: its moves go on the other end of the solution.
    #[inline(always)]
    pub(super) fn or_inverse(self, index: &Index) -> Self {
        let findings = self.findings.inverse();
        let last = [self.last[1], self.last[0]];
        let moves = MoveSet::after(last[0]) & findings.open_moves();
        if moves.0.count_ones() >= self.moves().0.count_ones() {
            return self;
        }
        Self {
            cube: index.maps.inversion.apply(&self.cube),
            coordinates: self.coordinates.inverse(),
            findings,
            last,
            parent: self.parent,
            is_inverted: true,
        }
    }

    /// Makes a solution of this position one of its parent.
    pub(super) fn parents_solution(&self, mut moves: Vec<MoveIndex>) -> Vec<MoveIndex> {
        if self.is_inverted {
            moves = moves.into_iter().rev().map(MoveIndex::inverse).collect();
        }
        let turn = self.last[usize::from(self.is_inverted)];
        turn.into_iter().chain(moves).collect()
    }
}
