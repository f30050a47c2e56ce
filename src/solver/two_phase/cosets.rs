//! Deep sweeps, which solve phase 1 once for all the starts that are alike to it.
//!
//! The cubes that need such sweeps are mostly symmetric, and their orientations more so. A few
//! moves in, the same coset then turns up many times, with other permutations.

use std::cmp::Reverse;

use super::view::{SearchView, Trail};
use crate::cubie::CubieCube;
use crate::order::OrderBy;
use crate::tables::{
    MoveIndex, MoveSet, PHASE_1, PHASE_2, Path, Phase1Coord, Phase2Coord, PhaseCoord, SYMMETRIES,
    TABLES, inverse_symmetry, move_filter, phase_1_moves, renamed,
};

/// A start has at most so many moves of phase 1 ahead of it.
pub(super) const LONGEST_REST: usize = 11;
/// At most this many positions are narrowed together.
const BATCH: usize = 32;

/// The pre-moves and the first moves of phase 1, from one view.
#[derive(Clone, Copy)]
pub(super) struct Start {
    /// Starts that agree in these two have the same ways to go on, but for symmetry.
    left: u8,
    key: u32,
    /// The key is seen through this symmetry.
    symmetry: u8,
    view: u8,
    pre_moves: Path,
    path: Path,
}

/// Some sets of starts that are alike, and about a millisecond's work.
pub(super) type SweepTask<'a> = Vec<&'a [Start]>;

impl Start {
    pub(super) fn new(trail: &Trail, coord: Phase1Coord, left: usize) -> Self {
        Self {
            left: left as u8,
            key: coord.key(&TABLES) as u32,
            symmetry: coord.class(&TABLES) as u8 % 16,
            view: trail.view.number as u8,
            pre_moves: trail.pre_moves[..].into(),
            path: trail.path[..].into(),
        }
    }

    /// Returns the moves that may follow, as its key sees them.
    fn next_moves(&self) -> MoveSet {
        MoveSet::after(self.path.last())
            .map(|turn| renamed(turn, self.symmetry.into()))
            .collect()
    }

    fn seen(&self, cubies: CubieCube) -> CubieCube {
        SYMMETRIES[usize::from(self.symmetry)].image(&cubies)
    }

    fn trail(&self, views: &[SearchView]) -> Trail {
        Trail {
            view: views[usize::from(self.view)],
            pre_moves: self.pre_moves.moves().collect(),
            path: self.path.moves().collect(),
        }
    }

    /// Returns its trail with each of some ways after which phase 2 may need at most `room` moves.
    fn finished(&self, trail: Trail, ways: &[(Path, Phase2Coord)], room: usize) -> Vec<Trail> {
        let (mut all, back) = (Vec::new(), inverse_symmetry(self.symmetry.into()));
        for before in trail
            .twins()
            .map(|cubies| Phase2Coord::of(&self.seen(cubies)))
        {
            for (way, _) in ways
                .iter()
                .filter(|way| PHASE_2.allows(before.then(way.1), room))
            {
                let mut whole = trail.clone();
                whole
                    .path
                    .extend(way.moves().map(|turn| renamed(turn, back)));
                all.push(whole);
            }
        }
        all
    }
}

/// The largest sets come first, since they give the most for the work.
pub(super) fn tasks(starts: &mut [Start]) -> Vec<SweepTask<'_>> {
    starts.sort_by_key(|start| (start.left, start.key));
    let mut sets = Vec::from_iter(starts.chunk_by(|a, b| (a.left, a.key) == (b.left, b.key)));
    sets.order_by(|set| Reverse((set[0].left, set.len())));
    let mut tasks = Vec::new();
    for sets in sets.chunk_by(|a, b| a[0].left == b[0].left) {
        let size = 4 << (3 * (LONGEST_REST - usize::from(sets[0][0].left)));
        tasks.extend(sets.chunks(size).map(Vec::from));
    }
    tasks
}

/// Returns each whole phase 1 from a task's starts that may leave at most `room` moves of phase 2.
pub(super) fn candidates(task: &SweepTask, views: &[SearchView], room: usize) -> Vec<Trail> {
    let coset = |set: &&[Start]| {
        let moves = set.iter().flat_map(Start::next_moves).collect();
        (
            Phase1Coord::of(&set[0].seen(set[0].trail(views).cubies())),
            moves,
        )
    };
    let ways = ways(task.iter().map(coset), task[0][0].left.into());
    let mut candidates = Vec::new();
    for ways in ways.chunk_by(|a, b| a.coset == b.coset) {
        let effects = Vec::from_iter(ways.iter().map(|way| (way.path, effect(way.path))));
        for start in task[usize::from(ways[0].coset)] {
            candidates.extend(start.finished(start.trail(views), &effects, room));
        }
    }
    candidates
}

/// Returns what moves do to the solved cube.
fn effect(path: Path) -> Phase2Coord {
    path.moves().fold(Phase2Coord::GOAL, |before, turn| {
        before.turned(turn, &TABLES)
    })
}

/// Moves from one of the cosets, and where they lead.
#[derive(Clone, Copy)]
pub(super) struct CosetWay {
    coord: Phase1Coord,
    pub(super) coset: u16,
    pub(super) path: Path,
}

impl CosetWay {
    #[inline]
    fn turned(&self, turn: MoveIndex) -> Self {
        Self {
            coord: self.coord.turned(turn, &TABLES),
            coset: self.coset,
            path: self.path.then(turn),
        }
    }
}

/// Returns the solutions of exactly `length` moves, in the order of the cosets, which come with the
/// moves that may be first.
pub(super) fn ways(
    cosets: impl Iterator<Item = (Phase1Coord, MoveSet)>,
    length: usize,
) -> Vec<CosetWay> {
    let mut first = Vec::new();
    let mut solutions = Vec::new();
    for ((coord, moves), coset) in cosets.zip(0..) {
        let path = Path::default();
        let start = CosetWay { coord, coset, path };
        first.extend(phase_1_moves(coord, moves, length).map(|turn| start.turned(turn)));
    }
    extend(&first, length - 1, &mut solutions);
    solutions
}

fn extend(ways: &[CosetWay], left: usize, solutions: &mut Vec<CosetWay>) {
    if left == 0 {
        return solutions.extend(ways.iter().filter(|way| way.coord == Phase1Coord::GOAL));
    }
    let mut longer = Vec::with_capacity(ways.len() + BATCH);
    for batch in ways.chunks(BATCH) {
        for (way, (_, moves)) in batch.iter().zip(onward(batch, left)) {
            longer.extend(moves.map(|turn| way.turned(turn)));
        }
        if longer.len() >= 8 * BATCH {
            extend(&longer, left - 1, solutions);
            longer.clear();
        }
    }
    extend(&longer, left - 1, solutions);
}

/// Returns each way's coordinate, and the moves that may lead on from it.
#[inline]
fn onward(batch: &[CosetWay], left: usize) -> [(Phase1Coord, MoveSet); BATCH] {
    let mut onward = [(Phase1Coord::GOAL, MoveSet::ALL); BATCH];
    let filled = &mut onward[..batch.len()];
    for (way, entry) in batch.iter().zip(&mut *filled) {
        *entry = (way.coord, MoveSet::phase_1(way.path.last(), left));
    }
    if left <= move_filter::RANGE {
        filled
            .iter_mut()
            .for_each(|(coord, moves)| *moves = phase_1_moves(*coord, *moves, left))
    } else {
        PHASE_1.narrow::<BATCH>(filled, left - 1)
    }
    onward
}
