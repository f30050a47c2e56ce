//! The 16 symmetries that keep the U-D axis, and so keep both phases' distances.

use crate::cube::{Face, Rotation, Sticker};
use crate::cubie::CubieCube;

/// Where each sticker's colour comes from.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry([Sticker; 54]);

impl Symmetry {
    /// Eight rotations, then the same in a mirror. The first changes nothing.
    pub(crate) fn all() -> [Self; 16] {
        let rotations = [Face::D, Face::U].map(Rotation::around);
        std::array::from_fn(|index| {
            let mut sources = match index < 8 {
                true => Sticker::ALL,
                false => Sticker::ALL.map(Sticker::mirrored),
            };
            let rotation = rotations.as_flattened()[index % 8];
            rotation.moves().for_each(|turn| turn.permute(&mut sources));
            Self(sources)
        })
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
}
