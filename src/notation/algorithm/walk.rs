//! Unfolding an algorithm, one move at a time.

use std::ops::Range;

use super::{Algorithm, Group, Repeat};
use crate::cube::Move;

#[derive(Clone)]
pub(super) struct Moves<'a> {
    walk: Walk<'a>,
    enclosing: Vec<Walk<'a>>,
}

/// What is left to visit of one algorithm.
#[derive(Clone)]
struct Walk<'a> {
    algorithm: &'a Algorithm,
    /// Counts the round that is under way.
    repeat: Repeat,
    moves: Range<usize>,
    groups: &'a [Group],
}

impl<'a> Moves<'a> {
    /// Once through, without the first few moves. No group comes before those.
    pub(super) fn starting_at(algorithm: &'a Algorithm, first: usize) -> Self {
        let mut moves = Self::new(algorithm, Repeat::ONCE);
        moves.walk.moves.start = first;
        moves
    }

    pub(super) fn new(algorithm: &'a Algorithm, repeat: Repeat) -> Self {
        Self {
            walk: Walk::new(algorithm, repeat),
            enclosing: Vec::new(),
        }
    }
}

impl Iterator for Moves<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        loop {
            if let Some(inner) = self.walk.enter_group() {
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

impl<'a> Walk<'a> {
    fn new(algorithm: &'a Algorithm, repeat: Repeat) -> Self {
        Self {
            algorithm,
            repeat,
            moves: 0..algorithm.moves.len(),
            groups: &algorithm.groups,
        }
    }

    /// The walk through the group that comes next, if a group does.
    fn enter_group(&mut self) -> Option<Self> {
        let inverted = self.repeat.inverted;
        let ((group, rest), here) = match inverted {
            false => (self.groups.split_first()?, self.moves.start),
            true => (self.groups.split_last()?, self.moves.end),
        };
        (group.at == here).then(|| {
            self.groups = rest;
            Self::new(&group.body, group.repeat.inverted_if(inverted))
        })
    }

    fn take_move(&mut self) -> Option<Move> {
        Some(match self.repeat.inverted {
            false => self.algorithm.moves[self.moves.next()?],
            true => self.algorithm.moves[self.moves.next_back()?].inverse(),
        })
    }

    fn next_round(&self) -> Option<Self> {
        let times = self.repeat.times - 1;
        let repeat = Repeat::forward(times).inverted_if(self.repeat.inverted);
        (times > 0).then(|| Self::new(self.algorithm, repeat))
    }
}
