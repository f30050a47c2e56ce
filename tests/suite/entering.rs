//! Typing in a real cube.

use crate::program::{cube, play};

const MOVES: &str = "R U F2 L";

fn faces() -> [String; 6] {
    let letters = cube(&["state", "colors", MOVES], "").out;
    std::array::from_fn(|face| letters[face * 9..][..9].into())
}

/// The front face with its first sticker wrong.
fn mistyped(front: &str) -> String {
    format!(
        "{}{}",
        if front.starts_with('W') { 'G' } else { 'W' },
        &front[1..]
    )
}

#[test]
fn entering_survives_mistakes_without_losing_faces() {
    let [u, r, f, d, l, b] = faces();
    let first_half = ["enter", &u, "WWWW", &u, &d, "redo", &r, &mistyped(&f)];
    let second_half = ["KKKKRKKKK", "B1 R", &d, &l, &b, &f];
    let run = play([&first_half[..], &second_half].concat().join("\n"));
    run.assert_played(MOVES, 0);
    for report in [
        "has 4",
        "Face U already",
        "`K` is an unknown",
        "B1 has not",
        "F1 should be",
    ] {
        run.assert_reports(report);
    }
}

#[test]
fn one_sticker_is_mended_by_fix_or_by_its_name() {
    let [u, r, f, d, l, b] = faces();
    let typed = ["enter", &u, &r, &mistyped(&f), &d, &l, &b].join("\n");
    for remedy in [
        "fix".to_owned(),
        "고치기".to_owned(),
        format!("f1 {}", &f[..1]),
    ] {
        play(format!("{typed}\n{remedy}\nU")).assert_played(&format!("{MOVES} U"), 1);
    }
}

#[test]
fn a_face_may_come_in_rows_and_in_korean_initials() {
    let initials = [
        ('W', "흰"),
        ('Y', "노"),
        ('R', "빨"),
        ('O', "주"),
        ('B', "파"),
        ('G', "초"),
    ];
    let rows =
        faces().map(|face| format!("{}\nWWW\nredo\n{}\n{}", &face[..3], &face[3..6], &face[6..]));
    let korean = initials
        .iter()
        .fold(rows.join("\n"), |text, (letter, initial)| {
            text.replace(*letter, initial)
        });
    for typed in [rows.join("\n"), korean] {
        let run = play(format!("enter\n{typed}"));
        run.assert_played(MOVES, 0);
        assert!(run.errors.is_empty() && run.out.contains("Row 3 of 3 of face B"));
    }
}

#[test]
fn entering_ends_with_how_to_hold_the_cube_and_what_to_type() {
    let out = cube(&[], format!("enter\n{}", faces().join("\n")))
        .out
        .replace('\n', " ");
    for words in [
        "is possible",
        "blue on top and orange in front",
        "`solve`",
        "`hint`",
    ] {
        assert!(out.contains(words), "{words}");
    }
}

#[test]
fn entering_can_be_cancelled_or_undone() {
    let faces = faces();
    play(format!("R\nenter\n{}\ncancel\nU", faces[0])).assert_played("R U", 2);
    play(format!("R\nenter\n{}\nundo", faces.join("\n"))).assert_played("R", 1);
    play(format!("R\nenter\n{}", faces[0])).assert_reports("unfinished");
}
