//! A line's fields hold any text without a tab, a line end or a terminal code. Its checksum is
//! CRC-32, as zip and PNG have it.

use std::borrow::Cow;

use super::id::Id;
use super::record::read_penalty;
use crate::formats::calendar::Date;
use crate::formats::time::Time;
use crate::text::is_harmless;

/// The fields that have not been read yet, each of which ends in a tab.
#[derive(Clone)]
pub(super) struct Fields<'a>(pub(super) &'a str);

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    /// Fields are short, so a plain loop finds their ends soonest.
    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let (field, rest) = self
            .0
            .split_at(self.0.bytes().position(|byte| byte == b'\t')?);
        self.0 = &rest[1..];
        Some(field)
    }
}

impl<'a> Fields<'a> {
    #[inline]
    pub(super) fn text(&mut self) -> Option<Cow<'a, str>> {
        self.next().map(unescaped)
    }

    #[inline]
    pub(super) fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        self.digits(10)?.try_into().ok()
    }

    #[inline]
    pub(super) fn id(&mut self) -> Option<Id> {
        self.digits(16).map(Id)
    }

    /// Reading the digits while looking for the tab is twice as fast as doing one after the other.
    #[inline]
    fn digits(&mut self, radix: u64) -> Option<u64> {
        let mut number = 0_u64;
        let length = self.0.bytes().position(|byte| {
            // This is a digit's value for `0` to `9` and `a` to `f`. The checksum vouches for the
            // rest.
            let digit = u64::from(byte & 15) + 9 * u64::from(byte >> 6);
            if byte != b'\t' {
                number = number.wrapping_mul(radix).wrapping_add(digit);
            }
            byte == b'\t'
        })?;
        self.0 = &self.0[length + 1..];
        (length > 0).then_some(number)
    }

    /// Takes two fields: the milliseconds and the penalty.
    #[inline]
    pub(super) fn time(&mut self) -> Option<Time> {
        Some(Time {
            millis: self.number()?,
            penalty: read_penalty(self.next()?)?,
        })
    }

    #[inline]
    pub(super) fn date(&mut self) -> Option<Date> {
        Date::from_seconds(self.number::<u64>()? as f64)
    }
}

/// Writes at least so many digits. An import would spend a tenth of its time in `write!`.
#[inline]
pub(super) fn push_digits<const RADIX: u64>(line: &mut String, mut number: u64, least: usize) {
    let mut digits = [b'0'; 20];
    let mut start = digits.len();
    while number > 0 {
        start -= 1;
        digits[start] = b"0123456789abcdef"[(number % RADIX) as usize];
        number /= RADIX;
    }
    let start = start.min(digits.len() - least);
    line.push_str(str::from_utf8(&digits[start..]).unwrap_or_default());
}

pub(super) fn push_field(line: &mut String, text: &str) {
    push_escaped(line, text);
    line.push('\t');
}

/// A backslash is doubled, and a control character becomes its number: `\{a}` is a line end.
fn push_escaped(line: &mut String, text: &str) {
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
fn unescaped(field: &str) -> Cow<'_, str> {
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

/// `TABLES[n][byte]` is what a byte adds to the remainder when `n` more bytes follow it.
static TABLES: [[u32; 256]; 16] = {
    let mut tables = [[0; 256]; 16];
    let mut index = 0;
    while index < 16 * 256 {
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

pub(super) fn crc32(bytes: &[u8]) -> u32 {
    let (words, rest) = bytes.as_chunks::<16>();
    let after_word = |crc: u32, &word: &[u8; 16]| {
        let bytes = (u128::from_le_bytes(word) ^ u128::from(crc)).to_be_bytes();
        (0..16).fold(0, |crc, later| {
            crc ^ TABLES[later][usize::from(bytes[later])]
        })
    };
    let after_byte = |crc: u32, &byte: &u8| crc >> 8 ^ TABLES[0][usize::from(crc as u8 ^ byte)];
    !rest
        .iter()
        .fold(words.iter().fold(!0, after_word), after_byte)
}
