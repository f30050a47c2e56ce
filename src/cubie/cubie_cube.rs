//! Here the cube is a permutation of cubies, each with an orientation.

use std::array;
use std::hash::{Hash, Hasher};

use super::SLOTS;
use super::product::product;
use super::slot::{Cubie, Facelets, Slot, facelets};
use crate::cube::{Color, Cube, Face, Mode, Move, Sticker};

/// The cubie in each slot. Faces are named by their centres, so colours do not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CubieCube {
    pub(crate) corners: [Cubie; 8],
    pub(crate) edges: [Cubie; 12],
}

impl Cube {
    /// Returns the corners at UFR, UFL, UBL, UBR, DFR, DFL, DBL and DBR, named by the centres.
    ///
    /// ```
    /// use cube::Cube;
    ///
    /// let mut cube = Cube::default();
    /// cube.turn("R".parse()?);
    /// let at_ufr = cube.corners()[0];
    /// assert_eq!((at_ufr.home(), at_ufr.orientation()), (4, 2));
    /// # Ok::<(), cube::ParseError>(())
    /// ```
    pub fn corners(&self) -> [Cubie; 8] {
        CubieCube::of(self).corners
    }

    /// Returns the edges at UR, UF, UL, UB, DR, DF, DL, DB, FR, FL, BL and BR, named by the
    /// centres.
    pub fn edges(&self) -> [Cubie; 12] {
        CubieCube::of(self).edges
    }
}

impl CubieCube {
    pub(crate) fn solved() -> Self {
        let at_home = |slot| Cubie::new(slot, 0);
        Self {
            corners: array::from_fn(at_home),
            edges: array::from_fn(at_home),
        }
    }

    #[inline(never)]
    pub(crate) fn of(cube: &Cube) -> Self {
        Self::read(&facelets(&cube.stickers()))
    }

    /// Says where some moves carry the cubies in space, whatever becomes of the centres.
    pub(crate) fn of_moves(moves: impl IntoIterator<Item = Move>) -> Self {
        let mut facelets = Sticker::ALL.map(Sticker::face);
        for turn in moves {
            turn.permute(&mut facelets);
        }
        Self::read(&facelets)
    }

    /// The caller must know that each slot holds a cubie that exists.
    pub(crate) fn read(facelets: &Facelets) -> Self {
        let occupant = |slot: Slot| slot.occupant(facelets).unwrap_or_default();
        Self {
            corners: Slot::CORNERS.map(occupant),
            edges: Slot::EDGES.map(occupant),
        }
    }

    pub(crate) fn facelets(&self) -> Facelets {
        let mut facelets = Sticker::ALL.map(Sticker::face);
        for (home, place) in self.seatings() {
            facelets[place as usize] = home.face();
        }
        facelets
    }

    /// Pairs the home of each sticker but the centres with the place where it is.
    pub(crate) fn seatings(&self) -> impl Iterator<Item = (Sticker, Sticker)> {
        let cubies = self.corners.iter().chain(&self.edges);
        Slot::all()
            .zip(cubies)
            .flat_map(|(slot, &cubie)| slot.seating(cubie))
    }

    /// The caller must know that turning can reach this cube.
    pub(crate) fn painted(&self, mode: Mode) -> Cube {
        self.painted_with(|face| mode.color(face))
    }

    pub(crate) fn painted_with(&self, color: impl Fn(Face) -> Color) -> Cube {
        Cube::from_possible(&self.facelets().map(color))
    }

    /// Returns this cube after the moves that lead from solved to `next`.
    #[inline(always)]
    pub(crate) fn then(&self, next: &Self) -> Self {
        Self {
            corners: product(&self.corners, &next.corners, 3),
            edges: product(&self.edges, &next.edges, 2),
        }
    }

    /// Returns the cube that this one's solution makes of a solved cube.
    #[inline(always)]
    pub(crate) fn inverse(&self) -> Self {
        Self {
            corners: inverted(&self.corners, 3),
            edges: inverted(&self.edges, 2),
        }
    }

    /// Returns the cube with each cubie in the same slot, and none twisted or flipped.
    pub(crate) fn unturned(&self) -> Self {
        let unturned = |cubie: Cubie| Cubie::new(cubie.home(), 0);
        Self {
            corners: self.corners.map(unturned),
            edges: self.edges.map(unturned),
        }
    }

    pub(crate) fn has_two_layers(&self) -> bool {
        let solved = Self::solved();
        self.corners[4..] == solved.corners[4..] && self.edges[4..] == solved.edges[4..]
    }

    /// Says whether the permutation of all 20 cubies is odd, which it is on no possible cube.
    pub(crate) fn is_odd(&self) -> bool {
        orbits(&self.corners).chain(orbits(&self.edges)).count() % 2 == 1
    }
}

#[inline(always)]
fn inverted<const N: usize>(cubies: &[Cubie; N], sides: u8) -> [Cubie; N] {
    let mut inverse = *cubies;
    for (slot, cubie) in cubies.iter().enumerate() {
        inverse[cubie.home()] = Cubie::new(slot, 0).turned(sides - cubie.orientation(), sides);
    }
    inverse
}

/// Returns each cycle's size, and the sum of its orientations.
#[inline]
pub(crate) fn orbits(cubies: &[Cubie]) -> impl Iterator<Item = (usize, u8)> {
    let mut seen = 0_u16;
    (0..cubies.len()).filter_map(move |mut slot| {
        let mut size = 0;
        let mut turn = 0;
        while seen >> slot & 1 == 0 {
            seen |= 1 << slot;
            size += 1;
            turn += cubies[slot].orientation();
            slot = cubies[slot].home();
        }
        (size > 0).then_some((size, turn))
    })
}

/// One write of all the bytes is several times quicker to hash than a write for each.
impl Hash for CubieCube {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(&array::from_fn::<_, SLOTS, _>(|slot| {
            self.placement(slot).cubie.0
        }));
    }
}
