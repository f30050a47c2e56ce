//! Tests that send the clock timed keys, as each kind of terminal does.

use std::time::Duration;

use super::{Clock, ClockAction, Key, Keys};
use crate::timer::{Bar, Dial};

/// Each read is so many milliseconds after the one before. Returns what was done, apart from starts.
fn outcome(mut clock: Clock, reads: &[(u64, &str)]) -> String {
    let (mut keys, mut now, mut done) = (Keys::default(), 1000, Vec::new());
    for &(wait, bytes) in reads.iter().chain(&[(1000, "")]) {
        for tick in (now..now + wait).step_by(50) {
            done.extend(clock.take(None, Duration::from_millis(tick), false));
        }
        now += wait;
        keys.add(bytes.as_bytes(), Duration::from_millis(now));
        while let Some((key, at)) = keys.take().or_else(|| keys.give_up()) {
            let has_text = matches!(
                done.last(),
                Some(ClockAction::Type(Key::Text(_) | Key::Space))
            );
            done.extend(clock.take(Some(key), at, has_text));
        }
    }
    Vec::from_iter(done.into_iter().filter_map(word)).join(" ")
}

fn word(action: ClockAction) -> Option<String> {
    Some(match action {
        ClockAction::Start => return None,
        ClockAction::Save(time, splits) if splits.is_empty() => time.to_string(),
        ClockAction::Miss(time, _) => format!("missed:{time}"),
        ClockAction::Type(Key::Text(character)) => character.to_string(),
        other => format!("{other:?}"),
    })
}

/// Returns the reads of a key that is held through a repeat delay and five repeats.
fn held(wait: u64, key: &str, delay: u64) -> Vec<(u64, &str)> {
    [vec![(wait, key), (delay, key)], vec![(33, key); 5]].concat()
}

fn plain(parts: &[&[(u64, &str)]]) -> String {
    outcome(Clock::default(), &parts.concat())
}

fn inspected(parts: &[&[(u64, &str)]]) -> String {
    let mut clock = Clock::default();
    clock.has_inspection = true;
    outcome(clock, &parts.concat())
}

#[test]
fn a_held_bar_starts_at_its_last_repeat_whatever_the_delay() {
    for (delay, key) in [150, 250, 660, 1300, 2000]
        .into_iter()
        .zip([" ", "k", "\x1b", "\r", " "])
    {
        assert_eq!(plain(&[&held(0, " ", delay), &[(9870, key)]]), "9.87");
        assert_eq!(plain(&[&held(0, " ", delay), &[(1230, key)]]), "1.23");
    }
}

#[test]
fn a_lone_press_starts_nothing_and_its_time_is_offered() {
    assert_eq!(
        plain(&[&[(0, " "), (12_340, "k"), (20, "j")]]),
        "missed:12.34"
    );
    assert_eq!(plain(&[&[(0, " "), (12_340, " ")]]), "missed:12.34");
    assert_eq!(
        plain(&[&[(0, " "), (500, " "), (30, " "), (9000, "k")]]),
        "missed:9.00"
    );
    assert_eq!(
        plain(&[&[(0, " "), (5000, "1"), (90, "2")]]),
        "missed:5.00 1 2"
    );
    assert_eq!(plain(&[&[(0, " "), (300, "q")]]), "q");
}

#[test]
fn the_key_that_stops_the_clock_may_stay_down() {
    for (key, delay) in [
        (" ", 250),
        (" ", 1300),
        ("\r", 250),
        ("\r", 1300),
        ("k", 660),
    ] {
        let keys = [
            &held(0, " ", 500)[..],
            &held(8000, key, delay),
            &[(9000, "x")],
        ];
        assert_eq!(plain(&keys), "8.00 x");
    }
}

#[test]
fn the_next_solve_may_be_held_for_right_after_a_stop() {
    let keys = [
        &held(0, " ", 500)[..],
        &[(8000, " ")],
        &held(900, " ", 500),
        &[(7000, "k")],
    ];
    assert_eq!(plain(&keys), "8.00 7.00");
}

#[test]
fn repeats_that_stall_on_a_slow_line_are_no_solve() {
    let keys = [
        &held(0, " ", 500)[..],
        &[(600, "   "), (33, " "), (8000, " ")],
    ];
    assert_eq!(plain(&keys), "8.00");
}

#[test]
fn enter_starts_at_once_and_its_repeats_stop_nothing() {
    assert_eq!(plain(&[&[(0, "\r"), (1450, "\r")]]), "1.45");
    assert_eq!(
        plain(&[&[(0, "\r"), (120, "\r"), (9000, "\r"), (120, "\r")]]),
        "9.12"
    );
    assert_eq!(plain(&[&held(0, "\r", 660), &[(9000, "\r")]]), "9.00");
    assert_eq!(plain(&[&[(0, "\r"), (400, "1")]]), "GiveUp 1");
}

#[test]
fn text_that_arrives_at_once_is_lines() {
    assert_eq!(
        plain(&[&[(0, "\r\r9\r\r8")]]),
        "Type(LineEnd) Type(LineEnd) 9 Type(LineEnd) Type(LineEnd) 8"
    );
    assert_eq!(
        plain(&[&[(0, "\x1b[200~\r\x1b[201~")]]),
        "Type(Paste) Type(LineEnd)"
    );
    assert_eq!(
        plain(&[&held(0, " ", 500), &[(3000, "\x1b[200~9")]]),
        "GiveUp 9"
    );
}

const KITTY: &[(u64, &str)] = &[(0, "\x1b[?0u")];
const HELD: &[(u64, &str)] = &[
    (10, "\x1b[32u"),
    (500, "\x1b[32;1:2u"),
    (20, "\x1b[32;1:3u"),
];

#[rustfmt::skip]
const AFTER_KITTY: [(&[(u64, &str)], &str); 3] = [
    (&[HELD[0], HELD[1], HELD[2], (700, "\x1b[32u"), (600, "\x1b[32;1:2u"), (50, "\x1b[32;1:3u"),
       (5000, "\x1b[57400;129u")], "0.70 1"),
    (&[(0, "\x1b[13u"), (600, "\x1b[13;1:2u"), (90, "\x1b[13;1:3u"), (1000, "\x1b[57414u")], "1.69"),
    (&[(10, "\x1b[32u"), (90, "q"), (90, "\x1b[32;1:3u"), (5000, "x")], "q x"),
];

#[test]
fn where_releases_are_told_the_clock_starts_on_one() {
    for (keys, expected) in AFTER_KITTY {
        assert_eq!(plain(&[KITTY, keys]), expected);
    }
}

#[test]
fn ctrl_c_saves_nothing_on_any_layout() {
    for keys in [
        "\x03",
        "\x1b[99;5u",
        "\x1b[1089::99;5u",
        "\x1b[12618::99;133u",
    ] {
        assert_eq!(
            plain(&[KITTY, HELD, &[(3000, "\x1b[57442;5u"), (100, keys)]]),
            "GiveUp"
        );
    }
}

#[test]
fn an_inspection_rings_twice_and_costs_what_it_does_in_a_competition() {
    for (millis, expected) in [
        (7000, "10.00"),
        (14_300, "Bell Bell 10.00"),
        (14_400, "Bell Bell 12.00+"),
        (16_400, "Bell Bell DNF(10.00)"),
    ] {
        assert_eq!(
            inspected(&[&[(0, " ")], &held(millis, " ", 500), &[(10_000, "k")]]),
            expected
        );
    }
    assert_eq!(
        inspected(&[&held(0, " ", 500), &[(2000, "\x1b")]]),
        "GiveUp"
    );
    assert_eq!(
        inspected(&[&[(0, " "), (5000, " "), (2000, "k")]]),
        "missed:2.00"
    );
}

#[test]
fn the_dial_says_ready_only_after_a_run_of_repeats() {
    let mut clock = Clock::default();
    let dials = [0, 500, 530, 560].map(Duration::from_millis).map(|now| {
        clock.take(Some(Key::Space), now, false);
        clock.dial(now)
    });
    assert_eq!(
        dials,
        [Bar::Pressed, Bar::Pressed, Bar::Pressed, Bar::Ready].map(Dial::Waiting)
    );
}

#[test]
fn the_dial_runs_from_the_start_and_stands_still_at_the_stop() {
    let (mut clock, at) = (Clock::default(), Duration::from_millis);
    let shown = |clock: &Clock, now| match clock.dial(at(now)) {
        Dial::Running(time, ..) => Some(time),
        _ => None,
    };
    clock.take(Some(Key::Enter), at(0), false);
    assert_eq!(shown(&clock, 20), Some(at(20)));
    clock.take(None, at(3000), false);
    clock.take(Some(Key::Space), at(5000), false);
    assert!(shown(&clock, 5020).is_none_or(|time| time == at(5000)));
}

#[test]
fn a_terminal_that_promises_releases_and_sends_a_bare_space_is_a_plain_one() {
    assert_eq!(plain(&[KITTY, &held(10, " ", 500), &[(1230, " ")]]), "1.23");
}

#[test]
fn a_held_bar_means_the_clock_though_the_line_has_text() {
    let typed = "m Type(Space) Type(Space)";
    assert_eq!(
        plain(&[&[(0, "m")], &held(900, " ", 500), &[(7000, "k")]]),
        format!("{typed} 7.00")
    );
    assert_eq!(
        plain(&[&[(0, "m"), (90, " "), (300, "    "), (7000, "k")]]),
        format!("{typed} k")
    );
}

#[test]
fn each_key_ends_a_phase_even_if_it_stays_down() {
    for second in [&[(1200, "k")][..], &held(1200, "k", 500)] {
        let mut clock = Clock::default();
        clock.splits_wanted = 2;
        let rest = 4000 - second.iter().map(|read| read.0).sum::<u64>();
        let keys = [
            &held(0, " ", 500)[..],
            &[(800, "k"), (30, "j")],
            second,
            &[(rest, " ")],
        ];
        let saved = outcome(clock, &keys.concat());
        assert!(
            saved.contains("millis: 4830") && saved.ends_with("[2030, 800])"),
            "{saved}"
        );
    }
}

#[test]
fn a_press_without_repeats_is_soon_shown_to_be_too_short() {
    let mut clock = Clock::default();
    clock.take(Some(Key::Space), Duration::from_secs(1), false);
    let dials = [1500, 2000].map(Duration::from_millis).map(|now| {
        clock.take(None, now, false);
        (clock.dial(now), clock.is_ticking())
    });
    assert_eq!(
        dials,
        [Bar::Pressed, Bar::TooShort].map(|bar| (Dial::Waiting(bar), true))
    );
}
