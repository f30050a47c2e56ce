//! What colours, faces and places are called.

use super::layout::joined;
use super::{Phrase, Style};
use crate::cube::{Color, Face};
use crate::cubie::Slot;

const WHITE: Phrase = Phrase::new("white", "흰색");
const BLUE: Phrase = Phrase::new("blue", "파란색");
const GREEN: Phrase = Phrase::new("green", "초록색");
const YELLOW: Phrase = Phrase::new("yellow", "노란색");
const ORANGE: Phrase = Phrase::new("orange", "주황색");
const RED: Phrase = Phrase::new("red", "빨간색");

/// In the order of [`Face::ALL`].
const SIDES: [Phrase; 6] = [
    Phrase::new("top", "위"),
    Phrase::new("right", "오른쪽"),
    Phrase::new("front", "앞"),
    Phrase::new("bottom", "아래"),
    Phrase::new("left", "왼쪽"),
    Phrase::new("back", "뒤"),
];

impl Style {
    pub(super) fn color_name(self, color: Color) -> &'static str {
        self.text(match color {
            Color::White => WHITE,
            Color::Blue => BLUE,
            Color::Green => GREEN,
            Color::Yellow => YELLOW,
            Color::Orange => ORANGE,
            Color::Red => RED,
        })
    }

    pub(super) fn side_name(self, face: Face) -> &'static str {
        self.text(SIDES[face as usize])
    }

    /// `UFR (top-front-right)`.
    pub(super) fn slot_name(self, slot: Slot) -> String {
        let sides = slot.faces().map(|face| self.side_name(face));
        format!("{slot} ({})", joined(sides, "-"))
    }
}
