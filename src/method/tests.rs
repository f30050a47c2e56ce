use std::collections::{HashMap, HashSet};

use super::stage::Advance;
use super::*;

use crate::cube::{Color, Cube, Face, Mode, Move, Rotation};
use crate::cubie::Slot;
use crate::notation::{Algorithm, simplified};
use crate::scramble::Scrambler;

const MODES: [Mode; 2] = [Mode::Classic, Mode::Standard];

fn lessons(count: usize) -> impl Iterator<Item = Lesson> {
    let mut scrambler = Scrambler::seeded(1);
    let modes = MODES.into_iter().cycle().take(count);
    modes.map(move |mode| {
        Tutor::default().lesson(scrambler.fair_cube(mode), mode, &Default::default())
    })
}

fn steps(lessons: usize) -> impl Iterator<Item = LessonStep> {
    self::lessons(lessons).flat_map(|lesson| lesson.steps)
}

fn cube_after(moves: &str) -> Cube {
    Cube::default().after(moves.parse::<Algorithm>().unwrap().moves())
}

fn stage_of(step: &LessonStep) -> Stage {
    match step.stage {
        MethodStage::Beginner(stage) => stage,
        MethodStage::Cfop(_) => panic!("a step of CFOP"),
    }
}

fn first_hint(cube: &Cube, mode: Mode) -> Option<LessonStep> {
    Tutor::default().hint(cube, mode, &Default::default())
}

#[test]
fn lessons_solve_the_cube_in_few_turns() {
    let mut lengths = Vec::new();
    for lesson in lessons(1000) {
        assert!(lesson.steps.last().unwrap().result().is_solved());
        lengths.push(lesson.turns);
    }
    assert!(lengths.iter().sum::<usize>() <= 130 * 1000);
    assert!(lengths.iter().all(|&turns| turns <= 190));
}

#[test]
fn a_lesson_keeps_its_face_and_its_progress_only_rises() {
    let once_left_its_face = "RWWYRBYRBRROWWORRGOYWBBOBBWWWGOOGORYBGGBYOBYOGGYGGYRWY";
    let cube = Cube::from_state(once_left_its_face, Mode::Standard).unwrap();
    for lesson in
        lessons(2000).chain([Tutor::default().lesson(cube, Mode::Standard, &Default::default())])
    {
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
        let after = step.result();
        let stage = stage_of(&step);
        let base = step.side(Face::D);
        assert!(Advance::of(&after, base).stage >= stage);
        let held = step.held.after(Rotation::onto(base).moves());
        let slots = stage.slots().iter();
        let finished = slots.filter(|slot| {
            (Stage::FirstCorners..Stage::TopCross).contains(&stage) && slot.is_solved(&held)
        });
        for piece in finished.map(|slot| slot.colors(&held)) {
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
        assert!(stage_of(&step) >= Stage::TopCross);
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

/// Returns all 62,208 states of the last layer, as its own moves reach them.
fn last_layers() -> HashSet<Cube> {
    let generators = [
        "U",
        "F R U R' U' F'",
        "R U R' U R U2 R'",
        "R' F R' B2 R F' R' B2 R2",
    ]
    .map(|m| m.parse::<Algorithm>().unwrap());
    let mut all = HashSet::new();
    let mut level = vec![Cube::default()];
    while !level.is_empty() {
        let onward = |cube: &Cube| generators.each_ref().map(|moves| cube.after(moves.moves()));
        level = level
            .iter()
            .flat_map(onward)
            .filter(|cube| all.insert(*cube))
            .collect();
    }
    all
}

#[test]
fn the_cases_cover_every_last_layer() {
    let cubes = last_layers();
    let mut names = HashSet::new();
    assert_eq!(cubes.len(), 62_208);
    for cube in cubes {
        let layer = LastLayer::of(&cube).unwrap();
        let after = cube.after(layer.moves().moves());
        match layer.set {
            CaseSet::Oll => assert!(Advance::of(&after, Face::D).stage >= Stage::CornerPlaces),
            CaseSet::Pll | CaseSet::F2l => assert_eq!(after, Cube::default()),
        }
        assert_eq!(after.centre(Face::F), cube.centre(Face::F));
        names.insert(layer.case_name());
    }
    assert_eq!(names.len(), 57 + 21 + 1);
}

#[test]
fn what_the_sides_show_tells_every_case_from_the_others() {
    let mut names = HashMap::new();
    for cube in last_layers() {
        let layer = LastLayer::of(&cube).unwrap();
        let known = names.insert((layer.set, layer.features(&cube)), layer.case_name());
        assert!(
            known.is_none_or(|known| known == layer.case_name()),
            "{known:?}, {layer:?}"
        );
    }
    assert!(names.len() > 215);
}

#[test]
fn each_oll_has_the_edges_that_its_shape_needs() {
    use Family::*;
    for case in CaseSet::Oll.cases() {
        let cube = cube_after(&format!("({})'", case.moves()));
        let is_up = |edge: usize| cube.edges()[edge].orientation() == 0;
        let up = (0..4).filter(|&edge| is_up(edge)).count();
        let is_level = is_up(0) == is_up(2);
        let fits = match case.family {
            Dot => up == 0,
            Cross => up == 4,
            AllCorners => Stage::CornerTwists.done(Face::D, &cube) == 4,
            Line | T | C | Knight | BigLightning => up == 2 && is_level,
            _ => up == 2 && !is_level,
        };
        assert!(fits, "{case:?}");
    }
}

#[test]
fn cfop_lessons_are_short_and_keep_to_their_colour() {
    let mut scrambler = Scrambler::seeded(3);
    let mut turns = 0;
    for (index, mode) in MODES.into_iter().cycle().take(120).enumerate() {
        let mut tutor = Tutor::default();
        tutor.method = Method::Cfop;
        tutor.chosen = Color::ALL[index / 2 % 6].into();
        let lesson = tutor.lesson(scrambler.fair_cube(mode), mode, &Default::default());
        let steps = &lesson.steps;
        assert!(steps.last().unwrap().result().is_solved());
        assert!(steps.is_sorted_by_key(|step| (step.stage, step.finished)));
        assert!(steps.iter().all(|s| tutor.chosen == s.base_color().into()));
        let mut moves = steps.iter().flat_map(LessonStep::moves);
        assert!(mode == Mode::Standard || moves.all(|turn| turn.face().is_some()));
        turns += lesson.turns;
    }
    assert!(turns <= 56 * 120, "{turns}");
}
