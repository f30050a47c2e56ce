//! The answers of `commands/speed.rs`.

pub(crate) mod cases;
pub(crate) mod review;
pub(crate) mod steps;

use crate::command::commands::speed::SpeedAnswer;
use crate::view::page::{Page, Place};

pub(crate) fn speed_answer(page: Page, place: Place, answer: &SpeedAnswer) -> String {
    match answer {
        SpeedAnswer::Steps(list) => steps::steps(page.language, place, list),
        SpeedAnswer::Case(answer) => cases::case_answer(page, answer),
        SpeedAnswer::Review(review) => review::review(page.language, review),
    }
}
