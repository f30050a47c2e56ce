//! Events as people read them.

pub(super) mod errors;
pub(super) mod game;
pub(super) mod learn;
pub(super) mod names;
pub(super) mod net;
pub(super) mod pictures;
pub(super) mod play;
pub(super) mod program;
pub(super) mod solve;
pub(super) mod speed;
pub(super) mod study;
pub(super) mod timer;

use std::io::{self, Write};

pub(crate) use errors::LineOutcome;
pub(crate) use game::PROMPT;
pub(crate) use program::ProgramError;
pub(super) use speed::steps::step_moves;

use crate::command::Answer;
use crate::command::commands::play::PlayAnswer;
use crate::command::commands::speed::SpeedAnswer;
use crate::command::commands::study::StudyAnswer;
use crate::view::style::Style;

impl Style {
    pub(crate) fn answer(self, out: &mut impl Write, answer: &Answer) -> io::Result<()> {
        let text = match answer {
            Answer::Play(answer) => self.play_answer(answer),
            Answer::Learn(answer) => self.learn_answer(answer),
            Answer::Solve(answer) => self.solve_answer(answer),
            Answer::Study(answer) => return self.study_answer(out, answer),
            Answer::Speed(answer) => self.speed_answer(answer),
            Answer::Timer(answer) => self.timer_answer(answer),
            Answer::Program(answer) => self.program_answer(answer),
            Answer::Practice(answer) => self.practice_answer(answer),
        };
        out.write_all(text.as_bytes())
    }
}

/// Whether its text takes several lines, so that a batch sets it off by a blank one.
pub(crate) fn is_paragraph(answer: &Answer) -> bool {
    match answer {
        Answer::Program(_) | Answer::Solve(_) => false,
        Answer::Play(answer) => matches!(answer, PlayAnswer::Net(_)),
        Answer::Study(answer) => matches!(answer, StudyAnswer::Analysis(_)),
        Answer::Speed(SpeedAnswer::Steps(_, solutions)) => solutions.len() > 1,
        Answer::Learn(_) | Answer::Speed(_) | Answer::Timer(_) | Answer::Practice(_) => true,
    }
}
