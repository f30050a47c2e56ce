//! Reading a cube and the moves that are to solve it.

use crate::cube::Cube;
use crate::dispatch::{Context, Request, Rest};
use crate::error::Result;
use crate::game::Game;
use crate::method::pieces_left;
use crate::notation::{Algorithm, Expect, HASH, Position, Reading, Text, WrittenSolve, fold};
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
    // Scripts rely on a verdict that follows the options alone, so only a review infers the inverse.
    if request.rest != Rest::Solve
        && solve
            .by_niss()
            .is_some_and(|other| pieces_left(&other) < pieces_left(&solve))
    {
        context.notify([MEANT_NISS.with([])]);
    }
    Ok(solve)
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
        return Ok(WrittenSolve::new(cube, solution?));
    }
    WrittenSolve::of_line(cube, moves, reader)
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
    let mut solve = WrittenSolve::new(Cube::new(request.mode), link.moves);
    (solve.scramble.moves, solve.solution.on_inverse) = (link.setup, link.on_inverse);
    Ok(solve)
}

pub(crate) const MEANT_NISS: Phrase = Phrase::new(
    "Round brackets were read as groups. If they hold moves on the inverse, add --niss.",
    "소괄호를 묶음으로 읽었습니다. 인버스에서 하는 회전이라면 --niss를 붙이세요.",
);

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
    let mut solve = WrittenSolve::new(history.start, Algorithm::from_iter(history.moves));
    solve.scramble.moves = Algorithm::from_iter(history.scramble);
    solve
}
