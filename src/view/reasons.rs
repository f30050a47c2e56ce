//! How to recognise each case of the method, and why its moves work.
//!
//! The blanks are the bottom's colour and the top's. Directions are for the cube as the step
//! says to hold it.

use super::Phrase;
use crate::method::beginner::{Insertion, Pattern};

type Reason = Phrase<2>;

const CORNER_FACING_RIGHT: Reason = Phrase::new(
    "Turn the top until the corner is above its home. Its {0} side then faces right, so use \
     the right insert: it lifts the home, slides the corner in, and lowers it again.",
    "윗면을 돌려 코너를 제자리 바로 위에 둡니다. 그러면 {0}이 오른쪽을 보므로 오른쪽 넣기를 \
     씁니다. 자리를 올리고, 코너를 밀어 넣고, 다시 내리는 동작입니다.",
);
const CORNER_FACING_FRONT: Reason = Phrase::new(
    "Turn the top until the corner is above its home. Its {0} side then faces you, so use \
     the front insert: it lifts the home, slides the corner in, and lowers it again.",
    "윗면을 돌려 코너를 제자리 바로 위에 둡니다. 그러면 {0}이 앞을 보므로 앞쪽 넣기를 \
     씁니다. 자리를 올리고, 코너를 밀어 넣고, 다시 내리는 동작입니다.",
);
const CORNER_FACING_UP: Reason = Phrase::new(
    "Turn the top until the corner is above its home. Its {0} side faces up, so first tip it \
     over with a double right insert (the turns that cancel are left out). Bring it back above \
     its home, where {0} now faces right, and use the right insert.",
    "윗면을 돌려 코너를 제자리 바로 위에 둡니다. {0}이 위를 보고 있으니 먼저 오른쪽 넣기를 \
     두 번 써서 눕힙니다(상쇄되는 회전은 뺐습니다). 다시 제자리 위로 가져오면 {0}이 오른쪽을 \
     보므로 오른쪽 넣기를 씁니다.",
);
const EDGE_MATCHING_FRONT: Reason = Phrase::new(
    "The edge's side colour matches the front centre. Turn the top to put it on the left, away \
     from its home. The right insert lifts out the corner below that home; one turn of the top \
     lines the two up, and the front insert puts them in together.",
    "엣지의 옆 색이 앞면 센터와 같습니다. 윗면을 돌려 엣지를 제자리에서 먼 왼쪽에 둡니다. \
     오른쪽 넣기로 그 자리 아래의 코너를 꺼내고, 윗면을 한 번 돌려 둘을 나란히 한 다음, \
     앞쪽 넣기로 함께 넣습니다.",
);
const EDGE_MATCHING_RIGHT: Reason = Phrase::new(
    "The edge's side colour matches the right centre. Turn the top to put it at the back, away \
     from its home. The front insert lifts out the corner below that home; one turn of the top \
     lines the two up, and the right insert puts them in together.",
    "엣지의 옆 색이 오른쪽 센터와 같습니다. 윗면을 돌려 엣지를 제자리에서 먼 뒤쪽에 둡니다. \
     앞쪽 넣기로 그 자리 아래의 코너를 꺼내고, 윗면을 한 번 돌려 둘을 나란히 한 다음, \
     오른쪽 넣기로 함께 넣습니다.",
);
const STUCK_CORNER: Reason = Phrase::new(
    "No {0} corner is left in the top, and this one is stuck at the bottom front right. \
     Either insert pushes it out to the top, from where it can go in properly.",
    "위층에는 {0} 코너가 없고, 이 코너는 오른쪽 앞 아래에 잘못 끼어 있습니다. \
     넣기 공식으로 위층에 꺼내면 제대로 넣을 수 있습니다.",
);
const STUCK_EDGE: Reason = Phrase::new(
    "Every edge in the top has {1}, and this one is stuck at the front right. Putting any top \
     edge there with the two inserts pushes it out to the top, from where it can go in properly.",
    "위층의 엣지에는 모두 {1}이 있고, 이 엣지는 오른쪽 앞에 잘못 끼어 있습니다. 두 넣기로 \
     아무 엣지나 그 자리에 넣으면 위층으로 밀려 나오고, 그때 제대로 넣을 수 있습니다.",
);

const LINE: Reason = Phrase::new(
    "The {1} edges on top form a line, held from left to right. \
     The cross maker turns the other two up.",
    "윗면의 {1} 엣지가 일자 모양이고, 가로로 놓입니다. 십자 공식이 나머지 둘을 뒤집어 줍니다.",
);
const HOOK: Reason = Phrase::new(
    "The {1} edges on top form an L, held at the back and the left. That takes the cross maker \
     twice; the turns that cancel are left out, so only its middle repeats.",
    "윗면의 {1} 엣지가 ㄴ자 모양이고, 뒤와 왼쪽에 놓입니다. 십자 공식을 두 번 쓰는데, \
     상쇄되는 회전을 빼면 가운데 부분만 반복됩니다.",
);
const DOT: Reason = Phrase::new(
    "No edge shows {1} on top, so the centre is a dot. The cross maker, from any side, makes an L.",
    "{1}이 위를 보는 엣지가 없는 점 모양입니다. 어느 쪽에서든 십자 공식을 쓰면 ㄴ자가 됩니다.",
);
const FISH: Reason = Phrase::new(
    "One corner shows {1} on top: a fish. With its head at the front left, the front right \
     corner shows {1} toward you, so the Sune twists the other three up.",
    "코너 하나만 {1}이 위를 보는 물고기 모양입니다. 머리를 왼쪽 앞에 두면 오른쪽 앞 코너의 \
     {1}이 앞을 보므로, 수네로 나머지 셋을 돌려 세웁니다.",
);
const LEFT_FISH: Reason = Phrase::new(
    "One corner shows {1} on top: a fish. With its head at the front right, the front left \
     corner shows {1} toward you, so the left Sune twists the other three up.",
    "코너 하나만 {1}이 위를 보는 물고기 모양입니다. 머리를 오른쪽 앞에 두면 왼쪽 앞 코너의 \
     {1}이 앞을 보므로, 왼손 수네로 나머지 셋을 돌려 세웁니다.",
);
const PAIRS_ON_BOTH_SIDES: Reason = Phrase::new(
    "No corner shows {1} on top: two show it on the left and two on the right. \
     That takes the Sune twice in a row; the turns that cancel are left out.",
    "{1}이 위를 보는 코너가 없고, 둘은 왼쪽을, 둘은 오른쪽을 봅니다. \
     수네를 두 번 이어 씁니다. 상쇄되는 회전은 뺐습니다.",
);
const NO_CORNER_UP: Reason = Phrase::new(
    "No corner shows {1} on top. Held so that the front left corner shows {1} on the left, \
     the Sune makes a fish, which the next step finishes.",
    "{1}이 위를 보는 코너가 없습니다. 왼쪽 앞 코너의 {1}이 왼쪽을 보게 잡고 수네를 쓰면 \
     물고기 모양이 되고, 그다음에 마무리합니다.",
);
const TWO_CORNERS_UP: Reason = Phrase::new(
    "Two corners show {1} on top. Held so that the front left corner shows {1} toward you, \
     the Sune makes a fish, which the next step finishes.",
    "코너 둘만 {1}이 위를 봅니다. 왼쪽 앞 코너의 {1}이 앞을 보게 잡고 수네를 쓰면 \
     물고기 모양이 되고, 그다음에 마무리합니다.",
);
const HEADLIGHTS_ALL_ROUND: Reason = Phrase::new(
    "On every side the two top corners match each other. \
     Just turn the top until they match the centres too.",
    "모든 옆면에서 위층의 두 코너 색이 같습니다. 센터와도 맞을 때까지 윗면만 돌리면 됩니다.",
);
const HEADLIGHTS: Reason = Phrase::new(
    "On one side the two top corners match, like headlights. With them at the back, \
     the A-perm cycles three corners, and every side gets headlights.",
    "한 옆면에서만 위층의 두 코너 색이 같습니다(헤드라이트). 그 면을 뒤에 두고 \
     A펌으로 코너 셋을 돌리면 모든 면에 헤드라이트가 생깁니다.",
);
const NO_HEADLIGHTS: Reason = Phrase::new(
    "No side has two matching top corners (headlights). \
     The A-perm, from any side, makes a pair for the next step.",
    "위층의 두 코너 색이 같은 면(헤드라이트)이 없습니다. \
     어느 쪽에서든 A펌을 쓰면 한 면에 생깁니다.",
);
const EDGES_CLOCKWISE: Reason = Phrase::new(
    "One side is finished, and held at the back. The front edge belongs on the left, \
     so the clockwise U-perm cycles the three edges home.",
    "다 맞은 옆면 하나를 뒤에 둡니다. 앞의 엣지가 왼쪽으로 가야 하므로 \
     시계 방향 U펌으로 엣지 셋을 돌립니다.",
);
const EDGES_COUNTER_CLOCKWISE: Reason = Phrase::new(
    "One side is finished, and held at the back. The front edge belongs on the right, \
     so the counter-clockwise U-perm cycles the three edges home.",
    "다 맞은 옆면 하나를 뒤에 둡니다. 앞의 엣지가 오른쪽으로 가야 하므로 \
     반시계 방향 U펌으로 엣지 셋을 돌립니다.",
);
const NO_SIDE_FINISHED: Reason = Phrase::new(
    "No side is finished yet. The clockwise U-perm, from any side, finishes one.",
    "다 맞은 옆면이 아직 없습니다. 어느 쪽에서든 시계 방향 U펌을 쓰면 한 면이 맞습니다.",
);

pub(super) fn of_insertion(insertion: Insertion) -> Reason {
    match insertion {
        Insertion::CornerFacingRight => CORNER_FACING_RIGHT,
        Insertion::CornerFacingFront => CORNER_FACING_FRONT,
        Insertion::CornerFacingUp => CORNER_FACING_UP,
        Insertion::EdgeMatchingFront => EDGE_MATCHING_FRONT,
        Insertion::EdgeMatchingRight => EDGE_MATCHING_RIGHT,
        Insertion::StuckCorner => STUCK_CORNER,
        Insertion::StuckEdge => STUCK_EDGE,
    }
}

pub(super) fn of_pattern(pattern: Pattern) -> Reason {
    match pattern {
        Pattern::Line => LINE,
        Pattern::Hook => HOOK,
        Pattern::Dot => DOT,
        Pattern::Fish => FISH,
        Pattern::LeftFish => LEFT_FISH,
        Pattern::PairsOnBothSides => PAIRS_ON_BOTH_SIDES,
        Pattern::NoCornerUp => NO_CORNER_UP,
        Pattern::TwoCornersUp => TWO_CORNERS_UP,
        Pattern::HeadlightsAllRound => HEADLIGHTS_ALL_ROUND,
        Pattern::Headlights => HEADLIGHTS,
        Pattern::NoHeadlights => NO_HEADLIGHTS,
        Pattern::EdgesClockwise => EDGES_CLOCKWISE,
        Pattern::EdgesCounterClockwise => EDGES_COUNTER_CLOCKWISE,
        Pattern::NoSideFinished => NO_SIDE_FINISHED,
    }
}
