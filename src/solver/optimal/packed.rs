//! A cube as a byte for each slot, and what moves, symmetries and inversion do to one cubie.

use std::array::from_fn;

use crate::cubie::{Cubie, CubieCube};
use crate::search::{AXES, MOVE_CUBES, MoveSet, Symmetry, renamed};

pub(super) const CORNERS: usize = 8;
pub(super) const SLOTS: usize = 20;
/// A slot can be filled in 24 ways. With rows of 32, a mask does the work of a bounds check.
const CUBIES: usize = 32;

/// A value for each way to fill one slot.
#[derive(Clone, Copy)]
pub(super) struct PerCubie<T>([T; CUBIES]);

/// The corners and then the edges, each as `home * sides + orientation`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PackedCube(pub(super) [u8; SLOTS]);

/// One cubie in one slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Placement {
    pub(super) slot: u8,
    pub(super) filling: u8,
}

/// A change of cubes that treats each cubie without regard to the others.
#[derive(Clone)]
pub(super) struct CubieMap([PerCubie<Placement>; SLOTS]);

impl<T> PerCubie<T> {
    pub(super) fn new(slot: usize, value: impl Fn(Placement) -> T) -> Self {
        let slot = slot as u8;
        let filling = |index: usize| (index % 24) as u8;
        Self(from_fn(filling).map(|filling| value(Placement { slot, filling })))
    }

    #[inline(always)]
    pub(super) fn get(&self, filling: u8) -> &T {
        &self.0[usize::from(filling) % CUBIES]
    }
}

impl Placement {
    pub(super) fn new(slot: usize, cubie: Cubie) -> Self {
        let filling = cubie.home * sides(slot) + cubie.orientation;
        let slot = slot as u8;
        Self { slot, filling }
    }

    pub(super) fn cubie(self) -> Cubie {
        let sides = sides(self.slot.into());
        Cubie {
            home: self.filling / sides,
            orientation: self.filling % sides,
        }
    }

    /// A cube that has this placement. It need not be a possible one.
    fn sample(self) -> CubieCube {
        let mut cubies = CubieCube::solved();
        let slot = usize::from(self.slot);
        let (kind, slot) = match slot.checked_sub(CORNERS) {
            None => (&mut cubies.corners[..], slot),
            Some(slot) => (&mut cubies.edges[..], slot),
        };
        kind.swap(slot, self.cubie().home());
        kind[slot] = self.cubie();
        cubies
    }

    fn reoriented(self) -> Self {
        let slot = usize::from(self.slot);
        let mut cubie = self.cubie();
        cubie.orientation = (cubie.orientation + 1) % sides(slot);
        Self::new(slot, cubie)
    }
}

fn sides(slot: usize) -> u8 {
    if slot < CORNERS { 3 } else { 2 }
}

impl PackedCube {
    pub(super) fn of(cubies: &CubieCube) -> Self {
        let cubie = |slot: usize| match slot.checked_sub(CORNERS) {
            None => cubies.corners[slot],
            Some(slot) => cubies.edges[slot],
        };
        Self(from_fn(|slot| Placement::new(slot, cubie(slot)).filling))
    }

    pub(super) fn cubies(&self) -> CubieCube {
        CubieCube {
            corners: from_fn(|slot| self.placement(slot).cubie()),
            edges: from_fn(|slot| self.placement(CORNERS + slot).cubie()),
        }
    }

    fn placement(&self, slot: usize) -> Placement {
        Placement {
            slot: slot as u8,
            filling: self.0[slot],
        }
    }
}

impl CubieMap {
    /// Finds where a cubie goes by reorienting it, and looking for the difference.
    pub(super) fn new(change: impl Fn(&CubieCube) -> CubieCube) -> Self {
        let image = |placement: Placement| {
            let samples = [placement, placement.reoriented()].map(Placement::sample);
            let [plain, marked] = samples.map(|sample| PackedCube::of(&change(&sample)));
            let slot = (0..SLOTS).find(|&slot| plain.0[slot] != marked.0[slot]);
            plain.placement(slot.unwrap_or_default())
        };
        Self(from_fn(|slot| PerCubie::new(slot, image)))
    }

    pub(super) fn image(&self, placement: Placement) -> Placement {
        *self.0[usize::from(placement.slot)].get(placement.filling)
    }

    /// Whether the cubie in a slot leaves it.
    pub(super) fn empties(&self, slot: usize) -> bool {
        usize::from(self.0[slot].get(0).slot) != slot
    }

    #[inline(always)]
    pub(super) fn apply(&self, cube: &PackedCube) -> PackedCube {
        let mut fillings = [0; CUBIES];
        for (images, &filling) in self.0.iter().zip(&cube.0) {
            let image = images.get(filling);
            fillings[usize::from(image.slot) % CUBIES] = image.filling;
        }
        PackedCube(from_fn(|slot| fillings[slot]))
    }
}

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
