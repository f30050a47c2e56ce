//! What a line at a prompt is: a command and its words, or moves.

use std::borrow::Cow;

use super::options::Word;
use super::row::Command;
use super::table::Table;
use crate::cube::Mode;
use crate::error::{Error, Result};
use crate::notation::{Script, Text, code, fold, is_labelled};

/// Returns a line without its comments, unless its command takes raw text or a path.
pub(crate) fn code_of<'a>(table: &Table, line: &'a [u8]) -> Result<Cow<'a, str>> {
    if let Ok(raw) = str::from_utf8(line)
        && let (word, text) = Text::new(raw).split_word()
        && table
            .named(word)
            .is_some_and(|command| command.argument.rest_of(text).is_names())
        && !code(line).is_ok_and(|code| Text::new(&code).split_word().1.is_blank())
    {
        return Ok(raw.into());
    }
    code(line)
}

/// Returns the command that a line without its comment gives, and what follows the command's word.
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

/// `Solve 2: R U`, `Case A: R U` and `random scramble: R U` are labelled moves. But in small letters,
/// a command that takes text has any label or time after it to itself, as in `solve Mine: R U`.
fn starts_label(command: &Command, line: Text) -> bool {
    let (word, argument) = line.split_word();
    let is_own = |(label, rest): (Text, Text)| {
        label.content.contains(char::is_alphabetic) || rest.content.starts_with(char::is_numeric)
    };
    let has_own = argument
        .split_at_mark(|mark| fold(mark) == ':')
        .is_some_and(is_own);
    let rest = command.argument.rest_of(argument);
    let takes_text = rest.is_text() || rest.is_names();
    let is_small = !word.content.starts_with(char::is_uppercase);
    let is_option = argument.content.starts_with("--") || argument.content.contains("://");
    !(is_option || is_small && takes_text && has_own) && is_labelled(line.content)
}

/// Splits a text into words as a shell does: at spaces, except between double quotes.
pub(super) fn words(mut rest: Text<'_>) -> impl Iterator<Item = Word<'_>> {
    std::iter::from_fn(move || {
        let start = Some(rest.trimmed()).filter(|text| !text.is_blank())?;
        let inside = start.content.starts_with('"').then(|| start.starting_at(1));
        let quoted = inside.and_then(|inside| inside.split_at_mark(|mark| mark == '"'));
        let (word, after) = quoted.unwrap_or_else(|| start.split_word());
        let name = word.content.strip_prefix("--").filter(|_| quoted.is_none());
        rest = after;
        Some(Word {
            text: word.content.as_ref(),
            is_option: name.is_some_and(|name| name.starts_with(char::is_alphabetic)),
            span: start.span().start..after.span().start,
        })
    })
}

/// Returns the error for a line of faulty moves that is one slip away from a command. Any letter is
/// one slip from a short Korean word, so those count only if the game cannot play the line.
pub(crate) fn near_miss(table: &Table, line: Text, is_playable: bool) -> Option<Error> {
    let counts = |meant: &str| !is_playable || meant.is_ascii();
    let mut parts = [line.split_word().0, line].into_iter();
    let slip = parts.find(|&text| table.nearly_named(text).is_some_and(counts));
    table.misspelt(slip.filter(|_| !is_labelled(line.content))?)
}
