//! Words the questions that `enter` asks.

use super::held::{illustrated, picture_to_read};
use super::net::{StickerCell, StickerMark, named_net};
use super::page::Page;
use crate::cube::{Axis, Face, Layer, Mode, Move, Sticker};
use crate::game::CubeEntry;
use crate::names::{color_name, face_name};
use crate::text::{Language, Phrase, joined};

const ASK: Phrase<4> = Phrase::new("Face {0} of 6, {2} ({1}): {3}", "{2}({1}, {0}/6): {3}");
const ASK_TO_COMPARE: Phrase<3> = Phrase::new("The {1} face ({0}): {2}", "{1}({0}): {2}");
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
    "pick any face as the top and a neighbour as the front. \
     Tip the top toward you, so that the front points at the floor.",
    "아무 면이나 윗면으로, 그 옆의 한 면을 앞면으로 정하세요. \
     윗면이 나를 보도록 큐브를 기울이세요. 앞면은 바닥을 향합니다.",
);
/// The holds in the order of [`Face::ALL`]. The blanks are the top and the front.
const HOLDS: [Phrase<2>; 6] = [
    Phrase::new(
        "tip {0} toward you, {1} down.",
        "{0}을 내 쪽으로, {1}을 아래로.",
    ),
    Phrase::new(
        "hold {0} up, {1} on the left.",
        "{0}을 위로, {1}을 왼쪽으로.",
    ),
    Phrase::new(
        "hold {0} up, {1} toward you.",
        "{0}을 위로, {1}을 내 쪽으로.",
    ),
    Phrase::new("tip {0} away from you, {1} up.", "{0}을 뒤로, {1}을 위로."),
    Phrase::new(
        "hold {0} up, {1} on the right.",
        "{0}을 위로, {1}을 오른쪽으로.",
    ),
    Phrase::new("hold {0} up, {1} at the back.", "{0}을 위로, {1}을 뒤로."),
];
/// The holds of `HOLDS`, as quarter turns of the whole cube.
const TO_FRONT: [(Axis, usize); 6] = [
    (Axis::X, 3),
    (Axis::Y, 1),
    (Axis::Y, 0),
    (Axis::X, 1),
    (Axis::Y, 3),
    (Axis::Y, 2),
];
const KNOWN_CENTRE: Phrase<1> = Phrase::new("the {0} centre", "{0} 센터 면");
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
    let Some(face) = entry.wanted().filter(|_| entry.rows() == 0) else {
        return request;
    };
    illustrated(
        page,
        || facing(page, entry, face),
        |page| faces_so_far(page, entry, face),
    ) + &request
}

fn faces_so_far(page: Page, entry: &CubeEntry, wanted: Face) -> String {
    named_net(page, &|sticker| {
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
fn facing(page: Page, entry: &CubeEntry, face: Face) -> String {
    let (axis, quarters) = TO_FRONT[face as usize];
    let mut sources = Sticker::ALL;
    if let Some(turn) = Move::shortest(Layer::Whole(axis), quarters) {
        turn.permute(&mut sources);
    }
    picture_to_read(page, &|sticker| {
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
    let request = face_request(language, mode, entry, face);
    if entry.faces() == 0 {
        let reason = entry.is_inquiry().then(|| language.say(INQUIRY));
        return joined(
            reason
                .into_iter()
                .chain([request, language.say(HOW_TO_TYPE)]),
            "\n",
        );
    }
    let doubt = entry
        .doubt()
        .map(|doubt| language.say(DOUBTS[doubt as usize]));
    joined(doubt.into_iter().chain([request]), "\n")
}

fn face_request(language: Language, mode: Mode, entry: &CubeEntry, face: Face) -> String {
    let [top, front] = [Face::U, Face::F].map(|face| landmark(language, mode, entry, face));
    let (name, hold) = (
        face_name(language, face),
        language.fill(HOLDS[face as usize], [&top, &front]),
    );
    match (entry.is_inquiry(), entry.faces()) {
        (true, _) => language.fill(ASK_TO_COMPARE, [&face, &name, &hold]),
        (false, 0) => language.fill(ASK, [&1, &face, &name, &PICK_TOP]),
        (false, typed) => language.fill(ASK, [&(typed + 1), &face, &name, &hold]),
    }
}

fn landmark(language: Language, mode: Mode, entry: &CubeEntry, face: Face) -> String {
    match entry.known(Sticker::centre(face), mode) {
        Some(color) => language.fill(KNOWN_CENTRE, [&color_name(color)]),
        None => language.fill(UNKNOWN_CENTRE, [&face_name(language, face)]),
    }
}
