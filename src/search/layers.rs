//! Any layers to search with, and the sequences of their turns that are worth making.

use std::array::from_fn;

use super::stickers::Permutation;
use crate::cube::{Layer, Move};
use crate::notation::Algorithm;

/// No search looks at a longer sequence.
const COUNTED_LENGTHS: usize = 32;

/// It holds a quarter turn for each layer that may turn any way, and a half turn for each that may
/// make only those. They stand in the order of [`Layer::ALL`].
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Layers(Vec<Move>);

/// The moves of some layers, and which may follow which.
///
/// Turns about one axis commute, and with inner layers they overlap too: `R M'` is `Rw`. So of all
/// runs of such turns that do the same, only one of the shortest is ever made.
pub(crate) struct Sequences {
    pub(super) moves: Vec<Move>,
    /// The index of each of them, by its layer and its clockwise quarters.
    indices: [[Option<usize>; 4]; Layer::ALL.len()],
    /// The runs of turns about one axis that are worth making. The first is the empty one.
    runs: Vec<AxisRun>,
    /// The number of sequences of each length.
    counts: Vec<u64>,
}

struct AxisRun {
    moves: Vec<Move>,
    effect: Permutation,
    /// The index of each move that may come next, and of the run that it then ends.
    next: Vec<(usize, usize)>,
}

impl Layers {
    /// Reads `RUF`, `<R, U, M, r>` in any kind of brackets, or `U R2` for half turns of R.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let moves: Algorithm = text
            .replace(|mark| " ,<>⟨⟩[]{}()".contains(mark), "")
            .parse()
            .ok()?;
        let turns = Vec::from_iter(moves.moves());
        let is_plain = |turn: &Move| !turn.is_rotation() && (1..=2).contains(&turn.quarter_turns());
        (!turns.is_empty() && turns.iter().all(is_plain)).then(|| Self::of(&turns))
    }

    fn of(turns: &[Move]) -> Self {
        let least = |layer| {
            let amounts = [Move::clockwise(layer), Move::half(layer)];
            amounts.into_iter().find(|turn| turns.contains(turn))
        };
        Self(Layer::ALL.into_iter().filter_map(least).collect())
    }

    pub(crate) fn renamed(&self, rename: impl Fn(Move) -> Move) -> Self {
        let renamed = |turn: &Move| turn.with_layer(rename(*turn).layer());
        Self::of(&Vec::from_iter(self.0.iter().map(renamed)))
    }

    pub(crate) fn are_faces(&self) -> bool {
        self.0.iter().all(|turn| turn.face().is_some())
    }

    pub(super) fn generators(&self) -> impl Iterator<Item = Permutation> {
        self.0.iter().map(|&turn| Permutation::of_moves([turn]))
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        let turns = |&turn: &Move| match turn.layer() {
            _ if turn.is_half() => vec![turn],
            layer => vec![turn, Move::half(layer), turn.inverse()],
        };
        self.0.iter().flat_map(turns).collect()
    }
}

impl Sequences {
    pub(super) fn new(layers: &Layers) -> Self {
        let moves = layers.moves();
        let index = |turn| moves.iter().position(|&known| Some(known) == turn);
        let mut sequences = Self {
            indices: Layer::ALL.map(|layer| from_fn(|n| index(Move::shortest(layer, n)))),
            moves,
            runs: vec![AxisRun::new(Vec::new())],
            counts: Vec::new(),
        };
        let mut extended = 0;
        while extended < sequences.runs.len() {
            sequences.extend(extended);
            extended += 1;
        }
        sequences.counts = sequences.counted();
        sequences
    }

    /// Shorter runs are extended first, so the first with an effect is one of its shortest.
    fn extend(&mut self, index: usize) {
        for (number, &turn) in self.moves.iter().enumerate() {
            let run = &self.runs[index];
            if !run.moves.iter().all(|made| is_parallel(made, &turn)) {
                let alone = self.runs[0].next[number];
                self.runs[index].next.push(alone);
                continue;
            }
            let longer = AxisRun::new([&run.moves[..], &[turn]].concat());
            if self.run(&longer.effect).is_none() {
                let next = (number, self.runs.len());
                self.runs[index].next.push(next);
                self.runs.push(longer);
            }
        }
    }

    fn run(&self, effect: &Permutation) -> Option<&AxisRun> {
        self.runs.iter().find(|run| run.effect == *effect)
    }

    #[inline]
    pub(super) fn index(&self, turn: Move) -> Option<usize> {
        self.indices[usize::from(turn.layer().index())][turn.clockwise_quarters()]
    }

    /// Returns what may follow a run, as in [`AxisRun::next`].
    #[inline]
    pub(super) fn after(&self, run: usize) -> &[(usize, usize)] {
        &self.runs[run].next
    }

    fn counted(&self) -> Vec<u64> {
        let (mut by_run, mut counts) = (vec![1_u64; self.runs.len()], Vec::new());
        for _ in 0..COUNTED_LENGTHS {
            counts.push(by_run[0]);
            let add = |sum: u64, next: &(usize, usize)| sum.saturating_add(by_run[next.1]);
            by_run = self
                .runs
                .iter()
                .map(|run| run.next.iter().fold(0, add))
                .collect();
        }
        counts
    }

    /// Counts the sequences of a length.
    pub(super) fn count(&self, length: usize) -> u64 {
        self.counts.get(length).copied().unwrap_or(u64::MAX)
    }

    /// Returns some moves as they are spelt here, unless one of their runs could be shorter.
    pub(crate) fn spelling(&self, moves: &[Move]) -> Option<Vec<Move>> {
        let mut spelt = Vec::new();
        for run in moves.chunk_by(is_parallel) {
            spelt.extend(&self.run(&Permutation::of_moves(run.iter().copied()))?.moves);
        }
        (spelt.len() == moves.len()).then_some(spelt)
    }
}

impl AxisRun {
    fn new(moves: Vec<Move>) -> Self {
        Self {
            effect: Permutation::of_moves(moves.iter().copied()),
            moves,
            next: Vec::new(),
        }
    }
}

pub(crate) fn is_parallel(a: &Move, b: &Move) -> bool {
    a.layer().axis() == b.layer().axis()
}
