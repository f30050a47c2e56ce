//! The two-phase search.

use std::array::from_fn;
use std::ops::ControlFlow::{self, Break, Continue};

use super::coordinate::Coordinate;
use super::phase1::Phase1Coord;
use super::phase2::Phase2Coord;
use super::pruning::{PHASE_1, PHASE_2, TABLES, phase_1_moves};
use super::view::SearchView;
use crate::cubie::CubieCube;
use crate::notation::Algorithm;
use crate::search::{MOVE_CUBES, Monitor, MoveIndex, MoveSet, Progress};

/// Pre-moves are tried only while they leave phase 1 this long: below that, setting each one up
/// costs more than searching under it.
const SHORTEST_AFTER_PRE_MOVES: usize = 8;
/// Looking for duplicate views pays once the search is this deep.
const DEEP: usize = 11;

/// In positions expanded: some tens of milliseconds.
const REPORT_INTERVAL: u64 = 1 << 18;

/// Breaks when the search has an answer and has spent its budget.
type Flow = ControlFlow<()>;

/// What a search is to look for.
#[derive(Clone, Copy)]
pub(super) struct Terms<'a> {
    /// The most moves of a solution.
    pub(super) limit: usize,
    /// How many positions may be expanded. Without an answer, the search goes on anyway.
    pub(super) budget: u64,
    /// The fewest moves of phase 1.
    pub(super) first_depth: usize,
    pub(super) accepts: &'a dyn Fn(&Algorithm) -> bool,
}

pub(super) struct Search<'a, 'b> {
    terms: Terms<'a>,
    monitor: &'a mut Monitor<'b>,
    view: SearchView,
    /// The moves of both phases so far.
    path: Vec<MoveIndex>,
    /// The guessed end of the solution, its last move first.
    pre_moves: Vec<MoveIndex>,
    /// Only solutions shorter than this are of interest.
    bound: usize,
    /// Every solution of fewer moves has been looked at.
    at_least: usize,
    /// Positions expanded so far.
    spent: u64,
    best: Option<Algorithm>,
}

impl<'a, 'b> Search<'a, 'b> {
    /// The best solution that the budget buys.
    ///
    /// The views must cover all three axes. A solution's last move belongs to phase 2 along its
    /// own axis, so phase 1 never has to be as long as the whole.
    pub(super) fn run(
        mut views: Vec<SearchView>,
        terms: Terms<'a>,
        monitor: &'a mut Monitor<'b>,
    ) -> Progress {
        let mut search = Self {
            terms,
            monitor,
            view: views[0],
            path: Vec::with_capacity(terms.limit),
            pre_moves: Vec::new(),
            bound: terms.limit + 1,
            at_least: 0,
            spent: 0,
            best: None,
        };
        search.deepen(&mut views);
        search.progress()
    }

    fn deepen(&mut self, views: &mut Vec<SearchView>) {
        let mut depth = self.terms.first_depth;
        while depth + 1 < self.bound && self.sweep(views, depth).is_continue() {
            self.at_least = depth + 2;
            depth += 1;
            if depth == DEEP {
                SearchView::drop_duplicates(views);
            }
        }
    }

    fn progress(&self) -> Progress {
        Progress {
            best: self.best.clone(),
            at_least: self.at_least.min(self.bound),
            ..Progress::default()
        }
    }

    /// Tries every phase 1 that has `depth` moves, pre-moves included.
    fn sweep(&mut self, views: &[SearchView], depth: usize) -> Flow {
        for pre_moves in 0..=depth.saturating_sub(SHORTEST_AFTER_PRE_MOVES) {
            for &view in views {
                self.view = view;
                self.try_pre_moves(&view.cubies, pre_moves, depth - pre_moves)?;
            }
        }
        Continue(())
    }

    /// Makes `count` more pre-moves: a solution of the cube with `R` made first solves the cube
    /// itself once `R` is added to its end.
    fn try_pre_moves(&mut self, cubies: &CubieCube, count: usize, depth: usize) -> Flow {
        let previous = self.pre_moves.last().copied();
        let moves = match count {
            0 => return self.start::<1>(|_| *cubies, depth),
            1 => MoveSet::phase_1_endings(previous) & MoveSet::CLOCKWISE,
            _ => MoveSet::after(previous),
        };
        for turn in moves & self.openings() {
            let preceded_by = |turn: MoveIndex| MOVE_CUBES[turn].then(cubies);
            self.pre_moves.push(turn);
            match count {
                1 => self.start::<2>(|twin| preceded_by([turn, turn.inverse()][twin]), depth)?,
                _ => self.try_pre_moves(&preceded_by(turn), count - 1, depth)?,
            }
            self.pre_moves.pop();
        }
        Continue(())
    }

    /// The cube's own symmetry narrows the first turn or pre-move, which then breaks it.
    #[inline]
    fn openings(&self) -> MoveSet {
        match self.path.is_empty() && self.pre_moves.is_empty() {
            true => self.view.openings,
            false => MoveSet::ALL,
        }
    }

    /// As the pre-move next to phase 2, `R` and `R'` look alike to phase 1, so the two cubes
    /// that they give share one search.
    fn start<const N: usize>(&mut self, cube: impl Fn(usize) -> CubieCube, depth: usize) -> Flow {
        let coord = Phase1Coord::of(&cube(0));
        if !PHASE_1.allows(coord, depth) {
            return Continue(());
        }
        let permutations: [Phase2Coord; N] = from_fn(|twin| Phase2Coord::of(&cube(twin)));
        self.phase_1(coord, permutations, depth)
    }

    fn phase_1<const N: usize>(
        &mut self,
        coord: Phase1Coord,
        permutations: [Phase2Coord; N],
        left: usize,
    ) -> Flow {
        let previous = self.path.last().copied();
        let moves = match left {
            0 if coord == Phase1Coord::GOAL => return self.finish_each(&permutations),
            0 => return Continue(()),
            _ if previous.is_none() => {
                MoveSet::phase_1(None, left) & self.openings() & self.view.first_moves
            }
            _ => MoveSet::phase_1(previous, left),
        };
        self.spend()?;
        for turn in phase_1_moves(coord, moves, left) {
            let permutations = permutations.map(|permutation| permutation.turned(turn, &TABLES));
            self.path.push(turn);
            self.phase_1(coord.turned(turn, &TABLES), permutations, left - 1)?;
            self.path.pop();
        }
        Continue(())
    }

    /// The second permutation, if there is one, is that of the counter-clockwise pre-move.
    #[inline]
    fn finish_each(&mut self, permutations: &[Phase2Coord]) -> Flow {
        for (twin, &permutation) in permutations.iter().enumerate() {
            let used = self.path.len() + self.pre_moves.len();
            if used < self.bound && PHASE_2.allows(permutation, self.bound - used - 1) {
                self.finish(permutation, self.bound - used, twin)?;
            }
        }
        Continue(())
    }

    /// Looks for the shortest phase 2 of fewer than `bound` moves.
    fn finish(&mut self, permutation: Phase2Coord, bound: usize, twin: usize) -> Flow {
        let phase_1_moves = self.path.len();
        for depth in (0..bound).filter(|&depth| PHASE_2.allows(permutation, depth)) {
            if self.phase_2(permutation, depth, None)? {
                self.record(twin);
                self.path.truncate(phase_1_moves);
                return self.spend();
            }
        }
        Continue(())
    }

    /// Leaves its turns on the path if they solve the cube.
    fn phase_2(
        &mut self,
        permutation: Phase2Coord,
        left: usize,
        last: Option<MoveIndex>,
    ) -> ControlFlow<(), bool> {
        if left == 0 {
            return Continue(permutation == Phase2Coord::GOAL);
        }
        self.spend()?;
        for turn in PHASE_2.viable_moves(
            permutation,
            MoveSet::after(last) & Phase2Coord::MOVES,
            left - 1,
        ) {
            self.path.push(turn);
            if self.phase_2(permutation.turned(turn, &TABLES), left - 1, Some(turn))? {
                return Continue(true);
            }
            self.path.pop();
        }
        Continue(false)
    }

    fn record(&mut self, twin: usize) {
        let mut ending: Vec<MoveIndex> = self.pre_moves.iter().rev().copied().collect();
        if let Some(first) = ending.first_mut() {
            *first = [*first, first.inverse()][twin];
        }
        let solution = self.view.solution(self.path.iter().copied().chain(ending));
        if (self.terms.accepts)(&solution) {
            self.bound = solution.moves().count();
            self.best = Some(solution);
        }
    }

    #[inline]
    fn spend(&mut self) -> Flow {
        self.spent += 1;
        match self.spent >= self.terms.budget && self.best.is_some() {
            true => Break(()),
            false if self.spent.is_multiple_of(REPORT_INTERVAL) => self.report(),
            false => Continue(()),
        }
    }

    #[cold]
    fn report(&mut self) -> Flow {
        let progress = self.progress();
        (self.monitor)(&progress)
    }
}
