//! Whole sessions, one a file in tests/transcripts.
//!
//! A file holds the arguments, the input, the screen and the exit status, with `----` lines
//! between them. After a deliberate change, `UPDATE=1 cargo test` rewrites the last two.

use std::path::Path;
use std::{env, fs};

use crate::lines::unescaped;
use crate::program::World;

const DIVIDER: &str = "----\n";

fn replayed(transcript: &str) -> String {
    let mut sections = transcript.split(DIVIDER);
    let arguments = sections.next().unwrap();
    let input = sections.next().unwrap();
    let world = World {
        seconds: 31,
        ..World::default()
    };
    let words: Vec<&str> = arguments.split_whitespace().skip(1).collect();
    let run = world.run(&words, &unescaped(input)[..]);
    [arguments, input, &run.screen, &format!("{}\n", run.status)].join(DIVIDER)
}

#[test]
fn every_transcript_repeats() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/transcripts");
    let paths = Vec::from_iter(
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path()),
    );
    assert!(!paths.is_empty());
    for path in paths {
        let expected = fs::read_to_string(&path).unwrap();
        let actual = replayed(&expected);
        if env::var_os("UPDATE").is_some() {
            fs::write(&path, &actual).unwrap();
        }
        assert!(
            actual == fs::read_to_string(&path).unwrap(),
            "{path:?}:\n{actual}"
        );
    }
}
