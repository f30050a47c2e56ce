//! Expands many positions together.
//!
//! Each part of a look-up is a short loop over all the children that are left, with no branch on
//! what it reads. So the processor has many reads under way at once, and seldom waits for one.

use super::coordinates::Coordinates;
use super::corners::Class;
use super::findings::{Findings, ViewOrder};
use super::table::{DistanceTable, Index};
use crate::tables::{MoveIndex, MoveSet, PackedCube};

/// The most parents.
pub(super) const BATCH: usize = 56;
/// Room for their children: a power of two, so that a mask does the work of a bounds check.
const ROOM: usize = (BATCH * 18).next_power_of_two();

/// A child that no look-up has cut off yet.
#[derive(Clone, Copy, Default)]
struct Child {
    findings: Findings,
    order: ViewOrder,
    /// Its place among all the children.
    child: u16,
    parent: u8,
    turn: MoveIndex,
}

pub(super) struct Batch<'a> {
    pub(super) table: &'a DistanceTable,
    /// By child.
    coordinates: Box<[Coordinates; ROOM]>,
    count: usize,
    /// By candidate. An entry's place gives way to the code that is read there.
    candidates: Box<[Child; ROOM]>,
    halves: Box<[(Class, u32); ROOM]>,
    entries: Box<[u32; ROOM]>,
}

fn room<T: Copy + Default>() -> Box<[T; ROOM]> {
    Box::new([T::default(); ROOM])
}

impl<'a> Batch<'a> {
    pub(super) fn new(table: &'a DistanceTable) -> Self {
        Self {
            table,
            coordinates: room(),
            count: 0,
            candidates: room(),
            halves: room(),
            entries: room(),
        }
    }

    /// Adds the parents' children that may be solved in `left` moves.
    #[inline(always)]
    pub(super) fn expand(&mut self, parents: &[Node], left: usize, children: &mut Vec<Node>) {
        let shape = self.table.index.shape;
        let meanings = shape.bounds().map(|bound| Findings::of_bound(bound, left));
        self.count = 0;
        for (node, parent) in parents.iter().zip(0..) {
            for turn in node.moves() & MoveSet::CLOCKWISE {
                self.add_face(node, parent, turn);
            }
        }
        for round in 0..ViewOrder::rounds(left, shape.reach()) {
            self.find_entries(round);
            self.table.read(&mut self.entries[..self.count]);
            self.sift(round, &meanings);
        }
        for candidate in &self.candidates[..self.count] {
            children.push(self.node(candidate, parents));
        }
    }

    /// Adds the children by a clockwise turn and by the face's other two.
    #[inline(always)]
    fn add_face(&mut self, node: &Node, parent: u8, turn: MoveIndex) {
        let terms = &self.table.index.coordinates;
        let first = self.count % (ROOM - 2);
        let candidate = |amount| Child {
            findings: node.findings.after(turn, node.last[1]),
            order: node.findings.order_after(turn),
            child: (first + amount) as u16,
            parent,
            turn: turn.of_same_face(amount),
        };
        let coordinates = terms.turned(&node.cube, &node.coordinates, turn.face());
        self.coordinates[first..first + 3].copy_from_slice(&coordinates);
        self.candidates[first..first + 3].copy_from_slice(&[
            candidate(0),
            candidate(1),
            candidate(2),
        ]);
        self.count += 3;
    }

    #[inline(always)]
    fn find_entries(&mut self, round: usize) {
        let index = &self.table.index;
        for (candidate, halves) in self.candidates[..self.count]
            .iter()
            .zip(&mut self.halves[..])
        {
            let coordinates = &self.coordinates[usize::from(candidate.child) % ROOM];
            *halves = index.halves(coordinates, candidate.order.view(round));
        }
        for (&halves, entry) in self.halves[..self.count].iter().zip(&mut self.entries[..]) {
            *entry = index.entry(halves);
        }
    }

    #[inline(always)]
    fn sift(&mut self, round: usize, meanings: &[Findings; 4]) {
        let mut kept = 0;
        for (place, &code) in self.entries[..self.count].iter().enumerate() {
            let mut candidate = self.candidates[place];
            let found = meanings[code as usize % 4];
            let view = candidate.order.view(round);
            candidate.findings = candidate.findings.with(found, view);
            self.candidates[kept % ROOM] = candidate;
            kept += usize::from(candidate.findings.is_viable());
        }
        self.count = kept;
    }

    #[inline(always)]
    fn node(&self, candidate: &Child, parents: &[Node]) -> Node {
        let index = &self.table.index;
        let parent = &parents[usize::from(candidate.parent)];
        let node = Node {
            cube: index.maps.moves[candidate.turn].apply(&parent.cube),
            coordinates: self.coordinates[usize::from(candidate.child) % ROOM],
            findings: candidate.findings,
            last: [Some(candidate.turn), parent.last[1]],
            parent: candidate.parent,
            is_inverted: false,
        };
        node.or_inverse(index)
    }
}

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
