//! The two-phase search.

use std::array::from_fn;
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use super::cosets::{self, LONGEST_REST, Start, SweepTask};
use super::view::{SearchView, Trail};
use crate::cubie::CubieCube;
use crate::notation::Algorithm;
use crate::search::{Control, map_all};
use crate::tables::{
    MOVE_CUBES, MoveIndex, MoveSet, PHASE_1, PHASE_2, Phase1Coord, Phase2Coord, PhaseCoord, TABLES,
    phase_1_moves,
};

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

/// The threads wait for each other after so many tasks each. With far fewer, a thread's work is
/// over before the system has moved it to another core.
const TASKS_PER_THREAD: usize = 48;

/// Breaks when the search has an answer and has spent its budget.
type Flow = ControlFlow<()>;

/// What a search is to look for.
pub(super) struct Limits<'a> {
    /// No solution may have more moves.
    pub(super) longest: usize,
    /// The lengths of phase 1.
    pub(super) depths: RangeInclusive<usize>,
    /// A solution of so few moves ends the search.
    pub(super) enough: usize,
    pub(super) accepts: &'a dyn Fn(&Algorithm) -> bool,
}

pub(super) struct TwoPhaseSearch<'a, 'b> {
    limits: Limits<'a>,
    control: &'a mut Control<'b>,
    views: Vec<SearchView>,
    trail: Trail,
    /// The length of phase 1 in this sweep, pre-moves included.
    depth: usize,
    /// In a deep sweep, these starts wait to be searched together.
    starts: Option<Vec<Start>>,
    /// Only solutions shorter than this are of interest.
    bound: usize,
}

impl<'a, 'b> TwoPhaseSearch<'a, 'b> {
    /// Leaves the best solution that the budget buys in the control's progress.
    ///
    /// The views must cover all three axes. A solution's last move belongs to phase 2 along its
    /// own axis, so phase 1 never has to be as long as the whole.
    pub(super) fn run(views: Vec<SearchView>, limits: Limits<'a>, control: &'a mut Control<'b>) {
        let mut search = Self {
            control,
            trail: Trail::new(views[0]),
            views,
            depth: *limits.depths.start(),
            starts: None,
            bound: limits.longest + 1,
            limits,
        };
        search.deepen();
    }

    fn deepen(&mut self) {
        let last = *self.limits.depths.end();
        while self.depth <= last && self.depth + 1 < self.bound && self.sweep().is_continue() {
            let at_least = &mut self.control.progress.at_least;
            *at_least = (self.depth + 2).max(*at_least).min(self.bound);
            self.depth += 1;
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

    /// The permutations lack the path's last turn, since most paths end without needing it.
    fn phase_1<const N: usize>(
        &mut self,
        coord: Phase1Coord,
        permutations: [Phase2Coord; N],
        left: usize,
    ) -> Flow {
        if self.starts.is_some() && left <= LONGEST_REST {
            return self.defer(coord, left);
        }
        let last = self.trail.path.last().copied();
        let turned = |at: Phase2Coord| last.map_or(at, |turn| at.turned(turn, &TABLES));
        let moves = match left {
            0 if coord == Phase1Coord::GOAL => return self.finish_each(&permutations.map(turned)),
            0 => return Continue(()),
            _ if last.is_none() => MoveSet::phase_1(None, left) & self.trail.view.first_moves,
            _ => MoveSet::phase_1(last, left),
        };
        self.spend()?;
        let mut own = None;
        for turn in phase_1_moves(coord, moves & self.trail.distinct_moves(), left) {
            let permutations = *own.get_or_insert_with(|| permutations.map(turned));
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

        let tasks = cosets::tasks(&mut starts);
        let mut rounds = tasks.chunks(TASKS_PER_THREAD * self.control.threads);
        rounds.try_for_each(|round| self.search_tasks(round))
    }

    /// The candidates are tried in order, so the threads that found them make no difference.
    fn search_tasks(&mut self, tasks: &[SweepTask]) -> Flow {
        let Some(room) = self.bound.checked_sub(self.depth + 1) else {
            return Break(());
        };
        let views = &self.views;
        let candidates = map_all(self.control.threads, tasks, |task| {
            cosets::candidates(task, views, room)
        });
        for trail in candidates.into_iter().flatten() {
            let permutations = Vec::from_iter(trail.twins().map(|cubies| Phase2Coord::of(&cubies)));
            let own = std::mem::replace(&mut self.trail, trail);
            self.finish_each(&permutations)?;
            self.trail = own;
        }
        self.control.spend(TASK_POSITIONS * tasks.len() as u64)?;
        self.spend()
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
            self.control.progress.best = Some(solution);
        }
    }

    #[inline]
    fn spend(&mut self) -> Flow {
        if self.bound <= self.limits.enough {
            return Break(());
        }
        self.control.spend(1)
    }
}
