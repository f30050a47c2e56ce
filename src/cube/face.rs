//! The six faces and the three axes.

use std::fmt;

/// A side of the cube, named for where it points as the cube is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// Up.
    U,
    /// Right.
    R,
    /// Front.
    F,
    /// Down.
    D,
    /// Left.
    L,
    /// Back.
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
    /// The faces in the order of a state string.
    pub const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];

    pub(crate) const fn letter(self) -> char {
        b"URFDLB"[self as usize] as char
    }

    /// The face that a letter of either case names.
    pub(crate) fn named(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(|face| face.letter() == letter)
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    pub(crate) const fn axis(self) -> Axis {
        match self {
            Self::R | Self::L => Axis::X,
            Self::U | Self::D => Axis::Y,
            Self::F | Self::B => Axis::Z,
        }
    }

    /// The face that takes this one's place in a mirror between left and right.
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
    /// The face whose direction the rotation x, y or z follows.
    pub(crate) const fn rotation_face(self) -> Face {
        [Face::R, Face::U, Face::F][self as usize]
    }

    /// The face whose direction the slice M, E or S follows.
    pub(super) const fn slice_face(self) -> Face {
        [Face::L, Face::D, Face::F][self as usize]
    }
}
