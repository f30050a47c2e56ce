//! `completions` prints a script for the Tab key of bash, zsh or fish.

use crate::dispatch::{Argument, Command, Context, Flag, Request, Rest, Scope, Table};
use crate::error::Result;
use crate::text::{Language, Phrase, joined};

pub(super) static COMPLETIONS: Command = Command {
    words: &["completions"],
    argument: Argument::new("bash|zsh|fish", Rest::Nothing).with_required(&["bash", "zsh", "fish"]),
    scope: Scope::Shell,
    summary: Phrase::new(
        "print a script for a shell's Tab key",
        "셸의 탭 자동 완성 스크립트를 출력합니다",
    ),
    details: Phrase::new(
        "Load it from your shell's start-up file: `source <(cube completions bash)`, the same \
         for zsh after `compinit`, or `cube completions fish | source`.",
        "셸의 시작 파일에서 불러오세요: `source <(cube completions bash)`. zsh도 `compinit` \
         뒤에 같은 방법이고, fish는 `cube completions fish | source`입니다.",
    ),
    example: "cube completions bash",
    keys: "text",
    ..Command::new(completions)
};

fn completions(request: &Request, context: &mut Context) -> Result {
    let script = match request.keyword {
        Some("fish") => fish(request.page.language, context.table),
        Some("zsh") => zsh(context.table),
        _ => bash(context.table),
    };
    context.answer(request.page.text_answer(&script, vec![]).verbatim())
}

fn fish(language: Language, table: &Table) -> String {
    let first = format!("not __fish_seen_subcommand_from {}", command_names(table));
    let mut script =
        String::from_iter(program_flags(table).map(|flag| fish_flag(language, "", flag)));
    for command in table.within(Scope::Shell) {
        let (name, words) = (command.name(), keywords(command, table));
        let help = fish_quoted(language.text(command.summary));
        let after = format!(" -n '__fish_seen_subcommand_from {name}'");
        let files = if command.argument.rest == Rest::File {
            "-F"
        } else {
            "-f"
        };
        script += &format!("complete -c cube -n '{first}' -f -a {name} -d {help}\n");
        script += &format!("complete -c cube{after} {files} -a '{words}'\n");
        script.extend(own_flags(command).map(|flag| fish_flag(language, &after, flag)));
    }
    script
}

fn fish_flag(language: Language, condition: &str, flag: &Flag) -> String {
    let values = flag.value.map(|_| format!(" -x -a '{}'", choices(flag)));
    let name = &flag.name[2..];
    let values = values.unwrap_or_default();
    let help = fish_quoted(language.text(flag.help));
    format!("complete -c cube{condition} -l {name}{values} -d {help}\n")
}

/// Bash makes a word of the `=` in `--lang=ko`.
fn bash(table: &Table) -> String {
    let words = shell_words(table, "\"${COMP_WORDS[@]:1:COMP_CWORD-1}\"");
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

fn zsh(table: &Table) -> String {
    let words = shell_words(table, "\"${(@)words[2,CURRENT-1]}\"");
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

/// Returns code for bash and zsh that sets `offers`, from the earlier words, the `previous` one and
/// the `current` one. Where nothing is offered, the shell offers files.
fn shell_words(table: &Table, earlier: &str) -> String {
    let names = command_names(table);
    let flags = joined(program_flags(table).map(|flag| flag.name), " ");
    let in_shell = table.within(Scope::Shell).into_iter();
    let commands = String::from_iter(in_shell.map(|command| command_case(command, table)));
    let value = |flag: &Flag| format!("        {}) offers='{}' ;;\n", flag.name, choices(flag));
    let with_value = table.flags().into_iter().filter(|f| f.value.is_some());
    let values = String::from_iter(with_value.map(value));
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

fn command_case(command: &Command, table: &Table) -> String {
    let own = joined(own_flags(command).map(|flag| flag.name), " ");
    let name = command.name();
    format!(
        "            {name}) offers='{}' own='{own}'; break ;;\n",
        keywords(command, table)
    )
}

fn command_names(table: &Table) -> String {
    joined(
        table.within(Scope::Shell).into_iter().map(Command::name),
        " ",
    )
}

fn program_flags(table: &Table) -> impl Iterator<Item = &'static Flag> {
    table.flags().into_iter().filter(|flag| flag.is_general())
}

fn own_flags(command: &Command) -> impl Iterator<Item = &'static Flag> {
    command
        .flags
        .iter()
        .copied()
        .filter(|flag| !flag.is_general())
}

fn keywords(command: &Command, table: &Table) -> String {
    let mut words = command.keywords(table);
    words.retain(|word| word.is_ascii());
    words.join(" ")
}

fn choices(flag: &Flag) -> String {
    flag.choices().join(" ")
}

fn fish_quoted(text: &str) -> String {
    format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"))
}
