//! A review as text and as JSON.

use super::Reviewer;
use crate::analysis::Leftover;
use crate::commands::memo::CubeMemo;
use crate::cube::{Cube, Hold, Rotation};
use crate::formats::json::{Members, Value};
use crate::method::{Approach, CaseSet, Fault, FaultyLine, Review, ReviewedStage, Verdict, review};
use crate::names::color_name;
use crate::notation::{WrittenSolve, WrittenStep};
use crate::text::{Language, Message, Phrase, Words, joined};
use crate::view::page::seconds;
use crate::view::pieces::{cycle, sticker_cycle};

const KNOWN: Phrase<2> = Phrase::new("{0} on {1}", "{1} 바닥의 {0}");
const UNKNOWN: Phrase = Phrase::new(
    "A method other than CFOP, Roux, ZZ and DR",
    "CFOP, 루, ZZ, DR 이외의 해법",
);
const NO_MOVES: Phrase = Phrase::new("Nothing to review", "복기할 회전 없음");
const SOLVED: Phrase<2> = Phrase::new("{0}, solved; {1}", "{0}, 완성; {1}");
const UNSOLVED: Phrase<2> = Phrase::new("{0}, not solved; {1}", "{0}, 미완성; {1}");
const PAIR_CASE: Phrase<2> = Phrase::new("{0}, F2L {1}", "{0}, F2L {1}");
const LEFT: Phrase<2> = Phrase::new(
    "Left: {0}, in these cycles: {1}",
    "남은 조각: {0}. 순환: {1}",
);
const MUCH_LEFT: Phrase<2> = Phrase::new(
    "Left: {0}, {1} of the 20 pieces",
    "남은 조각: {0}, 20개 중 {1}개",
);
const CANCELLED: Phrase<2> = Phrase::new("Cancelled to {0}: {1}", "상쇄하면 {0}수: {1}");
const TURNS: Phrase<1> = Phrase::new("moves: {0}", "{0}수");
const ROTATIONS: Phrase<1> = Phrase::new("rotations: {0}", "큐브 회전 {0}번");
pub(super) const TIME: Phrase<1> = Phrase::new("{0} s", "{0}초");
const PAUSE: Phrase<1> = Phrase::new("pause: {0} s", "멈춤 {0}초");
const SHORTEST: Phrase<2> = Phrase::new("//   shortest ({0}): {1}\n", "//   최단({0}수): {1}\n");
const BEST_TOTAL: Phrase<2> = Phrase::new("from this {0}: {1}", "이 {0}에서는 {1}수");

const TOOK_NISS: Phrase = Phrase::new(
    "Round brackets were read as moves on the inverse, since the solve gets further so.",
    "소괄호를 인버스에서 하는 회전으로 읽었습니다. 그렇게 읽어야 더 나아갑니다.",
);
const TOOK_GROUPS: Phrase = Phrase::new(
    "Round brackets were read as groups: on the inverse the solve gets no further.",
    "소괄호를 묶음으로 읽었습니다. 인버스로 읽어도 더 나아가지 못합니다.",
);
const TOOK_HOLD: Phrase<1> = Phrase::new(
    "The moves were read after {0}, which gives your hold.",
    "내가 잡는 방향이 되도록 {0} 뒤의 회전으로 읽었습니다.",
);
const BACKWARDS: Phrase<3> = Phrase::new(
    "Line {0} was made backwards: {1}",
    "{0}번째 줄을 거꾸로 돌렸습니다: {1}",
);
const STALLED: Phrase<3> = Phrase::new(
    "From line {0} on, the solve gets no further: {1}",
    "{0}번째 줄부터는 더 나아가지 못합니다: {1}",
);
const NEEDLESS: Phrase<3> = Phrase::new(
    "Without line {0} the cube is solved: {1}",
    "{0}번째 줄이 없으면 맞춰집니다: {1}",
);
const WRONG_TURN: Phrase<3> = Phrase::new(
    "Line {0} is one turn off: {1} should be {2}",
    "{0}번째 줄에서 회전 하나가 틀렸습니다: {1} 대신 {2}",
);
const IN_LETTERS: Phrase<1> = Phrase::new("Still to do. {0}", "남은 메모. {0}");
/// At most this many of the pieces that a solve leaves are named.
const MOST_NAMED: usize = 14;

pub(super) struct Report<'a> {
    /// The solve in the reading that was taken.
    pub(super) solve: WrittenSolve,
    pub(super) review: Review,
    pub(super) reviewer: &'a Reviewer,
    /// The solve is read after this rotation, which its text leaves out.
    rotation: Option<Rotation>,
    /// For a solve by no known method, this has the unsolved pieces in the player's letters.
    memo: Option<CubeMemo>,
    slip: Option<FaultyLine>,
}

impl<'a> Report<'a> {
    pub(super) fn new(mut solve: WrittenSolve, reviewer: &'a Reviewer) -> Self {
        let rotation = take_own_hold(&mut solve, reviewer.scheme.hold);
        let Verdict { solve, slip, .. } = Verdict::furthest(solve);
        let review = review(&solve, reviewer.mode);
        let is_little = (1..=MOST_NAMED).contains(&Leftover::of(&review.end).pieces());
        let may_be_blindfold = is_little && review.approach.is_none() && !solve.is_attempt();
        Self {
            memo: may_be_blindfold.then(|| reviewer.scheme.memo(&review.end)),
            solve,
            review,
            reviewer,
            rotation,
            slip,
        }
    }

    pub(super) fn text(&self, language: Language) -> String {
        let comment = |words: Message| format!("// {}\n", words.words(language));
        let stages = self
            .review
            .stages
            .iter()
            .filter(|_| self.review.approach.is_some());
        let cancelled = self
            .review
            .cancelled()
            .map(|moves| CANCELLED.with([&moves.moves().count(), &moves]));
        let mut remarks = Vec::from_iter(cancelled);
        remarks.extend(self.leftover(language));
        remarks.extend(self.advice());
        remarks.extend(self.remarks(language));
        comment(self.heading())
            + &String::from_iter(stages.map(|stage| stage_lines(stage, language)))
            + &String::from_iter(remarks.into_iter().map(comment))
    }

    fn heading(&self) -> Message {
        let total = &self.review.total;
        let method = match self.review.approach {
            None if total.turns == 0 => NO_MOVES.with([]),
            None => UNKNOWN.with([]),
            Some((Approach::DR, _)) => Message::new(|_| Approach::DR.name.into()),
            Some((known, bottom)) => KNOWN.with([&known.name, &color_name(bottom)]),
        };
        let heading = if self.review.end.is_solved() {
            SOLVED
        } else {
            UNSOLVED
        };
        heading.with([&method, &Message::list(figures(total), ", ")])
    }

    /// Returns what a solve that failed has left, with the cycles if they are few enough to tell a
    /// story.
    fn leftover(&self, language: Language) -> Option<Message> {
        let left = Leftover::of(&self.review.end);
        let to_solve = Leftover::to_solve(&self.review.end);
        let away = to_solve
            .cycles()
            .filter(|one| one.slots.len() > 1)
            .map(sticker_cycle);
        let turned = left.cycles().filter(|one| one.slots.len() == 1);
        let cycles = joined(away.chain(turned.map(|one| cycle(language, one))), "; ");
        match left.pieces() {
            0 => None,
            1..=MOST_NAMED => Some(LEFT.with([&left, &cycles])),
            pieces => Some(MUCH_LEFT.with([&left, &pieces])),
        }
    }

    /// Says how the solve was read, and what went wrong.
    fn remarks(&self, language: Language) -> impl Iterator<Item = Message> {
        let has_groups = self.solve.steps.iter().any(WrittenStep::has_groups);
        let brackets = if self.solve.is_niss_inferred {
            Some(TOOK_NISS)
        } else {
            (has_groups && !self.review.end.is_solved()).then_some(TOOK_GROUPS)
        };
        let letters =
            |memo: &CubeMemo| IN_LETTERS.with([&memo.unsolved_lines(language).join("; ")]);
        let remarks = [
            brackets.map(|phrase| phrase.with([])),
            self.rotation
                .map(|turns| TOOK_HOLD.with([&joined(turns.moves(), " ")])),
            self.memo.as_ref().map(letters),
            self.slip.as_ref().map(sentence),
        ];
        remarks.into_iter().flatten()
    }

    pub(super) fn json(&self, language: Language) -> Members<'_> {
        let (review, total) = (&self.review, &self.review.total);
        let (approach, bottom) = review.approach.unzip();
        let text = |words: Message| Value::text(words.words(language));
        let memo = self.memo.as_ref().map(|memo| Value::Object(memo.json()));
        let slip = self.slip.as_ref().map(|slip| slip_object(slip, language));
        vec![
            ("solved", review.end.is_solved().into()),
            ("left", Value::text(Leftover::of(&review.end))),
            ("method", approach.map(|a| Value::text(a.name)).into()),
            ("bottom", bottom.map(Value::text).into()),
            ("length", total.turns.into()),
            ("rotations", total.rotations.into()),
            ("time", total.time.map(|spent| spent.time).into()),
            ("stages", Value::list(&review.stages, stage_object)),
            ("advice", Value::list(self.advice(), text)),
            ("niss", self.solve.is_niss_inferred.into()),
            ("memo", memo.into()),
            ("slip", slip.into()),
        ]
    }
}

/// A blindfold solver seldom writes the rotation to their own hold. It is taken as made where
/// that leaves only a few pieces, and fewer than the solve does as it is written.
fn take_own_hold(solve: &mut WrittenSolve, hold: Hold) -> Option<Rotation> {
    let scrambled = solve.scramble.cube();
    let held = scrambled.held(hold)?;
    let left = |start: Cube| Leftover::of(&start.after(solve.solution.moves.moves())).pieces();
    let is_meant = held != scrambled
        && !solve.is_attempt()
        && left(held) < left(scrambled).min(MOST_NAMED + 1);
    let rotation = Rotation::aligning(&scrambled, &held).filter(|_| is_meant)?;
    solve.scramble.moves.append(&rotation.moves().collect());
    Some(rotation)
}

fn stage_lines(stage: &ReviewedStage, language: Language) -> String {
    let (name, mut figures) = (stage_name(stage), figures(stage));
    figures.extend(stage.time.map(|spent| PAUSE.with([&seconds(spent.pause)])));
    let best = stage.best_total.filter(|_| stage.part.code != "finish");
    figures.extend(best.map(|total| BEST_TOTAL.with([&name, &total])));
    let [name, figures] = [name, Message::list(figures, ", ")].map(|part| part.words(language));
    let mut lines = format!("{} // {name}; {figures}\n", stage.moves());
    if let Some((moves, length)) = &stage.shortest
        && stage.saving() > 0
    {
        lines += &language.fill(SHORTEST, [length, moves]);
    }
    lines.trim_start().to_owned()
}

fn stage_object(stage: &ReviewedStage) -> Value<'_> {
    let shortest = stage.shortest.as_ref().map(|(moves, length)| {
        Value::Object(vec![
            ("moves", Value::text(moves)),
            ("length", (*length).into()),
        ])
    });
    Value::Object(vec![
        ("stage", Value::text(stage.part.code)),
        ("moves", Value::text(stage.moves())),
        ("length", stage.turns.into()),
        ("rotations", stage.rotations.into()),
        ("case", stage.case.map(Value::text).into()),
        ("shortest", shortest.into()),
        ("best_total", stage.best_total.into()),
        ("time", stage.time.map(|spent| spent.time).into()),
        ("pause", stage.time.map(|spent| spent.pause).into()),
    ])
}

pub(super) fn part_name(stage: &ReviewedStage) -> Message {
    stage.part.name.with([&stage.part.sides])
}

fn stage_name(stage: &ReviewedStage) -> Message {
    let name = part_name(stage);
    match (stage.part.cases, stage.case) {
        (Some(CaseSet::F2l), Some(case)) => PAIR_CASE.with([&name, &case]),
        (_, case) => name.then(case.unwrap_or_default()),
    }
}

fn figures(stage: &ReviewedStage) -> Vec<Message> {
    let figures = [
        Some(TURNS.with([&stage.turns])),
        (stage.rotations > 0).then(|| ROTATIONS.with([&stage.rotations])),
        stage.time.map(|spent| TIME.with([&seconds(spent.time)])),
    ];
    figures.into_iter().flatten().collect()
}

fn slip_object(slip: &FaultyLine, language: Language) -> Value<'_> {
    let text = Value::text(sentence(slip).words(language));
    Value::Object(vec![("line", slip.line.number.into()), ("text", text)])
}

fn sentence(
    FaultyLine {
        line,
        fault,
        mended,
    }: &FaultyLine,
) -> Message {
    let phrase = match fault {
        Fault::Backwards => BACKWARDS,
        Fault::Needless => NEEDLESS,
        Fault::Amount | Fault::Turn => WRONG_TURN,
        Fault::Stalled => STALLED,
    };
    phrase.with([&line.number, &line.text.trim(), mended])
}
