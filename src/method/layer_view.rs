//! A layer view shows the last layer head-on, with the stickers around it.

use crate::cube::Face::{self, B, F, L, R, U};
use crate::cube::{Color, Cube, Rotation, Sticker};
use crate::cubie::Slot;

/// `Shown` says which stickers of the last layer a picture of a case shows in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shown {
    /// Only the stickers in the layer's colour are shown, and not those of corners.
    EdgeOrientation,
    /// Only the stickers in the layer's colour are shown.
    Orientation,
    /// All stickers are shown.
    Permutation,
}

#[derive(Clone, Debug)]
pub(crate) struct LayerView {
    pub(crate) face: Face,
    /// The faces that are above, left of, right of and below the picture.
    pub(crate) sides: [Face; 4],
    /// The cube, held with the last layer on top.
    upright: Cube,
    shown: Shown,
}

impl LayerView {
    pub(super) fn new(cube: &Cube, face: Face, shown: Shown) -> Self {
        let hold = Rotation::onto(face.opposite());
        Self {
            face,
            sides: [B, L, R, F].map(|side| hold.source(side)),
            upright: cube.after(hold.moves()),
            shown,
        }
    }

    /// Returns a sticker's colour, if that matters now. It is named as if the layer were on top.
    pub(crate) fn color(&self, sticker: Sticker) -> Option<Color> {
        let color = self.upright[sticker];
        let is_like_top = color == self.upright.centre(U);
        let matters = match self.shown {
            Shown::EdgeOrientation => {
                is_like_top && !Slot::of(sticker).is_some_and(Slot::is_corner)
            }
            Shown::Orientation => is_like_top,
            Shown::Permutation => true,
        };
        matters.then_some(color)
    }
}
