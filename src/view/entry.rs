//! This module words the questions that `enter` asks.

use super::held::Picture;
use super::net::{StickerCell, StickerMark, named_net};
use super::page::Page;
use crate::cube::{Axis, Face, Layer, Mode, Move, Sticker};
use crate::game::CubeEntry;
use crate::names::{color_name, face_name};
use crate::text::{Language, Phrase, joined};

const ASK: Phrase<4> = Phrase::new(
    "Face {0} of 6: {1} ({2}). {3}",
    "{2}({1})을 입력할 차례입니다({0}/6). {3}",
);
const ASK_TO_COMPARE: Phrase<3> = Phrase::new(
    "The {1} face ({0}). {2}",
    "{1}({0})을 입력할 차례입니다. {2}",
);
const INQUIRY: Phrase = Phrase::new(
    "The top and the front of your cube will tell what happened. Do not turn any layer now.",
    "윗면과 앞면을 보면 어디서 달라졌는지 알 수 있습니다. 그동안 층은 돌리지 마세요.",
);
/// The phrases are in the order of `Doubt`'s variants.
const DOUBTS: [Phrase; 3] = [
    Phrase::new(
        "Several slips fit these faces. One more should settle it.",
        "후보가 여럿이라 한 면 더 봐야 합니다.",
    ),
    Phrase::new(
        "No one slip fits these faces, so all six are needed. If you mistyped one, `redo` it.",
        "한 번의 실수로는 이렇게 되지 않아 여섯 면이 모두 필요합니다. 잘못 입력했다면 `redo`로 고치세요.",
    ),
    Phrase::new(
        "So far your cube is the same as the game's. If you only held it another way, `cancel`.",
        "지금까지는 화면의 큐브와 같습니다. 잡는 방향만 달랐던 것이라면 `cancel`을 입력하세요.",
    ),
];
const PICK_TOP: Phrase = Phrase::new(
    "Pick any face as the top and a neighbour as the front. \
     Tip the top toward you, so that the front points at the floor.",
    "아무 면이나 윗면으로, 그 옆의 한 면을 앞면으로 정하세요. \
     윗면이 나를 보도록 큐브를 기울이세요. 앞면은 바닥을 향합니다.",
);
/// These holds are in the order of [`Face::ALL`]. The blanks are the top and the front.
const HOLDS: [Phrase<2>; 6] = [
    Phrase::new(
        "Tip {0} toward you, so that {1} points at the floor.",
        "{0}이 나를 보고 {1}이 바닥을 향하도록 큐브를 기울이세요.",
    ),
    Phrase::new(
        "With {0} up and {1} toward you, turn the cube to look at its right side.",
        "{0}을 위로, {1}을 내 쪽으로 든 다음, 큐브를 돌려 오른쪽 면을 보세요.",
    ),
    Phrase::new("With {0} up, look at {1}.", "{0}을 위로 하고 {1}을 보세요."),
    Phrase::new(
        "Tip the bottom toward you, so that {1} points at the ceiling.",
        "아랫면이 나를 보고 {1}이 천장을 향하도록 큐브를 기울이세요.",
    ),
    Phrase::new(
        "With {0} up and {1} toward you, turn the cube to look at its left side.",
        "{0}을 위로, {1}을 내 쪽으로 든 다음, 큐브를 돌려 왼쪽 면을 보세요.",
    ),
    Phrase::new(
        "With {0} up, turn the cube until {1} points away from you.",
        "{0}을 위로 하고, {1}이 뒤로 가도록 큐브 전체를 옆으로 돌리세요.",
    ),
];
/// These are the holds of `HOLDS`, as quarter turns of the whole cube.
const TO_FRONT: [(Axis, usize); 6] = [
    (Axis::X, 3),
    (Axis::Y, 1),
    (Axis::Y, 0),
    (Axis::X, 1),
    (Axis::Y, 3),
    (Axis::Y, 2),
];
const KNOWN_CENTRE: Phrase<1> = Phrase::new("the {0} centre", "{0} 센터가 있는 면");
const UNKNOWN_CENTRE: Phrase<1> = Phrase::new("the {0} face", "{0}");
const HOW_TO_TYPE: Phrase = Phrase::new(
    "Type the nine colours that you see, from the top row, as words or letters: `white \
     white green`, or WWG RRB YOO. A row at a time will do. `redo` asks again, and `cancel` stops.",
    "보이는 아홉 색을 윗줄부터 입력하세요. `흰색 흰색 초록`, `흰흰초`, `WWG` 모두 되고, 한 줄씩 \
     입력해도 됩니다. 다시 입력하려면 `redo`, 그만두려면 `cancel`을 입력하세요.",
);
const PROMPT: Phrase<2> = Phrase::new("{0} face ({1})> ", "{0}({1})> ");
const CORRECTION_PROMPT: Phrase = Phrase::new("correction> ", "고칠 곳> ");
const NEXT_ROW: Phrase<2> = Phrase::new(
    "Row {0} of 3 of face {1}, from the left:",
    "{1}면의 3줄 중 {0}번째 줄을 왼쪽부터 입력하세요:",
);
const ASK_WHICH: Phrase = Phrase::new(
    "All six faces are kept. To correct them yourself, type a sticker and its colour (`U1 R`, for \
     example), a face's nine letters, or `redo` and a face. `cancel` gives up.",
    "입력한 여섯 면은 그대로 있습니다. 직접 고치려면 스티커와 그 색(예: `U1 R`), 한 면의 아홉 글자, \
     또는 `redo`와 면 이름을 입력하세요. 그만두려면 `cancel`.",
);

/// The faces so far stand over the request for a new one.
pub(crate) fn entry_question(page: Page, entry: &CubeEntry) -> String {
    let request = page.prose(&entry_request(page.language, page.mode, entry));
    match entry.wanted().filter(|_| entry.rows() == 0) {
        Some(face) if page.has_pictures() => {
            facing(page, entry, face).beside(page, |page| faces_so_far(page, entry, face))
                + &request
        }
        Some(face) => format!("\n{}\n{request}", faces_so_far(page, entry, face)),
        None => request,
    }
}

fn faces_so_far(page: Page, entry: &CubeEntry, wanted: Face) -> String {
    named_net(page, |sticker| {
        let mark = if sticker.face() == wanted {
            StickerMark::Square
        } else {
            StickerMark::None
        };
        let cell = StickerCell::shown(entry.known(sticker, page.mode), mark);
        StickerCell {
            letter: entry.letter(sticker).unwrap_or(cell.letter),
            ..cell
        }
    })
}

/// Draws the cube as it is held while a face is read.
fn facing(page: Page, entry: &CubeEntry, face: Face) -> Picture {
    let (axis, quarters) = TO_FRONT[face as usize];
    let mut sources = Sticker::ALL;
    if let Some(turn) = Move::shortest(Layer::Whole(axis), quarters) {
        turn.permute(&mut sources);
    }
    Picture::to_read(page, |sticker| {
        entry.known(sources[sticker as usize], page.mode)
    })
}

/// No face is wanted when all six make no cube.
pub(crate) fn entry_prompt(language: Language, wanted: Option<Face>) -> String {
    match wanted {
        Some(face) => language.fill(PROMPT, [&face_name(language, face), &face]),
        None => language.say(CORRECTION_PROMPT),
    }
}

/// Says what to type next, and how to hold the cube for it.
pub(crate) fn entry_request(language: Language, mode: Mode, entry: &CubeEntry) -> String {
    let Some(face) = entry.wanted() else {
        return language.say(ASK_WHICH);
    };
    if entry.rows() > 0 {
        return language.fill(NEXT_ROW, [&(entry.rows() + 1), &face]);
    }
    let name = face_name(language, face);
    let hold = hold_for(language, mode, entry, face);
    let request = if entry.is_inquiry() {
        language.fill(ASK_TO_COMPARE, [&face, &name, &hold])
    } else {
        language.fill(ASK, [&(entry.faces() + 1), &face, &name, &hold])
    };
    let reason = match entry.doubt() {
        Some(doubt) if entry.faces() >= 2 => Some(DOUBTS[doubt as usize]),
        _ => (entry.is_inquiry() && entry.faces() == 0).then_some(INQUIRY),
    };
    let lines = reason.map(|phrase| language.say(phrase)).into_iter();
    joined(lines.chain([request, language.say(HOW_TO_TYPE)]), "\n")
}

fn hold_for(language: Language, mode: Mode, entry: &CubeEntry, face: Face) -> String {
    if entry.faces() == 0 && !entry.is_inquiry() {
        return language.say(PICK_TOP);
    }
    let [top, front] = [Face::U, Face::F].map(|face| landmark(language, mode, entry, face));
    language.fill(HOLDS[face as usize], [&top, &front])
}

fn landmark(language: Language, mode: Mode, entry: &CubeEntry, face: Face) -> String {
    match entry.known(Sticker::centre(face), mode) {
        Some(color) => language.fill(KNOWN_CENTRE, [&color_name(color)]),
        None => language.fill(UNKNOWN_CENTRE, [&face_name(language, face)]),
    }
}
