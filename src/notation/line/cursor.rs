//! A cursor is a place in a line, from which to read on.

use super::text::fold;
use crate::error::Span;
use crate::text::is_invisible;

/// The cursor folds characters to ASCII and passes over invisible ones. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    /// The next character, and `at` is its offset.
    current: Option<char>,
    at: usize,
    /// The text that follows the next character, and ends at the offset `end`.
    rest: &'a str,
    end: usize,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self::within(text, 0..text.len())
    }

    pub(crate) fn within(text: &'a str, span: Span) -> Self {
        let mut cursor = Self {
            current: None,
            at: span.start,
            end: span.end,
            rest: &text[span],
        };
        cursor.advance();
        cursor
    }

    #[inline]
    fn advance(&mut self) {
        match self.rest.as_bytes().first() {
            Some(&byte) if byte.is_ascii() => {
                (self.current, self.at) = (Some(fold(byte.into())), self.end - self.rest.len());
                self.rest = &self.rest[1..];
            }
            _ => self.advance_beyond_ascii(),
        }
    }

    #[cold]
    fn advance_beyond_ascii(&mut self) {
        self.rest = self.rest.trim_start_matches(is_invisible);
        self.at = self.end - self.rest.len();
        let mut characters = self.rest.chars();
        self.current = characters.next().map(fold);
        self.rest = characters.as_str();
    }

    /// Returns the offset in the whole line, in bytes.
    pub(crate) fn at(&self) -> usize {
        self.at
    }

    pub(crate) fn peek(&self) -> Option<char> {
        self.current
    }

    #[inline]
    pub(crate) fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        self.current.filter(|&character| wanted(character))?;
        self.next()
    }

    #[inline]
    pub(crate) fn take_one_of(&mut self, choices: &str) -> Option<char> {
        self.take_if(|character| choices.chars().any(|choice| choice == character))
    }

    pub(crate) fn eat(&mut self, wanted: char) -> bool {
        self.take_if(|character| character == wanted).is_some()
    }

    /// Takes `word`, which is in lower case, in either case.
    pub(crate) fn take_word(&mut self, word: &str) -> Option<()> {
        let is_next =
            |ahead: &mut Self, letter| ahead.next().map(|c| c.to_ascii_lowercase()) == Some(letter);
        self.attempt(|ahead| {
            word.chars()
                .all(|letter| is_next(ahead, letter))
                .then_some(())
        })
    }

    /// Says whether only spaces are left.
    pub(crate) fn is_at_end(mut self) -> bool {
        self.all(|character| character == ' ')
    }

    /// Says whether there was anything to skip.
    #[inline]
    pub(crate) fn skip_all(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let start = self.at();
        while self.take_if(&wanted).is_some() {}
        self.at() > start
    }

    pub(crate) fn skip_spaces(&mut self) -> bool {
        self.skip_all(|character| character == ' ')
    }

    /// Takes a number, which saturates rather than overflows.
    #[inline]
    pub(crate) fn number(&mut self) -> Option<u64> {
        let mut digit = || self.take_if(|c| c.is_ascii_digit())?.to_digit(10);
        let mut value = u64::from(digit()?);
        while let Some(next) = digit() {
            value = value.saturating_mul(10).saturating_add(next.into());
        }
        Some(value)
    }

    /// Moves on as `read` does if it succeeds, and stays here if it does not.
    pub(crate) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }
}

impl Iterator for Cursor<'_> {
    type Item = char;

    #[inline]
    fn next(&mut self) -> Option<char> {
        let character = self.current?;
        self.advance();
        Some(character)
    }
}

const ESCAPE: char = '\x1b';
const BELL: char = '\x07';
/// These are `ESC [`, `ESC O`, `ESC ]`, `ESC P`, `ESC X`, `ESC ^` and `ESC _` as one character
/// each, which is 0x40 more than the second of the two.
const SHORT_STARTS: &str = "\u{9b}\u{8f}\u{9d}\u{90}\u{98}\u{9e}\u{9f}";
/// The one-character form of `ESC \`.
const STRING_END: char = '\u{9c}';

/// Takes one whole escape sequence, if one starts here.
pub(crate) fn take_escape_sequence(cursor: &mut Cursor) -> bool {
    let kind = match cursor.take_one_of(SHORT_STARTS) {
        Some(short) => Some(char::from(short as u8 - 0x40)),
        None if cursor.eat(ESCAPE) => cursor.take_if(|character| character.is_ascii_graphic()),
        None => return false,
    };
    match kind {
        Some('[' | 'O' | 'N') => take_key(cursor),
        Some(']' | 'P' | 'X' | '^' | '_') => take_string(cursor),
        Some('!'..='/') => take_ending(cursor),
        // Any other character is a key held with Alt: Alt-Left often sends `ESC b`.
        _ => {}
    }
    true
}

/// Takes a key's parameters, then its ending. The Linux console doubles the `[` for F1 to F5, and
/// rxvt ends some keys in `$`.
fn take_key(cursor: &mut Cursor) {
    cursor.eat('[');
    cursor.skip_all(|character| ('0'..='?').contains(&character));
    if !cursor.eat('$') {
        cursor.eat(' ');
        take_ending(cursor);
    }
}

/// Takes intermediate characters, then one final character: the `( B` of `ESC ( B`.
fn take_ending(cursor: &mut Cursor) {
    cursor.skip_all(|character| ('!'..='/').contains(&character));
    cursor.take_if(|character| ('0'..='~').contains(&character));
}

/// Takes text up to a bell, or up to the `ESC \` that is a sequence of its own.
fn take_string(cursor: &mut Cursor) {
    cursor.skip_all(|character| ![BELL, ESCAPE, STRING_END].contains(&character));
    cursor.take_if(|character| character != ESCAPE);
}
