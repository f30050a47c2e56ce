//! Getting a cube into the game, mending it, and solving it.

use std::io;
use std::ops::ControlFlow;

use crate::command::entering;
use crate::command::error::{Cause, Failure, LineError};
use crate::command::event::{Change, Event, EventSink, Flow, Notice, Reply, Work};
use crate::command::options::{FAST, NISS, OPTIMAL, TIME};
use crate::command::request::Request;
use crate::command::services::Services;
use crate::command::table::{Argument, Command, Group, InEntry, InTimer, Precedence, Rest};
use crate::command::watch::Watch;
use crate::cube::{Cube, Hold, Mode, Rotation};
use crate::cubie::CubieCube;
use crate::game::{Entry, Game, Helper, Offer};
use crate::notation::{Algorithm, Alphabet, Expect, Reading, State, Text, fold};
use crate::phrase::{Detail, Phrase};
use crate::search::{Monitor, Progress};
use crate::solver::{OptimalSolver, SearchError, Solution, SolveError, solve_watched};

pub(in crate::command) static GROUP: Group = Group {
    title: Phrase::new("Your own cube", "내 큐브 맞추기"),
    commands: &[&ENTER, &LOAD, &FIX, &SOLVE],
};

pub(crate) enum SolveAnswer {
    Loaded(Cube),
    /// A cube that was typed in or mended is possible.
    Entered(Hold),
    EntryCancelled,
    Solution(Solution, Hold),
    /// The empty solution of the game's own cube.
    AlreadySolved(Solution, Hold),
}

static ENTER: Command = Command {
    words: &["enter", "입력"],
    precedence: Precedence::Command,
    summary: Phrase::new(
        "type in a real cube, one face at a time",
        "실제 큐브를 한 면씩 입력합니다",
    ),
    details: Phrase::new(
        "It says how to hold the cube for each face. Type the nine colours at once or a row at \
         a time, as words or as W B G Y O R, in English or Korean. At a terminal the game \
         then goes on in the standard mode.\n\
         Inside it, `L7 R` makes the seventh sticker of face L red, `redo` asks for the last \
         row or face again, `redo F` for face F, `fix` applies the repair that was named, and \
         `cancel` stops.",
        "면마다 큐브 잡는 법을 알려 줍니다. 아홉 색을 한 번에 또는 한 줄씩 입력하세요. `흰색 빨강`, \
         `흰빨`, `WR` 모두 됩니다. 터미널에서는 입력이 끝나면 standard 모드로 바뀝니다.\n\
         입력 중에 `L7 R`은 L면 일곱째 스티커를 빨강으로 바꾸고, `redo`는 직전 줄이나 면을, \
         `redo F`는 F면을 다시 묻습니다. `fix`는 알려 준 대로 고치고, `cancel`은 그만둡니다.",
    ),
    example: "enter\n\
              WWG RRB YOO\n\
              cancel",
    ..Command::action(|_, game, _, sink| enter(game, sink))
};

fn enter(game: &mut Game, sink: &mut dyn EventSink) -> Result<Flow, Failure> {
    game.repaired.clear();
    game.entry = Some(Entry::default());
    entering::ask(game, sink)
}

static LOAD: Command = Command {
    words: &["load", "불러오기"],
    argument: Argument::new("STATE", Rest::Cube),
    precedence: Precedence::Command,
    in_timer: InTimer::Refused,
    summary: Phrase::new(
        "set the cube from a state or a link",
        "상태나 링크로 큐브를 불러옵니다",
    ),
    details: Phrase::new(
        "A STATE is 54 letters: the faces U R F D L B, each row by row as the net shows it. \
         They are face letters or the colours W B G Y O R, in either case, with any spaces or \
         punctuation. Moves may follow.\n\
         If that order gives no possible cube, these are tried: the faces U L F R B D; the rows \
         of a whole net; Reid's twenty cubies. An impossible cube is refused with what to look \
         at, and `fix` applies the repair.\n\
         In the shell it checks the state, and prints it in face letters.",
        "STATE는 54글자입니다. U R F D L B면 순서로, 각 면은 전개도의 윗줄부터 씁니다. 면 \
         기호나 색 W B G Y O R을 쓰고, 대소문자와 문장 부호는 상관없습니다. 뒤에 회전을 이어 \
         써도 됩니다.\n\
         그 순서로 큐브가 되지 않으면 U L F R B D면 순서, 전개도의 가로줄 순서, Reid의 조각 \
         20개 표기로 읽어 봅니다. 있을 수 없는 큐브는 틀린 곳을 알려 주고, `fix`로 고칠 수 \
         있습니다.\n\
         셸에서는 상태를 검사한 뒤 면 기호로 출력합니다.",
    ),
    example: "load UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBB",
    ..Command::question(|request, _, services| load(request, services.has_person(request.options)))
};

fn load(request: &mut Request, is_typed: bool) -> Result<Work, LineError> {
    let position = request.position(None, Expect::State)?;
    let alphabet = position
        .state
        .map_or(Alphabet::Faces, |state| state.alphabet);
    let cube = position.cube();
    let has_real_colors = Rotation::aligning(&cube, &Cube::new(Mode::Standard)).is_some();
    let change = if is_typed && alphabet == Alphabet::Colors && has_real_colors {
        Change::LoadReal(cube)
    } else {
        Change::Load(cube, alphabet)
    };
    Ok(Work::done(Reply::new(SolveAnswer::Loaded(cube), change)))
}

static FIX: Command = Command {
    words: &["fix", "고치기"],
    argument: Argument::COUNT,
    in_entry: InEntry::Runs,
    summary: Phrase::new(
        "apply the repair that was named for a refused state",
        "거부된 상태를 알려 준 대로 고칩니다",
    ),
    details: Phrase::new(
        "It works after `load` and inside `enter`, and sets the mended cube. Where several \
         repairs were named, look at your cube and give the number of the right one.",
        "`load` 뒤나 `enter` 도중에 쓰면 고친 큐브를 불러옵니다. 고치는 방법이 여러 개였다면 \
         실제 큐브를 보고 맞는 것의 번호를 붙이세요.",
    ),
    example: "load UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBF\n\
              fix",
    ..Command::action(fix)
};

const NOTHING_TO_FIX: Cause = Cause::new(
    "nothing_to_fix",
    "No repair has been named. `fix` follows a state that was refused.",
    "고칠 것이 없습니다. `fix`는 틀린 스티커를 찾았을 때 씁니다.",
);
const WHICH_REPAIR: Cause<1> = Cause::new(
    "which_repair",
    "Look at your cube, and pick the repair by its place in the list: up to `fix {0}`.",
    "실제 큐브를 보고 몇 번째 방법인지 골라 주세요. `fix {0}`까지 있습니다.",
);

fn fix(
    request: &Request,
    game: &mut Game,
    services: &mut Services,
    sink: &mut dyn EventSink,
) -> Result<Flow, Failure> {
    let state = match (&game.repaired[..], request.count()?) {
        ([], _) => return Err(NOTHING_TO_FIX.into()),
        ([only], None) => Some(only),
        (states, number) => number.and_then(|number| states.get(number - 1)),
    };
    let state = *state.ok_or_else(|| WHICH_REPAIR.with([Detail::text(game.repaired.len())]))?;
    accept(state, services.has_person(request.options), game, sink)
}

/// Sets the cube that was typed in or mended, and says what to do with it.
pub(in crate::command) fn accept(
    state: State,
    is_in_hand: bool,
    game: &mut Game,
    sink: &mut dyn EventSink,
) -> Result<Flow, Failure> {
    game.load(state.cube, state.alphabet);
    if is_in_hand {
        take_real_cube(game, sink)?;
    }
    sink.changed(game.cube())?;
    sink.answer(SolveAnswer::Entered(game.cube().into()).into())?;
    Ok(Flow::Continue)
}

/// Someone with a cube in their hands needs the lesson that turns it as a whole.
pub(in crate::command) fn take_real_cube(
    game: &mut Game,
    sink: &mut dyn EventSink,
) -> io::Result<()> {
    if game.mode() == Mode::Standard {
        return Ok(());
    }
    game.switch_mode(Mode::Standard);
    sink.tell(Event::SwitchedToStandard)
}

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
         A CUBE is moves on a solved cube, a state, a state and then moves, or a link. Without \
         one, the game uses its own cube. Here any 45 to 63 bare letters are a state.\n\
         --optimal takes seconds up to 18 moves, and minutes beyond; see also `help tables`. At \
         the prompt, Enter stops it with the best so far.",
        "10수 안에 풀리면 가장 짧은 해법이고, `next`와 `play`의 안내가 됩니다. `| CUBE`를 \
         붙이거나 상태 둘을 쓰면 그 큐브로 가는 회전을 찾습니다.\n\
         CUBE는 맞춰진 큐브에 할 회전, 상태, 상태 뒤의 회전, 또는 링크입니다. 생략하면 지금 \
         큐브입니다. 여기서는 글자만 45~63개이면 상태로 봅니다.\n\
         --optimal은 18수까지는 몇 초에서 수십 초, 그보다 길면 몇 분 걸립니다(`help tables` 참고). \
         프롬프트에서 Enter를 누르면 그때까지 찾은 해법으로 답합니다.",
    ),
    example: "solve --fast R U F D",
    ..Command::question(|request, game, _| solve(request, game))
};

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

fn solve(request: &mut Request, game: Option<&Game>) -> Result<Work, LineError> {
    let options = request.options;
    let is_optimal = options.optimal || options.time.is_some();
    let own = game.filter(|_| request.text.is_blank());
    if let Some(reply) = own.and_then(|game| known_solution(game, is_optimal)) {
        return Ok(Work::done(reply));
    }
    let problem = Problem::read(request, game)?;
    if is_optimal {
        let is_json = options.json;
        return Ok(Work::Optimal(Box::new(move |solver, watch| {
            problem.prove(solver, watch, is_json)
        })));
    }
    let effort = options.effort;
    Ok(Work::search(move |monitor| {
        let solution = unless_cancelled(monitor, |m| solve_watched(&problem.to_solve, effort, m))?;
        Ok(problem.reply(solution))
    }))
}

/// The game's cube needs no search if it is solved, or on the way of a solution.
fn known_solution(game: &Game, must_be_shortest: bool) -> Option<Reply> {
    if game.cube().is_solved() {
        let answer = SolveAnswer::AlreadySolved(Solution::default(), game.cube().into());
        return Some(answer.into());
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
    Some(Reply::new(
        SolveAnswer::Solution(solution, game.cube().into()),
        Change::Continue,
    ))
}

impl Problem {
    fn read(request: &mut Request, game: Option<&Game>) -> Result<Self, LineError> {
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

    /// JSON says in the answer itself whether it is proven.
    fn prove(
        self,
        solver: &mut OptimalSolver,
        watch: &mut Watch,
        is_json: bool,
    ) -> Result<Reply, LineError> {
        let solution = match solver.solve_watched(&self.to_solve, watch) {
            Err(_) if watch.has_stopped => return Err(SearchError::Stopped.into()),
            outcome => outcome?,
        };
        let doubt = UNPROVEN.with([solution.length(), solution.at_least].map(Detail::text));
        let doubt = (!solution.is_optimal() && !is_json).then_some(Notice::Message(doubt));
        Ok(Reply {
            notices: Vec::from_iter(doubt),
            ..self.reply(solution)
        })
    }

    fn reply(self, solution: Solution) -> Reply {
        let is_shortest = solution.is_optimal();
        let helper = if self.from == self.to_solve {
            Helper::Solver { is_shortest }
        } else {
            Helper::Finder
        };
        let offer = Offer::one(helper, self.from, solution.moves.clone());
        Reply::new(
            SolveAnswer::Solution(solution, (&self.from).into()),
            Change::Offer(offer),
        )
    }
}

/// The texts of `CUBE`, `FROM | TO` or `STATE STATE`. Bars may also be the lines of a drawn net.
fn ends<'a>(request: &Request<'a>) -> Result<(Text<'a>, Option<Text<'a>>), LineError> {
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
        (Err(_), ControlFlow::Break(())) => Err(SearchError::Stopped.into()),
        (outcome, _) => Ok(outcome?),
    }
}
