//! The commands, and the words that ask for them.

use super::spelling::edits_between;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    Scramble,
    Random,
    Undo,
    Redo,
    Reset,
    Show,
    Hint,
    Teach,
    Solve,
    Play,
    Enter,
    Load,
    State,
    History,
    Analyze,
    Check,
    Help,
    Quit,
}

use Verb::*;

/// In the order of `help`. A command's first word is its name.
const WORDS: [(Verb, &[&str]); 18] = [
    (Scramble, &["scramble", "shuffle"]),
    (Random, &["random"]),
    (Undo, &["undo"]),
    (Redo, &["redo"]),
    (Reset, &["reset"]),
    (Show, &["show"]),
    (Hint, &["hint"]),
    (Teach, &["teach"]),
    (Solve, &["solve"]),
    (Play, &["play"]),
    (Enter, &["enter"]),
    (Load, &["load"]),
    (State, &["state"]),
    (History, &["history"]),
    (Analyze, &["analyze"]),
    (Check, &["check"]),
    (Help, &["help"]),
    (Quit, &["quit", "exit"]),
];

impl Verb {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        WORDS.into_iter().map(|(verb, _)| verb)
    }

    /// `word` is in lower case.
    pub(crate) fn named(word: &str) -> Option<Self> {
        let entry = WORDS.into_iter().find(|(_, words)| words.contains(&word));
        entry.map(|(verb, _)| verb)
    }

    /// The command word that is one edit or swap away from `word`.
    pub(crate) fn nearly_named(word: &str) -> Option<&'static str> {
        let mut known = WORDS.into_iter().flat_map(|(_, words)| words).copied();
        known.find(|known| edits_between(word, known) == 1)
    }

    /// Whether moves or a state may follow it.
    pub(super) fn takes_text(self) -> bool {
        matches!(
            self,
            Show | Hint | Teach | Solve | Load | State | Analyze | Check
        )
    }
}
