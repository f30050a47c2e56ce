//! Solving a cube in at most 20 moves.

use super::search::Search;
use super::view::SearchView;
use crate::cube::Cube;
use crate::notation::Algorithm;
use crate::search::{Monitor, unwatched};
use crate::solver::solution::{Solution, SolveError};

/// Every cube has a solution of this many face turns.
const LONGEST: usize = 20;
/// A cube within this many turns of solved gets a shortest solution.
const NEAR: usize = 10;

/// How hard to try for a short solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// Take the first solution of at most 20 moves.
    Fast,
    /// Spend a fixed amount of work on shortening it.
    #[default]
    Short,
}

impl Effort {
    /// In positions expanded, so that the answer does not depend on the machine.
    fn budget(self) -> u64 {
        match self {
            Self::Fast => 0,
            Self::Short => 100_000,
        }
    }
}

/// Finds at most 20 face turns that solve the cube, and the fewest if 10 are enough.
///
/// The same cube gets the same answer on any machine, though perhaps not in another release.
///
/// ```
/// use cube::{Algorithm, Cube, Effort, solve};
///
/// let mut cube = Cube::default();
/// cube.apply("R U2 F'".parse::<Algorithm>()?.moves());
/// assert_eq!(solve(&cube, Effort::Fast)?.to_string(), "F U2 R'");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Each solution is replayed on the cube first, and withheld if it does not solve it.
pub fn solve(cube: &Cube, effort: Effort) -> Result<Algorithm, SolveError> {
    Ok(solve_watched(cube, effort, &mut unwatched)?.moves)
}

/// As [`solve`], but a monitor that stops the search before it has an answer causes an error.
pub(crate) fn solve_watched(
    cube: &Cube,
    effort: Effort,
    monitor: &mut Monitor,
) -> Result<Solution, SolveError> {
    let views = SearchView::all(cube);
    let uninverted = views.iter().copied().step_by(2).collect();
    let mut found = Search::run(uninverted, NEAR, u64::MAX, &mut unwatched);
    if found.best.is_none() {
        found = Search::run(views, LONGEST, effort.budget(), monitor);
        found.at_least = found.at_least.max(NEAR + 1);
    }
    Solution::checked(cube, found)
}
