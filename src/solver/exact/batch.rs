//! Expands many positions together.
//!
//! Each part of a look-up is a short loop over all the children that are left, with no branch on
//! what it reads. So the processor has many reads under way at once, and seldom waits for one.

use super::bounds::{LookUp, Probe};
use super::coordinates::{COORDINATES, CoordinateTable, Coordinates};
use super::findings::{Findings, ViewOrder};
use crate::cubie::CubieCube;
use crate::tables::{MOVE_CUBES, MoveIndex, MoveSet};

/// A batch has so many parents at most.
pub(super) const BATCH: usize = 56;
/// The room for the children is a power of two, so that a mask does the work of a bounds check.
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

pub(super) struct NodeBatch {
    /// How many children there have been in all.
    pub(super) positions: u64,
    /// Each child has its coordinates here.
    coordinates: Box<[Coordinates; ROOM]>,
    /// So many candidates are left, each with its probe.
    count: usize,
    candidates: Box<[Child; ROOM]>,
    probes: Box<[Probe; ROOM]>,
}

fn room<T: Copy + Default>() -> Box<[T; ROOM]> {
    Box::new([T::default(); ROOM])
}

impl NodeBatch {
    pub(super) fn new() -> Self {
        Self {
            positions: 0,
            coordinates: room(),
            count: 0,
            candidates: room(),
            probes: room(),
        }
    }

    /// Adds the parents' children that pass some rounds of look-ups.
    #[inline(always)]
    pub(super) fn expand(&mut self, rounds: &[LookUp], parents: &[Node], children: &mut Vec<Node>) {
        self.count = 0;
        let terms = &*COORDINATES;
        for (node, parent) in parents.iter().zip(0..) {
            let moves = node.moves();
            for turn in moves & MoveSet::CLOCKWISE {
                let has_half = moves.contains(turn.of_same_face(1));
                self.add_face(terms, (node, parent), turn, has_half);
            }
        }
        self.positions += self.count as u64;
        for round in rounds {
            if self.count == 0 {
                break;
            }
            self.look_up(round);
            self.sift(round);
        }
        for candidate in &self.candidates[..self.count] {
            children.push(self.node(candidate, parents).or_inverse());
        }
    }

    /// Adds the children by a clockwise turn and by the face's other two.
    #[inline(always)]
    fn add_face(
        &mut self,
        terms: &CoordinateTable,
        (node, parent): (&Node, u8),
        turn: MoveIndex,
        has_half: bool,
    ) {
        let first = self.count % (ROOM - 2);
        let candidate = |place, amount| Child {
            findings: node.findings.after(turn, node.last[1]),
            order: node.findings.order_after(turn),
            child: (first + place) as u16,
            parent,
            turn: turn.of_same_face(amount),
        };
        let [quarter, half, back] = terms.turned(&node.cube, &node.coordinates, turn.face());
        self.coordinates[first..first + 3].copy_from_slice(&[quarter, back, half]);
        let candidates = [candidate(0, 0), candidate(1, 2), candidate(2, 1)];
        self.candidates[first..first + 3].copy_from_slice(&candidates);
        self.count += 2 + usize::from(has_half);
    }

    #[inline(always)]
    fn look_up(&mut self, round: &LookUp) {
        let probes = &mut self.probes[..self.count];
        for (candidate, probe) in self.candidates.iter().zip(&mut *probes) {
            let coordinates = &self.coordinates[usize::from(candidate.child) % ROOM];
            *probe = round
                .test
                .probe(coordinates, candidate.order.view(round.place));
        }
        round.test.answer(probes);
    }

    #[inline(always)]
    fn sift(&mut self, round: &LookUp) {
        let mut kept = 0;
        for (place, &[passes, _]) in self.probes[..self.count].iter().enumerate() {
            let mut candidate = self.candidates[place];
            let found = [round.otherwise, Findings::default()][passes as usize % 2];
            let view = candidate.order.view(round.place);
            candidate.findings = candidate.findings.with(found, view);
            self.candidates[kept % ROOM] = candidate;
            kept += usize::from(candidate.findings.is_viable());
        }
        self.count = kept;
    }

    #[inline(always)]
    fn node(&self, candidate: &Child, parents: &[Node]) -> Node {
        let parent = &parents[usize::from(candidate.parent)];
        Node {
            cube: parent.cube.then(&MOVE_CUBES[candidate.turn]),
            coordinates: self.coordinates[usize::from(candidate.child) % ROOM],
            findings: candidate.findings,
            last: [Some(candidate.turn), parent.last[1]],
            parent: candidate.parent,
            is_inverted: false,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) cube: CubieCube,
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
    pub(super) fn root(cube: CubieCube, last: [Option<MoveIndex>; 2]) -> Self {
        Self {
            cube,
            coordinates: COORDINATES.of(&cube),
            findings: Findings::default(),
            last,
            parent: 0,
            is_inverted: false,
        }
    }

    #[inline(always)]
    fn moves(&self) -> MoveSet {
        MoveSet::after(self.last[0]) & self.findings.open_moves()
    }

    /// The inverse, if that has fewer moves to try: its moves go on the other end of the solution.
    #[inline(always)]
    fn or_inverse(self) -> Self {
        let findings = self.findings.inverse();
        let last = [self.last[1], self.last[0]];
        let moves = MoveSet::after(last[0]) & findings.open_moves();
        if moves.0.count_ones() >= self.moves().0.count_ones() {
            return self;
        }
        Self {
            cube: self.cube.inverse(),
            coordinates: self.coordinates.inverse(),
            findings,
            last,
            parent: self.parent,
            is_inverted: true,
        }
    }

    /// Makes a solution of this position one of its parent, whose batch starts at a place in a
    /// list.
    pub(super) fn parents_solution(
        &self,
        first: usize,
        mut moves: Vec<MoveIndex>,
    ) -> (usize, Vec<MoveIndex>) {
        if self.is_inverted {
            moves = moves.into_iter().rev().map(MoveIndex::inverse).collect();
        }
        let turn = self.last[usize::from(self.is_inverted)];
        (
            first + usize::from(self.parent),
            turn.into_iter().chain(moves).collect(),
        )
    }
}
