//! What the bounds have said about a position, and what follows for its moves.
//!
//! A position is cut off if any of its six views is further from solved than the moves left. A view
//! that is exactly so far *closes* its axis: a last turn on that axis would bring the view no
//! nearer, so no solution ends with one, or for a view of the inverse, begins with one.

use super::coordinates::{INVERSE, WHOLE};
use crate::tables::{MoveIndex, MoveSet};

/// The findings are four bytes, each with a bit for each view.
#[derive(Clone, Copy, Default)]
pub(super) struct Findings(u32);

/// No solution has a turn on the view's axis at that end.
const CLOSED: u32 = 1;
/// The view will close its axis if the next move leaves it as it is.
const CLOSING: u32 = 1 << 8;
/// The view's phase 1 needs all the moves that are left. No half turn changes whether phase 1 is
/// over, so no solution has one at that end.
const TIGHT: u32 = 1 << 16;
const TOO_FAR: u32 = 1 << 24;

/// The order in which to look up the views, four bits each, the first one lowest.
#[derive(Clone, Copy, Default)]
pub(super) struct ViewOrder(u32);

/// The whole cube comes after the six views in each order.
pub(super) const WHOLE_PLACE: usize = 6;

/// An order is picked by the parent's tight views and by the move's axis. A tight view is the most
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

/// For each set of closed axes, this has the moves that remain.
const OPEN: [u32; 8] = [
    0o777_777, 0o770_770, 0o707_707, 0o700_700, 0o077_077, 0o070_070, 0o007_007, 0,
];

impl Findings {
    pub(super) const CLOSING: Self = Self(CLOSING);
    pub(super) const CLOSED: Self = Self(CLOSED);
    pub(super) const TIGHT: Self = Self(TIGHT | CLOSED);
    pub(super) const TOO_FAR: Self = Self(TOO_FAR);

    /// Adds what was found for a view.
    #[inline(always)]
    pub(super) fn with(self, found: Self, view: usize) -> Self {
        Self(self.0 | found.0 << view)
    }

    /// Says whether no view is too far, and each end has an open axis.
    ///
    /// The lowest byte has three bits for the axes that are closed at each end, and above each three
    /// a bit that is always clear, since the whole cube is only ever found too far:
    ///
    /// ```text
    /// bit    7   6 5 4     3   2 1 0
    ///        0   inverse   0   cube
    /// 0x11           1             1
    /// ```
    ///
    /// Adding 1 to three bits carries into the clear bit only if all three are set. So `0x88` shows
    /// an end at which no axis is left for a move, and nothing else. A false alarm here would cut off
    /// a solution, and the proof that none is shorter would be void.
    #[inline(always)]
    pub(super) fn is_viable(self) -> bool {
        (self.0 + 0x11) & (0x88 | (0xFF * TOO_FAR)) == 0
    }

    /// Returns what holds for a child before any look-up. `other_end` is the latest move at that
    /// end.
    #[inline(always)]
    pub(super) fn after(self, turn: MoveIndex, other_end: Option<MoveIndex>) -> Self {
        let kept = INVERSE + turn.face() % 3;
        let inherited = (self.0 >> kept & CLOSING) / CLOSING * CLOSED;
        // After the second face of an axis, the first may not follow.
        let closed_by = |turn: MoveIndex| 1 << turn.face() >> 3;
        Self(inherited << kept | closed_by(turn) << INVERSE | other_end.map_or(0, closed_by))
    }

    #[inline(always)]
    pub(super) fn order_after(self, turn: MoveIndex) -> ViewOrder {
        let views = ORDERS[(self.0 / TIGHT) as usize % 8][turn.face() % 3];
        ViewOrder(views | (WHOLE as u32) << (4 * WHOLE_PLACE))
    }

    /// Returns the moves with which a solution may begin.
    #[inline(always)]
    pub(super) fn open_moves(self) -> MoveSet {
        let is_tight = self.0 & ((7 * TIGHT) << INVERSE) != 0;
        let halves = MoveSet(u32::from(is_tight) * MoveSet::HALF_TURNS.0);
        MoveSet(OPEN[(self.0 >> INVERSE) as usize % 8]).without(halves)
    }

    /// Returns the same findings for the inverse of the cube.
    #[inline(always)]
    pub(super) fn inverse(self) -> Self {
        const OWN: u32 = 0x0F0F_0F0F;
        Self((self.0 & OWN) << INVERSE | self.0 >> INVERSE & OWN)
    }
}

impl ViewOrder {
    #[inline(always)]
    pub(super) fn view(self, round: usize) -> usize {
        (self.0 >> (4 * round)) as usize % 8
    }
}
