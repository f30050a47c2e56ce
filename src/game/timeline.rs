//! The timeline keeps the cube and the count, now and before, for undo, redo and history.

use std::collections::VecDeque;

use super::history::{History, Journal};
use crate::cube::{Cube, Mode, Move};
use crate::notation::Algorithm;

/// The most changes that can be undone.
const KEPT_CUBES: usize = 10_000;

pub(super) struct Timeline {
    now: Moment,
    past: VecDeque<Moment>,
    /// The moments that have been undone. The last is the next to be redone.
    future: Vec<Moment>,
    journal: Journal,
}

#[derive(Clone, Copy)]
struct Moment {
    cube: Cube,
    count: u64,
    /// The count stood at this when the present solve began.
    count_before: u64,
    /// The cube's history starts from this origin, and lies at `start..end` in the journal.
    origin: HistoryStart,
    start: u64,
    end: u64,
}

#[derive(Clone, Copy)]
enum HistoryStart {
    /// The solved cube was scrambled by this many moves.
    Scrambled(u8),
    /// A state was loaded. If it was in colour letters, it keeps its colours in either mode.
    Loaded { has_own_colors: bool },
}

impl Timeline {
    pub(super) fn new(mode: Mode) -> Self {
        Self {
            now: Moment {
                cube: Cube::new(mode),
                count: 0,
                count_before: 0,
                origin: HistoryStart::Scrambled(0),
                start: 0,
                end: 0,
            },
            past: VecDeque::with_capacity(KEPT_CUBES),
            future: Vec::new(),
            journal: Journal::default(),
        }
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
        self.journal.rewind(self.now.end);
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
        self.journal.extend(moves.moves());
        self.now.end = self.journal.end();
    }

    #[inline]
    pub(super) fn advance(&mut self, turn: Move) {
        self.now.cube.turn(turn);
        self.now.count += counted(turn);
    }

    /// Makes moves that are not the player's, and so are not counted.
    pub(super) fn mix(&mut self, moves: &Algorithm) {
        self.begin_change();
        self.turn_uncounted(moves);
    }

    pub(super) fn restart(&mut self, mode: Mode, scramble: &Algorithm) {
        let length = scramble.moves().count() as u8;
        self.replace(Cube::new(mode), HistoryStart::Scrambled(length));
        self.turn_uncounted(scramble);
    }

    pub(super) fn load(&mut self, cube: Cube, has_own_colors: bool) {
        self.replace(cube, HistoryStart::Loaded { has_own_colors });
    }

    fn replace(&mut self, cube: Cube, origin: HistoryStart) {
        self.begin_change();
        self.now.cube = cube;
        self.now.origin = origin;
        self.now.start = self.now.end;
        self.now.count_before = self.now.count;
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
            if !matches!(
                moment.origin,
                HistoryStart::Loaded {
                    has_own_colors: true
                }
            ) {
                moment.cube = moment.cube.repainted(from, to);
            }
        }
    }

    /// Returns the last moves since the cube was scrambled, reset or loaded, `count` at most.
    pub(super) fn latest(&self, count: u64) -> Vec<Move> {
        let start = self.now.start.max(self.now.end.saturating_sub(count));
        self.journal.latest(start..self.now.end)
    }

    pub(super) fn undoable(&self) -> usize {
        self.past.len()
    }

    pub(super) fn redoable(&self) -> usize {
        self.future.len()
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.now, earlier));
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.now, later));
        }
    }

    pub(super) fn history(&self) -> History {
        let mut moves = self.journal.latest(self.now.start..self.now.end);
        let start_is_gone = (moves.len() as u64) < self.now.end - self.now.start;
        let taken_back = moves.iter().rev().map(|turn| turn.inverse());
        let scramble = match self.now.origin {
            HistoryStart::Scrambled(length) if !start_is_gone => Some(usize::from(length)),
            _ => None,
        };
        History {
            start: self.now.cube.after(taken_back),
            is_loaded: scramble.is_none(),
            scramble: moves.drain(..scramble.unwrap_or(0)).collect(),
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
