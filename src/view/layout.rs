//! Fitting text to a terminal's columns.

use crate::notation::is_invisible;

/// Lines end before the 80th column, where some terminals wrap.
const COLUMNS: usize = 79;

pub(super) fn width(text: &str) -> usize {
    text.chars().map(character_width).sum()
}

fn character_width(character: char) -> usize {
    match u32::from(character) {
        ..0x80 => 1,
        _ if is_invisible(character) => 0,
        0x300..=0x36F | 0x1160..=0x11FF | 0x1AB0..=0x1AFF | 0x1DC0..=0x1DFF => 0,
        0x20D0..=0x20FF | 0x3099..=0x309A | 0xD7B0..=0xD7FF | 0xFE20..=0xFE2F => 0,
        0x1100..=0x115F | 0x2E80..=0x303E | 0x3041..=0xA4CF | 0xA960..=0xA97F => 2,
        0xAC00..=0xD7A3 | 0xF900..=0xFAFF | 0xFE30..=0xFE6F | 0xFF01..=0xFF60 => 2,
        0xFFE0..=0xFFE6 | 0x1F300..=0x1FAFF | 0x20000..=0x3FFFD => 2,
        _ => 1,
    }
}

/// Breaks a paragraph at spaces, into lines that start with `margin` and end with a line break.
pub(super) fn wrapped(paragraph: &str, margin: &str) -> String {
    let (mut text, mut column) = (margin.to_owned(), width(margin));
    for (index, word) in paragraph.split(' ').enumerate() {
        let columns = width(word);
        if index > 0 && column + 1 + columns > COLUMNS {
            text.extend(["\n", margin]);
            column = width(margin);
        } else if index > 0 {
            text.push(' ');
            column += 1;
        }
        text += word;
        column += columns;
    }
    text + "\n"
}

pub(super) fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

pub(super) fn joined<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(between)
}
