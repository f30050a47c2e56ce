use super::brackets::PART_SIZE;
use crate::cube::{Mode, Move};
use crate::notation::*;

fn moves(script: Script) -> Vec<Move> {
    let unfold = |part: Algorithm| Vec::from_iter(part.moves());
    script.parts().flat_map(unfold).collect()
}

/// Says whether the fast reader took the line in either mode.
fn assert_readers_agree(line: &str) -> bool {
    let agrees = |mode| {
        let quick = Script::plain(line.as_bytes(), mode).map(moves)?;
        let code = code(line.as_bytes()).expect(line);
        let (script, warning) = Script::read(&code, mode).expect(line);
        assert!(warning.is_none() && moves(script) == quick, "{line:.40}");
        Some(())
    };
    [Mode::Classic, Mode::Standard].map(agrees) != [None, None]
}

/// Counts how many of all lines of up to so many pieces the fast reader takes.
fn lines_taken(pieces: &[&str], length: u32) -> usize {
    let piece = |code: usize, place| pieces[code / pieces.len().pow(place) % pieces.len()];
    let line = |code| String::from_iter((0..length).map(|place| piece(code, place)));
    let lines = (0..pieces.len().pow(length)).map(line);
    lines.filter(|line| assert_readers_agree(line)).count()
}

#[test]
fn the_fast_reader_agrees_with_the_parser_on_all_short_lines() {
    assert!(lines_taken(&["R", "B", "2", "'", " ", "\t", "3", "r", "w", ""], 5) > 7000);
    assert!(lines_taken(&["R", "(", ")", "[", "]", ",", ":", "2", "'"], 6) > 3000);
    assert!(lines_taken(&["U", "2", "/", "*", "/*", "*/", "#", ":", " "], 5) > 10_000);
}

#[test]
fn a_move_keeps_its_suffix_where_a_long_line_is_divided() {
    for lead in (60..=64).chain(PART_SIZE - 3..=PART_SIZE) {
        let line = |ending| "D'F2".to_owned() + &"U".repeat(lead - 4) + ending;
        assert!(assert_readers_agree(&line("R'F2 L")));
        assert!(assert_readers_agree(&line("R2'(U F)2'")));
        assert!(!assert_readers_agree(&line("R23")));
        assert!(!assert_readers_agree(&line("R2''")));
    }
}
