//! This module says why some letters are not a cube, and what to look at on the real one.

use super::pasted::layout_name;
use crate::cube::{Color, Face, Mode, Sticker, Stickers};
use crate::cubie::{BrokenLaw, Impossibility, Mirror, Repair, Slot};
use crate::names::{color_name, place_name};
use crate::notation::{Alphabet, LetterEdit, StateError, StateErrorKind};
use crate::text::{Language, Phrase, joined};
use crate::view::net::{StickerCell, StickerMark};
use crate::view::page::{Page, Place};
use crate::view::pictures::sketch;

const LENGTH: Phrase<2> = Phrase::new(
    "A cube has {1} letters, and this has {0}.",
    "큐브는 {1}글자인데 {0}글자가 입력되었습니다.",
);
const LIKELY: Phrase<1> = Phrase::new("Most likely {0}.", "아마 {0}.");
const LOST: Phrase<2> = Phrase::new(
    "the letter for {0} is lost, which is {1}",
    "{0} 자리의 {1} 글자가 빠졌습니다",
);
const EXTRA: Phrase<1> = Phrase::new(
    "there is one letter too many at {0}",
    "{0} 자리에 글자가 하나 더 있습니다",
);
const OTHER_SIZE: Phrase<1> = Phrase::new(
    "These are the letters of a {0}x{0} cube, another size than this 3x3.",
    "{0}x{0} 큐브의 글자입니다. 이 큐브는 3x3이라 크기가 다릅니다.",
);
const TYPE_FIX: Phrase = Phrase::new(
    "Type `fix` to mend that and load the cube.",
    "`fix`를 입력하면 그렇게 고쳐서 불러옵니다.",
);
const PICK_FIX: Phrase = Phrase::new(
    "Type `fix 1` for the first of these, and so on.",
    "첫 번째가 맞으면 `fix 1`처럼 번호를 붙여 입력하세요.",
);
const UNKNOWN_LETTER: Phrase<3> = Phrase::new(
    "`{0}`, at {1}, is an unknown letter: the others are from {2}.",
    "{1} 자리의 글자를 알 수 없습니다: `{0}`. {2} 중에서 써 주세요.",
);
const EQUAL_CENTRES: Phrase<3> = Phrase::new(
    "The centres {0} and {1} are both {2}, but each face has its own.",
    "{0}, {1} 두 센터가 모두 {2}입니다. 센터는 면마다 색이 달라야 합니다.",
);
const ONE_WRONG: Phrase<1> = Phrase::new(
    "One sticker is wrong: {0}.",
    "스티커 하나가 틀렸습니다: {0}.",
);
const REPAINT: Phrase<2> = Phrase::new("{0} should be {1}", "{0} 자리는 {1}이어야 합니다");
const OR: Phrase = Phrase::new("; or else ", ". 또는 ");
const MISPLACED: Phrase<1> = Phrase::new(
    "No cube has these pieces. Most likely {0}.",
    "있을 수 없는 조각이 있습니다. 아마 {0}.",
);
const EXCHANGED: Phrase<2> = Phrase::new(
    "the stickers {0} and {1} are exchanged",
    "{0}, {1} 두 스티커가 서로 바뀌었습니다",
);
const ROTATED: Phrase<2> = Phrase::new(
    "face {0} was held the wrong way round (rotate its letters {1})",
    "{0}면을 잘못된 방향으로 들고 입력했습니다(글자를 {1} 돌리면 맞습니다)",
);
const FACES_EXCHANGED: Phrase<2> = Phrase::new(
    "the faces {0} and {1} are exchanged",
    "{0}면과 {1}면이 서로 바뀌었습니다",
);
const REFLECTED: Phrase<2> = Phrase::new(
    "face {0} was entered in mirror image ({1})",
    "{0}면을 거울에 비친 모양으로 입력했습니다({1})",
);
const LEFT_TO_RIGHT: Phrase = Phrase::new("left and right are exchanged", "좌우가 바뀜");
const TOP_TO_BOTTOM: Phrase = Phrase::new("top and bottom are exchanged", "위아래가 바뀜");
const DIAGONAL: Phrase = Phrase::new("rows and columns are exchanged", "가로와 세로가 바뀜");
const AND: Phrase = Phrase::new(" and ", ". 그리고 ");
/// The phrases are for one, two and three clockwise quarter turns.
const AMOUNTS: [Phrase; 3] = [
    Phrase::new("a quarter clockwise", "시계 방향으로 90도"),
    Phrase::new("by a half", "180도"),
    Phrase::new("a quarter counter-clockwise", "반시계 방향으로 90도"),
];
const BAD_PIECES: Phrase<1> = Phrase::new(
    "Several stickers are wrong. These pieces exist on no cube, or were typed twice: {0}.",
    "여러 스티커가 틀렸습니다. 있을 수 없거나 두 번 나온 조각: {0}.",
);
const CORNER_AT: Phrase<3> = Phrase::new("the {0} corner at the {1} ({2})", "{1}의 {0} 코너({2})");
const EDGE_AT: Phrase<3> = Phrase::new("the {0} edge at the {1} ({2})", "{1}의 {0} 엣지({2})");
const MORE_PIECES: Phrase<1> =
    Phrase::new("and {0} more, marked below", "그 밖에 아래에 표시한 {0}개");
/// Two mistakes spoil at most this many pieces.
const MOST_PIECES_NAMED: usize = 4;
const MISCOUNTED: Phrase<1> = Phrase::new(
    "Each colour should appear 9 times, not: {0}.",
    "색마다 9개여야 하는데 개수가 다릅니다: {0}.",
);
const MISASSEMBLED: Phrase<1> = Phrase::new(
    "All 20 pieces exist, but the cube has {0}. First check the letters against the cube: two \
     exchanged stickers can look like this. If they are right, no turns solve it.",
    "조각 20개는 모두 있지만 이런 문제가 있습니다: {0}. 스티커 둘을 바꿔 적어도 이렇게 되니 \
     먼저 글자를 큐브와 대조해 보세요. 글자가 맞다면 돌려서는 맞출 수 없습니다.",
);
const TWIST_CLOCKWISE: Phrase = Phrase::new(
    "Twist any one corner a third of a turn clockwise, as you look at its tip.",
    "아무 코너나 하나를, 꼭짓점을 바라볼 때 시계 방향으로 한 칸 비트세요.",
);
const TWIST_COUNTER_CLOCKWISE: Phrase = Phrase::new(
    "Twist any one corner a third of a turn counter-clockwise, as you look at its tip.",
    "아무 코너나 하나를, 꼭짓점을 바라볼 때 반시계 방향으로 한 칸 비트세요.",
);
const TAKE_APART: Phrase = Phrase::new(
    "The cube must be taken apart and put together again.",
    "큐브를 분해해서 다시 조립해야 합니다.",
);
const TWISTED: Phrase = Phrase::new("a twisted corner", "코너 하나가 비틀림");
const FLIPPED: Phrase = Phrase::new("a flipped edge", "엣지 하나가 뒤집힘(플립)");
const SWAPPED: Phrase = Phrase::new("two swapped pieces", "두 조각이 서로 바뀜(스왑)");
const ALSO: Phrase = Phrase::new(" and ", ", ");

pub(crate) fn state_error(
    language: Language,
    mode: Mode,
    place: Place,
    error: &StateError,
    culprit: &str,
) -> String {
    let fix = match error.repaired.len() {
        _ if place != Place::Game => None,
        0 => None,
        1 => Some(language.say(TYPE_FIX)),
        _ => Some(language.say(PICK_FIX)),
    };
    let mistake = mistake(language, mode, &error.kind, error.alphabet, culprit);
    joined(
        [layout_name(language, error.layout), Some(mistake), fix]
            .iter()
            .flatten(),
        " ",
    )
}

fn mistake(
    language: Language,
    mode: Mode,
    kind: &StateErrorKind,
    alphabet: Alphabet,
    culprit: &str,
) -> String {
    use StateErrorKind::*;
    let known = letters_of(mode, alphabet);
    let (cause, edits) = match kind {
        Length(found, wanted, edits) => (language.fill(LENGTH, [found, wanted]), edits),
        UnknownLetter(at, edits) => (language.fill(UNKNOWN_LETTER, [&culprit, at, &known]), edits),
        OtherSize(size) => return language.fill(OTHER_SIZE, [size]),
        Impossible(stickers, why) => return impossibility(language, mode, why, stickers, alphabet),
    };
    let edits = edits
        .iter()
        .map(|&edit| edit_text(language, mode, edit, alphabet));
    match joined(edits, language.text(OR)) {
        edits if edits.is_empty() => cause,
        edits => format!("{cause} {}", language.fill(LIKELY, [&edits])),
    }
}

fn edit_text(language: Language, mode: Mode, edit: LetterEdit, alphabet: Alphabet) -> String {
    match edit {
        LetterEdit::Replace(at, color) => language.fill(
            REPAINT,
            [&at, &typed_color(language, mode, color, alphabet)],
        ),
        LetterEdit::Insert(at, color) => {
            language.fill(LOST, [&at, &typed_color(language, mode, color, alphabet)])
        }
        LetterEdit::Remove(at) => language.fill(EXTRA, [&at]),
    }
}

pub(crate) fn letters_of(mode: Mode, alphabet: Alphabet) -> String {
    joined(
        Face::ALL.map(|face| alphabet.letter(mode.color(face), mode)),
        " ",
    )
}

/// Draws the stickers as they were typed, with the suspects marked.
pub(crate) fn suspects_sketch(page: Page, mode: Mode, error: &StateError) -> Option<String> {
    let StateErrorKind::Impossible(stickers, why) = &*error.kind else {
        return None;
    };
    let suspects = why.suspects();
    let cell = |sticker: Sticker| StickerCell {
        letter: error.alphabet.letter(stickers[sticker as usize], mode),
        color: Some(stickers[sticker as usize]),
        mark: if suspects.contains(&sticker) {
            StickerMark::Square
        } else {
            StickerMark::None
        },
    };
    (!suspects.is_empty()).then(|| sketch(page, cell))
}

fn impossibility(
    language: Language,
    mode: Mode,
    why: &Impossibility,
    stickers: &Stickers,
    alphabet: Alphabet,
) -> String {
    match why {
        Impossibility::EqualCentres([a, b], repairs) => {
            let color = typed_color(language, mode, stickers[*a as usize], alphabet);
            let centres = language.fill(EQUAL_CENTRES, [a, b, &color]);
            let repair = (!repairs.is_empty())
                .then(|| either_repair(language, mode, ONE_WRONG, repairs, alphabet));
            joined([centres].into_iter().chain(repair), " ")
        }
        Impossibility::WrongSticker(repairs) => {
            either_repair(language, mode, ONE_WRONG, repairs, alphabet)
        }
        Impossibility::Misplaced(repairs) => {
            either_repair(language, mode, MISPLACED, repairs, alphabet)
        }
        Impossibility::BadCubies(slots, counts) => {
            bad_pieces(language, slots, stickers) + &miscounts(language, mode, counts, alphabet)
        }
        Impossibility::Misassembled(laws) => misassembly(language, laws),
    }
}

fn either_repair(
    language: Language,
    mode: Mode,
    sentence: Phrase<1>,
    repairs: &[Repair],
    alphabet: Alphabet,
) -> String {
    let repairs = repairs
        .iter()
        .map(|repair| repair_text(language, mode, repair, alphabet));
    language.fill(sentence, [&joined(repairs, language.text(OR))])
}

fn repair_text(language: Language, mode: Mode, repair: &Repair, alphabet: Alphabet) -> String {
    let rotated = |&(face, quarters): &(Face, usize)| {
        language.fill(ROTATED, [&face, &language.text(AMOUNTS[quarters - 1])])
    };
    match repair {
        Repair::Repaint(sticker, color) => language.fill(
            REPAINT,
            [sticker, &typed_color(language, mode, *color, alphabet)],
        ),
        Repair::ExchangeStickers([a, b]) => language.fill(EXCHANGED, [a, b]),
        Repair::ExchangeFaces([a, b]) => language.fill(FACES_EXCHANGED, [a, b]),
        Repair::Rotate(faces) => joined(faces.iter().map(rotated), language.text(AND)),
        Repair::Reflect(face, mirror) => {
            language.fill(REFLECTED, [face, &mirror_name(language, *mirror)])
        }
    }
}

fn mirror_name(language: Language, mirror: Mirror) -> &'static str {
    language.text(match mirror {
        Mirror::LeftToRight => LEFT_TO_RIGHT,
        Mirror::TopToBottom => TOP_TO_BOTTOM,
        Mirror::Diagonal | Mirror::AntiDiagonal => DIAGONAL,
    })
}

fn bad_pieces(language: Language, slots: &[Slot], stickers: &Stickers) -> String {
    let piece = |&slot: &Slot| {
        let colors = slot
            .stickers()
            .iter()
            .map(|&at| color_name(language, stickers[at as usize]));
        let (place, names) = (place_name(language, slot), joined(slot.stickers(), " "));
        let phrase = if slot.is_corner() { CORNER_AT } else { EDGE_AT };
        language.fill(phrase, [&joined(colors, "-"), &place, &names])
    };
    let (named, others) = slots.split_at(slots.len().min(MOST_PIECES_NAMED));
    let more = others
        .first()
        .map(|_| language.fill(MORE_PIECES, [&others.len()]));
    language.fill(
        BAD_PIECES,
        [&joined(named.iter().map(piece).chain(more), "; ")],
    )
}

/// Gives a further sentence, if any colour is miscounted.
fn miscounts(
    language: Language,
    mode: Mode,
    counts: &[(Color, usize)],
    alphabet: Alphabet,
) -> String {
    let named =
        |&(color, count)| format!("{} {count}", typed_color(language, mode, color, alphabet));
    match joined(counts.iter().map(named), ", ") {
        list if list.is_empty() => list,
        list => format!(" {}", language.fill(MISCOUNTED, [&list])),
    }
}

fn misassembly(language: Language, laws: &[BrokenLaw]) -> String {
    let names = laws.iter().map(|law| match law {
        BrokenLaw::TwistedCorner { .. } => language.text(TWISTED),
        BrokenLaw::FlippedEdge => language.text(FLIPPED),
        BrokenLaw::SwappedPieces => language.text(SWAPPED),
    });
    let remedy = match laws {
        [
            BrokenLaw::TwistedCorner {
                mend_clockwise: true,
            },
        ] => TWIST_CLOCKWISE,
        [BrokenLaw::TwistedCorner { .. }] => TWIST_COUNTER_CLOCKWISE,
        _ => TAKE_APART,
    };
    let cause = language.fill(MISASSEMBLED, [&joined(names, language.text(ALSO))]);
    format!("{cause} {}", language.text(remedy))
}

/// Gives `green (G)`, or `green (F)` for a player who types face letters.
fn typed_color(language: Language, mode: Mode, color: Color, alphabet: Alphabet) -> String {
    format!(
        "{} ({})",
        color_name(language, color),
        alphabet.letter(color, mode)
    )
}
