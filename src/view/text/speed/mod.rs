//! The answers of `commands/speed.rs`.

pub(crate) mod cases;
pub(crate) mod review;
pub(crate) mod steps;

use crate::command::commands::speed::SpeedAnswer;
use crate::view::style::Style;

impl Style {
    pub(crate) fn speed_answer(self, answer: &SpeedAnswer) -> String {
        match answer {
            SpeedAnswer::Steps(kind, solutions) => self.steps(*kind, solutions),
            SpeedAnswer::Case(standing) => self.standing(standing),
            SpeedAnswer::Review(review) => self.review(review),
        }
    }
}
