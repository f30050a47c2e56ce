//! The cube is kept as six faces of stickers.

use std::array;
use std::ops::Index;

use super::{Color, Face, Mode, Move, Sticker};

/// A colour for each [`Sticker`]. Unlike a [`Cube`], it may be impossible.
pub(crate) type Stickers = [Color; 54];

/// A Rubik's cube. Every value is one that turning can reach.
///
/// ```
/// use cube::{Color, Cube, Face, Layer, Mode, Move};
///
/// let mut cube = Cube::new(Mode::Standard);
/// cube.turn(Move::clockwise(Layer::Face(Face::U)));
/// assert_eq!(cube.face(Face::F)[0], [Color::Red; 3]);
/// assert!(!cube.is_solved());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    faces: [[[Color; 3]; 3]; 6],
}

impl Cube {
    /// Makes a solved cube in the colours of a mode.
    pub fn new(mode: Mode) -> Self {
        let faces = Face::ALL.map(|face| [[mode.color(face); 3]; 3]);
        Self { faces }
    }

    /// Returns the rows of a face, as the unfolded cube shows them.
    pub fn face(&self, face: Face) -> [[Color; 3]; 3] {
        self.faces[face as usize]
    }

    /// Makes one move.
    #[inline]
    pub fn turn(&mut self, turn: Move) {
        turn.permute(self.faces.as_flattened_mut().as_flattened_mut());
    }

    /// Makes each move in turn.
    pub fn apply(&mut self, moves: impl IntoIterator<Item = Move>) {
        moves.into_iter().for_each(|turn| self.turn(turn));
    }

    /// Says whether every face is in one colour, however the cube is held.
    #[inline(never)]
    pub fn is_solved(&self) -> bool {
        Face::ALL.into_iter().all(|face| self.is_plain(face))
    }

    /// Says whether a face is all of one colour.
    #[inline]
    pub(crate) fn is_plain(&self, face: Face) -> bool {
        let colors = self.face(face);
        colors == [[colors[1][1]; 3]; 3]
    }

    /// The caller has made sure that the stickers are those of a possible cube.
    pub(crate) fn from_possible(stickers: &Stickers) -> Self {
        let rows = stickers.as_chunks().0;
        let faces = array::from_fn(|face| rows.as_chunks().0[face]);
        Self { faces }
    }

    pub(crate) fn stickers(&self) -> Stickers {
        let stickers = self.faces.as_flattened().as_flattened();
        array::from_fn(|index| stickers[index])
    }

    #[inline(never)]
    pub(crate) fn after(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        self.apply(moves);
        self
    }

    /// Returns the same position, with each face in the colour that another mode gives it.
    pub(crate) fn repainted(&self, from: Mode, to: Mode) -> Self {
        let solved = Self::new(from);
        Self::from_possible(&self.stickers().map(|color| to.color(solved.face_of(color))))
    }

    pub(crate) fn centre(&self, face: Face) -> Color {
        self[Sticker::centre(face)]
    }

    /// Returns the face whose centre has this colour.
    pub(crate) fn face_of(&self, color: Color) -> Face {
        let has_it = |&face: &Face| self.centre(face) == color;
        Face::ALL.into_iter().find(has_it).unwrap_or(Face::U)
    }
}

impl Default for Cube {
    fn default() -> Self {
        Self::new(Mode::default())
    }
}

impl Index<Sticker> for Cube {
    type Output = Color;

    fn index(&self, sticker: Sticker) -> &Color {
        &self.faces.as_flattened().as_flattened()[sticker as usize]
    }
}
