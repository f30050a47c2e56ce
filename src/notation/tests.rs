use super::*;
use crate::cube::Move;

fn moves(script: Script) -> Vec<Move> {
    let unfold = |part: Algorithm| Vec::from_iter(part.moves());
    script.parts().flat_map(unfold).collect()
}

/// Says whether the short cut took the line in either mode.
fn assert_short_cut_agrees(line: &str) -> bool {
    let agrees = |mode| {
        let quick = Script::plain(line.as_bytes(), mode).map(moves)?;
        let (script, flaws) = Script::read(line, mode).unwrap();
        assert!(flaws.is_none() && moves(script) == quick, "{line:.40}");
        Some(())
    };
    [Mode::Classic, Mode::Standard].map(agrees) != [None, None]
}

#[test]
fn the_short_cut_agrees_with_the_parser_on_all_short_lines() {
    let letters = ["R", "B", "2", "'", " ", "\t", "3", "r", "w", ""];
    let line = |code: usize| [1, 10, 100, 1000].map(|unit| letters[code / unit % 10]);
    let taken = (0..10_000).filter(|&code| assert_short_cut_agrees(&line(code).concat()));
    assert!(taken.count() > 900);
}

#[test]
fn a_move_keeps_its_suffix_where_a_long_line_is_divided() {
    for lead in PART_SIZE - 3..=PART_SIZE {
        let line = |ending| "U".repeat(lead) + ending;
        assert!(assert_short_cut_agrees(&line("R'F2 L")));
        assert!(!assert_short_cut_agrees(&line("R2'")));
        assert!(!assert_short_cut_agrees(&line("R23")));
    }
}
