//! Picks sessions and solves out of the store: the usual, the latest, and the best.

use super::solve::DEFAULT_SESSION;
use super::statistics::mean;
use super::store::log::{Log, LogEntry};
use crate::formats::calendar::Date;
use crate::formats::time::Score;

pub(crate) struct SessionSummary {
    pub(crate) name: String,
    pub(crate) solves: usize,
    /// CsTimer's name for the puzzle, unless that is the 3x3.
    pub(crate) puzzle: Option<String>,
    pub(crate) best: Option<Score>,
    pub(crate) mean: Option<Score>,
    pub(crate) last_date: Option<Date>,
}

impl SessionSummary {
    pub(crate) fn of(log: &Log, session: &str) -> Self {
        let scores = || log.solves(session).map(|entry| entry.time.score());

        Self {
            name: session.to_owned(),
            solves: scores().count(),
            puzzle: log.puzzle(session).map(String::from),
            best: scores().min(),
            mean: scores().next().map(|_| mean(scores())),
            last_date: log
                .solves(session)
                .next_back()
                .and_then(|last| log.record(last).date),
        }
    }
}

/// Returns the last `count` of a session's solves that were made from some moment on.
pub(crate) fn chosen<'a>(
    log: &'a Log,
    session: &str,
    since: Option<Date>,
    count: usize,
) -> Vec<&'a LogEntry> {
    let is_late = |entry: &&LogEntry| log.record(entry).date >= since;
    let mut solves = Vec::from_iter(log.solves(session).rev().filter(is_late).take(count));
    solves.reverse();
    solves
}

/// Numbers a session's solves. A deleted one has the number that it would get back.
pub(crate) fn with_numbers<'a>(
    log: &'a Log,
    session: &str,
) -> impl Iterator<Item = (u64, &'a LogEntry)> + use<'a> {
    log.entries_of(session).iter().scan(1, |next, entry| {
        let number = *next;
        *next += u64::from(!entry.is_deleted);
        Some((number, entry))
    })
}

/// Returns the deleted solves that would get a number back, and then the one that has it.
pub(crate) fn at_number<'a>(
    log: &'a Log,
    session: &str,
    number: Option<u64>,
) -> impl Iterator<Item = &'a LogEntry> + use<'a> {
    with_numbers(log, session)
        .filter_map(move |(own, entry)| (Some(own) == number).then_some(entry))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extreme {
    Best,
    Worst,
}

impl Extreme {
    /// Returns the indices of some scores, the most extreme first. A DNF is not the worst.
    pub(crate) fn ranked(self, scores: &[Score]) -> Vec<usize> {
        let mut indices = Vec::from_iter(0..scores.len());
        indices.sort_by_key(|&index| scores[index]);
        if self == Self::Worst {
            indices.retain(|&index| scores[index].is_finished());
            indices.reverse();
        }
        indices
    }
}

/// Returns a script's session: the default one if it has solves, and else the one last added to.
pub(crate) fn usual_session(log: &Log) -> &str {
    if log.solves(DEFAULT_SESSION).next().is_some() {
        return DEFAULT_SESSION;
    }
    let latest = all_solves(log).max_by_key(|entry| log.line_order(entry));
    latest.map_or(DEFAULT_SESSION, |entry| log.session(entry))
}

/// Returns a person's session: the last timed, drills aside, unless solves of a 3x3 have been
/// imported since. Of several such sessions, it is the one with the latest solve.
pub(crate) fn last_session(log: &Log) -> Option<&str> {
    let is_whole = |entry: &&LogEntry| log.case(entry).is_empty();
    let is_timed = |entry: &&LogEntry| log.record(entry).is_timed;
    let place = |entry: &&LogEntry| entry.place;
    let timed = all_solves(log)
        .filter(is_timed)
        .filter(is_whole)
        .max_by_key(place);
    let last_line = timed.map(|entry| log.line_order(entry));
    let is_newer = |entry: &&LogEntry| !is_timed(entry) && Some(log.line_order(entry)) > last_line;
    let usual = log.sessions().filter(|name| log.puzzle(name).is_none());
    let imported = usual.filter_map(|name| log.solves(name).rfind(is_newer));
    Some(log.session(imported.filter(is_whole).max_by_key(place).or(timed)?))
}

pub(crate) fn all_solves(log: &Log) -> impl Iterator<Item = &LogEntry> {
    log.all_entries()
        .into_iter()
        .filter(|entry| entry.is_shown())
}
