//! Ranks cases by their times, and says how often each should come up.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::listing::all_solves;
use super::statistics::mean;
use super::store::log::{Log, LogEntry};
use crate::formats::time::Score;
use crate::order::OrderBy;
use std::borrow::Cow;

/// A case's speed is judged by this many of its latest solves.
const RECENT: usize = 5;
/// An average case has this weight, and others up to four times less or more.
const USUAL_WEIGHT: f64 = 100.0;
const UNSEEN_WEIGHT: usize = 800;

pub(crate) struct CaseTimes {
    pub(crate) case: String,
    pub(crate) solves: usize,
    /// The mean of the recent solves. It is DNF if the very last one is.
    pub(crate) mean: Score,
}

/// Ranks the cases of all sessions.
pub(crate) fn whole_ranking(log: &Log) -> Vec<CaseTimes> {
    ranking(log, all_solves(log))
}

/// Ranks the cases of some solves, the slowest first.
pub(crate) fn ranking<'a>(log: &Log, solves: impl Iterator<Item = &'a LogEntry>) -> Vec<CaseTimes> {
    let mut scores = BTreeMap::<_, Vec<Score>>::new();
    for entry in solves.filter(|entry| log.record(entry).has_case) {
        scores
            .entry(log.case(entry))
            .or_default()
            .push(entry.time.score());
    }
    let times = |(case, scores): (Cow<str>, Vec<Score>)| CaseTimes {
        case: case.into(),
        solves: scores.len(),
        mean: recent_mean(&scores),
    };
    let mut ranking = Vec::from_iter(scores.into_iter().map(times));
    ranking.order_by(|times| Reverse(times.mean));
    ranking
}

fn recent_mean(scores: &[Score]) -> Score {
    match scores.last() {
        Some(&Score::DNF) => Score::DNF,
        _ => mean(
            scores
                .iter()
                .rev()
                .copied()
                .filter(Score::is_finished)
                .take(RECENT),
        ),
    }
}

/// Returns a weight for each case. Twice the time makes four times the weight.
pub(crate) fn weights(log: &Log, cases: &[String]) -> Vec<usize> {
    let ranking = whole_ranking(log);
    let means = HashMap::<_, _>::from_iter(ranking.iter().map(|times| (&times.case, times.mean)));
    let mean_of = |case: &String| means.get(case).copied();
    let usual = f64::from(mean(cases.iter().filter_map(mean_of)).0.max(1));
    let weight = |mean: Score| (f64::from(mean.0) / usual).clamp(0.5, 2.0).powi(2) * USUAL_WEIGHT;
    let weight = |case| mean_of(case).map_or(UNSEEN_WEIGHT, |mean| weight(mean) as usize);
    cases.iter().map(weight).collect()
}
