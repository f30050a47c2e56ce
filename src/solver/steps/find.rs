//! What is asked of a search for steps, and the list that answers it.

use std::collections::HashSet;
use std::sync::Arc;

use super::catalogue::StepKind;
use super::domino::Subsets;
use super::found::{BothSides, Chain, Found};
use super::frame::{Frame, frames};
use super::search::ChainSearch;
use crate::cube::{Colors, Cube};
use crate::notation::{Algorithm, Position};
use crate::search::{Control, Layers};
use crate::solver::{SearchError, TableLoader};

/// A chain of steps to find. A single step is a chain of one.
#[derive(Clone, Default)]
pub(crate) struct Query {
    pub(crate) kinds: Vec<StepKind>,
    pub(crate) cube: Cube,
    /// The inverse cube, if steps may be made on it.
    pub(crate) inverse: Option<Cube>,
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
        let as_left_held =
            |moves: &Algorithm| moves.inverse().in_face_turns().inverse().moves().collect();
        Self {
            kinds,
            cube: position.cube(),
            inverse: niss.then(|| position.inverse()),
            made: [&made.moves, &made.on_inverse].map(as_left_held),
            ..Self::default()
        }
    }

    pub(crate) fn is_single(&self) -> bool {
        self.kinds.len() == 1
    }

    /// Says whether all places make one list, and do not get a line each.
    pub(crate) fn is_one_list(&self) -> bool {
        self.count.is_some() || self.max.is_some() || !self.is_single()
    }

    pub(super) fn wanted(&self) -> usize {
        self.count.or(self.max.and(Some(usize::MAX))).unwrap_or(1)
    }

    pub(super) fn rotates(&self) -> bool {
        self.may_rotate && !self.kinds[0].is_on_axis()
    }

    /// Returns the sides and the frames that compete for each part of the list.
    fn contests<'a>(&self, frames: &'a [Frame]) -> Vec<(&'static [bool], &'a [Frame])> {
        let sides = &[false, true][..=usize::from(self.inverse.is_some())];
        if self.is_one_list() {
            return vec![(sides, frames)];
        }
        let places = || frames.chunk_by(|a, b| a.shares_a_line(b, self.kinds[0]));
        let on_side = |side| places().map(move |frames| (side, frames));
        sides.chunks(1).flat_map(on_side).collect()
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
    let frames = frames(query);
    let (mut lists, mut reason) = (Vec::new(), SearchError::Stopped);
    for (sides, frames) in query.contests(&frames) {
        match ChainSearch::new(query, sides, frames, control, listener).run() {
            Ok(list) => lists.push(list),
            Err(other) => reason = reason.max(other),
        }
    }
    match reason {
        _ if !lists.is_empty() => Ok(joined(lists, query)),
        _ if control.is_stopped() => Err(SearchError::stopped(control)),
        SearchError::OutOfReach(_) if query.rotates() => {
            let mut as_held = query.clone();
            as_held.may_rotate = false;
            find_chains(&as_held, control, listener)
        }
        reason => Err(reason),
    }
}

fn joined(mut lists: Vec<Listing>, query: &Query) -> Listing {
    if query.is_one_list() {
        return lists.swap_remove(0);
    }
    let mut chains = Vec::from_iter(lists.into_iter().flat_map(|list| list.chains));
    chains.sort_by_cached_key(Chain::rank);
    let mut known = HashSet::new();
    chains.retain(|chain| known.insert((chain.steps[0].colors.clone(), chain.moves.clone())));
    Listing {
        chains,
        others_from: None,
    }
}
