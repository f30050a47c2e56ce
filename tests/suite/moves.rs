//! Tests that check what moves do to a cube.

use cube::{Color, Cube, Face, Layer, Mode, Move};

use crate::chance::{Chance, all_layers};
use crate::geometry;

pub(crate) fn after(mut cube: Cube, moves: impl IntoIterator<Item = Move>) -> Cube {
    cube.apply(moves);
    cube
}

fn mixed() -> Cube {
    after(Cube::default(), Chance::new(1).moves(&all_layers(), 50))
}

fn clockwise(face: Face) -> Move {
    Move::clockwise(Layer::Face(face))
}

#[test]
fn each_mode_has_its_colours() {
    let centres = |mode| Face::ALL.map(|face| Cube::new(mode).face(face)[1][1].to_string());
    assert_eq!(centres(Mode::Classic).concat(), "BGORWY");
    assert_eq!(centres(Mode::Standard).concat(), "WRGYOB");
}

#[test]
fn only_six_letters_are_colours() {
    let is_color = |&letter: &char| Color::try_from(letter).is_ok();
    let letters: String = ('\0'..='\u{ffff}').filter(is_color).collect();
    assert_eq!(letters, "BGORWY");
}

#[test]
fn every_move_agrees_with_geometry() {
    let mut cube = Cube::default();
    for turn in Chance::new(2).moves(&all_layers(), 3000) {
        let expected = geometry::turned(&geometry::colors(&cube), turn);
        cube.turn(turn);
        assert_eq!(geometry::colors(&cube), expected, "{turn}");
    }
}

#[test]
fn a_move_and_its_inverse_cancel() {
    for turn in Chance::new(3).moves(&all_layers(), 500) {
        assert_eq!(after(mixed(), [turn, turn.inverse()]), mixed(), "{turn}");
    }
}

#[test]
fn r_u_has_order_105() {
    let pair = [clockwise(Face::R), clockwise(Face::U)];
    let order = (1..).find(|&times| after(Cube::default(), pair.repeat(times)).is_solved());
    assert_eq!(order, Some(105));
}
