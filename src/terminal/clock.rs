//! The timer's keys and clock are one state machine: timed keys go in, and actions come out.
//!
//! It saves the true time or none. A terminal that tells of releases makes that easy. The others
//! send one byte for a press, nothing for a delay that the user has set, and then a quick run of
//! the same byte until the key is let go. So only the end of such a run says when the hand left.
//!
//! ```text
//!            bar held and let go, or Enter              any key
//!   idle ───────────────────────────────────► solving ───────────► idle, with a time
//!    │                                         ▲   │ any key, while phases are left
//!    └──► inspecting ──────────────────────────┘   └──► solving, the next phase
//!   a press, if there is an inspection
//! ```
//!
//! The state is in `inspection` and `solve`. Beside it runs a [`Burst`]: the latest key with its
//! repeats, which ends when none has come for `GAP`. What a key means is often known only then, so
//! the burst has a role until it ends, and a start or a stop is dated back to its first or last key.

use std::mem;
use std::time::Duration;

use super::keys::Key;
use crate::formats::time::{Penalty, Time};
use crate::timer::{Bar, Dial, Starter, inspection_penalty, last_call};

/// A held key's repeats follow each other within this time.
const GAP: Duration = Duration::from_millis(200);
/// The repeats in a row that show that a key is held.
const RUN: u32 = 2;
/// A held key repeats first within the usual delay on most computers, and within the longest on
/// all.
const USUAL_DELAY: Duration = Duration::from_millis(700);
const LONGEST_DELAY: Duration = Duration::from_millis(2500);
/// A hand that falls on the keyboard hits all its keys within this time.
const SLAP: Duration = Duration::from_millis(250);
/// Keys that came while the program was busy are read within this time.
const BACKLOG: Duration = Duration::from_millis(20);
/// Two presses closer together than this are not taken for the ends of a missed solve.
const SHORTEST_MISSED: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Clock {
    pub(crate) has_inspection: bool,
    /// How many keys end a solve, the last one aside.
    pub(crate) splits_wanted: usize,
    /// The terminal says that it can tell of releases.
    pub(crate) has_releases: bool,
    /// The last press of the bar came as a sequence. Some terminals promise releases and send none.
    trusts_releases: bool,
    /// The times at which the solve's phases ended.
    splits: Vec<Duration>,
    /// The inspection began at this time. `solve` has the solve's start, and the key that began
    /// its present phase.
    inspection: Option<Duration>,
    solve: Option<(Duration, Key)>,
    last_call: Option<u64>,
    /// The space bar is down, on a terminal that will tell of its release.
    is_bar_down: bool,
    burst: Option<Burst>,
    /// The bar was pressed at this time, without a run of repeats after it.
    lone_press: Option<Duration>,
    /// Keys before `slap_end` are part of a slap, and those before `backlog_end` were typed ahead.
    slap_end: Duration,
    backlog_end: Duration,
    /// What the present key or tick has brought about so far.
    actions: Vec<ClockAction>,
}

/// A key and the repeats of it that followed at once.
#[derive(Clone, Copy)]
struct Burst {
    key: Key,
    first: Duration,
    last: Duration,
    repeats: u32,
    role: BurstRole,
}

/// What a burst is for. All but the first are decided only when it has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BurstRole {
    /// The key has started or stopped something, and means nothing more while it is held.
    Spent,
    /// The space bar is pressed, or held.
    Hold,
    /// The space bar has typed a space, and means the clock only if it is held.
    Typed,
    /// The key is a new press if it comes alone, and else a spent key that is still held.
    Echo,
    /// The key stops the clock if it comes alone, and else is the starting key, still held.
    Stop,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum ClockAction {
    /// The key belongs to the line.
    Type(Key),
    Start,
    Bell,
    /// A time, and the milliseconds at which its phases but the last ended, the latest first.
    Save(Time, Vec<u32>),
    GiveUp,
    /// Somebody may have solved for this long, but the true time is not known.
    Miss(Time, Starter),
}

impl Clock {
    /// Takes a key that came at some time, or just the passing of time.
    pub(crate) fn take(
        &mut self,
        key: Option<Key>,
        now: Duration,
        has_text: bool,
    ) -> Vec<ClockAction> {
        let key = key.map(|key| self.plain(key));
        if key.is_some_and(|key| self.repeat(key, now)) {
            return Vec::new();
        }
        self.ring(now);
        if key.is_some() || self.burst.is_some_and(|burst| now > burst.last + GAP) {
            self.end_burst();
        }
        if let Some(key) = key {
            self.press(key, now, has_text);
        }
        mem::take(&mut self.actions)
    }

    fn plain(&mut self, key: Key) -> Key {
        if !matches!(key, Key::Space | Key::SpacePressed) {
            return key;
        }
        self.trusts_releases = key == Key::SpacePressed;
        Key::Space
    }

    /// The program has been busy until now, so the keys that are waiting have no true times.
    pub(crate) fn resume(&mut self, now: Duration) {
        self.backlog_end = now + BACKLOG;
        if self
            .burst
            .is_some_and(|burst| burst.role == BurstRole::Spent)
        {
            self.slap_end = self.slap_end.max(self.backlog_end);
        }
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.inspection.is_some() || self.solve.is_some()
    }

    /// Says whether the passing of time alone can change anything.
    pub(crate) fn is_ticking(&self) -> bool {
        let is_open = |burst: Burst| burst.role != BurstRole::Spent;
        self.is_under_way() || self.burst.is_some_and(is_open) || self.lone_press.is_some()
    }

    pub(crate) fn dial(&self, now: Duration) -> Dial {
        let stop = self
            .burst
            .filter(|burst| burst.role == BurstRole::Stop && self.splits.is_empty());
        match (self.solve, stop, self.inspection) {
            (Some((start, _)), None | Some(Burst { repeats: 0, .. }), _) => {
                let end = stop.map_or(now, |stop| stop.first);
                let phase = (self.splits.len() + 1, self.splits_wanted + 1);
                Dial::Running(end.saturating_sub(start), self.penalty(start), phase)
            }
            (.., Some(start)) => Dial::Inspecting(now.saturating_sub(start), self.bar(now)),
            _ => Dial::Waiting(self.bar(now)),
        }
    }

    fn bar(&self, now: Duration) -> Bar {
        match (
            self.burst.map(|burst| (burst.role, burst.repeats)),
            self.lone_press,
        ) {
            (Some((BurstRole::Hold | BurstRole::Typed, RUN..) | (BurstRole::Stop, 1..)), _) => {
                Bar::Ready
            }
            _ if self.is_bar_down => Bar::Ready,
            (Some((BurstRole::Hold, _)), _) => Bar::Pressed,
            (_, Some(press)) if now > press + USUAL_DELAY + GAP => Bar::TooShort,
            (_, press) => press.map_or(Bar::Up, |_| Bar::Pressed),
        }
    }

    fn ring(&mut self, now: Duration) {
        if let (Some(start), None) = (self.inspection, self.solve) {
            let call = last_call(now.saturating_sub(start));
            if mem::replace(&mut self.last_call, call) < call {
                self.actions.push(ClockAction::Bell);
            }
        }
    }

    /// Says whether the key only repeats the one before.
    fn repeat(&mut self, key: Key, now: Duration) -> bool {
        let goes_on = |burst: &&mut Burst| burst.key == key && now <= burst.last + GAP;
        let Some(burst) = self.burst.as_mut().filter(goes_on) else {
            return false;
        };
        burst.last = now;
        burst.repeats += 1;
        true
    }

    fn end_burst(&mut self) {
        let Some(burst) = self.burst.take_if(|burst| burst.role != BurstRole::Spent) else {
            return;
        };
        let Burst {
            key, first, last, ..
        } = burst;
        match (burst.role, burst.repeats) {
            (BurstRole::Typed, RUN..) if last > first => self.advance(key, last),
            (BurstRole::Spent | BurstRole::Typed, _) | (BurstRole::Echo, 1..) => {}
            (BurstRole::Stop, 0) => self.end_phase(key, first),
            (BurstRole::Stop, _) if !self.splits.is_empty() => {}
            (BurstRole::Stop, _) | (BurstRole::Hold, RUN..) => self.start(key, last),
            (BurstRole::Echo, _) if key == Key::Enter || self.awaits_inspection() => {
                self.advance(key, first)
            }
            (BurstRole::Hold | BurstRole::Echo, _) => self.note_lone_press(burst),
        }
    }

    /// A second lone press is somebody stopping a clock that they believe to be running.
    fn note_lone_press(&mut self, burst: Burst) {
        match self.missed(self.lone_press, burst.first) {
            Some(miss) if burst.repeats == 0 => self.end_with(miss),
            _ => self.lone_press = Some(burst.last),
        }
    }

    fn press(&mut self, key: Key, now: Duration, has_text: bool) {
        match key {
            Key::HasReleases => self.has_releases = true,
            Key::SpaceReleased => self.release(now),
            Key::EndOfInput | Key::Suspend | Key::Redraw | Key::ClearScreen => {
                self.actions.push(ClockAction::Type(key))
            }
            Key::Interrupt | Key::Paste => self.interrupt(key),
            _ if now < self.slap_end => self.begin(key, now, BurstRole::Spent),
            _ if self.solve.is_some() => self.press_in_solve(key, now),
            Key::Space => self.press_bar(now, has_text),
            _ if self.lone_press.is_some() => self.break_off(self.lone_press, key, now),
            Key::Escape if self.is_under_way() => self.interrupt(key),
            Key::Enter if !has_text && now >= self.backlog_end => self.press_enter(now),
            _ if self.follows_spent(key, now, USUAL_DELAY) => {
                self.begin(key, now, BurstRole::Spent)
            }
            _ => self.type_key(key),
        }
    }

    /// After Enter has started the clock, a letter is more likely the start of a word than a slap.
    fn press_in_solve(&mut self, key: Key, now: Duration) {
        let Some((start, last_key)) = self.solve else {
            return;
        };
        let last = self.splits.last().unwrap_or(&start);
        match key {
            Key::Text(_) if last_key == Key::Enter && self.splits.is_empty() => {
                self.break_off(Some(start), key, now)
            }
            _ if key == last_key && !self.trusts_releases && now < *last + LONGEST_DELAY => {
                self.begin(key, now, BurstRole::Stop)
            }
            _ => self.end_phase(key, now),
        }
    }

    /// A key has come that cannot end a solve. A digit is never swallowed, since the rest of a
    /// typed time would be a wrong one.
    fn break_off(&mut self, start: Option<Duration>, key: Key, now: Duration) {
        let missed = self.missed(start, now);
        let is_swallowed = missed.is_some() && !matches!(key, Key::Text('0'..='9' | '+'));
        self.actions
            .extend(missed.or(self.is_under_way().then_some(ClockAction::GiveUp)));
        self.reset();
        if is_swallowed {
            self.slap(key, now);
        } else {
            self.type_key(key);
        }
    }

    fn missed(&self, start: Option<Duration>, end: Duration) -> Option<ClockAction> {
        let start = start.filter(|&start| end >= start + SHORTEST_MISSED)?;
        let starter = self.solve.map_or(Starter::Bar, |_| Starter::Enter);
        Some(ClockAction::Miss(self.time(start, end), starter))
    }

    fn press_bar(&mut self, now: Duration, has_text: bool) {
        if has_text {
            self.begin(Key::Space, now, BurstRole::Typed);
            self.actions.push(ClockAction::Type(Key::Space));
        } else if self.trusts_releases {
            self.is_bar_down = true;
        } else if self.follows_spent(Key::Space, now, LONGEST_DELAY) {
            self.begin(Key::Space, now, BurstRole::Echo);
        } else if self.awaits_inspection() {
            self.advance(Key::Space, now);
        } else {
            self.begin(Key::Space, now, BurstRole::Hold);
        }
    }

    fn press_enter(&mut self, now: Duration) {
        if self.follows_spent(Key::Enter, now, LONGEST_DELAY) {
            self.begin(Key::Enter, now, BurstRole::Echo);
        } else {
            self.advance(Key::Enter, now);
        }
    }

    /// Says whether this could be the first repeat of a key that has been held since it was used.
    fn follows_spent(&self, key: Key, now: Duration, delay: Duration) -> bool {
        !self.trusts_releases
            && self.burst.is_some_and(|burst| {
                burst.role == BurstRole::Spent
                    && burst.key == key
                    && burst.repeats < RUN
                    && now <= burst.last + delay
            })
    }

    fn release(&mut self, now: Duration) {
        if mem::take(&mut self.is_bar_down) {
            self.advance(Key::Space, now);
        }
        self.burst = None;
    }

    fn interrupt(&mut self, key: Key) {
        self.end_with(if self.is_under_way() {
            ClockAction::GiveUp
        } else {
            ClockAction::Type(key)
        });
    }

    fn type_key(&mut self, key: Key) {
        self.is_bar_down = false;
        self.burst = None;
        self.actions.push(ClockAction::Type(key));
    }

    fn begin(&mut self, key: Key, now: Duration, role: BurstRole) {
        self.burst = Some(Burst {
            key,
            first: now,
            last: now,
            repeats: 0,
            role,
        });
    }

    fn awaits_inspection(&self) -> bool {
        self.has_inspection && self.inspection.is_none()
    }

    /// Starts the inspection if one is due, and else the solve.
    fn advance(&mut self, key: Key, now: Duration) {
        self.begin(key, now, BurstRole::Spent);
        if self.awaits_inspection() {
            self.inspection = Some(now);
            self.actions.push(ClockAction::Start);
        } else {
            self.start(key, now);
        }
    }

    fn start(&mut self, key: Key, now: Duration) {
        self.solve = Some((now, key));
        self.lone_press = None;
        self.actions.push(ClockAction::Start);
    }

    /// A solve that is no longer than the gap between two repeats is a key that bounced.
    fn end_phase(&mut self, key: Key, now: Duration) {
        let Some((start, _)) = self.solve else {
            return;
        };
        if self.splits.len() < self.splits_wanted {
            self.splits.push(now);
            self.solve = Some((start, key));
        } else if now > start + GAP {
            let splits = self
                .splits
                .iter()
                .rev()
                .map(|&end| self.time(start, end).millis);
            self.end_with(ClockAction::Save(self.time(start, now), splits.collect()));
        } else {
            self.end_with(ClockAction::GiveUp);
        }
        self.slap(key, now);
    }

    fn slap(&mut self, key: Key, now: Duration) {
        self.begin(key, now, BurstRole::Spent);
        self.slap_end = now + SLAP;
    }

    fn time(&self, start: Duration, end: Duration) -> Time {
        let millis = end.saturating_sub(start).as_millis();
        Time {
            millis: millis.try_into().unwrap_or(u32::MAX),
            penalty: self.penalty(start),
        }
    }

    fn penalty(&self, start: Duration) -> Penalty {
        let length = |inspection| start.saturating_sub(inspection);
        self.inspection
            .map(length)
            .map_or(Penalty::NONE, inspection_penalty)
    }

    fn end_with(&mut self, action: ClockAction) {
        self.actions.push(action);
        self.reset();
    }

    pub(crate) fn reset(&mut self) {
        *self = Self {
            has_inspection: self.has_inspection,
            splits_wanted: self.splits_wanted,
            has_releases: self.has_releases,
            trusts_releases: self.trusts_releases,
            actions: mem::take(&mut self.actions),
            ..Self::default()
        };
    }
}
