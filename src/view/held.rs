//! Draws the cube as it is held: the front square, the top and the right at a slant.

use super::canvas::{Canvas, Point, Shade, WIDTH};
use super::page::Page;
use crate::cube::{Axis, Color, Cube, Face, Layer, Move, Sticker};

/// Stickers are so many pixels apart, across the front and into the depth.
const PITCH: i32 = 6;
const DEPTH: i32 = 3;
/// The front starts so many pixels down.
const FRONT_TOP: i32 = 3 * DEPTH;

/// A net with its faces close together takes this many columns.
const NARROWEST_TEXT: usize = 33;

const PLASTIC: Shade = 233;
const UNKNOWN: Shade = 240;
const WANTED: Shade = 251;
/// The frame around the stickers that turn. No sticker is of this colour.
const TURNING: Shade = 201;
/// The two heads of a half turn's arrow are so many pixels apart.
const HEAD: usize = 3;
const ARROW: Shade = 16;

/// Draws a cube, and marks the move that it is about to get. A half turn has two heads.
pub(crate) fn picture(page: Page, cube: &Cube, turn: Option<Move>) -> String {
    let turns = |sticker| turn.is_some_and(|turn| turn.carries(sticker));
    let mut canvas = solid(&|sticker| shade(cube[sticker]), &turns);
    if let Some(turn) = turn {
        draw_arrow(&mut canvas, turn);
    }
    canvas.text(page)
}

/// Draws what is known of a cube, with numbers for the order in which its front is read.
pub(crate) fn picture_to_read(page: Page, color: &dyn Fn(Sticker) -> Option<Color>) -> String {
    let blank = |sticker: Sticker| {
        if sticker.face() == Face::F {
            WANTED
        } else {
            UNKNOWN
        }
    };
    let mut canvas = solid(&|at| color(at).map_or(blank(at), shade), &|_| false);
    for (place, digit) in (0..9).zip('1'..) {
        canvas.write(on_front((place % 3 * PITCH, place / 3 * PITCH)), digit);
    }
    canvas.text(page)
}

/// Sets a picture beside a text, where the page has pictures. If both do not fit, the picture stands
/// alone. `text` gets the columns that are left.
pub(crate) fn illustrated(
    page: Page,
    picture: impl FnOnce() -> String,
    text: impl Fn(Page) -> String,
) -> String {
    if !page.has_pictures() {
        return text(page);
    }
    let columns = page.columns.saturating_sub(WIDTH + 2);
    let text = (columns >= NARROWEST_TEXT).then(|| text(Page { columns, ..page }));
    page.beside(&picture(), &text.unwrap_or_default())
}

fn shade(color: Color) -> Shade {
    match color {
        Color::White => 255,
        Color::Blue => 27,
        Color::Green => 40,
        Color::Yellow => 226,
        Color::Orange => 214,
        Color::Red => 160,
    }
}

/// The plastic takes another shade along the border of the stickers that turn.
fn solid(shade: &dyn Fn(Sticker) -> Shade, turns: &dyn Fn(Sticker) -> bool) -> Canvas {
    let plastic = |(x, y): Point| {
        let around = (0..9).map(|at| surface((x + at % 3 - 1, y + at / 3 - 1)));
        let sides = around
            .filter(|&pixel| pixel != Some(None))
            .map(|pixel| pixel.flatten().is_some_and(&turns));
        let sides = Vec::from_iter(sides);
        if sides.contains(&true) && sides.contains(&false) {
            TURNING
        } else {
            PLASTIC
        }
    };
    Canvas::from_fn(|point| Some(surface(point)?.map_or_else(|| plastic(point), &shade)))
}

/// Tells whether a pixel is on the cube, and then on which sticker if it is on one.
fn surface((x, y): Point) -> Option<Option<Sticker>> {
    let y = y - FRONT_TOP;
    let back = x - 3 * PITCH;
    // Each face has how far the pixel is down it and across it, and the pitch in either direction.
    let faces = [
        (Face::F, [(y, PITCH), (x, PITCH)]),
        (Face::U, [(y + FRONT_TOP, DEPTH), (x + y, PITCH)]),
        (Face::R, [(y + back, PITCH), (back, DEPTH)]),
    ];
    let is_within = |&(at, pitch): &(i32, i32)| (0..=3 * pitch).contains(&at);
    let (face, place) = faces.into_iter().find(|row| row.1.iter().all(is_within))?;
    let [row, column] = place.map(|(at, pitch)| (at % pitch != 0).then_some((at / pitch) as usize));
    Some(
        row.zip(column)
            .map(|(row, column)| Sticker::at(face, row, column)),
    )
}

/// Takes a point that is measured from the middle of the front's first sticker.
fn on_front((x, y): Point) -> Point {
    (PITCH / 2 + x, FRONT_TOP + PITCH / 2 + y)
}

/// The corners of the arrow that bends round the front, clockwise.
const ROUND_THE_FRONT: [Point; 4] = [(-1, 0), (10, 0), (12, 2), (12, 13)];

/// The back layer is too thin for an arrow, which stands beside its right side.
const BESIDE_THE_BACK: [Point; 2] = [(27, -11), (27, 4)];

/// Returns the corners of a move's arrow, from its tail to its tip. It lies where the words say
/// that the stickers go: on the front, or else on the top.
fn arrow_path(turn: Move) -> Vec<Point> {
    let inward = half_layers_in(turn.layer());
    let (across, back) = (inward * PITCH / 2, (1 + inward) * DEPTH / 2);
    let (near, far, on_top) = (-1, 2 * PITCH + 1, -PITCH / 2 - back);
    let mut path = match turn.layer().axis() {
        Axis::X => [far, near].map(|y| (2 * PITCH - across, y)).to_vec(),
        Axis::Y => [far, near].map(|x| (x, across)).to_vec(),
        Axis::Z if turn.carries(Sticker::F5) => ROUND_THE_FRONT.to_vec(),
        Axis::Z if turn.carries(Sticker::U2) => BESIDE_THE_BACK.to_vec(),
        Axis::Z => [near, far].map(|x| (x + back, on_top)).to_vec(),
    };
    if turn.opposes_axis() {
        path.reverse();
    }
    path.into_iter().map(on_front).collect()
}

/// Measures from the middle of the R, U or F layer to the middle of a layer of the same axis.
fn half_layers_in(layer: Layer) -> i32 {
    let is_far = layer.leading_face() != layer.axis().rotation_face();
    let from_its_face = match layer {
        Layer::Face(_) => 0,
        Layer::Wide(_) => 1,
        _ => 2,
    };
    if is_far {
        4 - from_its_face
    } else {
        from_its_face
    }
}

/// The arrow is one pixel thick and its heads are open, so that every sticker shows around it.
fn draw_arrow(canvas: &mut Canvas, turn: Move) {
    let path = arrow_path(turn);
    let shaft = Vec::from_iter(path.windows(2).flat_map(|ends| stroke(ends[0], ends[1])));
    let tips = shaft.windows(2).rev().step_by(HEAD);
    let heads = tips
        .take(1 + usize::from(turn.is_half()))
        .flat_map(|step| head(step[0], step[1]));
    for point in heads.chain(shaft.iter().copied()) {
        canvas.paint(point, surface(point).map_or(TURNING, |_| ARROW));
    }
}

/// Returns the pixels of a straight or diagonal line, without its start.
fn stroke(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    (1..=dx.abs().max(dy.abs())).map(move |n| (from.0 + n * dx.signum(), from.1 + n * dy.signum()))
}

/// Returns the pixels of the two barbs of a head that points from a pixel to its neighbour.
fn head(before: Point, tip: Point) -> [Point; 4] {
    let (dx, dy) = (tip.0 - before.0, tip.1 - before.1);
    [-2, -1, 1, 2].map(|side: i32| {
        (
            tip.0 - side.abs() * dx + side * dy,
            tip.1 - side.abs() * dy + side * dx,
        )
    })
}

/// Stands in for the picture where there is no colour.
pub(crate) fn in_letters(cube: &Cube) -> String {
    let mut lines = [[' '; 13]; 6];
    for (row, column) in (0..9).map(|place| (place / 3, place % 3)) {
        let letter = |face| cube[Sticker::at(face, row, column)].letter();
        lines[row][6 + 2 * column - 2 * row] = letter(Face::U);
        lines[3 + row][2 * column] = letter(Face::F);
        lines[3 + row - column][8 + 2 * column] = letter(Face::R);
    }
    let line = |letters| format!("{}\n", String::from_iter(letters).trim_end());
    lines.map(line).concat()
}
