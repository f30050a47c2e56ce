//! The timeline keeps the cube and the count, now and before, for undo, redo and history.

use std::collections::VecDeque;

use super::history::{History, Journal};
use crate::cube::{Cube, Mode, Move};
use crate::notation::{Algorithm, Alphabet, undone};

/// The most changes that can be undone.
const KEPT_CUBES: usize = 10_000;

#[derive(Default)]
pub(crate) struct Timeline {
    now: Moment,
    past: VecDeque<Moment>,
    /// The moments that have been undone. The last is the next to be redone.
    future: Vec<Moment>,
    journal: Journal,
}

#[derive(Clone, Copy, Default)]
struct Moment {
    cube: Cube,
    count: u64,
    /// The count stood at this when the present solve began.
    count_before: u64,
    /// The history starts from a state in these letters, or else from the solved cube. A state in
    /// colour letters keeps its colours in either mode.
    loaded: Option<Alphabet>,
    /// The history lies at `start..end` in the journal, and so many of its moves are the scramble.
    scramble: u8,
    start: u64,
    end: u64,
}

impl Timeline {
    pub(super) fn new(mode: Mode) -> Self {
        let mut timeline = Self::default();
        timeline.now.cube = Cube::new(mode);
        timeline.past.reserve_exact(KEPT_CUBES);
        timeline
    }

    pub(super) fn cube(&self) -> &Cube {
        &self.now.cube
    }

    pub(super) fn count(&self) -> u64 {
        self.now.count
    }

    /// Starts a change that one `undo` takes back.
    pub(super) fn begin_change(&mut self) {
        if self.past.len() == KEPT_CUBES {
            self.past.pop_front();
        }
        self.past.push_back(self.now);
        self.future.clear();
    }

    /// Makes the player's moves in one go, as part of the change that was begun.
    #[inline]
    pub(super) fn turn_all(&mut self, moves: &Algorithm) {
        self.note(moves);
        let mut count = self.now.count;
        moves.moves().for_each(|turn| {
            self.now.cube.turn(turn);
            count += counted(turn);
        });
        self.now.count = count;
    }

    /// Writes down moves that will be made by [`Self::advance`], a quarter turn at a time.
    pub(super) fn note(&mut self, moves: &Algorithm) {
        self.now.end = self.journal.write(self.now.end, moves.moves());
    }

    #[inline]
    pub(super) fn advance(&mut self, turn: Move) {
        self.now.cube.turn(turn);
        self.now.count += counted(turn);
    }

    /// Makes moves that are not the player's, and so are not counted.
    pub(crate) fn mix(&mut self, moves: &Algorithm) {
        self.begin_change();
        self.turn_uncounted(moves);
    }

    /// Starts the history afresh, from a cube that was loaded or a solved one.
    pub(super) fn restart(&mut self, cube: Cube, loaded: Option<Alphabet>, scramble: &Algorithm) {
        self.begin_change();
        self.now = Moment {
            cube,
            loaded,
            scramble: scramble.moves().count() as u8,
            start: self.now.end,
            count_before: self.now.count,
            ..self.now
        };
        self.turn_uncounted(scramble);
    }

    fn turn_uncounted(&mut self, moves: &Algorithm) {
        let count = self.now.count;
        self.turn_all(moves);
        self.now.count = count;
    }

    /// Makes moves that take back some of the player's, and with them their count.
    pub(super) fn take_back(&mut self, moves: &Algorithm) {
        self.mix(moves);
        self.now.count = self
            .now
            .count
            .saturating_sub(moves.moves().map(counted).sum());
    }

    /// Ends the present solve, and returns its count.
    pub(super) fn finish_solve(&mut self) -> u64 {
        let before = std::mem::replace(&mut self.now.count_before, self.now.count);
        self.now.count.saturating_sub(before)
    }

    /// Repaints every cube that has the colours of one mode in those of another.
    pub(super) fn repaint(&mut self, from: Mode, to: Mode) {
        let others = self.past.iter_mut().chain(&mut self.future);
        for moment in others.chain([&mut self.now]) {
            if moment.loaded != Some(Alphabet::Colors) {
                moment.cube = moment.cube.repainted(from, to);
            }
        }
    }

    /// Returns the last moves since the cube was scrambled, reset or loaded, `count` at most.
    pub(super) fn latest(&self, count: u64) -> Vec<Move> {
        let start = self.now.start.max(self.now.end.saturating_sub(count));
        self.journal.latest(start..self.now.end)
    }

    pub(crate) fn undoable(&self) -> usize {
        self.past.len()
    }

    pub(crate) fn redoable(&self) -> usize {
        self.future.len()
    }

    pub(crate) fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.now, earlier));
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.now, later));
        }
    }

    pub(super) fn history(&self) -> History {
        let mut moves = self.journal.latest(self.now.start..self.now.end);
        let start_is_gone = (moves.len() as u64) < self.now.end - self.now.start;
        let scramble = if start_is_gone {
            0
        } else {
            self.now.scramble.into()
        };
        History {
            start: self.now.cube.after(undone(&moves)),
            is_loaded: start_is_gone || self.now.loaded.is_some(),
            scramble: moves.drain(..scramble).collect(),
            moves,
            start_is_gone,
        }
    }
}

/// Each quarter turn counts, but not a rotation's.
fn counted(turn: Move) -> u64 {
    if turn.is_rotation() {
        0
    } else {
        turn.quarters()
    }
}
