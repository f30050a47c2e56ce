//! States in other layouts, links and timers' pastes: the right cube, or a true reason.

use cube::{Cube, Mode};

use crate::chance::{Chance, face_layers};
use crate::geometry::piece_faces;
use crate::json::object;
use crate::moves::after;
use crate::program::{cube, cube_after, net, play, turned};

const REID: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

fn cubes(seed: u64, count: usize) -> Vec<Cube> {
    let mut chance = Chance::new(seed);
    let cube = |_| after(Cube::new(Mode::Standard), chance.moves(&face_layers(), 40));
    (0..count).map(cube).collect()
}

fn faces(state: &str, order: &str) -> Vec<String> {
    order
        .chars()
        .map(|face| state["URFDLB".find(face).unwrap() * 9..][..9].into())
        .collect()
}

fn reid(state: &str) -> String {
    let index = |face| "URFDLB".find(face).unwrap();
    let letter = |name: &str, face: char| {
        let is_there = |&s: &usize| {
            piece_faces(s).len() == name.len()
                && name.chars().all(|f| piece_faces(s).contains(&index(f)))
        };
        &state[(index(face) * 9..).find(is_there).unwrap()..][..1]
    };
    let cubie = |name: &str| String::from_iter(name.chars().map(|face| letter(name, face)));
    Vec::from_iter(REID.split(' ').map(cubie)).join(" ")
}

#[track_caller]
fn assert_read(text: &str, expected: &Cube) {
    assert_eq!(
        cube(&["state", "--", text], "").out.trim_end(),
        expected.state(),
        "{text}"
    );
    let solution = cube(&["solve", "--fast", "--", text], "").out;
    assert!(turned(*expected, &solution).is_solved());
}

#[track_caller]
fn assert_refused(commands: &[&str], text: &str, words: &str) {
    for command in commands {
        let run = cube(&[command, text], "");
        assert_eq!(
            (run.out.as_str(), run.status),
            ("error\n", 1),
            "{command} {text}"
        );
        run.assert_reports(words);
    }
}

#[test]
fn a_state_may_be_wrapped_listed_or_followed_by_moves() {
    for start in cubes(1, 5) {
        let state = start.state();
        let list = format!("{:?}", Vec::from_iter(state.chars()));
        let by_faces = format!("{:?}", faces(&state, "URFDLB"));
        let wrapped =
            ["@.", "(@)", "[@]", "\"@\"", "'@'", "State: “@”;"].map(|w| w.replace('@', &state));
        wrapped
            .iter()
            .chain([&list, &by_faces])
            .for_each(|text| assert_read(text, &start));
        for moves in ["D' R2", "U", "(R U)2", "[R, U] F"] {
            assert_read(&format!("{state} {moves}"), &turned(start, moves));
        }
    }
}

#[test]
fn other_layouts_are_read_and_named() {
    for start in cubes(2, 10) {
        let state = start.state();
        let colored = cube(&["show", "--color=always", &state], "").out;
        let boxed = format!("+---+\n{}+---+", net(&start).replace("     ", " | "));
        let layouts = [
            (faces(&state, "ULFRBD").concat(), "U L F R B D"),
            (reid(&state), "Reid"),
            (net(&start), "a net"),
            (colored, "a net"),
            (boxed, "a net"),
        ];
        for (text, name) in layouts {
            assert_read(&text, &start);
            cube(&["state", &text], "").assert_reports(name);
        }
        assert_eq!(cube(&["state", &state], "").errors, "");
    }
    assert_read(REID, &Cube::default());
}

#[test]
fn an_impossible_cube_is_diagnosed_in_the_nearest_layout() {
    for start in cubes(3, 10) {
        let mut letters = faces(&start.state(), "ULFRBD").concat().into_bytes();
        let other = (10..18)
            .find(|&at| at != 13 && letters[at] != letters[0])
            .unwrap();
        letters.swap(0, other);
        let text = String::from_utf8(letters).unwrap();
        assert_refused(&["solve"], &text, "order U L F R B D");
        assert_refused(
            &["solve"],
            &text,
            &format!("U1 and L{} are exchanged", other - 8),
        );
    }
}

#[test]
fn a_slip_in_reids_cubies_is_found_in_that_layout() {
    let words = "Read as Reid's twenty cubies. One sticker is wrong: R9";
    assert_refused(&["solve"], &REID.replace("DBR", "DBF"), words);
    let words = "Read as Reid's twenty cubies. All 20 pieces exist";
    assert_refused(&["solve"], &REID.replace("UF UR", "FU UR"), words);
}

#[test]
fn letters_one_slip_from_a_cube_are_never_played() {
    let mut chance = Chance::new(4);
    let spellings = |start: Cube| [start.state(), reid(&start.state()).replace(' ', "")];
    for state in cubes(4, 30).into_iter().flat_map(spellings) {
        let (before, after) = state.split_at(chance.below(state.len()));
        let wrong = if after.starts_with('U') { "F" } else { "U" };
        let slips = [
            ([before, wrong, &after[1..]].concat(), "should be"),
            ([before, "2", &after[1..]].concat(), "should be"),
            ([before, &after[1..]].concat(), "is lost"),
            ([before, wrong, after].concat(), "too many"),
        ];
        for (text, words) in slips {
            assert_refused(&["state", "show", "solve"], &text, words);
            assert_refused(&["check"], &format!("{text} | R"), words);
            play(format!("{text}\n{text} D' R2\nF")).assert_played("F", 1);
        }
    }
}

#[test]
fn other_sizes_of_cube_are_refused_by_name() {
    for size in [2, 4, 5] {
        let letters = "URFDLB".repeat(size * size);
        assert_refused(
            &["solve", "hint", "load"],
            &letters,
            &format!("{size}x{size}"),
        );
        assert_refused(
            &["state"],
            &"WRGYOB".repeat(size * size),
            &format!("{size}x{size}"),
        );
        assert_eq!(cube(&["state", &letters], "").status, 0);
    }
}

#[test]
fn solve_leads_from_one_cube_to_another() {
    let [from, to] = cubes(5, 2).try_into().unwrap();
    let states = [from.state(), to.state()];
    for between in [" ", " | ", "|"] {
        let moves = cube(&["solve", "--fast", &states.join(between)], "").out;
        assert_eq!(turned(from, &moves), to);
        assert!(moves.split(' ').count() <= 20);
    }
    let held_otherwise = cube(&["solve", "--mode=standard", "R | R U y"], "");
    assert_eq!(held_otherwise.out, "U\n");
    play("R\nsolve | R U F\nplay").assert_played("R U F", 3);
    assert_refused(&["state"], &states.join(" "), "only moves");
    assert_refused(&["solve", "check"], "|", "is written");
}

#[test]
fn links_are_the_cube_after_both_parts() {
    let links = [
        "https://alg.cubing.net/?setup=R_U-&alg=%2F%2F_a%26%2345%3Bb%0Ar_2%26%2345%3B2Lw2&title=x#top",
        "<alg.cubing.net/?alg=(r%0AM2)&amp;setup=R_U-&type=reconstruction>",
        "Solve: [here](https://alpha.twizzle.net/edit/?alg=r+M2&setup-alg=R+U%27&puzzle=3x3x3).",
        "https://www.cubedb.net/?puzzle=3&scramble=R_U-&alg=r_M2 // a note",
    ];
    for link in links {
        assert_read(link, &cube_after("R U' r M2", Mode::Classic));
        assert_eq!(cube(&["check"], link).out, "unsolved 3\n");
        play(format!("load {link}")).assert_played("R U' r M2", 0);
    }
}

#[test]
fn links_that_would_give_another_cube_are_refused() {
    let cases = [
        ("https://example.org/?alg=R", "web address"),
        ("https://notcubedb.net/?alg=R", "web address"),
        ("https://cubedb.net/solve/12", "holds no moves"),
        ("https://alg.cubing.net/?puzzle=4x4x4&alg=R", "4x4x4"),
        ("https://alg.cubing.net/?type=other&alg=R", "`type`"),
        (
            "https://alpha.twizzle.net/edit/?alg=R&setup-anchor=middle",
            "`setup-anchor`",
        ),
        ("https://alpha.twizzle.net/edit/?alg=R&setup=U", "`setup`"),
        ("https://alg.cubing.net/?alg=R&alg=U", "twice"),
        ("https://alg.cubing.net/?alg=R_K", "`K` is not a move"),
        ("R https://alg.cubing.net/?alg=R", "stands alone"),
        ("https://alg.cubing.net/?alg=F&setup=R U", "stands alone"),
    ];
    cases
        .iter()
        .for_each(|(link, words)| assert_refused(&["state", "solve"], link, words));
}

#[test]
fn link_gives_back_the_cube_that_it_was_given() {
    let start = cubes(6, 1)[0];
    assert_read(cube(&["link", &start.state()], "").out.trim_end(), &start);
    assert_eq!(
        &object(&["link", "R | r U'"])["link"],
        "https://alpha.twizzle.net/edit/?setup-alg=R&alg=Rw+U%27"
    );
    let out = play("scramble\nR U\nlink\nstate").out;
    let lines = Vec::from_iter(out.lines());
    assert!(lines[1].ends_with("&alg=R+U"));
    assert_eq!(cube(&["state", lines[1]], "").out.trim_end(), lines[2]);
}

#[test]
fn a_timers_paste_answers_for_its_scrambles_alone() {
    let paste = "Generated By csTimer on 2026-01-02\navg of 5: 14.20\n\nTime List:\n\
                 1. (12.34)[F2L]   L B   @2026-01-02 10:11:12\nNo.;Time;Comment;Scramble;Date;P.1\n\
                 2;DNF(8.00);;D2 F';2026-01-02 10:12:12;8.00";
    assert_eq!(cube(&["solve"], paste).screen, "B' L'\nF D2\n");
    assert_refused(&["state", "solve"], "avg of 5: 14.20", "no cube here");
}
