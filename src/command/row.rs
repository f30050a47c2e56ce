//! What a command's row says. Parsing, help, completions and "did you mean" all come from it.

use super::answer::{Flow, Practice, Sink, Work};
use super::error::{Cause, Failure, LineError};
use super::options::{Flag, Opt};
use super::request::Request;
use super::services::Services;
use crate::cube::Mode;
use crate::game::Game;
use crate::host::Host;
use crate::notation::Text;
use crate::phrase::{Detail, Phrase};

/// A row starts from [`question`](Self::question), [`action`](Self::action) or
/// [`practice`](Self::practice), and gives its words, its help and whatever else is not as usual.
pub(crate) struct Command {
    /// They are in lower case, and the first is its name. One of a single character counts only at the prompt,
    /// and only alone or before a keyword.
    pub(crate) words: &'static [&'static str],
    /// Other words that people try, each with what "did you mean" offers for it.
    pub(crate) guesses: &'static [(&'static str, &'static str)],
    pub(crate) argument: Argument,
    pub(crate) flags: &'static [&'static Flag],
    /// Options of its own, each with the keywords and options beside which it does nothing.
    pub(crate) idle: &'static [(&'static Flag, &'static [&'static str])],
    pub(crate) scope: Scope,
    /// The shell form's mode, unless `--mode` gives one.
    pub(crate) shell_mode: Mode,
    pub(crate) precedence: Precedence,
    /// The option that says how many times it is to answer.
    pub(crate) repeats: Option<&'static Opt<u64>>,
    /// What Enter alone does after it, at a terminal.
    pub(crate) on_enter: Option<&'static Command>,
    pub(crate) in_entry: InEntry,
    pub(crate) in_timer: InTimer,
    pub(crate) summary: Phrase,
    /// Each line of it is a paragraph.
    pub(crate) details: Phrase,
    /// Lines to type at the prompt, or else one for the shell that starts with `cube`.
    pub(crate) example: &'static str,
    /// For `help json`: the `keys` of each kind of answer that it gives, and the codes of its causes.
    pub(crate) answers: &'static [fn() -> &'static str],
    pub(crate) codes: &'static [&'static str],
    pub(crate) handler: Handler,
}

/// Each is a closure in the row, which hands the command's function just what it uses.
#[derive(Clone, Copy)]
pub(crate) enum Handler {
    /// Gives an answer, and says what that changes in a game.
    Question(Question),
    /// Works on the game itself.
    Action(Action),
    /// The lines that follow go to the timer.
    Practice(Planner),
}

pub(crate) type Question =
    fn(&mut Request, Option<&Game>, &mut Services) -> Result<Work, LineError>;

type Action = fn(&Request, &mut Game, &mut Services, &mut dyn Sink) -> Result<Flow, Failure>;

pub(crate) type Planner = fn(&Request, &mut Services) -> Result<Box<dyn Practice>, LineError>;

pub(crate) struct Argument {
    /// Help shows it so: `[colors] [CUBE]`.
    pub(crate) form: &'static str,
    /// Words of which one may come first.
    pub(crate) keywords: &'static [&'static str],
    pub(crate) needs_keyword: bool,
    /// Several keywords may be joined by commas.
    takes_list: bool,
    pub(crate) rest: Rest,
    /// It takes the place of `rest` after a keyword.
    pub(crate) keyword_rest: Rest,
    /// The names that Tab offers after some words of the command's text.
    pub(crate) names: fn(&[&str], &dyn Host) -> Vec<String>,
}

/// What may follow a command and its keyword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rest {
    Nothing,
    /// Numbers and names.
    Words,
    /// The name of a command, among other words.
    Topic,
    /// Moves or a cube. Without any, the shell form answers each line of its input.
    Cube,
    /// A cube and moves. The shell form gathers them from any number of lines.
    Solve,
    /// Names or a note, in which nothing is a comment.
    Raw,
    /// A path, in which nothing is a comment. It comes in the options.
    File,
}

/// What wins where a line could be the command or moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Precedence {
    /// `Solve Mine: R U` asks for a solution, and `red` is a misspelt `redo`.
    Command,
    /// `Case A: R U` is labelled moves, and `fid` is moves around a stray. Released move files
    /// may hold such lines, so any further command needs this.
    Moves,
}

/// Where a command works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Anywhere,
    Game,
    Shell,
}

/// What a command's word does while a cube is being typed in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum InEntry {
    /// It is taken for stickers.
    Letters,
    Runs,
    AsksAgain,
    TakesBack,
}

/// What a command does at the timer's prompt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum InTimer {
    Refused,
    Runs,
    /// It changes a solve, and `undo` takes that back.
    Edits,
    /// With a keyword it changes sessions, and `undo` does not reach past that.
    Tidies,
    /// It sets the next scramble.
    Deals,
    /// Alone, it explains the timer.
    Helps,
}

impl Command {
    /// It works in a game, in the timer and in the shell.
    pub(crate) const fn question(handler: Question) -> Self {
        Self {
            in_timer: InTimer::Runs,
            ..Self::usual(Handler::Question(handler))
        }
    }

    /// It works only in a game.
    pub(crate) const fn action(handler: Action) -> Self {
        Self {
            scope: Scope::Game,
            ..Self::usual(Handler::Action(handler))
        }
    }

    pub(crate) const fn practice(handler: Planner) -> Self {
        Self::usual(Handler::Practice(handler))
    }

    const fn usual(handler: Handler) -> Self {
        Self {
            words: &[],
            guesses: &[],
            argument: Argument::new("", Rest::Nothing),
            flags: &[],
            idle: &[],
            scope: Scope::Anywhere,
            shell_mode: Mode::Classic,
            precedence: Precedence::Moves,
            repeats: None,
            on_enter: None,
            in_entry: InEntry::Letters,
            in_timer: InTimer::Refused,
            summary: Phrase::new("", ""),
            details: Phrase::new("", ""),
            example: "",
            answers: &[],
            codes: &[],
            handler,
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.words[0]
    }

    /// How it is written, such as `undo [N]`.
    pub(crate) fn form(&self) -> String {
        format!("{} {}", self.name(), self.argument.form)
            .trim_end()
            .to_owned()
    }
}

impl Rest {
    /// Whether it is a player's text, in which a mistake is no mistake of usage.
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

    /// What follows a keyword, where that is not what the command takes without one.
    pub(crate) const fn then(self, keyword_rest: Rest) -> Self {
        Self {
            keyword_rest,
            ..self
        }
    }

    /// What a text that starts with some word goes on with.
    pub(crate) fn rest_of(&self, first_word: Text) -> Rest {
        self.keyword(first_word)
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
    /// The error for text that it does not take.
    pub(crate) fn refusal(&self) -> LineError {
        let form = Detail::text(self.form());
        let summary = Detail::Phrase(self.summary);
        let keywords = self.argument.keywords;
        if (self.argument.needs_keyword || self.argument.rest == Rest::File)
            && keywords
                .iter()
                .any(|word| !self.argument.form.contains(word))
        {
            return BAD_KEYWORD.with([form, summary, Detail::list(keywords, ", ")]);
        }
        BAD_ARGUMENT.with([form, summary])
    }
}
