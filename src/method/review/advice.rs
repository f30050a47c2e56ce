//! Advice says what is most worth working on. Each fault is weighed in the moves that it costs.

use std::cmp::Reverse;

use super::splits::{Spent, Splits, index};
use super::{Review, ReviewedStage};
use crate::method::cases::CaseSet;

/// A fault that costs fewer moves than this is not mentioned.
const FEWEST_MOVES: usize = 3;
/// People's pairs are longer than the shortest, and an algorithm comes with turns of the top.
const SPARE_PER_PAIR: usize = 2;
const SPARE_PER_ALGORITHM: usize = 4;
/// A solve usually has `USUAL_ROTATIONS`, and each further rotation costs `ROTATION_MOVES`.
const USUAL_ROTATIONS: usize = 4;
const ROTATION_MOVES: usize = 2;
/// Without the owner's other solves, a pause is mentioned only beyond this share of its stage.
const GLARING_PAUSE_PERCENT: u64 = 65;
/// It takes this many other solves to know what is usual for their owner.
const FEWEST_OTHERS: usize = 5;
/// A figure stands out if it is higher than in this many of a hundred other solves.
const USUAL_PERCENT: usize = 85;

#[derive(Clone, Copy)]
pub(crate) enum Advice {
    /// The first stage took this many moves more than it had to.
    Start(usize),
    /// The pairs together took this many moves more than they had to.
    Pairs(usize),
    /// There were this many rotations after the first stage.
    Rotations(usize),
    /// The first number is the moves that the case took, and the second those of a known algorithm.
    Algorithm(CaseSet, &'static str, usize, usize),
    /// The pauses before the pairs, or before OLL and PLL, took so many milliseconds. The second
    /// number is what they usually take, if that is known.
    Lookahead(u64, Option<u64>),
    Recognition(u64, Option<u64>),
    /// The stage of this index made a fewest-moves attempt so many moves longer.
    Step(usize, usize),
}

/// The moves that a fault costs, and the advice on it.
type Weighed = (usize, Advice);

/// Returns at most two pieces of advice, the weightiest first. `others` are the owner's other
/// solves, and what is usual in them gets none.
pub(super) fn advice(review: &Review, others: &[Splits]) -> Vec<Advice> {
    let stages = &review.stages;
    let general = [
        start(&stages[0], others),
        pairs(stages, others),
        Some(rotations(stages)),
        pauses(review, others, &[CaseSet::F2l], Advice::Lookahead),
        pauses(
            review,
            others,
            &[CaseSet::Oll, CaseSet::Pll],
            Advice::Recognition,
        ),
    ];
    let mut faults = Vec::from_iter(stages.iter().map(algorithm).chain(general).flatten());
    faults.retain(|&(cost, _)| cost >= FEWEST_MOVES);
    faults.sort_by_key(|&(cost, _)| Reverse(cost));
    faults.into_iter().take(2).map(|fault| fault.1).collect()
}

/// Returns a percentile of some figure of the owner's other solves, if there are enough of them.
fn usual(others: &[Splits], percent: usize, figure: impl Fn(&Splits) -> u64) -> Option<u64> {
    let mut all = Vec::from_iter(others.iter().map(figure));
    all.sort_unstable();
    (all.len() >= FEWEST_OTHERS).then(|| all[all.len() * percent / 100])
}

/// Says whether the owner often takes so many moves for the stage that starts from some cases.
fn is_usual(turns: usize, others: &[Splits], cases: Option<CaseSet>) -> bool {
    usual(others, USUAL_PERCENT, |one| one.stages[index(cases)].moves) >= Some(turns as u64)
}

fn start(first: &ReviewedStage, others: &[Splits]) -> Option<Weighed> {
    (!is_usual(first.turns, others, None))
        .then_some((first.saving(), Advice::Start(first.saving())))
}

fn pairs(stages: &[ReviewedStage], others: &[Splits]) -> Option<Weighed> {
    let set = Some(CaseSet::F2l);
    let pairs = stages.iter().filter(|stage| stage.part.cases == set);
    let turns = pairs.clone().map(|stage| stage.turns).sum();
    let saving: usize = pairs.clone().map(ReviewedStage::saving).sum();
    let cost = saving.checked_sub(SPARE_PER_PAIR * pairs.count())?;
    (!is_usual(turns, others, set)).then_some((cost, Advice::Pairs(saving)))
}

fn rotations(stages: &[ReviewedStage]) -> Weighed {
    let rotations: usize = stages[1..].iter().map(|stage| stage.rotations).sum();
    let cost = ROTATION_MOVES * rotations.saturating_sub(USUAL_ROTATIONS);
    (cost, Advice::Rotations(rotations))
}

fn algorithm(stage: &ReviewedStage) -> Option<Weighed> {
    let set = stage.part.cases.filter(|&set| set != CaseSet::F2l)?;
    let case = set
        .cases()
        .iter()
        .find(|case| Some(case.name) == stage.case)?;
    let known = case.moves().length().slice_turns as usize;
    let cost = stage.turns.checked_sub(known + SPARE_PER_ALGORITHM)?;
    Some((cost, Advice::Algorithm(set, case.name, stage.turns, known)))
}

/// A pause costs the moves that could have been made in it, at the pace of the whole solve.
fn pauses(
    review: &Review,
    others: &[Splits],
    sets: &[CaseSet],
    advice: fn(u64, Option<u64>) -> Advice,
) -> Option<Weighed> {
    let meant = review
        .stages
        .iter()
        .filter(|stage| stage.part.cases.is_some_and(|set| sets.contains(&set)));
    let own: Spent = meant.filter_map(|stage| stage.time).sum();
    let pause = |one: &Splits| {
        sets.iter()
            .map(|&set| one.stages[index(Some(set))])
            .sum::<Spent>()
            .pause
    };
    let [median, most] = [50, USUAL_PERCENT].map(|percent| usual(others, percent, pause));
    let glaring = own.time / 100 * GLARING_PAUSE_PERCENT;
    let lost = own.pause.saturating_sub(median.unwrap_or(glaring));
    let cost = lost
        .saturating_mul(review.total.turns as u64)
        .checked_div(review.total.time?.time)?;
    (own.pause > most.unwrap_or(glaring)).then_some((cost as usize, advice(own.pause, median)))
}
