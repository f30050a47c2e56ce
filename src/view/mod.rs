//! Events to text: the net, colour, Korean and English.

mod analysis;
mod answer;
mod closing;
mod diagnosis;
mod entry;
mod help;
mod layout;
mod lesson;
mod method;
mod names;
mod net;
mod notation;
mod phrase;
mod program;
mod quoting;
mod reasons;
mod report;

use std::fmt::Display;

pub(crate) use closing::PROMPT;
pub(crate) use phrase::Language;
use phrase::Phrase;
pub(crate) use program::{Failure, Misuse};
pub(crate) use quoting::echo;
pub(crate) use report::{Fate, Source};

use crate::cube::Mode;

/// How to write to one stream.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(crate) language: Language,
    pub(crate) mode: Mode,
    pub(crate) colored: bool,
    pub(crate) on_terminal: bool,
}

impl Style {
    fn text(self, phrase: Phrase) -> &'static str {
        phrase.text(self.language)
    }

    fn say(self, phrase: Phrase) -> String {
        self.text(phrase).to_owned()
    }

    fn line(self, phrase: Phrase) -> String {
        self.say(phrase) + "\n"
    }

    fn fill<const N: usize>(self, phrase: Phrase<N>, values: [&dyn Display; N]) -> String {
        phrase.fill(self.language, values)
    }
}
