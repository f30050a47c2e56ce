//! A tail follows a line's moves and is a comment, though nothing sets it off: `4/11 3c`, `- EO`.

use super::label::STEP_NAMES;
use super::marks::{is_widening, marks, unmarked};
use crate::cube::Mode;
use crate::notation::moves::lexer::is_word;
use crate::notation::{Algorithm, Text};

/// At most this many words of a line are looked at to tell what it is.
const MOST_WORDS: usize = 100;

pub(super) fn without_tail(text: Text) -> Text {
    let mut rest = text.trimmed();
    let mut moves = 0;
    while !rest.is_blank() {
        let (word, after) = rest.split_word();
        let is_spelt = is_spelt_move(word.content);
        if !is_spelt && moves > 0 && starts_tail(word.content, after.content, moves) {
            return text.part(0..word.span().start - text.span().start);
        }
        moves += usize::from(
            is_spelt || is_widening(word.content) || marks(word.content).next().is_some(),
        );
        rest = after;
    }
    text
}

/// A word among moves that is no move is a slip. So the rest of the line must look like a comment.
fn starts_tail(word: &str, rest: &str, moves_before: usize) -> bool {
    let bare = word.trim_start_matches(['(', '+', '-']);
    let is_count = bare.starts_with(|c: char| c.is_ascii_digit()) && !is_moves(word);
    let words_left = rest.split_whitespace().take(MOST_WORDS).count();
    let letters = bare.chars().take_while(|c| c.is_alphabetic());
    let is_prose = is_word(letters, Mode::Standard) && words_left < moves_before;
    match word {
        // In `U2 # (6-1/25)` it is a mark before a count.
        "#" if words_left == 1 && rest.contains('/') => false,
        "-" | "–" | "—" | "#" => words_left > 0 && !is_mostly_moves(rest),
        _ if is_count && bare.contains('/') => true,
        _ if is_count && is_mark_among_moves(word, rest) => false,
        _ => {
            (is_count || is_prose || is_step_name(word) && (words_left > 0 || !is_moves(word)))
                && !has_moves(rest)
        }
    }
}

fn is_mark_among_moves(word: &str, rest: &str) -> bool {
    marks(word).next().is_some() && rest.split_whitespace().next().is_some_and(is_moves)
}

fn is_step_name(word: &str) -> bool {
    STEP_NAMES
        .iter()
        .any(|name| name.eq_ignore_ascii_case(word))
}

/// Says whether a word starts as only moves do: with one letter of a move, and no other after it.
pub(super) fn is_spelt_move(word: &str) -> bool {
    let rest = word
        .trim_start_matches(['(', '['])
        .strip_prefix(|first| "URFDLBMESurfdlbxyz".contains(first));
    rest.is_some_and(|rest| !rest.starts_with(|next: char| next != 'w' && next.is_alphabetic()))
        && !is_step_name(word)
}

fn is_moves(word: &str) -> bool {
    let inner = unmarked(word.trim_matches(['(', ')', '[', ']', ',', ':']));
    inner
        .parse::<Algorithm>()
        .is_ok_and(|moves| !moves.is_empty())
}

/// Says whether some words have a prime or a half turn among them, or are mostly moves.
fn has_moves(text: &str) -> bool {
    let mut words = text.split_whitespace().take(MOST_WORDS);
    words.any(|word| word.contains(['\'', '2']) && word != "F2L" && is_moves(word))
        || is_mostly_moves(text)
}

/// Says whether at least half of a text's words are moves. Marks count for neither side.
pub(super) fn is_mostly_moves(text: &str) -> bool {
    let words = text
        .split([' ', '\t', '|'])
        .filter(|word| word.contains(char::is_alphanumeric));
    let words = Vec::from_iter(words.take(MOST_WORDS));
    let moves = words
        .iter()
        .filter(|word| is_moves(word) && !is_step_name(word))
        .count();
    moves > 0 && 2 * moves >= words.len()
}
