//! The names of steps, with what competitors note beside them.

use super::page::Page;
use crate::cube::Axis;
use crate::names::color_name;
use crate::solver::steps::{Found, Landmark};
use crate::text::{Language, Phrase, joined};

/// Names a step by its colours, or by its faces if it is on an axis.
pub(crate) fn step_name(language: Language, found: &Found) -> String {
    let names = |set: usize| {
        let colors = found.colors.get(set).into_iter().flatten();
        joined(colors.map(|&color| language.text(color_name(color))), "-")
    };
    match found.landmark {
        Some(landmark) => landmark_name(language, landmark),
        None => language.fill(found.kind.title(), [&names(0), &names(1)]),
    }
}

pub(crate) fn landmark_name(language: Language, landmark: Landmark) -> String {
    let name = language.fill(landmark.kind.title(), [&faces(landmark.axis), &""]);
    let near = landmark.near.map(|near| {
        let near = near.map(|(axis, misfits)| format!("{misfits} {}", faces(axis)));
        format!("DR-{}", near.join(", "))
    });
    let subset = landmark.subset.map(|subset| subset.to_string());
    joined([name].into_iter().chain(near).chain(subset), ", ")
}

fn faces(axis: Axis) -> &'static str {
    match axis {
        Axis::X => "R/L",
        Axis::Y => "U/D",
        Axis::Z => "F/B",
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
        "htr, slice, solved",
        Phrase::new(
            "from a DR: only half turns left; only its slice; all",
            "DR에서 180도 회전만 남기기, 슬라이스만 남기기, 전부",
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

/// Returns the page of `help steps`.
pub(crate) fn steps_page(page: Page) -> String {
    let rows = STEP_ROWS.map(|(names, what)| [names.to_owned(), page.say(what)]);
    page.table(rows, 2) + "\n" + &ATTEMPTS.map(|paragraph| page.line(paragraph)).concat()
}
