//! Why some letters are no cube, and what to look at on the real one.

use std::cmp::Ordering;

use super::layout::{Alphabet, Layout, letters};
use super::text::{Correction, StateText};
use crate::cube::{Color, Cube, Face, Mode, Stickers};
use crate::cubie::{Assembly, Impossibility, Repair, Slot, diagnose};
use crate::error::{Cause, Error, Evidence, Mistyped};
use crate::names::{color_name, place_name};
use crate::text::{Message, Phrase, joined};

const LENGTH: Cause<2> = Cause::text(
    "state_length",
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
const OTHER_SIZE: Cause<1> = Cause::text(
    "other_puzzle",
    "These are the letters of a {0}x{0} cube, another size than this 3x3.",
    "{0}x{0} 큐브의 글자입니다. 이 큐브는 3x3이라 크기가 다릅니다.",
);

const UNKNOWN_LETTER: Cause<2> = Cause::text(
    "unknown_letter",
    "`{c}`, at {0}, is an unknown letter: the others are from {1}.",
    "{0} 자리의 글자를 알 수 없습니다: `{c}`. {1} 중에서 써 주세요.",
);
const EQUAL_CENTRES: Cause<3> = Cause::text(
    "equal_centres",
    "The centres {0} and {1} are both {2}, but each face has its own.",
    "{0}, {1} 두 센터가 모두 {2}입니다. 센터는 면마다 색이 달라야 합니다.",
);
const ONE_WRONG: Cause<1> = Cause::text(
    "wrong_sticker",
    "One sticker is wrong: {0}.",
    "스티커 하나가 틀렸습니다: {0}.",
);
const REPAINT: Phrase<2> = Phrase::new("{0} should be {1}", "{0} 자리는 {1}이어야 합니다");
const OR: Phrase = Phrase::new("; or else ", ". 또는 ");
const MISPLACED: Cause<1> = Cause::text(
    "misplaced_stickers",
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
/// The phrases are in the order of `Mirror`'s variants.
const MIRRORS: [Phrase; 4] = [
    Phrase::new("left and right are exchanged", "좌우가 바뀜"),
    Phrase::new("top and bottom are exchanged", "위아래가 바뀜"),
    DIAGONAL,
    DIAGONAL,
];
const DIAGONAL: Phrase = Phrase::new("rows and columns are exchanged", "가로와 세로가 바뀜");
const AND: Phrase = Phrase::new(" and ", ". 그리고 ");
/// The phrases are for one, two and three clockwise quarter turns.
const AMOUNTS: [Phrase; 3] = [
    Phrase::new("a quarter clockwise", "시계 방향으로 90도"),
    Phrase::new("by a half", "180도"),
    Phrase::new("a quarter counter-clockwise", "반시계 방향으로 90도"),
];
const BAD_PIECES: Cause<1> = Cause::text(
    "impossible_pieces",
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
const MISASSEMBLED: Cause<1> = Cause::text(
    "misassembled",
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

const ULFRBD: Phrase = Phrase::new(
    "Read with the faces in the order U L F R B D.",
    "면이 U L F R B D 순서인 것으로 읽었습니다.",
);
const NET: Phrase = Phrase::new(
    "Read as a net, row by row across L F R B.",
    "L F R B를 가로로 이어 쓴 전개도로 읽었습니다.",
);
const REID: Phrase = Phrase::new(
    "Read as Reid's twenty cubies.",
    "Reid의 조각 20개 표기로 읽었습니다.",
);

impl Layout {
    /// Says that a state was read in this layout, unless it is ours.
    pub(crate) fn remark(self) -> Option<Message> {
        let phrase = match self {
            Self::Urfdlb => return None,
            Self::Ulfrbd => ULFRBD,
            Self::Net => NET,
            Self::Reid => REID,
        };
        Some(phrase.with([]))
    }
}

impl Alphabet {
    pub(crate) fn letters(self, mode: Mode) -> String {
        joined(
            Face::ALL.map(|face| self.letter(mode.color(face), mode)),
            " ",
        )
    }
}

impl StateText<'_> {
    /// Explains letters that have no [state](Self::state).
    pub(crate) fn error(&self) -> Error {
        let corrections = self.corrections();
        let corrected = corrections.first().map(|first| first.state.layout);
        let layout = corrected.unwrap_or_else(|| self.nearest_layout());
        let mut mistyped = Mistyped {
            repaired: corrections.iter().map(|found| found.state.cube).collect(),
            is_in_colors: self.alphabet == Alphabet::Colors,
            ..Mistyped::default()
        };
        let mut error = match layout.stickers(&self.colors, self.mode) {
            Some(stickers) => self.impossible(layout, &stickers, &mut mistyped),
            None => self.incomplete(layout, &corrections),
        };
        error.message = layout
            .remark()
            .unwrap_or_default()
            .then(error.message.clone());
        error.evidence = Some(Evidence::State(mistyped).into());
        error
    }

    /// Explains letters that are too few, too many or unknown.
    fn incomplete(&self, layout: Layout, corrections: &[Correction]) -> Error {
        let (order, length) = (layout.order(), self.colors.len());
        let unknown = self.colors.iter().position(Option::is_none);
        let suspect = corrections
            .first()
            .map_or(length.min(order.len()), |c| c.at);
        let count = letters(self.text).count();
        let error = match (self.other_size(), unknown.filter(|_| length == order.len())) {
            (Some(size), _) => OTHER_SIZE.with([&size]),
            (_, Some(at)) => UNKNOWN_LETTER
                .with([&order[at], &self.alphabet.letters(self.mode)])
                .at(self.span(at)),
            _ => LENGTH.with([&count, &order.len()]).at(self.span(suspect)),
        };
        if corrections.is_empty() {
            return error;
        }
        let edits = corrections.iter().map(|correction| self.edit(correction));
        error.then(LIKELY.with([&Message::list(edits, OR)]))
    }

    fn edit(&self, correction: &Correction) -> Message {
        let order = correction.state.layout.order();
        let at = order[correction.at.min(order.len() - 1)];
        let color = self.typed(correction.color);
        match self.colors.len().cmp(&order.len()) {
            Ordering::Less => LOST.with([&at, &color]),
            Ordering::Equal => REPAINT.with([&at, &color]),
            Ordering::Greater => EXTRA.with([&at]),
        }
    }

    /// Explains 54 stickers that no turning reaches, and notes the suspects and the repairs.
    fn impossible(&self, layout: Layout, stickers: &Stickers, mistyped: &mut Mistyped) -> Error {
        let why = diagnose(stickers);
        let repaired = |repair: &Repair| Cube::from_possible(&repair.applied_to(stickers));
        let typed = |color| (self.alphabet.letter(color, self.mode), color);
        mistyped.stickers = stickers.map(typed).into();
        mistyped.suspects = why.suspects();
        mistyped.repaired = why.repairs().iter().map(repaired).collect();
        let mut error = self.impossibility(&why, stickers);
        let first = layout
            .order()
            .iter()
            .position(|at| mistyped.suspects.contains(at));
        error.span = first.map(|index| self.span(index));
        error
    }

    fn impossibility(&self, why: &Impossibility, stickers: &Stickers) -> Error {
        let repairs = Message::list(why.repairs().iter().map(|one| self.repair(one)), OR);
        match why {
            Impossibility::EqualCentres([a, b], found) => {
                let error = EQUAL_CENTRES.with([a, b, &self.typed(stickers[*a as usize])]);
                let repairs = found.first().map(|_| ONE_WRONG.phrase.with([&repairs]));
                error.then(repairs.unwrap_or_default())
            }
            Impossibility::WrongSticker(_) => ONE_WRONG.with([&repairs]),
            Impossibility::Misplaced(_) => MISPLACED.with([&repairs]),
            Impossibility::BadCubies(slots, counts) => {
                bad_pieces(slots, stickers).then(self.miscounts(counts))
            }
            Impossibility::Misassembled(assembly) => misassembly(assembly),
        }
    }

    fn repair(&self, repair: &Repair) -> Message {
        let rotated =
            |(face, quarters): &(Face, usize)| ROTATED.with([face, &AMOUNTS[quarters - 1]]);
        match repair {
            Repair::Repaint(sticker, color) => REPAINT.with([sticker, &self.typed(*color)]),
            Repair::ExchangeStickers([a, b]) => EXCHANGED.with([a, b]),
            Repair::ExchangeFaces([a, b]) => FACES_EXCHANGED.with([a, b]),
            Repair::Rotate(faces) => Message::list(faces.iter().map(rotated), AND),
            Repair::Reflect(face, mirror) => REFLECTED.with([face, &MIRRORS[*mirror as usize]]),
        }
    }

    fn miscounts(&self, counts: &[(Color, usize)]) -> Message {
        let named = counts
            .iter()
            .map(|&(color, count)| self.typed(color).then(count));
        counts
            .first()
            .map(|_| MISCOUNTED.with([&Message::list(named, ", ")]))
            .unwrap_or_default()
    }

    /// Returns `green (G)`, or `green (F)` for a player who types face letters.
    fn typed(&self, color: Color) -> Message {
        let letter = self.alphabet.letter(color, self.mode);
        color_name(color).with([]).then(format!("({letter})"))
    }
}

fn bad_pieces(slots: &[Slot], stickers: &Stickers) -> Error {
    let piece = |&slot: &Slot| {
        let colors = slot
            .stickers()
            .iter()
            .map(|&at| color_name(stickers[at as usize]));
        let place = Message::new(|language| place_name(language, slot));
        let phrase = if slot.is_corner() { CORNER_AT } else { EDGE_AT };
        phrase.with([
            &Message::list(colors, "-"),
            &place,
            &joined(slot.stickers(), " "),
        ])
    };
    let (named, others) = slots.split_at(slots.len().min(MOST_PIECES_NAMED));
    let mut pieces = Vec::from_iter(named.iter().map(piece));
    pieces.extend(others.first().map(|_| MORE_PIECES.with([&others.len()])));
    BAD_PIECES.with([&Message::list(pieces, "; ")])
}

fn misassembly(assembly: &Assembly) -> Error {
    let names = [
        (assembly.twist > 0).then_some(TWISTED),
        assembly.is_flipped.then_some(FLIPPED),
        assembly.is_odd.then_some(SWAPPED),
    ];
    let remedy = match assembly.twist {
        _ if assembly.is_flipped || assembly.is_odd => TAKE_APART,
        1 => TWIST_COUNTER_CLOCKWISE,
        _ => TWIST_CLOCKWISE,
    };
    MISASSEMBLED
        .with([&Message::list(names.into_iter().flatten(), ALSO)])
        .then(remedy)
}
