//! Reads typed times, and the words that only the timer's prompt takes.

use crate::commands::sessions::SESSIONS;
use crate::commands::shared::session::session_names;
use crate::error::{Cause, Result};
use crate::formats::time::{Digits, Penalty, Time};
use crate::host::Host;
use crate::notation::Text;
use crate::text::quoted;
use crate::timer::Edit;

pub(super) const NOT_A_TIME: Cause<1> = Cause::new(
    "not_a_time",
    "`{0}` is no time, and nothing was recorded. A time looks like 12.34, 1:02.3, or 14.34+ with \
     its +2 included; `help` lists the words.",
    "기록으로 읽을 수 없어 저장하지 않았습니다: `{0}`. 12.34, 1:02.3, 또는 +2를 더한 14.34+처럼 \
     입력하세요. 쓸 수 있는 말은 `help`에 있습니다.",
);

pub(super) enum TimerWord {
    Edit(Edit),
    Undo,
    Skip,
    Retry,
    Done,
    /// Without `on` or `off`, the word asks which holds.
    Inspection(Option<bool>),
    /// Without a name, the word asks which session this is.
    Session(Option<String>),
}

/// The words that can be a whole line by themselves.
const WORDS: [(&[&str], TimerWord); 12] = [
    (&["+2"], TimerWord::Edit(Edit::Penalty(Penalty::PLUS_TWO))),
    (&["dnf"], TimerWord::Edit(Edit::Penalty(Penalty::DNF))),
    (&["ok"], TimerWord::Edit(Edit::Penalty(Penalty::NONE))),
    (&["delete", "삭제"], TimerWord::Edit(Edit::Delete)),
    (&["undo", "되돌리기"], TimerWord::Undo),
    (&["session"], TimerWord::Session(None)),
    (&RETRY, TimerWord::Retry),
    (&["inspection", "미리보기"], TimerWord::Inspection(None)),
    (
        &["inspection on", "미리보기 켜기"],
        TimerWord::Inspection(Some(true)),
    ),
    (
        &["inspection off", "미리보기 끄기"],
        TimerWord::Inspection(Some(false)),
    ),
    (&["skip", "건너뛰기"], TimerWord::Skip),
    (
        &["done", "q", "quit", "exit", "끝", "종료", "끝내기", "그만"],
        TimerWord::Done,
    ),
];
/// The words that take the rest of their line, in which nothing is a comment.
const NOTE: [&str; 2] = ["note", "메모"];
const SESSION_WORDS: [&str; 2] = ["session", "세션"];
/// The word that a solve's number may follow.
const RETRY: [&str; 2] = ["retry", "재도전"];
/// The word that counts only after a solve's number.
const RESTORE: [&str; 2] = ["restore", "복원"];

impl TimerWord {
    /// Returns the timer's own words that Tab offers after some text.
    pub(super) fn words_after(text: &str, host: &dyn Host) -> Vec<String> {
        if SESSION_WORDS.contains(&text.trim()) {
            return session_names(host);
        }
        let lines = [&WORDS.map(|row| row.0).concat()[..], &NOTE, &SESSION_WORDS].concat();
        let words = lines
            .iter()
            .filter_map(|line| line.strip_prefix(text.trim_start()));
        words
            .filter(|word| word.len() > 1 && !word.contains(' '))
            .map(String::from)
            .collect()
    }

    pub(super) fn alone(line: Text) -> Option<Self> {
        let (first, rest) = line.split_word();
        let is = |words: &&str| {
            let (word, more) = words.split_once(' ').unwrap_or((words, ""));
            first.is(word) && (rest.is(more) || RETRY.contains(&word))
        };
        let row = WORDS.into_iter().find(|row| row.0.iter().any(is));
        row.map(|row| row.1)
    }

    /// The Korean for `session` is that for `sessions` too, whose keywords go first.
    pub(super) fn with_text(line: Text) -> Option<Self> {
        let (word, text) = line.split_word();
        let is = |names: [&str; 2]| names.iter().any(|name| word.is(name));
        let keyword = SESSIONS
            .argument
            .keyword(text.split_word().0)
            .filter(|_| !word.is(SESSION_WORDS[0]));
        if is(SESSION_WORDS) && !text.is_blank() && keyword.is_none() {
            let quoted = text
                .content
                .strip_prefix('"')
                .and_then(|name| name.strip_suffix('"'));
            return Some(Self::Session(Some(
                quoted.unwrap_or(text.content).to_owned(),
            )));
        }
        is(NOTE).then(|| Self::Edit(Edit::Note(text.content.to_owned())))
    }
}

/// Reads the edit that follows a solve's number.
pub(super) fn edit_of(text: Text) -> Option<Edit> {
    match TimerWord::with_text(text).or_else(|| TimerWord::alone(text)) {
        Some(TimerWord::Edit(edit)) => Some(edit),
        _ if RESTORE.iter().any(|word| text.is(word)) => Some(Edit::Restore),
        _ => typed_time(text).ok().map(Edit::Time),
    }
}

pub(super) fn typed_time(line: Text) -> Result<Time> {
    let time = Time::read(&String::from_iter(line.folded()), Digits::Keypad);
    let time = time.filter(|time| time.millis > 0);
    time.ok_or_else(|| NOT_A_TIME.with([&quoted(line.trimmed().content)]).at(line))
}
