//! Here each run of face turns about one axis is taken as one turn. Written so, two sequences that
//! differ only in the order of opposite faces are equal.

use std::array::from_fn;
use std::sync::LazyLock;

use super::moves::MoveIndex;
use super::symmetry::renamed;
use crate::cubie::CubieCube;

/// No algorithm of the insertion table is longer.
pub(crate) const MOST_AXIS_TURNS: usize = 12;

/// The turns of two opposite faces are packed as `axis << 4 | near << 2 | far`. Those are the
/// clockwise quarters of U, R or F, and of D, L or B.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct AxisTurn(pub(crate) u8);

impl AxisTurn {
    pub(crate) fn of(turn: MoveIndex) -> Self {
        let (face, quarters) = (turn.face() as u8, turn.number() as u8 % 3 + 1);
        Self((face % 3) << 4 | if face < 3 { quarters << 2 } else { quarters })
    }

    /// Returns the face turns that stand for a turn of the slice between them, by 0 to 3 quarters
    /// the way that U, R or F turns. For `E'` they are `U' D`.
    pub(crate) fn of_slice(axis: u8, quarters: u8) -> Self {
        Self(axis << 4).with_quarters([4 - quarters, quarters])
    }

    /// Names this turn by the centres that such a slice has brought to its faces. After `E'`, the
    /// front has the centre of R, and the right has that of B.
    pub(crate) fn after_slice(self, axis: u8, quarters: u8) -> Self {
        (0..quarters).fold(self, |turn, _| {
            let [near, far] = turn.quarters();
            match (3 + turn.axis() - axis) % 3 {
                0 => turn,
                1 => Self(((axis + 2) % 3) << 4).with_quarters([far, near]),
                _ => Self(((axis + 1) % 3) << 4).with_quarters([near, far]),
            }
        })
    }

    #[inline]
    pub(crate) fn axis(self) -> u8 {
        self.0 >> 4
    }

    #[inline]
    pub(crate) fn quarters(self) -> [u8; 2] {
        [self.0 >> 2 & 3, self.0 & 3]
    }

    /// Returns another turn about the same axis.
    #[inline]
    pub(crate) fn with_quarters(self, [near, far]: [u8; 2]) -> Self {
        Self(self.axis() << 4 | (near % 4) << 2 | (far % 4))
    }

    #[inline]
    pub(crate) fn length(self) -> usize {
        usize::from(self.0 & 12 != 0) + usize::from(self.0 & 3 != 0)
    }

    /// Adds another turn about the same axis.
    #[inline]
    pub(crate) fn merged(self, other: Self) -> Self {
        let [own, other] = [self, other].map(Self::quarters);
        self.with_quarters([own[0] + other[0], own[1] + other[1]])
    }

    pub(crate) fn inverse(self) -> Self {
        self.with_quarters(self.quarters().map(|quarters| 4 - quarters))
    }

    /// Returns the turn as it is seen through the symmetry of this number.
    pub(crate) fn image(self, symmetry: usize) -> Self {
        let seen = self.moves().map(|turn| Self::of(renamed(turn, symmetry)));
        seen.reduce(Self::merged).unwrap_or_default()
    }

    pub(crate) fn moves(self) -> impl Iterator<Item = MoveIndex> + Clone {
        (0..2).filter_map(move |side: u8| {
            let amount = self.quarters()[usize::from(side)].checked_sub(1)?;
            MoveIndex::numbered((3 * self.axis() + 9 * side + amount).into())
        })
    }

    #[inline]
    pub(crate) fn cubies(self) -> &'static CubieCube {
        static CUBES: LazyLock<[CubieCube; 48]> = LazyLock::new(|| {
            from_fn(|run| CubieCube::of_moves(AxisTurn(run as u8).moves().map(MoveIndex::to_move)))
        });
        &CUBES[usize::from(self.0)]
    }
}

/// Merges all neighbours about one axis, and drops the turns that come to nothing.
pub(crate) fn cancelled(runs: impl IntoIterator<Item = AxisTurn>) -> Vec<AxisTurn> {
    let mut kept: Vec<AxisTurn> = Vec::new();
    for run in runs {
        let merged = kept
            .pop_if(|last| last.axis() == run.axis())
            .map_or(run, |last| last.merged(run));
        if merged.length() > 0 {
            kept.push(merged);
        }
    }
    kept
}

pub(crate) fn length(runs: &[AxisTurn]) -> usize {
    runs.iter().map(|run| run.length()).sum()
}

pub(crate) fn effect(runs: &[AxisTurn]) -> CubieCube {
    runs.iter()
        .fold(CubieCube::solved(), |cubies, run| cubies.then(run.cubies()))
}
