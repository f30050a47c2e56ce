//! This module reads the command line, and says which task it asks for.

use std::ffi::OsString;

use super::input::drop_paste_marks;
use crate::commands::{COMMANDS, Version, usage};
use crate::dispatch::{
    Answer, Command, Flag, FlagScope, HELP, MODE, Options, Prose, Rest, Scope, VERSION,
};
use crate::error::{Cause, Error, Result};
use crate::host::Host;
use crate::notation::{Text, joined_code};
use crate::text::Message;

const UNKNOWN_COMMAND: Cause<1> = Cause::usage(
    "unknown_command",
    "`{0}` is not a command. To play a move file, use: cube < {0}\n\
     To see what some moves do, use: cube show \"R U\"",
    "없는 명령입니다: `{0}`. 파일대로 돌리려면: cube < {0}\n\
     회전의 결과를 보려면: cube show \"R U\"",
);
pub(super) const NEEDS_GAME: Cause = Cause::usage(
    "needs_game",
    "This command works only in a game: run cube, and type it at the prompt.",
    "게임 안에서만 쓸 수 있는 명령입니다. cube를 실행한 뒤 프롬프트에 입력하세요.",
);

#[derive(Default)]
pub(super) struct CommandLine {
    pub(super) options: Options,
    /// These words are the command and its text, without the options.
    words: Vec<OsString>,
    errors: Vec<Error>,
    pub(super) bad_settings: Vec<Message>,
}

pub(super) enum Task {
    Print(Box<dyn Answer>),
    Play,
    Command(Call),
}

pub(super) struct Call {
    pub(super) command: &'static Command,
    /// These are the words after the command's name.
    pub(super) words: Vec<OsString>,
}

impl Call {
    /// Joins the words into one line. A word may hold a file, whose comments end with their lines.
    pub(super) fn text(&self) -> String {
        let bytes = self.bytes();
        let is_raw = self.command.argument.rest == Rest::Raw;
        String::from_utf8_lossy(&if is_raw { bytes } else { joined_code(&bytes) }).into_owned()
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        let mut bytes = self.words.join(" ".as_ref()).into_encoded_bytes();
        drop_paste_marks(&mut bytes);
        bytes
    }
}

impl CommandLine {
    /// Reads on past a mistake, so that a later `--lang` applies to its report.
    pub(super) fn read(mut arguments: impl Iterator<Item = OsString>, host: &dyn Host) -> Self {
        let mut line = Self::default();
        line.bad_settings = line.options.take_settings(&COMMANDS, host);
        while let Some(argument) = arguments.next() {
            match argument.as_encoded_bytes() {
                b"--" => line.words.extend(&mut arguments),
                b"-h" => line.options.set(&HELP, ""),
                b"-V" => line.options.set(&VERSION, ""),
                [b'-', _, ..] => line.take_flag(&lossy(&argument), &mut arguments),
                _ => line.words.push(argument),
            }
        }
        line
    }

    fn take_flag(&mut self, word: &str, rest: &mut impl Iterator<Item = OsString>) {
        let outcome = self
            .options
            .take(&COMMANDS, word, || rest.next().as_ref().map(lossy));
        self.errors.extend(outcome.err());
    }

    pub(super) fn task(mut self) -> Result<(Options, Task)> {
        if let Some(error) = self.errors.drain(..).next() {
            return Err(error);
        }
        let command = self
            .words
            .first()
            .map(|word| command(&lossy(word)))
            .transpose();
        let task = match (self.options.has(&HELP), self.options.has(&VERSION), command) {
            (true, _, Ok(Some(command))) => print(Prose(|page| command.help(page))),
            (true, ..) => print(Prose(|page| usage(page, &COMMANDS))),
            (_, true, _) => print(Version),
            (.., command) => self.call(command?)?,
        };
        Ok((self.options, task))
    }

    fn call(&mut self, command: Option<&'static Command>) -> Result<Task> {
        if command.is_some_and(|command| command.scope == Scope::Game) {
            return Err(NEEDS_GAME.into());
        }
        let is_foreign = |flag: &&&Flag| match command {
            Some(command) => !flag.is_general() && !flag.is_among(command.flags),
            None => flag.scope == FlagScope::Command,
        };
        if let Some(flag) = self.options.given.iter().find(is_foreign) {
            return Err(COMMANDS.foreign(flag));
        }
        let Some(command) = command else {
            return Ok(Task::Play);
        };
        Ok(Task::Command(self.with_words(command)))
    }

    fn with_words(&mut self, command: &'static Command) -> Call {
        if self.options.get(&MODE).is_none() {
            self.options.set(&MODE, command.shell_mode.name());
        }
        let mut words = self.words.split_off(1);
        let first = words.first().map(lossy).unwrap_or_default();
        let has_file =
            !words.is_empty() && command.argument.rest_of(Text::new(&first)) == Rest::File;
        self.options.file = has_file.then(|| words.remove(0).into());
        self.options.words = Some(words.iter().map(lossy).collect());
        Call { command, words }
    }
}

fn print(answer: impl Answer + 'static) -> Task {
    Task::Print(Box::new(answer))
}

fn command(word: &str) -> Result<&'static Command> {
    let command = COMMANDS.named(Text::new(word)).filter(|_| word.len() > 1);
    let unknown = || UNKNOWN_COMMAND.with([&word]);
    command.ok_or_else(|| COMMANDS.misspelt(Text::new(word)).unwrap_or_else(unknown))
}

fn lossy(word: &OsString) -> String {
    word.to_string_lossy().into_owned()
}
