//! The two ways to search for a step, behind one door.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;

use super::catalogue::StepKind;
use super::variant::effort;
use crate::cube::{Face, Layer, Move, Rotation};
use crate::cubie::CubieCube;
use crate::search::{Ida, Layers, Meeting, Obstacle, Pattern, Permutation, Values, Visitor};

/// No search by tables goes on past this length.
const LONGEST: usize = 20;

pub(super) enum Engine {
    /// With the start.
    Tables(&'static Ida, Values),
    Meeting(Box<Meeting>, Option<FreeTop>),
}

/// For a step that may turn the top before and after.
pub(super) struct FreeTop {
    start: Pattern,
    goal: Pattern,
    /// The sides all turn alike and only the top is unsolved. Then a turn of the top before some
    /// moves is as good as making them from another side, and the search needs none.
    is_round: bool,
}

/// A free turn of the top before some moves, and one after them.
pub(crate) type TopTurns = [Option<Move>; 2];

impl Engine {
    /// By some layers, or else by the step's usual ones. `kept` has a bit for each other pair.
    pub(super) fn new(
        kind: StepKind,
        kept: usize,
        start: &CubieCube,
        layers: Option<Layers>,
    ) -> Result<Self, Obstacle> {
        if let Some(ida) = layers.is_none().then(|| kind.search(kept)).flatten() {
            return Ok(Self::Tables(ida, ida.values(start)));
        }
        let step = kind.description();
        let layers = layers
            .or_else(|| Layers::named(step.layers))
            .ok_or(Obstacle::Together)?;
        let goal = step.pieces.pattern(kept);
        let pattern = goal.after(&Permutation::of_cubies(start));
        let top = kind.has_free_top().then(|| FreeTop {
            is_round: kind != StepKind::Cmll && is_round(start, &layers),
            start: pattern.clone(),
            goal,
        });
        Self::meeting(&layers, pattern, &step.pieces.goals(kept), top)
    }

    fn meeting(
        layers: &Layers,
        start: Pattern,
        goals: &[Pattern],
        top: Option<FreeTop>,
    ) -> Result<Self, Obstacle> {
        let free = top.as_ref().map(|_| Move::clockwise(Layer::Face(Face::U)));
        let mut meeting = Meeting::new(layers, &start.closure(free.as_slice()), goals)?;
        if top.as_ref().is_some_and(|top| top.is_round) {
            meeting.search_from_first_start();
        }
        Ok(Self::Meeting(meeting.into(), top))
    }

    pub(super) fn is_done(&self) -> bool {
        match self {
            Self::Tables(ida, start) => ida.lower_bound(start) == 0,
            Self::Meeting(meeting, _) => meeting.is_solved_by([]),
        }
    }

    pub(super) fn can_search(&self, length: usize) -> bool {
        match self {
            Self::Tables(..) => length <= LONGEST,
            Self::Meeting(meeting, _) => meeting.can_search(length),
        }
    }

    pub(super) fn visit(&self, length: usize, visitor: &mut impl Visitor) -> ControlFlow<()> {
        match self {
            Self::Tables(ida, start) => ida.visit(start, length, visitor),
            Self::Meeting(meeting, _) => meeting.visit(length, visitor),
        }
    }

    /// Whether a solution makes no detour.
    pub(super) fn is_direct(&self, moves: &[Move]) -> bool {
        match self {
            Self::Tables(ida, start) => ida.is_direct(start, moves),
            Self::Meeting(meeting, _) => meeting.is_direct(moves),
        }
    }

    /// The same for two solutions that take the step's pieces along the same way.
    pub(super) fn trail(&self, moves: &[Move]) -> u64 {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        match self {
            Self::Tables(ida, start) => hasher.hash_one(ida.trail(start, moves.iter().copied())),
            Self::Meeting(meeting, _) => hasher.hash_one(meeting.trail(moves)),
        }
    }

    /// A solution from the side where it is easiest to turn, if all sides are alike.
    pub(super) fn easiest_angle(&self, moves: &[Move]) -> Vec<Move> {
        let is_round = matches!(self, Self::Meeting(_, Some(top)) if top.is_round);
        let sides = Rotation::around(Face::D)
            .into_iter()
            .take(if is_round { 4 } else { 1 });
        let angles =
            sides.map(|side| Vec::from_iter(moves.iter().map(|&turn| side.unrotated(turn))));
        angles
            .min_by_key(|moves| effort(moves.iter().copied()))
            .unwrap_or_default()
    }

    /// The fewest that a solution needs.
    pub(super) fn top_turns(&self, moves: &[Move]) -> TopTurns {
        let Self::Meeting(_, Some(FreeTop { start, goal, .. })) = self else {
            return [None; 2];
        };
        let solves = |&[before, after]: &TopTurns| {
            let all = before.into_iter().chain(moves.iter().copied()).chain(after);
            start.after(&Permutation::of_moves(all)) == *goal
        };
        let ways = (0..16).map(|n| [n % 4, n / 4].map(|n| Move::shortest(Layer::Face(Face::U), n)));
        ways.filter(solves)
            .min_by_key(|way| way.iter().flatten().count())
            .unwrap_or_default()
    }
}

fn is_round(cubies: &CubieCube, layers: &Layers) -> bool {
    let solved = CubieCube::solved();
    let [_, beside, ..] = Rotation::around(Face::D);
    cubies.corners[4..] == solved.corners[4..]
        && cubies.edges[4..] == solved.edges[4..]
        && layers.renamed(|turn| beside.unrotated(turn)) == *layers
}
