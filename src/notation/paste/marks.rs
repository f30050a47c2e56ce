//! A fewest-moves write-up has marks, such as `*`, `@1` or `[3c]`. A mark is any sign that a later
//! line defines, and it is filled wherever it stands.

use crate::error::Span;

use crate::notation::fold;
use crate::text::{is_invisible, joined};

/// What belongs to the notation, or to what stands around it, and is never a mark.
const NO_MARKS: &str = " '\"()[]{},:;.·↑↓/-=|\\";
const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
/// At most this many bytes stand between a mark's brackets.
const LONGEST_TAG: usize = 8;
/// A mark that is defined as one of these widens the move before it.
const WIDENING: [&str; 2] = ["w", "wide"];

/// One place where a mark stands. Its name is the same with brackets and without.
pub(super) struct InsertionMark<'a> {
    pub(super) span: Span,
    pub(super) name: &'a str,
}

fn is_sign(character: char) -> bool {
    let is_plain = character.is_alphanumeric() || character.is_control() || is_invisible(character);
    !is_plain && !NO_MARKS.contains(fold(character)) && character != char::REPLACEMENT_CHARACTER
}

/// Returns all that may be a mark in a text.
pub(super) fn marks(text: &str) -> impl Iterator<Item = InsertionMark<'_>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let mut halves = text[from..]
            .char_indices()
            .map(|(at, _)| text.split_at(from + at));
        let mark = halves
            .find_map(|(before, rest)| bracketed(before, rest).or_else(|| bare(before, rest)))?;
        from = mark.span.end;
        Some(mark)
    })
}

/// Reads `[1]`, `(@2)`, `[3c]` or `[a]`. The `[120]` right behind a move is its time.
fn bracketed<'a>(before: &str, text: &'a str) -> Option<InsertionMark<'a>> {
    let &(open, close) = BRACKETS.iter().find(|pair| text.starts_with(pair.0))?;
    let end = text
        .bytes()
        .take(LONGEST_TAG + 2)
        .position(|byte| char::from(byte) == close)?;
    let name = &text[1..end];
    let is_time = open == '[' && follows_move(before) && name.parse::<u64>().is_ok();
    let is_letter = name.len() == 1 && open != '(' && !"URFDLBurfdlbMESxyz".contains(name);
    let is_tag = name.starts_with(|c: char| c.is_ascii_digit() || is_sign(c))
        && !name.contains(|c: char| c.is_uppercase() || c == ' ');
    let span = before.len()..before.len() + end + 1;
    ((is_tag || is_letter) && !is_time).then_some(InsertionMark { span, name })
}

/// Reads `*`, `**` or `@1`. With a number, a sign may also be a time, as in `R@120`, or a repeat,
/// as in `(R U)*2`.
fn bare<'a>(before: &str, text: &'a str) -> Option<InsertionMark<'a>> {
    let sign = text.chars().next().filter(|&sign| is_sign(sign))?;
    let after = text.trim_start_matches(sign);
    let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_notation = match fold(sign) {
        '@' => follows_move(before) && rest.len() < after.len(),
        '^' => after.starts_with('('),
        '*' | '×' => {
            before.trim_end().ends_with([')', ']'])
                && after.trim_start().starts_with(char::is_numeric)
        }
        _ => false,
    };
    let name = &text[..text.len() - rest.len()];
    let span = before.len()..before.len() + name.len();
    (!is_notation).then_some(InsertionMark { span, name })
}

fn follows_move(before: &str) -> bool {
    before.ends_with(|c: char| c.is_alphanumeric() || fold(c) == '\'')
}

/// Returns a text with spaces for its marks. What follows a `#` is a comment until that is filled.
pub(super) fn unmarked(text: &str) -> String {
    let end = marks(text)
        .find(|mark| mark.name.starts_with('#'))
        .map_or(text.len(), |mark| mark.span.start);
    let mut plain = text[..end].to_owned();
    for InsertionMark { span, .. } in marks(&text[..end]) {
        plain.replace_range(span.clone(), &" ".repeat(span.len()));
    }
    plain
}

/// Returns a text with a definition in each place of a mark, or `None` if it has no such place.
/// Round brackets in a definition are always groups.
pub(super) fn filled(text: &str, name: &str, definition: &str) -> Option<String> {
    let mut filled = String::new();
    let mut from = 0;
    for InsertionMark { span, .. } in marks(text).filter(|mark| mark.name == name) {
        filled += &text[from..span.start];
        if is_widening(definition) {
            widen_last_move(&mut filled)?;
        } else {
            filled += &format!(" {} ", definition.replace('(', "[").replace(')', "]"));
        }
        from = span.end;
    }
    filled += &text[from..];
    (from > 0).then(|| joined(filled.split_whitespace(), " "))
}

pub(super) fn is_widening(definition: &str) -> bool {
    WIDENING.contains(&definition.trim_matches([' ', ',', ';']))
}

fn widen_last_move(text: &mut String) -> Option<()> {
    let to_letter = text.trim_end_matches(|c: char| " 2'".contains(fold(c)));
    let letter = to_letter.strip_suffix(['U', 'R', 'F', 'D', 'L', 'B'])?;
    text.insert(letter.len() + 1, 'w');
    text.push(' ');
    Some(())
}
