//! Correcting any solve, and tidying sessions: nothing is lost, and an import still knows its own.

use std::fs;

use cube::Stream;

use crate::program::World;

fn timed(lines: &str) -> World {
    let world = World::english();
    let run = world.run(&["timer"], lines.as_bytes());
    assert_eq!((run.status, &*run.errors), (0, ""));
    world
}

/// As `name:solves`, in the order of the alphabet.
fn sessions(world: &World) -> String {
    let answer = world.object(&["sessions"]);
    let sessions = answer["sessions"].items().iter();
    let summary = sessions.map(|one| format!("{}:{}", one["name"].text(), one["solves"].text()));
    let mut summary = Vec::from_iter(summary);
    summary.sort();
    summary.join(" ")
}

/// csTimer's export of one session, from each solve's milliseconds and its day in 2024.
pub(crate) fn export(name: &str, options: &str, solves: &[(u64, u64)]) -> String {
    let row = |(millis, day): &(u64, u64)| {
        format!(
            r#"[[0,{millis}],"R U","",{}]"#,
            1_704_024_000 + 86_400 * day
        )
    };
    let rows = Vec::from_iter(solves.iter().map(row)).join(",");
    let data = format!(r#"{{"1":{{"name":"{name}","opt":{{{options}}}}}}}"#);
    format!(r#"{{"session1":[{rows}],"properties":{{"sessionData":{data:?}}}}}"#)
}

pub(crate) fn import(world: &World, file: &str) -> String {
    world.put("in.txt", file);
    world.shell("import in.txt").out
}

#[test]
fn any_solve_is_edited_and_undo_takes_it_back() {
    #[rustfmt::skip]
    let edits: [(&str, &[usize]); 5] = [
        ("edit 1 +2", &[12_000, 135_700, 14_000]), ("edit 2 13.57", &[10_000, 13_570, 14_000]),
        ("edit 2 1357", &[10_000, 13_570, 14_000]), ("edit 1 delete", &[135_700, 14_000]),
        ("edit 3 16.00+", &[10_000, 135_700, 16_000]),
    ];
    for (edit, expected) in edits {
        let lines = format!("10.00\n135.70\n14.00\n{edit}\n");
        assert_eq!(timed(&lines).times(&[]), expected, "{edit}");
        assert_eq!(
            timed(&(lines + "undo")).times(&[]),
            [10_000, 135_700, 14_000]
        );
        let world = timed("10.00\n135.70\n14.00");
        assert_eq!(world.shell(edit).status, 0);
        assert_eq!(world.times(&[]), expected, "cube {edit}");
    }
}

#[test]
fn a_deleted_solve_is_restored_by_its_number() {
    let world = timed("10.00\n11.00\n12.00\nedit 2 delete\nedit 2 delete");
    assert_eq!(world.shell("edit 1 restore").status, 1);
    world.shell("edit 2 restore");
    assert_eq!(world.times(&[]), [10_000, 12_000]);
    world.shell("edit 2 restore");
    assert_eq!(world.times(&[]), [10_000, 11_000, 12_000]);
}

#[test]
fn undo_names_another_session_and_does_not_reach_past_a_tidying() {
    let world = World::english();
    let run = world.run(&["timer"], &b"10.00\n11.00\nsession b\nundo"[..]);
    assert!(
        run.out.contains("`default`, solve 2: Deleted 11.00"),
        "{}",
        run.out
    );
    let run = world.run(&["timer"], &b"12.00\nsessions rename default c\nundo"[..]);
    run.assert_reports("nothing to undo");
    assert_eq!(world.times(&[]), [10_000, 12_000]);
}

#[test]
fn a_note_is_the_rest_of_its_line_and_a_bad_edit_changes_nothing() {
    let world = timed("10.00\n11.00\nedit 1 note lucky #1 // \"x\"\nedit 2 dnf");
    let list = world.shell("times").out;
    assert!(
        list.contains("10.00[lucky #1 // \"x\"]") && list.contains("DNF(11.00)"),
        "{list}"
    );
    let before = fs::read(world.store()).unwrap();
    for line in [
        "edit 3 dnf",
        "edit 0 dnf",
        "edit 1",
        "edit 1 banana",
        "edit dnf",
        "edit",
    ] {
        let run = world.shell(line);
        assert!(run.status != 0 && !run.errors.is_empty(), "{line}");
    }
    assert_eq!(fs::read(world.store()).unwrap(), before);
}

#[test]
fn sessions_are_renamed_merged_deleted_and_restored() {
    let world = timed("10.00\nsession one hand\n20.00\n21.00\nsession b\n30.00");
    let steps: [(&[&str], u8, &str); 8] = [
        (&["rename", "b", "default"], 1, "b:1 default:1 one hand:2"),
        (&["rename", "one hand", "OH"], 0, "OH:2 b:1 default:1"),
        (&["merge", "b", "b"], 1, "OH:2 b:1 default:1"),
        (&["merge", "b", "OH"], 0, "OH:3 default:1"),
        (&["restore", "OH"], 1, "OH:3 default:1"),
        (&["delete", "OH"], 0, "default:1"),
        (&["delete", "OH"], 1, "default:1"),
        (&["restore", "OH"], 0, "OH:3 default:1"),
    ];
    for (words, status, expected) in steps {
        let before = fs::read(world.store()).unwrap();
        let run = world.run(&[&["sessions"], words].concat(), &b""[..]);
        assert_eq!(run.status, status, "{words:?}");
        assert_eq!(sessions(&world), expected);
        assert!(fs::read(world.store()).unwrap().starts_with(&before));
    }
}

#[test]
fn a_merge_goes_by_date() {
    let world = World::english();
    import(&world, &export("a", "", &[(11_000, 1), (13_000, 3)]));
    import(&world, &export("b", "", &[(12_000, 2), (14_000, 4)]));
    world.shell("sessions merge a b");
    assert_eq!(
        world.times(&["--session=b"]),
        [11_000, 12_000, 13_000, 14_000]
    );
}

#[test]
fn merges_are_taken_back_one_by_one() {
    let world = World::english();
    import(&world, &export("a", "", &[(11_000, 1), (13_000, 3)]));
    import(&world, &export("b", "", &[(12_000, 2), (14_000, 4)]));
    import(&world, &export("c", "", &[(15_000, 5)]));
    let steps = [
        ("merge a b", "b:4 c:1"),
        ("merge b c", "c:5"),
        ("restore a", "a:2 c:3"),
        ("restore b", "a:2 b:2 c:1"),
    ];
    for (line, expected) in steps {
        assert_eq!(world.shell(&format!("sessions {line}")).status, 0);
        assert_eq!(sessions(&world), expected, "{line}");
    }
    assert_eq!(world.shell("sessions restore a").status, 1);
}

#[test]
fn a_name_and_its_escaped_form_are_not_merged() {
    let run = timed("session a&b\n10.00").run(&["sessions", "merge", "a&b", "a&amp;b"], &b""[..]);
    run.assert_reports("cannot be merged into itself");
}

#[test]
fn new_solves_of_a_renamed_session_join_the_known_ones() {
    let world = World::english();
    import(&world, &export("a", "", &[(11_000, 1)]));
    let said = import(&world, &export("b", "", &[(11_000, 1), (13_000, 3)]));
    assert!(said.starts_with("a: 1 added, 1 already here"), "{said}");
    assert_eq!(sessions(&world), "a:2");
}

#[test]
fn a_merge_leaves_a_session_its_puzzle() {
    let world = timed("10.00");
    import(&world, &export("two", r#""scrType":"222so""#, &[(4210, 1)]));
    world.shell("sessions merge two default");
    assert_eq!(world.run(&["timer"], &b"11.00"[..]).errors, "");
}

#[test]
fn an_import_knows_its_solves_whatever_became_of_them() {
    let file = export("a", "", &[(11_000, 1), (13_000, 3)]);
    for line in [
        "sessions rename a b",
        "sessions merge a default",
        "sessions delete a",
        "edit 1 9.00 --session=a",
    ] {
        let world = World::english();
        world.run(&["timer"], &b"20.00"[..]);
        import(&world, &file);
        assert_eq!(world.shell(line).status, 0);
        let before = sessions(&world);
        assert!(import(&world, &file).contains("0 added"), "{line}");
        assert_eq!(sessions(&world), before);
    }
}

#[test]
fn an_import_says_that_its_solves_are_in_a_deleted_session() {
    let world = World::english();
    import(&world, &export("a", "", &[(11_000, 1)]));
    assert_eq!(world.shell("import in.txt").errors, "");
    world.shell("sessions delete a");
    world
        .shell("import in.txt")
        .assert_reports("sessions restore");
}

/// Two stores that were never in touch, with one solve in sessions `a` and `b`, joined after a line each.
fn joined_after(lines: [&str; 2]) -> World {
    let stores = [0, 1].map(|index| {
        let mut world = World::english();
        world.seconds = index as u64;
        import(&world, &export(["a", "b"][index], "", &[(11_000, 1)]));
        assert_eq!(world.shell(lines[index]).status, 0);
        fs::read(world.store()).unwrap()
    });
    let world = World::english();
    world.put("times.txt", stores.concat());
    world
}

#[test]
fn a_solve_in_two_sessions_is_one_with_the_corrections_of_both() {
    let world = joined_after(["edit 1 +2", "edit 1 note pop"]);
    assert_eq!(sessions(&world), "b:1");
    assert!(world.shell("times").out.starts_with("1. 13.00+[pop]"));
}

/// Version 3 showed one solve twice if two computers had imported it under different names.
const TWO_SESSIONS: &str = "cube times, version 3
+taken\t7e68ce69bc93e96f\tc05cc6bf1c9dfab9\ta\t0\t0\t0\t11000\t0\t\t1704110400\tR U\t\t\t\t39742cdd
done\teaca00a9
+taken\tdc5144af3dd86d75\tb7c2d147f983c397\tb\t0\t0\t0\t11000\t0\t\t1704110400\tR U\t\t\t\tce5e4966
done\teaca00a9
";

#[test]
fn a_solve_that_was_deleted_in_only_one_of_two_sessions_is_still_shown() {
    for deletion in [
        "set\t1798940463776\tdeleted\tyes\tdc5144af3dd86d75\t68280d99\n",
        "set\t1798940464801\thidden\tb\tb7c2d147f983c397\tdc5144af3dd86d75\t7f671de7\n",
    ] {
        let world = World::english();
        world.put("times.txt", [TWO_SESSIONS, deletion].concat());
        assert_eq!(sessions(&world), "a:1");
    }
}

#[test]
fn an_export_keeps_the_options_of_a_session_and_an_empty_one() {
    let world = World::english();
    import(&world, &export("typed", r#""input":"i""#, &[(11_000, 1)]));
    import(
        &world,
        &export("later", r#""scrType":"444wca","phases":3"#, &[]),
    );
    let exported = world.shell("export").out.replace('\\', "");
    assert!(exported.contains(r#""typed","opt":{"scrType":"333","phases":1,"input":"i"}"#));
    assert!(exported.contains(r#""later","opt":{"scrType":"444wca","phases":3}"#));
    assert!(exported.contains(r#""session2":[]"#));
    world.shell("sessions delete later");
    import(&world, &export("later", "", &[]));
    assert_eq!(sessions(&world), "typed:1");
}

#[test]
fn a_terminal_goes_on_with_the_last_session_and_a_script_does_not() {
    let mut world = timed("session main\n10.00");
    world.run(&["train", "pll"], &b"2.00"[..]);
    world.terminals = World::terminal().terminals;
    assert!(world.run(&["timer"], &b"11.00\n"[..]).out.contains("main"));
    assert_eq!(world.times(&[]), [10_000, 11_000]);
    world.terminals.clear();
    world.run(&["timer"], &b"12.00"[..]);
    assert_eq!(sessions(&world), "default:1 main:2 pll:1");
}

#[test]
fn a_person_is_told_when_a_pipe_changes_the_session() {
    let mut world = timed("10.00\nsession main\n11.00");
    assert_eq!(world.shell("times").errors, "");
    world.terminals = vec![Stream::Errors];
    world.shell("times").assert_reports("session `default`");
    assert_eq!(world.shell("times --session=default").errors, "");
}

#[test]
fn another_puzzle_is_dealt_no_scramble() {
    let world = World::english();
    import(&world, &export("two", r#""scrType":"222so""#, &[(4210, 1)]));
    let run = world.run(&["timer", "--session=two"], &b"5.00"[..]);
    assert!(run.screen.contains("222so"), "{}", run.screen);
    let answer = world.object(&["times", "--session=two"]);
    let scrambles = answer["times"]
        .items()
        .iter()
        .map(|solve| solve["scramble"].text());
    assert_eq!(Vec::from_iter(scrambles), ["R U", ""]);
}

#[test]
fn a_session_of_another_event_is_dealt_its_own_scrambles() {
    for (puzzle, mark) in [("333ni", "w"), ("333fm", "R' U' F ")] {
        let world = World::english();
        import(
            &world,
            &export("e", &format!(r#""scrType":"{puzzle}""#), &[(4210, 1)]),
        );
        world.run(&["timer", "--seed=1"], &b"session e\n50.00"[..]);
        let answer = world.object(&["times", "1", "--session=e"]);
        let scramble = answer["times"].items()[0]["scramble"].text();
        assert!(scramble.contains(mark), "{scramble}");
    }
}

#[test]
fn session_alone_names_the_session() {
    let run = World::english().run(&["timer"], &b"10.00\nsession"[..]);
    assert!(
        run.out.contains("Session `default`. Solves so far: 1."),
        "{}",
        run.out
    );
}

#[test]
fn a_best_that_is_dnf_has_no_day() {
    let out = timed("10.00\n11.00\n12.00\ndnf").shell("stats").out;
    let row = |name| out.lines().find(|line| line.starts_with(name)).unwrap();
    assert!(
        row("single").ends_with("2023-11-14") && row("mo3").ends_with("DNF           -"),
        "{out}"
    );
}
