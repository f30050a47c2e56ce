//! The history tells how the present cube came about, and the journal keeps its latest moves.

use std::ops::Range;

use crate::cube::{Cube, Face, Mode, Move};

pub(crate) struct History {
    /// The cube before the scramble.
    pub(crate) start: Cube,
    pub(super) is_loaded: bool,
    pub(crate) scramble: Vec<Move>,
    pub(crate) moves: Vec<Move>,
    pub(crate) start_is_gone: bool,
}

/// A history in the form of a move file that plays to its end.
pub(crate) struct Replay {
    /// What is left after `earlier`.
    pub(crate) history: History,
    /// The moves that lead up to the last time that the cube was solved. If played, they would win.
    pub(crate) earlier: Vec<Move>,
    /// The file switches to these modes before and after, unless the game was classic throughout.
    pub(crate) modes: [Option<Mode>; 2],
    /// The file loads this state first.
    pub(crate) state: Option<String>,
}

impl History {
    pub(super) fn replay(mut self, mode: Mode, has_switched: bool) -> Replay {
        let earlier = self.cut_at_last_solve(mode);
        let needs_standard = self.moves.iter().any(|turn| turn.face().is_none());
        let first = if needs_standard { Mode::Standard } else { mode };
        Replay {
            earlier,
            modes: [
                (has_switched || first != Mode::default()).then_some(first),
                (first != mode).then_some(mode),
            ],
            state: self.is_loaded.then(|| loadable(&self.start, mode)),
            history: self,
        }
    }

    /// Starts from the last solved cube that more turns follow, and returns the moves to there.
    fn cut_at_last_solve(&mut self, mode: Mode) -> Vec<Move> {
        let Some((index, quarters)) = self.last_solve() else {
            return Vec::new();
        };
        let whole = self.moves[index];
        let rest =
            (quarters < whole.quarters()).then(|| whole.with_quarters(whole.quarters() - quarters));
        let mut earlier = std::mem::take(&mut self.scramble);
        earlier.extend(self.moves.splice(..=index, rest).take(index));
        earlier.push(whole.with_quarters(quarters));
        self.start.apply(earlier.iter().copied());
        self.is_loaded = self.start != Cube::new(mode);
        earlier
    }

    /// Finds the last solved cube that more turns follow: a move's index, and its quarters made.
    fn last_solve(&self) -> Option<(usize, u64)> {
        let mut cube = self.start.after(self.scramble.iter().copied());
        let mut last = None;
        let mut just_solved = None;
        for (index, turn) in self.moves.iter().enumerate() {
            for (quarters, quarter) in (1..).zip(turn.each_quarter()) {
                last = just_solved.or(last);
                cube.turn(quarter);
                just_solved =
                    (cube.is_solved() && !turn.is_rotation()).then_some((index, quarters));
            }
        }
        last
    }
}

/// Writes a cube in face letters, or in colour letters if face letters would lose its colours.
fn loadable(cube: &Cube, mode: Mode) -> String {
    let is_usual = |face| cube.centre(face) == mode.color(face);
    if Face::ALL.into_iter().all(is_usual) {
        cube.state()
    } else {
        cube.color_state()
    }
}

/// `history` prints at most this much text.
const TEXT_BYTES: usize = 1 << 20;
/// A move and its space take at least two bytes.
const CAPACITY: usize = TEXT_BYTES / 2;

/// A ring of moves, each numbered by its place among all that were ever written.
#[derive(Default)]
pub(super) struct Journal {
    /// Empty until the cube first changes, which it never does in a batch.
    ring: Vec<Move>,
    /// The moves before this one have been overwritten.
    oldest: u64,
}

impl Journal {
    /// Writes moves from a place on, over any that were there, and returns the place after them.
    #[inline]
    pub(super) fn write(&mut self, start: u64, moves: impl Iterator<Item = Move>) -> u64 {
        self.ring.resize(CAPACITY, Move::face_turn(0));
        let ring = &mut self.ring[..CAPACITY];
        let end = moves.fold(start, |at, turn| {
            ring[at as usize % CAPACITY] = turn;
            at + 1
        });
        self.oldest = self
            .oldest
            .min(start)
            .max(end.saturating_sub(CAPACITY as u64));
        end
    }

    /// Returns the last moves of a stretch: as many as are kept, and fit in the text.
    pub(super) fn latest(&self, stretch: Range<u64>) -> Vec<Move> {
        let kept = stretch.start.max(self.oldest)..stretch.end;
        let newest_first = kept.rev().map(|at| self.ring[at as usize % CAPACITY]);
        let mut bytes = 0;
        let fits = |turn: &Move| {
            bytes += turn.layer().name().len() + turn.suffix().len() + 1;
            bytes <= TEXT_BYTES
        };
        let mut moves: Vec<Move> = newest_first.take_while(fits).collect();
        moves.reverse();
        moves
    }
}
