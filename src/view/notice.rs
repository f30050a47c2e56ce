//! A notice goes to stderr, and is neither an answer nor a fault of the line.

use super::errors::files::damage;
use super::errors::pasted::layout_name;
use super::page::Page;
use super::search::table_notice;
use crate::notation::Layout;
use crate::search::TableNotice;
use crate::text::{Detail, Language, Message};
use crate::text::{escaped, quoted};
use crate::timer::Damage;

pub(crate) enum Notice {
    Message(Message),
    /// A state was read in another layout than ours.
    Layout(Layout),
    Table(TableNotice),
    /// The timer's store is damaged.
    Damage(Damage),
}

impl Notice {
    pub(crate) fn text(&self, page: Page) -> String {
        page.message(&match self {
            Self::Message(message) => worded(page.language, message),
            Self::Layout(used) => layout_name(page.language, *used).unwrap_or_default(),
            Self::Table(notice) => table_notice(page.language, notice),
            Self::Damage(found) => damage(page.language, found),
        })
    }
}

pub(crate) fn worded(language: Language, message: &Message) -> String {
    message.fill(language, |detail| match detail {
        Detail::Text(text) => escaped(text),
        Detail::Excerpt(text) => quoted(text),
        Detail::Phrase(phrase) => language.say(*phrase),
    })
}
