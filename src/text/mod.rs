//! Text for people: phrases in both languages, their width, and the quoting of a player's words.

mod phrase;
mod quoting;
mod width;

use std::fmt::{Display, Write};

pub(crate) use phrase::{CULPRIT, HeldPhrase, Language, Message, Phrase, WAY_TO_STANDARD, Words};
pub(crate) use quoting::{column, echo, escaped, excerpt, one_line, path_text, quoted};
pub(crate) use width::{character_width, is_harmless, is_invisible, width};

/// This has some sixty callers, and a loop compiles to a fraction of what `collect` and `join` do.
pub(crate) fn joined(items: impl IntoIterator<Item: Display>, between: &str) -> String {
    let (mut text, mut gap) = (String::new(), "");
    for item in items {
        _ = write!(text, "{gap}{item}");
        gap = between;
    }
    text
}
