//! The answers of `commands/study.rs`.

use std::io::{self, Write};

use crate::analysis::{Analysis, Cycle, Leftover};
use crate::command::commands::study::{Attempt, StudyAnswer};
use crate::cube::Move;
use crate::phrase::{Language, Phrase};
use crate::view::page::{Page, Spaced, joined};

const MOVES: Phrase = Phrase::new("moves", "회전");
const SIMPLIFIED: Phrase = Phrase::new("simplified", "정리");
const INVERSE: Phrase = Phrase::new("inverse", "역순");
const MIRROR: Phrase = Phrase::new("mirror", "좌우 거울");
const NONE: Phrase = Phrase::new("none", "없음");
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
const FINISHED: Phrase<1> = Phrase::new("moves: {0}", "{0}수");
const LEAVES: Phrase<2> = Phrase::new("moves: {0}, leaves {1}", "{0}수, {1} 남음");
const CASE: Phrase<1> = Phrase::new("solves: {0}", "푸는 케이스: {0}");
const ORDER: Phrase<1> = Phrase::new("order: {0}", "주기: {0}");
const CYCLE: Phrase<1> = Phrase::new("cycle {0}", "{0} 순환");
const CYCLE_AND: Phrase<2> = Phrase::new("cycle {0} ({1})", "{0} 순환({1})");
const CLOCKWISE: Phrase = Phrase::new("twisted clockwise", "시계 방향 트위스트");
const COUNTER_CLOCKWISE: Phrase = Phrase::new("twisted counter-clockwise", "반시계 방향 트위스트");
const FLIPPED: Phrase = Phrase::new("flipped", "플립");

/// Scripts read `solved` and `unsolved`, so those are never translated.
pub(crate) fn study_answer(
    page: Page,
    out: &mut impl Write,
    answer: &StudyAnswer,
) -> io::Result<()> {
    match answer {
        StudyAnswer::State(line) | StudyAnswer::Link(line) => writeln!(out, "{line}"),
        StudyAnswer::Analysis(analysis) => write_analysis(page.language, out, analysis),
        StudyAnswer::Verdict(attempt) => out.write_all(verdict(page, attempt).as_bytes()),
    }
}

fn verdict(page: Page, attempt: &Attempt) -> String {
    let word = if attempt.end.is_solved() {
        "solved"
    } else {
        "unsolved"
    };
    let mut text = format!("{word} {}\n", attempt.face_turns());
    if page.on_terminal {
        let moves = attempt.cancelled();
        let remark = standing(
            page.language,
            moves.moves().count(),
            &Leftover::of(&attempt.end),
        );
        text += &page.fitted(format!("{moves} // {remark}").trim_start().to_owned());
    }
    text
}

/// The length of a solution or a skeleton, and what it leaves.
pub(super) fn standing(language: Language, length: usize, left: &Leftover) -> String {
    match left.cycles().next() {
        Some(_) => language.fill(LEAVES, [&length, left]),
        None => language.fill(FINISHED, [&length]),
    }
}

fn write_analysis(language: Language, out: &mut impl Write, analysis: &Analysis) -> io::Result<()> {
    let length = analysis.length;
    labelled_moves(language, out, MOVES, analysis.moves())?;
    labelled_moves(language, out, SIMPLIFIED, analysis.simplified.moves())?;
    labelled_moves(language, out, INVERSE, analysis.inverse())?;
    labelled_moves(language, out, MIRROR, analysis.mirror())?;
    let (faces, quarters) = (length.face_turns, length.quarter_turns);
    let mut text = language.fill(LENGTH, [&faces, &quarters, &length.slice_turns]);
    if !analysis.rotation.is_empty() {
        text += &language.fill(ROTATION, [&analysis.rotation]);
    }
    text += &effect(language, analysis);
    text.extend(analysis.case.map(|c| language.fill(CASE, [&c]) + "\n"));
    writeln!(out, "{text}{}", language.fill(ORDER, [&analysis.order]))
}

fn effect(language: Language, analysis: &Analysis) -> String {
    let all = [&analysis.effect.corners, &analysis.effect.edges];
    let [corners, edges] =
        all.map(|cycles| listed(language, cycles.iter().map(|c| cycle(language, c)), "; "));
    let stickers = listed(language, all.into_iter().flatten().map(sticker_cycle), "; ");
    language.fill(EFFECT, [&corners, &edges, &stickers]) + "\n"
}

fn labelled_moves(
    language: Language,
    out: &mut impl Write,
    label: Phrase,
    moves: impl Iterator<Item = Move> + Clone,
) -> io::Result<()> {
    match moves.clone().next() {
        Some(_) => writeln!(out, "{}: {}", language.text(label), Spaced(moves)),
        None => writeln!(out, "{}: {}", language.text(label), language.text(NONE)),
    }
}

pub(super) fn listed(
    language: Language,
    items: impl Iterator<Item = String>,
    between: &str,
) -> String {
    let list = joined(items, between);
    if list.is_empty() {
        language.say(NONE)
    } else {
        list
    }
}

pub(super) fn cycle(language: Language, cycle: &Cycle) -> String {
    let path = joined(&cycle.slots, " > ");
    let turn = match (cycle.orientation, cycle.slots[0].is_corner()) {
        (0, _) => return language.fill(CYCLE, [&path]),
        (_, false) => language.text(FLIPPED),
        (1, true) => language.text(CLOCKWISE),
        (_, true) => language.text(COUNTER_CLOCKWISE),
    };
    match cycle.slots.len() {
        1 => format!("{path} {turn}"),
        _ => language.fill(CYCLE_AND, [&path, &turn]),
    }
}

pub(super) fn sticker_cycle(cycle: &Cycle) -> String {
    joined(cycle.stickers.iter().map(|faces| joined(faces, "")), " > ")
}
