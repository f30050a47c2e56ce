//! The guide holds the moves that were offered last, and finds where on their way the cube is.
//!
//! The place is found from the cube alone, so it makes no difference how the cube got there.

use std::sync::Arc;

use crate::cube::{Cube, Move};
use crate::method::LessonStep;
use crate::notation::{Algorithm, simplified};

/// A cube that is at most this many moves off the way counts as near it.
const LONGEST_SLIP: usize = 3;

/// What has offered some moves.
#[derive(Clone)]
pub(crate) enum Helper {
    /// The moves solve the cube.
    Solver {
        is_shortest: bool,
    },
    /// The moves finish a step that the player named.
    Finder,
    /// The moves solve a last layer that has been named.
    Case,
    Tutor(Arc<LessonStep>),
}

/// One or more ways to go on from a cube.
pub(crate) struct Offer {
    pub(crate) helper: Helper,
    pub(crate) cube: Cube,
    /// An answer that cannot be played is `None`, so that the others keep their numbers.
    pub(crate) ways: Vec<Option<Algorithm>>,
}

pub(crate) struct Guide {
    pub(crate) offer: Offer,
    /// Where the cube lies on several ways, the one of this index counts.
    pub(super) chosen: usize,
    /// The earlier guide that led to where the present one starts.
    pub(super) earlier: Option<Box<Guide>>,
}

/// A way divided at the present cube. A half turn that is half made is on both sides.
#[derive(Clone)]
pub(crate) struct Route {
    pub(crate) behind: Vec<Move>,
    pub(crate) ahead: Vec<Move>,
    /// The whole way has this many moves.
    pub(crate) length: usize,
}

#[derive(Clone)]
pub(crate) struct GuideStatus {
    /// If the player has left the way, the route is divided where they left it.
    pub(crate) route: Route,
    /// The moves that lead back to where the player left the way.
    pub(crate) way_back: Algorithm,
    pub(crate) helper: Helper,
}

impl Helper {
    pub(crate) fn is_tutor(&self) -> bool {
        matches!(self, Self::Tutor(_))
    }
}

impl Offer {
    pub(crate) fn one(helper: Helper, cube: Cube, moves: Algorithm) -> Self {
        let ways = vec![Some(moves)];
        Self { helper, cube, ways }
    }
}

impl Guide {
    pub(super) fn new(offer: Offer, earlier: Option<Self>) -> Self {
        let earlier = match earlier.filter(|guide| guide.route(&offer.cube).is_some()) {
            Some(unused) if unused.offer.cube == offer.cube => unused.earlier,
            begun => begun.map(Box::new),
        };
        Self {
            offer,
            chosen: 0,
            earlier,
        }
    }

    pub(crate) fn route(&self, cube: &Cube) -> Option<Route> {
        let mut ways = [self.chosen].into_iter().chain(0..self.offer.ways.len());
        ways.find_map(|way| self.route_on(way, cube))
    }

    pub(crate) fn route_on(&self, way: usize, cube: &Cube) -> Option<Route> {
        let moves = Vec::from_iter(self.offer.ways.get(way)?.as_ref()?.moves());
        let mut passed = self.offer.cube;
        let mut found = None;
        for (index, &turn) in moves.iter().enumerate() {
            let quarters = [turn.with_quarters(1), turn.with_quarters(1).inverse()];
            let is_begun =
                |&quarter: &Move| turn.quarters() == 2 && passed.after([quarter]) == *cube;
            let begun = quarters.into_iter().find(is_begun);
            if passed == *cube || begun.is_some() {
                found = Some((index, begun));
            }
            passed.turn(turn);
        }
        let (index, begun) = (passed == *cube).then_some((moves.len(), None)).or(found)?;
        Some(Route::new(&moves, index, begun))
    }

    /// Returns `None` if `latest`, the moves that led to `cube`, never touch one of the ways.
    pub(super) fn status(&self, cube: &Cube, latest: &[Move]) -> Option<GuideStatus> {
        let taken_back = |count| latest.iter().rev().take(count).map(|turn| turn.inverse());
        (0..=latest.len()).find_map(|count| {
            let route = self.route(&cube.after(taken_back(count)))?;
            Some(GuideStatus {
                route,
                way_back: simplified(taken_back(count)),
                helper: self.offer.helper.clone(),
            })
        })
    }
}

impl Route {
    fn new(moves: &[Move], index: usize, begun: Option<Move>) -> Self {
        let (behind, ahead) = moves.split_at(index);
        let later = &ahead[usize::from(begun.is_some())..];
        Self {
            behind: behind.iter().copied().chain(begun).collect(),
            ahead: begun.into_iter().chain(later.iter().copied()).collect(),
            length: moves.len(),
        }
    }

    /// Counts the moves of the whole way that are not rotations.
    pub(crate) fn turns(&self) -> usize {
        turns_among(&self.behind[..self.done()]) + turns_among(&self.ahead)
    }

    /// Counts the moves that have been made in full.
    pub(crate) fn done(&self) -> usize {
        self.length - self.ahead.len()
    }
}

impl GuideStatus {
    /// Says whether the cube is on the way, or no more than a slip of the hand from it.
    pub(crate) fn is_near(&self) -> bool {
        self.way_back.moves().count() <= LONGEST_SLIP
    }

    /// Says whether the player has gone on after the last move, which is no mistake.
    pub(crate) fn is_past_the_end(&self) -> bool {
        self.route.ahead.is_empty() && !self.way_back.is_empty()
    }

    /// Says whether nothing has been done but to take the hold for the first turn.
    pub(crate) fn is_at_start(&self) -> bool {
        self.way_back.is_empty()
            && !self.route.behind.is_empty()
            && turns_among(&self.route.behind) == 0
    }

    /// Says whether the cube is on the way, with moves still to make.
    pub(crate) fn is_under_way(&self) -> bool {
        self.way_back.is_empty() && !self.route.ahead.is_empty()
    }
}

pub(crate) fn turns_among(moves: &[Move]) -> usize {
    moves.iter().filter(|turn| !turn.is_rotation()).count()
}

/// Returns the rotation that some moves start with, if the rest of them is all of a step's turns.
pub(crate) fn rotation_before<'a>(step: &LessonStep, moves: &'a [Move]) -> Option<&'a [Move]> {
    let rotation = moves.strip_suffix(&Vec::from_iter(step.turns())[..]);
    rotation.filter(|rotation| turns_among(rotation) == 0)
}
