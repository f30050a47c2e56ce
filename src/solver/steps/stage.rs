//! One step of a chain: how it goes on from the steps before it, and keeps them.

use std::ops::ControlFlow::{self, Continue};
use std::sync::{Arc, OnceLock};

use super::catalogue::StepKind;
use super::domino::Reduction;
use super::engine::StepGoal;
use super::find::Query;
use super::found::BothSides;
use super::frame::Frame;
use super::goal::Arrangement;
use super::partial::Partial;
use super::ways::{StepSearch, Way, WayRules};
use crate::cube::{Face, Mode, Move, Rotation};
use crate::cubie::CubieCube;
use crate::search::{Control, Visitor};
use crate::solver::{Effort, SearchError, solve};
use crate::tables::SYMMETRIES;

/// A way that is found costs as much time as so many positions.
const POSITIONS_PER_WAY: u64 = 20;

pub(super) struct Stage<'a> {
    query: &'a Query,
    pub(super) kind: StepKind,
    is_first: bool,
    /// What must still be done after it.
    earlier: Vec<StepKind>,
    /// Whether it is made on the inverse: no, yes, or either.
    sides: &'a [bool],
    rules: WayRules,
    is_full: bool,
    /// A goal for each reduction and each set of pairs to keep.
    goals: [[OnceLock<Arc<StepGoal>>; 8]; 3],
}

/// The search for a step after one beginning, in one place and on one side.
pub(super) struct Branch<'a> {
    stage: &'a Stage<'a>,
    pub(super) before: Arc<Partial>,
    spin: Rotation,
    is_on_inverse: bool,
    search: StepSearch,
}

impl<'a> Stage<'a> {
    /// A step of the last layers has the earlier ones in its own goal.
    pub(super) fn new(
        query: &'a Query,
        sides: &'a [bool],
        kinds: &[StepKind],
        index: usize,
        is_full: bool,
    ) -> Self {
        let kind = kinds[index];
        let earlier = if kind.is_as_held() {
            &[]
        } else {
            &kinds[..index]
        };

        let rules = WayRules::new(query, kinds, index, is_full);
        let has_sides = rules.longest_opening > 0 || query.is_single();
        Self {
            query,
            kind,
            is_first: index == 0,
            earlier: earlier.to_vec(),
            sides: if has_sides { sides } else { &[false] },
            rules,
            is_full,
            goals: Default::default(),
        }
    }

    /// Fails if there are beginnings, and the step can start from none of them.
    pub(super) fn branches(
        &self,
        partials: Vec<Partial>,
        frames: &[Frame],
    ) -> Result<Vec<Branch<'_>>, SearchError> {
        let (mut branches, mut reason) = (Vec::new(), None);
        let spins = if self.kind.takes_any_slot() && !self.is_first {
            4
        } else {
            1
        };
        let places = (0..spins).flat_map(|spin| self.sides.iter().map(move |&side| (spin, side)));
        for before in partials.into_iter().map(Arc::new) {
            for place in places.clone() {
                let branch = self.branch(&before, &frames[before.frame], place);
                reason = reason.max(branch.as_ref().err().copied());
                branches.extend(branch);
            }
        }
        reason
            .filter(|_| branches.is_empty())
            .map_or(Ok(branches), Err)
    }

    /// The first four symmetries do to cubies what the four spins do to a cube.
    fn branch(
        &self,
        before: &Arc<Partial>,
        frame: &Frame,
        (spin, is_on_inverse): (usize, bool),
    ) -> Result<Branch<'_>, SearchError> {
        let mut start = if spin == 0 {
            before.cubies
        } else {
            SYMMETRIES[spin].image(&before.cubies)
        };
        if is_on_inverse {
            start = start.inverse();
        }
        if let Some(tip) = frame.tip {
            start = CubieCube::of_moves([tip]).then(&start);
        }
        let search = StepSearch::new(self.goal(&start, frame)?, start);
        Ok(Branch {
            stage: self,
            before: Arc::clone(before),
            spin: Rotation::around(Face::D)[spin],
            is_on_inverse,
            search: search.map_err(|obstacle| frame.out_of_reach(obstacle))?,
        })
    }

    fn goal(&self, start: &CubieCube, frame: &Frame) -> Result<Arc<StepGoal>, SearchError> {
        let (query, kept, reduction) =
            (self.query, self.kept_pairs(start)?, self.reduction(start)?);
        let new = || {
            let mut goal = StepGoal::new(self.kind, kept, reduction, frame.layers(query));
            goal.table = query.table.clone();
            Arc::new(goal)
        };
        let shared = || Arc::clone(self.goals[reduction as usize][kept].get_or_init(new));
        Ok(if query.layers.is_some() {
            new()
        } else {
            shared()
        })
    }

    /// Returns what every move must keep. A single step keeps nothing.
    fn reduction(&self, start: &CubieCube) -> Result<Reduction, SearchError> {
        let needs_domino = match self.kind {
            StepKind::Solved => self.query.kinds.contains(&StepKind::Htr),
            kind => matches!(kind, StepKind::Htr | StepKind::Slice),
        };
        match Reduction::of(start) {
            Reduction::Nothing | Reduction::Oriented if needs_domino => Err(SearchError::NoDomino),
            _ if self.query.is_single() => Ok(Reduction::Nothing),
            reduction => Ok(reduction),
        }
    }

    /// Returns a bit for each pair that must stay. Two may have gone in at once, and then the last
    /// `pair` of a chain is done already.
    fn kept_pairs(&self, start: &CubieCube) -> Result<usize, SearchError> {
        if self.kind != StepKind::Pair {
            return Ok(0);
        }
        let cube = Arrangement::of(start);
        match cube.pairs() {
            0 if !cube.has(StepKind::Cross, Rotation::NONE) => Err(SearchError::NoCross),
            pairs if pairs % 2 == 0 || pairs == 0b1111 && !self.is_first => Ok(pairs >> 1),
            _ => Err(SearchError::NoOpenSlot),
        }
    }

    fn admits(&self, before: &CubieCube, after: &CubieCube) -> bool {
        let is_kept = |&kind: &StepKind| {
            let after = Arrangement::of(after);
            if kind.takes_any_slot() {
                Arrangement::of(before).pairs() & !after.pairs() == 0
            } else {
                after.has(kind, Rotation::NONE)
            }
        };
        let subsets = self
            .query
            .subsets
            .as_ref()
            .filter(|_| self.kind == StepKind::Dr);
        self.earlier.iter().all(is_kept) && subsets.is_none_or(|subsets| subsets.admit(after))
    }
}

impl WayRules {
    /// In a beam, a later step switches sides only after one move: it has too many beginnings for
    /// more, unless it is the last and they are the player's. A finish is the same on either side.
    fn new(query: &Query, kinds: &[StepKind], index: usize, is_full: bool) -> Self {
        let (kind, is_last) = (kinds[index], index + 1 == kinds.len());
        let longest_opening = match index {
            _ if query.inverse.is_none() || kind.is_as_held() || kind == StepKind::Slice => 0,
            1.. if !is_full && (!is_last || query.made == BothSides::default()) => 1,
            _ => usize::MAX,
        };
        Self {
            longest_opening,
            has_both_directions: !is_last,
        }
    }
}

impl Branch<'_> {
    /// A step that is done stays done, so it has no way of a greater total.
    pub(super) fn is_open(&self, total: usize) -> bool {
        total <= self.before.length || !self.search.engine.is_done()
    }

    pub(super) fn has_two_layers(&self) -> bool {
        self.search.start.has_two_layers()
    }

    pub(super) fn can_search(&self, total: usize) -> bool {
        let query = self.stage.query;
        let is_patient = self.stage.is_full && (query.is_timed || query.max.is_some());
        self.search
            .engine
            .can_search(total.saturating_sub(self.before.length), is_patient)
    }

    /// Shows the visitor each way on that comes to so many moves in all, before any cancel.
    pub(super) fn visit(
        &self,
        total: usize,
        control: &mut Control,
        visitor: &mut Visitor<Partial>,
    ) -> ControlFlow<()> {
        if total < self.before.length || !self.can_search(total) {
            return Continue(());
        }
        let mut ways = 1;
        self.search.visit(
            total - self.before.length,
            self.stage.rules,
            control,
            &mut |way| {
                ways += 1;
                self.longer(way)
                    .map_or(Continue(()), |longer| visitor(&longer))
            },
        )?;
        control.spend(if self.stage.is_full {
            ways * POSITIONS_PER_WAY
        } else {
            0
        })
    }

    /// Makes the step by as much of a solution of the whole cube as it takes.
    pub(super) fn solved_outright(&self) -> Option<Partial> {
        let StepSearch { start, engine, .. } = &self.search;
        let cube = (!start.is_odd()).then(|| start.painted(Mode::default()))?;
        let solution = Vec::from_iter(solve(&cube, Effort::Short).ok()?.moves());
        let beginnings = (0..=solution.len()).map(|length| &solution[..length]);
        let mut ways = beginnings.filter(|moves| engine.is_solved_by(moves));
        ways.find_map(|moves| {
            self.longer(&Way {
                opening: &[],
                moves,
                engine: &**engine,
            })
        })
    }

    /// Turns of the top are free only around a single step.
    fn longer(&self, way: &Way) -> Option<Partial> {
        let query = self.stage.query;
        let mut longer = if query.is_single() {
            let moves = way.engine.easiest_angle(way.moves);
            let mut longer = self.after(&moves, way.opening);
            longer.top_turns = way.engine.top_turns(&moves);
            longer
        } else {
            let [before, after] = way.engine.top_turns(way.moves);
            self.after(before.iter().chain(way.moves).chain(&after), way.opening)
        };
        let avoids_detours = query.is_single() && query.max.is_none() && query.wanted() > 1;
        longer.is_detour = avoids_detours && way.makes_detour();
        let is_admitted = self.stage.admits(&self.before.cubies, &longer.cubies);
        is_admitted.then_some(longer)
    }

    fn after<'a>(&self, moves: impl IntoIterator<Item = &'a Move>, opening: &[Move]) -> Partial {
        let unspun = |&turn: &Move| self.spin.unrotated(turn);
        let mut sides = [
            moves.into_iter().map(unspun).collect(),
            opening.iter().map(unspun).collect(),
        ];
        sides.rotate_left(self.is_on_inverse.into());
        self.before.then(sides, self.spin)
    }
}
