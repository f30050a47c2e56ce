//! The last layer as seen head-on, with the stickers around it.

use crate::cube::Face::{self, B, F, L, R, U};
use crate::cube::{Color, Cube, Rotation, Sticker};
use crate::cubie::Slot;

/// Which stickers matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The faces above, left of, right of and below the picture.
    pub(crate) sides: [Face; 4],
    /// With that face on top.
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

    /// That of a sticker, named as if the layer were on top. None if it does not matter now.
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
