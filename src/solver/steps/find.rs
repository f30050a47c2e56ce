//! The shortest solutions of a step, over its variants.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

use super::catalogue::StepKind;
use super::found::Found;
use super::variant::{Variant, variants};
use super::ways::{StepSearch, Way, WayRules};
use crate::cube::{Color, Colors, Cube};
use crate::search::{Control, Layers};
use crate::solver::SearchError;

/// No list goes on past so many solutions, detours included. Where few really differ, the rest
/// are endless.
const MOST_SEEN: usize = 200_000;

#[derive(Clone)]
pub(crate) struct Query {
    pub(crate) kind: StepKind,
    pub(crate) cube: Cube,
    /// This is the inverse cube, if that is to be searched too.
    pub(crate) inverse: Option<Cube>,
    pub(crate) on: Colors,
    /// This asks for so many of the shortest solutions, of whatever variant, and not one of each
    /// variant.
    pub(crate) count: Option<usize>,
    /// This asks for all solutions of at most so many moves, detours too.
    pub(crate) max: Option<usize>,
    /// The search is ended by a clock, and need not give up by itself.
    pub(crate) is_timed: bool,
    /// These take the place of the step's usual ones.
    pub(crate) layers: Option<Layers>,
    /// A solution may start with a rotation, after which the layers are named.
    pub(crate) may_rotate: bool,
}

pub(crate) struct Listing {
    pub(crate) found: Vec<Found>,
    /// If the list ends before it has all that was asked for, no other way is shorter than this.
    pub(crate) others_from: Option<usize>,
}

/// A listener is shown the list whenever a longer search for more begins.
type Listener<'a> = dyn FnMut(&[Found], &mut Control) + 'a;

/// The variants that compete for the same lines of a list.
struct Contest<'a> {
    query: &'a Query,
    searches: Vec<(&'a Variant, StepSearch<'a>)>,
    seen: usize,
}

impl Query {
    pub(crate) fn new(kind: StepKind, cube: Cube, on: Colors, count: Option<usize>) -> Self {
        Self {
            kind,
            cube,
            inverse: None,
            on,
            count,
            max: None,
            is_timed: false,
            layers: None,
            may_rotate: true,
        }
    }

    pub(super) fn side(&self, is_inverse: bool) -> Option<Cube> {
        if is_inverse {
            self.inverse
        } else {
            Some(self.cube)
        }
    }

    /// Says whether all variants make one list, and do not get a line each.
    pub(crate) fn is_one_list(&self) -> bool {
        self.count.is_some() || self.max.is_some()
    }

    fn lists_together(&self, a: &Variant, b: &Variant) -> bool {
        let place = |variant: &Variant| {
            let sets = &variant.colors[..self.kind.description().listed];
            let set =
                |colors: &Vec<Color>| colors.iter().copied().fold(Colors::default(), Colors::with);
            (variant.is_on_inverse, Vec::from_iter(sets.iter().map(set)))
        };
        self.is_one_list() || place(a) == place(b)
    }

    /// A list of the few shortest has no detours, but a list of all ways does.
    fn listed(&self, variant: &Variant, way: &Way) -> Option<Found> {
        let avoids_detours = self.max.is_none() && self.wanted() > 1;
        (!avoids_detours || !way.engine.makes_detour(way.moves)).then(|| variant.found(way))
    }

    fn wanted(&self) -> usize {
        self.count.or(self.max.and(Some(usize::MAX))).unwrap_or(1)
    }

    /// Says why a search that has ruled out all below a length has found nothing.
    fn failure(&self, control: &Control) -> SearchError {
        match self.max {
            _ if control.is_stopped() => SearchError::Stopped,
            Some(max) if control.progress.at_least > max => SearchError::NoneWithin(max),
            _ => SearchError::TooLong(control.progress.at_least),
        }
    }
}

/// Gives the shortest first, and among equals the easier to turn.
pub(crate) fn find(query: &Query, control: &mut Control) -> Result<Vec<Found>, SearchError> {
    Ok(find_each(query, control, &mut |_, _| {})?.found)
}

/// Does as [`find`]. Where there is one list, what the listener is shown is the start of the
/// answer.
pub(crate) fn find_each(
    query: &Query,
    control: &mut Control,
    listener: &mut Listener,
) -> Result<Listing, SearchError> {
    let variants = variants(query)?;
    let (mut found, mut others_from) = (Vec::new(), None);
    for group in variants.chunk_by(|a, b| query.lists_together(a, b)) {
        let listing = Contest::new(query, group).run(control, listener);
        found.extend(listing.found);
        others_from = listing.others_from.filter(|_| query.is_one_list());
    }
    found.sort_by_cached_key(Found::rank);
    if !query.is_one_list() {
        let mut known = HashSet::new();
        found.retain(|one| known.insert((one.colors.clone(), one.identity())));
    }
    if found.is_empty() {
        return Err(query.failure(control));
    }
    Ok(Listing { found, others_from })
}

impl<'a> Contest<'a> {
    fn new(query: &'a Query, variants: &'a [Variant]) -> Self {
        let search = |variant: &'a Variant| Some((variant, variant.search().ok()?));
        Self {
            query,
            searches: variants.iter().filter_map(search).collect(),
            seen: 0,
        }
    }

    fn run(mut self, control: &mut Control, listener: &mut Listener) -> Listing {
        let (mut found, mut length) = (Vec::new(), 0);
        let is_open = |found: &[Found], length| {
            found.len() < self.query.wanted() && self.query.max.is_none_or(|max| length <= max)
        };
        while is_open(&found, length) && self.can_go_on(length, found.len(), control) {
            listener(&found, control);
            found.extend(self.level(length, control));
            length += usize::from(!control.is_stopped() && self.seen < MOST_SEEN);
        }
        control.progress.at_least = length;
        let is_cut = is_open(&found, length) && !self.is_done();
        found.truncate(self.query.wanted());
        Listing {
            found,
            others_from: is_cut.then_some(length),
        }
    }

    fn is_done(&self) -> bool {
        self.searches
            .iter()
            .all(|(_, search)| search.engine.is_solved_by(&[]))
    }

    fn can_go_on(&self, length: usize, listed: usize, control: &mut Control) -> bool {
        control.progress.at_least = length;
        control.progress.listed = listed;
        let is_patient = self.query.is_timed || self.query.max.is_some();
        let can_search =
            |(_, search): &(_, StepSearch)| search.engine.can_search(length, is_patient);
        self.seen < MOST_SEEN
            && self.searches.iter().all(can_search)
            && control.report().is_continue()
    }

    /// Gives the solutions of one length, the easier first.
    fn level(&mut self, length: usize, control: &mut Control) -> Vec<Found> {
        let (mut level, rules) = (Vec::new(), self.rules());
        _ = self.searches.iter().try_for_each(|(variant, search)| {
            search.visit(length, rules, control, &mut |way| {
                level.extend(self.query.listed(variant, way));
                self.seen += 1;
                goes_on(self.seen)
            })
        });
        level.sort_by_cached_key(Found::rank);
        let mut known = HashSet::new();
        level.retain(|one| known.insert(one.identity()));
        level
    }

    fn rules(&self) -> WayRules {
        let may_switch = self.query.inverse.is_some() && !self.query.kind.is_as_held();
        WayRules {
            longest_opening: if may_switch { usize::MAX } else { 0 },
            has_both_directions: false,
        }
    }
}

fn goes_on(seen: usize) -> ControlFlow<()> {
    if seen < MOST_SEEN {
        Continue(())
    } else {
        Break(())
    }
}
