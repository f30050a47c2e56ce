//! Measures an algorithm, and derives others from it.

use super::algorithm::Algorithm;
use crate::cube::{Layer, Move, Rotation, Sticker};

/// The length of some moves in three metrics. Rotations and full circles count in none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Length {
    /// Any turn of a face counts 1, and of a slice 2.
    pub face_turns: u64,
    /// Like `face_turns`, but half turns count double.
    pub quarter_turns: u64,
    /// Any turn of a face or a slice counts 1.
    pub slice_turns: u64,
}

impl Algorithm {
    /// Measures the algorithm as it is written.
    ///
    /// ```
    /// let algorithm: cube::Algorithm = "M2 U y".parse()?;
    /// let length = algorithm.length();
    /// assert_eq!((length.face_turns, length.quarter_turns, length.slice_turns), (3, 5, 2));
    /// # Ok::<(), cube::ParseError>(())
    /// ```
    pub fn length(&self) -> Length {
        let mut length = Length::default();
        for turn in self.moves().filter_map(Move::normalized) {
            let faces = match turn.layer() {
                Layer::Face(_) | Layer::Wide(_) => 1,
                Layer::Slice(_) => 2,
                Layer::Whole(_) => 0,
            };
            length.face_turns += faces;
            length.quarter_turns += faces * turn.quarters();
            length.slice_turns += faces.min(1);
        }
        length
    }

    /// Returns the same effect without turns that merge or cancel: `R L R U U'` becomes `R2 L`.
    #[must_use]
    pub fn simplified(&self) -> Self {
        simplified(self.moves())
    }

    /// Reflects the algorithm between left and right: `R U` becomes `L' U'`.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        self.moves().map(Move::mirrored).collect()
    }

    /// Returns the same effect on the pieces by face turns alone, which leave the centres in place.
    pub(crate) fn in_face_turns(&self) -> Self {
        simplified(face_turns(self.moves()).flatten().flatten())
    }

    /// Counts the repeats that bring every sticker home, the centres too.
    pub fn order(&self) -> usize {
        let mut stickers = Sticker::ALL;
        self.moves().for_each(|turn| turn.permute(&mut stickers));
        let lengths = cycles(54, |place| stickers[place] as usize).map(|cycle| cycle.len());
        lengths.fold(1, |order, length| order / gcd(order, length) * length)
    }
}

/// Returns for each move the face turns with the same effect, named as the cube was held at first.
pub(crate) fn face_turns(
    moves: impl Iterator<Item = Move>,
) -> impl Iterator<Item = [Option<Move>; 2]> {
    let mut hold = Rotation::NONE;
    moves.map(move |turn| {
        let leading = turn.layer().leading_face();
        let [near, far] = [leading, leading.opposite()]
            .map(|face| turn.with_layer(Layer::Face(hold.source(face))));
        if turn.face().is_none() {
            hold = hold.then([turn]);
        }
        match turn.layer() {
            Layer::Face(_) => [Some(near), None],
            Layer::Wide(_) => [Some(far), None],
            Layer::Slice(_) => [Some(far), Some(near.inverse())],
            Layer::Whole(_) => [None, None],
        }
    })
}

/// Returns the earlier turn that a turn of `layer` would merge with: one of the same layer, with
/// only turns about the same axis after it.
pub(crate) fn merge_partner(moves: &[Move], layer: Layer) -> Option<usize> {
    let is_parallel = |&at: &usize| moves[at].layer().axis() == layer.axis();
    let mut parallel = (0..moves.len()).rev().take_while(is_parallel);
    parallel.find(|&at| moves[at].layer() == layer)
}

/// Returns the moves that take some back.
pub(crate) fn undone(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|turn| turn.inverse()).collect()
}

/// Merges every turn that has a [`merge_partner`].
pub(crate) fn simplified(moves: impl IntoIterator<Item = Move>) -> Algorithm {
    let mut kept = Vec::new();
    moves.into_iter().for_each(|turn| merge(&mut kept, turn));
    Algorithm::from_iter(kept)
}

fn merge(kept: &mut Vec<Move>, turn: Move) {
    let layer = turn.layer();
    let twin = merge_partner(kept, layer);
    let earlier = twin.map_or(0, |at| kept[at].clockwise_quarters());
    let merged = Move::shortest(layer, earlier + turn.clockwise_quarters());
    match (twin, merged) {
        (Some(at), Some(merged)) => kept[at] = merged,
        (Some(at), None) => _ = kept.remove(at),
        (None, _) => kept.extend(merged),
    }
}

/// Returns the cycles of a permutation, each from its lowest member.
pub(crate) fn cycles(
    size: usize,
    next: impl Fn(usize) -> usize,
) -> impl Iterator<Item = Vec<usize>> {
    let through = move |start| -> Vec<usize> {
        let onward = |&member: &usize| Some(next(member)).filter(|&next| next != start);
        std::iter::successors(Some(start), onward).collect()
    };
    let starts_lowest = |cycle: &Vec<usize>| cycle.iter().min() == cycle.first();
    (0..size).map(through).filter(starts_lowest)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
