//! Mixing the cube, and going back and forth in time.

use super::study::LINK;
use crate::command::completion::case_names;
use crate::command::dispatch::with_warning;
use crate::command::error::{Cause, Failure, LineError};
use crate::command::event::{Change, EventSink, Flow, Reply, Work};
use crate::command::options::{COUNT, SEED};
use crate::command::request::Request;
use crate::command::table::{Argument, Command, Group, InEntry, InTimer, Precedence, Rest};
use crate::cube::{Cube, Mode};
use crate::game::{Game, Replay};
use crate::method::{Case, CaseSet};
use crate::notation::{Algorithm, Expect, Text};
use crate::phrase::{Detail, Phrase};
use crate::scramble::{Drill, Scrambler};

pub(in crate::command) static GROUP: Group = Group {
    title: Phrase::new("Play", "놀기"),
    commands: &[
        &SCRAMBLE, &RANDOM, &UNDO, &REDO, &RESET, &SHOW, &HISTORY, &LINK,
    ],
};

pub(crate) enum PlayAnswer {
    Scramble(Algorithm, Cube),
    Net(Cube),
    History(Replay),
}

pub(super) const KINDS: &[&str] = &["f2l", "ll", "oll", "pll", "fmc", "bld"];

static SCRAMBLE: Command = Command {
    words: &["scramble", "shuffle", "s", "섞기"],
    argument: Argument::new("[KIND]", Rest::Words)
        .with_keywords(KINDS)
        .with_names(case_names),
    flags: &[&SEED, &COUNT],
    precedence: Precedence::Command,
    repeats: true,
    in_timer: InTimer::Deals,
    summary: Phrase::new("start afresh from a fair scramble", "새로 섞습니다"),
    details: Phrase::new(
        "At most 20 moves lead to a uniformly random cube, two or more moves from solved. They \
         are not counted. In the classic mode `S` alone does the same.\n\
         A KIND keeps the cross below: `f2l`, `ll`, `oll` or `pll`, with any cases after it, as in \
         `f2l 5 31` or `pll T G`. Its moves do not give the case away. As in competitions, `fmc` \
         has R' U' F at both ends, and `bld` ends in wide turns that leave the cube any way up.",
        "20수 이하로 섞으며, 모든 큐브가 같은 확률로 나옵니다. 조작 수에는 세지 않습니다. \
         classic 모드에서는 `S`만 입력해도 됩니다.\n\
         KIND를 주면 십자는 아래에 맞춰 둡니다: `f2l`, `ll`, `oll`, `pll`. `f2l 5 31`, `pll T G`처럼 \
         케이스를 고를 수 있고, 스크램블로는 케이스를 알 수 없습니다. 대회처럼 `fmc`는 앞뒤에 R' U' \
         F가, `bld`는 끝에 큐브 방향을 바꾸는 두 층 회전이 붙습니다.",
    ),
    example: "scramble pll T Ja",
    ..Command::question(|request, game, services| scramble(request, game, services.scrambler()?))
};

const UNKNOWN_CASE: Cause<3> = Cause::usage(
    "bad_argument",
    "`{0}` is no {1} case. They are: {2}.",
    "없는 {1} 케이스입니다: `{0}`. 있는 것: {2}.",
);

pub(super) const NEEDS_STANDARD: Cause = Cause::new(
    "needs_standard",
    "The classic mode has no slices or wide turns. `mode standard` has them.",
    "classic 모드에는 가운데 층이나 두 층 회전이 없습니다. `mode standard`에서 쓸 수 있습니다.",
);

fn scramble(
    request: &Request,
    game: Option<&Game>,
    scrambler: &mut Scrambler,
) -> Result<Work, LineError> {
    let drill = drill(request)?;
    if matches!(drill, Drill::Blindfold) && game.is_some() && request.mode == Mode::Classic {
        return Err(NEEDS_STANDARD.into());
    }
    let deal = scrambler.deal(&drill, request.mode);
    Ok(Work::search(move |_| {
        let moves = deal.moves()?;
        Ok(Reply::new(
            PlayAnswer::Scramble(moves.clone(), deal.cube),
            Change::Restart(moves),
        ))
    }))
}

/// The kind of cube that a keyword, and any names of cases after it, ask for.
pub(super) fn drill(request: &Request) -> Result<Drill, LineError> {
    let text = request.text;
    match (request.keyword, request.keyword.and_then(CaseSet::named)) {
        (_, Some(CaseSet::F2l)) if text.is_blank() => Ok(Drill::F2l),
        (_, Some(set)) => Ok(Drill::Cases(set, picked_cases(set, text)?)),
        _ if !text.is_blank() => Err(request.refusal()),
        (Some("ll"), _) => Ok(Drill::LastLayer),
        (Some("bld"), _) => Ok(Drill::Blindfold),
        (Some("fmc"), _) => Ok(Drill::FewestMoves),
        _ => Ok(Drill::Whole),
    }
}

/// Those that a text names, or else all.
pub(super) fn picked_cases(set: CaseSet, text: Text) -> Result<Vec<&'static Case>, LineError> {
    let names = text.content.split([' ', ',', '\t']);
    set.pick(names.filter(|name| !name.is_empty()))
        .map_err(|name| unknown_case(set, name).at(text))
}

fn unknown_case(set: CaseSet, name: &str) -> LineError {
    let names = match set {
        CaseSet::F2l | CaseSet::Oll => {
            Detail::text(format_args!("1, 2, 3 … {}", set.cases().len()))
        }
        CaseSet::Pll => Detail::list(set.cases().iter().map(|case| case.name), " "),
    };
    UNKNOWN_CASE.with([Detail::excerpt(name), Detail::text(set.name()), names])
}

static RANDOM: Command = Command {
    words: &["random", "무작위"],
    argument: Argument::COUNT,
    flags: &[&SEED, &COUNT],
    precedence: Precedence::Command,
    repeats: true,
    in_timer: InTimer::Refused,
    summary: Phrase::new(
        "make N random turns (1 to 1000), or up to 10",
        "무작위로 N번(1~1000) 돌립니다. 생략하면 10번 이하",
    ),
    details: Phrase::new(
        "The turns start from the present cube, never leave it solved, and are not counted. A \
         few make a good first puzzle.",
        "지금 큐브에서 이어서 돌리며, 조작 수에는 세지 않습니다. 처음이라면 서너 번만 섞고 맞춰 \
         보세요.",
    ),
    example: "random 3",
    ..Command::question(|request, game, services| random(request, game, services.scrambler()?))
};

const MOST_RANDOM_TURNS: usize = 1000;

fn random(
    request: &Request,
    game: Option<&Game>,
    scrambler: &mut Scrambler,
) -> Result<Work, LineError> {
    let count = request.count()?;
    if count > Some(MOST_RANDOM_TURNS) {
        return Err(request.refusal());
    }
    let cube = game.map_or(Cube::new(request.mode), |game| *game.cube());
    let moves = scrambler.turns(count, &cube);
    let answer = PlayAnswer::Scramble(moves.clone(), cube.after(moves.moves()));
    Ok(Work::done(Reply::new(answer, Change::Mix(moves))))
}

static UNDO: Command = Command {
    words: &["undo", "되돌리기"],
    argument: Argument::COUNT,
    precedence: Precedence::Command,
    in_entry: InEntry::TakesBack,
    summary: Phrase::new(
        "take back the last N lines (1 or more)",
        "마지막 N줄(1 이상)을 되돌립니다",
    ),
    details: Phrase::new(
        "The count goes back too. A scramble, a `reset` and a `load` can be undone like turns. \
         It reaches back 10,000 lines.",
        "조작 수도 함께 되돌립니다. 섞기, `reset`, `load`도 되돌릴 수 있고, 1만 줄까지 \
         기억합니다.",
    ),
    example: "R U\n\
              undo",
    ..Command::action(|request, game, _, sink| travel(&BACKWARD, request, game, sink))
};

static REDO: Command = Command {
    words: &["redo", "다시"],
    argument: Argument::COUNT,
    precedence: Precedence::Command,
    in_entry: InEntry::TakesBack,
    summary: Phrase::new(
        "repeat N undone lines (1 or more)",
        "되돌린 N줄(1 이상)을 다시 실행합니다",
    ),
    details: Phrase::new(
        "Any other change to the cube forgets what was undone.",
        "그 사이에 큐브를 바꾸면 되돌린 줄은 잊습니다.",
    ),
    example: "R U\n\
              undo\n\
              redo",
    ..Command::action(|request, game, _, sink| travel(&FORWARD, request, game, sink))
};

pub(in crate::command) const NOTHING_TO_UNDO: Cause = Cause::new(
    "nothing_to_undo",
    "There is nothing to undo.",
    "되돌릴 것이 없습니다.",
);
const FEWER_TO_UNDO: Cause<1> = Cause::new(
    "nothing_to_undo",
    "There are not that many lines to undo, only {0}.",
    "되돌릴 수 있는 줄은 {0}개뿐입니다.",
);
const NOTHING_TO_REDO: Cause = Cause::new(
    "nothing_to_redo",
    "There is nothing to redo.",
    "다시 실행할 것이 없습니다.",
);
const FEWER_TO_REDO: Cause<1> = Cause::new(
    "nothing_to_redo",
    "There are not that many lines to redo, only {0}.",
    "다시 실행할 수 있는 줄은 {0}개뿐입니다.",
);

/// A way through the game's time.
struct Direction {
    available: fn(&Game) -> usize,
    go: fn(&mut Game),
    none: Cause,
    fewer: Cause<1>,
}

const BACKWARD: Direction = Direction {
    available: Game::undoable,
    go: Game::undo,
    none: NOTHING_TO_UNDO,
    fewer: FEWER_TO_UNDO,
};
const FORWARD: Direction = Direction {
    available: Game::redoable,
    go: Game::redo,
    none: NOTHING_TO_REDO,
    fewer: FEWER_TO_REDO,
};

/// Goes as many lines as are asked for, or as there are.
fn travel(
    direction: &Direction,
    request: &Request,
    game: &mut Game,
    sink: &mut dyn EventSink,
) -> Result<Flow, Failure> {
    let lines = request.count()?.unwrap_or(1);
    let available = (direction.available)(game);
    if available == 0 {
        return Err(direction.none.with([]).into());
    }
    let warning = (available < lines).then(|| direction.fewer.with([Detail::text(available)]));
    with_warning(warning, request.options, sink, |sink| {
        (0..lines.min(available)).for_each(|_| (direction.go)(game));
        sink.changed(game.cube())?;
        Ok(Flow::Continue)
    })
}

static RESET: Command = Command {
    words: &["reset", "초기화"],
    precedence: Precedence::Command,
    summary: Phrase::new("return to the solved cube", "맞춰진 큐브로 돌아갑니다"),
    details: Phrase::new(
        "The count and the clock go on, and this is no win.",
        "조작 수와 시간은 그대로이고, 맞춘 것으로 치지 않습니다.",
    ),
    example: "reset",
    ..Command::action(|_, game, _, sink| reset(game, sink))
};

fn reset(game: &mut Game, sink: &mut dyn EventSink) -> Result<Flow, Failure> {
    game.restart(&Algorithm::default());
    sink.changed(game.cube())?;
    Ok(Flow::Continue)
}

static SHOW: Command = Command {
    words: &["show", "보기"],
    argument: Argument::CUBE,
    precedence: Precedence::Command,
    in_entry: InEntry::AsksAgain,
    summary: Phrase::new("draw the cube", "큐브의 전개도를 그립니다"),
    details: Phrase::new(
        "The top (U) sits over the front (F), and the middle row is left, front, right, back.\n\
         A CUBE is moves on a solved cube, a state, a state and then moves, or a link. Without \
         one, the game uses its own cube.",
        "윗면(U)이 앞면(F) 위에 있고, 가운데 줄은 왼쪽, 앞, 오른쪽, 뒤 순서입니다.\n\
         CUBE는 맞춰진 큐브에 할 회전, 상태, 상태 뒤의 회전, 또는 링크입니다. 생략하면 지금 \
         큐브입니다.",
    ),
    example: "show R U R' U'",
    ..Command::question(|request, game, _| show(request, game))
};

fn show(request: &mut Request, game: Option<&Game>) -> Result<Work, LineError> {
    let cube = request.position(game, Expect::Moves)?.cube();
    Ok(Work::done(PlayAnswer::Net(cube)))
}

static HISTORY: Command = Command {
    words: &["history", "내역"],
    precedence: Precedence::Command,
    summary: Phrase::new(
        "print the scramble and the moves since",
        "스크램블과 그 뒤의 회전을 보여 줍니다",
    ),
    details: Phrase::new(
        "It is a move file that replays to the present cube. It keeps 1 MB, and starts with a \
         `load` when the start is gone. Moves that passed through the solved cube become \
         comments, so that the replay does not win early.",
        "그대로 입력하면 지금 큐브가 되는 파일입니다. 1 MB까지 남기고, 앞부분이 지워졌으면 \
         `load`로 시작합니다. 중간에 큐브가 맞춰졌다면 거기까지는 주석이 됩니다.",
    ),
    example: "R U\n\
              history",
    ..Command::action(|_, game, _, sink| history(game, sink))
};

fn history(game: &Game, sink: &mut dyn EventSink) -> Result<Flow, Failure> {
    sink.answer(PlayAnswer::History(game.replay()).into())?;
    Ok(Flow::Continue)
}
