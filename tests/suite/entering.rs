//! Typing in a real cube.

use cube::Mode;

use crate::json::objects;
use crate::program::{World, cube, cube_after, play};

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
        "the blue centre on top and the orange centre in front",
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

/// A real cube's faces, with a word for each of W, R, G, Y, O and B.
fn in_words(words: [&str; 6], between: &str) -> String {
    let letters = cube(&["--mode", "standard", "state", "colors", MOVES], "").out;
    let word = |letter| words["WRGYOB".find(letter).unwrap()];
    let faces = [0, 1, 2, 3, 4, 5]
        .map(|face| Vec::from_iter(letters[face * 9..][..9].chars().map(word)).join(between));
    faces.join("\n")
}

#[test]
fn colours_may_be_words_in_either_language() {
    let ways = [
        (["white", "Red", "GREEN", "yellow", "orange", "blue"], ", "),
        (["흰색", "빨강", "초록색", "노랑", "주황", "파란색"], " "),
        (["하양", "빨간색", "녹색", "노란색", "오렌지", "파랑"], ""),
        (["white", "r", "초", "Y", "주황", "b"], " "),
    ];
    for (words, between) in ways {
        let run = play(format!("enter\n{}", in_words(words, between)));
        assert!(run.ends_on(&cube_after(MOVES, Mode::Standard)), "{run:?}");
    }
    play("enter\nred red pink").assert_reports("column 9: `p` is an unknown");
}

#[test]
fn a_misspelt_colour_gets_its_name() {
    for (typed, meant) in [
        ("gren", "green"),
        ("Whtie,", "white"),
        ("yelow", "yellow"),
        ("초럭", "초록"),
    ] {
        let run = play(format!("enter\nred red red red red red red red {typed}"));
        run.assert_reports(&format!("Did you mean `{meant}`?"));
    }
}

#[test]
fn a_face_is_taken_back_by_its_name() {
    for (name, face) in [
        ("front", "F"),
        ("Top", "U"),
        ("오른쪽 면", "R"),
        ("앞", "F"),
        ("r", "R"),
    ] {
        let input = format!("enter\nWWWWWWWWW\nRRRRRRRRR\nGGGGGGGGG\nredo {name}\n");
        assert_eq!(&objects(&[], &input)[4]["entry"]["face"], face);
    }
}

#[test]
fn two_mistakes_are_told_by_colours_and_places() {
    let faces = [
        "YWWWWWWWW",
        "RRRRRRRRR",
        "GGGGGGGBG",
        "YYYYYYYYY",
        "OOOOOOOOO",
        "BBBBBBBBB",
    ];
    let run = play(format!("enter\n{}\nfix", faces.join("\n")));
    run.assert_reports("the yellow-orange-blue corner at the top back left (U1 L1 B3)");
    run.assert_reports("it cannot tell what these faces should be");
}

#[test]
fn a_terminal_names_the_face_and_goes_on_in_the_standard_mode() {
    let faces = in_words(["W", "R", "G", "Y", "O", "B"], "");
    let run = World::keyboard().run(&[], format!("enter\n{faces}\nM\n").as_bytes());
    assert!(run.out.contains("\ntop face (U)> ") && run.out.contains("\nback face (B)> "));
    assert!(run.out.contains("The mode is now standard") && run.errors.is_empty());
    let load = format!("load {}\nM\n", faces.replace('\n', " "));
    assert_eq!(World::keyboard().run(&[], load.as_bytes()).errors, "");
    cube(&[], format!("enter\n{faces}\nM\n")).assert_reports("needs the standard mode");
}

#[test]
fn the_words_for_leaving_leave() {
    for word in ["끝", "그만", "종료", "exit"] {
        let run = play(format!("R\n{word}\nU"));
        assert_eq!((run.count(), run.errors.as_str()), (1, ""));
    }
    play("ㄱ").assert_reports("the keyboard is set to Korean");
}

#[test]
fn a_command_is_told_that_the_cube_is_not_loaded_yet() {
    let faces = "BRGBWWOYY\rOBRORYWBY\rWGGWGGYRR\rGBBGYYOOB\rWOGWOGBRO\rWWORBORYY";
    let run = World::keyboard().run(&[], format!("enter\r{faces}\rhint\r").as_bytes());
    assert!(run.out.contains("correction> hint"), "{}", run.out);
    run.assert_reports("not loaded yet");
}
