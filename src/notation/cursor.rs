//! A place in a line, from which to read on.

use super::Span;
use super::characters::{fold, is_invisible};

/// Yields characters folded to ASCII and passes over invisible ones. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    rest: &'a str,
    end: usize,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self::within(text, 0..text.len())
    }

    pub(super) fn within(text: &'a str, span: Span) -> Self {
        let end = span.end;
        let rest = text[span].trim_start_matches(is_invisible);
        Self { rest, end }
    }

    /// The offset in the whole line, in bytes.
    pub(crate) fn at(&self) -> usize {
        self.end - self.rest.len()
    }

    pub(crate) fn peek(&self) -> Option<char> {
        self.rest.chars().next().map(fold)
    }

    pub(super) fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        self.peek().filter(|&character| wanted(character))?;
        self.next()
    }

    /// Takes the next character if it is one of `choices`.
    pub(super) fn take_one_of(&mut self, choices: &str) -> Option<char> {
        self.take_if(|character| choices.chars().any(|choice| choice == character))
    }

    pub(super) fn eat(&mut self, wanted: char) -> bool {
        self.take_if(|character| character == wanted).is_some()
    }

    /// Says whether there was anything to skip.
    pub(crate) fn skip_all(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let start = self.at();
        while self.take_if(&wanted).is_some() {}
        self.at() > start
    }

    pub(crate) fn skip_spaces(&mut self) -> bool {
        self.skip_all(|character| character == ' ')
    }

    /// Takes a number, which saturates rather than overflows.
    pub(crate) fn number(&mut self) -> Option<u64> {
        let mut digit = || self.take_if(|c| c.is_ascii_digit())?.to_digit(10);
        let mut value = u64::from(digit()?);
        while let Some(next) = digit() {
            value = value.saturating_mul(10).saturating_add(next.into());
        }
        Some(value)
    }

    /// Moves on as `read` does if it succeeds, and stays here if it does not.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }
}

impl Iterator for Cursor<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let character = characters.next()?;
        self.rest = characters.as_str();
        if !self.rest.as_bytes().first().is_none_or(u8::is_ascii) {
            self.rest = self.rest.trim_start_matches(is_invisible);
        }
        Some(fold(character))
    }
}
