//! A repair takes back one of the mistakes that people make when they copy a cube's stickers.

use std::collections::HashSet;

use super::diagnosis::{is_possible, miscounts, pairs};
use crate::cube::{Color, Face, Sticker, Stickers};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Repair {
    Repaint(Sticker, Color),
    ExchangeStickers([Sticker; 2]),
    ExchangeFaces([Face; 2]),
    /// Each face's letters turn by so many clockwise quarters.
    Rotate(Vec<(Face, usize)>),
    Reflect(Face, Mirror),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mirror {
    LeftToRight,
    TopToBottom,
    /// Exchanges rows and columns.
    Diagonal,
    AntiDiagonal,
}

/// Where each of a face's nine stickers comes from.
type FacePermutation = [usize; 9];

const CLOCKWISE: FacePermutation = [6, 3, 0, 7, 4, 1, 8, 5, 2];

/// The rows must be in the order of `Mirror`'s variants.
const MIRRORS: [(Mirror, FacePermutation); 4] = [
    (Mirror::LeftToRight, [2, 1, 0, 5, 4, 3, 8, 7, 6]),
    (Mirror::TopToBottom, [6, 7, 8, 3, 4, 5, 0, 1, 2]),
    (Mirror::Diagonal, [0, 3, 6, 1, 4, 7, 2, 5, 8]),
    (Mirror::AntiDiagonal, [8, 5, 2, 7, 4, 1, 6, 3, 0]),
];

impl Repair {
    pub(crate) fn applied_to(&self, stickers: &Stickers) -> Stickers {
        let mut stickers = *stickers;
        let faces = stickers.as_chunks_mut().0;
        match *self {
            Self::Repaint(sticker, color) => stickers[sticker as usize] = color,
            Self::ExchangeStickers([a, b]) => stickers.swap(a as usize, b as usize),
            Self::ExchangeFaces([a, b]) => faces.swap(a as usize, b as usize),
            Self::Rotate(ref turns) => turns.iter().for_each(|&turn| rotate(faces, turn)),
            Self::Reflect(face, mirror) => {
                permute(&mut faces[face as usize], MIRRORS[mirror as usize].1);
            }
        }
        stickers
    }

    pub(super) fn touches(&self, sticker: Sticker) -> bool {
        match self {
            Self::Repaint(repainted, _) => *repainted == sticker,
            Self::ExchangeStickers(pair) => pair.contains(&sticker),
            Self::ExchangeFaces(pair) => pair.contains(&sticker.face()),
            Self::Rotate(turns) => turns.iter().any(|&(face, _)| face == sticker.face()),
            Self::Reflect(face, _) => *face == sticker.face(),
        }
    }

    fn mends(&self, stickers: &Stickers) -> bool {
        is_possible(&self.applied_to(stickers))
    }
}

fn permute(face: &mut [Color; 9], sources: FacePermutation) {
    *face = sources.map(|source| face[source]);
}

fn rotate(faces: &mut [[Color; 9]], (face, quarters): (Face, usize)) {
    (0..quarters).for_each(|_| permute(&mut faces[face as usize], CLOCKWISE));
}

/// Finds each sticker whose repainting alone gives a possible cube.
pub(super) fn repaints(stickers: &Stickers) -> Vec<Repair> {
    let ([(rare, 8), (common, 10)] | [(common, 10), (rare, 8)]) = miscounts(stickers)[..] else {
        return Vec::new();
    };
    let is_common = |&sticker: &Sticker| stickers[sticker as usize] == common;
    let suspects = Sticker::ALL.into_iter().filter(is_common);
    let repaints = suspects.map(|sticker| Repair::Repaint(sticker, rare));
    repaints.filter(|repair| repair.mends(stickers)).collect()
}

/// Finds the repairs of one mistake that moves letters about, no two of which give the same cube.
/// Failing those, it finds the fewest faces whose rotation gives a possible cube.
pub(super) fn rearrangements(stickers: &Stickers) -> Vec<Repair> {
    let mut repairs = rotations_of(1);
    repairs.extend(
        pairs(&Sticker::ALL)
            .into_iter()
            .map(Repair::ExchangeStickers),
    );
    repairs.extend(pairs(&Face::ALL).into_iter().map(Repair::ExchangeFaces));
    for (mirror, _) in MIRRORS {
        repairs.extend(Face::ALL.map(|face| Repair::Reflect(face, mirror)));
    }
    let mends = |repair: &Repair| repair.mends(stickers);
    let mut seen = HashSet::new();
    repairs.retain(|repair| mends(repair) && seen.insert(repair.applied_to(stickers)));
    if repairs.is_empty() {
        repairs.extend((2..=6).flat_map(rotations_of).find(mends));
    }
    repairs
}

/// Returns every way to rotate exactly so many faces.
fn rotations_of(faces: usize) -> Vec<Repair> {
    let turns = |code: usize| {
        let quarters = move |&face: &Face| (face, code >> (2 * face as usize) & 3);
        Face::ALL.iter().map(quarters).filter(|turn| turn.1 > 0)
    };
    let codes = (0..4_usize.pow(6)).filter(|&code| turns(code).count() == faces);
    codes
        .map(|code| Repair::Rotate(turns(code).collect()))
        .collect()
}
