//! The command line and the prompt both read options here. Those of the whole program are in this
//! file, and each command's own stand beside it.

use std::ffi::OsStr;

use super::table::Table;
use crate::cube::Mode;
use crate::error::{Cause, Result, Span};
use crate::host::{Host, setting};
use crate::notation::edits_between;
use crate::text::{Language, Message, Phrase, quoted};

/// An option whose value is a `T`. One that takes no value has `()`.
pub(crate) type Opt<T> = Flag<fn(&str) -> Option<T>>;

/// A plain `Flag` is an option of any type, as a command's row lists it.
pub(crate) struct Flag<R: ?Sized = dyn Reads> {
    pub(crate) name: &'static str,
    /// The value is shown as a name in capitals, or as the choices with `|` between them. Help,
    /// errors and Tab all use this.
    pub(crate) value: Option<&'static str>,
    pub(crate) help: Phrase,
    pub(crate) scope: FlagScope,
    /// The environment variable that gives the option's default.
    pub(crate) variable: Option<&'static str>,
    /// Tab offers these values besides the fixed choices.
    pub(crate) names: fn(&dyn Host) -> Vec<String>,
    pub(crate) read: R,
}

pub(crate) trait Reads: Sync {
    fn accepts(&self, value: &str) -> bool;
}

impl<T> Reads for fn(&str) -> Option<T> {
    fn accepts(&self, value: &str) -> bool {
        self(value).is_some()
    }
}

/// Where an option may stand, besides after the commands that list it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlagScope {
    /// The option may stand on any command line, and always counts.
    Program,
    /// The option may stand on any command line. It counts for a game and commands that list it.
    Shared,
    /// The option may stand on a game's command line, and holds for each command that lists it.
    Game,
    /// The option may stand only after a command that lists it.
    Command,
}

#[derive(Clone, Default)]
pub(crate) struct Options {
    /// Each value has been checked. Of two for one option, the later counts.
    values: Vec<(&'static str, String)>,
    /// The options that stand beside the command itself, with their places in its line.
    pub(crate) given: Vec<(&'static Flag, Span)>,
}

/// An argument of the shell's, or a word of a line at a prompt.
pub(crate) struct Word<'a> {
    pub(crate) text: &'a OsStr,
    pub(crate) is_option: bool,
    pub(crate) span: Span,
}

const UNKNOWN: Cause<2> = Cause::usage(
    "bad_option",
    "`{0}` is not an option. The nearest is {1}.",
    "없는 옵션입니다: `{0}`. 가장 비슷한 옵션은 {1}입니다.",
);
const NEEDS_VALUE: Cause<2> = Cause::usage(
    "bad_option",
    "{0} needs a value: {1}.",
    "{0} 옵션에는 값이 필요합니다: {1}.",
);
const BAD_VALUE: Cause<4> = Cause::usage(
    "bad_option",
    "`{2}` is no value for {0}, which takes {1} ({3}).",
    "{0} 옵션에 쓸 수 없는 값입니다: `{2}`. 쓸 수 있는 값: {1}({3}).",
);
const NEEDLESS_VALUE: Cause<1> = Cause::usage(
    "bad_option",
    "{0} takes no value.",
    "{0} 옵션에는 값을 쓰지 않습니다.",
);
const BAD_SETTING: Phrase<3> = Phrase::new(
    "{0} is `{1}`, and is ignored: it takes {2}.",
    "{0}의 값이 잘못되어 무시합니다: `{1}`. 쓸 수 있는 값: {2}.",
);
const ANY_NUMBER: &str = "0..18446744073709551615";
const MODES: [(&str, Mode); 2] = [("classic", Mode::Classic), ("standard", Mode::Standard)];
const COLORINGS: [(&str, Option<bool>); 3] = [
    ("auto", None),
    ("always", Some(true)),
    ("never", Some(false)),
];

pub(super) static PROGRAM_FLAGS: [&Flag; 10] = [
    &MODE,
    &LANG,
    &COLOR,
    &QUIET,
    &STRICT,
    &KEEP_GOING,
    &JSON,
    &SEED,
    &HELP,
    &VERSION,
];

pub(crate) static MODE: Opt<Mode> = Opt::new(
    "--mode",
    "classic|standard",
    |name| choice(&MODES, name),
    Phrase::new(
        "standard adds Rw, M, x; or set CUBE_MODE",
        "standard는 Rw, M, x 지원. 기본값은 CUBE_MODE",
    ),
)
.within(FlagScope::Program)
.or_variable("CUBE_MODE");
pub(crate) static LANG: Opt<Language> = Opt::new(
    "--lang",
    "ko|en",
    |name| choice(&[("ko", Language::Korean), ("en", Language::English)], name),
    Phrase::new(
        "the language of all messages; or set CUBE_LANG",
        "메시지의 언어. 기본값은 CUBE_LANG",
    ),
)
.within(FlagScope::Program)
.or_variable("CUBE_LANG");
pub(crate) static COLOR: Opt<Option<bool>> = Opt::new(
    "--color",
    "auto|always|never",
    |name| choice(&COLORINGS, name),
    Phrase::new("colour the stickers", "스티커에 색을 칠합니다"),
)
.within(FlagScope::Program);
pub(crate) static QUIET: Opt<()> = Opt::switch(
    "--quiet",
    Phrase::new(
        "no prompt, no echo, and only the last net",
        "프롬프트와 입력은 빼고 마지막 전개도만 그립니다",
    ),
)
.within(FlagScope::Program);
pub(crate) static STRICT: Opt<()> = Opt::switch(
    "--strict",
    Phrase::new(
        "end at the first faulty line, with status 1",
        "잘못된 줄이 나오면 종료 코드 1로 끝냅니다",
    ),
)
.within(FlagScope::Program);
pub(crate) static KEEP_GOING: Opt<()> = Opt::switch(
    "--keep-going",
    Phrase::new(
        "solving the cube does not end the game",
        "큐브를 맞춰도 게임을 계속합니다",
    ),
)
.within(FlagScope::Shared);
pub(crate) static JSON: Opt<()> = Opt::switch(
    "--json",
    Phrase::new(
        "answer with one JSON object a line",
        "줄마다 JSON 객체 하나로 답합니다",
    ),
)
.within(FlagScope::Program);
pub(crate) static SEED: Opt<u64> = Opt::new(
    "--seed",
    "N",
    |seed| seed.parse().ok(),
    Phrase::new("repeat the same scrambles", "같은 스크램블을 다시 만듭니다"),
)
.within(FlagScope::Shared);
pub(crate) static HELP: Opt<()> = Opt::switch(
    "--help",
    Phrase::new(
        "this screen, or a command's",
        "이 화면이나 명령의 도움말을 보여 줍니다",
    ),
)
.within(FlagScope::Program);
pub(crate) static VERSION: Opt<()> = Opt::switch(
    "--version",
    Phrase::new("the version of this program", "이 프로그램의 버전"),
)
.within(FlagScope::Program);
pub(crate) static NISS: Opt<()> = Opt::switch(
    "--niss",
    Phrase::new(
        "moves in round brackets are made on the inverse",
        "소괄호 안은 인버스에서 하는 회전입니다",
    ),
);

impl Opt<()> {
    pub(crate) const fn switch(name: &'static str, help: Phrase) -> Self {
        Self {
            value: None,
            ..Self::new(name, "", |_| Some(()), help)
        }
    }
}

impl<T> Opt<T> {
    pub(crate) const fn new(
        name: &'static str,
        value: &'static str,
        read: fn(&str) -> Option<T>,
        help: Phrase,
    ) -> Self {
        Self {
            name,
            value: Some(value),
            help,
            scope: FlagScope::Command,
            variable: None,
            names: |_| Vec::new(),
            read,
        }
    }

    pub(crate) const fn within(self, scope: FlagScope) -> Self {
        Self { scope, ..self }
    }

    pub(crate) const fn or_variable(self, variable: &'static str) -> Self {
        Self {
            variable: Some(variable),
            ..self
        }
    }
}

pub(crate) fn choice<T: Clone>(values: &[(&str, T)], name: &str) -> Option<T> {
    values
        .iter()
        .find(|choice| choice.0 == name)
        .map(|choice| choice.1.clone())
}

impl Flag {
    /// Returns the value after `=`, or else the next word, if the option takes it.
    fn value_of(
        &self,
        attached: Option<&str>,
        next: impl FnOnce() -> Option<String>,
    ) -> Result<String> {
        let name = &self.name;
        let value = match (self.value, attached) {
            (None, Some(_)) => return Err(NEEDLESS_VALUE.with([name])),
            (Some(_), None) => next().ok_or_else(|| NEEDS_VALUE.with([name, &self.values()]))?,
            _ => attached.unwrap_or_default().to_owned(),
        };
        if !self.read.accepts(&value) {
            return Err(BAD_VALUE.with([name, &self.values(), &quoted(&value), &self.help]));
        }
        Ok(value)
    }

    fn values(&self) -> &'static str {
        self.value
            .filter(|&value| value != "N")
            .unwrap_or(ANY_NUMBER)
    }

    /// Says whether any command line may have this option.
    pub(crate) fn is_general(&self) -> bool {
        matches!(self.scope, FlagScope::Program | FlagScope::Shared)
    }

    pub(crate) fn is_among(&self, flags: &[&Self]) -> bool {
        flags.iter().any(|flag| flag.name == self.name)
    }
}

impl Options {
    pub(crate) fn get<T>(&self, flag: &Opt<T>) -> Option<T> {
        self.all(flag).next()
    }

    /// Returns each value of an option, starting with the last, which is the one that counts.
    pub(super) fn all<T>(&self, flag: &Opt<T>) -> impl Iterator<Item = T> {
        let values = self
            .values
            .iter()
            .rev()
            .filter(|value| value.0 == flag.name);
        values.filter_map(|(_, value)| (flag.read)(value))
    }

    pub(crate) fn has(&self, flag: &Opt<()>) -> bool {
        self.get(flag).is_some()
    }

    pub(crate) fn set(&mut self, flag: &Flag, value: &str) {
        self.values.push((flag.name, value.to_owned()));
    }

    /// Returns the values of all other options, as the defaults for another line.
    pub(crate) fn without(&self, flags: &[&Flag]) -> Self {
        let mut values = self.values.clone();
        values.retain(|value| flags.iter().all(|flag| flag.name != value.0));
        Self {
            values,
            given: Vec::new(),
        }
    }

    /// Takes the defaults from the environment, and returns a warning for each bad one.
    pub(crate) fn take_settings(&mut self, table: &Table, host: &dyn Host) -> Vec<Message> {
        let warning = |flag: &Flag| {
            let name = flag.variable?;
            let value = setting(host, name)?;
            let spellings = [value.trim(), &value.trim().to_lowercase()];
            if let Some(value) = spellings.iter().find(|value| flag.read.accepts(value)) {
                self.set(flag, value);
                return None;
            }

            Some(BAD_SETTING.with([&name, &quoted(&value), &flag.values()]))
        };
        table.flags().into_iter().filter_map(warning).collect()
    }

    /// Takes the options from among some words, and hands the other words to `keep`. It reads on
    /// past a mistake, so that a later `--lang` applies to its report.
    pub(crate) fn read<'a>(
        &mut self,
        table: &Table,
        mut words: impl Iterator<Item = Word<'a>>,
        mut keep: impl FnMut(&OsStr),
    ) -> Result {
        let mut outcome = Ok(());
        while let Some(word) = words.next() {
            if !word.is_option {
                keep(word.text);
                continue;
            }
            let mut span = word.span.clone();
            let value = || {
                let value = words.next()?;
                span.end = value.span.end;
                Some(value.text.to_string_lossy().into())
            };
            match self.take(table, &word.text.to_string_lossy(), value) {
                Ok(flag) => self.given.push((flag, span)),
                Err(error) => outcome = outcome.and(Err(error.at(word.span))),
            }
        }
        outcome
    }

    /// Takes `--name`, `--name=value`, or `--name` and the value that `next` gives.
    fn take(
        &mut self,
        table: &Table,
        word: &str,
        next: impl FnOnce() -> Option<String>,
    ) -> Result<&'static Flag> {
        let (name, attached) = word
            .split_once('=')
            .map_or((word, None), |h| (h.0, Some(h.1)));
        let flags = table.flags();
        let unknown = || UNKNOWN.with([&quoted(name), &nearest(&flags, name)]);
        let flag = *flags
            .iter()
            .find(|flag| flag.name == name)
            .ok_or_else(unknown)?;
        self.set(flag, &flag.value_of(attached, next)?);

        Ok(flag)
    }
}

/// Returns the flag nearest to a misspelt one. It is best if either name starts with the other.
fn nearest(flags: &[&Flag], given: &str) -> &'static str {
    let given: String = given.trim_start_matches('-').chars().take(40).collect();
    let distance = |flag: &&str| {
        let name = flag.trim_start_matches('-');
        let overlaps = name.starts_with(&given) || given.starts_with(name);
        (!overlaps, edits_between(&given, name))
    };
    let names = flags.iter().map(|flag| flag.name);
    names.min_by_key(distance).unwrap_or(HELP.name)
}
