//! What moves, symmetries and inversion do to one cubie, and so to a packed cube.

use std::array::from_fn;

use crate::cubie::CubieCube;
use crate::tables::{
    AXES, CORNERS, MOVE_CUBES, PackedCube, Placement, SLOTS, Symmetry, inverse_symmetry, sides,
};

/// A slot can be filled in 24 ways. With rows of 32, a mask does the work of a bounds check.
const CUBIES: usize = 32;

/// A value for each way to fill one slot.
#[derive(Clone, Copy)]
pub(super) struct PerCubie<T>([T; CUBIES]);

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

/// A cube that has this placement. It need not be a possible one.
fn sample(placement: Placement) -> CubieCube {
    let mut cubies = CubieCube::solved();
    let slot = usize::from(placement.slot);
    let (kind, slot) = match slot.checked_sub(CORNERS) {
        None => (&mut cubies.corners[..], slot),
        Some(slot) => (&mut cubies.edges[..], slot),
    };
    kind.swap(slot, placement.cubie().home());
    kind[slot] = placement.cubie();
    cubies
}

fn reoriented(placement: Placement) -> Placement {
    let slot = usize::from(placement.slot);
    let mut cubie = placement.cubie();
    cubie.orientation = (cubie.orientation + 1) % sides(slot);
    Placement::new(slot, cubie)
}

impl CubieMap {
    /// Finds where a cubie goes by reorienting it, and looking for the difference.
    pub(super) fn new(change: impl Fn(&CubieCube) -> CubieCube) -> Self {
        let image = |placement: Placement| {
            let samples = [placement, reoriented(placement)].map(sample);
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
    /// These rotations bring each axis upright.
    pub(super) axes: [CubieMap; 3],
    /// These symmetries keep the U-D axis.
    pub(super) symmetries: [CubieMap; 16],
    /// For each symmetry, this has the number of the one that undoes it.
    pub(super) inverses: [usize; 16],
}

impl Maps {
    pub(super) fn new() -> Self {
        let through = |symmetry: Symmetry| {
            CubieMap(from_fn(|slot| {
                PerCubie::new(slot, |at| symmetry.placement(at))
            }))
        };
        Self {
            moves: MOVE_CUBES.map(|turn| CubieMap::new(|cubies| cubies.then(&turn))),
            inversion: CubieMap::new(CubieCube::inverse),
            axes: AXES.map(through),
            symmetries: Symmetry::upright().map(through),
            inverses: from_fn(inverse_symmetry),
        }
    }
}
