//! These pictures have marks that show without colour: a sketch of the net, and the last layer.

use super::net::{BANDS, StickerCell, StickerMark, named_net};
use super::page::{Page, padded};
use crate::cube::{Face, Sticker};
use crate::method::LayerView;
use crate::names::{face_name, side_name};
use crate::text::{Phrase, joined, width};

/// A sketch has an indent and the faces' names only where there are this many columns.
const WIDE_SKETCH: usize = 62;
/// The name of the side on the left of a layer takes this many columns.
const SIDE_COLUMNS: usize = 8;
const PICTURE_GAP: usize = 2;
const LAYER_EDGE: &str = "   +---------+";

const FROM_ABOVE: Phrase = Phrase::new(
    "The top from above, with the stickers around it:",
    "위에서 본 윗면과 그 둘레의 스티커:",
);
const HEAD_ON: Phrase<1> = Phrase::new(
    "The {0} face, with the stickers around it:",
    "{0}을 마주 본 모습과 그 둘레의 스티커:",
);

/// Draws a net with marks and names. A file has room for each sticker's own brackets, and
/// `between` stands between its bands.
fn banded(page: Page, cell: impl Fn(Sticker) -> StickerCell, between: &str) -> String {
    if page.on_terminal {
        return named_net(page, cell);
    }
    let band = |faces| [0, 1, 2].map(|row| sketch_row(page, faces, row, &cell));
    BANDS.map(|faces| band(faces).concat()).join(between)
}

pub(crate) fn sketch(page: Page, cell: impl Fn(Sticker) -> StickerCell) -> String {
    banded(page, cell, "\n")
}

/// Draws a sketch with its key beside the bottom band in a file, and else under it.
pub(crate) fn sketch_with_key(
    page: Page,
    cell: impl Fn(Sticker) -> StickerCell,
    key: &str,
) -> String {
    let sketch = banded(page, cell, "");
    if page.columns >= WIDE_SKETCH && !page.on_terminal {
        format!("{}      {key}\n", sketch.trim_end())
    } else {
        sketch + &page.prose(key)
    }
}

fn sketch_row(
    page: Page,
    faces: &[Face],
    row: usize,
    cell: impl Fn(Sticker) -> StickerCell,
) -> String {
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
    let cell = |sticker| StickerCell::shown(view.color(sticker), StickerMark::None);
    let mut rows = layer_rows(page, cell).map(|row| ("", row));
    rows[0].1 += &format!("<- {above}");
    rows[3] = (left, format!("{}  {right}", rows[3].1));
    rows[6].1 += &format!("<- {below}");
    let rows = rows.map(|(side, row)| padded(side, SIDE_COLUMNS) + row.trim_end());
    page.prose(&title) + "  " + &rows.join("\n  ") + "\n"
}

/// Draws the top in a frame, with the top row of each side around it.
pub(super) fn layer_rows(page: Page, cell: impl Fn(Sticker) -> StickerCell) -> [String; 7] {
    let at = |face, row, column| drawn(page, cell(Sticker::at(face, row, column)));
    let three = |face, row, columns: [usize; 3]| columns.map(|n| at(face, row, n)).concat();
    let [a, b, c] = [0, 1, 2].map(|row| {
        let top = three(Face::U, row, [0, 1, 2]);
        format!("{}|{top}|{}", at(Face::L, 0, row), at(Face::R, 0, 2 - row))
    });
    let back = format!("    {}    ", three(Face::B, 0, [2, 1, 0]));
    let front = format!("    {}    ", three(Face::F, 0, [0, 1, 2]));
    [back, LAYER_EDGE.into(), a, b, c, LAYER_EDGE.into(), front]
}

/// Sets pictures of one size in rows of as many as fit.
pub(super) fn side_by_side(page: Page, pictures: &[Vec<String>]) -> String {
    let widths = pictures.iter().flatten().map(|line| painted_width(line));
    let columns = widths.max().unwrap_or(0) + PICTURE_GAP;
    let row = |pictures: &[Vec<String>]| {
        let cell = |line: &String| format!("{line}{}", " ".repeat(columns - painted_width(line)));
        let line = |index| String::from_iter(pictures.iter().map(|picture| cell(&picture[index])));
        String::from_iter(
            (0..pictures[0].len())
                .map(|index| format!("  {}", line(index)).trim_end().to_owned() + "\n"),
        )
    };
    joined(
        pictures.chunks((page.columns / columns).max(1)).map(row),
        "\n",
    )
}

/// Measures a line without its colour codes.
pub(super) fn painted_width(line: &str) -> usize {
    let mut stretches = line.split('\x1b');
    let first = stretches.next().into_iter();
    first
        .chain(stretches.filter_map(|stretch| Some(stretch.split_once('m')?.1)))
        .map(width)
        .sum()
}

/// On a terminal the colour fills the whole cell.
fn drawn(page: Page, cell: StickerCell) -> String {
    let [open, close] = cell.mark.brackets();
    let letter = cell.letter.to_string();
    if page.on_terminal {
        return cell.painted(page, &format!("{open}{letter}{close}"));
    }
    format!("{open}{}{close}", cell.painted(page, &letter))
}
