//! Names the stages of both methods, and says how far a cube has come through them.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::cube::{Colors, Cube, Face, Rotation, Sticker};
use crate::cubie::Slot;
use crate::solver::steps::{Arrangement, StepKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Cross,
    FirstCorners,
    MiddleEdges,
    TopCross,
    CornerTwists,
    CornerPlaces,
    EdgePlaces,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CfopStage {
    Cross,
    Pairs,
    Oll,
    Pll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MethodStage {
    Beginner(Stage),
    Cfop(CfopStage),
}

/// The four slots that a stage is about, indexed by the base face and the stage.
static SLOTS: LazyLock<[[[Slot; 4]; 7]; 6]> = LazyLock::new(|| {
    Face::ALL.map(|base| {
        Stage::ALL.map(|stage| {
            let slots: Vec<Slot> = Slot::all().filter(|&s| stage.covers(s, base)).collect();
            from_fn(|index| slots[index])
        })
    })
});

impl Stage {
    pub(crate) const ALL: [Self; 7] = [
        Self::Cross,
        Self::FirstCorners,
        Self::MiddleEdges,
        Self::TopCross,
        Self::CornerTwists,
        Self::CornerPlaces,
        Self::EdgePlaces,
    ];

    fn covers(self, slot: Slot, base: Face) -> bool {
        let (in_bottom, in_top) = (slot.touches(base), slot.touches(base.opposite()));
        match self {
            Self::Cross => !slot.is_corner() && in_bottom,
            Self::FirstCorners => slot.is_corner() && in_bottom,
            Self::MiddleEdges => !in_bottom && !in_top,
            Self::TopCross | Self::EdgePlaces => !slot.is_corner() && in_top,
            Self::CornerTwists | Self::CornerPlaces => slot.is_corner() && in_top,
        }
    }

    pub(super) fn slots(self, base: Face) -> [Slot; 4] {
        SLOTS[base as usize][self as usize]
    }

    /// Says whether the piece in `slot` is as this stage wants it.
    fn accepts(self, slot: Slot, base: Face, cube: &Cube) -> bool {
        let top = base.opposite();
        let faces_up = |&s: &Sticker| s.face() == top && cube[s] == cube.centre(top);
        match self {
            Self::TopCross | Self::CornerTwists => slot.stickers().iter().any(faces_up),
            _ => slot.is_solved(cube),
        }
    }

    /// Says whether a sticker is solved from the start of this stage on, with D as the base.
    pub(crate) fn keeps(self, sticker: Sticker) -> bool {
        let Some(slot) = Slot::of(sticker) else {
            return true;
        };
        let only_twists = |stage| matches!(stage, Self::TopCross | Self::CornerTwists);
        let finishes = |&stage: &Self| {
            stage.covers(slot, Face::D) && (!only_twists(stage) || sticker.face() == Face::U)
        };
        Self::ALL[..self as usize].iter().any(finishes)
    }

    /// Returns the slot where the stage's pieces go in, if that is always the same one.
    pub(crate) fn home(self) -> Option<Slot> {
        match self {
            Self::FirstCorners => Some(Slot::CORNERS[4]),
            Self::MiddleEdges => Some(Slot::EDGES[8]),
            _ => None,
        }
    }

    /// Counts how many of the stage's four pieces are done.
    pub(super) fn done(self, base: Face, cube: &Cube) -> usize {
        let is_done = |&slot: &Slot| self.accepts(slot, base, cube);
        self.slots(base).into_iter().filter(is_done).count()
    }
}

/// The first unfinished stage of a solve that began on some face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Advance {
    pub(super) stage: Stage,
    /// How many of the stage's four pieces are done. Only a solved cube has 4.
    pub(super) done: usize,
}

impl Advance {
    pub(super) fn of(cube: &Cube, base: Face) -> Self {
        let at = |stage: Stage| {
            let done = stage.done(base, cube);
            Self { stage, done }
        };
        let unfinished = Stage::ALL.into_iter().map(at).find(|p| p.done < 4);
        unfinished.unwrap_or_else(|| at(Stage::EdgePlaces))
    }

    /// Counts the pieces that every later step leaves at home.
    pub(super) fn finished(self) -> usize {
        match self.stage {
            Stage::Cross | Stage::FirstCorners | Stage::MiddleEdges => self.pieces(),
            Stage::TopCross | Stage::CornerTwists | Stage::CornerPlaces => 12,
            Stage::EdgePlaces => 16 + self.done,
        }
    }

    /// Counts the pieces that are done in all stages so far.
    pub(super) fn pieces(self) -> usize {
        self.stage as usize * 4 + self.done
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct F2l {
    pub(crate) cross_edges: usize,
    /// The corners that are home with their middle edges, but only on a whole cross.
    pub(crate) pairs: usize,
}

impl F2l {
    pub(crate) fn of(cube: &Cube, base: Face) -> Self {
        let cross_edges = Stage::Cross.done(base, cube);
        let stickers = (cross_edges == 4).then(|| Arrangement::from(cube));
        let is_in =
            |slot: &Rotation| stickers.is_some_and(|cube| cube.has(StepKind::XCross, *slot));
        let pairs = Rotation::around(base).into_iter().filter(is_in).count();
        Self { cross_edges, pairs }
    }

    /// Of the faces in some colours, gives the one with the most work on it. The bottom wins a tie.
    pub(crate) fn best(cube: &Cube, colors: Colors) -> (Face, Self) {
        let faces = Face::ALL
            .into_iter()
            .filter(|&face| colors.allows(cube.centre(face)));
        let with_work = faces.map(|base| (base, Self::of(cube, base)));
        let best = with_work.max_by_key(|&(base, work)| (work, base == Face::D));
        best.unwrap_or((Face::D, Self::of(cube, Face::D)))
    }

    pub(crate) fn is_done(self) -> bool {
        self.pairs == 4
    }
}
