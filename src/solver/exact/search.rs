//! One depth of IDA*, split among the threads by its first moves.

use std::ops::ControlFlow::{self, Break, Continue};

use super::batch::{BATCH, Node, NodeBatch};
use super::bounds::{Bounds, LookUp};
use super::large::LargeTable;
use crate::cube::Move;
use crate::cubie::CubieCube;
use crate::search::{Control, Visitor};
use crate::tables::{
    MOVE_CUBES, MoveIndex, MoveSet, PHASE_1, Path, Phase1Coord, Stabilizer, vectorized,
};

/// There are 577,368 openings of this length, and 13 times as many of the next.
const LONGEST_OPENING: usize = 5;

/// Of the solutions that the cube's own symmetries make alike, it may find only one.
pub(crate) struct ExactSearch<'a> {
    large: Option<&'a LargeTable>,
    cube: CubieCube,
    phase_1: Phase1Coord,
    stabilizer: Stabilizer,
    /// A solution that starts or ends with a turn of this move's face is not wanted.
    outer: Option<MoveIndex>,
}

/// The search for one length.
struct Depth<'a> {
    search: &'a ExactSearch<'a>,
    bounds: Bounds<'a>,
    /// The look-ups for each number of moves left.
    rounds: Vec<Vec<LookUp>>,
}

/// A solution of the position at some place in a list.
type SolvedNode = (usize, Vec<MoveIndex>);

impl<'a> ExactSearch<'a> {
    pub(crate) fn new(cubies: &CubieCube, large: Option<&'a LargeTable>) -> Self {
        Self {
            large,
            cube: *cubies,
            phase_1: Phase1Coord::of(cubies),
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

    fn after(&self, path: Path) -> CubieCube {
        path.moves()
            .fold(self.cube, |cube, turn| cube.then(&MOVE_CUBES[turn]))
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
        if !PHASE_1.allows(self.phase_1, length) {
            return Continue(());
        }
        let bounds = Bounds::new(self.large, length);
        let rounds = (0..length).map(|left| bounds.rounds(left)).collect();
        Depth {
            search: self,
            bounds,
            rounds,
        }
        .visit(length, control, visitor)
    }
}

impl Depth<'_> {
    fn visit(
        &self,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        let unpruned = length.saturating_sub(self.bounds.reach() + 1);
        let first_moves = unpruned.min(LONGEST_OPENING);
        let openings = self.openings(first_moves);
        let size = [2 * BATCH, 8, 1][(unpruned - first_moves).min(2)];
        let parts = Vec::from_iter(openings.chunks(size));
        control.share(&parts, visitor, |part, control, visitor| {
            self.visit_after(part, length - first_moves, control, visitor)
        })
    }

    /// Returns the likeliest first, where the large table can tell.
    fn openings(&self, length: usize) -> Vec<Path> {
        let mut all = Vec::new();
        add_openings(
            Path::default(),
            self.search.outer,
            self.search.stabilizer,
            length,
            &mut all,
        );
        if self.search.large.is_none() {
            return all;
        }
        let far_views = |paths: &[Path]| {
            self.bounds
                .far_views(paths.iter().map(|&path| self.search.after(path)))
        };
        let ranks = Vec::from_iter(all.chunks(BATCH).flat_map(far_views));
        let of_rank = |rank| all.iter().zip(&ranks).filter(move |(_, own)| **own == rank);
        (0..=6).flat_map(of_rank).map(|(&path, _)| path).collect()
    }

    fn visit_after(
        &self,
        openings: &[Path],
        left: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        let outer = self.search.outer;
        let root =
            |&path: &Path| Node::root(self.search.after(path), [path.last().or(outer), outer]);
        let roots = Vec::from_iter(openings.iter().map(root));
        let mut batch = NodeBatch::new();
        for (place, rest) in self.solutions(&mut batch, &roots, left) {
            let moves = openings[place].moves().chain(rest);
            visitor(&Vec::from_iter(moves.map(MoveIndex::to_move)))?;
        }
        control.spend(batch.positions)
    }

    /// Solves some positions in exactly `left` moves.
    fn solutions(&self, batch: &mut NodeBatch, nodes: &[Node], left: usize) -> Vec<SolvedNode> {
        let Some(left) = left.checked_sub(1) else {
            return solved_already(nodes);
        };
        let (mut children, mut all) = (Vec::new(), Vec::new());
        for (parents, first) in nodes.chunks(BATCH).zip((0..).step_by(BATCH)) {
            children.clear();
            vectorized(
                #[inline(always)]
                || batch.expand(self.bounds, &self.rounds[left], parents, &mut children),
            );
            let of_parent =
                |(place, moves): SolvedNode| children[place].parents_solution(first, moves);
            all.extend(
                self.solutions(batch, &children, left)
                    .into_iter()
                    .map(of_parent),
            );
        }
        all
    }
}

/// Of the openings that the cube's symmetries make alike, this adds only one.
fn add_openings(
    path: Path,
    last: Option<MoveIndex>,
    stabilizer: Stabilizer,
    left: usize,
    all: &mut Vec<Path>,
) {
    if left == 0 {
        return all.push(path);
    }
    for turn in MoveSet::after(last) & stabilizer.distinct_moves() {
        add_openings(
            path.then(turn),
            Some(turn),
            stabilizer.after(turn),
            left - 1,
            all,
        );
    }
}

fn solved_already(nodes: &[Node]) -> Vec<SolvedNode> {
    let solved = CubieCube::solved();
    let places = (0..nodes.len()).filter(|&place| nodes[place].cube == solved);
    places.map(|place| (place, Vec::new())).collect()
}
