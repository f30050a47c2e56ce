//! The space bar as a speedcuber uses it: hold, let go, solve, slap.
//!
//! Some terminals tell of a key's release. The others only repeat a held key, after a delay, so
//! there a press starts the clock and each repeat starts it anew.

use std::time::Duration;

use super::keys::Key;

/// A held key repeats first within this time, and then within that.
const FIRST_REPEAT: Duration = Duration::from_millis(700);
const NEXT_REPEAT: Duration = Duration::from_millis(200);
/// A hand that falls on the keyboard hits its keys within this time.
const SLAP: Duration = Duration::from_millis(250);
/// Keys that came while the solve was being saved are read within this time.
const BACKLOG: Duration = Duration::from_millis(20);

#[derive(Default)]
pub(crate) struct Bar {
    pub(crate) has_releases: bool,
    /// It is down, and its release will count.
    pub(crate) is_down: bool,
    /// A key that may still be held, and until when it would repeat.
    held: Option<(Key, Duration)>,
    /// Until then, keys are part of the slap that stopped the clock.
    slapped: Duration,
    /// The bar has started what is under way, so that any key stops the clock.
    has_started: bool,
}

/// What the timer is doing when a key comes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Clock {
    /// Or inspecting.
    Waiting,
    Running,
}

/// What a key is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Use {
    Start,
    /// The start counts from now.
    Restart,
    Stop,
    /// It belongs to the line.
    Type,
    Drop,
}

impl Bar {
    /// The bar types a space in a line that has text.
    pub(crate) fn take(&mut self, key: Key, now: Duration, clock: Clock, has_text: bool) -> Use {
        let is_bar = key == Key::Space && !has_text;
        match key {
            Key::Interrupt | Key::EndOfInput | Key::Suspend | Key::Redraw => self.type_key(),
            Key::HasReleases => self.note_releases(),
            Key::SpaceReleased => self.release(),
            _ if self.repeats(key, now) && self.has_started => Use::Restart,
            _ if self.held.is_some() || now < self.slapped => Use::Drop,
            _ if clock == Clock::Running && (is_bar || self.has_started) => self.stop(key, now),
            _ if is_bar => self.push(now),
            _ => self.type_key(),
        }
    }

    /// The program has been busy since the clock stopped, until now.
    pub(crate) fn resume(&mut self, now: Duration) {
        self.slapped = self.slapped.max(now + BACKLOG);
    }

    /// What was under way has ended, or gone on, by a line or by Ctrl-C.
    pub(crate) fn reset(&mut self) {
        self.has_started = false;
        self.held = None;
    }

    fn repeats(&mut self, key: Key, now: Duration) -> bool {
        let is_slap = now < self.slapped;
        self.held
            .take_if(|&mut (held, until)| now >= until || held != key && !is_slap);
        let Some((_, until)) = self.held.as_mut().filter(|held| held.0 == key) else {
            return false;
        };
        *until = if is_slap { *until } else { now + NEXT_REPEAT };
        true
    }

    fn push(&mut self, now: Duration) -> Use {
        if self.has_releases {
            self.is_down = true;
            return Use::Drop;
        }
        self.held = Some((Key::Space, now + FIRST_REPEAT));
        self.has_started = true;
        Use::Start
    }

    fn release(&mut self) -> Use {
        self.held = None;
        if !std::mem::take(&mut self.is_down) {
            return Use::Drop;
        }
        self.has_started = true;
        Use::Start
    }

    fn stop(&mut self, key: Key, now: Duration) -> Use {
        self.has_started = false;
        self.held = Some((key, now + FIRST_REPEAT));
        self.slapped = now + SLAP;
        Use::Stop
    }

    fn note_releases(&mut self) -> Use {
        self.has_releases = true;
        Use::Drop
    }

    fn type_key(&mut self) -> Use {
        self.is_down = false;
        Use::Type
    }
}
