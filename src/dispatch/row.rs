//! Each command is a row of data. Parsing, help, completions and "did you mean" all come from it.

use super::context::Context;
use super::options::Flag;
use super::request::Request;
use crate::cube::Mode;
use crate::error::{Cause, Error, Result};
use crate::host::Host;
use crate::notation::Text;
use crate::text::{Phrase, joined};

/// A row starts from [`new`](Self::new), and gives its words, its help and whatever is not as usual.
pub(crate) struct Command {
    /// The words are in lower case, and the first is the command's name. A word of one character
    /// counts only at the prompt, and only alone or before a keyword.
    pub(crate) words: &'static [&'static str],
    /// Each pair is a wrong word that people try, and what "did you mean" offers for it.
    pub(crate) guesses: &'static [(&'static str, &'static str)],
    pub(crate) argument: Argument,
    pub(crate) flags: &'static [&'static Flag],
    /// Each of these options does nothing beside the keywords and options that are listed with it.
    pub(crate) idle: &'static [(&'static Flag, &'static [&'static str])],
    pub(crate) scope: Scope,
    /// The shell form reads moves in this mode, unless `--mode` gives one. It is standard for a
    /// command that speedcubers paste their own algorithms into.
    pub(crate) shell_mode: Mode,

    /// It opens the timer, at whose prompt other commands work.
    pub(crate) has_prompt: bool,
    pub(crate) summary: Phrase,
    /// Each line of the details is a paragraph.
    pub(crate) details: Phrase,
    /// The example is lines to type at the prompt, or one for the shell that starts with `cube`.
    pub(crate) example: &'static str,
    /// The keys of its JSON answers, for `help json`. Round brackets hold the keys of an inner
    /// object, and square ones those of a list's objects. Semicolons part the kinds of answer.
    pub(crate) keys: &'static str,
    pub(crate) run: Handler,
}

type Handler = fn(&Request, &mut Context) -> Result;

pub(crate) struct Argument {
    /// Help shows the argument in this form, such as `[colors] [CUBE]`.
    pub(crate) form: &'static str,
    /// One of these words may come first.
    pub(crate) keywords: &'static [&'static str],
    pub(crate) needs_keyword: bool,
    /// Several keywords may be joined by commas.
    pub(super) takes_list: bool,
    pub(crate) rest: Rest,
    /// After a keyword, this takes the place of `rest`.
    pub(crate) keyword_rest: Rest,
    /// The names that Tab offers after some words of the command's text.
    pub(crate) names: fn(&[&str], &dyn Host) -> Vec<String>,
}

/// `Rest` says what may follow a command and its keyword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rest {
    Nothing,
    /// The command takes numbers and names.
    Words,
    /// The command takes the name of a command, among other words.
    Topic,
    /// The command takes moves or a cube. Without any, the shell form answers each line of input.
    Cube,
    /// The command takes a cube and moves, which the shell form gathers from any number of lines.
    Solve,
    /// The command takes names or a note, in which nothing is a comment.
    Raw,
    /// The command takes a path, in which nothing is a comment.
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Anywhere,
    Game,
    Shell,
}

impl Command {
    pub(crate) const fn new(run: Handler) -> Self {
        Self {
            words: &[],
            guesses: &[],
            argument: Argument::new("", Rest::Nothing),
            flags: &[],
            idle: &[],
            scope: Scope::Anywhere,
            shell_mode: Mode::Classic,
            has_prompt: false,
            summary: Phrase::new("", ""),
            details: Phrase::new("", ""),
            example: "",
            keys: "",
            run,
        }
    }

    /// Starts the row of a command that works only in a game.
    pub(crate) const fn in_game(run: Handler) -> Self {
        Self {
            scope: Scope::Game,
            ..Self::new(run)
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.words[0]
    }

    /// Returns the command's name and argument as help shows them, such as `undo [N]`.
    pub(crate) fn form(&self) -> String {
        format!("{} {}", self.name(), self.argument.form)
            .trim_end()
            .to_owned()
    }
}

impl Rest {
    /// Says whether the argument is names, a note or a path, in which nothing is a comment.
    pub(crate) fn is_names(self) -> bool {
        matches!(self, Self::Raw | Self::File)
    }

    /// Says whether the argument is moves or a cube, in which a mistake is no mistake of usage.
    pub(crate) fn is_text(self) -> bool {
        matches!(self, Self::Cube | Self::Solve)
    }
}

impl Argument {
    pub(crate) const CUBE: Self = Self::new("[CUBE]", Rest::Cube);
    pub(crate) const COUNT: Self = Self::new("[N]", Rest::Words);

    pub(crate) const fn new(form: &'static str, rest: Rest) -> Self {
        Self {
            form,
            keywords: &[],
            needs_keyword: false,
            takes_list: false,
            rest,
            keyword_rest: rest,
            names: |_, _| Vec::new(),
        }
    }

    pub(crate) const fn with_keywords(self, keywords: &'static [&'static str]) -> Self {
        Self { keywords, ..self }
    }

    pub(crate) const fn with_required(self, keywords: &'static [&'static str]) -> Self {
        Self {
            keywords,
            needs_keyword: true,
            ..self
        }
    }

    pub(crate) const fn or_several(self) -> Self {
        Self {
            takes_list: true,
            ..self
        }
    }

    pub(crate) const fn with_names(self, names: fn(&[&str], &dyn Host) -> Vec<String>) -> Self {
        Self { names, ..self }
    }

    /// Sets what follows a keyword, where that differs from what the command takes without one.
    pub(crate) const fn then(self, keyword_rest: Rest) -> Self {
        Self {
            keyword_rest,
            ..self
        }
    }

    /// Returns the kind of text that the command takes, which depends on whether a keyword is
    /// first.
    pub(crate) fn rest_of(&self, text: Text) -> Rest {
        self.keyword(text.split_word().0)
            .map_or(self.rest, |_| self.keyword_rest)
    }

    pub(crate) fn keyword(&self, word: Text) -> Option<&'static str> {
        let halves = word.split_at_mark(|mark| self.takes_list && mark == ',');
        let word = halves.map_or(word, |(first, _)| first);
        self.keywords
            .iter()
            .copied()
            .find(|keyword| word.is(keyword))
    }
}

const BAD_ARGUMENT: Cause<2> = Cause::usage(
    "bad_argument",
    "The command is written `{0}`: {1}.",
    "이 명령은 `{0}` 형식입니다: {1}.",
);
const BAD_KEYWORD: Cause<3> = Cause::usage(
    "bad_argument",
    "The command is written `{0}`: {1}. First comes one of: {2}.",
    "이 명령은 `{0}` 형식입니다: {1}. 먼저 이 중 하나를 씁니다: {2}.",
);
impl Command {
    /// Returns the error for an argument that the command does not take.
    pub(crate) fn refusal(&self) -> Error {
        let form = &self.form();
        let summary = &self.summary;
        let keywords = self.argument.keywords;
        if (self.argument.needs_keyword || self.argument.rest == Rest::File)
            && keywords
                .iter()
                .any(|word| !self.argument.form.contains(word))
        {
            return BAD_KEYWORD.with([form, summary, &joined(keywords, ", ")]);
        }
        BAD_ARGUMENT.with([form, summary])
    }
}
