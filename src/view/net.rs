//! The net is the unfolded cube.

use std::ops::ControlFlow;

use super::console::Console;
use super::page::{Page, padded};
use crate::cube::{Color, Cube, Face, Move, Sticker};
use crate::game::TurnSink;
use crate::names::side_name;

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

/// For U, R, F, D, L and B, this has the first dot in the template and the length of its lines.
const FIRST_DOTS: [(usize, usize); 6] =
    [(16, 22), (93, 42), (83, 42), (210, 22), (73, 42), (103, 42)];

const BANDS: [&[Face]; 3] = [
    &[Face::U],
    &[Face::L, Face::F, Face::R, Face::B],
    &[Face::D],
];
/// The classic net is this wide. A narrower terminal gets its faces closer together.
const NET_COLUMNS: usize = 41;
/// A terminal's nets start in this column, so that each letter stands where the classic net has it.
const INDENT: usize = 5;
/// Faces start so many columns apart. Each takes seven: three letters, and the places for marks.
const WIDE_PITCH: usize = 10;
const NARROW_PITCH: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct StickerCell {
    pub(crate) letter: char,
    pub(crate) color: Option<Color>,
    pub(crate) mark: StickerMark,
}

/// A sticker is marked by brackets, which show without colour too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StickerMark {
    None,
    Square,
    Round,
}

impl StickerCell {
    /// A sticker whose colour does not matter is a dot.
    pub(crate) fn shown(color: Option<Color>, mark: StickerMark) -> Self {
        let letter = color.map_or('.', Color::letter);
        Self {
            letter,
            color,
            mark,
        }
    }

    /// Returns some characters on the sticker's colour.
    pub(super) fn painted(self, page: Page, characters: &[char]) -> String {
        let text = String::from_iter(characters);
        match self.color.filter(|_| page.colored) {
            Some(Color::Orange) if page.on_terminal => [BRIGHT_ORANGE, &text, UNPAINT].concat(),
            Some(color) => [paint(color), &text, UNPAINT].concat(),
            None => text,
        }
    }
}

impl StickerMark {
    pub(super) fn brackets(self) -> [char; 2] {
        match self {
            Self::None => [' ', ' '],
            Self::Square => ['[', ']'],
            Self::Round => ['(', ')'],
        }
    }

    /// Returns what stands between two stickers. Marks of one kind run together.
    fn before(self, next: Self) -> char {
        match (self, next) {
            (Self::None, _) => next.brackets()[0],
            (_, Self::None) => self.brackets()[1],
            _ if self == next => ' ',
            _ => '|',
        }
    }
}

/// Returns the code for a sticker's colour. These are fixed colours of the 256, which themes leave
/// alone, and each sets the letter's colour too, so that light and dark themes both do.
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

/// A terminal's orange is further from red than the one that files and pipes get.
const BRIGHT_ORANGE: &str = "\x1b[38;5;16;48;5;214m";
const UNPAINT: &str = "\x1b[0m";

/// Adds a quarter turn's name, the net after it, and a blank line.
#[inline]
pub(crate) fn frame(page: Page, text: &mut Vec<u8>, quarter: Option<Move>, cube: &Cube) {
    if let Some(turn) = quarter {
        turn.layer().name().bytes().for_each(|byte| text.push(byte));
        // Taking the prime back saves a branch that random moves make unpredictable.
        text.push(b'\'');
        text.truncate(text.len() - usize::from(!turn.is_backward()));
        text.push(b'\n');
    }
    net(page, text, cube);
    text.push(b'\n');
}

pub(crate) fn lone_net(page: Page, cube: &Cube) -> String {
    let mut text = Vec::new();
    net(page, &mut text, cube);
    String::from_utf8_lossy(&text).into_owned()
}

#[inline]
fn net(page: Page, text: &mut Vec<u8>, cube: &Cube) {
    if page.on_terminal {
        return text.extend(terminal_net(page, cube).bytes());
    }
    let start = text.len();
    text.extend_from_slice(TEMPLATE);
    let net = &mut text[start..][..TEMPLATE.len()];
    fill(net, cube);
    if page.colored {
        color_from(start, text);
    }
}

#[cold]
fn terminal_net(page: Page, cube: &Cube) -> String {
    bands(page, INDENT, &[], &unmarked(cube)).join("\n")
}

#[inline]
fn fill(net: &mut [u8], cube: &Cube) {
    for (face, &(first, line)) in Face::ALL.into_iter().zip(&FIRST_DOTS) {
        for (row, colors) in cube.face(face).iter().enumerate() {
            let dots = &mut net[first + row * line..][..5];
            [dots[0], dots[2], dots[4]] = colors.map(|color| color as u8);
        }
    }
}

#[cold]
fn color_from(start: usize, text: &mut Vec<u8>) {
    for byte in text.split_off(start) {
        let color = Color::try_from(char::from(byte)).ok();
        text.extend(color.map_or("", paint).as_bytes());
        text.push(byte);
        text.extend(color.map_or("", |_| UNPAINT).as_bytes());
    }
}

fn unmarked(cube: &Cube) -> impl Fn(Sticker) -> StickerCell {
    |sticker| StickerCell::shown(Some(cube[sticker]), StickerMark::None)
}

pub(crate) fn named_cube(page: Page, cube: &Cube) -> String {
    named_net(page, &unmarked(cube))
}

/// Draws a net with the name of each face over it.
pub(crate) fn named_net(page: Page, cell: &dyn Fn(Sticker) -> StickerCell) -> String {
    net_naming(page, &Face::ALL, cell)
}

/// Draws a net with names over the bands of some faces.
pub(crate) fn net_naming(
    page: Page,
    named: &[Face],
    cell: &dyn Fn(Sticker) -> StickerCell,
) -> String {
    let indent = if page.has_pictures() { 0 } else { INDENT };
    bands(page, indent, named, cell).concat()
}

/// Draws the top, the four sides, and the bottom. A narrow page has no room for the indent.
fn bands(
    page: Page,
    indent: usize,
    named: &[Face],
    cell: &dyn Fn(Sticker) -> StickerCell,
) -> [String; 3] {
    let is_wide = page.columns >= NET_COLUMNS;
    let (indent, pitch) = if is_wide {
        (indent, WIDE_PITCH)
    } else {
        (0, NARROW_PITCH)
    };
    let name = |face| match side_name(page.language, face) {
        name if is_wide => format!(" {name} {face}"),
        name => format!(" {name}"),
    };
    BANDS.map(|faces| {
        let line = |text: &dyn Fn(Face) -> String| {
            let line = String::from_iter(faces.iter().map(|&face| padded(&text(face), pitch)));
            " ".repeat(indent + usize::from(faces.len() == 1) * pitch) + line.trim_end() + "\n"
        };
        let names = named.contains(&faces[0]).then(|| line(&name));
        let rows = (0..3).map(|row| line(&|face| face_row(page, face, row, cell)));
        names.into_iter().chain(rows).collect()
    })
}

/// A sticker's colour fills its letter's column and the next, which makes a face a solid square.
pub(super) fn face_row(
    page: Page,
    face: Face,
    row: usize,
    cell: &dyn Fn(Sticker) -> StickerCell,
) -> String {
    let cells = [0, 1, 2].map(|column| cell(Sticker::at(face, row, column)));
    let next_marks = [cells[1].mark, cells[2].mark, StickerMark::None];
    let mut line = String::from(cells[0].mark.brackets()[0]);
    for (cell, next) in cells.iter().zip(next_marks) {
        line += &cell.painted(page, &[cell.letter, cell.mark.before(next)]);
    }
    line
}

/// The game's turns are drawn as nets.
impl TurnSink for Console<'_> {
    fn turning(&mut self) {
        self.print("\n");
    }

    fn turned(&mut self, quarter: Move, cube: &Cube) -> ControlFlow<()> {
        frame(self.page, self.out.room(), Some(quarter), cube);
        if self.out.has_failed() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn changed(&mut self, cube: &Cube) {
        if self.page.is_talkative() {
            self.print("\n");
            frame(self.page, self.out.room(), None, cube);
        }
    }
}
