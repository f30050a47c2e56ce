//! What an algorithm is, and what it does.

use crate::cube::{Cube, Face, Rotation};
use crate::cubie::{Cubie, CubieCube, Slot};
use crate::notation::{Algorithm, Length, cycles};

pub(crate) struct Analysis {
    pub(crate) algorithm: Algorithm,
    pub(crate) simplified: Algorithm,
    pub(crate) length: Length,
    /// Where the centres end up. The cycles are those of the cube once it is turned back.
    pub(crate) rotation: Algorithm,
    pub(crate) corners: Vec<Cycle>,
    pub(crate) edges: Vec<Cycle>,
    /// How many repeats bring every sticker home, the centres too.
    pub(crate) order: usize,
}

/// Each slot's piece goes to the next slot. A cycle of one stays in place and turns.
pub(crate) struct Cycle {
    pub(crate) slots: Vec<Slot>,
    /// How far a piece has turned, clockwise, when it has been all the way round.
    pub(crate) turn: usize,
}

pub(crate) fn analyze(algorithm: Algorithm) -> Analysis {
    let cube = Cube::default().after(algorithm.moves());
    let rotation = rotation_of(&cube);
    let destinations = CubieCube::of(&cube.after(rotation.inverse().moves())).inverse();
    Analysis {
        simplified: algorithm.simplified(),
        length: algorithm.length(),
        rotation,
        corners: piece_cycles(&destinations.corners, &Slot::CORNERS),
        edges: piece_cycles(&destinations.edges, &Slot::EDGES),
        order: algorithm.order(),
        algorithm,
    }
}

fn rotation_of(cube: &Cube) -> Algorithm {
    let centres = |cube: &Cube| Face::ALL.map(|face| cube.centre(face));
    let fits = |way: &Rotation| centres(&Cube::default().after(way.moves())) == centres(cube);
    Rotation::all()
        .filter(fits)
        .flat_map(Rotation::moves)
        .collect()
}

/// `destinations` is an inverse arrangement, so its turns count counter-clockwise.
fn piece_cycles(destinations: &[Cubie], slots: &[Slot]) -> Vec<Cycle> {
    let sides = slots[0].stickers().len();
    let describe = |members: Vec<usize>| {
        let turn = |&slot: &usize| sides - usize::from(destinations[slot].orientation);
        Cycle {
            slots: members.iter().map(|&slot| slots[slot]).collect(),
            turn: members.iter().map(turn).sum::<usize>() % sides,
        }
    };
    let all = cycles(slots.len(), |slot| destinations[slot].home.into()).map(describe);
    all.filter(|cycle| cycle.slots.len() > 1 || cycle.turn > 0)
        .collect()
}
