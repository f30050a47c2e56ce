//! One depth of IDA*, split among the threads by its first moves.

use std::ops::ControlFlow::{self, Break, Continue};

use super::batch::{BATCH, Node, NodeBatch};
use super::bounds::{LookUp, far_views, reach, rounds};
use super::large::LargeTable;
use crate::cube::Move;
use crate::cubie::CubieCube;
use crate::search::{Control, Visitor};
use crate::tables::{MoveIndex, PHASE_1, Path, Phase1Coord, Stabilizer, after_moves, vectorized};

/// There are 577,368 openings of this length, and 13 times as many of the next.
const LONGEST_OPENING: usize = 5;

/// Of the solutions that the cube's own symmetries make alike, it may find only one.
pub(crate) struct ExactSearch<'a> {
    large: Option<&'a LargeTable>,
    cube: CubieCube,

    stabilizer: Stabilizer,
    /// A solution that starts or ends with a turn of this move's face is not wanted.
    outer: Option<MoveIndex>,
}

/// A solution of the position at some place in a list.
type SolvedNode = (usize, Vec<MoveIndex>);

impl<'a> ExactSearch<'a> {
    pub(crate) fn new(cubies: &CubieCube, large: Option<&'a LargeTable>) -> Self {
        Self {
            large,
            cube: *cubies,

            stabilizer: Stabilizer::ALL.of(cubies),
            outer: None,
        }
    }

    /// Lets the search leave out solutions that start or end with a turn of the face that a half
    /// turn names.
    pub(crate) fn not_framed_by(self, outer: Option<MoveIndex>) -> Self {
        let stabilizer = outer.map_or(self.stabilizer, |turn| self.stabilizer.after(turn));
        Self {
            stabilizer,
            outer,
            ..self
        }
    }

    /// Returns a solution of so many moves, if there is none of fewer. It breaks if the search is
    /// stopped before that is settled.
    pub(crate) fn first(
        &self,
        length: usize,
        control: &mut Control,
    ) -> ControlFlow<(), Option<Vec<Move>>> {
        let mut first = None;
        let flow = self.visit(length, control, &mut |moves| {
            first = Some(moves.to_vec());
            Break(())
        });
        if flow.is_break() && first.is_none() {
            Break(())
        } else {
            Continue(first)
        }
    }

    /// The two ends of a solution are found apart, so turns may merge where they meet, and a
    /// solution may come twice with opposite faces in either order.
    pub(crate) fn visit(
        &self,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        if !PHASE_1.allows(Phase1Coord::of(&self.cube), length) {
            return Continue(());
        }
        let unpruned = length.saturating_sub(reach(self.large) + 1);
        let first_moves = unpruned.min(LONGEST_OPENING);
        let rounds =
            Vec::from_iter((0..length - first_moves).map(|left| rounds(self.large, length, left)));
        let openings = self.openings(first_moves);
        let size = [2 * BATCH, 8, 1][(unpruned - first_moves).min(2)];
        let parts = Vec::from_iter(openings.chunks(size));
        control.share(parts.len(), visitor, &|index, control, visitor| {
            self.visit_after(parts[index], &rounds, control, visitor)
        })
    }

    /// Returns the likeliest first, where the large table can tell.
    fn openings(&self, length: usize) -> Vec<Path> {
        let mut all = self.stabilizer.sequences(self.outer, length);
        if let Some(large) = self.large {
            all.sort_by_cached_key(|path| far_views(large, &after_moves(self.cube, path.moves())));
        }
        all
    }

    fn visit_after(
        &self,
        openings: &[Path],
        rounds: &[Vec<LookUp>],
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        let root = |&path: &Path| {
            Node::root(
                after_moves(self.cube, path.moves()),
                [path.last().or(self.outer), self.outer],
            )
        };
        let roots = Vec::from_iter(openings.iter().map(root));
        let mut batch = NodeBatch::new();
        for (place, rest) in solutions(&mut batch, &roots, rounds) {
            let moves = openings[place].moves().chain(rest);
            visitor(&Vec::from_iter(moves.map(MoveIndex::to_move)))?;
        }
        control.spend(batch.positions)
    }
}

/// Solves some positions. `rounds` has the look-ups for each move, those for the last one first.
fn solutions(batch: &mut NodeBatch, nodes: &[Node], rounds: &[Vec<LookUp>]) -> Vec<SolvedNode> {
    let Some((next, later)) = rounds.split_last() else {
        return solved_already(nodes);
    };
    let (mut children, mut all) = (Vec::new(), Vec::new());
    for (parents, first) in nodes.chunks(BATCH).zip((0..).step_by(BATCH)) {
        children.clear();
        vectorized(
            #[inline(always)]
            || batch.expand(next, parents, &mut children),
        );
        let of_parent = |(place, moves): SolvedNode| children[place].parents_solution(first, moves);
        all.extend(
            solutions(batch, &children, later)
                .into_iter()
                .map(of_parent),
        );
    }
    all
}

fn solved_already(nodes: &[Node]) -> Vec<SolvedNode> {
    let solved = CubieCube::solved();
    let places = (0..nodes.len()).filter(|&place| nodes[place].cube == solved);
    places.map(|place| (place, Vec::new())).collect()
}
