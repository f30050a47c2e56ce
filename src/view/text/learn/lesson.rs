//! Hints and lessons. Everything is drawn and named as the step says to hold the cube.

use crate::command::commands::learn::Hint;
use crate::cube::{Face, Move, Sticker};
use crate::cubie::Slot;
use crate::method::{Chunk, Focus, Lesson, Piece, Purpose, Reason, Step};
use crate::phrase::{HeldPhrase, Language, Phrase};
use crate::view::page::{Page, joined};
use crate::view::text::learn::method::stage_heading;
use crate::view::text::learn::reasons;
use crate::view::text::names::{color_name, face_name, how_to_hold, slot_name};
use crate::view::text::net::{Cell, Mark};
use crate::view::text::pictures::{layer_picture, sketch_with_key};
use crate::view::text::speed::cases;

const MOVES_INDENT: &str = "    ";

const STAGE: Phrase<3> = Phrase::new("Stage {0} of {1}: {2}.", "{1}단계 중 {0}단계: {2}.");
const FINISHED: Phrase<1> = Phrase::new("Finished pieces: {0} of 20.", "조각 20개 중 {0}개 완성.");
const CORNER: Phrase<1> = Phrase::new("The {0} corner", "{0} 코너");
const EDGE: Phrase<1> = Phrase::new("The {0} edge", "{0} 엣지");
const AWAY: Phrase<3> = Phrase::new(
    "{0} is at {1} and belongs at {2}.",
    "{0}는 {1} 자리에 있고, 제자리는 {2}입니다.",
);
const TURNED: Phrase<2> = Phrase::new(
    "{0} is at {1}, where it belongs, but turned the wrong way.",
    "{0}는 제자리인 {1} 자리에 있지만 방향이 틀렸습니다.",
);
const KEY: Phrase = Phrase::new("[ ] the piece, ( ) its home", "[ ] 조각, ( ) 제자리");
const ROTATE: Phrase<3> = Phrase::new(
    "Turn the whole cube to hold it with {1} on top and {2} in front: that is the {0} that \
     starts the moves.",
    "큐브 전체를 돌려 {1} 센터를 위로, {2} 센터를 앞으로 잡으세요. 아래 회전 맨 앞의 {0} 기호가 \
     그 동작입니다.",
);
const RENAMED: Phrase = Phrase::new(
    "The algorithms are renamed to suit this hold; under `mode standard` they always read the \
     same.",
    "공식은 이 방향에 맞게 바꿔 썼습니다. `mode standard`에서는 늘 같은 기호로 배웁니다.",
);
const CORNER_SET_UP: Phrase<2> = Phrase::new(
    "First {0} brings it to {1}, in line with its home.",
    "먼저 {0} 회전으로 제자리와 한 줄이 되는 {1} 자리에 옮깁니다.",
);
const EDGE_SET_UP: Phrase<2> = Phrase::new(
    "First {0} brings it to {1}, away from its home.",
    "먼저 {0} 회전으로 제자리에서 먼 {1} 자리에 옮깁니다.",
);
const WHOLE_CROSS: Phrase = Phrase::new(
    "No fewer moves bring them all home.",
    "이보다 적은 수로는 모두 넣을 수 없습니다.",
);
const PAIR: Phrase = Phrase::new(
    "The moves open only unfinished slots and close them again, so the cross and the finished \
     pairs stay.",
    "아직 안 맞은 슬롯만 열었다 닫으므로 십자와 맞춘 페어는 그대로입니다.",
);
const BREAKS: Phrase = Phrase::new(
    "Finished layers come apart on the way and are back after the last turn: don't stop.",
    "맞춘 층이 중간에 흐트러지지만 끝나면 돌아오니 멈추지 마세요.",
);
const CARRIES_TO: Phrase<2> =
    Phrase::new("{0} carries it to {1}", "{0} 회전으로 {1} 자리에 옮깁니다");
const CARRIES_HOME: Phrase<1> = Phrase::new("{0} brings it home", "{0} 회전으로 제자리에 넣습니다");
const MAKES_WAY: Phrase<1> = Phrase::new(
    "{0} moves other pieces out of the way",
    "{0} 회전으로 다른 조각을 비켜 둡니다",
);
const RESTORES: Phrase<1> = Phrase::new(
    "{0} puts cross edges back in place",
    "{0} 회전으로 십자 엣지를 되돌립니다",
);
const SOLVES_OTHERS: Phrase<1> = Phrase::new(
    "{0} puts other pieces in place",
    "{0} 회전으로 다른 조각도 맞춥니다",
);
const THEN: Phrase = Phrase::new("; ", ". ");
const RESUMED: Phrase<2> = Phrase::new(
    "You have made {0} of the {1} moves of this step; the rest are below.",
    "이 단계의 {1}수 중 {0}수를 돌렸습니다. 남은 회전은 아래와 같습니다.",
);
const WAY_BACK: Phrase<1> = Phrase::new(
    "They start with {0}, which takes back what was off the way.",
    "맨 앞의 {0} 회전은 잘못 돌린 것을 되돌립니다.",
);
const SOLVED: Phrase<1> = Phrase::new("// Solved, in {0} turns.", "// {0}수 만에 완성입니다.");
const SOLVED_IN_ONE: Phrase = Phrase::new("// Solved, in 1 turn.", "// 1수 만에 완성입니다.");
const NOTHING_TO_TEACH: Phrase =
    Phrase::new("// The cube is already solved.", "// 이미 맞춰져 있습니다.");

pub(crate) fn hint(page: Page, hint: &Hint) -> String {
    let language = page.language;
    let Hint::New(step) = hint else {
        return page.prose(&hint_prose(language, hint))
            + &page.with_margin(MOVES_INDENT, &hint.moves().to_string());
    };
    let opening = [stage, aim, finished, hold].map(|sentence| sentence(language, step));
    let mut why = vec![explanation(language, step)];
    why.extend(step.is_renamed().then(|| page.say(RENAMED)));
    page.prose(&opening.join(" "))
        + &picture(page, step)
        + &page.prose(&why.join(" "))
        + &page.with_margin(MOVES_INDENT, &written(step))
}

/// All that a hint says, as one paragraph without its picture.
pub(crate) fn hint_prose(language: Language, hint: &Hint) -> String {
    let Hint::Resumed {
        step,
        hold,
        done,
        length,
        way_back,
        ..
    } = hint
    else {
        return step_prose(language, hint.step());
    };
    let sentences = [
        Some(stage(language, step)),
        Some(how_to_hold(language, *hold)),
        Some(language.fill(RESUMED, [done, length])),
        (!way_back.is_empty()).then(|| language.fill(WAY_BACK, [way_back])),
        step.breaks_finished_work.then(|| language.say(BREAKS)),
    ];
    joined(sentences.iter().flatten(), " ")
}

pub(crate) fn step_prose(language: Language, step: &Step) -> String {
    [
        stage(language, step),
        aim(language, step),
        finished(language, step),
        hold(language, step),
        explanation(language, step),
    ]
    .join(" ")
}

/// A move file: everything but the moves is a comment.
pub(crate) fn lesson(page: Page, lesson: &Lesson) -> String {
    let closing = match lesson.turns {
        0 => page.say(NOTHING_TO_TEACH),
        1 => page.say(SOLVED_IN_ONE),
        turns => page.fill(SOLVED, [&turns]),
    };
    let renaming = lesson.steps.iter().find(|step| step.is_renamed());
    let renaming = renaming.map(|_| page.with_margin("// ", page.text(RENAMED)) + "\n");
    let stages = lesson.steps.chunk_by(|a, b| a.stage == b.stage);
    let stages = stages.map(|steps| lesson_stage(page, steps));
    renaming.into_iter().chain(stages).collect::<String>() + &closing + "\n"
}

fn lesson_stage(page: Page, steps: &[Step]) -> String {
    let heading = format!(
        "{} {}",
        stage(page.language, &steps[0]),
        aim(page.language, &steps[0])
    );
    let explained = |step: &Step| {
        let opening = format!(
            "{} {}",
            finished(page.language, step),
            hold(page.language, step)
        );
        commented(page, step, &opening) + &written(step) + "\n\n"
    };
    page.with_margin("//// ", &heading) + "\n" + &String::from_iter(steps.iter().map(explained))
}

/// A step's explanation as comment lines, with the picture of a last layer.
pub(crate) fn commented(mut page: Page, step: &Step, opening: &str) -> String {
    page.columns -= "// ".len();
    let picture = match &step.focus {
        Focus::Layer(view) => layer_picture(page, view),
        Focus::Pieces(_) => String::new(),
    };
    let text = page.prose(opening) + &picture + &page.prose(&explanation(page.language, step));
    text.lines().map(|line| format!("// {line}\n")).collect()
}

fn stage(language: Language, step: &Step) -> String {
    let (number, stages, name, _) = stage_heading(step.stage);
    language.fill(STAGE, [&number, &stages, &language.text(name)])
}

fn finished(language: Language, step: &Step) -> String {
    language.fill(FINISHED, [&step.finished])
}

fn aim(language: Language, step: &Step) -> String {
    as_held(language, stage_heading(step.stage).3, step)
}

fn as_held(language: Language, phrase: HeldPhrase, step: &Step) -> String {
    phrase.fill(language, |blank| {
        let side = step.side(Face::named(blank).unwrap_or(Face::U));
        if blank.is_uppercase() {
            face_name(language, side)
        } else {
            color_name(language, step.held.centre(side))
        }
    })
}

pub(crate) fn hold(language: Language, step: &Step) -> String {
    let [top, front] = [Face::U, Face::F].map(|face| color_name(language, step.held.centre(face)));
    if step.rotation.is_empty() {
        how_to_hold(language, (&step.held).into())
    } else {
        language.fill(ROTATE, [&step.rotation, &top, &front])
    }
}

fn picture(page: Page, step: &Step) -> String {
    let pieces = match &step.focus {
        Focus::Layer(view) => return layer_picture(page, view),
        Focus::Pieces(pieces) => pieces,
    };
    let cell = |sticker: Sticker| {
        let is_in = |slot: fn(&Piece) -> Slot| {
            pieces
                .iter()
                .any(|piece| slot(piece).stickers().contains(&sticker))
        };
        let mark = match [is_in(|piece| piece.place), is_in(|piece| piece.home)] {
            [true, _] => Mark::Square,
            [_, true] => Mark::Round,
            _ => Mark::None,
        };
        Cell::new(step.held[sticker], mark)
    };
    sketch_with_key(page, cell, page.text(KEY))
}

/// Where the pieces are, why the moves work, and what to expect on the way.
pub(crate) fn explanation(language: Language, step: &Step) -> String {
    let pieces = step
        .pieces()
        .iter()
        .map(|piece| whereabouts(language, piece));
    let is_insertion = matches!(step.reason, Reason::Insertion(_));
    let set_up = set_up(language, step).filter(|_| is_insertion);
    let reason = match step.reason {
        Reason::CrossEdge => narration(language, step),
        Reason::Insertion(insertion) => as_held(language, reasons::of_insertion(insertion), step),
        Reason::Pattern(pattern) => as_held(language, reasons::of_pattern(pattern), step),
        Reason::WholeCross => language.say(WHOLE_CROSS),
        Reason::Pair => language.say(PAIR),
        Reason::LastLayer(layer) => cases::recognition(language, layer, step),
    };
    let warning = step.breaks_finished_work.then(|| language.say(BREAKS));
    joined(pieces.chain(set_up).chain([reason]).chain(warning), " ")
}

fn whereabouts(language: Language, piece: &Piece) -> String {
    let colors = joined(
        piece
            .colors
            .iter()
            .map(|&color| color_name(language, color)),
        "-",
    );
    let name = language.fill(
        if piece.home.is_corner() { CORNER } else { EDGE },
        [&colors],
    );
    let [place, home] = [piece.place, piece.home].map(|slot| slot_name(language, slot));
    if piece.place == piece.home {
        language.fill(TURNED, [&name, &place])
    } else {
        language.fill(AWAY, [&name, &place, &home])
    }
}

fn set_up(language: Language, step: &Step) -> Option<String> {
    let (turn, slot) = step.set_up()?;
    let phrase = if slot.is_corner() {
        CORNER_SET_UP
    } else {
        EDGE_SET_UP
    };
    Some(language.fill(phrase, [&turn, &slot]))
}

fn narration(language: Language, step: &Step) -> String {
    let clause = |&(turn, purpose): &(Move, Purpose)| match purpose {
        Purpose::CarryTo(slot) => language.fill(CARRIES_TO, [&turn, &slot_name(language, slot)]),
        Purpose::CarryHome => language.fill(CARRIES_HOME, [&turn]),
        Purpose::MakeWay => language.fill(MAKES_WAY, [&turn]),
        Purpose::SolveOthers => language.fill(SOLVES_OTHERS, [&turn]),
        Purpose::Restore => language.fill(RESTORES, [&turn]),
    };
    joined(step.purposes.iter().map(clause), language.text(THEN)) + "."
}

pub(crate) fn written(step: &Step) -> String {
    let rotation = step.rotation.moves().map(|turn| turn.to_string());
    joined(rotation.chain(bracketed(&step.chunks)), " ")
}

/// Brackets set an algorithm off from the turns around it.
pub(crate) fn bracketed(chunks: &[Chunk]) -> impl Iterator<Item = String> {
    chunks
        .iter()
        .map(|chunk| match (joined(&chunk.moves, " "), chunk.times) {
            (moves, 1) if chunks.len() == 1 || chunk.moves.len() == 1 => moves,
            (moves, 1) => format!("({moves})"),
            (moves, times) => format!("({moves}){times}"),
        })
}
