//! The beginner's method in outline: its stages and algorithms by name.

use crate::method::{FORMULAS, Formula, MethodStage, Stage};
use crate::phrase::{HeldPhrase, Phrase};
use crate::view::page::{Page, padded};

/// A stage's name, its aim for the cube at hand, and its outline for `help method`.
struct StageText {
    name: Phrase,
    aim: HeldPhrase,
    outline: Phrase,
}

const CROSS: StageText = StageText {
    name: Phrase::new("cross", "십자"),
    aim: HeldPhrase::new(
        "Bring the four {d} edges around the {d} centre, each matching the centre beside it.",
        "{d} 센터 둘레에 {d} 십자를 만듭니다. 엣지의 옆 색도 옆면 센터와 맞춥니다.",
    ),
    outline: Phrase::new(
        "four edges around the bottom centre, by eye",
        "아랫면 센터 둘레의 엣지 넷을 공식 없이 맞춥니다",
    ),
};
const FIRST_CORNERS: StageText = StageText {
    name: Phrase::new("first-layer corners", "1층 코너"),
    aim: HeldPhrase::new(
        "Put in the four {d} corners to finish the first layer.",
        "{d} 코너 넷을 넣어 1층을 완성합니다.",
    ),
    outline: Phrase::new(
        "corner above its home at the front right; insert",
        "제자리를 오른쪽 앞에 두고, 코너를 그 위로 가져와 넣습니다",
    ),
};
const MIDDLE_EDGES: StageText = StageText {
    name: Phrase::new("middle edges", "2층 엣지"),
    aim: HeldPhrase::new(
        "Put the four edges without {d} or {u} into the middle layer.",
        "{d}도 {u}도 없는 엣지 넷을 2층에 넣습니다.",
    ),
    outline: Phrase::new(
        "edge away from its home; one insert, then the other",
        "엣지를 제자리에서 멀리 보낸 뒤 두 넣기를 차례로 씁니다",
    ),
};
const TOP_CROSS: StageText = StageText {
    name: Phrase::new("last-layer cross", "윗면 십자"),
    aim: HeldPhrase::new(
        "Make the last four edges show {u} on the {U} face. Their places do not matter yet.",
        "남은 엣지 넷의 {u}이 {U}에 오게 합니다. 자리는 아직 맞추지 않습니다.",
    ),
    outline: Phrase::new(
        "from a dot to an L (at back and left) or a level line",
        "점, 꺾인 모양(뒤와 왼쪽), 일자(가로)에서. R U R' U'는 트위스트",
    ),
};
const CORNER_TWISTS: StageText = StageText {
    name: Phrase::new("last-layer corner twists", "윗면 코너 방향"),
    aim: HeldPhrase::new(
        "Make the last four corners show {u} on the {U} face. Their places do not matter yet.",
        "남은 코너 넷의 {u}이 {U}에 오게 합니다. 자리는 아직 맞추지 않습니다.",
    ),
    outline: Phrase::new(
        "make a fish (one corner up), then finish it",
        "물고기 모양(코너 하나만 위)을 만든 뒤 마무리합니다",
    ),
};
const CORNER_PLACES: StageText = StageText {
    name: Phrase::new("last-layer corner places", "윗면 코너 자리"),
    aim: HeldPhrase::new(
        "Move the {u} corners to their homes.",
        "{u} 코너를 제자리로 옮깁니다.",
    ),
    outline: Phrase::new(
        "two matching corners (headlights) at the back",
        "옆 색이 같은 두 코너(헤드라이트)를 뒤에 둡니다",
    ),
};
const EDGE_PLACES: StageText = StageText {
    name: Phrase::new("last-layer edges", "윗면 엣지 자리"),
    aim: HeldPhrase::new(
        "Move the {u} edges to their homes, and the cube is solved.",
        "{u} 엣지를 제자리로 옮기면 완성입니다.",
    ),
    outline: Phrase::new(
        "the finished side at the back",
        "다 맞은 옆면을 뒤에 둡니다",
    ),
};

/// The names and the aims of CFOP's stages.
const CFOP: [(Phrase, HeldPhrase); 4] = [
    (CROSS.name, CROSS.aim),
    (
        Phrase::new("pairs", "페어"),
        HeldPhrase::new(
            "Put in each {d} corner together with its middle edge.",
            "{d} 코너를 2층 엣지와 짝지어 함께 넣습니다.",
        ),
    ),
    (
        Phrase::new("OLL", "OLL"),
        HeldPhrase::new(
            "Make the whole {U} face {u}.",
            "{U} 전체를 {u}으로 맞춥니다.",
        ),
    ),
    (
        Phrase::new("PLL", "PLL"),
        HeldPhrase::new(
            "Move the {u} pieces to their homes, and the cube is solved.",
            "{u} 조각을 제자리로 옮기면 완성입니다.",
        ),
    ),
];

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
    "Layer by layer. Centres stay put, and show which colour each face will be. Edges have two \
     colours and corners three. Keep the first layer at the bottom.",
    "한 층씩 맞추는 초보자 해법입니다. 센터는 움직이지 않고 그 면의 색을 정합니다. 엣지는 두 \
     색, 코너는 세 색 조각입니다. 1층은 늘 아래에 둡니다.",
);
const FOOTER: Phrase = Phrase::new(
    "Start with `mode standard`. `hint` explains the next step, and `teach` all.",
    "`mode standard`로 시작하세요. `hint`는 다음 단계, `teach`는 전체 과정입니다.",
);

/// Its number, the number of its method's stages, its name and its aim.
pub(crate) fn stage_heading(heading: MethodStage) -> (usize, usize, Phrase, HeldPhrase) {
    match heading {
        MethodStage::Beginner(stage) => {
            let StageText { name, aim, .. } = stage_text(stage);
            (stage as usize + 1, Stage::ALL.len(), name, aim)
        }
        MethodStage::Cfop(stage) => {
            let (name, aim) = CFOP[stage as usize];
            (stage as usize + 1, CFOP.len(), name, aim)
        }
    }
}

fn stage_text(stage: Stage) -> StageText {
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

pub(crate) fn method(page: Page) -> String {
    let stages = Stage::ALL.map(|stage| stage_outline(page, stage)).concat();
    format!("{}\n{stages}\n{}", page.line(HEADING), page.line(FOOTER))
}

fn stage_outline(page: Page, stage: Stage) -> String {
    let number = stage as usize + 1;
    let text = stage_text(stage);
    let formulas = FORMULAS.into_iter().filter(|entry| entry.1 == stage);
    let row = |(formula, _, moves): (Formula, _, _)| {
        let name = page.text(FORMULA_NAMES[formula as usize]);
        page.row(&format!("     {}", padded(name, 26)), moves)
    };
    let rows: String = formulas.map(row).collect();
    let outline = format!("{}: {}", page.text(text.name), page.text(text.outline));
    page.row(&format!("{number}. "), &outline) + &rows
}
