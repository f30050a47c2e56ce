//! The names of steps, with what competitors note beside them.

use super::names::color_name;
use super::page::joined;
use crate::cube::{Axis, Color};
use crate::phrase::{Language, Phrase};
use crate::solver::steps::{Landmark, StepKind};

// The blanks are a variant's two sets of colours.
const CROSS: Phrase<2> = Phrase::new("{0} cross", "{0} 십자");
const XCROSS: Phrase<2> = Phrase::new("{0} cross with the {1} pair", "{0} 십자와 {1} 페어");
const PAIR: Phrase<2> = Phrase::new("{1} pair on the {0} cross", "{0} 십자의 {1} 페어");
const EO: Phrase<2> = Phrase::new("EO on the {0} axis", "{0} 축 EO");
const EO_LINE: Phrase<2> = Phrase::new("{0} line, EO on the {1} axis", "{0} 라인과 {1} 축 EO");
const EO_CROSS: Phrase<2> = Phrase::new("{0} cross, EO on the {1} axis", "{0} 십자와 {1} 축 EO");
const BLOCK_222: Phrase<2> = Phrase::new("{0} 2x2x2", "{0} 2x2x2");
const BLOCK_223: Phrase<2> = Phrase::new("{0} 2x2x3", "{0} 2x2x3");
const FIRST_BLOCK: Phrase<2> = Phrase::new("{1} block on {0}", "{0} 바닥의 {1} 블록");
const DR: Phrase<2> = Phrase::new("DR on the {0} axis", "{0} 축 DR");
const HTR: Phrase<2> = Phrase::new("HTR from the {0} axis", "{0} 축에서 HTR");
const SECOND_BLOCK: Phrase<2> = Phrase::new("second block", "둘째 블록");
const CMLL: Phrase<2> = Phrase::new("CMLL", "CMLL");
const OLL: Phrase<2> = Phrase::new("OLL", "OLL");
const COLL: Phrase<2> = Phrase::new("COLL", "COLL");
const LAST_LAYER: Phrase<2> = Phrase::new("last layer", "마지막 층");
const SOLVED: Phrase<2> = Phrase::new("solved", "완성");
const EO_ON: Phrase<1> = Phrase::new("EO on {0}", "{0} EO");
const DR_ON: Phrase<1> = Phrase::new("DR on {0}", "{0} DR");
const HTR_FROM: Phrase<1> = Phrase::new("HTR from {0}", "{0}에서 HTR");

/// Names a step by its colours. One who keeps the cube as it is held knows an axis by its faces.
pub(crate) fn step_name(
    language: Language,
    kind: StepKind,
    colors: &[Vec<Color>],
    landmark: Option<Landmark>,
    is_held: bool,
) -> String {
    let names = |set: usize| {
        let colors = colors.get(set).into_iter().flatten();
        joined(colors.map(|&color| color_name(language, color)), "-")
    };
    let by_colors = || language.fill(phrase(kind), [&names(0), &names(1)]);
    match landmark {
        Some(landmark) if is_held => landmark_name(language, landmark),
        Some(landmark) => by_colors() + &note(landmark),
        None => by_colors(),
    }
}

pub(crate) fn landmark_name(language: Language, landmark: Landmark) -> String {
    let (phrase, axis) = match landmark {
        Landmark::Oriented(axis, _) => (EO_ON, axis),
        Landmark::Domino(axis, _) => (DR_ON, axis),
        Landmark::HalfTurns(axis) => (HTR_FROM, axis),
    };
    language.fill(phrase, [&faces(axis)]) + &note(landmark)
}

fn note(landmark: Landmark) -> String {
    match landmark {
        Landmark::Oriented(_, near) => {
            let near = near.map(|(axis, misfits)| format!("{misfits} {}", faces(axis)));
            format!(", DR-{}", near.join(", "))
        }
        Landmark::Domino(_, subset) => format!(", {subset}"),
        Landmark::HalfTurns(_) => String::new(),
    }
}

fn faces(axis: Axis) -> &'static str {
    match axis {
        Axis::X => "R/L",
        Axis::Y => "U/D",
        Axis::Z => "F/B",
    }
}

fn phrase(kind: StepKind) -> Phrase<2> {
    match kind {
        StepKind::Cross => CROSS,
        StepKind::XCross => XCROSS,
        StepKind::Pair => PAIR,
        StepKind::Eo => EO,
        StepKind::EoLine => EO_LINE,
        StepKind::EoCross => EO_CROSS,
        StepKind::Block222 => BLOCK_222,
        StepKind::Block223 => BLOCK_223,
        StepKind::FirstBlock => FIRST_BLOCK,
        StepKind::Dr => DR,
        StepKind::Htr => HTR,
        StepKind::SecondBlock => SECOND_BLOCK,
        StepKind::Cmll => CMLL,
        StepKind::Oll => OLL,
        StepKind::Coll => COLL,
        StepKind::LastLayer => LAST_LAYER,
        StepKind::Solved => SOLVED,
    }
}
