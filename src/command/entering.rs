//! The lines that follow `enter`: letters, and a few words of their own.

use super::commands::solve::{SolveAnswer, accept};
use super::dispatch;
use super::error::{Failure, LineError, LineErrorKind};
use super::event::{Event, EventSink, Flow};
use super::options::Options;
use super::request::Request;
use super::services::Services;
use super::table::{Command, InEntry};
use crate::cube::Face;
use crate::game::{EntryErrorKind, Game};
use crate::notation::{ReadErrorKind, Text};

const CANCEL: [&str; 2] = ["cancel", "취소"];

pub(super) fn take(
    line: Text,
    options: &Options,
    game: &mut Game,
    services: &mut Services,
    sink: &mut dyn EventSink,
) -> Result<Flow, Failure> {
    let (word, rest) = line.split_word();
    match Command::named(word).map(|command| (command.in_entry, command)) {
        _ if line.is_blank() => return Ok(Flow::Continue),
        _ if CANCEL.iter().any(|cancel| line.is(cancel)) => return cancel(game, sink),
        Some((InEntry::Runs, command)) => {
            let request = Request::new(command, rest, options, game.mode())?;
            return dispatch::run(&request, game, services, sink);
        }
        Some((InEntry::AsksAgain, _)) => {}
        Some((InEntry::TakesBack, _)) => take_back(game, rest)?,
        Some((InEntry::Letters, _)) if word.folded().count() > 1 => {
            return Err(word
                .error(LineErrorKind::Entry(EntryErrorKind::Unfinished))
                .into());
        }
        Some((InEntry::Letters, _)) | None => {
            return add(line, services.has_person(options), game, sink);
        }
    }
    ask(game, sink)
}

pub(super) fn ask(game: &mut Game, sink: &mut dyn EventSink) -> Result<Flow, Failure> {
    sink.tell(Event::Asked(game.entry.get_or_insert_default()))?;
    Ok(Flow::Continue)
}

fn cancel(game: &mut Game, sink: &mut dyn EventSink) -> Result<Flow, Failure> {
    game.entry = None;
    game.repaired.clear();
    sink.answer(SolveAnswer::EntryCancelled.into())?;
    Ok(Flow::Continue)
}

fn take_back(game: &mut Game, name: Text) -> Result<(), LineError> {
    let letter = String::from_iter(name.folded().take(2)).parse().ok();
    let face = letter.and_then(Face::named);
    if face.is_none() && !name.is_blank() {
        return Err(name.error(LineErrorKind::Entry(EntryErrorKind::WhichFace)));
    }
    game.entry.get_or_insert_default().redo(face);
    game.repaired.clear();
    Ok(())
}

fn add(
    line: Text,
    is_in_hand: bool,
    game: &mut Game,
    sink: &mut dyn EventSink,
) -> Result<Flow, Failure> {
    let mode = game.mode();
    let entry = game.entry.get_or_insert_default();
    entry
        .add(line, mode)
        .map_err(|error| error.map(LineErrorKind::Entry))?;
    match entry.state(mode) {
        None => ask(game, sink),
        Some(Ok(state)) => accept(state, is_in_hand, game, sink),
        Some(Err(error)) => {
            Err(LineError::new(LineErrorKind::Read(ReadErrorKind::State(error)), None).into())
        }
    }
}
