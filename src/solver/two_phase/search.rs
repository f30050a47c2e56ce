//! The two-phase search.

use std::array::from_fn;
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use super::coordinate::{Coordinate, Phase1Coord, Phase2Coord};
use super::cosets::{self, Candidate, LONGEST_REST, Start, Task, Views};
use super::pruning::{PHASE_1, PHASE_2, TABLES, phase_1_moves};
use super::view::{SearchView, Trail};
use crate::cubie::CubieCube;
use crate::notation::Algorithm;
use crate::search::{MOVE_CUBES, Monitor, MoveIndex, MoveSet, Progress, Workers};

/// Pre-moves are tried only while they leave phase 1 this long: below that, setting each one up
/// costs more than searching under it.
const SHORTEST_AFTER_PRE_MOVES: usize = 8;
/// Looking for duplicate views pays once the search is this deep.
const DEEP: usize = 11;
/// From here on it pays to search starts together, up to so many at a time.
const DEEPER: usize = 13;
const MOST_STARTS: usize = 1 << 17;
/// A task of such a sweep takes as long as expanding so many positions one by one.
const TASK_POSITIONS: u64 = 5000;

/// In positions expanded: some tens of milliseconds.
const REPORT_INTERVAL: u64 = 1 << 18;

/// Breaks when the search has an answer and has spent its budget.
type Flow = ControlFlow<()>;

/// What a search is to look for.
pub(super) struct Limits<'a> {
    /// The most moves of a solution.
    pub(super) longest: usize,
    /// How many positions may be expanded. Without an answer, the search goes on anyway.
    pub(super) budget: u64,
    /// The lengths of phase 1.
    pub(super) depths: RangeInclusive<usize>,
    /// A solution of so few moves ends the search.
    pub(super) enough: usize,
    pub(super) threads: usize,
    pub(super) accepts: &'a dyn Fn(&Algorithm) -> bool,
}

pub(super) struct TwoPhaseSearch<'a, 'b> {
    limits: Limits<'a>,
    monitor: &'a mut Monitor<'b>,
    views: Vec<SearchView>,
    trail: Trail,
    /// The length of phase 1 in this sweep, pre-moves included.
    depth: usize,
    /// In a deep sweep: the starts that wait to be searched together.
    starts: Option<Vec<Start>>,
    /// Only solutions shorter than this are of interest.
    bound: usize,
    /// Every solution of fewer moves has been looked at.
    at_least: usize,
    /// Positions expanded so far.
    spent: u64,
    best: Option<Algorithm>,
}

impl<'a, 'b> TwoPhaseSearch<'a, 'b> {
    /// The best solution that the budget buys.
    ///
    /// The views must cover all three axes. A solution's last move belongs to phase 2 along its
    /// own axis, so phase 1 never has to be as long as the whole.
    pub(super) fn run(
        views: Vec<SearchView>,
        limits: Limits<'a>,
        monitor: &'a mut Monitor<'b>,
    ) -> Progress {
        let mut search = Self {
            monitor,
            trail: Trail::new(views[0]),
            views,
            depth: *limits.depths.start(),
            starts: None,
            bound: limits.longest + 1,
            at_least: 0,
            spent: 0,
            best: None,
            limits,
        };
        search.deepen();
        search.progress()
    }

    fn deepen(&mut self) {
        let last = *self.limits.depths.end();
        while self.depth <= last && self.depth + 1 < self.bound && self.sweep().is_continue() {
            self.at_least = self.depth + 2;
            self.depth += 1;
        }
    }

    fn progress(&self) -> Progress {
        Progress {
            best: self.best.clone(),
            at_least: self.at_least.min(self.bound),
            ..Progress::default()
        }
    }

    /// Tries every phase 1 of the present depth.
    fn sweep(&mut self) -> Flow {
        if self.depth >= DEEP {
            SearchView::drop_duplicates(&mut self.views);
        }
        self.starts = (self.depth >= DEEPER).then(Vec::new);
        for pre_moves in 0..=self.depth.saturating_sub(SHORTEST_AFTER_PRE_MOVES) {
            for number in 0..self.views.len() {
                self.views[number].number = number;
                self.trail.view = self.views[number];
                let cubies = self.trail.view.cubies;
                self.try_pre_moves(&cubies, pre_moves, self.depth - pre_moves)?;
            }
        }
        self.search_starts()
    }

    /// Makes `count` more pre-moves: a solution of the cube with `R` made first solves the cube
    /// itself once `R` is added to its end.
    fn try_pre_moves(&mut self, cubies: &CubieCube, count: usize, depth: usize) -> Flow {
        let previous = self.trail.pre_moves.last().copied();
        let moves = match count {
            0 => return self.start::<1>(|_| *cubies, depth),
            1 => MoveSet::phase_1_endings(previous) & MoveSet::CLOCKWISE,
            _ => MoveSet::after(previous),
        };
        for turn in moves & self.trail.distinct_moves() {
            let preceded_by = |turn: MoveIndex| MOVE_CUBES[turn].then(cubies);
            self.trail.pre_moves.push(turn);
            match count {
                1 => self.start::<2>(|twin| preceded_by([turn, turn.inverse()][twin]), depth)?,
                _ => self.try_pre_moves(&preceded_by(turn), count - 1, depth)?,
            }
            self.trail.pre_moves.pop();
        }
        Continue(())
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
        if self.starts.is_some() && left <= LONGEST_REST {
            return self.defer(coord, left);
        }
        let previous = self.trail.path.last().copied();
        let moves = match left {
            0 if coord == Phase1Coord::GOAL => return self.finish_each(&permutations),
            0 => return Continue(()),
            _ if previous.is_none() => MoveSet::phase_1(None, left) & self.trail.view.first_moves,
            _ => MoveSet::phase_1(previous, left),
        };
        self.spend()?;
        for turn in phase_1_moves(coord, moves & self.trail.distinct_moves(), left) {
            let permutations = permutations.map(|permutation| permutation.turned(turn, &TABLES));
            self.trail.path.push(turn);
            self.phase_1(coord.turned(turn, &TABLES), permutations, left - 1)?;
            self.trail.path.pop();
        }
        Continue(())
    }

    fn defer(&mut self, coord: Phase1Coord, left: usize) -> Flow {
        let starts = self.starts.get_or_insert_default();
        starts.push(Start::new(&self.trail, coord, left));
        match starts.len() {
            MOST_STARTS => self.search_starts(),
            _ => Continue(()),
        }
    }

    fn search_starts(&mut self) -> Flow {
        let Some(mut starts) = self.starts.as_mut().map(std::mem::take) else {
            return Continue(());
        };
        let views = Views::new(&self.views);
        let tasks = cosets::tasks(&mut starts);
        let mut rounds = tasks.chunks(4 * self.limits.threads);
        rounds.try_for_each(|round| self.search_tasks(round, &views))
    }

    /// The candidates are tried in order, so the threads that found them make no difference.
    fn search_tasks(&mut self, tasks: &[Task], views: &Views) -> Flow {
        let Some(room) = self.bound.checked_sub(self.depth + 1) else {
            return Break(());
        };
        let candidates = Workers::map_all(self.limits.threads, tasks, |task| {
            views.candidates(task, room)
        });
        for Candidate {
            trail,
            permutations,
        } in candidates.into_iter().flatten()
        {
            let own = std::mem::replace(&mut self.trail, trail);
            self.finish_each(&permutations)?;
            self.trail = own;
        }
        self.spent += TASK_POSITIONS * tasks.len() as u64;
        self.spend()?;
        self.report()
    }

    /// The second permutation, if there is one, is that of the counter-clockwise pre-move.
    #[inline]
    fn finish_each(&mut self, permutations: &[Phase2Coord]) -> Flow {
        for (twin, &permutation) in permutations.iter().enumerate() {
            let used = self.trail.length();
            if used < self.bound && PHASE_2.allows(permutation, self.bound - used - 1) {
                self.finish(permutation, self.bound - used, twin)?;
            }
        }
        Continue(())
    }

    /// Looks for the shortest phase 2 of fewer than `bound` moves.
    fn finish(&mut self, permutation: Phase2Coord, bound: usize, twin: usize) -> Flow {
        let phase_1_moves = self.trail.path.len();
        for depth in (0..bound).filter(|&depth| PHASE_2.allows(permutation, depth)) {
            if self.phase_2(permutation, depth, None)? {
                self.record(twin);
                self.trail.path.truncate(phase_1_moves);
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
            self.trail.path.push(turn);
            if self.phase_2(permutation.turned(turn, &TABLES), left - 1, Some(turn))? {
                return Continue(true);
            }
            self.trail.path.pop();
        }
        Continue(false)
    }

    fn record(&mut self, twin: usize) {
        let solution = self.trail.solution(twin);
        if (self.limits.accepts)(&solution) {
            self.bound = solution.moves().count();
            self.best = Some(solution);
        }
    }

    #[inline]
    fn spend(&mut self) -> Flow {
        self.spent += 1;
        let is_spent = self.spent >= self.limits.budget && self.best.is_some();
        if is_spent || self.bound <= self.limits.enough {
            return Break(());
        }
        if self.spent.is_multiple_of(REPORT_INTERVAL) {
            return self.report();
        }
        Continue(())
    }

    #[cold]
    fn report(&mut self) -> Flow {
        let progress = self.progress();
        (self.monitor)(&progress)
    }
}
