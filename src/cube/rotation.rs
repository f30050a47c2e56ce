//! There are 24 ways to hold a cube, and a rotation leads to each.

use super::{Axis, Color, Cube, Face, Layer, Move};

/// A rotation turns the whole cube, in at most two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rotation {
    /// This move brings a face to the bottom.
    tip: Option<Move>,
    /// This move then brings a side to the front.
    spin: Option<Move>,
}

impl Rotation {
    pub(crate) const NONE: Self = Self {
        tip: None,
        spin: None,
    };

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Face::ALL.into_iter().flat_map(Self::around)
    }

    /// Gives the simplest rotation that puts `bottom` at the bottom.
    pub(crate) fn onto(bottom: Face) -> Self {
        let (axis, quarters) = match bottom {
            Face::D => (Axis::X, 0),
            Face::B => (Axis::X, 1),
            Face::U => (Axis::X, 2),
            Face::F => (Axis::X, 3),
            Face::R => (Axis::Z, 1),
            Face::L => (Axis::Z, 3),
        };
        let tip = Move::shortest(Layer::Whole(axis), quarters);
        Self { tip, spin: None }
    }

    /// Gives the four rotations that put `bottom` at the bottom, the simplest first.
    pub(crate) fn around(bottom: Face) -> [Self; 4] {
        let spun = |quarters| match (bottom, quarters) {
            (Face::U, 2) => Self {
                tip: Some(Move::half(Layer::Whole(Axis::Z))),
                spin: None,
            },
            _ => Self {
                spin: Move::shortest(Layer::Whole(Axis::Y), quarters),
                ..Self::onto(bottom)
            },
        };
        [0, 1, 3, 2].map(spun)
    }

    /// Gives the rotation that puts a cube's centres where those of `model` are, if one does.
    pub(crate) fn aligning(cube: &Cube, model: &Cube) -> Option<Self> {
        let fits = |way: Self, face| cube.centre(way.source(face)) == model.centre(face);
        Self::all().find(|&way| Face::ALL.into_iter().all(|face| fits(way, face)))
    }

    pub(crate) fn moves(self) -> impl DoubleEndedIterator<Item = Move> + Clone {
        self.tip.into_iter().chain(self.spin)
    }

    /// Gives the face that this rotation brings to `place`.
    pub(crate) fn source(self, place: Face) -> Face {
        self.moves()
            .rev()
            .fold(place, |face, turn| turn.source_of(face))
    }

    /// Gives the place to which this rotation takes a face.
    pub(crate) fn destination(self, face: Face) -> Face {
        self.moves()
            .fold(face, |face, turn| turn.inverse().source_of(face))
    }

    /// Renames a move of the cube as it was held before, for the rotated cube.
    pub(crate) fn rotated(self, turn: Move) -> Move {
        turn.renamed(|face| self.destination(face))
    }

    /// Renames a move of the rotated cube, for the cube as it was held before.
    pub(crate) fn unrotated(self, turn: Move) -> Move {
        turn.renamed(|face| self.source(face))
    }
}

/// A hold says how to hold a cube, by the colours of two centres.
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
    /// Gives the cube in another hold, unless the two colours are not of neighbouring centres.
    pub(crate) fn held(&self, hold: Hold) -> Option<Self> {
        let ways = Rotation::around(self.face_of(hold.top).opposite());
        let mut views = [*self]
            .into_iter()
            .chain(ways.into_iter().map(|way| self.after(way.moves())));
        views.find(|view| Hold::from(view) == hold)
    }
}
