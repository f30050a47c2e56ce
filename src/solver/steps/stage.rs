//! One step of a chain: how it goes on from the steps before it, and keeps them.

use std::ops::ControlFlow::{self, Continue};
use std::sync::{Arc, OnceLock};

use super::catalogue::StepKind;
use super::domino::Reduction;
use super::engine::StepGoal;
use super::frame::{Partial, spins};
use super::variant::{kept_pairs, pairs_on_cross};
use super::ways::{StepSearch, Way, WayRules};
use crate::cube::Rotation;
use crate::cubie::CubieCube;
use crate::search::{Control, Visitor};
use crate::solver::SearchError;
use crate::tables::SYMMETRIES;

pub(super) struct ChainStage {
    pub(super) kind: StepKind,
    /// These must still be done after it. Pairs are looked after apart, since they are in any slot.
    earlier: Vec<StepGoal>,
    keeps_pairs: bool,
    has_inverse: bool,
    rules: WayRules,
    /// There is a goal for each reduction and each set of pairs to keep.
    goals: [[OnceLock<StepGoal>; 8]; 3],
}

/// The search for a step after one beginning, in one place and on one side.
pub(super) struct Branch<'a> {
    stage: &'a ChainStage,
    pub(super) before: Arc<Partial>,
    spin: Rotation,
    is_on_inverse: bool,
    search: StepSearch<'a>,
}

impl ChainStage {
    /// A step of the last layers has all the earlier ones in its own goal.
    pub(super) fn new(kinds: &[StepKind], index: usize, niss: bool) -> Self {
        let kind = kinds[index];
        let earlier = if kind.is_as_held() {
            &[]
        } else {
            &kinds[..index]
        };
        let has_inverse = niss && !kind.is_as_held();
        let goal =
            |kind: &StepKind| (!kind.takes_any_slot()).then(|| StepGoal::new(*kind, 0, None));
        Self {
            kind,
            earlier: earlier.iter().filter_map(goal).collect(),
            keeps_pairs: earlier.iter().any(|kind| kind.takes_any_slot()),
            has_inverse,
            rules: WayRules::in_chain(index, kinds.len(), has_inverse),
            goals: Default::default(),
        }
    }

    /// Fails if the step can start from none of the beginnings.
    pub(super) fn branches(&self, partials: Vec<Partial>) -> Result<Vec<Branch<'_>>, SearchError> {
        let (mut branches, mut reason) = (Vec::new(), None);
        let sides = [false, true]
            .into_iter()
            .take(1 + usize::from(self.has_inverse));
        let places = Vec::from_iter(
            spins(self.kind)
                .enumerate()
                .flat_map(|spin| sides.clone().map(move |side| (spin, side))),
        );
        for before in partials.into_iter().map(Arc::new) {
            for &(spin, is_on_inverse) in &places {
                let branch = self.branch(&before, spin, is_on_inverse);
                reason = reason.max(branch.as_ref().err().copied());
                branches.extend(branch);
            }
        }
        reason
            .filter(|_| branches.is_empty())
            .map_or(Ok(branches), Err)
    }

    /// A spin comes with the number of the symmetry that does the same to cubies.
    fn branch(
        &self,
        before: &Arc<Partial>,
        (symmetry, spin): (usize, Rotation),
        is_on_inverse: bool,
    ) -> Result<Branch<'_>, SearchError> {
        let held = if symmetry == 0 {
            before.cubies
        } else {
            SYMMETRIES[symmetry].image(&before.cubies)
        };
        let start = if is_on_inverse { held.inverse() } else { held };
        let (kept, reduction) = (self.kept_pairs(&start)?, Reduction::of(&start));
        let goal = self.goals[reduction as usize][kept]
            .get_or_init(|| StepGoal::keeping(self.kind, kept, reduction));
        let search =
            StepSearch::new(goal, start).map_err(|_| SearchError::BrokenChain(self.kind.name()))?;
        Ok(Branch {
            stage: self,
            before: Arc::clone(before),
            spin,
            is_on_inverse,
            search,
        })
    }

    /// Two pairs may have gone in at once. Then the last `pair` of a chain is done already.
    fn kept_pairs(&self, start: &CubieCube) -> Result<usize, SearchError> {
        let has_all = || pairs_on_cross(start) == Some(0b1111);
        kept_pairs(self.kind, start).or_else(|reason| {
            if has_all() && self.kind == StepKind::Pair {
                Ok(0b111)
            } else {
                Err(reason)
            }
        })
    }

    fn keeps(&self, before: &CubieCube, after: &CubieCube) -> bool {
        let has_pairs = || {
            let (had, has) = (pairs_on_cross(before), pairs_on_cross(after));
            had.zip(has).is_some_and(|(had, has)| had & !has == 0)
        };
        self.earlier.iter().all(|goal| goal.is_done(after)) && (!self.keeps_pairs || has_pairs())
    }
}

impl Branch<'_> {
    /// Shows the visitor each way on that comes to so many moves in all, before any cancel.
    pub(super) fn visit(
        &self,
        total: usize,
        control: &mut Control,
        visitor: &mut Visitor<Partial>,
    ) -> ControlFlow<()> {
        let length = total.checked_sub(self.before.length);
        let Some(length) = length.filter(|&length| self.search.engine.can_search(length, false))
        else {
            return Continue(());
        };
        self.search
            .visit(length, self.stage.rules, control, &mut |way| {
                let longer = self.longer(way);
                if self.stage.keeps(&self.before.cubies, &longer.cubies) {
                    visitor(&longer)
                } else {
                    Continue(())
                }
            })
    }

    fn longer(&self, way: &Way) -> Partial {
        let [before, after] = way.engine.top_turns(way.moves);
        let moves = before.iter().chain(way.moves).chain(&after);
        let mut sides = [
            Vec::from_iter(moves.map(|&turn| self.spin.unrotated(turn))),
            Vec::from_iter(way.opening.iter().map(|&turn| self.spin.unrotated(turn))),
        ];
        sides.rotate_left(self.is_on_inverse.into());
        self.before.then(sides, self.spin)
    }
}

impl WayRules {
    /// Only the first step switches sides after any number of moves: the later ones have too many
    /// beginnings for that.
    fn in_chain(index: usize, steps: usize, has_inverse: bool) -> Self {
        let longest_opening = match index {
            _ if !has_inverse => 0,
            0 => usize::MAX,
            _ => 1,
        };
        Self {
            longest_opening,
            has_both_directions: index + 1 < steps,
        }
    }
}
