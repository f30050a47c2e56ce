//! Words the named cases, and how to recognise them.

use crate::cube::Face;
use crate::method::{CaseSet, Family, Feature, LastLayer, LessonStep, NamedCase};
use crate::names::{color_name, face_name};
use crate::text::{Language, Phrase, joined};

/// The phrases are in the order of [`Family`]'s variants.
const FAMILIES: [Phrase; 24] = [
    Phrase::new("a dot", "점 모양"),
    Phrase::new("a square", "사각형 모양"),
    Phrase::new("a small lightning bolt", "작은 번개 모양"),
    Phrase::new("a big lightning bolt", "큰 번개 모양"),
    Phrase::new("a fish", "물고기 모양"),
    Phrase::new("a knight's move", "나이트 모양"),
    Phrase::new("a cross", "십자 모양"),
    Phrase::new("all corners up", "코너가 모두 맞은 모양"),
    Phrase::new("an awkward shape", "어색한 모양"),
    Phrase::new("a P", "P 모양"),
    Phrase::new("a T", "T 모양"),
    Phrase::new("a C", "C 모양"),
    Phrase::new("a W", "W 모양"),
    Phrase::new("a small L", "작은 L 모양"),
    Phrase::new("a line", "일자 모양"),
    Phrase::new("only edges move", "엣지만 바뀜"),
    Phrase::new("only corners move", "코너만 바뀜"),
    Phrase::new(
        "two neighbouring corners and two edges swap",
        "이웃한 두 코너와 두 엣지가 바뀜",
    ),
    Phrase::new(
        "two opposite corners and two edges swap",
        "대각선의 두 코너와 두 엣지가 바뀜",
    ),
    Phrase::new(
        "three corners and three edges move",
        "코너 셋과 엣지 셋이 바뀜",
    ),
    Phrase::new(
        "both pieces are in the last layer",
        "두 조각 모두 마지막 층에 있음",
    ),
    Phrase::new("only the corner is in the slot", "코너만 슬롯에 있음"),
    Phrase::new("only the edge is in the slot", "엣지만 슬롯에 있음"),
    Phrase::new("both pieces are in the slot", "두 조각 모두 슬롯에 있음"),
];
/// The phrases are in the order of [`Feature`]'s variants.
const FEATURES: [Phrase; 8] = [
    Phrase::new("a bar of three", "세 칸 바"),
    Phrase::new("headlights", "헤드라이트"),
    Phrase::new(
        "headlights around the opposite colour",
        "반대색을 낀 헤드라이트",
    ),
    Phrase::new("a block of two on the left", "왼쪽 두 칸 블록"),
    Phrase::new("a block of two on the right", "오른쪽 두 칸 블록"),
    Phrase::new("the edge", "가운데 한 칸"),
    Phrase::new("the left corner", "왼쪽 한 칸"),
    Phrase::new("the right corner", "오른쪽 한 칸"),
];
const _: () = assert!(
    FAMILIES.len() == Family::BothInSlot as usize + 1
        && FEATURES.len() == Feature::RightCorner as usize + 1
);
const NAMED: Phrase<2> = Phrase::new("This is {0}: {1}.", "{0}입니다: {1}.");
const SKIP: Phrase = Phrase::new(
    "The layer is solved but for one turn.",
    "윗면만 한 번 돌리면 끝입니다.",
);
const OLL_SIDES: Phrase<2> = Phrase::new(
    "Looking at each side, {0} shows on: {1}.",
    "옆면을 마주 볼 때 {0}이 보이는 곳: {1}.",
);
const PLL_SIDES: Phrase<1> = Phrase::new("Looking at each side: {0}.", "옆면을 마주 볼 때: {0}.");
const NO_FEATURES: Phrase = Phrase::new(
    "No side has a block or headlights.",
    "블록도 헤드라이트도 있는 옆면이 없습니다.",
);
const FEATURE: Phrase<2> = Phrase::new("{0}, {1}", "{0}은 {1}");

pub(crate) fn naming(language: Language, named: NamedCase) -> String {
    language.fill(NAMED, [&named, &FAMILIES[named.case.family as usize]])
}

pub(crate) fn recognition(language: Language, layer: LastLayer, step: &LessonStep) -> String {
    let Some(named) = layer.named() else {
        return language.say(SKIP);
    };
    let feature = |(side, feature): (Face, Feature)| {
        let side = face_name(language, step.side(side));
        language.fill(FEATURE, [&side, &FEATURES[feature as usize]])
    };
    let cube = step.upright();
    let features = joined(layer.features(&cube).into_iter().map(feature), "; ");
    let top = color_name(cube.centre(Face::U));
    let sides = match layer.set {
        _ if features.is_empty() => language.say(NO_FEATURES),
        CaseSet::Oll => language.fill(OLL_SIDES, [&top, &features]),
        CaseSet::Pll | CaseSet::F2l => language.fill(PLL_SIDES, [&features]),
    };
    naming(language, named) + " " + &sides
}
