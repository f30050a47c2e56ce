//! A command as it was asked for, from the shell or at a prompt.

use std::ffi::OsString;

use super::context::Context;
use super::line::words;
use super::named_case::leading_case;
use super::options::{Flag, FlagScope, HELP, NISS, Opt, Options, SEED};
use super::row::{Command, Rest, Scope};
use super::table::Table;
use crate::cube::{Cube, Mode};
use crate::error::{Cause, Error, Result};
use crate::notation::{Expect, Position, Reader, Text, code};
use crate::scramble::Scrambler;
use crate::text::{Message, Phrase};
use crate::view::page::{Page, Source};

const IDLE: Phrase<2> = Phrase::new(
    "{0} does nothing with `{1}`, and is ignored.",
    "{0} 옵션은 `{1}` 옆에서는 하는 일이 없어 무시합니다.",
);
const NEEDS_SHELL: Cause<1> = Cause::usage(
    "needs_shell",
    "This command works only in the shell: leave the game, and run cube {0}.",
    "셸에서만 쓸 수 있는 명령입니다. 게임을 끝내고 실행하세요: cube {0}.",
);

/// A command with its options and its words.
#[derive(Clone)]
pub(crate) struct Call {
    pub(crate) command: &'static Command,
    pub(crate) options: Options,
    /// The words after the command, without the options. A prompt does not keep those of a cube.
    pub(crate) words: Vec<OsString>,
    /// The line with blanks for the command and the options, so that the text keeps its columns.
    pub(crate) code: String,
    pub(crate) mode: Mode,
}

/// What a command's function is handed.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub(crate) call: &'a Call,
    pub(crate) keyword: Option<&'static str>,
    /// The first word of the text, in which a keyword may be the first of a list.
    pub(crate) first_word: Text<'a>,
    pub(crate) rest: Rest,
    /// What follows the keyword.
    pub(crate) text: Text<'a>,
    /// The whole line as it was typed, with its comment.
    pub(crate) source: Source<'a>,
    pub(crate) mode: Mode,
    pub(crate) page: Page,
}

impl Call {
    /// Reads the text that follows a command at a prompt. Its options go on top of `options`.
    pub(crate) fn at_prompt(
        command: &'static Command,
        text: Text,
        options: &Options,
        context: &Context,
    ) -> Result<Self> {
        let (mut options, mut kept) = (options.without(&[]), Vec::new());
        options.read(context.table, words(text), |word| {
            if command.argument.rest.is_names() {
                kept.push(word.into());
            }
        })?;
        let code = without_options(command, text, &options, context.table)?;

        Ok(Self {
            command,
            options,
            words: kept,
            code,
            mode: context.console.page.mode,
        })
    }

    /// Splits off the keyword, and refuses what the command does not take.
    pub(crate) fn request<'a>(&'a self, source: Source<'a>, page: Page) -> Result<Request<'a>> {
        let argument = &self.command.argument;
        let text = Text::new(&self.code).trimmed();
        let (first_word, after) = text.split_word();
        let keyword = self.keyword(first_word);
        let (text, rest) =
            keyword.map_or((text, argument.rest), |_| (after, argument.keyword_rest));
        if argument.needs_keyword && keyword.is_none() || rest == Rest::Nothing && !text.is_blank()
        {
            return Err(self.command.refusal().at(text));
        }
        Ok(Request {
            call: self,
            keyword,
            first_word,
            rest,
            text,
            source,
            mode: self.mode,
            page,
        })
    }

    /// A path that only starts with a keyword, such as `oll sheet.txt`, is no keyword.
    fn keyword(&self, first_word: Text) -> Option<&'static str> {
        let argument = &self.command.argument;
        let is_whole = self
            .words
            .first()
            .is_none_or(|word| word == first_word.content);
        argument
            .keyword(first_word)
            .filter(|_| is_whole || argument.rest != Rest::File)
    }

    /// Runs the command. A seed lasts beyond its line, unless that is refused.
    pub(crate) fn run(&self, source: Source, context: &mut Context) -> Result {
        let page = context.console.page;
        if self.options.has(&HELP) {
            return context.answer(page.text_answer(&self.command.help(page), vec![]));
        }
        if self.command.scope == Scope::Shell && !context.is_shell() {
            return Err(NEEDS_SHELL.with([&self.command.form()]));
        }
        let request = self.request(source, page)?;
        context.notify(request.idle_flags(context.table));
        let unseeded = context.services.scrambler.clone();
        if let Some(seed) = self.options.get(&SEED) {
            context.services.scrambler = Some(Scrambler::seeded(seed));
        }
        let outcome = (self.command.run)(&request, context);
        outcome.inspect_err(|_| context.services.scrambler = unseeded)
    }
}

impl<'a> Request<'a> {
    pub(crate) fn get<T: 'static>(&self, flag: &Opt<T>) -> Option<T> {
        self.all(flag).next()
    }

    /// Returns each value of an option: the latest first, and that of its variable last.
    pub(crate) fn all<T: 'static>(&self, flag: &Opt<T>) -> impl Iterator<Item = T> {
        let is_own = Flag::is_among(flag, self.call.command.flags);
        self.call.options.all(flag).filter(move |_| is_own)
    }

    pub(crate) fn has(&self, flag: &Opt<()>) -> bool {
        self.get(flag).is_some()
    }

    /// The error for text that the command does not take.
    pub(crate) fn refusal(&self) -> Error {
        self.call.command.refusal().at(self.text)
    }

    /// Returns the number from 1 up that its text is, or nothing if the text is blank.
    pub(crate) fn count(&self) -> Result<Option<usize>> {
        match self.text.number() {
            _ if self.text.is_blank() => Ok(None),
            Some(number @ 1..) => Ok(Some(usize::try_from(number).unwrap_or(usize::MAX))),
            _ => Err(self.refusal()),
        }
    }

    pub(crate) fn reader(&self) -> Reader {
        Reader {
            mode: self.mode,
            niss: self.has(&NISS),
        }
    }

    /// Returns the comment that ends the line, without the mark that starts it.
    pub(crate) fn comment(&self) -> String {
        let line = self.source.bytes;
        let start = code(line).map_or(line.len(), |code| code.len());
        let comment = String::from_utf8_lossy(&line[start..]);
        comment.trim_start_matches(['/', '#']).trim().to_owned()
    }

    /// Returns the words after the keyword, of a command that takes names.
    pub(crate) fn names(&self) -> Vec<String> {
        let words = self
            .call
            .words
            .iter()
            .skip(usize::from(self.keyword.is_some()));
        words.map(|word| word.to_string_lossy().into()).collect()
    }

    /// Returns a warning for each option that does nothing here.
    pub(crate) fn idle_flags(&self, table: &Table) -> Vec<Message> {
        let warning =
            |(flag, _): &(&Flag, _)| Some(IDLE.with([&flag.name, &self.idle_beside(flag, table)?]));
        self.call.options.given.iter().filter_map(warning).collect()
    }

    /// Returns the word beside which an option does nothing. The timer passes options on to the
    /// commands at its prompt.
    fn idle_beside(&self, flag: &Flag, table: &Table) -> Option<&'static str> {
        let command = self.call.command;
        let is_passed_on = command.has_prompt && !table.owners(flag).is_empty();
        if flag.scope == FlagScope::Shared && !flag.is_among(command.flags) && !is_passed_on {
            return Some(command.name());
        }
        let (_, words) = command.idle.iter().find(|row| row.0.name == flag.name)?;
        let given = self.call.options.given.iter().map(|given| given.0.name);
        given.chain(self.keyword).find(|word| words.contains(word))
    }
}

impl Context<'_> {
    /// Returns the cube that a request's text gives, or the game's if the text is blank.
    pub(crate) fn position(&mut self, request: &Request, expect: Expect) -> Result<Position> {
        if request.text.is_blank() {
            return Ok((*self.game.cube()).into());
        }
        self.position_in(request.text, request.reader(), expect)
    }

    /// Returns the cube to solve that a part of a request's text gives, or the game's if it is blank.
    pub(crate) fn cube_in(&mut self, text: Text, request: &Request) -> Result<Cube> {
        Ok(self
            .position(&Request { text, ..*request }, Expect::CubeToSolve)?
            .cube())
    }

    /// Reads a CUBE: moves, a link, or a state or a case with any moves after it.
    pub(crate) fn position_in(
        &mut self,
        text: Text,
        reader: Reader,
        expect: Expect,
    ) -> Result<Position> {
        if let Some((mut case, moves)) = leading_case(text, reader.mode)? {
            reader.extend(&mut case, moves)?;
            return Ok(case);
        }
        let position = reader.position(text, expect)?;
        self.notify(position.state.and_then(|state| state.layout.remark()));
        Ok(position)
    }

    /// Runs a command at a prompt, with the text that follows its word.
    pub(crate) fn run(&mut self, command: &'static Command, text: Text, source: Source) -> Result {
        Call::at_prompt(command, text, &self.options, self)?.run(source, self)
    }
}

/// Returns a line with blanks for its command and its options, which must be the command's own.
fn without_options(
    command: &Command,
    text: Text,
    options: &Options,
    table: &Table,
) -> Result<String> {
    let mut code = " ".repeat(text.span().start) + text.content;
    for (flag, span) in &options.given {
        if !flag.is_among(command.flags) && flag.name != HELP.name {
            return Err(table.foreign(flag).at(span.clone()));
        }
        code.replace_range(span.clone(), &" ".repeat(span.len()));
    }
    Ok(code)
}
