//! Words the beginner's rules, for their pages and for a hint.

use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::Sticker::{self, *};
use crate::method::Rule::{self, *};
use crate::text::HeldPhrase;

pub(super) struct RuleText {
    rule: Rule,
    /// The rule's page shows this, followed by the algorithm.
    pub(super) case: HeldPhrase,
    /// A hint says this. If a turn of the top brings a piece, this tells how the piece then lies.
    pub(super) seen: HeldPhrase,
    pub(super) action: HeldPhrase,
    /// The rule's picture shows these stickers besides the rule's own pattern.
    pub(super) example: &'static [(Sticker, Face)],
}

const TO_MIDDLE: HeldPhrase = HeldPhrase::new(
    "A turn of the {F} face takes it to the middle layer, to be lifted next.",
    "{F}을 돌려 2층으로 보낸 다음에 올립니다.",
);
const TWO_INSERTS: HeldPhrase = HeldPhrase::new(
    "The turns free the corner below its home, join the two, and put both in.",
    "제자리 아래의 코너를 꺼내 엣지와 짝지은 뒤 함께 넣습니다.",
);
const TO_FISH: HeldPhrase = HeldPhrase::new(
    "These turns, called the Sune, make a fish: the cross with one corner.",
    "물고기 공식이라는 이 회전을 하면 십자가에 코너 하나가 붙은 물고기 모양이 됩니다.",
);
const CYCLES: HeldPhrase = HeldPhrase::new(
    "These turns, called the U-perm, take all three edges home.",
    "U펌이라는 공식을 쓰면 엣지 셋이 모두 제자리로 갑니다.",
);

impl Rule {
    pub(super) fn text(self) -> &'static RuleText {
        &TEXTS[self as usize]
    }
}

const _: () = {
    let mut index = 0;
    while index < TEXTS.len() {
        assert!(TEXTS[index].rule as usize == index);
        index += 1;
    }
};

static TEXTS: [RuleText; NoSideFinished as usize + 1] = [
    RuleText {
        rule: EdgeAtRight,
        case: HeldPhrase::new(
            "In the middle layer: hold its {d} sticker in front. If on the right",
            "2층에 있으면 {d}이 나를 보게 잡습니다. 오른쪽에 있으면",
        ),
        seen: HeldPhrase::new(
            "Its {d} sticker is on the {F} face.",
            "{d} 스티커가 {F}에 있습니다.",
        ),
        action: HeldPhrase::new(
            "A turn of the {R} face makes it a petal.",
            "{R}을 돌리면 꽃잎이 됩니다.",
        ),
        example: &[],
    },
    RuleText {
        rule: EdgeAtLeft,
        case: HeldPhrase::new("As in a, but on the left", "a와 같은데 왼쪽에 있으면"),
        seen: HeldPhrase::new(
            "Its {d} sticker is on the {F} face.",
            "{d} 스티커가 {F}에 있습니다.",
        ),
        action: HeldPhrase::new(
            "A turn of the {L} face makes it a petal.",
            "{L}을 돌리면 꽃잎이 됩니다.",
        ),
        example: &[],
    },
    RuleText {
        rule: EdgeBelow,
        case: HeldPhrase::new(
            "Its {d} sticker faces down, away from home. Hold that edge in front",
            "{d}이 바닥을 보지만 제자리가 아니면, 그 엣지를 앞에 두고",
        ),
        seen: HeldPhrase::new(
            "Its {d} sticker is on the {D} face, but in the wrong place.",
            "{d} 스티커가 {D}에 있지만 자리가 틀렸습니다.",
        ),
        action: HeldPhrase::new(
            "A half turn of the {F} face makes it a petal.",
            "{F}을 반 바퀴 돌리면 꽃잎이 됩니다.",
        ),
        example: &[(F8, B)],
    },
    RuleText {
        rule: EdgeOnTopSide,
        case: HeldPhrase::new(
            "In the top layer, {d} on a side: hold that in front. This makes case a",
            "3층에서 {d}이 옆을 보면, 그 면을 앞에 두고 2층으로 내려 a로 만듭니다",
        ),
        seen: HeldPhrase::new(
            "Its {d} sticker is on the {F} face.",
            "{d} 스티커가 {F}에 있습니다.",
        ),
        action: TO_MIDDLE,
        example: &[],
    },
    RuleText {
        rule: EdgeOnBottomSide,
        case: HeldPhrase::new(
            "At the bottom, {d} on a side: hold that in front. This makes case b",
            "1층에서 {d}이 옆을 보면, 그 면을 앞에 두고 2층으로 올려 b로 만듭니다",
        ),
        seen: HeldPhrase::new(
            "Its {d} sticker is on the {F} face.",
            "{d} 스티커가 {F}에 있습니다.",
        ),
        action: TO_MIDDLE,
        example: &[],
    },
    RuleText {
        rule: Petal,
        case: HeldPhrase::new(
            "All are petals or home. Turn the top until a petal's side colour is above the \
             centre of that colour. Hold that centre in front, and take it down",
            "모두 꽃잎이거나 제자리이면, 윗면을 돌려 꽃잎의 옆 색을 같은 색 센터 위에 맞춥니다. 그 \
             센터를 앞에 두고 꽃잎을 내립니다",
        ),
        seen: HeldPhrase::new(
            "its side colour matches the {F} centre",
            "옆 색이 {F}의 센터와 맞습니다",
        ),
        action: HeldPhrase::new(
            "A half turn of the {F} face takes it home.",
            "{F}을 반 바퀴 돌리면 제자리에 들어갑니다.",
        ),
        example: &[],
    },
    RuleText {
        rule: CornerFacingRight,
        case: HeldPhrase::new(
            "Its {d} sticker is on the right. The right insert",
            "{d}이 오른쪽을 보면",
        ),
        seen: HeldPhrase::new(
            "its {d} sticker is on the {R} face",
            "{d} 스티커가 {R}을 향합니다",
        ),
        action: HeldPhrase::new(
            "Three turns, starting with the {R} face, put it in.",
            "{R}부터 돌리는 공식으로 넣습니다.",
        ),
        example: &[],
    },
    RuleText {
        rule: CornerFacingFront,
        case: HeldPhrase::new(
            "Its {d} sticker is on the front. The front insert",
            "{d}이 앞을 보면",
        ),
        seen: HeldPhrase::new(
            "its {d} sticker is on the {F} face",
            "{d} 스티커가 {F}을 향합니다",
        ),
        action: HeldPhrase::new(
            "Three turns, starting with the {F} face, put it in.",
            "{F}부터 돌리는 공식으로 넣습니다.",
        ),
        example: &[],
    },
    RuleText {
        rule: CornerFacingUp,
        case: HeldPhrase::new(
            "Its {d} sticker is on top. These turns tip it over and put it in",
            "{d}이 위를 보면, 먼저 옆을 보게 눕힌 다음 넣습니다",
        ),
        seen: HeldPhrase::new(
            "its {d} sticker is on the {U} face",
            "{d} 스티커가 {U}을 향합니다",
        ),
        action: HeldPhrase::new(
            "Three turns tip it over, one brings it back, and three more put it in.",
            "첫 괄호로 코너를 눕히고, 다시 제자리 쪽으로 가져와서 넣습니다.",
        ),
        example: &[],
    },
    RuleText {
        rule: StuckCorner,
        case: HeldPhrase::new(
            "No {d} corner is left in the top layer, but one below is in the wrong place, or twisted in its own. Hold it at the front right, and start again once these turns have pushed it out",
            "3층에 {d} 코너가 없는데 1층의 코너가 엉뚱한 자리에 있거나 제자리에서 방향이 틀렸으면, 그 코너를 오른쪽 앞에 두고 다음 공식으로 빼낸 뒤 처음부터 합니다",
        ),
        seen: HeldPhrase::new(
            "No {d} corner is left in the {U} layer.",
            "{U} 쪽 층에는 {d} 코너가 남아 있지 않습니다.",
        ),
        action: HeldPhrase::new(
            "These turns push this one out, so that it can go in properly.",
            "공식으로 이 코너를 빼낸 다음 다시 넣습니다.",
        ),
        example: &[(F9, D), (R7, F)],
    },
    RuleText {
        rule: EdgeFromLeft,
        case: HeldPhrase::new(
            "The top sticker has the colour of the right centre. Turn the top until the edge is on the left, away from that centre",
            "위쪽 스티커가 오른쪽 센터의 색이면, 윗면을 돌려 엣지를 그 센터의 반대편인 왼쪽으로 보내고",
        ),
        seen: HeldPhrase::new(
            "its {U} sticker has the colour of the {R} centre",
            "{U} 쪽 스티커가 {R}의 센터와 같은 색입니다",
        ),
        action: TWO_INSERTS,
        example: &[],
    },
    RuleText {
        rule: EdgeFromBack,
        case: HeldPhrase::new(
            "The top sticker has the colour of the front centre. Turn the top until the edge is at the back, away from that centre",
            "위쪽 스티커가 앞쪽 센터의 색이면, 윗면을 돌려 엣지를 그 센터의 반대편인 뒤쪽으로 보내고",
        ),
        seen: HeldPhrase::new(
            "its {U} sticker has the colour of the {F} centre",
            "{U} 쪽 스티커가 {F}의 센터와 같은 색입니다",
        ),
        action: TWO_INSERTS,
        example: &[],
    },
    RuleText {
        rule: StuckEdge,
        case: HeldPhrase::new(
            "Every edge of the top layer has {u}, but a middle edge is in the wrong place, or flipped in its own. Hold it at the front right, and start again once these turns have pushed it out",
            "3층의 엣지에 모두 {u}이 있는데 2층의 엣지가 엉뚱한 자리에 있거나 제자리에서 뒤집혀 있으면, 그 엣지를 오른쪽 앞에 두고 다음 공식으로 빼낸 뒤 처음부터 합니다",
        ),
        seen: HeldPhrase::new(
            "Every edge of the {U} layer has {u}.",
            "{U} 쪽 층의 엣지에는 모두 {u}이 있습니다.",
        ),
        action: HeldPhrase::new(
            "These turns push this one out, so that it can go in properly.",
            "공식으로 이 엣지를 빼낸 다음 다시 넣습니다.",
        ),
        example: &[(F6, R), (R4, F)],
    },
    RuleText {
        rule: Line,
        case: HeldPhrase::new(
            "A line: two opposite edges are {u}. Hold it from left to right. This makes the cross",
            "일자: 마주 보는 두 엣지가 {u}. 가로로 놓고 공식을 쓰면 십자가가 됩니다",
        ),
        seen: HeldPhrase::new(
            "Two {u} edges form a line, from the {L} face to the {R} face.",
            "{u} 엣지 둘이 {L}에서 {R}까지 일자로 놓여 있습니다.",
        ),
        action: HeldPhrase::new(
            "These turns make the cross.",
            "공식을 쓰면 십자가가 됩니다.",
        ),
        example: &[],
    },
    RuleText {
        rule: Hook,
        case: HeldPhrase::new(
            "A hook: two neighbouring edges are {u}. Hold them at the back and on the left. This makes a line",
            "ㄱ자: 이웃한 두 엣지가 {u}. 뒤와 왼쪽에 놓고 공식을 쓰면 일자가 됩니다",
        ),
        seen: HeldPhrase::new(
            "Two {u} edges form a hook, pointing to the {B} face and the {L} face.",
            "{u} 엣지 둘이 {B}과 {L} 쪽으로 ㄱ자를 이룹니다.",
        ),
        action: HeldPhrase::new("These turns make a line.", "공식을 쓰면 일자가 됩니다."),
        example: &[],
    },
    RuleText {
        rule: Dot,
        case: HeldPhrase::new(
            "A dot: no edge is {u}. Any side may be in front. This makes a hook",
            "점: {u} 엣지가 없음. 어느 면을 앞에 두든 공식을 쓰면 ㄱ자가 됩니다",
        ),
        seen: HeldPhrase::new(
            "No edge shows {u} on the {U} face: a dot.",
            "{U}에 {u} 엣지가 하나도 없는 점 모양입니다.",
        ),
        action: HeldPhrase::new("These turns make a hook.", "공식을 쓰면 ㄱ자가 됩니다."),
        example: &[],
    },
    RuleText {
        rule: Fish,
        case: HeldPhrase::new(
            "One, which makes the top look like a fish. Hold that corner at the front left",
            "하나(물고기 모양): 그 코너를 왼쪽 앞에 두고",
        ),
        seen: HeldPhrase::new(
            "One corner shows {u} on the {U} face: a fish, with its head between the {F} and {L} faces.",
            "{U}에 {u} 코너가 하나뿐인 물고기 모양이고, 머리는 {F}과 {L} 사이에 있습니다.",
        ),
        action: HeldPhrase::new(
            "These turns, called the Sune, finish the face or make another fish.",
            "물고기 공식이라는 이 회전을 하면 다 맞거나 다시 물고기가 됩니다.",
        ),
        example: &[(F3, U), (R3, U), (B3, U)],
    },
    RuleText {
        rule: TwoCornersUp,
        case: HeldPhrase::new(
            "Two. The front left corner must show {u} on the front",
            "둘: 왼쪽 앞 코너의 {u}이 앞면에 보이게 잡고",
        ),
        seen: HeldPhrase::new(
            "Two corners show {u} on the {U} face, and the one between the {F} and {L} faces shows it on the {F} face.",
            "{U}에 {u} 코너가 둘이고, {F}과 {L} 사이 코너의 {u}은 {F}에 있습니다.",
        ),
        action: TO_FISH,
        example: &[(U3, U), (U9, U), (B3, U)],
    },
    RuleText {
        rule: NoCornerUp,
        case: HeldPhrase::new(
            "None. The front left corner must show {u} on the left side",
            "없음: 왼쪽 앞 코너의 {u}이 왼쪽 면에 보이게 잡고",
        ),
        seen: HeldPhrase::new(
            "No corner shows {u} on the {U} face, and the one between the {F} and {L} faces shows it on the {L} face.",
            "{U}에 {u} 코너가 없고, {F}과 {L} 사이 코너의 {u}은 {L}에 있습니다.",
        ),
        action: TO_FISH,
        example: &[(L1, U), (F3, U), (B1, U)],
    },
    RuleText {
        rule: AllHeadlights,
        case: HeldPhrase::new(
            "On all sides. Turn the top until they match the centres.",
            "네 면 모두: 윗면만 돌려 코너를 센터의 색과 맞춥니다.",
        ),
        seen: HeldPhrase::new(
            "On every side the two {u} corners match each other, like headlights.",
            "네 옆면 모두 두 {u} 코너의 옆 색이 같습니다(헤드라이트).",
        ),
        action: HeldPhrase::new(
            "One turn of the {U} face makes them match the centres too.",
            "{U}만 돌리면 센터와도 맞습니다.",
        ),
        example: &[(L1, L), (L3, L), (R1, R), (R3, R)],
    },
    RuleText {
        rule: Headlights,
        case: HeldPhrase::new(
            "On one side. Hold that side at the back. These turns make it case a",
            "한 면에만: 그 면을 뒤에 두고 공식을 쓰면 a가 됩니다",
        ),
        seen: HeldPhrase::new(
            "Only on the {B} face do the two {u} corners match each other, like headlights.",
            "{B}에서만 두 {u} 코너의 옆 색이 같습니다(헤드라이트).",
        ),
        action: HeldPhrase::new(
            "These turns, called the A-perm, give every side headlights.",
            "A펌이라는 공식을 쓰면 네 면 모두에 헤드라이트가 생깁니다.",
        ),
        example: &[
            (B1, B),
            (B3, B),
            (L1, L),
            (L3, F),
            (F1, R),
            (F3, L),
            (R1, F),
            (R3, R),
        ],
    },
    RuleText {
        rule: NoHeadlights,
        case: HeldPhrase::new(
            "On none. With any side in front, these turns make it case b",
            "없음: 어느 면을 앞에 두든 공식을 쓰면 b가 됩니다",
        ),
        seen: HeldPhrase::new(
            "On no side do the two {u} corners match each other, like headlights.",
            "두 {u} 코너의 옆 색이 같은 옆면(헤드라이트)이 없습니다.",
        ),
        action: HeldPhrase::new(
            "These turns, called the A-perm, give one side headlights.",
            "A펌이라는 공식을 쓰면 한 면에 헤드라이트가 생깁니다.",
        ),
        example: &[
            (F1, F),
            (F3, B),
            (R1, L),
            (R3, R),
            (B1, B),
            (B3, F),
            (L1, R),
            (L3, L),
        ],
    },
    RuleText {
        rule: EdgeToLeft,
        case: HeldPhrase::new(
            "The front edge has the colour of the left centre",
            "앞쪽 엣지가 왼쪽 센터의 색이면",
        ),
        seen: HeldPhrase::new(
            "The {B} face is finished, and the {u} edge on the {F} face belongs on the {L} face.",
            "{B}은 다 맞았고, {F}의 {u} 엣지는 {L}으로 가야 합니다.",
        ),
        action: CYCLES,
        example: &[(L2, R), (R2, F)],
    },
    RuleText {
        rule: EdgeToRight,
        case: HeldPhrase::new(
            "The front edge has the colour of the right centre",
            "앞쪽 엣지가 오른쪽 센터의 색이면",
        ),
        seen: HeldPhrase::new(
            "The {B} face is finished, and the {u} edge on the {F} face belongs on the {R} face.",
            "{B}은 다 맞았고, {F}의 {u} 엣지는 {R}으로 가야 합니다.",
        ),
        action: CYCLES,
        example: &[(L2, F), (R2, L)],
    },
    RuleText {
        rule: NoSideFinished,
        case: HeldPhrase::new(
            "No side is finished. With any side in front, this finishes one",
            "다 맞은 옆면이 없을 때는 아무 면이나 앞에 두고 이 공식으로 하나를 만듭니다",
        ),
        seen: HeldPhrase::new("No side is finished yet.", "다 맞은 옆면이 아직 없습니다."),
        action: HeldPhrase::new(
            "These turns, called the U-perm, finish one.",
            "U펌이라는 공식을 쓰면 한 면이 맞습니다.",
        ),
        example: &[(F2, B), (B2, F), (L2, R), (R2, L)],
    },
];
