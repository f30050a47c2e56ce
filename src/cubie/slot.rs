//! A cube has 20 slots in which a corner or an edge can sit.

use std::fmt;
use std::sync::LazyLock;

use crate::cube::Sticker::{self, *};
use crate::cube::{Color, Cube, Face, Stickers};

/// A place for a corner or an edge, and also names the cubie that belongs there.
///
/// The first sticker is the one on U or D, or else on F or B. A corner's others follow clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(&'static [Sticker]);

/// A corner or an edge as it sits in a slot; see [`Cube::corners`] and [`Cube::edges`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Cubie(pub(crate) u8);

impl Cubie {
    /// The home takes the low four bits, which is where a vector shuffle looks for an index.
    #[inline]
    pub(crate) const fn new(home: usize, orientation: u8) -> Self {
        Self(home as u8 | orientation << 4)
    }

    /// Returns the cubie twisted or flipped further, where it has so many sides.
    #[inline]
    pub(crate) fn turned(self, by: u8, sides: u8) -> Self {
        let sum = self.0 + (by << 4);
        Self(sum.min(sum.wrapping_sub(sides << 4)))
    }

    /// Returns the slot where the cubie belongs, as an index into the array that it came from.
    pub fn home(self) -> usize {
        usize::from(self.0 & 15)
    }

    /// Returns a corner's clockwise twists from having its U or D colour on U or D: 0 to 2. An edge
    /// has 1 if it is flipped, as a quarter turn of F or B flips it, and otherwise 0.
    pub fn orientation(self) -> u8 {
        self.0 >> 4
    }
}

/// Facelets give, for each sticker, the face whose centre has its colour.
pub(crate) type Facelets = [Face; 54];

impl Slot {
    /// The top four corners come first, then the bottom four.
    #[rustfmt::skip]
    pub(crate) const CORNERS: [Self; 8] = [
        Self(&[U9, R1, F3]), Self(&[U7, F1, L3]), Self(&[U1, L1, B3]), Self(&[U3, B1, R3]),
        Self(&[D3, F9, R7]), Self(&[D1, L9, F7]), Self(&[D7, B9, L7]), Self(&[D9, R9, B7]),
    ];

    /// The top four edges come first, then the bottom four, then the middle four.
    #[rustfmt::skip]
    pub(crate) const EDGES: [Self; 12] = [
        Self(&[U6, R2]), Self(&[U8, F2]), Self(&[U4, L2]), Self(&[U2, B2]),
        Self(&[D6, R8]), Self(&[D2, F8]), Self(&[D4, L8]), Self(&[D8, B8]),
        Self(&[F6, R4]), Self(&[F4, L6]), Self(&[B6, L4]), Self(&[B4, R6]),
    ];

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        Self::CORNERS.iter().chain(&Self::EDGES).copied()
    }

    pub(crate) fn stickers(self) -> &'static [Sticker] {
        self.0
    }

    pub(crate) fn is_corner(self) -> bool {
        self.0.len() == 3
    }

    /// Returns the faces that meet here, in the order of the slot's name: `UFR`, `DB`, `FL`.
    pub(crate) fn faces(self) -> impl Iterator<Item = Face> {
        let order = &[Face::U, Face::D, Face::F, Face::B, Face::R, Face::L];
        order
            .iter()
            .copied()
            .filter(move |&face| self.touches(face))
    }

    pub(crate) fn touches(self, face: Face) -> bool {
        self.sticker_on(face).is_some()
    }

    /// Returns the slot that a sticker is in. A centre is in none.
    pub(crate) fn of(sticker: Sticker) -> Option<Self> {
        Self::all().find(|slot| slot.0.contains(&sticker))
    }

    /// Returns the slot where just these faces meet.
    pub(crate) fn between(faces: &[Face]) -> Option<Self> {
        Self::showing(faces, Sticker::face)
    }

    /// Reads a name such as `UFR`, with its letters in any order.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let faces: Vec<Face> = name.chars().map(Face::named).collect::<Option<_>>()?;
        Self::between(&faces)
    }

    /// `RUF` is the sticker on R of the corner at UFR.
    pub(crate) fn sticker_named(name: &str) -> Option<Sticker> {
        Self::named(name)?.sticker_on(Face::named(name.chars().next()?)?)
    }

    /// Returns the slot's index among the corners, or among the edges.
    pub(crate) fn index(self) -> usize {
        self.kind()
            .iter()
            .position(|&slot| slot == self)
            .unwrap_or(0)
    }

    pub(crate) fn sticker_on(self, face: Face) -> Option<Sticker> {
        self.0
            .iter()
            .copied()
            .find(|sticker| sticker.face() == face)
    }

    /// Says whether each sticker here has the colour of its centre.
    pub(crate) fn is_solved(self, cube: &Cube) -> bool {
        let matches = |&sticker: &Sticker| cube[sticker] == cube.centre(sticker.face());
        self.0.iter().all(matches)
    }

    /// Returns the colours of the cubie that is here.
    pub(crate) fn colors(self, cube: &Cube) -> Vec<Color> {
        self.0.iter().map(|&sticker| cube[sticker]).collect()
    }

    /// Finds the slot that holds the cubie with these colours.
    pub(crate) fn holding(colors: &[Color], cube: &Cube) -> Option<Self> {
        Self::showing(colors, |sticker| cube[sticker])
    }

    /// Finds the slot in which the cubie with these colours belongs.
    pub(crate) fn home_of(colors: &[Color], cube: &Cube) -> Option<Self> {
        Self::showing(colors, |sticker| cube.centre(sticker.face()))
    }

    /// Finds the slot whose stickers have just these labels, in any order.
    fn showing<T: PartialEq>(labels: &[T], label_of: impl Fn(Sticker) -> T) -> Option<Self> {
        let is_wanted = |&sticker: &Sticker| labels.contains(&label_of(sticker));
        Self::all().find(|slot| slot.0.len() == labels.len() && slot.0.iter().all(is_wanted))
    }

    /// Returns the cubie in this slot, unless no cubie has such stickers.
    pub(super) fn occupant(self, facelets: &Facelets) -> Option<Cubie> {
        OCCUPANTS[number(self.0.iter().map(|&place| facelets[place as usize]))]
    }

    /// Pairs the home of each sticker of a cubie that sits here with the place where it is.
    pub(super) fn seating(self, cubie: Cubie) -> impl Iterator<Item = (Sticker, Sticker)> {
        let home = self.kind()[cubie.home()];
        let places = self.0.iter().cycle().skip(cubie.orientation().into());
        home.0.iter().copied().zip(places.copied())
    }

    fn kind(self) -> &'static [Self] {
        if self.is_corner() {
            &Self::CORNERS
        } else {
            &Self::EDGES
        }
    }
}

/// The cubie that shows each sequence of two or three faces, by its `number`.
static OCCUPANTS: LazyLock<[Option<Cubie>; 432]> = LazyLock::new(|| {
    let mut occupants = [None; 432];
    for home in Slot::all() {
        let mut faces = Vec::from_iter(home.0.iter().map(|sticker| sticker.face()));
        for orientation in 0..faces.len() as u8 {
            occupants[number(faces.iter().copied())] = Some(Cubie::new(home.index(), orientation));
            faces.rotate_right(1);
        }
    }
    occupants
});

fn number(faces: impl Iterator<Item = Face>) -> usize {
    faces.fold(1, |number, face| 6 * number + face as usize)
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faces().try_for_each(|face| face.fmt(f))
    }
}

/// Names colours after their centres. With two centres alike, the names mean nothing.
pub(crate) fn facelets(stickers: &Stickers) -> Facelets {
    let mut faces = [Face::U; 128];
    for face in Face::ALL {
        faces[stickers[Sticker::centre(face) as usize] as usize] = face;
    }
    stickers.map(|color| faces[color as usize])
}
