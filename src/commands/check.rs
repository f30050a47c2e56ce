//! `check`: whether some moves solve a cube. Other commands read their attempts here too.

use crate::analysis::Leftover;
use crate::cube::{Cube, Move, Rotation};
use crate::dispatch::{Answer, Argument, Command, NISS, Precedence, Request, Rest, Work};
use crate::error::Result;
use crate::formats::json::{Members, Value};
use crate::game::Game;
use crate::notation::{
    Algorithm, Expect, HASH, Position, Reading, Text, WrittenSolve, face_turns, fold, simplified,
};
use crate::solver::steps::Landmark;
use crate::text::{Language, Message, Phrase, joined};
use crate::view::page::Page;
use crate::view::pieces::standing;
use crate::view::steps::landmark_name;

pub(super) static CHECK: Command = Command {
    words: &["check", "확인"],
    argument: Argument::new("CUBE | MOVES", Rest::Cube),
    flags: &[&NISS],
    precedence: Precedence::Command,
    summary: Phrase::new(
        "say whether the moves solve the cube",
        "앞의 큐브가 뒤의 회전으로 맞춰지는지 확인합니다",
    ),
    details: Phrase::new(
        "It answers `solved` or `unsolved`, and the moves' length in face turns. A tab also \
         divides the two parts, and a link brings both. At the prompt, `check` alone takes your own \
         moves.\n\
         A terminal and --json also get the solution in one line, with neighbours cancelled, and \
         what it leaves: corners `c` and edges `e` out of place, corners twisted `t`, edges \
         flipped `f`. So is an EO, or a DR with its subset.",
        "`solved`나 `unsolved`, 그리고 면 회전 수로 답합니다. 탭으로 나눠도 되고, 링크 하나만 \
         줘도 됩니다. 프롬프트에서 `check`만 쓰면 내가 돌린 회전을 확인합니다.\n\
         터미널과 --json에는 상쇄를 마친 한 줄짜리 해법과 남은 조각도 나옵니다: 자리가 틀린 코너 \
         `c`와 엣지 `e`, 비틀린 코너 `t`, 뒤집힌 엣지 `f`. EO나 DR과 그 서브셋도 알려 줍니다.",
    ),
    example: "check R U2 | U2 R'",
    answers: &[Attempt::keys],
    ..Command::question(|request, game, _| check(request, game))
};

fn check(request: &mut Request, game: Option<&Game>) -> Result<Work> {
    let solve = any_attempt(request, game)?;
    Ok(Work::done(Attempt::new(&solve.scramble, solve.solution)))
}

/// Gives the attempt in the request's text, or else the game's.
pub(super) fn any_attempt(request: &mut Request, game: Option<&Game>) -> Result<WrittenSolve> {
    match game.filter(|_| request.text.is_blank()) {
        Some(game) => Ok(own_attempt(game)),
        None => attempt(request),
    }
}

/// Reads a cube and the moves that are to solve it: a write-up, a link's two parts, or `CUBE |
/// MOVES`.
pub(super) fn attempt(request: &mut Request) -> Result<WrittenSolve> {
    let solve = match (request.solve, halves(request.text)) {
        (Some(solve), _) => solve.clone(),
        (_, Some((cube, moves))) => {
            let cube = request.position_in(cube, None, Expect::Moves)?;
            steps_on(cube, moves, request)?
        }
        _ => linked(request)?,
    };
    if solve.is_other_than_steps {
        request.notices.push(OTHER_THAN_STEPS.with([]));
    }
    if is_better_by_niss(&solve) {
        request.notices.push(MEANT_NISS.with([]));
    }
    Ok(solve)
}

/// Reads the rest of a line as a write-up. Bare moves are the same without, and are read far
/// sooner.
pub(super) fn steps_on(cube: Position, moves: Text, request: &mut Request) -> Result<WrittenSolve> {
    let reader = request.reader();
    let is_bare = moves
        .content
        .bytes()
        .all(|byte| byte.is_ascii_alphabetic() || b" '2".contains(&byte));
    if let Some(solution) = is_bare.then(|| reader.moves_alone(moves)) {
        request.notices.extend(hidden_moves(request));
        return Ok(WrittenSolve::plain(cube, solution?));
    }
    let solve = WrittenSolve::of_line(cube, moves, reader)?;
    // Scripts rely on a verdict that follows the options alone, so only a review infers the
    // inverse.
    Ok(if request.rest == Rest::Solve {
        solve
    } else {
        solve.without_inference(reader)
    })
}

/// A `#` may have been meant as a mark, with more of the solve after it.
fn hidden_moves(request: &Request) -> Option<Message> {
    let comment = request.comment();
    let has_moves = comment.contains(char::is_uppercase) && comment.parse::<Algorithm>().is_ok();
    let is_hash = request.rest == Rest::Solve && request.line.contains(&b'#');
    (has_moves && is_hash).then(|| HASH.phrase.with([]))
}

fn linked(request: &Request) -> Result<WrittenSolve> {
    let Reading::Link(link) = request.reader().read(request.text, Expect::Moves)? else {
        return Err(request.refusal());
    };
    let after = |moves| Position {
        moves,
        ..Cube::new(request.mode).into()
    };
    Ok(WrittenSolve::plain(after(link.setup), after(link.moves)))
}

const OTHER_THAN_STEPS: Phrase = Phrase::new(
    "The steps solve the cube, but the line with the solution does not. That line is reviewed.",
    "단계별 회전으로는 맞춰지지만 해법 줄로는 맞춰지지 않습니다. 해법 줄을 복기합니다.",
);
pub(super) const MEANT_NISS: Phrase = Phrase::new(
    "Round brackets were read as groups. If they hold moves on the inverse, add --niss.",
    "소괄호를 묶음으로 읽었습니다. 인버스에서 하는 회전이라면 --niss를 붙이세요.",
);
/// A skeleton leaves no more pieces.
const MOST_LEFT: usize = 10;

fn is_better_by_niss(solve: &WrittenSolve) -> bool {
    let left =
        |moves: &Position| Leftover::of(&Attempt::new(&solve.scramble, moves.clone()).end).pieces();
    let is_better = |by_niss| left(by_niss) < left(&solve.solution).min(MOST_LEFT + 1);
    solve.by_niss.as_ref().is_some_and(is_better)
}

/// Gives what stands before and after the one bar, or else the one tab, unless both are blank.
pub(super) fn halves(text: Text) -> Option<(Text, Text)> {
    let has_bar = text.content.chars().any(|character| fold(character) == '|');
    let is_divider = |c: char| if has_bar { fold(c) == '|' } else { c == '\t' };
    let (first, second) = text.split_at_mark(is_divider)?;
    let has_third = second.trimmed().content.contains(is_divider);
    (!(has_third || first.is_blank() && second.is_blank())).then_some((first, second))
}

/// Gives the game's scramble, and the player's moves since.
pub(super) fn own_attempt(game: &Game) -> WrittenSolve {
    let history = game.history();
    let start = history.start;
    let position = |moves| Position {
        moves: Algorithm::from_iter(moves),
        ..start.into()
    };
    WrittenSolve::plain(position(history.scramble), position(history.moves))
}

/// An attempt is moves on a scrambled cube, and perhaps on its inverse.
pub(crate) struct Attempt {
    moves: Algorithm,
    /// They have been turned round already, to follow the other moves.
    on_inverse: Algorithm,
    /// This says how the scramble has turned the whole cube. The inverse's moves are named without
    /// that.
    turned: Option<Rotation>,
    pub(crate) end: Cube,
}

impl Attempt {
    pub(crate) fn new(scramble: &Position, solution: Position) -> Self {
        let mut position = scramble.clone();
        position.append(&solution);
        let has_inverse = !solution.on_inverse.is_empty();
        Self {
            turned: has_inverse
                .then(|| Rotation::aligning(&scramble.start, &scramble.cube()))
                .flatten(),
            moves: solution.moves,
            on_inverse: solution.on_inverse.inverse(),
            end: position.cube(),
        }
    }

    pub(crate) fn face_turns(&self) -> u64 {
        self.moves.length().face_turns + self.on_inverse.length().face_turns
    }

    /// Gives the solution in face turns on the cube as it was scrambled, with the inverse's part
    /// turned round.
    pub(crate) fn linear(&self) -> impl Iterator<Item = Move> {
        let [normal, inverse] = [&self.moves, &self.on_inverse]
            .map(|part| face_turns(part.moves()).flatten().flatten());
        let renamed = |turn: Move| self.turned.map_or(turn, |hold| hold.rotated(turn));
        normal
            .chain(inverse.map(renamed))
            .filter_map(Move::normalized)
    }

    pub(crate) fn cancelled(&self) -> Algorithm {
        simplified(self.linear())
    }

    /// Gives the moves in one line, with what they leave and any DR. An EO is no news in a
    /// skeleton.
    fn summary(&self, language: Language) -> String {
        let moves = self.cancelled();
        let leftover = Leftover::of(&self.end);
        let left = standing(language, moves.moves().count(), &leftover);
        let is_of_use =
            |landmark: &Landmark| landmark.subset().is_some() || leftover.pieces() > MOST_LEFT;
        let reached = Landmark::reached(&self.end).filter(is_of_use);
        let reached = reached.map(|landmark| landmark_name(language, landmark));
        let remark = joined([left].into_iter().chain(reached), "; ");
        format!("{moves} // {remark}").trim_start().to_owned()
    }
}

/// Scripts read `solved` and `unsolved`, so those are never translated.
impl Answer for Attempt {
    fn keys() -> &'static str {
        "solved length moves cancelled left subset"
    }

    fn text(&self, page: Page) -> String {
        let word = if self.end.is_solved() {
            "solved"
        } else {
            "unsolved"
        };
        let mut text = format!("{word} {}\n", self.face_turns());
        if page.on_terminal {
            text += &page.fitted(self.summary(page.language));
        }
        text
    }

    fn json(&self, _: Page) -> Members<'_> {
        let moves = self.cancelled();
        let subset = Landmark::reached(&self.end).and_then(Landmark::subset);
        let cancelled = moves.length().face_turns;
        vec![
            ("solved", self.end.is_solved().into()),
            ("length", self.face_turns().into()),
            ("moves", Value::text(moves)),
            ("cancelled", cancelled.into()),
            ("left", Value::text(Leftover::of(&self.end))),
            ("subset", subset.map(Value::text).into()),
        ]
    }

    fn is_paragraph(&self) -> bool {
        false
    }

    fn is_failure(&self) -> bool {
        !self.end.is_solved()
    }
}
