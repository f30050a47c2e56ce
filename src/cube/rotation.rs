//! There are 24 ways to hold a cube, and a rotation leads to each.

use std::array::from_fn;
use std::sync::LazyLock;

use super::moves::Renaming;
use super::{Axis, Color, Cube, Face, Layer, Move, Sticker};

/// A turn of the whole cube, as one of 24: four for each face that it brings to the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rotation(u8);

/// The quarter turns that bring each face to the bottom.
#[rustfmt::skip]
const TIPS: [(Axis, usize); 6] = [
    (Axis::X, 2), (Axis::Z, 1), (Axis::X, 3), (Axis::X, 0), (Axis::Z, 3), (Axis::X, 1),
];
/// The quarter turns about the upright axis that may follow, the simplest first.
const SPINS: [usize; 4] = [0, 1, 3, 2];

static MOVES: LazyLock<[Vec<Move>; 24]> = LazyLock::new(|| {
    let turn = |&(axis, quarters): &_| Move::shortest(Layer::Whole(axis), quarters);
    let turns = |index: usize| match (TIPS[index / 4], SPINS[index % 4]) {
        ((Axis::X, 2), 2) => [(Axis::Z, 2), (Axis::Y, 0)],
        (tip, spin) => [tip, (Axis::Y, spin)],
    };
    from_fn(|index| turns(index).iter().filter_map(turn).collect())
});

/// For each rotation and place, the face that comes there.
static SOURCES: LazyLock<[[Face; 6]; 24]> =
    LazyLock::new(|| from_fn(|index| Rotation(index as u8).moves().fold(Face::ALL, after)));

/// For each rotation, layer and number of its quarter turns, the rotation that they make together.
static NEXT: LazyLock<[[[Rotation; 4]; 18]; 24]> = LazyLock::new(|| {
    let next = |sources, turn: Option<Move>| {
        Rotation::with_sources(turn.into_iter().fold(sources, after)).unwrap_or(Rotation::NONE)
    };
    SOURCES
        .map(|sources| Layer::ALL.map(|layer| from_fn(|n| next(sources, Move::shortest(layer, n)))))
});

/// For each rotation, how it renames moves and how it names them back.
static RENAMINGS: LazyLock<[[Renaming; 2]; 24]> = LazyLock::new(|| {
    from_fn(|index| {
        [Rotation::destination, Rotation::source]
            .map(|name| Renaming::new(|face| name(Rotation(index as u8), face)))
    })
});

impl Rotation {
    pub(crate) const NONE: Self = Self::onto(Face::D);

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..24).map(Self)
    }

    /// Returns the simplest rotation that puts a face at the bottom.
    pub(crate) const fn onto(bottom: Face) -> Self {
        Self(4 * bottom as u8)
    }

    /// Returns the four rotations that put a face at the bottom, the simplest first.
    pub(crate) fn around(bottom: Face) -> [Self; 4] {
        from_fn(|spin| Self(Self::onto(bottom).0 + spin as u8))
    }

    /// Returns the rotation that puts a cube's centres where those of `model` are, if one does.
    pub(crate) fn aligning(cube: &Cube, model: &Cube) -> Option<Self> {
        Self::with_sources(Face::ALL.map(|place| cube.face_of(model.centre(place))))
    }

    fn with_sources(sources: [Face; 6]) -> Option<Self> {
        Self::around(sources[Face::D as usize])
            .into_iter()
            .find(|way| SOURCES[way.index()] == sources)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// Returns this rotation followed by what some moves do to the centres.
    pub(crate) fn then(self, moves: impl IntoIterator<Item = Move>) -> Self {
        let inner = moves.into_iter().filter(|turn| turn.face().is_none());
        inner.fold(self, |hold, turn| {
            let next = &NEXT[hold.index()][usize::from(turn.layer().index())];
            next[turn.clockwise_quarters()]
        })
    }

    /// Returns the rotation as at most two moves.
    #[inline(never)]
    pub(crate) fn moves(self) -> impl DoubleEndedIterator<Item = Move> + Clone {
        MOVES[self.index()].iter().copied()
    }

    /// Returns the face that this rotation brings to a place.
    pub(crate) fn source(self, place: Face) -> Face {
        SOURCES[self.index()][place as usize]
    }

    /// Returns the place to which this rotation takes a face.
    pub(crate) fn destination(self, face: Face) -> Face {
        let mut places = Face::ALL.into_iter();
        places
            .find(|&place| self.source(place) == face)
            .unwrap_or(face)
    }

    /// Renames a move of the cube as it was held before, for the rotated cube.
    pub(crate) fn rotated(self, turn: Move) -> Move {
        RENAMINGS[self.index()][0].of(turn)
    }

    /// Renames a move of the rotated cube, for the cube as it was held before.
    pub(crate) fn unrotated(self, turn: Move) -> Move {
        RENAMINGS[self.index()][1].of(turn)
    }
}

/// Returns which face's centre is in each place after one more move.
fn after(sources: [Face; 6], turn: Move) -> [Face; 6] {
    let mut stickers = Sticker::ALL;
    turn.permute(&mut stickers);
    Face::ALL.map(|place| sources[stickers[Sticker::centre(place) as usize].face() as usize])
}

/// How to hold a cube, by the colours of two centres.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hold {
    pub(crate) top: Color,
    pub(crate) front: Color,
}

impl From<&Cube> for Hold {
    fn from(cube: &Cube) -> Self {
        let [top, front] = [Face::U, Face::F].map(|face| cube.centre(face));
        Self { top, front }
    }
}

impl Cube {
    /// Returns the cube in another hold, unless the two colours are not of neighbouring centres.
    pub(crate) fn held(&self, hold: Hold) -> Option<Self> {
        let ways = Rotation::around(self.face_of(hold.top).opposite());
        let mut views = ways.into_iter().map(|way| self.after(way.moves()));
        views.find(|view| Hold::from(view) == hold)
    }
}
