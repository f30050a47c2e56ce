//! Looks up by their effect the few-piece algorithms that the build script found.
//!
//! Of the 48 images of an effect, only the lowest is stored. The algorithms of the others are its
//! own, seen through a symmetry.

use std::array::from_fn;
use std::sync::LazyLock;

use super::axis_turn::{AxisTurn, MOST_AXIS_TURNS};
use super::effect::{Effect, SlotSet};
use super::symmetry::inverse_symmetry;
use crate::cubie::CubieCube;

/// Each record is an effect and the index of its first algorithm, both little-endian. They are in
/// the order of the effects.
static EFFECTS: &[[u8; 12]] = include_bytes!(concat!(env!("OUT_DIR"), "/insertion_effects"))
    .as_chunks()
    .0;
/// Each effect's shortest algorithm comes first. An algorithm is padded with zeros.
static ALGORITHMS: &[[u8; MOST_AXIS_TURNS]] =
    include_bytes!(concat!(env!("OUT_DIR"), "/insertions"))
        .as_chunks()
        .0;

/// For each symmetry, this has the image of each turn.
static TURN_IMAGES: LazyLock<[[AxisTurn; 48]; 48]> =
    LazyLock::new(|| from_fn(|symmetry| from_fn(|turn| AxisTurn(turn as u8).image(symmetry))));

/// Every image of the effects on few pieces, grouped by the slots that they change.
static FEW_PIECES: LazyLock<Vec<Vec<KnownEffect>>> = LazyLock::new(|| {
    let few = EFFECTS.partition_point(|record| effect(record).has_few_pieces());
    let images = |record| (0..48).map(move |symmetry| KnownEffect::new(record, symmetry));
    let mut all = Vec::from_iter((0..few).flat_map(images));
    all.sort_unstable();
    all.dedup_by_key(|known| known.effect);
    let groups = all.chunk_by(|a, b| a.effect.slots() == b.effect.slots());
    groups.map(Vec::from).collect()
});

/// An algorithm of the table, as a symmetry shows it.
#[derive(Clone, Copy)]
pub(crate) struct StoredAlgorithm {
    turns: &'static [u8; MOST_AXIS_TURNS],
    images: &'static [AxisTurn; 48],
}

/// The table has algorithms for this effect.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct KnownEffect {
    effect: Effect,
    record: u32,
    /// The symmetry that takes the record's effect to this one.
    symmetry: u8,
}

fn effect(&[bytes @ .., _, _, _, _]: &[u8; 12]) -> Effect {
    Effect(u64::from_le_bytes(bytes))
}

impl KnownEffect {
    fn new(record: usize, symmetry: usize) -> Self {
        Self {
            effect: effect(&EFFECTS[record]).image(symmetry),
            record: record as u32,
            symmetry: symmetry as u8,
        }
    }

    pub(crate) fn of(cubies: &CubieCube) -> Option<Self> {
        let own = Effect::of(cubies)?;
        let (lowest, symmetry) = own.lowest_images().min()?;
        Some(Self {
            effect: own,
            record: EFFECTS.binary_search_by_key(&lowest, effect).ok()? as u32,
            symmetry: inverse_symmetry(symmetry) as u8,
        })
    }

    /// Returns the effects on few pieces whose slots pass a test.
    pub(crate) fn in_slots(test: impl Fn(SlotSet) -> bool) -> impl Iterator<Item = Self> {
        let groups = FEW_PIECES.iter();
        groups
            .filter(move |group| test(group[0].effect.slots()))
            .flatten()
            .copied()
    }

    pub(crate) fn cubies(self) -> CubieCube {
        self.effect.cubies()
    }

    pub(crate) fn algorithms(self) -> impl Iterator<Item = StoredAlgorithm> {
        let first = |&[.., a, b, c, d]: &[u8; 12]| u32::from_le_bytes([a, b, c, d]) as usize;
        let record = self.record as usize;
        let end = EFFECTS.get(record + 1).map_or(ALGORITHMS.len(), first);
        let images = &TURN_IMAGES[usize::from(self.symmetry)];
        let stored = ALGORITHMS[first(&EFFECTS[record])..end].iter();
        stored.map(move |turns| StoredAlgorithm { turns, images })
    }
}

impl StoredAlgorithm {
    #[inline]
    pub(crate) fn turns(self) -> impl DoubleEndedIterator<Item = AxisTurn> + Clone {
        let bytes = self.turns.iter().filter(|&&byte| byte != 0);
        bytes.map(|&byte| self.images[usize::from(byte)])
    }
}
