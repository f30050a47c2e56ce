//! The answers of `sessions`.

use super::statistics::or_dash;
use super::times::one_line;
use crate::command::commands::timer::SessionList;
use crate::phrase::Phrase;
use crate::timer::{Day, SessionEdit, SessionSummary, USUAL_PUZZLE};
use crate::view::page::{Page, joined, table};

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

/// A script gets each session's solves, and its name to the end of the line.
pub(super) fn list(page: Page, list: &SessionList) -> String {
    let plain =
        |(one, _): &(SessionSummary, _)| format!("{:7}  {}\n", one.solves, one_line(&one.name));
    match (&list.sessions[..], page.on_terminal) {
        ([], false) => page.line(NO_SESSIONS),
        (sessions, false) => sessions.iter().map(plain).collect(),
        (_, true) => for_a_person(page, list),
    }
}

/// csTimer brings many empty sessions along, so those share a line.
fn for_a_person(page: Page, list: &SessionList) -> String {
    let (empty, filled): (Vec<_>, Vec<_>) =
        list.sessions.iter().partition(|(one, _)| one.solves == 0);
    let mut text = match filled[..] {
        [] => page.line(NO_SESSIONS),
        _ => table(
            HEADS.map(|head| page.say(head)),
            filled.into_iter().map(row),
            2,
        ),
    };
    let empty = Vec::from_iter(empty.iter().map(|(one, _)| one.name.clone()));
    for (phrase, names) in [(EMPTY, &empty), (IN_BIN, &list.deleted)] {
        if !names.is_empty() {
            text += &page.prose(&page.fill(
                phrase,
                [&joined(names.iter().map(|name| one_line(name)), ", ")],
            ));
        }
    }
    text
}

fn row((session, day): &(SessionSummary, Option<Day>)) -> [String; 6] {
    [
        one_line(&session.name),
        one_line(session.puzzle.as_deref().unwrap_or(USUAL_PUZZLE)),
        session.solves.to_string(),
        or_dash(session.best),
        or_dash(session.mean),
        or_dash(*day),
    ]
}

pub(super) fn edited(page: Page, edit: &SessionEdit) -> String {
    let (phrase, name, other) = match edit {
        SessionEdit::Rename(name, new) => (RENAMED, name, new),
        SessionEdit::Merge(name, other) => (MERGED, name, other),
        SessionEdit::Delete(name) => (DELETED, name, name),
        SessionEdit::Restore(name) => (RESTORED, name, name),
    };
    page.message(&page.fill(phrase, [&one_line(name), &one_line(other)]))
}
