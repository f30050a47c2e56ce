//! All that the table says of a command, apart from its handler.

use super::options::Flag;
use super::spelling::edits_between;
use crate::cube::Mode;
use crate::notation::Text;
use crate::phrase::Phrase;

/// No misspelt command is longer, in characters.
const LONGEST_SLIP: usize = 40;

#[derive(Debug)]
pub(crate) struct Spec {
    /// In lower case; the first is its name. One of a single character counts only at the prompt,
    /// and only alone or before a keyword.
    pub(crate) words: &'static [&'static str],
    pub(crate) argument: Argument,
    pub(crate) flags: &'static [&'static Flag],
    /// The shell form's mode, unless `--mode` gives one.
    pub(crate) shell_mode: Mode,
    pub(crate) precedence: Precedence,
    pub(crate) group: Group,
    pub(crate) help: Help,
}

#[derive(Debug)]
pub(crate) struct Argument {
    /// As help shows it: `[colors] [CUBE]`.
    pub(crate) form: &'static str,
    /// Words of which one may come first.
    pub(crate) keywords: &'static [&'static str],
    pub(crate) needs_keyword: bool,
    pub(crate) rest: Rest,
}

/// What may follow a command and its keyword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rest {
    Nothing,
    /// Numbers and names.
    Words,
    /// Moves or a cube. Without any, the shell form answers each line of its input.
    Cube,
    /// A cube and moves. The shell form gathers them from any number of lines.
    Solve,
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

/// What people come to do, in the order of `help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Play,
    Learn,
    Solve,
    Study,
    Speed,
    Practise,
    Program,
}

#[derive(Debug)]
pub(crate) struct Help {
    pub(crate) summary: Phrase,
    /// Paragraphs, a line each.
    pub(crate) details: Phrase,
    /// Lines to type at the prompt, or else one for the shell that starts with `cube`.
    pub(crate) example: &'static str,
}

/// Where a command works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Anywhere,
    Game,
    Shell,
}

#[derive(Clone, Copy)]
pub(crate) struct Listing {
    pub(crate) spec: &'static Spec,
    pub(crate) scope: Scope,
}

/// The table without its handlers.
#[derive(Clone, Copy)]
pub(crate) struct Catalog(pub(crate) &'static [Listing]);

/// What a handler is given of its line.
#[derive(Clone, Copy)]
pub(crate) struct Arguments<'a> {
    pub(crate) spec: &'static Spec,
    pub(crate) keyword: Option<&'static str>,
    pub(crate) text: Text<'a>,
}

impl Rest {
    /// Whether it is a player's text, in which a mistake is no mistake of usage.
    pub(crate) fn is_text(self) -> bool {
        matches!(self, Self::Cube | Self::Solve)
    }
}

impl Argument {
    pub(super) const NONE: Self = Self::new("", Rest::Nothing);

    pub(super) const fn new(form: &'static str, rest: Rest) -> Self {
        Self {
            form,
            keywords: &[],
            needs_keyword: false,
            rest,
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

    pub(super) fn keyword(&self, word: Text) -> Option<&'static str> {
        self.keywords
            .iter()
            .copied()
            .find(|keyword| word.is(keyword))
    }
}

impl Spec {
    pub(crate) fn name(&self) -> &'static str {
        self.words[0]
    }

    pub(super) fn answers_to(&self, word: Text) -> bool {
        self.words.iter().any(|known| word.is(known))
    }

    /// The words that work in the shell too.
    fn full_words(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.words.iter().copied().filter(|word| word.len() > 1)
    }
}

impl Catalog {
    /// The commands that work in a game, or those that work in the shell.
    pub(crate) fn within(self, door: Scope) -> impl Iterator<Item = &'static Spec> + Clone {
        let works = move |listing: &&Listing| [door, Scope::Anywhere].contains(&listing.scope);
        self.0.iter().filter(works).map(|listing| listing.spec)
    }

    pub(crate) fn in_group(self, group: Group) -> impl Iterator<Item = &'static Spec> {
        let specs = self.0.iter().map(|listing| listing.spec);
        specs.filter(move |spec| spec.group == group)
    }

    pub(super) fn named(self, word: Text) -> Option<Listing> {
        self.0
            .iter()
            .copied()
            .find(|listing| listing.spec.answers_to(word))
    }

    /// The command word that is one edit or swap away from `word`, and its command.
    pub(crate) fn nearly_named(self, word: Text) -> Option<(&'static str, &'static Spec)> {
        let word = String::from_iter(word.folded().take(LONGEST_SLIP));
        let with_spec = |l: &Listing| l.spec.full_words().zip(std::iter::repeat(l.spec));
        let mut words = self.0.iter().flat_map(with_spec);
        let length = word.chars().count();
        words.find(|(known, _)| {
            known.chars().count().abs_diff(length) <= 1 && edits_between(&word, known) == 1
        })
    }
}
