//! What a command's row says, and the table of all rows. Parsing, help, completions and "did you
//! mean" all come from it.

use super::commands::{competition, learn, play, program, solve, speed, study, timer};
use super::error::{Failure, LineError};
use super::event::{EventSink, Flow, Work};
use super::options::Flag;
use super::practice::PracticePlan;
use super::request::Request;
use super::services::Services;
use crate::cube::Mode;
use crate::game::Game;
use crate::host::Host;
use crate::notation::Text;
use crate::phrase::Phrase;

/// No misspelt command is longer, in characters.
const LONGEST_SLIP: usize = 40;

/// What people come to do, in the order of `help`.
pub(crate) static GROUPS: [&Group; 8] = [
    &play::GROUP,
    &learn::GROUP,
    &solve::GROUP,
    &study::GROUP,
    &speed::GROUP,
    &timer::GROUP,
    &competition::GROUP,
    &program::GROUP,
];

pub(crate) struct Group {
    pub(crate) title: Phrase,
    pub(crate) commands: &'static [&'static Command],
}

/// A row starts from [`question`](Self::question), [`action`](Self::action) or
/// [`practice`](Self::practice), and gives its words, its help and whatever else is not as usual.
pub(crate) struct Command {
    /// In lower case; the first is its name. One of a single character counts only at the prompt,
    /// and only alone or before a keyword.
    pub(crate) words: &'static [&'static str],
    pub(crate) argument: Argument,
    pub(crate) flags: &'static [&'static Flag],
    /// Options of its own, each with the keywords and options beside which it does nothing.
    pub(super) idle: &'static [(&'static Flag, &'static [&'static str])],
    pub(crate) scope: Scope,
    /// The shell form's mode, unless `--mode` gives one.
    pub(crate) shell_mode: Mode,
    pub(super) precedence: Precedence,
    /// It answers once for each of `--count`.
    pub(crate) repeats: bool,
    /// What Enter alone does after it, at a terminal.
    pub(super) on_enter: Option<&'static Command>,
    pub(super) in_entry: InEntry,
    pub(super) in_timer: InTimer,
    pub(crate) summary: Phrase,
    /// Paragraphs, a line each.
    pub(crate) details: Phrase,
    /// Lines to type at the prompt, or else one for the shell that starts with `cube`.
    pub(crate) example: &'static str,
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
type Action = fn(&Request, &mut Game, &mut Services, &mut dyn EventSink) -> Result<Flow, Failure>;
pub(crate) type Planner = fn(&Request, &mut Services) -> Result<PracticePlan, LineError>;

pub(crate) struct Argument {
    /// As help shows it: `[colors] [CUBE]`.
    pub(crate) form: &'static str,
    /// Words of which one may come first.
    pub(crate) keywords: &'static [&'static str],
    pub(super) needs_keyword: bool,
    pub(crate) rest: Rest,
    /// It takes the place of `rest` after a keyword.
    pub(super) keyword_rest: Rest,
    /// The names that Tab offers after some words of the command's text.
    pub(super) names: fn(&[&str], &dyn Host) -> Vec<String>,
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
pub(super) enum Precedence {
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
pub(super) enum InEntry {
    /// It is taken for stickers.
    Letters,
    Runs,
    AsksAgain,
    TakesBack,
}

/// What a command does at the timer's prompt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum InTimer {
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
    pub(super) const fn question(handler: Question) -> Self {
        Self {
            in_timer: InTimer::Runs,
            ..Self::usual(Handler::Question(handler))
        }
    }

    /// It works only in a game.
    pub(super) const fn action(handler: Action) -> Self {
        Self {
            scope: Scope::Game,
            ..Self::usual(Handler::Action(handler))
        }
    }

    pub(super) const fn practice(handler: Planner) -> Self {
        Self::usual(Handler::Practice(handler))
    }

    const fn usual(handler: Handler) -> Self {
        Self {
            words: &[],
            argument: Argument::new("", Rest::Nothing),
            flags: &[],
            idle: &[],
            scope: Scope::Anywhere,
            shell_mode: Mode::Classic,
            precedence: Precedence::Moves,
            repeats: false,
            on_enter: None,
            in_entry: InEntry::Letters,
            in_timer: InTimer::Refused,
            summary: Phrase::new("", ""),
            details: Phrase::new("", ""),
            example: "",
            handler,
        }
    }

    pub(crate) fn all() -> impl Iterator<Item = &'static Self> + Clone {
        GROUPS.iter().flat_map(|group| group.commands).copied()
    }

    /// Those that work in a game, or those that work in the shell.
    pub(crate) fn within(door: Scope) -> impl Iterator<Item = &'static Self> + Clone {
        Self::all().filter(move |command| [door, Scope::Anywhere].contains(&command.scope))
    }

    pub(crate) fn named(word: Text) -> Option<&'static Self> {
        Self::all().find(|command| command.words.iter().any(|known| word.is(known)))
    }

    /// The command word that is one edit or swap away from `word`, and its command.
    pub(super) fn nearly_named(word: Text) -> Option<(&'static str, &'static Self)> {
        let word = String::from_iter(word.folded().take(LONGEST_SLIP));
        let length = word.chars().count();
        let is_near = |known: &&&str| {
            known.chars().count() > 1
                && known.chars().count().abs_diff(length) <= 1
                && edits_between(&word, known) == 1
        };
        Self::all().find_map(|command| Some((*command.words.iter().find(is_near)?, command)))
    }

    pub(crate) fn name(&self) -> &'static str {
        self.words[0]
    }

    /// `undo [N]`.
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
    pub(super) const CUBE: Self = Self::new("[CUBE]", Rest::Cube);
    pub(super) const COUNT: Self = Self::new("[N]", Rest::Words);

    pub(super) const fn new(form: &'static str, rest: Rest) -> Self {
        Self {
            form,
            keywords: &[],
            needs_keyword: false,
            rest,
            keyword_rest: rest,
            names: |_, _| Vec::new(),
        }
    }

    pub(super) const fn with_keywords(self, keywords: &'static [&'static str]) -> Self {
        Self { keywords, ..self }
    }

    pub(super) const fn with_required(self, keywords: &'static [&'static str]) -> Self {
        Self {
            keywords,
            needs_keyword: true,
            ..self
        }
    }

    pub(super) const fn with_names(self, names: fn(&[&str], &dyn Host) -> Vec<String>) -> Self {
        Self { names, ..self }
    }

    /// What follows a keyword, where that is not what the command takes without one.
    pub(super) const fn then(self, keyword_rest: Rest) -> Self {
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

    pub(super) fn keyword(&self, word: Text) -> Option<&'static str> {
        self.keywords
            .iter()
            .copied()
            .find(|keyword| word.is(keyword))
    }
}

/// Whether the letters that a line starts with are a command's word: a look-up on bytes, quick
/// enough to come before the fast reader.
#[inline]
pub(super) fn may_start_command(line: &[u8]) -> bool {
    let line = line.trim_ascii_start();
    let word = &line[..line.iter().take_while(|b| b.is_ascii_alphabetic()).count()];
    let mut known = Command::all().flat_map(|command| command.words);
    word.len() > 1 && known.any(|known| known.as_bytes().eq_ignore_ascii_case(word))
}

/// The fewest insertions, deletions, replacements and swaps of neighbours from `a` to `b`.
pub(super) fn edits_between(a: &str, b: &str) -> usize {
    let (a, b): (Vec<char>, Vec<char>) = (a.chars().collect(), b.chars().collect());
    // `edits[i][j]` is for the first i letters of a and the first j of b.
    let row = |i: usize| (i..=i + b.len()).collect();
    let mut edits: Vec<Vec<usize>> = (0..=a.len()).map(row).collect();
    for (i, j) in (0..a.len()).flat_map(|i| (0..b.len()).map(move |j| (i, j))) {
        let replaced = edits[i][j] + usize::from(a[i] != b[j]);
        let mut fewest = replaced.min(edits[i][j + 1] + 1).min(edits[i + 1][j] + 1);
        if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
            fewest = fewest.min(edits[i - 1][j - 1] + 1);
        }
        edits[i + 1][j + 1] = fewest;
    }
    edits[a.len()][b.len()]
}
