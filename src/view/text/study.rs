//! The answers of `commands/study.rs`.

use std::io::{self, Write};

use crate::analysis::{Analysis, Cycle};
use crate::command::commands::study::StudyAnswer;
use crate::cube::Move;
use crate::phrase::Phrase;
use crate::view::layout::{Spaced, joined};
use crate::view::style::Style;
use crate::view::text::speed::cases::full_name;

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
const CASE: Phrase<1> = Phrase::new("solves: {0}", "푸는 케이스: {0}");
const ORDER: Phrase<1> = Phrase::new("order: {0}", "주기: {0}");
const CYCLE: Phrase<1> = Phrase::new("cycle {0}", "{0} 순환");
const CYCLE_AND: Phrase<2> = Phrase::new("cycle {0} ({1})", "{0} 순환({1})");
const CLOCKWISE: Phrase = Phrase::new("twisted clockwise", "시계 방향 트위스트");
const COUNTER_CLOCKWISE: Phrase = Phrase::new("twisted counter-clockwise", "반시계 방향 트위스트");
const FLIPPED: Phrase = Phrase::new("flipped", "플립");

impl Style {
    /// Scripts read `solved` and `unsolved`, so those are never translated.
    pub(crate) fn study_answer(self, out: &mut impl Write, answer: &StudyAnswer) -> io::Result<()> {
        match answer {
            StudyAnswer::State(line) | StudyAnswer::Link(line) => writeln!(out, "{line}"),
            StudyAnswer::Analysis(analysis) => self.analysis(out, analysis),
            StudyAnswer::Verdict {
                solved: true,
                face_turns,
            } => writeln!(out, "solved {face_turns}"),
            StudyAnswer::Verdict { face_turns, .. } => writeln!(out, "unsolved {face_turns}"),
        }
    }

    fn analysis(self, out: &mut impl Write, analysis: &Analysis) -> io::Result<()> {
        let length = analysis.length;
        self.labelled_moves(out, MOVES, analysis.moves())?;
        self.labelled_moves(out, SIMPLIFIED, analysis.simplified.moves())?;
        self.labelled_moves(out, INVERSE, analysis.inverse())?;
        self.labelled_moves(out, MIRROR, analysis.mirror())?;
        let (faces, quarters) = (length.face_turns, length.quarter_turns);
        let mut text = self.fill(LENGTH, [&faces, &quarters, &length.slice_turns]);
        if !analysis.rotation.is_empty() {
            text += &self.fill(ROTATION, [&analysis.rotation]);
        }
        let all = [&analysis.corners, &analysis.edges];
        let [corners, edges] = all.map(|cycles| self.listed(cycles.iter().map(|c| self.cycle(c))));
        let stickers = self.listed(all.into_iter().flatten().map(sticker_cycle));
        text += &(self.fill(EFFECT, [&corners, &edges, &stickers]) + "\n");
        text.extend(
            analysis
                .case
                .map(|c| self.fill(CASE, [&full_name(c)]) + "\n"),
        );
        writeln!(out, "{text}{}", self.fill(ORDER, [&analysis.order]))
    }

    fn labelled_moves(
        self,
        out: &mut impl Write,
        label: Phrase,
        moves: impl Iterator<Item = Move> + Clone,
    ) -> io::Result<()> {
        match moves.clone().next() {
            Some(_) => writeln!(out, "{}: {}", self.text(label), Spaced(moves)),
            None => writeln!(out, "{}: {}", self.text(label), self.text(NONE)),
        }
    }

    fn listed(self, cycles: impl Iterator<Item = String>) -> String {
        let list = joined(cycles, "; ");
        if list.is_empty() {
            self.say(NONE)
        } else {
            list
        }
    }

    fn cycle(self, cycle: &Cycle) -> String {
        let path = joined(&cycle.slots, " > ");
        let turn = match (cycle.orientation, cycle.slots[0].is_corner()) {
            (0, _) => return self.fill(CYCLE, [&path]),
            (_, false) => self.text(FLIPPED),
            (1, true) => self.text(CLOCKWISE),
            (_, true) => self.text(COUNTER_CLOCKWISE),
        };
        match cycle.slots.len() {
            1 => format!("{path} {turn}"),
            _ => self.fill(CYCLE_AND, [&path, &turn]),
        }
    }
}

fn sticker_cycle(cycle: &Cycle) -> String {
    joined(cycle.stickers.iter().map(|faces| joined(faces, "")), " > ")
}
