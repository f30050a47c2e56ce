//! A canvas draws pixels on a terminal. A half block with two colours is two square pixels.

use super::page::Page;

/// A number among a terminal's 256 colours.
pub(super) type Shade = u8;
/// A point counts columns to the right and pixels down, from the top left.
pub(super) type Point = (i32, i32);

pub(super) const WIDTH: usize = 33;
const ROWS: usize = 14;
const LETTER_SHADE: Shade = 16;

pub(super) struct Canvas {
    /// The terminal's own background shows where there is no shade.
    pixels: [[Option<Shade>; WIDTH]; 2 * ROWS],
    letters: [[Option<char>; WIDTH]; ROWS],
}

impl Canvas {
    pub(super) fn from_fn(shade: impl Fn(Point) -> Option<Shade>) -> Self {
        let row = |y: usize| std::array::from_fn(|x| shade((x as i32, y as i32)));
        Self {
            pixels: std::array::from_fn(row),
            letters: [[None; WIDTH]; ROWS],
        }
    }

    /// A point outside the canvas is passed over.
    pub(super) fn paint(&mut self, (x, y): Point, shade: Shade) {
        let row = self.pixels.get_mut(y as usize);
        if let Some(pixel) = row.and_then(|row| row.get_mut(x as usize)) {
            *pixel = Some(shade);
        }
    }

    /// Writes a letter over a pixel and the other one in its cell.
    pub(super) fn write(&mut self, (x, y): Point, letter: char) {
        self.letters[y as usize / 2][x as usize] = Some(letter);
    }

    /// Each line is `WIDTH` columns wide.
    pub(super) fn text(&self, page: Page) -> String {
        (0..ROWS).map(|row| self.line(page, row) + "\n").collect()
    }

    /// Some East Asian terminals draw a half block two columns wide. Naming the next column after
    /// each costs them half of the rows of pixels, but keeps the shape.
    fn line(&self, page: Page, row: usize) -> String {
        let mut line = String::new();
        let mut pen = Pen::default();
        for column in 0..WIDTH {
            let (glyph, wanted) = self.cell(row, column);
            line += &pen.change_to(wanted);
            line.push(glyph);
            if page.on_terminal && !glyph.is_ascii() {
                line += &format!("\x1b[{}G", column + 2);
            }
        }
        line + &pen.change_to(Pen::default())
    }

    /// Where both pixels are alike, a space leaves no seam whatever the font.
    fn cell(&self, row: usize, column: usize) -> (char, Pen) {
        let [upper, lower] = [0, 1].map(|half| self.pixels[2 * row + half][column]);
        let (glyph, ink, ground) = match (self.letters[row][column], upper) {
            (Some(letter), _) => (letter, Some(LETTER_SHADE), lower),
            _ if upper == lower => (' ', None, lower),
            (_, None) => ('▄', lower, None),
            _ => ('▀', upper, lower),
        };
        (glyph, Pen { ink, ground })
    }
}

/// A pen has the colours in which a terminal writes. `None` is the terminal's own.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    ink: Option<Shade>,
    ground: Option<Shade>,
}

impl Pen {
    /// Returns the escape sequence that makes the change.
    fn change_to(&mut self, wanted: Self) -> String {
        if std::mem::replace(self, wanted) == wanted {
            return String::new();
        }
        let code = |kind, shade: Option<Shade>| shade.map(|shade| format!(";{kind};5;{shade}"));
        let codes = [code(38, wanted.ink), code(48, wanted.ground)];
        format!("\x1b[0{}m", String::from_iter(codes.into_iter().flatten()))
    }
}
