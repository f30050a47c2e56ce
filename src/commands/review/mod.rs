//! `review` splits a solve into its stages. Its text is a move file whose comments are the review.

mod paste;
mod stages;

use super::memo::{BUFFERS, CubeMemo, HOLD, LETTERS, SWAP, Scheme};
use super::shared::attempt::{any_attempt, halves, left, steps_on};
use super::shared::session::{SESSION, chosen_session, numbered};
use crate::analysis::Leftover;
use crate::cube::{Cube, Mode, Rotation};
use crate::dispatch::{Argument, Command, Context, NISS, Request, Rest};
use crate::error::{Cause, Result};
use crate::formats::json::{Members, Value};
use crate::method::{Fault, Habits, Review, Verdict, WHOLE_SHARE, verdict};
use crate::notation::{Algorithm, Expect, Reading, Stamps, WrittenSolve, WrittenStep};
use crate::text::{Language, Phrase, escaped, joined};
use crate::timer::Recording;
use crate::view::answer::Answer;
use crate::view::page::{Page, Source};
use stages::{stages_members, stages_text};

pub(super) static REVIEW: Command = Command {
    words: &["review", "복기"],
    argument: Argument::new("[CUBE | MOVES]", Rest::Solve),
    flags: &[&SESSION, &NISS, &BUFFERS, &LETTERS, &HOLD, &SWAP],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "split a solve into its stages",
        "솔브를 단계별로 나눠 봅니다",
    ),
    details: Phrase::new(
        "It knows CFOP, Roux, ZZ and DR by the cube's states, and gives each stage's moves, case and \
         any shorter way or total. Stamps such as R@120 add times and pauses. In a DNF it names the line that \
         went wrong.\n\
         It takes a link, a reconstruction or a fewest-moves write-up, with its marks and its \
         inverse: from stdin, or pasted after `review` at the prompt. After moves there, it \
         reviews your own. In the timer, `review MOVES` is for the scramble just solved, and \
         `review N` compares the recording of solve N with your others.",
        "큐브의 상태로 CFOP, 루, ZZ, DR을 구분해 단계마다 회전과 케이스, 더 짧은 길을 보여 줍니다. R@120 같은 \
         시각이 있으면 시간과 멈춤도, DNF라면 잘못된 줄도 알려 줍니다.\n\
         링크, 리컨스트럭션, 인서션 표시와 인버스가 있는 FMC 풀이를 표준 입력이나 프롬프트의 `review` \
         뒤에 붙여 넣은 글에서 읽습니다. 프롬프트에서 돌린 뒤에는 내 솔브를, 타이머의 `review 회전`은 \
         방금 맞춘 스크램블을 복기하고, `review N`은 N번째 녹화를 내 다른 솔브와 비교합니다.",
    ),
    example: "review R U2 R' U' R U' R' | R U R' U R U2 R'",
    keys: "solved left method bottom length rotations time advice niss slip(line text) \
        memo(edges corners flipped twisted parity hold(top front)) stages[stage moves length \
        rotations case shortest(moves length) best_total time pause]",
    ..Command::new(review)
};

const NOT_RECORDED: Cause<1> = Cause::new(
    "not_recorded",
    "Solve {0} has no recorded moves. Give them as `review SCRAMBLE | MOVES`.",
    "{0}번째 솔브에는 녹화된 회전이 없습니다. `review 스크램블 | 회전`으로 입력하세요.",
);

fn review(request: &Request, context: &mut Context) -> Result {
    if paste::is_wanted(request, context) {
        return paste::begin(request, context);
    }
    let reviewer = Reviewer::new(request)?;
    if let Some(number) = request.text.number() {
        let (recording, habits) = recorded(request, number, context)?;
        return context.search(request.source, move |_| {
            let review = recording.review(reviewer.mode, habits.as_ref());
            Ok(Reviewed::new(review, &reviewer.scheme).answer(reviewer.page))
        });
    }

    reviewer.review(written(request, context)?, request.source, context)
}

/// How solves are to be read and their reviews worded.
#[derive(Clone)]
struct Reviewer {
    scheme: Scheme,
    mode: Mode,
    page: Page,
}

impl Reviewer {
    fn new(request: &Request) -> Result<Self> {
        Ok(Self {
            scheme: Scheme::of(request)?,
            mode: request.mode,
            page: request.page,
        })
    }

    fn review(self, solve: WrittenSolve, source: Source, context: &mut Context) -> Result {
        context.search(source, move |_| {
            Ok(Reviewed::of_written(solve.clone(), self.mode, &self.scheme).answer(self.page))
        })
    }
}

fn recorded(
    request: &Request,
    number: u64,
    context: &mut Context,
) -> Result<(Recording, Option<Habits>)> {
    let (session, log) = chosen_session(request, context)?;
    let entry = numbered(log, &session, request.text)?;
    let recording = log.solve(entry).recording();
    let recording = recording.ok_or_else(|| NOT_RECORDED.with([&number]))?;
    Ok((recording, log.habits(&session, entry)))
}

/// At a prompt, moves alone are for the cube that is there.
fn written(request: &Request, context: &mut Context) -> Result<WrittenSolve> {
    let text = request.text;
    let reading = request.reader().read(text, Expect::Moves);
    if halves(text).is_none() && matches!(reading, Ok(Reading::Moves(_))) && !context.is_shell() {
        let request = Request {
            mode: Mode::Standard,
            ..*request
        };
        return steps_on((*context.game.cube()).into(), text, &request, context);
    }
    any_attempt(request, context)
}

/// A fewest-moves attempt counts as the rules have it: in face turns, after all that cancels.
fn in_one_line(solve: &WrittenSolve) -> Recording {
    let (moves, stamps) = if solve.is_attempt() {
        (solve.cancelled(), Stamps::default())
    } else {
        (solve.solution.moves.clone(), solve.stamps.clone())
    };
    let scrambled = solve.scramble.cube();
    Recording {
        scrambled,
        moves,
        stamps,
    }
}

/// A blindfold solver seldom writes the rotation to their own hold. It is taken as made where that
/// leaves only a few pieces, and fewer than the solve does as it is written.
fn take_own_hold(solve: &mut WrittenSolve, scheme: &Scheme) -> Option<Rotation> {
    let scrambled = solve.scramble.cube();
    let rotation = Rotation::aligning(&scrambled, &scrambled.held(scheme.hold)?)?;
    let left = |start: Cube| Leftover::of(&start.after(solve.solution.moves.moves())).pieces();
    let is_possible = rotation != Rotation::NONE && !solve.is_attempt();
    let is_better =
        || left(scrambled.after(rotation.moves())) < left(scrambled).min(MOST_NAMED + 1);
    (is_possible && is_better()).then_some(())?;
    solve.scramble.moves.append(&rotation.moves().collect());
    Some(rotation)
}

/// Returns the reading of round brackets that gets further, and its verdict. Short of a solution,
/// one that a single change mends has got further, and on a tie one that leaves a skeleton.
fn best_reading(solve: WrittenSolve) -> (WrittenSolve, Verdict) {
    let judged = |solve: WrittenSolve| {
        let lines = solve
            .lines()
            .iter()
            .map(|line| (&*line.text, &line.readings[0]));
        let verdict = verdict(solve.scramble.cube(), &Vec::from_iter(lines));
        (solve, verdict)
    };
    let merit = |(solve, Verdict { share, slip }): &(WrittenSolve, Verdict)| {
        let is_mended = slip.as_ref().is_some_and(|slip| slip.1 != Fault::Stalled);
        (
            left(solve) == 0,
            *share == WHOLE_SHARE,
            is_mended,
            *share,
            std::cmp::Reverse(left(solve)),
        )
    };
    let readings = solve.by_niss().into_iter().chain([solve]);
    readings.map(judged).max_by_key(merit).unwrap_or_default()
}

fn review_of(solve: &WrittenSolve, mode: Mode) -> Review {
    let mut review = in_one_line(solve).review(mode, None);
    let mut positions = Vec::from_iter(solve.lines().iter().map(|line| &line.readings[0]));
    if positions.is_empty() {
        positions.push(&solve.solution);
    }
    review.judge_attempt(solve.scramble.cube(), &positions);
    review
}

struct Reviewed {
    review: Review,
    is_niss_inferred: bool,
    /// An unsolved solve has round brackets, and they were read as groups.
    has_groups: bool,
    /// The scramble, unless it was given as a state.
    scramble: Option<Algorithm>,
    /// The solve is read after this rotation, which its text leaves out.
    rotation: Option<Rotation>,
    /// For a solve by no known method, this has the unsolved pieces in the player's letters.
    memo: Option<CubeMemo>,
    slip: Option<FaultyLine>,
}

struct FaultyLine {
    number: u64,
    text: String,
    fault: Fault,
}

impl Reviewed {
    fn new(review: Review, scheme: &Scheme) -> Self {
        let is_little = (1..=MOST_NAMED).contains(&Leftover::of(&review.end).pieces());
        Self {
            memo: (is_little && review.approach.is_none()).then(|| scheme.memo(&review.end)),
            review,
            is_niss_inferred: false,
            has_groups: false,
            scramble: None,
            rotation: None,
            slip: None,
        }
    }

    fn of_written(mut solve: WrittenSolve, mode: Mode, scheme: &Scheme) -> Self {
        let rotation = take_own_hold(&mut solve, scheme);
        let (solve, Verdict { slip, .. }) = best_reading(solve);
        let reviewed = Self::new(review_of(&solve, mode), scheme);
        Self {
            is_niss_inferred: solve.is_niss_inferred,
            has_groups: !solve.is_niss_inferred && left(&solve) > 0 && solve.by_niss().is_some(),
            rotation,
            memo: reviewed.memo.filter(|_| !solve.is_attempt()),
            slip: slip.map(|(index, fault)| FaultyLine::new(&solve.lines()[index], fault)),
            scramble: solve
                .scramble
                .state
                .is_none()
                .then_some(solve.scramble.moves),
            ..reviewed
        }
    }
}

impl FaultyLine {
    fn new(line: &WrittenStep, fault: Fault) -> Self {
        Self {
            number: line.number,
            text: line.text.trim().to_owned(),
            fault,
        }
    }

    fn sentence(&self, language: Language) -> String {
        let [number, text] = [self.number.to_string(), escaped(&self.text)];
        match &self.fault {
            Fault::Backwards => language.fill(BACKWARDS, [&number, &text]),
            Fault::Stalled => language.fill(STALLED, [&number, &text]),
            Fault::Needless => language.fill(NEEDLESS, [&number, &text]),
            Fault::Turn(right) => language.fill(WRONG_TURN, [&number, &text, &escaped(right)]),
        }
    }

    fn json(&self, language: Language) -> Value<'_> {
        let text = Value::text(self.sentence(language));
        Value::Object(vec![("line", self.number.into()), ("text", text)])
    }
}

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
const BACKWARDS: Phrase<2> = Phrase::new(
    "Line {0} was made backwards: {1}",
    "{0}번째 줄을 거꾸로 돌렸습니다: {1}",
);
const STALLED: Phrase<2> = Phrase::new(
    "From line {0} on, the solve gets no further: {1}",
    "{0}번째 줄부터는 더 나아가지 못합니다: {1}",
);

const NEEDLESS: Phrase<2> = Phrase::new(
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

impl Reviewed {
    fn answer(&self, page: Page) -> Answer {
        page.answer(|| self.text(page), || self.json(page))
    }

    fn text(&self, page: Page) -> String {
        let language = page.language;
        let letters = self
            .memo
            .as_ref()
            .map(|memo| memo.unsolved_lines(language).join("; "));
        let remarks = [
            self.is_niss_inferred.then(|| page.say(TOOK_NISS)),
            self.has_groups.then(|| page.say(TOOK_GROUPS)),
            self.rotation
                .map(|turns| page.fill(TOOK_HOLD, [&joined(turns.moves(), " ")])),
            letters.map(|letters| page.fill(IN_LETTERS, [&letters])),
            self.slip.as_ref().map(|slip| slip.sentence(language)),
        ];
        let remarks = remarks
            .into_iter()
            .flatten()
            .map(|text| format!("// {text}\n"));
        stages_text(language, self) + &String::from_iter(remarks)
    }

    fn json(&self, page: Page) -> Members<'_> {
        let memo = self.memo.as_ref().map(|memo| Value::Object(memo.json()));
        let slip = self.slip.as_ref().map(|slip| slip.json(page.language));
        let mut members = stages_members(page.language, self);
        members.extend([
            ("niss", self.is_niss_inferred.into()),
            ("memo", memo.into()),
            ("slip", slip.into()),
        ]);
        members
    }
}
