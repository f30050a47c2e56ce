//! `insert` finishes a fewest-moves skeleton.

use super::shared::attempt::any_attempt;
use crate::analysis::Leftover;
use crate::cube::{Cube, Mode, Move};
use crate::dispatch::{Argument, Command, Context, NISS, Request, Rest};
use crate::error::{Cause, Result};
use crate::formats::json::{Members, Value};
use crate::notation::{Position, simplified};
use crate::solver::insertion;
use crate::solver::insertion::{Finish, Insertion};
use crate::text::{Phrase, joined};
use crate::view::page::{Page, Spaced};
use crate::view::pieces::{SOLUTION, standing};

pub(super) static INSERT: Command = Command {
    words: &["insert", "인서션"],
    argument: Argument::new("CUBE | SKELETON", Rest::Cube),
    flags: &[&NISS],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "finish a skeleton by the best insertions",
        "스켈레톤을 가장 좋은 인서션으로 완성합니다",
    ),
    details: Phrase::new(
        "A skeleton solves all but a few pieces. It tries algorithms for those at every point, \
         up to five insertions' worth, for cycles, twists, flips and parity. It also tries any \
         number of slices (E, M or S) wherever they move the same four edges, as in a DR finish, \
         alone or before algorithms. It takes what leaves the fewest face turns, which is short \
         but not proven shortest.\n\
         Marks show where each goes: @1 for an algorithm, and stars for slices, as in \
         `* = E, ** = E2`. `cube review` reads the write-up back. With --json, `insertions` does \
         it all in face turns, and `slices` lists the slices as well. At the prompt, `insert` \
         alone takes your moves since the scramble.",
        "스켈레톤은 몇 조각만 남기고 맞추는 해법입니다. 순환, 트위스트, 플립, 패리티의 공식을 \
         인서션 다섯 번 분량까지 모든 자리에 넣어 봅니다. DR 마무리처럼 같은 엣지 네 개가 움직이는 \
         자리에는 슬라이스(E, M, S)도 개수 제한 없이 넣어 보고, 공식과 함께 쓰기도 합니다. 면 회전 \
         수가 가장 적은 것을 고르지만 최단임을 증명하지는 않습니다.\n\
         공식을 넣을 자리는 @1로, 슬라이스를 넣을 자리는 `* = E, ** = E2`처럼 별표로 표시합니다. \
         이 풀이는 `cube review`가 그대로 읽습니다. --json의 `insertions`는 전부를 면 회전으로 \
         적고, `slices`는 슬라이스를 따로 보여 줍니다. 프롬프트에서 `insert`만 쓰면 스크램블 뒤에 \
         내가 돌린 회전을 씁니다.",
    ),
    example: "insert F R U R' D R U' R' D' L | L' F'",
    keys: "skeleton left moves length insertions[moves after cancelled] slices[moves after \
        cancelled]",
    ..Command::new(insert)
};

/// The rules allow 80 moves. The time grows with the square of the length.
const LONGEST_SKELETON: usize = 200;
const TOO_LONG: Cause<1> = Cause::new(
    "too_long",
    "A skeleton may have at most {0} moves.",
    "스켈레톤은 {0}수까지입니다.",
);
const TOO_MUCH_LEFT: Cause<1> = Cause::new(
    "too_much_left",
    "This skeleton leaves {0}, which is more than five insertions can solve.",
    "이 스켈레톤에 남는 조각은 인서션 다섯 번으로도 풀 수 없습니다: {0}.",
);

fn insert(request: &Request, context: &mut Context) -> Result {
    let solve = any_attempt(request, context)?;

    let skeleton = Vec::from_iter(solve.linear().take(LONGEST_SKELETON + 1));
    if skeleton.len() > LONGEST_SKELETON {
        return Err(TOO_LONG.with([&LONGEST_SKELETON]));
    }
    let (mode, page) = (request.mode, request.page);
    context.search(request.source, move |_| {
        let finished = FinishedSkeleton::new(&solve.scramble, skeleton.clone(), mode)?;
        Ok(page
            .answer(|| finished.text(page), || finished.json())
            .verbatim())
    })
}

struct FinishedSkeleton {
    /// It is written as moves if it was given so, and else as a state.
    scramble: String,
    skeleton: Vec<Move>,
    left: Leftover,
    finish: Finish,
}

impl FinishedSkeleton {
    fn new(scramble: &Position, skeleton: Vec<Move>, mode: Mode) -> Result<Self> {
        let cube = scramble.cube();
        let left = Leftover::of(&cube.after(skeleton.iter().copied()));
        let finish = insertion::finish(&cube, &skeleton)?;
        let finish = finish.ok_or_else(|| TOO_MUCH_LEFT.with([&left]))?;
        let is_moves =
            !scramble.moves.is_empty() && Cube::new(mode).after(scramble.moves.moves()) == cube;
        Ok(Self {
            scramble: if is_moves {
                scramble.moves.to_string()
            } else {
                cube.state()
            },
            left,
            finish,
            skeleton,
        })
    }
}

const SCRAMBLE: Phrase<1> = Phrase::new("Scramble: {0}", "스크램블: {0}");
const SKELETON: Phrase<2> = Phrase::new("Skeleton: {0} // {1}", "스켈레톤: {0} // {1}");
const DEFINITION: Phrase<3> =
    Phrase::new("{0} // moves: {1}, cancels {2}", "{0} // {1}수, {2}수 상쇄");

/// `review` reads the text back, so no line of it is broken.
impl FinishedSkeleton {
    fn text(&self, page: Page) -> String {
        let marked = MarkedMoves::new(&self.skeleton, &self.finish.written);
        let length = simplified(self.skeleton.clone()).moves().count();
        let remark = standing(page.language, length, &self.left);
        let definition = |(text, insertions): (String, &[&Insertion])| {
            let length: usize = insertions.iter().map(|one| one.length()).sum();
            let cancelled: usize = insertions.iter().map(|one| one.cancelled).sum();
            page.fill(DEFINITION, [&text, &length, &cancelled])
        };
        let mut lines = vec![
            page.fill(SCRAMBLE, [&self.scramble]),
            page.fill(SKELETON, [&marked.line(0), &remark]),
        ];
        lines.extend(marked.definitions().into_iter().map(definition));
        let solution = &self.finish.solution;
        lines.push(page.fill(SOLUTION, [solution, &solution.moves().count()]));
        lines.join("\n") + "\n"
    }

    fn json(&self) -> Members<'_> {
        let solution = &self.finish.solution;
        vec![
            ("skeleton", Value::text(Spaced(self.skeleton.iter()))),
            ("left", Value::text(&self.left)),
            ("moves", Value::text(solution)),
            ("length", solution.moves().count().into()),
            (
                "insertions",
                Value::list(&self.finish.in_face_turns, insertion_object),
            ),
            (
                "slices",
                Value::list(self.finish.slices(), insertion_object),
            ),
        ]
    }
}

fn insertion_object(insertion: &Insertion) -> Value<'_> {
    Value::Object(vec![
        ("moves", Value::text(Spaced(insertion.moves.iter()))),
        ("after", insertion.after.into()),
        ("cancelled", insertion.cancelled.into()),
    ])
}

/// Competitors give each kind of slice one mark of stars, wherever it stands. Every other insertion
/// has a numbered mark and a line of its own.
#[derive(Default)]
struct MarkedMoves<'a> {
    /// They are in the order of the solution.
    words: Vec<WrittenWord>,
    /// The first of these is `@1`.
    numbered: Vec<&'a Insertion>,
    starred: Vec<&'a Insertion>,
    /// The first of these is `*`, and the second is `**`.
    slices: Vec<Move>,
}

/// A move, the stars that stand for a slice, or a numbered mark.
struct WrittenWord {
    /// 0 for the skeleton, or else the number of the insertion that the word is part of.
    line: usize,
    text: String,
}

impl<'a> MarkedMoves<'a> {
    fn new(skeleton: &[Move], insertions: &'a [Insertion]) -> Self {
        let mut marked = Self {
            words: words_on(0, skeleton).collect(),
            ..Self::default()
        };
        for insertion in insertions {
            marked.insert(insertion);
        }
        marked
    }

    fn insert(&mut self, insertion: &'a Insertion) {
        if let Some(slice) = insertion.lone_slice() {
            if !self.slices.contains(&slice) {
                self.slices.push(slice);
            }
            self.starred.push(insertion);
            self.insert_mark(insertion.after, self.stars(slice));
        } else {
            self.numbered.push(insertion);
            let number = self.numbered.len();
            let end = self.insert_mark(insertion.after, format!("@{number}"));
            self.words
                .splice(end..end, words_on(number, &insertion.moves));
        }
    }

    /// Puts a mark after so many moves, on the line of the last one. Gives the index after the
    /// mark.
    fn insert_mark(&mut self, after: usize, text: String) -> usize {
        let words = &mut self.words;
        let mut moves = (0..words.len()).filter(|&at| !words[at].text.starts_with('@'));
        let last = after.checked_sub(1).and_then(|n| moves.nth(n));
        let (line, at) = last.map_or((0, 0), |at| (words[at].line, at + 1));
        words.insert(at, WrittenWord { line, text });
        at + 1
    }

    fn stars(&self, slice: Move) -> String {
        let earlier = self.slices.iter().take_while(|&&other| other != slice);
        "*".repeat(earlier.count() + 1)
    }

    fn line(&self, number: usize) -> String {
        let words = self.words.iter().filter(|word| word.line == number);
        joined(words.map(|word| &word.text), " ")
    }

    /// Returns each line that defines marks, with the insertions that it stands for. The stars come
    /// last, because a mark must be defined after every line that it is on.
    fn definitions(&self) -> Vec<(String, &[&'a Insertion])> {
        let numbered = |(number, one)| (format!("@{number} = {}", self.line(number)), one);
        let mut lines = Vec::from_iter((1..).zip(self.numbered.chunks(1)).map(numbered));
        if !self.starred.is_empty() {
            let definition = |&slice: &Move| format!("{} = {slice}", self.stars(slice));
            let line = joined(self.slices.iter().map(definition), ", ");
            lines.push((line, &self.starred));
        }
        lines
    }
}

fn words_on(line: usize, moves: &[Move]) -> impl Iterator<Item = WrittenWord> {
    moves.iter().map(move |turn| WrittenWord {
        line,
        text: turn.to_string(),
    })
}
