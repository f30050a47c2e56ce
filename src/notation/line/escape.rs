//! The sequences that terminals send for arrows and other keys.

use super::cursor::Cursor;

const ESCAPE: char = '\x1b';
const BELL: char = '\x07';
/// The one-character forms of `ESC [` and `ESC O`.
const KEY_STARTS: &str = "\u{9b}\u{8f}";
/// Those of `ESC ]`, `ESC P`, `ESC X`, `ESC ^` and `ESC _`.
const STRING_STARTS: &str = "\u{9d}\u{90}\u{98}\u{9e}\u{9f}";
/// That of `ESC \`.
const STRING_END: char = '\u{9c}';

/// Takes one whole escape sequence, if one starts here.
pub(crate) fn take_sequence(cursor: &mut Cursor) -> bool {
    if cursor.eat(ESCAPE) {
        take_after_escape(cursor);
    } else if cursor.take_one_of(KEY_STARTS).is_some() {
        take_key(cursor);
    } else if cursor.take_one_of(STRING_STARTS).is_some() {
        take_string(cursor);
    } else {
        return false;
    }
    true
}

/// Any other character after ESC is a key held with Alt: Alt-Left often sends `ESC b`.
fn take_after_escape(cursor: &mut Cursor) {
    match cursor.take_if(|character| character.is_ascii_graphic()) {
        Some('[' | 'O' | 'N') => take_key(cursor),
        Some(']' | 'P' | 'X' | '^' | '_') => take_string(cursor),
        Some('!'..='/') => take_ending(cursor),
        _ => {}
    }
}

/// Parameters, then the ending. The Linux console doubles the `[` for F1 to F5, and rxvt ends
/// some keys in `$`.
fn take_key(cursor: &mut Cursor) {
    cursor.eat('[');
    cursor.skip_all(|character| ('0'..='?').contains(&character));
    if !cursor.eat('$') {
        cursor.eat(' ');
        take_ending(cursor);
    }
}

/// Intermediate characters, then one final character: the `( B` of `ESC ( B`.
fn take_ending(cursor: &mut Cursor) {
    cursor.skip_all(|character| ('!'..='/').contains(&character));
    cursor.take_if(|character| ('0'..='~').contains(&character));
}

/// Text up to a bell, or up to the `ESC \` that is a sequence of its own.
fn take_string(cursor: &mut Cursor) {
    cursor.skip_all(|character| ![BELL, ESCAPE, STRING_END].contains(&character));
    cursor.take_if(|character| character != ESCAPE);
}
