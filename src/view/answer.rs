//! What a command has to say, as text or as JSON.

use super::page::Page;
use crate::formats::json::{Members, Unbraced, Value};
use crate::game::Offer;
use crate::text::Message;

#[derive(Default)]
pub(crate) struct Answer {
    /// The text, or the members of a JSON object.
    pub(crate) body: String,
    /// The lines are not broken to fit a terminal.
    pub(crate) is_verbatim: bool,
    /// A batch puts no blank line before it.
    pub(crate) is_one_line: bool,
    /// What to say on stderr first.
    pub(crate) notices: Vec<Message>,
    /// Moves that become the guide, if they are for the game's own cube.
    pub(crate) offer: Option<Offer>,
}

impl Page {
    /// Makes an answer in this page's format. JSON's keys and codes are never translated.
    pub(crate) fn answer<'a>(
        self,
        text: impl FnOnce() -> String,
        json: impl FnOnce() -> Members<'a>,
    ) -> Answer {
        Answer {
            body: if self.is_json() {
                Unbraced(&json()).to_string()
            } else {
                text()
            },
            ..Answer::default()
        }
    }

    /// Makes an answer whose JSON is some members, and then the text itself.
    pub(crate) fn text_answer<'a>(self, text: &'a str, mut members: Members<'a>) -> Answer {
        members.push(("text", Value::text(text)));
        self.answer(|| text.to_owned(), || members)
    }
}

impl Answer {
    pub(crate) fn verbatim(mut self) -> Self {
        self.is_verbatim = true;
        self
    }

    pub(crate) fn one_line(mut self) -> Self {
        self.is_one_line = true;
        self
    }

    pub(crate) fn noting(mut self, notices: impl IntoIterator<Item = Message>) -> Self {
        self.notices.extend(notices);
        self
    }

    pub(crate) fn offering(self, offer: Option<Offer>) -> Self {
        Self { offer, ..self }
    }
}
