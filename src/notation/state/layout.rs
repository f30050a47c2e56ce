//! The orders in which programs and people list the stickers.

use std::sync::LazyLock;

use super::letters::Alphabet;
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::{Color, Cube, Mode, Sticker, Stickers};
use crate::cubie::{Slot, is_possible};

const REID_CUBIES: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Ours, and Kociemba's: the faces U R F D L B, each row by row.
    Urfdlb,
    Ulfrbd,
    /// The rows of the net, each from its left end to its right.
    Net,
    /// Michael Reid's twenty cubies, which leave out the centres.
    Reid,
}

/// A possible cube, and how it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) cube: Cube,
    pub(crate) layout: Layout,
    pub(crate) alphabet: Alphabet,
}

impl State {
    /// In our own layout.
    pub(crate) fn new(cube: Cube, alphabet: Alphabet) -> Self {
        Self {
            cube,
            layout: Layout::Urfdlb,
            alphabet,
        }
    }
}

/// In the order of the variants.
static ORDERS: LazyLock<[Vec<Sticker>; 4]> = LazyLock::new(|| {
    let by_faces = |faces: [Face; 6]| faces.map(|face| band(&[face])).concat();
    let by_rows = [band(&[U]), band(&[L, F, R, B]), band(&[D])].concat();
    let cubies = REID_CUBIES.split(' ').flat_map(cubie).collect();
    [
        by_faces(Face::ALL),
        by_faces([U, L, F, R, B, D]),
        by_rows,
        cubies,
    ]
});

/// Row by row, across faces that stand side by side.
fn band(faces: &[Face]) -> Vec<Sticker> {
    let rows = (0..3).flat_map(|row| faces.iter().map(move |&face| (face, row)));
    let stickers = |(face, row)| [0, 1, 2].map(|column| Sticker::at(face, row, column));
    rows.flat_map(stickers).collect()
}

/// The stickers of a slot, in the order of its name.
fn cubie(name: &str) -> Vec<Sticker> {
    let faces = Vec::from_iter(name.chars().filter_map(Face::named));
    let slot = Slot::between(&faces);
    Vec::from_iter(faces.iter().filter_map(|&face| slot?.sticker_on(face)))
}

impl Layout {
    /// In the order in which they are tried.
    pub(super) const ALL: [Self; 4] = [Self::Urfdlb, Self::Ulfrbd, Self::Net, Self::Reid];

    pub(super) fn order(self) -> &'static [Sticker] {
        &ORDERS[self as usize]
    }

    /// The stickers, if there is a colour for each place in the layout.
    pub(super) fn stickers(self, colors: &[Option<Color>], mode: Mode) -> Option<Stickers> {
        let order = Some(self.order()).filter(|order| order.len() == colors.len())?;
        let mut stickers = Cube::new(mode).stickers();
        for (&sticker, &color) in order.iter().zip(colors) {
            stickers[sticker as usize] = color?;
        }
        Some(stickers)
    }

    pub(super) fn cube(self, colors: &[Option<Color>], mode: Mode) -> Option<Cube> {
        let stickers = self.stickers(colors, mode).filter(is_possible)?;
        Some(Cube::from_possible(&stickers))
    }
}
