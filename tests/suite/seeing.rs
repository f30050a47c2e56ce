//! The picture of the cube as it is held, read back from the escape sequences that draw it.

use std::collections::BTreeMap;

use cube::{Color, Cube, Face, Mode};

use crate::program::{World, cube, cube_after};

const SCRAMBLE: &str = "R U F2 L D' B R' U2";
const ALL: &str = "######### ######### #########";
const ARROW: u8 = 16;
const FRAME: u8 = 201;
/// The picture takes no more columns than these.
const WIDTH: usize = 33;

/// The shade of each pixel, by its column and its row.
type Pixels = BTreeMap<(usize, usize), u8>;

fn pixels(text: &str) -> Pixels {
    let lines = text.lines().skip_while(|line| !line.contains('▀'));
    let rows = lines.take(14).enumerate().flat_map(|(row, line)| {
        let halves = cells(line).into_iter().take(WIDTH).enumerate();
        halves.flat_map(move |(x, shades)| {
            [0, 1].map(|half| Some(((x, 2 * row + half), shades[half]?)))
        })
    });
    rows.flatten().collect()
}

/// Returns the upper and the lower shade of each column of a line.
fn cells(line: &str) -> Vec<[Option<u8>; 2]> {
    let (mut cells, mut pen) = (Vec::new(), [None; 2]);
    for stretch in format!("m{line}").split("\x1b[") {
        let (codes, text) = stretch.split_at(stretch.find(['m', 'G']).unwrap());
        let shade = |kind| codes.split_once(kind)?.1.split(';').next()?.parse().ok();
        if text.starts_with('m') {
            pen = [shade("38;5;"), shade("48;5;")];
        }
        cells.extend(text[1..].chars().map(|glyph| match glyph {
            '▀' => pen,
            '▄' => [pen[1], pen[0]],
            _ => [pen[1]; 2],
        }));
    }
    cells
}

/// Returns a pixel of a sticker that no arrow's shaft passes through.
fn spot(face: Face, row: usize, column: usize) -> (usize, usize) {
    match face {
        Face::F => (1 + 6 * column, 10 + 6 * row),
        Face::U => (10 - 3 * row + 6 * column, 1 + 3 * row),
        _ => (19 + 3 * column, 10 + 6 * row - 3 * column),
    }
}

fn lit(color: Color) -> u8 {
    [255, 27, 40, 226, 214, 160]["WBGYOR".find(&color.to_string()).unwrap()]
}

/// Marks with `#` the stickers of the top, the front and the right that show their own colour.
fn in_the_light(picture: &Pixels, cube: &Cube) -> String {
    let mark = |face, at: usize| match picture[&spot(face, at / 3, at % 3)] {
        shade if shade == lit(cube.face(face)[at / 3][at % 3]) => '#',
        _ => '.',
    };
    [Face::U, Face::F, Face::R]
        .map(|face| String::from_iter((0..9).map(|at| mark(face, at))))
        .join(" ")
}

fn on_terminal(columns: &'static str, input: &str) -> String {
    let world = World::terminal().with("COLUMNS", columns);
    world.run(&["--mode", "standard"], input.as_bytes()).out
}

fn last_answer(columns: &'static str, input: &str) -> String {
    on_terminal(columns, input)
        .rsplit("CUBE> ")
        .nth(1)
        .unwrap()
        .to_owned()
}

#[test]
fn each_sticker_is_where_the_hands_see_it() {
    let out = cube(&["show", "3d", SCRAMBLE, "--color", "always"], "").out;

    assert_eq!(
        in_the_light(&pixels(&out), &cube_after(SCRAMBLE, Mode::Classic)),
        ALL
    );
    assert!(out.lines().count() <= 18);
    let letters =
        "      B B B\n    B B B   Y\n  O O O   Y G\nG G G   B G G\nO O R   G G\nO O R   G\n";
    assert_eq!(cube(&["show", "3d", "R U"], "").out, letters);
}

#[test]
fn every_sticker_keeps_its_colour_and_a_frame_shows_the_layer() {
    // The lines between the front's columns, then its rows, then the top's rows.
    let lines = [(6, 11), (12, 11), (2, 15), (2, 21), (9, 3), (6, 6)];
    let cases = [
        ("R", ".#...."),
        ("L'", "#....."),
        ("M2", "##...."),
        ("U", "..#..."),
        ("D2", "...#.."),
        ("B", "....#."),
        ("F", ".....#"),
    ];
    for (turn, framed) in cases {
        let picture = pixels(&last_answer("80", &format!("help {turn}\n")));
        assert_eq!(
            in_the_light(&picture, &Cube::new(Mode::Standard)),
            ALL,
            "{turn}"
        );
        let marks = lines.map(|at| if picture[&at] == FRAME { '#' } else { '.' });
        assert_eq!(String::from_iter(marks), framed, "{turn}");
    }
}

/// Returns the pixels of a move's arrow, and the way from the middle of its extent to its head.
fn arrow(turn: &str) -> (usize, [i32; 2]) {
    let picture = pixels(&last_answer("80", &format!("help {turn}\n")));
    let points = Vec::from_iter(
        picture
            .iter()
            .filter(|pixel| *pixel.1 == ARROW || pixel.0.0 >= 28)
            .map(|((x, y), _)| [*x, *y]),
    );
    let lean = |axis: usize| {
        let places = points.iter().map(|point| point[axis]);
        let ends = places.clone().min().unwrap() + places.clone().max().unwrap();
        (2 * places.sum::<usize>()).cmp(&(ends * points.len())) as i32
    };
    (points.len(), [lean(0), lean(1)])
}

#[test]
fn the_arrow_points_where_the_stickers_go() {
    let (up, down, left, right) = ([0, -1], [0, 1], [-1, 0], [1, 0]);
    for (face, way) in [
        ("R", up),
        ("L", down),
        ("U", left),
        ("D", right),
        ("B", up),
        ("S", right),
    ] {
        let [quarter, back, half] = ["", "'", "2"].map(|amount| arrow(&format!("{face}{amount}")));
        assert_eq!([quarter.1, back.1], [way, way.map(|n| -n)], "{face}");
        assert!(half.0 == quarter.0 + 4, "{face}");
    }
    for (turn, has_head) in [("F", [false, true]), ("F'", [true, false])] {
        let picture = pixels(&last_answer("80", &format!("help {turn}\n")));
        assert_eq!(
            [(3, 11), (14, 24)].map(|corner| picture[&corner] == ARROW),
            has_head
        );
    }
}

#[test]
fn a_guide_draws_the_cube_before_each_move() {
    for (lines, moves, asked) in [
        ("", "R U F", "1 of 3, F'"),
        ("\n", "R U", "2 of 3, U'"),
        ("\nback\n", "R U F", "1 of 3, F'"),
    ] {
        let answer = last_answer("80", &format!("R U F\nsolve\n{lines}"));
        assert_eq!(
            in_the_light(&pixels(&answer), &cube_after(moves, Mode::Standard)),
            ALL
        );
        assert!(answer.contains(&format!("Move {asked}")), "{answer}");
        assert!(
            answer.contains("left L    front F   right R   back B"),
            "{answer}"
        );
    }
}

#[test]
fn a_move_and_its_words_fit_the_screen() {
    for (columns, has_picture, has_net) in
        [("80", true, true), ("50", true, false), ("33", false, true)]
    {
        let answer = last_answer(columns, &format!("{SCRAMBLE}\nsolve\nnext\n"));
        let width = answer.lines().map(|line| cells(line).len()).max().unwrap();
        assert!(
            width < columns.parse().unwrap() && answer.lines().count() <= 22,
            "{answer}"
        );
        assert_eq!(
            [answer.contains('▀'), answer.contains("bottom")],
            [has_picture, has_net]
        );
    }
}

#[test]
fn enter_shows_the_face_to_read_among_those_that_are_known() {
    let picture = pixels(
        on_terminal("80", "enter\nYGG WWW OOO\n")
            .split("(U)> ")
            .nth(1)
            .unwrap(),
    );
    let top_front_row = [0, 1, 2].map(|column| picture[&spot(Face::U, 2, column)]);
    assert_eq!(
        top_front_row,
        [Color::Orange, Color::White, Color::Green].map(lit)
    );
}

#[test]
fn pipes_and_typed_turns_get_no_picture() {
    let input = format!("{SCRAMBLE}\nhint\nnext\nback\nhelp R\nenter\n");
    let plain = World::terminal()
        .with("NO_COLOR", "1")
        .run(&[], input.as_bytes());
    let quiet = World::terminal().run(&["--quiet"], input.as_bytes());
    let outs = [
        cube(&["--color", "always"], &input).out,
        quiet.out,
        on_terminal("80", "R U\n"),
    ];
    assert!(
        outs.iter()
            .chain([&plain.out])
            .all(|out| !out.contains('▀'))
    );
}

#[test]
fn words_that_people_try_lead_to_their_command() {
    for (typed, meant) in [("3d", "show 3d"), ("mix 10", "random")] {
        let run = cube(&[], typed);
        run.assert_reports(&format!("Did you mean `{meant}`?"));
        assert_eq!(run.count(), 0);
    }
    cube(&[], "안녕").assert_reports("`안녕` is neither");
    cube(&[], "겨").assert_reports("the keyboard is set to Korean");
}
