//! The corners' half of the coordinate, and its classes under the 16 symmetries.

use std::array::from_fn;

use super::maps::{Maps, PerCubie};
use crate::cubie::CubieCube;
use crate::tables::coordinate::TWISTS;
use crate::tables::{CORNERS, MoveSet, PackedCube, Placement};

/// The twist, and above it a bit for each of seven slots that holds a corner of the U layer.
const VALUES: usize = TWISTS << 7;
const UNSEEN: Class = Class(u32::MAX);

/// What the coordinate records of the corners. With less, the table is smaller and knows less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CornerAspects {
    pub(super) twist: bool,
    pub(super) layer: bool,
}

/// A set of values that symmetries exchange, and the symmetry that takes one of them to the
/// value that stands for all.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Class(u32);

pub(super) struct CornerClasses {
    /// By value.
    classes: Vec<Class>,
    /// A cube for each class, with the value that stands for it.
    pub(super) samples: Vec<PackedCube>,
    /// By slot: what a corner adds to the value of each symmetry's image.
    terms: [PerCubie<[u32; 16]>; CORNERS],
}

impl Class {
    fn new(number: usize, symmetry: usize) -> Self {
        Self((number << 4 | symmetry) as u32)
    }

    #[inline(always)]
    pub(super) fn number(self) -> usize {
        self.0 as usize >> 4
    }

    #[inline(always)]
    pub(super) fn symmetry(self) -> usize {
        self.0 as usize % 16
    }
}

impl CornerAspects {
    /// What a cubie adds to the value. The last slot's corner follows from the others.
    pub(super) fn term(self, placement: Placement) -> u32 {
        let slot = u32::from(placement.slot);
        let cubie = placement.cubie();
        if slot >= 7 {
            return 0;
        }
        let twist = u32::from(self.twist) * u32::from(cubie.orientation) * 3_u32.pow(slot);
        twist + (u32::from(self.layer && cubie.home < 4) << slot) * TWISTS as u32
    }
}

impl CornerClasses {
    /// Numbers the classes as a breadth-first search meets them, the solved cube's first.
    pub(super) fn new(aspects: CornerAspects, maps: &Maps) -> Self {
        let terms = |at| from_fn(|symmetry| aspects.term(maps.symmetries[symmetry].image(at)));
        let mut classes = Self {
            classes: vec![UNSEEN; VALUES],
            samples: Vec::new(),
            terms: from_fn(|slot| PerCubie::new(slot, terms)),
        };
        classes.meet(PackedCube::of(&CubieCube::solved()), maps);
        let mut next = 0;
        while let Some(&sample) = classes.samples.get(next) {
            MoveSet::ALL.for_each(|turn| classes.meet(maps.moves[turn].apply(&sample), maps));
            next += 1;
        }
        classes
    }

    fn meet(&mut self, cube: PackedCube, maps: &Maps) {
        let images = self.images(&cube);
        if self.classes[images[0] as usize] != UNSEEN {
            return;
        }
        for (image, back) in images.into_iter().zip(maps.inverses) {
            self.classes[image as usize] = Class::new(self.samples.len(), back);
        }
        self.samples.push(cube);
    }

    /// The cube's value as seen through each symmetry.
    fn images(&self, cube: &PackedCube) -> [u32; 16] {
        let terms = self.terms.iter().zip(cube.0);
        terms.fold([0; 16], |sums, (terms, filling)| {
            from_fn(|symmetry| sums[symmetry] + terms.get(filling)[symmetry])
        })
    }

    #[inline(always)]
    pub(super) fn class(&self, value: u32) -> Class {
        self.classes[value as usize]
    }

    /// A cube's class with every symmetry that fits: symmetric corners have several.
    pub(super) fn all_classes(&self, cube: &PackedCube) -> impl Iterator<Item = Class> + use<> {
        let images = self.images(cube);
        let class = self.class(images[0]);
        let fitting = (0..16).filter(move |&other| images[other] == images[class.symmetry()]);
        fitting.map(move |symmetry| Class::new(class.number(), symmetry))
    }
}
