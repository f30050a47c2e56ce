//! The searches that can make a step, behind one trait.

use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};

use super::catalogue::StepKind;

use super::layered::{LayerSearch, TopTurns};

use crate::cube::Move;
use crate::cubie::CubieCube;
use crate::notation::Algorithm;
use crate::search::{Control, Ida, Layers, Obstacle, Tree, Values, Visitor};
use crate::solver::TableLoader;
use crate::tables::{
    MoveIndex, MoveSet, PHASE_1, PHASE_2, Phase1Coord, Phase2Coord, PhaseCoord, Pruning, TABLES,
    phase_1_moves, reached,
};

/// No search by tables goes on past this length.
const LONGEST: usize = 20;

/// The 48 cubes that are solved but for the E slice: its edges and its centres may be out.
static LEFT_SLICES: LazyLock<Vec<Phase2Coord>> = LazyLock::new(|| {
    let effect =
        |moves: &str| CubieCube::of_moves(moves.parse::<Algorithm>().unwrap_or_default().moves());
    let cubes = reached(
        &["U D'", "R2 E R2 E'", "F2 E F2 E'"].map(effect),
        |&cubies| cubies,
    );
    cubes.iter().map(Phase2Coord::of).collect()
});

/// The search for a goal from one cube.
pub(super) trait Engine: Sync {
    fn is_solved_by(&self, moves: &[Move]) -> bool;

    /// Shows the visitor every solution of exactly so many moves, until it has had enough.
    fn visit_ways(
        &self,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()>;

    /// One who is patient has set a limit of their own, and is spared only what cannot be done.
    fn can_search(&self, length: usize, _is_patient: bool) -> bool {
        length <= LONGEST
    }

    /// Says whether a solution is known to take several moves where one would do.
    fn has_shortcut(&self, _moves: &[Move]) -> bool {
        false
    }

    /// Returns a solution from the side where it is easiest to turn, if all sides are alike.
    fn easiest_angle(&self, moves: &[Move]) -> Vec<Move> {
        moves.to_vec()
    }

    /// Returns the fewest free turns of the top that a solution needs.
    fn top_turns(&self, _moves: &[Move]) -> TopTurns {
        [None; 2]
    }

    fn is_done(&self) -> bool {
        self.is_solved_by(&[])
    }
}

/// A step in its usual place, and the moves that may make it.
pub(super) struct StepGoal<'a> {
    pub(super) kind: StepKind,
    /// A bit for each pair that must stay, at BR, FL and BL.
    pub(super) kept: usize,
    /// Its moves, if they are all face turns.
    pub(super) turns: MoveSet,
    /// The player's layers, in place of the step's usual ones.
    pub(super) layers: Option<&'a Layers>,
    /// A beam has none: a table would stretch its budget, and so change its answer.
    pub(super) table: Option<&'a Arc<TableLoader>>,
}

struct TableSearch(&'static Ida, Values);

/// The search for the goal of a phase of the two-phase solver, from any of some positions.
struct PhaseSearch<P: 'static> {
    /// The cube itself comes first.
    starts: Vec<P>,
    /// Where a solution may leave the first start.
    ends: &'static [P],
    turns: MoveSet,
    pruning: &'static Pruning<P>,
    /// Keeps those of some turns that may begin a solution of so many moves.
    viable: fn(P, MoveSet, usize) -> MoveSet,
}

impl StepGoal<'_> {
    pub(super) fn engine(&self, start: &CubieCube) -> Result<Box<dyn Engine>, Obstacle> {
        Ok(match (self.layers, self.kind) {
            (Some(layers), _) => Box::new(LayerSearch::new(self, start, layers)?),
            (_, StepKind::Dr) => reduction(start, self.turns),
            (_, StepKind::Slice) => finish(start, &LEFT_SLICES),
            (_, StepKind::Solved) if self.turns == MoveSet::PHASE_2 => {
                finish(start, &[Phase2Coord::GOAL])
            }
            (_, kind) if kind.is_as_held() => {
                Box::new(LayerSearch::new(self, start, &kind.layers())?)
            }
            (_, kind) => {
                let ida = kind.search(self.kept);
                Box::new(TableSearch(ida, ida.values(start)))
            }
        })
    }
}

fn reduction(start: &CubieCube, turns: MoveSet) -> Box<dyn Engine> {
    Box::new(PhaseSearch {
        starts: vec![Phase1Coord::of(start)],
        ends: &[Phase1Coord::GOAL],
        turns,
        pruning: &PHASE_1,
        viable: phase_1_moves,
    })
}

/// Returns the search from a domino to any of a group of cubes, the solved one first. A way to one
/// of them is a solution of the domino with its inverse as a premove.
fn finish(domino: &CubieCube, ends: &'static [Phase2Coord]) -> Box<dyn Engine> {
    let start = Phase2Coord::of(domino);
    Box::new(PhaseSearch {
        starts: ends.iter().map(|end| end.then(start)).collect(),
        ends,
        turns: MoveSet::PHASE_2,
        pruning: &PHASE_2,
        viable: |coord, turns, left| PHASE_2.viable_moves(coord, turns, left - 1),
    })
}

impl Engine for TableSearch {
    fn is_solved_by(&self, moves: &[Move]) -> bool {
        self.0
            .lower_bound(&self.0.after(&self.1, moves.iter().copied()))
            == 0
    }

    fn visit_ways(
        &self,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        self.0.visit_ways(&self.1, length, control, visitor)
    }

    fn has_shortcut(&self, moves: &[Move]) -> bool {
        self.0.has_shortcut(&self.1, moves)
    }
}

impl<P: PhaseCoord + Sync> Tree for PhaseSearch<P> {
    /// A position, and the move that led to it.
    type Node = (P, Option<MoveIndex>);

    #[inline]
    fn children(
        &self,
        (coord, last): Self::Node,
        left: usize,
    ) -> impl Iterator<Item = (Move, Self::Node)> {
        let turns = (self.viable)(coord, self.turns & MoveSet::after(last), left);
        turns.map(move |turn| (turn.to_move(), (coord.turned(turn, &TABLES), Some(turn))))
    }

    fn is_goal(&self, (coord, _): Self::Node) -> bool {
        coord == P::GOAL
    }
}

impl<P: PhaseCoord + Sync> Engine for PhaseSearch<P> {
    fn is_solved_by(&self, moves: &[Move]) -> bool {
        let turns = moves.iter().copied().filter_map(MoveIndex::of);
        let end = turns.fold(self.starts[0], |coord, turn| coord.turned(turn, &TABLES));
        self.ends.contains(&end)
    }

    fn visit_ways(
        &self,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        let mut near = self
            .starts
            .iter()
            .filter(|&&start| self.pruning.allows(start, length));
        near.try_for_each(|&start| self.visit((start, None), length, control, visitor))
    }
}
