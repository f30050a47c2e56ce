//! Finding the algorithms in a text: each is a longest run of notation that the cube accepts.

use super::effect::Effect;
use crate::error::Span;
use crate::notation::{Algorithm, Written, fold, is_labelled};

/// The marks that may stand within a run.
const JOINTS: &str = "()[],:.*×·↑↓";
/// A name that spells moves takes at most this many tokens before an algorithm.
const LONGEST_NAME: usize = 6;

#[derive(Clone, Copy, PartialEq)]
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
}

/// A stretch of notation, whether or not it is an algorithm.
pub(super) struct Run {
    pub(super) span: Span,
    pub(super) algorithm: Option<(Written, Effect)>,
    /// The number of its words that are plainly moves.
    pub(super) moves: usize,
}

impl Run {
    pub(super) fn is_long(&self) -> bool {
        self.algorithm.is_some() || self.moves > 3
    }

    /// Says whether the run is a finished algorithm, which a half of a commutator is not.
    pub(super) fn is_whole(&self) -> bool {
        self.algorithm
            .as_ref()
            .is_some_and(|(_, effect)| effect.disorder() == 0)
    }
}

/// Returns the stretches of notation in a line that has no comment.
pub(super) fn runs(line: &str) -> Vec<Run> {
    let tokens = tokens(line);
    let stretches = tokens.split(|token| token.kind == Kind::Text);
    stretches.filter_map(|tokens| run(line, tokens)).collect()
}

fn tokens(line: &str) -> Vec<Token> {
    let is_in_word = |c: char| c.is_alphanumeric() || "'\u{FFFD}".contains(fold(c));
    let characters = Vec::from_iter(line.char_indices());
    let words = characters.chunk_by(|a, b| is_in_word(a.1) && is_in_word(b.1));
    let token = |word: &[(usize, char)]| {
        let (start, (at, last)) = (word[0].0, word[word.len() - 1]);
        let span = start..at + last.len_utf8();
        let kind = kind(&line[span.clone()], &line[..start]);
        (fold(last) != ' ' || last == '\t').then_some(Token { span, kind })
    };
    words.filter_map(token).collect()
}

fn kind(word: &str, before: &str) -> Kind {
    let letters = word.matches(char::is_alphabetic).count() - word.matches('w').count();
    let has_prime = word.chars().any(|c| "'\u{FFFD}".contains(fold(c)));
    let first = word.chars().next().map_or(' ', fold);
    let is_count = (first.is_ascii_digit() || has_prime) && letters == 0;
    match word.parse::<Algorithm>() {
        _ if JOINTS.contains(first) => Kind::Joint(first),
        _ if is_count && before.ends_with([')', ']', '*', '×']) => Kind::Joint(')'),
        Ok(moves) if !moves.is_empty() && letters > 1 && !has_prime => Kind::Spelt,
        Ok(moves) if !moves.is_empty() => Kind::Moves,
        _ if word.chars().count() <= 4 && (has_prime || letters == 1) => Kind::Slip,
        _ => Kind::Text,
    }
}

/// Reads a stretch, less any name at its ends that spells moves. Of the readings that the cube
/// accepts, the tidiest counts, and of those the longest.
fn run(line: &str, tokens: &[Token]) -> Option<Run> {
    let tokens = trimmed(tokens)?;
    let mut starts = Vec::from_iter(starts(line, tokens));
    starts.dedup();
    let parts = starts
        .into_iter()
        .flat_map(|start| ends(tokens).map(move |end| start..end));
    let spans = parts.filter_map(|part| Some(span_of(trimmed(tokens.get(part)?)?)));
    let accepted = spans.filter_map(|span| Some((algorithm(&line[span.clone()])?, span)));
    let best = accepted.min_by_key(|((_, effect), _)| effect.disorder());
    let (algorithm, span) = best.unzip();
    Some(Run {
        span: span.unwrap_or(span_of(tokens)),
        algorithm,
        moves: tokens.iter().filter(|t| t.kind == Kind::Moves).count(),
    })
}

fn span_of(tokens: &[Token]) -> Span {
    tokens[0].span.start..tokens[tokens.len() - 1].span.end
}

/// Leaves out the marks at each end that cannot stand there.
fn trimmed(tokens: &[Token]) -> Option<&[Token]> {
    let fits = |token: &Token, marks: &str| !matches!(token.kind, Kind::Joint(mark) if !marks.contains(mark));
    let start = tokens.iter().position(|token| fits(token, "(["))?;
    let last = tokens[start..]
        .iter()
        .rposition(|token| fits(token, ")]"))?;
    Some(&tokens[start..=start + last])
}

/// Returns where an algorithm may start, the likeliest first: at once, or after a name. A name has
/// no prime, and is one word or ends in something that is no plain move.
fn starts(line: &str, tokens: &[Token]) -> impl Iterator<Item = usize> {
    let is_plain = |token: &&Token| !line[token.span.clone()].contains(|c| fold(c) == '\'');
    let name = tokens.iter().take(LONGEST_NAME).take_while(is_plain);
    let follows_name = |&start: &usize| match &tokens[..start] {
        [_, _, .., last] if last.kind == Kind::Slip => false,
        [_, .., last] => last.kind != Kind::Moves,
        _ => true,
    };
    let is_set_apart = line[tokens[0].span.end..].starts_with("  ");
    let starts = (0..=name.count()).filter(follows_name);
    [usize::from(is_set_apart)].into_iter().chain(starts)
}

/// Returns where an algorithm may end: at the stretch's end, or before a name or a stray bracket.
fn ends(tokens: &[Token]) -> impl Iterator<Item = usize> {
    let ends = tokens.len().saturating_sub(3)..=tokens.len();
    let is_name = |token: &Token| token.kind != Kind::Moves;
    ends.rev()
        .filter(move |&end| tokens.get(end).is_none_or(is_name))
}

/// Blindfold solvers drop the outer brackets, so that `U: A, B` is `[U: A, B]`. But a comma may
/// also just stand between moves, and a colon after a name.
fn algorithm(text: &str) -> Option<(Written, Effect)> {
    let set_up = text.split_once(':').map_or("", |halves| halves.0);
    let is_named = tokens(set_up).iter().any(|token| token.kind == Kind::Spelt);
    let judged = |text: &str| {
        let written = Written::read(text).ok().filter(|_| !is_labelled(text))?;
        Effect::of(&written.moves).map(|effect| (written, effect))
    };
    let bare = (text.contains(',') && !is_named).then(|| judged(&format!("[{text}]")));
    let commutator = bare.flatten().filter(|(_, effect)| effect.disorder() == 0);
    let readings = judged(text).into_iter().chain(commutator);
    readings.min_by_key(|(_, effect)| effect.disorder())
}
