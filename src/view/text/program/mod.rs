//! What the program says about itself: its usage, its progress, and why it cannot go on.

pub(crate) mod help;
pub(crate) mod moves;

use std::io;

use crate::command::commands::program::ProgramAnswer;
use crate::command::{Cue, Event, LineError, Notice};
use crate::cube::{Hold, Mode};
use crate::phrase::{Detail, Language, Message, Phrase};
use crate::view::completions;
use crate::view::page::{Page, Place};
use crate::view::quoting::{escaped, quoted};
use crate::view::text::errors;
use crate::view::text::errors::pasted;
use crate::view::text::names::how_to_hold;
use crate::view::text::solve::search;
use crate::view::text::solve::search::{table_notice, table_report};
use crate::view::text::timer::{files, practice};

const SEE_HELP: Phrase = Phrase::new("See cube --help.", "cube --help를 참고하세요.");
const CANNOT_READ: Phrase<1> = Phrase::new(
    "cube: cannot read the input: {0}\n",
    "cube: 입력을 읽을 수 없습니다: {0}\n",
);
const CANNOT_WRITE: Phrase<1> = Phrase::new(
    "cube: cannot write the output: {0}\n",
    "cube: 출력을 쓸 수 없습니다: {0}\n",
);
const ANSWERED: Phrase<1> = Phrase::new("{0} done...", "{0}개 완료...");

const CLASSIC: Phrase = Phrase::new(
    "The classic mode: face turns only, and r is R.",
    "classic 모드입니다. 면 회전만 쓰고, r은 R과 같습니다.",
);
const STANDARD: Phrase = Phrase::new(
    "The standard mode: r is two layers, M E S are slices, and x y z turn the whole cube.",
    "standard 모드입니다. r은 두 층, M E S는 가운데 층, x y z는 큐브 전체를 돌립니다.",
);
const LANGUAGE: Phrase = Phrase::new("Messages are now in English.", "이제 한국어로 안내합니다.");

/// Why the program stops short of its work.
pub(crate) enum ProgramError {
    Usage(LineError),
    Read(io::Error),
    Write(io::Error),
}

/// Reads are few, and say so where they fail.
impl From<io::Error> for ProgramError {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

pub(crate) fn program_answer(page: Page, mode: Mode, answer: &ProgramAnswer) -> String {
    match answer {
        ProgramAnswer::Help(topic) => help::help(page, mode, *topic),
        ProgramAnswer::Version => format!("cube {}\n", env!("CARGO_PKG_VERSION")),
        ProgramAnswer::Completions(shell) => completions::completions(page.language, shell),
        ProgramAnswer::Mode(mode, hold) => switched(page, *mode, *hold),
        ProgramAnswer::Language(_) => page.line(LANGUAGE),
        ProgramAnswer::Table(table) => table_report(page, table),
    }
}

fn switched(page: Page, mode: Mode, hold: Hold) -> String {
    let rules = if mode == Mode::Classic {
        CLASSIC
    } else {
        STANDARD
    };
    page.prose(&format!(
        "{} {}",
        page.text(rules),
        how_to_hold(page.language, hold)
    ))
}

pub(crate) fn notice(page: Page, notice: &Notice) -> String {
    let text = match notice {
        Notice::Message(message) => worded(page.language, message),
        Notice::Layout(layout) => pasted::layout(page.language, *layout).unwrap_or_default(),
        Notice::Table(notice) => table_notice(page.language, notice),
        Notice::Damage(damage) => files::damage(page.language, damage),
    };
    page.message(&text)
}

pub(crate) fn worded(language: Language, message: &Message) -> String {
    message.fill(language, |detail| match detail {
        Detail::Text(text) => escaped(text),
        Detail::Excerpt(text) => quoted(text),
        Detail::Phrase(phrase) => language.say(*phrase),
    })
}

/// The line that stands on stderr until the next event, if this one has any.
pub(crate) fn status(page: Page, place: Place, has_keyboard: bool, event: Event) -> Option<String> {
    match event {
        Event::Progressed(progress, left) => {
            Some(search::progress(page, place, has_keyboard, progress, left))
        }
        Event::Cued(cue @ Cue::Inspecting(_)) => Some(practice::cue(page, cue)),
        _ => None,
    }
}

pub(crate) fn answered(language: Language, lines: u64) -> String {
    language.fill(ANSWERED, [&lines])
}

pub(crate) fn program_error(page: Page, mode: Mode, place: Place, error: &ProgramError) -> String {
    match error {
        ProgramError::Usage(why) => {
            format!(
                "cube: {}\n{}",
                errors::cause(page.language, mode, place, &why.kind, "", false),
                page.line(SEE_HELP)
            )
        }
        ProgramError::Read(error) => page.fill(CANNOT_READ, [error]),
        ProgramError::Write(error) => page.fill(CANNOT_WRITE, [error]),
    }
}
