//! Seeded random cases for the property tests.

use cube::{Axis, Face, Layer, Move};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub(crate) fn face_layers() -> Vec<Layer> {
    Face::ALL.map(Layer::Face).to_vec()
}

pub(crate) fn all_layers() -> Vec<Layer> {
    let axes = [Axis::X, Axis::Y, Axis::Z];
    let mut layers = face_layers();
    layers.extend(Face::ALL.map(Layer::Wide));
    layers.extend(axes.map(Layer::Slice));
    layers.extend(axes.map(Layer::Whole));
    layers
}

pub(crate) struct Chance(Xoshiro256PlusPlus);

impl Chance {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub(crate) fn moves(&mut self, layers: &[Layer], count: usize) -> Vec<Move> {
        let kinds = [Move::clockwise, Move::counter_clockwise, Move::half];
        let turn = |_| self.pick(&kinds)(self.pick(layers));
        (0..count).map(turn).collect()
    }
}
