//! The line editor does no I/O: [`keys`] turns a terminal's bytes into keys, the [`editor`] turns
//! keys into a line, and [`drawing`] gives the text that brings the screen up to date. In the
//! timer, the [`clock`] sees each key first.

mod clock;
#[cfg(test)]
mod clock_tests;
mod drawing;
mod editor;
mod keys;
mod recall;
#[cfg(test)]
mod tests;

pub(crate) use clock::{Clock, ClockAction};
pub(crate) use drawing::Drawing;
pub(crate) use editor::{Arrival, Editor, KeyOutcome};
pub(crate) use keys::{ASK_FOR_RELEASES, Key, Keys};
