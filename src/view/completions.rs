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
    let first = format!("not __fish_seen_subcommand_from {}", command_names());
    let lines = |command: &'static Command| {
        let name = command.name();
        let help = fish_quoted(language.text(command.summary));
        let after = format!(" -n '__fish_seen_subcommand_from {name}'");
        let files = fish_files(command);
        let mut lines = format!("complete -c cube -n '{first}' -f -a {name} -d {help}\n");
        lines += &format!(
            "complete -c cube{after} {files} -a '{}'\n",
            keywords(command)
        );
        lines.extend(own_flags(command).map(|flag| fish_flag(language, &after, flag)));
        lines
    };
    let flags = program_flags().map(|flag| fish_flag(language, "", flag));
    let commands = Command::within(Scope::Shell).map(lines);
    flags.chain(commands).collect()
}

fn fish_files(command: &Command) -> &'static str {
    if command.argument.rest == Rest::File {
        "-F"
    } else {
        "-f"
    }
}

fn fish_flag(language: Language, condition: &str, flag: &Flag) -> String {
    let values = flag.value.map(|_| format!(" -x -a '{}'", choices(flag)));
    let name = &flag.name[2..];
    let values = values.unwrap_or_default();
    let help = fish_quoted(language.text(flag.help));
    format!("complete -c cube{condition} -l {name}{values} -d {help}\n")
}

/// Bash makes a word of the `=` in `--lang=ko`.
fn bash() -> String {
    let words = shell_words("\"${COMP_WORDS[@]:1:COMP_CWORD-1}\"");
    format!(
        r#"_cube() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD-1]}}
    [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD-2]}}
    [[ $current == = ]] && current=
{words}    COMPREPLY=($(compgen -W "$offers" -- "$current"))
}}
complete -o default -F _cube cube
"#
    )
}

fn zsh() -> String {
    let words = shell_words("\"${(@)words[2,CURRENT-1]}\"");
    format!(
        r#"#compdef cube
_cube() {{
    local current=${{words[CURRENT]}} previous=${{words[CURRENT-1]}}
    compset -P '--*='
{words}    compadd -- ${{=offers}} || _files
}}
if [[ $funcstack[1] == _cube ]]; then _cube; else compdef _cube cube; fi
"#
    )
}

/// Code for bash and zsh that sets `offers`, from the earlier words, the `previous` one and the
/// `current` one. Where nothing is offered, the shell offers files.
fn shell_words(earlier: &str) -> String {
    let names = command_names();
    let flags = joined(program_flags().map(|flag| flag.name), " ");
    let commands = String::from_iter(Command::within(Scope::Shell).map(command_case));
    let value = |flag: &&Flag| format!("        {}) offers='{}' ;;\n", flag.name, choices(flag));
    let values = String::from_iter(FLAGS.iter().filter(|f| f.value.is_some()).map(value));
    format!(
        r#"    local word own offers='{names}'
    [[ $current == --*=* ]] && previous=${{current%%=*}} current=${{current#*=}}
    for word in {earlier}; do
        case $word in
{commands}        esac
    done
    [[ $current == -* ]] && offers="$own {flags}"
    case $previous in
{values}    esac
"#
    )
}

fn command_case(command: &Command) -> String {
    let own = joined(own_flags(command).map(|flag| flag.name), " ");
    let name = command.name();
    format!(
        "            {name}) offers='{}' own='{own}'; break ;;\n",
        keywords(command)
    )
}

fn command_names() -> String {
    joined(Command::within(Scope::Shell).map(Command::name), " ")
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

fn keywords(command: &Command) -> String {
    joined(command.keywords().filter(|word| word.is_ascii()), " ")
}

fn choices(flag: &Flag) -> String {
    joined(flag.choices(), " ")
}

fn fish_quoted(text: &str) -> String {
    format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"))
}
