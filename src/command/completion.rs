//! The words that can come next, for the Tab key of the prompt and of the shells.

use std::path::Path;

use super::options::{FLAGS, Flag, HELP, SESSION};
use super::table::{Command, Rest};
use crate::host::{Folder, Host};
use crate::method::CaseSet;
use crate::notation::{COLOR_WORDS, Text};
use crate::timer::Store;

/// The words that can follow some text, at a prompt that takes these commands. Korean commands are
/// offered only once a word has been begun.
pub(super) fn words_after(
    text: &str,
    begun: &str,
    host: &dyn Host,
    commands: impl Iterator<Item = &'static Command>,
) -> Vec<String> {
    let words = Vec::from_iter(text.split([' ', '\t', '=']).filter(|word| !word.is_empty()));
    let offered = |word: &&str| word.len() > 1 && (!begun.is_empty() || word.is_ascii());
    let Some((&first, later)) = words.split_first() else {
        let words = commands.flat_map(|command| command.words).copied();
        return words.filter(offered).map(String::from).collect();
    };
    let is_last = |flag: &&&Flag| flag.value.is_some() && later.last() == Some(&flag.name);
    match (FLAGS.iter().find(is_last), Command::named(Text::new(first))) {
        (Some(flag), _) if flag.name == SESSION.name => session_names(host),
        (Some(flag), _) => flag.choices().map(String::from).collect(),
        (_, Some(command)) => {
            let own = command.words_after(later).filter(offered).map(String::from);
            own.chain(command.names_after(later, begun, host)).collect()
        }
        (_, None) => Vec::new(),
    }
}

pub(super) fn session_names(host: &dyn Host) -> Vec<String> {
    let Some(mut store) = host
        .folder(Folder::Data)
        .map(|folder| Store::new(&folder, host))
    else {
        return Vec::new();
    };
    _ = store.refresh();
    let log = store.log();
    log.sessions()
        .chain(log.deleted_sessions())
        .map(quoted)
        .collect()
}

/// The cases of the set that one of some words names.
pub(super) fn case_names(words: &[&str], _: &dyn Host) -> Vec<String> {
    let set = words.iter().find_map(|word| CaseSet::named(word));
    set.iter()
        .flat_map(|set| set.cases())
        .map(|case| case.name.to_owned())
        .collect()
}

/// Hidden files are offered only once their dot has been typed.
fn file_names(begun: &str, host: &dyn Host) -> Vec<String> {
    let (folder, name) = begun.split_at(begun.rfind('/').map_or(0, |at| at + 1));
    let mut names = host.list(&Path::new(".").join(folder));
    names.retain(|own| !own.starts_with('.') || name.starts_with('.'));
    names.sort();
    names
        .iter()
        .map(|name| quoted(&format!("{folder}{name}")))
        .collect()
}

/// The quotes around a folder stay open, so that a name can be added.
fn quoted(name: &str) -> String {
    match (name.contains(' '), name.ends_with('/')) {
        (false, _) => name.to_owned(),
        (true, false) => format!("\"{name}\""),
        (true, true) => format!("\"{name}"),
    }
}

impl Command {
    fn words_after(&self, words: &[&str]) -> impl Iterator<Item = &'static str> {
        let keywords = self.keywords().filter(|_| words.is_empty());
        let flags = self
            .flags
            .iter()
            .copied()
            .chain([&HELP])
            .map(|flag| flag.name);
        keywords.chain(flags.filter(|name| !words.contains(name)))
    }

    fn names_after(&self, words: &[&str], begun: &str, host: &dyn Host) -> Vec<String> {
        match (self.argument.rest, words) {
            (Rest::File, []) => file_names(begun, host),
            _ => (self.argument.names)(words, host),
        }
    }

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
