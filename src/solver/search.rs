//! The two-phase search.

use std::array::from_fn;
use std::ops::ControlFlow::{self, Break, Continue};

use super::angle::Angle;
use super::coset::Coset;
use super::order::Order;
use super::position::Position;
use super::pruning::{PHASE_1, PHASE_2, TABLES, phase_1_turns};
use super::turns::{TURN_PIECES, Turn, TurnSet};
use crate::notation::Algorithm;
use crate::pieces::Pieces;

/// Pre-moves are tried only while they leave phase 1 this long: below that, setting each one up
/// costs more than searching under it.
const SHORTEST_AFTER_PRE_MOVES: usize = 8;
/// Looking for duplicate angles pays once the search is this deep.
const DEEP: usize = 11;

/// Breaks when the search has an answer and has spent its budget.
type Flow = ControlFlow<()>;

pub(super) struct Search {
    angle: Angle,
    /// The turns of both phases so far.
    path: Vec<Turn>,
    /// The guessed end of the solution, its last turn first.
    pre_moves: Vec<Turn>,
    /// Only solutions shorter than this are of interest.
    bound: usize,
    /// How many more positions may be expanded. Without an answer, the search goes on anyway.
    budget: u64,
    best: Option<Algorithm>,
}

impl Search {
    /// The best solution of at most `limit` moves that the budget buys. With no end to the
    /// budget, that is a shortest one.
    ///
    /// The angles must cover all three axes. A solution's last turn belongs to phase 2 along its
    /// own axis, so phase 1 never has to be as long as the whole.
    pub(super) fn run(mut angles: Vec<Angle>, limit: usize, budget: u64) -> Option<Algorithm> {
        let mut search = Self {
            angle: *angles.first()?,
            path: Vec::with_capacity(limit),
            pre_moves: Vec::new(),
            bound: limit + 1,
            budget,
            best: None,
        };
        let mut depth = 0;
        while depth + 1 < search.bound && search.sweep(&angles, depth).is_continue() {
            depth += 1;
            if depth == DEEP {
                Angle::drop_duplicates(&mut angles);
            }
        }
        search.best
    }

    /// Tries every phase 1 that has `depth` turns, pre-moves included.
    fn sweep(&mut self, angles: &[Angle], depth: usize) -> Flow {
        for pre_moves in 0..=depth.saturating_sub(SHORTEST_AFTER_PRE_MOVES) {
            for &angle in angles {
                self.angle = angle;
                self.guess(&angle.pieces, pre_moves, depth - pre_moves)?;
            }
        }
        Continue(())
    }

    /// Makes `count` more pre-moves: a solution of the cube with `R` made first solves the cube
    /// itself once `R` is added to its end.
    fn guess(&mut self, pieces: &Pieces, count: usize, depth: usize) -> Flow {
        let previous = self.pre_moves.last().copied();
        let turns = match count {
            0 => return self.start::<1>(|_| *pieces, depth),
            1 => TurnSet::endings(previous) & TurnSet::CLOCKWISE,
            _ => TurnSet::after(previous),
        };
        for turn in turns & self.openings() {
            let preceded_by = |turn: Turn| TURN_PIECES[turn].then(pieces);
            self.pre_moves.push(turn);
            match count {
                1 => self.start::<2>(|twin| preceded_by(turn + 2 * twin), depth)?,
                _ => self.guess(&preceded_by(turn), count - 1, depth)?,
            }
            self.pre_moves.pop();
        }
        Continue(())
    }

    /// The cube's own symmetry narrows the first turn or pre-move, which then breaks it.
    #[inline]
    fn openings(&self) -> TurnSet {
        match self.path.is_empty() && self.pre_moves.is_empty() {
            true => self.angle.openings,
            false => TurnSet::ALL,
        }
    }

    /// As the pre-move next to phase 2, `R` and `R'` look alike to phase 1, so the two cubes
    /// that they give share one search.
    fn start<const N: usize>(&mut self, cube: impl Fn(usize) -> Pieces, depth: usize) -> Flow {
        let coset = Coset::of(&cube(0), &TABLES);
        if !PHASE_1.allows(coset, depth) {
            return Continue(());
        }
        let orders: [Order; N] = from_fn(|twin| Order::of(&cube(twin)));
        self.phase_1(coset, orders, depth)
    }

    fn phase_1<const N: usize>(&mut self, coset: Coset, orders: [Order; N], left: usize) -> Flow {
        let previous = self.path.last().copied();
        let turns = match left {
            0 if coset == Coset::GOAL => return self.finish_each(&orders),
            0 => return Continue(()),
            _ => TurnSet::choices(previous, left) & self.openings(),
        };
        self.spend()?;
        for turn in phase_1_turns(coset, turns, left) {
            let orders = orders.map(|order| order.turned(turn, &TABLES));
            self.path.push(turn);
            self.phase_1(coset.turned(turn, &TABLES), orders, left - 1)?;
            self.path.pop();
        }
        Continue(())
    }

    /// The second order, if there is one, is that of the counter-clockwise pre-move.
    #[inline]
    fn finish_each(&mut self, orders: &[Order]) -> Flow {
        for (twin, &order) in orders.iter().enumerate() {
            let used = self.path.len() + self.pre_moves.len();
            if used < self.bound && PHASE_2.allows(order, self.bound - used - 1) {
                self.finish(order, self.bound - used, twin)?;
            }
        }
        Continue(())
    }

    /// Looks for the shortest phase 2 of fewer than `bound` turns.
    fn finish(&mut self, order: Order, bound: usize, twin: usize) -> Flow {
        let phase_1_turns = self.path.len();
        for depth in (0..bound).filter(|&depth| PHASE_2.allows(order, depth)) {
            if self.phase_2(order, depth, None)? {
                self.record(twin);
                self.path.truncate(phase_1_turns);
                return self.spend();
            }
        }
        Continue(())
    }

    /// Leaves its turns on the path if they solve the cube.
    fn phase_2(&mut self, order: Order, left: usize, last: Option<Turn>) -> ControlFlow<(), bool> {
        if left == 0 {
            return Continue(order == Order::GOAL);
        }
        self.spend()?;
        for turn in PHASE_2.hopeful(order, TurnSet::after(last) & Order::TURNS, left - 1) {
            self.path.push(turn);
            if self.phase_2(order.turned(turn, &TABLES), left - 1, Some(turn))? {
                return Continue(true);
            }
            self.path.pop();
        }
        Continue(false)
    }

    fn record(&mut self, twin: usize) {
        let mut ending: Vec<Turn> = self.pre_moves.iter().rev().copied().collect();
        if let Some(first) = ending.first_mut() {
            *first += 2 * twin;
        }
        let solution = self.angle.solution(self.path.iter().copied().chain(ending));
        self.bound = solution.moves().count();
        self.best = Some(solution);
    }

    #[inline]
    fn spend(&mut self) -> Flow {
        self.budget = self.budget.saturating_sub(1);
        match self.budget == 0 && self.best.is_some() {
            true => Break(()),
            false => Continue(()),
        }
    }
}
