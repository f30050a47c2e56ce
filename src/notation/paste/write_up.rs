//! Fewest-moves write-ups: a skeleton with marks such as `*`, `@1`, `[1]` or `#`, a line for
//! what goes in at each, and the solution that comes of it.

use super::surroundings::is_label;
use crate::notation::line::text::Text;
use crate::notation::reader::{Expect, Position, ReadError, ReadErrorKind, Reader};

const MARKS: [char; 8] = ['*', '@', '#', '^', '+', '&', '%', '$'];
/// A comment with so many `#` is no part of a write-up.
const MOST_HASHES: usize = 8;
/// The first row with a word of a label gives its role.
const LABELS: [(&[&str], Role); 3] = [
    (
        &["inverse scramble", "인버스 스크램블"],
        Role::InverseScramble,
    ),
    (&["skeleton", "after the", "스켈레톤"], Role::Skeleton),
    (
        &["inverse", "premove", "pre-move", "인버스"],
        Role::OnInverse,
    ),
];
/// A label that has no other words than a row's has its role. `Final pair` is no solution.
const WHOLE_LABELS: [(&[&str], Role); 3] = [
    (
        &["solution", "final", "result", "해법", "최종"],
        Role::Solution,
    ),
    (&["i", "inv"], Role::OnInverse),
    (STEPS, Role::Step),
];
/// The names of steps that also spell moves.
const STEPS: &[&str] = &["dr", "fr", "fb", "sb", "ll", "f2l"];

pub(super) enum Part {
    /// With their text.
    Moves(String, Box<Position>),
    /// With what follows a `#`. That is a comment, unless something goes in at the mark.
    Mark(String, Vec<Part>),
}

/// What a line's label says of its moves.
#[derive(Clone, PartialEq)]
pub(super) enum Role {
    Unlabelled,
    /// Its name would not be passed over in any other line.
    Step,
    Skeleton,
    /// With its mark.
    Insertion(String),
    Solution,
    InverseScramble,
    OnInverse,
}

/// A line's role and its moves, without its comment and the count at its end. `is_open` tells
/// whether something is yet to go in at a mark.
pub(super) fn labelled(line: &[u8], is_open: impl Fn(&str) -> bool) -> Option<(Role, Text<'_>)> {
    let end = line
        .windows(2)
        .position(|pair| pair == b"//")
        .unwrap_or(line.len());
    let text = without_count(Text::new(str::from_utf8(&line[..end]).ok()?).trimmed());
    let unnamed = before_name(text);
    let text = unnamed.unwrap_or(text);
    let (first, rest) = text.split_word();
    let label = text.split_at_mark(|character| character == ':' || character == '=');
    let labelled = label.and_then(|(label, moves)| Some((role(label)?, moves)));
    let marked = || {
        let (_, mark) =
            mark(first.content).filter(|&(moves, mark)| moves.is_empty() && is_open(mark))?;
        Some((Role::Insertion(mark.into()), rest))
    };
    let other = unnamed.map_or(Role::Unlabelled, |_| Role::Step);
    Some(labelled.or_else(marked).unwrap_or((other, text)))
}

fn role(label: Text) -> Option<Role> {
    if let Some(("", mark)) = label.content.split_whitespace().next_back().and_then(mark) {
        return Some(Role::Insertion(mark.into()));
    }
    let label = without_count(label.trimmed()).content.to_lowercase();
    let label = Some(label).filter(|label| !label.contains('#'))?;
    let words = label.split(|c: char| !c.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| word.contains(char::is_alphabetic)));
    let has_one = |row: &&(&[&str], Role)| row.0.iter().any(|word| label.contains(word));
    let has_only = |row: &&(&[&str], Role)| words.iter().all(|word| row.0.contains(word));
    let whole = || {
        WHOLE_LABELS
            .iter()
            .find(has_only)
            .filter(|_| !words.is_empty())
    };
    Some(LABELS.iter().find(has_one).or_else(whole)?.1.clone())
}

pub(super) fn is_solution(line: &[u8]) -> bool {
    labelled(line, |_| false).is_some_and(|(role, _)| role == Role::Solution)
}

/// The moves of `R U - EO`.
fn before_name(text: Text) -> Option<Text> {
    let (moves, name) = text.content.split_once(" - ")?;
    let word = name.split_whitespace().next()?;
    let is_name = is_label(word) || STEPS.contains(&&*word.to_lowercase());
    (is_name && !is_label(moves)).then(|| text.part(0..moves.len()))
}

/// Without `(8-3)`, `[22]`, `(29 moves)` or `(cancels 3)`.
fn without_count(text: Text) -> Text {
    let is_count =
        |inside: &str| inside.starts_with(|c: char| c.is_ascii_digit() || "c+-".contains(c));
    let start = text.content.rfind(['(', '[']).filter(|&start| {
        is_count(&text.content[start + 1..]) && text.content.ends_with([')', ']'])
    });
    text.part(0..start.unwrap_or(text.content.len()))
}

/// The moves of a word that ends in a mark, and that mark. One with a number stands alone, unlike
/// the `*2` of a repeat or the `@120` of a time. A digit is one in brackets.
fn mark(word: &str) -> Option<(&str, &str)> {
    let bare = word.trim_matches(['[', ']', '(', ')']);
    if matches!(
        word.as_bytes(),
        [b'[', b'1'..=b'9', b']'] | [b'(', b'1'..=b'9', b')']
    ) {
        return Some(("", bare));
    }
    let signs = bare.trim_end_matches(|c: char| c.is_ascii_digit());
    if !signs.is_empty() && signs.chars().all(|c| MARKS.contains(&c)) && bare.len() <= 3 {
        return Some(("", bare));
    }
    let moves = word.trim_end_matches(MARKS);
    (moves.len() < word.len()).then(|| word.split_at(moves.len()))
}

/// The moves of a text, and the marks between them.
pub(super) fn parts(text: Text, reader: Reader) -> Result<Vec<Part>, ReadError> {
    let mut parts = Vec::new();
    let mut rest = text;
    while let Some((before, mark, after)) = split_at_first_mark(rest) {
        parts.extend(moves(before, reader)?);
        if mark.starts_with('#') {
            parts.push(Part::Mark(mark.into(), comment_parts(after, reader)));
            return Ok(parts);
        }
        parts.push(Part::Mark(mark.into(), Vec::new()));
        rest = after;
    }
    parts.extend(moves(rest, reader)?);
    Ok(parts)
}

/// A comment that is prose has none.
fn comment_parts(text: Text, reader: Reader) -> Vec<Part> {
    let is_short = text.content.matches('#').count() < MOST_HASHES;
    is_short
        .then(|| parts(text, reader).ok())
        .flatten()
        .unwrap_or_default()
}

fn split_at_first_mark(text: Text<'_>) -> Option<(Text<'_>, &str, Text<'_>)> {
    let mut rest = text;
    while !rest.is_blank() {
        let (word, after) = rest.split_word();
        if let Some((moves, mark)) = mark(word.content) {
            let end = word.span().start - text.span().start + moves.len();
            return Some((text.part(0..end), mark, after));
        }
        rest = after;
    }
    None
}

fn moves(text: Text, reader: Reader) -> Result<Option<Part>, ReadError> {
    let content = Reader::content(text).map(|content| {
        Ok(Part::Moves(
            content.content.into(),
            reader.position(text, Expect::Moves)?.into(),
        ))
    });
    content.transpose()
}

impl Part {
    pub(super) fn is_mark(&self, name: &str) -> bool {
        matches!(self, Self::Mark(mark, _) if mark == name)
    }

    /// Whether it can be nothing but the place of an insertion.
    pub(super) fn is_sure_mark(&self) -> bool {
        matches!(self, Self::Mark(mark, _) if !mark.starts_with('#'))
    }
}

/// Puts an insertion in the place of the last of its marks.
pub(super) fn insert(
    parts: &mut Vec<Part>,
    mark: &str,
    mut insertion: Vec<Part>,
) -> Result<(), ReadErrorKind> {
    let at = parts
        .iter()
        .rposition(|part| part.is_mark(mark))
        .ok_or(ReadErrorKind::NoSuchMark)?;
    if let Part::Mark(_, after) = &mut parts[at] {
        insertion.append(after);
    }
    parts.splice(at..=at, insertion);
    Ok(())
}
