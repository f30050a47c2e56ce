//! Lets a guide go on from a real cube that has left it.

use super::entry::CubeEntry;
use super::guide::{Guide, Helper, Offer, turns_among};
use super::inquiry::{Finding, Inquiry};
use super::state::Game;
use crate::cube::{Cube, Mode};
use crate::method::OwnAlgorithms;
use crate::notation::{Algorithm, State, simplified};

/// A slip is looked for in this many of the latest moves, which is more than any lesson has.
const MOVES_SEARCHED: u64 = 500;

impl Game {
    /// Starts to ask for the faces of a cube that should be the game's.
    pub(crate) fn inquiry(&self) -> CubeEntry {
        let starts = self.guides().map(|guide| guide.offer.cube).collect();
        let inquiry = Inquiry::new(self.cube(), self.timeline.latest(MOVES_SEARCHED), starts);
        CubeEntry::inquiring(inquiry)
    }

    /// Returns the number that `next` showed for an earlier turn, if that is of the present guide.
    pub(crate) fn number_in_guide(&self, turns_ago: usize) -> Option<usize> {
        let made = self.guide()?.route(self.cube())?.behind;
        let is_as_told = self.timeline.latest(made.len() as u64) == made;
        let number = (turns_among(&made) + 1).checked_sub(turns_ago)?;
        (is_as_told && number > 0 && turns_ago > 0).then_some(number)
    }

    /// Sets the real cube. Where it pays to take the slip back, the guide does that first, and its
    /// moves are returned. Otherwise the guide is left with no moves, and asks its helper anew.
    pub(crate) fn resume_from(
        &mut self,
        real: State,
        finding: Option<&Finding>,
    ) -> Option<Algorithm> {
        let (helper, detour) = match finding.and_then(|finding| self.detour(finding)) {
            Some((helper, moves)) => (Some(helper), Some(moves)),
            None => (self.guide().map(|guide| guide.offer.helper.clone()), None),
        };
        let rest = self.guide().and_then(|guide| guide.route(&real.cube));
        let tutor = self.tutor;
        self.load(real.cube, real.alphabet);
        self.tutor = tutor;
        if rest.is_none() || detour.is_some() {
            self.offer(Offer::one(
                helper?,
                real.cube,
                detour.clone().unwrap_or_default(),
            ));
        }
        detour
    }

    /// Returns the guide, and those that led to it.
    fn guides(&self) -> impl Iterator<Item = &Guide> {
        std::iter::successors(self.guide(), |guide| guide.earlier.as_deref())
    }

    /// Returns the way back to the slip, and on from there to the end of the guide that it was in.
    fn detour(&self, finding: &Finding) -> Option<(Helper, Algorithm)> {
        let (guide, route) = self
            .guides()
            .find_map(|guide| Some((guide, guide.route(&finding.last_right)?)))?;
        let moves = simplified(finding.way_back.iter().chain(&route.ahead).copied());
        let can_be_made =
            self.mode() == Mode::Standard || moves.moves().all(|turn| turn.face().is_some());
        let pays = match guide.offer.helper {
            Helper::Solver { .. } => false,
            Helper::Finder | Helper::Case => true,
            Helper::Tutor(_) => self.shortens_lesson(finding.cube, &moves),
        };

        (can_be_made && pays && !moves.is_empty()).then(|| (guide.offer.helper.clone(), moves))
    }

    fn shortens_lesson(&self, cube: Cube, moves: &Algorithm) -> bool {
        let turns = |cube| {
            self.tutor
                .lesson(cube, self.mode(), &OwnAlgorithms::default())
                .turns
        };
        moves.moves().count() + turns(cube.after(moves.moves())) <= turns(cube)
    }
}
