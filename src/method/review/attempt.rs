//! Where a fewest-moves attempt was lost.

use super::split::Split;
use super::{Advice, Review, ReviewedStage};
use crate::cube::Mode;
use crate::notation::WrittenSolve;
use crate::search::Control;
use crate::solver::steps::{Query, find_chains};

/// Gives each stage its best total, which is never more than the attempt's own. What is found after
/// a later stage is known at an earlier one too.
pub(super) fn review(solve: &WrittenSolve, split: &Split, mode: Mode) -> Review {
    let mut review = Review::new(solve, Some(split), mode);
    let mut best = review
        .end
        .is_solved()
        .then(|| solve.cancelled().moves().count());
    for (stage, &end) in review.stages.iter_mut().zip(&split.ends).rev() {
        best = best.into_iter().chain(best_total(split, end)).min();
        stage.best_total = best;
    }
    review.advice.extend(costliest(split, &review.stages));
    review
}

/// A step costs what the best total is longer after it than before.
fn costliest(split: &Split, stages: &[ReviewedStage]) -> Option<Advice> {
    let mut before = best_total(split, 0)?;
    let totals = stages.iter().map_while(|stage| stage.best_total);
    let costs = totals.map(|total| total.saturating_sub(std::mem::replace(&mut before, total)));
    let (cost, index) = costs.zip(0..).max()?;
    (cost > 0).then_some(Advice::Step(index, cost))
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
