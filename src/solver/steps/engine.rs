//! The searches that can make a step, behind one door.

use std::ops::ControlFlow;
use std::sync::OnceLock;

use super::catalogue::StepKind;
use super::domino::Reduction;
use super::layered::{LayerSearch, TopTurns};
use super::ways::Openings;
use crate::cube::Move;
use crate::cubie::CubieCube;
use crate::search::{Control, Ida, Layers, Obstacle, Values, Visitor};
use crate::solver::two_phase::PhaseSearch;
use crate::tables::{MoveIndex, MoveSet, Phase1Coord, Phase2Coord};

/// No search by tables goes on past this length.
const LONGEST: usize = 20;

/// A step in its usual place, and the moves that may make it.
pub(super) struct StepGoal {
    pub(super) kind: StepKind,
    /// This has a bit for each pair that must stay, at FL, BL and BR.
    kept: usize,
    method: SearchMethod,
    /// These are worked out when first needed, without and with both directions of a last turn.
    openings: [OnceLock<Openings>; 2],
}

enum SearchMethod {
    Tables(&'static Ida),
    Phase1(MoveSet),
    Phase2,
    Layers(Layers),
}

/// The search for a goal from one cube.
pub(super) enum Engine {
    Tables(&'static Ida, Values),
    Phase1(PhaseSearch<Phase1Coord>),
    Phase2(PhaseSearch<Phase2Coord>),
    Layers(Box<LayerSearch>),
}

impl StepGoal {
    /// Without `layers`, the step is made by its usual ones.
    pub(super) fn new(kind: StepKind, kept: usize, layers: Option<Layers>) -> Self {
        let usual = || match (kind, kind.search(kept)) {
            (StepKind::Dr, _) => SearchMethod::Phase1(MoveSet::ALL),
            (_, Some(ida)) => SearchMethod::Tables(ida),
            (_, None) => SearchMethod::Layers(kind.layers()),
        };
        let method = layers.map_or_else(usual, SearchMethod::Layers);
        Self::by(method, kind, kept)
    }

    /// Gives a goal whose every move keeps the reduction that the cube has, where the step builds
    /// on it.
    pub(super) fn keeping(kind: StepKind, kept: usize, reduction: Reduction) -> Self {
        let method = match (kind, reduction) {
            (StepKind::Dr, Reduction::Oriented) => SearchMethod::Phase1(MoveSet::ORIENTED),
            (StepKind::Solved, Reduction::Domino) => SearchMethod::Phase2,
            _ => return Self::new(kind, kept, None),
        };
        Self::by(method, kind, kept)
    }

    fn by(method: SearchMethod, kind: StepKind, kept: usize) -> Self {
        Self {
            kind,
            kept,
            method,
            openings: Default::default(),
        }
    }

    pub(super) fn openings(&self, has_both_directions: bool) -> Openings {
        *self.openings[usize::from(has_both_directions)]
            .get_or_init(|| Openings::of(self, has_both_directions))
    }

    pub(super) fn engine(&self, start: &CubieCube) -> Result<Engine, Obstacle> {
        Ok(match self.method {
            SearchMethod::Tables(ida) => Engine::Tables(ida, ida.values(start)),
            SearchMethod::Phase1(moves) => Engine::Phase1(PhaseSearch {
                start: Phase1Coord::of(start),
                moves,
            }),
            SearchMethod::Phase2 => Engine::Phase2(PhaseSearch {
                start: Phase2Coord::of(start),
                moves: MoveSet::PHASE_2,
            }),
            SearchMethod::Layers(ref layers) => {
                Engine::Layers(LayerSearch::new(self.kind, self.kept, start, layers)?.into())
            }
        })
    }

    pub(super) fn is_done(&self, cubies: &CubieCube) -> bool {
        self.engine(cubies)
            .is_ok_and(|engine| engine.is_solved_by(&[]))
    }

    /// Gives its moves if they are all face turns.
    pub(super) fn face_turns(&self) -> Option<MoveSet> {
        match &self.method {
            SearchMethod::Tables(ida) => ida.moves().map(MoveIndex::of).collect(),
            SearchMethod::Phase1(moves) => Some(*moves),
            SearchMethod::Phase2 => Some(MoveSet::PHASE_2),
            SearchMethod::Layers(layers) => layers.moves().map(MoveIndex::of).collect(),
        }
    }
}

impl Engine {
    pub(super) fn is_solved_by<'a>(&self, moves: impl IntoIterator<Item = &'a Move>) -> bool {
        let moves = moves.into_iter().copied();
        match self {
            Self::Tables(ida, start) => ida.lower_bound(&ida.after(start, moves)) == 0,
            Self::Phase1(search) => search.is_solved_by(moves),
            Self::Phase2(search) => search.is_solved_by(moves),
            Self::Layers(search) => search.meeting.is_solved_by(moves),
        }
    }

    /// One who is patient has set a limit of their own, and is spared only what cannot be done.
    pub(super) fn can_search(&self, length: usize, is_patient: bool) -> bool {
        match self {
            Self::Layers(search) => search.can_search(length, is_patient),
            _ => length <= LONGEST,
        }
    }

    pub(super) fn visit(
        &self,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        match self {
            Self::Tables(ida, start) => ida.visit_ways(start, length, control, visitor),
            Self::Phase1(search) => search.visit_ways(length, control, visitor),
            Self::Phase2(search) => search.visit_ways(length, control, visitor),
            Self::Layers(search) => search.visit(length, control, visitor),
        }
    }

    /// Says whether a solution is still one without the move at some place.
    pub(super) fn can_skip(&self, moves: &[Move], place: usize) -> bool {
        self.is_solved_by(moves[..place].iter().chain(&moves[place + 1..]))
    }

    /// Says whether a solution has a move that can be left out, or several where the tables know of
    /// one.
    pub(super) fn makes_detour(&self, moves: &[Move]) -> bool {
        (0..moves.len()).any(|place| self.can_skip(moves, place))
            || matches!(self, Self::Tables(ida, start) if ida.has_shortcut(start, moves))
    }

    /// Gives a solution from the side where it is easiest to turn, if all sides are alike.
    pub(super) fn easiest_angle(&self, moves: &[Move]) -> Vec<Move> {
        match self {
            Self::Layers(search) => search.easiest_angle(moves),
            _ => moves.to_vec(),
        }
    }

    pub(super) fn top_turns(&self, moves: &[Move]) -> TopTurns {
        match self {
            Self::Layers(search) => search.top_turns(moves),
            _ => [None; 2],
        }
    }
}
