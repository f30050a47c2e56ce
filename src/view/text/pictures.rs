//! Pictures with marks that show without colour: a sketch of the net, and the last layer.

use crate::cube::{Face, Sticker};
use crate::method::{LayerView, Spot};
use crate::phrase::Phrase;
use crate::view::page::{Page, joined, padded};
use crate::view::text::names::{face_name, side_name};
use crate::view::text::net::{BANDS, Cell, Mark, marked_net};

/// A sketch has an indent and the faces' names only where there are so many columns.
const WIDE_SKETCH: usize = 62;
/// The columns for the name of the side on the left of a layer.
const SIDE_COLUMNS: usize = 8;
const LAYER_EDGE: &str = "   +---------+";

const FROM_ABOVE: Phrase = Phrase::new(
    "The top from above, with the stickers around it:",
    "위에서 본 윗면과 그 둘레의 스티커:",
);
const HEAD_ON: Phrase<1> = Phrase::new(
    "The {0} face, with the stickers around it:",
    "정면에서 본 {0}과 그 둘레의 스티커:",
);

/// The three bands of a net. A file has room for each sticker's own brackets.
pub(crate) fn sketch(page: Page, cell: impl Fn(Sticker) -> Cell) -> [String; 3] {
    if page.on_terminal {
        return marked_net(page, cell);
    }
    BANDS.map(|faces| {
        [0, 1, 2]
            .map(|row| sketch_row(page, faces, row, &cell))
            .concat()
    })
}

/// A sketch with its key beside the bottom band, or under it where that is too narrow.
pub(crate) fn sketch_with_key(page: Page, cell: impl Fn(Sticker) -> Cell, key: &str) -> String {
    let sketch = sketch(page, cell).join(if page.on_terminal { "\n" } else { "" });
    if page.columns >= WIDE_SKETCH {
        format!("{}      {key}\n", sketch.trim_end())
    } else {
        sketch + &page.prose(key)
    }
}

fn sketch_row(page: Page, faces: &[Face], row: usize, cell: impl Fn(Sticker) -> Cell) -> String {
    let is_wide = page.columns >= WIDE_SKETCH;
    let (indent, gap) = if is_wide { ("    ", "  ") } else { ("", " ") };
    let cells = |face| [0, 1, 2].map(|column| drawn(page, cell(Sticker::at(face, row, column))));
    let beside = (faces.len() == 1).then(|| " ".repeat(9));
    let rows = faces.iter().map(|&face| cells(face).concat());
    let mut line = indent.to_owned() + &joined(beside.into_iter().chain(rows), gap);
    if row == 1 && is_wide {
        line += &format!("  <- {}", joined(faces, ", "));
    }
    format!("{}\n", line.trim_end())
}

pub(crate) fn layer_picture(page: Page, view: &LayerView) -> String {
    let [above, left, right, below] = view.sides.map(|side| side_name(page.language, side));
    let title = match view.face {
        Face::U => page.say(FROM_ABOVE),
        face => page.fill(HEAD_ON, [&face_name(page.language, face)]),
    };
    let row = |index: usize, border| layer_row(page, &view.spots[index], border);
    let rows = [
        ("", format!("{}<- {above}", row(0, ' '))),
        ("", LAYER_EDGE.to_owned()),
        ("", row(1, '|')),
        (left, format!("{}  {right}", row(2, '|'))),
        ("", row(3, '|')),
        ("", LAYER_EDGE.to_owned()),
        ("", format!("{}<- {below}", row(4, ' '))),
    ];
    let rows = rows.map(|(side, row)| padded(side, SIDE_COLUMNS) + row.trim_end());
    page.prose(&title) + "  " + &rows.join("\n  ") + "\n"
}

fn layer_row(page: Page, spots: &[Spot; 5], border: char) -> String {
    let [left, a, b, c, right] = spots.map(|spot| match spot {
        Spot::Empty => drawn(page, Cell::uncolored(' ')),
        Spot::Other => drawn(page, Cell::uncolored('.')),
        Spot::Sticker(color) => drawn(page, Cell::new(color, Mark::None)),
    });
    format!("{left}{border}{a}{b}{c}{border}{right}")
}

/// On a terminal the colour fills the whole cell.
fn drawn(page: Page, cell: Cell) -> String {
    let [open, close] = cell.mark.brackets();
    let letter = cell.letter.to_string();
    if page.on_terminal {
        return cell.painted(page, &format!("{open}{letter}{close}"));
    }
    format!("{open}{}{close}", cell.painted(page, &letter))
}
