//! Works out what an algorithm does: its cycles, its order and its case.

use std::fmt;

use crate::cube::{Cube, Face, Move, Rotation, Sticker};
use crate::cubie::{Cubie, CubieCube, Slot};
use crate::method::{LastLayer, NamedCase};
use crate::notation::{Algorithm, Length, cycles};
use crate::order::OrderBy;

pub(crate) struct Analysis {
    algorithm: Algorithm,
    pub(crate) simplified: Algorithm,
    inverse: Algorithm,
    pub(crate) length: Length,
    /// The moves turn the whole cube by this. `effect` describes the cube once it is turned back.
    pub(crate) rotation: Algorithm,
    pub(crate) effect: Leftover,
    pub(crate) order: usize,
    /// The last layer that the algorithm solves, if that is a named case.
    pub(crate) case: Option<NamedCase>,
}

/// The unsolved pieces of a cube, in the cycles that took them from their homes.
///
/// It is written as fewest-moves solvers count them: corners and edges out of place, and corners
/// twisted and edges flipped in place, as in `3c2e` or `3c1t`.
pub(crate) struct Leftover {
    pub(crate) corners: Vec<Cycle>,
    pub(crate) edges: Vec<Cycle>,
}

/// Each slot's cubie goes to the next slot. A cycle of one stays in place and turns.
pub(crate) struct Cycle {
    pub(crate) slots: Vec<Slot>,
    /// A cubie has turned this far, clockwise, when it has been all the way round.
    pub(crate) orientation: usize,
    /// The first slot's first sticker passes through these stickers, named as by `sticker_name`. If
    /// the cubie turns, the list goes on to the other sticker of the first slot, at which it ends.
    pub(crate) stickers: Vec<Vec<Face>>,
}

impl Analysis {
    pub(crate) fn of(algorithm: Algorithm) -> Self {
        let solved = Cube::default();
        let cube = solved.after(algorithm.moves());
        let rotation = Rotation::aligning(&solved, &cube).into_iter();
        let rotation = Algorithm::from_iter(rotation.flat_map(Rotation::moves));
        let effect = Leftover::of(&cube.after(rotation.inverse().moves()));
        let inverse = algorithm.inverse();
        let solved_by_it = LastLayer::on_top(&solved.after(inverse.moves()));
        Self {
            case: solved_by_it.and_then(|layer| layer.named()),
            simplified: algorithm.simplified(),
            inverse,
            length: algorithm.length(),
            rotation,
            effect,
            order: algorithm.order(),
            algorithm,
        }
    }

    /// Returns each move in its usual spelling, one at a time, as there may be millions.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.algorithm.moves().filter_map(Move::normalized)
    }

    pub(crate) fn inverse(&self) -> impl Iterator<Item = Move> + Clone {
        self.inverse.moves().filter_map(Move::normalized)
    }

    pub(crate) fn mirror(&self) -> impl Iterator<Item = Move> + Clone {
        let mirrored = self.algorithm.moves().map(Move::mirrored);
        mirrored.filter_map(Move::normalized)
    }
}

impl Leftover {
    pub(crate) fn of(cube: &Cube) -> Self {
        Self::going_to(&CubieCube::of(cube).inverse())
    }

    /// Returns the cycles that take the pieces home, as a blindfold solver traces them.
    pub(crate) fn to_solve(cube: &Cube) -> Self {
        Self::going_to(&CubieCube::of(cube))
    }

    fn going_to(destinations: &CubieCube) -> Self {
        Self {
            corners: cubie_cycles(&destinations.corners, &Slot::CORNERS),
            edges: cubie_cycles(&destinations.edges, &Slot::EDGES),
        }
    }

    pub(crate) fn pieces(&self) -> usize {
        self.cycles().map(|cycle| cycle.slots.len()).sum()
    }

    pub(crate) fn cycles(&self) -> impl Iterator<Item = &Cycle> {
        self.corners.iter().chain(&self.edges)
    }
}

impl fmt::Display for Leftover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = [
            (&self.corners, false, 'c'),
            (&self.edges, false, 'e'),
            (&self.corners, true, 't'),
            (&self.edges, true, 'f'),
        ];
        for (cycles, is_in_place, letter) in kinds {
            let sizes = cycles.iter().map(|cycle| cycle.slots.len());
            if let count @ 1_usize.. = sizes.filter(|&size| (size == 1) == is_in_place).sum() {
                write!(f, "{count}{letter}")?;
            }
        }
        Ok(())
    }
}

fn cubie_cycles(destinations: &[Cubie], slots: &[Slot]) -> Vec<Cycle> {
    let all = cycles(slots.len(), |slot| destinations[slot].home());
    let all = all.map(|members| cubie_cycle(&members, destinations, slots));
    all.filter(|cycle| cycle.stickers.len() > 1).collect()
}

/// `destinations` is an inverse, so its orientations count counter-clockwise.
fn cubie_cycle(members: &[usize], destinations: &[Cubie], slots: &[Slot]) -> Cycle {
    let sides = slots[0].stickers().len();
    let name = |slot: usize, side: usize| sticker_name(slots[slot].stickers()[side]);
    let mut orientation = 0;
    let mut stickers = Vec::new();
    for &slot in members {
        stickers.push(name(slot, orientation));
        orientation = (orientation + sides - usize::from(destinations[slot].orientation())) % sides;
    }
    if orientation > 0 {
        stickers.push(name(members[0], orientation));
    }
    Cycle {
        slots: members.iter().map(|&slot| slots[slot]).collect(),
        orientation,
        stickers,
    }
}

/// Names a sticker as blindfold solvers do: by its own face, then the others of its slot.
pub(crate) fn sticker_name(sticker: Sticker) -> Vec<Face> {
    let mut faces = Slot::of(sticker).map_or(vec![sticker.face()], |slot| slot.faces().collect());
    faces.order_by(|&face| face != sticker.face());
    faces
}
