//! The front right pair is solved by triggers: short sequences that open a slot and close it again.

use std::sync::{LazyLock, OnceLock};

use crate::cube::{Cube, Move};
use crate::cubie::{Cubie, CubieCube, Slot};
use crate::method::cases::{Case, CaseSet, Definition};
use crate::method::plan::{Chunk, top_turn, unfolded};
use crate::notation::{Algorithm, simplified};

/// The triggers are listed by slot: FR, FL, BL and BR. The last three only fetch a piece out.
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
    &["L' U' L", "L' U L", "L' U2 L"],
    &["L U L'", "L U' L'", "L U2 L'"],
    &["R' U' R", "R' U R", "R' U2 R"],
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
    let open = (0..4).map(|slot| usize::from(!Slot::has_pair(held, slot)) << slot);
    way_home(case(&CubieCube::of(held)), open.sum())
}

/// Returns the algorithm for a [`Definition::Pair`].
pub(in crate::method) fn algorithm(stickers: [&str; 2]) -> Algorithm {
    unfolded(&way_home(case(&placed(stickers)), 1)).collect()
}

/// Returns the case of the front right pair, unless it is solved or has a piece in another slot.
pub(crate) fn pair_case(held: &Cube) -> Option<&'static Case> {
    static KNOWN: LazyLock<[Option<&Case>; CASES]> = LazyLock::new(|| {
        let mut known = [None; CASES];
        for (named, quarters) in CaseSet::F2l
            .cases()
            .iter()
            .flat_map(|one| [0, 1, 2, 3].map(|n| (one, n)))
        {
            if let Definition::Pair(stickers) = named.definition {
                known[case(&placed(stickers).then(&CubieCube::of_moves(top_turn(quarters))))] =
                    Some(named);
            }
        }
        known
    });
    KNOWN[case(&CubieCube::of(held))]
}

/// Places a pair's two pieces. The cube as a whole may be impossible.
fn placed([corner, edge]: [&str; 2]) -> CubieCube {
    let place = |cubies: &mut [Cubie], home: usize, name: &str| {
        let slot = Slot::named(name)?;
        let shown = Slot::sticker_named(name)?;
        let side = slot.stickers().iter().position(|&at| at == shown)?;
        cubies[home] = Cubie::new(home, side as u8);
        cubies.swap(home, slot.index());
        Some(())
    };
    let mut cubies = CubieCube::solved();
    place(&mut cubies.corners, 4, corner);
    place(&mut cubies.edges, 8, edge);
    cubies
}

/// `open` has a bit for each slot that may be disturbed.
fn way_home(mut case: usize, open: usize) -> Vec<Chunk> {
    static TABLES: [OnceLock<Box<PairTable>>; 16] = [const { OnceLock::new() }; 16];
    let table = TABLES[open].get_or_init(|| PairTable::new(open).into());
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

fn case(cubies: &CubieCube) -> usize {
    let inverse = cubies.inverse();
    let (corner, edge) = (inverse.corners[4], inverse.edges[8]);
    (corner.home() * 3 + usize::from(corner.orientation())) * 24
        + edge.home() * 2
        + usize::from(edge.orientation())
}

impl PairAction {
    fn new(quarters: usize, trigger: &str) -> Self {
        let trigger: Algorithm = trigger.parse().unwrap_or_default();
        let chunks = [top_turn(quarters), Vec::from_iter(trigger.moves())];
        let moves: Vec<Move> = unfolded(&chunks).collect();
        let back = CubieCube::of_moves(moves.iter().copied()).inverse();
        let after = |case: usize| {
            let (corner, edge) = (back.corners[case / 72], back.edges[case % 24 / 2]);
            let twist = (usize::from(corner.orientation()) + case / 24) % 3;
            let flip = (usize::from(edge.orientation()) + case) % 2;
            (corner.home() * 3 + twist) * 24 + edge.home() * 2 + flip
        };
        Self {
            chunks,
            length: moves.len(),
            next: (0..CASES).map(after).collect(),
        }
    }
}

impl PairTable {
    /// Finds the shortest ways by Bellman and Ford's relaxation.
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
