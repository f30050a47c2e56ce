//! Questions about the present cube, and playing what the solver or the tutor offers.

use super::{Answer, Audience, Event, Game, Helper, Outcome, Problem, Question, Text};
use crate::cube::Cube;
use crate::notation::Algorithm;

/// Moves that `play` will make, as long as the cube is still the one they were meant for.
pub(super) struct Offer {
    cube: Cube,
    moves: Algorithm,
    helper: Helper,
}

impl Game {
    pub(super) fn ask(&mut self, question: Question, text: Text, to: &mut dyn Audience) -> Outcome {
        let (cube, oracle) = (*self.timeline.cube(), self.rules.oracle);
        let answer = match question {
            _ if !text.is_blank() => oracle.answer(question, text)?,
            Question::Analyze | Question::Check => oracle.answer(question, text)?,
            Question::Show => Answer::Net(cube),
            Question::State => Answer::State(cube.state()),
            Question::Colors => Answer::State(cube.color_state()),
            Question::Teach => Answer::Lesson(self.tutor.lesson(cube)),
            Question::Solve if cube.is_solved() => Answer::AlreadySolved,
            Question::Solve => oracle.solution(&cube)?,
            Question::Hint => Answer::hint(&mut self.tutor, &cube),
        };
        to.tell(Event::Answered(&answer))?;
        match text.is_blank() {
            true => self.offer(answer, to),
            false => Ok(()),
        }
    }

    fn offer(&mut self, answer: Answer, audience: &mut dyn Audience) -> Outcome {
        let (moves, helper) = match answer {
            Answer::Moves(solution) => (solution, Helper::Solver),
            Answer::Hint(step) => (step.moves().collect(), Helper::Tutor),
            _ => return Ok(()),
        };
        let cube = *self.timeline.cube();
        self.offer = Some(Offer {
            cube,
            moves,
            helper,
        });
        Ok(audience.tell(Event::Offered(helper))?)
    }

    pub(super) fn play_offer(&mut self, audience: &mut dyn Audience) -> Outcome {
        let offer = self.offer.as_ref().ok_or(Problem::NoOffer.nowhere())?;
        if offer.cube != *self.timeline.cube() {
            return Err(Problem::StaleOffer.nowhere().into());
        }
        if !self.helpers.contains(&offer.helper) {
            self.helpers.push(offer.helper);
        }
        self.turn(offer.moves.clone().into(), audience)
    }
}
