//! The answer to `find`.

use crate::command::commands::speed::{StepList, StepSolution};
use crate::phrase::{Language, Phrase};
use crate::solver::steps::StepKind;
use crate::view::page::{Place, joined, padded};
use crate::view::text::names::color_name;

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
const ON_INVERSE: Phrase = Phrase::new(", on the inverse", ", 인버스에서");

/// A move line for each that has not been shown. In a game they are numbered, for `play`.
pub(crate) fn steps(language: Language, place: Place, list: &StepList) -> String {
    let solutions = &list.solutions[list.shown..];
    let is_numbered = place == Place::Game && (list.solutions.len() > 1 || list.is_open);
    let lines = Vec::from_iter(solutions.iter().map(step_moves));
    let columns = lines.iter().map(String::len).max().unwrap_or(0);
    let line = |(number, (solution, moves)): (usize, (&StepSolution, &String))| {
        let number = String::from_iter(is_numbered.then(|| format!("{number}. ")));
        let remark = remark(language, list.kind, solution);
        format!(
            "{} // {number}{remark} ({})\n",
            padded(moves, columns),
            solution.length
        )
    };
    (list.shown + 1..)
        .zip(solutions.iter().zip(&lines))
        .map(line)
        .collect()
}

pub(crate) fn remark(language: Language, kind: StepKind, solution: &StepSolution) -> String {
    let names = |set: usize| {
        let colors = solution.colors.get(set).into_iter().flatten();
        joined(colors.map(|&color| color_name(language, color)), "-")
    };
    let side = if solution.is_on_inverse {
        language.text(ON_INVERSE)
    } else {
        ""
    };
    language.fill(phrase(kind), [&names(0), &names(1)]) + side
}

/// Round brackets hold the free turns of the top or, under NISS, moves on the inverse.
pub(crate) fn step_moves(solution: &StepSolution) -> String {
    if solution.is_on_inverse {
        return format!("({})", solution.moves);
    }
    let [before, after] = solution
        .top_turns
        .map(|turn| turn.map(|turn| format!("({turn})")));
    let moves = (!solution.moves.is_empty()).then(|| solution.moves.to_string());
    joined([before, moves, after].into_iter().flatten(), " ")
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
