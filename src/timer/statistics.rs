//! Works out what `stats` says of some solves.

use super::average::{Average, Tally};
use super::store::log::{Log, LogEntry};
use crate::formats::calendar::Date;
use crate::formats::time::Score;

const MOST_BINS: u32 = 9;
/// The widths are in hundredths of a second.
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
    /// The mean and the deviation leave the DNFs out.
    pub(crate) mean: Option<Score>,
    pub(crate) deviation: Option<Score>,
    /// The single comes first, as an average of one.
    pub(crate) averages: [Average; 7],
    /// The best of each average was made on these dates.
    pub(crate) best_dates: [Option<Date>; 7],
    /// Each bin has its start and its count. The first and the last also hold all beyond them.
    pub(crate) histogram: Vec<(Score, usize)>,
    /// The trend is the means of equal stretches of the solves, the oldest first.
    pub(crate) trend: Vec<Score>,
    /// A record is a single that was faster than all before it, with its date.
    pub(crate) records: Vec<(Score, Option<Date>)>,
    pub(crate) phases: Option<Phases>,
}

/// The mean splits of the finished solves with as many phases as the latest that has any.
pub(crate) struct Phases {
    pub(crate) solves: usize,
    pub(crate) means: Vec<Score>,
}

impl Statistics {
    pub(crate) fn of(log: &Log, session: &str, solves: &[&LogEntry]) -> Self {
        let tally = Tally::of(solves.iter().map(|entry| entry.time.score()));
        let (averages, mut finished) = (tally.averages(), tally.scores);
        finished.retain(Score::is_finished);
        Self {
            session: session.to_owned(),
            solves: solves.len(),
            dnfs: solves.len() - finished.len(),
            mean: solves.first().map(|_| mean(finished.iter().copied())),
            deviation: deviation(&finished),
            averages,
            best_dates: averages.map(|average| best_date(log, solves, average)),
            trend: trend(&finished),
            histogram: histogram(finished),
            records: records(log, solves),
            phases: Phases::of(log, solves),
        }
    }
}

impl Phases {
    fn of(log: &Log, solves: &[&LogEntry]) -> Option<Self> {
        let counts = |entry: &&&LogEntry| log.has_phases(entry) && entry.time.score().is_finished();
        let phases = solves
            .iter()
            .filter(counts)
            .map(|entry| Vec::from_iter(log.solve(entry).phases()));
        let mut phases = Vec::from_iter(phases.filter(|phases| phases.len() > 1));
        let count = phases.last()?.len();
        phases.retain(|phases| phases.len() == count);
        let mean = |phase: usize| mean(phases.iter().map(|own| Score(own[phase] / 10)));
        Some(Self {
            solves: phases.len(),
            means: (0..count).map(mean).collect(),
        })
    }
}

fn records(log: &Log, solves: &[&LogEntry]) -> Vec<(Score, Option<Date>)> {
    let mut records = Vec::new();
    for entry in solves {
        if entry.time.score() < records.last().map_or(Score::DNF, |&(best, _)| best) {
            records.push((entry.time.score(), log.record(entry).date));
        }
    }
    records
}

/// Returns the date of an average's best, unless that is a DNF.
fn best_date(log: &Log, solves: &[&LogEntry], average: Average) -> Option<Date> {
    average.best.filter(Score::is_finished)?;
    log.record(solves[average.best_end.checked_sub(1)?]).date
}

/// Leaves the DNFs out. The mean of no scores is DNF.
pub(super) fn mean(scores: impl IntoIterator<Item = Score>) -> Score {
    let add = |(total, count), score: Score| (total + u64::from(score.0), count + 1);
    let (total, count) = scores
        .into_iter()
        .filter(Score::is_finished)
        .fold((0, 0), add);
    Score::mean(total, count)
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
        .map(|point| mean(finished[start(point)..start(point + 1)].iter().copied()))
        .collect()
}

fn histogram(mut finished: Vec<Score>) -> Vec<(Score, usize)> {
    let Some([low, high]) = bulk(&mut finished) else {
        return Vec::new();
    };
    let fits = |width: &u32| high / width - low / width < MOST_BINS;
    let width = BIN_WIDTHS.into_iter().find(fits).unwrap_or(u32::MAX);
    let (first, last) = (low / width, high / width);
    let mut bins = Vec::from_iter((first..=last).map(|bin| (Score(bin * width), 0)));
    for score in finished {
        bins[((score.0 / width).clamp(first, last) - first) as usize].1 += 1;
    }
    bins
}

/// Returns the fastest and the slowest of those within Tukey's fences, which lie one and a half
/// times the middle half's range beyond it.
fn bulk(scores: &mut [Score]) -> Option<[u32; 2]> {
    let last = scores.len().checked_sub(1)?;
    let [low, high] = [last / 4, last - last / 4].map(|at| scores.select_nth_unstable(at).1.0);
    let reach = (high - low).saturating_mul(3) / 2;
    let fences = low.saturating_sub(reach)..=high.saturating_add(reach);
    let inside = scores
        .iter()
        .map(|score| score.0)
        .filter(|score| fences.contains(score));
    Some([inside.clone().min()?, inside.max()?])
}
