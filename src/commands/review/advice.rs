//! Advice says what is most worth working on. Each fault is weighed in the moves that it costs.

use std::cmp::Reverse;

use super::report::{Report, TIME, part_name};
use crate::method::{CaseSet, ReviewedStage, Spent, Splits};
use crate::notation::Position;
use crate::order::OrderBy;
use crate::text::{Message, Phrase, joined};
use crate::view::page::seconds;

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

const WORK_ON: Phrase<1> = Phrase::new("Work on {0}", "연습할 것: {0}");
const LONG_CROSS: Phrase<2> = Phrase::new(
    "the cross: {0} moves over the shortest. `train cross` drills it.",
    "크로스. 최단보다 {0}수 깁니다. `train cross`로 연습하세요.",
);
const LONG_START: Phrase<2> = Phrase::new(
    "the {1}: {0} moves over the shortest.",
    "{1}. 최단보다 {0}수 깁니다.",
);
const LONG_PAIRS: Phrase<1> = Phrase::new(
    "the pairs: {0} moves over the shortest. `train f2l` drills them.",
    "F2L. 최단보다 {0}수 깁니다. `train f2l`로 연습하세요.",
);
const MANY_ROTATIONS: Phrase<1> = Phrase::new(
    "rotations: there are {0} after the start. Learn the back slots.",
    "큐브 회전. 도중에 {0}번 돌려 잡았습니다. 뒤쪽 슬롯을 익히세요.",
);
const LONG_CASE: Phrase<5> = Phrase::new(
    "{0} {1}: {2} moves, where {3} will do. See `case {4} {1}`.",
    "{0} {1}. {2}수를 썼는데 {3}수면 됩니다: `case {4} {1}`",
);
const LOOKAHEAD: Phrase<1> = Phrase::new(
    "lookahead: {0} went in pauses before pairs. Turn more slowly.",
    "룩어헤드. 페어 앞에서 {0} 멈췄습니다. 천천히 돌리며 미리 보세요.",
);
const RECOGNITION: Phrase<1> = Phrase::new(
    "recognition: {0} of pauses before OLL and PLL. `train ll` drills it.",
    "케이스 판단. OLL과 PLL 앞에서 {0} 멈췄습니다: `train ll`",
);
const BESIDE_USUAL: Phrase<2> = Phrase::new("{0} s (usually {1})", "{0}초(평소 {1}초)");
const COSTLY_STEP: Phrase<3> = Phrase::new(
    "the {0}: it added {1} to the total. See `find eo,dr,htr,solved --niss \"{2}\"`.",
    "{0}. 여기서 {1}수를 잃었습니다: `find eo,dr,htr,solved --niss \"{2}\"`",
);

/// The moves that a fault costs, and what is said of it.
struct Weighed(usize, Message);

impl Report<'_> {
    /// Returns at most two pieces of advice, the weightiest first, and none on the owner's usual
    /// play.
    pub(super) fn advice(&self) -> Vec<Message> {
        let general = [
            self.start(),
            self.pairs(),
            self.rotations(),
            self.pauses(&[CaseSet::F2l], LOOKAHEAD),
            self.pauses(&[CaseSet::Oll, CaseSet::Pll], RECOGNITION),
        ];
        let algorithms = self.review.stages.iter().map(algorithm);
        let mut faults = Vec::from_iter(algorithms.chain(general).flatten());
        faults.retain(|fault| fault.0 >= FEWEST_MOVES);
        faults.extend(self.costliest_step());
        faults.order_by(|fault| Reverse(fault.0));
        faults
            .iter()
            .take(2)
            .map(|fault| WORK_ON.with([&fault.1]))
            .collect()
    }

    /// Returns a percentile of some figure of the other solves, if there are enough of them.
    fn usual(&self, percent: usize, figure: impl Fn(&Splits) -> u64) -> Option<u64> {
        let mut all = Vec::from_iter(self.reviewer.others.iter().map(figure));
        all.sort_unstable();
        (all.len() >= FEWEST_OTHERS).then(|| all[all.len() * percent / 100])
    }

    /// Says whether the owner seldom takes so many moves for the stage that starts from some cases.
    fn is_long(&self, turns: usize, cases: Option<CaseSet>) -> bool {
        self.usual(USUAL_PERCENT, |one| one.spent(cases).moves) < Some(turns as u64)
    }

    fn start(&self) -> Option<Weighed> {
        let first = self
            .review
            .stages
            .first()
            .filter(|first| self.is_long(first.turns, None))?;
        let phrase = if first.part.code == "cross" {
            LONG_CROSS
        } else {
            LONG_START
        };
        Some(Weighed(
            first.saving(),
            phrase.with([&first.saving(), &part_name(first)]),
        ))
    }

    fn pairs(&self) -> Option<Weighed> {
        let set = Some(CaseSet::F2l);
        let pairs = self
            .review
            .stages
            .iter()
            .filter(|stage| stage.part.cases == set);
        let turns = pairs.clone().map(|stage| stage.turns).sum();
        let saving: usize = pairs.clone().map(ReviewedStage::saving).sum();
        let cost = saving.checked_sub(SPARE_PER_PAIR * pairs.count())?;
        self.is_long(turns, set)
            .then(|| Weighed(cost, LONG_PAIRS.with([&saving])))
    }

    fn rotations(&self) -> Option<Weighed> {
        let rotations = self.review.total.rotations - self.review.stages[0].rotations;
        let cost = ROTATION_MOVES * rotations.checked_sub(USUAL_ROTATIONS)?;
        Some(Weighed(cost, MANY_ROTATIONS.with([&rotations])))
    }

    /// A pause costs the moves that could have been made in it, at the pace of the whole solve.
    fn pauses(&self, sets: &[CaseSet], phrase: Phrase<1>) -> Option<Weighed> {
        let (stages, total) = (self.review.stages.iter(), self.review.total.time?);
        let meant = stages.filter(|stage| stage.part.cases.is_some_and(|set| sets.contains(&set)));
        let own: Spent = meant.filter_map(|stage| stage.time).sum();
        let spent = |one: &Splits| sets.iter().map(|&set| one.spent(Some(set))).sum::<Spent>();
        let [median, most] = [50, USUAL_PERCENT].map(|at| self.usual(at, |one| spent(one).pause));
        let glaring = own.time / 100 * GLARING_PAUSE_PERCENT;
        let lost = own.pause.saturating_sub(median.unwrap_or(glaring));
        let cost = lost.saturating_mul(total.moves).checked_div(total.time)?;
        let pause = match median {
            Some(usual) => BESIDE_USUAL.with([&seconds(own.pause), &seconds(usual)]),
            None => TIME.with([&seconds(own.pause)]),
        };
        (own.pause > most.unwrap_or(glaring)).then(|| Weighed(cost as usize, phrase.with([&pause])))
    }

    /// A step of a fewest-moves attempt costs what the best total is longer after it than before.
    /// The advice has the command that finds a better way on from the steps before it.
    fn costliest_step(&self) -> Option<Weighed> {
        let (stages, mut before) = (&self.review.stages, self.review.total.best_total?);
        let totals = stages.iter().map_while(|stage| stage.best_total);
        let costs = totals.map(|total| total.saturating_sub(std::mem::replace(&mut before, total)));
        let (cost, index) = costs.zip(0..).max().filter(|most| most.0 > 0)?;
        let Position { state, moves, .. } = &self.solve.scramble;
        let mut cube = state.map_or(moves.to_string(), |_| "CUBE".into());
        if index > 0 {
            cube += " | ";
            cube += &joined(stages[..index].iter().map(ReviewedStage::moves), " ");
        }
        Some(Weighed(
            cost,
            COSTLY_STEP.with([&part_name(&stages[index]), &cost, &cube]),
        ))
    }
}

fn algorithm(stage: &ReviewedStage) -> Option<Weighed> {
    let set = stage.part.cases.filter(|&set| set != CaseSet::F2l)?;
    let case = set
        .cases()
        .iter()
        .find(|case| Some(case.name) == stage.case)?;
    let known = case.moves().length().slice_turns as usize;
    let cost = stage.turns.checked_sub(known + SPARE_PER_ALGORITHM)?;
    let word = set.name().to_lowercase();
    Some(Weighed(
        cost,
        LONG_CASE.with([&set.name(), &case.name, &stage.turns, &known, &word]),
    ))
}
