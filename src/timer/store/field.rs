//! Any text as a field of a line, which holds no tab, no line end and no terminal code; and the
//! line's checksum, which is CRC-32 as zip and PNG have it.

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
pub(in crate::timer) fn unescaped(field: &str) -> Cow<'_, str> {
    if field.bytes().fold(true, |all, byte| all & (byte != b'\\')) {
        return field.into();
    }
    without_escapes(field).into()
}

#[cold]
fn without_escapes(mut field: &str) -> String {
    let mut text = String::new();
    while let Some((before, after)) = field.split_once('\\') {
        let other = ('\\', after.strip_prefix('\\').unwrap_or(after));
        let (character, rest) = numbered(after).unwrap_or(other);
        text.push_str(before);
        text.push(character);
        field = rest;
    }
    text + field
}

fn numbered(text: &str) -> Option<(char, &str)> {
    let (digits, rest) = text.strip_prefix('{')?.split_once('}')?;
    Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
}

const POLYNOMIAL: u32 = 0xEDB8_8320;

/// By the number of bytes that follow, up to 7: what each byte adds to the remainder.
static TABLES: [[u32; 256]; 8] = {
    let mut tables = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        tables[index / 256][index % 256] = remainder(index as u32 % 256, index / 256 + 1);
        index += 1;
    }
    tables
};

const fn remainder(mut value: u32, bytes: usize) -> u32 {
    let mut bits = 8 * bytes;
    while bits > 0 {
        value = value >> 1 ^ (POLYNOMIAL * (value & 1));
        bits -= 1;
    }
    value
}

pub(in crate::timer) fn crc32(bytes: &[u8]) -> u32 {
    let (words, rest) = bytes.as_chunks::<8>();
    let after_word = |crc: u32, &word: &[u8; 8]| {
        let bytes = (u64::from_le_bytes(word) ^ u64::from(crc)).to_be_bytes();
        (0..8).fold(0, |crc, later| {
            crc ^ TABLES[later][usize::from(bytes[later])]
        })
    };
    let after_byte = |crc: u32, &byte: &u8| crc >> 8 ^ TABLES[0][usize::from(crc as u8 ^ byte)];
    !rest
        .iter()
        .fold(words.iter().fold(!0, after_word), after_byte)
}
