//! Several computers that exchange their stores come to one history.

use std::collections::BTreeMap;
use std::fs;

use crate::chance::Chance;
use crate::history_model::{Act, History, State, Step};
use crate::json::Json;
use crate::program::{Run, World};

const NAMES: [&str; 3] = ["a", "b", "c"];
/// Two stores of version 2. The second had imported the first, and timed one solve of its own.
const RELEASED: [&str; 2] = [
    include_str!("../times-v2.txt"),
    include_str!("../times-v2-second.txt"),
];

/// Each session's solves in order: whole seconds without the penalty, then the penalty and the
/// note.
fn history(world: &World) -> BTreeMap<String, Vec<String>> {
    let sessions = world.object(&["sessions"]);
    let names = sessions["sessions"]
        .items()
        .iter()
        .map(|one| one["name"].text().to_owned());
    let solves = |name: String| {
        let times = world.object(&["times", "999", "--session", &name]);
        (
            name,
            Vec::from_iter(times["times"].items().iter().map(shown)),
        )
    };
    names
        .map(solves)
        .filter(|(_, solves)| !solves.is_empty())
        .collect()
}

fn shown(solve: &Json) -> String {
    let (added, penalty) = match solve["penalty"].text() {
        "0" => (0, ""),
        "DNF" => (0, "dnf"),
        _ => (2, "+2"),
    };
    let line = format!(
        "{}{penalty} {}",
        solve["time"].number() / 1000 - added,
        solve["note"].text()
    );
    line.trim_end().to_owned()
}

/// The history on one line, such as `a: 10, 11+2 note; b: 20`.
fn summary(world: &World) -> String {
    let sessions = history(world).into_iter();
    Vec::from_iter(sessions.map(|(name, solves)| format!("{name}: {}", solves.join(", "))))
        .join("; ")
}

fn file(world: &World) -> Vec<u8> {
    fs::read(world.store()).unwrap_or_default()
}

fn take(world: &World, file: impl AsRef<[u8]>) -> Run {
    world.put("other.txt", file);
    world.shell("import other.txt")
}

fn with_store(bytes: impl AsRef<[u8]>) -> World {
    let world = World::english();
    world.put("times.txt", bytes);
    world
}

/// Types some lines at the timer, so many seconds after the world began.
fn at(world: &mut World, seconds: u64, lines: &str) {
    world.seconds = seconds;
    let run = world.run(
        &["timer", "--fast", "--seed", &seconds.to_string()],
        lines.as_bytes(),
    );
    assert_eq!(run.status, 0, "{run:?}");
}

/// Two computers that have the same solves.
fn pair(lines: &str) -> [World; 2] {
    let mut first = World::english();
    at(&mut first, 1, lines);
    [with_store(file(&first)), first]
}

/// The summary that both have once each has imported the other.
fn exchanged([a, b]: &[World; 2]) -> String {
    let joined = with_store([file(b), file(a)].concat());
    take(a, file(b));
    take(b, file(a));
    assert_eq!(a.shell("export").out, b.shell("export").out);
    assert_eq!(a.shell("export").out, joined.shell("export").out);
    summary(a)
}

struct Computer {
    world: World,
    done: History,
}

/// Something that can be done to a session now, as a line for the timer and as an act of the model.
fn random_act(chance: &mut Chance, state: &State, step: Step) -> Option<(String, Act)> {
    let [name, other] = [(); 2].map(|()| chance.pick(&NAMES));
    let home = *state.roots(name).first().unwrap_or(&step);
    let (line, act) = match chance.below(12) {
        0..4 => (format!("{step}.00"), Act::Time(home, name)),
        4..7 => random_edit(chance, &state.shown(name), step)?,
        7 | 8 if name != other && state.exists(name) => renaming(state, name, other),
        9 if state.exists(name) => (format!("sessions delete {name}"), state.delete(name)),
        _ => (format!("sessions restore {name}"), state.restore(name)?),
    };
    Some((format!("session {name}\n{line}"), act))
}

/// It is a merge if the other name is taken.
fn renaming(state: &State, name: &str, other: &'static str) -> (String, Act) {
    let (verb, act) = if state.exists(other) {
        (
            "merge",
            Act::Merge(state.roots(name), state.roots(other)[0]),
        )
    } else {
        ("rename", Act::Rename(state.roots(name), other))
    };
    (format!("sessions {verb} {name} {other}"), act)
}

fn random_edit(chance: &mut Chance, solves: &[Step], step: Step) -> Option<(String, Act)> {
    let index = chance.below(solves.len().max(1));
    let solve = *solves.get(index)?;
    let (change, act) = match chance.pick(&["+2", "dnf", "ok", "note", "delete"]) {
        "note" => (format!("note n{step}"), Act::Note(solve)),
        "delete" => ("delete".into(), Act::Delete(solve)),
        "ok" => ("ok".into(), Act::Penalty(solve, "")),
        penalty => (penalty.into(), Act::Penalty(solve, penalty)),
    };
    Some((format!("edit {} {change}", index + 1), act))
}

impl Computer {
    fn act(&mut self, chance: &mut Chance, step: Step) {
        if let Some((lines, act)) = random_act(chance, &State::of(&self.done), step) {
            at(&mut self.world, step, &lines);
            self.done.insert(step, act);
        }
    }

    /// Takes in a copy of some store: by an import, or by `cat` in either order.
    fn receive(&mut self, (bytes, done): &(Vec<u8>, History), way: usize) {
        let own = file(&self.world);
        match way {
            0 => self.world.put("times.txt", [&own[..], bytes].concat()),
            1 => self
                .world
                .put("times.txt", [bytes.trim_ascii_end(), &own].concat()),
            _ => _ = take(&self.world, bytes),
        }
        self.done.extend(done.clone());
    }

    fn copy(&self) -> (Vec<u8>, History) {
        (file(&self.world), self.done.clone())
    }

    fn check(&self) {
        assert_eq!(history(&self.world), State::of(&self.done).history(&NAMES));
    }
}

fn random_history(chance: &mut Chance) -> [Computer; 3] {
    let mut computers = [(); 3].map(|()| Computer {
        world: World::english(),
        done: History::new(),
    });
    let mut copies = vec![computers[0].copy()];
    for step in 10..90 {
        let computer = &mut computers[chance.below(3)];
        if chance.below(4) == 0 {
            let stale = chance.pick(&[1, 2, 3, 20]).min(copies.len());
            computer.receive(&copies[copies.len() - stale], chance.below(8));
        } else {
            computer.act(chance, step);
        }
        computer.check();
        copies.push(computer.copy());
    }
    computers
}

#[test]
fn any_history_on_three_computers_agrees_with_a_plain_model() {
    let mut chance = Chance::new(27);
    for _ in 0..12 {
        let mut computers = random_history(&mut chance);
        let copies = computers.each_ref().map(Computer::copy);
        for computer in &mut computers {
            copies.iter().for_each(|copy| computer.receive(copy, 2));
            let before = file(&computer.world);
            copies.iter().for_each(|copy| computer.receive(copy, 2));
            assert_eq!(file(&computer.world), before);
            computer.check();
        }
        let exports = computers.map(|computer| computer.world.shell("export").out);
        assert!(exports[0] == exports[1] && exports[1] == exports[2]);
    }
}

#[test]
fn changes_to_different_fields_both_hold() {
    let mut both = pair("10.00\n11.00\n12.00");
    at(&mut both[0], 2, "edit 1 +2\nedit 2 note mine");
    at(&mut both[1], 3, "edit 1 20.00\nedit 2 dnf\nedit 3 delete");
    assert_eq!(exchanged(&both), "default: 20+2, 11dnf mine");
}

#[test]
fn a_change_made_after_seeing_another_wins_though_its_clock_is_behind() {
    let mut both = pair("10.00");
    at(&mut both[0], 5000, "dnf");
    exchanged(&both);
    at(&mut both[1], 2, "+2\n11.00");
    assert_eq!(exchanged(&both), "default: 10+2, 11");
}

#[test]
fn the_same_scramble_in_the_same_second_on_two_computers_is_two_solves() {
    let mut both = [World::english(), World::english()];
    at(&mut both[0], 1, "10.00");
    at(&mut both[1], 1, "11.00");
    assert!(["default: 10, 11", "default: 11, 10"].contains(&&*exchanged(&both)));
}

#[test]
fn sessions_that_are_merged_into_each_other_become_one_and_part_again() {
    let mut both = pair("session a\n10.00\nsession b\n20.00");
    at(&mut both[0], 2, "sessions merge b a");
    at(&mut both[1], 3, "sessions merge a b");
    assert_eq!(history(&both[0])["a"].len(), 2);
    assert!(exchanged(&both).starts_with("b: "));
    both[0].shell("sessions restore a");
    assert_eq!(exchanged(&both), "a: 10; b: 20");
}

#[test]
fn an_import_says_what_it_added_corrected_deleted_and_renamed() {
    let [here, mut there] = pair("10.00\n11.00\n12.00\nsession gone\n30.00");
    let lines =
        "13.00\nedit 1 +2\nedit 2 delete\nsessions rename default main\nsessions delete gone";
    at(&mut there, 2, lines);
    let expected = "main: 1 added, 2 already here, 1 deleted\n  Renamed, or merged, from: default\n  \
                    Corrected from the file: 1\n    10.00, in the file 12.00+\n\
                    gone: 0 added, 1 deleted\nSolves added: 1.\n";
    assert_eq!(take(&here, file(&there)).out, expected);
}

#[test]
fn a_solve_that_came_by_an_export_is_the_one_that_comes_by_the_store() {
    let mut both = [World::english(), World::english()];
    at(&mut both[0], 1, "10.00\n110.00\nedit 2 11.00");
    take(&both[1], both[0].shell("export").out);
    at(&mut both[0], 2, "edit 2 12.00");
    at(&mut both[1], 3, "edit 1 note theirs");
    assert_eq!(exchanged(&both), "default: 10 theirs, 12");
}

#[test]
fn one_file_that_two_computers_import_counts_once() {
    for rows in [
        "1. 10.00   R   @2024-01-02 10:00:00\n2. 11.00   R   @2024-01-02 10:00:00",
        "1. 10.00\n2. 11.00",
    ] {
        let both = [World::english(), World::english()];
        take(&both[0], rows.lines().next().unwrap());
        take(&both[1], rows);
        both[0].shell("sessions rename other mine");
        assert_eq!(exchanged(&both), "mine: 10, 11");
    }
}

/// Which of the released stores is changed and how, and the sessions other than `UNTOUCHED` then.
#[rustfmt::skip]
const SINCE_THE_RELEASE: [(usize, &str, &str); 5] = [
    (0, "edit 1 dnf --session=OH", "OH: 25dnf, 26, 27; back: 41"),
    (1, "sessions rename OH b", "b: 25, 26, 27; back: 41"),
    (1, "sessions merge back OH", "OH: 25, 41, 26, 27"),
    (1, "sessions delete OH", "back: 41"),
    (0, "sessions restore gone", "OH: 25, 26, 27; back: 41; gone: 40"),
];
const UNTOUCHED: &str =
    "Evening: 12, 11+2, 14, 15, 10, 0dnf; default: 12, 11+2 좋다 \\ =1, 9dnf, 30; f2l: 2, 3";

#[test]
fn released_stores_meet_without_doubling_whatever_was_done_to_them_since() {
    for (side, line, sessions) in SINCE_THE_RELEASE {
        let both = RELEASED.map(with_store);
        assert_eq!(both[side].shell(line).status, 0);
        take(&both[0], file(&both[1]));
        take(&both[1], file(&both[0]));
        let mut expected = Vec::from_iter(sessions.split("; ").chain(UNTOUCHED.split("; ")));
        expected.sort_unstable();
        assert_eq!(both.each_ref().map(summary), [&*expected.join("; "); 2]);
    }
}

#[test]
fn no_earlier_state_of_a_released_store_changes_it() {
    let world = with_store(RELEASED[0]);
    let before = world.shell("export").out;
    for (end, _) in RELEASED[0].match_indices('\n') {
        assert_eq!(take(&world, &RELEASED[0][..=end]).status, 0);
        assert_eq!(world.shell("export").out, before, "{}", &RELEASED[0][..end]);
    }
}

/// Later records name these ids, so the way in which they are worked out is part of the format.
#[test]
fn version_3_opens_whole() {
    let world = with_store([RELEASED[0], include_str!("../times-v3.txt")].concat());
    assert_eq!(world.shell("sessions").errors, "");
    assert_eq!(
        summary(&world),
        "1H: 25, 26, 27; default: 12dnf, 11+2 좋다 \\ =1, 9dnf, 15 new; f2l: 41, 2, 3; l: 9; new: 17"
    );
}

#[test]
fn version_4_opens_whole() {
    let world = with_store(include_str!("../times-v4.txt"));
    assert_eq!(world.shell("sessions").errors, "");
    assert_eq!(
        summary(&world),
        "1H: 25, 26; default: 12 good, 11+2, 9dnf; old: 12, 12+2, 9dnf; pll: 2"
    );
}
