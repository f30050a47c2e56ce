//! Reading a cube and the moves that are to solve it.

use crate::analysis::Leftover;
use crate::cube::{Cube, Move, Rotation};
use crate::dispatch::{Context, Request, Rest};
use crate::error::Result;
use crate::game::Game;
use crate::method::MOST_LEFT;
use crate::notation::{
    Algorithm, Expect, HASH, Position, Reading, Text, WrittenSolve, face_turns, fold, simplified,
};
use crate::text::{Message, Phrase};

/// Returns the attempt in the request's text, or else the game's.
pub(crate) fn any_attempt(request: &Request, context: &mut Context) -> Result<WrittenSolve> {
    if request.text.is_blank() && !context.is_shell() {
        return Ok(own_attempt(&context.game));
    }
    let solve = match halves(request.text) {
        Some((cube, moves)) => {
            let cube = context.position_in(cube, request.reader(), Expect::Moves)?;
            steps_on(cube, moves, request, context)?
        }
        None => linked(request)?,
    };
    context.notify(doubts(&solve, request.rest == Rest::Solve));
    Ok(solve)
}

/// Says where a solve may not have been read as it was meant. A review tries NISS by itself.
pub(crate) fn doubts(solve: &WrittenSolve, is_review: bool) -> Vec<Message> {
    let doubts = [
        (solve.is_other_than_steps, OTHER_THAN_STEPS),
        (!is_review && is_better_by_niss(solve), MEANT_NISS),
    ];
    doubts
        .into_iter()
        .filter(|doubt| doubt.0)
        .map(|doubt| doubt.1.with([]))
        .collect()
}

/// Reads the rest of a line as a write-up. Bare moves are the same without, and are read far
/// sooner.
pub(crate) fn steps_on(
    cube: Position,
    moves: Text,
    request: &Request,
    context: &mut Context,
) -> Result<WrittenSolve> {
    let reader = request.reader();
    let is_bare = moves
        .content
        .bytes()
        .all(|byte| byte.is_ascii_alphabetic() || b" '2".contains(&byte));
    if let Some(solution) = is_bare.then(|| reader.moves_alone(moves)) {
        context.notify(hidden_moves(request));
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
    let is_hash = request.rest == Rest::Solve && request.source.bytes.contains(&b'#');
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
    let solution = Position {
        on_inverse: link.on_inverse,
        ..after(link.moves)
    };
    Ok(WrittenSolve::plain(after(link.setup), solution))
}

const OTHER_THAN_STEPS: Phrase = Phrase::new(
    "The steps solve the cube, but the line with the solution does not. That line is reviewed.",
    "단계별 회전으로는 맞춰지지만 해법 줄로는 맞춰지지 않습니다. 해법 줄을 복기합니다.",
);

pub(crate) const MEANT_NISS: Phrase = Phrase::new(
    "Round brackets were read as groups. If they hold moves on the inverse, add --niss.",
    "소괄호를 묶음으로 읽었습니다. 인버스에서 하는 회전이라면 --niss를 붙이세요.",
);

pub(crate) fn is_better_by_niss(solve: &WrittenSolve) -> bool {
    let left =
        |moves: &Position| Leftover::of(&Attempt::new(&solve.scramble, moves.clone()).end).pieces();
    let is_better = |by_niss| left(by_niss) < left(&solve.solution).min(MOST_LEFT + 1);
    solve.by_niss.as_ref().is_some_and(is_better)
}

/// Returns what stands before and after the one bar, or else the one tab, unless both are blank.
pub(crate) fn halves(text: Text) -> Option<(Text, Text)> {
    let has_bar = text.content.chars().any(|character| fold(character) == '|');
    let is_divider = |c: char| if has_bar { fold(c) == '|' } else { c == '\t' };
    let (first, second) = text.split_at_mark(is_divider)?;
    let has_third = second.trimmed().content.contains(is_divider);
    (!(has_third || first.is_blank() && second.is_blank())).then_some((first, second))
}

/// Returns the game's scramble, and the player's moves since.
fn own_attempt(game: &Game) -> WrittenSolve {
    let history = game.history();
    let start = history.start;
    let position = |moves| Position {
        moves: Algorithm::from_iter(moves),
        ..start.into()
    };
    WrittenSolve::plain(position(history.scramble), position(history.moves))
}
/// Moves on a scrambled cube, and perhaps on its inverse.
pub(crate) struct Attempt {
    moves: Algorithm,
    /// They have been turned round already, to follow the other moves.
    on_inverse: Algorithm,
    /// How the scramble has turned the whole cube. The inverse's moves are named without that.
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

    /// Returns the solution in face turns on the cube as it was scrambled, with the inverse's part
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
}
