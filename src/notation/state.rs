//! A cube as 54 letters: the faces U R F D L B, each row by row.

use std::array;
use std::ops::RangeInclusive;

use crate::cube::{Color, Cube, Face, Mode, Sticker, Stickers};
use crate::cubie::{Impossibility, diagnose, facelets, is_possible};
use crate::notation::{Cursor, Span};

/// So many bare letters are meant as a state, even if some are missing or doubled.
const STATE_LIKE: RangeInclusive<usize> = 45..=63;

/// Text that describes no possible cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
#[non_exhaustive]
pub struct StateError {
    pub(crate) fault: Box<StateFault>,
    /// None if no letter is more suspect than the others.
    pub(crate) span: Option<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StateFault {
    #[error("a cube has 54 letters, not {0}")]
    Length(usize),
    #[error("the letter for {0} is unknown")]
    UnknownLetter(Sticker, Alphabet),
    #[error("{2}")]
    Impossible(Stickers, Alphabet, Impossibility),
}

/// The six letters that a state is written in. B and R are in both, with different meanings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Alphabet {
    Faces,
    Colors,
}

/// One letter of a state, in upper case.
#[derive(Clone, Debug)]
pub(crate) struct Letter {
    pub(crate) name: char,
    pub(crate) span: Span,
}

impl Alphabet {
    /// The alphabet that most of the letters are in.
    pub(crate) fn of(letters: impl Iterator<Item = char> + Clone) -> Self {
        let count = |own: &str| letters.clone().filter(|&c| own.contains(c)).count();
        match count("UFDL") > count("WGYO") {
            true => Self::Faces,
            false => Self::Colors,
        }
    }

    pub(crate) fn color(self, letter: char, mode: Mode) -> Option<Color> {
        match self {
            Self::Faces => Face::named(letter).map(|face| mode.color(face)),
            Self::Colors => Color::try_from(letter).ok(),
        }
    }
}

/// Everything in `text` but spaces, commas and slashes.
pub(crate) fn letters(text: &str) -> impl Iterator<Item = Letter> + Clone {
    let mut cursor = Cursor::new(text);
    std::iter::from_fn(move || {
        cursor.skip_all(|c| matches!(c, ' ' | ',' | '/'));
        let start = cursor.at();
        let name = cursor.next()?.to_ascii_uppercase();
        let span = start..cursor.at();
        Some(Letter { name, span })
    })
}

/// Whether text that could be moves or a state is to be read as a state.
pub(crate) fn looks_like_state(text: &str) -> bool {
    let mut letters = letters(text).take(STATE_LIKE.end() + 1);
    let count = letters.try_fold(0, |count, l| l.name.is_alphabetic().then_some(count + 1));
    count.is_some_and(|count| STATE_LIKE.contains(&count))
}

/// The cube that `text` describes, if it does; this spends no time on why it does not.
pub(crate) fn possible_cube(text: &str, mode: Mode) -> Option<Cube> {
    let (stickers, _) = looks_like_state(text).then(|| stickers(text, mode).ok())??;
    is_possible(&stickers).then(|| Cube::from_possible(&stickers))
}

fn stickers(text: &str, mode: Mode) -> Result<(Stickers, Alphabet), StateError> {
    let count = letters(text).count();
    if count != 54 {
        let surplus = letters(text).nth(54).map(|letter| letter.span);
        return Err(StateFault::Length(count).at(surplus.unwrap_or(text.len()..text.len())));
    }
    let alphabet = Alphabet::of(letters(text).map(|letter| letter.name));
    let mut stickers = array::from_fn(|_| Color::White);
    for (sticker, letter) in Sticker::ALL.into_iter().zip(letters(text)) {
        let unknown = || StateFault::UnknownLetter(sticker, alphabet).at(letter.span);
        stickers[sticker as usize] = alphabet.color(letter.name, mode).ok_or_else(unknown)?;
    }
    Ok((stickers, alphabet))
}

impl StateFault {
    pub(crate) fn at(self, span: Span) -> StateError {
        let (fault, span) = (Box::new(self), Some(span));
        StateError { fault, span }
    }
}

impl Cube {
    /// Reads 54 face letters or colour letters, in the order of [`Cube::state`].
    ///
    /// Case, spaces, commas and slashes make no difference. Face letters get the colours of `mode`.
    ///
    /// # Errors
    ///
    /// The wrong number of letters, an unknown letter, or a cube that turning cannot reach.
    pub fn from_state(text: &str, mode: Mode) -> Result<Self, StateError> {
        let (stickers, alphabet) = stickers(text, mode)?;
        if is_possible(&stickers) {
            return Ok(Self::from_possible(&stickers));
        }
        let why = diagnose(&stickers);
        let suspect = why.suspects().first().copied();
        let letter = suspect.and_then(|sticker| letters(text).nth(sticker as usize));
        Err(StateError {
            fault: Box::new(StateFault::Impossible(stickers, alphabet, why)),
            span: letter.map(|letter| letter.span),
        })
    }

    /// The 54 letters that solvers exchange: the faces in the order U R F D L B, each row by row,
    /// each sticker named after the face whose centre has its colour.
    pub fn state(&self) -> String {
        facelets(&self.stickers())
            .map(Face::letter)
            .iter()
            .collect()
    }

    /// As [`Cube::state`], in colour letters.
    pub(crate) fn color_state(&self) -> String {
        self.stickers().map(Color::letter).iter().collect()
    }
}
