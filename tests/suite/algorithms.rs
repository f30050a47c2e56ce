//! Named cases, the player's own algorithms, drills of a list and `find --moves`.

use std::collections::BTreeSet;
use std::fs;

use cube::{Color, Face, Mode};

use crate::geometry::{colors, piece_faces};
use crate::json::{Json, object, objects};
use crate::program::{World, cube, cube_after};
use crate::searching::ways;

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const OWN_T_PERM: &str = "R2 U R2 U' R2 U' D R2 U' R2 U R2 D'";

fn is_solved(moves: &str) -> bool {
    cube_after(moves, Mode::Standard).is_solved()
}

/// Says by the stickers whether some moves leave F2L, OLL or PLL done on the yellow cross.
fn is_done(set: &str, moves: &str) -> bool {
    let stickers = colors(&cube_after(moves, Mode::Standard));
    let centre = |face: usize| stickers[9 * face + 4];
    let last = (0..6).find(|&face| centre(face) == Color::White).unwrap();
    let counts = |&at: &usize| match set {
        "F2L" => !piece_faces(at).contains(&last),
        "OLL" => !piece_faces(at).contains(&last) || at / 9 == last,
        _ => true,
    };
    (0..54)
        .filter(counts)
        .all(|at| stickers[at] == centre(at / 9))
}

fn sheet(world: &World) -> String {
    fs::read_to_string(world.store().with_file_name("algorithms.txt")).unwrap()
}

#[test]
fn every_case_is_looked_up_with_a_setup_that_makes_it() {
    for (set, stage, count) in [("f2l", "pair", 41), ("oll", "OLL", 57), ("pll", "PLL", 21)] {
        let list = object(&["case", set]);
        assert_eq!(list["cases"].items().len(), count);
        for name in list["cases"].items().iter().map(|case| case["case"].text()) {
            let found = object(&["case", set, name]);
            let setup = found["setup"].text();
            let again = object(&["case", setup]);
            assert_eq!([again["stage"].text(), again["case"].text()], [stage, name]);
            assert!(
                is_solved(&format!("{setup} {}", found["moves"].text())),
                "{name}"
            );
        }
    }
}

/// Cubers know these algorithms by these names. They are not those that the program has.
#[rustfmt::skip]
const KNOWN: [(&str, &str); 26] = [
    ("Aa", "R' F R' B2 R F' R' B2 R2"), ("Ab", "R2 B2 R F R' B2 R F' R"),
    ("E", "R B' R' F R B R' F' R B R' F R B' R' F'"), ("F", "R' U R U' R2 F' U' F U R F R' F' R2"),
    ("Ga", "R2 u R' U R' U' R u' R2 F' U F"), ("Gb", "F' U' F R2 u R' U R U' R u' R2"),
    ("Gc", "R2 u' R U' R U R' u R2 B U' B'"), ("Gd", "B U B' R2 u' R U' R' U R' u R2"),
    ("H", "R2 U2 R U2 R2 U2 R2 U2 R U2 R2"), ("Z", "M2 U M2 U M' U2 M2 U2 M'"),
    ("Ja", "L' U' L F L' U' L U L F' L2 U L"), ("Jb", "R U2 R' U' R U2 L' U R' U' L"),
    ("Na", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"),
    ("Nb", "R' U R U' R' F' U' F R U R' F R' F' R U' R"),
    ("Ra", "L U2 L' U2 L F' L' U' L U L F L2"), ("Rb", "R2 F R U R U' R' F' R U2 R' U2 R"),
    ("T", OWN_T_PERM), ("Y", "F R' F R2 U' R' U' R U R' F' R U R' U' F'"),
    ("Ua", "R U' R U R U R U' R' U' R2"), ("Ub", "R2 U R U R' U' R' U' R' U R'"),
    ("V", "R' U R' U' B' R' B2 U' B' U B' R B R"), ("21", "F (R U R' U')3 F'"),
    ("22", "f R U R' U' f' F R U R' U' F'"), ("26", "L' U' L U' L' U2 L"),
    ("27", "R' U2 R U R' U R"), ("44", "f R U R' U' f'"),
];

#[test]
fn a_last_layer_has_the_name_of_the_algorithm_that_solves_it() {
    for (name, moves) in KNOWN {
        let found = object(&["case", &format!("({moves})'")]);
        assert_eq!(&found["case"], name, "{moves}");
    }
}

/// Each pair's number comes with moves that make it.
const PAIRS: [(&str, &str); 6] = [
    ("1", "R U R'"),
    ("2", "F' U' F"),
    ("3", "F' U F"),
    ("4", "R U' R'"),
    ("17", "R U' R' U R U2 R'"),
    ("30", "R U' R' U R U' R'"),
];

#[test]
fn a_pair_has_its_usual_number_in_any_slot_and_hold() {
    for (name, setup) in PAIRS {
        for setup in ["", "U y", "U2 x", "z y'"].map(|hold| format!("{setup} {hold}")) {
            let found = object(&["case", &setup]);
            assert_eq!(
                [found["stage"].text(), found["case"].text()],
                ["pair", name]
            );
            assert!(is_done(
                "F2L",
                &format!("{setup} {}", found["moves"].text())
            ));
        }
    }
}

#[test]
fn reviews_and_hints_name_the_pair() {
    let setup = "R U2 R' U' R U' R' R U' R'";
    assert!(
        cube(&["review", setup, "| R U R' R U R' U R U2 R'"], "")
            .out
            .contains("pair 4, F2L 4;")
    );
    assert!(
        cube(&["hint", "--method", "cfop", setup], "")
            .out
            .contains("F2L 4")
    );
}

#[test]
fn pairs_are_dealt_and_ranked_by_their_numbers() {
    let scrambles = cube(&["scramble", "f2l", "5", "31", "--count", "20"], "").out;
    let cases = objects(&["case"], &scrambles);
    assert!(
        BTreeSet::from_iter(cases.iter().map(|case| case["case"].text()))
            .into_iter()
            .eq(["31", "5"])
    );
    let world = World::english();
    world.run(&["train", "f2l", "5"], &b"2.00\n"[..]);
    assert_eq!(
        &world.object(&["stats", "--session", "f2l"])["cases"].items()[0]["case"],
        "F2L 5"
    );
}

#[test]
fn statistics_say_when_the_cases_are_of_other_sessions() {
    let world = World::english();
    world.run(&["train", "f2l", "5"], &b"2.00\n"[..]);
    world.run(&["timer"], &b"9.00\n"[..]);
    let says_so = |args: &[&str]| world.run(args, &b""[..]).out.contains("in other sessions");
    assert!(says_so(&["stats"]) && !says_so(&["stats", "--session", "f2l"]));
}

#[test]
fn an_own_algorithm_fits_its_case_from_every_angle_and_in_both_modes() {
    let rows = [
        ("T", OWN_T_PERM),
        ("Ab", "x R2 D2 R U R' D2 R U' R"),
        ("H", "M2 D M2 D2 M2 D M2"),
        ("7", "y r U R' U R U2 r'"),
        ("3", "L' U' L"),
    ];
    let world = World::english();
    for (name, moves) in rows {
        let added = world.object(&["algs", "add", moves]);
        assert_eq!(&added["case"], name);
        let set = added["stage"].text().replace("pair", "F2L");
        assert_fits(&world, [&set, name], moves);
    }
}

fn assert_fits(world: &World, [set, name]: [&str; 2], moves: &str) {
    let scrambles = cube(&["scramble", set, name, "--count", "8"], "").out;
    assert_eq!(scrambles.lines().count(), 8);
    for (scramble, mode) in scrambles.lines().zip(["standard", "classic"].repeat(4)) {
        let run = world.run(&["case", "--mode", mode, scramble], &b""[..]);
        assert!(mode == "classic" || run.out.contains(moves), "{}", run.out);
        assert!(
            is_done(set, &format!("{scramble}\n{}", run.out)),
            "{}",
            run.out
        );
    }
}

#[test]
fn the_lesson_and_the_drill_use_it_until_it_is_removed() {
    let world = World::english();
    let uses = || {
        let lesson = world.shell(&format!("teach --method cfop --mode standard {T_PERM}"));
        let drill = world.run(&["train", "pll", "T"], &b"2.00\n"[..]);
        [lesson, drill].map(|run| run.out.contains(OWN_T_PERM))
    };
    world.object(&["algs", "add", OWN_T_PERM]);
    assert_eq!(uses(), [true; 2]);
    assert_eq!(world.object(&["algs"])["cases"].items().len(), 1);
    world.object(&["algs", "remove", "pll", "t"]);
    assert_eq!((uses(), sheet(&world)), ([false; 2], String::new()));
    world
        .shell("algs remove pll T")
        .assert_reports("no algorithm of your own for PLL T");
}

#[test]
fn the_later_of_two_algorithms_for_a_case_counts() {
    let world = World::english();
    for [earlier, later] in [[T_PERM, OWN_T_PERM], [OWN_T_PERM, T_PERM]] {
        world.put("algorithms.txt", format!("{earlier}\n{later}\n"));
        assert_eq!(&world.object(&["algs"])["cases"].items()[0]["moves"], later);
    }
}

#[test]
fn moves_that_solve_no_case_are_refused_with_what_they_do() {
    let world = World::english();
    world
        .shell("algs add M2 U2 M2 U2")
        .assert_reports("UF UB DF DB");
    world
        .shell("algs add R R'")
        .assert_reports("every piece where it was");
    assert!(!world.store().with_file_name("algorithms.txt").exists());
}

#[test]
fn the_players_lines_in_the_sheet_are_kept_and_the_bad_ones_reported() {
    let world = World::english();
    let own = format!("{T_PERM} // from my brother");
    let others = "// mine\nR U K\nR U F\nSune\tR U R' U R U2 R'";
    world.put(
        "algorithms.txt",
        format!("\u{feff}{own}\n{others}").replace('\n', "\r\n"),
    );
    let run = world.shell("algs");
    assert_eq!(run.out.matches("LL ").count(), 2);
    run.assert_reports("algorithms.txt, line 3, column 5: `K`");
    run.assert_reports("algorithms.txt, line 4, column 1: these moves are no algorithm");
    let added = world.object(&["algs", "add", OWN_T_PERM]);
    assert_eq!(added["removed"].items().len(), 1);
    assert_eq!(
        sheet(&world),
        format!("// {own}\n{others}\n{OWN_T_PERM} // PLL T\n")
    );
}

#[test]
fn algorithms_that_are_added_at_once_are_all_kept() {
    let world = World::english();
    let folder = world.store().with_file_name("");
    let list = object(&["case", "pll"]);
    let add = |case: &Json| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_cube"));
        command
            .args(["algs", "add", case["moves"].text()])
            .env("CUBE_HOME", &folder);
        command.stdout(std::process::Stdio::null()).spawn().unwrap()
    };
    for mut child in Vec::from_iter(list["cases"].items().iter().map(add)) {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(sheet(&world).lines().count(), 21);
}

/// Drills the cases of a file 16 times, and returns the answer to each time.
fn drilled(file: &[u8], options: &[&str]) -> Vec<Json> {
    let world = World::english();
    world.put("set.txt", file);
    let path = world.store().with_file_name("set.txt");
    let arguments = [&["train", path.to_str().unwrap(), "--seed", "1"], options].concat();
    let mut answers = world.objects(&arguments, &"3.00\n".repeat(16));
    answers.retain(|answer| answer.get("time").is_some());
    assert_eq!(answers.len(), 16);
    assert_eq!(world.times(&["--session", "set"]), [3000; 16]);
    answers
}

#[test]
fn a_list_is_drilled_by_its_names_however_it_is_saved() {
    let (sune, other) = ("R U R' U R U2 R'", "y2 r' F R F' r U R'");
    let files = [
        format!("// COLL\n{sune} // S 1\n\n{other} # F\n"),
        format!("\u{feff}Algorithm,Name\r\n{sune},S 1\r\n\"{other}\",F\r\n"),
        format!("Set\tCase\tAlg\rS\t1\t{sune}\rF\t\t{other}"),
        format!("Algorithm, Name\n{sune}, S 1\n{other},F"),
        format!("{sune};\"S 1\";\n{other};F;\n;;\n"),
        format!("\"{sune}\nL U L' U L U2 L'\nR U R\",S 1\nF,\"{other}\nR U R\"\n"),
    ];
    for solves in files.map(|file| drilled(file.as_bytes(), &[])) {
        let cases = Vec::from_iter(solves.iter().map(|solve| &solve["cases"].items()[0]));
        let names = BTreeSet::from_iter(cases.iter().map(|case| case["case"].text()));
        assert_eq!(names, ["F", "S 1"].into());
        for (solve, case) in solves.iter().zip(cases) {
            let all = format!("{} {}", solve["scramble"].text(), case["moves"].text());
            assert!(is_solved(&all), "{all}");
        }
    }
}

#[test]
fn a_lists_cases_are_picked_by_how_their_names_start() {
    let names = ["S 1", "S 12", "SA 1", "H1", "H12"];
    let rows = [1, 2, 3, 4, 5].map(|n| format!("(R U R' U'){n} // {}\n", names[n - 1]));
    let solves = drilled(rows.concat().as_bytes(), &["s", "H1"]);
    let names = solves
        .iter()
        .map(|solve| solve["cases"].items()[0]["case"].text());
    assert_eq!(BTreeSet::from_iter(names), ["H1", "S 1", "S 12"].into());
    let world = World::english();
    world.put("my set.txt", rows.concat());
    let run = world.run(
        &[],
        &b"train my set.txt SA\n2.00\ndone\ntrain my set.txt Z"[..],
    );
    assert!(run.out.contains("// SA 1"), "{}", run.screen);
    run.assert_reports("starts with `Z`");
}

#[test]
fn a_column_of_set_ups_is_not_drilled() {
    let file = b"Name,Setup,Algorithm\nSune,R U2 R' U' R U' R',R U R' U R U2 R'\n";
    let solves = drilled(file, &[]);
    let case = &solves[0]["cases"].items()[0];
    assert_eq!(case["case"].text(), "Sune");
    assert!(case["moves"].text().contains("R U R' U R U2 R'"));
}

#[test]
fn a_goal_shuffles_what_it_does_not_care_about() {
    let ends = drilled(b"R U R' U R U2 R' // S", &["--goal", "coll"])
        .into_iter()
        .map(|solve| {
            let moves = solve["cases"].items()[0]["moves"].text();
            cube_after(
                &format!("{} {moves}", solve["scramble"].text()),
                Mode::Standard,
            )
        });
    let mut edges = BTreeSet::new();
    for cube in ends {
        let front = cube.face(Face::F)[0];
        assert!(front[0] == front[2] && cube.edges().iter().all(|edge| edge.orientation() == 0));
        edges.insert(cube.edges().map(|edge| edge.home()));
    }
    assert!(edges.len() > 4);
}

#[test]
fn a_list_names_its_bad_line_and_sends_no_control_character() {
    let world = World::english();
    world.put(
        "set.txt",
        b"R U R' // \x1b[2J\nbad,R K U R\nR U R\x92\nF R U R' U' F' // \xb0\xa1",
    );
    let path = world.store().with_file_name("set.txt");
    let run = world.run(&["train", path.to_str().unwrap()], &b"2.00\nstats\n"[..]);
    run.assert_reports("line 2, column 7: `K`");
    run.assert_reports("line 3: this is not UTF-8");
    run.assert_reports("line 4: this is not UTF-8");
    assert!(run.out.contains("[2J") && !run.out.contains('\x1b'));
    world
        .shell("train missing.txt")
        .assert_reports("Cannot read missing.txt");
    world
        .shell("train plll")
        .assert_reports("The command is written");
}

fn is_solved_by_each(scramble: &str, lines: &str) -> bool {
    lines
        .lines()
        .all(|line| is_solved(&format!("{scramble} {line}")))
}

#[test]
fn a_list_that_is_shown_as_it_grows_is_the_list() {
    let words = ["find", "ll", "--moves=RU", "--count=4", "U RUR'URU2R'"];
    let text = cube(&words, "").out;
    let lines = text
        .lines()
        .map(|line| line.split("//").next().unwrap().trim());
    let answer = object(&words);
    assert!(
        lines.eq(answer["solutions"]
            .items()
            .iter()
            .map(|one| one["moves"].text()))
    );
    assert_eq!(text.lines().count(), 4);
    assert!(is_solved_by_each("U RUR'URU2R'", &text), "{text}");
    assert!(text.starts_with("R U2 R' U' R U' R' (U') // last layer (7)\n"));
}

#[test]
fn limited_moves_hold_where_no_rotation_can_be_written() {
    for option in ["--mode=classic", "--niss"] {
        let listed = ways(&["cross", "--moves", "RUL", option, "R U L' U R2"]);
        assert!(listed.len() >= 6 && listed[0] == "R L", "{listed:?}");
        assert!(listed.concat().chars().all(|c| "RUL2' ()".contains(c)));
    }
    cube(
        &["find", "solved", "--moves", "MU", "--mode=classic", "U"],
        "",
    )
    .assert_reports("mode standard");
    cube(&["find", "oll", "--moves", "RU", "F R U R' U' F'"], "")
        .assert_reports("edges are flipped");
}

const COMMUTATORS: &str = "Corners\nR U R', D // BP\nU: R' D' R, U // BD\nU, R' D' R // DB\n";

#[test]
fn commutators_are_dealt_exactly() {
    for solve in drilled(COMMUTATORS.as_bytes(), &["B"]) {
        let moves = match solve["cases"].items()[0]["case"].text() {
            "BP" => "[R U R', D]",
            "BD" => "[U: [R' D' R, U]]",
            other => panic!("{other}"),
        };
        assert!(is_solved(&format!("{} {moves}", solve["scramble"].text())));
    }
}

#[test]
fn a_drill_says_where_a_case_is_repeated() {
    let world = World::english();
    world.put(
        "set.txt",
        "AB: [R U R', D]\nAC: [R U R', D2]\nAD: R U R' D R U' R' D'\n",
    );
    let said = world.shell("train set.txt").out;
    assert!(
        said.contains("same cases, passed over: 1 (line 3)"),
        "{said}"
    );
}

#[test]
fn a_drill_says_what_it_read() {
    let world = World::english();
    world.put("set.txt", COMMUTATORS);
    let said = world.shell("train set.txt").out;
    for part in [
        "Read 3 cases: BP, BD, DB",
        "passed over: 1",
        "dealt exactly",
    ] {
        assert!(said.contains(part), "{said}");
    }
    world.put("set.txt", "R U F D L\tB2 R' D F L2\n");
    world
        .shell("train set.txt")
        .assert_reports("line 1, column 11: these moves are no algorithm");
}

#[test]
fn an_added_algorithm_keeps_its_comment_and_a_wrong_label_is_queried() {
    let world = World::english();
    let line = format!("{T_PERM} // PLL T: from my brother");
    let added = world.run(&["algs", "add", &line], &b""[..]);
    assert_eq!(added.errors, "");
    assert_eq!(
        sheet(&world),
        format!("{T_PERM} // PLL T, from my brother\n")
    );
    let again = world.shell(&format!("algs add Ja: {OWN_T_PERM}"));
    again.assert_reports("You called it PLL Ja, but these moves solve PLL T");
    assert!(
        again
            .out
            .contains(&format!("It replaces your own for PLL T: {T_PERM}"))
    );
    assert!(sheet(&world).contains("from my brother"));
}
