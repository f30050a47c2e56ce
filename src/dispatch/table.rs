//! The table holds all commands, and looks words up among them.

use super::options::{Flag, PROGRAM_FLAGS};
use super::row::{Command, Scope};
use crate::error::{Cause, Error};
use crate::notation::{Text, edits_between};
use crate::text::{Phrase, joined, quoted};

/// A word of more characters than this is not taken for a misspelt command.
const LONGEST_SLIP: usize = 40;
const MISSPELT: Cause<2> = Cause::usage(
    "unknown_command",
    "`{0}` is not a command. Did you mean `{1}`?",
    "없는 명령입니다: `{0}`. 혹시 `{1}` 아닌가요?",
);
const FOREIGN_FLAG: Cause<2> = Cause::usage(
    "bad_option",
    "{0} goes with these commands: {1}.",
    "{0} 옵션은 이런 명령과 함께 씁니다: {1}.",
);
const PROGRAM_FLAG: Cause<1> = Cause::usage(
    "bad_option",
    "{0} goes on the command line that starts cube.",
    "{0} 옵션은 cube를 실행할 때 줍니다.",
);

pub(crate) struct Table {
    /// The commands are grouped by what people come to do, in the order that `help` shows.
    pub(crate) groups: &'static [Group],
    all: Vec<&'static Command>,
}

/// A title, and the commands under it.
pub(crate) type Group = (Phrase, &'static [&'static Command]);

impl Table {
    pub(crate) fn new(groups: &'static [Group]) -> Self {
        let all = groups.iter().flat_map(|group| group.1).copied().collect();
        Self { groups, all }
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &'static Command> {
        self.all.iter().copied()
    }

    /// Returns the commands that work in a game, or those that work in the shell.
    pub(crate) fn within(&self, door: Scope) -> Vec<&'static Command> {
        let works = |command: &&Command| [door, Scope::Anywhere].contains(&command.scope);
        self.all().filter(works).collect()
    }

    pub(crate) fn named(&self, word: Text) -> Option<&'static Command> {
        self.all()
            .find(|command| command.words.iter().any(|known| word.is(known)))
    }

    /// Returns each option once, those of the whole program first.
    pub(crate) fn flags(&self) -> Vec<&'static Flag> {
        let mut flags = PROGRAM_FLAGS.to_vec();
        for &flag in self.all().flat_map(|command| command.flags) {
            if !flag.is_among(&flags) {
                flags.push(flag);
            }
        }
        flags
    }

    pub(super) fn owners(&self, flag: &Flag) -> Vec<&'static str> {
        let owners = self.all().filter(|command| flag.is_among(command.flags));
        owners.map(Command::name).collect()
    }

    /// Returns the error for an option that belongs elsewhere.
    pub(crate) fn foreign(&self, flag: &Flag) -> Error {
        let name = &flag.name;
        match &self.owners(flag)[..] {
            [] => PROGRAM_FLAG.with([name]),
            owners => FOREIGN_FLAG.with([name, &joined(owners, ", ")]),
        }
    }

    /// Returns what was meant by a common guess, or by a word that is one edit or swap away from a
    /// command's.
    pub(super) fn nearly_named(&self, word: Text) -> Option<&'static str> {
        let word = String::from_iter(word.folded().take(LONGEST_SLIP));
        let mut guesses = self.all().flat_map(|command| command.guesses);
        let is_near = |known: &&str| {
            known.len().abs_diff(word.len()) <= 4
                && known.chars().count() > 1
                && edits_between(&word, known) == 1
        };
        let mut words = self.all().flat_map(|command| command.words).copied();
        guesses
            .find(|guess| guess.0 == word)
            .map(|guess| guess.1)
            .or_else(|| words.find(is_near))
    }

    /// Returns the error for a word that is one slip away from a command.
    pub(crate) fn misspelt(&self, word: Text) -> Option<Error> {
        let meant = self.nearly_named(word)?;

        Some(
            MISSPELT
                .with([&quoted(word.trimmed().content), &meant])
                .at(word),
        )
    }

    /// Says whether the letters that a line starts with are a command's word. It looks only at
    /// bytes, and so is quick enough to come before the fast reader.
    #[inline]
    pub(crate) fn may_start_command(&self, line: &[u8]) -> bool {
        let line = line.trim_ascii_start();
        let word = &line[..line.iter().take_while(|b| b.is_ascii_alphabetic()).count()];
        let mut known = self.all().flat_map(|command| command.words);
        word.len() > 1 && known.any(|known| known.as_bytes().eq_ignore_ascii_case(word))
    }
}
