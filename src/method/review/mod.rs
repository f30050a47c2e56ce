//! A review splits a solve into stages by the states that its cube passes through, and says what
//! there is to say about each.
//!
//! `trace` follows the cube through the moves, `methods` lists each method's steps, and a `split`
//! says where the solve has them. `approach` picks the method, and `stages` measures what lies
//! between its steps. In a solve that fails, `progress` and `blame` find the line that went wrong.

mod approach;

mod blame;
mod hands;
mod methods;
mod progress;
mod split;
mod splits;
mod stages;
mod trace;

pub(crate) use blame::{Fault, FaultyLine, Verdict};
pub(crate) use methods::Approach;
pub(crate) use progress::{MOST_LEFT, pieces_left};
use split::Split;
pub(crate) use splits::{STAGE_NAMES, Spent, Splits, splits};
pub(crate) use stages::ReviewedStage;
use trace::TracedSolve;

use crate::cube::{Color, Cube, Face, Mode};
use crate::notation::{Algorithm, WrittenSolve};
use crate::search::Control;
use crate::solver::steps::{Query, find_chains};

/// The rules of fewest moves allow no more moves than this.
const LONGEST_ATTEMPT: usize = 80;

pub(crate) struct Review {
    pub(crate) end: Cube,
    /// The method comes with the colour that was at the bottom.
    pub(crate) approach: Option<(Approach, Color)>,
    pub(crate) total: ReviewedStage,
    /// The stages together hold every move.
    pub(crate) stages: Vec<ReviewedStage>,
}

/// In the classic mode, the shortest ways are given in face turns.
pub(crate) fn review(written: &WrittenSolve, mode: Mode) -> Review {
    let solve = if written.is_attempt() {
        &WrittenSolve::new(written.scramble.clone(), written.cancelled())
    } else {
        written
    };
    let traced = TracedSolve::new(solve);
    let split = traced.as_ref().and_then(approach::speed_split);
    if solve.stamps.count() == 0
        && let Some(attempt) = as_attempt(written, solve, split.as_ref(), mode)
    {
        return attempt;
    }
    let by_hand = traced
        .as_ref()
        .and_then(|traced| as_made(traced, split.as_ref(), mode));
    by_hand.unwrap_or_else(|| Review::new(solve, split.as_ref(), mode))
}

/// Reviews a solve by DR. A skeleton or an insertion may hide the steps that its draft still shows.
fn as_attempt(
    written: &WrittenSolve,
    solve: &WrittenSolve,
    other: Option<&Split>,
    mode: Mode,
) -> Option<Review> {
    [written.lines(), &written.draft]
        .into_iter()
        .find_map(|lines| {
            let traced = TracedSolve::by_lines(written, lines)?;
            Some(with_best_totals(
                solve,
                &approach::dr(&traced, other)?,
                mode,
            ))
        })
}

/// Gives each stage its best total, which is never more than the attempt's own. What is found after
/// a later stage is known at an earlier one too. The total has the best from the scramble.
fn with_best_totals(solve: &WrittenSolve, split: &Split, mode: Mode) -> Review {
    let mut review = Review::new(solve, Some(split), mode);
    let mut best = review
        .end
        .is_solved()
        .then(|| solve.cancelled().moves().count());
    for (stage, &end) in review.stages.iter_mut().zip(&split.ends).rev() {
        best = best.into_iter().chain(best_total(split, end)).min();
        stage.best_total = best;
    }
    review.total.best_total = best_total(split, 0);
    review
}

/// Returns the shortest total that the method's chain finds after so many of the attempt's moves.
fn best_total(split: &Split, made: usize) -> Option<usize> {
    let kinds = split.approach.parts.iter().map(|part| part.kind).collect();
    let query = Query::after(
        kinds,
        &split.solve.start.into(),
        &split.solve.position(0..made),
        true,
    );
    let listing = find_chains(&query, &mut Control::unwatched(), &mut |_, _| {});
    Some(listing.ok()?.chains.first()?.length())
}

/// Reviews a recording as the hands made it. Its rotations are only supposed, and are not counted.
fn as_made(recorded: &TracedSolve, split: Option<&Split>, mode: Mode) -> Option<Review> {
    let solve = hands::as_made(recorded, split)?;
    let traced = TracedSolve::new(&solve)?;
    let split = split.map(|split| Split::new(&traced, split.approach, split.hold));
    let mut review = Review::new(&solve, split.as_ref(), mode);
    for stage in review.stages.iter_mut().chain([&mut review.total]) {
        stage.rotations = 0;
    }
    Some(review)
}

impl Review {
    fn new(solve: &WrittenSolve, split: Option<&Split>, mode: Mode) -> Self {
        let time = solve.stamps.time(0..solve.solution.moves.quarters(), 0);
        let total = ReviewedStage::new(methods::REST, solve.solution.clone(), time);
        Self {
            end: solve.end(),
            approach: split.map(|split| (split.approach, split.color(Face::D))),
            stages: split.map_or(vec![total.clone()], |split| split.stages(mode)),
            total,
        }
    }

    /// Returns the moves after cancelling, if they may be a fewest-moves attempt, and are other than
    /// its stages show.
    pub(crate) fn cancelled(&self) -> Option<Algorithm> {
        let moves = &self.total.position.moves;
        let is_attempt =
            self.total.turns <= LONGEST_ATTEMPT && moves.moves().all(|turn| turn.face().is_some());
        let is_speedsolve = self.approach.is_some_and(|known| known.0 != Approach::DR);
        let shown = self
            .stages
            .iter()
            .flat_map(|stage| stage.position.moves.moves());
        let cancelled = (is_attempt && !is_speedsolve).then(|| moves.simplified())?;
        (!cancelled.is_empty() && !cancelled.moves().eq(shown)).then_some(cancelled)
    }
}
