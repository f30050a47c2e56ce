//! Rewrites a smart cube's recording as the hands made it.
//!
//! The cube reports quarter turns of faces, named by their centres, and never how it is held. So
//! `R R` becomes `R2`, and opposite faces that turn together a slice. Then the solve is given in
//! the holds that make it easiest to turn, with its first layers below whenever a stage ends.

use std::ops::Range;

use super::methods::REST;
use super::split::{Split, Stretch};
use super::trace::{TracedSolve, quarters};
use crate::cube::{Axis, Face, Layer, Move, Rotation};
use crate::notation::{Algorithm, WrittenSolve};
use crate::solver::steps::effort;

/// A recording of more moves than this is shown as the cube reported it.
const MOST_SHOWN: usize = 500;
/// Two faces that are reported within this many milliseconds have turned together.
const TOGETHER: u64 = 150;
/// A rotation during the solve is supposed only where it saves more effort than this.
const ROTATION_EFFORT: usize = 4;
/// Any turn of an inner layer but `M` and `Rw` is rare, and is supposed only where it saves more
/// effort than this.
const RARE_EFFORT: usize = 7;

/// One movement of the hands.
#[derive(Clone, Copy)]
pub(super) struct Gesture {
    /// The turn is named by the centre of the face that turns.
    turn: Move,
    /// The opposite face turns at the same time, which makes a slice.
    is_slice: bool,
    /// The number of the recording's turns that are made by its end.
    end: usize,
}

/// The easiest known way to make the gestures so far and end in some grip.
#[derive(Clone)]
struct HandPath {
    effort: usize,
    grip: Rotation,
    moves: Vec<Move>,
}

/// Says whether some moves are a recording: quarter turns of faces, each with its time. Without
/// times, it takes several pairs such as `R R` to tell.
pub(super) fn is_recording(TracedSolve { moves, stamps, .. }: &TracedSolve) -> bool {
    let doubles = moves.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let are_quarters = moves
        .iter()
        .all(|turn| turn.face().is_some() && turn.quarters() == 1);
    are_quarters && (stamps.count() == moves.len() || stamps.count() == 0 && doubles > 2)
}

/// Returns the gestures of some of a recording's turns. The two faces of `level` make no slice,
/// since hands turn the top and the bottom each by itself.
pub(super) fn gestures(
    solve: &TracedSolve,
    mut made: Range<usize>,
    level: Option<Axis>,
) -> Vec<Gesture> {
    let mut gestures: Vec<Gesture> = Vec::new();
    while !made.is_empty() {
        let turn = solve.moves[made.start];
        let slice = slice_quarters(solve, &made).filter(|_| level != Some(turn.layer().axis()));
        made.start += slice.map_or(1, |quarters| 2 * quarters);
        let mut next = Gesture {
            turn: turn.with_quarters(slice.unwrap_or(1) as u64),
            is_slice: slice.is_some(),
            end: made.start,
        };
        if gestures.pop_if(|last| last.is_continued_by(next)).is_some() {
            next.turn = turn.with_quarters(2);
        }
        gestures.push(next);
    }
    gestures
}

/// Counts the quarter turns of the slice that some turns start with: 1 for `R L'`, 2 for `R R L' L'`.
fn slice_quarters(solve: &TracedSolve, made: &Range<usize>) -> Option<usize> {
    let (at, moves) = (made.start, &solve.moves[made.clone()]);
    let (own, other) = (moves[0], partner(moves[0]));
    let slices: [&[Move]; 2] = [&[own, other], &[own, own, other, other]];
    let turns = slices.iter().find(|turns| moves.starts_with(turns))?.len();
    (at + 1..at + turns)
        .all(|next| solve.stamps.gap_before(next) <= TOGETHER)
        .then_some(turns / 2)
}

/// Returns the turn of the opposite face that makes a slice with a face turn.
fn partner(turn: Move) -> Move {
    turn.with_layer(Layer::Face(turn.layer().leading_face().opposite()))
        .inverse()
}

impl Gesture {
    /// Says whether two gestures make a half turn. A slice may be reported by either face first.
    fn is_continued_by(self, next: Self) -> bool {
        let is_same = next.turn == self.turn || self.is_slice && next.turn == partner(self.turn);
        is_same && self.is_slice == next.is_slice && next.turn.quarters() == 1
    }

    /// Returns the moves that the gesture may have been in a grip.
    fn spellings(self, grip: Rotation) -> impl Iterator<Item = Move> {
        let place = grip.destination(self.turn.layer().leading_face());
        let slice = self.turn.with_layer(Layer::Slice(place.axis()));
        let moves = if !self.is_slice {
            [Layer::Face(place), Layer::Wide(place.opposite())]
                .map(|layer| self.turn.with_layer(layer))
                .into()
        } else if slice.layer().leading_face() == place {
            vec![slice.inverse()]
        } else {
            vec![slice]
        };
        moves.into_iter().filter_map(Move::normalized)
    }
}

impl HandPath {
    fn from(hold: Rotation) -> Self {
        Self {
            effort: hold.moves().count(),
            grip: hold,
            moves: hold.moves().collect(),
        }
    }

    fn after(&self, turn: Move) -> Self {
        let extra = match turn.layer() {
            Layer::Whole(_) => ROTATION_EFFORT,
            Layer::Face(_) | Layer::Slice(Axis::X) | Layer::Wide(Face::R) => 0,
            Layer::Slice(_) | Layer::Wide(_) => RARE_EFFORT,
        };
        Self {
            effort: self.effort + effort([turn]) + extra,
            grip: self.grip.then([turn]),
            moves: [&self.moves[..], &[turn]].concat(),
        }
    }

    /// Returns each way to make a gesture next, perhaps after turning the cube about its upright
    /// axis.
    fn onward(&self, gesture: Gesture) -> impl Iterator<Item = Self> {
        let spins = (1..4).filter_map(|quarters| Move::shortest(Layer::Whole(Axis::Y), quarters));
        let starts = [self.clone()]
            .into_iter()
            .chain(spins.map(|spin| self.after(spin)));
        starts.flat_map(move |start| {
            gesture
                .spellings(start.grip)
                .map(move |turn| start.after(turn))
        })
    }
}

/// Keeps the easiest way to each grip.
fn easiest(ways: impl Iterator<Item = HandPath>) -> Vec<HandPath> {
    let mut kept: Vec<HandPath> = Vec::new();
    for way in ways {
        match kept.iter_mut().find(|other| other.grip == way.grip) {
            Some(other) if way.effort < other.effort => *other = way,
            Some(_) => {}
            None => kept.push(way),
        }
    }
    kept
}

/// Returns the solve in the easiest moves, if it is a recording that has a method or times.
pub(super) fn as_made(solve: &TracedSolve, split: Option<&Split>) -> Option<WrittenSolve> {
    let is_worth_it = split.is_some() || solve.stamps.count() > 0;
    (is_worth_it && solve.moves.len() <= MOST_SHOWN && is_recording(solve)).then_some(())?;
    let (part, made) = (REST, 0..solve.moves.len());
    let is_upright = |way: &HandPath| split.is_none_or(|split| split.is_upright(way.grip));
    let mut ways = Vec::from_iter(Rotation::all().map(HandPath::from).filter(is_upright));
    let mut all = Vec::new();
    for stretch in split.map_or(vec![Stretch { part, made }], Split::stretches) {
        for gesture in gestures(solve, stretch.made, split.and_then(Split::level)) {
            ways = easiest(ways.iter().flat_map(|way| way.onward(gesture)));
            all.push(gesture);
        }
        if ways.iter().any(is_upright) {
            ways.retain(is_upright);
        }
    }
    let way = ways.into_iter().min_by_key(|way| way.effort)?;
    Some(stamped(solve, way.moves, &all))
}

/// Each gesture is one of the turns, and has the time of its first quarter turn and of its last.
fn stamped(recorded: &TracedSolve, moves: Vec<Move>, gestures: &[Gesture]) -> WrittenSolve {
    let (mut stamps, mut start) = (Vec::new(), 0);
    let turns = (0..moves.len()).filter(|&at| !moves[at].is_rotation());
    for (at, gesture) in turns.zip(gestures) {
        stamps.extend(
            recorded
                .stamps
                .at(start)
                .map(|time| (quarters(&moves[..at]) + 1, time)),
        );
        stamps.extend(
            recorded
                .stamps
                .at(gesture.end - 1)
                .map(|time| (quarters(&moves[..=at]), time)),
        );
        start = gesture.end;
    }
    let mut solve = WrittenSolve::new(recorded.start, Algorithm::from_iter(moves));
    solve.stamps = stamps.into();
    solve
}

impl Split<'_> {
    /// Says whether a grip is one in which a stage may end.
    fn is_upright(&self, grip: Rotation) -> bool {
        let place = if self.is_roux() { Face::L } else { Face::D };
        grip.source(place) == self.hold.source(place)
    }

    /// Returns the axis through the top and the bottom, if their centres stay there.
    pub(super) fn level(&self) -> Option<Axis> {
        (!self.is_roux()).then(|| self.bottom().axis())
    }
}
