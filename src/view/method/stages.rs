//! Words the stages, for a hint and for their pages in `help method`.

use crate::text::{HeldPhrase, Phrase};

pub(super) struct StageText {
    pub(super) name: Phrase,
    /// A hint says this about the cube at hand.
    pub(super) aim: HeldPhrase,
    /// The overview of the method says this.
    pub(super) outline: HeldPhrase,
    /// The stage's page has these before and after its cases. Each line is a paragraph.
    pub(super) opening: HeldPhrase,
    pub(super) closing: HeldPhrase,
}

/// The texts are in the order of [`Stage`](crate::method::Stage)'s variants.
pub(super) static STAGES: [StageText; 7] = [
    CROSS,
    FIRST_CORNERS,
    MIDDLE_EDGES,
    TOP_CROSS,
    CORNER_TWISTS,
    CORNER_PLACES,
    EDGE_PLACES,
];

const CROSS: StageText = StageText {
    name: Phrase::new("cross", "십자가"),
    aim: HeldPhrase::new(
        "Gather the four {d} edges as the petals of a daisy around the {u} centre, then make a cross below.",
        "{d} 엣지 넷을 {u} 센터 둘레에 꽃잎처럼 모은 뒤, 하나씩 아래로 내립니다.",
    ),
    outline: HeldPhrase::new(
        "lift the {d} edges to a daisy on top, then take each down",
        "{d} 엣지를 윗면에 꽃 모양으로 모은 뒤 하나씩 내립니다",
    ),
    opening: HeldPhrase::new(
        "Keep the {u} centre on top from now on. First make a daisy: the four {d} edges around it, \
         {d} facing up, as its petals. Take the first case that fits a {d} edge, and turn the whole \
         cube to bring that edge to the front. If a petal is at (.), first turn the top until none \
         is. An edge that is already home can wait; if it comes out, lift it too.",
        "끝까지 {u} 센터를 위로 잡습니다. 먼저 그 둘레에 {d} 엣지 넷을 {d}이 위를 보게 모아 꽃을 \
         만듭니다. 이 엣지가 꽃잎입니다. a~f 중 해당하는 첫 경우를 찾아, 그 엣지가 앞에 오게 큐브를 돌려 \
         잡으세요. (.) 자리에 꽃잎이 있으면 먼저 윗면을 돌려 비웁니다. 이미 제자리인 엣지는 그냥 두고, \
         도중에 빠지면 다시 올립니다.",
    ),
    closing: HeldPhrase::new(
        "Finished: the {d} cross on the bottom, and each of its edges matches the centre above it.",
        "완성: 아랫면에 {d} 십자가가 있고, 네 엣지의 옆 색이 모두 바로 위의 센터와 같습니다.",
    ),
};
const FIRST_CORNERS: StageText = StageText {
    name: Phrase::new("first-layer corners", "1층 코너"),
    aim: HeldPhrase::new(
        "Put in the four {d} corners.",
        "{d} 코너 넷을 넣어 1층을 맞춥니다.",
    ),
    outline: HeldPhrase::new(
        "home at the front right, the corner above it",
        "제자리를 오른쪽 앞에 두고, 코너를 그 위로 가져옵니다",
    ),
    opening: HeldPhrase::new(
        "Put the four {d} corners into the bottom layer.\n\
         Find a corner with {d} in the top layer. Its two other colours tell its home: the bottom \
         corner between those two centres. Hold the cube with that home at the front right, where the picture has brackets. \
         Turn the top until the corner is right above its home. Then see where its {d} sticker is.",
        "{d} 코너 넷을 1층에 넣습니다.\n\
         3층에서 {d}이 있는 코너를 찾습니다. 나머지 두 색의 센터 사이에 있는 1층 귀퉁이가 그 코너의 \
         제자리입니다. 그림에 괄호로 표시한 제자리가 오른쪽 앞에 오게 큐브를 잡고, 윗면을 돌려 코너를 그 바로 위로 가져옵니다. \
         그런 다음 {d} 스티커가 어디를 보는지 확인하세요.",
    ),
    closing: HeldPhrase::new(
        "Finished: the bottom is all {d}, and on each side the bottom row matches the centre.",
        "완성: 아랫면이 모두 {d}이고, 옆면마다 맨 아랫줄이 센터와 같은 색입니다.",
    ),
};
const MIDDLE_EDGES: StageText = StageText {
    name: Phrase::new("middle edges", "2층 엣지"),
    aim: HeldPhrase::new(
        "Put in the four edges that have neither {d} nor {u}.",
        "{d}도 {u}도 없는 엣지 넷을 넣어 2층을 맞춥니다.",
    ),
    outline: HeldPhrase::new(
        "home at the front right, the edge on the left or at the back",
        "제자리를 오른쪽 앞에 두고, 엣지를 왼쪽이나 뒤로 보냅니다",
    ),
    opening: HeldPhrase::new(
        "Fill the middle layer.\n\
         Find an edge without {u} in the top layer. Its home is in the middle layer, between the \
         centres of its two colours. Hold the cube with that home at the front right, where the picture has brackets. Then \
         look at the colour of the edge's top sticker. The turns are the two inserts of stage 2, \
         with a turn of the top between them.",
        "{u}이 없는 엣지 넷을 2층에 넣습니다.\n\
         3층에서 {u}이 없는 엣지를 찾습니다. 그 두 색의 센터 사이가 제자리입니다. 그림에 괄호로 표시한 제자리가 오른쪽 \
         앞에 오게 큐브를 잡고, 엣지의 위쪽 스티커가 무슨 색인지 보세요. 공식은 2단계에서 쓴 두 공식을 \
         윗면 회전 하나로 이은 것입니다.",
    ),
    closing: HeldPhrase::new(
        "Finished: on each side the two lower rows are one colour.",
        "완성: 옆면마다 아래 두 줄이 한 가지 색입니다.",
    ),
};
const TOP_CROSS: StageText = StageText {
    name: Phrase::new("last-layer cross", "윗면 십자가"),
    aim: HeldPhrase::new(
        "Make the {u} cross on the {U} face.",
        "{U}에 {u} 십자가를 만듭니다.",
    ),
    outline: HeldPhrase::new(
        "dot; hook at back and left; line from left to right",
        "점, ㄱ자(뒤와 왼쪽), 일자(가로) 순서로 바뀝니다",
    ),
    opening: HeldPhrase::new(
        "Make the {u} cross on top. The colours on its sides do not matter yet.\n\
         Look at the top, and only at its four edges: corners do not count. Hold the cube as the \
         picture shows it, make the turns, and look again. The lower layers come apart on the way, \
         and are back after the last turn.",
        "윗면에 {u} 십자가를 만듭니다. 옆면의 색은 아직 맞지 않아도 됩니다.\n\
         코너는 무시하고 윗면의 엣지 넷만 봅니다. 그림처럼 잡고 공식을 쓴 다음, 다시 모양을 보세요. 공식 \
         도중에는 아래 두 층이 흐트러지지만 끝까지 돌리면 돌아옵니다.",
    ),
    closing: HeldPhrase::new(
        "Finished: all four edges of the top show {u} on top.",
        "완성: 윗면의 엣지 넷이 모두 {u}입니다.",
    ),
};
const CORNER_TWISTS: StageText = StageText {
    name: Phrase::new("last-layer corner twists", "윗면 맞추기"),
    aim: HeldPhrase::new(
        "Make the whole {U} face {u}.",
        "{U} 전체를 {u}으로 맞춥니다.",
    ),
    outline: HeldPhrase::new(
        "the Sune, once to three times",
        "물고기 공식을 1~3번 씁니다",
    ),
    opening: HeldPhrase::new(
        "Make the whole top {u}. The colours on the sides do not matter yet.\n\
         Count the corners that show {u} on top: one, two or none. Turn the whole cube, the {u} \
         centre staying on top, until the corner at the front left is as the case says. The other corners \
         may differ from the picture. Make the turns, which are called the Sune, and count again. \
         A fish may give another fish: it takes up to three rounds.",
        "윗면 전체를 {u}으로 맞춥니다. 옆면의 색은 아직 맞지 않아도 됩니다.\n\
         {u}이 위를 보는 코너가 몇 개인지 셉니다. 1개, 2개, 0개 중 하나입니다. {u} 센터를 위로 둔 채 \
         큐브를 돌려 잡아 왼쪽 앞 코너가 설명처럼 되게 하세요. 나머지 코너는 그림과 달라도 됩니다. 물고기 \
         공식(Sune)을 쓰고 다시 셉니다. 물고기가 또 나올 수 있지만, 많아야 세 번이면 됩니다.",
    ),
    closing: HeldPhrase::new(
        "Finished: all nine stickers of the top are {u}.",
        "완성: 윗면 아홉 칸이 모두 {u}입니다.",
    ),
};
const CORNER_PLACES: StageText = StageText {
    name: Phrase::new("last-layer corner places", "3층 코너"),
    aim: HeldPhrase::new(
        "Move the {u} corners to their homes.",
        "{u} 코너를 제자리로 옮깁니다.",
    ),
    outline: HeldPhrase::new(
        "two matching corners at the back; the A-perm",
        "색이 같은 두 코너(헤드라이트)를 뒤에 두고 A펌",
    ),
    opening: HeldPhrase::new(
        "Move the four top corners to their homes. The edges do not matter yet.\n\
         On each of the four sides, compare the two corner stickers of the top row. If they have the \
         same colour, whichever it is, that side has headlights. There are headlights on all sides, \
         on one, or on none. The long turns are called the A-perm.",
        "3층 코너 넷을 제자리로 옮깁니다. 엣지는 아직 맞지 않아도 됩니다.\n\
         네 옆면에서 맨 윗줄 양 끝의 코너 색을 비교합니다. 무슨 색이든 둘이 같으면 그 면에 헤드라이트가 \
         있다고 합니다. 헤드라이트는 네 면 모두에 있거나, 한 면에만 있거나, 없습니다. 여기서 쓰는 공식을 \
         A펌이라고 합니다.",
    ),
    closing: HeldPhrase::new(
        "Finished: on each side both top corners match the centre.",
        "완성: 옆면마다 위쪽 두 코너가 센터와 같은 색입니다.",
    ),
};
const EDGE_PLACES: StageText = StageText {
    name: Phrase::new("last-layer edges", "3층 엣지"),
    aim: HeldPhrase::new(
        "Move the {u} edges to their homes, and the cube is solved.",
        "{u} 엣지를 제자리로 옮기면 완성입니다.",
    ),
    outline: HeldPhrase::new(
        "the finished side at the back; one of two U-perms",
        "다 맞은 옆면을 뒤에 두고 U펌",
    ),
    opening: HeldPhrase::new(
        "Move the last edges to their homes.\n\
         Look for a finished side: all nine of its stickers have one colour. Turn the whole cube, \
         not just the top, to hold that side at the back. Then look at the colour of the top edge \
         on the front. The turns are called the U-perm; its two forms differ only in U and U'.",
        "마지막으로 3층 엣지를 제자리로 옮깁니다.\n\
         아홉 칸이 모두 같은 색인 옆면을 찾습니다. 윗면만 돌리지 말고 큐브 전체를 돌려 그 면이 뒤로 가게 \
         잡으세요. 그런 다음 앞면 맨 윗줄 가운데의 색을 봅니다. 여기서 쓰는 공식을 U펌이라고 하고, 두 \
         가지는 U와 U'만 다릅니다.",
    ),
    closing: HeldPhrase::new(
        "Finished: the cube is solved.",
        "완성: 큐브를 다 맞췄습니다.",
    ),
};

/// Each of CFOP's stages has a name and an aim.
pub(super) const CFOP: [(Phrase, HeldPhrase); 4] = [
    (
        Phrase::new("cross", "크로스"),
        HeldPhrase::new(
            "Bring the four {d} edges around the {d} centre, each matching the centre beside it.",
            "{d} 센터 둘레에 {d} 십자가를 만듭니다. 엣지의 옆 색도 옆면 센터와 맞춥니다.",
        ),
    ),
    (
        Phrase::new("pairs", "F2L"),
        HeldPhrase::new(
            "Put in each {d} corner together with its middle edge.",
            "{d} 코너와 2층 엣지를 짝지어 한꺼번에 넣습니다.",
        ),
    ),
    (Phrase::new("OLL", "OLL"), CORNER_TWISTS.aim),
    (
        Phrase::new("PLL", "PLL"),
        HeldPhrase::new(
            "Move the {u} pieces to their homes, and the cube is solved.",
            "{u} 조각을 제자리로 옮기면 완성입니다.",
        ),
    ),
];
