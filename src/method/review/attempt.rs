//! The stages of a fewest-moves attempt, and where it was lost.

use std::ops::Range;

use super::split::{SolvePart, Split};
use super::trace::TracedSolve;
use super::{Advice, ReviewedStage, stretches};
use crate::notation::{Algorithm, Position};
use crate::search::Control;
use crate::solver::steps::{Query, StepKind, find_chains};

const CHAIN: [StepKind; 4] = [StepKind::Eo, StepKind::Dr, StepKind::Htr, StepKind::Solved];

/// Returns the stages, and the advice on the one that cost the most. `own` is the length of the
/// attempt's solution, if it has one. What is found after a later stage is known at an earlier too.
pub(super) fn stages(
    solve: &TracedSolve,
    split: &Split,
    own: Option<usize>,
) -> (Vec<ReviewedStage>, Option<Advice>) {
    let (mut stages, mut best) = (Vec::new(), own);
    for (part, made) in stretches(solve, split).into_iter().rev() {
        let position = solve.position(made.clone());
        let mut stage = ReviewedStage::new(part, position.moves, None);
        stage.turns += position.on_inverse.moves().count();
        stage.on_inverse = position.on_inverse;
        if part != SolvePart::Rest {
            best = best.into_iter().chain(best_total(solve, made.end)).min();
            stage.best_total = best;
        }
        stages.insert(0, stage);
    }
    let advice = costliest(best_total(solve, 0), &stages);
    (stages, advice)
}

/// A step costs what the best total is longer after it than before.
fn costliest(at_first: Option<usize>, stages: &[ReviewedStage]) -> Option<Advice> {
    let totals = [at_first]
        .into_iter()
        .chain(stages.iter().map(|stage| stage.best_total));
    let totals = Vec::from_iter(totals.map_while(|total| total));
    let costs = totals
        .windows(2)
        .map(|pair| pair[1].saturating_sub(pair[0]));
    let (cost, index) = costs.zip(0..stages.len()).max().filter(|most| most.0 > 0)?;
    Some(Advice::Step(index, cost))
}

/// Returns the shortest total that the chain finds after so many of the attempt's moves.
fn best_total(solve: &TracedSolve, made: usize) -> Option<usize> {
    let query = Query::after(
        CHAIN.into(),
        &solve.start.into(),
        &solve.position(0..made),
        true,
    );
    let listing = find_chains(&query, &mut Control::unwatched(), &mut |_, _| {});
    Some(listing.ok()?.chains.first()?.length())
}

impl TracedSolve {
    fn position(&self, made: Range<usize>) -> Position {
        let side = |is_inverse: bool| -> Algorithm {
            let indices = made
                .clone()
                .filter(|index| self.on_inverse.contains(index) == is_inverse);
            indices.map(|index| self.moves[index]).collect()
        };
        Position {
            moves: side(false),
            on_inverse: side(true),
            ..self.start.into()
        }
    }
}
