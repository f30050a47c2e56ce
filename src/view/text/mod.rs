//! Events as people read them.

pub(crate) mod competition;
pub(crate) mod errors;
pub(crate) mod game;
pub(crate) mod learn;
pub(crate) mod names;
pub(crate) mod net;
pub(crate) mod pictures;
pub(crate) mod play;
pub(crate) mod program;
pub(crate) mod solve;
pub(crate) mod speed;
pub(crate) mod study;
pub(crate) mod timer;

use std::io::{self, Write};

pub(crate) use errors::LineOutcome;
pub(crate) use game::PROMPT;
pub(crate) use learn::guide::Told;
pub(crate) use program::ProgramError;
pub(super) use speed::steps::step_moves;

use crate::command::commands::competition::CompetitionAnswer;
use crate::command::commands::play::PlayAnswer;
use crate::command::commands::program::ProgramAnswer;
use crate::command::commands::speed::SpeedAnswer;
use crate::command::commands::study::StudyAnswer;
use crate::command::commands::timer::TimerAnswer;
use crate::command::{Answer, Event};
use crate::cube::Mode;
use crate::view::page::{Page, Place};
use crate::view::text::timer::{practice, times};

pub(crate) fn answer(
    page: Page,
    mode: Mode,
    place: Place,
    out: &mut impl Write,
    answer: &Answer,
) -> io::Result<()> {
    let text = match answer {
        Answer::Play(answer) => play::play_answer(page, answer),
        Answer::Learn(answer) => learn::learn_answer(page, answer),
        Answer::Solve(answer) => solve::solve_answer(page, place, answer),
        Answer::Study(answer) => return study::study_answer(page, out, answer),
        Answer::Speed(answer) => speed::speed_answer(page, place, answer),
        Answer::Timer(answer) => times::timer_answer(page, answer),
        Answer::Competition(answer) => competition::competition_answer(page, answer),
        Answer::Program(answer) => program::program_answer(page, mode, answer),
        Answer::Practice(answer) => practice::practice_answer(page, place, answer),
    };
    out.write_all(
        if is_file(answer) {
            text
        } else {
            page.fitted(text)
        }
        .as_bytes(),
    )
}

/// Whether it is read again by a program, so that no line of it may be broken.
fn is_file(answer: &Answer) -> bool {
    matches!(
        answer,
        Answer::Timer(TimerAnswer::Export(_))
            | Answer::Program(ProgramAnswer::Completions(_))
            | Answer::Competition(CompetitionAnswer::Insertions(_))
    )
}

/// What the program says unasked. Answers, errors and notices have their own ways to the screen.
pub(crate) fn news(page: Page, mode: Mode, place: Place, event: Event, told: &mut Told) -> String {
    match event {
        Event::Offered(helper, hold) => learn::guide::offer(page, place, helper, hold, told),
        Event::Guided(status) => learn::guide::guide(page, status),
        Event::Solved(time, count) => game::solved(page, time, count),
        Event::Asked(entry) => solve::entry::entry_question(page, mode, entry),
        Event::SwitchedToStandard => page.line(solve::SWITCHED),
        Event::Cued(cue) => page.fitted(practice::cue(page, cue)),
        Event::Answered(_) | Event::Refused(_) | Event::Warned(_) => String::new(),
        Event::Noticed(_) | Event::Progressed(..) => String::new(),
    }
}

/// Whether its text takes several lines, so that a batch sets it off by a blank one.
pub(crate) fn is_paragraph(answer: &Answer) -> bool {
    match answer {
        Answer::Program(_) | Answer::Solve(_) => false,
        Answer::Play(answer) => matches!(answer, PlayAnswer::Net(_)),
        Answer::Study(answer) => matches!(answer, StudyAnswer::Analysis(_)),
        Answer::Speed(SpeedAnswer::Steps(list)) => list.solutions.len() > 1,
        Answer::Learn(_) | Answer::Speed(_) | Answer::Timer(_) => true,
        Answer::Competition(_) | Answer::Practice(_) => true,
    }
}
