//! `find`: the shortest ways to make a step, or several in a row.

mod chain;
mod list;
mod row;

use super::shared::attempt::MEANT_NISS;
use super::shared::options::{COUNT, NEEDS_STANDARD, ON, TIME};
use crate::cube::Mode;
use crate::dispatch::{Argument, Command, Context, NISS, Opt, Request, Rest};
use crate::error::{Cause, Result};
use crate::notation::{Expect, Position, Text, fold};
use crate::search::Layers;
use crate::solver::steps::{Query, STEP_NAMES, StepKind, Subsets};
use crate::text::Phrase;
use crate::view::page::Page;
use list::Finder;
pub(super) use row::{StepSolution, solution_lines, solutions_member};

pub(super) static FIND: Command = Command {
    words: &["find", "찾기"],
    argument: Argument::new("STEP[,STEP] [CUBE]", Rest::Cube)
        .with_required(&STEP_NAMES)
        .or_several(),
    flags: &[&ON, &MOVES, &COUNT, &MAX, &TIME, &NISS, &SUBSET],
    idle: &[(&ON, &["sb", "cmll", "oll", "coll", "ll", "solved"])],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "list the shortest ways to make a step",
        "한 단계의 최단 해법들을 보여 줍니다",
    ),
    details: Phrase::new(
        "`help steps` explains the steps. Most give a line for each place. sb, cmll, oll, coll, ll \
         and solved take the cube as it is held, and a turn of the top in ( ) is free. Steps so far \
         may follow `|`. `play 2` takes the second line.\n\
         A chain such as eo,dr,htr,solved or cross,pair,pair keeps each step, and gives the \
         shortest total that it finds. Under --niss a step may switch sides once.\n\
         Two ways are the same if they differ only in the hold, the order of opposite faces, or \
         a last F against F' where both do. --count leaves out detours.",
        "단계 설명은 `help steps`. 대부분은 자리마다 한 줄씩, sb, cmll, oll, coll, ll, solved는 잡은 \
         그대로 찾습니다. ( ) 안의 윗면 회전은 세지 않습니다. 앞선 단계는 `|` 뒤에 쓰고, `play 2`는 \
         둘째 줄을 돌립니다.\n\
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

static SUBSET: Opt<Subsets> = Opt::new(
    "--subset",
    "NAMES",
    Subsets::named,
    Phrase::new(
        "only these DRs: 4a1,4b2 or \"4b2 2e\"",
        "이런 DR만: 4a1,4b2 또는 \"4b2 2e\"",
    ),
);

const MOST_SOLUTIONS: usize = 1000;
const OUT_OF_RANGE: Cause<2> = Cause::usage(
    "bad_option",
    "Here {0} takes 1 to {1}.",
    "여기서 {0} 옵션은 1부터 {1}까지입니다.",
);
const SUBSET_WITHOUT_DR: Cause = Cause::usage(
    "bad_option",
    "--subset is for the step `dr`, alone or in a chain.",
    "--subset 옵션은 `dr` 단계가 있을 때만 씁니다.",
);

const LAYERS_IN_CHAIN: Cause = Cause::usage(
    "bad_option",
    "--moves is for a single step. In a chain each step has its own.",
    "--moves 옵션은 단계 하나에만 씁니다. 이은 단계에서는 단계마다 회전이 정해져 있습니다.",
);

/// A search with a time limit has the clock and every thread to itself, even in a batch.
fn find(request: &Request, context: &mut Context) -> Result {
    let finder = finder(request, context)?;
    let Some(limit) = request.get(&TIME) else {
        return context.search(request.source, move |control| finder.run(control));
    };
    let answer = context.watched(|control, _| {
        control.set_time_limit(Some(limit));
        finder.run(control)
    })?;
    context.answer(answer)
}

fn finder(request: &Request, context: &mut Context) -> Result<Finder> {
    let named = |name| StepKind::named(FIND.argument.keyword(Text::new(name))?);
    let kinds = Option::<Vec<_>>::from_iter(request.first_word.content.split(',').map(named));
    let kinds = kinds.ok_or_else(|| FIND.refusal().at(request.first_word))?;
    let [scramble, made] = positions(request, context)?;
    let niss = request.has(&NISS) && has_inverse(&kinds);
    let query = Query::after(kinds, &scramble, &made, niss);
    let query = with_options(query, &made, request, context);
    let mode = request.mode;
    check_options(&query, mode)?;
    Ok(Finder {
        has_previews: query.is_one_list() && !context.is_batch && !request.page.is_json(),
        page: Page {
            mode,
            ..request.page
        },
        query,
        scramble,
        made,
    })
}

fn with_options(query: Query, made: &Position, request: &Request, context: &mut Context) -> Query {
    let count = request.get(&COUNT);
    Query {
        max: request.get(&MAX),
        on: request.get(&ON).unwrap_or_default().colors(&query.cube),
        count: count.map(|count| count.try_into().unwrap_or(usize::MAX)),
        is_timed: request.get(&TIME).is_some(),
        layers: request.get(&MOVES),
        subsets: request.get(&SUBSET),
        may_rotate: request.mode == Mode::Standard
            && !request.has(&NISS)
            && (query.is_single() || made.moves.is_empty()),
        table: Some(context.table_loader()),
        ..query
    }
}

fn check_options(query: &Query, mode: Mode) -> Result {
    let are_faces = match &query.layers {
        Some(_) if !query.is_single() => return Err(LAYERS_IN_CHAIN.into()),
        Some(layers) => layers.are_faces(),
        None => query.is_single() || are_by_faces(&query.kinds),
    };
    if mode == Mode::Classic && !are_faces {
        Err(NEEDS_STANDARD.into())
    } else if query.subsets.is_some() && !query.kinds.contains(&StepKind::Dr) {
        Err(SUBSET_WITHOUT_DR.into())
    } else if !(1..=MOST_SOLUTIONS).contains(&query.count.unwrap_or(1)) {
        Err(OUT_OF_RANGE.with([&COUNT.name, &MOST_SOLUTIONS]))
    } else {
        Ok(())
    }
}

/// Round brackets cannot mean both a free turn and the inverse, and in a chain the inverse is no
/// use to a step that moves the centres.
fn has_inverse(kinds: &[StepKind]) -> bool {
    match kinds {
        [kind] => !kind.has_free_top() && *kind != StepKind::Slice,
        _ => are_by_faces(kinds),
    }
}

fn are_by_faces(kinds: &[StepKind]) -> bool {
    kinds.iter().all(|kind| kind.layers().are_faces())
}

/// Returns the cube, and the steps so far, which may follow a bar as in `check`. They go on from
/// the game's cube if none is given.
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
