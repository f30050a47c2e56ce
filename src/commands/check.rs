//! `check`: whether some moves solve a cube. Other commands read their attempts here too.

use super::shared::attempt::any_attempt;
use crate::analysis::Leftover;
use crate::dispatch::{Argument, Command, Context, NISS, Request, Rest};
use crate::error::Result;
use crate::formats::json::{Members, Value};
use crate::method::MOST_LEFT;
use crate::notation::WrittenSolve;
use crate::solver::steps::Landmark;
use crate::text::{Language, Phrase, joined};
use crate::view::pieces::standing;
use crate::view::steps::landmark_name;

pub(super) static CHECK: Command = Command {
    words: &["check", "확인"],
    argument: Argument::new("CUBE | MOVES", Rest::Cube),
    flags: &[&NISS],
    summary: Phrase::new(
        "say whether the moves solve the cube",
        "앞의 큐브가 뒤의 회전으로 맞춰지는지 확인합니다",
    ),
    details: Phrase::new(
        "It answers `solved` or `unsolved`, and the moves' length in face turns. A tab also \
         divides the two parts, and a link brings both. At the prompt, `check` alone takes your own \
         moves.\n\
         A terminal and --json also get the solution in one line, with neighbours cancelled, and \
         what it leaves: corners `c` and edges `e` out of place, corners twisted `t`, edges \
         flipped `f`. So is an EO, or a DR with its subset.",
        "`solved`나 `unsolved`, 그리고 면 회전 수로 답합니다. 탭으로 나눠도 되고, 링크 하나만 \
         줘도 됩니다. 프롬프트에서 `check`만 쓰면 내가 돌린 회전을 확인합니다.\n\
         터미널과 --json에는 상쇄를 마친 한 줄짜리 해법과 남은 조각도 나옵니다: 자리가 틀린 코너 \
         `c`와 엣지 `e`, 비틀린 코너 `t`, 뒤집힌 엣지 `f`. EO나 DR과 그 서브셋도 알려 줍니다.",
    ),
    example: "check R U2 | U2 R'",
    keys: "solved length moves cancelled left subset",
    ..Command::new(check)
};

/// Scripts read `solved` and `unsolved`, so those are never translated.
fn check(request: &Request, context: &mut Context) -> Result {
    let (attempt, page) = (any_attempt(request, context)?, request.page);
    let is_solved = attempt.end().is_solved();
    let text = || {
        let word = if is_solved { "solved" } else { "unsolved" };
        let summary = page
            .on_terminal
            .then(|| summary(page.language, &attempt) + "\n");
        format!(
            "{word} {}\n{}",
            face_turns(&attempt),
            summary.unwrap_or_default()
        )
    };
    context.has_failed |= !is_solved && context.is_shell();
    context.answer(page.answer(text, || members(&attempt)).one_line())
}

fn face_turns(attempt: &WrittenSolve) -> u64 {
    attempt.solution.moves.length().face_turns + attempt.solution.on_inverse.length().face_turns
}

/// Returns the moves in one line, with what they leave and any DR. An EO is no news in a skeleton.
fn summary(language: Language, attempt: &WrittenSolve) -> String {
    let (moves, end) = (attempt.cancelled(), attempt.end());
    let leftover = Leftover::of(&end);
    let left = standing(language, moves.moves().count(), &leftover);
    let is_of_use =
        |landmark: &Landmark| landmark.subset.is_some() || leftover.pieces() > MOST_LEFT;
    let reached = Landmark::reached(&end).filter(is_of_use);
    let reached = reached.map(|landmark| landmark_name(language, landmark));
    let remark = joined([left].into_iter().chain(reached), "; ");
    format!("{moves} // {remark}").trim_start().to_owned()
}

fn members(attempt: &WrittenSolve) -> Members<'_> {
    let (moves, end) = (attempt.cancelled(), attempt.end());
    let subset = Landmark::reached(&end).and_then(|landmark| landmark.subset);
    let cancelled = moves.length().face_turns;
    vec![
        ("solved", end.is_solved().into()),
        ("length", face_turns(attempt).into()),
        ("moves", Value::text(moves)),
        ("cancelled", cancelled.into()),
        ("left", Value::text(Leftover::of(&end))),
        ("subset", subset.map(Value::text).into()),
    ]
}
