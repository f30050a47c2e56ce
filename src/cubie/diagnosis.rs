//! The likeliest reason why 54 stickers are not a cube.

use super::laws::{BrokenLaw, bad_slots, broken_laws, equal_centres, miscounts};
use super::repair::{Repair, rearrangements, repaints, several_rotations};
use super::slot::Slot;
use crate::cube::{Color, Sticker, Stickers};

/// Where there are repairs, any one of them gives a possible cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Impossibility {
    #[error("the centres {} and {} are equal", .0[0], .0[1])]
    EqualCentres([Sticker; 2], Vec<Repair>),
    #[error("one sticker is wrong: {:?}", self.suspects())]
    WrongSticker(Vec<Repair>),
    #[error("a face was held the wrong way round, or two stickers or faces are exchanged")]
    Misplaced(Vec<Repair>),
    /// Several mistakes: the slots with impossible or repeated cubies, and the colours that are
    /// not there nine times.
    #[error("some pieces are impossible or repeated: {:?}", self.suspects())]
    BadCubies(Vec<Slot>, Vec<(Color, usize)>),
    /// All 20 cubies exist.
    #[error("the cube was put together wrongly: {0:?}")]
    Misassembled(Vec<BrokenLaw>),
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

    /// The stickers that the player should look at.
    pub(crate) fn suspects(&self) -> Vec<Sticker> {
        let is_suspect = |&sticker: &Sticker| match self {
            Self::EqualCentres(pair, repairs) if repairs.is_empty() => pair.contains(&sticker),
            Self::BadCubies(slots, _) => slots.iter().any(|s| s.stickers().contains(&sticker)),
            _ => self.repairs().iter().any(|repair| repair.touches(sticker)),
        };
        Sticker::ALL.into_iter().filter(is_suspect).collect()
    }

    /// Roughly how many mistakes it takes to get here from a possible cube.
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
    match (equal_centres(stickers), misplacements(stickers)) {
        (Some(centres), _) => Impossibility::EqualCentres(centres, repaints),
        _ if slots.is_empty() => Impossibility::Misassembled(broken_laws(stickers)),
        _ if !repaints.is_empty() => Impossibility::WrongSticker(repaints),
        (_, repairs) if repairs.is_empty() => Impossibility::BadCubies(slots, miscounts),
        (_, repairs) => Impossibility::Misplaced(repairs),
    }
}

/// The explanations by one mistake; failing those, by several faces held the wrong way round.
fn misplacements(stickers: &Stickers) -> Vec<Repair> {
    if !miscounts(stickers).is_empty() {
        return Vec::new();
    }
    match rearrangements(stickers) {
        repairs if repairs.is_empty() => several_rotations(stickers).into_iter().collect(),
        repairs => repairs,
    }
}
