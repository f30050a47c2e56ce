//! Sentences in both languages.

use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Korean,
    English,
}

impl Language {
    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::Korean => "ko",
            Self::English => "en",
        }
    }
}

/// A text with `N` blanks, written `{0}` to `{9}`.
///
/// Define phrases as constants: then a missing translation, or one that fills other blanks
/// than its twin, does not compile. The Korean puts no particle straight after a blank
/// whose last sound is unknown; colour names all end in 색.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Phrase<const N: usize = 0> {
    english: &'static str,
    korean: &'static str,
}

impl<const N: usize> Phrase<N> {
    pub(crate) const fn new(english: &'static str, korean: &'static str) -> Self {
        assert!(blanks(english) == blanks(korean) && blanks(english) < 1 << N);
        Self { english, korean }
    }

    pub(crate) fn text(self, language: Language) -> &'static str {
        match language {
            Language::Korean => self.korean,
            Language::English => self.english,
        }
    }

    pub(crate) fn fill(self, language: Language, values: [&dyn Display; N]) -> String {
        filled(self.text(language), |blank| {
            values[usize::from(blank - b'0')].to_string()
        })
    }
}

/// A phrase about a cube in someone's hands. `{U}`, `{R}`, `{F}`, `{D}`, `{L}` and `{B}` name the
/// sides that play those parts, and `{u}` and `{d}` the colours of the last and the first layer.
/// In Korean, the sides all end in 면.
#[derive(Clone, Copy)]
pub(crate) struct HeldPhrase(Phrase);

impl HeldPhrase {
    pub(crate) const fn new(english: &'static str, korean: &'static str) -> Self {
        let known = blanks("{U}{R}{F}{D}{L}{B}{u}{d}");
        assert!(blanks(english) == blanks(korean) && blanks(english) & !known == 0);
        Self(Phrase { english, korean })
    }

    pub(crate) fn fill(self, language: Language, value: impl Fn(char) -> &'static str) -> String {
        filled(self.0.text(language), |blank| {
            value(blank.into()).to_owned()
        })
    }
}

fn filled(text: &str, value: impl Fn(u8) -> String) -> String {
    let mut parts = text.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        filled += &value(part.as_bytes()[0]);
        filled += &part["0}".len()..];
    }
    filled
}

/// A bit for each blank that a text has.
const fn blanks(text: &str) -> u128 {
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
