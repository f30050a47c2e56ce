//! A stretch of a line that knows where it stands, so that faults can point into the line.

use super::{Fault, Problem};
use crate::notation::{Cursor, Span, fold, is_blank, uncommented};

/// No command or keyword is longer.
const LONGEST_WORD: usize = 12;

#[derive(Clone, Copy)]
pub(crate) struct Text<'a> {
    pub(crate) content: &'a str,
    pub(super) offset: usize,
}

impl<'a> Text<'a> {
    pub(crate) fn new(content: &'a str) -> Self {
        Self { content, offset: 0 }
    }

    /// A line without its comment.
    pub(crate) fn of_line(line: &'a [u8]) -> Result<Self, Fault> {
        let content = str::from_utf8(uncommented(line)).map_err(|error| {
            let start = error.valid_up_to();
            Problem::NotUtf8.at(start..start + 1)
        })?;
        Ok(Self::new(content))
    }

    pub(crate) fn is_blank(self) -> bool {
        self.content.chars().all(is_blank)
    }

    pub(super) fn part(self, span: Span) -> Self {
        Self {
            offset: self.offset + span.start,
            content: &self.content[span],
        }
    }

    pub(super) fn trimmed(self) -> Self {
        let rest = self.content.trim_start_matches(is_blank);
        let start = self.content.len() - rest.len();
        self.part(start..start + rest.trim_end_matches(is_blank).len())
    }

    /// What stands before and after the first `mark`.
    pub(super) fn split_at_mark(self, mark: impl Fn(char) -> bool) -> Option<(Self, Self)> {
        let (at, found) = self.content.char_indices().find(|&(_, c)| mark(c))?;
        let after = at + found.len_utf8()..self.content.len();
        Some((self.part(0..at), self.part(after)))
    }

    /// The first word and the rest, both trimmed.
    pub(super) fn split_word(self) -> (Self, Self) {
        let text = self.trimmed();
        let end = text.content.len();
        let halves = text.split_at_mark(|character| fold(character) == ' ');
        let (word, rest) = halves.unwrap_or((text, text.part(end..end)));
        (word, rest.trimmed())
    }

    /// In lower-case ASCII, and cut off where it is too long to be any keyword.
    pub(super) fn keyword(self) -> String {
        let letters = Cursor::new(self.trimmed().content).take(LONGEST_WORD);
        letters.map(|letter| letter.to_ascii_lowercase()).collect()
    }

    pub(super) fn number(self) -> Option<u64> {
        let mut cursor = Cursor::new(self.trimmed().content);
        cursor.number().filter(|_| cursor.next().is_none())
    }

    pub(super) fn fault(self, problem: Problem) -> Fault {
        let text = self.trimmed();
        problem.at(text.offset..text.offset + text.content.len())
    }

    /// Moves a fault that was found in this text alone to its place in the line.
    pub(super) fn locate(self, fault: impl Into<Fault>) -> Fault {
        let mut fault = fault.into();
        let shift = |span: Span| span.start + self.offset..span.end + self.offset;
        fault.span = fault.span.map(shift);
        fault
    }
}
