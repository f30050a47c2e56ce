//! The moves, the symmetries and inversion, cubie by cubie.

use std::array::from_fn;

use super::packed::CubieMap;
use crate::cubie::CubieCube;
use crate::search::{AXES, MOVE_CUBES, MoveSet, Symmetry, renamed};

pub(super) struct Maps {
    pub(super) moves: [CubieMap; 18],
    pub(super) inversion: CubieMap,
    /// Those that bring each axis upright.
    pub(super) axes: [CubieMap; 3],
    /// Those that keep the U-D axis.
    pub(super) symmetries: [CubieMap; 16],
    /// For each of those, the one that undoes it.
    pub(super) inverses: [usize; 16],
}

impl Maps {
    pub(super) fn new() -> Self {
        let through = |symmetry: Symmetry| CubieMap::new(|cubies| symmetry.image(cubies));
        Self {
            moves: MOVE_CUBES.map(|turn| CubieMap::new(|cubies| cubies.then(&turn))),
            inversion: CubieMap::new(CubieCube::inverse),
            axes: AXES.map(through),
            symmetries: Symmetry::upright().map(through),
            inverses: from_fn(inverse),
        }
    }
}

fn inverse(symmetry: usize) -> usize {
    let restores = |other, turn| renamed(renamed(turn, symmetry), other) == turn;
    let undoes =
        |&other: &usize| MoveSet::ALL.filtered(|turn| restores(other, turn)) == MoveSet::ALL;
    (0..16).find(undoes).unwrap_or_default()
}
