//! `solve` and `tables`.

use std::ops::ControlFlow;

use crate::command::answer::{GuideAnswer, ProgramAnswer, TableReport};
use crate::command::context::Context;
use crate::command::error::{FileError, LineError, LineErrorKind, SearchErrorKind};
use crate::command::event::Notice;
use crate::command::reply::{Change, IntoReply, Reply, Work};
use crate::command::spec::Arguments;
use crate::command::stop::Stop;
use crate::cube::{Cube, Rotation};
use crate::cubie::CubieCube;
use crate::game::{Game, Helper, Offer};
use crate::notation::{Algorithm, Expect, Reading, Text, fold};
use crate::search::{Monitor, Progress};
use crate::solver::{OptimalSolver, Solution, SolveError, solve_watched};

/// A cube, and the one that has the same solutions as lead from it to its target.
#[derive(Clone, Copy)]
struct Journey {
    from: Cube,
    to_solve: Cube,
}

pub(crate) fn solve(
    game: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let is_optimal = context.options.optimal || context.options.time.is_some();
    let own = game.filter(|_| arguments.text.is_blank());
    if let Some(reply) = own.and_then(|game| known_solution(game, is_optimal)) {
        return Ok(reply.into());
    }
    let (journey, effort) = (journey(game, context, arguments)?, context.options.effort);
    if is_optimal {
        return Ok(journey.reply(shortest(context, &journey.to_solve)?).into());
    }
    Ok(Work::search(move |monitor| {
        let solution = unless_cancelled(monitor, |m| solve_watched(&journey.to_solve, effort, m))?;
        Ok(journey.reply(solution))
    }))
}

fn shortest(context: &mut Context, cube: &Cube) -> Result<Solution, Stop> {
    let (solver, mut watch) = context.optimal_solver();
    let solution = match solver.solve_watched(cube, &mut watch) {
        Err(_) if watch.has_stopped => Err(LineErrorKind::Search(SearchErrorKind::Cancelled))?,
        outcome => outcome.map_err(LineError::from)?,
    };
    if !solution.is_optimal() && !context.options.json {
        context.notice(&Notice::Unproven(solution.clone()))?;
    }
    Ok(solution)
}

pub(crate) fn tables(
    _: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let (OptimalSolver { keeper }, mut watch) = context.optimal_solver();
    let file = keeper.file.clone().ok_or(FileError::NoFolder)?;
    let was_to_be_made = arguments.keyword == Some("make");
    if was_to_be_made {
        keeper.make(&mut watch).map_err(LineError::from)?;
    }
    let refusal = |error| FileError::Remove(file.path(), error);
    let report = TableReport {
        was_removed: arguments.keyword == Some("remove") && keeper.remove().map_err(refusal)?,
        was_to_be_made,
        path: file.path(),
        bytes: keeper.bytes(),
        fault: file.check().err(),
    };
    Ok(ProgramAnswer::Table(report).into())
}

/// The game's cube needs no search if it is solved, or on the way of a solution.
fn known_solution(game: &Game, must_be_shortest: bool) -> Option<Reply> {
    if game.cube().is_solved() {
        let answer = GuideAnswer::AlreadySolved(Solution::default(), game.cube().into());
        return Some(answer.with(Change::None));
    }
    let status = game.guide_status().filter(|status| status.is_under_way())?;
    let Helper::Solver { is_shortest } = status.helper else {
        return None;
    };
    let is_halfway = status.route.behind.len() > status.route.done();
    let at_least = (status.route.ahead.len() - usize::from(is_halfway)) * usize::from(is_shortest);
    let moves = Algorithm::from_iter(status.route.ahead);
    let solution =
        Some(Solution { moves, at_least }).filter(|s| s.is_optimal() || !must_be_shortest)?;
    Some(GuideAnswer::Solution(solution, game.cube().into()).with(Change::Continue))
}

fn journey(
    game: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Journey, Stop> {
    let (from, to) = ends(context, arguments)?;
    let from = context.subject(game, from, Expect::CubeToSolve)?.cube();
    let Some(to) = to else {
        return Ok(Journey {
            from,
            to_solve: from,
        });
    };
    let to = context.subject(None, to, Expect::CubeToSolve)?.cube();
    let alignment = Rotation::aligning(&to, &from).into_iter();
    let to = CubieCube::of(&to.after(alignment.flat_map(Rotation::moves)));
    let difference = to.inverse().then(&CubieCube::of(&from));
    let to_solve = difference.painted_with(|face| from.centre(face));
    Ok(Journey { from, to_solve })
}

/// The texts of `CUBE`, `FROM | TO` or `STATE STATE`. Bars may also be the lines of a drawn net.
fn ends<'a>(
    context: &Context,
    arguments: Arguments<'a>,
) -> Result<(Text<'a>, Option<Text<'a>>), LineError> {
    let (reader, text) = (context.reader(), arguments.text);
    let read = |text| reader.read(text, Expect::CubeToSolve);
    let is_cube = |text| !matches!(read(text), Ok(Reading::Moves(_) | Reading::Nothing));
    let bar = text.split_at_mark(|character| fold(character) == '|');
    match (read(text), bar) {
        (Ok(Reading::State(_, rest)), _) if text.content.matches('|').count() != 1 => {
            let first = text.part(0..rest.span().start - text.span().start);
            Ok(if is_cube(rest) {
                (first, Some(rest))
            } else {
                (text, None)
            })
        }
        (_, Some((_, to))) if to.is_blank() => Err(arguments.refusal()),
        (_, Some((from, to))) if !to.content.contains('|') => Ok((from, Some(to))),
        _ => Ok((text, None)),
    }
}

impl Journey {
    fn reply(self, solution: Solution) -> Reply {
        let helper = match self.from == self.to_solve {
            true => Helper::Solver {
                is_shortest: solution.is_optimal(),
            },
            false => Helper::Finder,
        };
        let offer = Offer::one(helper, self.from, solution.moves.clone());
        GuideAnswer::Solution(solution, (&self.from).into()).with(Change::Offer(offer, None))
    }
}

/// Tells a search that was stopped before it had an answer from one that failed.
fn unless_cancelled<T>(
    monitor: &mut Monitor,
    search: impl FnOnce(&mut Monitor) -> Result<T, SolveError>,
) -> Result<T, LineError> {
    let mut flow = ControlFlow::Continue(());
    let outcome = search(&mut |progress: &Progress| {
        flow = monitor(progress);
        flow
    });
    match (outcome, flow) {
        (Err(_), ControlFlow::Break(())) => {
            Err(LineErrorKind::Search(SearchErrorKind::Cancelled).nowhere())
        }
        (outcome, _) => Ok(outcome?),
    }
}
