//! A reader that takes JSON a value at a time, without building a tree.

use std::borrow::Cow;

use crate::formats::{ErrorAt, Parsed, find_byte};
use crate::text::Phrase;

/// Lists and objects may nest this deep.
pub(crate) const MAX_DEPTH: usize = 64;

const TOO_DEEP: Phrase = Phrase::new(
    "The JSON is nested more than 64 deep.",
    "JSON이 64겹보다 깊습니다.",
);
const BAD_JSON: Phrase = Phrase::new(
    "This is not the JSON that this timer's export has here.",
    "이 타이머가 내보내는 JSON과 맞지 않습니다.",
);
const CUT_JSON: Phrase = Phrase::new(
    "The JSON ends too soon; the file may be cut short.",
    "JSON이 중간에 끝납니다. 파일이 잘린 것 같습니다.",
);

pub(crate) struct JsonReader<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
}

impl<'a> JsonReader<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let at = 0;
        let depth = 0;
        Self { text, at, depth }
    }

    /// Returns the byte at which the next value starts.
    pub(crate) fn place(&mut self) -> usize {
        self.peek();
        self.at
    }

    /// Returns the first byte of the next value.
    #[inline]
    pub(crate) fn peek(&mut self) -> Option<u8> {
        while let Some(b' ' | b'\t' | b'\r' | b'\n') = self.byte() {
            self.at += 1;
        }
        self.byte()
    }

    pub(crate) fn finish(&mut self) -> Parsed {
        self.peek().map_or(Ok(()), |_| Err(self.error()))
    }

    /// `item` reads each of a list's values, and is told its index.
    #[inline]
    pub(crate) fn list(&mut self, item: impl FnMut(&mut Self, usize) -> Parsed) -> Parsed {
        self.sequence(*b"[]", item)
    }

    /// `member` is told each of an object's keys. A value that it does not read is passed over.
    pub(crate) fn object(&mut self, mut member: impl FnMut(&mut Self, &str) -> Parsed) -> Parsed {
        self.sequence(*b"{}", |reader, _| {
            let key = reader.string()?;
            reader.expect(b':')?;
            let start = reader.place();
            member(reader, &key)?;
            if reader.at == start {
                reader.skip()?;
            }
            Ok(())
        })
    }

    #[inline]
    pub(crate) fn string(&mut self) -> Parsed<Cow<'a, str>> {
        self.expect(b'"')?;
        let mut string = Cow::Borrowed(self.plain_part());
        while self.byte() == Some(b'\\') {
            let character = self.escape()?;
            string.to_mut().push(character);
            string.to_mut().push_str(self.plain_part());
        }
        self.take("\"")
            .then_some(string)
            .ok_or_else(|| self.error())
    }

    #[inline]
    pub(crate) fn number(&mut self) -> Parsed<f64> {
        let start = self.place();
        self.take("-");
        let has_whole = self.take("0") || self.digits();
        let has_fraction = !self.take(".") || self.digits();
        if self.take("e") || self.take("E") {
            _ = self.take("+") || self.take("-");
            self.digits();
        }
        let number = self.text[start..self.at].parse().ok();
        number
            .filter(|_| has_whole && has_fraction)
            .ok_or_else(|| self.error())
    }

    #[inline]
    pub(crate) fn number_or_null(&mut self) -> Parsed<Option<f64>> {
        match self.peek() {
            Some(b'n') => self.skip().map(|_| None),
            _ => self.number().map(Some),
        }
    }

    /// Reads a string, or any other value as it is written. Null gives an empty string.
    #[inline]
    pub(crate) fn word(&mut self) -> Parsed<Cow<'a, str>> {
        match self.peek() {
            Some(b'"') => self.string(),
            Some(b'n') => self.skip().map(|_| "".into()),
            _ => self.skip().map(Cow::from),
        }
    }

    /// Passes over any value, and returns its text.
    pub(crate) fn skip(&mut self) -> Parsed<&'a str> {
        let start = self.place();
        match self.byte() {
            Some(b'[') => self.list(|reader, _| reader.skip().map(drop))?,
            Some(b'{') => self.object(|_, _| Ok(()))?,
            Some(b'"') => _ = self.string()?,
            _ if self.take("true") || self.take("false") || self.take("null") => {}
            _ => _ = self.number()?,
        }
        Ok(&self.text[start..self.at])
    }

    #[inline]
    fn sequence(
        &mut self,
        [open, close]: [u8; 2],
        mut item: impl FnMut(&mut Self, usize) -> Parsed,
    ) -> Parsed {
        let at = self.place();

        self.expect(open)?;
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(ErrorAt(TOO_DEEP, at));
        }
        let mut index = 0;
        while self.peek() != Some(close) {
            (index > 0).then(|| self.expect(b',')).transpose()?;
            item(self, index)?;
            index += 1;
        }
        self.depth -= 1;
        self.expect(close)
    }

    /// Reads a string's text up to its end or its next escape.
    #[inline]
    fn plain_part(&mut self) -> &'a str {
        let start = self.at;
        let rest = &self.text.as_bytes()[self.at..];
        let is_special = |byte| (byte == b'"') | (byte == b'\\') | (byte < b' ');
        self.at += find_byte(rest, is_special).unwrap_or(rest.len());
        &self.text[start..self.at]
    }

    /// Half of a surrogate pair reads as the replacement character.
    fn escape(&mut self) -> Parsed<char> {
        const ESCAPES: [(&str, char); 8] = [
            ("\\\"", '"'),
            ("\\\\", '\\'),
            ("\\/", '/'),
            ("\\b", '\x08'),
            ("\\f", '\x0c'),
            ("\\n", '\n'),
            ("\\r", '\r'),
            ("\\t", '\t'),
        ];
        if let Some(&(_, character)) = ESCAPES.iter().find(|escape| self.take(escape.0)) {
            return Ok(character);
        }
        let first = self.unit_at(self.at).ok_or_else(|| self.error())?;
        let units = [Some(first), self.unit_at(self.at + 6)]
            .into_iter()
            .flatten();
        let character = char::decode_utf16(units).next().and_then(Result::ok);
        self.at += 6 * character.map_or(1, char::len_utf16);
        Ok(character.unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    fn unit_at(&self, at: usize) -> Option<u16> {
        let digits = self.text.get(at..at + 6)?.strip_prefix("\\u")?;
        u16::from_str_radix(digits, 16)
            .ok()
            .filter(|_| !digits.starts_with('+'))
    }

    #[inline]
    fn digits(&mut self) -> bool {
        let rest = self.text.as_bytes()[self.at..].iter();
        let count = rest.take_while(|byte| byte.is_ascii_digit()).count();
        self.at += count;
        count > 0
    }

    #[inline]
    fn byte(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    #[inline]
    fn take(&mut self, word: &str) -> bool {
        let is_next = self.text.as_bytes()[self.at..].starts_with(word.as_bytes());
        self.at += word.len() * usize::from(is_next);
        is_next
    }

    #[inline]
    fn expect(&mut self, byte: u8) -> Parsed {
        if self.peek() != Some(byte) {
            return Err(self.error());
        }
        self.at += 1;
        Ok(())
    }

    #[cold]
    fn error(&self) -> ErrorAt {
        ErrorAt(self.byte().map_or(CUT_JSON, |_| BAD_JSON), self.at)
    }
}
