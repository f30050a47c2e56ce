//! Fewest moves and blindfold.

use std::collections::BTreeSet;

use cube::{Algorithm, Face, Mode};

use crate::json::{Json, object, objects};
use crate::program::{World, cube, cube_after, play};

/// Each row has what a skeleton leaves, the length that Insertion Finder reaches, and the attempt.
#[rustfmt::skip]
const SKELETONS: [(&str, usize, &str); 6] = [
    ("3c", 23, "D R U F2 D2 L' F2 L R2 F R2 F R2 F2 R2 U B2 D | D' B D2 R' U' F' L F U R D2 L2 B L U2 R' D'"),
    ("3e", 21, "B D' R' D2 B2 F2 R2 U2 R' L2 B' D U' B' D R U' L2 B' | L2 B R F L2 F2 R' U' R B2 U2 F2 D' L2 B2 R D B'"),
    ("3c1t", 26, "R' U F R' B' L' U' B' U' L F2 U L2 U' R2 L2 U L | R' B2 R B D B' R F2 R' D L' F U D F' B U2"),
    ("5c", 31, "U' B' D' B2 U' F2 L2 D' U2 L2 D' L' D2 U2 F' D' B2 U2 F2 | U2 F U2 F' B2 L' D B D2 L2 F' L2 U' R2 U D R2 L2 D' B2 U"),
    ("2t", 26, "L2 D' F2 U B2 L2 B2 F' R' B2 R' D B L' B2 R' F2 | U2 B' U' D2 L2 B' D R' L D2 F D2 L' B2 D2 F B2"),
    ("2c2e", 27, "F D' R2 B2 L F' B D L F2 R B2 D' R2 F2 L2 B2 D2 | D2 R2 U2 B2 D' L U R2 F R B R L' D' L D' L"),
];

fn spliced(skeleton: &str, insertions: &Json) -> String {
    let mut moves = Vec::from_iter(skeleton.split_whitespace());
    for insertion in insertions.items() {
        let after = insertion["after"].number();
        moves.splice(after..after, insertion["moves"].text().split(' '));
    }
    moves.join(" ")
}

#[test]
fn insertions_give_a_solution_as_short_as_the_best_known() {
    for (left, best, attempt) in SKELETONS {
        let (scramble, skeleton) = attempt.split_once('|').unwrap();
        let answer = object(&["insert", attempt]);
        let moves = spliced(skeleton, &answer["insertions"]);
        let checked = object(&["check", scramble, "|", &moves]);
        assert_eq!((answer["left"].text(), checked["left"].text()), (left, ""));
        assert_eq!(checked["moves"].text(), answer["moves"].text());
        assert!(answer["length"].number() <= best, "{attempt}");
    }
}

/// Each row has a definition that `insert` should print, and a solution with slices in it. Without
/// its insertions, the solution is the skeleton.
#[rustfmt::skip]
const WITH_SLICES: [(&str, &str); 5] = [
    ("* = E', ** = E2", "B' L' D' U R2 B U2 R E' U R2 E' D' U2 B2 F2 R2 U' L2 E2 U2"),
    ("* = M", "F U' B R M' U2 L' F2 R M D2 R' B2 L"),
    ("* = S", "R U' L F S' U2 B' R2 F S D2 F' L2 B"),
    ("* = E", "L' R D' B' R D' F2 E U' B2 D' U L2 B2 L2 U R2 D' B2"),
    ("@1 = ", "F L2 D U' B' [U' B2 U, L2] L2 E2 D2 B2 U' B2 D F2 L2 U' L2 E U' L2 R2 B2 E U' L2"),
];

/// Returns the scramble that some moves solve, in face turns.
fn scramble_for(solution: &str) -> String {
    let checked = object(&["check", "--mode=standard", &format!("R R' | {solution}")]);
    let moves: Algorithm = checked["moves"].text().parse().unwrap();
    moves.inverse().to_string()
}

fn without_insertions(solution: &str) -> String {
    let plain = solution.replace("[U' B2 U, L2] ", "");
    let face_turns = plain
        .split(' ')
        .filter(|turn| !turn.contains(['E', 'M', 'S']));
    Vec::from_iter(face_turns).join(" ")
}

/// Has `review` read a write-up with its last line and without, and returns the solution's length.
fn length_read_back(write_up: &str) -> usize {
    let without_solution = write_up.trim_end().rsplit_once('\n').unwrap().0;
    let [whole, steps] = [write_up, without_solution].map(|text| {
        let [review] = &objects(&["review"], text)[..] else {
            panic!("{text}")
        };
        assert_eq!(review["left"].text(), "", "{text}");
        review["length"].number()
    });
    assert_eq!(whole, steps, "{write_up}");
    whole
}

#[test]
fn slices_are_written_with_stars_and_read_back() {
    for (marks, solution) in WITH_SLICES {
        let scramble = scramble_for(solution);
        let attempt = format!("{scramble} | {}", without_insertions(solution));
        let length = object(&["insert", &attempt])["length"].number();
        assert!(length <= scramble.split(' ').count(), "{attempt}");
        for language in ["en", "ko"] {
            let write_up = cube(&["insert", "--lang", language, &attempt], "").out;
            assert!(
                write_up.contains(marks) && write_up.contains("\n* = "),
                "{write_up}"
            );
            assert_eq!(length_read_back(&write_up), length, "{write_up}");
        }
    }
}

#[test]
fn json_has_the_slices_and_the_same_in_face_turns() {
    let solution = WITH_SLICES[0].1;
    let (scramble, skeleton) = (scramble_for(solution), without_insertions(solution));
    let answer = object(&["insert", &scramble, "|", &skeleton]);
    for (key, has_slices) in [("slices", true), ("insertions", false)] {
        let moves = spliced(&skeleton, &answer[key]);
        assert_eq!(moves.contains('E'), has_slices);
        let checked = object(&["check", "--mode=standard", &scramble, "|", &moves]);
        assert_eq!(checked["left"].text(), "");
        assert_eq!(checked["moves"].text(), answer["moves"].text());
    }
}

#[test]
fn slices_go_between_the_moves_on_either_side() {
    let solution = "F R' B U E R2 D' F2 U E' L2 D R F' L";
    let attempt = format!(
        "{} | F R' B (L' F R') U R2 D' F2 U L2 D",
        scramble_for(solution)
    );
    let write_up = cube(&["insert", "--niss", &attempt], "").out;
    assert!(write_up.contains("\n* = E"), "{write_up}");
    assert!(length_read_back(&write_up) <= 13, "{write_up}");
}

#[test]
fn four_centres_may_be_left_between_the_moves_on_either_side() {
    let scramble = scramble_for("F R' B U E R2 D' F2 U E' L2 D U D' R F' L");
    let attempt = format!("{scramble} | F R' B (L' F R') U R2 D' F2 U L2 D");
    let write_up = cube(&["insert", "--niss", &attempt], "").out;
    assert!(write_up.contains("\n@1 = U D' "), "{write_up}");
    let known = scramble.split(' ').count();
    assert!(length_read_back(&write_up) <= known, "{write_up}");
}

#[test]
fn too_much_is_refused_and_the_inverse_is_turned_round() {
    cube(&["insert", "R U F2 L D' B R F | R"], "").assert_reports("more than five insertions");
    let answer = object(&["insert", "--niss", "F [R U R', D] L | L' (F)"]);
    assert_eq!(
        [answer["skeleton"].text(), answer["left"].text()],
        ["L' F'", "3c"]
    );
}

#[test]
fn check_says_what_an_attempt_has_come_to_but_not_to_a_pipe() {
    let attempt = ["check", "--niss", "R U2 F | F' U' (R U)"];
    let answer = object(&attempt);
    assert_eq!(
        (answer["moves"].text(), answer["cancelled"].number()),
        ("F' U2 R'", 3)
    );
    assert_eq!(cube(&attempt, "").out, "solved 4\n");
    let shown = World::terminal().run(&["check", "R [R' D R F D F', U] | R'"], &b""[..]);
    assert_eq!(shown.out, "unsolved 1\nR' // moves: 1, leaves 2t\n");
    let turned = object(&["check", "--niss", "--mode=standard", "R U y | U' (R)"]);
    assert_eq!(
        [turned["moves"].text(), turned["left"].text()],
        ["U' F'", ""]
    );
}

#[test]
fn no_solution_under_niss_rotates() {
    for step in ["eo", "222", "fb"] {
        let answer = object(&["find", step, "--niss", "R U F2 L D' B R F"]);
        let mut lines = answer["solutions"].items().iter();
        assert!(lines.all(|one| !one["moves"].text().contains(['x', 'y', 'z'])));
    }
}

#[test]
fn find_goes_on_after_the_steps_so_far() {
    let found = |axis, text| cube(&["find", "eo", "--niss", axis, text], "").out;
    let whole = found("--on=F,B", "R U F2 L D' B R F D (R F)");
    assert_eq!(whole.lines().count(), 2);
    assert_eq!(found("--on=FB", "R U F2 L D' B R F | D (R F)"), whole);
    let lines = "R U F2 L D' B R F\nfind eo --niss --on FB | D (R F)\n";
    let game = cube(&["--mode=standard", "--quiet"], lines).out;
    for (moves, _) in whole.lines().filter_map(|line| line.split_once("//")) {
        assert!(game.contains(moves), "{game}");
    }
}

#[test]
fn review_reads_a_write_up_with_any_marks() {
    for language in ["en", "ko"] {
        let ours = cube(&["insert", "--lang", language, SKELETONS[3].2], "").out;
        let length = object(&["insert", SKELETONS[3].2])["length"].number();
        let without_solution = ours.trim_end().rsplit_once('\n').unwrap().0;
        let other_marks = without_solution.replace("@1", "#").replace("@2", "*");
        for text in [&ours, without_solution, &other_marks] {
            let [review] = &objects(&["review"], text)[..] else {
                panic!("{text}")
            };
            assert_eq!(
                (review["left"].text(), review["length"].number()),
                ("", length),
                "{text}"
            );
        }
    }
}

#[test]
fn review_reads_write_ups_as_competitors_type_them() {
    let write_ups = [
        "L' * F' // all but 3c (2)\n* = D R U R' D' R U' R' (8-0)",
        "EO: L' [1] F'\n[1]: D R U R' D' R U' R'",
        "DR: L' (1) F' - 3c\n(1) D R U R' D' R U' R'",
        "L' # F'\n# = D R U R' D' R U' R'",
        "L' // block\n(F) // 3c\n\nSkeleton: L'* F' (2)\n* D R U R' D' R U' R'",
        "Skeleton: L' [@1] F'\nInsert at @1: D R U R' D' R U' R' [8-0]\nFinal solution: L' D R U R' D' R U' R' F' (10 moves)",
    ];
    for write_up in write_ups {
        let run = cube(
            &["review"],
            format!("F R U R' D R U' R' D' L\n{write_up}\n"),
        );
        assert_eq!(
            run.out, "// A method other than CFOP, Roux, ZZ and DR, solved; moves: 10\n",
            "{write_up}"
        );
    }
}

#[test]
fn steps_that_explain_a_solution_give_no_second_verdict() {
    let steps = "L' // EO\n(R U) // DR\nD2 F' // finish";
    let solution = "Solution: L' D2 F' U' R'";
    let write_ups = [
        format!("{steps}\n{solution}"),
        format!("{solution}\n\n{steps}"),
        format!("{steps}\nL' D2 F' U' R' (5)"),
        "EO: L'\nDR: D2 F'\nU' - HTR (4)\nFR: R'".into(),
        format!("Inverse scramble: L' D2 F' U' R'\nL' D2 F' // DR\nU' R'\n{solution}"),
    ];
    for write_up in write_ups {
        let run = cube(&["review"], format!("Scramble: R U F D2 L\n{write_up}\n"));
        assert!(
            run.out.contains(", solved; moves: 5\n") && run.out.matches("solved;").count() == 1,
            "{write_up}"
        );
    }
}

#[test]
fn a_slip_in_the_solutions_line_is_told_from_the_steps() {
    let steps = "L' // EO\n(R U) // DR\nD2 F' // finish";
    let solution = "Solution (5 moves): L' D2 F' U' R";
    for write_up in [
        format!("{steps}\n{solution}"),
        format!("{solution}\n\n{steps}"),
    ] {
        let run = cube(&["review", "--niss"], format!("R U F D2 L\n{write_up}\n"));
        run.assert_reports("The steps solve the cube");
        assert!(run.out.contains("not solved; moves: 5\n"), "{}", run.out);
        assert_eq!(run.out.matches("solved").count(), 1);
    }
}

#[test]
fn no_steps_are_said_to_solve_where_there_are_none() {
    for scramble in ["R U K F", "R R'"] {
        let run = cube(
            &["review"],
            format!("Scramble: {scramble}\nSolution: F' U' R'\n"),
        );
        assert!(!run.errors.contains("The steps solve"), "{}", run.errors);
    }
}

#[test]
fn a_review_counts_what_cancels_between_steps() {
    let out = cube(&["review"], "R U F\nF' D // EO\nD' U' R' // finish\n").out;
    assert!(
        out.ends_with("moves: 5\n// Cancelled to 3: F' U' R'\n"),
        "{out}"
    );
}

#[test]
fn a_conjugate_needs_no_brackets_on_a_line_of_its_own() {
    let run = cube(&["review"], "[R2 U': [S, R2]] F\nF'\nR2 U': [R2, S]\n");
    assert!(
        run.out.contains(", solved") && run.errors.is_empty(),
        "{}",
        run.screen
    );
}

#[test]
fn moves_on_the_inverse_are_read_by_niss_and_never_misread_in_silence() {
    let write_up = "R U F D2 L\nL' // EO\n(R U) // DR\nD2 F'\n";
    assert!(
        cube(&["review", "--niss"], write_up)
            .out
            .contains(", solved; moves: 5")
    );
    let unasked = cube(&["review"], write_up).out;
    assert!(
        unasked.contains(", solved; moves: 5\n// Round brackets were read as moves on the inverse")
    );
    cube(&["check", "R U F | F' (R) U'"], "").assert_reports("add --niss");
    cube(&["check", "R U [R U R', D] | (R U)"], "").assert_reports("add --niss");
    assert!(
        !cube(&["review", "R U | (U' R')"], "")
            .out
            .contains("brackets")
    );
}

/// Each is a solution, and how somebody has written it up. Its length is in face turns.
#[rustfmt::skip]
const WRITE_UPS: [(&str, &str, usize); 17] = [
    ("F R U E2 R2 D F2 U' E2 B2 L", "F R U * R2 D F2 U' * B2 L // slice\n* = E2", 11),
    ("F R U E R2 E2 F2 E B2", "F R U * R2 ** F2 * B2\n* = E, ** = E2", 11),
    ("F R Uw R2 D F2 Uw' B2 L", "F R U * R2 D F2 U'* B2 L\n* = w", 9),
    ("F D2 B U R U' F2", "F D2 // EO (2/2)\n(F2 * B') // 3c (2/4)\n* = (U R' U') (3/7)", 7),
    ("F D2 R U B", "F [3c] B [2e]\n[3c] = D2 † U\n† = R\n[2e] = L L'", 5),
    ("F D2 R B", "F ! B\nInsertion: D2 R", 4),
    ("F D2 B L' U F2", "F D2 // EO\nOn inverse: F2 U' L B' // finish", 6),
    ("F D2 B L' U F2", "F D2\nOn inverse:\nF2 U'\nL\nOn normal: B", 6),
    ("F D2 B L' U F2", "Premoves: U F2\nF D2 // EO\nB L' // finish", 6),
    ("F D2 B L' U F2", "N: F D2\nI: F2 U'\nN: B L'", 6),
    ("F D2 B L' U F2", "F D2   2/2\n(F2 U')  2/4 4b2\nB L' DR 2/6", 6),
    ("F D2 B L' U F2", "F D2 EO\nB L' - DR (2/4)\nU F2 6", 6),
    ("F D2 B L' U F2", "**Final solution:**\n`F D2 B L' U F2` (6)\n\n- `F D2` // EO\n- `B L'`\n- `U F2`", 6),
    ("F D2 B L' U F2", "## Solution\n```\nF D2 B\nL' U F2\n```", 6),
    ("F D2 M2 B", "F D2 // DR\nM2 B", 5),
    ("[R U R', D] [M', U2]", "Corners: LU FR\nEdges:\nBD UF\nCorners: [R U R', D]\nEdges: [M', U2]", 12),
    ("F D2 B L' U F2", "F D2 B L' U F2\nF D2 // EO\n(F2) // DR\nB L' U // finish", 6),
];

#[test]
fn a_write_up_is_read_alike_in_the_shell_and_at_the_prompt() {
    for (solution, lines, length) in WRITE_UPS {
        let text = format!("Scramble: ({solution})'\n{lines}\n");
        let in_shell = cube(&["review"], &text);
        let verdict = format!(", solved; moves: {length}\n");
        assert!(
            in_shell.out.contains(&verdict) && in_shell.errors.is_empty(),
            "{lines}: {}",
            in_shell.screen
        );
        for typed in [format!("review\n{text}done\n"), format!("review {text}")] {
            let at_prompt = cube(&["--quiet"], typed);
            assert!(
                at_prompt.out.contains(&in_shell.out) && at_prompt.count() == 0,
                "{lines}"
            );
        }
    }
}

#[test]
fn marks_are_filled_within_one_line_too() {
    assert_eq!(
        cube(&["check", "F' R' U' F' R' | R * U * , * = F R R'"], "").out,
        "unsolved 8\n"
    );
    assert_eq!(
        cube(&["check", "F' U' F' R' | R * U *, * = F"], "").out,
        "solved 4\n"
    );
    cube(&["check", "R | R' *"], "").assert_reports("`*` is no move");
    cube(&["review"], "R U\nU' ^ R'\n").assert_reports("line 2, column 4: `^` is no move");
}

#[test]
fn a_slip_in_a_write_up_is_named() {
    let ours = cube(&["insert", SKELETONS[3].2], "").out;
    let slips = [
        ("@1 = U ", "the skeleton with its insertions does not"),
        ("@7 = ", "no mark for this insertion"),
        ("@1 = K ", "line 3, column 6"),
    ];
    for (slip, report) in slips {
        let run = cube(&["review"], ours.replace("@1 = ", slip));
        run.assert_reports(report);
        assert_eq!(run.out, "error\n");
    }
}

#[test]
fn a_failed_solve_says_what_it_left() {
    let run = cube(&["review", "[R U R', D] R U | U' R'"], "");
    assert!(
        run.out.contains("3c, in these cycles: UFR > FDL > RDF\n"),
        "{}",
        run.out
    );
}

/// Returns the letters for edges, corners, flipped edges and twisted corners.
fn memo(words: &[&str]) -> [String; 4] {
    let answer = object(&[&["memo"], words].concat());
    ["edges", "corners", "flipped", "twisted"].map(|key| answer[key].text().into())
}

#[test]
fn a_memo_follows_the_buffer_and_breaks_where_it_must() {
    assert_eq!(memo(&["U"]), ["BAD", "BAD", "", ""]);
    assert_eq!(memo(&["D"]), ["GSOKG", "GSOKG", "", ""]);
    assert_eq!(memo(&["U", "--buffers", "UR LUB"]), ["ADC", "IMQ", "", ""]);
    assert_eq!(memo(&["[R' D R F D F', U]"]), ["", "", "", "N"]);
    assert_eq!(memo(&["(M' U)2 M' U2 (M U)2 M U2"]), ["", "", "Q", ""]);
    assert_eq!(memo(&["U x y"]), memo(&["U"]));
    assert!(
        cube(&["memo", "D"], "")
            .out
            .contains("[G]S OK G\nCorners, from UFR: [G]S OK G\nParity: yes")
    );
}

#[test]
fn own_letters_may_be_of_any_script_and_must_be_24() {
    let hangul = "가나다라 마바사아 자차카타 파하거너 더러머버 서어저처";
    assert_eq!(memo(&["U", "--letters", hangul])[0], "나가라");
    for (option, value) in [
        ("--letters", "ABC"),
        ("--letters", &"A".repeat(24)),
        ("--buffers", "UF UR"),
        ("--hold", "white"),
        ("--swap", "UF FU"),
    ] {
        cube(&["memo", option, value, "U"], "").assert_reports("is no value for");
    }
}

#[test]
fn a_blindfold_scramble_leaves_the_cube_any_way_up() {
    let scrambles = cube(&["scramble", "bld", "--seed=1", "--count=150"], "").out;
    let hold = |line| {
        [Face::U, Face::F].map(|face| cube_after(line, Mode::Standard).face(face)[1][1].to_string())
    };
    assert_eq!(BTreeSet::from_iter(scrambles.lines().map(hold)).len(), 24);
    play("scramble bld\n").assert_reports("`mode standard`");
}

#[test]
fn settings_keep_a_memos_scheme() {
    const LETTERS: &str = "BCDEFGHIJKLMNOPQRSTUVWXY";
    let world = World::english()
        .with("CUBE_BUFFERS", "UR LUB")
        .with("CUBE_LETTERS", LETTERS);
    let by_options = cube(
        &["memo", "--buffers=UR LUB", "--letters", LETTERS, "R U"],
        "",
    )
    .out;
    assert_eq!(world.shell("memo R U").out, by_options);
    assert_ne!(cube(&["memo", "R U"], "").out, by_options);
}

#[test]
fn a_memo_takes_ones_own_hold_a_lone_buffer_and_a_swap() {
    let scramble = "R U F2 L D' B";
    let upside_down = memo(&["z2 R U F2 L D' B z2"]);
    assert_eq!(memo(&["--hold", "yellow green", scramble]), upside_down);
    assert_eq!(memo(&["--hold", "YG", scramble]), upside_down);
    assert_eq!(memo(&["U", "--buffers", "UR"]), ["ADC", "BAD", "", ""]);
    cube(&["memo", "--buffers", "UR", "LUB", "R"], "").assert_reports("`LUB` could be moves");
    cube(&["memo", "--hold", "WY", "R"], "").assert_reports("they are opposite");
    let j_perm = "R U R' F' R U R' U' R' F R2 U' R' U'";
    assert_eq!(memo(&[j_perm]), ["B", "B", "", ""]);
    assert_eq!(memo(&[j_perm, "--swap", "UF UR"]), ["", "B", "", ""]);
    assert_eq!(memo(&["U2", "--swap", "UF UR"]), memo(&["U2"]));
}

/// Each is the index of a line, what was made in its place, and what is said of that.
const SLIPS: [(usize, &str, &str); 5] = [
    (0, "[D, R U R']", "Line 2 was made backwards: [D, R U R']"),
    (
        1,
        "[M', U2]\n[R' D R, U2]",
        "Without line 4 the cube is solved",
    ),
    (
        2,
        "R' D' R U R' F R U'",
        "Line 4 is one turn off: R' D' R U R' F R U' should be R' D' R U R' D R U'",
    ),
    (2, "R' D' R U R' R U'", "Line 4 is one turn off"),
    (3, "[U: [R' E R, U]]", "should be [U: [R' E R, U2]]"),
];

#[test]
fn the_line_that_went_wrong_is_named() {
    let meant = [
        "[R U R', D]",
        "[M', U2]",
        "R' D' R U R' D R U'",
        "[U: [R' E R, U2]]",
    ];
    for (at, made, sentence) in SLIPS {
        let mut lines = meant;
        lines[at] = made;
        let text = format!("({})'\n{}", meant.join(" "), lines.join("\n"));
        let found = objects(&["review"], &text)[0]["slip"]["text"].clone();
        assert!(found.text().contains(sentence), "{found:?}");
    }
}

#[test]
fn what_a_dnf_left_is_in_ones_own_letters() {
    let run = cube(&["review", "--buffers=RDF", "[R U R', D] R | R'"], "");
    assert!(
        run.out.contains("Still to do. Corners, from RDF: CL"),
        "{}",
        run.out
    );
    assert_eq!(&object(&["review", "R U | U'"])["slip"], "null");
}
