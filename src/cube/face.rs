//! A cube has six faces, three axes, and 54 places for a sticker.

use std::fmt;

/// A face is named for where it points as the cube is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// The top.
    U,
    /// The right.
    R,
    /// The front.
    F,
    /// The bottom.
    D,
    /// The left.
    L,
    /// The back.
    B,
}

/// A line through two opposite centres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// Through R and L.
    X,
    /// Through U and D.
    Y,
    /// Through F and B.
    Z,
}

impl Face {
    /// The faces are in the order of a state string.
    pub const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];

    pub(crate) const fn letter(self) -> char {
        b"URFDLB"[self as usize] as char
    }

    /// Returns the face that a letter of either case names.
    pub(crate) fn named(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(|face| face.letter() == letter)
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    pub(crate) const fn axis(self) -> Axis {
        [Axis::Y, Axis::X, Axis::Z][self as usize % 3]
    }

    /// Returns the face that takes this one's place in a mirror between left and right.
    pub(crate) const fn mirrored(self) -> Self {
        match self.axis() {
            Axis::X => self.opposite(),
            Axis::Y | Axis::Z => self,
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl Axis {
    /// Returns the face whose direction the rotation x, y or z follows.
    pub(crate) const fn rotation_face(self) -> Face {
        [Face::R, Face::U, Face::F][self as usize]
    }

    /// Returns the face whose direction the slice M, E or S follows.
    pub(super) const fn slice_face(self) -> Face {
        [Face::L, Face::D, Face::F][self as usize]
    }
}

/// A sticker is named by its face and its place on that face, 1 to 9 row by row.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sticker {
    U1, U2, U3, U4, U5, U6, U7, U8, U9,
    R1, R2, R3, R4, R5, R6, R7, R8, R9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9,
    D1, D2, D3, D4, D5, D6, D7, D8, D9,
    L1, L2, L3, L4, L5, L6, L7, L8, L9,
    B1, B2, B3, B4, B5, B6, B7, B8, B9,
}

use Sticker::*;

impl Sticker {
    #[rustfmt::skip]
    pub(crate) const ALL: [Self; 54] = [
        U1, U2, U3, U4, U5, U6, U7, U8, U9,
        R1, R2, R3, R4, R5, R6, R7, R8, R9,
        F1, F2, F3, F4, F5, F6, F7, F8, F9,
        D1, D2, D3, D4, D5, D6, D7, D8, D9,
        L1, L2, L3, L4, L5, L6, L7, L8, L9,
        B1, B2, B3, B4, B5, B6, B7, B8, B9,
    ];

    /// Rows and columns count from 0.
    pub(crate) const fn at(face: Face, row: usize, column: usize) -> Self {
        Self::ALL[face as usize * 9 + row * 3 + column]
    }

    /// Returns the sticker that a face and a digit name, such as `L` and `7`.
    pub(crate) fn named(face: char, place: char) -> Option<Self> {
        let place = place.to_digit(10)?.checked_sub(1)? as usize;
        Some(Self::at(Face::named(face)?, place / 3, place % 3))
    }

    pub(crate) const fn centre(face: Face) -> Self {
        Self::at(face, 1, 1)
    }

    pub(crate) const fn face(self) -> Face {
        Face::ALL[self as usize / 9]
    }

    pub(crate) const fn row(self) -> usize {
        self as usize % 9 / 3
    }

    pub(crate) const fn column(self) -> usize {
        self as usize % 3
    }

    /// Returns the sticker that takes this one's place in a mirror between left and right.
    pub(crate) const fn mirrored(self) -> Self {
        Self::at(self.face().mirrored(), self.row(), 2 - self.column())
    }
}

impl fmt::Display for Sticker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
