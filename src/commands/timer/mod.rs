//! `timer` deals scrambles and times their solves, and `edit` changes a solve.
//!
//! [`prompt`] carries out the timer's lines, and [`words`] reads them. [`exercise`] deals the
//! scrambles, [`recorder`] keeps the solves, and [`results`] has the answers.

mod exercise;
mod prompt;
mod recorder;
mod results;
mod steps;
mod words;

use super::scramble::{KINDS, drill};
use super::shared::cases::case_names;
use super::shared::session::{SESSION, chosen_session};
use crate::cube::Mode;
use crate::dispatch::{Argument, Command, Context, FlagScope, Opt, Request, Rest, SEED};
use crate::error::{Cause, Result};
use crate::text::Phrase;
use crate::timer::{DEFAULT_SESSION, last_session};
use recorder::Recorder;

use words::edit_of;

pub(super) use exercise::{AlgorithmSet, Exercise};
pub(super) use prompt::Timer;

pub(super) use steps::StepDrill;

pub(super) static TIMER: Command = Command {
    words: &["timer", "타이머"],
    argument: Argument::new("[KIND]", Rest::Words)
        .with_keywords(KINDS)
        .with_names(case_names),
    flags: &[&SESSION, &INSPECTION, &SPLITS, &SEED],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "time your solves of a real cube",
        "실제 큐브의 솔브 시간을 잽니다",
    ),
    details: Phrase::new(
        "Hold Space until it says ready, and let go; any key stops the clock. Enter starts and \
         stops at once. Or type a time: 12.34 or 1234, 1:02.3, 14.34+, DNF(9.99).\n\
         `+2`, `dnf`, `ok`, `delete` and `note TEXT` change the last solve, `edit` any, and `undo` \
         takes that back. `skip` deals again, `retry [N]` repeats a solve's scramble, and \
         `scramble CUBE` sets your own. `session NAME` switches. With `inspection on`, 15 s is +2 \
         and 17 s DNF. `stats` and `review MOVES` work here too, and `done` leaves. A KIND is one \
         of `scramble`, such as `bld`.",
        "준비 표시가 나올 때까지 스페이스를 누르고 있다가 떼면 시작하고, 아무 키로 멈춥니다. Enter는 바로 \
         시작하고 멈춥니다. 기록을 입력해도 됩니다: 12.34 또는 1234, 1:02.3, 14.34+, DNF(9.99).\n\
         `+2`, `dnf`, `ok`, `delete`, `note 내용`은 마지막 솔브를, `edit`은 아무 솔브나 고치고, \
         `undo`는 되돌립니다. `skip`은 새로, `retry [N]`은 같은 스크램블로, `scramble 큐브`는 직접 \
         섞습니다. `session 이름`은 세션을 바꿉니다. `inspection on`이면 15초는 +2, 17초는 DNF입니다. \
         `stats`, `review 회전`도 되고, `done`으로 나갑니다. KIND는 `bld` 같은 종류입니다.",
    ),
    example: "timer\n\
              12.34\n\
              done",
    keys: "moves state; time penalty scramble saved cases[stage case moves] solves new_bests \
        single(current best) mo3(...) ao5(...) ...; changed(time penalty deleted) solves \
        single(current best) ...; session solves; inspection",
    has_prompt: true,
    ..Command::new(timer)
};

pub(super) static INSPECTION: Opt<()> = Opt::switch(
    "--inspection",
    Phrase::new(
        "count 15 seconds before each solve",
        "솔브마다 먼저 15초를 셉니다",
    ),
)
.within(FlagScope::Game);

static SPLITS: Opt<usize> = Opt::new(
    "--splits",
    "N",
    |text| text.parse().ok().filter(|phases| (1..=10).contains(phases)),
    Phrase::new(
        "time up to 10 phases, with a key at the end of each",
        "구간을 10개까지 잽니다. 구간이 끝날 때마다 키를 누릅니다",
    ),
);

/// A kind of scramble has a session of its name. Without one, a person gets their last session, and
/// a script the default one.
fn timer(request: &Request, context: &mut Context) -> Result {
    let exercise = Exercise::Drill(drill(request)?);
    let mut session = request.keyword.unwrap_or(DEFAULT_SESSION).to_owned();
    if request.keyword.is_none()
        && context.has_person()
        && request.page.on_terminal
        && let Ok(store) = context.store()
        && let Some(last) = last_session(store.log())
    {
        session = last.to_owned();
    }
    Timer::start(exercise, &session, request, context)
}

pub(super) static EDIT: Command = Command {
    words: &["edit", "수정"],
    argument: Argument::new("N CHANGE", Rest::Raw),
    flags: &[&SESSION],
    summary: Phrase::new(
        "change solve N, as times numbers it",
        "times에 나오는 N번째 솔브를 고칩니다",
    ),
    details: Phrase::new(
        "A CHANGE is `+2`, `dnf`, `ok`, `delete`, `note TEXT`, or a new time; `restore` brings \
         back the solve that was deleted at N. In the timer, `undo` takes any change back. \
         The session is chosen as for `stats`.",
        "CHANGE는 `+2`, `dnf`, `ok`, `delete`, `note 내용`, 또는 새 기록입니다. `restore`는 N번 \
         자리에서 삭제한 솔브를 되살립니다. 타이머에서는 `undo`로 되돌립니다. 세션은 `stats`와 같이 고릅니다.",
    ),
    example: "timer\n\
              21.34\n\
              edit 1 12.34\n\
              done",
    keys: "changed(time penalty deleted) solves single(current best) ...",
    ..Command::new(|request, context| edit(&mut Recorder::default(), request, context))
};

const BAD_CHANGE: Cause = Cause::usage(
    "bad_argument",
    "After `edit` come a solve's number, and `+2`, `dnf`, `ok`, `delete`, `restore`, `note TEXT` \
     or a time.",
    "`edit` 뒤에는 솔브 번호와 `+2`, `dnf`, `ok`, `delete`, `restore`, `note 내용`, 기록 \
     중 하나를 씁니다.",
);

/// Changes a solve in any session. A timer's own recorder can take the change back.
fn edit(recorder: &mut Recorder, request: &Request, context: &mut Context) -> Result {
    let (number, change) = request.text.split_word();
    let edit = number.number().and_then(|_| edit_of(change));
    let edit = edit.ok_or_else(|| BAD_CHANGE.at(request.text))?;
    let (session, _) = chosen_session(request, context)?;
    let edited = recorder.edit_numbered(context.store()?, &session, number, edit)?;
    context.answer(edited.answer(request.page))
}
