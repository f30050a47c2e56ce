//! One cubie in one slot, with the slots numbered through: the corners, and then the edges.

use super::{Cubie, CubieCube};

pub(crate) const CORNERS: usize = 8;
pub(crate) const SLOTS: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct Placement {
    pub(crate) slot: usize,
    pub(crate) cubie: Cubie,
}

impl Placement {
    /// Returns the number of the first slot of its kind, and how many stickers that kind has.
    #[inline]
    pub(crate) fn kind(self) -> (usize, u8) {
        if self.slot < CORNERS {
            (0, 3)
        } else {
            (CORNERS, 2)
        }
    }

    /// In the inverse of a cube, a cubie's slot and its home have changed places.
    #[inline]
    pub(crate) fn inverse(self) -> Self {
        let (first, sides) = self.kind();
        Self {
            slot: first + self.cubie.home(),
            cubie: Cubie::new(self.slot - first, 0).turned(sides - self.cubie.orientation(), sides),
        }
    }

    /// Returns where the moves that make `next` take the cubie.
    pub(crate) fn then(self, next: &CubieCube) -> Self {
        let to = next.inverse().placement(self.slot).inverse();
        let cubie = self.cubie.turned(to.cubie.orientation(), self.kind().1);
        Self { cubie, ..to }
    }
}

impl CubieCube {
    /// Returns the solved cube, but for some placements.
    #[inline]
    pub(crate) fn with(placements: impl Iterator<Item = Placement>) -> Self {
        let mut cube = Self::solved();
        placements.for_each(
            |Placement { slot, cubie }| match slot.checked_sub(CORNERS) {
                None => cube.corners[slot] = cubie,
                Some(slot) => cube.edges[slot] = cubie,
            },
        );
        cube
    }

    #[inline]
    pub(crate) fn placement(&self, slot: usize) -> Placement {
        let cubie = match slot.checked_sub(CORNERS) {
            None => self.corners[slot],
            Some(slot) => self.edges[slot],
        };
        Placement { slot, cubie }
    }

    #[inline]
    pub(crate) fn placements(&self) -> impl Iterator<Item = Placement> {
        (0..SLOTS).map(|slot| self.placement(slot))
    }
}
