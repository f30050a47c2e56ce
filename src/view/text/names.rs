//! What colours, faces and places are called.

use crate::cube::{Color, Face, Hold};
use crate::cubie::Slot;
use crate::phrase::{Language, Phrase};
use crate::view::page::joined;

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

/// For use before "face" or "layer" in English. The Korean has the noun, so that all end alike.
const FACES: [Phrase; 6] = [
    Phrase::new("top", "윗면"),
    Phrase::new("right", "오른쪽 면"),
    Phrase::new("front", "앞면"),
    Phrase::new("bottom", "아랫면"),
    Phrase::new("left", "왼쪽 면"),
    Phrase::new("back", "뒷면"),
];

const HOLD: Phrase<2> = Phrase::new(
    "Hold the cube with {0} on top and {1} in front.",
    "{0} 센터를 위로, {1} 센터를 앞으로 잡으세요.",
);

pub(crate) fn how_to_hold(language: Language, hold: Hold) -> String {
    language.fill(
        HOLD,
        [
            &color_name(language, hold.top),
            &color_name(language, hold.front),
        ],
    )
}

pub(crate) fn face_name(language: Language, face: Face) -> &'static str {
    language.text(FACES[face as usize])
}

pub(crate) fn color_name(language: Language, color: Color) -> &'static str {
    language.text(match color {
        Color::White => WHITE,
        Color::Blue => BLUE,
        Color::Green => GREEN,
        Color::Yellow => YELLOW,
        Color::Orange => ORANGE,
        Color::Red => RED,
    })
}

pub(crate) fn side_name(language: Language, face: Face) -> &'static str {
    language.text(SIDES[face as usize])
}

/// `UFR (top-front-right)`.
pub(crate) fn slot_name(language: Language, slot: Slot) -> String {
    let sides = slot.faces().map(|face| side_name(language, face));
    format!("{slot} ({})", joined(sides, "-"))
}
