//! What the table has said about a position, and what follows for its moves.
//!
//! A position is cut off if any of its six views is further from solved than the moves left. A view
//! that is exactly so far *closes* its axis: a last turn on that axis would bring the view no nearer,
//! so no solution ends with one, or for a view of the inverse, begins with one.

use std::cmp::Ordering;

use super::coordinates::INVERSE;
use crate::tables::{MoveIndex, MoveSet};

/// Four bytes, each with a bit for each view.
#[derive(Clone, Copy, Default)]
pub(super) struct Findings(u32);

/// No solution has a turn on the view's axis at that end.
const CLOSED: u32 = 1;
/// The view's bound is at least one less than the moves left, at least as high, and higher.
const NEARLY_TIGHT: u32 = 1 << 8;
const TIGHT: u32 = 1 << 16;
const TOO_FAR: u32 = 1 << 24;

/// The order in which to look up the views, four bits each, the first one lowest.
#[derive(Clone, Copy, Default)]
pub(super) struct ViewOrder(u32);

/// By the parent's own views that are tight, and by the axis of the move. A tight view is the most
/// likely to cut the child off, and one that is not tight the least. The inverse's view along the
/// move's axis is the parent's, and comes last.
const ORDERS: [[u32; 3]; 8] = [
    [0x421_065, 0x521_064, 0x621_054],
    [0x421_650, 0x521_640, 0x621_540],
    [0x420_651, 0x520_641, 0x620_541],
    [0x426_510, 0x526_410, 0x625_410],
    [0x410_652, 0x510_642, 0x610_542],
    [0x416_520, 0x516_420, 0x615_420],
    [0x406_521, 0x506_421, 0x605_421],
    [0x465_210, 0x564_210, 0x654_210],
];

/// By the closed axes: the moves that remain.
const OPEN: [u32; 8] = [
    0o777_777, 0o770_770, 0o707_707, 0o700_700, 0o077_077, 0o070_070, 0o007_007, 0,
];

impl Findings {
    /// What a bound says of view 0.
    pub(super) fn of_bound(bound: usize, left: usize) -> Self {
        let facts = [
            (left - 1, NEARLY_TIGHT),
            (left, TIGHT | CLOSED),
            (left + 1, TOO_FAR),
        ];
        Self(
            facts
                .map(|(least, fact)| u32::from(bound >= least) * fact)
                .iter()
                .sum(),
        )
    }

    /// Adds what was found for view 0, as found for another.
    #[inline(always)]
    pub(super) fn with(self, found: Self, view: usize) -> Self {
        Self(self.0 | found.0 << view)
    }

    /// Whether no view is too far, and each end has an open axis.
    #[inline(always)]
    pub(super) fn is_viable(self) -> bool {
        (self.0 + 0x11) & (0x88 | (0xFF * TOO_FAR)) == 0
    }

    /// What holds for a child before any look-up. `other_end` is the latest move at that end.
    #[inline(always)]
    pub(super) fn after(self, turn: MoveIndex, other_end: Option<MoveIndex>) -> Self {
        let kept = INVERSE + turn.face() % 3;
        let inherited =
            (self.0 >> kept & NEARLY_TIGHT) / NEARLY_TIGHT * (NEARLY_TIGHT | TIGHT | CLOSED);
        // After the second face of an axis, the first may not follow.
        let closed_by = |turn: MoveIndex| 1 << turn.face() >> 3;
        Self(inherited << kept | closed_by(turn) << INVERSE | other_end.map_or(0, closed_by))
    }

    #[inline(always)]
    pub(super) fn order_after(self, turn: MoveIndex) -> ViewOrder {
        ViewOrder(ORDERS[(self.0 / TIGHT) as usize % 8][turn.face() % 3])
    }

    /// The moves with which a solution may begin.
    #[inline(always)]
    pub(super) fn open_moves(self) -> MoveSet {
        MoveSet(OPEN[(self.0 >> INVERSE) as usize % 8])
    }

    /// The same findings for the inverse of the cube.
    #[inline(always)]
    pub(super) fn inverse(self) -> Self {
        const OWN: u32 = 0x0F0F_0F0F;
        Self((self.0 & OWN) << INVERSE | self.0 >> INVERSE & OWN)
    }
}

impl ViewOrder {
    /// How many views are worth looking up with so many moves left. The last one's findings come
    /// from the parent, if that was looked up.
    #[inline(always)]
    pub(super) fn rounds(left: usize, reach: usize) -> usize {
        match left.cmp(&reach) {
            Ordering::Less => 5,
            Ordering::Equal => 6,
            Ordering::Greater => 0,
        }
    }

    #[inline(always)]
    pub(super) fn view(self, round: usize) -> usize {
        (self.0 >> (4 * round)) as usize % 8
    }
}
