//! Inspection and the running clock, driven by one key.

use std::time::Duration;

use super::time::{Penalty, Time};

pub(crate) const INSPECTION: Duration = Duration::from_secs(15);
const LONGEST_INSPECTION: Duration = Duration::from_secs(17);

/// Each phase holds the reading of the clock at its start.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Stopwatch {
    #[default]
    Ready,
    Inspecting(Duration),
    /// With the inspection's penalty.
    Running(Duration, Penalty),
}

impl Stopwatch {
    /// Goes on to the next phase, and gives the time if that ends a solve.
    pub(crate) fn press(&mut self, now: Duration, has_inspection: bool) -> Option<Time> {
        let before = std::mem::take(self);
        *self = match before {
            Self::Ready if has_inspection => Self::Inspecting(now),
            Self::Ready => Self::Running(now, Penalty::NONE),
            Self::Inspecting(start) => {
                Self::Running(now, inspection_penalty(now.saturating_sub(start)))
            }
            Self::Running(start, penalty) => {
                let millis = now
                    .saturating_sub(start)
                    .as_millis()
                    .try_into()
                    .unwrap_or(u32::MAX);
                return Some(Time { millis, penalty });
            }
        };
        None
    }
}

pub(crate) fn inspection_penalty(time: Duration) -> Penalty {
    match time {
        _ if time >= LONGEST_INSPECTION => Penalty::Dnf,
        _ if time >= INSPECTION => Penalty::PLUS_TWO,
        _ => Penalty::NONE,
    }
}
