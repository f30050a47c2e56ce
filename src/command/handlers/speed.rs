//! For speedcubers: shortest steps, named cases and reviews.

use super::studying::{attempt, halves, own_attempt};
use crate::command::answer::StudyAnswer;
use crate::command::context::Context;
use crate::command::error::{LineErrorKind, UsageError};
use crate::command::options::{COUNT, FlagError};
use crate::command::reply::{Change, IntoReply, Reply, Work};
use crate::command::spec::Arguments;
use crate::command::step_solution::StepSolution;
use crate::command::stop::Stop;
use crate::cube::Mode;
use crate::game::{Game, Helper, Offer};
use crate::method::{self, Standing, standing};
use crate::notation::{Expect, Stamps};
use crate::solver::steps::{self, Found, Query, StepKind};

const MOST_SOLUTIONS: u64 = 1000;

pub(crate) fn find(
    game: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let kind = arguments.keyword.and_then(StepKind::named);
    let kind = kind.ok_or_else(|| arguments.refusal())?;
    let subject = context.subject(game, arguments.text, Expect::CubeToSolve)?;
    let (cube, mode) = (subject.cube(), context.mode);
    let on = context.options.on.and_then(|side| side.color(&cube));
    let mut query = Query::new(kind, cube, on, solution_count(context)?);
    query.inverse = context.options.niss.then(|| subject.inverse());
    Ok(Work::search(move |monitor| {
        match steps::find(&query, monitor) {
            Ok(found) => Ok(step_reply(&query, &found, mode)),
            Err(error) => Err(LineErrorKind::from(error).nowhere()),
        }
    }))
}

fn solution_count(context: &Context) -> Result<Option<usize>, LineErrorKind> {
    match context.options.count {
        None => Ok(None),
        Some(count @ 1..=MOST_SOLUTIONS) => Ok(Some(count as usize)),
        Some(_) => Err(LineErrorKind::Usage(UsageError::Flag(
            FlagError::OutOfRange(&COUNT, MOST_SOLUTIONS),
        ))),
    }
}

fn step_reply(query: &Query, found: &[Found], mode: Mode) -> Reply {
    let solutions = Vec::from_iter(found.iter().map(|found| StepSolution::new(found, mode)));
    let way = |solution: &StepSolution| (!solution.is_on_inverse).then(|| solution.moves.clone());
    let offer = Offer {
        helper: Helper::Finder,
        cube: query.cube,
        ways: solutions.iter().map(way).collect(),
    };
    StudyAnswer::Steps(query.kind, solutions).with(Change::Offer(offer, None))
}

pub(crate) fn case(
    game: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let cube = context
        .subject(game, arguments.text, Expect::CubeToSolve)?
        .cube();
    let standing = standing(&cube, context.mode);
    let change = match &standing {
        Standing::LastLayer(step) => {
            Change::Offer(Offer::one(Helper::Case, cube, step.moves().collect()), None)
        }
        Standing::Solved | Standing::FirstLayers(..) => Change::None,
    };
    Ok(StudyAnswer::Case(standing).with(change).into())
}

pub(crate) fn review(
    game: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let (cube, solution) = match game.filter(|_| arguments.text.is_blank()) {
        Some(game) => own_attempt(game),
        None => attempt(context, arguments)?,
    };
    let mode = context.mode;
    let stamps = halves(arguments.text).map(|(_, moves)| Stamps::read(moves.content, mode));
    let (start, stamps) = (cube.cube(), stamps.unwrap_or_default());
    Ok(Work::search(move |_| {
        let review = method::review(start, &solution.moves, &stamps, mode);
        Ok(StudyAnswer::Review(Box::new(review)).with(Change::None))
    }))
}
