//! The beginner's method in outline: its stages and algorithms by name.

use super::layout::padded;
use super::{Phrase, Style};
use crate::method::beginner::{FORMULAS, Formula, Stage};

/// A stage's name, its aim for the cube at hand, and its outline for `help method`.
/// The blanks are the bottom's colour and the top's.
pub(super) struct StageText {
    pub(super) name: Phrase,
    pub(super) aim: Phrase<2>,
    outline: Phrase,
}

const CROSS: StageText = StageText {
    name: Phrase::new("cross", "십자"),
    aim: Phrase::new(
        "Make the {0} cross around the {0} centre, each edge matching the centre beside it.",
        "{0} 센터 둘레에 {0} 십자를 만듭니다. 엣지의 옆 색도 옆면 센터와 맞춥니다.",
    ),
    outline: Phrase::new(
        "four edges around the bottom centre, by eye",
        "아랫면 센터 둘레의 엣지 넷을 공식 없이 맞춥니다",
    ),
};
const FIRST_CORNERS: StageText = StageText {
    name: Phrase::new("first-layer corners", "1층 코너"),
    aim: Phrase::new(
        "Put in the four {0} corners to finish the first layer.",
        "{0} 코너 넷을 넣어 1층을 완성합니다.",
    ),
    outline: Phrase::new(
        "corner above its home at the front right; insert",
        "제자리를 오른쪽 앞에 두고, 코너를 그 위로 가져와 넣습니다",
    ),
};
const MIDDLE_EDGES: StageText = StageText {
    name: Phrase::new("middle edges", "2층 엣지"),
    aim: Phrase::new(
        "Put the four edges without {0} or {1} into the middle layer.",
        "{0}도 {1}도 없는 엣지 넷을 2층에 넣습니다.",
    ),
    outline: Phrase::new(
        "edge away from its home; one insert, then the other",
        "엣지를 제자리에서 멀리 보낸 뒤 두 넣기를 차례로 씁니다",
    ),
};
const TOP_CROSS: StageText = StageText {
    name: Phrase::new("last-layer cross", "윗면 십자"),
    aim: Phrase::new(
        "Turn the last four edges {1} side up. Their places do not matter yet.",
        "남은 엣지 넷의 {1}이 위를 보게 합니다. 자리는 아직 맞추지 않습니다.",
    ),
    outline: Phrase::new(
        "from a dot to an L (at back and left) or a level line",
        "점, ㄴ자(뒤와 왼쪽에), 일자(가로로) 모양에서 씁니다",
    ),
};
const CORNER_TWISTS: StageText = StageText {
    name: Phrase::new("last-layer corner twists", "윗면 코너 방향"),
    aim: Phrase::new(
        "Turn the last four corners {1} side up. Their places do not matter yet.",
        "남은 코너 넷의 {1}이 위를 보게 합니다. 자리는 아직 맞추지 않습니다.",
    ),
    outline: Phrase::new(
        "make a fish (one corner up), then finish it",
        "물고기 모양(코너 하나만 위)을 만든 뒤 마무리합니다",
    ),
};
const CORNER_PLACES: StageText = StageText {
    name: Phrase::new("last-layer corner places", "윗면 코너 자리"),
    aim: Phrase::new(
        "Move the {1} corners to their homes.",
        "{1} 코너를 제자리로 옮깁니다.",
    ),
    outline: Phrase::new(
        "two matching corners (headlights) at the back",
        "옆 색이 같은 두 코너(헤드라이트)를 뒤에 둡니다",
    ),
};
const EDGE_PLACES: StageText = StageText {
    name: Phrase::new("last-layer edges", "윗면 엣지 자리"),
    aim: Phrase::new(
        "Move the {1} edges to their homes, and the cube is solved.",
        "{1} 엣지를 제자리로 옮기면 완성입니다.",
    ),
    outline: Phrase::new(
        "the finished side at the back",
        "다 맞은 옆면을 뒤에 둡니다",
    ),
};

/// In the order of [`FORMULAS`].
const FORMULA_NAMES: [Phrase; FORMULAS.len()] = [
    Phrase::new("right insert", "오른쪽 넣기"),
    Phrase::new("front insert", "앞쪽 넣기"),
    Phrase::new("cross maker", "십자 공식"),
    Phrase::new("Sune", "수네"),
    Phrase::new("left Sune", "왼손 수네"),
    Phrase::new("A-perm", "A펌"),
    Phrase::new("clockwise U-perm", "시계 방향 U펌"),
    Phrase::new("counter-clockwise U-perm", "반시계 방향 U펌"),
];

const HEADING: Phrase = Phrase::new(
    "Layer by layer. Centres stay put, and show which colour each face will be.\n\
     Edges have two colours and corners three. Keep the first layer at the bottom.\n",
    "한 층씩 맞추는 초보자 해법입니다. 센터는 움직이지 않고 그 면의 색을 정합니다.\n\
     엣지는 두 색, 코너는 세 색 조각입니다. 1층은 늘 아래에 둡니다.\n",
);
const FOOTER: Phrase = Phrase::new(
    "`hint` explains the next step for your cube, and `teach` all of them.",
    "`hint`는 지금 큐브의 다음 단계를, `teach`는 전체 과정을 설명합니다.",
);

pub(super) fn stage_text(stage: Stage) -> StageText {
    match stage {
        Stage::Cross => CROSS,
        Stage::FirstCorners => FIRST_CORNERS,
        Stage::MiddleEdges => MIDDLE_EDGES,
        Stage::TopCross => TOP_CROSS,
        Stage::CornerTwists => CORNER_TWISTS,
        Stage::CornerPlaces => CORNER_PLACES,
        Stage::EdgePlaces => EDGE_PLACES,
    }
}

impl Style {
    pub(super) fn method(self) -> String {
        let stages = Stage::ALL.map(|stage| self.stage_outline(stage)).concat();
        format!("{}\n{stages}\n{}", self.text(HEADING), self.line(FOOTER))
    }

    fn stage_outline(self, stage: Stage) -> String {
        let (number, text) = (stage as usize + 1, stage_text(stage));
        let formulas = FORMULAS.into_iter().filter(|entry| entry.1 == stage);
        let row = |(formula, _, moves): (Formula, _, _)| {
            let name = self.text(FORMULA_NAMES[formula as usize]);
            format!("     {}{moves}\n", padded(name, 26))
        };
        let rows: String = formulas.map(row).collect();
        format!(
            "{number}. {}: {}{rows}",
            self.text(text.name),
            self.line(text.outline)
        )
    }
}
