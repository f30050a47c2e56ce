//! Other timers' files, and ours for them.

use std::fs;

use crate::chance::Chance;
use crate::program::{Run, World};
use crate::timer_files::{FORMATS, Solve, cstimer, format, random_solves, text, twisty_backup};

#[rustfmt::skip]
const REFUSALS: [(&[u8], &str); 7] = [
    (b"{\"session1\":[[[0,1],\"R\"", "line 1, column 24: The JSON ends too soon"),
    (b"{\"session1\":[\n[[0,-5],\"R\"]]}", "line 2, column 5: A time should"),
    (b"No.;Time;Comment;Scramble;Date\n1;9.5;;R;N/A\n2;x;;R;N/A", "line 3, column 3: A time"),
    (b"No.;Time;Comment;Scramble;Date\n1;9.5;\"a", "line 2, column 1: This row lacks"),
    (b"1. 9.50   R   @2024-13-45 10:00:00", "line 1, column 4: A date should"),
    (b"1. 9.50   R\n2. \xff", "line 2, column 4: This is neither UTF-8"),
    (b"R U R' U'", "This is not a known format"),
];

fn encoded(text: &str, way: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match way % 6 {
        0 => marked.into(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        3 => text.replace('\n', "\r\n").into(),
        4 => text.replace('\n', "\r").into(),
        _ => text.into(),
    }
}

fn import(world: &World, file: impl AsRef<[u8]>) -> Run {
    world.put("my list.txt", file);
    world.run(&["import", "my list.txt"], &b""[..])
}

fn stored(world: &World) -> Vec<Solve> {
    world.object(&["times", "100"])["times"]
        .items()
        .iter()
        .map(Solve::of)
        .collect()
}

#[test]
fn every_format_is_read_in_every_encoding_and_only_once() {
    let mut chance = Chance::new(5);
    for (format, way) in FORMATS
        .iter()
        .flat_map(|format| (0..12).map(move |way| (format, way)))
    {
        let world = World::english();
        let solves = random_solves(&mut chance, format);
        let file = (format.write)(&solves);
        let run = import(&world, encoded(&file, way));
        assert!(
            run.out.ends_with(&format!("added: {}.\n", solves.len())),
            "{file}{run:?}"
        );
        assert_eq!(stored(&world), solves, "{file}");
        let before = fs::read(world.store()).unwrap();
        assert!(import(&world, &file).out.contains("0 added"));
        assert_eq!(fs::read(world.store()).unwrap(), before);
    }
}

#[test]
fn each_export_is_imported_as_it_was() {
    let mut chance = Chance::new(6);
    let with_formulas = format(
        cstimer,
        &["=", "+", "-", "@", "'", " ", "a", ";", "\"", "\n"],
    );
    for command in ["export", "export --csv"].repeat(15) {
        let first = World::english();
        let second = World::english();
        let solves = random_solves(&mut chance, &with_formulas);
        import(&first, cstimer(&solves));
        let exported = first.shell(command).out;
        import(&second, &exported);
        assert_eq!(stored(&second), solves, "{exported}");
        assert_eq!(second.shell(command).out, exported);
    }
}

#[test]
fn a_harmed_file_goes_in_whole_or_not_at_all() {
    let mut chance = Chance::new(7);
    let mut statuses = [0; 2];
    for format in FORMATS.iter().cycle().take(360) {
        let mut file = (format.write)(&random_solves(&mut chance, format)).into_bytes();
        let at = chance.below(file.len());
        match chance.below(3) {
            0 => file.truncate(at),
            1 => _ = file.remove(at),
            _ => file[at] = chance.pick(b"\"[]{};,\n\\:.9-\xff\x1b"),
        }
        let world = World::english();
        let run = import(&world, &file);
        statuses[usize::from(run.status)] += 1;
        assert!(run.status == 0 || !world.store().exists() && run.errors.contains("my list.txt"));
        assert!(!run.screen.contains('\x1b') && world.shell("export").errors.is_empty());
    }
    assert!(statuses.iter().all(|&count| count > 50), "{statuses:?}");
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    let world = World::english();
    for (file, report) in REFUSALS {
        import(&world, file).assert_reports(report);
    }
    let nested = |depth| {
        format!(
            r#"{{"session1":[],"a":{}{}}}"#,
            "[".repeat(depth),
            "]".repeat(depth)
        )
    };
    assert_eq!(import(&world, nested(63)).status, 0);
    import(&world, nested(64)).assert_reports("column 83: The JSON is nested more than 64 deep");
    world
        .shell("import absent")
        .assert_reports("Cannot read absent");
    assert_eq!(world.shell("import").status, 2);
}

#[test]
fn sessions_keep_their_names_and_a_lone_list_takes_the_files() {
    let world = World::english();
    let mut chance = Chance::new(8);
    for write in [cstimer, twisty_backup, text] {
        import(&world, write(&random_solves(&mut chance, &FORMATS[8])));
    }
    world.put("my list.txt", "1. 9.99   R U");
    world.run(&["import", "--session", "mine", "my list.txt"], &b""[..]);
    let sessions = world.object(&["sessions"]);
    let names = sessions["sessions"]
        .items()
        .iter()
        .map(|session| session["name"].text());
    assert_eq!(
        Vec::from_iter(names),
        ["7", "333 Normal", "my list", "mine"]
    );
}

#[test]
fn equal_solves_are_all_kept_and_a_longer_file_adds_only_its_new_ones() {
    let world = World::english();
    for count in [2, 2, 3] {
        import(&world, "1. 9.50   R U\n".repeat(count));
        assert_eq!(world.times(&[]).len(), count);
    }
}

#[test]
fn splits_puzzles_and_recorded_moves_come_back_out() {
    let world = World::english();
    let export = include_str!("../times-v1.json");
    import(&world, export);
    assert_eq!(world.shell("export").out, export);
    let csv = world.shell("export --csv --session 4x4").out;
    assert!(csv.contains(";P.3\n1;1:03.234+;"), "{csv}");
    assert!(
        csv.ends_with(";2024-01-02 00:00:00;10.00;20.00;31.234\n"),
        "{csv}"
    );
}

#[test]
fn columns_are_found_by_their_names_under_any_title() {
    let world = World::english();
    import(
        &world,
        "My times\n\nSCRAMBLE, mood, time, date\nR U, fine, 14.34+, 2024-01-02 00:00:07\n",
    );
    assert_eq!(
        world.shell("times").out,
        "1. 14.34+   R U   @2024-01-02 00:00:07\n"
    );
}

#[test]
fn rows_that_a_spreadsheet_has_sorted_go_in_by_their_numbers() {
    let orders = [
        ([2, 3, 1], [13_000, 11_000, 12_000]),
        ([1, 2, 1], [11_000, 12_000, 13_000]),
    ];
    for (numbers, expected) in orders {
        let row =
            |(number, time)| format!("{number};{time}.00;;R U;2024-01-02 10:00:{time};{time}.00\n");
        let rows = String::from_iter(numbers.into_iter().zip(11..).map(row));
        let world = World::english();
        world.put(
            "in.csv",
            format!("No.;Time;Comment;Scramble;Date;P.1\n{rows}"),
        );
        assert_eq!(world.shell("import in.csv").status, 0);
        assert_eq!(world.times(&[]), expected);
    }
}

#[test]
fn a_space_after_each_separator_is_no_note() {
    let world = World::english();
    world.put("in.csv", "No.; Time; Comment; Scramble\n1; 11.00; ; R U\n");
    world.shell("import in.csv");
    assert_eq!(world.shell("times").out, "1. 11.00   R U\n");
}

#[test]
fn rows_of_twisty_s_backup_need_no_heading() {
    let world = World::english();
    import(
        &world,
        "\"333\";\"Normal\";\"12340\";\"1704153600000\";\"R U\";\"0\";\"\"\n",
    );
    assert_eq!(world.times(&[]), [12_340]);
}
