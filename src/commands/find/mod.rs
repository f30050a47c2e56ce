//! `find`: the shortest ways to make a step, or several in a row.

mod chain;
mod list;

use super::shared::attempt::MEANT_NISS;
use super::shared::options::{COUNT, NEEDS_STANDARD, ON, TIME};
use crate::cube::{Mode, Move};
use crate::dispatch::{Argument, Command, Context, NISS, Opt, Request, Rest};
use crate::error::{Cause, Result};
use crate::notation::{Algorithm, Expect, Position, Text, fold};
use crate::search::{Control, Layers};
use crate::solver::steps::{ChainQuery, Query, STEP_NAMES, StepKind};
use crate::text::Phrase;
use crate::view::answer::Answer;
use crate::view::page::Page;
use chain::ChainFinder;
pub(super) use list::{StepSolution, solution_lines, solutions_member};

pub(super) static FIND: Command = Command {
    words: &["find", "찾기"],
    argument: Argument::new("STEP[,STEP] [CUBE]", Rest::Cube)
        .with_required(&STEP_NAMES)
        .or_several(),
    flags: &[&ON, &MOVES, &COUNT, &MAX, &TIME, &NISS],
    idle: &[(&ON, &["sb", "cmll", "oll", "coll", "ll", "solved"])],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "list the shortest ways to make a step",
        "한 단계의 최단 해법들을 보여 줍니다",
    ),
    details: Phrase::new(
        "cross, xcross, pair, eo, eoline, eocross, 222, 223, fb, dr, htr give a line for each \
         place. sb, cmll, oll, coll, ll, solved take the cube as it is held, and a turn of the top \
         in ( ) is free. `help steps` explains them. Steps so far may follow `|`. `play 2` takes the \
         second line.\n\
         A chain such as eo,dr,htr,solved or cross,pair,pair keeps each step, and gives the \
         shortest total that it finds. Under --niss a step may switch sides once.\n\
         Two ways are the same if they differ only in the hold, the order of opposite faces, or \
         a last F against F' where both do. --count leaves out detours.",
        "cross, xcross, pair, eo, eoline, eocross, 222, 223, fb, dr, htr는 자리마다 한 줄씩, sb, \
         cmll, oll, coll, ll, solved는 잡은 그대로 찾습니다. ( ) 안의 윗면 회전은 세지 않습니다. \
         설명은 `help steps`. 앞선 단계는 `|` 뒤에 쓰고, `play 2`는 둘째 줄을 돌립니다.\n\
         eo,dr,htr,solved나 cross,pair,pair처럼 이으면 앞 단계를 유지하며 합계가 짧은 것을 \
         찾습니다. --niss에서는 단계 안에서 한 번 인버스로 넘어갈 수 있습니다.\n\
         잡는 방향, 마주 보는 면의 순서, EO 끝의 F와 F' 같은 것만 다르면 같은 해법입니다. \
         --count는 돌아가는 길을 뺍니다.",
    ),
    example: "find oll --moves RUF --count 3 F U R U' R' F'",
    keys: "solutions[moves length colors inverse subset text]; solutions[moves length inverse \
        steps[step moves length colors inverse subset text]]",
    ..Command::new(find)
};

static MOVES: Opt<Layers> = Opt::new(
    "--moves",
    "LAYERS",
    Layers::named,
    Phrase::new(
        "turn only these: RU, RUF, MU, RUMr, UR2F2",
        "이 층만 돌립니다: RU, RUF, MU, RUMr, UR2F2",
    ),
);

static MAX: Opt<usize> = Opt::new(
    "--max",
    "N",
    |text| text.parse().ok(),
    Phrase::new(
        "list every way of at most N moves",
        "N수 이하의 해법을 모두 찾습니다",
    ),
);

const MOST_SOLUTIONS: u64 = 1000;
const OUT_OF_RANGE: Cause<2> = Cause::usage(
    "bad_option",
    "Here {0} takes 1 to {1}.",
    "여기서 {0} 옵션은 1부터 {1}까지입니다.",
);
const LAYERS_IN_CHAIN: Cause = Cause::usage(
    "bad_option",
    "--moves is for a single step. In a chain each step has its own.",
    "--moves 옵션은 단계 하나에만 씁니다. 이은 단계에서는 단계마다 회전이 정해져 있습니다.",
);

fn find(request: &Request, context: &mut Context) -> Result {
    let (page, kinds) = (
        Page {
            mode: request.mode,
            ..request.page
        },
        kinds(request)?,
    );
    let [scramble, made] = positions(request, context)?;
    let [kind] = kinds[..] else {
        let finder = chain_finder(&kinds, request, scramble, made)?;
        return within(request, context, move |control| finder.run(page, control));
    };
    let query = query(kind, request, scramble, &made)?;
    let has_previews = query.is_one_list() && !context.is_batch && !page.is_json();
    within(request, context, move |control| {
        list::run(&query, has_previews, page, control)
    })
}

/// A search with a time limit has the clock and every thread to itself, even in a batch.
fn within(
    request: &Request,
    context: &mut Context,
    job: impl Fn(&mut Control) -> Result<Answer> + Send + Sync + 'static,
) -> Result {
    let Some(limit) = request.get(&TIME) else {
        return context.search(request.source, job);
    };
    let answer = context.watched(|control, _| {
        control.set_time_limit(Some(limit));
        job(control)
    })?;
    context.answer(answer)
}

fn kinds(request: &Request) -> Result<Vec<StepKind>> {
    let named = |name| {
        request
            .call
            .command
            .argument
            .keyword(Text::new(name))
            .and_then(StepKind::named)
    };
    let kinds = Option::from_iter(request.first_word.content.split(',').map(named));
    kinds.ok_or_else(|| request.call.command.refusal().at(request.first_word))
}

/// Round brackets cannot mean both a free turn and the inverse, so a last layer is searched for on
/// the cube alone.
fn query(
    kind: StepKind,
    request: &Request,
    mut position: Position,
    made: &Position,
) -> Result<Query> {
    position.append(made);
    let (layers, niss) = (request.get(&MOVES), request.has(&NISS));
    if request.mode == Mode::Classic && !layers.as_ref().is_none_or(Layers::are_faces) {
        return Err(NEEDS_STANDARD.into());
    }
    let cube = position.cube();
    let on = request.get(&ON).unwrap_or_default().colors(&cube);
    let is_under_way = kind.is_on_axis() && !made.moves.is_empty();
    Ok(Query {
        inverse: (niss && !kind.has_free_top()).then(|| position.inverse()),
        max: request.get(&MAX),
        is_timed: request.get(&TIME).is_some(),
        layers,
        may_rotate: request.mode == Mode::Standard && !niss && !is_under_way,
        ..Query::new(kind, cube, on, solution_count(request.get(&COUNT))?)
    })
}

fn chain_finder(
    kinds: &[StepKind],
    request: &Request,
    scramble: Position,
    made: Position,
) -> Result<ChainFinder> {
    if request.get(&MOVES).is_some() {
        return Err(LAYERS_IN_CHAIN.into());
    }
    if request.mode == Mode::Classic && !kinds.iter().all(|kind| kind.layers().are_faces()) {
        return Err(NEEDS_STANDARD.into());
    }

    Ok(ChainFinder {
        query: chain_query(kinds, request, &scramble, &made)?,
        scramble,
        made,
    })
}

/// The inverse is no use to a step that moves the centres.
fn chain_query(
    kinds: &[StepKind],
    request: &Request,
    scramble: &Position,
    made: &Position,
) -> Result<ChainQuery> {
    let mut position = scramble.clone();
    position.append(made);
    let (cube, max) = (position.cube(), request.get(&MAX));
    let niss = request.has(&NISS) && kinds.iter().all(|kind| kind.layers().are_faces());
    let count = solution_count(request.get(&COUNT).or(max.and(Some(MOST_SOLUTIONS))))?;
    let is_fresh = made.moves.is_empty() && !request.has(&NISS);
    Ok(ChainQuery {
        kinds: kinds.to_vec(),
        cube,
        inverse: niss.then(|| position.inverse()),
        made: [&made.moves, &made.on_inverse].map(cancellable),
        on: request.get(&ON).unwrap_or_default().colors(&cube),
        count: count.unwrap_or(1),
        max: max.unwrap_or(usize::MAX),
        is_timed: request.get(&TIME).is_some(),
        may_rotate: request.mode == Mode::Standard && is_fresh && !kinds[0].is_on_axis(),
    })
}

/// Gives moves as face turns, named for the cube as they leave it held.
fn cancellable(moves: &Algorithm) -> Vec<Move> {
    moves.inverse().in_face_turns().inverse().moves().collect()
}

/// Gives the cube, and the steps so far, which may follow a bar as in `check`. They go on from the
/// game's cube if none is given.
fn positions(request: &Request, context: &mut Context) -> Result<[Position; 2]> {
    let halves = request.text.split_at_mark(|mark| fold(mark) == '|');
    let (cube, steps) = halves.unwrap_or((request.text, Text::new("")));
    let cube = context.position(
        &Request {
            text: cube,
            ..*request
        },
        Expect::CubeToSolve,
    )?;
    if !request.has(&NISS) && steps.content.contains('(') {
        context.notify([MEANT_NISS.with([])]);
    }
    Ok([cube, request.reader().moves_alone(steps)?])
}

fn solution_count(count: Option<u64>) -> Result<Option<usize>> {
    match count {
        None => Ok(None),
        Some(count @ 1..=MOST_SOLUTIONS) => Ok(Some(count as usize)),
        Some(_) => Err(OUT_OF_RANGE.with([&COUNT.name, &MOST_SOLUTIONS])),
    }
}
