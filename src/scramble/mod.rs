//! Random cubes and random turns.
//!
//! A seed must give the same cubes in every release. So this takes nothing from `rand` but the
//! raw output of one named generator, and the order of the draws below must never change.

#[cfg(test)]
mod tests;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::cube::{Cube, Mode, Move};
use crate::notation::{Algorithm, merge_partner, simplified};
use crate::pieces::{Piece, Pieces};
use crate::solver::{Effort, SolveError, solve};

pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// There are more cubes than 64-bit seeds, so a fair draw needs a longer one.
    pub(crate) fn from_entropy(entropy: [u8; 32]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(entropy))
    }

    /// Any cube that is at least two turns from solved, each as likely as the next.
    pub(crate) fn fair_cube(&mut self, mode: Mode) -> Cube {
        loop {
            let cube = self.possible_pieces().painted(mode);
            if !is_nearly_solved(&cube) {
                return cube;
            }
        }
    }

    /// So many face turns, or 1 to 10, that do not merge and do not leave `cube` solved.
    pub(crate) fn turns(&mut self, count: Option<usize>, cube: &Cube) -> Algorithm {
        let count = count.unwrap_or_else(|| 1 + self.below(10));
        loop {
            let turns = self.unmerging_turns(count);
            if !cube.after(turns.moves()).is_solved() {
                return turns;
            }
        }
    }

    fn unmerging_turns(&mut self, count: usize) -> Algorithm {
        let mut turns: Vec<Move> = Vec::new();
        while turns.len() < count {
            let turn = Move::face_turn(self.below(18));
            if merge_partner(&turns, turn.layer()).is_none() {
                turns.push(turn);
            }
        }
        turns.into_iter().collect()
    }

    fn possible_pieces(&mut self) -> Pieces {
        let mut pieces = Pieces::solved();
        self.scatter(&mut pieces.corners, 3);
        self.scatter(&mut pieces.edges, 2);
        if pieces.is_odd() {
            pieces.edges.swap(0, 1);
        }
        pieces
    }

    /// Shuffles pieces of so many sides, and turns them so that the turns add up to none.
    fn scatter(&mut self, pieces: &mut [Piece], sides: u8) {
        let mut total = 0;
        for last in (1..pieces.len()).rev() {
            pieces.swap(last, self.below(last + 1));
            pieces[last].turn = self.below(sides.into()) as u8;
            total += pieces[last].turn;
        }
        pieces[0].turn = (sides - total % sides) % sides;
    }

    /// Draws again on the few highest values, which would favour small results.
    fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let value = self.0.next_u64();
            if value < u64::MAX - u64::MAX % bound {
                return (value % bound) as usize;
            }
        }
    }
}

/// The World Cube Association's rule 4b3 bars such a cube as a scramble.
fn is_nearly_solved(cube: &Cube) -> bool {
    cube.is_solved() || Move::face_turns().any(|turn| cube.after([turn]).is_solved())
}

/// At most 20 moves that lead from solved to `cube`.
pub(crate) fn moves_to(cube: &Cube) -> Result<Algorithm, SolveError> {
    Ok(simplified(solve(cube, Effort::Fast)?.inverse().moves()))
}
