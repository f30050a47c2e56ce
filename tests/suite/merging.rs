//! A solve may come again: from the same file, from a later one, or from another computer.

use std::fs;

use crate::program::{Run, World};

/// Imports rows of `time;note;scramble;date` into the default session.
fn import(world: &World, rows: &str) -> Run {
    world.put("list", format!("Time;Comment;Scramble;Date;P.1\n{rows}"));
    world.shell("import list --session default")
}

/// Times some solves, so many seconds after the world began.
fn time_at(world: &mut World, seconds: u64, input: &str) {
    world.seconds = seconds;
    world.run(&["timer", "--seed", &seconds.to_string()], input.as_bytes());
}

fn take_from(other: &World, world: &World) -> Run {
    world.put("other.txt", fs::read(other.store()).unwrap());
    world.shell("import other.txt")
}

#[test]
fn a_duplicate_is_within_a_day_or_without_a_scramble_the_same_moment_in_any_zone() {
    #[rustfmt::skip]
    let dates = [
        ("2024-01-02 10:00:07", [1, 1]), ("2024-01-02 15:45:07", [1, 1]), ("2024-01-01 08:00:07", [1, 1]),
        ("2024-01-03 12:00:07", [1, 1]), ("2024-01-02 10:00", [1, 1]), ("2024-01-03 13:15:07", [2, 2]),
        ("2024-01-02 10:00:08", [2, 1]), ("2024-01-02 10:05:07", [2, 1]), ("", [1, 1]),
    ];
    for (date, counts) in dates {
        for (scramble, solves) in ["", "R U"].into_iter().zip(counts) {
            let world = World::english();
            import(&world, &format!("12.34;;{scramble};2024-01-02 10:00:07"));
            import(&world, &format!("12.34;;{scramble};{date}"));
            assert_eq!(world.times(&[]).len(), solves, "{scramble} {date}");
        }
    }
}

#[test]
fn a_retry_with_the_same_time_stays_a_second_solve_when_the_file_has_grown() {
    let rows = [
        "9.00;;R U;2024-01-02 10:00:00\n",
        "9.00;;R U;2024-01-02 10:01:00\n",
    ];
    let [here, there] = [World::english(), World::english()];
    for count in [1, 2, 2, 1] {
        import(&here, &rows[..count].concat());
    }
    assert_eq!(here.times(&[]), [9000, 9000]);
    take_from(&here, &there);
    assert_eq!(there.times(&[]), [9000, 9000]);
}

#[test]
fn a_solve_that_is_timed_after_an_import_is_none_of_that_file() {
    let mut world = World::english();
    let first = World::english();
    first.run(&["timer"], &b"10.00"[..]);
    world.put("list", first.shell("export").out);
    world.shell("import list");
    time_at(&mut world, 60, "retry 1\n10.00");
    assert_eq!(world.times(&[]), [10_000, 10_000]);
}

#[test]
fn the_file_that_was_imported_later_has_the_time_after_an_exchange() {
    for times in [["99.00", "9.90"], ["9.90", "99.00"]] {
        let mut both = [World::english(), World::english()];
        both[1].seconds = 60;
        for (world, time) in both.iter().zip(times) {
            import(world, &format!("{time};;R U;2024-01-02 10:00:00"));
        }
        take_from(&both[0], &both[1]);
        take_from(&both[1], &both[0]);
        assert!(both.iter().all(|world| {
            world
                .shell("times")
                .out
                .starts_with(&format!("1. {} ", times[1].replace("99.00", "1:39.00")))
        }));
    }
}

#[test]
fn a_clock_that_was_once_fast_spoils_neither_the_order_nor_other_edits() {
    let [mut desk, mut laptop] = [World::english(), World::english()];
    time_at(&mut desk, 5 * 365 * 86_400, "10.00\nnote then");
    take_from(&desk, &laptop);
    time_at(&mut desk, 10, "11.00");
    time_at(&mut laptop, 20, "12.00");
    time_at(&mut desk, 30, "13.00\nedit 1 dnf");
    time_at(&mut laptop, 40, "edit 1 +2");
    take_from(&laptop, &desk);
    let mut times = desk.times(&[]);
    times.retain(|&time| time != 11_000);
    assert_eq!(times, [12_000, 12_000, 13_000]);
    assert!(desk.shell("times").out.contains("12.00+[then]"));
}

#[test]
fn a_bare_time_is_a_duplicate_only_among_its_neighbours() {
    let world = World::english();
    let rows =
        |times: &str| String::from_iter(times.split(' ').map(|time| format!("{time}.00;;;\n")));
    import(&world, &rows("1 2 3 4 5"));
    import(&world, &rows("2 9 4 8"));
    import(&world, &rows("4 8 7"));
    import(&world, &rows("20 1 2 3 21"));
    import(&world, &rows("22 1 2 3 4"));
    let seconds = [1, 2, 3, 4, 5, 2, 9, 4, 8, 7, 20, 1, 2, 3, 21, 22];
    assert_eq!(world.times(&[]), seconds.map(|time| 1000 * time));
}

#[test]
fn a_bare_time_in_another_zone_is_a_duplicate_only_if_the_next_one_is_too() {
    let world = World::english();
    import(
        &world,
        "6.00;;;2024-01-02 10:00:07\n6.50;;;2024-01-02 10:01:00",
    );
    import(
        &world,
        "6.10;;;2024-01-02 12:59:00\n6.00;;;2024-01-02 13:00:07\n6.20;;;2024-01-02 13:02:03",
    );
    assert_eq!(world.times(&[]), [6000, 6500, 6100, 6000, 6200]);
}

#[test]
fn what_a_file_newly_says_is_a_change_and_what_it_said_before_is_none() {
    let world = World::english();
    import(&world, "9.00;;R;2024-01-02\n8.00;;U;2024-01-02");
    let run = import(&world, "11.00+;oops;R;2024-01-02\n8.00;;U;2024-01-02");
    assert!(
        run.out
            .contains("9.00, in the file 11.00+, with the note [oops]"),
        "{run:?}"
    );
    world.run(&["timer"], &b"note mine"[..]);
    let run = import(&world, "DNF(9.00);oops;R;2024-01-02\n10.00+;;U;2024-01-02");
    assert!(run.out.contains("from the file: 2") && run.out.contains("passed over: 1"));
    let listed = world.shell("times").out;
    assert!(listed.contains("1. DNF(9.00)[oops]") && listed.contains("2. 10.00+[mine]"));
}

#[test]
fn a_corrected_time_is_the_same_solve_and_an_old_file_takes_nothing_back() {
    let world = World::english();
    let files = [
        "110.00;;R U;2024-01-02 10:00:07",
        "13.00+;;R U;2024-01-02 10:00:07",
    ];
    for (file, time) in [(0, 110_000), (1, 13_000), (0, 13_000), (1, 13_000)] {
        import(&world, files[file]);
        assert_eq!(world.times(&[]), [time]);
    }
}

#[test]
fn rows_of_one_file_never_correct_each_other() {
    let world = World::english();
    import(&world, "11.00;;R U;2024-01-02 10:00:07");
    for _ in 0..2 {
        import(
            &world,
            "10.00;;R U;2024-01-02 10:00:07\n11.00;;R U;2024-01-02 10:00:07",
        );
        assert_eq!(world.times(&[]), [11_000, 10_000]);
    }
}

#[test]
fn a_format_without_penalties_or_notes_takes_none_away() {
    let world = World::english();
    import(
        &world,
        "11.00+;kept;R;2024-01-02 10:00:07\nDNF(8.00);;U;2024-01-02 10:01:07",
    );
    world.put(
        "list",
        "11.00;R;2024-01-02T10:00:07Z\n--;U;2024-01-02T10:01:07Z;DNF",
    );
    let before = fs::read(world.store()).unwrap();
    assert_eq!(world.shell("import list --session default").status, 0);
    assert_eq!(fs::read(world.store()).unwrap(), before);
    let listed = world.shell("times").out;
    assert!(listed.contains("1. 11.00+[kept]") && listed.contains("2. DNF(8.00)"));
}

#[test]
fn two_computers_come_to_the_same_solves_in_date_order() {
    let [mut desk, mut laptop] = [World::english(), World::english()];
    time_at(&mut desk, 10, "10.00\n+2");
    time_at(&mut laptop, 20, "20.00\nnote far away\n21.00\ndelete");
    time_at(&mut desk, 30, "30.00");
    laptop.run(&["train", "pll", "T"], &b"2.00"[..]);
    take_from(&laptop, &desk);
    take_from(&desk, &laptop);
    assert_eq!(desk.times(&[]), [12_000, 20_000, 30_000]);
    assert_eq!(desk.shell("export").out, laptop.shell("export").out);
    assert!(desk.shell("stats --session pll").out.contains("PLL T"));
    let before = fs::read(desk.store()).unwrap();
    take_from(&laptop, &desk);
    assert_eq!(fs::read(desk.store()).unwrap(), before);
    time_at(&mut laptop, 40, "delete");
    take_from(&laptop, &desk);
    assert_eq!(desk.times(&[]), [12_000, 20_000]);
}
