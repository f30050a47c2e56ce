//! A packed cube has a byte for each slot, which is the form that tables are indexed by.

use std::array::from_fn;

use crate::cubie::{Cubie, CubieCube};

/// The slots are numbered through: the corners first, and then the edges.
pub(crate) const CORNERS: usize = 8;
pub(crate) const SLOTS: usize = 20;

/// A slot's byte is `home * sides + orientation`, which is below 24 for corners and edges alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedCube(pub(crate) [u8; SLOTS]);

/// A placement is one cubie in one slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Placement {
    pub(crate) slot: u8,
    pub(crate) filling: u8,
}

/// Counts the stickers of the cubie in a slot.
#[inline]
pub(crate) fn sides(slot: usize) -> u8 {
    if slot < CORNERS { 3 } else { 2 }
}

impl Placement {
    #[inline]
    pub(crate) fn new(slot: usize, cubie: Cubie) -> Self {
        let filling = cubie.home * sides(slot) + cubie.orientation;
        let slot = slot as u8;
        Self { slot, filling }
    }

    #[inline]
    pub(crate) fn cubie(self) -> Cubie {
        let (home, orientation) = if usize::from(self.slot) < CORNERS {
            (self.filling / 3, self.filling % 3)
        } else {
            (self.filling / 2, self.filling % 2)
        };
        Cubie { home, orientation }
    }
}

impl PackedCube {
    pub(crate) fn of(cubies: &CubieCube) -> Self {
        let cubie = |slot: usize| match slot.checked_sub(CORNERS) {
            None => cubies.corners[slot],
            Some(slot) => cubies.edges[slot],
        };
        Self(from_fn(|slot| Placement::new(slot, cubie(slot)).filling))
    }

    /// Gives the solved cube, but for some placements.
    pub(crate) fn with(placements: impl Iterator<Item = Placement>) -> Self {
        let mut cube = Self::of(&CubieCube::solved());
        placements.for_each(|at| cube.0[usize::from(at.slot)] = at.filling);
        cube
    }

    pub(crate) fn cubies(&self) -> CubieCube {
        CubieCube {
            corners: from_fn(|slot| self.placement(slot).cubie()),
            edges: from_fn(|slot| self.placement(CORNERS + slot).cubie()),
        }
    }

    #[inline]
    pub(crate) fn placement(&self, slot: usize) -> Placement {
        Placement {
            slot: slot as u8,
            filling: self.0[slot],
        }
    }

    pub(crate) fn placements(&self) -> impl Iterator<Item = Placement> {
        (0..SLOTS).map(|slot| self.placement(slot))
    }
}
