//! A `Text` is a stretch of a line that knows where it stands, so that errors can point into the
//! line. This module also folds the many ways in which keyboards and web pages spell a character.

use std::ops::RangeInclusive;

use super::cursor::Cursor;
use crate::error::{Error, Span};
use crate::text::is_invisible;

#[derive(Clone, Copy)]
pub(crate) struct Text<'a> {
    pub(crate) content: &'a str,
    offset: usize,
}

impl<'a> Text<'a> {
    pub(crate) fn new(content: &'a str) -> Self {
        Self { content, offset: 0 }
    }

    pub(crate) fn is_blank(self) -> bool {
        self.content.chars().all(is_blank)
    }

    /// Returns the bytes that the text takes in its line.
    pub(crate) fn span(self) -> Span {
        self.offset..self.offset + self.content.len()
    }

    pub(crate) fn part(self, span: Span) -> Self {
        self.slice(&self.content[span])
    }

    pub(crate) fn starting_at(self, start: usize) -> Self {
        self.slice(&self.content[start..])
    }

    /// `inner` must be a slice of the content.
    pub(crate) fn slice(self, inner: &'a str) -> Self {
        Self {
            offset: self.offset + (inner.as_ptr().addr() - self.content.as_ptr().addr()),
            content: inner,
        }
    }

    #[inline(never)]
    pub(crate) fn trimmed(self) -> Self {
        self.slice(
            self.content
                .trim_start_matches(is_blank)
                .trim_end_matches(is_blank),
        )
    }

    /// Returns what stands before and after the first `mark`.
    pub(crate) fn split_at_mark(self, mark: impl Fn(char) -> bool) -> Option<(Self, Self)> {
        let (before, after) = self.content.split_once(mark)?;
        Some((self.slice(before), self.slice(after)))
    }

    /// Returns the first word and the rest, both trimmed.
    pub(crate) fn split_word(self) -> (Self, Self) {
        let text = self.trimmed();
        let halves = text.split_at_mark(|character| fold(character) == ' ');
        let (word, rest) = halves.unwrap_or((text, text.starting_at(text.content.len())));
        (word, rest.trimmed())
    }

    /// Returns the trimmed text's characters in lower case, with full-width ones as ASCII.
    pub(crate) fn folded(self) -> impl Iterator<Item = char> + Clone {
        Cursor::new(self.trimmed().content).map(|letter| letter.to_ascii_lowercase())
    }

    /// Says whether the text is `word`, in either case.
    #[inline(never)]
    pub(crate) fn is(self, word: &str) -> bool {
        self.folded().eq(Text::new(word).folded())
    }

    pub(crate) fn number(self) -> Option<u64> {
        let mut cursor = Cursor::new(self.trimmed().content);
        cursor.number().filter(|_| cursor.next().is_none())
    }

    /// Moves an error that was found in this text alone to its place in the line.
    pub(crate) fn locate(self, error: Error) -> Error {
        error.shifted(self.offset)
    }
}

/// An error points at a text without the blanks around it.
impl From<Text<'_>> for Span {
    fn from(text: Text) -> Self {
        text.trimmed().span()
    }
}

/// Returns the ASCII character that `character` stands for, or else itself.
#[inline]
pub(crate) fn fold(character: char) -> char {
    match character {
        ' '..='~' if character != '`' => character,
        _ => fold_rare(character),
    }
}

#[inline(never)]
fn fold_rare(character: char) -> char {
    match character {
        '`' | '’' | '‘' | '′' | '´' | 'ʼ' | '｀' => '\'',
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        '。' | '｡' => '.',
        '、' | '､' => ',',
        '“' | '”' => '"',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}

pub(crate) fn is_hangul(character: char) -> bool {
    matches!(
        u32::from(character),
        0x1100..=0x11FF | 0x3131..=0x318E | 0xA960..=0xA97F | 0xAC00..=0xD7FF | 0xFFA0..=0xFFDC
    )
}

/// Says whether some Hangul comes from typing moves on a Korean layout: it has the vowels of the
/// keys U, L and B, or unfinished syllables. Other Hangul is a word that was meant.
pub(crate) fn is_keyed_by_mistake(hangul: &str) -> bool {
    const SYLLABLES: RangeInclusive<u32> = 0xAC00..=0xD7A3;
    const FINALS: u32 = 28;
    const VOWELS: u32 = 21;
    const ON_MOVE_KEYS: [u32; 3] = [6, 20, 17];
    let vowel = |code: u32| (code - SYLLABLES.start()) / FINALS % VOWELS;
    let mut codes = hangul.chars().map(u32::from);
    codes.clone().any(|code| !SYLLABLES.contains(&code))
        || codes.all(|code| ON_MOVE_KEYS.contains(&vowel(code)))
}

/// Counts the fewest insertions, deletions, replacements and swaps of neighbours from `a` to `b`.
pub(crate) fn edits_between(a: &str, b: &str) -> usize {
    let (a, b): (Vec<char>, Vec<char>) = (a.chars().collect(), b.chars().collect());
    // `edits[i][j]` is for the first i letters of a and the first j of b.
    let row = |i: usize| (i..=i + b.len()).collect();
    let mut edits: Vec<Vec<usize>> = (0..=a.len()).map(row).collect();
    for i in 0..a.len() {
        for j in 0..b.len() {
            let replaced = edits[i][j] + usize::from(a[i] != b[j]);
            let mut fewest = replaced.min(edits[i][j + 1] + 1).min(edits[i + 1][j] + 1);
            if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
                fewest = fewest.min(edits[i - 1][j - 1] + 1);
            }
            edits[i + 1][j + 1] = fewest;
        }
    }
    edits[a.len()][b.len()]
}
