//! The answers of `commands/learn.rs`.

pub(crate) mod guide;
pub(crate) mod lesson;
pub(crate) mod method;
mod rules;
mod stages;
#[cfg(test)]
mod tests;

use crate::command::commands::learn::LearnAnswer;
use crate::view::page::Page;
use crate::view::text::solve::ALREADY_SOLVED;

pub(crate) fn learn_answer(page: Page, answer: &LearnAnswer) -> String {
    match answer {
        LearnAnswer::Hint(None) => page.line(ALREADY_SOLVED),
        LearnAnswer::Hint(Some(hint)) => lesson::hint(page, hint),
        LearnAnswer::Lesson(lesson) => lesson::lesson(page, lesson),
        LearnAnswer::Walk(walk) => guide::walk(page, walk),
    }
}
