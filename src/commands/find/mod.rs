//! `find`: the shortest ways to make a step, or several in a row.

mod chain;
mod list;

use super::check::MEANT_NISS;
use super::scramble::{COUNT, NEEDS_STANDARD};
use super::solve::TIME;
use crate::cube::{Colors, Cube, Face, Mode, Move};
use crate::dispatch::{Answer, Argument, Command, Job, NISS, Opt, Request, Rest, Work};
use crate::error::{Cause, Result};
use crate::game::Game;
use crate::notation::{Algorithm, Expect, Position, Text, color_named, fold};
use crate::search::Layers;
use crate::solver::steps::{ChainQuery, Query, STEP_NAMES, StepKind};
use crate::text::Phrase;
use chain::{ChainFinder, Chains};
use list::Finder;
pub(super) use list::{StepList, StepSolution};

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
    answers: &[StepList::keys, Chains::keys],
    ..Command::question(|request, game, _| find(request, game))
};

pub(super) static ON: Opt<Sides> = Opt::new(
    "--on",
    "COLOUR|FACE",
    Sides::named,
    Phrase::new(
        "the bottom or the axis: white; white,yellow; D; UD; any",
        "아랫면이나 축: white; white,yellow; D; UD; any",
    ),
);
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

/// What `--on` names: colours, and faces as the cube is held. None at all stand for any.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sides {
    colors: Colors,
    faces: [bool; 6],
}

impl Sides {
    /// Reads names with commas between them.
    fn named(names: &str) -> Option<Self> {
        let mut sides = Self::default();
        for name in names.to_lowercase().split(',').map(str::trim) {
            if name == "any" {
                return Some(Self::default());
            }
            sides.add(name)?;
        }
        Some(sides)
    }

    /// Of the single letters, B and R are faces. An axis is its two faces, as in `UD`.
    fn add(&mut self, name: &str) -> Option<()> {
        let letters = name.to_uppercase();
        let faces = Option::<Vec<_>>::from_iter(letters.chars().map(Face::named));
        match faces.as_deref() {
            Some(&[face]) => self.faces[face as usize] = true,
            Some(&[face, other]) if other == face.opposite() => {
                self.faces[face as usize] = true;
                self.faces[other as usize] = true;
            }
            _ => {
                self.colors = self.colors.with(color_named(name)?);
            }
        }
        Some(())
    }

    pub(super) fn colors(self, cube: &Cube) -> Colors {
        let faces = Face::ALL
            .into_iter()
            .filter(|&face| self.faces[face as usize]);
        faces
            .map(|face| cube.centre(face))
            .fold(self.colors, Colors::with)
    }
}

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

fn find(request: &mut Request, game: Option<&Game>) -> Result<Work> {
    let job: Job = match kinds(request)?[..] {
        [kind] => {
            let query = query(kind, request, game)?;
            let has_previews = query.is_one_list() && request.is_answered_alone();
            let finder = Finder {
                query,
                mode: request.mode,
                has_previews,
            };
            Box::new(move |control, preview| finder.run(control, preview))
        }
        ref kinds => {
            let finder = chain_finder(kinds, request, game)?;
            Box::new(move |control, _| finder.run(control))
        }
    };
    Ok(Work::within(request.get(&TIME), job))
}

fn kinds(request: &Request) -> Result<Vec<StepKind>> {
    let named = |name| {
        request
            .command
            .argument
            .keyword(Text::new(name))
            .and_then(StepKind::named)
    };
    let kinds = Option::from_iter(request.first_word.content.split(',').map(named));
    kinds.ok_or_else(|| request.command.refusal().at(request.first_word))
}

/// Round brackets cannot mean both a free turn and the inverse, so a last layer is searched for on
/// the cube alone.
fn query(kind: StepKind, request: &mut Request, game: Option<&Game>) -> Result<Query> {
    let [mut position, made] = positions(request, game)?;
    position.append(&made);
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
    request: &mut Request,
    game: Option<&Game>,
) -> Result<ChainFinder> {
    if request.get(&MOVES).is_some() {
        return Err(LAYERS_IN_CHAIN.into());
    }
    if request.mode == Mode::Classic && !kinds.iter().all(|kind| kind.layers().are_faces()) {
        return Err(NEEDS_STANDARD.into());
    }
    let [scramble, made] = positions(request, game)?;
    Ok(ChainFinder {
        query: chain_query(kinds, request, &scramble, &made)?,
        scramble,
        made,
        mode: request.mode,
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
fn positions(request: &mut Request, game: Option<&Game>) -> Result<[Position; 2]> {
    let halves = request.text.split_at_mark(|mark| fold(mark) == '|');
    let (cube, steps) = halves.unwrap_or((request.text, Text::new("")));
    let cube = request.position_in(cube, game, Expect::CubeToSolve)?;
    if !request.has(&NISS) && steps.content.contains('(') {
        request.notices.push(MEANT_NISS.with([]));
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
