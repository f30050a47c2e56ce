//! `review` splits a solve into its stages. Its text is a move file whose comments are the review.

mod advice;
mod paste;
mod report;

use super::memo::{BUFFERS, HOLD, LETTERS, SWAP, Scheme};
use super::shared::attempt::{any_attempt, halves, steps_on};
use super::shared::session::{SESSION, chosen_session, numbered};

use crate::cube::Mode;
use crate::dispatch::{Argument, Command, Context, NISS, Request, Rest};
use crate::error::{Cause, Result};
use crate::method::Splits;
use crate::notation::{Expect, Reading, WrittenSolve};
use crate::text::Phrase;
use crate::view::page::{Page, Source};

use report::Report;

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
    let mut reviewer = Reviewer::new(request)?;
    let Some(number) = request.text.number() else {
        return reviewer.review(written(request, context)?, request.source, context);
    };
    let (session, log) = chosen_session(request, context)?;
    let entry = numbered(log, &session, request.text)?;
    let recording = log
        .solve(entry)
        .recording()
        .ok_or_else(|| NOT_RECORDED.with([&number]))?;
    reviewer.others = log.neighbours(&session, entry).unwrap_or_default();
    reviewer.review(recording, request.source, context)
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

/// Whose solves are reviewed, and how the reviews are worded.
#[derive(Clone)]
struct Reviewer {
    scheme: Scheme,
    /// Their other recorded solves.
    others: Vec<Splits>,
    mode: Mode,
    page: Page,
}

impl Reviewer {
    fn new(request: &Request) -> Result<Self> {
        Ok(Self {
            scheme: Scheme::of(request)?,
            others: Vec::new(),
            mode: request.mode,
            page: request.page,
        })
    }

    fn review(&self, solve: WrittenSolve, source: Source, context: &mut Context) -> Result {
        let reviewer = self.clone();
        context.search(source, move |_| {
            let report = Report::new(solve.clone(), &reviewer);
            let page = reviewer.page;
            Ok(page.answer(|| report.text(page.language), || report.json(page.language)))
        })
    }
}
