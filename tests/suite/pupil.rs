//! A pupil who knows only the seven pages of `help method`, and shares no code with the tutor.
//!
//! It holds yellow on top, and lists every choice that the pages allow.

use cube::Color::{White, Yellow};
use cube::Face::{self, B, D, F, L, R, U};
use cube::{Color, Cube, Mode};

use crate::chance::Chance;
use crate::json::{Json, objects};
use crate::program::{cube, cube_after, turned};

const SIDES: [Face; 4] = [F, R, B, L];
const TOP_TURNS: [&str; 4] = ["", "U", "U2", "U'"];

/// What a page says of one case: how the cube looks, perhaps after a turn of the top, and the
/// turns.
struct Case {
    turns_top: bool,
    looks: fn(&Cube) -> bool,
    turns: &'static str,
}

const fn held(looks: fn(&Cube) -> bool, turns: &'static str) -> Case {
    Case {
        turns_top: false,
        looks,
        turns,
    }
}

const fn set_up(looks: fn(&Cube) -> bool, turns: &'static str) -> Case {
    Case {
        turns_top: true,
        looks,
        turns,
    }
}

/// When it is finished, and its cases: a later row counts only where no earlier one fits.
type Page = (fn(&Cube) -> bool, &'static [&'static [Case]]);

#[rustfmt::skip]
const PAGES: [Page; 7] = [
    (|c| SIDES.iter().all(|&s| matches(c, s, 8)) && [2, 4, 6, 8].iter().all(|&n| at(c, D, n) == White), &[
        &[set_up(|c| at(c, F, 6) == White && at(c, U, 6) != White, "R"),
          set_up(|c| at(c, F, 4) == White && at(c, U, 4) != White, "L'")],
        &[set_up(|c| at(c, D, 2) == White && !matches(c, F, 8) && at(c, U, 8) != White, "F2")],
        &[held(|c| at(c, F, 2) == White, "F"),
          set_up(|c| at(c, F, 8) == White && at(c, U, 8) != White, "F")],
        &[set_up(|c| at(c, U, 8) == White && matches(c, F, 2), "F2")],
    ]),
    (|c| is_plain(c, D) && sides_match(c, &[7, 9]), &[
        &[set_up(|c| is_above_home(c) && at(c, R, 1) == White, "R U R'"),
          set_up(|c| is_above_home(c) && at(c, F, 3) == White, "F' U' F"),
          set_up(|c| is_above_home(c) && at(c, U, 9) == White, "R U2 R' U' R U R'")],
        &[held(|c| !(matches(c, F, 9) && matches(c, R, 7)), "R U R'")],
    ]),
    (|c| sides_match(c, &[4, 6]), &[
        &[set_up(|c| at(c, U, 4) == at(c, R, 5) && at(c, L, 2) == at(c, F, 5), "R U R' U' F' U' F"),
          set_up(|c| at(c, U, 2) == at(c, F, 5) && at(c, B, 2) == at(c, R, 5), "F' U' F U R U R'")],
        &[held(|c| !(matches(c, F, 6) && matches(c, R, 4)), "R U R' U' F' U' F")],
    ]),
    (|c| yellows(c, [2, 4, 6, 8]).len() == 4, &[
        &[held(|c| matches!(yellows(c, [2, 4, 6, 8])[..], [4, 6] | [2, 4] | []), "F R U R' U' F'")],
    ]),
    (|c| is_plain(c, U), &[
        &[held(|c| yellows(c, [1, 3, 7, 9]) == [7], "R U R' U R U2 R'"),
          held(|c| yellows(c, [1, 3, 7, 9]).len() == 2 && at(c, F, 1) == Yellow, "R U R' U R U2 R'"),
          held(|c| yellows(c, [1, 3, 7, 9]).is_empty() && at(c, L, 3) == Yellow, "R U R' U R U2 R'")],
    ]),
    (|c| sides_match(c, &[1, 3]), &[
        &[set_up(|c| sides_match(c, &[1, 3]), ""),
          held(|c| matches!(headlights(c)[..], [B] | []), "R' F R' B2 R F' R' B2 R2")],
    ]),
    (Cube::is_solved, &[
        &[held(|c| is_plain(c, B) && at(c, F, 2) == at(c, L, 5), "F2 U L R' F2 L' R U F2"),
          held(|c| is_plain(c, B) && at(c, F, 2) == at(c, R, 5), "F2 U' L R' F2 L' R U' F2"),
          held(|c| !SIDES.iter().any(|&s| is_plain(c, s)), "F2 U L R' F2 L' R U F2")],
    ]),
];

/// A face's stickers count from 1, row by row.
fn at(cube: &Cube, face: Face, number: usize) -> Color {
    cube.face(face).as_flattened()[number - 1]
}

fn matches(cube: &Cube, face: Face, number: usize) -> bool {
    at(cube, face, number) == at(cube, face, 5)
}

fn sides_match(cube: &Cube, numbers: &[usize]) -> bool {
    SIDES
        .iter()
        .all(|&side| numbers.iter().all(|&n| matches(cube, side, n)))
}

fn is_plain(cube: &Cube, face: Face) -> bool {
    (1..=9).all(|number| matches(cube, face, number))
}

fn yellows(cube: &Cube, numbers: [usize; 4]) -> Vec<usize> {
    numbers
        .into_iter()
        .filter(|&n| at(cube, U, n) == Yellow)
        .collect()
}

fn headlights(cube: &Cube) -> Vec<Face> {
    SIDES
        .into_iter()
        .filter(|&side| at(cube, side, 1) == at(cube, side, 3))
        .collect()
}

fn is_above_home(cube: &Cube) -> bool {
    let corner = [at(cube, U, 9), at(cube, F, 3), at(cube, R, 1)];
    [White, at(cube, F, 5), at(cube, R, 5)]
        .iter()
        .all(|color| corner.contains(color))
}

/// Each way to hold the cube, with the turns to make then.
fn choices(cube: &Cube) -> Vec<(Cube, String)> {
    let Some((_, rows)) = PAGES.iter().find(|page| !page.0(cube)) else {
        return Vec::new();
    };
    let holds = ["", "y", "y2", "y'"].map(|spin| turned(*cube, spin));
    let of_row = |cases: &&[Case]| {
        let in_hold = |held| cases.iter().flat_map(move |case| ways(case, held));
        Vec::from_iter(holds.into_iter().flat_map(in_hold))
    };
    rows.iter()
        .map(of_row)
        .find(|ways| !ways.is_empty())
        .expect("no case fits")
}

fn ways(case: &Case, held: Cube) -> impl Iterator<Item = (Cube, String)> {
    let set_ups = TOP_TURNS.iter().take(if case.turns_top { 4 } else { 1 });
    let fitting = set_ups.filter(move |turn| (case.looks)(&turned(held, turn)));
    fitting.map(move |turn| (held, format!("{turn} {}", case.turns).trim().to_owned()))
}

fn scrambles() -> String {
    cube(&["scramble", "--seed", "20", "--count", "1000"], "").out
}

/// As a pupil picks the cube up.
fn yellow_on_top(scramble: &str) -> Cube {
    turned(cube_after(scramble, Mode::Standard), "x2")
}

fn is_hint(step: &Json, (held, turns): &(Cube, String)) -> bool {
    let [top, front] = [U, F].map(|face| at(held, face, 5).to_string());
    [&step["hold"]["top"], &step["hold"]["front"], &step["turns"]] == [&*top, &*front, &**turns]
}

#[test]
fn any_choices_of_the_pupil_solve_the_cube_and_each_hint_is_one_of_them() {
    let scrambles = scrambles();
    let mut chance = Chance::new(1);
    let lessons = objects(&["--mode", "standard", "teach"], &scrambles);
    for (scramble, lesson) in scrambles.lines().zip(lessons) {
        let alone = |cube: &Cube| {
            let choices = choices(cube);
            let (held, turns) = choices.get(chance.below(choices.len().max(1)))?;
            Some(turned(*held, turns))
        };
        let cubes = std::iter::successors(Some(yellow_on_top(scramble)), alone);
        assert!(cubes.take(60).last().unwrap().is_solved(), "{scramble}");
        assert!(follow(yellow_on_top(scramble), lesson["steps"].items()).is_solved());
    }
}

fn follow(start: Cube, steps: &[Json]) -> Cube {
    steps.iter().fold(start, |cube, step| {
        let choice = choices(&cube)
            .into_iter()
            .find(|choice| is_hint(step, choice));
        let (held, turns) = choice.unwrap_or_else(|| panic!("{cube:?}: {step:?}"));
        turned(held, &turns)
    })
}

#[test]
fn the_pages_give_the_pupils_turns_in_both_languages() {
    for (number, (_, rows)) in (1..).zip(PAGES) {
        for language in ["en", "ko"] {
            let page = cube(
                &["help", "method", &number.to_string(), "--lang", language],
                "",
            )
            .out;
            let page = page.replace(['(', ')'], "");
            let cases = rows
                .iter()
                .copied()
                .flatten()
                .filter(|case| !case.turns.is_empty());
            cases.for_each(|case| assert!(page.contains(&format!(" {}\n", case.turns)), "{page}"));
        }
    }
}
