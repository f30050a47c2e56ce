//! Questions about moves and cubes that change nothing.

use crate::analysis::analyze as analysis_of;
use crate::command::answer::{CubeAnswer, StudyAnswer};
use crate::command::context::Context;
use crate::command::error::LineError;
use crate::command::reply::Work;
use crate::command::spec::Arguments;
use crate::command::stop::Stop;
use crate::cube::{Cube, Mode, Rotation};
use crate::game::Game;
use crate::notation::{Algorithm, Expect, Link, Reading, Subject, Text, fold};
use crate::scramble::moves_to;

pub(crate) fn state(
    game: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let cube = context.subject(game, arguments.text, Expect::Moves)?.cube();
    let letters = arguments
        .keyword
        .map_or_else(|| cube.state(), |_| cube.color_state());
    Ok(CubeAnswer::State(letters).into())
}

pub(crate) fn analyze(
    _: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let subject = context.subject(None, arguments.text, Expect::Moves)?;
    if arguments.text.is_blank() || subject.state.is_some() {
        return Err(arguments.refusal().into());
    }
    Ok(StudyAnswer::Analysis(Box::new(analysis_of(subject.moves))).into())
}

pub(crate) fn check(
    _: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let (mut subject, solution) = attempt(context, arguments)?;
    let parts = [&solution.moves, &solution.on_inverse];
    let face_turns = parts.iter().map(|moves| moves.length().face_turns).sum();
    subject.append(&solution);
    let solved = subject.cube().is_solved();
    Ok(StudyAnswer::Verdict { solved, face_turns }.into())
}

/// A cube and the moves that are to solve it: a link's two parts, or `CUBE | MOVES`.
pub(super) fn attempt(
    context: &mut Context,
    arguments: Arguments,
) -> Result<(Subject, Subject), Stop> {
    let (reader, solved) = (context.reader(), Subject::from(Cube::new(context.mode)));
    let Some((cube, moves)) = halves(arguments.text) else {
        let Reading::Link(link) = reader.read(arguments.text, Expect::Moves)? else {
            return Err(arguments.refusal().into());
        };
        return Ok([link.setup, link.moves]
            .map(|moves| Subject {
                moves,
                ..solved.clone()
            })
            .into());
    };
    let (cube, mut solution) = (context.subject(None, cube, Expect::Moves)?, solved);
    reader.extend(&mut solution, moves)?;
    Ok((cube, solution))
}

/// What stands before and after the one bar, or else the one tab, unless both are blank.
pub(super) fn halves(text: Text) -> Option<(Text, Text)> {
    let has_bar = text.content.chars().any(|character| fold(character) == '|');
    let is_divider = |c: char| if has_bar { fold(c) == '|' } else { c == '\t' };
    let (first, second) = text.split_at_mark(is_divider)?;
    let has_third = second.trimmed().content.contains(is_divider);
    (!(has_third || first.is_blank() && second.is_blank())).then_some((first, second))
}

pub(crate) fn link(
    game: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let (cube, moves) = match game.filter(|_| arguments.text.is_blank()) {
        Some(game) => own_attempt(game),
        None if has_two_parts(context, arguments.text) => attempt(context, arguments)?,
        None => {
            let subject = context.subject(None, arguments.text, Expect::CubeToSolve)?;
            (subject.start.into(), subject)
        }
    };
    let (mut setup, moves) = (set_up(&cube.start)?, moves.moves);
    setup.append(&cube.moves);
    Ok(CubeAnswer::Link(Link { setup, moves }.address()).into())
}

/// The game's scramble, and the player's moves since.
pub(super) fn own_attempt(game: &Game) -> (Subject, Subject) {
    let history = game.history();
    let start = history.start;
    let subject = |moves| Subject {
        moves: Algorithm::from_iter(moves),
        ..start.into()
    };
    (subject(history.scramble), subject(history.moves))
}

fn has_two_parts(context: &Context, text: Text) -> bool {
    let reading = context.reader().read(text, Expect::Moves);
    match reading {
        Ok(Reading::State(_, rest)) => halves(text).is_some() && !rest.is_blank(),
        _ => halves(text).is_some() || matches!(reading, Ok(Reading::Link(_))),
    }
}

/// Moves that make a cube on a site that starts with white on top and green in front.
fn set_up(cube: &Cube) -> Result<Algorithm, Stop> {
    let rotation = Rotation::aligning(&Cube::new(Mode::Standard), cube).into_iter();
    let mut moves = Algorithm::from_iter(rotation.flat_map(Rotation::moves));
    moves.append(&moves_to(cube).map_err(LineError::from)?);
    Ok(moves)
}
