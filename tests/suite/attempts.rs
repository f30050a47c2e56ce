//! The steps of a fewest-moves attempt, and chains of steps.

use std::collections::BTreeSet;
use std::time::Duration;

use cube::{Algorithm, Cube, Cubie, Mode, Move};

use crate::json::{Json, object, objects};
use crate::program::{World, cube, cube_after};
use crate::searching::ways;

const SCRAMBLES: [&str; 3] = [
    "R' U' F U B2 L2 U L2 D' F2 R2 D2 B R2 D F R' B R' D L D' B2 R' U' F",
    "F2 L2 U2 B2 U2 B2 L U2 F2 L2 F2 D L F' L D2 L' U' F D2",
    "R U F D L B R2 U' F2 D' L2 B' R' U2 F' D2 L' B2 R U",
];
const SUBSETS: [(&str, &str); 5] = [
    ("U", "4a1 4e"),
    ("U R2 U", "4b2 2e"),
    ("U R2 U2 F2 U", "4a2 4e"),
    ("U L2 U F2 U", "2c3 4e"),
    ("U R2 U' R2 U R2 U", "2c4 2e"),
];
const FEWEST: &str = "eo,dr,htr,solved";

/// Returns the moves outside round brackets, and those inside.
fn sides(way: &str) -> [Algorithm; 2] {
    let parts = Vec::from_iter(way.split(['(', ')']));
    [0, 1].map(|side| {
        String::from_iter(parts.iter().skip(side).step_by(2).copied())
            .parse()
            .unwrap()
    })
}

fn is_oriented(scramble: &str, [normal, inverse]: &[Algorithm; 2]) -> bool {
    let cube = cube_after(
        &format!("{} {scramble} {normal}", inverse.inverse()),
        Mode::Standard,
    );
    cube.edges().iter().all(|edge| edge.orientation() == 0)
}

/// Returns every sequence of so many turns that ends in F or B, with no face next to its like or
/// opposite.
fn endings(length: usize) -> Vec<Algorithm> {
    let turns: Algorithm = "U U2 U' R R2 R' F F2 F' D D2 D' L L2 L' B B2 B'"
        .parse()
        .unwrap();
    let axis = |turn: &Move| "UDRLFB".find(&turn.to_string()[..1]).unwrap() / 2;
    let mut all = Vec::from_iter(["F", "B"].map(|last| vec![last.parse::<Move>().unwrap()]));
    for _ in 1..length {
        let longer = |rest: &Vec<Move>| {
            let firsts = turns.moves().filter(|turn| axis(turn) != axis(&rest[0]));
            Vec::from_iter(firsts.map(|turn| [&[turn], &rest[..]].concat()))
        };
        all = all.iter().flat_map(longer).collect();
    }
    all.into_iter().map(Algorithm::from_iter).collect()
}

fn switches(lengths: [usize; 2]) -> Vec<[Algorithm; 2]> {
    let [normal, inverse] = lengths.map(endings);
    let with =
        |one: &Algorithm| Vec::from_iter(inverse.iter().map(|other| [one.clone(), other.clone()]));
    normal.iter().flat_map(with).collect()
}

#[test]
fn every_edge_orientation_with_a_switch_is_listed_once() {
    let scramble = SCRAMBLES[0];
    let listed = ways(&["eo", "--niss", "--on", "FB", "--max", "5", scramble]);
    let listed = Vec::from_iter(listed.iter().map(|way| sides(way)));
    assert!(listed.iter().all(|way| is_oriented(scramble, way)));
    let distinct = BTreeSet::from_iter(listed.iter().map(|way| format!("{way:?}")));
    assert_eq!(distinct.len(), listed.len());
    let lengths = (1..5).flat_map(|normal| (1..=5 - normal).map(move |inverse| [normal, inverse]));
    let switching = Vec::from_iter(
        lengths
            .flat_map(switches)
            .filter(|way| is_oriented(scramble, way)),
    );
    assert!(switching.len() >= 3);
    assert_eq!(switching.iter().find(|way| !listed.contains(way)), None);
}

#[test]
fn one_who_holds_the_cube_still_gets_axes_by_faces() {
    let first = |step, on, moves| {
        cube(
            &["find", step, "--niss", "--count", "1", "--on", on, moves],
            "",
        )
        .out
    };
    assert_eq!(
        first("eo", "FB", "R F"),
        "F // EO on F/B, DR-4c4e U/D, 0c0e R/L (1)\n"
    );
    assert_eq!(
        first("dr", "UD", "U R2 U R F2"),
        "F2 R // DR on U/D, 4b2 2e (2)\n"
    );
}

#[test]
fn a_subset_is_the_same_under_half_turns_and_a_turn_of_the_slice() {
    for (moves, subset) in SUBSETS {
        for [before, after] in [
            ["", ""],
            ["R2 F2", "L2 U2 B2"],
            ["", "U D'"],
            ["B2", "U2 D2"],
        ] {
            let line = format!("{before} {moves} {after} |");
            assert_eq!(&object(&["check", &line])["subset"], subset, "{line}");
        }
    }
    assert!(
        World::terminal()
            .shell("check U R2 | U")
            .out
            .contains("DR on U/D, 4b2 2e")
    );
}

fn best(words: &[&str]) -> Json {
    object(&[&["find"], words].concat())["solutions"].items()[0].clone()
}

/// Says whether `find` has nothing left to do for a step after some moves.
fn is_done(step: &str, scramble: &str, moves: &str) -> bool {
    best(&[
        step,
        "--niss",
        "--count",
        "1",
        &format!("{scramble} | {moves}"),
    ])["length"]
        .number()
        == 0
}

fn quarter_turn_axes(moves: &str) -> usize {
    let quarters = moves
        .split([' ', '(', ')'])
        .filter(|turn| !turn.contains('2'));
    let axes = quarters.filter_map(|turn| Some("UDRLFB".find(turn.get(..1)?)? / 2));
    BTreeSet::from_iter(axes).len()
}

#[test]
fn a_chain_keeps_each_step_and_is_short() {
    for scramble in SCRAMBLES {
        let (chain, mut so_far) = (best(&[FEWEST, "--niss", scramble]), String::new());
        let steps = chain["steps"].items();
        for (step, most_axes) in steps.iter().zip([3, 2, 1, 0]) {
            assert!(
                quarter_turn_axes(step["moves"].text()) <= most_axes,
                "{chain:?}"
            );
            so_far = format!("{so_far} {}", step["moves"].text());
            assert!(is_done(step["step"].text(), scramble, &so_far), "{chain:?}");
        }
        assert!(steps.len() == 4 && steps[0]["length"].number() <= 5);
        assert!(chain["length"].number() <= 21);
        let solution = format!("{scramble} {}", chain["moves"].text());
        assert!(cube_after(&solution, Mode::Standard).is_solved());
    }
}

#[test]
fn review_reads_a_chain_back_with_the_steps_before_it() {
    let scramble = SCRAMBLES[0];
    for (steps, made) in [
        (FEWEST, ""),
        ("dr,htr,solved", "L (U D' L)"),
        ("htr,solved", "U B R2 L' D' R F U' F"),
    ] {
        let text = format!("{scramble} | {made}");
        let write_up = cube(&["find", steps, "--niss", &text], "").out;
        let length = best(&[steps, "--niss", &text])["length"].number();
        assert!(
            write_up.starts_with(made) && write_up.contains(&format!("/{length})\nSolution: ")),
            "{write_up}"
        );
        let review = &objects(&["review"], &format!("{scramble}\n{write_up}"))[0];
        assert_eq!(&review["solved"], "true", "{write_up}");
    }
}

#[test]
fn other_methods_make_chains_too() {
    let scramble = SCRAMBLES[1];
    let after = |steps| format!("{scramble} {}", best(&[steps, scramble])["moves"].text());
    assert_eq!(ways(&["pair", &after("cross,pair,pair")]).len(), 2);
    assert_eq!(ways(&["cmll", &after("fb,sb,cmll")]), [""]);
    assert_eq!(ways(&["223", "--count", "1", &after("222,223,eo")]), [""]);
    assert!(cube_after(&after("xcross,pair,pair,pair,oll,ll"), Mode::Standard).is_solved());
}

/// Counts the pairs that are in, unless the cube lacks the cross at its bottom.
fn pairs_on_cross(cube: &Cube) -> Option<usize> {
    let is_home = |all: &[Cubie], at: usize| all[at].home() == at && all[at].orientation() == 0;
    let (corners, edges) = (cube.corners(), cube.edges());
    let pairs = (0..4).filter(|pair| is_home(&corners, 4 + pair) && is_home(&edges, 8 + pair));
    (4..8).all(|at| is_home(&edges, at)).then(|| pairs.count())
}

/// The shortest edge orientation breaks the cross of the first cube, and a pair of the second.
#[test]
fn a_later_step_keeps_the_cross_and_the_pairs() {
    for (steps, scramble, pairs) in [
        ("cross,eo", "F R U R' U' F'", 0),
        ("pair,eo", "F R U R' U' F' R U R'", 4),
    ] {
        let chains = ways(&[steps, "--count", "5", scramble]);
        assert_eq!(chains.len(), 5);
        for chain in chains {
            let end = cube_after(&format!("{scramble} {chain}"), Mode::Standard);
            assert!(end.edges().iter().all(|edge| edge.orientation() == 0));
            assert!(pairs_on_cross(&end) >= Some(pairs), "{steps}: {chain}");
        }
    }
}

#[test]
fn more_time_makes_a_chain_no_longer() {
    let mut world = World::english();
    world.tick = Duration::from_millis(2);
    let timed = world.object(&["find", FEWEST, "--time", "1", SCRAMBLES[0]]);
    let length = |chain: &Json| chain["length"].number();
    assert!(length(&timed["solutions"].items()[0]) <= length(&best(&[FEWEST, SCRAMBLES[0]])));
}

#[test]
fn a_chain_that_makes_no_sense_is_refused_with_its_cause() {
    let refusal = |words: &[&str], cause| {
        cube(&[&["find"], words, &[SCRAMBLES[0]]].concat(), "").assert_reports(cause)
    };
    refusal(&["eo,dro"], "cross, xcross, pair");
    refusal(&["htr,solved"], "starts from domino reduction");
    refusal(&["pair,pair"], "A pair needs a cross");
    refusal(&["eo,dr", "--moves", "RU"], "--moves is for a single step");
    refusal(&["eo,dr", "--max", "6"], "no way of 6 moves");
}

#[test]
fn a_domino_on_the_inverse_has_the_subset_of_the_cube_itself() {
    for scramble in SCRAMBLES {
        let listed = object(&["find", "dr", "--niss", "--count", "30", scramble]);
        for way in listed["solutions"].items() {
            let line = format!("{scramble} | {}", way["moves"].text());
            assert_eq!(
                &object(&["check", "--niss", &line])["subset"],
                way["subset"].text(),
                "{line}"
            );
        }
    }
}

#[test]
fn a_blindfold_solve_needs_no_rotation_to_ones_own_hold() {
    let meant: Algorithm = "[M', U2] [R' E R, U'] [R' D R, U'] [R U R', D]"
        .parse()
        .unwrap();
    let scramble = format!("z2 {} z2", meant.inverse());
    let solve = format!(
        "scramble\nreview --hold YG\n{scramble}\n[M', U2]\n[U', R' E R]\n[R' D R, U']\n[R U R', D]\ndone\n"
    );
    let out = cube(&["--quiet", "--mode", "standard"], solve).out;
    assert!(
        out.contains("read after z2") && out.contains("Line 3 was made backwards"),
        "{out}"
    );
}

#[test]
fn a_pair_that_went_in_with_another_takes_no_move() {
    let chain = best(&["cross,pair,pair,oll", "F R U R' U' F' R U R'"]);
    let lengths = chain["steps"]
        .items()
        .iter()
        .map(|step| step["length"].number());
    assert_eq!(lengths.sum::<usize>(), 9, "{chain:?}");
}

#[test]
fn a_chain_is_listed_once_though_its_domino_has_two_edge_orientations() {
    let text = format!("{} | U B R2 L' D' R F U' F", SCRAMBLES[0]);
    let listed = ways(&[FEWEST, "--count", "6", &text]);
    assert_eq!(BTreeSet::from_iter(&listed).len(), 6, "{listed:?}");
}

#[test]
fn turns_of_the_top_count_toward_the_max_of_a_chain() {
    let sune = "U R U2 R' U' R U' R' U";
    let listed = ways(&["oll,ll", "--max", "8", sune]);
    assert!(
        !listed.is_empty() && listed.iter().all(|way| way.split(' ').count() <= 8),
        "{listed:?}"
    );
    cube(&["find", "oll,ll", "--max", "7", sune], "").assert_reports("no way of 7 moves or fewer");
}

/// Returns the scramble with its shortest EO on F/B after a bar, and that EO's length.
fn after_eo(scramble: &str) -> (String, usize) {
    let eo = &ways(&["eo", "--niss", "--on=FB", scramble])[0];
    (format!("{scramble} | {eo}"), eo.split(' ').count())
}

fn listed(words: &[&str]) -> String {
    cube(&[&["--lang=en", "find"], words].concat(), "").out
}

fn solutions(words: &[&str]) -> Vec<Json> {
    object(&[&["find"], words].concat())["solutions"]
        .items()
        .to_vec()
}

#[test]
fn a_chain_lists_every_dr_that_the_step_alone_does() {
    for scramble in SCRAMBLES {
        let (so_far, made) = after_eo(scramble);
        let on_ud = |words: &[&str]| solutions(&[words, &["--niss", "--on=UD", &so_far]].concat());
        let alone = on_ud(&["dr", "--moves=UDRLF2B2", "--count=3"]);
        let most = (made + alone[2]["length"].number()).to_string();
        let chains = on_ud(&["eo,dr", "--max", &most]);
        let steps = Vec::from_iter(chains.iter().map(|chain| chain["steps"].items()));
        assert!(
            steps
                .iter()
                .all(|steps| steps[0]["moves"].text().is_empty())
        );
        let drs = Vec::from_iter(steps.iter().map(|steps| steps[1]["moves"].text()));
        assert!(alone.iter().all(|way| drs.contains(&way["moves"].text())));
    }
}

#[test]
fn drs_are_picked_by_subset_and_take_a_line_each() {
    let (so_far, _) = after_eo(SCRAMBLES[0]);
    for (wanted, names) in [("4a1,4b2 2e", ["4a1", "4b2 2e"]), ("4c3", ["4a3", "4b3"])] {
        let text = listed(&["eo,dr", "--niss", "--count=3", "--subset", wanted, &so_far]);
        let is_wanted = |line: &str| names.iter().any(|name| line.contains(name));
        assert_eq!(text.lines().count(), 4, "{text}");
        assert!(text.lines().skip(1).all(is_wanted), "{text}");
    }
    cube(&["find", "eo", "--subset=4a1", "R"], "").assert_reports("for the step `dr`");
}

#[test]
fn notes_on_steps_are_true_of_the_cube() {
    assert!(listed(&["dr", "--moves=Rr", "L"]).contains("0c0 0e"));
    assert!(listed(&["dr", "--on=FB", "U F2 R"]).contains("DR on F/B"));
    assert!(listed(&["dr", "--on=FB", "--max=9", "U R U2 L D"]).contains("breaks the EO"));
    assert!(!listed(&["dr", "--on=UD", "U R"]).contains("breaks"));
    assert_eq!(listed(&["solved", "U R2 | R"]), "R U' // solved (2-1/2)\n");
    assert!(!listed(&["eo,dr,solved", "R U | U'"]).contains("(0/"));
}

#[test]
fn insert_finishes_what_the_step_slice_leaves() {
    let scramble = "U R2 D' F2 U B2 D L2 U' F2 D R2 U' L2 D B2 U F2";
    let skeleton = &ways(&["slice", "--on=UD", scramble])[0];
    let whole = &ways(&["dr,solved", "--on=UD", scramble])[0];
    assert!(skeleton.split(' ').count() < whole.split(' ').count());
    let finished = object(&["insert", &format!("{scramble} | {skeleton}")]);
    assert!(
        cube_after(
            &format!("{scramble} {}", finished["moves"].text()),
            Mode::Standard
        )
        .is_solved()
    );
}

#[test]
fn a_chain_whose_last_step_is_far_is_finished_by_the_solver() {
    for steps in ["eo,solved", "cross,ll"] {
        let all = format!("{} {}", SCRAMBLES[2], ways(&[steps, SCRAMBLES[2]])[0]);
        assert!(cube_after(&all, Mode::Standard).is_solved(), "{all}");
    }
}

#[test]
fn a_step_without_an_axis_says_that_it_is_on_the_inverse() {
    for line in listed(&["cross", "--niss", "--count=30", SCRAMBLES[1]]).lines() {
        assert_eq!(
            line.starts_with('('),
            line.contains(", on the inverse"),
            "{line}"
        );
    }
    assert!(!listed(&["eo", "--niss", SCRAMBLES[1]]).contains("on the inverse"));
}

#[test]
fn a_solution_is_listed_once_though_a_half_turn_of_it_is_on_the_inverse() {
    let listed = ways(&["eocross,slice", "--niss", "--count=3", "R2 U' F'"]);
    assert_eq!(BTreeSet::from_iter(&listed).len(), 3, "{listed:?}");
}

#[test]
fn an_opening_may_turn_a_first_block_onto_another_bottom() {
    let listed = ways(&["fb", "--moves=RUD", "--niss", "--max=3", "M' U2 U r' U2 r"]);
    assert!(listed.contains(&"R' U2 (R)".to_owned()), "{listed:?}");
}

#[test]
fn a_chain_lists_more_ways_than_a_count_may_ask_for() {
    let so_far = "F' R2 U D' B' D2 R' F' R2 F' R2 U' R2 U2 D' L2 B2 D' F2 U2 | B2 U' F L";
    let text = listed(&["eo,dr", "--niss", "--max=13", so_far]);
    assert!(text.contains("(D' B2 D F D' R2 F R2 F)") && text.lines().count() > 2000);
}

#[test]
fn a_subset_of_four_corners_may_be_named_by_either_count_of_its_edges() {
    let of = |subset| {
        listed(&[
            "dr",
            "--count=1",
            "--max=12",
            "--subset",
            subset,
            SCRAMBLES[0],
        ])
    };
    assert!(of("4b2 6e").contains("4b2 2e") && of("4a1 8e").contains("4a1 0e"));
}
