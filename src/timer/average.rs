//! Keeps a session's current and best averages up to date, solve by solve.

use super::listing::Extreme;
use super::store::log::Log;
use crate::formats::time::Score;
use std::ops::Range;

#[derive(Clone, Copy, Default)]
pub(crate) struct Size {
    pub(crate) name: &'static str,
    pub(crate) solves: usize,
    /// An average drops this many solves from each end: a twentieth, rounded up.
    pub(crate) dropped: usize,
}

/// No faster time can be meant. Two digits alone, typed for seconds, mostly read as less.
const FASTEST: Score = Score(60);
/// A time is compared with `COMPARED` times before it, and may be `FACTOR` times more or less.
const COMPARED: usize = 3;
const FACTOR: u64 = 4;

const SIZES: [Size; 7] = [
    size("single", 1, 0),
    size("mo3", 3, 0),
    size("ao5", 5, 1),
    size("ao12", 12, 1),
    size("ao50", 50, 3),
    size("ao100", 100, 5),
    size("ao1000", 1000, 50),
];

const fn size(name: &'static str, solves: usize, dropped: usize) -> Size {
    Size {
        name,
        solves,
        dropped,
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Average {
    pub(crate) size: Size,
    /// There is no average until there are enough solves.
    pub(crate) current: Option<Score>,
    pub(crate) best: Option<Score>,
    /// How many solves had been made when the best average was.
    pub(super) best_end: usize,
    /// The current average has beaten an earlier best.
    pub(crate) is_new_best: bool,
}

/// The latest solves, sorted from the fastest.
#[derive(Default)]
struct Window {
    average: Average,
    sorted: Vec<Score>,
    total: u64,
}

pub(crate) struct Tally {
    pub(super) scores: Vec<Score>,
    windows: [Window; 7],
    /// The log's revision and the session's number of entries at the last update.
    counted: (u64, usize),
}

impl Size {
    /// Reads `single`, or `mo` or `ao` and any number of solves that makes sense.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let solves = |kind| name.strip_prefix(kind)?.parse::<usize>().ok();
        match (solves("mo"), solves("ao")) {
            (Some(solves @ 1..), _) => Some(size("mo", solves, 0)),
            (_, Some(solves @ 3..)) => Some(size("ao", solves, solves.div_ceil(20))),
            _ => (name == SIZES[0].name).then_some(SIZES[0]),
        }
    }

    /// Returns the best or the worst average of this size, with the indices of its solves. The worst
    /// is no DNF.
    pub(crate) fn extreme(
        self,
        scores: &[Score],
        extreme: Extreme,
    ) -> Option<(Score, Range<usize>)> {
        let mut window = Window::new(self);
        let averages = (1..=scores.len()).filter_map(|end| {
            window.slide(&scores[..end]);
            Some((window.average.current?, end))
        });
        let (score, end) = match extreme {
            Extreme::Best => averages.min(),
            Extreme::Worst => averages.filter(|average| average.0.is_finished()).max(),
        }?;
        Some((score, end - self.solves..end))
    }
}

impl Window {
    fn new(size: Size) -> Self {
        let mut window = Self::default();
        window.average.size = size;
        window
    }

    /// Takes in the last of the scores.
    #[inline]
    fn slide(&mut self, scores: &[Score]) {
        let size = self.average.size.solves;
        let new = scores[scores.len() - 1];
        let place = self.sorted.partition_point(|&score| score < new);
        self.total += u64::from(new.0);
        match scores.len().checked_sub(size.saturating_add(1)) {
            None => self.sorted.insert(place, new),
            Some(oldest) => self.replace(scores[oldest], new, place),
        }
        if self.sorted.len() == size {
            let current = self.current();
            let average = &mut self.average;
            average.current = Some(current);
            average.is_new_best = Some(current) < average.best;
            if average.is_new_best || average.best.is_none() {
                (average.best, average.best_end) = (Some(current), scores.len());
            }
        }
    }

    /// Replaces a score in the sorted window, shifting only those between the old and the new.
    #[inline]
    fn replace(&mut self, old: Score, new: Score, place: usize) {
        let gap = self.sorted.partition_point(|&score| score < old);
        let (moved, to, place) = if gap < place {
            (gap + 1..place, gap, place - 1)
        } else {
            (place..gap, place + 1, place)
        };
        self.sorted.copy_within(moved, to);
        self.sorted[place] = new;
        self.total -= u64::from(old.0);
    }

    #[inline]
    fn current(&self) -> Score {
        let size = self.sorted.len();
        let dropped = self.average.size.dropped;
        let sum = |scores: &[Score]| scores.iter().map(|score| u64::from(score.0)).sum::<u64>();
        let ends = sum(&self.sorted[..dropped]) + sum(&self.sorted[size - dropped..]);
        match self.sorted[size - dropped - 1] {
            Score::DNF => Score::DNF,
            _ => Score::mean(self.total - ends, size - 2 * dropped),
        }
    }
}

impl Default for Tally {
    fn default() -> Self {
        Self {
            scores: Vec::new(),
            windows: SIZES.map(Window::new),
            counted: (0, 0),
        }
    }
}

impl Tally {
    /// Counts a session's new solves, or all of them again if any has changed.
    pub(crate) fn update(&mut self, log: &Log, session: &str) {
        if log.revision != self.counted.0 {
            *self = Self::default();
        }
        let entries = log.entries_of(session);
        let (_, known) = std::mem::replace(&mut self.counted, (log.revision, entries.len()));
        for entry in entries.iter().skip(known).filter(|entry| !entry.is_deleted) {
            self.add(entry.time.score());
        }
    }

    pub(super) fn of(scores: impl Iterator<Item = Score>) -> Self {
        let mut tally = Self::default();
        scores.for_each(|score| tally.add(score));
        tally
    }

    pub(crate) fn of_case(log: &Log, session: &str, case: &str) -> Self {
        let own = log.solves(session).filter(|entry| log.case(entry) == case);
        Self::of(own.map(|entry| entry.time.score()))
    }

    fn add(&mut self, score: Score) {
        self.scores.push(score);
        for window in &mut self.windows {
            window.slide(&self.scores);
        }
    }

    /// Says whether the last time can hardly be meant: no puzzle is solved so fast, or it is
    /// several times off all those just before it.
    pub(crate) fn ends_in_outlier(&self) -> bool {
        let Some(&last) = self.scores.last().filter(|last| last.is_finished()) else {
            return false;
        };
        let finished = self
            .scores
            .iter()
            .copied()
            .filter(Score::is_finished)
            .rev()
            .skip(1);
        let recent = Vec::from_iter(finished.take(COMPARED).map(|score| u64::from(score.0)));
        let own = u64::from(last.0);
        let is_far = |&other: &u64| own.max(other) > FACTOR * own.min(other);
        last < FASTEST || recent.len() == COMPARED && recent.iter().all(is_far)
    }

    pub(crate) fn solves(&self) -> usize {
        self.scores.len()
    }

    /// Returns the averages in the order of [`SIZES`].
    pub(crate) fn averages(&self) -> [Average; 7] {
        self.windows.each_ref().map(|window| window.average)
    }
}
