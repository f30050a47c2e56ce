//! Names a last layer, and says what to look for and which turns to add.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::cases::{Case, CaseSet, NamedCase};
use super::plan::{Chunk, framed, unfolded};
use super::stage::F2l;
use crate::cube::{Cube, Face, Sticker};
use crate::notation::Algorithm;
use crate::order::OrderBy;

const SIDES: [Face; 4] = [Face::F, Face::R, Face::B, Face::L];

/// What the last layer's three stickers on one side show. For an OLL only those in the top's colour
/// count. Left and right are as one looks at that side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Feature {
    Bar,
    Headlights,
    /// The headlights stand around an edge of the opposite colour.
    OppositeHeadlights,
    LeftBlock,
    RightBlock,
    Edge,
    LeftCorner,
    RightCorner,
}

/// The last layer of a cube that is held with the first two layers below.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LastLayer {
    pub(crate) set: CaseSet,
    /// There is no case if at most a turn of the top is left, which is a PLL skip.
    pub(crate) case: Option<&'static Case>,
    /// The top turns clockwise by so many quarters, before the algorithm and after it.
    turns: [usize; 2],
}

/// The top layer's side stickers, by the faces that they belong on. While the top is not oriented,
/// all that do not belong there count as D.
type SideStickers = [[Face; 3]; 4];

/// Of several ways to solve a last layer, the map keeps the one with the fewest turns of the top.
static KNOWN: LazyLock<HashMap<SideStickers, LastLayer>> = LazyLock::new(|| {
    let mut ways = Vec::new();
    for (set, count) in [(CaseSet::Oll, 4), (CaseSet::Pll, 16)] {
        let skip = (set == CaseSet::Pll).then_some(None);
        for case in set.cases().iter().map(Some).chain(skip) {
            ways.extend((0..count).map(|n| LastLayer {
                set,
                case,
                turns: [n % 4, n / 4],
            }));
        }
    }
    ways.order_by(|way| std::cmp::Reverse(way.turns.iter().filter(|&&n| n > 0).count()));
    let start = |way: &LastLayer| Cube::default().after(way.moves().inverse().moves());
    ways.into_iter()
        .map(|way| (key(&start(&way)), way))
        .collect()
});

fn key(held: &Cube) -> SideStickers {
    let faces =
        SIDES.map(|side| [0, 1, 2].map(|column| held.face_of(held[Sticker::at(side, 0, column)])));
    let is_oriented = !faces.as_flattened().contains(&Face::U);
    faces.map(|row| {
        row.map(|face| {
            if is_oriented || face == Face::U {
                face
            } else {
                Face::D
            }
        })
    })
}

impl LastLayer {
    /// The caller must know that the first two layers on D are solved.
    pub(crate) fn of(held: &Cube) -> Option<Self> {
        KNOWN.get(&key(held)).copied()
    }

    /// Returns `None` unless the cube is held with the first two layers below.
    pub(crate) fn on_top(cube: &Cube) -> Option<Self> {
        F2l::of(cube, Face::D).is_done().then(|| Self::of(cube))?
    }

    pub(crate) fn named(&self) -> Option<NamedCase> {
        Some(self.set.with(self.case?))
    }

    pub(crate) fn case_name(&self) -> &'static str {
        self.case.map_or("skip", |case| case.name)
    }

    /// Returns the turn before, the algorithm, and the turn after. Any may be missing.
    pub(crate) fn chunks(&self) -> Vec<Chunk> {
        let algorithm = self.case.map(Case::moves);
        framed(
            &[algorithm.unwrap_or_default().moves().collect()],
            self.turns,
        )
    }

    pub(crate) fn moves(&self) -> Algorithm {
        unfolded(&self.chunks()).collect()
    }

    /// Returns the feature of each side that shows one.
    pub(crate) fn features(&self, held: &Cube) -> Vec<(Face, Feature)> {
        let feature = match self.set {
            CaseSet::Oll => orientation_feature,
            CaseSet::Pll | CaseSet::F2l => permutation_feature,
        };
        let sides = SIDES.into_iter().zip(key(held));
        sides
            .filter_map(|(side, row)| Some((side, feature(row)?)))
            .collect()
    }
}

fn orientation_feature(row: [Face; 3]) -> Option<Feature> {
    Some(match row.map(|face| face == Face::U) {
        [true, true, true] => Feature::Bar,
        [true, false, true] => Feature::Headlights,
        [true, true, false] => Feature::LeftBlock,
        [false, true, true] => Feature::RightBlock,
        [false, true, false] => Feature::Edge,
        [true, false, false] => Feature::LeftCorner,
        [false, false, true] => Feature::RightCorner,
        [false, false, false] => return None,
    })
}

fn permutation_feature([left, edge, right]: [Face; 3]) -> Option<Feature> {
    Some(match (left == edge, edge == right, left == right) {
        (true, true, _) => Feature::Bar,
        (true, ..) => Feature::LeftBlock,
        (_, true, _) => Feature::RightBlock,
        (.., true) if edge == left.opposite() => Feature::OppositeHeadlights,
        (.., true) => Feature::Headlights,
        _ => return None,
    })
}
