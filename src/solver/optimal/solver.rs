//! The optimal solver as the library and the commands use it. It closes the gap between the best
//! solution so far and the length that is ruled out.

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::loader::{Shape, TableLoader};
use crate::cube::Cube;
use crate::cubie::CubieCube;
use crate::search::{Control, Observer, Progress};
use crate::solver::exact::ExactSearch;
use crate::solver::two_phase::{Effort, improve, solve_watched};
use crate::solver::{Solution, SolveError};

/// Finds solutions that are proven shortest, in face turns.
///
/// Cubes that take more than 14 or 15 moves need a table of 384 MB. The solver makes it on first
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
    pub(crate) loader: Arc<TableLoader>,
    threads: usize,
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
    /// Makes a solver that uses all cores. Given a folder, it keeps the table there between runs.
    /// It makes a damaged one again, and does without the file if it cannot write one.
    pub fn new(folder: Option<&Path>) -> Self {
        Self::on_threads(
            folder,
            thread::available_parallelism().map_or(1, usize::from),
        )
    }

    /// Makes a solver as [`new`](Self::new) does, on so many threads, which never change an answer.
    pub fn on_threads(folder: Option<&Path>, threads: usize) -> Self {
        Self::of_shape(Shape::FULL, folder, threads)
    }

    pub(super) fn of_shape(shape: Shape, folder: Option<&Path>, threads: usize) -> Self {
        Self {
            loader: TableLoader::new(shape, folder).into(),
            threads: threads.max(1),
        }
    }

    /// Finds a shortest solution. A random cube takes from seconds to minutes of CPU time.
    ///
    /// # Errors
    ///
    /// There is too little memory for the table, or the answer does not solve the cube.
    pub fn solve(&mut self, cube: &Cube) -> Result<Solution, OptimalError> {
        self.solve_while(cube, |_| true)
    }

    /// Solves as [`solve`](Self::solve) does, but often shows `goes_on` the best solution so far,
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
        self.solve_watched(cube, &mut Control::new(&mut Caller(goes_on), self.threads))
    }

    /// The deadline waits for a first solution.
    pub(crate) fn solve_watched(
        &self,
        cube: &Cube,
        control: &mut Control,
    ) -> Result<Solution, OptimalError> {
        let deadline = control.deadline.take();
        solve_watched(cube, Effort::Fast, control)?;
        control.deadline = deadline;
        let mut depth = 0;
        while gap(&control.progress) > 0 && !control.is_stopped() {
            if depth + SHORTEST_PHASE_2 <= control.progress.at_least {
                improve(cube, depth, control);
                depth += 1;
            } else if self.try_length(&CubieCube::of(cube), control).is_break() {
                break;
            }
        }
        match control.lacking {
            Some(bytes) => Err(OptimalError::OutOfMemory(bytes)),
            None => Ok(Solution::checked(cube, &control.progress)?),
        }
    }

    /// Finds a solution of the lowest length that is not ruled out, or rules that out too.
    fn try_length(&self, cubies: &CubieCube, control: &mut Control) -> ControlFlow<()> {
        let share = BRANCHING.powi(-(gap(&control.progress) as i32));
        control.stretch = Some(share..share * BRANCHING);
        let length = control.progress.at_least;
        let takes_table = length > LONGEST_WITHOUT_TABLE || self.loader.table.lock().is_some();
        let Ok(table) = takes_table.then(|| self.loader.table(control)).transpose() else {
            return Break(());
        };
        match ExactSearch::new(cubies, table.as_deref()).first(length, control)? {
            None => control.progress.at_least += 1,
            Some(moves) => control.progress.best = Some(moves.into_iter().collect()),
        }
        Continue(())
    }
}

impl<F: FnMut(&Solution) -> bool> Observer for Caller<F> {
    fn report(&mut self, progress: &Progress, _: Option<Duration>) -> ControlFlow<()> {
        let at_least = progress.at_least;
        if progress
            .best
            .clone()
            .is_none_or(|moves| self.0(&Solution { moves, at_least }))
        {
            Continue(())
        } else {
            Break(())
        }
    }
}

/// The built-in bounds search so many moves in a tenth of a second or so, and one more in a second.
const LONGEST_WITHOUT_TABLE: usize = 14;
/// Before the table tries a length, phase 1 is swept to this much less. That is a seventieth of the
/// work, and finds a third or more of the solutions.
const SHORTEST_PHASE_2: usize = 5;
/// Each move makes a search so much longer.
const BRANCHING: f64 = 13.35;

/// Says how many lengths are neither ruled out nor as long as the best solution so far.
fn gap(progress: &Progress) -> usize {
    progress.best_length().saturating_sub(progress.at_least)
}
