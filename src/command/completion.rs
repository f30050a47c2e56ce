//! The words that can come next, for the Tab key of the prompt and of the shells.

use super::options::{FLAGS, Flag, HELP};
use super::table::{Command, Rest};
use crate::notation::{COLOR_WORDS, Text};

/// After some text at a prompt that takes these commands.
pub(super) fn words_after(
    text: &str,
    commands: impl Iterator<Item = &'static Command>,
) -> Vec<&'static str> {
    let words = Vec::from_iter(text.split([' ', '\t', '=']).filter(|word| !word.is_empty()));
    let Some((&last, earlier)) = words.split_last() else {
        let words = commands.flat_map(|command| command.words).copied();
        return words.filter(|word| word.len() > 1).collect();
    };
    let Some(command) = Command::named(Text::new(words[0])) else {
        return Vec::new();
    };
    if let Some(flag) = FLAGS
        .iter()
        .find(|flag| flag.name == last && flag.value.is_some())
    {
        return flag.choices().collect();
    }
    let keywords = command.keywords().filter(|_| earlier.is_empty());
    let flags = command.flags.iter().copied().chain([&HELP]);
    let new = flags
        .map(|flag| flag.name)
        .filter(|name| !words.contains(name));
    keywords.chain(new).collect()
}

impl Command {
    /// `help` takes the commands too.
    pub(crate) fn keywords(&self) -> impl Iterator<Item = &'static str> {
        let topics = Self::all().filter(|_| self.argument.rest == Rest::Topic);
        self.argument
            .keywords
            .iter()
            .copied()
            .chain(topics.map(Self::name))
    }
}

impl Flag {
    /// The values that it takes, where they can be listed.
    pub(crate) fn choices(&self) -> impl Iterator<Item = &'static str> {
        let named = self.value.unwrap_or_default().split('|');
        named.flat_map(|value| match value {
            "COLOUR" => COLOR_WORDS.map(|(_, names)| names[0]).to_vec(),
            _ => Vec::from_iter(value.starts_with(char::is_lowercase).then_some(value)),
        })
    }
}
