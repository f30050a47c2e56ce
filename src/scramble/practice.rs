//! Draws cubes for practising part of a solve, and for fewest moves and blindfold.

use super::scrambler::{Scrambler, is_nearly_solved, made_even, moves_to};
use crate::cube::{Axis, Cube, Face, Layer, Mode, Move, Rotation};
use crate::cubie::{Cubie, CubieCube};
use crate::method::{Case, CaseSet, F2l, NamedCase};
use crate::notation::{Algorithm, simplified};
use crate::solver::steps::Loose;
use crate::solver::{Lengths, SolveError, solve_between};

/// A scramble for a last layer ends in a random turn, so that it differs each time. Its other moves
/// are as many for an easy case as for a hard one.
const LAST_LAYER_MOVES: Lengths = Lengths {
    fewest: 13,
    wanted: 14,
    most: 18,
};
/// Any other case may be as far from solved as a cube can be.
const CASE_MOVES: Lengths = Lengths {
    fewest: 13,
    wanted: 18,
    most: 20,
};
const WHOLE_CUBE_MOVES: Lengths = Lengths {
    fewest: 0,
    wanted: 20,
    most: 20,
};
/// Competitions put these at both ends, so that no solution can be the scramble's inverse by
/// chance.
const FEWEST_MOVES_ENDS: [&str; 2] = ["R' U' F"; 2];
const TIPS: [&str; 6] = ["", "Rw", "Rw2", "Rw'", "Fw", "Fw'"];
const SPINS: [&str; 4] = ["", "Uw", "Uw2", "Uw'"];

/// Which cubes to draw from. Those for a part of a solve have the cross below.
#[derive(Clone, PartialEq)]
pub(crate) enum Drill {
    Whole,
    FewestMoves,
    Blindfold,
    F2l,
    LastLayer,
    Cases(CaseSet, Vec<&'static Case>),
}

/// A drawn cube. Finding its moves is the slow part, and needs no more random numbers.
pub(crate) struct Deal {
    pub(crate) cube: Cube,
    /// The scramble inverts a solution that starts and ends with these moves.
    ends: Option<[Algorithm; 2]>,
    /// A case is disguised by finding that solution in another hold.
    hold: Option<Rotation>,
}

/// Returns the solved cube as cases are practised on it: yellow on top, and green in front.
pub(crate) fn upside_down() -> Cube {
    Cube::new(Mode::Standard).after([Move::half(Layer::Whole(Axis::Z))])
}

impl Drill {
    fn admits(&self, cube: &Cube) -> bool {
        let Self::Cases(set, cases) = self else {
            return !is_nearly_solved(cube);
        };
        NamedCase::on(cube).is_some_and(|found| found.set == *set && cases.contains(&found.case))
    }
}

impl Scrambler {
    /// Draws a cube of the drill's kind, each as likely as the next.
    pub(crate) fn deal(&mut self, drill: &Drill, mode: Mode) -> Deal {
        let (cube, ends) = match drill {
            Drill::Whole => (self.fair_cube(mode), None),
            Drill::FewestMoves => (self.fair_cube(mode), Some(FEWEST_MOVES_ENDS.map(undoing))),
            Drill::Blindfold => {
                let ends = [&self.wide_turns(), ""].map(undoing);
                let cube = self.fair_cube(mode).after(ends[0].inverse().moves());
                (cube, Some(ends))
            }
            Drill::F2l => (self.partial_cube(drill, mode), None),
            Drill::LastLayer | Drill::Cases(..) => {
                let cube = self.partial_cube(drill, mode);
                return self.disguised(cube);
            }
        };
        Deal {
            cube,
            ends,
            hold: None,
        }
    }

    /// Draws a cube on which an algorithm solves all but some loose pieces, and returns the quarter
    /// turns of the top before and after it. An exact case gets no such turns.
    pub(crate) fn deal_for(
        &mut self,
        algorithm: &Algorithm,
        loose: &[Loose],
        is_exact: bool,
    ) -> (Deal, [usize; 2]) {
        let turns = if is_exact {
            [0; 2]
        } else {
            [self.below(4), self.below(4)]
        };
        let [before, after] = turns.map(|quarters| Move::shortest(Layer::Face(Face::U), quarters));
        let moves = algorithm.in_face_turns();
        let solution = CubieCube::of_moves(before.into_iter().chain(moves.moves()).chain(after));
        let cubies = self.shuffled(loose).then(&solution.inverse());
        (self.disguised(cubies.painted(Mode::Standard)), turns)
    }

    fn shuffled(&mut self, loose: &[Loose]) -> CubieCube {
        loop {
            let mut cubies = CubieCube::solved();
            loose.iter().for_each(|set| self.shuffle(&mut cubies, set));
            if !cubies.is_odd() {
                return cubies;
            }
        }
    }

    fn shuffle(&mut self, cubies: &mut CubieCube, Loose { slots, may_turn }: &Loose) {
        let sides = slots[0].stickers().len() as u8;
        let all: &mut [Cubie] = if slots[0].is_corner() {
            &mut cubies.corners
        } else {
            &mut cubies.edges
        };
        let mut drawn = Vec::from_iter(slots.iter().map(|slot| all[slot.index()]));
        self.scatter(&mut drawn, if *may_turn { sides } else { 1 });
        for (slot, cubie) in slots.iter().zip(drawn) {
            all[slot.index()] = cubie;
        }
    }

    /// Draws wide turns that bring any centre to the top, and then any to the front.
    fn wide_turns(&mut self) -> String {
        [TIPS[self.below(TIPS.len())], SPINS[self.below(SPINS.len())]].join(" ")
    }

    /// Draws two turns and uses one: a draw fewer would change the cubes that a seed gives next.
    fn disguised(&mut self, cube: Cube) -> Deal {
        let hold = Some(Rotation::around(Face::ALL[self.below(6)])[self.below(4)]);
        let opening = self.unmerging_turns(2).moves().take(1).collect();
        let ends = Some([opening, Algorithm::default()]);
        Deal { cube, ends, hold }
    }

    fn partial_cube(&mut self, drill: &Drill, mode: Mode) -> Cube {
        let (loose, [twists, flips]) = match drill {
            Drill::F2l => (8, [3, 2]),
            Drill::Cases(CaseSet::F2l, _) => (5, [3, 2]),
            Drill::Cases(CaseSet::Pll, _) => (4, [1, 1]),
            _ => (4, [3, 2]),
        };
        loop {
            let mut cubies = CubieCube::solved();
            // For the shuffle, the middle edges stand next to those of the top.
            cubies.edges[4..].rotate_left(4);
            self.scatter(&mut cubies.corners[..loose], twists);
            self.scatter(&mut cubies.edges[..loose], flips);
            cubies.edges[4..].rotate_left(4);
            let cube = made_even(cubies).painted(mode);
            if drill.admits(&cube) {
                return cube;
            }
        }
    }
}

fn undoing(moves: &str) -> Algorithm {
    let moves: Algorithm = moves.parse().unwrap_or_default();
    moves.inverse().simplified()
}

impl Deal {
    /// Finds the moves that lead from solved to the deal's cube.
    pub(crate) fn moves(&self) -> Result<Algorithm, SolveError> {
        let Some(ends) = &self.ends else {
            return moves_to(&self.cube);
        };
        let (hold, lengths) = match self.hold {
            None => (Rotation::NONE, WHOLE_CUBE_MOVES),
            Some(hold) if F2l::of(&self.cube, Face::D).is_done() => (hold, LAST_LAYER_MOVES),
            Some(hold) => (hold, CASE_MOVES),
        };
        let solution = solve_between(&self.cube.after(hold.moves()), ends.each_ref(), lengths)?;
        Ok(simplified(
            solution.inverse().moves().map(|turn| hold.unrotated(turn)),
        ))
    }
}
