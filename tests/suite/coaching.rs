//! Hints by CFOP.

use crate::json::objects;
use crate::program::{cube, widest};

const SCRAMBLE: &str = "F2 L2 U2 B2 U2 B2 L U2 F2 L2 F2 D L F' L D2 L' U' F D2";

#[test]
fn the_method_and_the_colour_last_at_the_prompt() {
    let input = format!(
        "{SCRAMBLE}\nhint --method cfop --on green\nplay\nhint\nteach\nhint --method beginner"
    );
    let lines = objects(&["--mode=standard"], &input);
    let first = |line: usize| &lines[line]["steps"].items()[0];
    assert!(first(1)["text"].text().contains("four green edges"));
    assert_eq!(
        [3, 4, 5].map(|line| &first(line)["stage"]),
        ["pair", "pair", "first-layer corners"]
    );
    assert!(first(5)["text"].text().contains("four green corners"));
}

#[test]
fn cfop_hints_fit_one_screen_and_win() {
    for (seed, language) in (1..20).zip(["ko", "en"].into_iter().cycle()) {
        let options = [
            "--method=cfop",
            "--lang",
            language,
            "--seed",
            &seed.to_string(),
        ];
        let run = cube(&options, format!("scramble\n{}", "hint\nplay\n".repeat(8)));
        assert!(run.out.contains("축하합니다") || run.has_won());
        for hint in run
            .out
            .split("CUBE> ")
            .filter(|part| part.starts_with("hint"))
        {
            assert!(hint.lines().count() <= 24 && widest(hint) < 80, "{hint}");
        }
    }
}
