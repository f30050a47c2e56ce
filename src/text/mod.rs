//! Text for people: phrases in both languages, their width, and the quoting of a player's words.

mod phrase;
mod quoting;
mod width;

pub(crate) use phrase::{CULPRIT, HeldPhrase, Language, Message, Phrase, WAY_TO_STANDARD, Words};
pub(crate) use quoting::{column, echo, escaped, excerpt, one_line, path_text, quoted};
pub(crate) use width::{character_width, is_harmless, is_invisible, width};

pub(crate) fn joined<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(between)
}
