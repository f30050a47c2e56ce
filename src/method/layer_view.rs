//! The last layer as seen head-on, with the stickers around it.

use std::array::from_fn;

use crate::cube::Face::{self, B, F, L, R, U};
use crate::cube::{Color, Cube, Rotation, Sticker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    /// A corner of the picture, where there is no sticker.
    Empty,
    /// A sticker that does not matter now.
    Other,
    Sticker(Color),
}

/// Which stickers matter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shown {
    /// Those in the layer's colour, but not on corners.
    EdgeOrientation,
    /// Those in the layer's colour.
    Orientation,
    Permutation,
}

#[derive(Clone, Debug)]
pub(crate) struct LayerView {
    pub(crate) face: Face,
    /// The face's nine stickers in the middle, and a row of each side around them.
    pub(crate) spots: [[Spot; 5]; 5],
    /// The faces above, left of, right of and below the picture.
    pub(crate) sides: [Face; 4],
}

impl LayerView {
    pub(super) fn new(cube: &Cube, face: Face, shown: Shown) -> Self {
        let hold = Rotation::onto(face.opposite());
        let held = cube.after(hold.moves());
        let spot = |row: usize, column: usize| match sticker(row, column) {
            None => Spot::Empty,
            Some(_) if shown == Shown::EdgeOrientation && row != 2 && column != 2 => Spot::Other,
            Some(at) if shown != Shown::Permutation && held[at] != held.centre(U) => Spot::Other,
            Some(at) => Spot::Sticker(held[at]),
        };
        Self {
            face,
            spots: from_fn(|row| from_fn(|column| spot(row, column))),
            sides: [B, L, R, F].map(|side| hold.source(side)),
        }
    }
}

fn sticker(row: usize, column: usize) -> Option<Sticker> {
    Some(match (row, column) {
        (1..=3, 1..=3) => Sticker::at(U, row - 1, column - 1),
        (0, 1..=3) => Sticker::at(B, 0, 3 - column),
        (4, 1..=3) => Sticker::at(F, 0, column - 1),
        (1..=3, 0) => Sticker::at(L, 0, row - 1),
        (1..=3, 4) => Sticker::at(R, 0, 3 - row),
        _ => return None,
    })
}
