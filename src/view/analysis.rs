//! The answer to `analyze`.

use std::io::{self, Write};

use super::layout::joined;
use super::{Phrase, Style};
use crate::analysis::{Analysis, Cycle};
use crate::cube::Move;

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
    "corners: {0}\nedges: {1}\norder: {2}\n",
    "코너: {0}\n엣지: {1}\n주기: {2}\n",
);
const CYCLE: Phrase<1> = Phrase::new("cycle {0}", "{0} 순환");
const CYCLE_AND: Phrase<2> = Phrase::new("cycle {0} ({1})", "{0} 순환({1})");
const CLOCKWISE: Phrase = Phrase::new("twisted clockwise", "시계 방향 트위스트");
const COUNTER_CLOCKWISE: Phrase = Phrase::new("twisted counter-clockwise", "반시계 방향 트위스트");
const FLIPPED: Phrase = Phrase::new("flipped", "플립");

impl Style {
    pub(super) fn analysis(self, out: &mut impl Write, analysis: &Analysis) -> io::Result<()> {
        let (algorithm, length) = (&analysis.algorithm, analysis.length);
        self.labelled_moves(out, MOVES, algorithm.moves())?;
        self.labelled_moves(out, SIMPLIFIED, analysis.simplified.moves())?;
        self.labelled_moves(out, INVERSE, algorithm.inverse().moves())?;
        self.labelled_moves(out, MIRROR, algorithm.moves().map(Move::mirrored))?;
        let (faces, quarters) = (length.face_turns, length.quarter_turns);
        let mut text = self.fill(LENGTH, [&faces, &quarters, &length.slice_turns]);
        if analysis.rotation.steps() > 0 {
            text += &self.fill(ROTATION, [&analysis.rotation]);
        }
        let [corners, edges] = [&analysis.corners, &analysis.edges].map(|c| self.cycles(c));
        text += &self.fill(EFFECT, [&corners, &edges, &analysis.order]);
        out.write_all(text.as_bytes())
    }

    /// Streams the moves, of which there may be millions.
    fn labelled_moves(
        self,
        out: &mut impl Write,
        label: Phrase,
        moves: impl Iterator<Item = Move>,
    ) -> io::Result<()> {
        let mut moves = moves.filter_map(Move::normalized).peekable();
        write!(out, "{}:", self.text(label))?;
        if moves.peek().is_none() {
            write!(out, " {}", self.text(NONE))?;
        }
        moves.try_for_each(|turn| write!(out, " {turn}"))?;
        writeln!(out)
    }

    fn cycles(self, cycles: &[Cycle]) -> String {
        match cycles {
            [] => self.say(NONE),
            _ => joined(cycles.iter().map(|cycle| self.cycle(cycle)), "; "),
        }
    }

    fn cycle(self, cycle: &Cycle) -> String {
        let path = joined(&cycle.slots, " > ");
        let turn = match (cycle.turn, cycle.slots[0].is_corner()) {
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
