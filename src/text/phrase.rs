//! Phrases and messages hold each sentence in both languages.

use std::fmt::Display;

use super::{escaped, joined};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Korean,
}

impl Language {
    const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub(crate) fn text(self, phrase: Phrase) -> &'static str {
        phrase.0[self as usize]
    }

    #[inline(never)]
    pub(crate) fn say(self, phrase: Phrase) -> String {
        self.text(phrase).to_owned()
    }

    pub(crate) fn fill<const N: usize>(self, phrase: Phrase<N>, values: [&dyn Words; N]) -> String {
        self.fill_any(phrase.0, &values)
    }

    /// Hundreds of calls share this one copy.
    #[inline(never)]
    fn fill_any(self, texts: [&str; 2], values: &[&dyn Words]) -> String {
        filled(texts[self as usize], |blank| match blank {
            b'c' => CULPRIT.into(),
            b's' => WAY_TO_STANDARD.into(),
            digit => values[usize::from(digit - b'0')].words(self),
        })
    }

    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::Korean => "ko",
            Self::English => "en",
        }
    }
}

/// What can fill a blank.
pub(crate) trait Words {
    fn words(&self, language: Language) -> String;
}

/// Any other value may be a player's text, so its control characters are escaped.
impl<T: Display> Words for T {
    fn words(&self, _: Language) -> String {
        escaped(self.to_string())
    }
}

impl Words for Phrase {
    fn words(&self, language: Language) -> String {
        language.say(*self)
    }
}

impl Words for Message {
    fn words(&self, language: Language) -> String {
        self.0[language as usize].clone()
    }
}

/// The blanks `{c}` and `{s}` of an error's words, until its report fills them: the text at fault,
/// and how to switch to the standard mode where the player is. No escaped text holds these.
pub(crate) const CULPRIT: &str = "\u{1}";
pub(crate) const WAY_TO_STANDARD: &str = "\u{2}";

/// A text in English and Korean with `N` blanks, written `{0}` to `{9}`.
///
/// Define phrases as constants: then a missing translation, or one that fills other blanks
/// than its twin, does not compile. A release build spares its user the wait for that check. The
/// Korean puts no particle straight after a blank whose last sound is unknown; colour names all end
/// in 색.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase<const N: usize = 0>(pub(crate) [&'static str; 2]);

impl<const N: usize> Phrase<N> {
    pub(crate) const fn new(english: &'static str, korean: &'static str) -> Self {
        debug_assert!(
            blanks(english) == blanks(korean) && blanks(english) & !blanks("{c}{s}") < 1 << N
        );
        Self([english, korean])
    }

    #[inline(never)]
    pub(crate) fn with(self, values: [&dyn Words; N]) -> Message {
        Message::new(|language| language.fill(self, values))
    }
}

/// Finished words, for a reader whose language is not yet known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Message([String; 2]);

impl Message {
    pub(crate) fn new(words: impl Fn(Language) -> String) -> Self {
        Self(Language::ALL.map(words))
    }

    /// Joins some words, with `between` between each two.
    pub(crate) fn list(items: impl IntoIterator<Item: Words>, between: impl Words) -> Self {
        let items = Vec::from_iter(items);
        Self::new(|language| {
            let words = items.iter().map(|item| item.words(language));
            joined(words, &between.words(language))
        })
    }

    /// Adds a sentence, which may be empty.
    pub(crate) fn then(&self, next: impl Words) -> Self {
        let both = |language| format!("{} {}", self.words(language), next.words(language));
        Self::new(|language| both(language).trim().to_owned())
    }
}

/// A phrase about a cube in someone's hands. `{U}`, `{R}`, `{F}`, `{D}`, `{L}` and `{B}`
/// name the sides that play those parts, and `{u}` and `{d}` the colours of the last and the first
/// layer. In Korean, the sides all end in 면.
#[derive(Clone, Copy)]
pub(crate) struct HeldPhrase(Phrase);

impl HeldPhrase {
    pub(crate) const fn new(english: &'static str, korean: &'static str) -> Self {
        let known = blanks("{U}{R}{F}{D}{L}{B}{u}{d}");
        debug_assert!(blanks(english) == blanks(korean) && blanks(english) & !known == 0);
        Self(Phrase([english, korean]))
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

/// Returns a bit for each blank that a text has.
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
