//! A line at the prompt, to the command that it gives and that command's arguments.

use super::error::{LineError, LineErrorKind, UsageError};
use super::options::{Flag, HELP, Options};
use super::spec::{Arguments, Catalog, Precedence, Rest, Spec};
use super::table::{Command, catalog, named};
use crate::cube::Mode;
use crate::notation::{Script, Span, Text, fold, is_labelled};

/// The command that a line without its comment gives, and what follows the command's word.
pub(super) fn command_of(line: Text, mode: Mode) -> Option<(&'static Command, Text)> {
    let (word, rest) = line.split_word();
    let command = named(word)?;
    let is_alone = rest.is_blank() || command.spec.argument.keyword(rest).is_some();
    let is_moves = match word.folded().count() {
        1 => !is_alone || turns_the_cube(&word.content.to_uppercase(), mode),
        _ => turns_the_cube(word.content, mode) || starts_label(&command.spec, line),
    };
    (!is_moves).then_some((command, rest))
}

/// Capitals can make moves of a word: in the standard mode `Fix` is `Fi x`.
fn turns_the_cube(word: &str, mode: Mode) -> bool {
    Script::read(word, mode).is_ok_and(|(script, _)| script.steps > 0)
}

/// `Solve 2: R U` and `Random scramble: R U` are labelled moves, but `solve Mine: R U` and
/// `solve 1:02.33 R U` are not.
fn starts_label(spec: &Spec, line: Text) -> bool {
    let (word, argument) = line.split_word();
    let is_numbered = |(label, rest): (Text, Text)| {
        let is_time = rest.content.starts_with(char::is_numeric);
        !is_time && !label.content.contains(char::is_alphabetic)
    };
    let halves = argument.split_at_mark(|character| fold(character) == ':');
    let is_title =
        spec.precedence == Precedence::Moves && word.content.starts_with(char::is_uppercase);
    let is_option = argument.content.starts_with("--") || argument.content.contains("://");
    let yields = !spec.argument.rest.is_text() || is_title || halves.is_some_and(is_numbered);
    yields && !is_option && is_labelled(line.content)
}

/// Splits off the keyword, and refuses what the command does not take.
pub(crate) fn arguments<'a>(
    spec: &'static Spec,
    text: Text<'a>,
) -> Result<Arguments<'a>, LineError> {
    let (word, rest) = text.split_word();
    let keyword = spec.argument.keyword(word);
    let text = if keyword.is_some() { rest } else { text };
    let arguments = Arguments {
        spec,
        keyword,
        text,
    };
    let lacks_keyword = spec.argument.needs_keyword && keyword.is_none();
    match lacks_keyword || spec.argument.rest == Rest::Nothing && !text.is_blank() {
        true => Err(arguments.refusal()),
        false => Ok(arguments),
    }
}

/// Takes a command's flags from anywhere in its text, and returns where they stood.
pub(super) fn take_flags(
    spec: &Spec,
    text: Text,
    options: &mut Options,
) -> Result<Vec<Span>, LineError> {
    let (mut rest, mut spans) = (text, Vec::new());
    while !rest.is_blank() {
        let (word, after) = rest.split_word();
        rest = after;
        if word
            .content
            .strip_prefix("--")
            .is_some_and(|name| name.starts_with(char::is_alphabetic))
        {
            let flag = options.take(word.content, || take_value(&mut rest));
            let flag = flag
                .map_err(UsageError::Flag)
                .and_then(|flag| own_flag(flag, spec, catalog()));
            flag.map_err(|error| word.error(LineErrorKind::Usage(error)))?;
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

fn own_flag(flag: &'static Flag, spec: &Spec, catalog: Catalog) -> Result<(), UsageError> {
    match flag.is_among(spec.flags) || flag.is_among(&[&HELP]) {
        true => Ok(()),
        false => Err(UsageError::foreign(flag, catalog)),
    }
}

/// The error for a line that is one slip away from a command. If the game could play the line,
/// only a command that takes precedence over moves counts.
pub(super) fn near_miss(line: Text, is_playable: bool) -> Option<LineError> {
    let miss = |text: Text| {
        let (meant, spec) = catalog().nearly_named(text)?;
        let error = UsageError::Misspelt(text.trimmed().content.to_owned(), meant);
        let counts = !is_playable || spec.precedence == Precedence::Command && meant.is_ascii();
        counts.then(|| text.error(LineErrorKind::Usage(error)))
    };
    let error = miss(line.split_word().0).or_else(|| miss(line));
    error.filter(|_| !is_labelled(line.content))
}
