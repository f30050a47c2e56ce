//! Commands that change the cube in one go, without turns of the player's.

use super::timeline::Timeline;
use super::{Answer, Audience, Event, Fault, Game, Outcome, Problem, Verb, answer};
use crate::cube::Cube;
use crate::method::beginner::Tutor;
use crate::notation::Algorithm;
use crate::scramble::moves_to;

impl Game {
    fn changed(&self, audience: &mut dyn Audience) -> Outcome {
        Ok(audience.tell(Event::Changed(self.cube()))?)
    }

    pub(super) fn scramble(&mut self, audience: &mut dyn Audience) -> Outcome {
        let moves = moves_to(&self.scrambler.fair_cube(self.mode())).map_err(Fault::from)?;
        answer(Answer::Moves(moves.clone()), audience)?;
        self.restart(&moves, audience)
    }

    pub(super) fn mix(&mut self, count: Option<usize>, audience: &mut dyn Audience) -> Outcome {
        let moves = self.scrambler.turns(count, self.timeline.cube());
        self.timeline.mix(&moves);
        answer(Answer::Moves(moves), audience)?;
        self.changed(audience)
    }

    pub(super) fn restart(&mut self, scramble: &Algorithm, audience: &mut dyn Audience) -> Outcome {
        self.timeline.restart(self.mode(), scramble);
        self.tutor = Tutor::new(self.mode());
        self.changed(audience)
    }

    pub(super) fn load(&mut self, cube: Cube, audience: &mut dyn Audience) -> Outcome {
        self.timeline.load(cube);
        self.tutor = Tutor::new(self.mode());
        self.entry = None;
        self.changed(audience)
    }

    /// Undoes or redoes so many lines, or as many as there are.
    pub(super) fn travel(
        &mut self,
        verb: Verb,
        lines: usize,
        audience: &mut dyn Audience,
    ) -> Outcome {
        let (available, step): (_, fn(&mut Timeline)) = match verb {
            Verb::Undo => (self.timeline.undoable(), Timeline::undo),
            _ => (self.timeline.redoable(), Timeline::redo),
        };
        let go = |game: &mut Self, audience: &mut dyn Audience| {
            (0..lines.min(available)).for_each(|_| step(&mut game.timeline));
            game.changed(audience)
        };
        let shortage = Problem::OutOfLines(verb, available).nowhere();
        match available {
            0 => Err(shortage.into()),
            _ if available < lines => self.despite(shortage, audience, go),
            _ => go(self, audience),
        }
    }
}
