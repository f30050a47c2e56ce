//! Completion scripts for bash, zsh and fish.

use super::layout::joined;
use super::style::Style;
use crate::command::{Catalog, FLAGS, Flag, FlagScope, Scope, Spec};

impl Style {
    pub(super) fn completions(self, shell: &str, catalog: Catalog) -> String {
        match shell {
            "fish" => self.fish(catalog),
            "zsh" => zsh(catalog),
            _ => bash(catalog),
        }
    }

    fn fish(self, catalog: Catalog) -> String {
        let command = |spec: &'static Spec| {
            let (name, help) = (spec.name(), fish_quoted(self.text(spec.help.summary)));
            let after = format!(" -n '__fish_seen_subcommand_from {name}'");
            let mut lines =
                format!("complete -c cube -n __fish_use_subcommand -f -a {name} -d {help}\n");
            lines += &format!("complete -c cube{after} -a '{}'\n", keywords(spec, catalog));
            lines.extend(own_flags(spec).map(|flag| self.fish_flag(&after, flag)));
            lines
        };
        let flags = program_flags().map(|flag| self.fish_flag("", flag));
        let commands = catalog.within(Scope::Shell).map(command);
        flags.chain(commands).collect()
    }

    fn fish_flag(self, condition: &str, flag: &Flag) -> String {
        let values = flag.value.map(|_| format!(" -x -a '{}'", choices(flag)));
        let (name, values) = (&flag.name[2..], values.unwrap_or_default());
        let help = fish_quoted(self.text(flag.help));
        format!("complete -c cube{condition} -l {name}{values} -d {help}\n")
    }
}

fn bash(catalog: Catalog) -> String {
    let words = shell_words(
        catalog,
        "\"${COMP_WORDS[@]:1:COMP_CWORD-1}\"",
        "${COMP_WORDS[COMP_CWORD-1]}",
    );
    let reply = "COMPREPLY=($(compgen -W \"$offers\" -- \"${COMP_WORDS[COMP_CWORD]}\"))";
    format!("_cube() {{\n{words}    {reply}\n}}\ncomplete -o default -F _cube cube\n")
}

fn zsh(catalog: Catalog) -> String {
    let words = shell_words(
        catalog,
        "\"${(@)words[2,CURRENT-1]}\"",
        "${words[CURRENT-1]}",
    );
    let reply = "compadd -- ${=offers} || _files";
    let start = "if [[ $funcstack[1] == _cube ]]; then _cube; else compdef _cube cube; fi";
    format!("#compdef cube\n_cube() {{\n{words}    {reply}\n}}\n{start}\n")
}

/// Code for bash and zsh that sets `offers`, given the words so far and the last of them.
fn shell_words(catalog: Catalog, earlier: &str, previous: &str) -> String {
    let names = joined(catalog.within(Scope::Shell).map(Spec::name), " ");
    let flags = joined(program_flags().map(|flag| flag.name), " ");
    let command = |spec: &'static Spec| {
        let own = joined(own_flags(spec).map(|flag| flag.name), " ");
        let (name, keywords) = (spec.name(), keywords(spec, catalog));
        format!("            {name}) offers='{keywords} {own}'; break ;;\n")
    };
    let value = |flag: &&Flag| format!("        {}) offers='{}' ;;\n", flag.name, choices(flag));
    let commands = String::from_iter(catalog.within(Scope::Shell).map(command));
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

fn own_flags(spec: &Spec) -> impl Iterator<Item = &'static Flag> {
    spec.flags
        .iter()
        .copied()
        .filter(|flag| flag.scope == FlagScope::Command)
}

/// `help` takes the commands too.
fn keywords(spec: &Spec, catalog: Catalog) -> String {
    let own = spec
        .argument
        .keywords
        .iter()
        .copied()
        .filter(|word| word.is_ascii());
    let topics = catalog.0.iter().map(|listing| listing.spec.name());
    joined(own.chain(topics.filter(|_| spec.name() == "help")), " ")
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
