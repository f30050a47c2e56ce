//! Any text as a field of a line, which holds no tab, no line end and no terminal code.

use std::borrow::Cow;

use crate::json::is_harmless;

/// `\\`, or a character's number in hexadecimal: `\{a}` is a line end.
pub(in crate::timer) fn push_escaped(line: &mut String, text: &str) {
    let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) & (byte != b'\\');
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return line.push_str(text);
    }
    for character in text.chars() {
        match character {
            '\\' => line.push_str("\\\\"),
            _ if is_harmless(character) => line.push(character),
            _ => line.push_str(&format!("\\{{{:x}}}", u32::from(character))),
        }
    }
}

/// A backslash that starts no escape stands for itself.
#[inline]
pub(in crate::timer) fn unescaped(mut field: &str) -> Cow<'_, str> {
    let mut text = String::new();
    while let Some((before, after)) = field.split_once('\\') {
        let other = ('\\', after.strip_prefix('\\').unwrap_or(after));
        let (character, rest) = numbered(after).unwrap_or(other);
        text.push_str(before);
        text.push(character);
        field = rest;
    }
    if text.is_empty() {
        field.into()
    } else {
        (text + field).into()
    }
}

fn numbered(text: &str) -> Option<(char, &str)> {
    let (digits, rest) = text.strip_prefix('{')?.split_once('}')?;
    Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
}
