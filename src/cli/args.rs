//! What the words on the command line ask for.

use std::ffi::OsString;

use super::input::drop_paste_marks;
use crate::command::{
    Answer, Command, Flag, FlagError, FlagScope, INSPECTION, LineErrorKind, METHOD, Options, Plan,
    Planner, ProgramAnswer, Rest, SESSION, Scope, Topic, UsageError, arguments, catalog, named,
};
use crate::notation::{Text, joined_code};

/// The commands' own options that a whole game can be started with.
static GAME_FLAGS: [&Flag; 3] = [&METHOD, &SESSION, &INSPECTION];

#[derive(Default)]
pub(super) struct CommandLine {
    pub(super) options: Options,
    /// The command and its text.
    words: Vec<OsString>,
    errors: Vec<FlagError>,
}

pub(super) enum Request {
    Print(Box<Answer>),
    Play,
    Command(Call),
}

pub(super) struct Call {
    pub(super) command: &'static Command,
    /// Those after the command's own.
    pub(super) words: Vec<OsString>,
}

impl Call {
    /// The words as one line. One may be a whole file, whose comments end with their own lines.
    pub(super) fn text(&self) -> String {
        String::from_utf8_lossy(&joined_code(&self.bytes())).into_owned()
    }

    pub(super) fn plan(&self, planner: Planner, options: &Options) -> Result<Plan, UsageError> {
        let (spec, text) = (&self.command.spec, self.text());
        let plan = arguments(spec, Text::new(&text)).and_then(|given| planner(options, given));
        plan.map_err(|error| match error.kind {
            LineErrorKind::Usage(error) => error,
            _ => UsageError::BadArgument(spec),
        })
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        let mut bytes = self.words.join(" ".as_ref()).into_encoded_bytes();
        drop_paste_marks(&mut bytes);
        bytes
    }
}

impl CommandLine {
    /// Reads on past a mistake, so that a later `--lang` applies to its report.
    pub(super) fn read(mut arguments: impl Iterator<Item = OsString>) -> Self {
        let mut line = Self::default();
        while let Some(argument) = arguments.next() {
            match argument.as_encoded_bytes() {
                b"--" => line.words.extend(&mut arguments),
                b"-h" => line.options.help = true,
                b"-V" => line.options.version = true,
                [b'-', _, ..] => line.take_flag(&lossy(&argument), &mut arguments),
                _ => line.words.push(argument),
            }
        }
        line
    }

    fn take_flag(&mut self, word: &str, rest: &mut impl Iterator<Item = OsString>) {
        let outcome = self.options.take(word, || rest.next().as_ref().map(lossy));
        self.errors.extend(outcome.err());
    }

    pub(super) fn request(mut self) -> Result<(Options, Request), UsageError> {
        if let Some(error) = self.errors.drain(..).next() {
            return Err(UsageError::Flag(error));
        }
        let command = self
            .words
            .first()
            .map(|word| command(&lossy(word)))
            .transpose();
        let request = match (self.options.help, self.options.version, command) {
            (true, _, Ok(Some(command))) => {
                print(ProgramAnswer::Help(Topic::Command(command.listing())))
            }
            (true, ..) => print(ProgramAnswer::Help(Topic::Usage(catalog()))),
            (_, true, _) => print(ProgramAnswer::Version),
            (.., command) => self.call(command?)?,
        };
        Ok((self.options, request))
    }

    fn call(&mut self, command: Option<&'static Command>) -> Result<Request, UsageError> {
        if command.is_some_and(|command| command.listing().scope == Scope::Game) {
            return Err(UsageError::NeedsGame);
        }
        let own = command.map_or(&GAME_FLAGS[..], |command| command.spec.flags);
        let is_foreign = |flag: &&&Flag| flag.scope == FlagScope::Command && !flag.is_among(own);
        if let Some(flag) = self.options.given.iter().find(is_foreign) {
            return Err(UsageError::foreign(flag, catalog()));
        }
        let Some(command) = command else {
            return Ok(Request::Play);
        };
        self.options.mode.get_or_insert(command.spec.shell_mode);
        let mut words = self.words.split_off(1);
        self.options.file = words
            .pop_if(|_| command.spec.argument.rest == Rest::File)
            .map(Into::into);
        Ok(Request::Command(Call { command, words }))
    }
}

fn print(answer: ProgramAnswer) -> Request {
    Request::Print(Box::new(answer.into()))
}

fn command(word: &str) -> Result<&'static Command, UsageError> {
    let command = named(Text::new(word)).filter(|_| word.len() > 1);
    command.ok_or_else(|| match catalog().nearly_named(Text::new(word)) {
        Some((meant, _)) => UsageError::Misspelt(word.to_owned(), meant),
        None => UsageError::UnknownCommand(word.to_owned()),
    })
}

fn lossy(word: &OsString) -> String {
    word.to_string_lossy().into_owned()
}
