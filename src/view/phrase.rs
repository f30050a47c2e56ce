//! Sentences in both languages.

use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Korean,
    English,
}

/// A text with `N` blanks, written `{0}` to `{9}`.
///
/// Define phrases as constants: then a missing translation, or one that fills other blanks
/// than its twin, does not compile. The Korean puts no particle straight after a blank
/// whose last sound is unknown; colour names all end in 색.
#[derive(Clone, Copy)]
pub(super) struct Phrase<const N: usize = 0> {
    english: &'static str,
    korean: &'static str,
}

impl<const N: usize> Phrase<N> {
    pub(super) const fn new(english: &'static str, korean: &'static str) -> Self {
        assert!(blanks(english) == blanks(korean) && blanks(english) < 1 << N);
        Self { english, korean }
    }

    pub(super) fn text(self, language: Language) -> &'static str {
        match language {
            Language::Korean => self.korean,
            Language::English => self.english,
        }
    }

    pub(super) fn fill(self, language: Language, values: [&dyn Display; N]) -> String {
        let mut parts = self.text(language).split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            filled += &values[usize::from(part.as_bytes()[0] - b'0')].to_string();
            filled += &part["0}".len()..];
        }
        filled
    }
}

/// A bit for each blank that a text has.
const fn blanks(text: &str) -> u32 {
    let (bytes, mut at, mut found) = (text.as_bytes(), 0, 0);
    while at < bytes.len() {
        if bytes[at] == b'{' {
            assert!(bytes[at + 2] == b'}');
            found |= 1 << (bytes[at + 1] - b'0');
        }
        at += 1;
    }
    found
}
