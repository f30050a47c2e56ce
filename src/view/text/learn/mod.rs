//! The answers of `commands/learn.rs`.

pub(crate) mod guide;
pub(crate) mod lesson;
pub(crate) mod method;
pub(crate) mod reasons;

use crate::command::commands::learn::LearnAnswer;
use crate::view::style::Style;
use crate::view::text::solve::ALREADY_SOLVED;

impl Style {
    pub(crate) fn learn_answer(self, answer: &LearnAnswer) -> String {
        match answer {
            LearnAnswer::Hint(None) => self.line(ALREADY_SOLVED),
            LearnAnswer::Hint(Some(hint)) => self.hint(hint),
            LearnAnswer::Lesson(lesson) => self.lesson(lesson),
            LearnAnswer::Walk(walk) => self.walk(walk),
        }
    }
}
