//! Questions about the present cube, and playing what the solver or the tutor offers.

use super::{Answer, Audience, Event, Game, Helper, Outcome, Problem, Question, Text, answer};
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
        if !text.is_blank() {
            return answer(oracle.answer(question, text)?, to);
        }
        let answer = match question {
            Question::Solve if cube.is_solved() => Answer::AlreadySolved,
            _ => oracle.answer_about(Some(cube), question, text, &mut self.tutor)?,
        };
        to.tell(Event::Answered(&answer))?;
        self.offer(answer, to)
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
