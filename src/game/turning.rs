//! Playing the player's moves: the count, and the win rule.

use super::{Audience, Ending, Event, Game, Halt, Outcome};
use crate::cube::Move;
use crate::notation::{Algorithm, Script};

impl Game {
    #[inline]
    pub(super) fn turn(&mut self, script: Script, audience: &mut dyn Audience) -> Outcome {
        let (steps, quits) = (script.steps, script.quits);
        if steps > 0 {
            self.timeline.begin_change();
            self.play_script(script, audience)?;
        }
        match quits {
            true => Err(Halt::End(Ending::Quit)),
            false => Ok(()),
        }
    }

    #[inline]
    fn play_script(&mut self, script: Script, audience: &mut dyn Audience) -> Outcome {
        let is_watched = script.steps <= self.rules.most_turns_shown;
        if is_watched {
            audience.tell(Event::Turning)?;
        }
        let mut play = Play {
            left: script.steps + u64::from(script.quits),
            audience: is_watched.then_some(&mut *audience),
        };
        let outcome = script
            .parts()
            .try_for_each(|part| self.play_part(&part, &mut play));
        if !is_watched {
            audience.tell(Event::Changed(self.timeline.cube()))?;
        }
        outcome
    }

    #[inline]
    fn play_part(&mut self, part: &Algorithm, play: &mut Play) -> Outcome {
        if self.rules.keep_going && play.audience.is_none() {
            self.timeline.turn_all(part);
            return Ok(());
        }
        self.timeline.note(part);
        let mut steps = part.moves().flat_map(Move::each_step);
        steps.try_for_each(|step| self.step(step, play))
    }

    #[inline]
    fn step(&mut self, step: Move, play: &mut Play) -> Outcome {
        self.timeline.advance(step);
        play.left -= 1;
        let cube = self.timeline.cube();
        if let Some(audience) = &mut play.audience {
            audience.watch(step, cube)?;
        }
        if !self.rules.keep_going && !step.is_rotation() && cube.is_solved() {
            let line_unfinished = play.left > 0;
            return Err(Halt::End(Ending::Won { line_unfinished }));
        }
        Ok(())
    }
}

/// A line that is being played.
struct Play<'a, 'b> {
    /// The quarter turns still to come, and a final Q.
    left: u64,
    /// None if the turns are not shown one by one.
    audience: Option<&'a mut (dyn Audience + 'b)>,
}
