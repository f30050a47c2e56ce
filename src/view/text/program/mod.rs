//! What the program says about itself: its usage, its progress, and why it cannot go on.

pub(crate) mod help;
pub(crate) mod moves;

use std::io;

use crate::command::commands::program::ProgramAnswer;
use crate::command::{Cue, Event, LineError, Notice};
use crate::cube::{Hold, Mode};
use crate::phrase::{Detail, Message, Phrase};
use crate::view::quoting::{escaped, quoted};
use crate::view::style::Style;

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

impl Style {
    pub(crate) fn program_answer(self, answer: &ProgramAnswer) -> String {
        match answer {
            ProgramAnswer::Help(topic) => self.help(*topic),
            ProgramAnswer::Version => format!("cube {}\n", env!("CARGO_PKG_VERSION")),
            ProgramAnswer::Completions(shell) => self.completions(shell),
            ProgramAnswer::Mode(mode, hold) => self.switched(*mode, *hold),
            ProgramAnswer::Language(_) => self.line(LANGUAGE),
            ProgramAnswer::Table(table) => self.table_report(table),
        }
    }

    fn switched(self, mode: Mode, hold: Hold) -> String {
        let rules = if mode == Mode::Classic {
            CLASSIC
        } else {
            STANDARD
        };
        self.prose(&format!("{} {}", self.text(rules), self.how_to_hold(hold)))
    }

    pub(crate) fn notice(self, notice: &Notice) -> String {
        let text = match notice {
            Notice::Message(message) => self.worded(message),
            Notice::Layout(layout) => self.layout(*layout).unwrap_or_default(),
            Notice::Table(notice) => self.table_notice(notice),
            Notice::Damage(damage) => self.damage(damage),
        };
        self.message(&text)
    }

    pub(crate) fn worded(self, message: &Message) -> String {
        message.fill(self.language, |detail| match detail {
            Detail::Text(text) => escaped(text),
            Detail::Excerpt(text) => quoted(text),
            Detail::Phrase(phrase) => self.say(*phrase),
        })
    }

    /// The line that stands on stderr until the next event, if this one has any.
    pub(crate) fn status(self, event: Event) -> Option<String> {
        match event {
            Event::Progressed(progress, left) => Some(self.progress(progress, left)),
            Event::Cued(cue @ Cue::Inspecting(_)) => Some(self.cue(cue)),
            _ => None,
        }
    }

    pub(crate) fn answered(self, lines: u64) -> String {
        self.fill(ANSWERED, [&lines])
    }

    pub(crate) fn program_error(self, error: &ProgramError) -> String {
        match error {
            ProgramError::Usage(why) => {
                format!(
                    "cube: {}\n{}",
                    self.cause(&why.kind, "", false),
                    self.line(SEE_HELP)
                )
            }
            ProgramError::Read(error) => self.fill(CANNOT_READ, [error]),
            ProgramError::Write(error) => self.fill(CANNOT_WRITE, [error]),
        }
    }
}
