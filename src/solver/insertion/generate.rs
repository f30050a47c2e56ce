//! Part of the build script: every algorithm of up to ten face turns for up to six pieces, and of
//! eleven for up to four. Those that move corners move at most three edges.
//!
//! Two sequences that end in nearly the same cube make one: the first, and then the second undone.
//! If at most three edges differ, then of the six pairs of edges three are the same. So sequences
//! are matched by each three pairs in turn, and once by all corners. Up to symmetry an algorithm
//! starts with U or U2 and leaves that axis by R, so the longer half needs to start only so.

use super::case::{Case, FEW_PIECES, MOST_PIECES};
use super::run::{MOST_RUNS, Run, cancelled, effect, length};
use crate::cubie::CubieCube;
use crate::search::{MOVE_CUBES, MoveIndex, MoveSet, Path, renamed};

const HALVES: [usize; 2] = [6, 5];
/// For a case of few pieces, algorithms are kept that are so much longer than its shortest.
const SLACK: usize = 2;
const BUCKET_BITS: u32 = 19;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Half {
    path: Path,
    /// Five bits for each slot, the edges lowest.
    cubies: u128,
}

/// The two files of `table.rs`: the cases, and their algorithms.
pub(crate) fn tables() -> [Vec<u8>; 2] {
    let mut all = Vec::from_iter(up_to_symmetry().iter().flat_map(|runs| images(runs)));
    all.sort_unstable();
    all.dedup();
    let [mut cases, mut algorithms] = [Vec::new(), Vec::new()];
    for of_case in all.chunk_by(|a, b| a.0 == b.0) {
        let (case, shortest, _) = of_case[0];
        let longest = shortest + if case.has_few_pieces() { SLACK } else { 0 };
        cases.extend(case.0.to_le_bytes());
        cases.extend(((algorithms.len() / MOST_RUNS) as u32).to_le_bytes());
        algorithms.extend(
            of_case
                .iter()
                .filter(|one| one.1 <= longest)
                .flat_map(|one| one.2),
        );
    }
    [cases, algorithms]
}

/// An algorithm through each symmetry, with its case and its length.
fn images(runs: &[Run]) -> impl Iterator<Item = (Case, usize, [u8; MOST_RUNS])> {
    (0..48).filter_map(|symmetry| {
        let moves = runs.iter().flat_map(|run| run.moves());
        let image = cancelled(moves.map(|turn| Run::of(renamed(turn, symmetry))));
        let bytes = std::array::from_fn(|index| image.get(index).map_or(0, |run| run.0));
        Some((Case::of(&effect(&image))?, length(&image), bytes))
    })
}

fn up_to_symmetry() -> Vec<Vec<Run>> {
    let fronts = halves(HALVES[0], openings);
    let backs = halves(HALVES[1], |_| MoveSet::ALL);
    let mut found = Vec::from_iter(masks().flat_map(|mask| matches(&fronts, &backs, mask)));
    found.sort_unstable();
    found.dedup();
    found
}

/// For each three of the six pairs of edges, and for the corners.
fn masks() -> impl Iterator<Item = u128> {
    let edges = |pairs: u32| {
        let chosen = (0..6).filter(|pair| pairs >> pair & 1 == 1);
        chosen.map(|pair| 1023 << (10 * pair)).sum::<u128>()
    };
    let triples = (0..64_u32).filter(|pairs| pairs.count_ones() == 3);
    triples.map(edges).chain([u128::MAX << 60])
}

fn openings(path: Path) -> MoveSet {
    match path.moves().next() {
        None => MoveSet(0o3),
        Some(_) if path.moves().all(|turn| turn.face() % 3 == 0) => MoveSet(0o7_070),
        Some(_) => MoveSet::ALL,
    }
}

/// All of up to so many moves, each allowed after the path before it.
fn halves(longest: usize, allowed: fn(Path) -> MoveSet) -> Vec<Half> {
    let mut halves = Vec::new();
    let mut pending = vec![(Path::default(), CubieCube::solved(), longest)];
    while let Some((path, cubies, left)) = pending.pop() {
        halves.push(Half::new(path, &cubies));
        if left > 0 {
            let onward = |turn| (path.then(turn), cubies.then(&MOVE_CUBES[turn]), left - 1);
            pending.extend((MoveSet::after(path.last()) & allowed(path)).map(onward));
        }
    }
    halves
}

/// The algorithms whose two halves agree under a mask.
fn matches(fronts: &[Half], backs: &[Half], mask: u128) -> Vec<Vec<Run>> {
    let mut latest = vec![NONE; 1 << BUCKET_BITS];
    let link =
        |(index, front): (u32, &Half)| std::mem::replace(&mut latest[front.bucket(mask)], index);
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

impl Half {
    fn new(path: Path, cubies: &CubieCube) -> Self {
        let corners = cubies
            .corners
            .map(|corner| corner.home * 3 + corner.orientation);
        let edges = cubies.edges.map(|edge| edge.home * 2 + edge.orientation);
        let codes = corners.into_iter().chain(edges);
        Self {
            path,
            cubies: codes.fold(0, |all, code| all << 5 | u128::from(code)),
        }
    }

    fn bucket(&self, mask: u128) -> usize {
        let kept = self.cubies & mask;
        ((kept as u64 ^ (kept >> 60) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
            >> (64 - BUCKET_BITS)) as usize
    }
}

/// None unless few pieces differ, and the halves do not cancel.
fn joined(front: &Half, back: &Half, mask: u128) -> Option<Vec<Run>> {
    const LOWEST_BITS: u128 = ((1 << 100) - 1) / 31;
    let changes = front.cubies ^ back.cubies;
    let pieces = ((0..5).fold(0, |any, bit| any | changes >> bit) & LOWEST_BITS).count_ones();
    if changes & mask != 0 || !(1..=MOST_PIECES).contains(&pieces) {
        return None;
    }
    let [out, home] = [front, back].map(|half| Vec::from_iter(half.path.moves()));
    let moves = out
        .iter()
        .copied()
        .chain(home.iter().copied().rev().map(MoveIndex::inverse));
    is_wanted(pieces, [out.len(), home.len()])
        .then(|| cancelled(moves.map(Run::of)))
        .filter(|runs| length(runs) == out.len() + home.len())
}

/// An algorithm is split in one way only, and the longest are kept only for few pieces.
fn is_wanted(pieces: u32, [front, back]: [usize; 2]) -> bool {
    (back..=back + 1).contains(&front) && (pieces <= FEW_PIECES || front < HALVES[0])
}
