//! The answers of `commands/solve.rs`.

use super::{hold_object, state};
use crate::command::commands::solve::SolveAnswer;
use crate::cube::Hold;
use crate::json::{Members, Value};
use crate::solver::Solution;
use crate::view::page::{Page, Place};
use crate::view::text;

pub(super) fn solve_members(page: Page, place: Place, answer: &SolveAnswer) -> Members<'_> {
    let text = || {
        (
            "text",
            Value::text(text::solve::solve_answer(page, place, answer)),
        )
    };
    match answer {
        SolveAnswer::Loaded(cube) => state(cube),
        SolveAnswer::Entered(hold) => vec![("hold", hold_object(*hold)), text()],
        SolveAnswer::EntryCancelled => vec![text()],
        SolveAnswer::Solution(found, hold) | SolveAnswer::AlreadySolved(found, hold) => {
            solution(found, *hold)
        }
    }
}

fn solution(solution: &Solution, hold: Hold) -> Members<'_> {
    vec![
        ("moves", Value::text(&solution.moves)),
        ("length", solution.length().into()),
        ("optimal", solution.is_optimal().into()),
        ("at_least", solution.at_least.into()),
        ("hold", hold_object(hold)),
    ]
}
