//! The command line: its options, its command, and the pages that they ask for.

use std::ffi::OsString;

use crate::commands::COMMANDS;
use crate::dispatch::{
    COLOR, Command, Flag, FlagScope, HELP, JSON, LANG, MODE, Options, QUIET, Scope, VERSION, Word,
};
use crate::error::{Cause, Result};
use crate::host::{Host, Stream, setting};
use crate::notation::Text;
use crate::text::Language;
use crate::view::page::{COLUMNS, Format, Page, Place};

const UNKNOWN_COMMAND: Cause<1> = Cause::usage(
    "unknown_command",
    "`{0}` is not a command. To play a move file, use: cube < {0}\n\
     To see what some moves do, use: cube show \"R U\"",
    "없는 명령입니다: `{0}`. 파일대로 돌리려면: cube < {0}\n\
     회전의 결과를 보려면: cube show \"R U\"",
);
const NEEDS_GAME: Cause = Cause::usage(
    "needs_game",
    "This command works only in a game: run cube, and type it at the prompt.",
    "게임 안에서만 쓸 수 있는 명령입니다. cube를 실행한 뒤 프롬프트에 입력하세요.",
);

/// Takes the options from the arguments, and returns the others. After `--` none is an option.
pub(super) fn read(arguments: &[OsString], options: &mut Options) -> Result<Vec<OsString>> {
    let mut parts = arguments.splitn(2, |argument| argument == "--");
    let mut kept = Vec::new();
    let words = parts.next().unwrap_or_default().iter().map(word);
    options.read(&COMMANDS, words, |word| kept.push(word.into()))?;
    kept.extend(parts.flatten().cloned());
    Ok(kept)
}

fn word(argument: &OsString) -> Word<'_> {
    let text = match argument.as_encoded_bytes() {
        b"-h" => HELP.name.as_ref(),
        b"-V" => VERSION.name.as_ref(),
        _ => argument.as_os_str(),
    };
    Word {
        text,
        is_option: matches!(text.as_encoded_bytes(), [b'-', _, ..]),
        span: 0..0,
    }
}

pub(super) fn command(word: &OsString) -> Result<&'static Command> {
    let word = word.to_string_lossy();
    let command = COMMANDS.named(Text::new(&word)).filter(|_| word.len() > 1);
    let unknown = || UNKNOWN_COMMAND.with([&word]);
    command.ok_or_else(|| COMMANDS.misspelt(Text::new(&word)).unwrap_or_else(unknown))
}

/// Refuses a command or an option that has no place on this command line.
pub(super) fn check(command: Option<&Command>, options: &Options) -> Result {
    if command.is_some_and(|command| command.scope == Scope::Game) {
        return Err(NEEDS_GAME.into());
    }
    let is_foreign = |flag: &&Flag| match command {
        Some(command) => !flag.is_general() && !flag.is_among(command.flags),
        None => flag.scope == FlagScope::Command,
    };
    let foreign = options.given.iter().map(|given| given.0).find(is_foreign);
    foreign.map_or(Ok(()), |flag| Err(COMMANDS.foreign(flag)))
}

pub(super) fn page(stream: Stream, options: &Options, host: &dyn Host) -> Page {
    let on_terminal = host.is_terminal(stream);
    let is_dumb = setting(host, "TERM").is_some_and(|name| name == "dumb");
    let wants_color = on_terminal && !is_dumb && setting(host, "NO_COLOR").is_none();
    let chosen = options.get(&COLOR).flatten();
    let takes_color = on_terminal && chosen.unwrap_or(wants_color) && host.enable_color(stream);
    Page {
        language: options.get(&LANG).unwrap_or_else(|| language(host)),
        mode: options.get(&MODE).unwrap_or_default(),
        place: Place::Shell,
        colored: chosen.unwrap_or(takes_color) && !(stream == Stream::Output && options.has(&JSON)),
        on_terminal,
        format: format(options),
        columns: COLUMNS,
    }
}

/// The game speaks Korean unless the locale names another language.
fn language(host: &dyn Host) -> Language {
    let mut names = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
    let locale = names.find_map(|name| setting(host, name));
    let locale = locale.or_else(|| host.locale()).unwrap_or_default();
    match locale.split(['_', '-', '.', '@']).next() {
        None | Some("" | "ko" | "C" | "POSIX") => Language::Korean,
        Some(_) => Language::English,
    }
}

fn format(options: &Options) -> Format {
    match (options.has(&JSON), options.has(&QUIET)) {
        (true, _) => Format::Json,
        (_, true) => Format::Quiet,
        _ => Format::Text,
    }
}
