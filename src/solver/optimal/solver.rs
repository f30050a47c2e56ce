//! The optimal solver as the library and the commands use it.

use std::ops::ControlFlow;
use std::path::Path;
use std::thread;

use super::loader::{TableLoader, Watcher};
use super::proof::Proof;
use super::table::Shape;
use crate::cube::Cube;
use crate::search::Progress;
use crate::solver::SearchError;
use crate::solver::solution::{Solution, SolveError};
use crate::solver::two_phase::{Effort, solve_watched};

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
