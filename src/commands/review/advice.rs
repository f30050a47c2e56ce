//! Words the advice of a review.

use super::report::{Report, TIME, part_name};
use crate::method::{Advice, ReviewedStage};
use crate::text::{Message, Phrase, joined};
use crate::view::page::seconds;

const WORK_ON: Phrase<1> = Phrase::new("Work on {0}", "연습할 것: {0}");
const LONG_CROSS: Phrase<1> = Phrase::new(
    "the cross: {0} moves over the shortest. `train cross` drills it.",
    "크로스. 최단보다 {0}수 깁니다. `train cross`로 연습하세요.",
);
const LONG_START: Phrase<2> = Phrase::new(
    "the {0}: {1} moves over the shortest.",
    "{0}. 최단보다 {1}수 깁니다.",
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

impl Report {
    pub(super) fn advice(&self) -> impl Iterator<Item = Message> {
        let advice = self.review.advice.iter();
        advice.map(|&one| WORK_ON.with([&self.subject(one)]))
    }

    fn subject(&self, advice: Advice) -> Message {
        let first = &self.review.stages[0];
        match advice {
            Advice::Start(moves) if first.part.code == "cross" => LONG_CROSS.with([&moves]),
            Advice::Start(moves) => LONG_START.with([&part_name(first), &moves]),
            Advice::Step(index, cost) => self.costly_step(index, cost),
            Advice::Pairs(moves) => LONG_PAIRS.with([&moves]),
            Advice::Rotations(count) => MANY_ROTATIONS.with([&count]),
            Advice::Algorithm(set, case, made, known) => LONG_CASE.with([
                &set.name(),
                &case,
                &made,
                &known,
                &set.name().to_lowercase(),
            ]),
            Advice::Lookahead(own, usual) => LOOKAHEAD.with([&pause(own, usual)]),
            Advice::Recognition(own, usual) => RECOGNITION.with([&pause(own, usual)]),
        }
    }

    /// Names a step, and the command that finds a better way on from the steps before it.
    fn costly_step(&self, index: usize, cost: usize) -> Message {
        let (scramble, stages) = (&self.solve.scramble, &self.review.stages);
        let mut cube = scramble
            .state
            .map_or(scramble.moves.to_string(), |_| "CUBE".into());
        if index > 0 {
            cube += " | ";
            cube += &joined(stages[..index].iter().map(ReviewedStage::moves), " ");
        }
        COSTLY_STEP.with([&part_name(&stages[index]), &cost, &cube])
    }
}

fn pause(own: u64, usual: Option<u64>) -> Message {
    match usual {
        Some(usual) => BESIDE_USUAL.with([&seconds(own), &seconds(usual)]),
        None => TIME.with([&seconds(own)]),
    }
}
