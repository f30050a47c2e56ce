//! The words and pictures for one step of a lesson.
//!
//! The hold comes first, by colours, so that it is safe to obey twice. Everything after it is drawn
//! and named for the cube as it is then held, before any turn, unless a sentence says which turn.

use super::cases::{naming, recognition};
use super::stages::{CFOP, STAGES};
use crate::cube::{Face, Sticker};
use crate::cubie::Slot;
use crate::method::{CaseSet, Chunk, LessonStep, MethodStage, Piece, Reason, Rule, SetUp};
use crate::names::{color_name, face_name, how_to_hold, place_name};
use crate::notation::{Algorithm, Written};
use crate::text::{HeldPhrase, Language, Phrase, escaped, joined};
use crate::view::net::{StickerCell, StickerMark, net_naming};
use crate::view::page::Page;
use crate::view::pictures::layer_picture;

const STAGE: Phrase<3> = Phrase::new("Stage {0} of {1}: {2}.", "{0}단계 {2} ({0}/{1}).");
const PAGE: Phrase<1> = Phrase::new("See `help method {0}`.", "자세히: `help method {0}`.");
const ROTATION: Phrase = Phrase::new(
    "the program's way of writing that hold: do not turn again",
    "큐브를 고쳐 잡는 기호입니다. 위 설명대로 잡았다면 넘어가세요",
);
const CORNER: Phrase<2> = Phrase::new(
    "The {0} corner is at the {1}.",
    "{0} 코너가 {1}에 있습니다.",
);
const EDGE: Phrase<2> = Phrase::new("The {0} edge is at the {1}.", "{0} 엣지가 {1}에 있습니다.");
const HOME: Phrase<1> = Phrase::new("Its home is at the {0}.", "제자리는 {0}입니다.");
const TURNED: Phrase = Phrase::new(
    "That is its home, but it is turned the wrong way.",
    "자리는 맞지만 방향이 틀렸습니다.",
);
const MAKES_ROOM: HeldPhrase = HeldPhrase::new(
    "A petal is in the way, so the {U} face turns first.",
    "꽃잎이 길을 막고 있어 {U}부터 돌려 비켜 줍니다.",
);
const BROUGHT: Phrase<2> = Phrase::new(
    "The first turn brings it to the {0}. There {1}.",
    "첫 수로 {0}에 가져갑니다. 그러면 {1}.",
);
const READY: Phrase<1> = Phrase::new("Here {0}.", "지금 {0}.");

const EDGE_KEY: Phrase = Phrase::new(
    "[ ] the edge: a piece with two colours",
    "[ ] 엣지: 색이 둘인 조각",
);
const CORNER_KEY: Phrase = Phrase::new(
    "[ ] the corner: a piece with three colours",
    "[ ] 코너: 색이 셋인 조각",
);
const PIECES_KEY: Phrase = Phrase::new("[ ] the pieces", "[ ] 조각");
const HOME_KEY: Phrase = Phrase::new(
    "( ) its home, between its colours' centres",
    "( ) 제자리: 조각에 있는 색의 센터들 사이",
);
const RENAMED: Phrase = Phrase::new(
    "The classic cube cannot be held another way, so its letters differ from the rules'.",
    "classic 모드에서는 큐브를 돌려 잡을 수 없어 공식의 글자가 바뀝니다.",
);
const RECOVERY: Phrase = Phrase::new(
    "Finished pieces are only a few turns from their homes. These turns bring them back.",
    "맞춘 조각들이 몇 번만 돌리면 돌아오는 자리에 있습니다. 이렇게 되돌립니다.",
);
const WHOLE_CROSS: Phrase = Phrase::new(
    "No fewer moves bring them all home.",
    "이보다 적은 수로는 모두 넣을 수 없습니다.",
);
const PAIR: Phrase = Phrase::new(
    "The moves open only unfinished slots and close them again, so the cross and the finished \
     pairs stay.",
    "아직 안 맞은 슬롯만 열었다 닫으므로 십자가와 맞춘 페어는 그대로입니다.",
);
const BREAKS: Phrase = Phrase::new(
    "Solved parts come apart and return: don't stop.",
    "도중에 맞춘 층이 흐트러져도 끝까지 돌리면 돌아옵니다.",
);

pub(crate) const LOST_ALONE: Phrase = Phrase::new(
    "If your cube stops matching, undo your last turns in reverse order. While you follow \
     hints, `fix` finds the wrong turn; else `enter` the cube again.",
    "손에 든 큐브가 설명과 달라지면 방금 돌린 것을 거꾸로 되돌리세요. 힌트를 따라가던 중이라면 \
     `fix`가 틀린 곳을 찾아 주고, 아니면 `enter`로 다시 입력합니다.",
);

/// Returns what stands before a step's turns in a move file. A lesson draws only last layers.
pub(crate) fn commented(
    mut page: Page,
    step: &LessonStep,
    says_hold: bool,
    draws_pair: bool,
) -> String {
    let hold = says_hold.then(|| hold_lines(page, "// ", step, &step.rotation));
    page.columns -= "// ".len();
    let picture = match step.layer_view() {
        Some(view) => layer_picture(page, &view),
        None if draws_pair => pair_picture(page, step),
        None => String::new(),
    };
    let text = picture + &page.prose(&explanation(page.language, step));
    let comments = text.lines().map(|line| format!("// {line}\n"));
    hold.into_iter().chain(comments).collect()
}

/// The rotation has a line of its own, so that nobody takes it for the first of the turns.
pub(crate) fn hold_lines(
    page: Page,
    margin: &str,
    step: &LessonStep,
    rotation: &Algorithm,
) -> String {
    let mut lines = page.with_margin(margin, &how_to_hold(page.language, (&step.held).into()));
    if !rotation.is_empty() {
        lines += &page.hanging([&format!("{rotation} // "), "// "], page.text(ROTATION));
    }
    lines
}

pub(crate) fn stage_title(language: Language, stage: MethodStage) -> String {
    let (index, stages, name) = match stage {
        MethodStage::Beginner(stage) => (stage as usize, STAGES.len(), STAGES[stage as usize].name),
        MethodStage::Cfop(stage) => (stage as usize, CFOP.len(), CFOP[stage as usize].0),
    };
    language.fill(STAGE, [&(index + 1), &stages, &name])
}

/// A stage's first step says what it is for, and where its rules are.
pub(crate) fn stage_heading(language: Language, step: &LessonStep) -> String {
    let title = stage_title(language, step.stage);
    let with_aim = |aim| format!("{title} {}", as_held(language, aim, step));
    match step.stage {
        _ if !step.news.stage => title,
        MethodStage::Beginner(stage) => {
            with_aim(STAGES[stage as usize].aim)
                + " "
                + &language.fill(PAGE, [&(stage as usize + 1)])
        }
        MethodStage::Cfop(stage) => with_aim(CFOP[stage as usize].1),
    }
}

fn as_held(language: Language, phrase: HeldPhrase, step: &LessonStep) -> String {
    phrase.fill(language, |blank| {
        let side = step.side(Face::named(blank).unwrap_or(Face::U));
        if blank.is_uppercase() {
            face_name(language, side)
        } else {
            language.text(color_name(step.held.centre(side)))
        }
    })
}

pub(crate) fn step_picture(page: Page, step: &LessonStep) -> String {
    match step.layer_view() {
        Some(view) => layer_picture(page, &view),
        None if step.pieces.is_empty() => String::new(),
        None => marked_pieces(page, step, &|_| true),
    }
}

/// The last layer's pieces do not matter to a pair, and are dots.
fn pair_picture(page: Page, step: &LessonStep) -> String {
    let top = step.held.centre(step.side(Face::U));
    let matters =
        |sticker| Slot::of(sticker).is_none_or(|slot| !slot.colors(&step.held).contains(&top));
    marked_pieces(page, step, &matters)
}

fn marked_pieces(page: Page, step: &LessonStep, matters: &dyn Fn(Sticker) -> bool) -> String {
    let places = Vec::from_iter(step.pieces.iter().map(|piece| piece.place));
    let homes = step.pieces.iter().filter_map(|piece| piece.goal);
    let homes = Vec::from_iter(homes.filter(|home| !places.contains(home)));
    let mark = |sticker: Sticker| match Slot::of(sticker) {
        Some(slot) if places.contains(&slot) => StickerMark::Square,
        Some(slot) if homes.contains(&slot) => StickerMark::Round,
        _ => StickerMark::None,
    };
    let key = match &places[..] {
        [place] if place.is_corner() => CORNER_KEY,
        [_] => EDGE_KEY,
        _ => PIECES_KEY,
    };
    let home = homes.first().map(|_| page.line(HOME_KEY));
    let cell =
        |sticker| StickerCell::shown(matters(sticker).then(|| step.held[sticker]), mark(sticker));
    net_naming(page, &[Face::L, Face::D], &cell) + &page.line(key) + &home.unwrap_or_default()
}

/// Says where the pieces are, why the moves work, and what to expect on the way.
pub(crate) fn explanation(language: Language, step: &LessonStep) -> String {
    let pieces = step.pieces.iter();
    let mut sentences =
        Vec::from_iter(pieces.map(|piece| whereabouts(language, piece, step.pieces.len() == 1)));
    sentences.push(match step.reason {
        Reason::Rule(rule, is_set_up) => application(language, rule, is_set_up, step),
        Reason::Recovery => language.say(RECOVERY),
        Reason::WholeCross => language.say(WHOLE_CROSS),
        Reason::Pair(None) => language.say(PAIR),
        Reason::Pair(Some(case)) => {
            naming(language, CaseSet::F2l.with(case)) + " " + language.text(PAIR)
        }
        Reason::LastLayer(layer) => recognition(language, layer, step),
    });
    if step.news.warning {
        sentences.push(language.say(BREAKS));
    }
    if step.news.renaming {
        sentences.push(language.say(RENAMED));
    }
    sentences.join(" ")
}

/// Of several pieces, the picture alone shows the homes.
fn whereabouts(language: Language, piece: &Piece, is_alone: bool) -> String {
    let names = piece.colors.iter().map(|&c| language.text(color_name(c)));
    let kind = if piece.place.is_corner() {
        CORNER
    } else {
        EDGE
    };
    let place = place_name(language, piece.place);
    let sentence = language.fill(kind, [&joined(names, "-"), &place]);
    match piece.goal.filter(|_| is_alone) {
        None => sentence,
        Some(home) if home == piece.place => sentence + " " + language.text(TURNED),
        Some(home) => sentence + " " + &language.fill(HOME, [&place_name(language, home)]),
    }
}

/// No sentence names a move, so that a reader makes none before they come to the turns.
fn application(language: Language, rule: Rule, is_set_up: bool, step: &LessonStep) -> String {
    let [seen, action] =
        [rule.text().seen, rule.text().action].map(|phrase| as_held(language, phrase, step));
    let seen = match (rule.row().set_up, step.place_after_set_up()) {
        (SetUp::MakesRoom(_), _) if is_set_up => {
            format!("{seen} {}", as_held(language, MAKES_ROOM, step))
        }
        (SetUp::Aligns, Some(place)) if is_set_up => {
            language.fill(BROUGHT, [&place_name(language, place), &seen])
        }
        (SetUp::Aligns, Some(_)) => language.fill(READY, [&seen]),
        _ => seen,
    };
    format!("{seen} {action}")
}

pub(crate) fn written(step: &LessonStep) -> String {
    spelt(&step.chunks, step.own.as_ref())
}

/// Writes some chunks, with the player's own algorithm spelt as they wrote it. Brackets set an
/// algorithm off from the turns around it.
pub(crate) fn spelt(chunks: &[Chunk], own: Option<&Written>) -> String {
    let spelling = |chunk: &Chunk| {
        let own = own.filter(|own| own.moves.moves().eq(chunk.iter().copied()));
        match own.map_or_else(|| joined(chunk, " "), |own| escaped(&own.text)) {
            text if chunks.len() == 1 || chunk.len() == 1 && own.is_none() => text,
            text => format!("({text})"),
        }
    };
    joined(chunks.iter().map(spelling), " ")
}
