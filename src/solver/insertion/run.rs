//! Face turns in runs about one axis. Written so, moves that cancel alike are equal.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::cubie::CubieCube;
use crate::search::MoveIndex;

/// No algorithm of the table has more.
pub(crate) const MOST_RUNS: usize = 12;

/// The turns of two opposite faces, as `axis << 4 | near << 2 | far`. Those are the clockwise
/// quarters of U, R or F, and of D, L or B.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Run(pub(crate) u8);

impl Run {
    pub(crate) fn of(turn: MoveIndex) -> Self {
        let (face, quarters) = (turn.face() as u8, turn.number() as u8 % 3 + 1);
        Self((face % 3) << 4 | if face < 3 { quarters << 2 } else { quarters })
    }

    #[inline]
    pub(crate) fn axis(self) -> u8 {
        self.0 >> 4
    }

    #[inline]
    pub(crate) fn quarters(self) -> [u8; 2] {
        [self.0 >> 2 & 3, self.0 & 3]
    }

    /// Another about the same axis.
    #[inline]
    pub(crate) fn with_quarters(self, [near, far]: [u8; 2]) -> Self {
        Self(self.axis() << 4 | (near % 4) << 2 | (far % 4))
    }

    #[inline]
    pub(crate) fn length(self) -> usize {
        usize::from(self.0 & 12 != 0) + usize::from(self.0 & 3 != 0)
    }

    /// With another about the same axis.
    #[inline]
    pub(crate) fn merged(self, other: Self) -> Self {
        let [own, other] = [self, other].map(Self::quarters);
        self.with_quarters([own[0] + other[0], own[1] + other[1]])
    }

    pub(crate) fn inverse(self) -> Self {
        self.with_quarters(self.quarters().map(|quarters| 4 - quarters))
    }

    pub(crate) fn moves(self) -> impl Iterator<Item = MoveIndex> + Clone {
        let turns = [self.axis(), self.axis() + 3]
            .into_iter()
            .zip(self.quarters());
        turns.filter_map(|(face, quarters)| {
            MoveIndex::numbered((3 * face + quarters.checked_sub(1)?).into())
        })
    }

    #[inline]
    pub(crate) fn cubies(self) -> &'static CubieCube {
        static CUBES: LazyLock<[CubieCube; 48]> = LazyLock::new(|| {
            from_fn(|run| CubieCube::of_moves(Run(run as u8).moves().map(MoveIndex::to_move)))
        });
        &CUBES[usize::from(self.0)]
    }
}

/// With all neighbours merged, and without the runs that come to nothing.
pub(crate) fn cancelled(runs: impl IntoIterator<Item = Run>) -> Vec<Run> {
    let mut kept: Vec<Run> = Vec::new();
    for run in runs {
        let merged = kept
            .pop_if(|last| last.axis() == run.axis())
            .map_or(run, |last| last.merged(run));
        kept.extend((merged.length() > 0).then_some(merged));
    }
    kept
}

pub(crate) fn length(runs: &[Run]) -> usize {
    runs.iter().map(|run| run.length()).sum()
}

pub(crate) fn effect(runs: &[Run]) -> CubieCube {
    runs.iter()
        .fold(CubieCube::solved(), |cubies, run| cubies.then(run.cubies()))
}
