//! Hints and lessons, and following the guide.

use std::sync::Arc;

use super::solve::SOLVE;
use crate::command::error::{Cause, Failure, LineError};
use crate::command::event::{Change, EventSink, Flow, Reply, Work};
use crate::command::options::{METHOD, ON};
use crate::command::request::Request;
use crate::command::table::{Argument, Command, Group, InEntry, Precedence};
use crate::command::{Services, dispatch};
use crate::cube::{Cube, Hold, Move};
use crate::game::{Game, GuideStatus, Helper, Offer, Route, turns_among};
use crate::method::{Lesson, Method, Sheet, Step, Tutor};
use crate::notation::{Algorithm, Expect, Text};
use crate::phrase::{Detail, Phrase};

pub(in crate::command) static GROUP: Group = Group {
    title: Phrase::new("Learn to solve", "배우기"),
    commands: &[&HINT, &NEXT, &BACK, &PLAY, &TEACH],
};

pub(crate) enum LearnAnswer {
    /// None for a solved cube.
    Hint(Option<Hint>),
    Lesson(Lesson),
    Walk(Walk),
}

pub(crate) struct Hint {
    pub(crate) step: Arc<Step>,
    /// How the cube is held for the turns, and the rotation that the game's cube still needs for that.
    pub(crate) hold: Hold,
    pub(crate) rotation: Algorithm,
    pub(crate) turns: Algorithm,
    pub(crate) recall: Recall,
}

/// Whether the player has had a hint's step before.
pub(crate) enum Recall {
    New,
    /// They have made none of its turns.
    Repeated,
    Resumed {
        done: usize,
        length: usize,
        /// The moves that take back a wrong turn or two. The turns start with them.
        way_back: Algorithm,
    },
}

/// Moves along the guide, by `next` or `back`.
pub(crate) struct Walk {
    pub(crate) start: Cube,
    pub(crate) moves: Vec<Move>,
    pub(crate) is_backward: bool,
    /// How many of the guide's moves are made afterwards, and how many it has.
    pub(crate) done: usize,
    pub(crate) length: usize,
    /// The same without rotations, which a person is told as ways to hold the cube.
    pub(crate) turns_done: usize,
    pub(crate) turns: usize,
}

static HINT: Command = Command {
    words: &["hint", "힌트"],
    argument: Argument::CUBE,
    flags: &[&METHOD, &ON],
    precedence: Precedence::Command,
    summary: Phrase::new("explain the next step", "다음에 할 일을 알려 줍니다"),
    details: Phrase::new(
        "It says how to hold the cube, what to look at and what to turn, by the rules of `help \
         method`. The turns are then the guide for `next` and `play`; part of the way through \
         them, `hint` gives the rest. At a terminal Enter goes on, and the cube on the screen \
         takes each hold by itself.\n\
         CFOP is a shortest cross, pairs by triggers, then the named OLL and PLL. At the prompt \
         --method and --on last until you change them.\n\
         A CUBE is moves, a state or a link. Without one, the game uses its own cube.",
        "`help method`의 규칙대로 큐브를 잡는 법, 찾을 조각, 돌리는 법을 알려 줍니다. 그 회전이 \
         `next`와 `play`의 안내가 되고, 도중에 다시 물으면 남은 부분을 알려 줍니다. 터미널에서는 \
         Enter로 넘어가고, 화면의 큐브도 잡는 방향에 맞춰 돌아갑니다.\n\
         CFOP는 최단 십자, 트리거로 넣는 페어, 이름 붙은 OLL과 PLL입니다. 프롬프트에서 \
         --method와 --on은 바꿀 때까지 유지됩니다.\n\
         CUBE는 회전, 상태, 링크입니다. 생략하면 지금 큐브입니다.",
    ),
    example: "mode standard\n\
              scramble\n\
              hint",
    ..Command::question(hint)
};

/// For someone who has a keyboard, and perhaps a cube in their hands, the game takes the hold itself.
fn hint(
    request: &mut Request,
    game: Option<&Game>,
    services: &mut Services,
) -> Result<Work, LineError> {
    let (cube, mut tutor) = cube_and_tutor(request, game)?;
    let sheet = sheet_for(&tutor, services);
    let own = game.filter(|_| request.text.is_blank());
    let status = own
        .filter(|game| game.tutor.teaches_as(&tutor))
        .and_then(Game::guide_status);
    let Some(step) = tutor.hint(&cube, request.mode, &sheet).map(Arc::new) else {
        return Ok(Work::done(LearnAnswer::Hint(None)));
    };
    if let Some(reply) = status.and_then(|status| resumed_hint(&cube, status, &step)) {
        return Ok(Work::done(reply));
    }
    let takes_hold = own.is_some() && services.has_person(request.options);
    Ok(Work::done(new_hint(cube, step, tutor, takes_hold)))
}

fn new_hint(cube: Cube, step: Arc<Step>, tutor: Tutor, takes_hold: bool) -> Reply {
    let mut hint = Hint::new(Arc::clone(&step));
    let offer = Offer::one(Helper::Tutor(step), cube, hint.moves());
    let rotation = takes_hold.then(|| std::mem::take(&mut hint.rotation));
    let change = Change::Teach(offer, tutor, rotation.unwrap_or_default());
    Reply::new(LearnAnswer::Hint(Some(hint)), change)
}

/// The beginner's method has no use for the player's own algorithms.
fn sheet_for(tutor: &Tutor, services: &mut Services) -> Arc<Sheet> {
    match tutor.method {
        Method::Beginner => Arc::default(),
        Method::Cfop => services.sheet(),
    }
}

/// The cube to teach, and the tutor who knows it.
fn cube_and_tutor(request: &mut Request, game: Option<&Game>) -> Result<(Cube, Tutor), LineError> {
    let cube = request.position(game, Expect::CubeToSolve)?.cube();
    let mut tutor = game.map_or_else(Tutor::default, |game| game.tutor);
    if !request.text.is_blank() {
        tutor.forget_cube();
    }
    request.options.instruct(&mut tutor, &cube);
    Ok((cube, tutor))
}

/// The rest of the last hint, if the cube is on its way; or is near it, and starting afresh would
/// lose work.
fn resumed_hint(cube: &Cube, status: GuideStatus, afresh: &Step) -> Option<Reply> {
    let Helper::Tutor(step) = status.helper.clone() else {
        return None;
    };
    let loses_work = afresh.finished < step.finished && status.is_near();
    if status.route.ahead.is_empty() || !status.is_under_way() && !loses_work {
        return None;
    }
    let hint = Hint::resumed(step, cube, &status);
    let change = if status.is_under_way() {
        Change::Continue
    } else {
        Change::Offer(Offer::one(status.helper, *cube, hint.moves()))
    };
    Some(Reply::new(LearnAnswer::Hint(Some(hint)), change))
}

pub(in crate::command) static NEXT: Command = Command {
    words: &["next", "다음"],
    argument: Argument::COUNT,
    on_enter: Some(&NEXT),
    summary: Phrase::new(
        "make the guide's next N moves, and say them in words",
        "안내의 다음 N수를 돌리고 말로 설명합니다",
    ),
    details: Phrase::new(
        "The guide is what `solve`, `hint` or another question offered last. It stays for as \
         long as your turns lie along it, whether typed, played or undone. When a hint's step \
         is done, `next` gives the next hint; with no guide it starts the solver's.\n\
         On a terminal, Enter alone repeats `next`.",
        "안내란 `solve`, `hint` 등이 마지막으로 알려 준 회전입니다. 직접 입력하든 되돌리든 그 \
         길 위에 있는 동안은 유지됩니다. 힌트 하나를 다 돌리면 다음 힌트를 주고, 안내가 \
         없으면 솔버의 해법을 시작합니다.\n\
         터미널에서는 Enter만 눌러도 `next`를 반복합니다.",
    ),
    example: "scramble\n\
              solve\n\
              next",
    ..Command::action(next)
};

const NO_GUIDE: Cause = Cause::new(
    "no_guide",
    "There is nothing to play yet: type `hint` or `solve` first.",
    "아직 돌릴 것이 없습니다. 먼저 `hint`나 `solve`를 입력해 주세요.",
);
const OFF_GUIDE: Cause = Cause::new(
    "off_guide",
    "The cube has changed since those moves were offered: type `hint` or `solve` again.",
    "알려 드린 뒤로 큐브가 바뀌었습니다. `hint`나 `solve`를 다시 입력해 주세요.",
);
const NEAR_GUIDE: Cause<1> = Cause::new(
    "off_guide",
    "The cube has changed since those moves were offered: type `hint` or `solve` again. Or go back \
     to them with: {0}.",
    "알려 드린 뒤로 큐브가 바뀌었습니다. `hint`나 `solve`를 다시 입력해 주세요. 또는 이렇게 돌려 \
     돌아가세요: {0}.",
);
const NO_SUCH_WAY: Cause<1> = Cause::new(
    "no_such_answer",
    "The answers go up to {0}, and one on the inverse cannot be played.",
    "답은 {0}번까지 있고, 인버스에서 하는 답은 돌릴 수 없습니다.",
);

/// Where nothing is left to follow, it asks for more.
fn next(
    request: &Request,
    game: &mut Game,
    services: &mut Services,
    sink: &mut dyn EventSink,
) -> Result<Flow, Failure> {
    let count = request.count()?.unwrap_or(1);
    if !game
        .guide_status()
        .is_some_and(|status| status.is_under_way())
    {
        let is_learning = game.guide().is_some_and(|guide| guide.helper.is_tutor());
        let command = if is_learning { &HINT } else { &SOLVE };
        let more = Request::new(command, Text::new(""), request.options, request.mode)?;
        let flow = dispatch::run(&more, game, services, sink)?;
        if is_learning || game.cube().is_solved() {
            return Ok(flow);
        }
    }
    let walk = Walk::forward(game.cube(), &route(game, None)?, count);
    game.follow_guide(None);
    let ending = game.play_at_once(walk.moves.iter().copied().collect(), sink)?;
    sink.answer(LearnAnswer::Walk(walk).into())?;
    Ok(ending.into())
}

/// The guide's way through the present cube: the one of this index, or else any.
fn route(game: &Game, way: Option<usize>) -> Result<Route, LineError> {
    let guide = game.guide().ok_or(NO_GUIDE)?;
    let route = match way {
        Some(way) if !guide.has_way(way) => {
            return Err(NO_SUCH_WAY.with([Detail::text(guide.ways())]));
        }
        Some(way) => guide.route_on(way, game.cube()),
        None => guide.route(game.cube()),
    };
    route.ok_or_else(|| match game.guide_status() {
        Some(status) if !status.way_back.is_empty() => {
            NEAR_GUIDE.with([Detail::text(status.way_back)])
        }
        _ => OFF_GUIDE.into(),
    })
}

static BACK: Command = Command {
    words: &["back", "이전", "뒤로"],
    argument: Argument::COUNT,
    on_enter: Some(&NEXT),
    in_entry: InEntry::TakesBack,
    summary: Phrase::new(
        "take back the guide's last N moves",
        "안내의 마지막 N수를 되돌립니다",
    ),
    details: Phrase::new(
        "It says in words how to take each back, and lowers the count again.",
        "되돌리는 법을 말로 설명하고, 조작 수도 줄입니다.",
    ),
    example: "scramble\n\
              next 3\n\
              back",
    ..Command::action(|request, game, _, sink| back(request, game, sink))
};

const NOTHING_BEHIND: Cause = Cause::new(
    "nothing_behind",
    "No move of the guide has been made yet. `undo` takes back other lines.",
    "안내의 회전을 아직 돌리지 않았습니다. 다른 줄은 `undo`로 되돌립니다.",
);

fn back(request: &Request, game: &mut Game, sink: &mut dyn EventSink) -> Result<Flow, Failure> {
    let count = request.count()?.unwrap_or(1);
    game.reopen_earlier_guide();
    let walk = Walk::backward(game.cube(), &route(game, None)?, count);
    if walk.moves.is_empty() {
        return Err(NOTHING_BEHIND.into());
    }
    game.take_back(&walk.moves.iter().copied().collect());
    sink.changed(game.cube())?;
    sink.answer(LearnAnswer::Walk(walk).into())?;
    Ok(Flow::Continue)
}

static PLAY: Command = Command {
    words: &["play", "재생"],
    argument: Argument::COUNT,
    precedence: Precedence::Command,
    summary: Phrase::new(
        "make all that is left of the guide",
        "남은 안내를 끝까지 돌립니다",
    ),
    details: Phrase::new(
        "The turns are drawn as if they were typed, and a solution wins the game. To go one move at a time, \
         use `next`. Where several answers were offered, N picks one.",
        "직접 입력할 때처럼 전개도를 그리고, 큐브가 맞춰지면 게임이 끝납니다. 한 수씩 보려면 \
         `next`를 쓰세요. 답이 여러 개였다면 N번째를 돌립니다.",
    ),
    example: "scramble\n\
              hint\n\
              play",
    ..Command::action(|request, game, _, sink| play(request, game, sink))
};

const FINISHED: Cause = Cause::new(
    "guide_finished",
    "All the moves that were offered are made: type `hint` or `solve` again.",
    "알려 드린 회전은 모두 돌렸습니다. `hint`나 `solve`를 다시 입력해 주세요.",
);

fn play(request: &Request, game: &mut Game, sink: &mut dyn EventSink) -> Result<Flow, Failure> {
    let way = request.count()?.map(|number| number - 1);
    let moves = Algorithm::from_iter(route(game, way)?.ahead);
    if moves.is_empty() {
        return Err(FINISHED.into());
    }
    game.follow_guide(way);
    Ok(game.play(moves.into(), sink)?.into())
}

static TEACH: Command = Command {
    words: &["teach", "배우기"],
    argument: Argument::CUBE,
    flags: &[&METHOD, &ON],
    precedence: Precedence::Command,
    summary: Phrase::new(
        "print all the steps to the solved cube",
        "끝까지 맞추는 과정을 모두 보여 줍니다",
    ),
    details: Phrase::new(
        "The lesson is a move file: everything but the moves is a comment.\n\
         A CUBE is moves on a solved cube, a state, a state and then moves, or a link. Without \
         one, the game uses its own cube.",
        "회전 외에는 모두 주석이라서 그대로 입력할 수 있는 파일입니다.\n\
         CUBE는 맞춰진 큐브에 할 회전, 상태, 상태 뒤의 회전, 또는 링크입니다. 생략하면 지금 \
         큐브입니다.",
    ),
    example: "teach R U F",
    ..Command::question(teach)
};

fn teach(
    request: &mut Request,
    game: Option<&Game>,
    services: &mut Services,
) -> Result<Work, LineError> {
    let (cube, tutor) = cube_and_tutor(request, game)?;
    let mode = request.mode;
    let sheet = sheet_for(&tutor, services);
    Ok(Work::search(move |_| {
        Ok(LearnAnswer::Lesson(tutor.lesson(cube, mode, &sheet)).into())
    }))
}

impl Walk {
    fn forward(start: &Cube, route: &Route, count: usize) -> Self {
        let moves = first_turns(&route.ahead, count).to_vec();
        let turns_left = turns_among(&route.ahead[moves.len()..]);
        Self {
            start: *start,
            is_backward: false,
            done: route.done() + moves.len(),
            length: route.length,
            turns_done: route.turns() - turns_left,
            turns: route.turns(),
            moves,
        }
    }

    fn backward(start: &Cube, route: &Route, count: usize) -> Self {
        let back = route.behind.iter().rev();
        let back = Vec::from_iter(back.filter_map(|turn| turn.inverse().normalized()));
        let moves = first_turns(&back, count).to_vec();
        Self {
            start: *start,
            is_backward: true,
            done: back.len() - moves.len(),
            length: route.length,
            turns_done: turns_among(&back[moves.len()..]),
            turns: route.turns(),
            moves,
        }
    }
}

/// So many turns, or as many as there are, with the rotations before them and any that end the moves.
fn first_turns(moves: &[Move], count: usize) -> &[Move] {
    let mut places = (0..moves.len()).filter(|&at| !moves[at].is_rotation());
    match (places.nth(count - 1), places.next()) {
        (Some(last), Some(_)) => &moves[..=last],
        _ => moves,
    }
}

impl Hint {
    fn new(step: Arc<Step>) -> Self {
        Self {
            hold: (&step.held).into(),
            rotation: step.rotation.clone(),
            turns: step.turns().collect(),
            recall: Recall::New,
            step,
        }
    }

    fn resumed(step: Arc<Step>, cube: &Cube, status: &GuideStatus) -> Self {
        let ahead = &status.route.ahead;
        let moves = Vec::from_iter(status.way_back.moves().chain(ahead.iter().copied()));
        let length = step.turns().count();
        Self::repeated(&step, &moves).unwrap_or_else(|| Self {
            hold: cube.into(),
            turns: moves.into_iter().collect(),
            rotation: Algorithm::default(),
            recall: Recall::Resumed {
                done: length.saturating_sub(ahead.len()),
                length,
                way_back: status.way_back.clone(),
            },
            step,
        })
    }

    /// None unless the moves are all of the step's turns, after any rotation.
    fn repeated(step: &Arc<Step>, moves: &[Move]) -> Option<Self> {
        let rotation = moves.strip_suffix(&Vec::from_iter(step.turns())[..])?;
        (turns_among(rotation) == 0).then(|| Self {
            rotation: rotation.iter().copied().collect(),
            recall: Recall::Repeated,
            ..Self::new(Arc::clone(step))
        })
    }

    pub(crate) fn moves(&self) -> Algorithm {
        self.rotation.moves().chain(self.turns.moves()).collect()
    }
}
