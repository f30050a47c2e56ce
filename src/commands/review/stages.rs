//! The stages of a review, what the solve leaves and the advice, as text and as JSON.

use super::{MOST_NAMED, Reviewed};
use crate::analysis::Leftover;
use crate::cube::Cube;
use crate::formats::json::{Members, Value};
use crate::method::{Advice, Approach, Review, ReviewedStage, SolvePart};
use crate::names::color_name;
use crate::notation::{Algorithm, both_sides};
use crate::text::{Language, Phrase, joined};
use crate::view::page::seconds;
use crate::view::pieces::{cycle, sticker_cycle};

const KNOWN: Phrase<2> = Phrase::new("{0} on {1}", "{1} 바닥의 {0}");
const UNKNOWN: Phrase = Phrase::new(
    "A method other than CFOP, Roux, ZZ and DR",
    "CFOP, 루, ZZ, DR 이외의 해법",
);
const SOLVED: Phrase = Phrase::new("solved", "완성");
const UNSOLVED: Phrase = Phrase::new("not solved", "미완성");
const LEFT: Phrase<2> = Phrase::new(
    "// Left: {0}, in these cycles: {1}",
    "// 남은 조각: {0}. 순환: {1}",
);
const MUCH_LEFT: Phrase<2> = Phrase::new(
    "// Left: {0}, {1} of the 20 pieces",
    "// 남은 조각: {0}, 20개 중 {1}개",
);
const CANCELLED: Phrase<2> = Phrase::new("// Cancelled to {0}: {1}", "// 상쇄하면 {0}수: {1}");
const TURNS: Phrase<1> = Phrase::new("moves: {0}", "{0}수");
const ROTATIONS: Phrase<1> = Phrase::new("rotations: {0}", "큐브 회전 {0}번");
const TIME: Phrase<1> = Phrase::new("{0} s", "{0}초");
const PAUSE: Phrase<1> = Phrase::new("pause: {0} s", "멈춤 {0}초");
const SHORTEST: Phrase<2> = Phrase::new("//   shortest ({0}): {1}", "//   최단({0}수): {1}");
const CROSS: Phrase = Phrase::new("cross", "십자");
const XCROSS: Phrase<1> = Phrase::new("cross with {0} of the pairs", "십자와 페어 {0}개");
const PAIR: Phrase<1> = Phrase::new("pair {0}", "페어 {0}");
const FIRST_BLOCK: Phrase = Phrase::new("first block", "첫 블록");
const SECOND_BLOCK: Phrase = Phrase::new("second block", "둘째 블록");
const LAST_SIX_EDGES: Phrase = Phrase::new("last six edges", "마지막 엣지 여섯");
const LAST_LAYER: Phrase = Phrase::new("last layer", "마지막 층");
const REST: Phrase = Phrase::new("the rest", "나머지");
const FINISH: Phrase = Phrase::new("finish", "마무리");
const BEST_TOTAL: Phrase<2> = Phrase::new("from this {0}: {1}", "이 {0}에서는 {1}수");
const COSTLY_STEP: Phrase<3> = Phrase::new(
    "the {0}: it added {1} to the total. See `{2}`.",
    "{0}. 여기서 {1}수를 잃었습니다: `{2}`",
);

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

pub(super) fn stages_members(language: Language, reviewed: &Reviewed) -> Members<'_> {
    let review = &reviewed.review;
    let (approach, bottom) = review.approach.unzip();
    let advice = |&one| Value::text(advice(language, one, reviewed));
    vec![
        ("solved", review.end.is_solved().into()),
        ("left", Value::text(Leftover::of(&review.end))),
        ("method", approach.map(|a| Value::text(a.name())).into()),
        ("bottom", bottom.map(Value::text).into()),
        ("length", review.total.turns.into()),
        ("rotations", review.total.rotations.into()),
        ("time", review.total.time.map(|time| time[0]).into()),
        ("stages", Value::list(&review.stages, reviewed_stage)),
        ("advice", Value::list(&review.advice, advice)),
    ]
}

pub(super) fn stages_text(language: Language, reviewed: &Reviewed) -> String {
    let review = &reviewed.review;
    let method = match review.approach {
        None => language.say(UNKNOWN),
        Some((Approach::Dr, _)) => Approach::Dr.name().into(),
        Some((known, bottom)) => language.fill(KNOWN, [&known.name(), &color_name(bottom)]),
    };
    let (verdict, totals) = (
        language.text(verdict(&review.end)),
        joined(figures(language, &review.total), ", "),
    );
    let stages = review.stages.iter().filter(|_| review.approach.is_some());
    let stages = String::from_iter(stages.map(|one| stage_lines(language, one)));
    let line = |&one| format!("// {}\n", advice(language, one, reviewed));
    let advice = String::from_iter(review.advice.iter().map(line));
    let (whole, left) = (cancelled(language, review), leftover(language, &review.end));
    format!("// {method}, {verdict}; {totals}\n{stages}{whole}{left}{advice}")
}

fn cancelled(language: Language, review: &Review) -> String {
    let line = |moves: Algorithm| language.fill(CANCELLED, [&moves.moves().count(), &moves]) + "\n";
    review.cancelled().map(line).unwrap_or_default()
}

fn reviewed_stage(stage: &ReviewedStage) -> Value<'_> {
    let shortest = stage.shortest.as_ref().map(|(moves, length)| {
        Value::Object(vec![
            ("moves", Value::text(moves)),
            ("length", (*length).into()),
        ])
    });
    Value::Object(vec![
        ("stage", Value::text(stage.part.code())),
        (
            "moves",
            Value::text(both_sides(&stage.moves, &stage.on_inverse)),
        ),
        ("length", stage.turns.into()),
        ("rotations", stage.rotations.into()),
        ("case", stage.case.map(Value::text).into()),
        ("shortest", shortest.into()),
        ("best_total", stage.best_total.into()),
        ("time", stage.time.map(|time| time[0]).into()),
        ("pause", stage.time.map(|time| time[1]).into()),
    ])
}

fn verdict(end: &Cube) -> Phrase {
    if end.is_solved() { SOLVED } else { UNSOLVED }
}

/// Returns what a solve that failed has left, with the cycles if they are few enough to tell a
/// story.
fn leftover(language: Language, end: &Cube) -> String {
    let left = Leftover::of(end);
    let to_solve = Leftover::to_solve(end);
    let away = to_solve.cycles().filter(|one| one.slots.len() > 1);
    let turned = left.cycles().filter(|one| one.slots.len() == 1);
    let cycles = away
        .map(sticker_cycle)
        .chain(turned.map(|one| cycle(language, one)));
    let cycles = joined(cycles, "; ");
    match left.pieces() {
        0 => String::new(),
        1..=MOST_NAMED => language.fill(LEFT, [&left, &cycles]) + "\n",
        pieces => language.fill(MUCH_LEFT, [&left, &pieces]) + "\n",
    }
}

fn stage_lines(language: Language, stage: &ReviewedStage) -> String {
    let name = stage_name(language, stage);
    let pause = stage
        .time
        .map(|[_, pause]| language.fill(PAUSE, [&seconds(pause)]));
    let best = stage.best_total.filter(|_| stage.part != SolvePart::Finish);
    let best = best.map(|total| language.fill(BEST_TOTAL, [&name, &total]));
    let figures = joined(figures(language, stage).chain(pause).chain(best), ", ");
    let moves = both_sides(&stage.moves, &stage.on_inverse);
    let mut lines = format!("{moves} // {name}; {figures}\n");
    if let Some((moves, length)) = &stage.shortest
        && stage.saving() > 0
    {
        lines += &(language.fill(SHORTEST, [length, moves]) + "\n");
    }
    lines.trim_start().to_owned()
}

fn stage_name(language: Language, stage: &ReviewedStage) -> String {
    let part = part_name(language, stage.part);
    match (stage.part, stage.case) {
        (SolvePart::Pair(_), Some(case)) => format!("{part}, F2L {case}"),
        (_, Some(case)) => format!("{part} {case}"),
        (_, None) => part,
    }
}

fn figures(language: Language, stage: &ReviewedStage) -> impl Iterator<Item = String> {
    let figures = [
        Some(language.fill(TURNS, [&stage.turns])),
        (stage.rotations > 0).then(|| language.fill(ROTATIONS, [&stage.rotations])),
        stage
            .time
            .map(|[time, _]| language.fill(TIME, [&seconds(time)])),
    ];
    figures.into_iter().flatten()
}

fn part_name(language: Language, part: SolvePart) -> String {
    match part {
        SolvePart::Cross(0) => language.say(CROSS),
        SolvePart::Cross(pairs) => language.fill(XCROSS, [&pairs]),
        SolvePart::Pair(number) => language.fill(PAIR, [&number]),
        SolvePart::FirstBlock => language.say(FIRST_BLOCK),
        SolvePart::SecondBlock => language.say(SECOND_BLOCK),
        SolvePart::LastSixEdges => language.say(LAST_SIX_EDGES),
        SolvePart::Rest => language.say(REST),
        SolvePart::LastLayer => language.say(LAST_LAYER),
        SolvePart::Finish => language.say(FINISH),
        SolvePart::Eo | SolvePart::Dr | SolvePart::Htr => part.code().to_uppercase(),
        _ => part.code().to_owned(),
    }
}

fn advice(language: Language, advice: Advice, reviewed: &Reviewed) -> String {
    let text = match advice {
        Advice::Start(SolvePart::Cross(_), moves) => language.fill(LONG_CROSS, [&moves]),
        Advice::Start(part, moves) => {
            language.fill(LONG_START, [&part_name(language, part), &moves])
        }
        Advice::Step(index, cost) => costly_step(language, reviewed, index, cost),
        Advice::Pairs(moves) => language.fill(LONG_PAIRS, [&moves]),
        Advice::Rotations(count) => language.fill(MANY_ROTATIONS, [&count]),
        Advice::Algorithm(set, case, made, known) => {
            let word = set.name().to_lowercase();
            language.fill(LONG_CASE, [&set.name(), &case, &made, &known, &word])
        }
        Advice::Lookahead(own, usual) => language.fill(LOOKAHEAD, [&pause(language, own, usual)]),
        Advice::Recognition(own, usual) => {
            language.fill(RECOGNITION, [&pause(language, own, usual)])
        }
    };
    language.fill(WORK_ON, [&text])
}

/// Names a step, and the command that finds a better way on from the steps before it.
fn costly_step(language: Language, reviewed: &Reviewed, index: usize, cost: usize) -> String {
    let stages = &reviewed.review.stages;
    let scramble = reviewed
        .scramble
        .as_ref()
        .map_or("CUBE".into(), Algorithm::to_string);
    let before = stages[..index]
        .iter()
        .map(|stage| both_sides(&stage.moves, &stage.on_inverse));
    let cube = joined(
        [scramble]
            .into_iter()
            .chain((index > 0).then(|| joined(before, " "))),
        " | ",
    );
    let command = format!("find eo,dr,htr,solved --niss \"{cube}\"");
    language.fill(
        COSTLY_STEP,
        [&part_name(language, stages[index].part), &cost, &command],
    )
}

fn pause(language: Language, own: u64, usual: Option<u64>) -> String {
    match usual {
        Some(usual) => language.fill(BESIDE_USUAL, [&seconds(own), &seconds(usual)]),
        None => language.fill(TIME, [&seconds(own)]),
    }
}
