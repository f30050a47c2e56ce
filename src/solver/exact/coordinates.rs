//! A cube's coordinate from six views at once: along three axes, as it is and inverted.
//!
//! Each value is a sum with a term for each cubie. So a move changes all six by adding eight rows
//! of a table, which the compiler does with vector instructions, and no cube is ever rotated.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::cubie::{CORNERS, Cubie, CubieCube, Placement, SLOTS};
use crate::tables::coordinate::{FLIPS, SLICE_EDGE, TWISTS};
use crate::tables::{CORNER_BITS, Hashed, MOVE_CUBES, SYMMETRIES};

/// Views 0 to 2 are the cube's axes, and 4 to 6 the inverse's. 3 and 7 are for values that
/// are of the whole cube and of its inverse, whichever way they are held.
const VIEWS: usize = 8;
pub(super) const WHOLE: usize = 3;
pub(super) const INVERSE: usize = 4;

/// In a view, the corners' value is that of a `Coset`. That of the edges is their flip, and above
/// it a bit for each slot that holds an edge of the E slice. The whole cube's values are the
/// permutation of the corners and a hash of the edges.
pub(super) static COORDINATES: LazyLock<CoordinateTable> = LazyLock::new(CoordinateTable::new);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct ViewValues(pub(super) [u32; VIEWS]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Coordinates {
    pub(super) corners: ViewValues,
    pub(super) edges: ViewValues,
}

/// A value for each way to fill one slot, by the cubie's byte.
struct PerCubie<T>([T; 40]);

impl<T> PerCubie<T> {
    fn new(slot: usize, value: impl Fn(Placement) -> T) -> Self {
        let (homes, sides) = if slot < CORNERS { (8, 3) } else { (12, 2) };
        let cubies = from_fn(|byte| Cubie::new(byte % 16 % homes, byte as u8 / 16 % sides));
        Self(cubies.map(|cubie| value(Placement { slot, cubie })))
    }

    #[inline(always)]
    fn get(&self, cubie: Cubie) -> &T {
        &self.0[usize::from(cubie.0).min(39)]
    }
}

/// What the three turns of a face do to the values.
struct FaceDifferences {
    /// The face moves these four corners and four edges.
    slots: [u8; 8],
    /// Indexed by the slot, the cubie in it, and the turn.
    differences: [PerCubie<[ViewValues; 3]>; 8],
}

/// The table has each cubie's terms, and what each turn adds to the sums.
pub(super) struct CoordinateTable {
    terms: Vec<PerCubie<ViewValues>>,
    faces: Vec<FaceDifferences>,
}

impl ViewValues {
    #[inline(always)]
    fn plus(self, other: &Self) -> Self {
        Self(from_fn(|view| self.0[view].wrapping_add(other.0[view])))
    }

    /// Returns the same values for the inverse of the cube.
    #[inline(always)]
    fn exchanged(self) -> Self {
        Self(from_fn(|view| self.0[view ^ INVERSE]))
    }

    fn minus(self, other: &Self) -> Self {
        Self(from_fn(|view| self.0[view].wrapping_sub(other.0[view])))
    }
}

impl Coordinates {
    #[inline(always)]
    pub(super) fn inverse(&self) -> Self {
        Self {
            corners: self.corners.exchanged(),
            edges: self.edges.exchanged(),
        }
    }
}

impl CoordinateTable {
    fn new() -> Self {
        let terms = Vec::from_iter((0..SLOTS).map(|slot| PerCubie::new(slot, in_each_view)));
        let of = |at: Placement| terms[at.slot].get(at.cubie);
        let face = |turns: &[CubieCube; 3]| {
            let mut moved =
                (0..SLOTS).filter(|&slot| turns[0].placement(slot).inverse().slot != slot);
            let slots: [usize; 8] = from_fn(|_| moved.next().unwrap_or_default());
            let differences =
                |at: Placement| from_fn(|turn| of(at.then(&turns[turn])).minus(of(at)));
            FaceDifferences {
                slots: slots.map(|slot| slot as u8),
                differences: slots.map(|slot| PerCubie::new(slot, differences)),
            }
        };
        let faces = MOVE_CUBES.as_chunks().0.iter().map(face).collect();
        Self { terms, faces }
    }

    pub(super) fn of(&self, cube: &CubieCube) -> Coordinates {
        let add = |sums: ViewValues, slot: usize| {
            sums.plus(self.terms[slot].get(cube.placement(slot).cubie))
        };
        Coordinates {
            corners: (0..CORNERS).fold(ViewValues::default(), add),
            edges: (CORNERS..SLOTS).fold(ViewValues::default(), add),
        }
    }

    /// Returns the coordinates of a cube after each turn of a face, from those before it.
    #[inline(always)]
    pub(super) fn turned(
        &self,
        cube: &CubieCube,
        before: &Coordinates,
        face: usize,
    ) -> [Coordinates; 3] {
        let FaceDifferences { slots, differences } = &self.faces[face];
        let corner = |k: usize| differences[k].get(cube.corners[usize::from(slots[k]) % CORNERS]);
        let edge =
            |k: usize| differences[k].get(cube.edges[(usize::from(slots[k]) - CORNERS).min(11)]);
        let rows = [
            [corner(0), corner(1), corner(2), corner(3)],
            [edge(4), edge(5), edge(6), edge(7)],
        ];
        let after = |turn: usize| Coordinates {
            corners: (0..4).fold(before.corners, |sums, k| sums.plus(&rows[0][k][turn])),
            edges: (0..4).fold(before.edges, |sums, k| sums.plus(&rows[1][k][turn])),
        };
        [after(0), after(1), after(2)]
    }
}

fn in_each_view(placement: Placement) -> ViewValues {
    let sides = [placement, placement.inverse()];
    ViewValues(from_fn(|view| {
        let axis = SYMMETRIES.get(view % INVERSE * 16);
        let side = sides[view / INVERSE];
        axis.map_or_else(|| whole_term(side), |axis| term(axis.placement(side)))
    }))
}

/// Returns what a cubie adds to the value of the corners, or to that of the edges.
fn term(Placement { slot, cubie }: Placement) -> u32 {
    let digit = |base: u32, place: usize| u32::from(cubie.orientation()) * base.pow(place as u32);
    let bit = |least_home, slot| u32::from(cubie.home() >= least_home) << slot;
    match slot.checked_sub(CORNERS) {
        None if slot == 7 => 0,
        None => digit(3, 6 - slot) + bit(4, slot) * TWISTS as u32,
        Some(11) => bit(SLICE_EDGE, 11) * FLIPS as u32,
        Some(slot) => digit(2, 10 - slot) + bit(SLICE_EDGE, slot) * FLIPS as u32,
    }
}

fn whole_term(Placement { slot, cubie }: Placement) -> u32 {
    if slot < CORNERS {
        return (cubie.home() as u32) << (CORNER_BITS * slot);
    }
    let seed = Hashed::of((slot << 8 | usize::from(cubie.0)) as u64);
    Hashed::of(seed.0).0 as u32
}
