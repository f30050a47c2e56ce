//! The search for a step that has no tables of its own, or is to be made by some layers.

use std::ops::ControlFlow;
use std::slice;
use std::sync::LazyLock;

use super::catalogue::StepKind;
use super::engine::{Engine, StepGoal};
use super::found::effort;
use super::ways::in_order;
use super::whole::WholeCubes;
use crate::cube::{Axis, Face, Layer, Move, Rotation};
use crate::cubie::CubieCube;
use crate::search::{Control, Layers, Meeting, Obstacle, Pattern, Permutation, Visitor};
use crate::tables::{MoveIndex, Phase1Coord};

const TOP: Layer = Layer::Face(Face::U);

/// The solved cube after each number of quarter turns of the top.
pub(crate) static TOP_TURNS: LazyLock<[CubieCube; 4]> = LazyLock::new(|| {
    [0, 1, 2, 3].map(|quarters| CubieCube::of_moves(Move::shortest(TOP, quarters)))
});

pub(super) struct LayerSearch {
    meeting: Meeting,
    top: Option<FreeTop>,
    whole_cubes: Option<WholeCubes>,
}

/// What is known of a step that may turn the top before and after.
struct FreeTop {
    starts: Vec<Pattern>,
    goal: Pattern,
    /// The sides all turn alike and only the top is unsolved. Then a turn of the top before some
    /// moves is as good as making them from another side, and the search needs none.
    is_round: bool,
}

/// A free turn of the top before some moves, and one after them.
pub(crate) type TopTurns = [Option<Move>; 2];

impl LayerSearch {
    pub(super) fn new(
        step: &StepGoal,
        start: &CubieCube,
        layers: &Layers,
    ) -> Result<Self, Obstacle> {
        let (kind, kept) = (step.kind, step.kept);
        let (mut meeting, starts) = meeting(kind, kept, start, layers)?;
        meeting.guides = guides(kind, start, layers);
        if matches!(kind, StepKind::Cmll | StepKind::Coll) {
            meeting.merge_goals();
        }
        let is_round = kind.has_free_top() && kind != StepKind::Cmll && is_round(start, layers);
        if is_round {
            meeting.search_from_first_start();
        }
        let top = kind.has_free_top().then(|| FreeTop {
            starts,
            goal: kind.pattern_keeping(kept),
            is_round,
        });
        Ok(Self {
            whole_cubes: whole_cubes(start, top.as_ref(), step, layers),
            meeting,
            top,
        })
    }
}

impl Engine for LayerSearch {
    fn is_solved_by(&self, moves: &[Move]) -> bool {
        self.meeting.is_solved_by(moves.iter().copied())
    }

    fn can_search(&self, length: usize, is_patient: bool) -> bool {
        match &self.whole_cubes {
            Some(cubes) => cubes.can_search(length, is_patient),
            None => self.meeting.can_search(length),
        }
    }

    fn visit_ways(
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

    fn easiest_angle(&self, moves: &[Move]) -> Vec<Move> {
        if !self.top.as_ref().is_some_and(|top| top.is_round) {
            return moves.to_vec();
        }
        let from = |side: Rotation| in_order(moves.iter().map(|&turn| side.unrotated(turn)));
        // The spelling breaks a tie, so that a way is shown alike from whichever side it was found.
        let rank = |moves: &Vec<Move>| {
            (
                effort(moves.iter().copied()),
                Vec::from_iter(moves.iter().map(Move::to_string)),
            )
        };
        Rotation::around(Face::D)
            .map(from)
            .into_iter()
            .min_by_key(rank)
            .unwrap_or_default()
    }

    fn top_turns(&self, moves: &[Move]) -> TopTurns {
        let Some(FreeTop { starts, goal, .. }) = &self.top else {
            return [None; 2];
        };
        let solves = |&[before, after]: &TopTurns| {
            let effect =
                Permutation::of_moves(before.into_iter().chain(moves.iter().copied()).chain(after));
            starts.iter().any(|start| start.after(&effect) == *goal)
        };
        all_top_turns()
            .filter(solves)
            .min_by_key(|way| way.iter().flatten().count())
            .unwrap_or_default()
    }
}

/// Returns the search, and the patterns from which it starts before any free turn. A start that has
/// what the step builds on is preferred to all others.
fn meeting(
    kind: StepKind,
    kept: usize,
    start: &CubieCube,
    layers: &Layers,
) -> Result<(Meeting, Vec<Pattern>), Obstacle> {
    let (starts, goals) = (starts(kind, kept, start), goals(kind, kept, layers));
    let free = Vec::from_iter(kind.has_free_top().then_some(Move::clockwise(TOP)));
    let from = |starts: &[Pattern]| {
        let turned = Vec::from_iter(starts.iter().flat_map(|start| start.clone().closure(&free)));
        Ok((Meeting::new(layers, &turned, &goals)?, starts.to_vec()))
    };
    let has_base = |start: &&Pattern| kind.has_base(start, &goals[0]);
    match starts.iter().find(has_base).map(slice::from_ref) {
        Some(based) => from(based).or_else(|obstacle| from(&starts).or(Err(obstacle))),
        None => from(&starts).or_else(|_| from(&starts[..1])),
    }
}

/// Returns a guide for each turn of the top, where the goal is a domino and the cube is far from one.
fn guides(kind: StepKind, start: &CubieCube, layers: &Layers) -> Vec<Phase1Coord> {
    let is_domino = matches!(kind, StepKind::Oll | StepKind::Coll) && *layers == kind.layers();
    let turns = TOP_TURNS
        .iter()
        .filter(|_| is_domino && !start.has_two_layers());
    turns.map(|top| Phase1Coord::of(&start.then(top))).collect()
}

/// Wide turns and slices move the centres. A step of the last layers must end at the bottom, so it
/// starts from the cube named for each way in which it may end up being held, its present one
/// first.
fn starts(kind: StepKind, kept: usize, start: &CubieCube) -> Vec<Pattern> {
    let goal = kind.pattern_keeping(kept);
    let others = Rotation::all().filter(|&hold| hold != Rotation::NONE && kind.ends_as_held());
    let named = |hold: Rotation| goal.after(&Permutation::of_moves(hold.moves())).on(start);
    [Rotation::NONE]
        .into_iter()
        .chain(others)
        .map(named)
        .collect()
}

/// Any other step may end wherever the centres take it.
fn goals(kind: StepKind, kept: usize, layers: &Layers) -> Vec<Pattern> {
    let goals = kind.goals(kept);
    if kind.ends_as_held() || layers.are_faces() {
        return goals;
    }
    let rotations = [Axis::X, Axis::Y].map(|axis| Move::clockwise(Layer::Whole(axis)));
    goals
        .into_iter()
        .flat_map(|goal| goal.closure(&rotations))
        .collect()
}

/// A turn after a solution is as good as that turn before the scramble.
fn whole_cubes(
    start: &CubieCube,
    top: Option<&FreeTop>,
    step: &StepGoal,
    layers: &Layers,
) -> Option<WholeCubes> {
    let is_whole = matches!(step.kind, StepKind::LastLayer | StepKind::Solved);
    (is_whole && *layers == step.kind.layers()).then_some(())?;
    let Some(top) = top else {
        return Some(WholeCubes::new(&[*start], None, step.table.cloned()));
    };
    let framed = |[before, after]: TopTurns| {
        CubieCube::of_moves(after)
            .then(start)
            .then(&CubieCube::of_moves(before))
    };
    let is_needed = |[before, _]: &TopTurns| before.is_none() || !top.is_round;
    let cubes = Vec::from_iter(all_top_turns().filter(is_needed).map(framed));
    Some(WholeCubes::new(
        &cubes,
        MoveIndex::of(Move::half(TOP)),
        step.table.cloned(),
    ))
}

fn all_top_turns() -> impl Iterator<Item = TopTurns> {
    (0..16).map(|n| [n % 4, n / 4].map(|n| Move::shortest(TOP, n)))
}

fn is_round(cubies: &CubieCube, layers: &Layers) -> bool {
    let [_, beside, ..] = Rotation::around(Face::D);
    cubies.has_two_layers() && layers.renamed(|turn| beside.unrotated(turn)) == *layers
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::notation::Algorithm;
    use crate::search::is_parallel;
    use crate::tables::MoveSet;

    const ROWS: [(StepKind, &str); 4] = [
        (StepKind::Solved, "R2 F2 U2 R2 F2 U2 D"),
        (StepKind::Solved, "R L U2 R' L' F"),
        (StepKind::LastLayer, "U F R U R' U' F' U2"),
        (StepKind::LastLayer, "U' R U2 R' U' R U' R' D"),
    ];

    const GOAL: StepGoal = StepGoal {
        kind: StepKind::Solved,
        kept: 0,
        turns: MoveSet::ALL,
        layers: None,
        table: None,
    };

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
        let mut runs = moves.chunk_by(is_parallel);
        let mut ends = runs.next().into_iter().chain(runs.next_back()).flatten();
        ends.any(|turn| turn.face() == Some(Face::U))
    }

    #[test]
    fn the_exact_search_finds_what_meeting_in_the_middle_does() {
        let faces = StepKind::Solved.layers();
        for (kind, scramble) in ROWS {
            let start = CubieCube::of_moves(scramble.parse::<Algorithm>().unwrap().moves());
            let search = LayerSearch::new(&StepGoal { kind, ..GOAL }, &start, &faces).unwrap();
            let mut pruned =
                solutions(&|length, control, keep| search.visit_ways(length, control, keep));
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
