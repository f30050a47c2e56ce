//! The ways to search for a step, behind one door.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;

use super::catalogue::{FACES, StepKind};
use super::variant::effort;
use super::whole::WholeCubes;
use crate::cube::{Face, Layer, Move, Rotation};
use crate::cubie::CubieCube;
use crate::search::{
    Control, Ida, Layers, Meeting, Obstacle, Pattern, Permutation, Values, Visitor,
};
use crate::tables::MoveIndex;

/// No search by tables goes on past this length.
const LONGEST: usize = 20;

pub(super) enum Engine {
    /// With the start.
    Tables(&'static Ida, Values),
    Layers(Box<LayerSearch>),
}

/// For a step that has no tables of its own, or is to be made by some layers.
pub(super) struct LayerSearch {
    meeting: Meeting,
    top: Option<FreeTop>,
    whole_cubes: Option<WholeCubes>,
}

/// For a step that may turn the top before and after.
struct FreeTop {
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
        let layers = layers
            .or_else(|| Layers::named(kind.description().layers))
            .ok_or(Obstacle::Together)?;
        let search = LayerSearch::new(kind, kept, start, &layers)?;
        Ok(Self::Layers(search.into()))
    }

    pub(super) fn is_done(&self) -> bool {
        match self {
            Self::Tables(ida, start) => ida.lower_bound(start) == 0,
            Self::Layers(search) => search.meeting.is_solved_by([]),
        }
    }

    pub(super) fn can_search(&self, length: usize) -> bool {
        match self {
            Self::Tables(..) => length <= LONGEST,
            Self::Layers(search) => search.can_search(length),
        }
    }

    pub(super) fn visit(
        &self,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        match self {
            Self::Tables(ida, start) => ida.visit(start, length, control, visitor),
            Self::Layers(search) => search.visit(length, control, visitor),
        }
    }

    /// Whether a solution makes no detour.
    pub(super) fn is_direct(&self, moves: &[Move]) -> bool {
        match self {
            Self::Tables(ida, start) => ida.is_direct(start, moves),
            Self::Layers(search) => search.meeting.is_direct(moves),
        }
    }

    /// The same for two solutions that take the step's pieces along the same way.
    pub(super) fn trail(&self, moves: &[Move]) -> u64 {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        match self {
            Self::Tables(ida, start) => hasher.hash_one(ida.trail(start, moves.iter().copied())),
            Self::Layers(search) => hasher.hash_one(search.meeting.trail(moves)),
        }
    }

    /// A solution from the side where it is easiest to turn, if all sides are alike.
    pub(super) fn easiest_angle(&self, moves: &[Move]) -> Vec<Move> {
        let is_round = self.free_top().is_some_and(|top| top.is_round);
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
        let Some(FreeTop { start, goal, .. }) = self.free_top() else {
            return [None; 2];
        };
        let solves = |&[before, after]: &TopTurns| {
            let all = before.into_iter().chain(moves.iter().copied()).chain(after);
            start.after(&Permutation::of_moves(all)) == *goal
        };
        all_top_turns()
            .filter(solves)
            .min_by_key(|way| way.iter().flatten().count())
            .unwrap_or_default()
    }

    fn free_top(&self) -> Option<&FreeTop> {
        match self {
            Self::Tables(..) => None,
            Self::Layers(search) => search.top.as_ref(),
        }
    }
}

impl LayerSearch {
    fn new(
        kind: StepKind,
        kept: usize,
        start: &CubieCube,
        layers: &Layers,
    ) -> Result<Self, Obstacle> {
        let pieces = &kind.description().pieces;
        let goal = pieces.pattern(kept);
        let pattern = goal.after(&Permutation::of_cubies(start));
        let top = kind.has_free_top().then(|| FreeTop {
            is_round: kind != StepKind::Cmll && is_round(start, layers),
            start: pattern.clone(),
            goal,
        });
        let is_whole =
            pieces.loose(kept).is_empty() && Layers::named(FACES).as_ref() == Some(layers);
        Ok(Self {
            meeting: meeting(layers, pattern, &pieces.goals(kept), top.as_ref())?,
            whole_cubes: is_whole.then(|| {
                WholeCubes::new(
                    &whole_cubes(start, top.as_ref()),
                    top.as_ref().and(MoveIndex::numbered(1)),
                )
            }),
            top,
        })
    }

    fn can_search(&self, length: usize) -> bool {
        self.meeting.cost(length).is_some() || self.whole_cubes.is_some() && length <= 16
    }

    fn visit(
        &self,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        match &self.whole_cubes {
            Some(cubes) => cubes.visit(self.meeting.sequences(), length, control, visitor),
            None => self.meeting.visit(length, control, visitor),
        }
    }
}

fn meeting(
    layers: &Layers,
    start: Pattern,
    goals: &[Pattern],
    top: Option<&FreeTop>,
) -> Result<Meeting, Obstacle> {
    let free = top.map(|_| Move::clockwise(Layer::Face(Face::U)));
    let mut meeting = Meeting::new(layers, &start.closure(free.as_slice()), goals)?;
    if top.is_some_and(|top| top.is_round) {
        meeting.search_from_first_start();
    }
    Ok(meeting)
}

/// A turn after a solution is as good as that turn before the scramble.
fn whole_cubes(start: &CubieCube, top: Option<&FreeTop>) -> Vec<CubieCube> {
    let Some(top) = top else {
        return vec![*start];
    };
    let framed = |[before, after]: TopTurns| {
        CubieCube::of_moves(after)
            .then(start)
            .then(&CubieCube::of_moves(before))
    };
    let is_needed = |[before, _]: &TopTurns| before.is_none() || !top.is_round;
    all_top_turns().filter(is_needed).map(framed).collect()
}

fn all_top_turns() -> impl Iterator<Item = TopTurns> {
    (0..16).map(|n| [n % 4, n / 4].map(|n| Move::shortest(Layer::Face(Face::U), n)))
}

fn is_round(cubies: &CubieCube, layers: &Layers) -> bool {
    let solved = CubieCube::solved();
    let [_, beside, ..] = Rotation::around(Face::D);
    cubies.corners[4..] == solved.corners[4..]
        && cubies.edges[4..] == solved.edges[4..]
        && layers.renamed(|turn| beside.unrotated(turn)) == *layers
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::notation::Algorithm;

    const ROWS: [(StepKind, &str); 4] = [
        (StepKind::Solved, "R2 F2 U2 R2 F2 U2 D"),
        (StepKind::Solved, "R L U2 R' L' F"),
        (StepKind::LastLayer, "U F R U R' U' F' U2"),
        (StepKind::LastLayer, "U' R U2 R' U' R U' R' D"),
    ];

    type Visit<'a> = dyn Fn(usize, &mut Control, &mut Visitor) -> ControlFlow<()> + 'a;

    fn solutions(visit: &Visit) -> HashSet<Vec<Move>> {
        let mut all = HashSet::new();
        let mut keep = |moves: &[Move]| {
            all.insert(moves.to_vec());
            ControlFlow::Continue(())
        };
        for length in 0..=9 {
            _ = visit(length, &mut Control::unwatched(), &mut keep);
        }
        all
    }

    fn has_top_at_an_end(moves: &[Move]) -> bool {
        let mut runs = moves.chunk_by(|a, b| a.layer().axis() == b.layer().axis());
        let mut ends = runs.next().into_iter().chain(runs.next_back()).flatten();
        ends.any(|turn| turn.face() == Some(Face::U))
    }

    #[test]
    fn the_exact_search_finds_what_meeting_in_the_middle_does() {
        let faces = Layers::named(FACES).unwrap();
        for (kind, scramble) in ROWS {
            let start = CubieCube::of_moves(scramble.parse::<Algorithm>().unwrap().moves());
            let search = LayerSearch::new(kind, 0, &start, &faces).unwrap();
            let mut pruned =
                solutions(&|length, control, keep| search.visit(length, control, keep));
            let mut met =
                solutions(&|length, control, keep| search.meeting.visit(length, control, keep));
            for all in [&mut pruned, &mut met] {
                all.retain(|moves| !kind.has_free_top() || !has_top_at_an_end(moves));
            }
            assert!(!met.is_empty());
            assert_eq!(pruned, met, "{scramble}");
        }
    }
}
