//! The code of a line is what is left without its comments and a timer's notes.
//!
//! What is cut from the middle turns into spaces, so that offsets still point into the line.

use std::borrow::Cow;

use crate::error::{Cause, Result};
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

const LINE_COMMENTS: [&str; 4] = ["//", "#", "／／", "＃"];
/// After a name, these show a web address, in which `//` and `#` start no comment.
const ADDRESS_SIGNS: [&str; 2] = ["://", "/?"];

/// Returns the code of a line. Comments and notes may hold any bytes, but code must be UTF-8.
pub(crate) fn code(line: &[u8]) -> Result<Cow<'_, str>> {
    let mut code = without_notes(line)?;
    let end = blank_comments(&mut code)?;
    let text = match code {
        Cow::Borrowed(bytes) => str::from_utf8(&bytes[..end]).map(Cow::Borrowed),
        Cow::Owned(mut bytes) => {
            bytes.truncate(end);
            String::from_utf8(bytes)
                .map(Cow::Owned)
                .map_err(|error| error.utf8_error())
        }
    };
    text.map_err(|error| NOT_UTF8.at(error.valid_up_to()..error.valid_up_to() + 1))
}

/// Joins the code of several lines, each comment ending with its own line. A line whose code cannot
/// be told stays whole, for its reader to report.
pub(crate) fn joined_code(text: &[u8]) -> Vec<u8> {
    let code = |line| code(line).map_or(line.to_vec(), |code| code.as_bytes().to_vec());
    let lines = text.split(|byte| b"\r\n".contains(byte)).map(code);
    Vec::from_iter(lines).join(&b' ')
}

/// Returns a line without a timer's note, or only the scramble if it is a row of a timer's table.
fn without_notes(line: &[u8]) -> Result<Cow<'_, [u8]>> {
    let (notes, end) = match csv_row(line).transpose()? {
        Some((start, scramble)) => (Some(start..scramble.start), scramble.end),
        None => (note(line), line.len()),
    };
    let mut code = Cow::Borrowed(&line[..end]);
    if let Some(notes) = notes {
        code.to_mut()[notes].fill(b' ');
    }
    Ok(code)
}

/// Blanks the block comments, and returns where the comment that ends the line starts.
fn blank_comments(code: &mut Cow<[u8]>) -> Result<usize> {
    let mut from = 0;
    let may_start_sign = |byte| matches!(byte, b'/' | b'#' | b':' | 0xEF);
    while let Some(at) = (from..code.len()).find(|&at| may_start_sign(code[at])) {
        let (before, rest) = code.split_at(at);
        let is_next = |sign: &str| rest.starts_with(sign.as_bytes());
        let follows_name = at >= 2 && before[at - 2..].iter().all(u8::is_ascii_alphabetic);
        from = at + 1;
        if LINE_COMMENTS.into_iter().any(is_next) && !is_inside_label(before, &rest[1..]) {
            return Ok(at);
        } else if is_next("/*") {
            from =
                at + block_comment_length(rest).ok_or_else(|| UNCLOSED_COMMENT.at(at..at + 2))?;
            code.to_mut()[at..from].fill(b' ');
        } else if follows_name && ADDRESS_SIGNS.into_iter().any(is_next) {
            from = at + rest.iter().take_while(|b| !b.is_ascii_whitespace()).count();
        }
    }
    Ok(code.len())
}

/// `text` must start with `/*`.
pub(crate) fn block_comment_length(text: &[u8]) -> Option<usize> {
    Some(text[2..].windows(2).position(|pair| pair == b"*/")? + "/**/".len())
}

/// The `#` of `Scramble #2: R U` starts no comment: that would lose the moves.
fn is_inside_label(before: &[u8], after: &[u8]) -> bool {
    let digits = after.iter().take_while(|b| b.is_ascii_digit()).count();
    let is_numbered = digits > 0 && after.get(digits) == Some(&b':');
    is_numbered && before.len() <= MAX_LABEL_BYTES && str::from_utf8(before).is_ok_and(is_label)
}
