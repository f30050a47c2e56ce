//! Pictures of the last layer, with marks that show without colour.

use super::net::{StickerCell, StickerMark};
use super::page::{Page, padded};
use crate::cube::{Face, Sticker};
use crate::method::LayerView;
use crate::names::{face_name, side_name};
use crate::text::{Phrase, joined, width};

/// The name of the side on the left of a layer takes this many columns.
const SIDE_COLUMNS: usize = 8;

const LAYER_EDGE: &str = "   +---------+";

const FROM_ABOVE: Phrase = Phrase::new(
    "The top from above, with the stickers around it:",
    "위에서 본 윗면과 그 둘레의 스티커:",
);
const HEAD_ON: Phrase<1> = Phrase::new(
    "The {0} face, with the stickers around it:",
    "{0}을 마주 본 모습과 그 둘레의 스티커:",
);

pub(crate) fn layer_picture(page: Page, view: &LayerView) -> String {
    let [above, left, right, below] = view.sides.map(|side| side_name(page.language, side));
    let title = match view.face {
        Face::U => page.say(FROM_ABOVE),
        face => page.fill(HEAD_ON, [&face_name(page.language, face)]),
    };
    let cell =
        |sticker: Sticker| StickerCell::shown(view.colors[sticker as usize], StickerMark::None);
    let mut rows = layer_rows(page, &cell).map(|row| ("", row));
    rows[0].1 += &format!("<- {above}");
    rows[3] = (left, format!("{}  {right}", rows[3].1));
    rows[6].1 += &format!("<- {below}");
    let rows = rows.map(|(side, row)| padded(side, SIDE_COLUMNS) + row.trim_end());
    page.prose(&title) + "  " + &rows.join("\n  ") + "\n"
}

/// Draws the top in a frame, with the top row of each side around it.
pub(super) fn layer_rows(page: Page, cell: &dyn Fn(Sticker) -> StickerCell) -> [String; 7] {
    let at = |face, row, column| {
        let cell = cell(Sticker::at(face, row, column));
        let [open, close] = cell.mark.brackets();
        cell.painted(page, &[open, cell.letter, close])
    };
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
    let widths = pictures.iter().flatten().map(|line| width(line) + 2);
    let lines = |pictures: &[Vec<String>]| {
        let line = |index: usize| {
            let mut cells = vec![String::new()];
            cells.extend(pictures.iter().map(|picture| picture[index].clone()));
            cells
        };
        page.table((0..pictures[0].len()).map(line), usize::MAX)
    };
    let in_a_row = page.columns / widths.max().unwrap_or(1);
    joined(pictures.chunks(in_a_row.max(1)).map(lines), "\n")
}
