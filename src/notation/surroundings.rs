//! What stands around the moves of a line: comments, labels, and what timers and solvers add.

use super::label::is_label;
use super::{Cause, Cursor, ParseError, Span, fold};

const COMMENT_MARKS: [&str; 4] = ["//", "#", "／／", "＃"];
/// A label is a few words, so a colon further along than this ends none.
const MAX_LABEL_BYTES: usize = 200;

/// A line without its comment, which may hold any bytes.
pub(crate) fn uncommented(line: &[u8]) -> &[u8] {
    let is_marked = |at: usize| {
        let starts_here = |mark: &&str| line[at..].starts_with(mark.as_bytes());
        matches!(line[at], b'/' | b'#' | 0xEF) && COMMENT_MARKS.iter().any(starts_here)
    };
    let start = (0..line.len()).find(|&at| is_marked(at) && !is_inside_label(line, at));
    &line[..start.unwrap_or(line.len())]
}

/// The `#` of `Scramble #2: R U` starts no comment: that would lose the moves.
fn is_inside_label(line: &[u8], at: usize) -> bool {
    let (before, after) = (&line[..at], &line[at + 1..]);
    let digits = after.iter().take_while(|b| b.is_ascii_digit()).count();
    let is_numbered = digits > 0 && after.get(digits) == Some(&b':');
    is_numbered && at <= MAX_LABEL_BYTES && str::from_utf8(before).is_ok_and(is_label)
}

/// The part of an uncommented line that is left for moves.
pub(crate) fn moves_span(line: &str) -> Result<Span, ParseError> {
    let line = without_ending(line, '@', date);
    let line = without_ending(line, '(', length_mark);
    let has_colon = last(':', line).is_some();
    let mut cursor = Cursor::new(line);
    loop {
        cursor.skip_spaces();
        let mut takes = |read: fn(&mut Cursor) -> Option<()>| cursor.attempt(read).is_some();
        let took_number = takes(timer_result) || takes(list_number);
        if !(took_number || has_colon && take_label(line, &mut cursor)?) {
            return Ok(cursor.at()..line.len());
        }
    }
}

/// Whether the line opens with a label.
pub(crate) fn is_labelled(line: &str) -> bool {
    take_label(line, &mut Cursor::new(line)) == Ok(true)
}

fn take_label(line: &str, cursor: &mut Cursor) -> Result<bool, ParseError> {
    let (start, mut ahead) = (cursor.at(), *cursor);
    let is_part = |c: char| c != ':' && c != '[' && !c.is_control();
    while ahead.at() - start <= MAX_LABEL_BYTES && ahead.take_if(is_part).is_some() {}
    let (text, end) = (&line[start..ahead.at()], ahead.at());
    if !ahead.eat(':') || text.matches('(').count() > text.matches(')').count() {
        return Ok(false);
    }
    if !is_label(text) {
        return Err(Cause::AmbiguousLabel.at(end..ahead.at()));
    }
    *cursor = ahead;
    Ok(true)
}

/// Cuts the line at its last `opening` if all that follows is what `read` takes.
fn without_ending(line: &str, opening: char, read: fn(&mut Cursor) -> Option<()>) -> &str {
    let Some(start) = last(opening, line) else {
        return line;
    };
    let mut cursor = Cursor::within(line, start..line.len());
    cursor.next();
    let is_ending = read(&mut cursor).is_some() && cursor.all(|character| character == ' ');
    if is_ending { &line[..start] } else { line }
}

/// The offset of the last `mark`, however it is spelt.
fn last(mark: char, line: &str) -> Option<usize> {
    match line.is_ascii() {
        true => line.rfind(mark),
        false => line.rfind(|character| fold(character) == mark),
    }
}

/// The rest of `@2024-01-02 10:11:12`.
fn date(cursor: &mut Cursor) -> Option<()> {
    cursor.skip_spaces();
    cursor.number()?;
    cursor.take_one_of("-/.")?;
    cursor.number()?;
    cursor.skip_all(|c| c.is_ascii_digit() || "-/.:+ TZ".contains(c));
    Some(())
}

/// The rest of `(3f)` or `(2f*)`.
fn length_mark(cursor: &mut Cursor) -> Option<()> {
    cursor.number()?;
    cursor.take_one_of("fqsh")?;
    cursor.eat('*');
    cursor.eat(')').then_some(())
}

/// `1.`, `2)` or `(3)`.
fn list_number(cursor: &mut Cursor) -> Option<()> {
    let endings = if cursor.eat('(') { ")" } else { ".)" };
    cursor.number()?;
    cursor.take_one_of(endings)?;
    cursor.number().is_none().then_some(())
}

/// `8.99`, `(9.10+)` or `DNF(13.20)`, before a space or the end.
fn timer_result(cursor: &mut Cursor) -> Option<()> {
    let bracketed = cursor.eat('(');
    cursor.attempt(unfinished).or_else(|| time(cursor))?;
    let is_closed = !bracketed || cursor.eat(')');
    (is_closed && cursor.next().is_none_or(|next| next == ' ')).then_some(())
}

fn unfinished(cursor: &mut Cursor) -> Option<()> {
    for letters in ["D", "N", "FS"] {
        cursor.take_one_of(letters)?;
    }
    if cursor.eat('(') {
        time(cursor)?;
        cursor.take_one_of(")")?;
    }
    Some(())
}

/// `8.99`, `1:02.33` or `9.10+`.
fn time(cursor: &mut Cursor) -> Option<()> {
    let further_part = |cursor: &mut Cursor| cursor.take_one_of(":.,").and(cursor.number());
    cursor.number()?;
    cursor.attempt(further_part)?;
    // Hours, minutes, seconds and a fraction make four parts at most.
    cursor.attempt(further_part);
    cursor.attempt(further_part);
    cursor.eat('+');
    Some(())
}
