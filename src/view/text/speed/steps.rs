//! The answer to `find`.

use crate::command::commands::speed::StepSolution;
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
const ON_INVERSE: Phrase = Phrase::new(", on the inverse", ", 인버스에서");

/// A move line each. In a game they are numbered, for `play`.
pub(crate) fn steps(
    language: Language,
    place: Place,
    kind: StepKind,
    solutions: &[StepSolution],
) -> String {
    let lines = Vec::from_iter(solutions.iter().map(step_moves));
    let columns = lines.iter().map(String::len).max().unwrap_or(0);
    let line = |(index, (solution, moves)): (usize, (&StepSolution, &String))| {
        let number =
            (place == Place::Game && solutions.len() > 1).then(|| format!("{}. ", index + 1));
        let number = number.unwrap_or_default();
        let remark = remark(language, kind, solution);
        format!(
            "{} // {number}{remark} ({})\n",
            padded(moves, columns),
            solution.length
        )
    };
    solutions.iter().zip(&lines).enumerate().map(line).collect()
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

/// Under NISS, round brackets are what says that moves are made on the inverse.
pub(crate) fn step_moves(solution: &StepSolution) -> String {
    if solution.is_on_inverse {
        format!("({})", solution.moves)
    } else {
        solution.moves.to_string()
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
    }
}
