//! A solve has all that any timer keeps of it.

use std::borrow::Cow;

use crate::formats::calendar::Date;
use crate::formats::time::Time;
use crate::text::{joined, one_line};
use std::fmt::{self, Display, Formatter};

/// The session that is used unless another is named.
pub(crate) const DEFAULT_SESSION: &str = "default";
/// CsTimer's name for the 3x3, which the store leaves out.
pub(crate) const USUAL_PUZZLE: &str = "333";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Solve<'a> {
    pub(crate) time: Time,
    /// The case that was trained, if any: `OLL 27`.
    pub(crate) case: Cow<'a, str>,
    pub(crate) date: Option<Date>,
    pub(crate) scramble: Cow<'a, str>,
    pub(crate) note: Cow<'a, str>,
    /// Each phase but the last ended at these milliseconds. The latest comes first.
    pub(crate) splits: Vec<u32>,
    /// What csTimer has after the date, as JSON values with commas between them.
    pub(super) recording: Cow<'a, str>,
}

impl<'a> Solve<'a> {
    pub(crate) fn new(time: Time, date: Option<Date>, scramble: Cow<'a, str>) -> Self {
        Self {
            time,
            date,
            scramble,
            ..Self::default()
        }
    }

    /// Returns the milliseconds that each phase took.
    pub(crate) fn phases(&self) -> impl Iterator<Item = u32> {
        let ends = self.splits.iter().rev().copied().chain([self.time.millis]);
        ends.scan(0, |start, end| {
            Some(end.saturating_sub(std::mem::replace(start, end)))
        })
    }

    pub(super) fn set_phases(&mut self, phases: &[u32]) {
        let ends = phases.iter().scan(0, |end: &mut u32, &phase| {
            *end = end.saturating_add(phase);
            Some(*end)
        });
        self.splits = ends.take(phases.len().saturating_sub(1)).collect();
        self.splits.reverse();
    }
}

/// The time with its phases and its note, as csTimer lists it: `12.34=4.00+8.34[lucky]`.
impl Display for Solve<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.time)?;
        if !self.splits.is_empty() {
            write!(f, "={}", joined(self.phases().map(Time::plain), "+"))?;
        }
        if !self.note.is_empty() {
            write!(f, "[{}]", one_line(&self.note))?;
        }
        Ok(())
    }
}
