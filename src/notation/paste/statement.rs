//! A statement is one written line of a solve: a label, moves, definitions of marks, and a comment.

use super::label::{LineRole, heading, role};
use super::marks::marks;
use super::step::WrittenStep;
use super::surroundings::{MAX_LABEL_BYTES, is_label};
use super::tail::{is_spelt_move, without_tail};
use crate::error::Result;
use crate::notation::{Algorithm, Reader, Text, fold};

/// A comment with one of these words is that of a fewest-moves attempt.
const FEWEST_MOVES_WORDS: [&str; 4] = ["DR", "HTR", "RZP", "NISS"];

const MOST_LABEL_WORDS: usize = 10;

pub(super) struct Statement<'a> {
    /// There is no role if the line has no label that matters.
    pub(super) role: Option<LineRole>,
    /// The moves may have marks among them.
    pub(super) moves: Text<'a>,
    /// Each definition is the name of a mark, and what goes in there.
    pub(super) definitions: Vec<(&'a str, Text<'a>)>,
    /// Something follows the moves without being set off as a comment.
    pub(super) has_tail: bool,
}

impl<'a> Statement<'a> {
    /// The text has no `//` comment. `is_open` says whether a mark still waits for its definition.
    pub(super) fn read(text: Text<'a>, is_open: impl Fn(&str) -> bool) -> Self {
        let (before, definitions) = split_definitions(text, is_open);
        let labelled = before
            .split_at_mark(|c| ":=".contains(fold(c)))
            .filter(|(label, _)| label.content.len() <= MAX_LABEL_BYTES);
        let by_label = labelled.and_then(|(label, rest)| role(label.content, rest.content));
        let role = by_label.or_else(|| heading(before.content));
        let rest = match labelled {
            // A heading takes the whole line.
            _ if role != by_label => before.part(0..0),
            Some((label, rest)) if role.is_some() || is_words(label, before) => rest,
            _ => before,
        };
        let moves = without_tail(rest);
        Self {
            role,
            moves,
            definitions,
            has_tail: moves.content != rest.content,
        }
    }

    /// Says whether the line has neither a role nor a definition.
    pub(super) fn is_bare(&self) -> bool {
        self.role.is_none() && self.definitions.is_empty()
    }

    pub(super) fn step(&self, reader: Reader) -> Result<WrittenStep> {
        WrittenStep::new(self.moves, self.role.unwrap_or(LineRole::Step), reader)
    }
}

/// Returns the moves of a line, if something that is no moves stands before them.
pub(super) fn after_any_label(text: Text) -> Option<Text> {
    let starts_with_move = |rest: &Text| is_spelt_move(rest.split_word().0.content);
    let rests = std::iter::successors(Some(text), |rest| Some(rest.split_word().1));
    let rest = rests.take(MOST_LABEL_WORDS).find(starts_with_move)?;
    (!starts_with_move(&text)).then(|| without_tail(rest))
}

/// Says whether the start of a line stands before a colon, and is words rather than moves.
fn is_words(label: Text, line: Text) -> bool {
    let has_colon = !line.content[label.content.len()..].starts_with('=');
    let is_plain =
        label.content.contains(char::is_alphabetic) && !label.content.contains(['[', '(', '\'']);
    has_colon && is_plain && label.content.parse::<Algorithm>().is_err()
}

/// Says whether a line counts its moves, or names its step, as only fewest-moves solvers do.
pub(super) fn is_of_fewest_moves(line: &str) -> bool {
    let is_count = |word: &str| {
        word.split_once('/')
            .is_some_and(|(a, b)| [a, b].iter().all(|n| n.parse::<u8>().is_ok()))
    };
    let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '/');
    let has_words = line.contains("//") || line.contains(':');
    words.any(|word| is_count(word) || has_words && FEWEST_MOVES_WORDS.contains(&word))
}

/// Splits a text into what precedes its first definition, and the definitions. One is a mark and
/// `=`; or else, for a mark that is open, a mark and a colon, or a mark that starts the line.
fn split_definitions(
    mut text: Text<'_>,
    is_open: impl Fn(&str) -> bool,
) -> (Text<'_>, Vec<(&str, Text<'_>)>) {
    let mut definitions = Vec::new();
    for mark in Vec::from_iter(marks(text.content)).into_iter().rev() {
        let before = text.part(0..mark.span.start);
        let after = text.starting_at(mark.span.end);
        let moves = match after.content.trim_start().split_at_checked(1) {
            Some(("=", moves)) => after.slice(moves),
            Some((":", moves)) if is_open(mark.name) => after.slice(moves),
            _ if definitions.is_empty() && before.is_blank() && is_open(mark.name) => after,
            _ => continue,
        };
        definitions.push((mark.name, first_spelling(moves)));
        text = before;
    }
    definitions.reverse();
    if !definitions.is_empty() && is_label(text.content.trim_end_matches([':', ' '])) {
        text = text.part(0..0);
    }
    (text, definitions)
}

/// After a further `=`, the same moves are only spelt otherwise.
fn first_spelling(definition: Text) -> Text {
    let forms = definition.split_at_mark(|c| c == '=');
    without_tail(forms.map_or(definition, |forms| forms.0))
}
