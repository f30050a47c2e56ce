//! Each timer's own ways of writing: the right times and dates, or a refusal.

use crate::json::Json;
use crate::program::{Run, World};

const CSV: &str = "No.;Time;Comment;Scramble;Date;P.1\n";
/// 2 January 2024, 00:00 UTC.
const DAY: usize = 1_704_153_600;

const CUBEAST: &str = "\
id,date,dnf,time,one_turn_away_two_second_penalty,inspection_two_second_penalty,solution,session_name,scramble
1,2026-03-03 10:00:00 UTC,true,,false,false,,Evening,U
2,2026-03-01 10:00:00 UTC,false,12340,false,false,U'[0] R'[278],Evening,R U
3,2026-03-02 10:00:00 UTC,false,13000,false,true,,Evening,F
";
const CUBEDESK: &str = r#"{"sessions":[{"id":"s","name":"Evening"}],"solves":[
{"time":4,"raw_time":4,"cube_type":"222","session_id":"s","ended_at":1772359399000},
{"time":-1,"raw_time":9.5,"cube_type":"333","session_id":"s","ended_at":1772359389500,"dnf":true,"plus_two":true},
{"time":13,"raw_time":11,"cube_type":"333","session_id":"s","ended_at":1772359331000,"plus_two":true,"notes":null},
{"time":8.2,"raw_time":8.2,"cube_type":"333","session_id":"s","ended_at":1772359272340,"dnf":false}]}"#;
const CUBETIME: &str = r#"{"properties":{"sessionData":"{\"1\":{\"name\":\"CubeTime Export - a\",\"scrType\":\"333\"}}"},
"session1":[[[0,15000],"R","",300],[[0,10000],"L","",100],[[2000,12000],"B","",200]]}"#;
const MULTI_BLIND: &str = "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment
\"333mbld\";\"Normal\";\"997001500001\";\"1772362800000\";\"F\";\"0\";\"\"";

/// A file, in which `@` at the start is csTimer's heading, and its first session's solves.
#[rustfmt::skip]
const READ: &[(&str, &str)] = &[
    (CUBEAST, "12.34 13.00+ DNF(0.00)"),
    (CUBEDESK, "8.20 13.00+ DNF(9.50)"),
    (CUBETIME, "10.00 14.00+ 15.00"),
    ("Time,Comment,Scramble,Date\n21.5,\"\",(1,0) / (-3,3) / (2,-1),2026-03-01 10:05:00 +0000\n9,\"\",R,2026-03-01 10:06:00 +0000", "21.50 9.00"),
    ("Time,Comment,Scramble,Date\n61.5,\"\",R++ D-- U\nR-- D++ U'\nR++ D++ U,2026-03-01 10:05:00 +0000\n62,\"\",R++ U\nD-- U,2026-03-01 10:09:00 +0000", "1:01.50 1:02.00"),
    (MULTI_BLIND, "25:00.00[4/5]"),
    ("Time,Comment,Scramble,Date\n15.0004,\"\",R,2026-03-01 10:05:00 +0000\n9.5,\"\",L,2026-03-01 10:01:00 +0000", "9.50 15.00"),
    ("\"--\";\"F\";\"2026-03-01T10:02:00Z\";\"DNF\"\n\"1h 2:03.45\";\"D\";\"2026-03-01T09:00:00Z\"", "1:02:03.45 DNF(0.00)"),
    ("\"12.34\"; \"R U\"; \"2026-03-01T10:01:00\" \n\"9.50\"; \"F\"; \"2026-03-01T10:03:00\"; \"DNF\" ", "12.34 DNF(9.50)"),
    ("33.74, R U F, 1572856712962\n30.10, L D, 1572856812962\n", "33.74 30.10"),
    ("1.\t12.34\tR U\n2.\u{a0}11.00\u{a0}F D\n3. 10.00   L\nThanks for reading\n", "12.34 11.00 10.00"),
    ("@1;11.00;\"fast;R;N/A;11.00\n2;12.00;;U;N/A;12.00\n3;13.00;slow\";F;N/A;13.00", "11.00[\"fast] 12.00 13.00[slow\"]"),
    ("@1;11.00;;R;2024-01-03;11.00\n2;12.00;\"a\" b;U;2024-01-02;12.00", "11.00 12.00[\"a\""),
    ("Time,Scramble,ao5\n12.34,R,DNF", "12.34"),
];

#[rustfmt::skip]
const REFUSED: &[(&str, &str)] = &[
    ("1. 2 eggs\n2. 3 apples", "not a known format"),
    ("1. 2.5 cups of flour", "not a known format"),
    ("12.34, 13.00+, DNF(9.50), 14.25 ", "csTimer can convert"),
    ("1\tMar 1, 2026 10:01:00 AM\t00:12.340\t\tR U F", "not a known format"),
    ("[1, 2]", "not a known format"),
    ("cubetype,time,date,plustwo,scramble\n3x3x3,13.000,Mar 1 2026 - 10:02:00,y,R", "line 1, column 20: This is not a known format"),
    ("Time,Penalty,Scramble\n12.34,,R U", "line 1, column 6: This is not a known format"),
    ("Time,Flag,Scramble\n12.34,,R U\n11.00,+2,F", "line 3, column 7: This is not a known format"),
    ("Time,Scramble\n12340,R U", "too large for seconds"),
    ("1;9.00;;U;N/A;9.00\nNo.;Time;Comment;Scramble;Date;P.1\n2;8.00;;R;N/A;8.00", "not a known format"),
    ("@1;11.00;;R;N/A;11.002;12.00;;U;N/A;12.00", "line 2, column 23: This is more than one"),
    ("1. 12.34   R U 2. 11.00   F", "line 1, column 4: This is more than one"),
    ("1. 12.34 +2 R U", "line 1, column 4: This is more than one"),
    ("1. 12.34   R U\n11.00   F", "line 2, column 1: This line has a time"),
    ("cube times, version 5\n", "newer cube"),
];

/// With its seconds from `DAY`.
#[rustfmt::skip]
const DATES: &[(&str, Option<usize>)] = &[
    ("2024-01-02", Some(0)), ("20240102", Some(0)), ("2-Jan-24", Some(0)), ("45293.5", Some(43_200)),
    ("1704153607", Some(7)), ("1704153607999", Some(7)), ("Tue, Jan 2, 2024 12:00:07 AM", Some(7)),
    ("2024. 1. 2. 오후 1:00:00", Some(46_800)), ("2.1.2024 00:01", Some(60)),
    ("2024-01-02T09:00:07+09:00", Some(7)), ("2024-01-01 18:30:07 -0530", Some(7)),
    ("2024-02-31 10:00:00", None), ("2023-02-29", None), ("2024-01-02 24:00:00", None), ("1.7E+12", None),
    ("2024-01-02 10:00:00 PST", None), ("2024-01-02 13:00 PM", None), ("12", None), ("2024-01-02 10", None),
];

fn import(file: &str) -> (World, Run) {
    let world = World::english();
    world.put(
        "list",
        file.strip_prefix('@')
            .map_or(file.to_owned(), |rows| format!("{CSV}{rows}")),
    );
    let run = world.shell("import list");
    (world, run)
}

fn sessions(world: &World) -> Vec<String> {
    let name = |session: &Json| session["name"].text().to_owned();
    world.object(&["sessions"])["sessions"]
        .items()
        .iter()
        .map(name)
        .collect()
}

#[test]
fn each_timers_file_gives_its_times_in_order() {
    for (file, times) in READ {
        let (world, run) = import(file);
        assert_eq!(run.status, 0, "{run:?}");
        let listed = world
            .run(&["times", "--session", &sessions(&world)[0]], &b""[..])
            .out;
        let results = listed.lines().map(|line| line.split(' ').nth(1).unwrap());
        assert_eq!(Vec::from_iter(results).join(" "), *times);
        assert!(
            world.shell("import list").out.ends_with("added: 0.\n"),
            "{file}"
        );
    }
}

#[test]
fn what_only_resembles_a_format_is_refused() {
    for (file, report) in REFUSED {
        let (world, run) = import(file);
        run.assert_reports(report);
        assert!(run.status == 1 && !world.store().exists(), "{file}");
    }
}

#[test]
fn no_date_becomes_another() {
    for (date, seconds) in DATES {
        let (world, run) = import(&format!("@1;9.00;;R;{date};9.00"));
        let found = (run.status == 0)
            .then(|| world.object(&["times"])["times"].items()[0]["date"].number());
        assert_eq!(found, seconds.map(|seconds| DAY + seconds), "{date}");
    }
}

#[test]
fn a_guess_and_an_unread_column_are_told() {
    let (world, run) = import("Time,Scramble,Date,mood\n9.00,R,2/1/2024,fine");
    run.assert_reports("month before the day");
    run.assert_reports("passed over: mood.");
    assert!(world.shell("times").out.contains("2024-02-01"));
    let (world, run) = import("Time,Scramble,Date\n9.00,R,2/1/2024\n8.00,U,13/1/2024");
    assert!(run.errors.is_empty() && world.shell("times").out.contains("2024-01-02"));
}

#[test]
fn recorded_moves_and_puzzles_reach_cstimer() {
    let exported = import(CUBEAST).0.shell("export").out;
    assert!(exported.contains(r#"["U'@0 R'@278","333"]"#), "{exported}");
    let (world, _) = import(CUBEDESK);
    assert_eq!(sessions(&world), ["Evening", "Evening 222"]);
    world.run(&["timer", "--session", "Evening 222"], &b"5.00"[..]);
    assert!(
        world
            .shell("export")
            .out
            .contains(r#"{\"scrType\":\"222so\",\"phases\":1}"#)
    );
}

#[test]
fn a_name_is_escaped_for_cstimer_and_is_one_session_either_way() {
    let world = World::english();
    for name in ["a &amp; b", "a & b", "<c>"] {
        world.run(&["timer", "--session", name], &b"5.00"[..]);
    }
    let exported = world.shell("export").out;
    assert!(exported.contains("a &amp; b") && exported.contains("&lt;c&gt;"));
    assert_eq!(sessions(&import(&exported).0), ["a & b", "<c>"]);
    world.put("list", exported);
    assert!(world.shell("import list").out.ends_with("added: 0.\n"));
    assert_eq!(sessions(&world).len(), 2);
}

#[test]
fn cubedesk_may_count_its_dates_in_seconds() {
    let world = World::english();
    world.put("desk.txt", CUBEDESK.replace("1772359399000", "1772359399"));
    world.shell("import desk.txt");
    assert_eq!(
        &world.object(&["times"])["times"].items()[0]["date"],
        "1772359399"
    );
}

#[test]
fn a_session_of_one_of_cstimers_drills_is_dealt_that_drill() {
    for (kind, stage) in [("pll", "PLL"), ("oll", "OLL")] {
        let world = World::english();
        world.put("old.txt", CUBETIME.replace("333", kind));
        world.shell("import old.txt");
        let dealt = world.object(&["timer", "--session", "CubeTime Export - a"]);
        assert_eq!(
            &world.object(&["case", dealt["moves"].text()])["stage"],
            stage
        );
    }
}
