//! The examples of the README and the reference: each `console` block is run, and must print what it shows.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use crate::program::Home;
use crate::table::commands;

const README: &str = include_str!("../../README.md");
const REFERENCE: &str = include_str!("../../src/reference.md");

fn screen(script: &str) -> String {
    let folder = Path::new(env!("CARGO_BIN_EXE_cube")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {script}")]);
    shell.env("PATH", path).env("LC_ALL", "en_US.UTF-8");
    let home = Home::default();
    shell.env("CUBE_HOME", &home.0);
    String::from_utf8(shell.output().unwrap().stdout).unwrap()
}

/// A game is given the lines that follow its prompts.
fn script(command: &str, shown: &str) -> String {
    let typed = shown.lines().filter_map(|line| line.strip_prefix("CUBE> "));
    match Vec::from_iter(typed).join("\n") {
        lines if lines.is_empty() => command.to_owned(),
        lines => format!("{command} <<'END'\n{lines}\nEND"),
    }
}

/// A line of `...` stands for any lines, and a time for any time.
fn assert_shows(screen: &str, shown: &str) {
    let timeless = |line: &str| line.split("Time: ").next().unwrap().to_owned() + "\n";
    let [screen, shown] = [screen, shown].map(|text| String::from_iter(text.lines().map(timeless)));
    let mut stretches = shown.split("...\n");
    let mut rest = screen
        .strip_prefix(stretches.next().unwrap())
        .expect(&screen);
    for stretch in stretches {
        rest = rest.split_once(stretch).expect(&screen).1;
    }
    assert!(rest.is_empty() || shown.ends_with("...\n"), "{screen}");
}

#[test]
fn the_examples_print_what_they_show() {
    let blocks = [README, REFERENCE]
        .into_iter()
        .flat_map(|page| page.split("```console").skip(1));
    let blocks = blocks.map(|block| block.split("```").next().unwrap());
    let examples = Vec::from_iter(blocks.flat_map(|block| block.split("\n$ ").skip(1)));
    assert!(examples.len() >= 12);
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        assert_shows(&screen(&script(command, shown)), shown);
    }
}

#[test]
fn every_command_and_option_is_documented() {
    let usage = screen("cube --help");
    let options = usage
        .split_whitespace()
        .filter(|word| word.starts_with("--"));
    let names = commands().into_iter().map(|command| command.name);
    for name in names.chain(options.map(|word| word.trim_end_matches(',').to_owned())) {
        assert!(REFERENCE.contains(&format!("`{name}")), "{name}");
    }
}
