//! Each row of lines.tsv: some input, and the cube, the count and the report that it gives.

use cube::Mode;

use crate::program::{cube, cube_after};

/// The bytes that one escape stands for, and its length without the backslash.
fn escape(text: &str) -> (Vec<u8>, usize) {
    let number = |digits| u32::from_str_radix(&text[1..=digits], 16).unwrap();
    match &text[..1] {
        "n" => (vec![b'\n'], 1),
        "r" => (vec![b'\r'], 1),
        "t" => (vec![b'\t'], 1),
        "x" => (vec![number(2) as u8], 3),
        "u" => (char::from_u32(number(4)).unwrap().to_string().into(), 5),
        other => panic!("unknown escape {other}"),
    }
}

pub(crate) fn unescaped(text: &str) -> Vec<u8> {
    let mut parts = text.split('\\');
    let mut bytes = Vec::from(parts.next().unwrap());
    for part in parts {
        let (meaning, length) = escape(part);
        bytes.extend(meaning.iter().chain(&part.as_bytes()[length..]));
    }
    bytes
}

fn holds(row: &str) -> bool {
    let fields: Vec<&str> = row.split('\t').collect();
    let [mode, input, moves, count, report] = fields.try_into().unwrap();
    let run = cube(
        &["--quiet", "--keep-going", "--mode", mode],
        unescaped(input),
    );
    let mode = match mode {
        "classic" => Mode::Classic,
        _ => Mode::Standard,
    };
    let is_reported = match report {
        "-" => run.errors.is_empty(),
        words => run.errors.contains(words),
    };
    let is_played = run.ends_on(&cube_after(moves.trim_matches('-'), mode));
    is_played && is_reported && run.count().to_string() == count && run.status == 0
}

#[test]
fn every_row_holds() {
    let rows = include_str!("../lines.tsv").lines().skip(1);
    let failed: Vec<&str> = rows.filter(|row| !holds(row)).collect();
    assert!(failed.is_empty(), "{failed:#?}");
}
