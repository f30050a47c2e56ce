//! The eight algorithms that a learner has to know.

use std::sync::LazyLock;

use crate::cube::Move;
use crate::method::plan::Chunk;
use crate::method::stage::Stage;
use crate::notation::{Algorithm, simplified};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Formula {
    RightInsert,
    FrontInsert,
    CrossMaker,
    Sune,
    LeftSune,
    CornerCycle,
    EdgeCycle,
    BackwardEdgeCycle,
}

/// In the order of the variants, each with the stage that first needs it.
pub(crate) const FORMULAS: [(Formula, Stage, &str); 8] = {
    use Formula::*;
    use Stage::*;
    [
        (RightInsert, FirstCorners, "R U R'"),
        (FrontInsert, FirstCorners, "F' U' F"),
        (CrossMaker, TopCross, "F R U R' U' F'"),
        (Sune, CornerTwists, "R U R' U R U2 R'"),
        (LeftSune, CornerTwists, "L' U' L U' L' U2 L"),
        (CornerCycle, CornerPlaces, "R' F R' B2 R F' R' B2 R2"),
        (EdgeCycle, EdgePlaces, "F2 U L R' F2 L' R U F2"),
        (BackwardEdgeCycle, EdgePlaces, "F2 U' L R' F2 L' R U' F2"),
    ]
};

static MOVES: LazyLock<[Vec<Move>; 8]> = LazyLock::new(|| {
    let moves = |algorithm: Algorithm| algorithm.moves().collect();
    FORMULAS.map(|(_, _, text)| text.parse().map(moves).unwrap_or_default())
});

impl Formula {
    fn moves(self) -> &'static [Move] {
        &MOVES[self as usize]
    }

    pub(super) fn once(self) -> Chunk {
        Chunk::once(self.moves().iter().copied())
    }

    /// Twice in a row, without the turns that cancel in between.
    pub(super) fn twice(self) -> Chunk {
        Chunk::once(simplified(self.moves().repeat(2)).moves())
    }

    /// Twice in a row, for a formula whose last turn takes back its first.
    pub(super) fn with_middle_repeated(self) -> Vec<Chunk> {
        let mut moves = self.moves().to_vec();
        let last = Chunk::once(moves.pop());
        let first = Chunk::once(moves.drain(..1));
        vec![first, Chunk { moves, times: 2 }, last]
    }
}
