//! The order of the layers.

use std::fs;
use std::path::{Path, PathBuf};

/// Without those that are no part of the library.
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

/// The word after each `crate::` in the code.
fn layers_named(source: &str) -> impl Iterator<Item = &str> {
    let lines = source.lines().map(str::trim_start);
    let code = lines.filter(|line| !line.starts_with("//"));
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    paths.filter_map(|path| path.split(|c: char| !c.is_alphanumeric()).next())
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
        for used in layers_named(&fs::read_to_string(&path).unwrap()) {
            assert!(rank(used) <= rank(own), "{path:?} uses {used}");
            crossings += usize::from(used != own);
        }
    }
    assert!(crossings > 200, "{crossings}");
}

#[test]
fn the_build_script_borrows_no_layer_that_reads_text() {
    let script = include_str!("../../src/solver/two_phase/build/main.rs");
    let borrowed = script
        .lines()
        .filter_map(|line| line.strip_prefix("#[path = \"../../../"));
    assert_eq!(
        Vec::from_iter(borrowed),
        ["cube/mod.rs\"]", "cubie\"]", "search\"]"]
    );
}
