//! Strips what stands around a line's moves: labels, and what timers and solvers add.

use super::timer_row::{date, list_number, statistic, timer_result};
use crate::cube::Mode;
use crate::error::{Result, Span};
use crate::notation::fold;
use crate::notation::line::cursor::Cursor;
use crate::notation::moves::causes::AMBIGUOUS_LABEL;
use crate::notation::moves::lexer::foreign_letters;

/// What may follow a number of moves: `(27 HTM)`, `(3f*)`. Each is listed before its prefixes.
const UNITS: [&str; 14] = [
    "moves", "move", "turns", "turn", "htm", "ftm", "qtm", "stm", "etm", "obtm", "f", "q", "s", "h",
];
/// No more endings than this are looked for: `(12 moves) [12/35] @2024-01-02` has three.
const MAX_ENDINGS: usize = 4;

/// Returns the part of an uncommented line that is left for moves.
pub(crate) fn moves_span(line: &str) -> Result<Span> {
    let line = std::iter::successors(Some(line), |line| without_ending(line));
    let line = line.take(1 + MAX_ENDINGS).last().unwrap_or_default();
    let has_colon = last(":", line).is_some();
    let mut cursor = Cursor::new(line);
    loop {
        cursor.skip_spaces();
        let took_number =
            cursor.attempt(timer_result).is_some() || cursor.attempt(list_number).is_some();
        if !(took_number || has_colon && take_label(line, &mut cursor)?) {
            return Ok(cursor.at()..line.len());
        }
    }
}

/// Says whether the line opens with a label.
pub(crate) fn is_labelled(line: &str) -> bool {
    take_label(line, &mut Cursor::new(line)).unwrap_or(false)
}

fn take_label(line: &str, cursor: &mut Cursor) -> Result<bool> {
    let start = cursor.at();
    let mut ahead = *cursor;
    let is_part = |c: char| c != ':' && c != '[' && !c.is_control();
    while ahead.at() - start <= MAX_LABEL_BYTES && ahead.take_if(is_part).is_some() {}
    let text = &line[start..ahead.at()];
    let end = ahead.at();
    if !ahead.eat(':') || text.matches('(').count() > text.matches(')').count() {
        return Ok(false);
    }
    if is_label(text) {
        *cursor = ahead;
        cursor.attempt(statistic);
        return Ok(true);
    }
    if is_bare_conjugate(*cursor) {
        Ok(false)
    } else {
        Err(AMBIGUOUS_LABEL.at(end..ahead.at()))
    }
}

/// Says whether the text is `A: [B]`, with nothing after the bracket but its count and prime.
///
/// An A with letters side by side is more likely a name, as in `UF: [R, U]` and `F2L: [R, U]`.
pub(crate) fn is_bare_conjugate(mut cursor: Cursor) -> bool {
    let start = cursor.at();
    let mut letters = 0;
    while let Some(character) = cursor.take_if(|c| c.is_ascii_alphanumeric() || " '".contains(c)) {
        letters = match character {
            ' ' | '\'' => 0,
            _ => letters + usize::from(character.is_alphabetic() && character != 'w'),
        };
        if letters > 1 || cursor.at() - start > MAX_LABEL_BYTES {
            return false;
        }
    }
    cursor.at() > start && cursor.eat(':') && is_one_square_bracket(cursor)
}

fn is_one_square_bracket(mut cursor: Cursor) -> bool {
    cursor.skip_spaces();
    let mut depth = 0;
    let closes = |character| {
        depth += isize::from(character == '[') - isize::from(character == ']');
        depth == 0
    };
    let is_closed = cursor.peek() == Some('[') && cursor.any(closes);
    cursor.skip_all(|character| character.is_ascii_digit() || character == '\'');
    is_closed && cursor.is_at_end()
}

/// Returns the line without the date or the count of moves that ends it, if one does.
fn without_ending(line: &str) -> Option<&str> {
    let start = last("@([", line)?;
    let mut cursor = Cursor::within(line, start..line.len());
    match cursor.next()? {
        '@' => date(&mut cursor)?,
        '(' => move_counts(&mut cursor, ')')?,
        _ if is_stamp(&line[..start], cursor) => return None,
        _ => move_counts(&mut cursor, ']')?,
    }
    cursor.is_at_end().then_some(&line[..start])
}

/// Says whether a square bracket is that of `R[120]`, by what stands before it and in it.
fn is_stamp(before: &str, mut inside: Cursor) -> bool {
    let move_end = before.trim_end_matches(|c| "23'".contains(fold(c)));
    move_end.ends_with(char::is_alphabetic) && inside.number().is_some() && inside.eat(']')
}

/// Returns the offset of the last of some marks, however it is spelt.
fn last(marks: &str, line: &str) -> Option<usize> {
    if line.is_ascii() {
        marks.chars().filter_map(|mark| line.rfind(mark)).max()
    } else {
        line.rfind(|character| marks.contains(fold(character)))
    }
}

/// Reads the rest of `(2)`, `(2f*)`, `(20 HTM, 26 QTM)` or `[4/35]`.
fn move_counts(cursor: &mut Cursor, closing: char) -> Option<()> {
    loop {
        cursor.skip_spaces();
        cursor.number()?;
        // `(2F)` is a slice.
        let may_be_unit = cursor.skip_spaces() || !matches!(cursor.peek(), Some('F'));
        UNITS
            .iter()
            .find(|unit| may_be_unit && cursor.take_word(unit).is_some());
        cursor.skip_all(|character| " *".contains(character));
        if cursor.take_one_of(",/-+=").is_none() {
            return cursor.eat(closing).then_some(());
        }
    }
}

/// A label is a few words, so a colon further along than this ends none.
pub(crate) const MAX_LABEL_BYTES: usize = 200;

/// Says whether `text`, which stands before a colon, can be passed over without losing a move.
///
/// Small move letters, such as `by`, are prose if they follow prose. `F2L` also spells moves, and
/// is prose only in the company of prose.
pub(crate) fn is_label(text: &str) -> bool {
    let text: String = Cursor::new(text).collect();
    let is_balanced = text.matches('(').count() == text.matches(')').count();
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'');
    let mut words = words.filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("F2L"));
    let is_small = |word: &str| word.len() > 1 && word.chars().all(char::is_lowercase);
    is_balanced
        && words.next().is_some_and(is_prose)
        && words.all(|word| is_prose(word) || is_small(word))
}

/// Says whether a word cannot be moves: `Cross`, `OLL`, `3rd`, `12`.
fn is_prose(word: &str) -> bool {
    let letters = word.chars().filter(|c| c.is_alphabetic());
    let capitals = letters.clone().filter(|c| c.is_uppercase()).count();
    let is_numeral = word.starts_with(|c: char| c.is_ascii_digit()) && capitals == 0;
    // `ZBLL` is a name, but `RUR'K` and `RUFDLK` are moves with a slip.
    let is_name = word.chars().all(char::is_alphabetic) && capitals <= 4;
    let foreign = foreign_letters(letters, Mode::Standard);
    is_numeral || foreign > 1 || foreign == 1 && is_name
}
