use std::collections::HashSet;

use super::*;
use crate::cube::{Move, Rotation, Sticker};
use crate::cubie::Slot;
use crate::notation::{Algorithm, simplified};
use crate::scramble::Scrambler;

const MODES: [Mode; 2] = [Mode::Classic, Mode::Standard];

fn lessons(count: usize) -> impl Iterator<Item = Vec<Step>> {
    let mut scrambler = Scrambler::seeded(1);
    let modes = MODES.into_iter().cycle().take(count);
    modes.map(move |mode| Tutor::new(mode).lesson(scrambler.fair_cube(mode)))
}

fn cube_after(moves: &str) -> Cube {
    Cube::default().after(moves.parse::<Algorithm>().unwrap().moves())
}

fn result(step: &Step) -> Cube {
    step.cube.after(step.moves())
}

fn progress_after(step: &Step) -> Progress {
    Progress::of(&result(step), result(step).face_of(step.base_color()))
}

fn face_turns(lesson: &[Step]) -> usize {
    let moves = lesson.iter().flat_map(Step::moves);
    moves.filter(|turn| !turn.is_rotation()).count()
}

#[test]
fn lessons_solve_the_cube_in_few_turns() {
    let mut lengths = Vec::new();
    for lesson in lessons(1000) {
        assert!(result(lesson.last().unwrap()).is_solved());
        lengths.push(face_turns(&lesson));
    }
    assert!(lengths.iter().sum::<usize>() <= 100 * 1000);
    assert!(lengths.iter().all(|&turns| turns <= 180));
}

#[test]
fn each_step_keeps_the_earlier_stages_and_the_first_layers_pieces() {
    for step in lessons(400).flatten() {
        let (after, stage) = (result(&step), step.progress.stage);
        assert!(progress_after(&step).stage >= stage);
        let slots = stage.slots(step.base).into_iter();
        let finished = slots.filter(|slot| stage < Stage::TopCross && slot.is_solved(&step.cube));
        for piece in finished.map(|slot| slot.colors(&step.cube)) {
            assert!(Slot::holding(&piece, &after).unwrap().is_solved(&after));
        }
    }
}

#[test]
fn a_step_tells_the_truth_about_its_piece() {
    for step in lessons(400).flatten() {
        let colors = |slot: Slot, color: &dyn Fn(Sticker) -> Color| {
            HashSet::<Color>::from_iter(slot.stickers().iter().map(|&sticker| color(sticker)))
        };
        let piece = HashSet::from_iter(step.piece.iter().copied());
        assert_eq!(colors(step.place, &|s| step.cube[s]), piece);
        assert_eq!(colors(step.home, &|s| step.cube.centre(s.face())), piece);
        assert!(!step.place.is_solved(&step.cube));
        assert!(step.progress.stage.slots(step.base).contains(&step.home));
    }
}

/// The cube as the learner sees it when the algorithm starts.
fn set_up(step: &Step) -> Cube {
    let faces = |hold: &Rotation| [Face::D, Face::F].map(|face| hold.source(face));
    let hold = Rotation::all().find(|hold| faces(hold) == [step.base, step.front]);
    let top_turn = step.held_chunks.first().filter(|c| c.moves.len() == 1);
    let held = step.cube.after(hold.unwrap().moves());
    held.after(top_turn.into_iter().flat_map(Chunk::unfolded))
}

#[test]
fn each_insertion_looks_as_its_explanation_says() {
    use {Insertion::*, Sticker::*};
    for step in lessons(200).flatten() {
        let alike = |a: Sticker, b: Sticker| set_up(&step)[a] == set_up(&step)[b];
        let is_at = |slot| Slot::holding(&step.piece, &set_up(&step)) == Some(slot);
        let holds = match step.case {
            Case::Insertion(CornerFacingRight) => is_at(Slot::CORNERS[0]) && alike(R1, D5),
            Case::Insertion(CornerFacingFront) => is_at(Slot::CORNERS[0]) && alike(F3, D5),
            Case::Insertion(CornerFacingUp) => is_at(Slot::CORNERS[0]) && alike(U9, D5),
            Case::Insertion(EdgeMatchingFront) => is_at(Slot::EDGES[2]) && alike(L2, F5),
            Case::Insertion(EdgeMatchingRight) => is_at(Slot::EDGES[3]) && alike(B2, R5),
            Case::Insertion(StuckCorner) => is_at(Slot::CORNERS[4]),
            Case::Insertion(StuckEdge) => is_at(Slot::EDGES[8]),
            Case::Cross | Case::Pattern(_) => continue,
        };
        assert!(holds, "{:?} on {}", step.case, step.cube.state());
    }
}

#[test]
fn each_pattern_leads_where_its_explanation_says() {
    use Pattern::*;
    for pair in lessons(600).flat_map(|lesson| cases_in_pairs(&lesson)) {
        let promised: &[Pattern] = match pair.0 {
            Case::Pattern(Dot) => &[Hook],
            Case::Pattern(NoCornerUp | TwoCornersUp) => &[Fish, LeftFish],
            Case::Pattern(NoHeadlights) => &[Headlights],
            Case::Pattern(Headlights) => &[HeadlightsAllRound],
            Case::Pattern(NoSideFinished) => &[EdgesClockwise, EdgesCounterClockwise],
            Case::Pattern(_) => &[],
            Case::Cross | Case::Insertion(_) => continue,
        };
        assert!(
            promised.iter().any(|&p| pair.1 == Case::Pattern(p)),
            "{pair:?}"
        );
    }
}

/// The cases of two steps in a row that belong to one stage.
fn cases_in_pairs(lesson: &[Step]) -> Vec<(Case, Case)> {
    let in_one_stage = |pair: &&[Step]| pair[0].progress.stage == pair[1].progress.stage;
    let pairs = lesson.windows(2).filter(in_one_stage);
    pairs.map(|pair| (pair[0].case, pair[1].case)).collect()
}

#[test]
fn no_turns_cancel_within_a_step() {
    for step in lessons(200).flatten() {
        let turns = || step.moves().filter(|turn| !turn.is_rotation());
        assert_eq!(simplified(turns()).moves().count(), turns().count());
    }
}

#[test]
fn the_classic_mode_turns_only_faces() {
    let classic = lessons(100).step_by(2).flatten();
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
        let step = Tutor::new(Mode::Classic).hint(&cube).unwrap();
        assert_eq!(step.base, hold.source(Face::D));
        assert!(step.progress.stage >= Stage::TopCross);
    }
}

#[test]
fn one_or_two_wrong_turns_are_taken_back() {
    let work = cube_after("R U R' U R U2 R' F R U R' U' F'");
    for wrong in ["R", "D", "F2", "F D'", "R U", "L B2"] {
        let cube = work.after(wrong.parse::<Algorithm>().unwrap().moves());
        let step = Tutor::new(Mode::Classic).hint(&cube).unwrap();
        assert_eq!(result(&step), work, "{wrong}");
    }
}

/// A tutor without memory is the likeliest to change its mind about the first face.
fn assert_hints_reach_the_end(mut cube: Cube, mode: Mode) {
    let start = cube.state();
    for _ in 0..40 {
        let step = Tutor::new(mode).hint(&cube);
        cube = step.map_or(cube, |step| result(&step));
    }
    assert!(cube.is_solved(), "{start}");
}

#[test]
fn hints_never_go_in_circles_after_wrong_turns() {
    let mut scrambler = Scrambler::seeded(2);
    for (index, step) in lessons(60).flatten().enumerate() {
        let slip = scrambler.turns(Some(1 + index % 4), &step.cube);
        assert_hints_reach_the_end(step.cube.after(slip.moves()), MODES[index % 2]);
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
