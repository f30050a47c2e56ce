//! The parts of the cube that can turn.

use std::fmt;

use super::Axis::{self, X, Y, Z};
use super::Face::{self, B, D, F, L, R, U};

/// The part of the cube that a move turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    /// One face: `R`.
    Face(Face),
    /// A face and the slice beside it: `Rw`.
    Wide(Face),
    /// The slice between two faces: `M`, `E` or `S`.
    Slice(Axis),
    /// The whole cube: `x`, `y` or `z`.
    Whole(Axis),
}

impl Layer {
    #[rustfmt::skip]
    pub(crate) const ALL: [Self; 18] = [
        Self::Face(U), Self::Face(R), Self::Face(F), Self::Face(D), Self::Face(L), Self::Face(B),
        Self::Wide(U), Self::Wide(R), Self::Wide(F), Self::Wide(D), Self::Wide(L), Self::Wide(B),
        Self::Slice(X), Self::Slice(Y), Self::Slice(Z),
        Self::Whole(X), Self::Whole(Y), Self::Whole(Z),
    ];

    const NAMES: [&str; 18] = [
        "U", "R", "F", "D", "L", "B", "Uw", "Rw", "Fw", "Dw", "Lw", "Bw", "M", "E", "S", "x", "y",
        "z",
    ];

    /// The layer's place in [`Self::ALL`].
    pub(super) const fn index(self) -> u8 {
        match self {
            Self::Face(face) => face as u8,
            Self::Wide(face) => 6 + face as u8,
            Self::Slice(axis) => 12 + axis as u8,
            Self::Whole(axis) => 15 + axis as u8,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        Self::NAMES[self.index() as usize]
    }

    /// The face whose clockwise is this layer's clockwise.
    pub(crate) const fn leading_face(self) -> Face {
        match self {
            Self::Face(face) | Self::Wide(face) => face,
            Self::Slice(axis) => axis.slice_face(),
            Self::Whole(axis) => axis.rotation_face(),
        }
    }

    pub(crate) const fn axis(self) -> Axis {
        match self {
            Self::Face(face) | Self::Wide(face) => face.axis(),
            Self::Slice(axis) | Self::Whole(axis) => axis,
        }
    }
}

impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
