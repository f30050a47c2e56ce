//! Scrambles, undo, history, help and entering a cube.

use cube::Mode;

use crate::chance::Chance;
use crate::json::objects;
use crate::program::{Run, World, cube, cube_after, play};

fn first_line(run: &Run) -> &str {
    run.out.lines().next().unwrap()
}

#[test]
fn scrambles_print_the_moves_that_they_make_and_are_not_counted() {
    for (command, lengths) in [
        ("S", 15..=20),
        ("random", 1..=10),
        ("random 1000", 1000..=1000),
    ] {
        for seed in ["1", "2", "3"] {
            let run = cube(&["--quiet", "--seed", seed], command);
            assert!(lengths.contains(&first_line(&run).split(' ').count()));
            run.assert_played(first_line(&run), 0);
        }
    }
}

/// Users keep seeds, so these must never change.
#[test]
fn a_seed_gives_the_same_cubes_for_ever() {
    let input = "scramble\nstate\nrandom\nstate\nrandom 5\nstate\nS\nstate";
    let run = cube(&["--quiet", "--seed", "2024"], input);
    let states: Vec<&str> = run.out.lines().skip(1).step_by(2).take(4).collect();
    let expected = [
        "DBRRULRLLFDFFRUBDLUUDRFUFRRUDDBDBUFFBFBDLBBLRDULRBFULL",
        "RULLULRUDLFUDRURBLDLFFFLBRURFFDDRUDBBBFFLDLRUBRDBBUDBF",
        "DUFFULBRFUFUDRDUULDBRRFFFBRRDBUDFULBLRRDLUBLDLBFRBLDBL",
        "RRLBUFUDFUDUBRBDRDBRRDFUULBFFRUDUDBLDLRFLLFLLBFFRBUBDL",
    ];
    assert_eq!(states, expected);
    let from_shell = cube(&["scramble", "--seed", "2024"], "").out;
    assert_eq!(cube_after(&from_shell, Mode::Classic).state(), expected[0]);
}

#[test]
fn ten_thousand_lines_can_be_undone() {
    let lines = format!("F\nD\n{}", "R\nU\n".repeat(5000));
    play(lines.clone() + "undo 10000").assert_played("F D", 2);
    play(lines.clone() + "undo 10000\nundo").assert_reports("nothing to undo");
    play(lines + "undo 10000\nredo 3").assert_played("F D R U R", 5);
}

/// What `history` prints after some input, and the net of the cube that it should lead to.
fn history_and_net(input: &str) -> (String, String) {
    let options = ["--quiet", "--keep-going", "--mode", "standard"];
    let run = cube(&options, format!("{input}\ncheck R | R'\nhistory"));
    let (_, rest) = run.out.rsplit_once("solved 1\n").unwrap();
    let (history, closing) = rest.split_at(rest.find("      ").unwrap());
    (history.into(), closing.split("Time").next().unwrap().into())
}

fn assert_history_replays(input: &str) -> String {
    let (history, net) = history_and_net(input);
    let replay = cube(&["--quiet", "--keep-going", "--strict"], &history);
    assert!(
        replay.out.starts_with(&net) && replay.status == 0,
        "{input:.200}"
    );
    history.replace("mode standard\n", "")
}

#[test]
fn history_replays_to_the_present_cube() {
    let painted = cube(&["state", "colors", "R U F"], "").out;
    let load = format!("load {painted}");
    let lines = [
        "R U'", "x M2", "(r F)3", "undo", "undo 2", "redo", "reset", "random", &load,
    ];
    let mut chance = Chance::new(1);
    for round in 0..200 {
        let start = if round % 10 == 0 { "scramble\n" } else { "" };
        assert_history_replays(
            &(start.to_owned() + &[(); 8].map(|()| chance.pick(&lines)).join("\n")),
        );
    }
}

#[test]
fn history_starts_at_the_last_scramble_or_reset() {
    assert_eq!(assert_history_replays("R\nreset\nU F2\nD\nundo"), "U F2\n");
    assert_eq!(assert_history_replays("R\nreset\nU\nundo 2"), "R\n");
    let scramble = cube(&["scramble"], "").out;
    assert_eq!(assert_history_replays("R\nscramble\nU"), scramble + "U\n");
}

#[test]
fn history_keeps_the_last_megabyte_and_still_replays() {
    assert!(!assert_history_replays("(R U')200000").contains("gone"));
    for input in ["F\n(R U')400001", "F\n(R U)400001\nundo\nD"] {
        let history = assert_history_replays(input);
        assert!(history.starts_with("// The start is gone") && history.len() < 1_050_000);
    }
}

#[test]
fn history_replays_without_an_early_win() {
    let mut passes = 0;
    for seed in (1..=60).map(|seed: u64| seed.to_string()) {
        let [_, _, state, history, _] =
            &objects(&["--seed", &seed], "R\nrandom 3\nstate\nhistory")[..]
        else {
            panic!("{seed}");
        };
        let replay = objects(&[], history["text"].text());
        assert_eq!(replay.last().unwrap()["game"]["state"], state["state"]);
        passes += usize::from(history["text"].text().starts_with("//"));
    }
    assert!(passes > 0);
    assert!(assert_history_replays("U'\nU2 F").ends_with("// U' U\nU F\n"));
    assert!(assert_history_replays("x R R' y").contains("\nload "));
}

#[test]
fn switching_keeps_the_position_and_the_count() {
    let run = play("R\nmode standard\nM\nundo\nundo\nredo 2");
    assert!(run.ends_on(&cube_after("R M", Mode::Standard)) && run.count() == 2);
    assert!(play("R\nlang ko").out.contains("조작갯수: 1"));
    play("Rw").assert_reports("type `mode standard`");
    cube(&["state", "Rw"], "").assert_reports("--mode standard");
    let painted = cube(&["state", "colors", "--mode=standard", "F"], "").out;
    let kept = play(format!("mode standard\nload {painted}mode classic"));
    assert!(kept.ends_on(&cube_after("F", Mode::Standard)));
}

#[test]
fn history_switches_the_mode_that_its_moves_need() {
    let run = play("R\nmode standard\nM\nmode classic\nU\nhistory");
    assert!(run.out.starts_with("mode standard\nR M U\nmode classic\n"));
}

#[test]
fn the_korean_welcome_says_how_to_get_english() {
    let mut world = World::terminal();
    world.variables.clear();
    assert!(
        world
            .run(&[], &b""[..])
            .out
            .contains("For English, type: lang en")
    );
}

const REFUSED: [&str; 4] = [
    "hint --method cfop banana",
    "teach --on green banana",
    "scramble --seed 5 banana",
    "hint --method cfop --help",
];

#[test]
fn a_refused_line_changes_nothing() {
    let last_answers = |line: &str| {
        let run = cube(
            &["--json", "--seed=1"],
            format!("R U F2 L D' B\nhint\n{line}\nnext\nteach\nscramble"),
        );
        Vec::from_iter(run.out.lines().rev().take(4).map(String::from))
    };
    for line in REFUSED {
        assert_eq!(last_answers(line), last_answers("state"), "{line}");
    }
}

#[test]
fn an_option_that_does_nothing_gets_a_warning() {
    let idle = [
        ("train pll --on white", "--on does nothing with `pll`"),
        (
            "train cross --inspection",
            "--inspection does nothing with `cross`",
        ),
        (
            "solve --fast --optimal R",
            "--fast does nothing with `--optimal`",
        ),
    ];
    for (line, warning) in idle {
        let runs = [World::english().shell(line), cube(&["--quiet"], line)];
        runs.iter().for_each(|run| run.assert_reports(warning));
        assert!(runs.iter().all(|run| run.status == 0));
    }
    cube(&["state", "--seed=1", "R"], "").assert_reports("--seed does nothing with `state`");
    let game = cube(&["--fast", "--quiet"], "R\nsolve --optimal\nstate");
    assert_eq!(game.errors, "");
}

#[test]
fn wherever_a_cube_is_wanted_any_cube_will_do() {
    let run = play("load R U F2");
    run.assert_played("R U F2", 0);
    let world = World::english();
    let state = cube_after("R U F2", Mode::Standard).state();
    world.run(&["timer"], format!("scramble {state}\n10.00").as_bytes());
    let saved = &world.object(&["times"])["times"].items()[0]["scramble"].clone();
    assert_eq!(cube_after(saved.text(), Mode::Standard).state(), state);
}

#[test]
fn the_shell_and_the_prompt_split_words_alike() {
    let world = World::english();
    world.put(
        "oll a.txt",
        "R U R' U R U2 R' // OLL 27\nM2 U M2 U2 M2 U M2 // PLL H\n",
    );
    let times = "3.00\n".repeat(6);
    let typed = world.objects(&[], &format!("train \"oll a.txt\" OLL\n{times}"));
    for answers in [typed, world.objects(&["train", "oll a.txt", "OLL"], &times)] {
        let cases = answers.iter().filter_map(|answer| answer.get("cases"));
        let names = Vec::from_iter(cases.map(|cases| cases.items()[0]["case"].text()));
        assert_eq!(names, ["OLL 27"; 6]);
    }
}

#[test]
fn a_time_with_minutes_after_edit_is_no_label() {
    let world = World::english();
    world.run(&["timer"], &b"10.00\nedit 1 1:02.30"[..]);
    assert_eq!(world.times(&[]), [62_300]);
}

#[test]
fn a_pasted_solve_is_blamed_where_it_was_typed() {
    let answers = objects(&[], "review Scramble: R U K F\ndone");
    assert_eq!(answers[0]["error"]["column"].number(), 22);
    assert_eq!(cube(&["--strict"], "review\nR U\nU' K R'").status, 1);
}

#[test]
fn links_may_have_moves_on_the_inverse() {
    let link = "https://alpha.twizzle.net/edit/?setup-alg=F+U&alg=U%27+%5E%28F%29";
    assert_eq!(cube(&["check", link], "").out, "solved 2\n");
    assert_eq!(cube(&["check", "F U | U' ^(F)"], "").out, "solved 2\n");
    let own = cube(&["link", "--niss", "F U | U' (F)"], "").out;
    assert!(own.ends_with("?setup-alg=F+U&alg=U%27+F%27\n"), "{own}");
}

#[test]
fn a_case_is_named_in_any_case() {
    for name in ["T-Perm", "t PERM"] {
        assert_eq!(
            &World::english().object(&["case", "pll", name])["case"],
            "T"
        );
    }
}
