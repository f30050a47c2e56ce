//! How to hold a cube: the colours of two centres.

use crate::cube::{Color, Cube, Face};

#[derive(Clone, Copy)]
pub(crate) struct Hold {
    pub(crate) top: Color,
    pub(crate) front: Color,
}

impl From<&Cube> for Hold {
    fn from(cube: &Cube) -> Self {
        let [top, front] = [Face::U, Face::F].map(|face| cube.centre(face));
        Self { top, front }
    }
}
