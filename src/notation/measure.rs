//! Counting moves, and doing without those that cancel.

use super::Algorithm;
use crate::cube::{Layer, Move};

/// The length of some moves in cubers' three metrics. Rotations and full circles count in none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Length {
    /// Any turn of a face is 1, and of a slice 2.
    pub(crate) face_turns: u64,
    /// As `face_turns`, but half turns count double.
    pub(crate) quarter_turns: u64,
    /// Any turn of a face or a slice is 1.
    pub(crate) slice_turns: u64,
}

impl Algorithm {
    pub(crate) fn length(&self) -> Length {
        let mut length = Length::default();
        for turn in self.moves().filter_map(Move::normalized) {
            let faces = match turn.layer() {
                Layer::Face(_) | Layer::Wide(_) => 1,
                Layer::Slice(_) => 2,
                Layer::Whole(_) => 0,
            };
            length.face_turns += faces;
            length.quarter_turns += faces * turn.steps();
            length.slice_turns += faces.min(1);
        }
        length
    }
}

/// The earlier turn that a turn of `layer` would merge with: one of the same layer, with only
/// turns about the same axis after it.
pub(crate) fn merge_partner(moves: &[Move], layer: Layer) -> Option<usize> {
    let is_parallel = |&at: &usize| moves[at].layer().axis() == layer.axis();
    let mut parallel = (0..moves.len()).rev().take_while(is_parallel);
    parallel.find(|&at| moves[at].layer() == layer)
}

/// Merges every turn that has a [`merge_partner`].
pub(crate) fn simplified(moves: impl IntoIterator<Item = Move>) -> Algorithm {
    let mut kept: Vec<Move> = Vec::new();
    for turn in moves {
        let layer = turn.layer();
        let twin = merge_partner(&kept, layer);
        let earlier = twin.map_or(0, |at| kept[at].clockwise_quarters());
        let merged = Move::shortest(layer, earlier + turn.clockwise_quarters());
        let place = twin.map_or(kept.len()..kept.len(), |at| at..at + 1);
        kept.splice(place, merged);
    }
    Algorithm::from_moves(kept)
}
