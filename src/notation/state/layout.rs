//! Reads the letters of a state, in the orders in which programs and people list them.

use std::sync::LazyLock;

use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::{Color, Cube, Mode, Sticker, Stickers};
use crate::cubie::Slot;
use crate::error::Span;
use crate::notation::line::cursor::{Cursor, take_escape_sequence};
use crate::notation::line::text::{Text, edits_between};

const REID_CUBIES: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Our layout is Kociemba's: the faces U R F D L B, each row by row.
    Urfdlb,
    Ulfrbd,
    /// The rows of the net, each from its left end to its right.
    Net,
    /// Michael Reid's layout lists the twenty cubies, and leaves out the centres.
    Reid,
}

/// A possible cube, together with how it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) cube: Cube,
    pub(crate) layout: Layout,
    pub(crate) alphabet: Alphabet,
}

impl State {
    /// Makes a state in our own layout.
    pub(crate) fn new(cube: Cube, alphabet: Alphabet) -> Self {
        Self {
            cube,
            layout: Layout::Urfdlb,
            alphabet,
        }
    }
}

/// The entries must be in the order of `Layout`'s variants.
static ORDERS: LazyLock<[Vec<Sticker>; 4]> = LazyLock::new(|| {
    let by_faces = |faces: [Face; 6]| faces.map(|face| band(&[face])).concat();
    let by_rows = [band(&[U]), band(&[L, F, R, B]), band(&[D])].concat();
    let cubies = REID_CUBIES.split(' ').flat_map(cubie).collect();
    [
        by_faces(Face::ALL),
        by_faces([U, L, F, R, B, D]),
        by_rows,
        cubies,
    ]
});

/// Returns the stickers row by row, across faces that stand side by side.
fn band(faces: &[Face]) -> Vec<Sticker> {
    let mut stickers = Vec::new();
    for row in 0..3 {
        for &face in faces {
            stickers.extend((0..3).map(|column| Sticker::at(face, row, column)));
        }
    }
    stickers
}

/// Returns the stickers of a slot, in the order of its name.
fn cubie(name: &str) -> impl Iterator<Item = Sticker> {
    name.chars()
        .filter_map(|letter| Slot::named(name)?.sticker_on(Face::named(letter)?))
}

impl Layout {
    /// The layouts are tried in this order.
    pub(super) const ALL: [Self; 4] = [Self::Urfdlb, Self::Ulfrbd, Self::Net, Self::Reid];

    pub(super) fn order(self) -> &'static [Sticker] {
        &ORDERS[self as usize]
    }

    /// Returns the stickers, if there is a colour for each place in the layout.
    pub(super) fn stickers(self, colors: &[Option<Color>], mode: Mode) -> Option<Stickers> {
        let order = Some(self.order()).filter(|order| order.len() == colors.len())?;
        let mut stickers = Cube::new(mode).stickers();
        for (&sticker, &color) in order.iter().zip(colors) {
            stickers[sticker as usize] = color?;
        }
        Some(stickers)
    }
}

/// Programs print these between and around the letters of a list or a net.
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

type ColorWords = (Color, &'static [&'static str]);

/// Where one of a colour's names starts another, the longer comes first.
pub(crate) const COLOR_WORDS: [ColorWords; 6] = [
    (Color::White, &["white", "흰색", "하얀색", "하얀", "하양"]),
    (
        Color::Yellow,
        &["yellow", "노란색", "노란", "노랑색", "노랑"],
    ),
    (
        Color::Green,
        &["green", "초록색", "초록", "녹색", "연두색", "연두"],
    ),
    (Color::Blue, &["blue", "파란색", "파란", "파랑색", "파랑"]),
    (Color::Red, &["red", "빨간색", "빨간", "빨강색", "빨강"]),
    (
        Color::Orange,
        &["orange", "주황색", "주황", "오렌지색", "오렌지"],
    ),
];

/// A state is written in one of two sets of six letters. B and R are in both, with other meanings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Alphabet {
    Faces,
    Colors,
}

/// One letter of a state, in upper case. It may name nothing.
#[derive(Clone, Debug)]
pub(crate) struct Letter {
    pub(crate) name: char,
    pub(crate) span: Span,
    /// Something stands between this letter and the one before.
    pub(super) starts_word: bool,
}

impl Alphabet {
    /// Returns the alphabet that most of the letters are in.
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
        match self {
            Self::Faces => Cube::new(mode).face_of(color).letter(),
            Self::Colors => color.letter(),
        }
    }
}

/// An apostrophe is a quote if one comes before the first letter, and otherwise a prime.
pub(crate) fn letters(text: &str) -> impl Iterator<Item = Letter> + Clone {
    letters_by(text, &[])
}

/// Works like [`letters`], but also takes a colour's whole name as one letter.
pub(crate) fn letters_and_words(text: &str) -> impl Iterator<Item = Letter> + Clone {
    letters_by(text, &COLOR_WORDS)
}

/// Returns the colour's name that a word misses by one edit, unless it reads as colours or faces.
pub(crate) fn nearest_color_word(word: Text) -> Option<&'static str> {
    let is_colors =
        letters_and_words(word.content).all(|letter| Color::try_from(letter.name).is_ok());
    let is_faces = letters(word.content).all(|letter| Face::named(letter.name).is_some());
    let typed = String::from_iter(
        word.folded()
            .filter(|letter| letter.is_alphabetic())
            .take(10),
    );
    let mut names = COLOR_WORDS.iter().flat_map(|row| row.1).copied();
    names.find(|name| !is_colors && !is_faces && edits_between(&typed, name) == 1)
}

fn take_letter(cursor: &mut Cursor, words: &[ColorWords]) -> Option<char> {
    if let Some(row) = words
        .iter()
        .find(|row| row.1.iter().any(|word| cursor.take_word(word).is_some()))
    {
        return Some(row.0.letter());
    }
    let name = cursor.next()?;
    let initial = KOREAN_INITIALS
        .iter()
        .find(|entry| !name.is_ascii() && entry.0.contains(name));
    Some(initial.map_or(name.to_ascii_uppercase(), |entry| entry.1))
}

fn letters_by(text: &str, words: &'static [ColorWords]) -> impl Iterator<Item = Letter> + Clone {
    let mut cursor = Cursor::new(text);
    let is_quoted = cursor
        .take_while(|c| !c.is_alphanumeric())
        .any(|c| c == '\'');
    let mut last_end = None;
    std::iter::from_fn(move || {
        while skip_between(&mut cursor, is_quoted) {}
        let start = cursor.at();
        Some(Letter {
            name: take_letter(&mut cursor, words)?,
            span: start..cursor.at(),
            starts_word: last_end.replace(cursor.at()) != Some(start),
        })
    })
}

/// Takes punctuation, the lines of a drawn box, a colour code, or the names beside a sketch.
fn skip_between(cursor: &mut Cursor, is_quoted: bool) -> bool {
    let is_between = |c: char| match c {
        '\u{2500}'..='\u{259F}' => true,
        '\'' => is_quoted,
        _ => !c.is_ascii_alphabetic() && PUNCTUATION.contains(c),
    };
    let mut names = ["<- l, f, r, b", "<- u", "<- d"].into_iter();
    cursor.peek() == Some('<') && names.any(|name| cursor.take_word(name).is_some())
        || cursor.take_if(is_between).is_some()
        || take_escape_sequence(cursor)
}

/// Returns the colour that a word in small letters names, or its letter.
pub(crate) fn color_named(name: &str) -> Option<Color> {
    let by_word = COLOR_WORDS.iter().find(|row| row.1.contains(&name));
    let by_letter = || name.to_uppercase().parse::<char>().ok()?.try_into().ok();
    by_word.map(|row| row.0).or_else(by_letter)
}
