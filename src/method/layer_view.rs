//! A layer view shows the last layer head-on, with the stickers around it.

use super::plan::Reason;
use super::stage::{CfopStage, MethodStage, Stage};
use super::step::LessonStep;
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::{Color, Rotation, Sticker};
use crate::cubie::Slot;

pub(crate) struct LayerView {
    pub(crate) face: Face,
    /// The faces that are above, left of, right of and below the picture.
    pub(crate) sides: [Face; 4],
    /// Each sticker's colour, if that matters now. They are named as if the layer were on top.
    pub(crate) colors: [Option<Color>; 54],
}

impl LessonStep {
    /// Returns `None` unless the step is about the last layer.
    pub(crate) fn layer_view(&self) -> Option<LayerView> {
        if !self.pieces.is_empty() || matches!(self.reason, Reason::Recovery) {
            return None;
        }
        let hold = Rotation::onto(self.side(D));
        let cube = self.held.after(hold.moves());
        let matters = |sticker| match self.stage {
            MethodStage::Beginner(Stage::TopCross)
                if Slot::of(sticker).is_some_and(Slot::is_corner) =>
            {
                false
            }
            MethodStage::Beginner(Stage::TopCross | Stage::CornerTwists)
            | MethodStage::Cfop(CfopStage::Oll) => cube[sticker] == cube.centre(U),
            _ => true,
        };
        Some(LayerView {
            face: self.side(U),
            sides: [B, L, R, F].map(|side| hold.source(side)),
            colors: Sticker::ALL.map(|sticker| matters(sticker).then(|| cube[sticker])),
        })
    }
}
