//! This module picks sessions and solves out of the store: the usual, the latest, and the best.

use super::average::Size;
use super::solve::{DEFAULT_SESSION, Solve};
use super::statistics::mean;
use super::store::log::{Log, LogEntry};
use super::store::record::Origin;
use crate::formats::calendar::Date;
use crate::formats::time::Score;

pub(crate) struct Listed {
    /// The solves of a session are numbered from 1.
    pub(crate) number: usize,
    pub(crate) solve: Solve<'static>,
    /// The average that is listed drops this solve.
    pub(crate) is_dropped: bool,
}

pub(crate) struct SessionSummary {
    pub(crate) name: String,
    pub(crate) solves: usize,
    /// This is csTimer's name for the puzzle, unless that is the 3x3.
    pub(crate) puzzle: Option<String>,
    pub(crate) best: Option<Score>,
    pub(crate) mean: Option<Score>,
    pub(crate) last_date: Option<Date>,
}

impl SessionSummary {
    pub(crate) fn of(log: &Log, session: &str) -> Self {
        let scores = || log.solves(session).map(|entry| entry.time.score());
        let finished = Vec::from_iter(scores().filter(|&score| score != Score::DNF));
        Self {
            name: session.to_owned(),
            solves: scores().count(),
            puzzle: log.puzzle(session).map(String::from),
            best: scores().min(),
            mean: scores().next().map(|_| mean(&finished)),
            last_date: last_date(log, session),
        }
    }
}

fn last_date(log: &Log, session: &str) -> Option<Date> {
    log.solve(log.solves(session).next_back()?).date
}

/// Gives the last `count` of a session's solves that were made from some moment on.
pub(crate) fn chosen<'a>(
    log: &'a Log,
    session: &str,
    since: Option<Date>,
    count: usize,
) -> Vec<&'a LogEntry> {
    let is_late = |entry: &&LogEntry| since.is_none() || log.solve(entry).date >= since;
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

/// Gives the deleted solves that would get a number back, and then the one that has it.
pub(crate) fn at_number<'a>(
    log: &'a Log,
    session: &str,
    number: Option<u64>,
) -> impl Iterator<Item = &'a LogEntry> + use<'a> {
    with_numbers(log, session)
        .filter_map(move |(own, entry)| (Some(own) == number).then_some(entry))
}

/// Gives the last `count` solves of a session.
pub(crate) fn latest(log: &Log, session: &str, count: usize) -> Vec<Listed> {
    let earlier = log.solves(session).count().saturating_sub(count);
    listed(log, session, earlier, count)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extreme {
    Best,
    Worst,
}

/// Gives the best or the worst average of a size with its solves, unless there are too few.
pub(crate) fn extreme(
    log: &Log,
    session: &str,
    size: Size,
    extreme: Extreme,
) -> Option<(Score, Vec<Listed>)> {
    let scores = Vec::from_iter(log.solves(session).map(|entry| entry.time.score()));
    let (score, end) = match extreme {
        Extreme::Best => size.best(&scores),
        Extreme::Worst => size.worst(&scores),
    }?;
    let start = end - size.solves;
    let mut solves = listed(log, session, start, size.solves);
    let mut by_rank = Vec::from_iter(0..size.solves);
    by_rank.sort_by_key(|&place| scores[start + place]);
    by_rank.drain(size.dropped..size.solves - size.dropped);
    by_rank
        .into_iter()
        .for_each(|place| solves[place].is_dropped = true);
    Some((score, solves))
}

fn listed(log: &Log, session: &str, earlier: usize, count: usize) -> Vec<Listed> {
    let solves = (1..).zip(log.solves(session)).skip(earlier).take(count);
    let listed = |(number, entry)| Listed {
        number,
        solve: log.solve(entry).into_owned(),
        is_dropped: false,
    };
    solves.map(listed).collect()
}

/// Gives a script's session: the default one if it has solves, and else the one last added to.
pub(crate) fn usual_session(log: &Log) -> &str {
    if log.solves(DEFAULT_SESSION).next().is_some() {
        return DEFAULT_SESSION;
    }
    let latest = all_solves(log).max_by_key(|entry| log.line_order(entry));
    latest.map_or(DEFAULT_SESSION, |entry| log.session(entry))
}

/// Gives a person's session: the last timed or imported, drills aside. Of several that were
/// imported since the last timing, it is the one with the latest solve.
pub(crate) fn last_session(log: &Log) -> Option<&str> {
    let solves = || all_solves(log).filter(|entry| log.case(entry).is_empty());
    let recency = |entry: &&LogEntry| (log.head(entry).date, log.line_order(entry));
    let is_timed = |entry: &&LogEntry| log.head(entry).origin == Origin::Timed;
    let timed = solves().filter(is_timed).max_by_key(recency);
    let is_newer =
        |entry: &&LogEntry| timed.is_none_or(|timed| log.line_order(entry) > log.line_order(timed));
    let imported = solves()
        .filter(is_newer)
        .filter(|entry| !is_timed(entry))
        .max_by_key(recency);
    Some(log.session(imported.or(timed)?))
}

pub(crate) fn all_solves(log: &Log) -> impl Iterator<Item = &LogEntry> {
    log.sessions().flat_map(|session| log.solves(session))
}
