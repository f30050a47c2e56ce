//! `solve`: a short solution at once, or the shortest.

use super::shared::options::TIME;
use crate::cube::{Cube, Rotation};
use crate::cubie::CubieCube;
use crate::dispatch::{Argument, Command, Context, FlagScope, NISS, Opt, Request, Rest};
use crate::error::{Error, Result};
use crate::formats::json::{Members, Value};
use crate::game::{Game, Helper, Offer};
use crate::notation::{Algorithm, Expect, Reading, Text, fold};
use crate::search::Control;
use crate::solver::{Effort, SearchError, Solution, solve_watched};
use crate::text::Phrase;
use crate::view::answer::Answer;
use crate::view::game::ALREADY_SOLVED;
use crate::view::page::Page;
use crate::view::values::hold_object;

pub(super) static SOLVE: Command = Command {
    words: &["solve", "풀기", "맞추기"],
    argument: Argument::new("[CUBE] [| CUBE]", Rest::Cube),
    flags: &[&FAST, &OPTIMAL, &TIME, &NISS],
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
    keys: "moves length optimal at_least hold(top front)",
    ..Command::new(solve)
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

fn solve(request: &Request, context: &mut Context) -> Result {
    let page = request.page;
    let is_optimal = request.has(&OPTIMAL) || request.get(&TIME).is_some();
    let problem = Problem::read(request, context)?;
    let own = Some(&context.game).filter(|_| request.text.is_blank() && !context.is_shell());
    if let Some(answer) = own.and_then(|game| known_solution(page, game, is_optimal)) {
        return context.answer(answer);
    }
    if is_optimal {
        return prove(problem, request, context);
    }
    let effort = request
        .get(&FAST)
        .map_or(Effort::default(), |()| Effort::Fast);
    context.search(request.source, move |control| {
        let solution = unless_stopped(solve_watched(&problem.to_solve, effort, control), control)?;
        Ok(problem.answer(page, &solution))
    })
}

/// JSON says in the answer itself whether it is proven.
fn prove(problem: Problem, request: &Request, context: &mut Context) -> Result {
    let solution = context.watched(|control, solver| {
        control.set_time_limit(request.get(&TIME));
        unless_stopped(solver.solve_watched(&problem.to_solve, control), control)
    })?;
    let doubt = UNPROVEN.with([&solution.length(), &solution.at_least]);
    let doubt = (!solution.is_optimal() && !request.page.is_json()).then_some(doubt);
    context.answer(problem.answer(request.page, &solution).noting(doubt))
}

/// A search that was stopped fails for that reason.
fn unless_stopped(
    outcome: Result<Solution, impl Into<Error>>,
    control: &Control,
) -> Result<Solution> {
    match outcome {
        Err(_) if control.is_stopped() => Err(SearchError::stopped(control).into()),
        outcome => outcome.map_err(Into::into),
    }
}

/// The game's cube needs no search if it is solved, or on the way of a solution.
fn known_solution(page: Page, game: &Game, must_be_shortest: bool) -> Option<Answer> {
    if game.cube().is_solved() {
        return Some(page.answer(
            || page.line(ALREADY_SOLVED),
            || members(&Solution::default(), game.cube()),
        ));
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
    Some(solved(page, &solution, *game.cube(), status.helper))
}

impl Problem {
    fn read(request: &Request, context: &mut Context) -> Result<Self> {
        let (from, to) = ends(request)?;
        let from = context.cube_in(from, request)?;
        let Some(to) = to else {
            return Ok(Self {
                from,
                to_solve: from,
            });
        };
        let to = context.cube_in(to, request)?;
        let alignment = Rotation::aligning(&to, &from).into_iter();
        let to = CubieCube::of(&to.after(alignment.flat_map(Rotation::moves)));
        let difference = to.inverse().then(&CubieCube::of(&from));
        let to_solve = difference.painted_with(|face| from.centre(face));
        Ok(Self { from, to_solve })
    }

    fn answer(self, page: Page, solution: &Solution) -> Answer {
        let is_shortest = solution.is_optimal();
        let helper = if self.from == self.to_solve {
            Helper::Solver { is_shortest }
        } else {
            Helper::Finder
        };
        solved(page, solution, self.from, helper)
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

fn solved(page: Page, solution: &Solution, cube: Cube, helper: Helper) -> Answer {
    let answer = page.answer(
        || format!("{}\n", solution.moves),
        || members(solution, &cube),
    );
    answer
        .one_line()
        .offering(Some(Offer::one(helper, cube, solution.moves.clone())))
}

fn members(solution: &Solution, cube: &Cube) -> Members<'static> {
    vec![
        ("moves", Value::text(solution.moves.clone())),
        ("length", solution.length().into()),
        ("optimal", solution.is_optimal().into()),
        ("at_least", solution.at_least.into()),
        ("hold", hold_object(cube.into())),
    ]
}
