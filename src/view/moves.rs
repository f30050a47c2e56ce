//! Explains moves in words and small pictures, to someone new to the notation.

use super::held::{illustrated, picture};
use super::net::named_cube;
use super::page::{Page, padded};
use super::pictures::side_by_side;
use crate::cube::{Axis, Cube, Face, Layer, Mode, Move, Sticker};
use crate::names::face_name;
use crate::text::{Language, Phrase, joined};

/// Each picture in a row takes this many columns.
const PICTURE_COLUMNS: usize = 8;

const QUARTER: Phrase<2> = Phrase::new("Turn {0} so that its {1}.", "{0}을 {1} 가게 돌립니다.");
const HALF: Phrase<2> = Phrase::new(
    "Turn {0} half way round, either way.",
    "{0}을 어느 쪽으로든 반 바퀴 돌립니다.",
);
const FACE_LAYER: Phrase<1> = Phrase::new("the {0} layer", "{0}");
const WIDE_LAYER: Phrase<1> = Phrase::new("the two {0} layers together", "{0}부터 두 층");
const WHOLE_QUARTER: Phrase<1> = Phrase::new(
    "Turn the whole cube so that its {0}.",
    "큐브 전체를 {0} 가게 돌려 잡습니다.",
);
const WHOLE_HALF: Phrase<1> = Phrase::new(
    "Turn the whole cube half way round: two quarter turns in which its {0}.",
    "큐브 전체를 반 바퀴 돌려 잡습니다. {0} 가게 두 번 돌리면 됩니다.",
);
/// The phrases are indexed by the slice's axis.
const SLICES: [Phrase; 3] = [
    Phrase::new(
        "the layer between left and right",
        "왼쪽과 오른쪽 사이의 가운데 층",
    ),
    Phrase::new(
        "the layer between top and bottom",
        "위와 아래 사이의 가운데 층",
    ),
    Phrase::new(
        "the layer between front and back",
        "앞과 뒤 사이의 가운데 층",
    ),
];
/// Each axis has the motion of x, y or z, and then the opposite one.
const MOTIONS: [[(Phrase, char); 2]; 3] = [
    [
        (Phrase::new("front goes up", "앞쪽이 위로"), '^'),
        (Phrase::new("front goes down", "앞쪽이 아래로"), 'v'),
    ],
    [
        (
            Phrase::new("front goes to the left", "앞쪽이 왼쪽으로"),
            '<',
        ),
        (
            Phrase::new("front goes to the right", "앞쪽이 오른쪽으로"),
            '>',
        ),
    ],
    [
        (
            Phrase::new("top goes to the right", "위쪽이 오른쪽으로"),
            '>',
        ),
        (Phrase::new("top goes to the left", "위쪽이 왼쪽으로"), '<'),
    ],
];

const LETTERS: Phrase = Phrase::new(
    "Hold the cube still, with one face toward you. A move turns one layer a quarter turn, and \
     its letter names the face: U up (the top), D down (the bottom), L left, R right, F front \
     (toward you), B back.\n\
     A letter alone turns clockwise as you look at that face. So opposite faces go opposite \
     ways. The arrows show where the stickers go:",
    "한 면이 나를 보도록 큐브를 잡습니다. 회전 기호 하나는 한 층을 90도 돌린다는 뜻이고, 글자는 \
     면의 이름입니다: U 위, D 아래, L 왼쪽, R 오른쪽, F 앞(내 쪽), B 뒤.\n\
     글자만 있으면 그 면을 마주 볼 때 시계 방향입니다. 그래서 마주 보는 두 면은 서로 반대로 \
     돕니다. 화살표는 스티커가 가는 방향입니다:",
);
const SUFFIXES: Phrase = Phrase::new(
    "R' (say \"R prime\") is the other way: counter-clockwise. R2 is a half turn. Brackets only \
     group moves, and (R U)2 is R U R U. The commutator [R, U] is R U R' U'.\n\
     In the classic mode r is R, and S alone scrambles; `mode standard` switches.\n\
     In the standard mode, Rw or r turns two layers like R; M, E and S turn a middle layer like \
     L, D and F; x, y and z turn the whole cube like R, U and F.\n\
     `help R`, `help B'` or `help x` explains one move.",
    "R'(알 프라임)은 반대로 반시계 방향, R2는 반 바퀴입니다. 괄호는 묶음일 뿐이고, (R U)2는 R U \
     R U입니다. 커뮤테이터 [R, U]는 R U R' U'입니다.\n\
     classic 모드에서 r은 R과 같고, S만 입력하면 섞습니다. 전환은 `mode standard`.\n\
     standard 모드의 x, y, z는 큐브 전체를 R, U, F 방향으로 돌립니다. Rw나 r은 두 층을 R 방향으로, \
     M, E, S는 가운데 층을 L, D, F 방향으로 돌립니다.\n\
     `help R`, `help B'`, `help x`는 회전 하나를 설명합니다.",
);
const CLOCKWISE: Phrase<1> = Phrase::new(
    "That is clockwise as you look at the {0} face.",
    "{0}을 마주 볼 때 시계 방향입니다.",
);
const COUNTER_CLOCKWISE: Phrase<1> = Phrase::new(
    "That is counter-clockwise as you look at the {0} face.",
    "{0}을 마주 볼 때 반시계 방향입니다.",
);
const NEEDS_STANDARD: Phrase = Phrase::new(
    "It needs `mode standard`.",
    "`mode standard`에서 쓸 수 있습니다.",
);

const RESULT: Phrase<1> = Phrase::new("A solved cube after {0}:", "맞춰진 큐브에 {0} 회전을 하면:");

/// Says which layer turns, and which way its front or its top goes.
pub(crate) fn in_words(language: Language, turn: Move) -> String {
    let (motion, _) = motion(turn);
    let layer = match turn.layer() {
        Layer::Face(face) => language.fill(FACE_LAYER, [&face_name(language, face)]),
        Layer::Wide(face) => language.fill(WIDE_LAYER, [&face_name(language, face)]),
        Layer::Slice(axis) => language.say(SLICES[axis as usize]),
        Layer::Whole(_) if turn.is_half() => return language.fill(WHOLE_HALF, [&motion]),
        Layer::Whole(_) => return language.fill(WHOLE_QUARTER, [&motion]),
    };
    let phrase = if turn.is_half() { HALF } else { QUARTER };
    language.fill(phrase, [&layer, &motion])
}

pub(crate) fn notation_page(page: Page) -> String {
    let turns = [Face::U, Face::D, Face::R, Face::L, Face::F, Face::B];
    let turns = turns.map(|face| Move::clockwise(Layer::Face(face)));
    let pictures = move_pictures(page, &turns);
    format!(
        "{}\n{pictures}\n{}",
        page.line(LETTERS),
        page.line(SUFFIXES)
    )
}

pub(crate) fn one_move(page: Page, turn: Move) -> String {
    let face = face_name(page.language, turn.layer().leading_face());
    let way = if turn.is_backward() {
        COUNTER_CLOCKWISE
    } else {
        CLOCKWISE
    };
    let sentences = [
        Some(format!("{turn}: {}", in_words(page.language, turn))),
        (!turn.is_half()).then(|| page.fill(way, [&face])),
        (page.mode == Mode::Classic && turn.face().is_none()).then(|| page.say(NEEDS_STANDARD)),
    ];
    page.prose(&joined(sentences.iter().flatten(), " ")) + "\n" + &solved_cube_turning(page, turn)
}

fn solved_cube_turning(page: Page, turn: Move) -> String {
    let cube = Cube::new(page.mode);
    let result = |page: Page| {
        page.prose(&page.fill(RESULT, [&turn])) + &named_cube(page, &cube.after([turn]))
    };
    let arrows = (!page.has_pictures()).then(|| move_pictures(page, &[turn]) + "\n");
    arrows.unwrap_or_default() + &illustrated(page, || picture(page, &cube, Some(turn)), result)
}

fn move_pictures(page: Page, turns: &[Move]) -> String {
    side_by_side(
        page,
        &Vec::from_iter(turns.iter().map(|&turn| move_picture(page.language, turn))),
    )
}

/// Draws the move's name, the face on which it shows, and that face's name.
fn move_picture(language: Language, turn: Move) -> Vec<String> {
    let face = match turn.layer().axis() {
        Axis::X | Axis::Y => Face::F,
        Axis::Z => Face::U,
    };
    let mark = |sticker| {
        if turn.carries(sticker) {
            motion(turn).1
        } else {
            '.'
        }
    };
    let row = |row| {
        joined(
            (0..3).map(|column| mark(Sticker::at(face, row, column))),
            " ",
        )
    };
    let name = padded(face_name(language, face), PICTURE_COLUMNS);
    vec![format!("  {turn}"), row(0), row(1), row(2), name]
}

fn motion(turn: Move) -> (Phrase, char) {
    MOTIONS[turn.layer().axis() as usize][usize::from(turn.opposes_axis())]
}
