//! What the words on the command line ask for.

use std::ffi::OsString;

use crate::game::{Command, Question, Text, Topic, Verb};
use crate::notation::uncommented;
use crate::view::Misuse;

pub(super) enum Request {
    Scramble,
    Random(Option<usize>),
    Help(Topic),
    /// With the text to ask about; without one, about each line of the input.
    Ask(Query, Option<String>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Query {
    Question(Question),
    /// There is no cube to set, so `load` checks a state and prints it as `state` would.
    Load,
}

impl Request {
    pub(super) fn read(first: &OsString, rest: &[OsString]) -> Result<Self, Misuse> {
        let (verb, argument) = (verb(first)?, one_line(rest));
        let command = Command::new(verb, Text::new(&argument));
        let given = |text: Text, keywords| {
            (rest.len() > keywords || !text.is_blank()).then(|| text.content.to_owned())
        };
        Ok(match command.map_err(|_| Misuse::BadArgument(verb))? {
            Command::Scramble => Self::Scramble,
            Command::Random(turns) => Self::Random(turns),
            Command::Help(topic) => Self::Help(topic),
            Command::Load(text) => Self::Ask(Query::Load, given(text, 0)),
            Command::Ask(question, text) => {
                let keywords = usize::from(question == Question::Colors);
                Self::Ask(Query::Question(question), given(text, keywords))
            }
            _ => return Err(Misuse::NeedsGame),
        })
    }
}

fn verb(word: &OsString) -> Result<Verb, Misuse> {
    let name = word.to_string_lossy().to_lowercase();
    Verb::named(&name).ok_or_else(|| match Verb::nearly_named(&name) {
        Some(meant) => Misuse::Misspelt(word.clone(), meant),
        None => Misuse::UnknownCommand(word.clone()),
    })
}

/// A word may be a whole file, and then each comment has to end with its own line.
fn one_line(words: &[OsString]) -> String {
    let text = words.join(" ".as_ref());
    let lines = text.as_encoded_bytes().split(|byte| b"\r\n".contains(byte));
    let code: Vec<&[u8]> = lines.map(uncommented).collect();
    String::from_utf8_lossy(&code.join(&b' ')).into_owned()
}
