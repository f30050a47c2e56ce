//! The state of a game, and the events around its answers.

use std::time::Duration;

use crate::command::Event;
use crate::cube::Mode;
use crate::game::{Ending, Entry, Game, GuideStatus};
use crate::json::{Members, Value};
use crate::phrase::Language;
use crate::view::json;
use crate::view::json::error::error_object;
use crate::view::page::{Page, Place, Source, Spaced};
use crate::view::text::solve::entry::entry_request;

pub(crate) fn event_members<'a>(
    page: Page,
    mode: Mode,
    place: Place,
    event: Event<'a>,
    source: Source,
) -> Members<'a> {
    match event {
        Event::Answered(answer) => json::answer_members(page, mode, place, answer),
        Event::Refused(error) => vec![(
            "error",
            error_object(page.language, mode, place, error, source),
        )],
        Event::Warned(error) => vec![(
            "warning",
            error_object(page.language, mode, place, error, source),
        )],
        Event::Guided(status) => vec![("guide", guide(status))],
        Event::Asked(entry) => vec![("entry", entry_object(page.language, mode, entry))],
        Event::Offered(..)
        | Event::Solved(..)
        | Event::SwitchedToStandard
        | Event::Cued(_)
        | Event::Noticed(_)
        | Event::Progressed(..) => Vec::new(),
    }
}

fn entry_object(language: Language, mode: Mode, entry: &Entry) -> Value<'static> {
    Value::Object(vec![
        ("face", entry.wanted().map(Value::text).into()),
        ("rows", entry.rows().into()),
        ("text", Value::text(entry_request(language, mode, entry))),
    ])
}

fn guide(status: &GuideStatus) -> Value<'_> {
    Value::Object(vec![
        ("done", status.route.done().into()),
        ("length", status.route.length.into()),
        ("moves", Value::text(Spaced(status.route.ahead.iter()))),
        ("way_back", Value::text(&status.way_back)),
    ])
}

/// What every line's object ends with; the last object has the ending and the time too.
pub(crate) fn game_members(game: &Game, end: Option<(Ending, Duration)>) -> Members<'static> {
    let ending = |(ending, elapsed): (Ending, Duration)| {
        let name = match ending {
            Ending::Quit | Ending::Interrupted => "quit",
            Ending::Won { .. } => "won",
            Ending::Stopped => "stopped",
        };
        vec![
            ("ended", Value::text(name)),
            ("seconds", elapsed.as_secs().into()),
        ]
    };
    let mut members = end.map(ending).unwrap_or_default();
    let position = vec![
        ("state", Value::text(game.cube().state())),
        ("colors", Value::text(game.cube().color_state())),
        ("count", game.count().into()),
    ];
    members.push(("game", Value::Object(position)));
    members
}
