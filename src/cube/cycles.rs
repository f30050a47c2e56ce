//! The cycle table: the one source of truth for what a move does.
//!
//! ```text
//!             U1 U2 U3
//!             U4 U5 U6
//!             U7 U8 U9
//!  L1 L2 L3   F1 F2 F3   R1 R2 R3   B1 B2 B3
//!  L4 L5 L6   F4 F5 F6   R4 R5 R6   B4 B5 B6
//!  L7 L8 L9   F7 F8 F9   R7 R8 R9   B7 B8 B9
//!             D1 D2 D3
//!             D4 D5 D6
//!             D7 D8 D9
//! ```
//!
//! A clockwise quarter turn sends each sticker of a cycle to the next place in it.

use super::Sticker::{self, *};
use super::{Face, Layer, Move};

type Cycle = [Sticker; 4];

/// U, R, F, D, L and B: two cycles on the face, then three in the ring around it.
#[rustfmt::skip]
const FACES: [[Cycle; 5]; 6] = [
    [[U1, U3, U9, U7], [U2, U6, U8, U4], [L1, B1, R1, F1], [L2, B2, R2, F2], [L3, B3, R3, F3]],
    [[R1, R3, R9, R7], [R2, R6, R8, R4], [U3, B7, D3, F3], [U6, B4, D6, F6], [U9, B1, D9, F9]],
    [[F1, F3, F9, F7], [F2, F6, F8, F4], [U7, R1, D3, L9], [U8, R4, D2, L6], [U9, R7, D1, L3]],
    [[D1, D3, D9, D7], [D2, D6, D8, D4], [L7, F7, R7, B7], [L8, F8, R8, B8], [L9, F9, R9, B9]],
    [[L1, L3, L9, L7], [L2, L6, L8, L4], [U1, F1, D1, B9], [U4, F4, D4, B6], [U7, F7, D7, B3]],
    [[B1, B3, B9, B7], [B2, B6, B8, B4], [U1, L7, D9, R3], [U2, L4, D8, R6], [U3, L1, D7, R9]],
];

/// M, E and S.
const SLICES: [[Cycle; 3]; 3] = [
    [[U2, F2, D2, B8], [U5, F5, D5, B5], [U8, F8, D8, B2]],
    [[L4, F4, R4, B4], [L5, F5, R5, B5], [L6, F6, R6, B6]],
    [[U4, R2, D6, L8], [U5, R5, D5, L5], [U6, R8, D4, L2]],
];

impl Move {
    /// Moves 54 things, one for each sticker, as this move moves the stickers.
    #[inline]
    pub(crate) fn permute<T: Copy>(self, stickers: &mut [T]) {
        let quarters = self.clockwise_quarters();
        match self.layer() {
            Layer::Face(face) => rotate(stickers, &FACES[face as usize], quarters),
            Layer::Wide(face) => turn_wide(stickers, face, quarters),
            Layer::Slice(axis) => rotate(stickers, &SLICES[axis as usize], quarters),
            Layer::Whole(axis) => turn_whole(stickers, axis.rotation_face(), quarters),
        }
    }
}

fn turn_wide<T: Copy>(stickers: &mut [T], face: Face, quarters: usize) {
    let axis = face.axis();
    let same_way = axis.slice_face() == face;
    let slice_quarters = if same_way { quarters } else { 4 - quarters };
    rotate(stickers, &FACES[face as usize], quarters);
    rotate(stickers, &SLICES[axis as usize], slice_quarters);
}

fn turn_whole<T: Copy>(stickers: &mut [T], face: Face, quarters: usize) {
    turn_wide(stickers, face, quarters);
    rotate(stickers, &FACES[face.opposite() as usize], 4 - quarters);
}

#[inline]
fn rotate<T: Copy, const N: usize>(stickers: &mut [T], cycles: &[Cycle; N], places: usize) {
    let stickers = &mut stickers[..54];
    for cycle in cycles {
        let moving = cycle.map(|sticker| stickers[sticker as usize]);
        for (place, sticker) in moving.into_iter().enumerate() {
            stickers[cycle[(place + places) % 4] as usize] = sticker;
        }
    }
}
