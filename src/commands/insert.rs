//! `insert` finishes a fewest-moves skeleton.

use std::io;
use std::io::Write;

use super::check::{Attempt, any_attempt};
use crate::analysis::Leftover;
use crate::command::{
    Answer, Argument, Cause, Command, LineError, NISS, Reply, Request, Rest, Work,
};
use crate::cube::{Cube, Mode, Move};
use crate::formats::json::{Members, Value};
use crate::game::Game;
use crate::notation::{Position, WrittenSolve, simplified};
use crate::phrase::{Detail, Phrase};
use crate::solver::insertion;
use crate::solver::insertion::{Finish, Insertion};
use crate::view::page::{Page, Spaced, joined};
use crate::view::pieces::standing;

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
        "A skeleton solves all but a few pieces. It tries algorithms for those at every point, and \
         takes the ones that leave the fewest moves: for cycles, twists, flips and parity, up to \
         five insertions' worth. The result is short, but not proven shortest.\n\
         Marks such as @1 show where each goes, and `cube review` reads the write-up back. At \
         the prompt, `insert` alone takes your moves since the scramble.",
        "스켈레톤은 몇 조각만 남기고 맞추는 해법입니다. 남은 조각의 공식을 모든 자리에 넣어 보고 \
         전체가 가장 짧아지는 것을 고릅니다. 순환, 트위스트, 플립, 패리티를 인서션 다섯 번 \
         분량까지 다룹니다. 결과는 짧지만 최단임을 증명하지는 않습니다.\n\
         @1 같은 표시가 넣을 자리이고, 이 풀이는 `cube review`가 그대로 읽습니다. 프롬프트에서 \
         `insert`만 쓰면 스크램블 뒤에 내가 돌린 회전을 씁니다.",
    ),
    example: "insert F R U R' D R U' R' D' L | L' F'",
    answers: &[FinishedSkeleton::keys],
    codes: &[TOO_MUCH_LEFT.code],
    ..Command::question(|request, game, _| insert(request, game))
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

fn insert(request: &mut Request, game: Option<&Game>) -> Result<Work, LineError> {
    let WrittenSolve {
        scramble, solution, ..
    } = any_attempt(request, game)?;
    let attempt = Attempt::new(&scramble, solution);
    let skeleton = Vec::from_iter(attempt.linear().take(LONGEST_SKELETON + 1));
    if skeleton.len() > LONGEST_SKELETON {
        return Err(TOO_LONG.with([Detail::text(LONGEST_SKELETON)]));
    }
    let mode = request.mode;
    Ok(Work::search(move |_| {
        FinishedSkeleton::new(&scramble, skeleton.clone(), mode).map(Reply::new)
    }))
}

struct FinishedSkeleton {
    /// It is written as moves if it was given so, and else as a state.
    scramble: String,
    skeleton: Vec<Move>,
    left: Leftover,
    finish: Finish,
}

impl FinishedSkeleton {
    fn new(scramble: &Position, skeleton: Vec<Move>, mode: Mode) -> Result<Self, LineError> {
        let cube = scramble.cube();
        let left = Leftover::of(&cube.after(skeleton.iter().copied()));
        let finish = insertion::finish(&cube, &skeleton)?;
        let finish = finish.ok_or_else(|| TOO_MUCH_LEFT.with([Detail::text(&left)]))?;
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
const INSERTION: Phrase<4> = Phrase::new(
    "@{0} = {1} // moves: {2}, cancels {3}",
    "@{0} = {1} // {2}수, {3}수 상쇄",
);
const SOLUTION: Phrase<2> = Phrase::new("Solution: {0} // moves: {1}", "해법: {0} // {1}수");

/// `review` reads the text back, so no line of it is broken.
impl Answer for FinishedSkeleton {
    fn keys() -> &'static str {
        "skeleton left moves length insertions[moves after cancelled]"
    }

    fn text(&self, page: Page) -> String {
        let marked = MarkedMoves::new(self);
        let length = simplified(self.skeleton.clone()).moves().count();
        let remark = standing(page.language, length, &self.left);
        let insertion = |(number, one): (usize, &Insertion)| {
            let moves = marked.line(number);
            let length = one.moves.len();
            page.language
                .fill(INSERTION, [&number, &moves, &length, &one.cancelled])
        };
        let mut lines = vec![
            page.language.fill(SCRAMBLE, [&self.scramble]),
            page.language.fill(SKELETON, [&marked.line(0), &remark]),
        ];
        lines.extend((1..).zip(&self.finish.insertions).map(insertion));
        let solution = &self.finish.solution;
        lines.push(
            page.language
                .fill(SOLUTION, [solution, &solution.moves().count()]),
        );
        lines.join("\n") + "\n"
    }

    fn json(&self, _: Page) -> Members<'_> {
        let solution = &self.finish.solution;
        vec![
            ("skeleton", Value::text(Spaced(self.skeleton.iter()))),
            ("left", Value::text(&self.left)),
            ("moves", Value::text(solution)),
            ("length", solution.moves().count().into()),
            (
                "insertions",
                Value::list(&self.finish.insertions, insertion_object),
            ),
        ]
    }

    fn write(&self, page: Page, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.text(page).as_bytes())
    }
}

fn insertion_object(insertion: &Insertion) -> Value<'_> {
    Value::Object(vec![
        ("moves", Value::text(Spaced(insertion.moves.iter()))),
        ("after", insertion.after.into()),
        ("cancelled", insertion.cancelled.into()),
    ])
}

/// This holds each move or mark in the order of the solution, with its line: 0 for the skeleton, or else the
/// number of its insertion.
struct MarkedMoves(Vec<(usize, String)>);

impl MarkedMoves {
    fn new(write_up: &FinishedSkeleton) -> Self {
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
