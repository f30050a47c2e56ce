//! Telling a label such as `Scramble:` from moves that stand before a colon.

use crate::cube::Mode;
use crate::notation::line::cursor::Cursor;
use crate::notation::moves::letters::foreign_letters;

/// A label is a few words, so a colon further along than this ends none.
pub(crate) const MAX_LABEL_BYTES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    /// Cannot be moves: `Cross`, `OLL`, `3rd`, `12`.
    Prose,
    /// Small move letters, such as `by`: prose if they follow prose.
    Small,
    /// The name of a stage that also spells moves: prose in the company of prose.
    F2l,
    Moves,
}

/// Whether `text`, which stands before a colon, can be passed over without losing a move.
pub(crate) fn is_label(text: &str) -> bool {
    let text: String = Cursor::new(text).collect();
    let is_balanced = text.matches('(').count() == text.matches(')').count();
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'');
    let mut has_prose = false;
    for word in words.filter(|word| !word.is_empty()).map(classify) {
        has_prose |= word == Word::Prose;
        if word == Word::Moves || word == Word::Small && !has_prose {
            return false;
        }
    }
    has_prose && is_balanced
}

fn classify(word: &str) -> Word {
    let letters = word.chars().filter(|c| c.is_alphabetic());
    let capitals = letters.clone().filter(|c| c.is_uppercase()).count();
    let only_letters = word.chars().all(char::is_alphabetic);
    let is_numeral = word.starts_with(|c: char| c.is_ascii_digit()) && capitals == 0;
    match foreign_letters(letters, Mode::Standard) {
        _ if word.eq_ignore_ascii_case("F2L") => Word::F2l,
        _ if is_numeral => Word::Prose,
        0 if only_letters && capitals == 0 && word.len() > 1 => Word::Small,
        0 => Word::Moves,
        // `ZBLL` is a name, but `RUR'K` and `RUFDLK` are moves with a slip.
        1 if !only_letters || capitals > 4 => Word::Moves,
        _ => Word::Prose,
    }
}
