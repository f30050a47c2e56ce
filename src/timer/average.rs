//! The current and the best averages of a session, kept up solve by solve.

use super::store::log::Log;
use super::time::Score;

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub(crate) name: &'static str,
    pub(crate) solves: usize,
    /// From each end: a twentieth, rounded up.
    dropped: usize,
}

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

#[derive(Clone, Copy)]
pub(crate) struct Average {
    pub(crate) size: Size,
    /// None until there are enough solves.
    pub(crate) current: Option<Score>,
    pub(crate) best: Option<Score>,
    /// The current one has beaten an earlier best.
    pub(crate) is_new_best: bool,
}

/// The latest solves, in rising order.
struct Window {
    average: Average,
    sorted: Vec<Score>,
    total: u64,
}

pub(crate) struct Tally {
    pub(super) scores: Vec<Score>,
    windows: [Window; 7],
    /// The log's revision, and the session's entries, when it was last counted.
    counted: (u64, usize),
}

impl Window {
    fn new(size: Size) -> Self {
        let average = Average {
            size,
            current: None,
            best: None,
            is_new_best: false,
        };
        Self {
            average,
            sorted: Vec::new(),
            total: 0,
        }
    }

    /// Takes in the last of the scores.
    #[inline]
    fn slide(&mut self, scores: &[Score]) {
        let size = self.average.size.solves;
        let new = scores[scores.len() - 1];
        let place = self.sorted.partition_point(|&score| score < new);
        self.total += u64::from(new.0);
        match scores.len().checked_sub(size + 1) {
            None => self.sorted.insert(place, new),
            Some(oldest) => self.replace(scores[oldest], new, place),
        }
        if self.sorted.len() == size {
            let current = self.current();
            let best = self.average.best;
            self.average.current = Some(current);
            self.average.best = Some(current.min(best.unwrap_or(current)));
            self.average.is_new_best = best.is_some_and(|best| current < best);
        }
    }

    /// Moves only the scores between the two.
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
        for entry in entries.skip(known).filter(|entry| !entry.is_deleted) {
            self.add(entry.time.score());
        }
    }

    fn add(&mut self, score: Score) {
        self.scores.push(score);
        for window in &mut self.windows {
            window.slide(&self.scores);
        }
    }

    pub(crate) fn solves(&self) -> usize {
        self.scores.len()
    }

    /// In the order of [`SIZES`].
    pub(crate) fn averages(&self) -> [Average; 7] {
        self.windows.each_ref().map(|window| window.average)
    }
}
