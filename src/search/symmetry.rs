//! The symmetries of the cube: rotations and their mirror images.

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
