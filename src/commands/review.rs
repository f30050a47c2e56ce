//! `review`: a solve split into its stages. The text is a move file whose comments are the review.

use super::check::{Attempt, attempt, halves, own_attempt};
use super::sessions::{SESSION, chosen_session};
use super::times::numbered;
use crate::analysis::Leftover;
use crate::command::{
    Answer, Argument, Cause, Command, LineError, NISS, Reply, Request, Rest, Services, Work,
};
use crate::cube::{Cube, Mode};
use crate::formats::json::{Members, Value};
use crate::game::Game;
use crate::method::{Advice, Part, Review, ReviewedStage};
use crate::notation::{Algorithm, Expect, Position, Reading, Stamps};
use crate::phrase::{Detail, Language, Phrase};
use crate::timer::Recording;
use crate::view::names::color_name;
use crate::view::page::{Page, joined, seconds};
use crate::view::pieces::{cycle, sticker_cycle};

pub(super) static REVIEW: Command = Command {
    words: &["review", "복기"],
    argument: Argument::new("[CUBE | MOVES]", Rest::Solve),
    flags: &[&SESSION, &NISS],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "split a solve into its stages",
        "솔브를 단계별로 나눠 봅니다",
    ),
    details: Phrase::new(
        "It goes by the cube's states, not by comments, and knows CFOP, Roux and ZZ; for anything \
         else it gives the totals. Each stage has its moves, their count, its rotations and its \
         case, and any shorter way that was there, for the cube as you held it. Stamps such as \
         R@120 add times and pauses. It ends with what is most worth working on.\n\
         It also takes a link. At the prompt it reviews your own solve, and in the timer `review \
         MOVES` is for the scramble just solved. `review N` takes the recorded moves of solve N. \
         In the shell it reads whole reconstructions and fewest-moves write-ups from stdin.",
        "주석이 아니라 큐브의 상태를 보고 CFOP, 루, ZZ를 구분하며, 그 밖의 해법은 합계만 보여 \
         줍니다. 단계마다 회전, 수, 큐브 회전, 케이스가 나오고, 더 짧은 길이 있었다면 잡고 있던 방향 \
         그대로 알려 줍니다. R@120 같은 시각이 있으면 시간과 멈춤도 나옵니다. 끝에는 가장 먼저 연습할 \
         것이 나옵니다.\n\
         링크도 됩니다. 프롬프트에서는 내 솔브를, 타이머에서 `review 회전`은 방금 맞춘 스크램블을, \
         `review N`은 N번째 솔브의 녹화를 복기합니다. 셸에서는 표준 입력의 리컨스트럭션이나 FMC 풀이를 통째로 \
         읽습니다.",
    ),
    example: "review R U2 R' U' R U' R' | R U R' U R U2 R'",
    answers: &[Review::keys],
    codes: &[NOT_RECORDED.code],
    ..Command::question(review)
};

const NOT_RECORDED: Cause<1> = Cause::new(
    "not_recorded",
    "Solve {0} has no recorded moves. Give them as `review SCRAMBLE | MOVES`.",
    "{0}번째 솔브에는 녹화된 회전이 없습니다. `review 스크램블 | 회전`으로 입력하세요.",
);

fn review(
    request: &mut Request,
    game: Option<&Game>,
    services: &mut Services,
) -> Result<Work, LineError> {
    let recording = match request.text.number() {
        Some(number) => recorded(request, number, services)?,
        None => reconstructed(request, game)?,
    };
    let mode = request.mode;
    Ok(Work::search(move |_| {
        Ok(Reply::new(recording.review(mode)))
    }))
}

fn recorded(
    request: &Request,
    number: u64,
    services: &mut Services,
) -> Result<Recording, LineError> {
    let (session, log) = chosen_session(request, services)?;
    let solve = log.solve(numbered(log, &session, request.text)?);
    solve
        .recording()
        .ok_or_else(|| NOT_RECORDED.with([Detail::text(number)]))
}

/// At a prompt, moves alone are for the cube that is there.
fn reconstructed(request: &mut Request, game: Option<&Game>) -> Result<Recording, LineError> {
    let text = request.text;
    let reading = request.reader().read(text, Expect::Moves);
    let is_moves = halves(text).is_none() && matches!(reading, Ok(Reading::Moves(_)));
    let (cube, solution) = match game {
        Some(game) if text.is_blank() => own_attempt(game),
        Some(game) if is_moves => {
            request.mode = Mode::Standard;
            let solution = request.position(None, Expect::Moves)?;
            ((*game.cube()).into(), solution)
        }
        _ => attempt(request)?,
    };
    let moves = halves(text).map_or(text, |(_, moves)| moves);
    Ok(Recording {
        scrambled: cube.cube(),
        moves: in_one_line(&cube, solution),
        stamps: Stamps::read(moves.content, request.mode),
    })
}

/// Only moves on the inverse make it other than it was written.
fn in_one_line(scramble: &Position, solution: Position) -> Algorithm {
    if solution.on_inverse.is_empty() {
        return solution.moves;
    }
    Attempt::new(scramble, solution).cancelled()
}

/// Of the pieces that a solve leaves.
const MOST_NAMED: usize = 14;
const KNOWN: Phrase<2> = Phrase::new("{0} on {1}", "{1} 바닥의 {0}");
const UNKNOWN: Phrase = Phrase::new("Not CFOP, Roux or ZZ", "CFOP, 루, ZZ 어느 것도 아님");
const SOLVED: Phrase = Phrase::new("solved", "완성");
const UNSOLVED: Phrase = Phrase::new("not solved", "미완성");
const LEFT: Phrase<2> = Phrase::new(
    "// Left: {0}, traced as a memo is: {1}",
    "// 남은 조각: {0}. 메모하듯 따라가면: {1}",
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
    "lookahead: {0} s went in pauses before pairs. Turn more slowly.",
    "룩어헤드. 페어 앞에서 {0}초 멈췄습니다. 천천히 돌리며 미리 보세요.",
);
const RECOGNITION: Phrase<1> = Phrase::new(
    "recognition: {0} s of pauses before OLL and PLL. `train ll` drills it.",
    "케이스 판단. OLL과 PLL 앞에서 {0}초 멈췄습니다: `train ll`",
);

impl Answer for Review {
    fn keys() -> &'static str {
        "solved left method bottom length rotations time advice \
         stages[stage moves length rotations case shortest(moves length) time pause]"
    }

    fn text(&self, page: Page) -> String {
        let language = page.language;
        let verdict = language.text(verdict(&self.end));
        let totals = joined(figures(language, &self.total), ", ");
        let left = leftover(language, &self.end);
        let Some((approach, bottom)) = self.approach else {
            let unknown = language.text(UNKNOWN);
            return format!("// {unknown}, {verdict}; {totals}\n")
                + &cancelled(language, self)
                + &left;
        };
        let method = language.fill(KNOWN, [&approach.name(), &color_name(language, bottom)]);
        let stages = self.stages.iter().map(|one| stage_lines(language, one));
        let line = |&one| format!("// {}\n", advice(language, one));
        let advice = self.advice.iter().map(line);
        format!("// {method}, {verdict}; {totals}\n")
            + &String::from_iter(stages.chain([left]).chain(advice))
    }

    fn json(&self, page: Page) -> Members<'_> {
        let (approach, bottom) = self.approach.unzip();
        vec![
            ("solved", self.end.is_solved().into()),
            ("left", Value::text(Leftover::of(&self.end))),
            ("method", approach.map(|a| Value::text(a.name())).into()),
            ("bottom", bottom.map(Value::text).into()),
            ("length", self.total.turns.into()),
            ("rotations", self.total.rotations.into()),
            ("time", self.total.time.map(|time| time[0]).into()),
            ("stages", Value::list(&self.stages, reviewed_stage)),
            (
                "advice",
                Value::list(&self.advice, |&one| Value::text(advice(page.language, one))),
            ),
        ]
    }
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
        ("moves", Value::text(&stage.moves)),
        ("length", stage.turns.into()),
        ("rotations", stage.rotations.into()),
        ("case", stage.case.map(Value::text).into()),
        ("shortest", shortest.into()),
        ("time", stage.time.map(|time| time[0]).into()),
        ("pause", stage.time.map(|time| time[1]).into()),
    ])
}

fn verdict(end: &Cube) -> Phrase {
    if end.is_solved() { SOLVED } else { UNSOLVED }
}

fn cancelled(language: Language, review: &Review) -> String {
    let line = |moves: Algorithm| language.fill(CANCELLED, [&moves.moves().count(), &moves]) + "\n";
    review.cancelled().map(line).unwrap_or_default()
}

/// What a solve that failed has left, with the cycles if they are few enough to tell a story.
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
    let part = part_name(language, stage.part);
    let name = match (stage.part, stage.case) {
        (Part::Pair(_), Some(case)) => format!("{part}, F2L {case}"),
        (_, Some(case)) => format!("{part} {case}"),
        (_, None) => part,
    };
    let pause = stage
        .time
        .map(|[_, pause]| language.fill(PAUSE, [&seconds(pause)]));
    let figures = joined(figures(language, stage).chain(pause), ", ");
    let shortest = stage
        .shortest
        .iter()
        .filter(|_| stage.saving() > 0)
        .map(|(moves, length)| language.fill(SHORTEST, [length, moves]) + "\n");
    let line = format!("{} // {name}; {figures}\n", stage.moves);
    line.trim_start().to_owned() + &String::from_iter(shortest)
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

fn part_name(language: Language, part: Part) -> String {
    match part {
        Part::Cross(0) => language.say(CROSS),
        Part::Cross(pairs) => language.fill(XCROSS, [&pairs]),
        Part::Pair(number) => language.fill(PAIR, [&number]),
        Part::FirstBlock => language.say(FIRST_BLOCK),
        Part::SecondBlock => language.say(SECOND_BLOCK),
        Part::LastSixEdges => language.say(LAST_SIX_EDGES),
        Part::Rest => language.say(REST),
        Part::LastLayer => language.say(LAST_LAYER),
        Part::Oll | Part::Pll | Part::Cmll | Part::EoLine | Part::EoCross => part.code().to_owned(),
    }
}

fn advice(language: Language, advice: Advice) -> String {
    let text = match advice {
        Advice::Start(Part::Cross(_), moves) => language.fill(LONG_CROSS, [&moves]),
        Advice::Start(part, moves) => {
            language.fill(LONG_START, [&part_name(language, part), &moves])
        }
        Advice::Pairs(moves) => language.fill(LONG_PAIRS, [&moves]),
        Advice::Rotations(count) => language.fill(MANY_ROTATIONS, [&count]),
        Advice::Algorithm(set, case, made, known) => {
            let word = set.name().to_lowercase();
            language.fill(LONG_CASE, [&set.name(), &case, &made, &known, &word])
        }
        Advice::Lookahead(pause) => language.fill(LOOKAHEAD, [&seconds(pause)]),
        Advice::Recognition(pause) => language.fill(RECOGNITION, [&seconds(pause)]),
    };
    language.fill(WORK_ON, [&text])
}
