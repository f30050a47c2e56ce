//! `next`, `back` and `play` follow the moves that were offered last.

use super::hint::HINT;
use super::solve::SOLVE;
use crate::cube::{Cube, Move};
use crate::dispatch::{Argument, Command, Context, Request};
use crate::error::{Cause, Result};
use crate::formats::json::Value;
use crate::game::{Game, Route, TurnSink, turns_among};
use crate::names::how_to_hold;
use crate::notation::{Algorithm, Text, undone};
use crate::text::Phrase;
use crate::view::guide::{MOVE, numbered_move};
use crate::view::moves::in_words;
use crate::view::page::{Page, Source, Spaced};

pub(crate) static NEXT: Command = Command {
    words: &["next", "다음"],
    argument: Argument::COUNT,
    summary: Phrase::new(
        "make the guide's next N moves, and say them in words",
        "안내의 다음 N수를 돌리고 말로 설명합니다",
    ),
    details: Phrase::new(
        "The guide is what `solve`, `hint` or another question offered last. It stays for as \
         long as your turns lie along it, whether typed, played or undone. When a hint's step \
         is done, `next` gives the next hint; with no guide it starts the solver's.\n\
         At a terminal, each screen shows the cube as it is in your hands and asks for one move. Enter, \
         or `next`, says that you have made it. The layer to turn has a bright frame, and an arrow \
         with two heads is a half turn.",
        "안내란 `solve`, `hint` 등이 마지막으로 알려 준 회전입니다. 직접 입력하든 되돌리든 그 \
         길 위에 있는 동안은 유지됩니다. 힌트 하나를 다 돌리면 다음 힌트를 주고, 안내가 \
         없으면 솔버의 해법을 시작합니다.\n\
         터미널에서는 화면마다 지금 손에 든 큐브를 보여 주고 한 수를 알려 줍니다. 돌렸으면 Enter나 \
         `next`입니다. 테두리가 밝은 층을 화살표 방향으로 돌리고, 화살촉이 둘이면 반 바퀴입니다.",
    ),
    example: "scramble\n\
              solve\n\
              next",
    keys: "walk(moves done length text)",
    ..Command::in_game(next)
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
    "That answer has moves on the inverse, or is not there: they go up to {0}. To go on from one in \
     ( ), put it after a bar, as in `find eo,dr --niss | F (R B)`.",
    "인버스의 회전이 있거나 없는 답입니다. 답은 {0}번까지입니다. ( )가 있는 답에서 이어 가려면 \
     `find eo,dr --niss | F (R B)`처럼 `|` 뒤에 쓰세요.",
);

/// Makes the guide's next moves. If none are left, it first runs `hint` or `solve`.
fn next(request: &Request, context: &mut Context) -> Result {
    let count = request.count()?.unwrap_or(1);
    if context.has_follower() {
        return go_on(count, request.source, context);
    }
    if !is_under_way(&context.game) {
        ask_helper(request.source, context)?;
        if context.game.step().is_some() || context.game.cube().is_solved() {
            return Ok(());
        }
    }
    let game = &mut context.game;
    let moves = first_turns(route(game, None)?.ahead, count);
    game.follow_guide(None);
    game.play_unseen(moves.iter().copied().collect());
    tell_walk(&moves, false, context)
}

/// Takes a follower's word that the move on the screen is made, and shows the next screen.
fn go_on(count: usize, source: Source, context: &mut Context) -> Result {
    let game = &mut context.game;
    let is_asked = context.console.told.asked == Some(*game.cube());
    let was_under_way = is_under_way(game);
    if is_asked && game.cube().is_solved() && game.is_guiding() && !was_under_way {
        game.confirm();
        return Ok(());
    }
    if is_asked && was_under_way {
        game.follow_guide(None);
        game.follow(&Algorithm::from_iter(first_turns(
            route(game, None)?.ahead,
            count,
        )));
    }
    let needs_hint = game.step().is_some() && !is_under_way(game) && !game.cube().is_solved();
    if needs_hint || !was_under_way {
        return ask_helper(source, context);
    }
    context.tell_guide(0);
    Ok(())
}

fn is_under_way(game: &Game) -> bool {
    game.guide_status()
        .is_some_and(|status| status.is_under_way())
}

fn ask_helper(source: Source, context: &mut Context) -> Result {
    let helper = context.game.step().map_or(&SOLVE, |_| &HINT);
    context.run(helper, Text::new(""), source)
}

/// Returns the guide's route through the present cube, on the way of this index or else on any.
fn route(game: &Game, way: Option<usize>) -> Result<Route> {
    let guide = game.guide().ok_or(NO_GUIDE)?;
    let ways = &guide.offer.ways;
    let route = match way {
        Some(way) if ways.get(way).is_none_or(Option::is_none) => {
            return Err(NO_SUCH_WAY.with([&ways.len()]));
        }
        Some(way) => guide.route_on(way, game.cube()),
        None => guide.route(game.cube()),
    };
    route.ok_or_else(|| match game.guide_status() {
        Some(status) if !status.way_back.is_empty() => NEAR_GUIDE.with([&status.way_back]),
        _ => OFF_GUIDE.into(),
    })
}

pub(super) static BACK: Command = Command {
    words: &["back", "이전", "뒤로"],
    argument: Argument::COUNT,
    summary: Phrase::new(
        "take back the guide's last N moves",
        "안내의 마지막 N수를 되돌립니다",
    ),
    details: Phrase::new(
        "It says in words how to take each back, and lowers the count again. If you have turned \
         something else than you were told, use `fix`.",
        "되돌리는 법을 말로 설명하고, 조작 수도 줄입니다. 안내와 다르게 돌렸다면 `fix`를 쓰세요.",
    ),
    example: "scramble\n\
              next 3\n\
              back",
    keys: "walk(moves done length text)",
    ..Command::in_game(back)
};

const NOTHING_BEHIND: Cause = Cause::new(
    "nothing_behind",
    "The cube is where the guide starts, so `back` goes no further. `undo` takes back other lines.",
    "안내의 맨 처음이라 더 돌아갈 수 없습니다. 다른 줄은 `undo`로 되돌립니다.",
);

fn back(request: &Request, context: &mut Context) -> Result {
    let game = &mut context.game;
    let count = request.count()?.unwrap_or(1);
    game.reopen_earlier_guide();
    let behind = route(game, None)?.behind.into_iter().rev();
    let moves = first_turns(
        behind
            .filter_map(|turn| turn.inverse().normalized())
            .collect(),
        count,
    );
    if moves.is_empty() {
        return Err(NOTHING_BEHIND.into());
    }
    game.take_back(&moves.iter().copied().collect());
    tell_walk(&moves, true, context)
}

/// Tells the moves that have just been made. A follower then gets the screen for the next one, in
/// the place of the classic net.
fn tell_walk(moves: &[Move], is_backward: bool, context: &mut Context) -> Result {
    let (page, route) = (context.console.page, route(&context.game, None)?);
    let (lines, prose) = in_sentences(page, moves, is_backward, &route, context.game.cube());
    let walk = Value::Object(vec![
        ("moves", Value::text(Spaced(moves.iter()))),
        ("done", route.done().into()),
        ("length", route.length.into()),
        ("text", Value::text(prose.join(" "))),
    ]);
    if context.has_follower() {
        context.console.say(&lines);
        context.tell_guide(lines.lines().count());
        return Ok(());
    }
    context.console.changed(context.game.cube());
    context.answer(page.answer(|| lines, || vec![("walk", walk)]))
}

/// Says the moves that led to a cube, as numbered lines and as bare sentences. A rotation is said as
/// the hold that it leads to, which is safe for one who has taken it already.
fn in_sentences(
    page: Page,
    moves: &[Move],
    is_backward: bool,
    route: &Route,
    end: &Cube,
) -> (String, Vec<String>) {
    let (mut lines, mut prose) = (String::new(), Vec::new());
    let done = route.turns() - turns_among(&route.ahead);
    for (at, &turn) in moves.iter().enumerate() {
        let later = &moves[at + 1..];
        if !turn.is_rotation() {
            let (phrase, number) = if is_backward {
                (MOVE_BACK, done + turns_among(later))
            } else {
                (MOVE, done.saturating_sub(turns_among(later)))
            };
            lines += &numbered_move(page, phrase, [number, route.turns()], turn);
            prose.push(in_words(page.language, turn));
        } else if !later.first().is_some_and(|next| next.is_rotation()) {
            let cube = end.after(undone(later));
            let hold = how_to_hold(page.language, (&cube).into());
            lines += &page.prose(&hold);
            prose.push(hold);
        }
    }
    (lines, prose)
}

pub(super) static PLAY: Command = Command {
    words: &["play", "재생"],
    argument: Argument::COUNT,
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
    ..Command::in_game(play)
};

const FINISHED: Cause = Cause::new(
    "guide_finished",
    "All the moves that were offered are made: type `hint` or `solve` again.",
    "알려 드린 회전은 모두 돌렸습니다. `hint`나 `solve`를 다시 입력해 주세요.",
);

fn play(request: &Request, context: &mut Context) -> Result {
    let game = &mut context.game;
    let way = request.count()?.map(|number| number - 1);
    let moves = Algorithm::from_iter(route(game, way)?.ahead);
    if moves.is_empty() {
        return Err(FINISHED.into());
    }
    game.follow_guide(way);
    game.play(moves.into(), &mut context.console);
    Ok(())
}

/// Keeps the first `count` turns, or all that there are, with the rotations before them and any
/// that end the moves.
fn first_turns(mut moves: Vec<Move>, count: usize) -> Vec<Move> {
    let mut places = (0..moves.len()).filter(|&at| !moves[at].is_rotation());
    if let (Some(last), Some(_)) = (places.nth(count - 1), places.next()) {
        moves.truncate(last + 1);
    }
    moves
}

const MOVE_BACK: Phrase<4> = Phrase::new(
    "Back to {0} of {1}, by {2}: {3}",
    "{1}수 중 {0}수로 돌아갑니다, {2}: {3}",
);
