//! The layers' order, and that no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A module, as the names on the way to it from the crate's root.
type Module = Vec<String>;

struct Import {
    path: Vec<String>,
    is_reexport: bool,
}

fn source_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let is_apart = |path: &PathBuf| {
        ["build", "process", "tests.rs", "main.rs", "lib.rs"]
            .iter()
            .any(|n| path.ends_with(n))
    };
    let files = |path: PathBuf| {
        if path.is_dir() {
            source_files(&path)
        } else {
            vec![path]
        }
    };
    paths
        .filter(|path| !is_apart(path))
        .flat_map(files)
        .collect()
}

fn modules() -> BTreeMap<Module, Vec<Import>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let names = path.strip_prefix(&root).unwrap().with_extension("");
        let names = names.iter().map(|name| name.to_str().unwrap().to_owned());
        (
            names.filter(|name| name != "mod").collect(),
            imports(&fs::read_to_string(path).unwrap()),
        )
    };
    source_files(&root).into_iter().map(read).collect()
}

/// Those at the top of a file. Every path that names another module must stand there.
fn imports(source: &str) -> Vec<Import> {
    let is_code = |line: &&str| !line.trim_start().starts_with("//");
    let code = Vec::from_iter(source.lines().filter(is_code)).join(" ");
    let mut imports = Vec::new();
    for statement in code.replace("(in crate::", "(").split(';').map(str::trim) {
        let halves = statement.split_once("use ");
        let Some((lead, tree)) = halves.filter(|h| h.0.len() <= "pub(crate) ".len()) else {
            assert!(!statement.contains("crate::"), "{statement}");
            continue;
        };
        let is_reexport = !lead.is_empty();
        imports.extend(paths(tree).map(|path| Import { path, is_reexport }));
    }
    imports
}

/// `a::{b, c::d}` is `a::b` and `a::c::d`.
fn paths(tree: &str) -> impl Iterator<Item = Vec<String>> {
    let (stem, leaves) = tree.split_once('{').unwrap_or(("", tree));
    let leaves = leaves
        .trim_end_matches(['}', ' '])
        .split(',')
        .map(str::trim);
    let path = move |leaf: &str| format!("{stem}{}", leaf.split(' ').next().unwrap());
    let names = |path: String| path.split("::").map(str::to_owned).collect();
    leaves.filter(|leaf| !leaf.is_empty()).map(path).map(names)
}

/// The file that defines what a path names, behind any re-exports. None outside the crate.
fn origin(all: &BTreeMap<Module, Vec<Import>>, from: &Module, path: &[String]) -> Option<Module> {
    let (first, rest) = path.split_first()?;
    let inner = [&from[..], &path[..1]].concat();
    let named = |import: &&Import| import.is_reexport && import.path.last() == Some(first);
    let onward = |module: Module| origin(all, &module, rest).or(Some(module));
    match first.as_str() {
        "crate" => origin(all, &Vec::new(), rest),
        "super" => onward(from[..from.len() - 1].to_vec()),
        _ if all.contains_key(&inner) => onward(inner),
        _ => origin(all, from, &all.get(from)?.iter().find(named)?.path),
    }
}

fn dependencies() -> BTreeMap<Module, BTreeSet<Module>> {
    let all = modules();
    let used = |(module, imports): (&Module, &Vec<Import>)| {
        let private = imports.iter().filter(|import| !import.is_reexport);
        let origins = private.filter_map(|import| origin(&all, module, &import.path));
        (
            module.clone(),
            origins.filter(|origin| origin != module).collect(),
        )
    };
    all.iter().map(used).collect()
}

#[test]
fn each_layer_imports_only_those_above_it() {
    let root = include_str!("../../src/lib.rs").lines();
    let layers =
        Vec::from_iter(root.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')));
    let rank = |module: &Module| layers.iter().position(|layer| *layer == module[0]).unwrap();
    let mut crossings = 0;
    for (module, used) in dependencies() {
        assert!(
            used.iter().all(|other| rank(other) <= rank(&module)),
            "{module:?}: {used:?}"
        );
        crossings += used.iter().filter(|other| other[0] != module[0]).count();
    }
    assert!(crossings > 200, "{crossings}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = dependencies();
    while let Some(leaf) = left
        .iter()
        .find(|(_, used)| used.iter().all(|m| !left.contains_key(m)))
    {
        left.remove(&leaf.0.clone());
    }
    assert!(left.is_empty(), "{:?}", left.keys());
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
