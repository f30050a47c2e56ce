//! A game in progress, and makes every change to it but the player's own turns.

use std::sync::Arc;

use super::guide::{Guide, GuideStatus, Helper, Offer};
use super::history::{History, Replay};
use super::play::Ending;
use super::timeline::Timeline;
use crate::cube::{Cube, Mode};
use crate::method::{LessonStep, Tutor};
use crate::notation::{Algorithm, Alphabet, State};

/// A player who has made more moves than this since leaving the guide has left it for good.
const LONGEST_DETOUR: u64 = 20;

/// `OnSolve` says what happens when a turn solves the cube.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum OnSolve {
    Win,
    Announce,
    #[default]
    Ignore,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Rules {
    pub(crate) on_solve: OnSolve,
    /// A line of more quarter turns than this is shown as one change. The index is the mode.
    pub(crate) most_turns_shown: [u64; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HelpedBy {
    Solver,
    Tutor,
}

#[derive(Default)]
pub(crate) struct Game {
    pub(super) rules: Rules,
    pub(crate) timeline: Timeline,
    mode: Mode,
    has_switched_mode: bool,
    /// How often the cube has been scrambled, reset or loaded.
    starts: u64,
    pub(super) guide: Option<Guide>,
    pub(crate) tutor: Tutor,
    /// The moves of these helpers have been played.
    pub(crate) helped_by: Vec<HelpedBy>,
    pub(crate) ending: Option<Ending>,
    /// `fix` can make these states of the one that was refused last.
    pub(crate) repaired: Vec<State>,
    /// Each solve that has yet to be announced has its count of turns here.
    pub(crate) solves: Vec<u64>,
}

impl Game {
    pub(crate) fn new(mode: Mode, rules: Rules) -> Self {
        Self {
            rules,
            timeline: Timeline::new(mode),
            mode,
            ..Self::default()
        }
    }

    pub(crate) fn cube(&self) -> &Cube {
        self.timeline.cube()
    }

    pub(crate) fn count(&self) -> u64 {
        self.timeline.count()
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    pub(crate) fn history(&self) -> History {
        self.timeline.history()
    }

    pub(crate) fn replay(&self) -> Replay {
        self.history().replay(self.mode, self.has_switched_mode)
    }

    /// Switches the mode, but keeps the position and the count. A solution stays the guide, as it
    /// is in face turns.
    pub(crate) fn switch_mode(&mut self, mode: Mode) {
        let from = self.mode;
        let before = *self.cube();
        if mode == from {
            return;
        }
        self.timeline.repaint(from, mode);
        self.mode = mode;
        self.has_switched_mode = true;
        self.guide
            .take_if(|guide| !matches!(guide.offer.helper, Helper::Solver { .. }));
        self.repaired
            .retain(|state| state.alphabet == Alphabet::Colors);
        if before != *self.cube() {
            self.tutor.repaint(from, mode);
            self.guide
                .iter_mut()
                .for_each(|guide| guide.offer.cube = guide.offer.cube.repainted(from, mode));
        }
    }

    pub(crate) fn restart(&mut self, scramble: &Algorithm) {
        self.start_afresh(Cube::new(self.mode), None, scramble);
    }

    pub(crate) fn load(&mut self, cube: Cube, alphabet: Alphabet) {
        self.start_afresh(cube, Some(alphabet), &Algorithm::default());
    }

    fn start_afresh(&mut self, cube: Cube, loaded: Option<Alphabet>, scramble: &Algorithm) {
        self.timeline.restart(cube, loaded, scramble);
        self.starts += 1;
        self.tutor.forget_cube();

        self.repaired.clear();
    }

    pub(crate) fn starts(&self) -> u64 {
        self.starts
    }

    /// Takes back moves of the guide's, and their count.
    pub(crate) fn take_back(&mut self, inverse: &Algorithm) {
        self.timeline.take_back(inverse);
    }

    /// A hint of another method, or for another colour, is no longer the guide.
    pub(crate) fn change_tutor(&mut self, tutor: Tutor) {
        let differs = !tutor.teaches_as(&self.tutor);
        self.guide
            .take_if(|guide| differs && guide.offer.helper.is_tutor());
        self.tutor = tutor;
    }

    pub(crate) fn offer(&mut self, offer: Offer) {
        self.repaired.clear();
        self.guide = Some(Guide::new(offer, self.guide.take()));
    }

    /// Makes a hint the guide, and takes its hold at once if asked to.
    pub(crate) fn follow_hint(&mut self, step: &Arc<LessonStep>, tutor: Tutor, takes_hold: bool) {
        self.tutor = tutor;
        self.offer(Offer::one(
            Helper::Tutor(Arc::clone(step)),
            *self.cube(),
            step.moves().collect(),
        ));
        if takes_hold && !step.rotation.is_empty() {
            self.timeline.mix(&step.rotation);
        }
    }

    pub(crate) fn guide(&self) -> Option<&Guide> {
        self.guide.as_ref()
    }

    /// Returns the step of the last hint, if that is the guide.
    pub(crate) fn step(&self) -> Option<&LessonStep> {
        match &self.guide()?.offer.helper {
            Helper::Tutor(step) => Some(step),
            _ => None,
        }
    }

    pub(crate) fn guide_status(&self) -> Option<GuideStatus> {
        let guide = self.guide.as_ref()?;
        guide.status(self.cube(), &self.timeline.latest(LONGEST_DETOUR))
    }

    /// Says whether there is a lesson under way, or moves to go on with or to confirm.
    pub(crate) fn is_guiding(&self) -> bool {
        let is_live = |status: GuideStatus| {
            status.is_under_way() || status.way_back.is_empty() && self.cube().is_solved()
        };
        self.step().is_some() || self.guide_status().is_some_and(is_live)
    }

    /// Notes that the player takes the guide's help, by one of its ways if they name one.
    pub(crate) fn follow_guide(&mut self, way: Option<usize>) {
        let Some(guide) = &mut self.guide else {
            return;
        };
        self.repaired.clear();
        guide.chosen = way.unwrap_or(guide.chosen);
        let helper = match guide.offer.helper {
            Helper::Solver { .. } | Helper::Finder | Helper::Case => HelpedBy::Solver,
            Helper::Tutor(_) => HelpedBy::Tutor,
        };
        if !self.helped_by.contains(&helper) {
            self.helped_by.push(helper);
        }
    }

    /// At the start of a guide, goes back to the one that led there.
    pub(crate) fn reopen_earlier_guide(&mut self) {
        let at_start = self
            .guide
            .as_mut()
            .filter(|guide| guide.offer.cube == *self.timeline.cube());
        if let Some(earlier) = at_start.and_then(|guide| guide.earlier.take()) {
            self.guide = Some(*earlier);
        }
    }
}
