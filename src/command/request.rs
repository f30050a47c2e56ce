//! From a line to the command that it gives, and to what that command's function is handed.

use std::borrow::Cow;

use super::error::{Cause, LineError};
use super::event::Notice;
use super::options::{FAST, Flag, HELP, KEEP_GOING, Options, SEED};
use super::table::{Command, Handler, Precedence, Rest};
use crate::cube::Mode;
use crate::game::Game;
use crate::notation::{
    Expect, Layout, ParseError, Position, Reader, Script, Span, Text, code, fold, insertion_mark,
    is_labelled,
};
use crate::phrase::{Detail, Phrase};

/// Any command line may have these, but only a game, and the commands that list them, use them.
static FOR_A_GAME: [&Flag; 3] = [&KEEP_GOING, &SEED, &FAST];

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
const MISSPELT: Cause<2> = Cause::usage(
    "unknown_command",
    "`{0}` is not a command. Did you mean `{1}`?",
    "없는 명령입니다: `{0}`. 혹시 `{1}` 아닌가요?",
);
const FOREIGN_FLAG: Cause<2> = Cause::usage(
    "bad_option",
    "{0} goes with these commands: {1}.",
    "{0} 옵션은 이런 명령과 함께 씁니다: {1}.",
);
const PROGRAM_FLAG: Cause<1> = Cause::usage(
    "bad_option",
    "{0} goes on the command line that starts cube.",
    "{0} 옵션은 cube를 실행할 때 줍니다.",
);
const INSERTION_MARK: Cause = Cause::new(
    "insertion_mark",
    "`#` starts a comment, so the moves after it count only if a later line says `# = MOVES`.",
    "`#`부터는 주석이라서 뒤의 회전은 나중 줄에 `# = 회전`이 있어야만 읽습니다.",
);
const IDLE: Phrase<2> = Phrase::new(
    "{0} does nothing with `{1}`, and is ignored.",
    "{0} 옵션은 `{1}` 옆에서는 하는 일이 없어 무시합니다.",
);

/// A command as it was asked for.
pub(crate) struct Request<'a> {
    pub(crate) command: &'static Command,
    pub(crate) keyword: Option<&'static str>,
    pub(crate) rest: Rest,
    /// What follows the keyword.
    pub(crate) text: Text<'a>,
    pub(crate) options: &'a Options,
    pub(super) mode: Mode,
    /// What has been noticed in its text.
    pub(super) notices: Vec<Notice>,
}

impl<'a> Request<'a> {
    /// Splits off the keyword, and refuses what the command does not take.
    pub(crate) fn new(
        command: &'static Command,
        text: Text<'a>,
        options: &'a Options,
        mode: Mode,
    ) -> Result<Self, LineError> {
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
            rest,
            text,
            options,
            mode,
            notices: Vec::new(),
        })
    }

    /// The same, about another text.
    pub(crate) fn with_text(&self, text: Text<'a>) -> Self {
        Self {
            text,
            notices: Vec::new(),
            ..*self
        }
    }

    /// The error for text that the command does not take.
    pub(super) fn refusal(&self) -> LineError {
        self.command.refusal().at(self.text)
    }

    /// How often it is to be answered.
    pub(crate) fn times(&self) -> u64 {
        self.options
            .count
            .filter(|_| self.command.repeats)
            .unwrap_or(1)
    }

    /// Whether its answer is text that stands alone, and not one of a batch.
    pub(super) fn is_answered_alone(&self) -> bool {
        let has_own_text = |words: &Vec<String>| words.len() > usize::from(self.keyword.is_some());
        !self.options.json && self.options.words.as_ref().is_none_or(has_own_text)
    }

    /// A number from 1 up, or None if the text is blank.
    pub(super) fn count(&self) -> Result<Option<usize>, LineError> {
        match self.text.number() {
            _ if self.text.is_blank() => Ok(None),
            Some(number @ 1..) => Ok(Some(usize::try_from(number).unwrap_or(usize::MAX))),
            _ => Err(self.refusal()),
        }
    }

    /// The words of its text. Double quotes at a prompt hold several together, as a shell's do.
    pub(super) fn names(&self) -> Vec<String> {
        if let Some(words) = &self.options.words {
            return words[usize::from(self.keyword.is_some())..].to_vec();
        }
        let mut rest = self.text;
        std::iter::from_fn(|| take_value(&mut rest)).collect()
    }

    pub(crate) fn reader(&self) -> Reader {
        Reader {
            mode: self.mode,
            niss: self.options.niss,
        }
    }

    /// The cube that its text gives, or the game's if the text is blank.
    pub(super) fn position(
        &mut self,
        game: Option<&Game>,
        expect: Expect,
    ) -> Result<Position, LineError> {
        self.position_in(self.text, game, expect)
    }

    /// As [`position`](Self::position), for a part of its text.
    pub(super) fn position_in(
        &mut self,
        text: Text,
        game: Option<&Game>,
        expect: Expect,
    ) -> Result<Position, LineError> {
        if let Some(game) = game.filter(|_| text.is_blank()) {
            return Ok((*game.cube()).into());
        }
        let position = self.reader().position(text, expect)?;
        let layout = position.state.map(|state| state.layout);
        let foreign = layout.filter(|&layout| layout != Layout::Urfdlb);
        self.notices.extend(foreign.map(Notice::Layout));
        Ok(position)
    }

    /// A warning for each option that does nothing here.
    pub(crate) fn idle_flags(&self) -> Vec<Notice> {
        let warning =
            |flag: &&Flag| Some(IDLE.with([flag.name, self.idle_beside(flag)?].map(Detail::text)));
        self.options
            .given
            .iter()
            .filter_map(warning)
            .map(Notice::Message)
            .collect()
    }

    /// The timer passes `--fast` on to the questions that it is asked.
    fn idle_beside(&self, flag: &Flag) -> Option<&'static str> {
        let command = self.command;
        let is_passed_on =
            flag.is_among(&[&FAST]) && matches!(command.handler, Handler::Practice(_));
        if flag.is_among(&FOR_A_GAME) && !flag.is_among(command.flags) && !is_passed_on {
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

    /// The warning for a line of a solve whose comment may hold some of its moves.
    pub(crate) fn lost_moves(&self, line: &[u8]) -> Option<LineError> {
        let mark = (self.argument.rest == Rest::Solve).then(|| insertion_mark(line))??;
        Some(INSERTION_MARK.with([]).at_bytes(mark))
    }
}

/// A line without its comments, unless it gives a command whose text has none.
pub(super) fn code_of(line: &[u8]) -> Result<Cow<'_, str>, ParseError> {
    let is_bare = |line: &str| {
        code(line.as_bytes()).is_ok_and(|code| Text::new(&code).split_word().1.is_blank())
    };
    let is_raw = |line: &&str| {
        let (word, text) = Text::new(line).split_word();
        let rest =
            Command::named(word).map(|command| command.argument.rest_of(text.split_word().0));
        matches!(rest, Some(Rest::Raw | Rest::File)) && !is_bare(line)
    };
    str::from_utf8(line)
        .ok()
        .filter(is_raw)
        .map_or_else(|| code(line), |line| Ok(line.into()))
}

/// The command that a line without its comment gives, and what follows the command's word.
pub(super) fn command_of(line: Text, mode: Mode) -> Option<(&'static Command, Text)> {
    let (word, rest) = line.split_word();
    let command = Command::named(word)?;
    let is_alone = rest.is_blank() || command.argument.keyword(rest).is_some();
    let is_moves = match word.folded().count() {
        1 => !is_alone || turns_the_cube(&word.content.to_uppercase(), mode),
        _ => turns_the_cube(word.content, mode) || starts_label(command, line),
    };
    (!is_moves).then_some((command, rest))
}

/// Capitals can make moves of a word: in the standard mode `Fix` is `Fi x`.
fn turns_the_cube(word: &str, mode: Mode) -> bool {
    Script::read(word, mode).is_ok_and(|(script, _)| script.quarters > 0)
}

/// `Solve 2: R U` and `Random scramble: R U` are labelled moves, but `solve Mine: R U` and
/// `solve 1:02.33 R U` are not.
fn starts_label(command: &Command, line: Text) -> bool {
    let (word, argument) = line.split_word();
    let is_numbered = |(label, rest): (Text, Text)| {
        let is_time = rest.content.starts_with(char::is_numeric);
        !is_time && !label.content.contains(char::is_alphabetic)
    };
    let halves = argument.split_at_mark(|character| fold(character) == ':');
    let is_title =
        command.precedence == Precedence::Moves && word.content.starts_with(char::is_uppercase);
    let is_option = argument.content.starts_with("--") || argument.content.contains("://");
    let takes_text = command.argument.rest_of(argument.split_word().0).is_text();
    let yields = !takes_text || is_title || halves.is_some_and(is_numbered);
    yields && !is_option && is_labelled(line.content)
}

/// Takes a command's flags from anywhere in its text, and returns where they stood.
pub(super) fn take_flags(
    command: &Command,
    text: Text,
    options: &mut Options,
) -> Result<Vec<Span>, LineError> {
    let is_flag = |word: Text| {
        word.content
            .strip_prefix("--")
            .is_some_and(|name| name.starts_with(char::is_alphabetic))
    };
    let mut spans = Vec::new();
    let mut rest = text;
    while !rest.is_blank() {
        let (word, after) = rest.split_word();
        rest = after;
        if is_flag(word) {
            let flag = options.take(word.content, || take_value(&mut rest));
            flag.and_then(|flag| refuse_foreign(flag, command))
                .map_err(|error| error.at(word))?;
            spans.push(word.span().start..rest.span().start);
        }
    }
    Ok(spans)
}

/// A word, or any text in double quotes.
fn take_value(rest: &mut Text) -> Option<String> {
    let inside = rest.content.starts_with('"').then(|| rest.starting_at(1));
    let quoted = inside.and_then(|inside| inside.split_at_mark(|character| character == '"'));
    let (value, after) = quoted.unwrap_or_else(|| rest.split_word());
    *rest = after;
    (!value.is_blank()).then(|| value.content.to_owned())
}

fn refuse_foreign(flag: &Flag, command: &Command) -> Result<(), LineError> {
    if flag.is_among(command.flags) || flag.is_among(&[&HELP]) {
        return Ok(());
    }
    Err(foreign(flag))
}

/// The error for an option that belongs elsewhere.
pub(crate) fn foreign(flag: &Flag) -> LineError {
    let owners = Command::all().filter(|command| flag.is_among(command.flags));
    let name = Detail::text(flag.name);
    match &Vec::from_iter(owners.map(Command::name))[..] {
        [] => PROGRAM_FLAG.with([name]),
        owners => FOREIGN_FLAG.with([name, Detail::list(owners, ", ")]),
    }
}

/// The error for a word that is one slip away from a command.
pub(crate) fn misspelt(word: Text) -> Option<LineError> {
    let (meant, _) = Command::nearly_named(word)?;
    Some(
        MISSPELT
            .with([Detail::excerpt(word.trimmed().content), Detail::text(meant)])
            .at(word),
    )
}

/// The error for a line that is one slip away from a command. If the game could play the line,
/// only a command that takes precedence over moves counts.
pub(super) fn near_miss(line: Text, is_playable: bool) -> Option<LineError> {
    let counts = |(meant, command): (&str, &Command)| {
        !is_playable || command.precedence == Precedence::Command && meant.is_ascii()
    };
    let mut parts = [line.split_word().0, line].into_iter();
    let slip = parts.find(|&text| Command::nearly_named(text).is_some_and(counts));
    misspelt(slip.filter(|_| !is_labelled(line.content))?)
}
