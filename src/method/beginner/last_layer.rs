//! The last layer: patterns that a person can see, and the algorithm for each.

use super::formula::Formula::*;
use crate::cube::Sticker::{self, *};
use crate::cube::{Cube, Face};
use crate::method::plan::Pattern::{self, *};
use crate::method::plan::{Chunk, Plan, Reason, holds, top_turn};
use crate::method::stage::Stage;

pub(super) fn plan(cube: &Cube, base: Face, stage: Stage) -> Option<Plan> {
    let holds = holds(cube, base);
    patterns(stage).iter().find_map(|&pattern| {
        let (hold, held) = holds.iter().find(|(_, held)| pattern.shows_on(held))?;
        Some(Plan {
            hold: *hold,
            reason: Reason::Pattern(pattern),
            chunks: pattern.chunks(held),
            pieces: Vec::new(),
        })
    })
}

/// In the order in which to look for them: each counts only where no earlier one shows.
fn patterns(stage: Stage) -> &'static [Pattern] {
    match stage {
        Stage::TopCross => &[Line, Hook, Dot],
        Stage::CornerTwists => &[Fish, LeftFish, PairsOnBothSides, NoCornerUp, TwoCornersUp],
        Stage::CornerPlaces => &[HeadlightsAllRound, Headlights, NoHeadlights],
        Stage::EdgePlaces => &[EdgesClockwise, EdgesCounterClockwise, NoSideFinished],
        Stage::Cross | Stage::FirstCorners | Stage::MiddleEdges => &[],
    }
}

impl Pattern {
    fn shows_on(self, held: &Cube) -> bool {
        let like_top = |stickers: &[Sticker]| stickers.iter().all(|&s| held[s] == held[U5]);
        let alike = |a: Sticker, b: Sticker| held[a] == held[b];
        let corners_up = Stage::CornerTwists.done(Face::D, held);
        match self {
            Line => like_top(&[U4, U6]),
            Hook => like_top(&[U2, U4]),
            Fish => corners_up == 1 && like_top(&[U7, F3]),
            LeftFish => corners_up == 1 && like_top(&[U9, F1]),
            PairsOnBothSides => like_top(&[L1, L3, R1, R3]),
            NoCornerUp => corners_up == 0 && like_top(&[L3]),
            TwoCornersUp => like_top(&[F1]),
            HeadlightsAllRound => alike(B1, B3) && alike(F1, F3),
            Headlights => alike(B1, B3),
            EdgesClockwise => alike(B2, B5) && alike(F2, L5),
            EdgesCounterClockwise => alike(B2, B5) && alike(F2, R5),
            Dot | NoHeadlights | NoSideFinished => true,
        }
    }

    fn chunks(self, held: &Cube) -> Vec<Chunk> {
        let aligns = |turn: &Chunk| Stage::CornerPlaces.done(Face::D, &held.after(turn.unfolded()));
        match self {
            Line | Dot => vec![CrossMaker.once()],
            Hook => CrossMaker.with_middle_repeated(),
            Fish | NoCornerUp | TwoCornersUp => vec![Sune.once()],
            LeftFish => vec![LeftSune.once()],
            PairsOnBothSides => vec![Sune.twice()],
            HeadlightsAllRound => Vec::from_iter((1..4).map(top_turn).max_by_key(aligns)),
            Headlights | NoHeadlights => vec![CornerCycle.once()],
            EdgesClockwise | NoSideFinished => vec![EdgeCycle.once()],
            EdgesCounterClockwise => vec![BackwardEdgeCycle.once()],
        }
    }
}
