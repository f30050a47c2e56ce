//! The pruning table: two bits for each value of the coordinate, up to symmetry.

use super::coordinates::{CoordinateTable, Coordinates};
use super::corners::{Class, CornerAspects, CornerClasses};
use super::edges::{EdgePlaces, ROW};
use super::maps::Maps;
use crate::cubie::CubieCube;
use crate::tables::{MOVE_CUBES, PackedCube, prefetch};

pub(super) const ENTRIES_PER_BYTE: usize = 4;
pub(super) const ROW_BYTES: usize = ROW / ENTRIES_PER_BYTE;
/// The cubes by which a file's header knows the order of the entries.
const SAMPLES: usize = 200;

/// What a table records. All but the tests use the full one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub(super) corners: CornerAspects,
    /// The number of classes that those make.
    pub(super) rows: usize,
    /// Distances up to this one are not told apart, and nor are those over `base + 2`.
    pub(super) base: usize,
}

/// How cubes find their entries.
pub(super) struct Index {
    pub(super) shape: Shape,
    pub(super) maps: Maps,
    pub(super) coordinates: CoordinateTable,
    pub(super) corners: CornerClasses,
    pub(super) edges: EdgePlaces,
}

pub(super) struct DistanceTable {
    pub(super) index: Index,
    /// An entry is 3 up to the base, 2 and 1 for the next two distances, and 0 beyond.
    pub(super) entries: Vec<u8>,
}

impl Shape {
    /// Of its 1,258,329,600 entries, 2% are within 8 moves, 20% at 9 and 64% at 10.
    pub(super) const FULL: Self = Self {
        corners: CornerAspects {
            twist: true,
            layer: true,
        },
        rows: 9930,
        base: 8,
    };

    pub(super) const fn bytes(self) -> usize {
        self.rows * ROW_BYTES
    }

    /// The highest bound that the table gives.
    pub(super) fn reach(self) -> usize {
        self.base + 3
    }

    /// By code: no cube with such an entry is solved in fewer moves.
    #[inline(always)]
    pub(super) fn bounds(self) -> [usize; 4] {
        [self.base + 3, self.base + 2, self.base + 1, 0]
    }
}

impl Index {
    pub(super) fn new(shape: Shape) -> Self {
        let maps = Maps::new();
        Self {
            shape,
            coordinates: CoordinateTable::new(shape.corners, &maps),
            corners: CornerClasses::new(shape.corners, &maps),
            edges: EdgePlaces::new(&maps),
            maps,
        }
    }

    /// All that gives the entries their meaning. The order of the entries is known by where some
    /// cubes have theirs.
    pub(super) fn description(&self) -> String {
        let Shape {
            corners: CornerAspects { twist, layer },
            rows,
            base,
        } = self.shape;
        let mut cubies = CubieCube::solved();
        let mut order = 0_u32;
        for sample in 0..SAMPLES {
            cubies = cubies.then(&MOVE_CUBES[sample * sample / 3 % 18]);
            let coordinates = self.coordinates.of(&PackedCube::of(&cubies));
            order = order.rotate_left(5) ^ self.entry(self.halves(&coordinates, 0));
        }
        format!(
            "twist {twist}, layer {layer}, {rows} x {ROW} entries, base {base}, order {order:08x}"
        )
    }

    /// A view's class of corners, and its value of the edges.
    #[inline(always)]
    pub(super) fn halves(&self, coordinates: &Coordinates, view: usize) -> (Class, u32) {
        let class = self.corners.class(coordinates.corners.0[view]);
        (class, coordinates.edges.0[view])
    }

    #[inline(always)]
    pub(super) fn entry(&self, (class, edges): (Class, u32)) -> u32 {
        (class.number() * ROW + self.edges.place(edges, class.symmetry())) as u32
    }
}

impl DistanceTable {
    /// Puts each entry's code in its place.
    #[inline(always)]
    pub(super) fn read(&self, entries: &mut [u32]) {
        let byte = |entry: u32| &self.entries[entry as usize / ENTRIES_PER_BYTE];
        for &entry in &*entries {
            prefetch(byte(entry));
        }
        for entry in entries {
            *entry = u32::from(*byte(*entry)) >> (*entry as usize % ENTRIES_PER_BYTE * 2) & 3;
        }
    }

    /// Those of a cube's six views.
    pub(super) fn codes(&self, cube: &PackedCube) -> [usize; 6] {
        let index = &self.index;
        let coordinates = self.index.coordinates.of(cube);
        let mut entries =
            [0, 1, 2, 4, 5, 6].map(|view| index.entry(index.halves(&coordinates, view)));
        self.read(&mut entries);
        entries.map(|code| code as usize)
    }
}
