//! The code of a line is what is left without its comments and a timer's notes.
//!
//! What is cut from the middle turns into spaces, so that offsets still point into the line.

use std::borrow::Cow;

use crate::error::{Cause, Result, Span};
use crate::notation::paste::surroundings::{MAX_LABEL_BYTES, is_label};
use crate::notation::paste::timer_row::{csv_row, note};

const UNCLOSED_COMMENT: Cause = Cause::text(
    "unclosed_comment",
    "This comment is not closed by */ on its line.",
    "이 주석이 같은 줄에서 */로 닫히지 않았습니다.",
);
const NOT_UTF8: Cause = Cause::text(
    "not_utf8",
    "This byte is not UTF-8; save the file as UTF-8.",
    "UTF-8이 아닌 바이트가 있습니다. 파일을 UTF-8로 저장해 주세요.",
);

#[derive(Clone, Copy)]
enum CommentSign {
    LineComment,
    BlockComment,
    /// In a web address, `//` and `#` start no comment.
    Address,
}

const MARKS: [(&str, CommentSign); 7] = [
    ("//", CommentSign::LineComment),
    ("#", CommentSign::LineComment),
    ("／／", CommentSign::LineComment),
    ("＃", CommentSign::LineComment),
    ("/*", CommentSign::BlockComment),
    ("://", CommentSign::Address),
    ("/?", CommentSign::Address),
];

/// Returns the code of a line. Comments and notes may hold any bytes, but code must be UTF-8.
pub(crate) fn code(line: &[u8]) -> Result<Cow<'_, str>> {
    let mut code = Cow::Borrowed(line);
    if let Some((start, scramble)) = csv_row(line).transpose()? {
        code = Cow::Borrowed(&line[..scramble.end]);
        blank(&mut code, start..scramble.start);
    } else if let Some(note) = note(line) {
        blank(&mut code, note);
    }
    let end = blank_comments(&mut code)?;
    decoded(code, end).map_err(|at| NOT_UTF8.at(at..at + 1))
}

/// Returns the first bytes as text, or else the offset of the first that is not UTF-8.
fn decoded(bytes: Cow<'_, [u8]>, end: usize) -> Result<Cow<'_, str>, usize> {
    let text = match bytes {
        Cow::Borrowed(bytes) => str::from_utf8(&bytes[..end]).map(Cow::Borrowed),
        Cow::Owned(mut bytes) => {
            bytes.truncate(end);
            let text = String::from_utf8(bytes).map_err(|error| error.utf8_error());
            text.map(Cow::Owned)
        }
    };
    text.map_err(|error| error.valid_up_to())
}

/// Joins the code of several lines, each comment ending with its own line. A line whose code cannot
/// be told stays whole, for its reader to report.
pub(crate) fn joined_code(text: &[u8]) -> Vec<u8> {
    let code = |line| code(line).map_or(line.to_vec(), |code| code.as_bytes().to_vec());
    let lines = text.split(|byte| b"\r\n".contains(byte)).map(code);
    Vec::from_iter(lines).join(&b' ')
}

/// Returns code with spaces in the place of some parts of it.
pub(crate) fn without<'a>(code: &'a str, parts: &[Span]) -> Cow<'a, str> {
    let mut code = Cow::Borrowed(code);
    for part in parts {
        code.to_mut()
            .replace_range(part.clone(), &" ".repeat(part.len()));
    }
    code
}

/// Blanks the block comments, and returns where the comment that ends the line starts.
fn blank_comments(code: &mut Cow<[u8]>) -> Result<usize> {
    let mut from = 0;
    while let Some((at, mark)) = (from..code.len()).find_map(|at| Some((at, mark_at(code, at)?))) {
        let unclosed = || UNCLOSED_COMMENT.at(at..at + 2);
        from = at
            + match mark {
                CommentSign::LineComment => return Ok(at),
                CommentSign::BlockComment => {
                    block_comment_length(&code[at..]).ok_or_else(unclosed)?
                }
                CommentSign::Address => code[at..]
                    .iter()
                    .take_while(|b| !b.is_ascii_whitespace())
                    .count(),
            };
        if let CommentSign::BlockComment = mark {
            blank(code, at..from);
        }
    }
    Ok(code.len())
}

#[inline]
fn mark_at(line: &[u8], at: usize) -> Option<CommentSign> {
    if !matches!(line[at], b'/' | b'#' | b':' | 0xEF) {
        return None;
    }
    let starts_here = |(text, _): &&(&str, CommentSign)| line[at..].starts_with(text.as_bytes());
    let follows_name = at >= 2 && line[at - 2..at].iter().all(u8::is_ascii_alphabetic);
    MARKS
        .iter()
        .find(starts_here)
        .map(|mark| mark.1)
        .filter(|mark| match mark {
            CommentSign::LineComment => !is_inside_label(line, at),
            CommentSign::BlockComment => true,
            CommentSign::Address => follows_name,
        })
}

/// `text` must start with `/*`.
pub(crate) fn block_comment_length(text: &[u8]) -> Option<usize> {
    Some(text[2..].windows(2).position(|pair| pair == b"*/")? + "/**/".len())
}

/// The `#` of `Scramble #2: R U` starts no comment: that would lose the moves.
fn is_inside_label(line: &[u8], at: usize) -> bool {
    let (before, after) = (&line[..at], &line[at + 1..]);
    let digits = after.iter().take_while(|b| b.is_ascii_digit()).count();
    let is_numbered = digits > 0 && after.get(digits) == Some(&b':');
    is_numbered && at <= MAX_LABEL_BYTES && str::from_utf8(before).is_ok_and(is_label)
}

fn blank(code: &mut Cow<[u8]>, span: Span) {
    code.to_mut()[span].fill(b' ');
}
