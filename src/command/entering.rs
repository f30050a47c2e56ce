//! The lines that follow `enter`: letters, and a few words of their own.

use super::answer::CubeAnswer;
use super::context::Context;
use super::error::{LineError, LineErrorKind};
use super::event::Event;
use super::handlers::real_cube::{accept, fix};
use super::invocation::arguments;
use super::stop::{Outcome, Stop};
use super::table::named;
use crate::cube::Face;
use crate::game::{Ending, EntryErrorKind, Game};
use crate::notation::{ReadErrorKind, Text};

const CANCEL: [&str; 2] = ["cancel", "취소"];

pub(super) fn take(game: &mut Game, context: &mut Context, line: Text) -> Outcome {
    let (word, rest) = line.split_word();
    let spec = named(word).map(|command| &command.spec);
    match spec.map(|spec| (spec.name(), spec)) {
        _ if line.is_blank() => return Ok(()),
        _ if CANCEL.iter().any(|cancel| line.is(cancel)) => return cancel(game, context),
        Some(("quit", _)) if rest.is_blank() => return Err(Stop::End(Ending::Quit)),
        Some(("fix", spec)) => return fix(game, context, arguments(spec, rest)?),
        Some(("help" | "show", _)) => {}
        Some(("redo" | "undo" | "back", _)) => redo(game, rest)?,
        _ => return add(game, context, line),
    }
    ask(game, context)
}

fn ask(game: &mut Game, context: &mut Context) -> Outcome {
    Ok(context
        .sink
        .tell(Event::Asked(game.entry.get_or_insert_default()))?)
}

fn cancel(game: &mut Game, context: &mut Context) -> Outcome {
    game.entry = None;
    game.repaired.clear();
    context.answer(CubeAnswer::EntryCancelled)
}

fn redo(game: &mut Game, name: Text) -> Result<(), LineError> {
    let face = String::from_iter(name.folded().take(2))
        .parse()
        .ok()
        .and_then(Face::named);
    if face.is_none() && !name.is_blank() {
        return Err(name.error(LineErrorKind::Entry(EntryErrorKind::WhichFace)));
    }
    game.entry.get_or_insert_default().redo(face);
    game.repaired.clear();
    Ok(())
}

fn add(game: &mut Game, context: &mut Context, line: Text) -> Outcome {
    let entry = game.entry.get_or_insert_default();
    entry
        .add(line, context.mode)
        .map_err(|error| error.map(LineErrorKind::Entry))?;
    match entry.state(context.mode) {
        None => ask(game, context),
        Some(Ok(state)) => accept(game, context, state),
        Some(Err(error)) => Err(LineErrorKind::Read(ReadErrorKind::State(error)).into()),
    }
}
