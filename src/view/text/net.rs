//! The unfolded cube.

use crate::cube::{Color, Cube, Face, Move};
use crate::view::page::Page;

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

/// A sticker's colour behind its letter. These are fixed colours of the 256, which themes
/// leave alone, and each sets the letter's colour too, so that light and dark themes both do.
pub(crate) fn paint(color: Color) -> &'static str {
    match color {
        Color::White => "\x1b[38;5;16;48;5;255m",
        Color::Blue => "\x1b[38;5;231;48;5;26m",
        Color::Green => "\x1b[38;5;16;48;5;40m",
        Color::Yellow => "\x1b[38;5;16;48;5;226m",
        Color::Orange => "\x1b[38;5;16;48;5;208m",
        Color::Red => "\x1b[38;5;231;48;5;160m",
    }
}

pub(crate) const UNPAINT: &str = "\x1b[0m";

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

/// Adds the classic net.
#[inline]
pub(crate) fn net(page: Page, text: &mut Vec<u8>, cube: &Cube) {
    let start = text.len();
    text.extend_from_slice(TEMPLATE);
    let net = &mut text[start..][..TEMPLATE.len()];
    fill(net, cube);
    if page.colored {
        color_from(start, text);
    }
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
