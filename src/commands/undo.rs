//! `undo`, `redo`, `reset` and `history` go back and forth through the game's lines.

use crate::cube::{Mode, Move};
use crate::dispatch::{Argument, Command, Context, Request};
use crate::error::{Cause, Result};
use crate::formats::json::Value;
use crate::game::{Replay, Timeline, TurnSink};
use crate::notation::Algorithm;
use crate::text::{Message, Phrase, joined};
use crate::view::page::{Page, Spaced};

pub(super) static UNDO: Command = Command {
    words: &["undo", "되돌리기"],
    argument: Argument::COUNT,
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
    ..Command::in_game(|request, context| travel(&BACKWARD, request, context))
};

pub(super) static REDO: Command = Command {
    words: &["redo", "다시"],
    argument: Argument::COUNT,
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
    ..Command::in_game(|request, context| travel(&FORWARD, request, context))
};

pub(super) const NOTHING_TO_UNDO: Cause = Cause::new(
    "nothing_to_undo",
    "There is nothing to undo.",
    "되돌릴 것이 없습니다.",
);

/// What differs between `undo` and `redo`.
struct Direction {
    available: fn(&Timeline) -> usize,
    go: fn(&mut Timeline),
    none: Cause,
    fewer: Cause<1>,
}

const BACKWARD: Direction = Direction {
    available: Timeline::undoable,
    go: Timeline::undo,
    none: NOTHING_TO_UNDO,
    fewer: Cause::new(
        "nothing_to_undo",
        "There are not that many lines to undo, only {0}.",
        "되돌릴 수 있는 줄은 {0}개뿐입니다.",
    ),
};
const FORWARD: Direction = Direction {
    available: Timeline::redoable,
    go: Timeline::redo,
    none: Cause::new(
        "nothing_to_redo",
        "There is nothing to redo.",
        "다시 실행할 것이 없습니다.",
    ),
    fewer: Cause::new(
        "nothing_to_redo",
        "There are not that many lines to redo, only {0}.",
        "다시 실행할 수 있는 줄은 {0}개뿐입니다.",
    ),
};

/// Undoes or redoes as many lines as are asked for, or as there are.
fn travel(direction: &Direction, request: &Request, context: &mut Context) -> Result {
    let lines = request.count()?.unwrap_or(1);
    let available = (direction.available)(&context.game.timeline);
    if available == 0 {
        return Err(direction.none.into());
    }
    let warning =
        (available < lines).then(|| (direction.fewer.with([&available]), Message::default()));
    context.despite(warning, request.source, |context| {
        (0..lines.min(available)).for_each(|_| (direction.go)(&mut context.game.timeline));
        context.console.changed(context.game.cube());
    })
}

pub(super) static RESET: Command = Command {
    words: &["reset", "초기화"],
    summary: Phrase::new("return to the solved cube", "맞춰진 큐브로 돌아갑니다"),
    details: Phrase::new(
        "The count and the clock go on, and this is no win.",
        "조작 수와 시간은 그대로이고, 맞춘 것으로 치지 않습니다.",
    ),
    example: "reset",
    ..Command::in_game(reset)
};

fn reset(_: &Request, context: &mut Context) -> Result {
    context.game.restart(&Algorithm::default());
    context.console.changed(context.game.cube());
    Ok(())
}

pub(super) static HISTORY: Command = Command {
    words: &["history", "내역"],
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
    keys: "load scramble moves text",
    ..Command::in_game(history)
};

fn history(request: &Request, context: &mut Context) -> Result {
    let replay = context.game.replay();
    let members = vec![
        ("load", replay.state.as_ref().map(Value::text).into()),
        (
            "scramble",
            Value::text(Spaced(replay.history.scramble.iter())),
        ),
        ("moves", Value::text(Spaced(replay.history.moves.iter()))),
    ];
    context.answer(
        request
            .page
            .text_answer(&move_file(request.page, &replay), members),
    )
}

const MOVES_PER_LINE: usize = 20;
const NO_HISTORY: Phrase = Phrase::new("// No moves yet.", "// 아직 돌린 것이 없습니다.");
const START_IS_GONE: Phrase = Phrase::new(
    "// The start is gone: only the last 1 MB of moves is kept.",
    "// 앞부분은 지워졌습니다. 기록은 마지막 1 MB만 남습니다.",
);
const SOLVED_ON_THE_WAY: Phrase = Phrase::new(
    "// These moves ended on the solved cube, so a replay starts after them:",
    "// 아래 회전으로 큐브가 한 번 맞춰졌으므로, 그다음부터 재생합니다:",
);

fn move_file(page: Page, replay: &Replay) -> String {
    let switch = |mode: Mode| format!("mode {}", mode.name());
    let mut lines = Vec::new();
    if replay.history.start_is_gone {
        lines.push(page.say(START_IS_GONE));
    }
    if !replay.earlier.is_empty() {
        lines.push(page.say(SOLVED_ON_THE_WAY));
    }
    lines.extend(move_lines(&replay.earlier).map(|line| format!("// {line}")));
    lines.extend(replay.modes[0].map(switch));
    lines.extend(replay.state.iter().map(|state| format!("load {state}")));
    lines.extend(move_lines(&replay.history.scramble).chain(move_lines(&replay.history.moves)));
    lines.extend(replay.modes[1].map(switch));
    if lines.iter().all(|line| line.starts_with("mode ")) {
        lines.push(page.say(NO_HISTORY));
    }
    lines.join("\n") + "\n"
}

fn move_lines(moves: &[Move]) -> impl Iterator<Item = String> {
    moves.chunks(MOVES_PER_LINE).map(|line| joined(line, " "))
}
