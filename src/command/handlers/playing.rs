//! Mixing the cube, and going back and forth in time.

use crate::command::answer::CubeAnswer;
use crate::command::context::Context;
use crate::command::error::{LineError, LineErrorKind, Shortage, UsageError};
use crate::command::reply::{Change, IntoReply, Work};
use crate::command::spec::Arguments;
use crate::command::stop::{Outcome, Stop};
use crate::cube::Cube;
use crate::game::Game;
use crate::method::CaseSet;
use crate::notation::{Algorithm, Expect};
use crate::scramble::Drill;

const MAX_RANDOM_TURNS: usize = 1000;

pub(crate) fn scramble(
    _: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let drill = drill(arguments)?;
    let deal = context.resources.scrambler()?.deal(&drill, context.mode);
    Ok(Work::search(move |_| {
        let moves = deal.moves()?;
        Ok(CubeAnswer::Scramble(moves.clone(), deal.cube).with(Change::Restart(moves)))
    }))
}

/// The kind of cube that a keyword, and any names of cases after it, ask for.
pub(super) fn drill(arguments: Arguments) -> Result<Drill, LineError> {
    let text = arguments.text;
    let names = text.content.split([' ', ',', '\t']);
    let cases = |set| {
        let drill = Drill::cases(set, names.filter(|name| !name.is_empty()));
        let error = drill.map_err(|name| UsageError::UnknownCase(set, name.to_owned()));
        error.map_err(|error| text.error(LineErrorKind::Usage(error)))
    };
    match (arguments.keyword, text.is_blank()) {
        (Some("oll"), _) => cases(CaseSet::Oll),
        (Some("pll"), _) => cases(CaseSet::Pll),
        (Some("f2l"), true) => Ok(Drill::F2l),
        (Some("ll"), true) => Ok(Drill::LastLayer),
        (Some("fmc"), true) => Ok(Drill::FewestMoves),
        (_, true) => Ok(Drill::Whole),
        (_, false) => Err(arguments.refusal()),
    }
}

pub(crate) fn random(
    game: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let count = arguments.count()?;
    if count > Some(MAX_RANDOM_TURNS) {
        return Err(arguments.refusal().into());
    }
    let cube = game.map_or(Cube::new(context.mode), |game| *game.cube());
    let moves = context.resources.scrambler()?.turns(count, &cube);
    let answer = CubeAnswer::Scramble(moves.clone(), cube.after(moves.moves()));
    Ok(answer.with(Change::Mix(moves)).into())
}

pub(crate) fn undo(game: &mut Game, context: &mut Context, arguments: Arguments) -> Outcome {
    undo_or_redo(game, context, arguments, Shortage::LinesToUndo)
}

pub(crate) fn redo(game: &mut Game, context: &mut Context, arguments: Arguments) -> Outcome {
    undo_or_redo(game, context, arguments, Shortage::LinesToRedo)
}

/// Goes as many lines as are asked for, or as there are.
fn undo_or_redo(
    game: &mut Game,
    context: &mut Context,
    arguments: Arguments,
    stock: Shortage,
) -> Outcome {
    let (available, step): (_, fn(&mut Game)) = match stock {
        Shortage::LinesToUndo => (game.undoable(), Game::undo),
        _ => (game.redoable(), Game::redo),
    };
    let lines = arguments.count()?.unwrap_or(1);
    let shortage = LineErrorKind::TooFew(stock, available).nowhere();
    if available == 0 {
        return Err(shortage.into());
    }
    context.run_with_warning((available < lines).then_some(shortage), |context| {
        (0..lines.min(available)).for_each(|_| step(game));
        Ok(context.sink.changed(game.cube())?)
    })
}

pub(crate) fn reset(game: &mut Game, context: &mut Context, _: Arguments) -> Outcome {
    game.restart(&Algorithm::default());
    Ok(context.sink.changed(game.cube())?)
}

pub(crate) fn show(
    game: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let cube = context.subject(game, arguments.text, Expect::Moves)?.cube();
    Ok(CubeAnswer::Net(cube).into())
}

pub(crate) fn history(game: &mut Game, context: &mut Context, _: Arguments) -> Outcome {
    context.answer(CubeAnswer::History(game.replay()))
}
