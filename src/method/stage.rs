//! Names the stages of both methods, and says how far a cube has come through them.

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

    /// Returns the four slots that the stage is about, with D as the base.
    pub(super) fn slots(self) -> &'static [Slot] {
        match self {
            Self::Cross => &Slot::EDGES[4..8],
            Self::FirstCorners => &Slot::CORNERS[4..],
            Self::MiddleEdges => &Slot::EDGES[8..],
            Self::TopCross | Self::EdgePlaces => &Slot::EDGES[..4],
            Self::CornerTwists | Self::CornerPlaces => &Slot::CORNERS[..4],
        }
    }

    /// Says whether the stage settles a sticker of its slots. Two only turn the top colour up.
    fn settles(self, sticker: Sticker) -> bool {
        !matches!(self, Self::TopCross | Self::CornerTwists) || sticker.face() == Face::U
    }

    /// Says whether a sticker is solved from the start of this stage on, with D as the base.
    pub(crate) fn keeps(self, sticker: Sticker) -> bool {
        let earlier = &Self::ALL[..self as usize];
        let finishes = |slot| {
            earlier
                .iter()
                .any(|stage| stage.slots().contains(&slot) && stage.settles(sticker))
        };
        Slot::of(sticker).is_none_or(finishes)
    }

    /// Returns the slot where the stage's pieces go in, if that is always the same one.
    pub(crate) fn home(self) -> Option<Slot> {
        matches!(self, Self::FirstCorners | Self::MiddleEdges).then(|| self.slots()[0])
    }

    /// Counts how many of the stage's four pieces are done.
    pub(super) fn done(self, base: Face, cube: &Cube) -> usize {
        let held = cube.after(Rotation::onto(base).moves());
        let is_right = |&at: &Sticker| !self.settles(at) || held[at] == held.centre(at.face());
        let is_done = |slot: &&Slot| slot.stickers().iter().all(is_right);
        self.slots().iter().filter(is_done).count()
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
        let held = cube.after(Rotation::onto(base).moves());
        let at = |stage: Stage| Self {
            stage,
            done: stage.done(Face::D, &held),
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
