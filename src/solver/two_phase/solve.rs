//! Solving a cube in at most 20 moves.

use super::search::Search;
use super::view::SearchView;
use crate::cube::Cube;
use crate::notation::Algorithm;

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

/// The solver's answer failed its own check. This would be a bug in the solver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver found no solution that passes its check")]
#[non_exhaustive]
pub struct SolveError;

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
    let views = SearchView::all(cube);
    let uninverted = views.iter().copied().step_by(2).collect();
    let shortest = Search::run(uninverted, NEAR, u64::MAX);
    let solution = shortest.or_else(|| Search::run(views, LONGEST, effort.budget()));
    let solves = |solution: &Algorithm| cube.after(solution.moves()).is_solved();
    solution.filter(solves).ok_or(SolveError)
}
