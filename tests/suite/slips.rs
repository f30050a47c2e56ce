//! `fix` in a guide: a simulated player slips, and tells the faces of the cube in their hands.

use cube::{Algorithm, Cube, Mode, Move};

use crate::chance::{Chance, face_layers};
use crate::geometry::colors;
use crate::json::{Json, objects};
use crate::program::{cube, cube_after, turned};

const STANDARD: [&str; 2] = ["--mode", "standard"];
/// Its solution is `D' F2 U R' B L2`.
const SCRAMBLE: &str = "L2 B' R U' F2 D";

fn letters(cube: &Cube) -> String {
    colors(cube).iter().map(ToString::to_string).collect()
}

/// A game that is played again from its start for each answer.
struct Player {
    typed: String,
    faces_told: usize,
}

impl Player {
    fn after(lines: &str) -> Self {
        Self {
            typed: format!("{lines}\n"),
            faces_told: 0,
        }
    }

    fn says(&mut self, line: &str) -> Json {
        self.typed += &format!("{line}\n");
        objects(&STANDARD, &self.typed).swap_remove(self.typed.lines().count() - 1)
    }

    fn fixes(&mut self, real: &Cube) -> Json {
        let mut answer = self.says("fix");
        while let Some(entry) = answer.get("entry") {
            let face = "URFDLB".find(entry["face"].text()).unwrap();
            self.faces_told += 1;
            answer = self.says(&letters(real)[9 * face..][..9]);
        }
        assert_eq!(answer["game"]["colors"].text(), letters(real));
        answer
    }

    /// Makes on the real cube what each `next` says, and returns the turns that it took to solve
    /// it.
    fn finishes(&self, mut real: Cube) -> usize {
        let answers = objects(&STANDARD, &(self.typed.clone() + &"next\n".repeat(400)));
        let walks = answers[self.typed.lines().count()..]
            .iter()
            .filter_map(|answer| answer.get("walk"));
        let turns = walks
            .inspect(|walk| real = turned(real, walk["moves"].text()))
            .count();
        assert!(real.is_solved());
        turns
    }
}

/// What a player makes of the first four moves, and what they are told.
const SLIPS: [(&str, &str); 7] = [
    ("D' x F2 U R' x'", "Move 2 is where it went wrong"),
    ("D' F2 U' R'", "Move 3 was U, and you turned U'."),
    ("D' U R'", "Move 2 was F2, and you left it out."),
    ("D2 F2 U R'", "Move 1 was D', and you turned it twice."),
    ("D' F2 U L'", "Move 4 was R', and you turned L'."),
    (
        "D' F2 L U R'",
        "Move 2 was right, but you turned L after it.",
    ),
    (
        "y D' F2 U R' y'",
        "you held the white centre on top and the red centre in front.",
    ),
];

#[test]
fn each_kind_of_slip_is_named_from_two_faces() {
    for (made, sentence) in SLIPS {
        let real = cube_after(&format!("{SCRAMBLE} {made}"), Mode::Standard);
        let mut player = Player::after(&format!(
            "load {}\nsolve\nnext 4",
            cube_after(SCRAMBLE, Mode::Standard).state()
        ));
        let answer = player.fixes(&real);
        assert!(answer["text"].text().contains(sentence), "{answer:?}");
        assert!(player.faces_told == 2 && player.finishes(real) <= 20);
    }
}

#[test]
fn a_cube_that_no_slip_explains_is_asked_for_whole() {
    let hidden_flips = "x2 y2 M' U M' U M' U2 M U M U M U2 z' x z x' y' x2";
    for (made, words) in [
        ("D F U R", "No one slip"),
        ("D' F2 U R'", "no wrong turn"),
        (&format!("D' F2 U R' {hidden_flips}"), ""),
    ] {
        let real = cube_after(&format!("{SCRAMBLE} {made}"), Mode::Standard);
        let mut player = Player::after(&format!("{SCRAMBLE}\nsolve\nnext 4"));
        assert!(player.fixes(&real)["text"].text().contains(words));
        assert!(player.faces_told == 6 && player.finishes(real) <= 20);
    }
}

#[test]
fn a_mistyped_sticker_can_be_corrected_on_the_way() {
    let real = letters(&cube_after(&format!("{SCRAMBLE} D' F2 U'"), Mode::Standard));
    let wrong = if real.starts_with('W') { 'Y' } else { 'W' };
    let input = format!(
        "{SCRAMBLE}\nsolve\nnext 3\nfix\n{wrong}{}\n{}\nU1 {}\n",
        &real[1..9],
        &real[18..27],
        &real[..1]
    );
    let out = cube(&STANDARD, input).out;
    assert!(
        out.contains("No one slip fits these faces") && out.contains("Move 3 was U"),
        "{out}"
    );
}

/// Follows a lesson for some lines of `next`, and returns all that were moves.
fn lesson(start: &Cube, lines: usize) -> (Player, Vec<Move>) {
    let player = Player::after(&format!(
        "load {}\nhint{}",
        start.state(),
        "\nnext".repeat(lines)
    ));
    let answers = objects(&STANDARD, &player.typed);
    let walks = answers.iter().filter_map(|answer| answer.get("walk"));
    let moves = walks.map(|walk| Algorithm::parse(walk["moves"].text(), Mode::Standard).unwrap());
    (
        player,
        moves
            .flat_map(|moves| Vec::from_iter(moves.moves()))
            .collect(),
    )
}

#[test]
fn a_slip_anywhere_in_a_lesson_is_found_and_costs_little() {
    let mut chance = Chance::new(31);
    let mut faces = 0;
    for _ in 0..20 {
        let mut start = Cube::new(Mode::Standard);
        start.apply(chance.moves(&face_layers(), 40));
        let whole = Player::after(&format!("load {}\nhint", start.state())).finishes(start);
        let (mut player, mut moves) = lesson(&start, 12 + chance.below(whole - 12));
        let turns = Vec::from_iter(
            (0..moves.len())
                .rev()
                .filter(|&at| !moves[at].to_string().starts_with(['x', 'y', 'z'])),
        );
        moves.remove(turns[chance.below(8)]);
        start.apply(moves);
        assert!(player.fixes(&start)["slip"].get("kind").is_some());
        assert!(player.finishes(start) + turns.len() <= whole + 16);
        faces += player.faces_told;
    }
    assert!(faces <= 44, "{faces}");
}
