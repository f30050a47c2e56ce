//! The file of times: its format, and what harm to it costs.

use std::fs::{self, File};
use std::io::{self, Read};
use std::thread;
use std::time::Duration;

use crate::chance::Chance;
use crate::program::{Run, World};

/// Version 1, which every later release must read.
const STORE: &str = include_str!("../times-v1.txt");
/// The title, and the record that opens the session.
const LINES_BEFORE_SOLVES: usize = 2;

fn time(world: &World, input: &str) -> Run {
    world.run(&["timer", "--quiet", "--fast"], input.as_bytes())
}

fn with_store(bytes: &[u8]) -> World {
    let world = World::english();
    world.put("times.txt", bytes);
    world
}

/// A store of three solves.
fn three_solves() -> Vec<u8> {
    let world = World::english();
    time(&world, "10.00\n11.00\n12.00");
    fs::read(world.store()).unwrap()
}

#[test]
fn version_1_opens_whole() {
    let run = with_store(STORE.as_bytes()).shell("export");
    assert_eq!(
        (&*run.out, &*run.errors),
        (include_str!("../times-v1.json"), "")
    );
}

#[test]
fn the_file_is_only_appended_to() {
    let world = World::english();
    let mut before = Vec::new();
    for input in ["10.00", "+2", "note x", "delete", "11.00\nundo"] {
        time(&world, input);
        let after = fs::read(world.store()).unwrap();
        assert!(after.len() > before.len() && after.starts_with(&before));
        before = after;
    }
}

#[test]
fn a_cut_at_any_byte_costs_only_the_line_that_it_tears() {
    let whole = three_solves();
    for length in (0..whole.len() - 1).step_by(7).chain([whole.len() - 2]) {
        let world = with_store(&whole[..length]);
        let kept = &whole[..length];
        let lacks_only_its_end = whole[length] == b'\n';
        let lines =
            kept.iter().filter(|&&byte| byte == b'\n').count() + usize::from(lacks_only_its_end);
        let solves = lines.saturating_sub(LINES_BEFORE_SOLVES);
        let is_torn = !lacks_only_its_end && kept.last().is_some_and(|&byte| byte != b'\n');
        assert_eq!(time(&world, "20.00").errors.contains("cut short"), is_torn);
        assert_eq!(
            world.times(&[]),
            [&[10_000, 11_000][..solves], &[20_000]].concat()
        );
        assert!(fs::read(world.store()).unwrap().starts_with(kept));
        assert_eq!(world.shell("stats").errors, "");
    }
}

#[test]
fn a_damaged_line_is_reported_and_skipped_and_stays() {
    let whole = three_solves();
    let mut chance = Chance::new(3);
    let ends = Vec::from_iter((0..whole.len()).filter(|&at| whole[at] == b'\n'));
    for _ in 0..25 {
        let mut damaged = whole.clone();
        damaged[ends[2] + 1 + chance.below(ends[3] - ends[2] - 1)] = chance.pick(b"\0\xff#\x1b");
        let world = with_store(&damaged);
        time(&world, "20.00").assert_reports("times.txt, line 4: damaged");
        assert_eq!(world.times(&[]), [10_000, 12_000, 20_000]);
        assert!(fs::read(world.store()).unwrap().starts_with(&damaged));
    }
}

#[test]
fn a_newer_version_is_refused_untouched() {
    let newer = STORE.replace("version 1", "version 5");
    let world = with_store(newer.as_bytes());
    world.put("list.txt", "1. 12.34   R U");
    let commands = ["stats", "export", "import list.txt"].map(|line| world.shell(line));
    for run in commands.into_iter().chain([time(&world, "10.00")]) {
        run.assert_reports("is of version 5");
        assert_eq!((run.status, &*run.out), (1, ""));
    }
    assert_eq!(fs::read_to_string(world.store()).unwrap(), newer);
}

#[test]
fn a_failed_write_is_told_with_the_time() {
    let world = World::english();
    fs::write(&world.home.0, "a file in the folder's place").unwrap();
    let run = time(&world, "12.34\n+2\n13.00");
    fs::remove_file(&world.home.0).unwrap();
    assert!(run.out.contains("12.34, NOT SAVED") && run.out.contains("13.00, NOT SAVED"));
    run.assert_reports("Cannot write to");
    run.assert_reports("is not in the file, so it cannot be changed");
    assert_eq!(run.status, 1);
}

#[test]
fn an_import_that_is_cut_off_adds_nothing_and_can_be_repeated() {
    let start = three_solves();
    let list = "1. 1.00   R\n2. 2.00   U\n3. 3.00   F\n";
    let import = |world: &World| {
        world.put("list", list);
        world.shell("import list --session default");
        fs::read(world.store()).unwrap()
    };
    let whole = import(&with_store(&start));
    for length in (start.len()..whole.len() - 1).step_by(9) {
        let world = with_store(&whole[..length]);
        assert_eq!(world.times(&[]).len(), 3);
        time(&world, "20.00");
        import(&world);
        assert_eq!(world.times(&[])[3..], [20_000, 1000, 2000, 3000]);
    }
}

#[test]
fn a_name_and_a_note_stay_text() {
    let world = World::terminal();
    let name = "../\x1b[2J\t\\{a}\n연습";
    let note = "=1+2; \"\x1b]0;x\x07\u{202e}\\";
    let input = format!("10.00\nnote {note}");
    let mut screen = world
        .run(
            &["timer", "--color=never", "--session", name],
            input.as_bytes(),
        )
        .screen;
    screen.extend(
        ["stats", "times", "sessions", "export", "export --csv"]
            .map(|line| world.shell(line).screen),
    );
    screen += &fs::read_to_string(world.store()).unwrap();
    assert!(!screen.contains(['\x1b', '\x07', '\u{202e}']) && screen.contains(";\"'=1+2; \"\""));
    let answer = world.object(&["times"]);
    assert!(&answer["session"] == name && &answer["times"].items()[0]["note"] == note);
    assert_eq!(fs::read_dir(&world.home.0).unwrap().count(), 1);
}

#[test]
fn an_import_of_many_buffers_arrives_whole() {
    let world = World::english();
    world.put("list", "1. 9.50   R U R' U' F2 D B' L2\n".repeat(12_000));
    world.shell("import list");
    assert!(fs::metadata(world.store()).unwrap().len() > 512 << 10);
    let stats = world.shell("stats");
    assert!(stats.out.contains("Solves: 12000.") && stats.errors.is_empty());
}

#[test]
fn a_last_line_without_its_end_is_whole() {
    let world = World::english();
    world.put("list", "1. 1.00   R\n2. 2.00   U\n");
    world.shell("import list --session default");
    for (input, times) in [
        ("3.00", &[1000, 2000, 3000][..]),
        ("+2", &[1000, 2000, 5000]),
    ] {
        world.put(
            "times.txt",
            fs::read(world.store()).unwrap().trim_ascii_end(),
        );
        assert_eq!(time(&world, input).errors, "");
        assert_eq!(world.times(&[]), times);
    }
}

#[test]
fn the_solves_of_an_unfinished_import_are_counted_in_its_report() {
    let world = World::english();
    world.put("list", "1. 1.00   R\n2. 2.00   U\n3. 3.00   F\n");
    world.shell("import list");
    let whole = fs::read_to_string(world.store()).unwrap();
    world.put(
        "times.txt",
        String::from_iter(whole.split_inclusive('\n').take(3)),
    );
    world
        .shell("sessions")
        .assert_reports("so far (2) are left out: import that file again");
}

#[test]
fn an_edit_reaches_its_own_solve_in_stores_that_were_joined() {
    let stores = ["a", "b", "c"].map(|session| {
        let world = World::english();
        world.run(&["timer", "--session", session], &b"10.00\n+2\n11.00"[..]);
        fs::read(world.store()).unwrap()
    });
    let world = with_store(&stores.concat());
    world.run(&["timer", "--session=c"], &b"delete"[..]);
    world.run(&["timer", "--session=a"], &b"+2"[..]);
    let times = ["a", "b", "c"].map(|session| world.times(&["--session", session]));
    assert_eq!(times, [&[12_000, 13_000][..], &[12_000, 11_000], &[12_000]]);
}

/// Input that puts a file in the store's place when the program comes to it.
struct Sync<'a>(&'a World, Vec<u8>);

impl Read for Sync<'_> {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.put("times.txt", &self.1);
        Ok(0)
    }
}

#[test]
fn a_running_timer_notices_that_its_file_is_replaced() {
    let world = World::english();
    let input = b"5.00\n"
        .chain(Sync(&world, three_solves()))
        .chain(&b"dnf\n20.00\n"[..]);
    let run = world.run(&["timer", "--quiet"], input);
    run.assert_reports("Another program has replaced");
    run.assert_reports("is not in the file, so it cannot be changed");
    assert!(run.out.contains("Solve 4: 20.00"), "{run:?}");
    assert!(!world.shell("times").out.contains("DNF"));
}

/// A reader's lock lets the timer start, and only a writer's own lock waits for it.
#[test]
fn a_write_waits_for_the_lock() {
    let world = with_store(&three_solves());
    let path = world.store();
    let before = three_solves();
    let lock = File::open(&path).unwrap();
    lock.lock_shared().unwrap();
    let holder = thread::spawn(move || {
        thread::sleep(Duration::from_millis(500));
        let is_untouched = fs::read(path).unwrap() == before;
        drop(lock);
        is_untouched
    });
    time(&world, "20.00");
    assert!(holder.join().unwrap());
    assert_eq!(world.times(&[]).len(), 4);
}

#[test]
fn older_programs_find_a_newer_version_before_any_new_record() {
    let world = with_store(STORE.as_bytes());
    assert_eq!(world.shell("stats").status, 0);
    assert_eq!(fs::read_to_string(world.store()).unwrap(), STORE);
    time(&world, "10.00\n+2");
    let file = fs::read_to_string(world.store()).unwrap();
    assert!(
        file.strip_prefix(STORE)
            .unwrap()
            .starts_with("cube times, version 4\n")
    );
    assert_eq!(file.matches("version 4").count(), 1);
}

#[test]
fn stores_that_version_2_had_joined_open_as_they_did() {
    let world = with_store(include_bytes!("../times-v2-joined.txt"));
    assert_eq!(world.times(&["--session=first"]), [12_000, 11_000]);
    assert_eq!(world.times(&["--session=b"]), [20_000]);
}

/// Every write to `/dev/null` succeeds, and every sync of it fails.
#[cfg(target_os = "linux")]
#[test]
fn a_time_that_cannot_be_synced_is_not_shown_as_saved() {
    let world = World::english();
    world.put("list", "1. 1.00   R\n");
    std::os::unix::fs::symlink("/dev/null", world.store()).unwrap();
    let run = time(&world, "12.34");
    run.assert_reports("Cannot write to");
    assert!(run.out.contains("12.34, NOT SAVED"));
    world.shell("import list").assert_reports("Cannot write to");
}

#[cfg(unix)]
#[test]
fn a_new_folder_is_private_and_the_sheet_keeps_its_mode() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    let world = World::english();
    let mode = |name| world.home.0.join(name).metadata().unwrap().mode() & 0o777;
    time(&world, "10.00");
    assert_eq!(mode(""), 0o700);
    for name in ["algorithms.txt", "algorithms.new"] {
        world.put(name, "// mine\n");
    }
    let sheet = world.home.0.join("algorithms.txt");
    fs::set_permissions(&sheet, fs::Permissions::from_mode(0o640)).unwrap();
    assert_eq!(world.shell("algs add R U R' U R U2 R'").status, 0);
    assert_eq!(mode("algorithms.txt"), 0o640);
    assert_eq!(
        fs::read(world.home.0.join("algorithms.new")).unwrap(),
        b"// mine\n"
    );
    assert_eq!(fs::read_dir(&world.home.0).unwrap().count(), 3);
}

#[test]
fn a_store_whose_lines_were_sorted_keeps_its_imports() {
    let world = with_store(&three_solves());
    world.put("list", "1. 1.00   R\n2. 2.00   U\n");
    world.shell("import list");
    let text = fs::read_to_string(world.store()).unwrap();
    let mut lines = Vec::from_iter(text.split_inclusive('\n'));
    lines.sort_unstable();
    let (sorted, other) = (with_store(lines.concat().as_bytes()), World::english());
    other.put("sorted", lines.concat());
    assert_eq!(other.shell("import sorted").errors, "");
    for copy in [sorted, other] {
        time(&copy, "20.00\ndelete");
        assert_eq!(copy.shell("export").out, world.shell("export").out);
    }
}
