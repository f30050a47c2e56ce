//! The cube as 8 corners and 12 edges.

use std::array;

use super::slot::{Facelets, Piece, Slot, facelets};
use crate::cube::{Cube, Mode, Sticker};

/// The piece in each slot. Faces are named by their centres, so colours make no difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pieces {
    pub(crate) corners: [Piece; 8],
    pub(crate) edges: [Piece; 12],
}

impl Pieces {
    pub(crate) fn solved() -> Self {
        let at_home = |slot| Piece {
            home: slot as u8,
            turn: 0,
        };
        Self {
            corners: array::from_fn(at_home),
            edges: array::from_fn(at_home),
        }
    }

    pub(crate) fn of(cube: &Cube) -> Self {
        Self::read(&facelets(&cube.stickers()))
    }

    /// The caller knows that each slot holds a piece that exists.
    pub(crate) fn read(facelets: &Facelets) -> Self {
        let occupant = |slot: Slot| slot.occupant(facelets).unwrap_or_default();
        Self {
            corners: Slot::CORNERS.map(occupant),
            edges: Slot::EDGES.map(occupant),
        }
    }

    pub(crate) fn facelets(&self) -> Facelets {
        let mut facelets = Sticker::ALL.map(Sticker::face);
        for (slot, &piece) in Slot::all().zip(self.corners.iter().chain(&self.edges)) {
            slot.seat(piece, &mut facelets);
        }
        facelets
    }

    /// The caller knows that turning can reach this arrangement.
    pub(crate) fn painted(&self, mode: Mode) -> Cube {
        Cube::from_possible(&self.facelets().map(|face| mode.color(face)))
    }

    /// This arrangement after the moves that lead from solved to `next`.
    pub(crate) fn then(&self, next: &Self) -> Self {
        Self {
            corners: composed(&self.corners, &next.corners, 3),
            edges: composed(&self.edges, &next.edges, 2),
        }
    }

    /// What the moves that solve this arrangement make of a solved cube.
    pub(crate) fn inverse(&self) -> Self {
        Self {
            corners: inverted(&self.corners, 3),
            edges: inverted(&self.edges, 2),
        }
    }

    /// The corners' twists, which on a possible cube add up to 0.
    pub(crate) fn total_twist(&self) -> u8 {
        self.corners.iter().map(|piece| piece.turn).sum::<u8>() % 3
    }

    /// The edges' flips, which on a possible cube add up to 0.
    pub(crate) fn total_flip(&self) -> u8 {
        self.edges.iter().map(|piece| piece.turn).sum::<u8>() % 2
    }

    /// Whether it takes an odd number of swaps to bring every piece home, which turns never do.
    pub(crate) fn is_odd(&self) -> bool {
        (inversions(&self.corners) + inversions(&self.edges)) % 2 == 1
    }
}

fn composed<const N: usize>(first: &[Piece; N], next: &[Piece; N], sides: u8) -> [Piece; N] {
    next.map(|arrival| {
        let piece = first[usize::from(arrival.home)];
        let turn = (piece.turn + arrival.turn) % sides;
        Piece { turn, ..piece }
    })
}

fn inverted<const N: usize>(pieces: &[Piece; N], sides: u8) -> [Piece; N] {
    let mut inverse = *pieces;
    for (home, piece) in (0..).zip(pieces) {
        let turn = (sides - piece.turn) % sides;
        inverse[usize::from(piece.home)] = Piece { home, turn };
    }
    inverse
}

fn inversions(pieces: &[Piece]) -> usize {
    let pairs = (0..pieces.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let is_inverted = |&(a, b): &(usize, usize)| pieces[a].home < pieces[b].home;
    pairs.filter(is_inverted).count()
}
