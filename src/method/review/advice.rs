//! What is most worth working on, after a review. Each fault is weighed in the moves that it costs.

use std::cmp::Reverse;

use super::ReviewedStage;
use super::split::Part;
use crate::method::cases::CaseSet;

/// What costs fewer moves is not worth a word.
const FEWEST_MOVES: usize = 3;
/// People's pairs are longer than the shortest, and an algorithm comes with turns of the top.
const SPARE_PER_PAIR: usize = 2;
const SPARE_PER_ALGORITHM: usize = 4;
/// So many rotations in a solve are usual, and each further one costs so many moves.
const USUAL_ROTATIONS: usize = 2;
const ROTATION_MOVES: usize = 2;
/// So much of a stage's time may go in looking for it.
const USUAL_PAUSE_PERCENT: u64 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// The first stage took so many moves more than it had to.
    Start(Part, usize),
    /// The pairs did, together.
    Pairs(usize),
    /// So many after the first stage.
    Rotations(usize),
    /// A case took so many moves, and a known algorithm has so many.
    Algorithm(CaseSet, &'static str, usize, usize),
    /// So many milliseconds went in pauses before the pairs, or before OLL and PLL.
    Lookahead(u64),
    Recognition(u64),
}

/// At most two, the weightiest first.
pub(super) fn advice(stages: &[ReviewedStage]) -> Vec<Advice> {
    let is_pair = |part| matches!(part, Part::Pair(_));
    let is_case = |part| matches!(part, Part::Oll | Part::Pll);
    let mut faults = Vec::from_iter(stages.iter().filter_map(algorithm));
    faults.extend(
        stages
            .first()
            .map(|first| (first.saving(), Advice::Start(first.part, first.saving()))),
    );
    faults.extend([pairs(stages), rotations(stages)]);
    faults.extend(pauses(stages, is_pair, Advice::Lookahead));
    faults.extend(pauses(stages, is_case, Advice::Recognition));
    faults.retain(|&(cost, _)| cost >= FEWEST_MOVES);
    faults.sort_by_key(|&(cost, _)| Reverse(cost));
    faults
        .into_iter()
        .take(2)
        .map(|(_, advice)| advice)
        .collect()
}

fn pairs(stages: &[ReviewedStage]) -> (usize, Advice) {
    let pairs = stages
        .iter()
        .filter(|stage| matches!(stage.part, Part::Pair(_)));
    let saving: usize = pairs.clone().map(ReviewedStage::saving).sum();
    (
        saving.saturating_sub(SPARE_PER_PAIR * pairs.count()),
        Advice::Pairs(saving),
    )
}

fn rotations(stages: &[ReviewedStage]) -> (usize, Advice) {
    let rotations: usize = stages.iter().skip(1).map(|stage| stage.rotations).sum();
    (
        ROTATION_MOVES * rotations.saturating_sub(USUAL_ROTATIONS),
        Advice::Rotations(rotations),
    )
}

fn algorithm(stage: &ReviewedStage) -> Option<(usize, Advice)> {
    let set = [(Part::Oll, CaseSet::Oll), (Part::Pll, CaseSet::Pll)]
        .into_iter()
        .find(|row| row.0 == stage.part)?
        .1;
    let case = set
        .cases()
        .iter()
        .find(|case| Some(case.name) == stage.case)?;
    let known = case.moves().length().slice_turns as usize;
    let made = stage.merged_turns();
    Some((
        made.saturating_sub(known + SPARE_PER_ALGORITHM),
        Advice::Algorithm(set, case.name, made, known),
    ))
}

/// A pause costs the moves that could have been made in it, at the pace of the whole solve.
fn pauses(
    stages: &[ReviewedStage],
    is_meant: fn(Part) -> bool,
    advice: fn(u64) -> Advice,
) -> Option<(usize, Advice)> {
    let sum = |is_meant: fn(Part) -> bool, index: usize| {
        let meant = stages.iter().filter(|stage| is_meant(stage.part));
        meant
            .filter_map(|stage| Some(u128::from(stage.time?[index])))
            .sum::<u128>()
    };
    let pause = sum(is_meant, 1);
    let excess = pause.saturating_sub(sum(is_meant, 0) * u128::from(USUAL_PAUSE_PERCENT) / 100);
    let turns: usize = stages.iter().map(ReviewedStage::merged_turns).sum();
    let cost = (excess * turns as u128).checked_div(sum(|_| true, 0))?;
    Some((cost as usize, advice(pause as u64)))
}
