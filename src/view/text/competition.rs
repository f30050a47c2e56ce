//! The answers of `commands/competition.rs`.

use super::names::how_to_hold;
use super::study::{listed, standing};
use crate::analysis::sticker_name;
use crate::command::commands::competition::{CompetitionAnswer, CubeMemo, WriteUp};
use crate::method::{Letters, Memo, Target};
use crate::notation::simplified;
use crate::phrase::{Language, Phrase};
use crate::solver::insertion::Insertion;
use crate::view::page::{Page, joined};
use crate::view::quoting::escaped;

const SCRAMBLE: Phrase<1> = Phrase::new("Scramble: {0}", "스크램블: {0}");
const SKELETON: Phrase<2> = Phrase::new("Skeleton: {0} // {1}", "스켈레톤: {0} // {1}");
const INSERTION: Phrase<4> = Phrase::new(
    "@{0} = {1} // moves: {2}, cancels {3}",
    "@{0} = {1} // {2}수, {3}수 상쇄",
);
const SOLUTION: Phrase<2> = Phrase::new("Solution: {0} // moves: {1}", "해법: {0} // {1}수");

const EDGES: Phrase<2> = Phrase::new("Edges, from {0}: {1}", "엣지(버퍼 {0}): {1}");
const CORNERS: Phrase<2> = Phrase::new("Corners, from {0}: {1}", "코너(버퍼 {0}): {1}");
const FLIPPED: Phrase<1> = Phrase::new("Flipped in place: {0}", "제자리에서 뒤집힘: {0}");
const TWISTED: Phrase<1> = Phrase::new("Twisted in place: {0}", "제자리에서 비틀림: {0}");
const PARITY: Phrase = Phrase::new("Parity: yes", "패리티: 있음");
const NO_PARITY: Phrase = Phrase::new("Parity: no", "패리티: 없음");
const BREAKS: Phrase = Phrase::new(
    "A letter in [ ] breaks into a new cycle.",
    "[ ] 안의 글자는 새 순환을 엽니다.",
);

pub(super) fn competition_answer(page: Page, answer: &CompetitionAnswer) -> String {
    let lines = match answer {
        CompetitionAnswer::Insertions(write_up) => write_up_lines(page.language, write_up),
        CompetitionAnswer::Memo(memo) => memo_lines(page.language, memo),
    };
    lines.join("\n") + "\n"
}

fn write_up_lines(language: Language, write_up: &WriteUp) -> Vec<String> {
    let marked = Marked::new(write_up);
    let length = simplified(write_up.skeleton.clone()).moves().count();
    let remark = standing(language, length, &write_up.left);
    let insertion = |(number, one): (usize, &Insertion)| {
        let moves = marked.line(number);
        let length = one.moves.len();
        language.fill(INSERTION, [&number, &moves, &length, &one.cancelled])
    };
    let mut lines = vec![
        language.fill(SCRAMBLE, [&write_up.scramble]),
        language.fill(SKELETON, [&marked.line(0), &remark]),
    ];
    lines.extend((1..).zip(&write_up.finish.insertions).map(insertion));
    let solution = &write_up.finish.solution;
    lines.push(language.fill(SOLUTION, [solution, &solution.moves().count()]));
    lines
}

/// Each move or mark in the order of the solution, with its line: 0 for the skeleton, or else the
/// number of its insertion.
struct Marked(Vec<(usize, String)>);

impl Marked {
    fn new(write_up: &WriteUp) -> Self {
        let moves = write_up.skeleton.iter().map(|turn| (0, turn.to_string()));
        let mut marked = Self(moves.collect());
        for (number, insertion) in (1..).zip(&write_up.finish.insertions) {
            marked.insert(number, insertion);
        }
        marked
    }

    /// Its mark goes on the line of the move before it.
    fn insert(&mut self, number: usize, insertion: &Insertion) {
        let words = &mut self.0;
        let mut moves = (0..words.len()).filter(|&at| !words[at].1.starts_with('@'));
        let last = insertion.after.checked_sub(1).and_then(|n| moves.nth(n));
        let mark = (last.map_or(0, |at| words[at].0), format!("@{number}"));
        let own = insertion
            .moves
            .iter()
            .map(|turn| (number, turn.to_string()));
        let at = last.map_or(0, |at| at + 1);
        words.splice(at..at, [mark].into_iter().chain(own));
    }

    fn line(&self, number: usize) -> String {
        let words = self.0.iter().filter(|word| word.0 == number);
        joined(words.map(|word| &word.1), " ")
    }
}

fn memo_lines(language: Language, memo: &CubeMemo) -> Vec<String> {
    let of_kind = |kind, phrases| kind_lines(language, kind, &memo.letters, phrases);
    let has_parity = memo.corners.has_parity();
    let mut targets = memo.edges.targets.iter().chain(&memo.corners.targets);
    let has_breaks = targets.any(|target| target.is_break);
    let mut lines = vec![how_to_hold(language, memo.hold)];
    lines.extend(of_kind(&memo.edges, (EDGES, FLIPPED)));
    lines.extend(of_kind(&memo.corners, (CORNERS, TWISTED)));
    lines.push(language.say(if has_parity { PARITY } else { NO_PARITY }));
    lines.extend(has_breaks.then(|| language.say(BREAKS)));
    lines
}

/// The targets in pairs, and any pieces that are turned in place.
fn kind_lines(
    language: Language,
    memo: &Memo,
    letters: &Letters,
    (targets, turned): (Phrase<2>, Phrase<1>),
) -> Vec<String> {
    let buffer = joined(sticker_name(memo.buffer), "");
    let pairs = memo.targets.chunks(2).map(|pair| pair_text(pair, letters));
    let pairs = listed(language, pairs, " ");
    let in_place = joined(memo.turned.iter().map(|&index| letter(index, letters)), " ");
    let mut lines = vec![language.fill(targets, [&buffer, &pairs])];
    lines.extend((!in_place.is_empty()).then(|| language.fill(turned, [&in_place])));
    lines
}

fn pair_text(pair: &[Target], letters: &Letters) -> String {
    let text = |target: &Target| match letter(target.letter, letters) {
        letter if target.is_break => format!("[{letter}]"),
        letter => letter,
    };
    pair.iter().map(text).collect()
}

fn letter(index: usize, letters: &Letters) -> String {
    escaped(letters.get(index).as_bytes())
}
