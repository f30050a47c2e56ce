//! The command line.

use std::ffi::OsString;

use crate::cube::Mode;
use crate::game::{Oracle, edits_between};
use crate::solver::Effort;
use crate::view::{Language, Misuse};

#[derive(Default)]
pub(super) struct Options {
    pub(super) mode: Mode,
    pub(super) effort: Effort,
    pub(super) language: Option<Language>,
    /// None leaves it to the terminal.
    pub(super) colored: Option<bool>,
    pub(super) quiet: bool,
    pub(super) strict: bool,
    pub(super) keep_going: bool,
    pub(super) seed: Option<u64>,
    pub(super) count: Option<u64>,
    pub(super) help: bool,
    pub(super) version: bool,
    /// The command and its text.
    pub(super) words: Vec<OsString>,
}

enum Action {
    Switch(fn(&mut Options)),
    /// What it takes, and how to take it.
    Value(&'static str, fn(&mut Options, &str) -> Option<()>),
}

use Action::{Switch, Value};

const NUMBER: &str = "0..18446744073709551615";

const FLAGS: [(&str, Action); 11] = [
    ("--help", Switch(|options| options.help = true)),
    ("--version", Switch(|options| options.version = true)),
    ("--quiet", Switch(|options| options.quiet = true)),
    ("--strict", Switch(|options| options.strict = true)),
    ("--keep-going", Switch(|options| options.keep_going = true)),
    ("--fast", Switch(|options| options.effort = Effort::Fast)),
    ("--mode", Value("classic|standard", Options::set_mode)),
    ("--lang", Value("ko|en", Options::set_language)),
    ("--color", Value("auto|always|never", Options::set_color)),
    ("--seed", Value(NUMBER, Options::set_seed)),
    ("--count", Value(NUMBER, Options::set_count)),
];

impl Options {
    /// Reads on past a mistake, so that a later `--lang` applies to its report.
    pub(super) fn read(mut arguments: impl Iterator<Item = OsString>) -> (Self, Option<Misuse>) {
        let (mut options, mut misuses) = (Self::default(), Vec::new());
        while let Some(argument) = arguments.next() {
            match argument.as_encoded_bytes() {
                b"--" => options.words.extend(&mut arguments),
                b"-h" => options.help = true,
                b"-V" => options.version = true,
                [b'-', _, ..] => misuses.extend(options.take_flag(argument, &mut arguments).err()),
                _ => options.words.push(argument),
            }
        }
        (options, misuses.into_iter().next())
    }

    pub(super) fn oracle(&self) -> Oracle {
        let (mode, effort) = (self.mode, self.effort);
        Oracle { mode, effort }
    }

    fn take_flag(
        &mut self,
        argument: OsString,
        rest: &mut impl Iterator<Item = OsString>,
    ) -> Result<(), Misuse> {
        let text = argument.to_string_lossy();
        let (given, attached) = match text.split_once('=') {
            Some((given, value)) => (given, Some(OsString::from(value))),
            None => (&*text, None),
        };
        let flag = FLAGS.iter().find(|flag| flag.0 == given);
        match flag.ok_or_else(|| Misuse::UnknownOption(given.into(), nearest(given)))? {
            (name, Switch(_)) if attached.is_some() => return Err(Misuse::NeedlessValue(name)),
            (_, Switch(set)) => set(self),
            (name, Value(values, set)) => {
                let value = attached.or_else(|| rest.next());
                let value = value.ok_or(Misuse::NeedsValue(name, values))?;
                set(self, &value.to_string_lossy()).ok_or(Misuse::BadValue(name, values, value))?;
            }
        }
        Ok(())
    }

    fn set_mode(&mut self, value: &str) -> Option<()> {
        self.mode = match value {
            "classic" => Mode::Classic,
            "standard" => Mode::Standard,
            _ => return None,
        };
        Some(())
    }

    fn set_language(&mut self, value: &str) -> Option<()> {
        self.language = match value {
            "ko" => Some(Language::Korean),
            "en" => Some(Language::English),
            _ => return None,
        };
        Some(())
    }

    fn set_color(&mut self, value: &str) -> Option<()> {
        self.colored = match value {
            "auto" => None,
            "always" => Some(true),
            "never" => Some(false),
            _ => return None,
        };
        Some(())
    }

    fn set_seed(&mut self, value: &str) -> Option<()> {
        value.parse().ok().map(|seed| self.seed = Some(seed))
    }

    fn set_count(&mut self, value: &str) -> Option<()> {
        value.parse().ok().map(|count| self.count = Some(count))
    }
}

/// A flag that starts like the word, or that it starts like, is nearest of all.
fn nearest(given: &str) -> &'static str {
    let given: String = given.trim_start_matches('-').chars().take(40).collect();
    let distance = |flag: &&str| {
        let name = flag.trim_start_matches('-');
        let overlaps = name.starts_with(&given) || given.starts_with(name);
        (!overlaps, edits_between(&given, name))
    };
    let names = FLAGS.iter().map(|flag| flag.0);
    names.min_by_key(distance).unwrap_or("--help")
}
