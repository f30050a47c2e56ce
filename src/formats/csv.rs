//! Splits comma-separated values, with any delimiter.

use std::iter;
use std::ops::Range;

/// A field with more is taken for unclosed, or each of many such lines would be read to the end.
const MOST_STRAY_QUOTES: usize = 64;

#[derive(Clone)]
pub(crate) struct CsvField {
    /// The span leaves out the quotes around the field. Those inside it are still doubled.
    pub(crate) span: Range<usize>,
    pub(crate) is_quoted: bool,
    /// The delimiter or the line end after the field stands at this byte.
    pub(crate) end: usize,
}

/// Returns the fields of the record that starts at `start`. A quote that is never closed ends them,
/// and then the last field does not reach the end of its line.
pub(crate) fn fields(text: &[u8], start: usize, delimiter: u8) -> impl Iterator<Item = CsvField> {
    let next = move |last: &CsvField| {
        if text.get(last.end) == Some(&delimiter) {
            field(text, last.end + 1, delimiter)
        } else {
            None
        }
    };
    iter::successors(field(text, start, delimiter), next)
}

/// Spaces may stand around the quotes.
#[inline]
fn field(text: &[u8], start: usize, delimiter: u8) -> Option<CsvField> {
    let is_end = |byte: &u8| [delimiter, b'\n', b'\r'].contains(byte);
    let first = after_spaces(text, start);
    if text.get(first) != Some(&b'"') {
        let end = start + text[start..].iter().take_while(|b| !is_end(b)).count();
        return Some(CsvField {
            span: start..end,
            is_quoted: false,
            end,
        });
    }
    let span = first + 1..closing_quote(text, first + 1, is_end)?;
    Some(CsvField {
        end: after_spaces(text, span.end + 1),
        span,
        is_quoted: true,
    })
}

/// A quote that is neither doubled nor at the end of the field is part of it.
fn closing_quote(text: &[u8], mut at: usize, is_end: impl Fn(&u8) -> bool) -> Option<usize> {
    let mut strays = 0;
    while strays <= MOST_STRAY_QUOTES {
        at += text.get(at..)?.iter().position(|&byte| byte == b'"')?;
        match text.get(at + 1) {
            Some(b'"') => at += 2,
            _ if text.get(after_spaces(text, at + 1)).is_none_or(&is_end) => return Some(at),
            _ => (at, strays) = (at + 1, strays + 1),
        }
    }
    None
}

fn after_spaces(text: &[u8], at: usize) -> usize {
    at + text[at..].iter().take_while(|&&byte| byte == b' ').count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_open_quote_is_not_followed_through_many_others() {
        let lines = |count: usize| "\"a\n".repeat(count) + "\",b";
        let cells = |count| fields(lines(count).as_bytes(), 0, b',').count();
        assert_eq!([cells(3), cells(1000)], [2, 0]);
    }
}
