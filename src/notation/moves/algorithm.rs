//! An algorithm is a sequence of moves, with long repeats kept folded.

use std::ops::Range;
use std::sync::Arc;
use std::{fmt, slice};

use crate::cube::Move;

/// Copies of up to this many quarter turns are written out. A fold then stands for far more turns
/// than it takes bytes, which keeps every shape of brackets at about a byte a turn.
const UNFOLDED_QUARTERS: u64 = 2048;

/// A sequence of moves. Repeats stay folded, so `(R U)999999` is small.
///
/// Two algorithms are equal when they write out the same moves.
///
/// ```
/// use cube::{Algorithm, Cube};
///
/// let algorithm: Algorithm = "[F: [R, U]]".parse()?;
/// assert_eq!(algorithm.to_string(), "F R U R' U' F'");
///
/// let mut cube = Cube::default();
/// cube.apply(algorithm.moves());
/// cube.apply(algorithm.inverse().moves());
/// assert!(cube.is_solved());
/// # Ok::<(), cube::ParseError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Algorithm {
    moves: Vec<Move>,
    folds: Vec<Fold>,
    quarters: u64,
}

/// A repeated stretch of an algorithm that is stored once. It is never empty.
#[derive(Clone, Debug)]
struct Fold {
    /// How many of the enclosing algorithm's plain moves come before the fold.
    at: usize,
    body: Arc<Algorithm>,
    repeat: Repeat,
}

/// A place in an algorithm is given by how much of everything comes before it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bookmark {
    moves: usize,
    folds: usize,
    quarters: u64,
}

/// What a count and a prime ask for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Repeat {
    pub(crate) times: u64,
    pub(crate) inverted: bool,
}

impl Repeat {
    pub(crate) const ONCE: Self = Self::forward(1);

    pub(crate) const fn forward(times: u64) -> Self {
        let inverted = false;
        Self { times, inverted }
    }

    pub(crate) const fn inverted_if(self, invert: bool) -> Self {
        let inverted = self.inverted != invert;
        Self { inverted, ..self }
    }
}

impl Algorithm {
    /// Returns the moves written out, one at a time.
    #[inline(never)]
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone + '_ {
        // Most algorithms have no folds, and a slice is quicker to go through.
        let lead = self.folds.first().map_or(self.moves.len(), |fold| fold.at);
        let mut walk = FoldCursor::new(self, Repeat::ONCE);
        walk.moves.start = lead;
        Moves {
            lead: self.moves[..lead].iter(),
            walk,
            enclosing: Vec::new(),
        }
    }

    /// Returns the algorithm that takes this one back.
    #[must_use]
    #[inline(never)]
    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        inverse.invert_from(Bookmark::default());
        inverse
    }

    /// Counts the quarter turns that playing the algorithm takes, rotations included.
    pub(crate) fn quarters(&self) -> u64 {
        self.quarters
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.quarters == 0
    }

    pub(crate) fn append(&mut self, other: &Self) {
        self.append_part(other, Bookmark::default()..other.end());
    }

    /// Counts the moves that are stored outside any fold.
    pub(crate) fn stored(&self) -> usize {
        self.moves.len()
    }

    pub(crate) fn end(&self) -> Bookmark {
        Bookmark {
            moves: self.moves.len(),
            folds: self.folds.len(),
            quarters: self.quarters,
        }
    }

    /// `quarters` must be the sum of the moves' quarter turns.
    #[inline]
    pub(crate) fn push_moves(&mut self, moves: &[Move], quarters: u64) {
        self.moves.extend_from_slice(moves);
        self.quarters = self.quarters.saturating_add(quarters);
    }

    /// Adds `times` quarter turns: `U9` is kept as `U4 U4 U`.
    pub(crate) fn push_turns(&mut self, quarter: Move, times: u64) {
        let start = self.end();
        let circles = times.saturating_sub(1) / 4;
        if circles > 0 {
            self.push_moves(&[quarter.with_quarters(4)], 4);
            self.repeat_from(start, Repeat::forward(circles));
        }
        if let rest @ 1.. = times - 4 * circles {
            self.push_moves(&[quarter.with_quarters(rest)], rest);
        }
    }

    /// Applies a count and a prime to all that follows `start`.
    #[inline]
    pub(crate) fn repeat_from(&mut self, start: Bookmark, repeat: Repeat) {
        if repeat.inverted {
            self.invert_from(start);
        }
        match repeat.times {
            0 => self.truncate(start),
            1 => {}
            times => self.push_copies(start..self.end(), Repeat::forward(times - 1)),
        }
    }

    /// Adds one or more copies of a part of this algorithm.
    pub(crate) fn push_copies(&mut self, part: Range<Bookmark>, repeat: Repeat) {
        let quarters = (part.end.quarters - part.start.quarters).saturating_mul(repeat.times);
        match quarters {
            0 => {}
            1..=UNFOLDED_QUARTERS => self.write_out(part.start.moves..part.end.moves, repeat),
            _ => {
                let at = self.moves.len();
                let body = Arc::new(self.part(part));
                self.folds.push(Fold { at, body, repeat });
            }
        }
        self.quarters = self.quarters.saturating_add(quarters);
    }

    fn write_out(&mut self, part: Range<usize>, repeat: Repeat) {
        let start = self.end();
        let end = start.moves + part.len() * repeat.times as usize;
        self.moves.extend_from_within(part);
        if repeat.inverted {
            self.invert_from(start);
        }
        while let missing @ 1.. = end - self.moves.len() {
            let copied = start.moves..self.moves.len().min(start.moves + missing);
            self.moves.extend_from_within(copied);
        }
    }

    pub(crate) fn split_off(&mut self, start: Bookmark) -> Self {
        let rest = self.part(start..self.end());
        self.truncate(start);
        rest
    }

    fn part(&self, part: Range<Bookmark>) -> Self {
        let mut copy = Self::default();
        copy.append_part(self, part);
        copy
    }

    fn append_part(&mut self, other: &Self, Range { start, end }: Range<Bookmark>) {
        let shifted = |fold: &Fold| Fold {
            at: fold.at - start.moves + self.moves.len(),
            ..fold.clone()
        };
        let folds = other.folds[start.folds..end.folds].iter().map(shifted);
        self.folds.extend(folds);
        let moves = &other.moves[start.moves..end.moves];
        self.push_moves(moves, end.quarters - start.quarters);
    }

    fn truncate(&mut self, end: Bookmark) {
        self.moves.truncate(end.moves);
        self.folds.truncate(end.folds);
        self.quarters = end.quarters;
    }

    fn invert_from(&mut self, start: Bookmark) {
        self.moves[start.moves..].reverse();
        self.folds[start.folds..].reverse();
        for turn in &mut self.moves[start.moves..] {
            *turn = turn.inverse();
        }
        for fold in &mut self.folds[start.folds..] {
            fold.at = start.moves + self.moves.len() - fold.at;
            fold.repeat = fold.repeat.inverted_if(true);
        }
    }
}

impl FromIterator<Move> for Algorithm {
    #[inline(never)]
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let moves = Vec::from_iter(moves);
        Self {
            quarters: moves.iter().map(|turn| turn.quarters()).sum(),
            folds: Vec::new(),
            moves,
        }
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.moves().eq(other.moves())
    }
}

impl Eq for Algorithm {}

/// The moves are written out, with a space between them.
impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut moves = self.moves();
        if let Some(first) = moves.next() {
            first.fmt(f)?;
        }
        moves.try_for_each(|turn| write!(f, " {turn}"))
    }
}

/// An iterator that unfolds an algorithm, one move at a time.
#[derive(Clone)]
struct Moves<'a> {
    /// The moves before the first fold.
    lead: slice::Iter<'a, Move>,
    walk: FoldCursor<'a>,
    enclosing: Vec<FoldCursor<'a>>,
}

/// What is left to visit of one algorithm or fold.
#[derive(Clone)]
struct FoldCursor<'a> {
    algorithm: &'a Algorithm,
    /// The count includes the round that is under way.
    repeat: Repeat,
    moves: Range<usize>,
    folds: &'a [Fold],
}

impl Iterator for Moves<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.lead.next().copied().or_else(|| self.unfold())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.lead.len(), None)
    }
}

impl Moves<'_> {
    #[inline(never)]
    fn unfold(&mut self) -> Option<Move> {
        loop {
            if let Some(inner) = self.walk.enter_fold() {
                let outer = std::mem::replace(&mut self.walk, inner);
                self.enclosing.push(outer);
            } else if let Some(turn) = self.walk.take_move() {
                return Some(turn);
            } else {
                self.walk = self.walk.next_round().or_else(|| self.enclosing.pop())?;
            }
        }
    }
}

impl<'a> FoldCursor<'a> {
    fn new(algorithm: &'a Algorithm, repeat: Repeat) -> Self {
        Self {
            algorithm,
            repeat,
            moves: 0..algorithm.moves.len(),
            folds: &algorithm.folds,
        }
    }

    /// Returns the walk through the fold that comes next, if a fold does.
    fn enter_fold(&mut self) -> Option<Self> {
        let inverted = self.repeat.inverted;
        let ((fold, rest), here) = if inverted {
            (self.folds.split_last()?, self.moves.end)
        } else {
            (self.folds.split_first()?, self.moves.start)
        };
        (fold.at == here).then(|| {
            self.folds = rest;
            Self::new(&fold.body, fold.repeat.inverted_if(inverted))
        })
    }

    fn take_move(&mut self) -> Option<Move> {
        Some(if self.repeat.inverted {
            self.algorithm.moves[self.moves.next_back()?].inverse()
        } else {
            self.algorithm.moves[self.moves.next()?]
        })
    }

    fn next_round(&self) -> Option<Self> {
        let mut repeat = self.repeat;
        repeat.times -= 1;
        (repeat.times > 0).then(|| Self::new(self.algorithm, repeat))
    }
}
