//! How to recognise each case of the beginner's method, and why its moves work.
//!
//! A reason for an insertion speaks of the cube after the step's set-up turn, if it has one.

use crate::method::{Insertion, Pattern};
use crate::phrase::HeldPhrase;

const CORNER_FACING_RIGHT: HeldPhrase = HeldPhrase::new(
    "There its {d} sticker is on the {R} face, so use the right insert: it opens the home, \
     slides the corner in, and closes it.",
    "거기서 {d} 스티커가 {R}에 있으므로 오른쪽 넣기를 씁니다. 자리를 열고, 코너를 밀어 넣고, \
     닫는 동작입니다.",
);
const CORNER_FACING_FRONT: HeldPhrase = HeldPhrase::new(
    "There its {d} sticker is on the {F} face, so use the front insert: it opens the home, \
     slides the corner in, and closes it.",
    "거기서 {d} 스티커가 {F}에 있으므로 앞쪽 넣기를 씁니다. 자리를 열고, 코너를 밀어 넣고, 닫는 \
     동작입니다.",
);
const CORNER_FACING_UP: HeldPhrase = HeldPhrase::new(
    "There its {d} sticker is on the {U} face, so the first bracket tips it over, one turn \
     brings it back, and the right insert puts it in.",
    "거기서 {d} 스티커가 {U}에 있으므로, 첫 괄호로 눕히고 한 번 돌려 되가져온 다음 오른쪽 \
     넣기를 씁니다.",
);
const EDGE_MATCHING_FRONT: HeldPhrase = HeldPhrase::new(
    "There its side sticker has the colour of the {F} face. The right insert takes out a \
     corner, one turn lines the two up, and the front insert puts both in.",
    "거기서 옆 스티커는 {F}의 색입니다. 오른쪽 넣기로 코너를 꺼내고, 한 번 돌려 둘을 나란히 한 \
     다음, 앞쪽 넣기로 함께 넣습니다.",
);
const EDGE_MATCHING_RIGHT: HeldPhrase = HeldPhrase::new(
    "There its side sticker has the colour of the {R} face. The front insert takes out a \
     corner, one turn lines the two up, and the right insert puts both in.",
    "거기서 옆 스티커는 {R}의 색입니다. 앞쪽 넣기로 코너를 꺼내고, 한 번 돌려 둘을 나란히 한 \
     다음, 오른쪽 넣기로 함께 넣습니다.",
);
const STUCK_CORNER: HeldPhrase = HeldPhrase::new(
    "No {d} corner is left in the {U} layer, so an insert first pushes this one out to there.",
    "{U}에는 {d} 코너가 남아 있지 않으므로, 먼저 넣기 공식으로 이 코너를 그쪽에 꺼냅니다.",
);
const STUCK_EDGE: HeldPhrase = HeldPhrase::new(
    "Every edge in the {U} layer has {u}, so the two inserts first push this one out to there.",
    "{U}의 엣지에는 모두 {u}이 있으므로, 먼저 두 넣기로 이 엣지를 그쪽에 꺼냅니다.",
);

const LINE: HeldPhrase = HeldPhrase::new(
    "Two {u} edges form a line, from the {L} face to the {R} face. The cross maker flips the \
     other two.",
    "{u} 엣지 둘이 {L}에서 {R}까지 일자를 이룹니다. 십자 공식이 나머지 둘을 뒤집어 줍니다.",
);
const HOOK: HeldPhrase = HeldPhrase::new(
    "Two {u} edges form a hook, pointing to the {B} face and the {L} face. The cross maker with \
     its middle repeated flips the other two.",
    "{u} 엣지 둘이 {B}과 {L}을 향해 꺾인 모양입니다. 십자 공식에서 가운데의 트위스트 네 수를 두 \
     번 하면 나머지 둘이 뒤집힙니다.",
);
const DOT: HeldPhrase = HeldPhrase::new(
    "No edge shows {u} on the {U} face, so the centre is a dot. The cross maker flips two, \
     which makes a hook.",
    "{U}에 {u}이 보이는 엣지가 없는 점 모양입니다. 십자 공식을 쓰면 둘이 뒤집혀 꺾인 모양이 \
     됩니다.",
);
const FISH: HeldPhrase = HeldPhrase::new(
    "One corner shows {u} on the {U} face: a fish, with its head at the {F} and {L}. The corner \
     at the {F} and {R} shows {u} on the {F} face, so the Sune twists the other three.",
    "코너 하나만 {U}에 {u}이 보이는 물고기 모양이고, 머리는 {F}과 {L} 사이입니다. {F}과 {R} \
     사이 코너의 {u}이 {F}에 있으므로 수네로 나머지 셋을 돌려 세웁니다.",
);
const LEFT_FISH: HeldPhrase = HeldPhrase::new(
    "One corner shows {u} on the {U} face: a fish, with its head at the {F} and {R}. The corner \
     at the {F} and {L} shows {u} on the {F} face, so the left Sune twists the other three.",
    "코너 하나만 {U}에 {u}이 보이는 물고기 모양이고, 머리는 {F}과 {R} 사이입니다. {F}과 {L} \
     사이 코너의 {u}이 {F}에 있으므로 왼손 수네로 나머지 셋을 돌려 세웁니다.",
);
const PAIRS_ON_BOTH_SIDES: HeldPhrase = HeldPhrase::new(
    "Two corners show {u} on the {L} face, and two on the {R} face. The Sune twice, without the \
     turns that cancel, twists all four.",
    "코너 둘은 {L}에, 둘은 {R}에 {u}이 보입니다. 수네를 두 번 이어 쓰면(상쇄되는 회전은 \
     뺐습니다) 넷이 모두 섭니다.",
);
const NO_CORNER_UP: HeldPhrase = HeldPhrase::new(
    "No corner shows {u} on the {U} face. The corner at the {F} and {L} shows {u} on the {L} \
     face, so the Sune makes a fish for the next step.",
    "{U}에 {u}이 보이는 코너가 없습니다. {F}과 {L} 사이 코너의 {u}이 {L}에 있으므로, 수네를 \
     쓰면 다음에 풀 물고기 모양이 됩니다.",
);
const TWO_CORNERS_UP: HeldPhrase = HeldPhrase::new(
    "Two corners show {u} on the {U} face. The corner at the {F} and {L} shows {u} on the {F} \
     face, so the Sune makes a fish for the next step.",
    "코너 둘만 {U}에 {u}이 보입니다. {F}과 {L} 사이 코너의 {u}이 {F}에 있으므로, 수네를 쓰면 \
     다음에 풀 물고기 모양이 됩니다.",
);
const HEADLIGHTS_ALL_ROUND: HeldPhrase = HeldPhrase::new(
    "On every side the two {u} corners match each other. One turn of the {U} layer makes them \
     match the centres too.",
    "모든 옆면에서 두 {u} 코너의 색이 서로 같습니다. {U}만 한 번 돌리면 센터와도 맞습니다.",
);
const HEADLIGHTS: HeldPhrase = HeldPhrase::new(
    "Only on the {B} face do the two {u} corners match each other, like headlights. The A-perm \
     gives every side headlights.",
    "{B}에서만 두 {u} 코너의 색이 서로 같습니다(헤드라이트). A펌을 쓰면 모든 옆면에 \
     헤드라이트가 생깁니다.",
);
const NO_HEADLIGHTS: HeldPhrase = HeldPhrase::new(
    "On no side do the two {u} corners match each other, like headlights. The A-perm gives one \
     side headlights.",
    "두 {u} 코너의 색이 서로 같은 옆면(헤드라이트)이 없습니다. A펌을 쓰면 한 면에 생깁니다.",
);
const EDGES_CLOCKWISE: HeldPhrase = HeldPhrase::new(
    "The {B} face is finished. The {u} edge on the {F} face belongs on the {L} face, so the \
     clockwise U-perm cycles three edges home.",
    "{B}은 다 맞았습니다. {F}의 {u} 엣지가 {L}으로 가야 하므로 시계 방향 U펌으로 엣지 셋을 \
     돌립니다.",
);
const EDGES_COUNTER_CLOCKWISE: HeldPhrase = HeldPhrase::new(
    "The {B} face is finished. The {u} edge on the {F} face belongs on the {R} face, so the \
     counter-clockwise U-perm cycles three edges home.",
    "{B}은 다 맞았습니다. {F}의 {u} 엣지가 {R}으로 가야 하므로 반시계 방향 U펌으로 엣지 셋을 \
     돌립니다.",
);
const NO_SIDE_FINISHED: HeldPhrase = HeldPhrase::new(
    "No side is finished yet. The clockwise U-perm finishes one.",
    "다 맞은 옆면이 아직 없습니다. 시계 방향 U펌을 쓰면 한 면이 맞습니다.",
);

pub(crate) fn of_insertion(insertion: Insertion) -> HeldPhrase {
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

pub(crate) fn of_pattern(pattern: Pattern) -> HeldPhrase {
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
