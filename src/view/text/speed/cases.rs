//! Named cases, how to recognise them, and the player's own algorithms.

use crate::command::commands::speed::{CaseAnswer, ListedCase};
use crate::cube::{Color, Face};
use crate::method::{CaseSet, CfopProgress, F2l, Family, Feature, LastLayer, NamedCase, Step};
use crate::notation::Algorithm;
use crate::phrase::{Language, Phrase};
use crate::view::page::{Page, joined, padded, width};
use crate::view::quoting::{escaped, path_text};
use crate::view::text::learn::lesson;
use crate::view::text::learn::lesson::written;
use crate::view::text::names::{color_name, face_name, how_to_hold};

/// In the order of [`Family`].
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
/// In the order of [`Feature`].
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
const SOLVED: Phrase = Phrase::new("The cube is solved.", "이미 맞춰져 있습니다.");
const CROSS_LEFT: Phrase<2> = Phrase::new(
    "No cross is finished yet: the {0} one has {1} of its 4 edges. `find cross` finds the \
     shortest.",
    "아직 십자가 없습니다. {0} 십자에 엣지 4개 중 {1}개가 있습니다. `find cross`로 찾아보세요.",
);
const PAIRS_LEFT: Phrase<2> = Phrase::new(
    "The {0} cross is finished, with {1} of its 4 pairs. `find pair` finds the next.",
    "{0} 십자와 페어 4개 중 {1}개가 맞았습니다. 다음 페어는 `find pair`로 찾아보세요.",
);
const SETUP: Phrase<1> = Phrase::new(
    "Set it up on a solved cube with: {0}",
    "맞춘 큐브에서 이렇게 만듭니다: {0}",
);
const OWN: Phrase = Phrase::new(", your own", ", 내 공식");
const NO_OWN: Phrase<1> = Phrase::new(
    "You have no algorithms of your own yet. `algs add MOVES` keeps one, in {0}",
    "아직 내 공식이 없습니다. `algs add 회전`으로 넣으면 여기에 보관합니다: {0}",
);
const KEPT_IN: Phrase<1> = Phrase::new("// Kept in {0}", "// 보관한 곳: {0}");
const ADDED: Phrase<2> = Phrase::new("Kept for {0}: {1}", "{0}의 내 공식으로 보관했습니다: {1}");
const REMOVED: Phrase<2> = Phrase::new(
    "No longer used for {0}: {1}",
    "{0}에 이제 쓰지 않습니다: {1}",
);

pub(super) fn case_answer(page: Page, answer: &CaseAnswer) -> String {
    let told = |phrase: Phrase<2>, listed: &ListedCase| {
        page.fill(
            phrase,
            [&listed.case, &escaped(listed.written.text.as_bytes())],
        ) + "\n"
    };
    let removed = |all: &[ListedCase]| String::from_iter(all.iter().map(|one| told(REMOVED, one)));
    match answer {
        CaseAnswer::Recognized(progress, setup) => recognized(page, progress, setup.as_ref()),
        CaseAnswer::Listed(cases) => list(cases, page.text(OWN)),
        CaseAnswer::Sheet(path, cases) if cases.is_empty() => {
            page.message(&page.fill(NO_OWN, [&path_text(path)]))
        }
        CaseAnswer::Sheet(path, cases) => {
            list(cases, "") + &page.fill(KEPT_IN, [&path_text(path)]) + "\n"
        }
        CaseAnswer::Added(added, replaced) => told(ADDED, added) + &removed(replaced),
        CaseAnswer::Removed(cases) => removed(cases),
    }
}

/// A file that `train` takes.
fn list(cases: &[ListedCase], own_mark: &str) -> String {
    let texts = Vec::from_iter(
        cases
            .iter()
            .map(|listed| escaped(listed.written.text.as_bytes())),
    );
    let columns = texts.iter().map(|text| width(text)).max().unwrap_or(0);
    let line = |(listed, text): (&ListedCase, &String)| {
        let mark = if listed.is_own { own_mark } else { "" };
        format!("{} // {}{mark}\n", padded(text, columns), listed.case)
    };
    cases.iter().zip(&texts).map(line).collect()
}

/// Comments, and then a move line if there is an algorithm to give.
fn recognized(page: Page, progress: &CfopProgress, setup: Option<&Algorithm>) -> String {
    let Some(step) = &progress.step else {
        return page.with_margin("// ", &progress_prose(page.language, progress));
    };
    let opening = match setup {
        None if !progress.work.is_done() => page.with_margin(
            "// ",
            &work_left(page.language, progress.bottom, progress.work),
        ),
        _ => String::new(),
    };
    let setup = setup.map(|moves| page.with_margin("// ", &page.fill(SETUP, [moves])));
    let name = step.case_names().unwrap_or_default().join(" ");
    let story = opening + &lesson::commented(page, step, true, true) + &setup.unwrap_or_default();
    format!("{story}{} // {name}\n", written(step))
}

pub(crate) fn progress_prose(language: Language, progress: &CfopProgress) -> String {
    let mut sentences = Vec::new();
    if !progress.work.is_done() {
        sentences.push(work_left(language, progress.bottom, progress.work));
    }
    if let Some(step) = &progress.step {
        sentences.extend([
            how_to_hold(language, (&step.held).into()),
            lesson::explanation(language, step),
        ]);
    }
    if sentences.is_empty() {
        return language.say(SOLVED);
    }
    sentences.join(" ")
}

pub(crate) fn naming(language: Language, named: NamedCase) -> String {
    language.fill(
        NAMED,
        [&named, &language.text(FAMILIES[named.case.family as usize])],
    )
}

fn work_left(language: Language, color: Color, work: F2l) -> String {
    match work.cross_edges {
        4 => language.fill(PAIRS_LEFT, [&color_name(language, color), &work.pairs]),
        edges => language.fill(CROSS_LEFT, [&color_name(language, color), &edges]),
    }
}

pub(crate) fn recognition(language: Language, layer: LastLayer, step: &Step) -> String {
    let Some(named) = layer.named() else {
        return language.say(SKIP);
    };
    let feature = |&(side, feature): &(Face, Feature)| {
        let feature = language.text(FEATURES[feature as usize]);
        language.fill(FEATURE, [&face_name(language, side), &feature])
    };
    let features = joined(step.features.iter().map(feature), "; ");
    let top = color_name(language, step.held.centre(step.side(Face::U)));
    let sides = match layer.set {
        _ if features.is_empty() => language.say(NO_FEATURES),
        CaseSet::Oll => language.fill(OLL_SIDES, [&top, &features]),
        CaseSet::Pll | CaseSet::F2l => language.fill(PLL_SIDES, [&features]),
    };
    naming(language, named) + " " + &sides
}
