//! Reviews of solves that the program's own helpers make up.

use cube::{Algorithm, Cube, Face, Mode};

use crate::chance::Chance;
use crate::json::{Json, object, objects};
use crate::program::{cube, cube_after};

fn scrambles(count: usize) -> Vec<String> {
    let text = cube(
        &["scramble", "--seed=11", "--count", &count.to_string()],
        "",
    )
    .out;
    text.lines().map(String::from).collect()
}

/// The moves of each step.
fn lesson(scramble: &str, method: &str) -> Vec<String> {
    let lesson = object(&[
        "teach",
        "--mode=standard",
        "--on=white",
        "--method",
        method,
        scramble,
    ]);
    lesson["steps"]
        .items()
        .iter()
        .map(|step| step["moves"].text().to_owned())
        .collect()
}

fn reviewed(scramble: &str, moves: &str) -> Json {
    object(&["review", &format!("{scramble} | {moves}")])
}

fn of_stages<'a>(review: &'a Json, key: &str) -> Vec<&'a str> {
    review["stages"]
        .items()
        .iter()
        .map(|stage| stage[key].text())
        .collect()
}

#[test]
fn a_cfop_solve_is_split_where_its_lesson_has_its_steps() {
    let mut skips = 0;
    for scramble in scrambles(40) {
        let steps = lesson(&scramble, "cfop");
        let review = reviewed(&scramble, &steps.join(" "));
        let facts = ["method", "solved", "bottom"].map(|key| &review[key]);
        assert_eq!(facts, ["CFOP", "true", "W"]);
        let moves = of_stages(&review, "moves");
        assert_eq!(
            moves.join(" ").parse(),
            steps.join(" ").parse::<Algorithm>()
        );
        assert_eq!(moves[0], steps[0]);
        assert!(of_stages(&review, "stage").ends_with(&["OLL", "PLL"]));
        let is_bounded = |s: &Json| s["shortest"]["length"].number() <= s["length"].number();
        let mut before_the_last_layer = review["stages"].items().iter().rev().skip(2);
        assert!(before_the_last_layer.all(is_bounded));
        skips += usize::from(of_stages(&review, "case").contains(&"skip"));
    }
    assert!(skips > 0);
}

/// Each stage is built backward from the one after it.
const ROUX: [&str; 4] = [
    "F U' B2 D R' F2",
    "r U R' U2 M' U R U' R2 U r' U' R",
    "R U R' U R U2 R'",
    "M' U M U' M2 U M' U2 M",
];

#[test]
fn a_roux_solve_has_its_four_stages() {
    let moves = ROUX.join(" ");
    let review = reviewed(&format!("({moves})'"), &moves);
    assert_eq!(&review["method"], "Roux");
    assert_eq!(
        of_stages(&review, "stage"),
        ["first block", "second block", "CMLL", "last six edges"]
    );
    assert_eq!(of_stages(&review, "length"), ["6", "13", "7", "9"]);
    assert!(review["stages"].items()[0]["shortest"]["length"].number() <= 6);
}

#[test]
fn other_methods_get_totals_and_no_guess() {
    for scramble in scrambles(20) {
        // A computer's solution passes through a DR, and now and then begins with a short EO too.
        let by_solver = reviewed(
            &scramble,
            &cube(&["solve", "--fast", &scramble], "")
                .out
                .replace('\n', ""),
        );
        assert!(
            ["null", "DR"].contains(&by_solver["method"].text()),
            "{scramble}"
        );
        for moves in [lesson(&scramble, "beginner").join(" "), "R U".into()] {
            let review = reviewed(&scramble, &moves);
            assert_eq!(&review["method"], "null", "{scramble} | {moves}");
            assert_eq!(of_stages(&review, "moves"), [&moves]);
        }
    }
}

#[test]
fn stamps_give_times_and_pauses() {
    let setup = "(R U R' U R U2 R' U)' R U R'";
    let oll = "R@1000 U@1100 R'@1200 U@1300 R@1400 U2@1500 R'@1600";
    let review = reviewed(setup, &format!("R@0 U'@100 R'@250 {oll} U@2000"));
    assert_eq!(of_stages(&review, "stage"), ["cross", "pair", "OLL", "PLL"]);
    assert_eq!(of_stages(&review, "time"), ["0", "250", "1350", "400"]);
    assert_eq!(of_stages(&review, "pause"), ["0", "0", "750", "400"]);
    assert_eq!(of_stages(&review, "case")[2..], ["27", "skip"]);
}

#[test]
fn whole_reconstructions_are_read_among_their_prose() {
    let [first, second] = scrambles(2).try_into().unwrap();
    let commented = |scramble| lesson(scramble, "cfop").join(" // a step\n");
    let solve = format!("{first} | {}", lesson(&first, "cfop").join(" "));
    let link = cube(&["link", &solve], "").out;
    let text = format!(
        "Somebody - 4.22 3x3 single\n\nScramble: {first}\n\n{}\n\n47 STM / 4.22 = 11.1 TPS\n{link}\
         View at alg.cubing.net\nR | R'\n/* Scramble */\n{second}\n/* Solve */\n{}\n{first}\nR K U\nF\n",
        commented(&first),
        commented(&second),
    );
    let answers = objects(&["review"], &text);
    let methods = [0, 1, 2].map(|n| &answers[n]["method"]);
    assert_eq!(methods, ["CFOP", "null", "CFOP"]);
    assert!(answers.len() == 4 && answers[3]["error"]["message"].text().contains("`K`"));
    let as_argument = cube(&["review", &text], "");
    assert_eq!(as_argument.out, cube(&["review"], &text).out);
}

#[test]
fn a_bare_review_is_of_the_players_own_solve() {
    let input = format!("scramble\n{}review", "hint\nplay\n".repeat(4));
    let lines = objects(&["--method=cfop", "--seed=3"], &input);
    assert_eq!(
        [&lines[9]["method"], &lines[9]["solved"]],
        ["CFOP", "false"]
    );
    assert_eq!(
        of_stages(&lines[9], "stage"),
        ["cross", "pair", "pair", "pair"]
    );
}

/// A line, two blocks, and a last layer in one look.
const ZZ: [&str; 4] = [
    "F U' B' L D R2 D'",
    "U L' U2 L2 U' R U L' U L' U' L",
    "R2 U R' U2 R U' R U R' U' R U R'",
    "R U R' U R U2 R'",
];

fn by_its_inverse(moves: &str) -> Json {
    reviewed(&format!("({moves})'"), moves)
}

#[test]
fn zz_is_told_from_cfop() {
    let review = by_its_inverse(&ZZ.join(" "));
    assert_eq!([&review["method"], &review["bottom"]], ["ZZ", "Y"]);
    assert_eq!(
        of_stages(&review, "stage"),
        ["EOLine", "first block", "second block", "last layer"]
    );
    let pairs = "R U R' U L' U2 L U R' U' R U2 L U L' R U R' U R U2 R'";
    let review = by_its_inverse(&format!("U R U' L U2 R2 U F B L D {pairs}"));
    assert_eq!(
        [&review["method"], &review["stages"].items()[0]["stage"]],
        ["ZZ", "EOCross"]
    );
    assert_eq!(
        &by_its_inverse(&format!("F B L D {pairs}"))["method"],
        "CFOP"
    );
}

#[test]
fn a_lone_last_layer_is_reviewed_on_its_own_bottom() {
    for set in ["oll", "pll"] {
        let scrambles = cube(&["scramble", set, "--seed=1", "--count=40"], "").out;
        for (scramble, case) in scrambles.lines().zip(objects(&["case"], &scrambles)) {
            let review = reviewed(scramble, case["moves"].text());
            let stages = review["stages"].items();
            let named = stages.iter().find(|stage| stage["stage"] == case["stage"]);
            assert_eq!(
                [&review["bottom"], &named.unwrap()["case"]],
                ["Y", case["case"].text()]
            );
        }
    }
}

#[test]
fn a_blindfold_solve_and_a_bare_scramble_have_no_method() {
    let edges =
        "[R E' R', U'] [M', U2] [L' E L, U] [D: [M', U2]] [U': [R' E R, U2]] [B: [L E' L', U2]]";
    let corners = "[R U R', D] [D2: [R' D R, U2]] [L' U' L, D2] [R' D' R, U]";
    assert_eq!(
        &by_its_inverse(&format!("{edges} {corners}"))["method"],
        "null"
    );
    assert_eq!(&reviewed("", &scrambles(1)[0])["method"], "null");
}

#[test]
fn no_line_of_a_paste_is_dropped_in_silence() {
    let review = |paste: &str| cube(&["review", "--json"], paste);
    let read = [
        ("R U\nU'[5] R'[120]", r#""time":115"#),
        (
            "- [mine](https://alg.cubing.net/?setup=R_U&alg=U-_R-)",
            r#""solved":true"#,
        ),
        (
            "R U\nhttps://alg.cubing.net/?setup=R_U&alg=U-_R-",
            r#""solved":true"#,
        ),
    ];
    for (paste, answer) in read {
        let run = review(paste);
        assert!(
            run.out.lines().count() == 1 && run.out.contains(answer),
            "{run:?}"
        );
    }
}

#[test]
fn what_a_review_passes_over_is_reported() {
    let review = |paste: &str| cube(&["review", "--json"], paste);
    review("My best solve\nR U\nU' R'").assert_reports("line 1, column 1: `My best solve`");
    review("R U\nU' # R'").assert_reports("line 2, column 4: `#` starts a comment");
    cube(&["review", "R U | U' # R'"], "").assert_reports("`#` starts a comment");
    cube(&["--quiet"], "review R U | U' # R'").assert_reports("`#` starts a comment");
    assert_eq!(review("R U\nU' R' # easy").errors, "");
    assert_eq!(
        review("R U\nsee it at https://alg.cubing.net/?alg=R or not").status,
        1
    );
}

#[test]
fn a_link_may_end_solved() {
    let links = [
        "https://alg.cubing.net/?alg=F_R_U-&type=alg",
        "https://alg.cubing.net/?type=reconstruction-end-with-setup&alg=F_R_U-",
        "https://alpha.twizzle.net/edit/?alg=F+R+U%27&setup-anchor=end",
        "http://alg.garron.us/?alg=F_R_U-&ini=U_R-_F-",
        "http://alg.garron.us/?alg=F_R_U-&animtype=solve",
    ];
    for link in links {
        assert_eq!(cube(&["check", link], "").out, "solved 3\n");
    }
    let ends_at_setup = "https://alg.cubing.net/?setup=D&alg=F&type=alg";
    assert_eq!(
        cube(&["state", ends_at_setup], "").out,
        cube(&["state", "D"], "").out
    );
}

#[test]
fn analyze_names_a_case_only_on_top() {
    let case = |moves| object(&["analyze", moves])["case"].text().to_owned();
    let algorithms = [
        "R U R' U R U2 R'",
        "R D R' D R D2 R'",
        "R' D' R U R' D R U'",
    ];
    assert_eq!(algorithms.map(case), ["27", "null", "null"]);
}

/// The quarter turns that a smart cube reports for moves in the hands, 0.1 s apart.
fn recording(hold: &str, moves: &str) -> String {
    let mut held = cube_after(hold, Mode::Standard);
    let mut turns = Vec::new();
    for word in moves.split(' ') {
        let quarter = word.replace('2', "");
        for _ in 0..1 + usize::from(word.contains('2')) {
            turns.extend(reported(&quarter, &held));
            held.turn(quarter.parse().unwrap());
        }
    }
    let stamped = (0..)
        .zip(turns)
        .map(|(n, turn)| format!("{turn}[{}]", 100 * n));
    Vec::from_iter(stamped).join(" ")
}

const REPORTED: [(&str, &str); 3] = [("M", "R L'"), ("r", "L"), ("r'", "L'")];

/// The cube names a face by the place of its centre on a new cube.
fn reported(quarter: &str, held: &Cube) -> Vec<String> {
    let parts = REPORTED.iter().find(|row| row.0 == quarter);
    let parts = parts.map_or(quarter, |row| row.1);
    let renamed = |part: &str| {
        let face = Face::ALL
            .into_iter()
            .find(|face| part.starts_with(&face.to_string()))
            .unwrap();
        let is_own =
            |own: &Face| Cube::new(Mode::Standard).face(*own)[1][1] == held.face(face)[1][1];
        format!(
            "{}{}",
            Face::ALL.into_iter().find(is_own).unwrap(),
            &part[1..]
        )
    };
    parts.split_whitespace().map(renamed).collect()
}

const RECORDED: [&str; 4] = [
    "M2 U M2 U2 M2 U M2",
    "R U R' U' R' F R2 U' R' U' R U R' F'",
    "r U R' U R U2 r'",
    "R U R' U R U2 R'",
];

#[test]
fn a_recording_is_shown_as_the_hands_made_it() {
    let holds = ["x2", "z", "x y"].into_iter();
    for (hold, moves) in holds.flat_map(|hold| RECORDED.map(|moves| (hold, moves))) {
        let scramble = format!("{hold} ({moves})' ({hold})'");
        let review = reviewed(&scramble, &recording(hold, moves));
        let shown = of_stages(&review, "moves").join(" ");
        let turns = shown
            .split(' ')
            .filter(|word| !word.starts_with(['x', 'y', 'z']));
        assert_eq!(
            Vec::from_iter(turns).join(" ").trim(),
            moves.replace('r', "Rw"),
            "{hold}"
        );
        assert_eq!(review["length"].number(), moves.split(' ').count());
        assert!(review["advice"].items().is_empty() && review["solved"] == *"true");
    }
}

#[test]
fn a_pause_goes_on_through_turns_of_the_top() {
    let oll = "R@0 U@100 R'@200 U@300 R@400 U2@500 R'@600";
    let pll = "U@1200 M2@2600 U@2700 M2@2800 U2@2900 M2@3000 U@3100 M2@3200";
    let review = reviewed(
        "(R U R' U R U2 R' U M2 U M2 U2 M2 U M2)'",
        &format!("{oll} {pll}"),
    );
    assert_eq!(of_stages(&review, "pause").last(), Some(&"2000"));
}

#[test]
fn commutators_are_no_method_however_much_they_leave_solved() {
    let parts = [
        "[R U R', D']",
        "[R' D R, U']",
        "[U2, M']",
        "[U, R' E R]",
        "[L E L', U']",
    ];
    let mut chance = Chance::new(3);
    for _ in 0..60 {
        let moves = [(); 6].map(|()| chance.pick(&parts)).join(" ");
        assert_eq!(&by_its_inverse(&moves)["method"], "null", "{moves}");
    }
}

#[test]
fn a_links_older_keys_count_too() {
    let state = |text| cube(&["state", text], "");
    let old = "https://alpha.twizzle.net/edit/?experimental-setup-alg=R+U+F&alg=F%27";
    assert_eq!(state(old).out, state("R U").out);
    let anchored = "https://alpha.twizzle.net/edit/?alg=R&experimental-setup-anchor=end";
    assert_eq!(state(anchored).out, state("R R'").out);
    state("https://www.cubedb.net/?rank=4&scramble=R_U&alg=F").assert_reports("another puzzle");
}
