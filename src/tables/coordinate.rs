//! Each of Kociemba's coordinates numbers one aspect of a cube, and is 0 on the solved one.

use crate::cubie::{Cubie, CubieCube};

pub(crate) const TWISTS: usize = 2187;
pub(crate) const FLIPS: usize = 2048;
pub(crate) const SLICES: usize = 495;

/// `BINOMIALS[k][n]` is n choose k.
const BINOMIALS: [[u16; 12]; 5] = [
    [1; 12],
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
    [0, 0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55],
    [0, 0, 0, 1, 4, 10, 20, 35, 56, 84, 120, 165],
    [0, 0, 0, 0, 1, 5, 15, 35, 70, 126, 210, 330],
];

/// Numbers the corners' orientations. The last follows from the other seven.
pub(crate) fn twist(cubies: &CubieCube) -> u16 {
    orientation_digits(&cubies.corners[..7], 3)
}

/// Numbers the edges' orientations. The last follows from the other eleven.
pub(crate) fn flip(cubies: &CubieCube) -> u16 {
    orientation_digits(&cubies.edges[..11], 2)
}

/// Ranks the four slots that hold the E slice's edges, in the combinatorial number system.
pub(crate) fn slice(cubies: &CubieCube) -> u16 {
    let mut rank = 0;
    let mut found = 0;
    for (place, edge) in cubies.edges.iter().rev().enumerate() {
        let is_slice_edge = edge.home() >= 8;
        found += usize::from(is_slice_edge);
        rank += u16::from(is_slice_edge) * BINOMIALS[found][place];
    }
    rank
}

fn orientation_digits(cubies: &[Cubie], base: u16) -> u16 {
    let push = |number, cubie: &Cubie| number * base + u16::from(cubie.orientation());
    cubies.iter().fold(0, push)
}
