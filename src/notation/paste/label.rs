//! A label says what part a line plays in a solve.

use crate::cube::Mode;
use crate::notation::fold;
use crate::notation::moves::lexer::is_word;

/// What a line's label says of its moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineRole {
    Step,
    Scramble,
    /// A skeleton takes the place of the steps so far.
    Skeleton,
    Solution,
    OnInverse,
    /// Premoves are made before the scramble, and so end the solution.
    Premoves,
    /// An insertion fills the first mark that is still open.
    Insertion,
    /// A blindfold solver's letters may spell moves.
    Memo,
    InverseScramble,
}

/// The first row with a word that a label contains gives the label's role.
#[rustfmt::skip]
const PARTS: [(&[&str], LineRole); 7] = [
    (&["inverse scramble", "inverted scramble", "scramble inverse", "인버스 스크램블"],
        LineRole::InverseScramble),
    (&["premove", "pre-move", "pre move", "프리무브"], LineRole::Premoves),
    (&["skeleton", "after the", "스켈레톤"], LineRole::Skeleton),
    (&["inverse", "인버스"], LineRole::OnInverse),
    (&["normal", "노멀"], LineRole::Step),
    (&["scramble", "스크램블"], LineRole::Scramble),
    (&["memo", "메모"], LineRole::Memo),
];
/// A label whose words are all in one row has that row's role. `Final pair` is no solution.
#[rustfmt::skip]
const WHOLE_LABELS: [(&[&str], LineRole); 5] = [
    (&["solution", "my", "final", "full", "result", "answer", "moves", "htm", "해법", "최종"],
        LineRole::Solution),
    (&["i", "inv"], LineRole::OnInverse),
    (&["n"], LineRole::Step),
    (&["insert", "insertion", "인서션"], LineRole::Insertion),
    (STEP_NAMES, LineRole::Step),
];
/// Under a label that starts with one of these, bare letters are a memo.
#[rustfmt::skip]
const MEMO_LABELS: [&str; 10] = ["corner", "edge", "flip", "twist", "parity", "코너", "엣지", "뒤집", "비틀", "패리티"];
/// The names of steps that spell moves, or nearly so.
pub(super) const STEP_NAMES: &[&str] = &["dr", "fr", "fb", "sb", "ll", "f2l", "ls", "drm", "eo"];

/// Returns the role of a label that stands before some text, or `None` for a label without one.
pub(super) fn role(label: &str, rest: &str) -> Option<LineRole> {
    let label = label.to_lowercase();
    let words = label.split(|c: char| !c.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| word.contains(char::is_alphabetic)));
    let first = words.first().filter(|_| !label.contains('\''))?;
    if is_letters(rest) && MEMO_LABELS.iter().any(|start| first.starts_with(start)) {
        return Some(LineRole::Memo);
    }
    let by_part = PARTS
        .iter()
        .find(|row| row.0.iter().any(|part| label.contains(part)));
    let by_words = WHOLE_LABELS
        .iter()
        .find(|row| words.iter().all(|word| row.0.contains(word)));
    Some(by_part.or(by_words)?.1)
}

/// Says whether a text could be a memo: it has no prime, count or comma.
pub(super) fn is_letters(text: &str) -> bool {
    !text.contains(|c: char| c.is_numeric() || "',".contains(fold(c)))
}

/// Returns the role of a line that is a label of a word or two, and has no colon.
pub(super) fn heading(line: &str) -> Option<LineRole> {
    let words = line
        .split_whitespace()
        .filter(|word| word.contains(char::is_alphabetic));
    let is_prose = |word: &str| {
        is_word(word.chars().filter(|c| c.is_alphabetic()), Mode::Standard) || word == "On"
    };
    (words.clone().count() <= 3 && words.clone().all(is_prose))
        .then(|| role(line.trim_start_matches(['#', ' ']), ""))?
}
