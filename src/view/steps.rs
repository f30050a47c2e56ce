//! The names of steps, with what competitors note beside them.

use super::page::Page;
use crate::cube::{Axis, Color};
use crate::names::color_name;
use crate::solver::steps::{Landmark, StepKind};
use crate::text::{Language, Phrase, joined};

// The blanks are a variant's two sets of colours.
const CROSS: Phrase<2> = Phrase::new("{0} cross", "{0} 십자");
const XCROSS: Phrase<2> = Phrase::new("{0} cross with the {1} pair", "{0} 십자와 {1} 페어");
const PAIR: Phrase<2> = Phrase::new("{1} pair on the {0} cross", "{0} 십자의 {1} 페어");
const EO: Phrase<2> = Phrase::new("EO on the {0} axis", "{0} 축 EO");
const EO_LINE: Phrase<2> = Phrase::new("{0} line, EO on the {1} axis", "{0} 라인과 {1} 축 EO");
const EO_CROSS: Phrase<2> = Phrase::new("{0} cross, EO on the {1} axis", "{0} 십자와 {1} 축 EO");
const BLOCK_222: Phrase<2> = Phrase::new("{0} 2x2x2", "{0} 2x2x2");
const BLOCK_223: Phrase<2> = Phrase::new("{0} 2x2x3", "{0} 2x2x3");
const FIRST_BLOCK: Phrase<2> = Phrase::new("{1} block on {0}", "{0} 바닥의 {1} 블록");
const DR: Phrase<2> = Phrase::new("DR on the {0} axis", "{0} 축 DR");
const HTR: Phrase<2> = Phrase::new("HTR from the {0} axis", "{0} 축에서 HTR");
const SECOND_BLOCK: Phrase<2> = Phrase::new("second block", "둘째 블록");
const CMLL: Phrase<2> = Phrase::new("CMLL", "CMLL");
const OLL: Phrase<2> = Phrase::new("OLL", "OLL");
const COLL: Phrase<2> = Phrase::new("COLL", "COLL");
const LAST_LAYER: Phrase<2> = Phrase::new("last layer", "마지막 층");
const SOLVED: Phrase<2> = Phrase::new("solved", "완성");
const EO_ON: Phrase<1> = Phrase::new("EO on {0}", "{0} EO");
const DR_ON: Phrase<1> = Phrase::new("DR on {0}", "{0} DR");
const HTR_FROM: Phrase<1> = Phrase::new("HTR from {0}", "{0}에서 HTR");

/// Names a step by its colours. One who keeps the cube as it is held knows an axis by its faces.
pub(crate) fn step_name(
    language: Language,
    kind: StepKind,
    colors: &[Vec<Color>],
    landmark: Option<Landmark>,
    is_held: bool,
) -> String {
    let names = |set: usize| {
        let colors = colors.get(set).into_iter().flatten();
        joined(colors.map(|&color| language.text(color_name(color))), "-")
    };
    let by_colors = || language.fill(phrase(kind), [&names(0), &names(1)]);
    match landmark {
        Some(landmark) if is_held => landmark_name(language, landmark),
        Some(landmark) => by_colors() + &note(landmark),
        None => by_colors(),
    }
}

pub(crate) fn landmark_name(language: Language, landmark: Landmark) -> String {
    let (phrase, axis) = match landmark {
        Landmark::Oriented(axis, _) => (EO_ON, axis),
        Landmark::Domino(axis, _) => (DR_ON, axis),
        Landmark::HalfTurns(axis) => (HTR_FROM, axis),
    };
    language.fill(phrase, [&faces(axis)]) + &note(landmark)
}

fn note(landmark: Landmark) -> String {
    match landmark {
        Landmark::Oriented(_, near) => {
            let near = near.map(|(axis, misfits)| format!("{misfits} {}", faces(axis)));
            format!(", DR-{}", near.join(", "))
        }
        Landmark::Domino(_, subset) => format!(", {subset}"),
        Landmark::HalfTurns(_) => String::new(),
    }
}

fn faces(axis: Axis) -> &'static str {
    match axis {
        Axis::X => "R/L",
        Axis::Y => "U/D",
        Axis::Z => "F/B",
    }
}

fn phrase(kind: StepKind) -> Phrase<2> {
    match kind {
        StepKind::Cross => CROSS,
        StepKind::XCross => XCROSS,
        StepKind::Pair => PAIR,
        StepKind::Eo => EO,
        StepKind::EoLine => EO_LINE,
        StepKind::EoCross => EO_CROSS,
        StepKind::Block222 => BLOCK_222,
        StepKind::Block223 => BLOCK_223,
        StepKind::FirstBlock => FIRST_BLOCK,
        StepKind::Dr => DR,
        StepKind::Htr => HTR,
        StepKind::SecondBlock => SECOND_BLOCK,
        StepKind::Cmll => CMLL,
        StepKind::Oll => OLL,
        StepKind::Coll => COLL,
        StepKind::LastLayer => LAST_LAYER,
        StepKind::Solved => SOLVED,
    }
}

const STEP_ROWS: [(&str, Phrase); 9] = [
    (
        "cross, xcross",
        Phrase::new(
            "four edges around a centre; with any one pair",
            "센터 둘레의 엣지 넷, 거기에 페어 하나",
        ),
    ),
    (
        "pair",
        Phrase::new(
            "one more pair, on the cross that has the most",
            "페어가 가장 많은 십자에 페어 하나 더",
        ),
    ),
    (
        "oll, coll, ll",
        Phrase::new(
            "the top oriented; with its corners solved; all of it",
            "윗면 방향, 거기에 코너까지, 마지막 층 전부",
        ),
    ),
    (
        "fb, sb, cmll",
        Phrase::new(
            "Roux: blocks by UDFBRrM and by RUMr; the top's corners",
            "루: UDFBRrM과 RUMr로 만드는 두 블록, 윗면 코너",
        ),
    ),
    (
        "eoline, eocross",
        Phrase::new(
            "ZZ: edges oriented, with a line or a cross",
            "ZZ: 엣지 방향과 라인 또는 십자",
        ),
    ),
    (
        "222, 223",
        Phrase::new("a block of that size", "그 크기의 블록"),
    ),
    (
        "eo",
        Phrase::new(
            "edges oriented on an axis: half turns of its faces will do",
            "한 축의 엣지 방향: 그 축은 180도 회전만 쓰면 됩니다",
        ),
    ),
    (
        "dr",
        Phrase::new(
            "domino reduction: only one axis needs quarter turns",
            "도미노 리덕션: 90도 회전은 한 축에만 필요합니다",
        ),
    ),
    (
        "htr, solved",
        Phrase::new(
            "from a DR, a cube that half turns solve; the whole cube",
            "DR에서 180도 회전만으로 풀리는 상태까지, 큐브 전부",
        ),
    ),
];
const ATTEMPTS: [Phrase; 3] = [
    Phrase::new(
        "A fewest-moves attempt: `find eo --niss --max 4 SCRAMBLE` lists the EOs, with moves on the \
         inverse in ( ). `find eo,dr --niss --count 5 SCRAMBLE | F (R B)` gives DRs that keep yours, \
         and `find eo,dr,htr,solved` goes on to the end; --time looks for longer. If your own finish leaves \
         a slice or a few pieces, use `insert`. `review` checks the write-up.",
        "최소 회전: `find eo --niss --max 4 SCRAMBLE`은 EO를 나열하고, ( ) 안은 인버스의 회전입니다. \
         `find eo,dr --niss --count 5 SCRAMBLE | F (R B)`는 그 EO를 유지하는 DR을, \
         `find eo,dr,htr,solved`는 끝까지 찾습니다. --time을 주면 더 오래 찾습니다. 슬라이스나 조각 몇 \
         개가 남으면 `insert`로 마무리하고, 풀이는 `review`로 확인합니다.",
    ),
    Phrase::new(
        "`DR-4c2e U/D` after an EO: 4 corners and 2 edges are bad for a DR on U/D. `4b2 2e` is a DR's \
         subset, on the normal side: 4 corners and 2 edges are bad for HTR, and the corners need 2 \
         quarter turns. Four are `a` if half turns can bring them to one face, and else `b`.",
        "EO 뒤의 `DR-4c2e U/D`는 U/D DR에 맞지 않는 코너 4개와 엣지 2개입니다. `4b2 2e`는 DR의 \
         서브셋(노멀 기준)으로, HTR에 맞지 않는 코너 4개와 엣지 2개, 코너에 드는 90도 회전 2번입니다. \
         180도 회전으로 코너 넷을 한 면에 모을 수 있으면 `a`, 없으면 `b`입니다.",
    ),
    Phrase::new(
        "`(6-1/15)` is a step of 6 moves, 1 cancelled, and 15 in all.",
        "`(6-1/15)`는 6수짜리 단계에서 1수가 상쇄되어 모두 15수라는 뜻입니다.",
    ),
];

/// Gives the page of `help steps`.
pub(crate) fn steps_page(page: Page) -> String {
    let rows = STEP_ROWS.map(|(names, what)| [names.to_owned(), page.say(what)]);
    page.table(rows, 2) + "\n" + &ATTEMPTS.map(|paragraph| page.line(paragraph)).concat()
}
