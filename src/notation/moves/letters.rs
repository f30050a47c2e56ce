//! Which letters are moves, and which runs of letters are words.

use crate::cube::{Axis, Face, Layer, Mode};

/// The layer that a letter turns, apart from any `w` or `v` after it.
pub(crate) fn layer_of(letter: char, mode: Mode) -> Option<Layer> {
    match (Face::named(letter), mode) {
        (Some(face), Mode::Standard) if letter.is_ascii_lowercase() => Some(Layer::Wide(face)),
        (Some(face), _) => Some(Layer::Face(face)),
        (None, Mode::Standard) => faceless_layer(letter),
        (None, Mode::Classic) => None,
    }
}

fn faceless_layer(letter: char) -> Option<Layer> {
    match letter {
        'M' => Some(Layer::Slice(Axis::X)),
        'E' => Some(Layer::Slice(Axis::Y)),
        'S' => Some(Layer::Slice(Axis::Z)),
        'x' => Some(Layer::Whole(Axis::X)),
        'y' => Some(Layer::Whole(Axis::Y)),
        'z' => Some(Layer::Whole(Axis::Z)),
        _ => None,
    }
}

/// How many of these letters are neither Q nor part of a move.
pub(crate) fn foreign_letters(letters: impl Iterator<Item = char>, mode: Mode) -> usize {
    let mut previous = ' ';
    let is_foreign = |&letter: &char| {
        let before = std::mem::replace(&mut previous, letter);
        !belongs_after(before, letter, mode)
    };
    letters.filter(is_foreign).count()
}

fn belongs_after(before: char, letter: char, mode: Mode) -> bool {
    let capital_move = || layer_of(before, mode).filter(|_| before.is_ascii_uppercase());
    match letter {
        'Q' | 'q' => true,
        'i' => capital_move().is_some() || before == 'w' && mode == Mode::Standard,
        'w' | 'v' => mode == Mode::Standard && matches!(capital_move(), Some(Layer::Face(_))),
        _ => layer_of(letter, mode).is_some(),
    }
}

/// A run of standard moves is no word in the classic mode: it gets a better report.
pub(crate) fn is_word(letters: impl Iterator<Item = char> + Clone, mode: Mode) -> bool {
    foreign_letters(letters.clone(), mode) >= 2 && foreign_letters(letters, Mode::Standard) >= 1
}
