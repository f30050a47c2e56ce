//! Picking the session that a command is about, and a solve in it.

use crate::dispatch::{Context, FlagScope, Opt, Request, quoted_name};
use crate::error::{Cause, Result};
use crate::host::{Folder, Host};
use crate::notation::Text;
use crate::text::{Phrase, quoted};
use crate::timer;
use crate::timer::{Log, LogEntry, Store, last_session, usual_session};

pub(crate) static SESSION: Opt<String> = Opt {
    names: session_names,
    ..Opt::new(
        "--session",
        "NAME",
        |name| Some(name.to_owned()),
        Phrase::new(
            "the session; any text is a name",
            "세션. 이름은 무엇이든 됩니다",
        ),
    )
    .within(FlagScope::Game)
};

pub(crate) fn session_names(host: &dyn Host) -> Vec<String> {
    let Some(mut store) = host
        .folder(Folder::Data)
        .map(|folder| Store::new(&folder, host))
    else {
        return Vec::new();
    };
    _ = store.refresh();
    let log = store.log();
    log.sessions()
        .chain(log.deleted_sessions())
        .map(quoted_name)
        .collect()
}

const AS_FOR_A_SCRIPT: Phrase<2> = Phrase::new(
    "A pipe or a file gets session `{0}`, where the terminal gets `{1}`. --session picks one.",
    "파이프나 파일로 보낼 때의 세션은 `{0}`이고, 터미널에서는 `{1}`입니다. --session으로 고르세요.",
);

/// Returns the session that a question is about, and the store's solves.
pub(crate) fn chosen_session<'a>(
    request: &Request,
    context: &'a mut Context,
) -> Result<(String, &'a Log)> {
    let session = match request.get(&SESSION) {
        Some(session) => session,
        None => unnamed_session(request, context)?,
    };
    Ok((session, context.store()?.log()))
}

/// A person who adds `| less` is told if that changes the session.
fn unnamed_session(request: &Request, context: &mut Context) -> Result<String> {
    let (page, errors) = (request.page, context.console.error_page);
    let is_person = page.on_terminal && !page.is_json();
    let is_watched = is_person || errors.on_terminal && !page.is_json();
    let log = context.store()?.log();
    let usual = usual_session(log).to_owned();
    match is_watched.then(|| last_session(log)).flatten() {
        Some(last) if is_person => return Ok(last.to_owned()),
        Some(last) if last != usual => {
            let warning = AS_FOR_A_SCRIPT.with([&quoted(&usual), &quoted(last)]);
            context.notify([warning]);
        }
        _ => {}
    }
    Ok(usual)
}
pub(crate) const NO_SOLVES: Phrase<1> = Phrase::new(
    "Session `{0}` has no solves. `timer` times some, and `sessions` lists those that have.",
    "세션 `{0}`에는 솔브가 없습니다. `timer`로 기록을 재고, `sessions`로 다른 세션을 봅니다.",
);
const NO_SUCH_SOLVE: Cause<3> = Cause::new(
    "no_solve",
    "Session `{0}` has no solve {1}: it has {2}. `times` lists them.",
    "세션 `{0}`에는 {1}번째 솔브가 없습니다. 솔브는 {2}개이고, `times`로 볼 수 있습니다.",
);

/// Finds the solve that `times` lists under a number.
pub(crate) fn numbered<'a>(log: &'a Log, session: &str, number: Text) -> Result<&'a LogEntry> {
    let missing = || {
        NO_SUCH_SOLVE
            .with([
                &quoted(session),
                &quoted(number.trimmed().content),
                &log.solves(session).count(),
            ])
            .at(number)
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
pub(crate) fn deleted<'a>(log: &'a Log, session: &str, number: Text) -> Result<&'a LogEntry> {
    let entries = timer::at_number(log, session, number.number());
    let last = entries.filter(|entry| entry.is_deleted).last();
    last.ok_or(
        NOT_DELETED
            .with([&quoted(session), &quoted(number.trimmed().content)])
            .at(number),
    )
}
