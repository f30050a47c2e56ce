//! One depth of IDA*, split among the threads by its first moves.

use std::ops::{ControlFlow, Range};

use super::batch::{BATCH, Batch, Node};
use super::table::DistanceTable;
use crate::cubie::CubieCube;
use crate::search::Control;
use crate::solver::two_phase::solution_of_length;
use crate::tables::{MoveIndex, MoveSet, PackedCube, Path, Stabilizer, vectorized};

/// There are 577,368 openings of this length, and 13 times as many of the next.
const LONGEST_OPENING: usize = 5;

/// For each code, this says how much a view's entry speaks against a solution through its position. A low bound
/// makes one likelier by more than it makes the search longer. With the openings in this order, a
/// solution comes up after about a third of the work rather than half.
const PENALTIES: [u8; 4] = [6, 5, 3, 0];

#[derive(Clone, Copy)]
struct Opening {
    path: Path,
    penalty: u8,
}

pub(super) struct OptimalSearch<'a> {
    table: &'a DistanceTable,
    cube: PackedCube,
    stabilizer: Stabilizer,
}

impl<'a> OptimalSearch<'a> {
    pub(super) fn new(table: &'a DistanceTable, cubies: &CubieCube) -> Self {
        Self {
            table,
            cube: PackedCube::of(cubies),
            stabilizer: Stabilizer::ALL.of(cubies),
        }
    }

    /// A solution of so many moves, given that there is none of fewer. Breaks if the search is
    /// stopped before that is settled. `stretch` is the share of the whole proof that this makes up.
    pub(super) fn run(
        &self,
        length: usize,
        stretch: Range<f64>,
        control: &mut Control,
    ) -> ControlFlow<(), Option<Vec<MoveIndex>>> {
        let unpruned = length.saturating_sub(self.table.index.shape.reach() + 1);
        let first_moves = unpruned.min(LONGEST_OPENING);
        let mut openings = Vec::new();
        self.add_openings(
            (self.cube, Path::default(), self.stabilizer),
            first_moves,
            &mut openings,
        );
        openings.sort_by_key(|opening| opening.penalty);
        let size = if unpruned == first_moves { BATCH } else { 4 };
        let tasks = Vec::from_iter(openings.chunks(size));
        let job = |task: &&[Opening]| self.after(task, length - first_moves);
        let mut results = control.map(&tasks, Some(stretch), job, Option::is_some);
        let is_whole = results.len() == tasks.len();
        match results.pop().flatten() {
            None if !is_whole => ControlFlow::Break(()),
            solution => ControlFlow::Continue(solution),
        }
    }

    /// Of the openings that the cube's symmetries make alike, this adds only one.
    fn add_openings(
        &self,
        from: (PackedCube, Path, Stabilizer),
        left: usize,
        all: &mut Vec<Opening>,
    ) {
        let (cube, path, stabilizer) = from;
        if left == 0 {
            let penalty = self.penalty(&cube);
            return all.push(Opening { path, penalty });
        }
        for turn in MoveSet::after(path.last()) & stabilizer.distinct_moves() {
            let cube = self.table.index.maps.moves[turn].apply(&cube);
            self.add_openings(
                (cube, path.then(turn), stabilizer.after(turn)),
                left - 1,
                all,
            );
        }
    }

    fn penalty(&self, cube: &PackedCube) -> u8 {
        let codes = self.table.codes(cube);
        codes.map(|code| PENALTIES[code]).iter().sum()
    }

    fn after(&self, openings: &[Opening], left: usize) -> Option<Vec<MoveIndex>> {
        let index = &self.table.index;
        let root = |Opening { path, .. }: &Opening| {
            let turned = |cube, turn: MoveIndex| index.maps.moves[turn].apply(&cube);
            Node::root(index, path.moves().fold(self.cube, turned), path.last())
        };
        let roots = Vec::from_iter(openings.iter().map(root));
        let (solved, rest) = solve_any(&mut Batch::new(self.table), &roots, left)?;
        Some(openings[solved].path.moves().chain(rest).collect())
    }
}

/// The first of the positions that is solved in `left` moves, and those moves. The table says
/// nothing of the last few, so the built-in tables take over.
fn solve_any(batch: &mut Batch, nodes: &[Node], left: usize) -> Option<(usize, Vec<MoveIndex>)> {
    if left <= batch.table.index.shape.base {
        let finish = |node: &Node| solution_of_length(&node.cube.cubies(), node.last[0], left);
        return (0..nodes.len()).find_map(|place| Some((place, finish(&nodes[place])?)));
    }
    let mut children = Vec::new();
    for (parents, first) in nodes.chunks(BATCH).zip((0..).step_by(BATCH)) {
        children.clear();
        vectorized(
            #[inline(always)]
            || batch.expand(parents, left - 1, &mut children),
        );
        if let Some((solved, moves)) = solve_any(batch, &children, left - 1) {
            let child = &children[solved];
            let parent = first + usize::from(child.parent);
            return Some((parent, child.parents_solution(moves)));
        }
    }
    None
}
