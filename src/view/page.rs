//! How text is set on one stream, and where a line came from.

use std::fmt::Display;

use super::layout::{width, wrapped};
use crate::phrase::{Language, Phrase};

#[derive(Clone, Copy)]
pub(crate) struct Page {
    pub(crate) language: Language,
    /// Lines of prose are at most so wide.
    pub(crate) columns: usize,
    pub(crate) colored: bool,
    pub(crate) on_terminal: bool,
}

/// Where the player is, and so which commands advice can name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Shell,
    Game,
    Timer,
}

/// A line of input, and its number from 1.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) number: u64,
    pub(crate) bytes: &'a [u8],
    /// It comes from a terminal rather than a file.
    pub(crate) is_typed: bool,
}

impl<'a> Source<'a> {
    /// A line that does not come straight from the input.
    pub(crate) fn new(number: u64, bytes: &'a [u8]) -> Self {
        Self {
            number,
            bytes,
            is_typed: false,
        }
    }
}

impl Page {
    pub(super) fn text(self, phrase: Phrase) -> &'static str {
        self.language.text(phrase)
    }

    pub(super) fn say(self, phrase: Phrase) -> String {
        self.language.say(phrase)
    }

    pub(super) fn fill<const N: usize>(
        self,
        phrase: Phrase<N>,
        values: [&dyn Display; N],
    ) -> String {
        self.language.fill(phrase, values)
    }

    /// Paragraphs, a line each, broken to fit.
    pub(super) fn prose(self, text: &str) -> String {
        self.with_margin("", text)
    }

    pub(super) fn line(self, phrase: Phrase) -> String {
        self.prose(self.text(phrase))
    }

    pub(super) fn with_margin(self, margin: &str, text: &str) -> String {
        let wrap = |paragraph| wrapped(paragraph, [margin; 2], self.columns);
        text.split('\n').map(wrap).collect()
    }

    /// A row of a table. Further lines of the text hang under its first, if there is room.
    pub(super) fn row(self, head: &str, text: &str) -> String {
        let indent = width(head);
        let indent = if 2 * indent < self.columns { indent } else { 4 };
        wrapped(text, [head, &" ".repeat(indent)], self.columns)
    }

    /// One line for programs to read, and wrapped for people.
    pub(super) fn message(self, text: &str) -> String {
        if self.on_terminal {
            self.prose(text)
        } else {
            format!("{text}\n")
        }
    }
}
