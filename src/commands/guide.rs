//! `next`, `back` and `play` follow the moves that were offered last.

use super::hint::HINT;
use super::solve::SOLVE;
use crate::cube::{Cube, Move};
use crate::dispatch::{Argument, Command, Context, Request};
use crate::error::{Cause, Result};
use crate::formats::json::{Members, Value};
use crate::game::{Game, Route, TurnSink, turns_among};
use crate::names::how_to_hold;
use crate::notation::{Algorithm, Text};
use crate::text::{Language, Phrase, joined};
use crate::view::guide::for_follower;
use crate::view::moves::{in_words, turning};
use crate::view::page::{Page, Spaced};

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
         On a terminal, Enter alone repeats `next`, and a picture shows your cube before the \
         move: the layer that turns is lit, and an arrow with two heads is a half turn.",
        "안내란 `solve`, `hint` 등이 마지막으로 알려 준 회전입니다. 직접 입력하든 되돌리든 그 \
         길 위에 있는 동안은 유지됩니다. 힌트 하나를 다 돌리면 다음 힌트를 주고, 안내가 \
         없으면 솔버의 해법을 시작합니다.\n\
         터미널에서는 Enter만 눌러도 `next`를 반복합니다. 그림은 돌리기 전의 모습입니다. 밝은 \
         층을 화살표 방향으로 돌리고, 화살촉이 둘이면 반 바퀴입니다.",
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
    let status = context.game.guide_status();
    if !status.is_some_and(|status| status.is_under_way()) {
        let is_learning = context.game.step().is_some();
        let helper = if is_learning { &HINT } else { &SOLVE };
        context.run(helper, Text::new(""), request.source)?;
        if is_learning || context.game.cube().is_solved() {
            return Ok(());
        }
    }
    let game = &mut context.game;
    let walk = GuideWalk::forward(game.cube(), &route(game, None)?, count);
    game.follow_guide(None);
    game.play_unseen(walk.moves.iter().copied().collect());
    show_walk(&walk, context)
}

/// Gives the guide's route through the present cube, on the way of this index or else on any.
fn route(game: &Game, way: Option<usize>) -> Result<Route> {
    let guide = game.guide().ok_or(NO_GUIDE)?;
    let route = match way {
        Some(way) if !guide.has_way(way) => {
            return Err(NO_SUCH_WAY.with([&guide.ways()]));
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
    let walk = GuideWalk::backward(game.cube(), &route(game, None)?, count);
    if walk.moves.is_empty() {
        return Err(NOTHING_BEHIND.into());
    }
    game.take_back(&walk.moves.iter().copied().collect());
    show_walk(&walk, context)
}

/// A pipe gets the classic net. On a terminal a walk draws the cube itself.
fn show_walk(walk: &GuideWalk, context: &mut Context) -> Result {
    let page = context.console.page;
    if !page.on_terminal {
        context.console.changed(context.game.cube());
    }
    context.is_following = true;
    context.answer(page.answer(|| walk.text(page), || walk.json(page)))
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

/// This answer tells the moves that `next` or `back` has made along the guide.
struct GuideWalk {
    start: Cube,
    moves: Vec<Move>,
    is_backward: bool,
    /// After the walk, `done` of the guide's `length` moves are made.
    done: usize,
    length: usize,
    /// These two counts leave out the rotations, which a person is told as ways to hold the cube.
    turns_done: usize,
    turns: usize,
}

impl GuideWalk {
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

/// Gives the first `count` turns, or all that there are, with the rotations before them and any
/// that end the moves.
fn first_turns(moves: &[Move], count: usize) -> &[Move] {
    let mut places = (0..moves.len()).filter(|&at| !moves[at].is_rotation());
    match (places.nth(count - 1), places.next()) {
        (Some(last), Some(_)) => &moves[..=last],
        _ => moves,
    }
}

const MOVE: Phrase<4> = Phrase::new("Move {0} of {1}, {2}: {3}", "{0}번째 수({0}/{1}), {2}: {3}");
const MOVE_BACK: Phrase<4> = Phrase::new(
    "Back to {0} of {1}, by {2}: {3}",
    "{1}수 중 {0}수로 돌아갑니다, {2}: {3}",
);

impl GuideWalk {
    fn cube_after(&self, made: usize) -> Cube {
        self.start.after(self.moves[..made].iter().copied())
    }

    /// A rotation is said as the hold that it leads to, which is safe for one who has taken it
    /// already. Of several in a row, only the last is said.
    fn hold_at(&self, language: Language, index: usize) -> Option<String> {
        let is_rotation = |at: usize| self.moves.get(at).is_some_and(|turn| turn.is_rotation());
        let is_said = is_rotation(index) && !is_rotation(index + 1);
        is_said.then(|| how_to_hold(language, (&self.cube_after(index + 1)).into()))
    }

    /// Says a turn with its number, after its picture where the page has pictures.
    fn turn_at(&self, page: Page, index: usize) -> Option<String> {
        let turn = Some(self.moves[index]).filter(|turn| !turn.is_rotation())?;
        let later = turns_among(&self.moves[index + 1..]);
        let (phrase, done) = if self.is_backward {
            (MOVE_BACK, self.turns_done + later)
        } else {
            (MOVE, self.turns_done - later)
        };
        let words = page.fill(
            phrase,
            [&done, &self.turns, &turn, &in_words(page.language, turn)],
        );
        if page.has_pictures() {
            return Some(turning(page, &self.cube_after(index), turn) + &page.prose(&words));
        }
        Some(page.prose(&words))
    }

    /// Says the moves in one paragraph.
    fn prose(&self, language: Language) -> String {
        let sentence = |(index, turn): (usize, &Move)| {
            if turn.is_rotation() {
                self.hold_at(language, index)
            } else {
                Some(in_words(language, *turn))
            }
        };
        joined(self.moves.iter().enumerate().filter_map(sentence), " ")
    }
}

impl GuideWalk {
    fn text(&self, page: Page) -> String {
        let draws_turns = page.has_pictures() && turns_among(&self.moves) > 0;
        let draws_end = page.on_terminal && page.is_talkative() && !draws_turns;
        let end = draws_end.then(|| for_follower(page, &self.cube_after(self.moves.len())));
        let said = |index| match self.hold_at(page.language, index) {
            Some(hold) => Some(page.prose(&hold)),
            None => self.turn_at(page, index),
        };
        end.into_iter()
            .chain((0..self.moves.len()).filter_map(said))
            .collect()
    }

    fn json(&self, page: Page) -> Members<'_> {
        let walk = Value::Object(vec![
            ("moves", Value::text(Spaced(self.moves.iter()))),
            ("done", self.done.into()),
            ("length", self.length.into()),
            ("text", Value::text(self.prose(page.language))),
        ]);
        vec![("walk", walk)]
    }
}
