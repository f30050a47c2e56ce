//! The sequences that terminals send for arrows and other keys.

use super::Cursor;

const ESCAPE: char = '\x1b';
const BELL: char = '\x07';
/// The one-character forms of `ESC [` and `ESC O`.
const INTRODUCERS: [char; 2] = ['\u{9b}', '\u{8f}'];

/// Takes one whole escape sequence, if one starts here.
pub(super) fn take_sequence(cursor: &mut Cursor) -> bool {
    let starts = |character| character == ESCAPE || INTRODUCERS.contains(&character);
    match cursor.take_if(starts) {
        Some(ESCAPE) => take_after_escape(cursor),
        Some(_) => take_key(cursor),
        None => return false,
    }
    true
}

/// Any other character after ESC is a key held with Alt: Alt-Left often sends `ESC b`.
fn take_after_escape(cursor: &mut Cursor) {
    match cursor.take_if(|character| character.is_ascii_graphic()) {
        Some('[' | 'O') => take_key(cursor),
        Some(']') => take_string(cursor),
        _ => {}
    }
}

/// Parameters, then one final character. The Linux console doubles the `[` for F1 to F5.
fn take_key(cursor: &mut Cursor) {
    cursor.eat('[');
    cursor.skip_all(|character| ('0'..='?').contains(&character));
    cursor.take_if(|character| ('@'..='~').contains(&character) || character == '$');
}

/// Text up to a bell, or up to the `ESC \` that is a sequence of its own.
fn take_string(cursor: &mut Cursor) {
    cursor.skip_all(|character| character != BELL && character != ESCAPE);
    cursor.eat(BELL);
}
