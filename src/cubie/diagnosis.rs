//! Finds the likeliest reason why 54 stickers are not a cube that turning can reach.

use super::CubieCube;
use super::repair::{Repair, rearrangements, repaints};
use super::slot::{Cubie, Slot, facelets};
use crate::cube::{Color, Face, Sticker, Stickers};

/// Where there are repairs, any one of them gives a possible cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Impossibility {
    EqualCentres([Sticker; 2], Vec<Repair>),
    WrongSticker(Vec<Repair>),
    Misplaced(Vec<Repair>),
    /// There are several mistakes. These slots have impossible or repeated cubies, and these
    /// colours are not there nine times.
    BadCubies(Vec<Slot>, Vec<(Color, usize)>),
    /// All 20 cubies exist, but no turning puts them so.
    Misassembled(Assembly),
}

impl Impossibility {
    pub(crate) fn repairs(&self) -> &[Repair] {
        match self {
            Self::EqualCentres(_, repairs)
            | Self::WrongSticker(repairs)
            | Self::Misplaced(repairs) => repairs,
            Self::BadCubies(..) | Self::Misassembled(_) => &[],
        }
    }

    /// Returns the stickers that the player should look at.
    pub(crate) fn suspects(&self) -> Vec<Sticker> {
        let is_suspect = |&sticker: &Sticker| match self {
            Self::EqualCentres(pair, repairs) if repairs.is_empty() => pair.contains(&sticker),
            Self::BadCubies(slots, _) => slots.iter().any(|s| s.stickers().contains(&sticker)),
            _ => self.repairs().iter().any(|repair| repair.touches(sticker)),
        };
        Sticker::ALL.into_iter().filter(is_suspect).collect()
    }

    /// Estimates how many mistakes it takes to get here from a possible cube.
    pub(crate) fn mistakes(&self) -> usize {
        match (self, self.repairs()) {
            (_, [Repair::Rotate(faces)]) => faces.len(),
            (_, [_, ..]) | (Self::Misassembled(_), _) => 1,
            (Self::BadCubies(slots, _), _) => slots.len().max(2),
            _ => Slot::all().count(),
        }
    }
}

/// Explains stickers that are not [possible](super::is_possible).
pub(crate) fn diagnose(stickers: &Stickers) -> Impossibility {
    let repaints = repaints(stickers);
    let slots = bad_slots(stickers);
    let miscounts = miscounts(stickers);
    match equal_centres(stickers) {
        Some(centres) => Impossibility::EqualCentres(centres, repaints),
        _ if slots.is_empty() => Impossibility::Misassembled(assembly(stickers)),
        _ if !repaints.is_empty() => Impossibility::WrongSticker(repaints),
        _ => match miscounts.is_empty().then(|| rearrangements(stickers)) {
            Some(repairs) if !repairs.is_empty() => Impossibility::Misplaced(repairs),
            _ => Impossibility::BadCubies(slots, miscounts),
        },
    }
}

/// A cube of 20 real cubies is out of reach unless all of these have their defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Assembly {
    /// The sum of the corners' clockwise twists: 0 to 2.
    pub(crate) twist: u8,
    pub(crate) is_flipped: bool,
    pub(crate) is_odd: bool,
}

pub(crate) fn is_possible(stickers: &Stickers) -> bool {
    miscounts(stickers).is_empty()
        && equal_centres(stickers).is_none()
        && bad_slots(stickers).is_empty()
        && assembly(stickers) == Assembly::default()
}

/// Returns the colours that are not there nine times, and how often they are.
pub(super) fn miscounts(stickers: &Stickers) -> Vec<(Color, usize)> {
    let count = |color| stickers.iter().filter(|&&shown| shown == color).count();
    let counts = Color::ALL.into_iter().map(|color| (color, count(color)));
    counts.filter(|&(_, count)| count != 9).collect()
}

pub(super) fn pairs<T: Copy>(items: &[T]) -> Vec<[T; 2]> {
    let mut pairs = Vec::new();
    for (at, &first) in items.iter().enumerate() {
        pairs.extend(items[at + 1..].iter().map(|&second| [first, second]));
    }
    pairs
}

pub(super) fn equal_centres(stickers: &Stickers) -> Option<[Sticker; 2]> {
    let mut centres = pairs(&Face::ALL.map(Sticker::centre)).into_iter();
    centres.find(|&[a, b]| stickers[a as usize] == stickers[b as usize])
}

/// Returns the slots whose cubie exists on no cube, or is in another slot too.
pub(super) fn bad_slots(stickers: &Stickers) -> Vec<Slot> {
    let facelets = facelets(stickers);
    let identify = |slot: Slot| Some((slot.is_corner(), slot.occupant(&facelets)?.home()));
    let found: Vec<_> = Slot::all().map(identify).collect();
    let is_repeated = |cubie| found.iter().filter(|&other| other == cubie).count() > 1;
    let slots = Slot::all().zip(&found);
    let bad = slots.filter(|(_, cubie)| cubie.is_none() || is_repeated(*cubie));
    bad.map(|(slot, _)| slot).collect()
}

/// The caller must know that the stickers have no [bad slots](bad_slots).
fn assembly(stickers: &Stickers) -> Assembly {
    let cubies = CubieCube::read(&facelets(stickers));
    let total = |cubies: &[Cubie]| cubies.iter().map(|cubie| cubie.orientation()).sum::<u8>();
    Assembly {
        twist: total(&cubies.corners) % 3,
        is_flipped: total(&cubies.edges) % 2 == 1,
        is_odd: cubies.is_odd(),
    }
}
