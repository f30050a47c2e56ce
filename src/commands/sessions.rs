//! `sessions` lists the sessions and tidies them. Other commands pick their session here.

use super::shared::session::session_names;
use crate::dispatch::{Argument, Command, Context, Request, Rest};
use crate::error::{Cause, Result};
use crate::formats::calendar::Zone;
use crate::formats::json::{Members, Value};
use crate::text::{Phrase, one_line, quoted};
use crate::timer::{Log, SessionEdit, SessionSummary, USUAL_PUZZLE};
use crate::view::page::{Page, or_dash};
use crate::view::values::{date_value, score_value};

pub(super) static SESSIONS: Command = Command {
    words: &["sessions", "세션"],
    argument: Argument::new("[CHANGE]", Rest::Raw)
        .with_keywords(&["rename", "merge", "delete", "restore"])
        .with_names(|words, host| words.first().map_or(Vec::new(), |_| session_names(host))),
    summary: Phrase::new(
        "list the sessions, or tidy them",
        "세션을 보여 주거나 정리합니다",
    ),
    details: Phrase::new(
        "A session starts with its first solve, after `timer --session NAME`, or `session NAME` \
         in the timer. Put a name with spaces in double quotes.\n\
         `sessions rename A B` needs a new name B. `sessions merge A B` puts A's solves into B, by date. `sessions delete A` hides A. `sessions restore A` \
         takes back a merge or a deletion, and a later import still knows its solves.",
        "세션은 첫 솔브와 함께 생깁니다. `timer --session 이름`이나 타이머 안의 `session 이름`으로 \
         고르고, 빈칸이 든 이름은 큰따옴표로 묶습니다.\n\
         `sessions rename A B`는 새 이름으로 바꾸고, `sessions merge A B`는 A의 솔브를 날짜순으로 \
         B에 넣습니다. `sessions delete A`는 숨기고, `sessions \
         restore A`는 합치거나 숨긴 세션을 되살립니다. 나중에 다시 가져와도 중복되지 않습니다.",
    ),
    example: "sessions",
    keys: "sessions[name solves puzzle best mean date] deleted",
    ..Command::new(sessions)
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

fn sessions(request: &Request, context: &mut Context) -> Result {
    let (zone, page) = (Zone(Some(context.host)), request.page);
    let store = context.store()?;
    let answer = if request.keyword.is_none() && request.text.is_blank() {
        page.answer(|| listing(page, store.log(), zone), || members(store.log()))
    } else {
        let edit = session_edit(request).ok_or_else(|| BAD_NAMES.at(request.text))?;

        store.edit_session(&edit, |log| check(&edit, log))?;

        page.answer(|| edited(page, &edit), || members(store.log()))
    };
    context.answer(answer)
}

fn members(log: &Log) -> Members<'_> {
    vec![
        (
            "sessions",
            Value::list(log.sessions(), |name| {
                session(SessionSummary::of(log, name))
            }),
        ),
        ("deleted", Value::list(log.deleted_sessions(), Value::text)),
    ]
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

fn check(edit: &SessionEdit, log: &Log) -> Result {
    use crate::timer::SessionEdit::*;
    let refusal = |cause: Cause<1>, name: &str| Err(cause.with([&quoted(name)]));
    match edit {
        Restore(name) if !log.can_restore(name) => refusal(NOT_DELETED, name),
        Rename(name, _) | Merge(name, _) | Delete(name) if !log.has_session(name) => {
            refusal(NO_SESSION, name)
        }
        Rename(_, new) if log.has_session(new) => refusal(NAME_TAKEN, new),
        Merge(_, other) if !log.has_session(other) => refusal(NO_SESSION, other),
        Merge(name, other) if log.home(name) == log.home(other) => Err(SAME_SESSION.into()),
        _ => Ok(()),
    }
}

const NO_SESSIONS: Phrase = Phrase::new(
    "There are no solves yet. `timer` times some, and `cube import FILE` brings those of \
     another timer.",
    "아직 솔브가 없습니다. `timer`로 기록을 재거나, `cube import 파일`로 다른 타이머의 기록을 \
     가져오세요.",
);
const HEADS: [Phrase; 6] = [
    Phrase::new("session", "세션"),
    Phrase::new("puzzle", "종목"),
    Phrase::new("solves", "솔브"),
    Phrase::new("best", "최고"),
    Phrase::new("mean", "평균"),
    Phrase::new("last day", "마지막 날"),
];
const EMPTY: Phrase<1> = Phrase::new("Without solves: {0}.", "솔브가 없는 세션: {0}.");
const IN_BIN: Phrase<1> = Phrase::new(
    "Deleted, until `sessions restore NAME`: {0}.",
    "삭제된 세션(`sessions restore 이름`으로 되살림): {0}.",
);
const RENAMED: Phrase<2> = Phrase::new(
    "Session `{0}` is now `{1}`.",
    "세션 이름을 바꿨습니다: `{0}` -> `{1}`.",
);
const MERGED: Phrase<2> = Phrase::new(
    "The solves of `{0}` are now in `{1}`, by date. `sessions restore {0}` takes them back.",
    "세션 `{0}`의 솔브를 날짜순으로 `{1}`에 넣었습니다. 되돌리려면 `sessions restore {0}`.",
);
const DELETED: Phrase<2> = Phrase::new(
    "Session `{0}` is deleted. `sessions restore {0}` brings it back.",
    "세션을 삭제했습니다: `{0}`. 되살리려면 `sessions restore {0}`.",
);
const RESTORED: Phrase<2> = Phrase::new("Session `{0}` is back.", "세션을 되살렸습니다: `{0}`.");

/// csTimer brings many empty sessions along, so those share a line.
fn listing(page: Page, log: &Log, zone: Zone) -> String {
    let sessions = log.sessions().map(|name| SessionSummary::of(log, name));
    let (empty, filled): (Vec<_>, Vec<_>) = sessions.partition(|one| one.solves == 0);
    let mut rows = vec![HEADS.map(|head| page.say(head))];
    rows.extend(filled.iter().map(|one| row(one, zone)));
    let mut text = match filled[..] {
        [] => page.line(NO_SESSIONS),
        _ => page.table(rows, 2),
    };
    let empty = Vec::from_iter(empty.iter().map(|one| &*one.name));
    for (phrase, names) in [(EMPTY, empty), (IN_BIN, log.deleted_sessions())] {
        if !names.is_empty() {
            text += &page.prose(&page.fill(phrase, [&one_line(&names.join(", "))]));
        }
    }
    text
}

fn row(session: &SessionSummary, zone: Zone) -> [String; 6] {
    [
        one_line(&session.name),
        one_line(session.puzzle.as_deref().unwrap_or(USUAL_PUZZLE)),
        session.solves.to_string(),
        or_dash(session.best),
        or_dash(session.mean),
        or_dash(session.last_date.map(|date| zone.day(date))),
    ]
}

fn edited(page: Page, edit: &SessionEdit) -> String {
    let (phrase, name, other) = match edit {
        SessionEdit::Rename(name, new) => (RENAMED, name, new),
        SessionEdit::Merge(name, other) => (MERGED, name, other),
        SessionEdit::Delete(name) => (DELETED, name, name),
        SessionEdit::Restore(name) => (RESTORED, name, name),
    };
    page.message(&page.fill(phrase, [&one_line(name), &one_line(other)]))
}

fn session(session: SessionSummary) -> Value<'static> {
    Value::Object(vec![
        ("name", Value::text(session.name)),
        ("solves", session.solves.into()),
        (
            "puzzle",
            Value::text(session.puzzle.unwrap_or(USUAL_PUZZLE.into())),
        ),
        ("best", session.best.map(score_value).into()),
        ("mean", session.mean.map(score_value).into()),
        ("date", date_value(session.last_date)),
    ])
}
