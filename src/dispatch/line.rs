//! This module finds the command that a line at a prompt gives, and that command's options.

use std::borrow::Cow;

use super::options::{Flag, HELP, Options};
use super::row::{Command, Precedence, Rest};
use super::table::Table;
use crate::cube::Mode;
use crate::error::{Error, Result, Span};
use crate::notation::{Script, Text, code, fold, is_labelled};

/// Gives a line without its comments, unless its command takes raw text or a path.
pub(crate) fn code_of<'a>(table: &Table, line: &'a [u8]) -> Result<Cow<'a, str>> {
    let is_bare = |line: &str| {
        code(line.as_bytes()).is_ok_and(|code| Text::new(&code).split_word().1.is_blank())
    };
    let is_raw = |line: &&str| {
        let (word, text) = Text::new(line).split_word();
        let rest = table
            .named(word)
            .map(|command| command.argument.rest_of(text.split_word().0));
        matches!(rest, Some(Rest::Raw | Rest::File)) && !is_bare(line)
    };
    str::from_utf8(line)
        .ok()
        .filter(is_raw)
        .map_or_else(|| code(line), |line| Ok(line.into()))
}

/// Gives the command that a line without its comment gives, and what follows the command's word.
pub(crate) fn command_of<'a>(
    table: &Table,
    line: Text<'a>,
    mode: Mode,
) -> Option<(&'static Command, Text<'a>)> {
    let (word, rest) = line.split_word();
    let command = table.named(word)?;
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
    table: &Table,
    command: &Command,
    text: Text,
    options: &mut Options,
) -> Result<Vec<Span>> {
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
            let flag = options.take(table, word.content, || take_value(&mut rest));
            flag.and_then(|flag| refuse_foreign(table, flag, command))
                .map_err(|error| error.at(word))?;
            spans.push(word.span().start..rest.span().start);
        }
    }
    Ok(spans)
}

/// Takes a word, or any text in double quotes.
pub(super) fn take_value(rest: &mut Text) -> Option<String> {
    let inside = rest.content.starts_with('"').then(|| rest.starting_at(1));
    let quoted = inside.and_then(|inside| inside.split_at_mark(|character| character == '"'));
    let (value, after) = quoted.unwrap_or_else(|| rest.split_word());
    *rest = after;
    (!value.is_blank()).then(|| value.content.to_owned())
}

fn refuse_foreign(table: &Table, flag: &Flag, command: &Command) -> Result {
    if flag.is_among(command.flags) || flag.is_among(&[&HELP]) {
        return Ok(());
    }
    Err(table.foreign(flag))
}

/// Gives the error for a line that is one slip away from a command. If the game could play the
/// line, only a command that takes precedence over moves counts.
pub(super) fn near_miss(table: &Table, line: Text, is_playable: bool) -> Option<Error> {
    let counts = |(meant, command): (&str, &Command)| {
        !is_playable || command.precedence == Precedence::Command && meant.is_ascii()
    };
    let mut parts = [line.split_word().0, line].into_iter();
    let slip = parts.find(|&text| table.nearly_named(text).is_some_and(counts));
    table.misspelt(slip.filter(|_| !is_labelled(line.content))?)
}
