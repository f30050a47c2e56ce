//! The searches that can make a step, behind one trait.

use std::ops::ControlFlow::{self, Continue};
use std::sync::{Arc, LazyLock, OnceLock};

use super::catalogue::StepKind;
use super::domino::Reduction;
use super::layered::{LayerSearch, TopTurns};
use super::ways::Openings;
use crate::cube::Move;
use crate::cubie::CubieCube;
use crate::notation::Algorithm;
use crate::search::{Control, Ida, Layers, Obstacle, Tree, Values, Visitor, reached};
use crate::solver::TableLoader;
use crate::tables::{
    MoveIndex, MoveSet, PHASE_1, PHASE_2, Phase1Coord, Phase2Coord, PhaseCoord, TABLES,
    phase_1_moves,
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

pub(super) type Moves<'a, 'b> = &'a mut dyn Iterator<Item = &'b Move>;

/// The search for a goal from one cube.
pub(super) trait Engine: Send + Sync {
    fn is_solved_by(&self, moves: Moves) -> bool;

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
        self.is_solved_by(&mut [].iter())
    }

    /// Says whether a solution is still one without the move at some place.
    fn can_skip(&self, moves: &[Move], place: usize) -> bool {
        self.is_solved_by(&mut moves[..place].iter().chain(&moves[place + 1..]))
    }
}

/// A step in its usual place, and the moves that may make it.
pub(super) struct StepGoal {
    pub(super) kind: StepKind,
    /// A bit for each pair that must stay, at BR, FL and BL.
    pub(super) kept: usize,
    /// What the cube has already, and every move is to keep.
    reduction: Reduction,
    /// The player's layers, in place of the step's usual ones.
    layers: Option<Layers>,
    pub(super) table: Option<Arc<TableLoader>>,
    /// Worked out when first needed, without and with both directions of a last turn.
    openings: [OnceLock<Openings>; 2],
}

struct TableSearch(&'static Ida, Values);

/// The search for a domino, by some of the face turns.
struct Phase1Search(Phase1Coord, MoveSet);

/// The search for the solved cube from any of some dominoes.
struct Phase2Search(Vec<Phase2Coord>);

impl StepGoal {
    pub(super) fn new(
        kind: StepKind,
        kept: usize,
        reduction: Reduction,
        layers: Option<Layers>,
    ) -> Self {
        Self {
            kind,
            kept,
            reduction,
            layers,
            table: None,
            openings: Default::default(),
        }
    }

    pub(super) fn openings(&self, has_both_directions: bool) -> Openings {
        *self.openings[usize::from(has_both_directions)]
            .get_or_init(|| Openings::of(self, has_both_directions))
    }

    pub(super) fn engine(&self, start: &CubieCube) -> Result<Box<dyn Engine>, Obstacle> {
        let after = |left: &Phase2Coord| left.then(Phase2Coord::of(start));
        let (kind, is_domino) = (self.kind, self.reduction == Reduction::Domino);
        Ok(match (&self.layers, kind) {
            (Some(layers), _) => Box::new(LayerSearch::new(self, start, layers)?),
            (_, StepKind::Dr) => {
                Box::new(Phase1Search(Phase1Coord::of(start), self.domino_turns()))
            }
            (_, StepKind::Solved) if is_domino => {
                Box::new(Phase2Search(vec![Phase2Coord::of(start)]))
            }
            (_, StepKind::Slice) => Box::new(Phase2Search(LEFT_SLICES.iter().map(after).collect())),
            _ if kind.is_as_held() => Box::new(LayerSearch::new(self, start, &kind.layers())?),
            _ => {
                let ida = kind.search(self.kept);
                Box::new(TableSearch(ida, ida.values(start)))
            }
        })
    }

    fn domino_turns(&self) -> MoveSet {
        if self.reduction == Reduction::Oriented {
            MoveSet::ORIENTED
        } else {
            MoveSet::ALL
        }
    }

    /// Returns its moves if they are all face turns.
    pub(super) fn face_turns(&self) -> Option<MoveSet> {
        if self.kind == StepKind::Dr && self.layers.is_none() {
            return Some(self.domino_turns());
        }
        let layers = self.layers.clone().unwrap_or_else(|| self.kind.layers());
        layers.moves().map(MoveIndex::of).collect()
    }
}

impl Engine for TableSearch {
    fn is_solved_by(&self, moves: Moves) -> bool {
        self.0.lower_bound(&self.0.after(&self.1, moves.copied())) == 0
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

/// A position, and the move that led to it.
type Node<P> = (P, Option<MoveIndex>);

#[inline]
fn child<P: PhaseCoord>(coord: P, turn: MoveIndex) -> (Move, Node<P>) {
    (turn.to_move(), (coord.turned(turn, &TABLES), Some(turn)))
}

fn after<P: PhaseCoord>(start: P, moves: Moves) -> P {
    let turns = moves.copied().filter_map(MoveIndex::of);
    turns.fold(start, |coord, turn| coord.turned(turn, &TABLES))
}

impl Tree for Phase1Search {
    type Node = Node<Phase1Coord>;

    #[inline]
    fn children(
        &self,
        (coord, last): Self::Node,
        left: usize,
    ) -> impl Iterator<Item = (Move, Self::Node)> {
        phase_1_moves(coord, self.1 & MoveSet::phase_1(last, left), left)
            .map(move |turn| child(coord, turn))
    }

    fn is_goal(&self, (coord, _): Self::Node) -> bool {
        coord == Phase1Coord::GOAL
    }
}

impl Engine for Phase1Search {
    fn is_solved_by(&self, moves: Moves) -> bool {
        after(self.0, moves) == Phase1Coord::GOAL
    }

    fn visit_ways(
        &self,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        if !PHASE_1.allows(self.0, length) {
            return Continue(());
        }
        self.visit((self.0, None), length, control, visitor)
    }
}

impl Tree for Phase2Search {
    type Node = Node<Phase2Coord>;

    #[inline]
    fn children(
        &self,
        (coord, last): Self::Node,
        left: usize,
    ) -> impl Iterator<Item = (Move, Self::Node)> {
        let moves = MoveSet::PHASE_2 & MoveSet::after(last);
        PHASE_2
            .viable_moves(coord, moves, left - 1)
            .map(move |turn| child(coord, turn))
    }

    fn is_goal(&self, (coord, _): Self::Node) -> bool {
        coord == Phase2Coord::GOAL
    }
}

impl Engine for Phase2Search {
    fn is_solved_by(&self, moves: Moves) -> bool {
        if let [start] = self.0[..] {
            return after(start, moves) == Phase2Coord::GOAL;
        }
        let effect = after(Phase2Coord::GOAL, moves);
        self.0
            .iter()
            .any(|start| start.then(effect) == Phase2Coord::GOAL)
    }

    fn visit_ways(
        &self,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        let mut near = self
            .0
            .iter()
            .filter(|&&start| PHASE_2.allows(start, length));
        near.try_for_each(|&start| self.visit((start, None), length, control, visitor))
    }
}
