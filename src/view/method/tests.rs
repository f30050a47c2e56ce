use std::collections::BTreeSet;

use crate::cube::{Cube, Face, Mode, Sticker};
use crate::method::{LessonStep, RULES, Reason, Rule, Tutor};
use crate::scramble::Scrambler;

/// Returns the rule of a step whose cube, once it is set up, is the one in that rule's picture.
fn pictured(step: &LessonStep) -> Option<Rule> {
    let Reason::Rule(rule, is_set_up) = step.reason else {
        return None;
    };
    let cube: Cube = step.held.after(step.turns().take(is_set_up.into()));
    let shows = |(sticker, face): (Sticker, Face)| cube[sticker] == cube.centre(face);
    let kept = Sticker::ALL
        .into_iter()
        .filter(|&at| rule.row().stage.keeps(at));
    assert!(kept.map(|at| (at, at.face())).all(shows), "{rule:?}");
    rule.text()
        .example
        .iter()
        .copied()
        .all(shows)
        .then_some(rule)
}

#[test]
fn each_picture_shows_a_cube_that_its_rule_is_for() {
    let mut scrambler = Scrambler::seeded(1);
    let lesson = |_| {
        Tutor::default().lesson(
            scrambler.fair_cube(Mode::Standard),
            Mode::Standard,
            &Default::default(),
        )
    };
    let steps = Vec::from_iter((0..500).map(lesson).flat_map(|lesson| lesson.steps));
    let met = BTreeSet::from_iter(steps.iter().filter_map(pictured));
    assert_eq!(Vec::from_iter(met), RULES.each_ref().map(|row| row.rule));
}
