//! The cube's symmetries are its rotations and their mirror images. This module finds those that a
//! position has, and the moves that they make alike.

use std::array::from_fn;
use std::sync::LazyLock;

use super::moves::{MOVE_CUBES, MoveIndex, MoveSet, Path, each_bit};
use crate::cube::Face::*;
use crate::cube::{Move, Rotation, Sticker};
use crate::cubie::{Cubie, CubieCube, Placement, SLOTS, Slot};

/// Of the 48 symmetries, sixteen in a row bring the same axis upright: U-D, then R-L, then F-B. Those
/// are eight rotations, then the same in a mirror. The very first changes nothing.
pub(crate) static SYMMETRIES: LazyLock<[Symmetry; 48]> = LazyLock::new(|| {
    let rotations = [D, U, R, L, B, F].map(Rotation::around);
    from_fn(|index| {
        Symmetry::new(
            rotations.as_flattened()[index / 16 * 8 + index % 8],
            index % 16 >= 8,
        )
    })
});

static MOVE_IMAGES: LazyLock<[[MoveIndex; 18]; 48]> = LazyLock::new(|| {
    let named = |image| {
        { MoveSet::ALL }
            .find(|&turn| MOVE_CUBES[turn] == image)
            .unwrap_or_default()
    };
    SYMMETRIES.map(|symmetry| MOVE_CUBES.map(|turn| named(symmetry.image(&turn))))
});

/// Returns a move as it is seen through the symmetry of this number.
#[inline]
pub(crate) fn renamed(turn: MoveIndex, symmetry: usize) -> MoveIndex {
    MOVE_IMAGES[symmetry][turn]
}

/// Returns the number of the symmetry that undoes the one of this number.
pub(crate) fn inverse_symmetry(symmetry: usize) -> usize {
    static INVERSES: LazyLock<[usize; 48]> = LazyLock::new(|| {
        MOVE_IMAGES.map(|images| {
            let undoes = |&other: &usize| images.map(|turn| renamed(turn, other)) == MOVE_IMAGES[0];
            (0..48).find(undoes).unwrap_or_default()
        })
    });
    INVERSES[symmetry]
}

/// For each side of each slot, this has the slot and the side that the symmetry takes it to.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry([[(u8, u8); 3]; SLOTS]);

impl Symmetry {
    fn new(rotation: Rotation, is_mirrored: bool) -> Self {
        let mut sources = if is_mirrored {
            Sticker::ALL.map(Sticker::mirrored)
        } else {
            Sticker::ALL
        };
        rotation.moves().for_each(|turn| turn.permute(&mut sources));
        let mut images = [(0, 0); 54];
        for (slot, number) in Slot::all().zip(0..) {
            for (&sticker, side) in slot.stickers().iter().zip(0..) {
                images[sources[sticker as usize] as usize] = (number, side);
            }
        }
        let slots = Vec::from_iter(Slot::all().map(Slot::stickers));
        Self(from_fn(|slot| {
            from_fn(|side| images[slots[slot][side % slots[slot].len()] as usize])
        }))
    }

    /// Returns the slot to which this symmetry takes a slot.
    pub(crate) fn slot(&self, slot: usize) -> usize {
        self.0[slot][0].0.into()
    }

    /// Returns a placement as seen through this symmetry. It is enough to follow its first sticker.
    #[inline]
    pub(crate) fn placement(&self, at: Placement) -> Placement {
        let (first, sides) = at.kind();
        let (home, home_side) = self.0[first + at.cubie.home()][0];
        let (slot, side) = self.0[at.slot][usize::from(at.cubie.orientation())];
        Placement {
            slot: slot.into(),
            cubie: Cubie::new(usize::from(home) - first, side).turned(sides - home_side, sides),
        }
    }

    /// Returns the same cube seen through this symmetry, with its faces renamed to match.
    pub(crate) fn image(&self, cubies: &CubieCube) -> CubieCube {
        CubieCube::with(cubies.placements().map(|at| self.placement(at)))
    }
}

/// A way to look at a cube that changes no distance: through a symmetry, and perhaps inverted.
#[derive(Clone, Copy)]
pub(crate) struct Image {
    pub(crate) symmetry: usize,
    pub(crate) is_inverted: bool,
}

impl Image {
    pub(crate) fn both(symmetry: usize) -> [Self; 2] {
        [false, true].map(|is_inverted| Self {
            symmetry,
            is_inverted,
        })
    }

    pub(crate) fn of_cube(self, cubies: &CubieCube) -> CubieCube {
        let image = SYMMETRIES[self.symmetry].image(cubies);
        if self.is_inverted {
            image.inverse()
        } else {
            image
        }
    }

    /// Makes a solution of a cube into one of its image.
    pub(crate) fn of_solution(self, moves: &[MoveIndex]) -> Vec<Move> {
        let images = moves.iter().map(|&turn| renamed(turn, self.symmetry));
        if self.is_inverted {
            images.rev().map(|turn| turn.inverse().to_move()).collect()
        } else {
            images.map(MoveIndex::to_move).collect()
        }
    }

    /// Returns the way from the image back to the cube.
    pub(crate) fn back(self) -> Self {
        Self {
            symmetry: inverse_symmetry(self.symmetry),
            ..self
        }
    }
}

/// The lowest of a value's images under the 16 upright symmetries.
#[derive(Clone, Copy)]
pub(crate) struct Lowest {
    pub(crate) image: u32,
    /// A bit for each symmetry that gives it. There are several only if the value is symmetric.
    pub(crate) symmetries: u16,
}

impl Lowest {
    pub(crate) fn of(images: [impl Into<u32>; 16]) -> Self {
        let images = images.map(Into::into);
        let image = images.into_iter().fold(u32::MAX, u32::min);
        let symmetries = (0..16)
            .map(|index| u16::from(images[index] == image) << index)
            .sum();
        Self { image, symmetries }
    }
}

/// A bit for each symmetry that leaves a cube and the moves made on it as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stabilizer(u64);

impl Stabilizer {
    pub(crate) const TRIVIAL: Self = Self(1);
    pub(crate) const UPRIGHT: Self = Self((1 << 16) - 1);
    pub(crate) const ALL: Self = Self((1 << 48) - 1);

    /// Keeps the symmetries that the cube has.
    pub(crate) fn of(self, cubies: &CubieCube) -> Self {
        self.filtered(|index| SYMMETRIES[index].image(cubies) == *cubies)
    }

    pub(crate) fn after(self, turn: MoveIndex) -> Self {
        self.filtered(|index| renamed(turn, index) == turn)
    }

    /// Returns the first of each set of moves that are images of each other.
    pub(crate) fn distinct_moves(self) -> MoveSet {
        let is_first = |turn| self.members().all(|index| renamed(turn, index) >= turn);
        MoveSet::ALL.filtered(is_first)
    }

    /// Returns the sequences of a length that may follow a move, and of those that are images of each
    /// other only one.
    pub(crate) fn sequences(self, last: Option<MoveIndex>, length: usize) -> Vec<Path> {
        let longer = |path: Path| {
            let own = path.moves().fold(self, Self::after);
            let turns = MoveSet::after(path.last().or(last)) & own.distinct_moves();
            turns.map(move |turn| path.then(turn))
        };
        let mut all = vec![Path::default()];
        for _ in 0..length {
            all = all.into_iter().flat_map(longer).collect();
        }
        all
    }

    fn filtered(self, test: impl Fn(usize) -> bool) -> Self {
        let kept = self.members().filter(|&index| test(index));
        Self(kept.fold(1, |bits, index| bits | 1 << index))
    }

    /// Returns the numbers of the symmetries, without the first, which changes nothing.
    pub(crate) fn members(self) -> impl Iterator<Item = usize> {
        each_bit(self.0 & !1)
    }
}
