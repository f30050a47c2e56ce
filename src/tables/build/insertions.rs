//! Finds every algorithm of up to ten face turns for up to six pieces, and of eleven for up to
//! four. Those that move corners move at most three edges.
//!
//! Two sequences that end in nearly the same cube make one: the first, and then the second undone.
//! If at most three edges differ, then of the six pairs of edges three are the same. So sequences
//! are matched by each three pairs in turn, and once by all corners. Up to symmetry an algorithm
//! starts with U or U2 and leaves that axis by R, so the longer half needs to start only so.

use crate::cubie::CubieCube;
use crate::tables::axis_turn::{AxisTurn, MOST_AXIS_TURNS, cancelled, effect, length};
use crate::tables::bloom::Hashed;
use crate::tables::effect::{Effect, FEW_PIECES, MOST_PIECES};
use crate::tables::moves::{MOVE_CUBES, MoveIndex, MoveSet, Path};

const HALVES: [usize; 2] = [6, 5];
/// For a case of few pieces, algorithms are kept that are this much longer than its shortest.
const SLACK: usize = 2;
const BUCKETS: usize = 1 << 19;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Sequence {
    path: Path,
    /// The cubies, in six bits each and with the edges lowest.
    cubies: u128,
}

/// Returns the two files that `tables/insertions.rs` reads: the effects, and their algorithms.
pub(crate) fn tables() -> [Vec<u8>; 2] {
    let mut all = Vec::from_iter(up_to_symmetry().iter().flat_map(|runs| images(runs)));
    all.sort_unstable();
    all.dedup();
    let [mut cases, mut algorithms] = [Vec::new(), Vec::new()];
    for of_case in all.chunk_by(|a, b| a.0 == b.0) {
        let (case, shortest, _) = of_case[0];
        let longest = shortest + if case.has_few_pieces() { SLACK } else { 0 };
        cases.extend(case.0.to_le_bytes());
        cases.extend(((algorithms.len() / MOST_AXIS_TURNS) as u32).to_le_bytes());
        algorithms.extend(
            of_case
                .iter()
                .filter(|one| one.1 <= longest)
                .flat_map(|one| one.2),
        );
    }
    [cases, algorithms]
}

/// Returns those images of an algorithm whose effect stands for all 48, with the effect and the
/// length.
fn images(runs: &[AxisTurn]) -> impl Iterator<Item = (Effect, usize, [u8; MOST_AXIS_TURNS])> {
    let own = Effect::of(&effect(runs)).into_iter();
    let images = Vec::from_iter(own.flat_map(Effect::lowest_images));
    let lowest = images.iter().map(|image| image.0).min();
    let fitting = images
        .into_iter()
        .filter(move |image| Some(image.0) == lowest);
    fitting.map(|(effect, symmetry)| {
        let byte = |index| {
            runs.get(index)
                .map_or(0, |run: &AxisTurn| run.image(symmetry).0)
        };
        (effect, length(runs), std::array::from_fn(byte))
    })
}

fn up_to_symmetry() -> Vec<Vec<AxisTurn>> {
    let fronts = halves(HALVES[0], openings);
    let backs = halves(HALVES[1], |_| MoveSet::ALL);
    let mut found = Vec::from_iter(masks().flat_map(|mask| matches(&fronts, &backs, mask)));
    found.sort_unstable();
    found.dedup();
    found
}

/// Returns a mask for each three of the six pairs of edges, and one for the corners.
fn masks() -> impl Iterator<Item = u128> {
    let edges = |pairs: u32| {
        let chosen = (0..6).filter(|pair| pairs >> pair & 1 == 1);
        chosen.map(|pair| 4095 << (12 * pair)).sum::<u128>()
    };
    let triples = (0..64_u32).filter(|pairs| pairs.count_ones() == 3);
    triples.map(edges).chain([u128::MAX << 72])
}

fn openings(path: Path) -> MoveSet {
    match path.moves().next() {
        None => MoveSet(0o3),
        Some(_) if path.moves().all(|turn| turn.face() % 3 == 0) => MoveSet(0o7_070),
        Some(_) => MoveSet::ALL,
    }
}

/// Returns all sequences of up to so many moves in which each move is allowed after those before
/// it.
fn halves(longest: usize, allowed: fn(Path) -> MoveSet) -> Vec<Sequence> {
    let mut halves = Vec::new();
    let mut pending = vec![(Path::default(), CubieCube::solved(), longest)];
    while let Some((path, cubies, left)) = pending.pop() {
        halves.push(Sequence::new(path, &cubies));
        if left > 0 {
            let onward = |turn| (path.then(turn), cubies.then(&MOVE_CUBES[turn]), left - 1);
            pending.extend((MoveSet::after(path.last()) & allowed(path)).map(onward));
        }
    }
    halves
}

/// Returns the algorithms whose two halves agree under a mask.
fn matches(fronts: &[Sequence], backs: &[Sequence], mask: u128) -> Vec<Vec<AxisTurn>> {
    let mut latest = vec![NONE; BUCKETS];
    let link = |(index, front): (u32, &Sequence)| {
        std::mem::replace(&mut latest[front.bucket(mask)], index)
    };
    let earlier = Vec::from_iter((0..).zip(fronts).map(link));
    let mut found = Vec::new();
    for back in backs {
        let mut index = latest[back.bucket(mask)];
        while let Some(front) = fronts.get(index as usize) {
            found.extend(joined(front, back, mask));
            index = earlier[index as usize];
        }
    }
    found
}

impl Sequence {
    fn new(path: Path, cubies: &CubieCube) -> Self {
        let codes = cubies.placements().map(|at| at.cubie.0);
        Self {
            path,
            cubies: codes.fold(0, |all, code| all << 6 | u128::from(code)),
        }
    }

    fn bucket(&self, mask: u128) -> usize {
        let kept = self.cubies & mask;
        Hashed::of(kept as u64 ^ (kept >> 61) as u64).index(BUCKETS)
    }
}

/// Makes one algorithm of two halves, if few pieces differ and the halves do not cancel.
fn joined(front: &Sequence, back: &Sequence, mask: u128) -> Option<Vec<AxisTurn>> {
    const LOWEST_BITS: u128 = ((1 << 120) - 1) / 63;
    let changes = front.cubies ^ back.cubies;
    let pieces = ((0..6).fold(0, |any, bit| any | changes >> bit) & LOWEST_BITS).count_ones();
    if changes & mask != 0 || !(1..=MOST_PIECES).contains(&pieces) {
        return None;
    }
    let [out, home] = [front, back].map(|half| Vec::from_iter(half.path.moves()));
    let moves = out
        .iter()
        .copied()
        .chain(home.iter().copied().rev().map(MoveIndex::inverse));
    is_wanted(pieces, [out.len(), home.len()])
        .then(|| cancelled(moves.map(AxisTurn::of)))
        .filter(|runs| length(runs) == out.len() + home.len())
}

/// An algorithm is split in one way only, and the longest are kept only for few pieces.
fn is_wanted(pieces: u32, [front, back]: [usize; 2]) -> bool {
    (back..=back + 1).contains(&front) && (pieces <= FEW_PIECES || front < HALVES[0])
}
