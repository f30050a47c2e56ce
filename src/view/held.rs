//! This module draws the cube as it is held: the front square, the top and the right at a slant.

use super::canvas::{Canvas, Point, Shade, WIDTH};
use super::page::Page;
use crate::cube::{Axis, Color, Cube, Face, Layer, Move, Sticker};
use crate::text::width;

/// Stickers are so many pixels apart, across the front and into the depth.
const PITCH: i32 = 6;
const DEPTH: i32 = 4;
/// This is the front's top left corner. An arrow needs the pixel that it leaves around the cube.
const CORNER: Point = (1, 1 + 3 * DEPTH);
/// This many columns lie between the picture and what stands beside it.
const GAP: usize = 3;

const PLASTIC: Shade = 233;
const UNKNOWN: Shade = 240;
const WANTED: Shade = 251;
/// No sticker is of this colour.
const ARROW: Shade = 201;
/// An arrow's head is this many pixels from its tip to its base.
const HEAD: i32 = 4;

pub(crate) struct Picture(Vec<String>);

impl Picture {
    pub(crate) fn of(page: Page, cube: &Cube) -> Self {
        Self(solid(|sticker| shades(cube[sticker])[0]).lines(page))
    }

    /// Shows a cube before a move. What does not turn is in shadow, and a half turn has two heads.
    pub(crate) fn before(page: Page, cube: &Cube, turn: Move) -> Self {
        let mut canvas =
            solid(|sticker| shades(cube[sticker])[usize::from(!turn.carries(sticker))]);
        draw_arrow(
            &mut canvas,
            &arrow_path(turn),
            1 + usize::from(turn.is_half()),
        );
        Self(canvas.lines(page))
    }

    /// Shows what is known of a cube, with numbers for the order in which its front is read.
    pub(crate) fn to_read(page: Page, color: impl Fn(Sticker) -> Option<Color>) -> Self {
        let blank = |sticker: Sticker| [UNKNOWN, WANTED][usize::from(sticker.face() == Face::F)];
        let mut canvas = solid(|at| color(at).map_or(blank(at), |color| shades(color)[0]));
        for (place, digit) in (0..9).zip('1'..) {
            canvas.write(on_front((place % 3 * PITCH, place / 3 * PITCH)), digit);
        }
        Self(canvas.lines(page))
    }

    /// Sets some lines at the picture's right, if they fit. `text` gets the columns that are left.
    pub(crate) fn beside(&self, mut page: Page, text: impl FnOnce(Page) -> String) -> String {
        page.columns = page.columns.saturating_sub(WIDTH + GAP);
        let text = text(page);
        let fits = text.lines().all(|line| width(line) <= page.columns);
        let above = self
            .0
            .len()
            .saturating_sub(text.lines().count())
            .div_ceil(2);
        let mut others = std::iter::repeat_n("", above).chain(text.lines().filter(|_| fits));
        let line = |own: &String| {
            let line = format!("{own}{:GAP$}{}", "", others.next().unwrap_or_default());
            format!("{}\n", line.trim_end())
        };
        self.0.iter().map(line).collect()
    }

    pub(crate) fn alone(&self, page: Page) -> String {
        self.beside(page, |_| String::new())
    }
}

/// Gives a sticker's shade in the light, and in shadow.
fn shades(color: Color) -> [Shade; 2] {
    match color {
        Color::White => [255, 244],
        Color::Blue => [26, 18],
        Color::Green => [40, 22],
        Color::Yellow => [226, 100],
        Color::Orange => [214, 130],
        Color::Red => [160, 52],
    }
}

fn solid(shade: impl Fn(Sticker) -> Shade) -> Canvas {
    Canvas::from_fn(|point| Some(surface(point)?.map_or(PLASTIC, &shade)))
}

/// Tells whether a pixel is on the cube, and then on which sticker if it is on one.
fn surface((x, y): Point) -> Option<Option<Sticker>> {
    let (x, y) = (x - CORNER.0, y - CORNER.1);
    let back = x - 3 * PITCH;
    // Each face has how far the pixel is down it and across it, and the pitch in either direction.
    let faces = [
        (Face::F, [(y, PITCH), (x, PITCH)]),
        (Face::U, [(y + 3 * DEPTH, DEPTH), (x + y, PITCH)]),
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
    (CORNER.0 + PITCH / 2 + x, CORNER.1 + PITCH / 2 + y)
}

/// These are the corners of the arrow that bends round the front, clockwise.
const ROUND_THE_FRONT: [Point; 4] = [(-2, 0), (9, 0), (12, 3), (12, 14)];

/// Gives the corners of a move's arrow, from its tail to its tip. It lies where the words say
/// that the stickers go: on the front, or else on the top.
fn arrow_path(turn: Move) -> Vec<Point> {
    let inward = half_layers_in(turn.layer());
    let (across, back) = (inward * PITCH / 2, (1 + inward) * DEPTH / 2);
    let (near, far, on_top) = (-2, 2 * PITCH + 2, -PITCH / 2 - back);
    let mut path = match turn.layer().axis() {
        Axis::X => [far, near].map(|y| (2 * PITCH - across, y)).to_vec(),
        Axis::Y => [far, near].map(|x| (x, across)).to_vec(),
        Axis::Z if turn.carries(Sticker::F5) => ROUND_THE_FRONT.to_vec(),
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
    match (layer, is_far) {
        (Layer::Face(_), false) => 0,
        (Layer::Wide(_), false) => 1,
        (Layer::Slice(_) | Layer::Whole(_), _) => 2,
        (Layer::Wide(_), true) => 3,
        (Layer::Face(_), true) => 4,
    }
}

fn draw_arrow(canvas: &mut Canvas, path: &[Point], heads: usize) {
    let shaft = Vec::from_iter(path.windows(2).flat_map(|ends| stroke(ends[0], ends[1])));
    let tips = shaft
        .windows(2)
        .rev()
        .step_by(HEAD as usize + 1)
        .take(heads);
    let heads = tips.flat_map(|step| head(step[0], step[1]));
    for point in heads.chain(shaft.iter().copied()) {
        canvas.paint(point, ARROW);
    }
}

/// Gives the pixels of a straight or diagonal line, without its start.
fn stroke(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    (1..=dx.abs().max(dy.abs())).map(move |n| (from.0 + n * dx.signum(), from.1 + n * dy.signum()))
}

/// Gives the pixels of a triangle that points from a pixel to its neighbour.
fn head(before: Point, tip: Point) -> impl Iterator<Item = Point> {
    let (dx, dy) = (tip.0 - before.0, tip.1 - before.1);
    let row = move |back: i32| {
        (-back..=back)
            .map(move |side| (tip.0 - back * dx + side * dy, tip.1 - back * dy + side * dx))
    };
    (0..HEAD).flat_map(row)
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
