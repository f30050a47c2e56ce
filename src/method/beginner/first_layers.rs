//! First-layer corners and middle edges, always into the slot at the front right.

use super::formula::Formula::{FrontInsert, RightInsert};
use crate::cube::{Color, Cube, Face, Rotation};
use crate::cubie::Slot;
use crate::method::plan::Insertion::{self, *};
use crate::method::plan::{Chunk, Plan, Reason, holds, top_turn, unfolded};
use crate::method::stage::{Stage, solved_pieces};

impl Insertion {
    fn plan(self, hold: Rotation, chunks: Vec<Chunk>, piece: Vec<Color>) -> Plan {
        Plan {
            hold,
            reason: Reason::Insertion(self),
            chunks,
            pieces: vec![piece],
        }
    }

    /// The moves after the set-up turn of the top.
    fn chunks(self) -> Vec<Chunk> {
        let (right, front) = (RightInsert.once(), FrontInsert.once());
        match self {
            CornerFacingRight => vec![right],
            CornerFacingFront => vec![front],
            CornerFacingUp => vec![RightInsert.twice(), top_turn(3), right],
            EdgeMatchingFront => vec![right, top_turn(3), front],
            EdgeMatchingRight => vec![front, top_turn(1), right],
            StuckCorner | StuckEdge => Vec::new(),
        }
    }
}

/// One stage's share of the work.
struct Task {
    stage: Stage,
    /// Where its pieces go in.
    slot: Slot,
    /// The first two also serve to push a stuck piece out.
    insertions: &'static [Insertion],
    extraction: Insertion,
}

const CORNERS: Task = Task {
    stage: Stage::FirstCorners,
    slot: Slot::CORNERS[4],
    insertions: &[CornerFacingRight, CornerFacingFront, CornerFacingUp],
    extraction: StuckCorner,
};

const EDGES: Task = Task {
    stage: Stage::MiddleEdges,
    slot: Slot::EDGES[8],
    insertions: &[EdgeMatchingFront, EdgeMatchingRight],
    extraction: StuckEdge,
};

pub(super) fn plan_corner(cube: &Cube, base: Face) -> Option<Plan> {
    CORNERS.easiest(cube, base)
}

pub(super) fn plan_edge(cube: &Cube, base: Face) -> Option<Plan> {
    EDGES.easiest(cube, base)
}

impl Task {
    /// The piece that leaves the least work in this stage, and otherwise spoils the least.
    fn easiest(&self, cube: &Cube, base: Face) -> Option<Plan> {
        let options = self.options(cube, base).into_iter();
        let effort = |(plan, after): &(Plan, Cube)| {
            let turns = unfolded(&plan.chunks).count();
            (
                turns + self.turns_left(after),
                turns,
                20 - solved_pieces(after),
            )
        };
        options.min_by_key(effort).map(|(plan, _)| plan)
    }

    /// The fewest turns that finish the stage, on a cube that is held the right way up.
    fn turns_left(&self, held: &Cube) -> usize {
        if self.stage.done(Face::D, held) == 4 {
            return 0;
        }
        let total =
            |(plan, after): (Plan, Cube)| unfolded(&plan.chunks).count() + self.turns_left(&after);
        let options = self.options(held, Face::D).into_iter();
        options.map(total).min().unwrap_or(0)
    }

    /// Each piece that can go in now, or else each that can come out; with the cube afterwards.
    fn options(&self, cube: &Cube, base: Face) -> Vec<(Plan, Cube)> {
        let mut open = holds(cube, base).to_vec();
        open.retain(|(_, held)| !self.slot.is_solved(held));
        let insert = |&(hold, held): &(Rotation, Cube)| self.insertion(hold, &held);
        let insertions: Vec<_> = open.iter().filter_map(insert).collect();
        if !insertions.is_empty() {
            return insertions;
        }
        let extract = |&(hold, held): &(Rotation, Cube)| self.extractions(hold, &held);
        open.iter().flat_map(extract).collect()
    }

    fn insertion(&self, hold: Rotation, held: &Cube) -> Option<(Plan, Cube)> {
        let mut ways = self.insertions.iter().map(|&way| (way, way.chunks()));
        ways.find_map(|(way, mut chunks)| {
            let result = |set_up: &Chunk| held.after(set_up.unfolded().chain(unfolded(&chunks)));
            let set_up = (0..4)
                .map(top_turn)
                .find(|s| self.slot.is_solved(&result(s)))?;
            let after = result(&set_up);
            chunks.insert(0, set_up);
            Some((way.plan(hold, chunks, self.slot.colors(&after)), after))
        })
    }

    fn extractions(&self, hold: Rotation, held: &Cube) -> [(Plan, Cube); 2] {
        [0, 1].map(|way| {
            let chunks = self.insertions[way].chunks();
            let after = held.after(unfolded(&chunks));
            let plan = self.extraction.plan(hold, chunks, self.slot.colors(held));
            (plan, after)
        })
    }
}
