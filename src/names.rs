//! What colours, faces and places are called.

use crate::cube::{Color, Face, Hold};
use crate::cubie::Slot;
use crate::text::{Language, Phrase};

const WHITE: Phrase = Phrase::new("white", "흰색");
const BLUE: Phrase = Phrase::new("blue", "파란색");
const GREEN: Phrase = Phrase::new("green", "초록색");
const YELLOW: Phrase = Phrase::new("yellow", "노란색");
const ORANGE: Phrase = Phrase::new("orange", "주황색");
const RED: Phrase = Phrase::new("red", "빨간색");

/// The phrases are in the order of [`Face::ALL`].
const SIDES: [Phrase; 6] = [
    Phrase::new("top", "위"),
    Phrase::new("right", "오른쪽"),
    Phrase::new("front", "앞"),
    Phrase::new("bottom", "아래"),
    Phrase::new("left", "왼쪽"),
    Phrase::new("back", "뒤"),
];

/// In English, "face" or "layer" follows these. The Korean has the noun, so that all end alike.
const FACES: [Phrase; 6] = [
    Phrase::new("top", "윗면"),
    Phrase::new("right", "오른쪽 면"),
    Phrase::new("front", "앞면"),
    Phrase::new("bottom", "아랫면"),
    Phrase::new("left", "왼쪽 면"),
    Phrase::new("back", "뒷면"),
];

/// People also call the faces by these names.
const OTHER_NAMES: [(Face, &str); 4] = [
    (Face::U, "up"),
    (Face::D, "down"),
    (Face::R, "오른쪽면"),
    (Face::L, "왼쪽면"),
];

const DEPTH_AND_HAND: Phrase<2> = Phrase::new("{0} {1}", "{1} {0}");
const ON_TOP: Phrase<1> = Phrase::new("top {0}", "3층 {0}");
const IN_MIDDLE: Phrase<1> = Phrase::new("middle {0}", "2층 {0}");
const BELOW: Phrase<1> = Phrase::new("bottom {0}", "1층 {0}");

const HOLD: Phrase<2> = Phrase::new(
    "Hold the cube with the {0} centre on top and the {1} centre in front.",
    "{0} 센터를 위로, {1} 센터를 앞으로 잡으세요.",
);

pub(crate) fn how_to_hold(language: Language, hold: Hold) -> String {
    language.fill(HOLD, [&color_name(hold.top), &color_name(hold.front)])
}

pub(crate) fn face_name(language: Language, face: Face) -> &'static str {
    language.text(FACES[face as usize])
}

/// Reads a face's letter or its name in either language, in lower case.
pub(crate) fn face_named(text: &str) -> Option<Face> {
    let is_named = |&face: &Face| {
        let mut names = [SIDES, FACES]
            .into_iter()
            .flat_map(|names| names[face as usize].0);
        text.eq_ignore_ascii_case(&face.to_string())
            || names.any(|name| name == text)
            || OTHER_NAMES.contains(&(face, text))
    };
    Face::ALL.into_iter().find(is_named)
}

pub(crate) fn color_name(color: Color) -> Phrase {
    match color {
        Color::White => WHITE,
        Color::Blue => BLUE,
        Color::Green => GREEN,
        Color::Yellow => YELLOW,
        Color::Orange => ORANGE,
        Color::Red => RED,
    }
}

pub(crate) fn side_name(language: Language, face: Face) -> &'static str {
    language.text(SIDES[face as usize])
}

/// Names a slot for a sentence: `top front right`, or `middle back left`.
pub(crate) fn place_name(language: Language, slot: Slot) -> String {
    let side = |faces: [Face; 2]| {
        let face = faces.into_iter().find(|&face| slot.touches(face))?;
        Some(side_name(language, face))
    };
    let around = match (side([Face::F, Face::B]), side([Face::R, Face::L])) {
        (Some(depth), Some(hand)) => language.fill(DEPTH_AND_HAND, [&depth, &hand]),
        (depth, hand) => depth.or(hand).unwrap_or_default().to_owned(),
    };
    let layer = match slot.faces().next() {
        Some(Face::U) => ON_TOP,
        Some(Face::D) => BELOW,
        _ => IN_MIDDLE,
    };
    language.fill(layer, [&around])
}
