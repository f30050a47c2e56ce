//! Cubes for practising one part of a solve, and for fewest-moves competitions.

use super::scrambler::{Scrambler, is_nearly_solved, made_even, moves_to};
use crate::cube::{Cube, Face, Mode, Rotation};
use crate::cubie::CubieCube;
use crate::method::{Case, CaseSet, LastLayer};
use crate::notation::Algorithm;
use crate::solver::{Lengths, SolveError, solve_between};

/// A scramble for a last layer ends in a random turn, so that it is another each time. Its other
/// moves are as many for an easy case as for a hard one.
const LAST_LAYER_MOVES: Lengths = Lengths {
    fewest: 13,
    wanted: 14,
    most: 18,
};
const FEWEST_MOVES_MIDDLE: Lengths = Lengths {
    fewest: 0,
    wanted: 20,
    most: 20,
};
/// Competitions put these at both ends, so that no solution can be the scramble's inverse by chance.
const FEWEST_MOVES_ENDS: &str = "R' U' F";

/// Which cubes to draw from. Those for a part of a solve have the cross below.
#[derive(Clone)]
pub(crate) enum Drill {
    Whole,
    FewestMoves,
    F2l,
    LastLayer,
    Cases(CaseSet, Vec<&'static Case>),
}

/// A cube that has been drawn. Finding its moves is the slow part, and needs no more chance.
#[derive(Clone)]
pub(crate) struct Deal {
    pub(crate) cube: Cube,
    disguise: Disguise,
}

#[derive(Clone)]
enum Disguise {
    None,
    FewestMoves,
    /// The scramble is the inverse of a solution that is found in this hold, and opens so.
    Random(Rotation, Algorithm),
}

impl Drill {
    /// The cases that some names or first letters pick, or all. The error is a name that picks none.
    pub(crate) fn cases<'a>(
        set: CaseSet,
        names: impl Iterator<Item = &'a str>,
    ) -> Result<Self, &'a str> {
        let mut cases = Vec::new();
        for name in names {
            let is_named = |case: &&Case| {
                [case.name, case.name.trim_end_matches(char::is_lowercase)]
                    .iter()
                    .any(|own| own.eq_ignore_ascii_case(name))
            };
            let known = cases.len();
            cases.extend(set.cases().iter().filter(is_named));
            (cases.len() > known).then_some(()).ok_or(name)?;
        }
        if cases.is_empty() {
            cases.extend(set.cases());
        }
        Ok(Self::Cases(set, cases))
    }

    fn admits(&self, cube: &Cube) -> bool {
        let Self::Cases(set, cases) = self else {
            return !is_nearly_solved(cube);
        };
        let layer = LastLayer::of(cube).filter(|layer| layer.set == *set);
        layer.is_some_and(|layer| cases.iter().any(|case| case.name == layer.case_name()))
    }
}

impl Scrambler {
    /// Each cube of the kind is as likely as the next.
    pub(crate) fn deal(&mut self, drill: &Drill, mode: Mode) -> Deal {
        let (cube, disguise) = match drill {
            Drill::Whole => (self.fair_cube(mode), Disguise::None),
            Drill::FewestMoves => (self.fair_cube(mode), Disguise::FewestMoves),
            Drill::F2l => (self.partial_cube(drill, mode), Disguise::None),
            Drill::LastLayer | Drill::Cases(..) => {
                (self.partial_cube(drill, mode), self.disguise())
            }
        };
        Deal { cube, disguise }
    }

    /// Of two turns one is used: one draw fewer would change the cubes that a seed gives next.
    fn disguise(&mut self) -> Disguise {
        let hold = Rotation::around(Face::ALL[self.below(6)])[self.below(4)];
        Disguise::Random(hold, self.unmerging_turns(2).moves().take(1).collect())
    }

    fn partial_cube(&mut self, drill: &Drill, mode: Mode) -> Cube {
        loop {
            let cube = self.partial_cubies(drill).painted(mode);
            if drill.admits(&cube) {
                return cube;
            }
        }
    }

    fn partial_cubies(&mut self, drill: &Drill) -> CubieCube {
        let (loose, [twists, flips]) = match drill {
            Drill::F2l => (8, [3, 2]),
            Drill::Cases(CaseSet::Pll, _) => (4, [1, 1]),
            _ => (4, [3, 2]),
        };
        let mut cubies = CubieCube::solved();
        // For the shuffle, the middle edges stand next to those of the top.
        cubies.edges[4..].rotate_left(4);
        self.scatter(&mut cubies.corners[..loose], twists);
        self.scatter(&mut cubies.edges[..loose], flips);
        cubies.edges[4..].rotate_left(4);
        made_even(cubies)
    }
}

impl Deal {
    /// The moves that lead from solved to its cube.
    pub(crate) fn moves(&self) -> Result<Algorithm, SolveError> {
        let solution = match &self.disguise {
            Disguise::None => return moves_to(&self.cube),
            Disguise::Random(hold, opening) => {
                let held = self.cube.after(hold.moves());
                let ending = Algorithm::default();
                let moves = solve_between(&held, [opening, &ending], LAST_LAYER_MOVES)?;
                moves.moves().map(|turn| hold.unrotated(turn)).collect()
            }
            Disguise::FewestMoves => {
                let ends: Algorithm = FEWEST_MOVES_ENDS.parse().unwrap_or_default();
                solve_between(&self.cube, [&ends.inverse(); 2], FEWEST_MOVES_MIDDLE)?
            }
        };
        Ok(solution.inverse().simplified())
    }
}
