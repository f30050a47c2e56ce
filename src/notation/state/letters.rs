//! The letters of a state, among whatever people put between them.

use crate::cube::{Color, Face, Mode};
use crate::notation::error::Span;
use crate::notation::line::cursor::Cursor;
use crate::notation::line::escape::take_sequence;

/// What programs print between and around the letters of a list or a net.
const PUNCTUATION: &str = " ,/.;\"()[]{}<>|*-+_=";

/// The first syllables of the colours' Korean names.
const KOREAN_INITIALS: [(&str, char); 6] = [
    ("흰하", 'W'),
    ("노", 'Y'),
    ("빨", 'R'),
    ("주", 'O'),
    ("파", 'B'),
    ("초녹", 'G'),
];

/// The six letters that a state is written in. B and R are in both, with different meanings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Alphabet {
    Faces,
    Colors,
}

/// One letter of a state, in upper case. It may be one that names nothing.
#[derive(Clone, Debug)]
pub(crate) struct Letter {
    pub(crate) name: char,
    pub(crate) span: Span,
    /// Whether something stands between it and the letter before.
    pub(super) starts_word: bool,
}

impl Alphabet {
    /// The alphabet that most of the letters are in.
    pub(crate) fn of(letters: impl Iterator<Item = char> + Clone) -> Self {
        let count = |own: &str| letters.clone().filter(|&c| own.contains(c)).count();
        if count("UFDL") > count("WGYO") {
            Self::Faces
        } else {
            Self::Colors
        }
    }

    pub(crate) fn color(self, letter: char, mode: Mode) -> Option<Color> {
        match self {
            Self::Faces => Face::named(letter).map(|face| mode.color(face)),
            Self::Colors => Color::try_from(letter).ok(),
        }
    }

    pub(crate) fn letter(self, color: Color, mode: Mode) -> char {
        let face = Face::ALL.into_iter().find(|&f| mode.color(f) == color);
        let face = face.filter(|_| self == Self::Faces);
        face.map_or(color.letter(), Face::letter)
    }
}

/// An apostrophe is a quote if one comes before the first letter, and otherwise a prime.
pub(crate) fn letters(text: &str) -> impl Iterator<Item = Letter> + Clone {
    let mut cursor = Cursor::new(text);
    let is_quoted = cursor
        .take_while(|c| !c.is_alphanumeric())
        .any(|c| c == '\'');
    let mut last_end = None;
    std::iter::from_fn(move || {
        while skip_between(&mut cursor, is_quoted) {}
        let start = cursor.at();
        let name = cursor.next()?;
        let initial = || KOREAN_INITIALS.iter().find(|entry| entry.0.contains(name));
        let initial = (!name.is_ascii()).then(initial).flatten();
        Some(Letter {
            name: initial.map_or(name.to_ascii_uppercase(), |entry| entry.1),
            span: start..cursor.at(),
            starts_word: last_end.replace(cursor.at()) != Some(start),
        })
    })
}

/// Takes punctuation, the lines of a drawn box, a colour code, or the names beside a sketch.
fn skip_between(cursor: &mut Cursor, is_quoted: bool) -> bool {
    let is_box = |c: char| ('\u{2500}'..='\u{259F}').contains(&c);
    let is_between = |c: char| !c.is_ascii_alphabetic() && (PUNCTUATION.contains(c) || is_box(c));
    let mut names = ["<- l, f, r, b", "<- u", "<- d"].into_iter();
    cursor.peek() == Some('<') && names.any(|name| cursor.take_word(name).is_some())
        || cursor
            .take_if(|c| is_between(c) || is_quoted && c == '\'')
            .is_some()
        || take_sequence(cursor)
}
