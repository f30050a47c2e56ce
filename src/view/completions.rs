//! Completion scripts for bash, zsh and fish.

use super::page::joined;
use crate::command::{Command, FLAGS, Flag, FlagScope, Rest, Scope};
use crate::phrase::Language;

pub(super) fn completions(language: Language, shell: &str) -> String {
    match shell {
        "fish" => fish(language),
        "zsh" => zsh(),
        _ => bash(),
    }
}

fn fish(language: Language) -> String {
    let lines = |command: &'static Command| {
        let name = command.name();
        let help = fish_quoted(language.text(command.summary));
        let after = format!(" -n '__fish_seen_subcommand_from {name}'");
        let mut lines =
            format!("complete -c cube -n __fish_use_subcommand -f -a {name} -d {help}\n");
        lines += &format!("complete -c cube{after} -a '{}'\n", keywords(command));
        lines.extend(own_flags(command).map(|flag| fish_flag(language, &after, flag)));
        lines
    };
    let flags = program_flags().map(|flag| fish_flag(language, "", flag));
    let commands = Command::within(Scope::Shell).map(lines);
    flags.chain(commands).collect()
}

fn fish_flag(language: Language, condition: &str, flag: &Flag) -> String {
    let values = flag.value.map(|_| format!(" -x -a '{}'", choices(flag)));
    let name = &flag.name[2..];
    let values = values.unwrap_or_default();
    let help = fish_quoted(language.text(flag.help));
    format!("complete -c cube{condition} -l {name}{values} -d {help}\n")
}

fn bash() -> String {
    let words = shell_words(
        "\"${COMP_WORDS[@]:1:COMP_CWORD-1}\"",
        "${COMP_WORDS[COMP_CWORD-1]}",
    );
    let reply = "COMPREPLY=($(compgen -W \"$offers\" -- \"${COMP_WORDS[COMP_CWORD]}\"))";
    format!("_cube() {{\n{words}    {reply}\n}}\ncomplete -o default -F _cube cube\n")
}

fn zsh() -> String {
    let words = shell_words("\"${(@)words[2,CURRENT-1]}\"", "${words[CURRENT-1]}");
    let reply = "compadd -- ${=offers} || _files";
    let start = "if [[ $funcstack[1] == _cube ]]; then _cube; else compdef _cube cube; fi";
    format!("#compdef cube\n_cube() {{\n{words}    {reply}\n}}\n{start}\n")
}

/// Code for bash and zsh that sets `offers`, given the words so far and the last of them.
fn shell_words(earlier: &str, previous: &str) -> String {
    let names = joined(Command::within(Scope::Shell).map(Command::name), " ");
    let flags = joined(program_flags().map(|flag| flag.name), " ");
    let lines = |command: &'static Command| {
        let own = joined(own_flags(command).map(|flag| flag.name), " ");
        let name = command.name();
        let keywords = keywords(command);
        format!("            {name}) offers='{keywords} {own}'; break ;;\n")
    };
    let value = |flag: &&Flag| format!("        {}) offers='{}' ;;\n", flag.name, choices(flag));
    let commands = String::from_iter(Command::within(Scope::Shell).map(lines));
    let values = String::from_iter(FLAGS.iter().filter(|f| f.value.is_some()).map(value));
    format!(
        "    local word offers='{names}'\n    for word in {earlier}; do\n        case $word in\n\
         {commands}        esac\n    done\n    case \"{previous}\" in\n\
         {values}        *) offers=\"$offers {flags}\" ;;\n    esac\n"
    )
}

fn program_flags() -> impl Iterator<Item = &'static Flag> {
    FLAGS
        .iter()
        .copied()
        .filter(|flag| flag.scope == FlagScope::Program)
}

fn own_flags(command: &Command) -> impl Iterator<Item = &'static Flag> {
    command
        .flags
        .iter()
        .copied()
        .filter(|flag| flag.scope == FlagScope::Command)
}

/// `help` takes the commands too.
fn keywords(command: &Command) -> String {
    let own = command
        .argument
        .keywords
        .iter()
        .copied()
        .filter(|word| word.is_ascii());
    let topics = Command::all().map(Command::name);
    joined(
        own.chain(topics.filter(|_| command.argument.rest == Rest::Topic)),
        " ",
    )
}

/// A value in capitals stands for anything, and has none.
fn choices(flag: &Flag) -> String {
    let values = flag.value.unwrap_or_default().split('|');
    joined(
        values.filter(|value| !value.contains(char::is_uppercase)),
        " ",
    )
}

fn fish_quoted(text: &str) -> String {
    format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"))
}
