//! Plays the player's moves, counts them, and applies the win rule.

use std::ops::ControlFlow::{self, Break, Continue};

use super::state::{Game, OnSolve};
use crate::cube::{Cube, Move};
use crate::notation::{Algorithm, Script};

/// No more solves than this are announced for one line.
const MOST_SOLVES_ANNOUNCED: usize = 10;

/// What is told of each change to the cube.
pub(crate) trait TurnSink {
    /// Announces that turns will follow, one by one.
    fn turning(&mut self);

    /// Takes a quarter turn and the cube after it. Only this call comes by the million. `Break`
    /// stops the game at once.
    fn turned(&mut self, quarter: Move, cube: &Cube) -> ControlFlow<()>;

    /// Takes a cube that has changed in one go.
    fn changed(&mut self, cube: &Cube);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Quit,
    Won {
        /// The winning line went on after the winning turn.
        line_unfinished: bool,
    },
    /// A faulty line has stopped the game under strict rules, or the output has failed.
    Stopped,
    /// Ctrl-C was pressed.
    Interrupted,
}

struct Play<'a, 'b> {
    /// The quarter turns still to come, and a final Q.
    left: u64,
    /// There is no sink unless the turns are shown one by one.
    sink: Option<&'a mut (dyn TurnSink + 'b)>,
}

impl Game {
    /// Plays a line, showing each quarter turn if the rules allow so many.
    #[inline]
    pub(crate) fn play(&mut self, script: Script, sink: &mut dyn TurnSink) {
        let quit = script.quits.then_some(Ending::Quit);
        if script.quarters > self.rules.most_turns_shown[self.mode() as usize] {
            self.play_line(script, None);
            sink.changed(self.timeline.cube());
        } else if script.quarters > 0 {
            sink.turning();
            self.play_line(script, Some(sink));
        }
        self.ending = self.ending.or(quit);
    }

    /// Plays moves that the caller will show itself.
    pub(crate) fn play_unseen(&mut self, moves: Algorithm) {
        self.play_line(moves.into(), None);
    }

    /// Makes the moves of somebody who follows a guide. They win only by [`confirm`](Self::confirm),
    /// since the real cube may differ.
    pub(crate) fn follow(&mut self, moves: &Algorithm) {
        self.timeline.begin_change();
        self.timeline.turn_all(moves);
    }

    /// Applies the win rule to the solved cube at the end of a guide.
    pub(crate) fn confirm(&mut self) {
        self.ending = self.solved(false).break_value();
    }

    #[inline]
    fn play_line(&mut self, script: Script, sink: Option<&mut dyn TurnSink>) {
        self.timeline.begin_change();
        let mut play = Play {
            left: script.quarters + u64::from(script.quits),
            sink,
        };
        let flow = script
            .parts()
            .try_for_each(|part| self.play_part(&part, &mut play));
        self.ending = flow.break_value();
    }

    #[inline]
    fn play_part(&mut self, part: &Algorithm, play: &mut Play) -> ControlFlow<Ending> {
        if self.rules.on_solve == OnSolve::Ignore && play.sink.is_none() {
            self.timeline.turn_all(part);
            return Continue(());
        }
        self.timeline.note(part);
        let mut quarters = part.moves().flat_map(Move::each_quarter);
        quarters.try_for_each(|quarter| self.play_quarter(quarter, play))
    }

    #[inline]
    fn play_quarter(&mut self, quarter: Move, play: &mut Play) -> ControlFlow<Ending> {
        self.timeline.advance(quarter);
        play.left -= 1;
        let cube = self.timeline.cube();
        if let Some(sink) = &mut play.sink {
            sink.turned(quarter, cube).map_break(|()| Ending::Stopped)?;
        }
        if self.rules.on_solve != OnSolve::Ignore && !quarter.is_rotation() && cube.is_solved() {
            self.solved(play.left > 0)
        } else {
            Continue(())
        }
    }

    #[cold]
    fn solved(&mut self, line_unfinished: bool) -> ControlFlow<Ending> {
        if self.rules.on_solve == OnSolve::Win {
            return Break(Ending::Won { line_unfinished });
        }
        self.guide = None;
        self.solves.push(self.timeline.finish_solve());
        self.solves.truncate(MOST_SOLVES_ANNOUNCED);
        Continue(())
    }
}
