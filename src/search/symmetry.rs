//! The symmetries of the cube, which are rotations and their mirror images; those that a position
//! has; and the moves that they make alike.

use std::array::from_fn;
use std::sync::LazyLock;

use super::moves::{MOVE_CUBES, MoveIndex, MoveSet};
use crate::cube::{Face, Rotation, Sticker};
use crate::cubie::CubieCube;

/// The rotations that bring the U-D, the R-L and the F-B axis upright.
pub(crate) static AXES: LazyLock<[Symmetry; 3]> = LazyLock::new(|| {
    [Face::D, Face::R, Face::B].map(|bottom| Symmetry::new(Rotation::onto(bottom), false))
});

/// All 48, the upright ones first.
pub(crate) static SYMMETRIES: LazyLock<[Symmetry; 48]> = LazyLock::new(|| {
    let upright = Symmetry::upright();
    from_fn(|index| upright[index % 16].after(&AXES[index / 16]))
});

static MOVE_IMAGES: LazyLock<[[MoveIndex; 18]; 48]> =
    LazyLock::new(|| SYMMETRIES.each_ref().map(Symmetry::move_images));

/// A move as it is seen through the symmetry of this number.
#[inline]
pub(crate) fn renamed(turn: MoveIndex, symmetry: usize) -> MoveIndex {
    MOVE_IMAGES[symmetry][turn]
}

/// Where each sticker's colour comes from.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry([Sticker; 54]);

impl Symmetry {
    fn new(rotation: Rotation, is_mirrored: bool) -> Self {
        let mut sources = if is_mirrored {
            Sticker::ALL.map(Sticker::mirrored)
        } else {
            Sticker::ALL
        };
        rotation.moves().for_each(|turn| turn.permute(&mut sources));
        Self(sources)
    }

    /// The 16 that keep the U-D axis: eight rotations, then the same in a mirror. The first
    /// changes nothing.
    pub(crate) fn upright() -> [Self; 16] {
        let rotations = [Face::D, Face::U].map(Rotation::around);
        from_fn(|index| Self::new(rotations.as_flattened()[index % 8], index >= 8))
    }

    fn after(&self, first: &Self) -> Self {
        Self(self.0.map(|source| first.0[source as usize]))
    }

    /// The same cube seen through this symmetry, with its faces renamed to match.
    pub(crate) fn image(&self, cubies: &CubieCube) -> CubieCube {
        let mut renamed = Face::ALL;
        for face in Face::ALL {
            renamed[self.0[Sticker::centre(face) as usize].face() as usize] = face;
        }
        let facelets = cubies.facelets();
        let seen = |source: Sticker| renamed[facelets[source as usize] as usize];
        CubieCube::read(&self.0.map(seen))
    }

    /// Each move as it is seen through this symmetry.
    pub(crate) fn move_images(&self) -> [MoveIndex; 18] {
        let named = |image: CubieCube| { MoveSet::ALL }.find(|&turn| MOVE_CUBES[turn] == image);
        MOVE_CUBES.map(|turn| named(self.image(&turn)).unwrap_or_default())
    }
}

/// A bit for each symmetry that leaves a cube and the moves made on it as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stabilizer(u64);

impl Stabilizer {
    pub(crate) const TRIVIAL: Self = Self(1);
    pub(crate) const UPRIGHT: Self = Self((1 << 16) - 1);
    pub(crate) const ALL: Self = Self((1 << 48) - 1);

    /// Those of these symmetries that the cube has.
    pub(crate) fn of(self, cubies: &CubieCube) -> Self {
        self.filtered(|index| SYMMETRIES[index].image(cubies) == *cubies)
    }

    pub(crate) fn after(self, turn: MoveIndex) -> Self {
        self.filtered(|index| renamed(turn, index) == turn)
    }

    /// The first of each set of moves that are images of each other.
    pub(crate) fn distinct_moves(self) -> MoveSet {
        let is_first = |turn| self.members().all(|index| renamed(turn, index) >= turn);
        MoveSet::ALL.filtered(is_first)
    }

    fn filtered(self, test: impl Fn(usize) -> bool) -> Self {
        let kept = self.members().filter(|&index| test(index));
        Self(kept.fold(1, |bits, index| bits | 1 << index))
    }

    /// All but the first, which changes nothing.
    fn members(self) -> impl Iterator<Item = usize> {
        (1..=self.0.ilog2() as usize).filter(move |index| self.0 >> index & 1 == 1)
    }
}
