//! Getting a cube into the game, and mending it.

use crate::command::answer::CubeAnswer;
use crate::command::context::Context;
use crate::command::error::{LineErrorKind, Shortage};
use crate::command::event::Event;
use crate::command::reply::{Change, IntoReply, Work};
use crate::command::spec::Arguments;
use crate::command::stop::{Outcome, Stop};
use crate::game::{Entry, Game};
use crate::notation::{Alphabet, Expect, State};

pub(crate) fn enter(game: &mut Game, context: &mut Context, _: Arguments) -> Outcome {
    game.repaired.clear();
    Ok(context
        .sink
        .tell(Event::Asked(game.entry.insert(Entry::default())))?)
}

pub(crate) fn load(
    _: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let subject = context.subject(None, arguments.text, Expect::State)?;
    let has_own_colors = subject
        .state
        .is_some_and(|state| state.alphabet == Alphabet::Colors);
    let cube = subject.cube();
    Ok(CubeAnswer::Loaded(cube)
        .with(Change::Load {
            cube,
            has_own_colors,
        })
        .into())
}

pub(crate) fn fix(game: &mut Game, context: &mut Context, arguments: Arguments) -> Outcome {
    let state = match (&game.repaired[..], arguments.count()?) {
        ([only], None) => Some(only),
        (states, number) => number.and_then(|number| states.get(number - 1)),
    };
    let state = *state.ok_or(LineErrorKind::TooFew(
        Shortage::Repairs,
        game.repaired.len(),
    ))?;
    accept(game, context, state)
}

/// Sets the cube that was typed in or mended, and says what to do with it.
pub(crate) fn accept(game: &mut Game, context: &mut Context, state: State) -> Outcome {
    game.load(state.cube, state.alphabet == Alphabet::Colors);
    context.sink.changed(game.cube())?;
    context.answer(CubeAnswer::Entered(game.cube().into()))
}
