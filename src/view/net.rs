//! The unfolded cube.

use std::io::{self, Write};

use super::Style;
use super::layout::joined;
use crate::cube::{Color, Cube, Face, Sticker};

const BANDS: [&[Face]; 3] = [
    &[Face::U],
    &[Face::L, Face::F, Face::R, Face::B],
    &[Face::D],
];

/// The classic net, with a dot for each sticker.
const TEMPLATE: &[u8; 260] = b"                . . .
                . . .
                . . .

      . . .     . . .     . . .     . . .
      . . .     . . .     . . .     . . .
      . . .     . . .     . . .     . . .

                . . .
                . . .
                . . .
";

/// For U, R, F, D, L and B: the first dot in the template, and the length of its lines.
const FIRST_DOTS: [(usize, usize); 6] =
    [(16, 22), (93, 42), (83, 42), (210, 22), (73, 42), (103, 42)];

/// A sticker in a sketch.
pub(super) struct Cell {
    pub(super) letter: char,
    pub(super) color: Option<Color>,
    pub(super) mark: Mark,
}

#[derive(Clone, Copy)]
pub(super) enum Mark {
    None,
    Square,
    Round,
}

/// A sticker's colour behind its letter. These are fixed colours of the 256, which themes
/// leave alone, and each sets the letter's colour too, so that light and dark themes both do.
fn paint(color: Color) -> &'static str {
    match color {
        Color::White => "\x1b[38;5;16;48;5;255m",
        Color::Blue => "\x1b[38;5;231;48;5;26m",
        Color::Green => "\x1b[38;5;16;48;5;40m",
        Color::Yellow => "\x1b[38;5;16;48;5;226m",
        Color::Orange => "\x1b[38;5;16;48;5;208m",
        Color::Red => "\x1b[38;5;231;48;5;160m",
    }
}

const UNPAINT: &str = "\x1b[0m";

impl Style {
    /// Writes the classic net.
    #[inline]
    pub(crate) fn net(self, out: &mut impl Write, cube: &Cube) -> io::Result<()> {
        let mut net = *TEMPLATE;
        for (face, (first, line)) in Face::ALL.into_iter().zip(FIRST_DOTS) {
            for (place, &color) in cube.face(face).as_flattened().iter().enumerate() {
                net[first + place / 3 * line + place % 3 * 2] = color as u8;
            }
        }
        match self.colored {
            true => write_colored(out, &net),
            false => out.write_all(&net),
        }
    }

    /// A wider net, with the faces named and room for marks that show without colour.
    pub(super) fn sketch(self, cell: impl Fn(Sticker) -> Cell) -> String {
        let band = |faces: &[Face]| [0, 1, 2].map(|row| self.sketch_row(faces, row, &cell));
        BANDS.map(band).concat().concat()
    }

    fn sketch_row(self, faces: &[Face], row: usize, cell: impl Fn(Sticker) -> Cell) -> String {
        let cells = |face| [0, 1, 2].map(|column| self.cell(cell(Sticker::at(face, row, column))));
        let rows = faces.iter().map(|&face| cells(face).concat());
        let indent = " ".repeat(if faces.len() == 1 { 15 } else { 4 });
        let mut line = indent + &joined(rows, "  ");
        if row == 1 {
            line += &format!("  <- {}", joined(faces, ", "));
        }
        format!("{}\n", line.trim_end())
    }

    fn cell(self, cell: Cell) -> String {
        let (open, close) = match cell.mark {
            Mark::None => (' ', ' '),
            Mark::Square => ('[', ']'),
            Mark::Round => ('(', ')'),
        };
        match cell.color.filter(|_| self.colored) {
            Some(color) => format!("{open}{}{}{UNPAINT}{close}", paint(color), cell.letter),
            None => format!("{open}{}{close}", cell.letter),
        }
    }
}

fn write_colored(out: &mut impl Write, net: &[u8]) -> io::Result<()> {
    for &byte in net {
        let color = Color::try_from(char::from(byte)).ok();
        out.write_all(color.map_or("", paint).as_bytes())?;
        out.write_all(&[byte])?;
        out.write_all(color.map_or("", |_| UNPAINT).as_bytes())?;
    }
    Ok(())
}
