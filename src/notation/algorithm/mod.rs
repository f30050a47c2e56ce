//! A sequence of moves, with long repeats kept folded.

mod walk;

use std::fmt;
use std::sync::Arc;

use crate::cube::Move;
use walk::Moves;

/// A group of at most so many steps takes less room written out than folded.
const UNFOLDED_STEPS: u64 = 128;

/// A sequence of moves. Repeats stay folded until they are played, so `(R U)999999` is small.
///
/// Two algorithms are equal when they write out the same moves.
///
/// ```
/// use cube::{Algorithm, Cube};
///
/// let algorithm: Algorithm = "[F: [R, U]]".parse()?;
/// assert_eq!(algorithm.to_string(), "F R U R' U' F'");
///
/// let mut cube = Cube::default();
/// cube.apply(algorithm.moves());
/// cube.apply(algorithm.inverse().moves());
/// assert!(cube.is_solved());
/// # Ok::<(), cube::ParseError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Algorithm {
    moves: Vec<Move>,
    groups: Vec<Group>,
    steps: u64,
}

/// A folded stretch of an algorithm. It is never empty.
#[derive(Clone, Debug)]
struct Group {
    /// How many of the enclosing algorithm's plain moves come before it.
    at: usize,
    body: Arc<Algorithm>,
    repeat: Repeat,
}

/// What a count and a prime ask for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Repeat {
    pub(super) times: u64,
    pub(super) inverted: bool,
}

impl Repeat {
    pub(super) const ONCE: Self = Self::forward(1);

    const fn forward(times: u64) -> Self {
        let inverted = false;
        Self { times, inverted }
    }

    pub(super) const fn inverted_if(self, invert: bool) -> Self {
        let inverted = self.inverted != invert;
        Self { inverted, ..self }
    }
}

impl Algorithm {
    /// The moves written out, one at a time.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone + '_ {
        // Most algorithms have no groups, and a slice is quicker to go through.
        let lead = self.groups.first().map_or(self.moves.len(), |g| g.at);
        let rest = Moves::starting_at(self, lead);
        self.moves[..lead].iter().copied().chain(rest)
    }

    /// The algorithm that takes this one back.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let invert = |group: &Group| Group {
            at: self.moves.len() - group.at,
            body: Arc::clone(&group.body),
            repeat: group.repeat.inverted_if(true),
        };
        Self {
            moves: self.moves.iter().rev().map(|turn| turn.inverse()).collect(),
            groups: self.groups.iter().rev().map(invert).collect(),
            steps: self.steps,
        }
    }

    /// The quarter turns that playing it takes, rotations included.
    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    pub(super) fn from_moves(moves: Vec<Move>) -> Self {
        let steps = moves.iter().map(|turn| turn.steps()).sum();
        let groups = Vec::new();
        Self {
            moves,
            groups,
            steps,
        }
    }

    /// Adds `times` quarter turns: `U9` is kept as `U4 U4 U`.
    pub(super) fn push_turns(&mut self, quarter: Move, times: u64) {
        let circles = times.saturating_sub(1) / 4;
        if circles > 0 {
            let circle = Self::from_moves(vec![quarter.with_steps(4)]);
            self.push_group(&Arc::new(circle), Repeat::forward(circles));
        }
        if times > 0 {
            self.moves.push(quarter.with_steps(times - 4 * circles));
            self.steps = self.steps.saturating_add(times - 4 * circles);
        }
    }

    pub(super) fn push_group(&mut self, body: &Arc<Self>, repeat: Repeat) {
        let steps = body.steps.saturating_mul(repeat.times);
        self.steps = self.steps.saturating_add(steps);
        if steps > UNFOLDED_STEPS {
            let (at, body) = (self.moves.len(), Arc::clone(body));
            self.groups.push(Group { at, body, repeat });
        } else if steps > 0 {
            self.moves.extend(Moves::new(body, repeat));
        }
    }
}

impl FromIterator<Move> for Algorithm {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self::from_moves(moves.into_iter().collect())
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.moves().eq(other.moves())
    }
}

impl Eq for Algorithm {}

/// The moves written out, with a space between them.
impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut moves = self.moves();
        if let Some(first) = moves.next() {
            first.fmt(f)?;
        }
        moves.try_for_each(|turn| write!(f, " {turn}"))
    }
}
