//! What a command's function is handed.

use std::path::Path;

use super::line::take_value;
use super::named_case::leading_case;
use super::options::{Flag, FlagScope, JSON, NISS, Opt, Options, STRICT};
use super::row::{Command, Handler, Rest};
use super::table::Table;
use crate::cube::Mode;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::notation::{Expect, Layout, Position, Reader, Text, WrittenSolve, code};
use crate::text::{Message, Phrase};

const IDLE: Phrase<2> = Phrase::new(
    "{0} does nothing with `{1}`, and is ignored.",
    "{0} 옵션은 `{1}` 옆에서는 하는 일이 없어 무시합니다.",
);

/// A command as it was asked for.
pub(crate) struct Request<'a> {
    pub(crate) command: &'static Command,
    pub(crate) keyword: Option<&'static str>,
    /// This is the first word of its text, in which a keyword may be the first of a list.
    pub(crate) first_word: Text<'a>,
    pub(crate) rest: Rest,
    /// This is what follows the keyword.
    pub(crate) text: Text<'a>,
    /// The whole line as it was typed, with its comment.
    pub(crate) line: &'a [u8],
    /// A solve of many lines comes in the place of text.
    pub(crate) solve: Option<&'a WrittenSolve>,
    /// A command reads them by `get` and `has`, which give only those that its row names.
    pub(super) options: &'a Options,
    pub(crate) mode: Mode,
    /// This is what has been noticed in its text.
    pub(crate) notices: Vec<Message>,
}

impl<'a> Request<'a> {
    /// Splits off the keyword, and refuses what the command does not take.
    pub(crate) fn new(
        command: &'static Command,
        text: Text<'a>,
        options: &'a Options,
        mode: Mode,
    ) -> Result<Self> {
        let (word, after) = text.split_word();
        let keyword = command.argument.keyword(word);
        let text = if keyword.is_some() { after } else { text };
        let rest = command.argument.rest_of(word);
        let lacks_keyword = command.argument.needs_keyword && keyword.is_none();
        if lacks_keyword || rest == Rest::Nothing && !text.is_blank() {
            return Err(command.refusal().at(text));
        }
        Ok(Self {
            command,
            keyword,
            first_word: word,
            rest,
            text,
            line: &[],
            solve: None,
            options,
            mode,
            notices: Vec::new(),
        })
    }

    /// Gives the same request about another text, as a batch does for each line.
    pub(crate) fn with_text(&self, text: Text<'a>) -> Self {
        Self {
            text,
            notices: Vec::new(),
            ..*self
        }
    }

    /// Gives the same request, put to another command without any text.
    pub(crate) fn for_command(&self, command: &'static Command) -> Result<Self> {
        Self::new(command, Text::new(""), self.options, self.mode)
    }

    pub(crate) fn get<T: 'static>(&self, flag: &Opt<T>) -> Option<T> {
        self.all(flag).next()
    }

    /// Gives each value of an option: the latest first, and that of its variable last.
    pub(crate) fn all<T: 'static>(&self, flag: &Opt<T>) -> impl Iterator<Item = T> {
        let is_own = self.command.flags.iter().any(|own| own.name == flag.name);
        self.options.all(flag).filter(move |_| is_own)
    }

    pub(crate) fn has(&self, flag: &Opt<()>) -> bool {
        self.get(flag).is_some()
    }

    /// Gives the comment that ends its line, without the mark that starts it.
    pub(crate) fn comment(&self) -> String {
        let start = code(self.line).map_or(self.line.len(), |code| code.len());
        let comment = String::from_utf8_lossy(&self.line[start..]);
        comment.trim_start_matches(['/', '#']).trim().to_owned()
    }

    /// Says whether a program reads the answer.
    pub(crate) fn is_json(&self) -> bool {
        self.options.has(&JSON)
    }

    pub(crate) fn is_strict(&self) -> bool {
        self.options.has(&STRICT)
    }

    /// Gives the path that the shell has passed in the place of text.
    pub(crate) fn file(&self) -> Option<&'a Path> {
        self.options.file.as_deref()
    }

    /// Gives the options to pass on to the questions that are asked at a prompt of its own.
    pub(crate) fn options_to_pass_on(&self) -> Options {
        self.options.without(self.command.flags)
    }

    /// The error for text that the command does not take.
    pub(crate) fn refusal(&self) -> Error {
        self.command.refusal().at(self.text)
    }

    /// Says how often it is to be answered.
    pub(crate) fn times(&self) -> u64 {
        let count = self.command.repeats.and_then(|flag| self.get(flag));
        count.unwrap_or(1)
    }

    /// Says whether its answer is text that stands alone, and not one of a batch.
    pub(crate) fn is_answered_alone(&self) -> bool {
        let has_own_text = |words: &Vec<String>| words.len() > usize::from(self.keyword.is_some());
        !self.is_json() && self.options.words.as_ref().is_none_or(has_own_text)
    }

    /// Gives the number from 1 up that its text is, or nothing if the text is blank.
    pub(crate) fn count(&self) -> Result<Option<usize>> {
        match self.text.number() {
            _ if self.text.is_blank() => Ok(None),
            Some(number @ 1..) => Ok(Some(usize::try_from(number).unwrap_or(usize::MAX))),
            _ => Err(self.refusal()),
        }
    }

    /// Gives the words of its text. Double quotes at a prompt hold several together, as a shell's
    /// do.
    pub(crate) fn names(&self) -> Vec<String> {
        if let Some(words) = &self.options.words {
            return words[usize::from(self.keyword.is_some())..].to_vec();
        }
        let mut rest = self.text;
        std::iter::from_fn(|| take_value(&mut rest)).collect()
    }

    pub(crate) fn reader(&self) -> Reader {
        Reader {
            mode: self.mode,
            niss: self.has(&NISS),
        }
    }

    /// Gives the cube that its text gives, or the game's if the text is blank.
    pub(crate) fn position(&mut self, game: Option<&Game>, expect: Expect) -> Result<Position> {
        self.position_in(self.text, game, expect)
    }

    /// Reads a cube as [`position`](Self::position) does, from a part of its text.
    pub(crate) fn position_in(
        &mut self,
        text: Text,
        game: Option<&Game>,
        expect: Expect,
    ) -> Result<Position> {
        if let Some(game) = game.filter(|_| text.is_blank()) {
            return Ok((*game.cube()).into());
        }
        if let Some((mut case, moves)) = leading_case(text, self.mode)? {
            self.reader().extend(&mut case, moves)?;
            return Ok(case);
        }
        let position = self.reader().position(text, expect)?;
        let layout = position.state.map(|state| state.layout);
        self.notices.extend(layout.and_then(Layout::remark));
        Ok(position)
    }

    /// A warning for each option that does nothing here.
    pub(crate) fn idle_flags(&self, table: &Table) -> Vec<Message> {
        let warning = |flag: &&Flag| Some(IDLE.with([&flag.name, &self.idle_beside(flag, table)?]));
        self.options.given.iter().filter_map(warning).collect()
    }

    /// Gives the word beside which an option does nothing. A practice passes options on to its
    /// questions.
    fn idle_beside(&self, flag: &Flag, table: &Table) -> Option<&'static str> {
        let command = self.command;
        let is_passed_on =
            matches!(command.handler, Handler::Practice(_)) && !table.owners(flag).is_empty();
        if flag.scope == FlagScope::Shared && !flag.is_among(command.flags) && !is_passed_on {
            return Some(command.name());
        }
        let (_, words) = command.idle.iter().find(|row| flag.is_among(&[row.0]))?;
        let mut given = self
            .options
            .given
            .iter()
            .map(|flag| flag.name)
            .chain(self.keyword);
        given.find(|word| words.contains(word))
    }
}
