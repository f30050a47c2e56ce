//! Rewrites a smart cube's recording as the hands made it.
//!
//! The cube reports quarter turns of faces, named by their centres, and never how it is held. So
//! `R R` becomes `R2`, and opposite faces that turn together a slice. Then the solve is given in
//! the holds that make it easiest to turn, with its first layers below whenever a stage ends.

use std::ops::Range;

use super::split::{Approach, Split};
use super::trace::TracedSolve;
use crate::cube::{Axis, Face, Layer, Move, Rotation};
use crate::notation::Stamps;
use crate::solver::steps::effort;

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
    /// The number of moves that are made by the end of each gesture.
    ends: Vec<usize>,
}

/// Says whether some moves are a recording: quarter turns of faces, each with its time. Without
/// times, it takes several pairs such as `R R` to tell.
pub(super) fn is_recording(moves: &[Move], stamps: &Stamps) -> bool {
    let doubles = moves.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let are_quarters = moves
        .iter()
        .all(|turn| turn.face().is_some() && turn.quarters() == 1);
    are_quarters && (stamps.count() == moves.len() || stamps.count() == 0 && doubles > 2)
}

/// Returns the gestures of some of a recording's turns. The two faces of `level` make no slice,
/// since hands turn the top and the bottom each by itself.
pub(super) fn gestures(
    moves: &[Move],
    made: Range<usize>,
    stamps: &Stamps,
    level: Option<Axis>,
) -> Vec<Gesture> {
    let mut gestures: Vec<Gesture> = Vec::new();
    let mut at = made.start;
    while at < made.end {
        let pairs = slice_quarters(&moves[..made.end], at, stamps)
            .filter(|_| level != Some(moves[at].layer().axis()));
        let turn = moves[at].with_quarters(pairs.unwrap_or(1) as u64);
        at += pairs.map_or(1, |pairs| 2 * pairs);
        let next = Gesture {
            turn,
            is_slice: pairs.is_some(),
            end: at,
        };
        match gestures.pop_if(|last| last.is_continued_by(next)) {
            Some(_) => gestures.push(next.doubled()),
            None => gestures.push(next),
        }
    }
    gestures
}

/// Counts the quarter turns of the slice that starts at a turn: 1 for `R L'`, 2 for `R R L' L'`.
fn slice_quarters(moves: &[Move], at: usize, stamps: &Stamps) -> Option<usize> {
    let own = moves[at];
    let partner = own
        .with_layer(Layer::Face(own.face()?.opposite()))
        .inverse();
    let is_slice = |&pairs: &usize| {
        let turns = moves.get(at..at + 2 * pairs).unwrap_or_default();
        let are_together = (at + 1..at + 2 * pairs).all(|next| stamps.gap_before(next) <= TOGETHER);
        turns.iter().copied().eq([own, partner]
            .into_iter()
            .flat_map(|turn| [turn; 2].into_iter().take(pairs)))
            && are_together
    };
    [1, 2].into_iter().find(is_slice)
}

impl Gesture {
    fn doubled(self) -> Self {
        let turn = self.turn.with_quarters(2);
        Self { turn, ..self }
    }

    /// Says whether two gestures make a half turn. A slice may be reported by either face first.
    fn is_continued_by(self, next: Self) -> bool {
        let from_the_other_side =
            |face: Face| self.turn.with_layer(Layer::Face(face.opposite())).inverse();
        let is_same = next.turn == self.turn
            || self.is_slice && self.turn.face().map(from_the_other_side) == Some(next.turn);
        is_same && self.is_slice == next.is_slice && next.turn.quarters() == 1
    }

    /// Returns the moves that the gesture may have been in a grip.
    fn spellings(self, grip: Rotation) -> Vec<Move> {
        let place = grip.destination(self.turn.layer().leading_face());
        let slice = Layer::Slice(place.axis());
        let moves = if !self.is_slice {
            vec![
                self.turn.with_layer(Layer::Face(place)),
                self.turn.with_layer(Layer::Wide(place.opposite())),
            ]
        } else if slice.leading_face() == place {
            vec![self.turn.with_layer(slice).inverse()]
        } else {
            vec![self.turn.with_layer(slice)]
        };
        moves.into_iter().filter_map(Move::normalized).collect()
    }
}

impl HandPath {
    fn from(hold: Rotation) -> Self {
        Self {
            effort: hold.moves().count(),
            grip: hold,
            moves: hold.moves().collect(),
            ends: Vec::new(),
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
            ends: self.ends.clone(),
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
                .into_iter()
                .map(move |turn| start.after(turn))
        })
    }
}

/// Keeps the easiest way to each grip.
fn easiest(ways: impl Iterator<Item = HandPath>) -> Vec<HandPath> {
    let mut kept: Vec<HandPath> = Vec::new();
    for mut way in ways {
        way.ends.push(way.moves.len());
        match kept.iter_mut().find(|other| other.grip == way.grip) {
            Some(other) if way.effort < other.effort => *other = way,
            Some(_) => {}
            None => kept.push(way),
        }
    }
    kept
}

/// Keeps the ways that pass a test, if any does.
fn prefer(ways: &mut Vec<HandPath>, test: impl Fn(&HandPath) -> bool) {
    if ways.iter().any(&test) {
        ways.retain(test);
    }
}

pub(super) struct AsMade {
    pub(super) moves: Vec<Move>,
    pub(super) stamps: Stamps,
    /// For each gesture, this has the recording's turns and the moves that are made by its end.
    ends: Vec<(usize, usize)>,
}

impl AsMade {
    /// `stages` are the recording's turns, stage by stage.
    pub(super) fn new(
        solve: &TracedSolve,
        stamps: &Stamps,
        split: Option<&Split>,
        stages: &[Range<usize>],
    ) -> Self {
        let anchor = split.map(Split::anchor);
        let level = split.and_then(Split::level);
        let is_upright =
            |way: &HandPath| anchor.is_none_or(|(place, face)| way.grip.source(place) == face);
        let mut ways = Vec::from_iter(Rotation::all().map(HandPath::from).filter(is_upright));
        let mut all = Vec::new();
        for made in stages {
            for gesture in gestures(&solve.moves, made.clone(), stamps, level) {
                ways = easiest(ways.iter().flat_map(|way| way.onward(gesture)));
                all.push(gesture);
            }
            prefer(&mut ways, is_upright);
        }
        let best = ways.into_iter().min_by_key(|way| way.effort);
        Self::of_way(best.unwrap_or(HandPath::from(Rotation::NONE)), &all, stamps)
    }

    fn of_way(way: HandPath, gestures: &[Gesture], stamps: &Stamps) -> Self {
        let ends = Vec::from_iter(gestures.iter().map(|gesture| gesture.end).zip(way.ends));
        let quarters = |made: usize| {
            way.moves[..made]
                .iter()
                .map(|turn| turn.quarters())
                .sum::<u64>()
        };
        let mut shown = Vec::new();
        let mut start = 0;
        for &(end, made) in &ends {
            // A gesture has the time of its first quarter turn and of its last.
            shown.extend(stamps.at(start).map(|time| (quarters(made - 1) + 1, time)));
            shown.extend(stamps.at(end - 1).map(|time| (quarters(made), time)));
            start = end;
        }
        Self {
            moves: way.moves,
            stamps: Stamps::from(shown),
            ends,
        }
    }

    /// Counts the shown moves that stand for so many of the recording's turns.
    pub(super) fn moves_for(&self, turns: usize) -> usize {
        let last = self.ends.iter().rfind(|end| end.0 <= turns);
        last.map_or(0, |end| end.1)
    }
}

impl Split {
    /// Returns a place, and the face there whenever a stage ends. Roux's bottom centre moves about.
    fn anchor(&self) -> (Face, Face) {
        let place = if self.approach == Approach::Roux {
            Face::L
        } else {
            Face::D
        };
        (place, self.hold.source(place))
    }

    /// Returns the axis through the top and the bottom, if their centres stay there.
    pub(super) fn level(&self) -> Option<Axis> {
        (self.approach != Approach::Roux).then(|| self.hold.source(Face::D).axis())
    }
}
