//! A step drill deals cubes on which a step of `find` takes a given number of moves, and compares
//! the player's moves with the shortest.

use std::time::Duration;

use crate::commands::find::{StepSolution, solution_lines, solutions_member};
use crate::commands::shared::options::Sides;
use crate::cube::{Color, Colors, Cube, Mode};
use crate::dispatch::Context;
use crate::error::{Cause, Result};
use crate::formats::json::{Members, Value};
use crate::method::F2l;
use crate::names::color_name;
use crate::notation::{Algorithm, Text};
use crate::scramble::{Scrambler, moves_to};
use crate::search::Control;
use crate::solver::steps::{Found, Query, StepKind, find};
use crate::text::Phrase;
use crate::view::page::Page;

/// The search for a cube with a long enough step ends after `MOST_TRIES`, or after `PATIENCE`.
const MOST_TRIES: usize = 5000;
const PATIENCE: Duration = Duration::from_secs(20);

const AS_SHORT: Phrase<2> = Phrase::new(
    "Your {0} cross has length {1}, and none is shorter.",
    "{0} 십자를 {1}수에 맞췄습니다. 최단입니다.",
);
const LONGER: Phrase<2> = Phrase::new(
    "Your {0} cross has length {1}. The shortest:",
    "{0} 십자를 {1}수에 맞췄습니다. 최단 해법:",
);
const UNFINISHED: Phrase<2> = Phrase::new(
    "After these moves the {0} cross has {1} of its 4 edges. The shortest:",
    "이렇게 돌리면 {0} 십자의 엣지 4개 중 {1}개만 맞습니다. 최단 해법:",
);
const STEP_AS_SHORT: Phrase<1> = Phrase::new(
    "That does it in {0}, and nothing is shorter there.",
    "{0}수에 맞췄습니다. 그 자리에서는 최단입니다.",
);
const STEP_LONGER: Phrase<1> = Phrase::new(
    "That does it in {0}. The shortest:",
    "{0}수에 맞췄습니다. 최단 해법:",
);
const STEP_UNFINISHED: Phrase<1> = Phrase::new(
    "These moves do not finish the step. The shortest:",
    "이렇게 돌리면 단계가 끝나지 않습니다. 최단 해법:",
);
const TOO_RARE: Cause<3> = Cause::new(
    "out_of_reach",
    "No cube was found whose {0} takes {1} moves; the longest took {2}. Ask for fewer, or for one \
     colour with --on.",
    "{0}에 {1}수가 드는 큐브를 찾지 못했습니다. 가장 긴 것은 {2}수였습니다. 수를 줄이거나 --on으로 \
     색을 하나만 고르세요.",
);

pub(crate) struct StepDrill {
    pub(crate) kind: StepKind,
    pub(crate) sides: Sides,
    /// The step's shortest solution is to have this many moves.
    pub(crate) length: Option<usize>,
}

pub(crate) struct StepAttempt {
    /// The player made the step, or came nearest to it, on the side of this colour.
    pub(crate) color: Color,
    pub(crate) is_done: bool,
    /// For a cross, this counts the edges that are in place.
    pub(crate) edges: Option<usize>,
    pub(crate) length: usize,
    /// No solution on that side is shorter than the player's.
    pub(crate) is_shortest: bool,
    /// The shortest solution on that side, and then any shorter one on another side.
    pub(crate) shortest: Vec<StepSolution>,
}

impl StepDrill {
    /// Each move of a shortest way makes the step one move shorter, so a cube that needs too many
    /// is taken part of the way.
    pub(super) fn deal(&self, context: &mut Context) -> Result<Algorithm> {
        let host = context.host;
        let scrambler = context.scrambler()?;
        let cube = scrambler.fair_cube(Mode::Standard);
        let Some(length) = self.length else {
            return Ok(moves_to(&cube)?);
        };
        let deadline = host.elapsed() + PATIENCE;
        let (cube, way) = self.climb(cube, length, scrambler, || host.elapsed() < deadline)?;
        let Some(surplus) = way.moves.len().checked_sub(length) else {
            let [wanted, longest] = [&length, &way.moves.len()];
            return Err(TOO_RARE.with([&self.kind.name(), wanted, longest]));
        };
        Ok(moves_to(&cube.after(first_turns(way, surplus).moves()))?)
    }

    /// Makes random turns, and keeps those that make the step no shorter, until it is long enough.
    fn climb(
        &self,
        mut cube: Cube,
        length: usize,
        scrambler: &mut Scrambler,
        has_time: impl Fn() -> bool,
    ) -> Result<(Cube, Found)> {
        let on = self.sides.colors(&cube);
        let mut way = self.shortest(&cube, on)?;
        for _ in 0..MOST_TRIES {
            if way.moves.len() >= length || !has_time() {
                break;
            }
            let other = cube.after(scrambler.turns(None, &cube).moves().take(2));
            let other_way = self.shortest(&other, on)?;
            if other_way.moves.len() >= way.moves.len() {
                (cube, way) = (other, other_way);
            }
        }
        Ok((cube, way))
    }

    fn shortest(&self, cube: &Cube, on: Colors) -> Result<Found> {
        let query = Query::new(self.kind, *cube, on, Some(1));
        Ok(find(&query, &mut Control::unwatched())?.swap_remove(0))
    }

    /// A step starts with a rotation, so the classic mode takes the standard notation here too.
    pub(super) fn judge(&self, line: Text, mode: Mode, start: &Cube) -> Result<StepAttempt> {
        let parse = |mode| Algorithm::from_lines(line.content, mode);
        let moves = parse(mode).or_else(|_| parse(Mode::Standard))?;
        let end = start.after(moves.moves());
        let on = self.sides.colors(start);
        let (place, is_done, edges) = self.standing(&end, on)?;
        let query = Query::new(self.kind, *start, on, None);
        let ways = find(&query, &mut Control::unwatched())?;
        let shortest = Vec::from_iter(
            worth_showing(&ways, &place).map(|way| StepSolution::new(self.kind, way, mode)),
        );
        let length = self.kind.length(&moves);
        Ok(StepAttempt {
            color: place[0],
            is_done,
            edges,
            length,
            is_shortest: shortest.first().is_none_or(|way| length <= way.length),
            shortest,
        })
    }

    /// Returns the colours of the side on which the step is nearest to done, whether it is done,
    /// and for a cross how many edges are in place.
    fn standing(&self, cube: &Cube, on: Colors) -> Result<(Vec<Color>, bool, Option<usize>)> {
        if self.kind == StepKind::Cross {
            let bottom = F2l::best(cube, on).0;
            let edges = F2l::of(cube, bottom).cross_edges;
            return Ok((vec![cube.centre(bottom)], edges == 4, Some(edges)));
        }
        let mut rest = self.shortest(cube, on)?;
        Ok((rest.colors.swap_remove(0), rest.moves.is_empty(), None))
    }
}

/// Returns the first `count` moves of a solution, as face turns that leave the centres in place.
fn first_turns(mut way: Found, count: usize) -> Algorithm {
    way.moves.truncate(count);
    way.written(Mode::Classic).0
}

/// Returns the way on the player's side, and the shortest of all if that is shorter.
fn worth_showing<'a>(
    ways: &'a [Found],
    place: &[Color],
) -> impl Iterator<Item = &'a Found> + use<'a> {
    let own = ways
        .iter()
        .find(|way| way.colors[0].iter().all(|color| place.contains(color)));
    let is_shorter = |other: &&Found| own.is_none_or(|own| other.moves.len() < own.moves.len());
    own.into_iter().chain(ways.first().filter(is_shorter))
}

impl StepAttempt {
    pub(super) fn text(&self, page: Page) -> String {
        let cross = |phrase, number| page.fill(phrase, [&color_name(self.color), &number]);
        let verdict = match (self.edges, self.is_done, self.is_shortest) {
            (Some(edges), false, _) => cross(UNFINISHED, edges),
            (Some(_), _, true) => cross(AS_SHORT, self.length),
            (Some(_), _, false) => cross(LONGER, self.length),
            (None, false, _) => page.fill(STEP_UNFINISHED, [&self.length]),
            (None, _, true) => page.fill(STEP_AS_SHORT, [&self.length]),
            (None, _, false) => page.fill(STEP_LONGER, [&self.length]),
        };
        page.prose(&verdict) + &solution_lines(page, &self.shortest, 0, false) + "\n"
    }

    pub(super) fn json(&self, page: Page) -> Members<'_> {
        let mut members = vec![
            ("solved", self.is_done.into()),
            ("color", Value::text(self.color)),
            ("length", self.length.into()),
        ];
        members.push(solutions_member(page, &self.shortest));
        members
    }
}
