//! Finding the algorithms in a text: each is a longest run of notation that the cube accepts.

use super::{Effect, Flaw};
use crate::error::Span;
use crate::notation::{Algorithm, Written, code, fold, is_labelled};

/// The marks that may stand within a run.
const JOINTS: &str = "()[],:.*×·↑↓";
/// A name that spells moves takes at most this many tokens before an algorithm.
const LONGEST_NAME: usize = 6;
/// An algorithm is written in at most this many tokens.
const LONGEST: usize = 1000;

/// An algorithm, or what is wrong with moves that were meant to be one.
pub(super) type Reading = Result<(Written, Effect), Flaw>;

#[derive(PartialEq)]
enum Kind {
    Moves,
    /// Letters side by side, such as `UBR` and `F2L`, which are moves only among others.
    Spelt,
    /// A short word, such as `K` or `P'`, which among moves is a mistyped one.
    Slip,
    Joint(char),
    Text,
}

struct Token {
    span: Span,
    kind: Kind,
    /// The `w` of a wide turn does not count.
    letters: usize,
    has_prime: bool,
}

/// Returns a text's algorithms, and any other stretch of notation that has four moves, or three
/// after an algorithm, or is most of the text.
pub(super) fn runs(text: &str) -> Vec<(Span, Reading)> {
    let text = &String::from_iter(text.split_inclusive('\n').map(notation));
    let mut runs = Vec::new();
    let is_one = text.parse().is_ok_and(|moves| Effect::of(&moves).is_some());
    for mut rest in tokens(text).split(|token| token.kind == Kind::Text) {
        while let Some((span, found)) = first_algorithm(text, rest, is_one) {
            rest = &rest[rest.partition_point(|token| token.span.start < span.end)..];
            runs.push((span, Ok(found)));
        }
        let moves: usize = rest
            .iter()
            .filter(|token| token.kind == Kind::Moves)
            .map(|token| token.letters)
            .sum();
        if moves + runs.len().min(1) > 3
            || (3..2 * moves).contains(&text.split_whitespace().count())
        {
            runs.extend(span_of(rest).map(|span| flaw(text, span)));
        }
    }
    runs
}

/// Returns a line with its comment blanked, and round brackets for braces. `#1` is no comment.
fn notation(line: &str) -> String {
    let plain = |(at, character): (usize, char)| match character {
        '{' => '(',
        '}' => ')',
        '#' if line[at + 1..].starts_with(char::is_numeric) => ' ',
        other => other,
    };
    let plain = String::from_iter(line.char_indices().map(plain));
    let code = code(plain.as_bytes()).map_or(plain.clone(), String::from);
    let comment = "\n".repeat(line.len() - code.len());
    code + &comment
}

/// A token is a word, or one other character that is no space.
fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let after = text[start..].trim_start_matches(|c: char| c.is_alphanumeric() || is_prime(c));
        let end = (text.len() - after.len()).max(start + first.len_utf8());
        if fold(first) != ' ' || first.is_control() {
            tokens.push(token(text, start..end, fold(first)));
        }
        start = end;
    }
    tokens
}

/// A prime in another encoding has become a replacement character.
fn is_prime(character: char) -> bool {
    "'\u{FFFD}".contains(fold(character))
}

fn token(text: &str, span: Span, first: char) -> Token {
    let (before, word) = (&text[..span.start], &text[span.clone()]);
    let letters = word
        .matches(|c: char| c.is_alphabetic() && c != 'w')
        .count();
    let has_prime = word.contains(is_prime);
    let is_count = (first.is_ascii_digit() || has_prime) && letters == 0;
    let kind = match word.parse::<Algorithm>() {
        _ if JOINTS.contains(first) => Kind::Joint(first),
        _ if is_count && before.ends_with([')', ']', '*', '×']) => Kind::Joint(')'),
        Ok(_) if letters > 1 && !has_prime => Kind::Spelt,
        Ok(_) if letters > 0 => Kind::Moves,
        _ if word.chars().count() <= 4 && (has_prime || letters == 1) => Kind::Slip,
        _ => Kind::Text,
    };
    Token {
        span,
        kind,
        letters,
        has_prime,
    }
}

/// Reads a stretch, less any name at its ends that spells moves. Of the readings that the cube
/// accepts, the tidiest counts, and of those the longest. But unless the text `is_one` algorithm
/// as it stands, a comma may end an algorithm.
fn first_algorithm(
    text: &str,
    tokens: &[Token],
    is_one: bool,
) -> Option<(Span, (Written, Effect))> {
    let tokens = &tokens[..tokens.len().min(LONGEST)];
    let is_mark = |&end: &usize| {
        tokens
            .get(end)
            .is_none_or(|token| token.kind != Kind::Moves)
    };
    let is_comma = |&end: &usize| !is_one && tokens[end].kind == Kind::Joint(',');
    let last = (tokens.len().saturating_sub(3)..=tokens.len()).rev();
    let mut spans = Vec::new();
    for start in starts(tokens) {
        let commas = (start..tokens.len()).filter(is_comma).take(2);
        for end in commas.chain(last.clone().filter(is_mark)) {
            spans.extend(tokens.get(start..end).and_then(span_of));
        }
    }
    let accepted = spans
        .into_iter()
        .filter_map(|span| Some(span.clone()).zip(algorithm(&text[span])));
    accepted.min_by_key(|(_, (_, effect))| effect.disorder())
}

/// Returns where an algorithm may start: at once, or after a name. A name has no prime, and is one
/// word or ends in something that is no plain move. Two moves and a slip are a typo.
fn starts(tokens: &[Token]) -> impl Iterator<Item = usize> {
    let name = tokens
        .iter()
        .take(LONGEST_NAME)
        .take_while(|token| !token.has_prime);
    (0..=name.count()).filter(|&start| match &tokens[..start] {
        [_, _, .., last] if last.kind == Kind::Slip => false,
        [_, .., last] => last.kind != Kind::Moves,
        _ => true,
    })
}

/// Leaves out the marks at each end that cannot stand there.
fn span_of(tokens: &[Token]) -> Option<Span> {
    let fits = |token: &Token, marks: &str| !matches!(token.kind, Kind::Joint(mark) if !marks.contains(mark));
    let mut inner = tokens.iter();
    let first = inner.find(|token| fits(token, "(["))?;
    let last = inner.rfind(|token| fits(token, ")]")).unwrap_or(first);
    Some(first.span.start..last.span.end)
}

/// Blindfold solvers drop the outer brackets, so that `U: A, B` is `[U: A, B]`. But a comma may
/// also just stand between moves, and a colon after a name.
fn algorithm(text: &str) -> Option<(Written, Effect)> {
    let (set_up, _) = text.split_once(':').unwrap_or_default();
    let is_named = tokens(set_up).iter().any(|token| token.kind == Kind::Spelt);
    let judged = |text: &str| {
        let written = Written::read(text).ok().filter(|_| !is_labelled(text))?;
        Effect::of(&written.moves).map(|effect| (written, effect))
    };
    let bare = (text.contains(',') && !is_named).then(|| judged(&format!("[{text}]")));
    let commutator = bare.flatten().filter(|(_, effect)| effect.disorder() == 0);
    judged(text)
        .into_iter()
        .chain(commutator)
        .min_by_key(|(_, effect)| effect.disorder())
}

/// Returns the place of what is no move in some notation, or else all of it.
fn flaw(text: &str, span: Span) -> (Span, Reading) {
    let text = &text[span.clone()];
    match Written::read(text).map_err(|error| error.span.clone()) {
        Err(Some(bad)) => (
            span.start + bad.start..span.end,
            Err(Flaw::NoMove(text[bad].into())),
        ),
        _ => (span, Err(Flaw::NoAlgorithm)),
    }
}
