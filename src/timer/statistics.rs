//! What `stats` and `times` say of a session.

use super::average::{Average, Tally};
use super::solve::{DEFAULT_SESSION, Solve};
use super::store::log::Log;
use super::time::Score;

const MOST_BINS: u32 = 8;
/// In hundredths of a second.
const BIN_WIDTHS: [u32; 17] = [
    10,
    20,
    50,
    100,
    200,
    300,
    500,
    1000,
    1500,
    3000,
    6000,
    12_000,
    30_000,
    60_000,
    180_000,
    360_000,
    1 << 26,
];
const TREND_POINTS: usize = 48;

pub(crate) struct Statistics {
    pub(crate) session: String,
    pub(crate) solves: usize,
    pub(crate) dnfs: usize,
    /// These two leave the DNFs out.
    pub(crate) mean: Option<Score>,
    pub(crate) deviation: Option<Score>,
    /// The single's comes first.
    pub(crate) averages: [Average; 7],
    /// Where each bin starts, and its solves. The last also holds all that are slower.
    pub(crate) histogram: Vec<(Score, usize)>,
    /// The means of equal stretches of the solves, the oldest first.
    pub(crate) trend: Vec<Score>,
}

impl Statistics {
    pub(crate) fn of(log: &Log, session: &str) -> Self {
        let mut tally = Tally::default();
        tally.update(log, session);
        let finished = Vec::from_iter(
            tally
                .scores
                .iter()
                .copied()
                .filter(|&score| score != Score::DNF),
        );
        Self {
            session: session.to_owned(),
            solves: tally.solves(),
            dnfs: tally.solves() - finished.len(),
            mean: (tally.solves() > 0).then(|| mean(&finished)),
            deviation: deviation(&finished),
            averages: tally.averages(),
            trend: trend(&finished),
            histogram: histogram(finished),
        }
    }
}

/// DNF for none at all.
pub(super) fn mean(finished: &[Score]) -> Score {
    Score::mean(
        finished.iter().map(|score| u64::from(score.0)).sum(),
        finished.len(),
    )
}

fn deviation(finished: &[Score]) -> Option<Score> {
    let values = finished.iter().map(|score| f64::from(score.0));
    let count = finished.len() as f64;
    let mean = values.clone().sum::<f64>() / count;
    let squares: f64 = values.map(|value| (value - mean).powi(2)).sum();
    (count > 1.0).then(|| Score((squares / (count - 1.0)).sqrt().round() as u32))
}

fn trend(finished: &[Score]) -> Vec<Score> {
    let points = TREND_POINTS.min(finished.len());
    let start = |point: usize| point * finished.len() / points;
    (0..points)
        .map(|point| mean(&finished[start(point)..start(point + 1)]))
        .collect()
}

/// The slowest fiftieth has no say in the width of the bins.
fn histogram(mut finished: Vec<Score>) -> Vec<(Score, usize)> {
    let Some(&Score(low)) = finished.iter().min() else {
        return Vec::new();
    };
    let usual = finished.len() - 1 - finished.len() / 50;
    let Score(high) = *finished.select_nth_unstable(usual).1;
    let fits = |width: &u32| high / width - low / width < MOST_BINS;
    let width = BIN_WIDTHS.into_iter().find(fits).unwrap_or(u32::MAX);
    let (first, last) = (low / width, high / width);
    let mut bins = Vec::from_iter((first..=last).map(|bin| (Score(bin * width), 0)));
    for score in finished {
        bins[((score.0 / width).min(last) - first) as usize].1 += 1;
    }
    bins
}

/// The last so many solves of a session, each with its number.
pub(crate) fn latest(log: &Log, session: &str, count: usize) -> Vec<(usize, Solve<'static>)> {
    let earlier = log.solves(session).count().saturating_sub(count);
    let solves = (1..).zip(log.solves(session)).skip(earlier);
    solves
        .map(|(number, entry)| (number, log.solve(entry).into_owned()))
        .collect()
}

/// The default session if it has solves, and otherwise the one that was last added to.
pub(crate) fn usual_session(log: &Log) -> &str {
    let latest = log.entries().iter().rfind(|entry| !entry.is_deleted);
    let latest = latest.filter(|_| log.solves(DEFAULT_SESSION).next().is_none());
    latest.map_or(DEFAULT_SESSION, |entry| log.session(entry))
}
