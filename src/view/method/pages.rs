//! `help method` shows an overview of the beginner's method, and a page for each stage.

use super::lesson::{LOST_ALONE, spelt, stage_title};
use super::stages::STAGES;
use crate::cube::Face::{D, F, R, U};
use crate::cube::{Cube, Face, Sticker};
use crate::cubie::Slot;
use crate::method::{MethodStage, RULES, RuleRow, SetUp, Stage};
use crate::names::color_name;
use crate::text::{HeldPhrase, Phrase};
use crate::view::net::{StickerCell, StickerMark, face_row};
use crate::view::page::{Page, TIE};
use crate::view::pictures::{layer_rows, side_by_side};

const HEADING: Phrase = Phrase::new(
    "Seven stages, each taught by `help method 1` to `7`; `help notation` has the letters. \
     Centres never change places. An edge has two colours and a corner three, and a piece's \
     home is between the centres of its colours.",
    "일곱 단계로 맞춥니다. 단계별 설명은 `help method 1`~`7`, 기호는 `help notation`에 있습니다. \
     센터는 자리가 바뀌지 않습니다. 엣지는 두 색, 코너는 세 색 조각이고, 조각에 있는 색의 센터들 사이가 \
     제자리입니다. 층은 아래부터 1~3층입니다.",
);
const ON_SCREEN: Phrase = Phrase::new(
    "The net's middle row is left, front, right, back. Under `mode standard`, x2 turns the cube \
     over; y brings the right side to the front, and y' the left.",
    "전개도의 가운데 줄은 왼쪽, 앞, 오른쪽, 뒷면입니다. `mode standard`에서 큐브를 뒤집으려면 x2, \
     오른쪽 면을 앞으로 가져오려면 y, 왼쪽 면은 y'입니다.",
);
/// The keys that explain the pictures of the cross, of the next two stages, and of the last layer.
const KEYS: [Phrase; 3] = [
    Phrase::new(
        "The top is drawn over the front, and the bottom's front row under it:",
        "그림은 위에서부터 윗면, 앞면, 아랫면의 앞줄입니다:",
    ),
    Phrase::new(
        "The top is drawn over the front, and the right side beside it:",
        "그림은 윗면, 그 아래에 앞면, 앞면 옆에 오른쪽 면입니다:",
    ),
    Phrase::new(
        "The top from above, with the front at the bottom. A dot is any colour:",
        "위에서 본 윗면과 그 둘레입니다. 아래쪽이 앞이고, `.`은 어떤 색이든 됩니다:",
    ),
];
const NEXT_PAGE: Phrase<1> = Phrase::new(
    " Next: `help method {0}`.",
    " 다음은 `help method {0}`입니다.",
);

/// Names the colours of a cube that is held as the method holds it.
fn in_colors(page: Page, cube: &Cube, phrase: HeldPhrase) -> String {
    let color = |blank| cube.centre(Face::named(blank).unwrap_or(U));
    phrase.fill(page.language, |blank| page.text(color_name(color(blank))))
}

/// The pages give the centres the colours that they have on `cube`.
pub(crate) fn method_overview(page: Page, cube: &Cube) -> String {
    let stages = Stage::ALL.map(|stage| outline(page, cube, stage)).concat();
    let closing = format!("{} {}", page.text(ON_SCREEN), page.text(LOST_ALONE));
    format!("{}{stages}\n{}", page.line(HEADING), page.prose(&closing))
}

/// The cross has no algorithm, and those for pieces that are stuck are the others again.
fn outline(page: Page, cube: &Cube, stage: Stage) -> String {
    let text = &STAGES[stage as usize];
    let mut algorithms = Vec::new();
    for written in rules_of(stage).map(algorithm) {
        if stage != Stage::Cross && !written.is_empty() && !algorithms.contains(&written) {
            algorithms.push(written);
        }
    }
    let outline = format!(
        "{}: {}",
        page.text(text.name),
        in_colors(page, cube, text.outline)
    );
    let algorithms = algorithms
        .first()
        .map(|_| page.with_margin("     ", &algorithms.join(";  ")));
    page.row(&format!("{}. ", stage as usize + 1), &outline) + &algorithms.unwrap_or_default()
}

pub(crate) fn stage_page(page: Page, cube: &Cube, stage: Stage) -> String {
    let text = &STAGES[stage as usize];
    let key = KEYS[usize::from(stage > Stage::Cross) + usize::from(stage >= Stage::TopCross)];
    let lettered = || ('a'..).zip(rules_of(stage));
    let pictures = Vec::from_iter(lettered().map(|(letter, row)| picture(page, cube, letter, row)));
    let next = (stage < Stage::EdgePlaces).then(|| page.fill(NEXT_PAGE, [&(stage as usize + 2)]));
    let heading = stage_title(page.language, MethodStage::Beginner(stage));
    let paragraphs = [
        page.prose(&format!(
            "{heading} {}",
            in_colors(page, cube, text.opening)
        )),
        page.line(key) + &side_by_side(page, &pictures),
        lettered()
            .map(|(letter, row)| case(page, cube, letter, row))
            .collect(),
        page.prose(&(in_colors(page, cube, text.closing) + &next.unwrap_or_default())),
    ];
    paragraphs.concat()
}

fn rules_of(stage: Stage) -> impl Iterator<Item = &'static RuleRow> {
    RULES.iter().filter(move |row| row.stage == stage)
}

fn algorithm(row: &RuleRow) -> String {
    spelt(row.chunks(), None).replace(' ', TIE)
}

fn case(page: Page, cube: &Cube, letter: char, row: &RuleRow) -> String {
    let words = in_colors(page, cube, row.rule.text().case);
    let text = match algorithm(row) {
        moves if moves.is_empty() => words,
        moves => format!("{words}: {moves}"),
    };
    page.row(&format!("{letter}. "), &text)
}

/// Returns the lines of a rule's picture, after the letter of its case.
fn picture(page: Page, cube: &Cube, letter: char, row: &RuleRow) -> Vec<String> {
    let cell = |sticker| cell(cube, row, sticker);
    let line = |faces: &[Face], at| {
        String::from_iter(faces.iter().map(|&face| face_row(page, face, at, &cell)))
    };
    let band = |faces: &[Face]| [0, 1, 2].map(|at| line(faces, at)).to_vec();
    let lines = match row.stage {
        Stage::Cross => [band(&[U]), band(&[F]), vec![line(&[D], 0)]].concat(),
        Stage::FirstCorners | Stage::MiddleEdges => [band(&[U]), band(&[F, R])].concat(),
        _ => layer_rows(page, &cell).to_vec(),
    };
    let margin = |at| if at == 0 { letter } else { ' ' };
    (0..)
        .zip(lines)
        .map(|(at, line)| format!("{}{line}", margin(at)))
        .collect()
}

/// A picture shows its rule's pattern, the centres, and what earlier stages have finished.
fn cell(cube: &Cube, row: &RuleRow, sticker: Sticker) -> StickerCell {
    let mut pattern = row.pattern.iter().chain(row.rule.text().example);
    let given = pattern
        .find(|given| given.0 == sticker)
        .map(|given| given.1);
    let shown = given.or(row.stage.keeps(sticker).then_some(sticker.face()));
    let is_home = |slot: Slot| row.stage.home() == Some(slot);
    let is_marked =
        row.set_up == SetUp::MakesRoom(sticker) || Slot::of(sticker).is_some_and(is_home);
    let mark = if is_marked {
        StickerMark::Round
    } else {
        StickerMark::None
    };
    StickerCell::shown(shown.map(|face| cube.centre(face)), mark)
}
