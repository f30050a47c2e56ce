//! Which tables are asked about a position, and how.
//!
//! The first bound is Michael Reid's: a cube is at least as far from solved as it is from the end
//! of the two-phase method's phase 1. That says little of a cube whose pieces have only changed
//! places, as in an N-perm. So the corners are looked up too, and in the last few moves the whole
//! cube.

use std::sync::OnceLock;

use super::coordinates::{COORDINATES, Coordinates, WHOLE};
use super::corners::{self, CORNER_DISTANCES};
use super::findings::{Findings, WHOLE_PLACE};
use super::large::{COSETS, LargeTable};
use crate::cubie::CubieCube;
use crate::tables::coordinate::{FLIPS, SLICE_RANKS, TWISTS};
use crate::tables::{
    BloomFilter, FilterWord, Hashed, PHASE_1, Phase1Coord, PhaseCoord, Stabilizer, TABLES,
    after_moves, prefetch,
};

/// The built-in filters tell whether phase 1 ends within any number of moves up to this.
const FARTHEST: usize = Phase1Coord::FILTER_WORDS.len() - 1;
/// The corners' table pays for itself in a search of so many moves, unless a large table sees further.
const LONG: usize = 12;
/// The words that hold the cubes of each distance from 0 up, at some 16 bits a cube.
const WHOLE_WORDS: [usize; 5] = [1, 8, 64, 1024, 12_000];

const ALL_VIEWS: [usize; 6] = [0, 1, 2, 3, 4, 5];
/// A move changes all views but the last in a position's order.
const CHANGED: [usize; 5] = [0, 1, 2, 3, 4];
/// The places of the inverse's views, where no view is tight.
const OF_INVERSE: [usize; 3] = [0, 1, 5];

#[derive(Clone, Copy)]
pub(super) enum Test<'a> {
    /// Whether a view may be within the radius of the large table.
    Large(&'a LargeTable),
    /// Whether a view's phase 1 may end within the distance of a filter.
    Phase1(BloomFilter<&'static [FilterWord]>),
    /// Whether so many moves may be enough for the corners.
    Corners(usize),
    /// Whether exactly so many moves may solve the cube.
    Whole(usize),
}

/// A probe holds as much of a position's coordinates as one test needs.
pub(super) type Probe = [u32; 2];

/// One look-up for each position.
pub(super) struct LookUp<'a> {
    /// The view's place in the position's own order, in which the likeliest to cut it off are
    /// first.
    pub(super) place: usize,
    pub(super) test: Test<'a>,
    /// What holds of a view that fails the test.
    pub(super) otherwise: Findings,
}

/// Returns the most moves left at which a look-up can tell anything.
pub(super) fn reach(large: Option<&LargeTable>) -> usize {
    large.map_or(0, |large| large.radius + 2).max(FARTHEST + 1)
}

/// Returns the look-ups for positions with `left` moves to go, in a search for a length. A filter
/// answers one question. So the views are first asked whether they are too far, and then those of
/// the few positions that remain whether they are tight.
pub(super) fn rounds(large: Option<&LargeTable>, length: usize, left: usize) -> Vec<LookUp<'_>> {
    if left < WHOLE_WORDS.len() {
        return Test::Whole(left).rounds(&[WHOLE_PLACE], Findings::TOO_FAR);
    }
    let mut rounds = large.map_or(Vec::new(), |large| large_rounds(large, left));
    let is_coarse = large.is_none_or(|large| large.radius <= corners::FARTHEST);
    if is_coarse && length >= LONG && left <= corners::FARTHEST {
        rounds.extend(Test::Corners(left).rounds(&[WHOLE_PLACE], Findings::TOO_FAR));
    }
    if let Some(near) = PHASE_1.within[left] {
        rounds.extend(Test::Phase1(near).rounds(&CHANGED, Findings::TOO_FAR));
    }
    if let Some(nearer) = PHASE_1.within[left - 1] {
        rounds.extend(Test::Phase1(nearer).rounds(&ALL_VIEWS, Findings::TIGHT));
    }
    rounds
}

/// What a view beyond the large table's radius tells depends on how many more moves are left.
fn large_rounds(large: &LargeTable, left: usize) -> Vec<LookUp<'_>> {
    let test = Test::Large(large);
    match left.checked_sub(large.radius) {
        Some(0) => test.rounds(&CHANGED, Findings::TOO_FAR),
        Some(1) => test.rounds(&CHANGED, Findings::CLOSED),
        Some(2) => test.rounds(&OF_INVERSE, Findings::CLOSING),
        _ => Vec::new(),
    }
}

/// Counts the views of a cube that are beyond the large table. The fewer there are, the likelier is
/// a solution through it, and to try those first halves the time of a solve.
pub(super) fn far_views(large: &LargeTable, cube: &CubieCube) -> u32 {
    let (test, coordinates) = (Test::Large(large), COORDINATES.of(cube));
    let mut probes = [0, 1, 2, 4, 5, 6].map(|view| test.probe(&coordinates, view));
    test.answer(&mut probes);
    probes.iter().map(|probe| 1 - probe[0]).sum()
}

impl<'a> Test<'a> {
    fn rounds(self, places: &[usize], otherwise: Findings) -> Vec<LookUp<'a>> {
        places
            .iter()
            .map(|&place| LookUp {
                place,
                test: self,
                otherwise,
            })
            .collect()
    }

    /// Puts 1 into the first half of each probe that passes, and 0 into the others'.
    #[inline(always)]
    pub(super) fn answer(self, probes: &mut [Probe]) {
        let slices = &*SLICE_RANKS;
        match self {
            Self::Large(large) => {
                let classes = &COSETS.classes[..];
                probes
                    .iter_mut()
                    .for_each(|[corners, _]| *corners = classes[*corners as usize]);
                let key =
                    |[class, edges]: Probe| phase_1([0, edges], slices).edges_key(class, &TABLES);
                filter(BloomFilter(&large.filter.0), probes, key);
            }
            Self::Phase1(near) => filter(near, probes, |probe| phase_1(probe, slices).key(&TABLES)),
            Self::Corners(distance) => ask_corners(distance, probes),
            Self::Whole(length) => filter(whole_cubes(length), probes, joined),
        }
    }

    #[inline(always)]
    pub(super) fn probe(self, Coordinates { corners, edges }: &Coordinates, view: usize) -> Probe {
        match self {
            Self::Large(_) | Self::Phase1(_) => [corners.0[view], edges.0[view]],
            Self::Corners(_) => [corners.0[WHOLE], corners.0[0] % TWISTS as u32],
            Self::Whole(_) => [corners.0[WHOLE], edges.0[WHOLE] ^ corners.0[0]],
        }
    }
}

#[inline(always)]
fn phase_1([corners, edges]: Probe, slices: &[u16; 1 << 12]) -> Phase1Coord {
    Phase1Coord {
        twist: (corners % TWISTS as u32) as u16,
        flip: (edges % FLIPS as u32) as u16,
        slice: slices[edges as usize / FLIPS % slices.len()],
    }
}

#[inline(always)]
fn joined([low, high]: Probe) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

#[inline(always)]
fn filter(keys: BloomFilter<&[FilterWord]>, probes: &mut [Probe], key: impl Fn(Probe) -> u64) {
    for probe in &mut *probes {
        let hashed = Hashed::of(key(*probe));
        prefetch(keys.word(hashed));
        *probe = [hashed.0 as u32, (hashed.0 >> 32) as u32];
    }
    for probe in probes {
        probe[0] = keys.may_hold(Hashed(joined(*probe))).into();
    }
}

#[inline(always)]
fn ask_corners(distance: usize, probes: &mut [Probe]) {
    let distances = &CORNER_DISTANCES[..];
    for [permutation, twist] in &mut *probes {
        let entry = corners::entry(*permutation, *twist);
        prefetch(&distances[entry]);
        *permutation = entry as u32;
    }
    for [entry, _] in probes {
        *entry = (usize::from(distances[*entry as usize]) <= distance).into();
    }
}

/// Returns a filter of the cubes that so many moves make, none of which merge.
fn whole_cubes(length: usize) -> BloomFilter<&'static [FilterWord]> {
    static FILTERS: [OnceLock<Vec<FilterWord>>; WHOLE_WORDS.len()] =
        [const { OnceLock::new() }; WHOLE_WORDS.len()];
    BloomFilter(FILTERS[length].get_or_init(|| {
        let mut filter = BloomFilter::new(WHOLE_WORDS[length]);
        for path in Stabilizer::TRIVIAL.sequences(None, length) {
            let coordinates = COORDINATES.of(&after_moves(CubieCube::solved(), path.moves()));
            filter.insert(Hashed::of(joined(
                Test::Whole(0).probe(&coordinates, WHOLE),
            )));
        }
        filter.0
    }))
}
