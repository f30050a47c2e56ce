//! Phrases and messages hold each sentence in both languages.

use std::fmt::Display;
use std::path::Path;

/// An excerpt keeps this many bytes, which is more than any message shows.
const LONGEST_EXCERPT: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Korean,
    English,
}

impl Language {
    pub(crate) fn text(self, phrase: Phrase) -> &'static str {
        self.pick(phrase.english, phrase.korean)
    }

    pub(crate) fn say(self, phrase: Phrase) -> String {
        self.text(phrase).to_owned()
    }

    pub(crate) fn fill<const N: usize>(
        self,
        phrase: Phrase<N>,
        values: [&dyn Display; N],
    ) -> String {
        filled(self.pick(phrase.english, phrase.korean), |blank| {
            values[usize::from(blank - b'0')].to_string()
        })
    }

    fn pick(self, english: &'static str, korean: &'static str) -> &'static str {
        match self {
            Self::Korean => korean,
            Self::English => english,
        }
    }

    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::Korean => "ko",
            Self::English => "en",
        }
    }
}

/// A phrase is a text with `N` blanks, written `{0}` to `{9}`.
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
    pub(crate) fn both(self) -> [&'static str; 2] {
        [self.english, self.korean]
    }

    pub(crate) const fn new(english: &'static str, korean: &'static str) -> Self {
        assert!(blanks(english) == blanks(korean) && blanks(english) < 1 << N);
        Self { english, korean }
    }

    pub(crate) fn with(self, details: [Detail; N]) -> Message {
        Message {
            english: self.english,
            korean: self.korean,
            details: details.into(),
        }
    }
}

/// A message is a phrase with its blanks filled in, for a reader whose language is not yet known.
#[derive(Clone, Debug)]
pub(crate) struct Message {
    english: &'static str,
    korean: &'static str,
    details: Vec<Detail>,
}

/// A detail fills a blank of a [`Message`]. Its bytes may be a player's, and not yet fit to show.
#[derive(Clone, Debug)]
pub(crate) enum Detail {
    Text(Vec<u8>),
    /// Only the start of a long excerpt is shown.
    Excerpt(Vec<u8>),
    Phrase(Phrase),
}

impl Message {
    pub(crate) fn fill(&self, language: Language, show: impl Fn(&Detail) -> String) -> String {
        let text = language.pick(self.english, self.korean);
        filled(text, |blank| show(&self.details[usize::from(blank - b'0')]))
    }
}

impl Detail {
    pub(crate) fn text(value: impl Display) -> Self {
        Self::Text(value.to_string().into())
    }

    pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>, between: &str) -> Self {
        let items = items.into_iter().map(|item| item.to_string());
        Self::text(Vec::from_iter(items).join(between))
    }

    pub(crate) fn excerpt(text: &str) -> Self {
        Self::Excerpt(text.bytes().take(LONGEST_EXCERPT).collect())
    }

    pub(crate) fn path(path: &Path) -> Self {
        Self::Text(path.as_os_str().as_encoded_bytes().into())
    }
}

/// This phrase is about a cube in someone's hands. `{U}`, `{R}`, `{F}`, `{D}`, `{L}` and `{B}` name
/// the sides that play those parts, and `{u}` and `{d}` the colours of the last and the first
/// layer. In Korean, the sides all end in 면.
#[derive(Clone, Copy)]
pub(crate) struct HeldPhrase(Phrase);

impl HeldPhrase {
    pub(crate) const fn new(english: &'static str, korean: &'static str) -> Self {
        let known = blanks("{U}{R}{F}{D}{L}{B}{u}{d}");
        assert!(blanks(english) == blanks(korean) && blanks(english) & !known == 0);
        Self(Phrase { english, korean })
    }

    pub(crate) fn fill(self, language: Language, value: impl Fn(char) -> &'static str) -> String {
        filled(language.text(self.0), |blank| {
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

/// Gives a bit for each blank that a text has.
const fn blanks(text: &str) -> u128 {
    let bytes = text.as_bytes();
    let mut at = 0;
    let mut found = 0;
    while at < bytes.len() {
        if bytes[at] == b'{' {
            assert!(bytes[at + 2] == b'}');
            found |= 1 << (bytes[at + 1] - b'0');
        }
        at += 1;
    }
    found
}
