//! What holds for every cube that turning can reach.

use super::CubieCube;
use super::slot::{Slot, facelets};
use crate::cube::{Color, Face, Sticker, Stickers};

/// How a cube of 20 real cubies can be out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BrokenLaw {
    /// With the way to twist any one corner that mends it.
    TwistedCorner {
        mend_clockwise: bool,
    },
    FlippedEdge,
    SwappedPieces,
}

pub(crate) fn is_possible(stickers: &Stickers) -> bool {
    miscounts(stickers).is_empty()
        && equal_centres(stickers).is_none()
        && bad_slots(stickers).is_empty()
        && broken_laws(stickers).is_empty()
}

/// The colours that are not there nine times, and how often they are.
pub(super) fn miscounts(stickers: &Stickers) -> Vec<(Color, usize)> {
    let count = |color| stickers.iter().filter(|&&shown| shown == color).count();
    let counts = Color::ALL.into_iter().map(|color| (color, count(color)));
    counts.filter(|&(_, count)| count != 9).collect()
}

pub(super) fn pairs<T: Copy, const N: usize>(items: [T; N]) -> impl Iterator<Item = [T; 2]> {
    (0..N).flat_map(move |a| (a + 1..N).map(move |b| [items[a], items[b]]))
}

pub(super) fn equal_centres(stickers: &Stickers) -> Option<[Sticker; 2]> {
    let mut centres = pairs(Face::ALL.map(Sticker::centre));
    centres.find(|&[a, b]| stickers[a as usize] == stickers[b as usize])
}

/// The slots whose cubie exists on no cube, or is in another slot too.
pub(super) fn bad_slots(stickers: &Stickers) -> Vec<Slot> {
    let facelets = facelets(stickers);
    let identify = |slot: Slot| Some((slot.is_corner(), slot.occupant(&facelets)?.home));
    let found: Vec<_> = Slot::all().map(identify).collect();
    let is_repeated = |cubie| found.iter().filter(|&other| other == cubie).count() > 1;
    let slots = Slot::all().zip(&found);
    let bad = slots.filter(|(_, cubie)| cubie.is_none() || is_repeated(*cubie));
    bad.map(|(slot, _)| slot).collect()
}

/// The stickers have no [bad slots](bad_slots).
pub(super) fn broken_laws(stickers: &Stickers) -> Vec<BrokenLaw> {
    let cubies = CubieCube::read(&facelets(stickers));
    let mend_clockwise = cubies.total_twist() == 2;
    let laws = [
        (cubies.total_twist() != 0).then_some(BrokenLaw::TwistedCorner { mend_clockwise }),
        (cubies.total_flip() != 0).then_some(BrokenLaw::FlippedEdge),
        cubies.is_odd().then_some(BrokenLaw::SwappedPieces),
    ];
    laws.into_iter().flatten().collect()
}
