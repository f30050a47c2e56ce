//! What a piece of text looks like, so that a time is never taken for something else.

use super::error::ImportErrorKind;
use crate::timer::time::{Digits, Time};

/// The small letters in the scrambles of any puzzle.
const MOVE_LETTERS: &str = "urfdlbwvxyzmes";

/// A time with its fraction or its minutes, or a DNF. A bare number could be anything.
pub(super) fn is_result(word: &str) -> bool {
    word.parse::<u64>().is_err() && Time::read(word, Digits::Seconds).is_some()
}

pub(super) fn is_penalty(word: &str) -> bool {
    let word = word.to_ascii_uppercase();
    word == "+2" || word.starts_with("DNF") || word == "DNS"
}

/// Whether a line starts as a row of cells does: with a result, or a number and a result.
pub(super) fn holds_a_result(line: &str) -> bool {
    let cells = Vec::from_iter(line.splitn(3, [';', ',', '\t']));
    cells.len() == 3 && cells[..2].iter().any(|cell| is_result(cell))
}

pub(super) fn is_prose(text: &str) -> bool {
    text.contains(|c: char| {
        c.is_alphabetic() && !c.is_ascii_uppercase() && !MOVE_LETTERS.contains(c)
    })
}

/// No scramble starts with a penalty, or holds a time.
pub(super) fn scramble_fault(scramble: &str) -> Option<ImportErrorKind> {
    let is_fraction =
        |bytes: &[u8]| bytes[1] == b'.' && bytes[0].is_ascii_digit() && bytes[2].is_ascii_digit();
    let first_word = scramble.split_whitespace().next()?;
    let has_result = scramble.as_bytes().windows(3).any(is_fraction) || scramble.contains("DNF");
    (is_penalty(first_word) || has_result).then_some(ImportErrorKind::LongRow)
}
