//! What moves, symmetries and inversion do to one cubie, and so to a packed cube.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::cubie::Cubie;
use crate::tables::{AXES, CORNERS, MOVE_CUBES, PackedCube, Placement, SLOTS, Symmetry, sides};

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

/// Gives where a change takes a cubie, which it makes after the cube's own moves.
fn turned(at: Placement, change: &PackedCube) -> Placement {
    let slot = usize::from(at.slot);
    let kind = if slot < CORNERS {
        0..CORNERS
    } else {
        CORNERS..SLOTS
    };
    let mut places = kind.clone().map(|slot| change.placement(slot));
    let to = places
        .find(|to| kind.start + to.cubie().home() == slot)
        .unwrap_or(at);
    let mut cubie = at.cubie();
    cubie.orientation = (cubie.orientation + to.cubie().orientation) % sides(slot);
    Placement::new(to.slot.into(), cubie)
}

/// In the inverse of a cube, a cubie's slot and its home have changed places.
fn inverted(at: Placement) -> Placement {
    let (slot, cubie) = (usize::from(at.slot), at.cubie());
    let first = if slot < CORNERS { 0 } else { CORNERS };
    let home = (slot - first) as u8;
    let orientation = (sides(slot) - cubie.orientation) % sides(slot);
    Placement::new(first + cubie.home(), Cubie { home, orientation })
}

impl CubieMap {
    fn new(image: impl Fn(Placement) -> Placement) -> Self {
        Self(from_fn(|slot| PerCubie::new(slot, &image)))
    }

    pub(super) fn image(&self, placement: Placement) -> Placement {
        *self.0[usize::from(placement.slot)].get(placement.filling)
    }

    /// Says whether the cubie in a slot leaves it.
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
}

pub(super) static MAPS: LazyLock<Maps> = LazyLock::new(|| {
    let through = |symmetry: Symmetry| CubieMap::new(|at| symmetry.placement(at));
    let by = |change: PackedCube| CubieMap::new(|at| turned(at, &change));
    Maps {
        moves: MOVE_CUBES.each_ref().map(PackedCube::of).map(by),
        inversion: CubieMap::new(inverted),
        axes: AXES.map(through),
    }
});
