//! Listing the sessions, and tidying them.

use super::TimerAnswer;
use crate::command::completion::session_names;
use crate::command::error::{Cause, LineError};
use crate::command::event::{Notice, Reply, Work};
use crate::command::request::Request;
use crate::command::services::Services;
use crate::command::table::{Argument, Command, InTimer, Rest};
use crate::phrase::{Detail, Phrase};
use crate::timer::{Day, Log, SessionEdit, SessionSummary, Zone, all_solves};

pub(crate) struct SessionList {
    /// Each with the day of its last solve.
    pub(crate) sessions: Vec<(SessionSummary, Option<Day>)>,
    pub(crate) deleted: Vec<String>,
}

pub(super) static SESSIONS: Command = Command {
    words: &["sessions", "세션"],
    argument: Argument::new("[CHANGE]", Rest::Raw)
        .with_keywords(&["rename", "merge", "delete", "restore"])
        .with_names(|words, host| words.first().map_or(Vec::new(), |_| session_names(host))),
    in_timer: InTimer::Tidies,
    summary: Phrase::new(
        "list the sessions, or tidy them",
        "세션을 보여 주거나 정리합니다",
    ),
    details: Phrase::new(
        "A session starts with its first solve, after `timer --session NAME`, or `session NAME` \
         in the timer. Put a name with spaces in double quotes.\n\
         `sessions rename A B` needs a new name B. `sessions merge A B` puts A's solves into B, by \
         date; one that both have counts once. `sessions delete A` hides A. `sessions restore A` \
         takes back a merge or a deletion, and a later import still knows its solves.",
        "세션은 첫 솔브와 함께 생깁니다. `timer --session 이름`이나 타이머 안의 `session 이름`으로 \
         고르고, 빈칸이 든 이름은 큰따옴표로 묶습니다.\n\
         `sessions rename A B`는 새 이름으로 바꾸고, `sessions merge A B`는 A의 솔브를 날짜순으로 \
         B에 넣습니다. 양쪽에 다 있는 솔브는 한 번만 셉니다. `sessions delete A`는 숨기고, `sessions \
         restore A`는 합치거나 숨긴 세션을 되살립니다. 나중에 다시 가져와도 중복되지 않습니다.",
    ),
    example: "sessions",
    ..Command::question(|request, _, services| sessions(request, services))
};

const BAD_NAMES: Cause = Cause::usage(
    "bad_argument",
    "After `sessions` comes `rename A B`, `merge A B`, `delete A` or `restore A`. A name with \
     spaces goes in double quotes.",
    "`sessions` 뒤에는 `rename A B`, `merge A B`, `delete A`, `restore A` 중 하나를 씁니다. 빈칸이 \
     든 이름은 큰따옴표로 묶으세요.",
);
const NO_SESSION: Cause<1> = Cause::new(
    "no_session",
    "There is no session `{0}`. `sessions` lists them.",
    "없는 세션입니다: `{0}`. `sessions`로 목록을 보세요.",
);
const NOT_DELETED: Cause<1> = Cause::new(
    "no_session",
    "No session `{0}` has been deleted or merged.",
    "삭제하거나 합친 세션 중에 없는 이름입니다: `{0}`.",
);
const NAME_TAKEN: Cause<1> = Cause::new(
    "session_exists",
    "There is a session `{0}` already. `sessions merge` puts two together.",
    "이미 있는 세션입니다: `{0}`. 둘을 합치려면 `sessions merge`를 쓰세요.",
);
const SAME_SESSION: Cause = Cause::new(
    "session_exists",
    "A session cannot be merged into itself.",
    "세션을 자기 자신에 합칠 수는 없습니다.",
);
const REPEATS: Phrase<1> = Phrase::new(
    "Solves that both sessions had, and that count once: {0}.",
    "두 세션에 다 있어서 한 번만 세는 솔브: {0}개.",
);

fn sessions(request: &Request, services: &mut Services) -> Result<Work, LineError> {
    let zone = Zone(Some(services.host));
    let store = services.store()?;
    if request.keyword.is_none() && request.text.is_blank() {
        return Ok(Work::done(TimerAnswer::Sessions(list(store.log(), zone))));
    }
    let edit = session_edit(request).ok_or_else(|| BAD_NAMES.with([]).at(request.text))?;
    let before = all_solves(store.log()).count();
    store.edit_session(&edit, |log| check(&edit, log))?;
    let repeats = before.saturating_sub(all_solves(store.log()).count());
    let has_repeats = matches!(edit, SessionEdit::Merge(..)) && repeats > 0;
    let mut reply = Reply::from(TimerAnswer::SessionEdited(edit, list(store.log(), zone)));
    if has_repeats {
        reply
            .notices
            .push(Notice::Message(REPEATS.with([Detail::text(repeats)])));
    }
    Ok(Work::done(reply))
}

fn list(log: &Log, zone: Zone) -> SessionList {
    let with_day = |summary: SessionSummary| {
        let day = summary.last_date.map(|date| zone.day(date));
        (summary, day)
    };
    let sessions = log.sessions().map(|name| SessionSummary::of(log, name));
    SessionList {
        sessions: sessions.map(with_day).collect(),
        deleted: log
            .deleted_sessions()
            .into_iter()
            .map(String::from)
            .collect(),
    }
}

fn session_edit(request: &Request) -> Option<SessionEdit> {
    Some(match (request.keyword?, &request.names()[..]) {
        (_, names) if names.iter().all(|name| name.trim().is_empty()) => return None,
        ("rename", [name, new]) if !new.trim().is_empty() => {
            SessionEdit::Rename(name.clone(), new.clone())
        }
        ("merge", [name, other]) => SessionEdit::Merge(name.clone(), other.clone()),
        ("delete", words) => SessionEdit::Delete(words.join(" ")),
        ("restore", words) => SessionEdit::Restore(words.join(" ")),
        _ => return None,
    })
}

fn check(edit: &SessionEdit, log: &Log) -> Result<(), LineError> {
    use SessionEdit::*;
    let refusal = |cause: Cause<1>, name: &str| Err(cause.with([Detail::excerpt(name)]));
    match edit {
        Restore(name) if !log.can_restore(name) => refusal(NOT_DELETED, name),
        Rename(name, _) | Merge(name, _) | Delete(name) if !log.has_session(name) => {
            refusal(NO_SESSION, name)
        }
        Rename(_, new) if log.has_session(new) => refusal(NAME_TAKEN, new),
        Merge(_, other) if !log.has_session(other) => refusal(NO_SESSION, other),
        Merge(name, other) if name == other => Err(SAME_SESSION.into()),
        _ => Ok(()),
    }
}
