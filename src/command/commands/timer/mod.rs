//! The timer and its drills, and what is kept of them.

mod files;
mod sessions;
mod statistics;
mod train;

pub(crate) use sessions::SessionList;
pub(crate) use statistics::{Report, SolveList};

use super::play::{KINDS, drill};
use crate::command::completion::case_names;
use crate::command::error::{Cause, LineError};
use crate::command::event::{Notice, Work};
use crate::command::options::{INSPECTION, Options, SEED, SESSION};
use crate::command::practice::{Exercise, PracticePlan, Recorder, edit_of};
use crate::command::request::Request;
use crate::command::services::Services;
use crate::command::table::{Argument, Command, Group, InTimer, Rest};
use crate::cube::Mode;
use crate::host::Stream;
use crate::notation::Text;
use crate::phrase::{Detail, Phrase};
use crate::scramble::Drill;
use crate::timer::{self, DEFAULT_SESSION, Edit, Entry, Imported, Log, SessionEdit};

pub(in crate::command) static GROUP: Group = Group {
    title: Phrase::new("Practise", "연습과 기록"),
    commands: &[
        &TIMER,
        &train::TRAIN,
        &statistics::STATS,
        &statistics::TIMES,
        &EDIT,
        &sessions::SESSIONS,
        &files::IMPORT,
        &files::EXPORT,
    ],
};

pub(crate) enum TimerAnswer {
    Statistics(Box<Report>),
    Solves(SolveList),
    Sessions(SessionList),
    /// With the sessions as they now stand.
    SessionEdited(SessionEdit, SessionList),
    Imported(Vec<Imported>),
    Export(String),
}

static TIMER: Command = Command {
    words: &["timer", "타이머"],
    argument: Argument::new("[KIND]", Rest::Words)
        .with_keywords(KINDS)
        .with_names(case_names),
    flags: &[&SESSION, &INSPECTION, &SEED],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "time your solves of a real cube",
        "실제 큐브의 솔브 시간을 잽니다",
    ),
    details: Phrase::new(
        "Hold Space until it says ready, and let go; any key stops the clock. Enter starts and \
         stops at once. Or type a time: 12.34, 1234, 1:02.3, 14.34+, DNF(9.99).\n\
         `+2`, `dnf`, `ok`, `delete` and `note TEXT` change the last solve, `edit` any, and `undo` \
         takes that back. `skip` deals again, `retry` the last scramble, and `scramble MOVES` your \
         own. `session NAME` switches, and `inspection on` or `off` stays with the session: 15 s is \
         +2, and 17 s DNF. `stats`, `review MOVES` and other questions work too. `done` \
         leaves. A KIND is one of `scramble`, such as `bld`.",
        "준비 표시가 나올 때까지 스페이스를 누르고 있다가 떼면 시작하고, 아무 키로 멈춥니다. Enter는 바로 \
         시작하고 멈춥니다. 기록을 입력해도 됩니다: 12.34, 1234, 1:02.3, 14.34+, DNF(9.99).\n\
         `+2`, `dnf`, `ok`, `delete`, `note 내용`은 마지막 솔브를, `edit`은 아무 솔브나 고치고, \
         `undo`는 되돌립니다. `skip`은 다시 섞기, `retry`는 방금 스크램블, `scramble 회전`은 내 \
         스크램블입니다. `session 이름`은 세션을 바꾸고, `inspection on`과 `off`는 세션에 저장됩니다(15초는 \
         +2, 17초는 DNF). `stats`, `review 회전`도 됩니다. `done`으로 나갑니다. KIND는 `bld`처럼 \
         `scramble`의 종류입니다.",
    ),
    example: "timer\n\
              12.34\n\
              done",
    ..Command::practice(timer)
};

fn timer(request: &Request, services: &mut Services) -> Result<PracticePlan, LineError> {
    let exercise = match drill(request)? {
        Drill::Whole => return Ok(usual_timer(request, services)),
        Drill::Cases(set, cases) => Exercise::Cases(set, cases),
        Drill::LastLayer => Exercise::LastLayers,
        drill => Exercise::Solves(Some(drill)),
    };
    Ok(PracticePlan::new(
        exercise,
        request.keyword.unwrap_or_default(),
        request,
    ))
}

/// A person goes on where they left off.
fn usual_timer(request: &Request, services: &mut Services) -> PracticePlan {
    let is_person = services.has_keyboard() && is_read_by_person(request.options, services);
    let log = is_person
        .then(|| services.store().ok())
        .flatten()
        .map(|store| store.log());
    let session = log.and_then(timer::last_session).unwrap_or(DEFAULT_SESSION);
    PracticePlan::new(Exercise::Solves(None), session, request)
}

fn is_read_by_person(options: &Options, services: &Services) -> bool {
    services.host.is_terminal(Stream::Output) && !options.json
}

const AS_FOR_A_SCRIPT: Phrase<2> = Phrase::new(
    "A pipe or a file gets session `{0}`, where the terminal gets `{1}`. --session picks one.",
    "파이프나 파일로 보낼 때의 세션은 `{0}`이고, 터미널에서는 `{1}`입니다. --session으로 고르세요.",
);

/// The session that a question is about, and the store's solves.
pub(super) fn chosen_session<'a>(
    options: &Options,
    services: &'a mut Services,
) -> Result<(String, &'a Log), LineError> {
    let session = match &options.session {
        Some(session) => session.clone(),
        None => unnamed_session(options, services)?,
    };
    Ok((session, services.store()?.log()))
}

/// A person who adds `| less` is told if that changes the session.
fn unnamed_session(options: &Options, services: &mut Services) -> Result<String, LineError> {
    let is_person = is_read_by_person(options, services);
    let is_watched = is_person || services.host.is_terminal(Stream::Errors) && !options.json;
    let log = services.store()?.log();
    let usual = timer::usual_session(log).to_owned();
    match is_watched.then(|| timer::last_session(log)).flatten() {
        Some(last) if is_person => return Ok(last.to_owned()),
        Some(last) if last != usual => {
            let warning = AS_FOR_A_SCRIPT.with([&usual, last].map(Detail::excerpt));
            services.notices.push(Notice::Message(warning));
        }
        _ => {}
    }
    Ok(usual)
}

const NO_SUCH_SOLVE: Cause<3> = Cause::new(
    "no_solve",
    "Session `{0}` has no solve {1}: it has {2}. `times` lists them.",
    "세션 `{0}`에는 {1}번째 솔브가 없습니다. 솔브는 {2}개이고, `times`로 볼 수 있습니다.",
);

/// The solve that `times` gives a number.
pub(in crate::command) fn numbered<'a>(
    log: &'a Log,
    session: &str,
    number: Text,
) -> Result<&'a Entry, LineError> {
    let missing = || {
        let details = [
            Detail::excerpt(session),
            Detail::excerpt(number.trimmed().content),
            Detail::text(log.solves(session).count()),
        ];
        NO_SUCH_SOLVE.with(details).at(number)
    };
    let mut entries = timer::at_number(log, session, number.number());
    entries.find(|entry| !entry.is_deleted).ok_or_else(missing)
}

const NOT_DELETED: Cause<2> = Cause::new(
    "no_solve",
    "No solve of session `{0}` has been deleted at number {1}.",
    "세션 `{0}`의 {1}번 자리에는 삭제된 솔브가 없습니다.",
);

/// Deleting twice at one number takes two neighbours, and the later of them comes back first.
pub(in crate::command) fn deleted<'a>(
    log: &'a Log,
    session: &str,
    number: Text,
) -> Result<&'a Entry, LineError> {
    let details = [session, number.trimmed().content].map(Detail::excerpt);
    let entries = timer::at_number(log, session, number.number());
    let last = entries.filter(|entry| entry.is_deleted).last();
    last.ok_or(NOT_DELETED.with(details).at(number))
}

static EDIT: Command = Command {
    words: &["edit", "수정"],
    argument: Argument::new("N CHANGE", Rest::Raw),
    flags: &[&SESSION],
    in_timer: InTimer::Edits,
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
    ..Command::question(|request, _, services| edit(request, services))
};

fn edit(request: &Request, services: &mut Services) -> Result<Work, LineError> {
    let (number, edit) = numbered_edit(request)?;
    let (session, _) = chosen_session(request.options, services)?;
    let answer =
        Recorder::new(&session).edit_numbered(services.store()?, &session, number, edit)?;
    Ok(Work::done(answer))
}

const BAD_CHANGE: Cause = Cause::usage(
    "bad_argument",
    "After `edit` come a solve's number, and `+2`, `dnf`, `ok`, `delete`, `restore`, `note TEXT` \
     or a time.",
    "`edit` 뒤에는 솔브 번호와 `+2`, `dnf`, `ok`, `delete`, `restore`, `note 내용`, 기록 \
     중 하나를 씁니다.",
);

pub(in crate::command) fn numbered_edit<'a>(
    request: &Request<'a>,
) -> Result<(Text<'a>, Edit), LineError> {
    let (number, change) = request.text.split_word();
    let edit = number.number().and_then(|_| edit_of(change));
    Ok((
        number,
        edit.ok_or_else(|| BAD_CHANGE.with([]).at(request.text))?,
    ))
}
