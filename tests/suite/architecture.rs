//! Tests that check the order of the layers, and that `help json` lists every key.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::json::{Json, objects};
use crate::program::cube;

/// Returns the files under a path, without those that belong to no layer of the library.
fn source_files(path: PathBuf) -> Vec<PathBuf> {
    let others = ["build", "process", "tests.rs", "main.rs", "lib.rs"];
    if others.iter().any(|name| path.ends_with(name)) {
        return Vec::new();
    }
    if path.is_file() {
        return vec![path];
    }
    let entries = fs::read_dir(path).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.flat_map(source_files).collect()
}

/// Returns the word after each `crate::` in the code.
fn layers_named(source: &str) -> impl Iterator<Item = &str> {
    let lines = source.lines().map(str::trim_start);
    let code = lines.filter(|line| !line.starts_with("//"));
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    paths.filter_map(|path| path.split(|c: char| !c.is_alphanumeric()).next())
}

/// Reads a file, with `crate::` in the place of each chain of `super::` that leads to the root.
fn with_absolute_paths(path: &Path, module: &Path) -> String {
    let depth = module.iter().filter(|&name| name != "mod").count();
    let source = fs::read_to_string(path).unwrap();
    source.replace(&"super::".repeat(depth), "crate::")
}

#[test]
fn each_layer_imports_only_those_above_it() {
    let root = include_str!("../../src/lib.rs").lines();
    let layers = root.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    let layers = Vec::from_iter(layers);
    let rank = |name: &str| layers.iter().position(|&layer| layer == name).expect(name);
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut crossings = 0;
    for path in source_files(src.clone()) {
        let inner = path.strip_prefix(&src).unwrap().with_extension("");
        let own = inner.iter().next().unwrap().to_str().unwrap();
        for used in layers_named(&with_absolute_paths(&path, &inner)) {
            assert!(rank(used) <= rank(own), "{path:?} uses {used}");
            crossings += usize::from(used != own);
        }
    }
    assert!(crossings > 200, "{crossings}");
}

fn words(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Returns the keys of an object, at any depth.
fn keys_of(value: &Json) -> BTreeSet<String> {
    match value {
        Json::Object(members) => {
            let inner = members.iter().flat_map(|member| keys_of(&member.1));
            let own = members.iter().map(|member| member.0.clone());
            own.chain(inner).collect()
        }
        Json::List(items) => items.iter().flat_map(keys_of).collect(),
        _ => BTreeSet::new(),
    }
}

/// Returns the keys that `help json` lists in the row with this head.
fn declared(help: &str, head: &str) -> BTreeSet<String> {
    let table = help.split("\n\n").nth(1).unwrap().replace("\n ", " ");
    let row = table
        .lines()
        .find_map(|row| row.strip_prefix(&format!("{head} ")));
    words(row.unwrap_or_default())
}

/// Each sample is a few lines of a game, parted by `;`. The last shows one form of an answer.
#[rustfmt::skip]
const SAMPLES: &[&str] = &[
    "scramble", "random", "R;undo", "R;undo;redo", "reset", "show", "R;history", "R;hint",
    "R;solve;next", "R U;solve;next;back", "R;solve;play", "teach", "enter", "R U;solve", "state",
    "load UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB", "analyze R U", "check R | R'",
    "link R", "R U;find cross", "R U;find eo,dr", "case t", "R U R' U R U2 R';case", "algs",
    "R U;review U' R'", "memo R U", "help", "mode standard", "lang en", "stats", "times",
    "sessions", "insert F R U R' D R U' R' D' L | L' F'",
];

#[test]
fn help_json_has_every_key_that_an_answer_gives() {
    let help = cube(&["help", "json"], "").out;
    let general = &declared(&help, "any line") | &declared(&help, "in a game");
    for sample in SAMPLES {
        let command = sample.rsplit(';').next().unwrap().split(' ').next();
        let answers = objects(&["--keep-going"], &sample.replace(';', "\n"));
        let given = keys_of(&answers[answers.len() - 2]);
        assert!(!given.contains("error"), "{sample}: {answers:?}");
        let known = &general | &declared(&help, command.unwrap());
        assert_eq!(&given - &known, BTreeSet::new(), "{sample}");
    }
}
