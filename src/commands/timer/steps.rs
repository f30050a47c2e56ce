//! A step drill deals cubes on which a step of `find` takes a given number of moves, and compares
//! the player's moves with the shortest.

use std::time::Duration;

use crate::commands::find::{StepSolution, solution_lines, solutions_member};
use crate::commands::shared::options::Sides;
use crate::cube::{Color, Colors, Cube, Mode};
use crate::dispatch::Context;
use crate::error::{Cause, Result};
use crate::formats::json::Value;
use crate::method::F2l;
use crate::names::color_name;
use crate::notation::{Algorithm, Text};
use crate::scramble::{Scrambler, moves_to};
use crate::search::Control;
use crate::solver::steps::{Found, Query, StepKind, find};
use crate::text::Phrase;
use crate::view::answer::Answer;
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
const STEP_UNFINISHED: Phrase = Phrase::new(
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

/// How far the player's moves have brought a step.
struct Standing {
    /// The step is done, or nearest to that, on the side of these colours.
    colors: Vec<Color>,
    is_done: bool,
    /// For a cross, this counts the edges that are in place.
    edges: Option<usize>,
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
        let (cube, mut way) = self.climb(cube, length, scrambler, || host.elapsed() < deadline)?;
        let Some(surplus) = way.moves.len().checked_sub(length) else {
            return Err(TOO_RARE.with([&self.kind.name(), &length, &way.moves.len()]));
        };
        way.moves.truncate(surplus);
        // The classic mode writes face turns, which leave the centres in place.
        Ok(moves_to(&cube.after(way.written(Mode::Classic).0.moves()))?)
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
    pub(super) fn judge(&self, page: Page, line: Text, start: &Cube) -> Result<Answer> {
        let parse = |mode| Algorithm::from_lines(line.content, mode);
        let moves = parse(page.mode).or_else(|_| parse(Mode::Standard))?;
        let on = self.sides.colors(start);
        let standing = self.standing(&start.after(moves.moves()), on)?;
        let ways = find(
            &Query::new(self.kind, *start, on, None),
            &mut Control::unwatched(),
        )?;
        let solution = |way| StepSolution::new(way, page);
        let shortest = Vec::from_iter(standing.worth_showing(&ways).map(solution));
        Ok(standing.answer(page, self.kind.length(&moves), &shortest))
    }

    fn standing(&self, cube: &Cube, on: Colors) -> Result<Standing> {
        if self.kind == StepKind::Cross {
            let (bottom, work) = F2l::best(cube, on);
            return Ok(Standing {
                colors: vec![cube.centre(bottom)],
                is_done: work.cross_edges == 4,
                edges: Some(work.cross_edges),
            });
        }
        let mut rest = self.shortest(cube, on)?;
        Ok(Standing {
            colors: rest.colors.swap_remove(0),
            is_done: rest.moves.is_empty(),
            edges: None,
        })
    }
}

impl Standing {
    /// Returns the way on the player's side, and the shortest of all if that is shorter.
    fn worth_showing<'a>(&self, ways: &'a [Found]) -> impl Iterator<Item = &'a Found> {
        let own = ways.iter().find(|way| {
            way.colors[0]
                .iter()
                .all(|color| self.colors.contains(color))
        });
        let is_shorter = |other: &&Found| own.is_none_or(|own| other.moves.len() < own.moves.len());
        own.into_iter().chain(ways.first().filter(is_shorter))
    }

    /// Compares the length of the player's moves with the first of the shortest solutions.
    fn answer(&self, page: Page, length: usize, shortest: &[StepSolution]) -> Answer {
        let is_shortest = shortest.first().is_none_or(|way| length <= way.length);
        let cross = |phrase, number| page.fill(phrase, [&color_name(self.colors[0]), &number]);
        let verdict = match (self.edges, self.is_done, is_shortest) {
            (Some(edges), false, _) => cross(UNFINISHED, edges),
            (Some(_), _, true) => cross(AS_SHORT, length),
            (Some(_), _, false) => cross(LONGER, length),
            (None, false, _) => page.say(STEP_UNFINISHED),
            (None, _, true) => page.fill(STEP_AS_SHORT, [&length]),
            (None, _, false) => page.fill(STEP_LONGER, [&length]),
        };
        let text = page.prose(&verdict) + &solution_lines(page, shortest, 0, false) + "\n";
        let members = vec![
            ("solved", self.is_done.into()),
            ("color", Value::text(self.colors[0])),
            ("length", length.into()),
            solutions_member(shortest),
        ];
        page.answer(|| text, || members)
    }
}
