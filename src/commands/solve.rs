//! `solve`: a short solution at once, or the shortest.

use std::time::Duration;

use crate::cube::{Cube, Hold, Rotation};
use crate::cubie::CubieCube;
use crate::dispatch::{
    Answer, Argument, Command, FlagScope, NISS, Opt, Precedence, Reply, Request, Rest, Work,
    tell_guide,
};
use crate::error::Result;
use crate::formats::json::{Members, Value};
use crate::game::{Game, Helper, Offer};
use crate::notation::{Algorithm, Expect, Reading, Text, fold};
use crate::search::Control;
use crate::solver::{Effort, OptimalSolver, SearchError, Solution, solve_watched};
use crate::text::Phrase;
use crate::view::game::ALREADY_SOLVED;
use crate::view::page::Page;
use crate::view::values::hold_object;

pub(super) static SOLVE: Command = Command {
    words: &["solve", "풀기", "맞추기"],
    argument: Argument::new("[CUBE] [| CUBE]", Rest::Cube),
    flags: &[&FAST, &OPTIMAL, &TIME, &NISS],
    precedence: Precedence::Command,
    idle: &[(&FAST, &[OPTIMAL.name, TIME.name])],
    summary: Phrase::new(
        "print a solution of at most 20 moves",
        "20수 이하의 해법을 보여 줍니다",
    ),
    details: Phrase::new(
        "It is a shortest one if 10 moves are enough, and becomes the guide for `next` and \
         `play`. With `| CUBE`, or two states, it leads to that cube instead of the solved one.\n\
         A CUBE is moves, a link, or a state or a case (`pll T`) with any moves after it. Without \
         one, the game uses its own cube. Here any 45 to 63 bare letters are a state.\n\
         --optimal takes seconds up to 18 moves, and minutes beyond; see also `help tables`. At \
         the prompt, Enter stops it with the best so far.",
        "10수 안에 풀리면 가장 짧은 해법이고, `next`와 `play`의 안내가 됩니다. `| CUBE`를 \
         붙이거나 상태 둘을 쓰면 그 큐브로 가는 회전을 찾습니다.\n\
         CUBE는 회전, 링크, 또는 상태나 케이스(`pll T`)와 그 뒤의 회전입니다. 생략하면 지금 \
         큐브입니다. 여기서는 글자만 45~63개이면 상태로 봅니다.\n\
         --optimal은 18수까지는 몇 초에서 수십 초, 그보다 길면 몇 분 걸립니다(`help tables` 참고). \
         프롬프트에서 Enter를 누르면 그때까지 찾은 해법으로 답합니다.",
    ),
    example: "solve --fast R U F D",
    answers: &[Solved::keys],
    ..Command::question(|request, game, _| solve(request, game))
};

static FAST: Opt<()> = Opt::switch(
    "--fast",
    Phrase::new(
        "take the first solution of at most 20 moves",
        "처음 찾은 20수 이하의 해법을 씁니다",
    ),
)
.within(FlagScope::Shared);
static OPTIMAL: Opt<()> = Opt::switch(
    "--optimal",
    Phrase::new(
        "find a solution that is proven shortest",
        "가장 짧다고 증명된 해법을 찾습니다",
    ),
);
pub(super) static TIME: Opt<Duration> = Opt::new(
    "--time",
    "SECONDS",
    |text| Duration::try_from_secs_f64(text.parse().ok()?).ok(),
    Phrase::new(
        "search for the shortest, but stop after so long",
        "최단 해법을 찾되 이 시간이 지나면 멈춥니다",
    ),
);

const UNPROVEN: Phrase<2> = Phrase::new(
    "Stopped with {0} moves, which may not be the fewest. No solution has fewer than {1}.",
    "{0}수에서 멈췄고, 더 짧은 해법이 있을 수 있습니다. 적어도 {1}수는 필요합니다.",
);

/// A cube, and the one that has the same solutions as lead from it to its target.
#[derive(Clone, Copy)]
struct Problem {
    from: Cube,
    to_solve: Cube,
}

fn solve(request: &mut Request, game: Option<&Game>) -> Result<Work> {
    let limit = request.get(&TIME);
    let is_optimal = request.has(&OPTIMAL) || limit.is_some();
    let own = game.filter(|_| request.text.is_blank());
    if let Some(reply) = own.and_then(|game| known_solution(game, is_optimal)) {
        return Ok(reply.into());
    }
    let problem = Problem::read(request, game)?;
    if is_optimal {
        let is_json = request.is_json();
        return Ok(Work::Alone(Box::new(move |solver, control, _| {
            control.set_time_limit(limit);
            problem.prove(solver, control, is_json)
        })));
    }
    let effort = if request.has(&FAST) {
        Effort::Fast
    } else {
        Effort::default()
    };
    Ok(Work::search(move |control| problem.solve(effort, control)))
}

/// The game's cube needs no search if it is solved, or on the way of a solution.
fn known_solution(game: &Game, must_be_shortest: bool) -> Option<Reply> {
    if game.cube().is_solved() {
        return Some(Solved::reply(Solution::default(), game.cube(), true));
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
    Some(Solved::reply(solution, game.cube(), false).changing(tell_guide))
}

impl Problem {
    fn read(request: &mut Request, game: Option<&Game>) -> Result<Self> {
        let (from, to) = ends(request)?;
        let from = request.position_in(from, game, Expect::CubeToSolve)?.cube();
        let Some(to) = to else {
            return Ok(Self {
                from,
                to_solve: from,
            });
        };
        let to = request.position_in(to, None, Expect::CubeToSolve)?.cube();
        let alignment = Rotation::aligning(&to, &from).into_iter();
        let to = CubieCube::of(&to.after(alignment.flat_map(Rotation::moves)));
        let difference = to.inverse().then(&CubieCube::of(&from));
        let to_solve = difference.painted_with(|face| from.centre(face));
        Ok(Self { from, to_solve })
    }

    fn solve(self, effort: Effort, control: &mut Control) -> Result<Reply> {
        match solve_watched(&self.to_solve, effort, control) {
            Err(_) if control.is_stopped() => Err(SearchError::Stopped.into()),
            outcome => Ok(self.reply(outcome?)),
        }
    }

    /// JSON says in the answer itself whether it is proven.
    fn prove(
        self,
        solver: &mut OptimalSolver,
        control: &mut Control,
        is_json: bool,
    ) -> Result<Reply> {
        let solution = match solver.solve_watched(&self.to_solve, control) {
            Err(_) if control.is_stopped() => return Err(SearchError::Stopped.into()),
            outcome => outcome?,
        };
        let doubt = UNPROVEN.with([&solution.length(), &solution.at_least]);
        let doubt = (!solution.is_optimal() && !is_json).then_some(doubt);
        Ok(self.reply(solution).noting(doubt))
    }

    fn reply(self, solution: Solution) -> Reply {
        let is_shortest = solution.is_optimal();
        let helper = if self.from == self.to_solve {
            Helper::Solver { is_shortest }
        } else {
            Helper::Finder
        };
        let offer = Offer::one(helper, self.from, solution.moves.clone());
        Solved::reply(solution, &self.from, false).offering(Some(offer))
    }
}

/// The texts of `CUBE`, `FROM | TO` or `STATE STATE`. Bars may also be the lines of a drawn net.
fn ends<'a>(request: &Request<'a>) -> Result<(Text<'a>, Option<Text<'a>>)> {
    let text = request.text;
    let read = |text| request.reader().read(text, Expect::CubeToSolve);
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
        (_, Some((_, to))) if to.is_blank() => Err(request.refusal()),
        (_, Some((from, to))) if !to.content.contains('|') => Ok((from, Some(to))),
        _ => Ok((text, None)),
    }
}

struct Solved {
    solution: Solution,
    hold: Hold,
    /// The game's own cube is solved already.
    is_needless: bool,
}

impl Solved {
    fn reply(solution: Solution, cube: &Cube, is_needless: bool) -> Reply {
        let hold = cube.into();
        Reply::new(Self {
            solution,
            hold,
            is_needless,
        })
    }
}

impl Answer for Solved {
    fn keys() -> &'static str {
        "moves length optimal at_least hold(top front)"
    }

    fn text(&self, page: Page) -> String {
        if self.is_needless {
            page.line(ALREADY_SOLVED)
        } else {
            format!("{}\n", self.solution.moves)
        }
    }

    fn json(&self, _: Page) -> Members<'_> {
        let solution = &self.solution;
        vec![
            ("moves", Value::text(&solution.moves)),
            ("length", solution.length().into()),
            ("optimal", solution.is_optimal().into()),
            ("at_least", solution.at_least.into()),
            ("hold", hold_object(self.hold)),
        ]
    }

    fn is_paragraph(&self) -> bool {
        false
    }
}
