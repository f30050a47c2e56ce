//! The rules of inspection, and what a timer's clock can show.

use std::time::Duration;

use crate::formats::time::Penalty;

pub(crate) const INSPECTION_TIME: Duration = Duration::from_secs(15);
const LONGEST_INSPECTION: Duration = Duration::from_secs(17);
/// A judge calls out these seconds of an inspection.
const CALLS: [u64; 2] = [8, 12];

/// What the clock has to show at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dial {
    Waiting(Bar),
    Inspecting(Duration, Bar),
    /// How long the solve has lasted, the inspection's penalty, and which phase of how many this is.
    Running(Duration, Penalty, (usize, usize)),
}

/// What is known of the space bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bar {
    Up,
    /// The bar was pressed, but letting it go now would start nothing.
    Pressed,
    /// The press has not been followed by repeats, as it would have been by now on most computers.
    TooShort,
    Ready,
}

/// The key by which somebody meant to start the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Starter {
    Bar,
    Enter,
}

pub(crate) fn inspection_penalty(time: Duration) -> Penalty {
    match time {
        _ if time >= LONGEST_INSPECTION => Penalty::DNF,
        _ if time >= INSPECTION_TIME => Penalty::PLUS_TWO,
        _ => Penalty::NONE,
    }
}

/// Returns the seconds that a judge has last called out, after so much of an inspection.
pub(crate) fn last_call(time: Duration) -> Option<u64> {
    CALLS.into_iter().rfind(|&call| call <= time.as_secs())
}
