//! The decoder turns input, as editors save it, into UTF-8.

use std::collections::VecDeque;
use std::io::{self, Read};

/// The byte that stands in for broken UTF-16, so that its line is refused as any undecodable one
/// is.
const NOT_UTF8: u8 = 0xFF;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

const MARKS: [(&[u8], Encoding); 3] = [
    (b"\xEF\xBB\xBF", Encoding::Utf8),
    (b"\xFF\xFE", Encoding::Utf16(u16::from_le_bytes)),
    (b"\xFE\xFF", Encoding::Utf16(u16::from_be_bytes)),
];

/// The decoder drops a byte-order mark and converts UTF-16. It never reads more than it must to
/// yield something, and once the source has ended it stays ended, which a terminal does not.
pub(crate) struct Decoder<'a> {
    source: &'a mut dyn Read,
    /// The encoding is unknown until the first bytes have shown it.
    encoding: Option<Encoding>,
    undecoded: Vec<u8>,
    decoded: VecDeque<u8>,
    ended: bool,
}

impl<'a> Decoder<'a> {
    pub(crate) fn new(source: &'a mut dyn Read) -> Self {
        Self {
            source,
            encoding: None,
            undecoded: Vec::new(),
            decoded: VecDeque::new(),
            ended: false,
        }
    }

    /// Returns all that is left to read, given the last bytes of the source.
    pub(crate) fn finish(&mut self, last_bytes: &[u8]) -> Vec<u8> {
        self.ended = true;
        self.decode(last_bytes);
        self.decoded.drain(..).collect()
    }

    fn decode(&mut self, bytes: &[u8]) {
        self.undecoded.extend(bytes);
        self.encoding = self.encoding.or_else(|| self.take_mark());
        match self.encoding {
            Some(Encoding::Utf8) => self.decoded.extend(self.undecoded.drain(..)),
            Some(Encoding::Utf16(unit)) => self.decode_utf16(unit),
            None => {}
        }
    }

    fn take_mark(&mut self) -> Option<Encoding> {
        for (mark, encoding) in MARKS {
            if self.undecoded.starts_with(mark) {
                self.undecoded.drain(..mark.len());
                return Some(encoding);
            }
        }
        let may_be_mark = MARKS.iter().any(|mark| mark.0.starts_with(&self.undecoded));
        (self.ended || !may_be_mark).then_some(Encoding::Utf8)
    }

    fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16) {
        let pairs = self.undecoded.as_chunks().0;
        let is_first_half = |&pair: &[u8; 2]| (0xD800..0xDC00).contains(&unit(pair));
        let whole = pairs.len() - usize::from(pairs.last().is_some_and(is_first_half));
        for character in char::decode_utf16(pairs[..whole].iter().copied().map(unit)) {
            let mut bytes = [NOT_UTF8; 4];
            let length = character.map_or(1, |c| c.encode_utf8(&mut bytes).len());
            self.decoded.extend(&bytes[..length]);
        }
        self.undecoded.drain(..2 * whole);
        if self.ended && !self.undecoded.is_empty() {
            self.undecoded.clear();
            self.decoded.push_back(NOT_UTF8);
        }
    }
}

impl Read for Decoder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() && !self.ended {
            let length = self.source.read(buffer)?;
            self.ended = length == 0;
            if let Some(Encoding::Utf8) = self.encoding {
                return Ok(length);
            }
            self.decode(&buffer[..length]);
        }
        self.decoded.read(buffer)
    }
}

/// Finds the first byte that passes a test. It tests 16 at a time, which the compiler turns into
/// vector instructions.
#[inline]
pub(crate) fn find_byte(bytes: &[u8], test: impl Fn(u8) -> bool) -> Option<usize> {
    let has_one = |block: &[u8; 16]| block.iter().fold(false, |any, &byte| any | test(byte));
    let blocks = bytes.as_chunks().0;
    let start = 16 * blocks.iter().position(has_one).unwrap_or(blocks.len());
    Some(start + bytes[start..].iter().position(|&byte| test(byte))?)
}
