//! The words that only the timer's prompt takes.

use crate::notation::Text;
use crate::timer::Penalty;

#[derive(Clone, Copy)]
pub(super) enum Word {
    Penalty(Penalty),
    Delete,
    Undo,
    Skip,
    Done,
}

const WORDS: [(&[&str], Word); 7] = [
    (&["+2"], Word::Penalty(Penalty::PLUS_TWO)),
    (&["dnf"], Word::Penalty(Penalty::Dnf)),
    (&["ok"], Word::Penalty(Penalty::NONE)),
    (&["delete", "삭제"], Word::Delete),
    (&["undo", "되돌리기"], Word::Undo),
    (&["skip", "건너뛰기"], Word::Skip),
    (
        &["done", "q", "quit", "exit", "끝", "종료", "끝내기"],
        Word::Done,
    ),
];
const NOTE: [&str; 2] = ["note", "메모"];

impl Word {
    pub(super) fn named(line: Text) -> Option<Self> {
        let is_named = |words: &[&str]| words.iter().any(|word| line.is(word));
        WORDS.iter().find(|row| is_named(row.0)).map(|row| row.1)
    }
}

/// The text of a `note` line, in which nothing is a comment.
pub(super) fn note(line: &[u8]) -> Option<&str> {
    let (word, text) = Text::new(str::from_utf8(line).ok()?).split_word();
    NOTE.iter()
        .any(|name| word.is(name))
        .then_some(text.content)
}
