//! The JSON of cubes, holds and times, which are in milliseconds.

use crate::cube::{Cube, Hold};
use crate::formats::calendar::Date;
use crate::formats::json::{Members, Value};
use crate::formats::time::{Score, Time};
use crate::timer::Average;

pub(crate) fn date_value(date: Option<Date>) -> Value<'static> {
    date.map(Date::seconds).into()
}

pub(crate) fn score_value(score: Score) -> Value<'static> {
    score
        .millis()
        .map_or_else(|| Value::text("DNF"), Value::from)
}

/// The `time` member includes the penalty.
pub(crate) fn time_members(time: Time) -> Members<'static> {
    let penalty = time
        .penalty
        .millis()
        .map_or(score_value(Score::DNF), |millis| u64::from(millis).into());
    vec![
        ("time", u64::from(time.total()).into()),
        ("penalty", penalty),
    ]
}

pub(crate) fn average_members(averages: &[Average]) -> impl Iterator<Item = (&str, Value<'_>)> {
    averages
        .iter()
        .map(|one| (one.size.name, Value::Object(average_value(one))))
}

pub(crate) fn average_value(average: &Average) -> Members<'static> {
    vec![
        ("current", average.current.map(score_value).into()),
        ("best", average.best.map(score_value).into()),
    ]
}

pub(crate) fn state_members(cube: &Cube) -> Members<'static> {
    vec![
        ("state", Value::text(cube.state())),
        ("colors", Value::text(cube.color_state())),
    ]
}

pub(crate) fn hold_object(hold: Hold) -> Value<'static> {
    Value::Object(vec![
        ("top", Value::text(hold.top)),
        ("front", Value::text(hold.front)),
    ])
}
