//! Hints and lessons, and following the guide.

use std::sync::Arc;

use super::solving::solve;
use crate::command::answer::{GuideAnswer, Hint, Walk};
use crate::command::context::{Context, Question};
use crate::command::error::{GuideErrorKind, LineError};
use crate::command::reply::{Change, IntoReply, Reply, Work};
use crate::command::spec::Arguments;
use crate::command::stop::{Outcome, Stop, ended};
use crate::cube::{Cube, Mode};
use crate::game::{Game, GuideStatus, Helper, Offer, Route};
use crate::method::{Step, Tutor};
use crate::notation::{Algorithm, Expect, Text};

pub(crate) fn hint(
    game: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let (cube, tutor) = pupil(game, context, arguments)?;
    let (reply, next_step) = new_hint(cube, tutor, context.mode);
    let status = game
        .filter(|game| arguments.text.is_blank() && game.tutor.teaches_as(&tutor))
        .and_then(Game::guide_status);
    let resumed = status.and_then(|status| resumed_hint(&cube, status, next_step.as_deref()));
    Ok(resumed.unwrap_or(reply).into())
}

pub(crate) fn teach(
    game: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let (cube, tutor) = pupil(game, context, arguments)?;
    let mode = context.mode;
    Ok(Work::search(move |_| {
        Ok(GuideAnswer::Lesson(tutor.lesson(cube, mode)).with(Change::None))
    }))
}

/// The cube to teach, and the tutor who knows it.
fn pupil(
    game: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<(Cube, Tutor), Stop> {
    let cube = context
        .subject(game, arguments.text, Expect::CubeToSolve)?
        .cube();
    let mut tutor = game.map_or_else(Tutor::default, |game| game.tutor);
    if !arguments.text.is_blank() {
        tutor.forget_cube();
    }
    context.options.instruct(&mut tutor, &cube);
    Ok((cube, tutor))
}

fn new_hint(cube: Cube, mut tutor: Tutor, mode: Mode) -> (Reply, Option<Arc<Step>>) {
    let Some(step) = tutor.hint(&cube, mode).map(Arc::new) else {
        return (GuideAnswer::Hint(None).with(Change::None), None);
    };
    let offer = Offer::one(
        Helper::Tutor(Arc::clone(&step)),
        cube,
        step.moves().collect(),
    );
    let answer = GuideAnswer::Hint(Some(Hint::New(Arc::clone(&step))));
    (answer.with(Change::Offer(offer, Some(tutor))), Some(step))
}

/// The rest of the last hint, if the cube is on its way; or is near it, and starting afresh would
/// lose work.
fn resumed_hint(cube: &Cube, status: GuideStatus, afresh: Option<&Step>) -> Option<Reply> {
    let Helper::Tutor(step) = status.helper.clone() else {
        return None;
    };
    let loses_work = afresh?.finished < step.finished && status.is_near();
    if status.route.ahead.is_empty() || !status.is_under_way() && !loses_work {
        return None;
    }
    let hint = Hint::resumed(step, cube, &status);
    let change = match status.is_under_way() {
        true => Change::Continue,
        false => Change::Offer(Offer::one(status.helper, *cube, hint.moves()), None),
    };
    Some(GuideAnswer::Hint(Some(hint)).with(change))
}

pub(crate) fn play(game: &mut Game, context: &mut Context, arguments: Arguments) -> Outcome {
    let way = arguments.count()?.map(|number| number - 1);
    let moves = Algorithm::from_iter(route(game, way)?.ahead);
    if moves.is_empty() {
        return Err(LineError::from(GuideErrorKind::Finished).into());
    }
    game.follow_guide(way);
    ended(game.play(moves.into(), context.sink)?)
}

/// The guide's way through the present cube: the one of this index, or else any.
fn route(game: &Game, way: Option<usize>) -> Result<Route, LineError> {
    let guide = game.guide().ok_or(GuideErrorKind::NoGuide)?;
    let route = match way {
        Some(way) if !guide.has_way(way) => Err(GuideErrorKind::NoSuchWay(guide.ways()))?,
        Some(way) => guide.route_on(way, game.cube()),
        None => guide.route(game.cube()),
    };
    let way_back = || game.guide_status().map(|status| status.way_back);
    route.ok_or_else(|| {
        GuideErrorKind::OffGuide(way_back().filter(|moves| !moves.is_empty())).into()
    })
}

pub(crate) fn next(game: &mut Game, context: &mut Context, arguments: Arguments) -> Outcome {
    let count = arguments.count()?.unwrap_or(1);
    if !game.guide_status().is_some_and(|s| s.is_under_way()) {
        let is_learning = game.guide().is_some_and(|guide| guide.helper.is_tutor());
        let (question, text): (Question, _) =
            (if is_learning { hint } else { solve }, Text::new(""));
        context.ask(game, question, Arguments { text, ..arguments })?;
        if is_learning || game.cube().is_solved() {
            return Ok(());
        }
    }
    let walk = Walk::forward(&route(game, None)?, count);
    game.follow_guide(None);
    let ending = game.play_at_once(walk.moves.iter().copied().collect(), context.sink)?;
    context.answer(GuideAnswer::Walk(walk))?;
    ended(ending)
}

pub(crate) fn back(game: &mut Game, context: &mut Context, arguments: Arguments) -> Outcome {
    let count = arguments.count()?.unwrap_or(1);
    game.reopen_earlier_guide();
    let walk = Walk::backward(&route(game, None)?, count);
    if walk.moves.is_empty() {
        return Err(LineError::from(GuideErrorKind::NothingBehind).into());
    }
    game.take_back(&walk.moves.iter().copied().collect());
    context.sink.changed(game.cube())?;
    context.answer(GuideAnswer::Walk(walk))
}
