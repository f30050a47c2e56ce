//! `analyze` says what some moves do.

use std::io::Write;

use crate::analysis::{Analysis, Cycle};
use crate::cube::Move;
use crate::dispatch::{Argument, Command, Context, Request, Rest};
use crate::error::Result;
use crate::formats::json::{Members, Unbraced, Value};
use crate::notation::Expect;
use crate::text::{Language, Phrase, joined};
use crate::view::console::Console;
use crate::view::page::Spaced;
use crate::view::pieces::{NONE, cycle, listed, sticker_cycle};

pub(super) static ANALYZE: Command = Command {
    words: &["analyze", "분석"],
    argument: Argument::new("MOVES", Rest::Cube),
    summary: Phrase::new(
        "inverse, mirror, length, cycles and order",
        "역순, 거울, 길이, 조각의 순환, 주기를 보여 줍니다",
    ),
    details: Phrase::new(
        "A slice counts as two face turns, and the mirror is left to right. The cycles come by \
         piece, and by sticker as blindfold solvers write them: RDF is the sticker on R of the \
         corner at DFR. The order is how many repeats bring every sticker home.",
        "가운데 층은 면 회전 두 수로 세고, 거울은 좌우 방향입니다. 순환은 조각별로, 그리고 \
         블라인드 방식대로 스티커별로 보여 줍니다. RDF는 DFR 코너의 R면 스티커입니다. 주기는 \
         제자리로 돌아오기까지의 반복 횟수입니다.",
    ),
    example: "analyze [R, U]",
    keys: "moves simplified inverse mirror length quarter_turns slice_turns rotation stage case \
        order corners[slots orientation stickers] edges[slots orientation stickers]",
    ..Command::new(analyze)
};

/// The moves may be millions, so they are printed as they are made.
fn analyze(request: &Request, context: &mut Context) -> Result {
    let position = context.position(request, Expect::Moves)?;
    if request.text.is_blank() || position.state.is_some() {
        return Err(request.refusal());
    }
    let (analysis, page) = (Analysis::of(position.moves), request.page);
    let console = context.begin_answer(false);
    if page.is_json() {
        console.add_members(Unbraced(&members(&analysis)));
    } else {
        write_moves(console, MOVES, analysis.moves());
        write_moves(console, SIMPLIFIED, analysis.simplified.moves());
        write_moves(console, INVERSE, analysis.inverse());
        write_moves(console, MIRROR, analysis.mirror());
        console.print(&summary(page.language, &analysis));
    }
    Ok(())
}

const MOVES: Phrase = Phrase::new("moves", "회전");
const SIMPLIFIED: Phrase = Phrase::new("simplified", "정리");
const INVERSE: Phrase = Phrase::new("inverse", "역순");
const MIRROR: Phrase = Phrase::new("mirror", "좌우 거울");
const LENGTH: Phrase<3> = Phrase::new(
    "length: {0} face turns, {1} quarter turns, {2} slice turns\n",
    "길이: 면 회전(HTM) {0}수, 90도 회전(QTM) {1}수, 슬라이스 회전(STM) {2}수\n",
);
const ROTATION: Phrase<1> = Phrase::new(
    "rotation: {0} (the pieces below are named with the centres turned back)\n",
    "큐브 회전: {0} (아래 조각의 자리는 센터를 제자리로 되돌린 기준)\n",
);
const EFFECT: Phrase<3> = Phrase::new(
    "corners: {0}\n\
     edges: {1}\n\
     stickers: {2}",
    "코너: {0}\n\
     엣지: {1}\n\
     스티커: {2}",
);
const CASE: Phrase<1> = Phrase::new("solves: {0}", "푸는 케이스: {0}");
const ORDER: Phrase<1> = Phrase::new("order: {0}", "주기: {0}");

fn summary(language: Language, analysis: &Analysis) -> String {
    let length = analysis.length;
    let (faces, quarters) = (length.face_turns, length.quarter_turns);
    let mut text = language.fill(LENGTH, [&faces, &quarters, &length.slice_turns]);
    if !analysis.rotation.is_empty() {
        text += &language.fill(ROTATION, [&analysis.rotation]);
    }
    let all = [&analysis.effect.corners, &analysis.effect.edges];
    let [corners, edges] =
        all.map(|cycles| listed(language, cycles.iter().map(|c| cycle(language, c)), "; "));
    let stickers = listed(language, all.into_iter().flatten().map(sticker_cycle), "; ");
    text += &(language.fill(EFFECT, [&corners, &edges, &stickers]) + "\n");
    text.extend(
        analysis
            .case
            .map(|case| language.fill(CASE, [&case]) + "\n"),
    );
    text + &language.fill(ORDER, [&analysis.order]) + "\n"
}

fn members(analysis: &Analysis) -> Members<'_> {
    let (stage, case) = analysis.case.map(|c| (c.set.name(), c.case.name)).unzip();
    vec![
        ("moves", Value::text(Spaced(analysis.moves()))),
        ("simplified", Value::text(&analysis.simplified)),
        ("inverse", Value::text(Spaced(analysis.inverse()))),
        ("mirror", Value::text(Spaced(analysis.mirror()))),
        ("length", analysis.length.face_turns.into()),
        ("quarter_turns", analysis.length.quarter_turns.into()),
        ("slice_turns", analysis.length.slice_turns.into()),
        ("rotation", Value::text(&analysis.rotation)),
        (
            "corners",
            Value::list(&analysis.effect.corners, cycle_object),
        ),
        ("edges", Value::list(&analysis.effect.edges, cycle_object)),
        ("stage", stage.map(Value::text).into()),
        ("case", case.map(Value::text).into()),
        ("order", analysis.order.into()),
    ]
}

fn write_moves(console: &mut Console, label: Phrase, moves: impl Iterator<Item = Move> + Clone) {
    let [label, none] = [label, NONE].map(|phrase| console.page.text(phrase));
    _ = match moves.clone().next() {
        Some(_) => writeln!(console.out, "{label}: {}", Spaced(moves)),
        None => writeln!(console.out, "{label}: {none}"),
    };
}

fn cycle_object(cycle: &Cycle) -> Value<'_> {
    Value::Object(vec![
        ("slots", Value::list(&cycle.slots, Value::text)),
        ("orientation", cycle.orientation.into()),
        (
            "stickers",
            Value::list(&cycle.stickers, |faces| Value::text(joined(faces, ""))),
        ),
    ])
}
