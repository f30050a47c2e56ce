//! Encodings, limits and arbitrary bytes.

use std::io::{self, Read};

use crate::chance::Chance;
use crate::program::{World, cube, play};

/// Hands over one byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    let [little, big] = [u16::to_le_bytes, u16::to_be_bytes].map(utf16);
    [text.into(), marked.into(), little, big]
}

#[test]
fn every_encoding_and_line_end_plays_alike_however_it_arrives() {
    for ending in ["\n", "\r\n", "\r"] {
        for bytes in encodings(&"// 연습 🎲\n\nR U’\nhello\nF2 D".replace('\n', ending)) {
            let slow = World::english().run(&["--quiet"], Trickle(&bytes));
            slow.assert_played("R U' F2 D", 5);
            slow.assert_reports("line 4,");
            assert_eq!(play(&bytes).screen, slow.screen);
        }
    }
}

#[test]
fn broken_utf16_refuses_its_line() {
    for bytes in [
        &b"\xff\xfeR\0\n\0U\0\x00\xd8\n\0"[..],
        b"\xff\xfeR\0\n\0U\0'",
    ] {
        play(bytes).assert_played("R", 1);
        play(bytes).assert_reports("line 2, column 2");
    }
}

#[test]
fn a_line_may_have_16_mib_and_no_more() {
    let line = |bytes: usize| format!("R{}\nF\n", " ".repeat(bytes - 1));
    play(line(16 << 20)).assert_played("R F", 2);
    let run = play(line((16 << 20) + 1));
    run.assert_played("F", 1);
    run.assert_reports("16 MiB");
}

#[test]
fn a_line_may_have_ten_million_steps_and_no_more() {
    play("U9999999 R").assert_played("U' R", 10_000_000);
    let flat = "U2".repeat(5_000_001);
    for line in [
        "U10000000 R",
        "((R U)9999)9999",
        "U99999999999999999999999",
        &flat,
    ] {
        let run = play(format!("{line}\nF"));
        run.assert_played("F", 1);
        run.assert_reports("10 million");
    }
}

#[test]
fn a_long_line_is_checked_whole_and_then_played_whole() {
    let pairs = "R U ".repeat(105 * 1000);
    play(format!("{pairs}(F)")).assert_played("F", 210_001);
    play(format!("({pairs}F)' D")).assert_played("F' D", 210_002);
    play(format!("{pairs}F Q D")).assert_played("F", 210_001);
    play(format!("{pairs}F (")).assert_played("", 0);
}

#[test]
fn brackets_nest_64_deep_and_empty_ones_cost_nothing() {
    let nested = |depth: usize| format!("{}R{}", "(".repeat(depth), ")".repeat(depth));
    play(nested(64)).assert_played("R", 1);
    play(nested(65)).assert_reports("64 deep");
    play("((((R0)99999)99999)99999)99999 U").assert_played("U", 1);
}

/// Rereading the rest of the line for each of its parts would take hours.
#[test]
fn a_line_of_one_fragment_many_times_over_comes_to_an_end() {
    for fragment in FRAGMENTS.iter().chain(&["1:", "1.1", "Aa:", "#1:", "(1"]) {
        let line = fragment.replace(['\n', '\r'], " ").repeat(200_000);
        assert!(cube(&["--quiet"], line).errors.len() < 500, "{fragment}");
    }
}

#[test]
fn the_caret_counts_columns_as_a_terminal_does() {
    let report = play("섞기: Ｒ\t\x07U").errors;
    assert!(report.starts_with("line 1, column 7: `\\x07`"), "{report}");
    assert!(
        report.ends_with("\n  섞기: Ｒ \\x07U\n           ^\n"),
        "{report}"
    );
}

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "R", "U", "f", "w", "M", "x", "i", "Q", "S", "'", "’", "2", "13", "0", " ", " ", "\t", "\n",
    "\n", "\r", "(", ")", "[", "]", ",", ":", "：", ".", "*", "@", "|", "#", "//", "\x1b", "\x1b[",
    "\u{9b}", "\u{200b}", "\u{202e}", "한", "Ｒ", "é", "DNF", "1.", "Cross", "\nundo", "\nredo",
    "\nstate ", "\nanalyze ", "\ncheck ", "\nload ", "\nenter\n", "cancel", "WWWWWWWWW", "\nhistory",
    "\nhint\n", "\nplay\n", "\nrandom ", "\nnext\n", "\nback\n", "\nfix\n", "\nmode standard\n", "/*",
    "*/", ";", "\"", "9.50", "--", "--fast", "-", "v", "·", "\x1b[200~", "https://alg.cubing.net/?alg=",
    "%2", "&", "=", "UUUUUUUUURRRRRRRRRFFFFFFFFF", "DDDDDDDDDLLLLLLLLLBBBBBBBBB", "\nlink ", "흰",
];

fn noise(chance: &mut Chance) -> Vec<u8> {
    let length = chance.below(40);
    let fragment = |_| match chance.below(15) {
        0 => vec![chance.below(256) as u8],
        _ => chance.pick(FRAGMENTS).into(),
    };
    (0..length).flat_map(fragment).collect()
}

#[test]
fn no_bytes_cause_a_panic_or_reach_the_terminal() {
    let mut chance = Chance::new(1);
    let forms: [&[&str]; 6] = [
        &[],
        &["--quiet"],
        &["--json"],
        &["state"],
        &["check"],
        &["analyze"],
    ];
    for _ in 0..6000 {
        let mode = ["--mode", chance.pick(&["classic", "standard"])];
        let language = ["--lang", chance.pick(&["ko", "en"])];
        let input = noise(&mut chance);
        let run = cube(&[chance.pick(&forms), &mode, &language].concat(), &input);
        let is_raw = |c: char| c.is_control() && c != '\n' || c == '\u{202e}';
        assert!(run.status <= 1 && !run.screen.contains(is_raw), "{input:?}");
    }
}

#[test]
fn wide_symbols_and_direction_marks_keep_the_caret_true() {
    assert!(
        play("✅✅: R ?")
            .errors
            .contains("\n  ✅✅: R ?\n      ^\n")
    );
    let report = cube(&["state"], "R\u{200f}\u{200e}\u{61c}?").errors;
    assert!(
        report.is_ascii() && report.contains("\\u{200f}"),
        "{report}"
    );
}

#[test]
fn half_a_letter_at_a_terminal_is_not_blamed_on_a_file() {
    let line = &"R한".as_bytes()[..3];
    assert!(
        World::terminal()
            .run(&[], line)
            .errors
            .contains("Backspace")
    );
    play(line).assert_reports("save the file");
}
