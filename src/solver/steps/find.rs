//! What is asked of a search for steps, and the list that answers it.

use std::sync::Arc;

use super::catalogue::StepKind;
use super::domino::Subsets;
use super::found::{BothSides, Chain, Found, sort_distinct};
use super::frame::contests;
use super::search::{MOST_SEEN, search};
use crate::cube::{Colors, Cube, Rotation};
use crate::notation::{Algorithm, Position};
use crate::search::{Control, Layers};
use crate::solver::{SearchError, TableLoader};

/// A chain of steps to find. A single step is a chain of one.
#[derive(Clone, Default)]
pub(crate) struct Query {
    pub(crate) kinds: Vec<StepKind>,
    pub(crate) cube: Cube,
    /// If steps may be made on the inverse, this turns it to the cube's own hold.
    pub(crate) inverse: Option<Rotation>,
    /// The face turns that have been made already. They count in a chain's total.
    pub(crate) made: BothSides,
    /// The place of the last step that has one.
    pub(crate) on: Colors,
    /// Asks for so many of the shortest ways, wherever they are, and not for one in each place.
    pub(crate) count: Option<usize>,
    /// Asks for every way of at most so many moves, detours too.
    pub(crate) max: Option<usize>,
    /// The search is ended by a clock, and need not give up by itself.
    pub(crate) is_timed: bool,
    /// The layers that take the place of the step's usual ones.
    pub(crate) layers: Option<Layers>,
    pub(crate) subsets: Option<Subsets>,
    /// A way may start with a rotation, after which the layers are named. Steps on an axis never do.
    pub(crate) may_rotate: bool,
    /// Where the optimal solver's table may be had.
    pub(crate) table: Option<Arc<TableLoader>>,
}

#[derive(Default)]
pub(crate) struct Listing {
    pub(crate) chains: Vec<Chain>,
    /// If the list ends before it has all that was asked for, no other way is shorter than this.
    pub(crate) others_from: Option<usize>,
}

impl Listing {
    pub(crate) fn truncate(&mut self, count: usize) {
        let left_out = self.chains.drain(count.min(self.chains.len())..);
        self.others_from = left_out
            .map(|chain| chain.length())
            .chain(self.others_from)
            .min();
    }
}

/// A listener is shown a single step's list whenever a longer search for more begins.
pub(super) type Listener<'a> = dyn FnMut(&[Chain], &mut Control) + 'a;

impl Query {
    pub(crate) fn new(kind: StepKind, cube: Cube, on: Colors, count: Option<usize>) -> Self {
        Self {
            kinds: vec![kind],
            cube,
            on,
            count,
            may_rotate: true,
            ..Self::default()
        }
    }

    /// Asks for steps that go on from the moves made so far on a scramble, perhaps with NISS.
    pub(crate) fn after(
        kinds: Vec<StepKind>,
        scramble: &Position,
        made: &Position,
        niss: bool,
    ) -> Self {
        let mut position = scramble.clone();
        position.append(made);
        let cube = position.cube();
        let as_left_held =
            |moves: &Algorithm| moves.inverse().in_face_turns().inverse().moves().collect();
        Self {
            kinds,
            cube,
            inverse: Rotation::aligning(&scramble.start, &cube).filter(|_| niss),
            made: [&made.moves, &made.on_inverse].map(as_left_held),
            ..Self::default()
        }
    }

    pub(crate) fn is_single(&self) -> bool {
        self.kinds.len() == 1
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.made != BothSides::default()
    }

    /// Says whether all places make one list, and do not get a line each.
    pub(crate) fn is_one_list(&self) -> bool {
        self.count.is_some() || self.max.is_some() || !self.is_single()
    }

    pub(super) fn wanted(&self) -> usize {
        self.count.or(self.max.and(Some(MOST_SEEN))).unwrap_or(1)
    }

    /// Says whether a step is a pair after other steps, which may go into any slot.
    pub(super) fn has_open_slot(&self, index: usize) -> bool {
        index > 0 && matches!(self.kinds[index], StepKind::XCross | StepKind::Pair)
    }

    pub(super) fn rotates(&self) -> bool {
        self.may_rotate && !self.kinds[0].is_on_axis()
    }
}

/// Returns the ways for a single step: the shortest first, and among equals the easier to turn.
pub(crate) fn find(query: &Query, control: &mut Control) -> Result<Vec<Found>, SearchError> {
    let chains = find_chains(query, control, &mut |_, _| {})?.chains;
    Ok(chains.into_iter().flat_map(|chain| chain.steps).collect())
}

/// Where there is one list, what the listener is shown is the start of the answer.
///
/// Layers that cannot make a step after any rotation to its usual place may still make it as the
/// cube is held.
pub(crate) fn find_chains(
    query: &Query,
    control: &mut Control,
    listener: &mut Listener,
) -> Result<Listing, SearchError> {
    let (mut listing, mut reason) = (Listing::default(), SearchError::Stopped);
    for starts in contests(query) {
        if let Err(other) = search(query, &starts, &mut listing, control, listener) {
            reason = reason.max(other);
        }
    }
    sort_distinct(&mut listing.chains, query);
    match reason {
        _ if !listing.chains.is_empty() => Ok(listing),
        _ if control.is_stopped() => Err(SearchError::stopped(control)),
        SearchError::OutOfReach(_) if query.rotates() => {
            let mut as_held = query.clone();
            as_held.may_rotate = false;
            find_chains(&as_held, control, listener)
        }
        reason => Err(reason),
    }
}
