//! The scrambler draws random cubes and random turns.
//!
//! A seed must give the same cubes in every release. So this takes nothing from `rand` but the
//! raw output of one named generator, and the order of the draws below must never change.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::cube::{Cube, Mode, Move};
use crate::cubie::{Cubie, CubieCube};
use crate::notation::{Algorithm, merge_partner, simplified};
use crate::solver::{Effort, SolveError, solve};

/// A scrambler draws the same cubes from a seed as `cube scramble --seed`, in every release.
///
/// ```
/// use cube::{Cube, Mode, Scrambler};
///
/// let mut cube = Cube::new(Mode::Standard);
/// cube.apply(Scrambler::seeded(7).scramble()?.moves());
/// assert_eq!(cube, Scrambler::seeded(7).fair_cube(Mode::Standard));
/// # Ok::<(), cube::SolveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scrambler(Xoshiro256PlusPlus);

/// No turn reaches an odd permutation, and a swap of two edges makes it even.
pub(super) fn made_even(mut cubies: CubieCube) -> CubieCube {
    if cubies.is_odd() {
        cubies.edges.swap(0, 1);
    }
    cubies
}

impl Scrambler {
    /// Starts the sequence of cubes that belongs to a seed.
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Returns at most 20 moves that lead from solved to the next [fair cube](Self::fair_cube).
    /// Another release may reach that cube by other moves.
    ///
    /// # Errors
    ///
    /// It fails as [`solve`] does.
    pub fn scramble(&mut self) -> Result<Algorithm, SolveError> {
        moves_to(&self.fair_cube(Mode::default()))
    }

    /// There are more cubes than 64-bit seeds, so a fair draw needs a longer one.
    pub(crate) fn from_entropy(entropy: [u8; 32]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(entropy))
    }

    /// Draws any cube that is at least two turns from solved, each as likely as the next.
    pub fn fair_cube(&mut self, mode: Mode) -> Cube {
        loop {
            let mut cubies = CubieCube::solved();
            self.scatter(&mut cubies.corners, 3);
            self.scatter(&mut cubies.edges, 2);
            let cube = made_even(cubies).painted(mode);
            if !is_nearly_solved(&cube) {
                return cube;
            }
        }
    }

    /// Draws `count` face turns, or 1 to 10, that do not merge and do not leave `cube` solved.
    pub(crate) fn turns(&mut self, count: Option<usize>, cube: &Cube) -> Algorithm {
        let count = count.unwrap_or_else(|| 1 + self.below(10));
        loop {
            let turns = self.unmerging_turns(count);
            if !cube.after(turns.moves()).is_solved() {
                return turns;
            }
        }
    }

    pub(super) fn unmerging_turns(&mut self, count: usize) -> Algorithm {
        let mut turns: Vec<Move> = Vec::new();
        while turns.len() < count {
            let turn = Move::face_turn(self.below(18));
            if merge_partner(&turns, turn.layer()).is_none() {
                turns.push(turn);
            }
        }
        turns.into_iter().collect()
    }

    /// Shuffles cubies of so many sides, and orients them so that their orientations add up to 0.
    pub(super) fn scatter(&mut self, cubies: &mut [Cubie], sides: u8) {
        let mut total = 0;
        for last in (1..cubies.len()).rev() {
            cubies.swap(last, self.below(last + 1));
            cubies[last] = Cubie::new(cubies[last].home(), self.below(sides.into()) as u8);
            total += cubies[last].orientation();
        }
        cubies[0] = Cubie::new(cubies[0].home(), (sides - total % sides) % sides);
    }

    /// Draws an index, each as likely as its weight says. The weights must not all be 0.
    pub(crate) fn weighted(&mut self, weights: &[usize]) -> usize {
        let drawn = self.below(weights.iter().sum());
        let mut total = 0;
        let is_passed = |weight: &&usize| {
            total += *weight;
            total <= drawn
        };
        weights.iter().take_while(is_passed).count()
    }

    /// Draws again on the few highest values, which would favour small results.
    pub(super) fn below(&mut self, bound: usize) -> usize {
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
pub(super) fn is_nearly_solved(cube: &Cube) -> bool {
    cube.is_solved() || Move::face_turns().any(|turn| cube.after([turn]).is_solved())
}

/// Returns at most 20 moves that lead from solved to `cube`.
pub(crate) fn moves_to(cube: &Cube) -> Result<Algorithm, SolveError> {
    Ok(simplified(solve(cube, Effort::Fast)?.inverse().moves()))
}
