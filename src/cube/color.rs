//! Stickers have six colours, and a mode says which face has which.

use std::fmt;

use super::Face;

/// A sticker has one of six colours, each written as its initial.
///
/// ```
/// use cube::Color;
///
/// assert_eq!(Color::try_from('O'), Ok(Color::Orange));
/// assert!(Color::try_from('K').is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Color {
    /// White is written `W`.
    White = b'W',
    /// Blue is written `B`.
    Blue = b'B',
    /// Green is written `G`.
    Green = b'G',
    /// Yellow is written `Y`.
    Yellow = b'Y',
    /// Orange is written `O`.
    Orange = b'O',
    /// Red is written `R`.
    Red = b'R',
}

use Color::{Blue, Green, Orange, Red, White, Yellow};

/// The error for a letter that names no colour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ColorError {
    /// The letter that was given.
    pub letter: char,
}

impl fmt::Display for ColorError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not one of the colours W B G Y O R", self.letter)
    }
}

// The build script compiles this file too, and would have to wait for `thiserror`.
impl std::error::Error for ColorError {}

impl Color {
    pub(crate) const ALL: [Self; 6] = [White, Blue, Green, Yellow, Orange, Red];

    pub(crate) const fn letter(self) -> char {
        self as u8 as char
    }
}

impl TryFrom<char> for Color {
    type Error = ColorError;

    fn try_from(letter: char) -> Result<Self, ColorError> {
        let named = Self::ALL.into_iter().find(|c| c.letter() == letter);
        named.ok_or(ColorError { letter })
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A set of chosen colours. Until one is chosen, it allows them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Colors(u32);

impl Colors {
    pub(crate) fn with(self, color: Color) -> Self {
        Self(self.0 | 1 << (color as u8 - b'A'))
    }

    pub(crate) fn allows(self, color: Color) -> bool {
        self == Self::default() || self.with(color) == self
    }
}

impl From<Color> for Colors {
    fn from(color: Color) -> Self {
        Self::default().with(color)
    }
}

/// A mode says whose conventions apply, for the colours and for the notation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// The classic game has blue over orange and face turns only, and `r` means `R`.
    #[default]
    Classic,
    /// Cubers have white over green, with wide turns, slices and rotations.
    Standard,
}

impl Mode {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Standard => "standard",
        }
    }

    /// Returns the colour of a face of a new cube.
    pub(crate) const fn color(self, face: Face) -> Color {
        let colors = match self {
            Self::Classic => [Blue, Green, Orange, Red, White, Yellow],
            Self::Standard => [White, Red, Green, Yellow, Orange, Blue],
        };
        colors[face as usize]
    }
}
