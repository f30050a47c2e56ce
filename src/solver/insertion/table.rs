//! The algorithms that the build script found, by case.

use std::ops::Range;
use std::sync::LazyLock;

use super::case::{Case, Slots};
use super::run::{MOST_RUNS, Run};
use crate::cubie::CubieCube;

/// In the order of the cases: each, and the index of its first algorithm, both little-endian.
static CASES: &[[u8; 12]] = include_bytes!(concat!(env!("OUT_DIR"), "/insertion_cases"))
    .as_chunks()
    .0;
/// For each case the shortest first, padded with empty runs.
static ALGORITHMS: &[[u8; MOST_RUNS]] = include_bytes!(concat!(env!("OUT_DIR"), "/insertions"))
    .as_chunks()
    .0;

/// The cases of few pieces, by the slots that they change.
static FEW_PIECES: LazyLock<Vec<(Slots, Range<usize>)>> = LazyLock::new(|| {
    let few = &CASES[..CASES.partition_point(|record| case(record).has_few_pieces())];
    let mut end = 0;
    let group = |records: &[[u8; 12]]| {
        end += records.len();
        (case(&records[0]).slots(), end - records.len()..end)
    };
    few.chunk_by(|a, b| case(a).slots() == case(b).slots())
        .map(group)
        .collect()
});

#[derive(Clone, Copy)]
pub(super) struct Stored(&'static [u8; MOST_RUNS]);

/// A case that has algorithms.
#[derive(Clone, Copy)]
pub(super) struct Entry(usize);

fn case(&[bytes @ .., _, _, _, _]: &[u8; 12]) -> Case {
    Case(u64::from_le_bytes(bytes))
}

impl Entry {
    pub(super) fn of(cubies: &CubieCube) -> Option<Self> {
        CASES
            .binary_search_by_key(&Case::of(cubies)?, case)
            .ok()
            .map(Self)
    }

    /// Those of few pieces, in slots that pass a test.
    pub(super) fn in_slots(test: impl Fn(Slots) -> bool) -> impl Iterator<Item = Self> {
        let groups = FEW_PIECES.iter().filter(move |group| test(group.0));
        groups.flat_map(|group| group.1.clone()).map(Self)
    }

    pub(super) fn cubies(self) -> CubieCube {
        case(&CASES[self.0]).cubies()
    }

    pub(super) fn algorithms(self) -> impl Iterator<Item = Stored> {
        let first = |&[.., a, b, c, d]: &[u8; 12]| u32::from_le_bytes([a, b, c, d]) as usize;
        let end = CASES.get(self.0 + 1).map_or(ALGORITHMS.len(), first);
        ALGORITHMS[first(&CASES[self.0])..end].iter().map(Stored)
    }
}

impl Stored {
    #[inline]
    pub(super) fn runs(self) -> impl DoubleEndedIterator<Item = Run> + Clone {
        self.0
            .iter()
            .filter(|&&byte| byte != 0)
            .map(|&byte| Run(byte))
    }
}
