use super::stage::Advance;
use super::*;
use crate::cube::{Cube, Face, Mode, Move, Rotation};
use crate::cubie::Slot;
use crate::notation::{Algorithm, simplified};
use crate::scramble::Scrambler;

const MODES: [Mode; 2] = [Mode::Classic, Mode::Standard];

fn lessons(count: usize) -> impl Iterator<Item = Lesson> {
    let mut scrambler = Scrambler::seeded(1);
    let modes = MODES.into_iter().cycle().take(count);
    modes.map(move |mode| Tutor::default().lesson(scrambler.fair_cube(mode), mode))
}

fn steps(lessons: usize) -> impl Iterator<Item = Step> {
    self::lessons(lessons).flat_map(|lesson| lesson.steps)
}

fn cube_after(moves: &str) -> Cube {
    Cube::default().after(moves.parse::<Algorithm>().unwrap().moves())
}

fn first_hint(cube: &Cube, mode: Mode) -> Option<Step> {
    Tutor::default().hint(cube, mode)
}

#[test]
fn lessons_solve_the_cube_in_few_turns() {
    let mut lengths = Vec::new();
    for lesson in lessons(1000) {
        assert!(lesson.steps.last().unwrap().result().is_solved());
        lengths.push(lesson.turns);
    }
    assert!(lengths.iter().sum::<usize>() <= 100 * 1000);
    assert!(lengths.iter().all(|&turns| turns <= 180));
}

#[test]
fn a_lesson_keeps_its_face_and_its_progress_only_rises() {
    let once_left_its_face = "RWWYRBYRBRROWWORRGOYWBBOBBWWWGOOGORYBGGBYOBYOGGYGGYRWY";
    let cube = Cube::from_state(once_left_its_face, Mode::Standard).unwrap();
    for lesson in lessons(2000).chain([Tutor::default().lesson(cube, Mode::Standard)]) {
        assert!(
            lesson
                .steps
                .iter()
                .all(|step| step.base_color() == lesson.steps[0].base_color())
        );
        assert!(lesson.steps.is_sorted_by_key(|step| step.stage));
        assert!(lesson.steps.is_sorted_by_key(|step| step.finished));
    }
}

#[test]
fn each_step_keeps_the_earlier_stages_and_the_first_layers_pieces() {
    for step in steps(400) {
        let (after, stage, base) = (step.result(), step.stage, step.side(Face::D));
        assert!(Advance::of(&after, base).stage >= stage);
        let slots = stage.slots(base).into_iter();
        let finished = slots.filter(|slot| stage < Stage::TopCross && slot.is_solved(&step.held));
        for piece in finished.map(|slot| slot.colors(&step.held)) {
            assert!(Slot::holding(&piece, &after).unwrap().is_solved(&after));
        }
    }
}

#[test]
fn no_turns_cancel_within_a_step() {
    for step in steps(200) {
        let turns = || step.moves().filter(|turn| !turn.is_rotation());
        assert_eq!(simplified(turns()).moves().count(), turns().count());
    }
}

#[test]
fn the_classic_mode_turns_only_faces() {
    let classic = lessons(100).step_by(2).flat_map(|lesson| lesson.steps);
    assert!(
        classic
            .flat_map(|step| Vec::from_iter(step.moves()))
            .all(|t| t.face().is_some())
    );
}

#[test]
fn work_begun_on_any_face_is_kept() {
    let two_layers = "R U R' U R U2 R' F R U R' U' F'"
        .parse::<Algorithm>()
        .unwrap();
    for hold in Rotation::all() {
        let cube = Cube::default().after(two_layers.moves().map(|turn| hold.unrotated(turn)));
        let step = first_hint(&cube, Mode::Classic).unwrap();
        assert_eq!(step.side(Face::D), hold.source(Face::D));
        assert!(step.stage >= Stage::TopCross);
    }
}

#[test]
fn one_or_two_wrong_turns_are_taken_back() {
    let work = cube_after("R U R' U R U2 R' F R U R' U' F'");
    for wrong in ["R", "D", "F2", "F D'", "R U", "L B2"] {
        let cube = work.after(wrong.parse::<Algorithm>().unwrap().moves());
        let step = first_hint(&cube, Mode::Classic).unwrap();
        assert_eq!(step.result(), work, "{wrong}");
    }
}

/// A tutor without memory is the likeliest to change its mind about the first face.
fn assert_hints_reach_the_end(mut cube: Cube, mode: Mode) {
    let start = cube.state();
    for _ in 0..40 {
        let step = first_hint(&cube, mode);
        cube = step.map_or(cube, |step| step.result());
    }
    assert!(cube.is_solved(), "{start}");
}

#[test]
fn hints_never_go_in_circles_after_wrong_turns() {
    let mut scrambler = Scrambler::seeded(2);
    for (index, step) in steps(60).enumerate() {
        let slip = scrambler.turns(Some(1 + index % 4), &step.held);
        assert_hints_reach_the_end(step.held.after(slip.moves()), MODES[index % 2]);
    }
}

#[test]
fn hints_never_go_in_circles_when_two_faces_are_level() {
    let twists = cube_after("[(R' D' R D)2, U]");
    let flips = cube_after("(M' U)2 M' U2 (M U)2 M U2");
    for (cube, hold) in Rotation::all().flat_map(|hold| [(twists, hold), (flips, hold)]) {
        for turn in Move::face_turns().map(Some).chain([None]) {
            assert_hints_reach_the_end(cube.after(hold.moves().chain(turn)), Mode::Standard);
        }
    }
}
