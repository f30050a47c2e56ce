//! Advice says what is most worth working on. Each fault is weighed in the moves that it costs.

use std::cmp::Reverse;

use super::ReviewedStage;
use super::split::SolvePart;
use super::splits::Splits;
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

/// Habits say what the owner of a solve usually takes.
pub(crate) struct Habits {
    /// Milliseconds of pauses: before the pairs, and before OLL and PLL.
    pauses: [Usual; 2],
    /// The moves of the cross, and of the pairs.
    moves: [Usual; 2],
}

#[derive(Clone, Copy)]
struct Usual {
    median: u64,
    /// Few of the owner's solves have a higher figure than this.
    most: u64,
}

impl Habits {
    pub(crate) fn of(others: &[Splits]) -> Option<Self> {
        let usual = |figure: fn(&Splits) -> u64| {
            let mut all = Vec::from_iter(others.iter().map(figure));
            all.sort_unstable();
            let [median, most] = [50, USUAL_PERCENT].map(|percent| all[all.len() * percent / 100]);
            Usual { median, most }
        };
        (others.len() >= FEWEST_OTHERS).then(|| Self {
            pauses: [
                usual(|one| one.stages[1].pause),
                usual(|one| one.stages[2].pause.saturating_add(one.stages[3].pause)),
            ],
            moves: [
                usual(|one| one.stages[0].moves),
                usual(|one| one.stages[1].moves),
            ],
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// The first stage took this many moves more than it had to.
    Start(SolvePart, usize),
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

/// Returns at most two pieces of advice, the weightiest first, and none on the owner's usual play.
pub(super) fn advice(stages: &[ReviewedStage], habits: Option<&Habits>) -> Vec<Advice> {
    let usual_pause = |kind: usize| habits.map(|habits| habits.pauses[kind]);
    let is_long = |kind: usize, is_meant: fn(SolvePart) -> bool| {
        habits.is_none_or(|habits| turns(stages, is_meant) > habits.moves[kind].most)
    };
    let start = stages.first().filter(|_| is_long(0, is_cross));
    let others = [
        start.map(|first| (first.saving(), Advice::Start(first.part, first.saving()))),
        is_long(1, is_pair).then(|| pairs(stages)),
        Some(rotations(stages)),
        pauses(stages, is_pair, usual_pause(0), Advice::Lookahead),
        pauses(stages, is_case, usual_pause(1), Advice::Recognition),
    ];
    let algorithms = stages.iter().map(algorithm);
    weightiest(algorithms.chain(others).flatten().collect())
}

fn weightiest(mut faults: Vec<(usize, Advice)>) -> Vec<Advice> {
    faults.retain(|&(cost, _)| cost >= FEWEST_MOVES);
    faults.sort_by_key(|&(cost, _)| Reverse(cost));
    faults.into_iter().take(2).map(|fault| fault.1).collect()
}

fn turns(stages: &[ReviewedStage], is_meant: fn(SolvePart) -> bool) -> u64 {
    let meant = stages.iter().filter(|stage| is_meant(stage.part));
    meant.map(|stage| stage.turns as u64).sum()
}

fn is_cross(part: SolvePart) -> bool {
    matches!(part, SolvePart::Cross(_))
}

fn is_pair(part: SolvePart) -> bool {
    matches!(part, SolvePart::Pair(_))
}

fn is_case(part: SolvePart) -> bool {
    matches!(part, SolvePart::Oll | SolvePart::Pll)
}

fn pairs(stages: &[ReviewedStage]) -> (usize, Advice) {
    let pairs = stages
        .iter()
        .filter(|stage| matches!(stage.part, SolvePart::Pair(_)));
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
    let set = [
        (SolvePart::Oll, CaseSet::Oll),
        (SolvePart::Pll, CaseSet::Pll),
    ]
    .into_iter()
    .find(|row| row.0 == stage.part)?
    .1;
    let case = set
        .cases()
        .iter()
        .find(|case| Some(case.name) == stage.case)?;
    let known = case.moves().length().slice_turns as usize;
    let made = stage.turns;
    Some((
        made.saturating_sub(known + SPARE_PER_ALGORITHM),
        Advice::Algorithm(set, case.name, made, known),
    ))
}

/// A pause costs the moves that could have been made in it, at the pace of the whole solve.
fn pauses(
    stages: &[ReviewedStage],
    is_meant: fn(SolvePart) -> bool,
    usual: Option<Usual>,
    advice: fn(u64, Option<u64>) -> Advice,
) -> Option<(usize, Advice)> {
    let sum = |is_meant: fn(SolvePart) -> bool, index: usize| {
        let meant = stages.iter().filter(|stage| is_meant(stage.part));
        meant
            .filter_map(|stage| Some(stage.time?[index]))
            .fold(0, u64::saturating_add)
    };
    let pause = sum(is_meant, 1);
    let most = sum(is_meant, 0) / 100 * GLARING_PAUSE_PERCENT;
    let Usual { median, most } = usual.unwrap_or(Usual { median: most, most });
    let cost = pause
        .saturating_sub(median)
        .saturating_mul(turns(stages, |_| true))
        .checked_div(sum(|_| true, 0))?;
    (pause > most).then(|| {
        (
            cost as usize,
            advice(pause, usual.map(|usual| usual.median)),
        )
    })
}
