//! A cube made of points in space, which shares nothing with the cycle table.

use std::ops::RangeInclusive;

use cube::{Axis, Color, Cube, Face, Layer, Move};

/// What the faces are called, in the order of a state.
pub(crate) const SIDES: [&str; 6] = ["top", "right", "front", "bottom", "left", "back"];

/// Right, up and toward the player.
type Vector = [i8; 3];

/// For U, R, F, D, L and B: the way out, and the ways in which rows and columns advance.
const FRAMES: [[Vector; 3]; 6] = [
    [[0, 1, 0], [0, 0, 1], [1, 0, 0]],
    [[1, 0, 0], [0, -1, 0], [0, 0, -1]],
    [[0, 0, 1], [0, -1, 0], [1, 0, 0]],
    [[0, -1, 0], [0, 0, -1], [1, 0, 0]],
    [[-1, 0, 0], [0, -1, 0], [0, 0, 1]],
    [[0, 0, -1], [0, -1, 0], [-1, 0, 0]],
];

/// The middle of a sticker, on a cube that reaches from -3 to 3.
fn point(sticker: usize) -> Vector {
    let [out, down, across] = FRAMES[sticker / 9];
    let row = (sticker % 9 / 3) as i8 - 1;
    let column = (sticker % 3) as i8 - 1;
    [0, 1, 2].map(|i| 3 * out[i] + 2 * row * down[i] + 2 * column * across[i])
}

fn dot(a: Vector, b: Vector) -> i8 {
    (0..3).map(|i| a[i] * b[i]).sum()
}

/// A quarter turn, clockwise as seen from the tip of `axis`.
fn spun(point: Vector, axis: Vector) -> Vector {
    let cross = |j: usize, k: usize| point[j] * axis[k] - point[k] * axis[j];
    [0, 1, 2].map(|i| axis[i] * dot(axis, point) + cross((i + 1) % 3, (i + 2) % 3))
}

/// The face that a layer follows, and how far along that face's axis it lies.
fn extent(layer: Layer) -> (Face, RangeInclusive<i8>) {
    match layer {
        Layer::Face(face) => (face, 2..=3),
        Layer::Wide(face) => (face, 0..=3),
        Layer::Slice(Axis::X) => (Face::L, 0..=0),
        Layer::Slice(Axis::Y) => (Face::D, 0..=0),
        Layer::Slice(Axis::Z) => (Face::F, 0..=0),
        Layer::Whole(Axis::X) => (Face::R, -3..=3),
        Layer::Whole(Axis::Y) => (Face::U, -3..=3),
        Layer::Whole(Axis::Z) => (Face::F, -3..=3),
    }
}

/// The faces that meet at a sticker's piece, in the order of a state string.
pub(crate) fn piece_faces(sticker: usize) -> Vec<usize> {
    (0..6)
        .filter(|&face| dot(point(sticker), FRAMES[face][0]) >= 2)
        .collect()
}

pub(crate) fn colors(cube: &Cube) -> Vec<Color> {
    Face::ALL.map(|face| cube.face(face)).concat().concat()
}

pub(crate) fn turned(colors: &[Color], turn: Move) -> Vec<Color> {
    let (face, depths) = extent(turn.layer());
    let axis = FRAMES[face as usize][0];
    let quarters = turn.quarter_turns().rem_euclid(4);
    let mut after = colors.to_vec();
    for from in (0..54).filter(|&sticker| depths.contains(&dot(point(sticker), axis))) {
        let end = (0..quarters).fold(point(from), |point, _| spun(point, axis));
        let to = (0..54).find(|&sticker| point(sticker) == end).unwrap();
        after[to] = colors[from];
    }
    after
}
