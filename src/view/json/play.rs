//! The answers of `commands/play.rs`.

use super::state;
use crate::command::commands::play::PlayAnswer;
use crate::game::Replay;
use crate::json::{Members, Value};
use crate::view::page::{Page, Spaced};
use crate::view::text;

pub(super) fn play_members(page: Page, answer: &PlayAnswer) -> Members<'_> {
    match answer {
        PlayAnswer::Scramble(moves, cube) => vec![
            ("moves", Value::text(moves)),
            ("state", Value::text(cube.state())),
        ],
        PlayAnswer::Net(cube) => state(cube),
        PlayAnswer::History(replay) => history(replay, text::play::play_answer(page, answer)),
    }
}

fn history(replay: &Replay, text: String) -> Members<'_> {
    vec![
        ("load", replay.state.as_ref().map(Value::text).into()),
        ("scramble", Value::text(Spaced(replay.scramble.iter()))),
        ("moves", Value::text(Spaced(replay.moves.iter()))),
        ("text", Value::text(text)),
    ]
}
