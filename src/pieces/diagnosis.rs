//! Why 54 stickers are not a cube, and what would make them one.

use super::Pieces;
use super::slot::{Slot, facelets};
use crate::cube::{Color, Face, Layer, Move, Sticker, Stickers};

/// The likeliest reason why turning cannot reach some stickers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Impossibility {
    #[error("the centres {} and {} are equal", .0[0], .0[1])]
    EqualCentres([Sticker; 2], Vec<Repaint>),
    /// Any one of the repairs gives a possible cube.
    #[error("one sticker is wrong: {:?}", self.suspects())]
    WrongSticker(Vec<Repaint>),
    /// Any one of the slips explains it.
    #[error("a face was held the wrong way round, or two stickers are exchanged")]
    Slipped(Vec<Slip>),
    /// More than one mistake; these slots hold impossible or repeated pieces.
    #[error("some pieces are impossible or repeated: {:?}", self.suspects())]
    BadPieces(Vec<Slot>),
    /// All 20 pieces exist.
    #[error("the cube was put together wrongly: {0:?}")]
    Misassembled(Vec<Defect>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repaint {
    pub(crate) sticker: Sticker,
    pub(crate) color: Color,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// Each face's letters must turn by so many clockwise quarters.
    Rotated(Vec<(Face, usize)>),
    Exchanged([Sticker; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Defect {
    TwistedCorner,
    FlippedEdge,
    SwappedPieces,
}

impl Impossibility {
    /// The stickers that the player should look at.
    pub(crate) fn suspects(&self) -> Vec<Sticker> {
        match self {
            Self::EqualCentres(centres, repaints) if repaints.is_empty() => centres.to_vec(),
            Self::EqualCentres(_, repaints) | Self::WrongSticker(repaints) => {
                repaints.iter().map(|repaint| repaint.sticker).collect()
            }
            Self::Slipped(slips) => slips.iter().flat_map(Slip::stickers).collect(),
            Self::BadPieces(slots) => slots.iter().flat_map(|s| s.stickers()).copied().collect(),
            Self::Misassembled(_) => Vec::new(),
        }
    }
}

pub(super) fn is_possible(stickers: &Stickers) -> bool {
    has_nine_of_each(stickers)
        && equal_centres(stickers).is_none()
        && bad_slots(stickers).is_empty()
        && defects(stickers).is_empty()
}

/// Explains stickers that are not [possible](is_possible).
pub(super) fn diagnose(stickers: &Stickers) -> Impossibility {
    let repaints = repaints(stickers);
    if let Some(centres) = equal_centres(stickers) {
        return Impossibility::EqualCentres(centres, repaints);
    }
    let bad_slots = bad_slots(stickers);
    if bad_slots.is_empty() {
        return Impossibility::Misassembled(defects(stickers));
    }
    if !repaints.is_empty() {
        return Impossibility::WrongSticker(repaints);
    }
    match slips(stickers) {
        slips if slips.is_empty() => Impossibility::BadPieces(bad_slots),
        slips => Impossibility::Slipped(slips),
    }
}

/// The colours that are not there nine times, and how often they are.
pub(crate) fn miscounts(stickers: &Stickers) -> impl Iterator<Item = (Color, usize)> {
    let count = move |color| stickers.iter().filter(|&&shown| shown == color).count();
    let counts = Color::ALL.into_iter().map(move |c| (c, count(c)));
    counts.filter(|&(_, count)| count != 9)
}

fn has_nine_of_each(stickers: &Stickers) -> bool {
    miscounts(stickers).next().is_none()
}

fn pairs<T: Copy, const N: usize>(items: [T; N]) -> impl Iterator<Item = [T; 2]> {
    (0..N).flat_map(move |a| (a + 1..N).map(move |b| [items[a], items[b]]))
}

fn equal_centres(stickers: &Stickers) -> Option<[Sticker; 2]> {
    let mut centres = pairs(Face::ALL.map(Sticker::centre));
    centres.find(|&[a, b]| stickers[a as usize] == stickers[b as usize])
}

/// The slots whose piece exists on no cube, or is in another slot too.
fn bad_slots(stickers: &Stickers) -> Vec<Slot> {
    let facelets = facelets(stickers);
    let identify = |slot: Slot| Some((slot.is_corner(), slot.occupant(&facelets)?.home));
    let found: Vec<_> = Slot::all().map(identify).collect();
    let is_repeated = |piece| found.iter().filter(|&other| other == piece).count() > 1;
    let slots = Slot::all().zip(&found);
    let bad = slots.filter(|(_, piece)| piece.is_none() || is_repeated(*piece));
    bad.map(|(slot, _)| slot).collect()
}

fn defects(stickers: &Stickers) -> Vec<Defect> {
    let pieces = Pieces::read(&facelets(stickers));
    let defects = [
        (pieces.total_twist() != 0).then_some(Defect::TwistedCorner),
        (pieces.total_flip() != 0).then_some(Defect::FlippedEdge),
        pieces.is_odd().then_some(Defect::SwappedPieces),
    ];
    defects.into_iter().flatten().collect()
}

fn is_possible_after(stickers: &Stickers, change: impl FnOnce(&mut Stickers)) -> bool {
    let mut changed = *stickers;
    change(&mut changed);
    is_possible(&changed)
}

fn repaints(stickers: &Stickers) -> Vec<Repaint> {
    let of_sticker = |sticker| Color::ALL.map(|color| Repaint { sticker, color });
    let helps =
        |fix: &Repaint| is_possible_after(stickers, |s| s[fix.sticker as usize] = fix.color);
    let repaints = Sticker::ALL.into_iter().flat_map(of_sticker);
    repaints.filter(helps).collect()
}

/// The explanations by one slip; failing those, by several faces held the wrong way round.
fn slips(stickers: &Stickers) -> Vec<Slip> {
    let helps = |slip: &Slip| is_possible_after(stickers, |stickers| slip.mend(stickers));
    let rotations = |faces| rotations_of(faces).map(Slip::Rotated);
    let exchanges = pairs(Sticker::ALL).map(Slip::Exchanged);
    let mut slips: Vec<Slip> = rotations(1).chain(exchanges).filter(helps).collect();
    if slips.is_empty() && has_nine_of_each(stickers) {
        slips.extend((2..=6).flat_map(rotations).find(helps));
    }
    slips
}

/// Every way to rotate exactly so many faces.
fn rotations_of(faces: usize) -> impl Iterator<Item = Vec<(Face, usize)>> {
    let decode = |code: usize| -> Vec<_> {
        let quarters = Face::ALL.map(|face| (face, code >> (2 * face as usize) & 3));
        quarters.into_iter().filter(|turn| turn.1 > 0).collect()
    };
    let rotations = (0..4_usize.pow(6)).map(decode);
    rotations.filter(move |turns| turns.len() == faces)
}

impl Slip {
    fn stickers(&self) -> Vec<Sticker> {
        let mut stickers = Sticker::ALL.to_vec();
        stickers.retain(|sticker| match self {
            Self::Exchanged(pair) => pair.contains(sticker),
            Self::Rotated(faces) => faces.iter().any(|&(face, _)| face == sticker.face()),
        });
        stickers
    }

    fn mend(&self, stickers: &mut Stickers) {
        match self {
            Self::Exchanged([a, b]) => stickers.swap(*a as usize, *b as usize),
            Self::Rotated(faces) => faces.iter().for_each(|&turn| rotate_face(stickers, turn)),
        }
    }
}

/// Turns a face's nine stickers without the ring around them.
fn rotate_face(stickers: &mut Stickers, (face, quarters): (Face, usize)) {
    let mut turned = *stickers;
    if let Some(turn) = Move::shortest(Layer::Face(face), quarters) {
        turn.permute(&mut turned);
    }
    let own = face as usize * 9..face as usize * 9 + 9;
    stickers[own.clone()].copy_from_slice(&turned[own]);
}
