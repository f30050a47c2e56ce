//! Keeps a session's current and best averages up to date, solve by solve.

use super::listing::Extreme;
use super::store::log::Log;
use crate::formats::time::Score;
use std::mem::replace;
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
/// Shifting one score into a sorted window takes as long as sorting so many.
const SORTED_PER_SHIFT: usize = 8;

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

/// The last of so many solves, sorted from the fastest.
#[derive(Default)]
struct Window {
    average: Average,
    end: usize,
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
        let averages = (self.solves..=scores.len()).map(|end| (window.slide(&scores[..end]), end));
        let (score, end) = match extreme {
            Extreme::Best => averages.min(),
            Extreme::Worst => averages.filter(|average| average.0.is_finished()).max(),
        }?;
        Some((score, end - self.solves..end))
    }
}

impl Average {
    /// Takes the average after so many solves, and returns a sum that it may lose and be no best.
    fn take(&mut self, current: Score, end: usize) -> Option<u64> {
        self.current = Some(current);
        self.is_new_best = self.current < self.best;
        if self.is_new_best || self.best.is_none() {
            (self.best, self.best_end) = (self.current, end);
        }
        let best = self.best.filter(|_| current.is_finished());
        let kept = self.size.solves - 2 * self.size.dropped;
        best.map(|best| u64::from(current.0 - best.0) * kept as u64)
    }
}

impl Window {
    fn new(size: Size) -> Self {
        let mut window = Self::default();
        window.average.size = size;
        window
    }

    /// Takes in the scores from one on, and works out only the averages that may be a best, and the
    /// last. A new score takes no more off a sum than it is faster than the one that it pushes out,
    /// and a DNF is pushed out as if it were the slowest time.
    fn extend(&mut self, scores: &[Score], from: usize, slowest: Score) {
        let size = self.average.size.solves;
        let mut lead = None::<u64>;
        for new in from.max(size - 1)..scores.len() {
            let saved = || {
                scores[new - size]
                    .min(slowest)
                    .0
                    .saturating_sub(scores[new].0)
            };
            lead = lead.and_then(|lead| lead.checked_sub(saved().into()));
            if lead.is_none() || new + 1 == scores.len() {
                let current = self.slide(&scores[..=new]);
                lead = self.average.take(current, new + 1);
            }
        }
    }

    /// Returns the average of the last scores, of which there must be enough.
    fn slide(&mut self, scores: &[Score]) -> Score {
        let size = self.average.size.solves;
        let fresh = replace(&mut self.end, scores.len())..scores.len();
        if fresh.len() * SORTED_PER_SHIFT > size {
            scores[scores.len() - size..].clone_into(&mut self.sorted);
            self.sorted.sort_unstable();
            self.total = sum(&self.sorted);
        } else {
            fresh.for_each(|new| self.replace(scores[new - size], scores[new]));
        }
        self.current()
    }

    /// Replaces a score in the sorted window, shifting only those between the old and the new.
    #[inline]
    fn replace(&mut self, old: Score, new: Score) {
        let place = self.sorted.partition_point(|&score| score < new);
        let gap = self.sorted.partition_point(|&score| score < old);
        let (moved, to, place) = if gap < place {
            (gap + 1..place, gap, place - 1)
        } else {
            (place..gap, place + 1, place)
        };
        self.sorted.copy_within(moved, to);
        self.sorted[place] = new;
        self.total = self.total + u64::from(new.0) - u64::from(old.0);
    }

    #[inline]
    fn current(&self) -> Score {
        let size = self.sorted.len();
        let dropped = self.average.size.dropped;
        let ends = sum(&self.sorted[..dropped]) + sum(&self.sorted[size - dropped..]);
        match self.sorted[size - dropped - 1] {
            Score::DNF => Score::DNF,
            _ => Score::mean(self.total - ends, size - 2 * dropped),
        }
    }
}

fn sum(scores: &[Score]) -> u64 {
    scores.iter().map(|score| u64::from(score.0)).sum()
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
        let (_, known) = replace(&mut self.counted, (log.revision, entries.len()));
        let new = entries.iter().skip(known).filter(|entry| !entry.is_deleted);
        self.add(new.map(|entry| entry.time.score()));
    }

    pub(super) fn of(scores: impl Iterator<Item = Score>) -> Self {
        let mut tally = Self::default();
        tally.add(scores);
        tally
    }

    pub(crate) fn of_case(log: &Log, session: &str, case: &str) -> Self {
        let own = log.solves(session).filter(|entry| log.case(entry) == case);
        Self::of(own.map(|entry| entry.time.score()))
    }

    fn add(&mut self, scores: impl Iterator<Item = Score>) {
        let known = self.scores.len();
        self.scores.extend(scores);
        let slowest = self.scores.iter().copied().filter(Score::is_finished).max();
        for window in &mut self.windows {
            window.extend(&self.scores, known, slowest.unwrap_or(Score::DNF));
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

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;

    fn by_definition(scores: &[Score], size: Size) -> Score {
        let mut sorted = scores.to_vec();
        sorted.sort_unstable();
        let kept = &sorted[size.dropped..size.solves - size.dropped];
        if kept.contains(&Score::DNF) {
            return Score::DNF;
        }
        Score::mean(sum(kept), kept.len())
    }

    #[test]
    fn no_best_is_passed_over() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for (spread, gain, dnfs) in [(3, 0, 0), (900, 0, 2), (900, 1, 5), (40, 1, 30), (1, 0, 99)] {
            let score = |index: u32| match random.next_u32() % 100 {
                chance if chance < dnfs => Score::DNF,
                _ => Score(2000 - gain * index + random.next_u32() % spread),
            };
            let scores = Vec::from_iter((0..1300).map(score));
            for average in Tally::of(scores.iter().copied()).averages() {
                let windows = scores.windows(average.size.solves);
                let all = windows.map(|window| by_definition(window, average.size));
                let all = Vec::from_iter(all.zip(average.size.solves..));
                assert_eq!(average.current, all.last().map(|last| last.0));
                let best = average.best.map(|best| (best, average.best_end));
                assert_eq!(best, all.into_iter().min());
            }
        }
    }
}
