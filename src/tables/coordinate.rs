//! Each of Kociemba's coordinates numbers one aspect of a cube, and is 0 on the solved one.

use std::sync::LazyLock;

use crate::cubie::{Cubie, CubieCube};

pub(crate) const TWISTS: usize = 2187;
pub(crate) const FLIPS: usize = 2048;
pub(crate) const SLICES: usize = 495;

/// The edges of the E slice are numbered from here.
pub(crate) const SLICE_EDGE: usize = 8;

/// The slice coordinate, by a bit for each slot that holds an edge of the E slice.
pub(crate) static SLICE_RANKS: LazyLock<[u16; 1 << 12]> = LazyLock::new(|| {
    let mut ranks = [0; 1 << 12];
    for (slots, rank) in (0..1_u16 << 12)
        .filter(|slots| slots.count_ones() == 4)
        .zip(0..)
    {
        ranks[usize::from(slots.reverse_bits() >> 4)] = rank;
    }
    ranks
});

/// Numbers the corners' orientations. The last follows from the other seven.
pub(crate) fn twist(cubies: &CubieCube) -> u16 {
    orientation_digits(&cubies.corners[..7], 3)
}

/// Numbers the edges' orientations. The last follows from the other eleven.
pub(crate) fn flip(cubies: &CubieCube) -> u16 {
    orientation_digits(&cubies.edges[..11], 2)
}

/// Ranks the four slots that hold the E slice's edges.
pub(crate) fn slice(cubies: &CubieCube) -> u16 {
    let push = |slots, edge: &Cubie| 2 * slots + edge.home() / SLICE_EDGE;
    SLICE_RANKS[cubies.edges.iter().rfold(0, push)]
}

fn orientation_digits(cubies: &[Cubie], base: u16) -> u16 {
    let push = |number, cubie: &Cubie| number * base + u16::from(cubie.orientation());
    cubies.iter().fold(0, push)
}
