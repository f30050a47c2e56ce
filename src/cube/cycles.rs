//! The cycle table is the one source of truth for what a move does.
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
use super::{Layer, Move};

type StickerCycle = [Sticker; 4];

/// Each of U, R, F, D, L and B has two cycles on the face, then three in the ring around it.
#[rustfmt::skip]
const FACES: [[StickerCycle; 5]; 6] = [
    [[U1, U3, U9, U7], [U2, U6, U8, U4], [L1, B1, R1, F1], [L2, B2, R2, F2], [L3, B3, R3, F3]],
    [[R1, R3, R9, R7], [R2, R6, R8, R4], [U3, B7, D3, F3], [U6, B4, D6, F6], [U9, B1, D9, F9]],
    [[F1, F3, F9, F7], [F2, F6, F8, F4], [U7, R1, D3, L9], [U8, R4, D2, L6], [U9, R7, D1, L3]],
    [[D1, D3, D9, D7], [D2, D6, D8, D4], [L7, F7, R7, B7], [L8, F8, R8, B8], [L9, F9, R9, B9]],
    [[L1, L3, L9, L7], [L2, L6, L8, L4], [U1, F1, D1, B9], [U4, F4, D4, B6], [U7, F7, D7, B3]],
    [[B1, B3, B9, B7], [B2, B6, B8, B4], [U1, L7, D9, R3], [U2, L4, D8, R6], [U3, L1, D7, R9]],
];

/// The rows are for M, E and S.
const SLICES: [[StickerCycle; 3]; 3] = [
    [[U2, F2, D2, B8], [U5, F5, D5, B5], [U8, F8, D8, B2]],
    [[L4, F4, R4, B4], [L5, F5, R5, B5], [L6, F6, R6, B6]],
    [[U4, R2, D6, L8], [U5, R5, D5, L5], [U6, R8, D4, L2]],
];

/// Entry `n` has each cycle begun `n` places along: where `n` quarter turns send its stickers.
type Shifts<const N: usize> = [[StickerCycle; N]; 4];

static FACE_SHIFTS: [Shifts<5>; 6] = shifts(FACES);
static SLICE_SHIFTS: [Shifts<3>; 3] = shifts(SLICES);

const fn shifts<const N: usize, const LAYERS: usize>(
    table: [[StickerCycle; N]; LAYERS],
) -> [Shifts<N>; LAYERS] {
    let mut shifts = [[table[0]; 4]; LAYERS];
    let mut index = 0;
    while index < LAYERS * N * 16 {
        let (layer, cycle) = (index / 16 / N, index / 16 % N);
        let (quarters, place) = (index / 4 % 4, index % 4);
        shifts[layer][quarters][cycle][place] = table[layer][cycle][(place + quarters) % 4];
        index += 1;
    }
    shifts
}

impl Move {
    /// Says whether a sticker is on the layer that turns.
    pub(crate) fn carries(self, sticker: Sticker) -> bool {
        let mut stickers = Sticker::ALL;
        self.permute(&mut stickers);
        let moves = |at: Sticker| stickers[at as usize] != at;
        let edges = [(0, 1), (1, 0)].map(|(row, column)| Sticker::at(sticker.face(), row, column));
        moves(sticker) || sticker == Sticker::centre(sticker.face()) && edges.into_iter().all(moves)
    }

    /// Moves 54 things, one for each sticker, as this move moves the stickers.
    #[inline]
    pub(crate) fn permute<T: Copy>(self, stickers: &mut [T]) {
        let quarters = self.clockwise_quarters();
        match self.face() {
            Some(face) => rotate(stickers, &FACE_SHIFTS[face as usize], quarters),
            None => turn(stickers, self.layer(), quarters),
        }
    }
}

fn turn<T: Copy>(stickers: &mut [T], layer: Layer, quarters: usize) {
    match layer {
        Layer::Face(face) => rotate(stickers, &FACE_SHIFTS[face as usize], quarters),
        Layer::Slice(axis) => rotate(stickers, &SLICE_SHIFTS[axis as usize], quarters),
        Layer::Wide(face) => {
            let same_way = face.axis().slice_face() == face;
            let slice_quarters = if same_way { quarters } else { 4 - quarters };
            turn(stickers, Layer::Face(face), quarters);
            turn(stickers, Layer::Slice(face.axis()), slice_quarters);
        }
        Layer::Whole(axis) => {
            let face = axis.rotation_face();
            turn(stickers, Layer::Wide(face), quarters);
            turn(stickers, Layer::Face(face.opposite()), 4 - quarters);
        }
    }
}

/// Reads each index through a reference, which lets the compiler drop the bounds checks.
#[inline]
fn rotate<T: Copy, const N: usize>(stickers: &mut [T], shifts: &Shifts<N>, quarters: usize) {
    let stickers = &mut stickers[..54];
    for (from, to) in shifts[0].iter().zip(&shifts[quarters % 4]) {
        let moving = from.each_ref().map(|&place| stickers[place as usize]);
        for (&place, sticker) in to.iter().zip(moving) {
            stickers[place as usize] = sticker;
        }
    }
}
