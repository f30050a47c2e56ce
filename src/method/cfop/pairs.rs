//! The front right pair is solved by triggers: short sequences that open a slot and close it again.

use std::sync::{LazyLock, OnceLock};

use crate::cube::{Cube, Face, Rotation};
use crate::cubie::{Cubie, CubieCube};
use crate::method::cases::{Case, CaseSet};
use crate::method::plan::{Chunk, top_turn, unfolded};
use crate::notation::{Algorithm, simplified};
use crate::solver::steps::{Arrangement, StepKind};

/// The triggers are listed by slot: FR, BR, FL and BL. The last three only fetch a piece out.
const TRIGGERS: [&[&str]; 4] = [
    &[
        "R U R'",
        "R U' R'",
        "R U2 R'",
        "F' U' F",
        "F' U F",
        "F' U2 F",
        "R' F R F'",
        "F R' F' R",
    ],
    &["R' U' R", "R' U R", "R' U2 R"],
    &["L' U' L", "L' U L", "L' U2 L"],
    &["L U L'", "L U' L'", "L U2 L'"],
];

/// The corner and the edge each have 24 ways to sit.
const CASES: usize = 24 * 24;

/// A turn of the top followed by a trigger.
struct PairAction {
    chunks: [Chunk; 2],
    length: usize,
    /// For each case, the case after these moves.
    next: Vec<usize>,
}

/// For each case, `first` has the index of the action that starts a shortest way home.
struct PairTable {
    actions: Vec<PairAction>,
    first: [Option<usize>; CASES],
}

/// Returns moves that put the pair in, and disturb only slots that are still open.
pub(super) fn insertion(held: &Cube) -> Vec<Chunk> {
    static TABLES: [OnceLock<Box<PairTable>>; 16] = [const { OnceLock::new() }; 16];
    let (cubies, slots) = (CubieCube::of(held), Rotation::around(Face::D));
    let stickers = Arrangement::of(&cubies);
    let push = |bits, &slot| 2 * bits + usize::from(!stickers.has(StepKind::XCross, slot));
    let open = slots.iter().rfold(0, push);
    let table = TABLES[open].get_or_init(|| PairTable::new(open).into());
    let mut case = case(&cubies.inverse());
    let mut chunks = Vec::new();
    while let Some(action) = table.first[case].map(|index| &table.actions[index]) {
        chunks.extend(action.chunks.clone());
        case = action.next[case];
    }
    match simplified(unfolded(&chunks)) {
        merged if merged.moves().eq(unfolded(&chunks)) => chunks,
        merged => vec![Vec::from_iter(merged.moves())],
    }
}

/// Returns the case of the front right pair, unless it is solved or has a piece in another slot.
pub(crate) fn pair_case(held: &Cube) -> Option<&'static Case> {
    static KNOWN: LazyLock<[Option<&Case>; CASES]> = LazyLock::new(|| {
        let mut known = [None; CASES];
        for named in CaseSet::F2l.cases() {
            let algorithm = CubieCube::of_moves(named.moves().moves());
            for quarters in 0..4 {
                known[case(&CubieCube::of_moves(top_turn(quarters)).then(&algorithm))] =
                    Some(named);
            }
        }
        known
    });
    KNOWN[case(&CubieCube::of(held).inverse())]
}

/// Returns the case that a permutation solves.
fn case(solution: &CubieCube) -> usize {
    number(solution.corners[4], solution.edges[8])
}

/// Each piece is given as in a solution: by the slot that it is taken from.
fn number(corner: Cubie, edge: Cubie) -> usize {
    (corner.home() * 3 + usize::from(corner.orientation())) * 24
        + edge.home() * 2
        + usize::from(edge.orientation())
}

impl PairAction {
    fn new(quarters: usize, trigger: &str) -> Self {
        let trigger: Algorithm = trigger.parse().unwrap_or_default();
        let chunks = [top_turn(quarters), Vec::from_iter(trigger.moves())];
        let back = CubieCube::of_moves(unfolded(&chunks)).inverse();
        let after = |case: usize| {
            let corner = back.corners[case / 72].turned((case / 24 % 3) as u8, 3);
            number(corner, back.edges[case % 24 / 2].turned(case as u8 % 2, 2))
        };
        Self {
            length: unfolded(&chunks).count(),
            chunks,
            next: (0..CASES).map(after).collect(),
        }
    }
}

impl PairTable {
    /// Finds the shortest ways by Bellman and Ford's relaxation. `open` has a bit for each slot that
    /// may be disturbed.
    fn new(open: usize) -> Self {
        let slots = (0..4).filter(|slot| open >> slot & 1 == 1);
        let with_top_turns =
            |trigger: &&str| [0, 1, 2, 3].map(|turns| PairAction::new(turns, trigger));
        let triggers = slots.flat_map(|slot| TRIGGERS[slot]);
        let actions = Vec::from_iter(triggers.flat_map(with_top_turns));
        let mut lengths = [usize::MAX / 2; CASES];
        let mut first = [None; CASES];
        lengths[case(&CubieCube::solved())] = 0;
        let mut relax = |case: usize| {
            let total = |action: &PairAction| action.length + lengths[action.next[case]];
            let best = actions.iter().map(total).zip(0..).min();
            let (length, index) = best.filter(|best| best.0 < lengths[case])?;
            (lengths[case], first[case]) = (length, Some(index));
            Some(())
        };
        while (0..CASES).filter_map(&mut relax).count() > 0 {}
        Self { actions, first }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lesson_finds_the_algorithm_of_each_case() {
        for named in CaseSet::F2l.cases() {
            let cube = Cube::default().after(named.moves().inverse().moves());
            assert_eq!(pair_case(&cube), Some(named));
            assert!(unfolded(&insertion(&cube)).eq(named.moves().moves()));
        }
    }
}
