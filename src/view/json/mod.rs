//! Events as the members of JSON objects. Keys and codes are never translated.

mod competition;
mod error;
mod game;
mod learn;
mod play;
mod program;
mod reference;
mod solve;
mod speed;
mod study;
mod timer;

pub(crate) use game::{event_members, game_members};
pub(super) use reference::reference;

use crate::command::Answer;
use crate::cube::{Cube, Hold, Mode};
use crate::json::{Members, Value};
use crate::view::page::{Page, Place};

/// Any text in it is without colour.
fn answer_members(mut page: Page, mode: Mode, place: Place, answer: &Answer) -> Members<'_> {
    page.colored = false;
    match answer {
        Answer::Play(answer) => play::play_members(page, answer),
        Answer::Learn(answer) => learn::learn_members(page.language, answer),
        Answer::Solve(answer) => solve::solve_members(page, place, answer),
        Answer::Study(answer) => study::study_members(answer),
        Answer::Speed(answer) => speed::speed_members(page.language, answer),
        Answer::Timer(answer) => timer::timer_members(answer),
        Answer::Competition(answer) => competition::members(answer),
        Answer::Program(answer) => program::program_members(page, mode, answer),
        Answer::Practice(answer) => timer::practice_members(page.language, answer),
    }
}

fn state(cube: &Cube) -> Members<'static> {
    vec![
        ("state", Value::text(cube.state())),
        ("colors", Value::text(cube.color_state())),
    ]
}

fn hold_object(hold: Hold) -> Value<'static> {
    Value::Object(vec![
        ("top", Value::text(hold.top)),
        ("front", Value::text(hold.front)),
    ])
}
