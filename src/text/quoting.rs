//! Shows a player's text without letting it command the terminal.

use std::io;
use std::io::Write;
use std::ops::Range;
use std::path::Path;

use super::joined;
use super::width::{is_harmless, width};

/// An excerpt leaves this many columns for its indent and its ellipses.
const FRAME: usize = 11;
/// A message quotes this many columns of the faulty text.
const QUOTED: usize = 24;
/// At most this many bytes of a line are looked at to fill an excerpt.
const WINDOW: usize = 400;

#[derive(Clone, Copy)]
enum Glyph {
    Character(char),
    /// A byte that is not part of any UTF-8 character.
    Byte(u8),
}

impl Glyph {
    fn shown(self) -> String {
        match self {
            Self::Character('\t') => " ".to_owned(),
            Self::Character(c) if is_harmless(c) => c.to_string(),
            Self::Character(c) if c.is_ascii() => format!("\\x{:02x}", u32::from(c)),
            Self::Character(c) => c.escape_unicode().to_string(),
            Self::Byte(byte) => format!("\\x{byte:02x}"),
        }
    }
}

fn glyphs(bytes: &[u8]) -> impl Iterator<Item = Glyph> {
    bytes.utf8_chunks().flat_map(|chunk| {
        let broken = chunk.invalid().iter().copied().map(Glyph::Byte);
        chunk.valid().chars().map(Glyph::Character).chain(broken)
    })
}

/// Writes a line as a terminal would have shown it being typed.
pub(crate) fn echo(out: &mut impl Write, line: &[u8]) -> io::Result<()> {
    if line.iter().all(|byte| (b' '..=b'~').contains(byte)) {
        out.write_all(line)?;
    } else {
        glyphs(line).try_for_each(|glyph| out.write_all(glyph.shown().as_bytes()))?;
    }
    out.write_all(b"\n")
}

pub(crate) fn escaped(text: impl AsRef<[u8]>) -> String {
    match str::from_utf8(text.as_ref()) {
        Ok(text) if text.chars().all(is_harmless) => text.to_owned(),
        _ => joined(glyphs(text.as_ref()).map(Glyph::shown), ""),
    }
}

pub(crate) fn path_text(path: &Path) -> String {
    escaped(path.as_os_str().as_encoded_bytes())
}

/// Returns the start of a text, for use in a sentence.
pub(crate) fn quoted(text: impl AsRef<[u8]>) -> String {
    fitted(glyphs(text.as_ref()), QUOTED).concat()
}

/// Returns the first glyphs that fit in so many columns, and an ellipsis if there are more.
fn fitted(glyphs: impl Iterator<Item = Glyph>, columns: usize) -> Vec<String> {
    let mut shown = Vec::new();
    let mut used = 0;
    for glyph in glyphs.map(Glyph::shown) {
        used += width(&glyph);
        if used > columns || shown.len() == 2 * columns {
            shown.push("...".to_owned());
            break;
        }
        shown.push(glyph);
    }
    shown
}

/// Returns the column at which a span starts, counted in characters from 1.
pub(crate) fn column(line: &[u8], span: &Range<usize>) -> usize {
    glyphs(&line[..span.start]).count() + 1
}

/// Shows the line around a fault, with a caret under it.
pub(crate) fn excerpt(line: &[u8], span: &Range<usize>, columns: usize) -> String {
    let context = columns.saturating_sub(FRAME) / 2;
    let (before, after) = line.split_at(span.start);
    let near: Vec<Glyph> = glyphs(&before[before.len().saturating_sub(WINDOW)..]).collect();
    let lead: String = fitted(near.into_iter().rev(), context)
        .into_iter()
        .rev()
        .collect();
    let rest = fitted(glyphs(after), (2 * context).saturating_sub(width(&lead))).concat();
    let text = format!("  {lead}{rest}");
    format!("{}\n  {}^\n", text.trim_end(), " ".repeat(width(&lead)))
}

/// Makes a name or a note fit to show within a line.
pub(crate) fn one_line(text: &str) -> String {
    escaped(text.replace('\n', " ").as_bytes())
}
