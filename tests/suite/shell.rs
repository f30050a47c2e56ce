//! The shell form and the options.

use cube::Mode;

use crate::program::{World, cube, cube_after, net};

#[test]
fn options_stand_anywhere_and_words_join_up() {
    let state = cube_after("r U", Mode::Standard).state() + "\n";
    assert_eq!(cube(&["--mode", "standard", "state", "r U"], "").out, state);
    assert_eq!(cube(&["state", "r", "--mode=standard", "U"], "").out, state);
    assert_eq!(
        cube(&["state", "r // a\nU", "--mode=standard"], "").out,
        state
    );
}

#[test]
fn no_word_after_two_dashes_is_an_option() {
    let world = World::english();
    world.put("--json", "1. 1.00   R\n");
    assert_eq!(world.shell("import --session default -- --json").status, 0);
    assert_eq!(world.times(&[]), [1000]);
}

#[test]
fn show_prints_the_net_alone() {
    let expected = net(&cube_after("R U", Mode::Classic));
    assert_eq!(cube(&["show", "R U"], "").out, expected);
}

#[test]
fn empty_text_is_an_answerable_question() {
    assert_eq!(cube(&["solve", ""], "R").out, "\n");
}

#[test]
fn check_answers_each_line_and_fails_if_any_did() {
    let input = "R U2 | U2 R'\n\n// next\nR\tR\nR | K\nR\nR|R|R\nR3 | R5 // a|b\n";
    let run = cube(&["check", "--lang", "ko"], input);
    assert_eq!(
        run.out,
        "solved 2\nunsolved 1\nerror\nerror\nerror\nsolved 1\n"
    );
    run.assert_reports("5번째 줄 5번째 칸");
    assert_eq!([run.status, cube(&["check", "R|R"], "").status], [1, 1]);
    let slices = cube(&["check", "--mode=standard", "M | x M' x'"], "");
    assert_eq!((slices.out.as_str(), slices.status), ("solved 2\n", 0));
}

#[test]
fn strict_stops_at_the_first_faulty_line() {
    assert_eq!(cube(&["solve", "--strict"], "R\nK\nU").out, "R'\nerror\n");
}

#[test]
fn what_the_game_plays_around_is_a_fault_here() {
    for text in ["r U", "R ? U", "R Q"] {
        let run = cube(&["state", text], "");
        assert_eq!((run.out.as_str(), run.status), ("error\n", 1));
    }
}

#[test]
fn orders_are_the_known_ones() {
    let orders = [
        ("R", 4),
        ("[R, U]", 6),
        ("R U", 105),
        ("R y", 1260),
        ("M", 4),
        ("R R'", 1),
    ];
    for (moves, order) in orders {
        let run = cube(&["analyze", "--mode=standard", moves], "");
        assert!(run.out.ends_with(&format!("\norder: {order}\n")), "{moves}");
    }
}

#[test]
fn a_bad_command_line_exits_2_and_says_what_would_work() {
    let cases: [(&[&str], &str); 9] = [
        (&["--quite"], "--quiet"),
        (&["--keep"], "--keep-going"),
        (&["--colour=never"], "--color"),
        (&["--mode"], "classic|standard"),
        (&["--seed", "-1"], "`-1`"),
        (&["--count", "2"], "scramble"),
        (&["moves.txt"], "cube < moves.txt"),
        (&["slove", "R"], "`solve`"),
        (&["undo"], "only in a game"),
    ];
    for (arguments, advice) in cases {
        let run = cube(arguments, "");
        assert_eq!((run.out.as_str(), run.status), ("", 2));
        run.assert_reports(advice);
    }
    cube(&["--nope", "--lang", "ko"], "").assert_reports("없는 옵션");
}

#[test]
fn answers_of_several_lines_have_a_blank_line_between_them() {
    for command in ["show", "analyze", "hint", "teach"] {
        let [first, second] = ["R", "U F"].map(|moves| cube(&[command, moves], "").out);
        assert_eq!(cube(&[command], "R\nU F").out, format!("{first}\n{second}"));
    }
}

#[test]
fn the_answers_and_the_status_outlast_a_closed_stderr() {
    let mut out = Vec::new();
    let mut closed = &mut [0_u8; 0][..];
    let mut input = &b"bad\nbad\nR"[..];
    let status = cube::run(
        ["solve".into()],
        &mut input,
        &mut out,
        &mut closed,
        &World::english(),
    );
    assert_eq!((&out[..], status), (&b"error\nerror\nR'\n"[..], 1));
}

#[test]
fn analyze_tells_cycles_apart_by_their_stickers_and_names_rotations_simply() {
    let line = |moves, label| {
        let out = cube(&["analyze", "--mode=standard", moves], "").out;
        out.split(label)
            .nth(1)
            .unwrap()
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(line("[U, R' D' R]", "stickers: "), "UFR > RDF > UBR");
    assert_eq!(line("[U, F D F']", "stickers: "), "UFR > FDR > UBR");
    assert_eq!(
        line("(M' U)2 M' U2 (M U)2 M U2", "stickers: "),
        "UF > FU; UB > BU"
    );
    assert!(line("x2 y2", "rotation: ").starts_with("z2 "));
}
