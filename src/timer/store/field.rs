//! A line's fields hold any text without a tab, a line end or a terminal code. Its checksum is
//! CRC-32, as zip and PNG have it.

use std::array::from_fn;
use std::borrow::Cow;
use std::str::FromStr;
use std::sync::LazyLock;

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
    pub(super) fn number<T: FromStr>(&mut self) -> Option<T> {
        self.next()?.parse().ok()
    }

    #[inline]
    pub(super) fn id(&mut self) -> Option<Id> {
        u64::from_str_radix(self.next()?, 16).ok().map(Id)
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

/// A backslash is doubled, and a control character becomes its number: `\{a}` is a line end.
#[inline]
pub(super) fn escaped(text: &str) -> Cow<'_, str> {
    let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) & (byte != b'\\');
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return text.into();
    }
    let numbered = |character: char| format!("\\{{{:x}}}", u32::from(character));
    harmless(&text.replace('\\', "\\\\"), numbered).into()
}

/// Returns a text with a stand-in for each character that could command a terminal.
pub(crate) fn harmless(text: &str, stand_in: fn(char) -> String) -> String {
    let shown = |c: char| {
        if is_harmless(c) {
            c.into()
        } else {
            stand_in(c)
        }
    };
    text.chars().map(shown).collect()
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
static TABLES: LazyLock<[[u32; 256]; 16]> = LazyLock::new(|| {
    let after_bit = |value: u32, _| value >> 1 ^ (POLYNOMIAL * (value & 1));
    from_fn(|later| from_fn(|byte| (0..8 * (later + 1)).fold(byte as u32, after_bit)))
});

pub(super) fn crc32(bytes: &[u8]) -> u32 {
    let ((words, rest), tables) = (bytes.as_chunks::<16>(), &*TABLES);
    let after_word = |crc: u32, &word: &[u8; 16]| {
        let bytes = (u128::from_le_bytes(word) ^ u128::from(crc)).to_be_bytes();
        (0..16).fold(0, |crc, later| {
            crc ^ tables[later][usize::from(bytes[later])]
        })
    };
    let after_byte = |crc: u32, &byte: &u8| crc >> 8 ^ tables[0][usize::from(crc as u8 ^ byte)];
    !rest
        .iter()
        .fold(words.iter().fold(!0, after_word), after_byte)
}
