//! Commands about the program itself.

use crate::command::answer::{ProgramAnswer, Topic};
use crate::command::context::Context;
use crate::command::error::{LineErrorKind, UsageError};
use crate::command::options::{LANGUAGES, MODES, choice};
use crate::command::reply::Work;
use crate::command::spec::{Arguments, Catalog};
use crate::command::stop::{Outcome, Stop};
use crate::cube::{Cube, Mode};
use crate::game::{Ending, Game};
use crate::notation::{Algorithm, Text};

pub(crate) fn help(
    _: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let (catalog, text) = (context.resources.catalog, arguments.text);
    let topic = match (arguments.keyword, text.is_blank()) {
        (None, true) => Some(Topic::Overview(catalog)),
        (Some("method" | "해법"), true) => Some(Topic::Method),
        (Some(_), true) => Some(Topic::Notation),
        (Some(_), false) => None,
        (None, false) => named_topic(text, catalog, context.mode),
    };
    let misspelt = |(meant, _)| UsageError::Misspelt(text.trimmed().content.to_owned(), meant);
    let error = || {
        catalog
            .nearly_named(text)
            .map(misspelt)
            .map(LineErrorKind::Usage)
    };
    let refusal = || error().map_or_else(|| arguments.refusal(), |error| text.error(error));
    Ok(ProgramAnswer::Help(topic.ok_or_else(refusal)?).into())
}

/// A move of this mode, a command, or a move of the standard mode.
fn named_topic(text: Text, catalog: Catalog, mode: Mode) -> Option<Topic> {
    let of_move = |notation| {
        let moves = Algorithm::parse(text.content, notation).ok()?;
        let only = moves
            .moves()
            .next()
            .filter(|_| moves.moves().nth(1).is_none())?;
        Some(Topic::Move(
            only.normalized()?,
            Cube::new(mode).after([only]),
        ))
    };
    let command = || catalog.named(text).map(Topic::Command);
    of_move(mode)
        .or_else(command)
        .or_else(|| of_move(Mode::Standard))
}

pub(crate) fn mode(game: &mut Game, context: &mut Context, arguments: Arguments) -> Outcome {
    let mode = arguments.keyword.and_then(|name| choice(&MODES, name));
    game.switch_mode(mode.ok_or_else(|| arguments.refusal())?);
    context.sink.changed(game.cube())?;
    context.answer(ProgramAnswer::Mode(game.mode(), game.cube().into()))
}

pub(crate) fn lang(_: &mut Game, context: &mut Context, arguments: Arguments) -> Outcome {
    let language = arguments.keyword.and_then(|name| choice(&LANGUAGES, name));
    context.answer(ProgramAnswer::Language(
        language.ok_or_else(|| arguments.refusal())?,
    ))
}

pub(crate) fn completions(
    _: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let shell = arguments.keyword.ok_or_else(|| arguments.refusal())?;
    Ok(ProgramAnswer::Completions(shell, context.resources.catalog).into())
}

pub(crate) fn quit(_: &mut Game, _: &mut Context, _: Arguments) -> Outcome {
    Err(Stop::End(Ending::Quit))
}
