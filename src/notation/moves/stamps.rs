//! Stamps are the times that a recording gives its moves, as in `R@120` and `R[120]`.

use std::ops::Range;

use super::algorithm::Algorithm;
use super::parser::Parser;
use crate::cube::Mode;

/// Each stamp is the number of quarter turns that are made by then, and the milliseconds.
#[derive(Clone, Default)]
pub(crate) struct Stamps(Vec<(u64, u64)>);

impl Stamps {
    pub(crate) fn with_moves(line: &str, mode: Mode) -> Option<(Algorithm, Self)> {
        let mut parser = Parser::new(line, mode).ok()?;
        parser.stamps = Some(Vec::with_capacity(line.len() / 4));
        let mut moves = Algorithm::default();
        moves.read(&mut parser).ok()?;
        Some((moves, Self(parser.stamps?)))
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// Returns the milliseconds of the stamp with this index.
    pub(crate) fn at(&self, index: usize) -> Option<u64> {
        Some(self.0.get(index)?.1)
    }

    /// Returns the milliseconds between a stamp and the one before it, or 0 if either is missing.
    pub(crate) fn gap_before(&self, index: usize) -> u64 {
        let both = self.at(index).zip(self.at(index.wrapping_sub(1)));
        both.map_or(0, |(own, before)| own.saturating_sub(before))
    }

    /// Returns the milliseconds of a stretch of quarter turns, and those of its pause. Both start
    /// at the last stamp before it, and the pause ends with the first stamp after `idle` of its
    /// turns.
    pub(crate) fn time(&self, quarters: Range<u64>, idle: u64) -> Option<[u64; 2]> {
        let after = |made: u64| self.0.partition_point(|stamp| stamp.0 <= made);
        let [start, busy, end] = [quarters.start, quarters.start + idle, quarters.end].map(after);
        let before = self.0.get(start.saturating_sub(1))?.1;
        let inside = &self.0[start..end.max(start)];
        let since = |stamp: Option<&(u64, u64)>| stamp.map_or(0, |s| s.1.saturating_sub(before));
        Some([
            since(inside.last()),
            since(inside.get(busy - start).or(inside.last())),
        ])
    }
}

impl From<Vec<(u64, u64)>> for Stamps {
    fn from(stamps: Vec<(u64, u64)>) -> Self {
        Self(stamps)
    }
}
