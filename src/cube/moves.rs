//! A single move, and the layers that it can turn.

use std::{fmt, iter};

use super::Axis::{self, X, Y, Z};
use super::Face::{self, B, D, F, L, R, U};

/// A move is one to four quarter turns of a layer, either way: `R`, `U2'`, `M'`, `x2`.
///
/// A move remembers how it was written, because the game draws each quarter turn:
/// `U2` and `U2'` end alike but are not equal.
//
// Packed as `layer << 3 | backward << 2 | quarters - 1`, because a line may hold ten million.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u8);

const BACKWARD: u8 = 0b100;
const QUARTERS: u8 = 0b011;

/// For each layer, the bits of a move that change when the faces are given other names.
pub(super) struct Renaming([u8; Layer::ALL.len()]);

impl Renaming {
    pub(super) fn new(name: impl Fn(Face) -> Face) -> Self {
        let turns = Layer::ALL.map(Move::clockwise);
        Self(turns.map(|turn| turn.0 ^ turn.renamed(&name).0))
    }

    #[inline]
    pub(super) fn of(&self, turn: Move) -> Move {
        Move(turn.0 ^ self.0[usize::from(turn.0 >> 3)])
    }
}

impl Move {
    /// Makes a clockwise quarter turn, such as `R`.
    pub const fn clockwise(layer: Layer) -> Self {
        Self(layer.index() << 3)
    }

    /// Makes a counter-clockwise quarter turn, such as `R'`.
    pub const fn counter_clockwise(layer: Layer) -> Self {
        Self::clockwise(layer).inverse()
    }

    /// Makes a half turn, such as `R2`.
    pub const fn half(layer: Layer) -> Self {
        Self::clockwise(layer).with_quarters(2)
    }

    /// Returns the part of the cube that turns.
    pub const fn layer(self) -> Layer {
        Layer::ALL[(self.0 >> 3) as usize]
    }

    /// Says how far the layer turns: 1 to 4 clockwise, -1 to -4 counter-clockwise.
    pub const fn quarter_turns(self) -> i8 {
        let quarters = self.quarters() as i8;
        if self.is_backward() {
            -quarters
        } else {
            quarters
        }
    }

    /// Returns the move that takes this one back.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self(self.0 ^ BACKWARD)
    }

    /// Makes a quarter turn of a layer, in the direction in which `face` turns clockwise.
    pub(crate) fn following(face: Face, layer: Layer) -> Self {
        if layer.leading_face() == face {
            Self::clockwise(layer)
        } else {
            Self::counter_clockwise(layer)
        }
    }

    /// Returns one of the 18 face turns, numbered three to a face: `U U2 U' R R2 R'` and so on.
    pub(crate) const fn face_turn(index: usize) -> Self {
        Self((index as u8 / 3) << 3 | [0, 1, BACKWARD][index % 3])
    }

    pub(crate) fn face_turns() -> impl Iterator<Item = Self> + Clone {
        (0..18).map(Self::face_turn)
    }

    /// Returns the usual spelling of so many clockwise quarter turns, or `None` for a full circle.
    pub(crate) const fn shortest(layer: Layer, quarters: usize) -> Option<Self> {
        match quarters % 4 {
            0 => None,
            1 => Some(Self::clockwise(layer)),
            2 => Some(Self::half(layer)),
            _ => Some(Self::counter_clockwise(layer)),
        }
    }

    /// Returns this move in its usual spelling: `U3` is `U'`, `U2'` is `U2`, and `U4` is nothing.
    #[inline]
    pub(crate) const fn normalized(self) -> Option<Self> {
        Self::shortest(self.layer(), self.clockwise_quarters())
    }

    /// Returns the move of the same layer and direction that has 1 to 4 quarter turns.
    pub(crate) const fn with_quarters(self, quarters: u64) -> Self {
        Self(self.0 & !QUARTERS | (quarters - 1) as u8 & QUARTERS)
    }

    /// Returns the move of the same direction and distance on another layer.
    pub(crate) const fn with_layer(self, layer: Layer) -> Self {
        Self(layer.index() << 3 | self.0 & (BACKWARD | QUARTERS))
    }

    /// Counts the quarter turns, whichever way they go.
    pub(crate) const fn quarters(self) -> u64 {
        (self.0 & QUARTERS) as u64 + 1
    }

    pub(crate) fn each_quarter(self) -> impl Iterator<Item = Self> {
        iter::repeat_n(self.with_quarters(1), self.quarters() as usize)
    }

    /// Returns the clockwise quarter turns, 0 to 3, that have the same effect.
    pub(crate) const fn clockwise_quarters(self) -> usize {
        let by_amount: &[u8; 8] = &[1, 2, 3, 0, 3, 2, 1, 0];
        by_amount[(self.0 & (BACKWARD | QUARTERS)) as usize] as usize
    }

    pub(crate) const fn is_half(self) -> bool {
        self.clockwise_quarters() == 2
    }

    pub(crate) const fn is_backward(self) -> bool {
        self.0 & BACKWARD != 0
    }

    /// Says whether the move goes against the rotation x, y or z. A half turn counts as clockwise.
    pub(crate) fn opposes_axis(self) -> bool {
        let layer = self.layer();
        let is_far = layer.leading_face() != layer.axis().rotation_face();
        is_far != (self.clockwise_quarters() == 3)
    }

    pub(crate) const fn is_rotation(self) -> bool {
        self.0 >= Self::clockwise(Layer::Whole(Axis::X)).0
    }

    /// Returns the face that turns, if nothing else does.
    pub(crate) fn face(self) -> Option<Face> {
        Face::ALL.get(usize::from(self.0 >> 3)).copied()
    }

    /// Returns the same move on a cube whose faces have been given other names.
    fn renamed(self, name: impl Fn(Face) -> Face) -> Self {
        let face = name(self.layer().leading_face());
        let layer = match self.layer() {
            Layer::Face(_) => Layer::Face(face),
            Layer::Wide(_) => Layer::Wide(face),
            Layer::Slice(_) => Layer::Slice(face.axis()),
            Layer::Whole(_) => Layer::Whole(face.axis()),
        };
        if layer.leading_face() == face {
            self.with_layer(layer)
        } else {
            self.with_layer(layer).inverse()
        }
    }

    /// Returns the move as seen in a mirror between left and right.
    pub(crate) fn mirrored(self) -> Self {
        self.renamed(Face::mirrored).inverse()
    }

    /// Returns what is written after the layer's name.
    pub(crate) const fn suffix(self) -> &'static str {
        ["", "2", "3", "4", "'", "2'", "3'", "4'"][(self.0 & (BACKWARD | QUARTERS)) as usize]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.layer().name())?;
        f.write_str(self.suffix())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The part of the cube that a move turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    /// One face turns, as in `R`.
    Face(Face),
    /// A face and the slice beside it turn, as in `Rw`.
    Wide(Face),
    /// The slice between two faces turns, as in `M`, `E` or `S`.
    Slice(Axis),
    /// The whole cube turns, as in `x`, `y` or `z`.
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

    /// Returns the layer's place in [`Self::ALL`].
    pub(crate) const fn index(self) -> u8 {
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

    /// Returns the face whose clockwise is this layer's clockwise.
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
