//! Finds the words that Tab offers, at the prompt and in the shells.

use std::path::Path;

use super::context::Context;
use super::options::{Flag, HELP};
use super::row::{Command, Rest};
use super::table::Table;
use crate::host::Host;
use crate::notation::{COLOR_WORDS, Text};
use crate::order::OrderBy;

impl Context<'_> {
    /// Returns the words that can follow some text, at a prompt that takes these commands. Korean
    /// commands are offered only once a word has been begun.
    pub(crate) fn words_after(
        &self,
        text: &str,
        begun: &str,
        commands: &[&Command],
    ) -> Vec<String> {
        let words = Vec::from_iter(text.split([' ', '\t', '=']).filter(|word| !word.is_empty()));
        let offered = |word: &&str| word.len() > 1 && (!begun.is_empty() || word.is_ascii());
        let Some((&first, later)) = words.split_first() else {
            let words = commands.iter().flat_map(|command| command.words).copied();
            return words.filter(offered).map(String::from).collect();
        };
        let is_last = |flag: &&Flag| flag.value.is_some() && later.last() == Some(&flag.name);
        if let Some(flag) = self.table.flags().into_iter().find(is_last) {
            let choices = flag.choices().into_iter().map(String::from);
            return [choices.collect(), (flag.names)(self.host)].concat();
        }
        let Some(command) = self.table.named(Text::new(first)) else {
            return Vec::new();
        };
        let own = command.words_after(later, self.table).into_iter();
        let own = own.filter(offered).map(String::from).collect();
        [own, command.names_after(later, begun, self.host)].concat()
    }
}

/// Hidden files are offered only once their dot has been typed.
fn file_names(begun: &str, host: &dyn Host) -> Vec<String> {
    let (folder, name) = begun.split_at(begun.rfind('/').map_or(0, |at| at + 1));
    let mut names = host.list(&Path::new(".").join(folder));
    names.retain(|own| !own.starts_with('.') || name.starts_with('.'));
    names.order_by(Clone::clone);
    names
        .iter()
        .map(|name| quoted_name(&format!("{folder}{name}")))
        .collect()
}

/// The quotes around a folder stay open, so that a name can be added.
pub(crate) fn quoted_name(name: &str) -> String {
    match (name.contains(' '), name.ends_with('/')) {
        (false, _) => name.to_owned(),
        (true, false) => format!("\"{name}\""),
        (true, true) => format!("\"{name}"),
    }
}

impl Command {
    fn words_after(&self, words: &[&str], table: &Table) -> Vec<&'static str> {
        let mut next = if words.is_empty() {
            self.keywords(table)
        } else {
            Vec::new()
        };
        next.extend(self.flags.iter().map(|flag| flag.name));
        next.push(HELP.name);
        next.retain(|name| !words.contains(name));
        next
    }

    fn names_after(&self, words: &[&str], begun: &str, host: &dyn Host) -> Vec<String> {
        match (self.argument.rest, words) {
            (Rest::File, []) => file_names(begun, host),
            (_, []) if self.argument.takes_list && begun.contains(',') => {
                let listed = begun.trim_end_matches(|c| c != ',');
                self.argument
                    .keywords
                    .iter()
                    .map(|word| format!("{listed}{word}"))
                    .collect()
            }
            _ => (self.argument.names)(words, host),
        }
    }

    /// Returns the command's keywords. For `help` they include the names of all commands.
    pub(crate) fn keywords(&self, table: &Table) -> Vec<&'static str> {
        let mut words = self.argument.keywords.to_vec();
        if self.argument.rest == Rest::Topic {
            words.extend(table.all().map(Self::name));
        }
        words
    }
}

impl Flag {
    /// Returns the values that the option takes, where they can be listed.
    pub(crate) fn choices(&self) -> Vec<&'static str> {
        let mut choices = Vec::new();
        for value in self.value.unwrap_or_default().split('|') {
            if value == "COLOUR" {
                choices.extend(COLOR_WORDS.iter().map(|(_, names)| names[0]));
            } else if value.starts_with(char::is_lowercase) {
                choices.push(value);
            }
        }
        choices
    }
}
