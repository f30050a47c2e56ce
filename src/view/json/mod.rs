//! Events as the members of JSON objects. Keys and codes are never translated.

mod error;
mod game;
mod learn;
mod play;
mod program;
mod solve;
mod speed;
mod study;
mod timer;

pub(crate) use game::game_members;

use crate::command::Answer;
use crate::cube::{Cube, Hold};
use crate::json::{Members, Value};
use crate::view::style::Style;

impl Style {
    /// Any text in it is without colour.
    fn answer_members(mut self, answer: &Answer) -> Members<'_> {
        self.colored = false;
        match answer {
            Answer::Play(answer) => self.play_members(answer),
            Answer::Learn(answer) => self.learn_members(answer),
            Answer::Solve(answer) => self.solve_members(answer),
            Answer::Study(answer) => study::study_members(answer),
            Answer::Speed(answer) => self.speed_members(answer),
            Answer::Timer(answer) => timer::timer_members(answer),
            Answer::Program(answer) => self.program_members(answer),
            Answer::Practice(answer) => self.practice_members(answer),
        }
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
