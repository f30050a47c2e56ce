//! The optimal solver as the library and the commands use it. It closes the gap between the best
//! solution so far and the length that is ruled out.

use std::ops::ControlFlow;
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;
use std::thread;

use super::loader::{TableLoader, Watcher};
use super::search::OptimalSearch;
use super::table::Shape;
use crate::cube::Cube;
use crate::cubie::CubieCube;
use crate::search::{MoveIndex, Progress, Workers};
use crate::solver::two_phase::{Effort, improve, solve_watched};
use crate::solver::{SearchError, Solution, SolveError};

/// Finds solutions that are proven shortest, in face turns.
///
/// Cubes that take more than 13 or 14 moves need a table of 315 MB. The solver makes it on first
/// need, which takes some seconds, and holds it in memory from then on.
///
/// ```
/// use cube::{Algorithm, Cube, OptimalSolver};
///
/// let mut cube = Cube::default();
/// cube.apply("(R U R' U')5 F2".parse::<Algorithm>()?.moves());
/// let solution = OptimalSolver::new(None).solve(&cube)?;
/// assert_eq!(solution.moves.to_string(), "F2 R U R' U'");
/// assert!(solution.is_optimal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct OptimalSolver {
    pub(crate) loader: TableLoader,
}

/// Why an [`OptimalSolver`] has no solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptimalError {
    /// So many bytes of memory cannot be had.
    #[error("the optimal solver needs {} MB of memory", .0 / 1_000_000)]
    OutOfMemory(usize),
    /// The answer failed its own check.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

/// Passes on the best solution so far, once there is one.
struct Caller<F>(F);

impl OptimalSolver {
    /// A solver that uses all cores. Given a folder, it keeps the table there between runs. It
    /// makes a damaged one again, and does without the file if it cannot write one.
    pub fn new(folder: Option<&Path>) -> Self {
        Self::on_threads(
            folder,
            thread::available_parallelism().map_or(1, usize::from),
        )
    }

    /// As [`new`](Self::new), on so many threads. Their number never changes an answer.
    pub fn on_threads(folder: Option<&Path>, threads: usize) -> Self {
        let loader = TableLoader::new(Shape::FULL, folder, threads.max(1));
        Self { loader }
    }

    /// A shortest solution. A random cube takes from seconds to minutes of CPU time.
    ///
    /// # Errors
    ///
    /// There is too little memory for the table, or the answer does not solve the cube.
    pub fn solve(&mut self, cube: &Cube) -> Result<Solution, OptimalError> {
        self.solve_while(cube, |_| true)
    }

    /// As [`solve`](Self::solve), but shows `goes_on` the best solution so far, many times a second,
    /// and answers with that as soon as it returns false.
    ///
    /// # Errors
    ///
    /// Those of [`solve`](Self::solve).
    pub fn solve_while(
        &mut self,
        cube: &Cube,
        goes_on: impl FnMut(&Solution) -> bool,
    ) -> Result<Solution, OptimalError> {
        self.solve_watched(cube, &mut Caller(goes_on))
    }

    pub(crate) fn solve_watched(
        &mut self,
        cube: &Cube,
        watcher: &mut dyn Watcher,
    ) -> Result<Solution, OptimalError> {
        let first = solve_watched(cube, Effort::Fast, &mut |progress| {
            watcher.progress(progress)
        })?;
        let mut proof = Proof::new(cube, first, &mut self.loader, watcher);
        match proof.run() {
            Err(SearchError::OutOfMemory(bytes)) => Err(OptimalError::OutOfMemory(bytes)),
            _ => Ok(Solution::checked(cube, proof.so_far)?),
        }
    }
}

impl<F: FnMut(&Solution) -> bool> Watcher for Caller<F> {
    fn progress(&mut self, progress: &Progress) -> ControlFlow<()> {
        let best = progress.best.clone();
        let at_least = progress.at_least;
        if best.is_none_or(|moves| self.0(&Solution { moves, at_least })) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

/// The two-phase search rules out so many moves in some 10 ms, and one more in ten times that.
const QUICKLY_RULED_OUT: usize = 12;
/// Before the table tries a length, phase 1 is swept to this much less. That is a seventieth of the
/// work, and finds a third or more of the solutions.
const SHORTEST_PHASE_2: usize = 5;
/// Each move makes a search so much longer.
const BRANCHING: f64 = 13.35;

pub(super) struct Proof<'a> {
    cube: &'a Cube,
    loader: &'a mut TableLoader,
    watcher: &'a mut dyn Watcher,
    pub(super) so_far: Progress,
    /// Each shorter phase 1 has been swept.
    depth: usize,
}

impl<'a> Proof<'a> {
    pub(super) fn new(
        cube: &'a Cube,
        first: Solution,
        loader: &'a mut TableLoader,
        watcher: &'a mut dyn Watcher,
    ) -> Self {
        let so_far = Progress {
            best: Some(first.moves),
            at_least: first.at_least,
            ..Progress::default()
        };
        Self {
            cube,
            loader,
            watcher,
            so_far,
            depth: 0,
        }
    }

    pub(super) fn run(&mut self) -> Result<(), SearchError> {
        while self.so_far.at_least < self.so_far.best_length() {
            if self.depth <= self.depth_to_sweep() {
                self.sweep()?
            } else {
                self.try_length()?
            }
        }
        Ok(())
    }

    /// A longer sweep than usual is worth it if it ends the proof, and so spares the table.
    fn depth_to_sweep(&self) -> usize {
        let ends_proof = self.so_far.best_length() == QUICKLY_RULED_OUT + 2;
        let ruled_out = QUICKLY_RULED_OUT + usize::from(ends_proof);
        (ruled_out - 1).max(self.so_far.at_least - SHORTEST_PHASE_2)
    }

    fn sweep(&mut self) -> Result<(), SearchError> {
        let mut flow = Continue(());
        let so_far = &self.so_far;
        let monitor = &mut |_: &Progress| {
            flow = self.watcher.progress(so_far);
            flow
        };
        let better = improve(self.cube, so_far, self.depth, self.loader.threads, monitor);
        self.so_far.best = better.or(self.so_far.best.take());
        flow.continue_value().ok_or(SearchError::Stopped)?;
        let at_least = self.so_far.at_least.max(self.depth + 2);
        self.so_far.at_least = at_least.min(self.so_far.best_length());
        self.depth += 1;
        Ok(())
    }

    /// Finds a solution of the lowest length that is not ruled out, or rules that out too.
    fn try_length(&mut self) -> Result<(), SearchError> {
        let threads = self.loader.threads;
        let mut progress = self.so_far.clone();
        let table = self.loader.table(&self.so_far, self.watcher)?;
        let length = progress.at_least;
        let gap = progress.best_length() - progress.at_least;
        let watch = &mut |share: f64| {
            progress.done = Some((1.0 + (BRANCHING - 1.0) * share) / BRANCHING.powi(gap as i32));
            self.watcher.progress(&progress)
        };
        let search = OptimalSearch::new(table, &CubieCube::of(self.cube));
        match search.run(length, &mut Workers { threads, watch }) {
            Break(()) => return Err(SearchError::Stopped),
            Continue(None) => self.so_far.at_least += 1,
            Continue(Some(moves)) => {
                self.so_far.best = Some(moves.into_iter().map(MoveIndex::to_move).collect())
            }
        }
        Ok(())
    }
}
