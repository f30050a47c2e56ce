//! The holds in which a chain is searched, and how its steps are shown to the player.
//!
//! The steps' usual places fit together: a domino on U/D keeps the edges oriented on F/B, and the
//! 2x2x3 holds the 2x2x2. So one hold serves a whole chain, and only a later pair takes any slot.

use super::catalogue::StepKind;
use super::domino::{Landmark, Reduction};
use super::find::Query;
use super::found::{BothSides, Found, effort};
use super::goal::Arrangement;
use super::partial::{Partial, with_fixed_centres};
use super::ways::in_order;
use crate::cube::{Axis, Cube, Face, Layer, Move, Rotation, Sticker};
use crate::cubie::CubieCube;
use crate::search::{Layers, Obstacle};
use crate::solver::SearchError;

pub(super) struct Frame {
    /// The cube with the steps in their usual places, whose centres give them their colours.
    named: Cube,
    /// A first block's bottom colour is not tied to a centre, so alone it may start tipped by this.
    pub(super) tip: Option<Move>,
    /// What leads to the frame from the cube and from its inverse, as the player holds them.
    holds: [Rotation; 2],
    /// The rotations with which a way may be shown.
    shown: Vec<Rotation>,
}

/// Where moves are limited, it matters which hold is taken, so each is a frame of its own.
pub(super) fn frames(query: &Query) -> Vec<Frame> {
    let mut places = grouped(&query.kinds, holds(query));
    if query.layers.is_some() && query.rotates() {
        places = places.concat().into_iter().map(|hold| vec![hold]).collect();
    }
    let tips = if query.kinds == [StepKind::FirstBlock] {
        4
    } else {
        1
    };
    let tip = |quarters| Move::shortest(Layer::Whole(Axis::X), quarters);
    let tipped = |holds: Vec<Rotation>| {
        (0..tips).map(move |quarters| Frame::new(query, holds.clone(), tip(quarters)))
    };
    places.into_iter().flat_map(tipped).collect()
}

/// Returns the holds in which the steps may be made. A chain keeps what is done, though that may
/// leave no hold for the place that is asked for.
fn holds(query: &Query) -> Vec<Rotation> {
    let last = query.kinds.iter().rfind(|kind| !kind.is_as_held());
    let Some(last) = last.filter(|_| !query.kinds[0].is_as_held()) else {
        return vec![Rotation::NONE];
    };
    let has_color = |hold: Rotation, face| query.on.allows(query.cube.centre(hold.source(face)));
    let faces = last.description().on;
    let is_wanted = |hold: &Rotation| faces.iter().any(|&face| has_color(*hold, face));
    let is_begun = query.kinds[0].is_on_axis() && query.made != BothSides::default();
    let mut holds = Vec::from_iter(Rotation::all().filter(|hold| is_begun || is_wanted(hold)));
    if !query.is_single() || query.kinds[0] == StepKind::Pair {
        let progress = Vec::from_iter(holds.iter().map(|&hold| progress(query, hold)));
        let furthest = progress.iter().max();
        let mut are_best = progress.iter().map(|own| Some(own) == furthest);
        holds.retain(|_| are_best.next() == Some(true));
    }
    holds.retain(is_wanted);
    holds
}

/// Ranks how far a cube has come in a hold. A pair is for the cross with the most pairs on it, and
/// on a tie for the one below.
fn progress(query: &Query, hold: Rotation) -> [usize; 2] {
    let held = CubieCube::of(&query.cube.after(hold.moves()));
    if query.kinds[0] == StepKind::Pair {
        let cube = Arrangement::of(&held);
        let pairs = cube.pairs().count_ones() as usize;
        let cross = usize::from(cube.has(StepKind::Cross, Rotation::NONE));
        return [cross + pairs, (hold.source(Face::D) == Face::D).into()];
    }
    let is_done = |kind: &&StepKind| {
        **kind != StepKind::Pair && Arrangement::of(&held).has(**kind, Rotation::NONE)
    };
    let reduction = query.kinds[0]
        .is_on_axis()
        .then(|| Reduction::of(&held) as usize);
    [
        query.kinds.iter().take_while(is_done).count(),
        reduction.unwrap_or(0),
    ]
}

/// Groups the holds that have each step at the same place.
fn grouped(kinds: &[StepKind], mut holds: Vec<Rotation>) -> Vec<Vec<Rotation>> {
    let later = kinds[1..].iter().map(|&kind| {
        if kind.takes_any_slot() {
            StepKind::Cross
        } else {
            kind
        }
    });
    let sets = Vec::from_iter(
        [kinds[0]]
            .into_iter()
            .chain(later)
            .flat_map(|kind| kind.description().place),
    );
    let place = |&hold: &Rotation| Vec::from_iter(sets.iter().map(|faces| sources(hold, faces)));
    holds.sort_by_cached_key(place);
    holds
        .chunk_by(|a, b| place(a) == place(b))
        .map(<[Rotation]>::to_vec)
        .collect()
}

/// Returns a bit for each face that a hold brings to one of some places.
fn sources(hold: Rotation, places: &[Face]) -> u32 {
    places
        .iter()
        .map(|&place| 1 << hold.source(place) as u32)
        .sum()
}

impl Frame {
    fn new(query: &Query, mut shown: Vec<Rotation>, tip: Option<Move>) -> Self {
        let (named, hold) = (query.cube.after(shown[0].moves()), shown[0].then(tip));
        let of_inverse = query
            .inverse
            .and_then(|inverse| Rotation::aligning(&inverse, &named.after(tip)));
        if !query.rotates() {
            shown = vec![Rotation::NONE];
        } else if tip.is_some() || !query.is_single() {
            shown = vec![hold];
        }
        Self {
            named,
            tip,
            holds: [hold, of_inverse.unwrap_or(hold)],
            shown,
        }
    }

    pub(super) fn shares_a_line(&self, other: &Self, kind: StepKind) -> bool {
        let is_same = |faces: &&[Face]| {
            faces
                .iter()
                .all(|&face| faces.contains(&other.named.face_of(self.named.centre(face))))
        };
        let step = kind.description();
        step.place.iter().take(step.listed).all(is_same)
    }

    pub(super) fn start(&self, number: usize, query: &Query) -> Partial {
        let renamed = |side: usize| {
            let made = query.made[side].iter().filter(|_| !query.is_single());
            made.map(|&turn| self.holds[side].rotated(turn)).collect()
        };
        Partial::start(
            number,
            CubieCube::of(&self.named.after(self.tip)),
            [0, 1].map(renamed),
        )
    }

    /// Returns the player's layers as the search sees them.
    pub(super) fn layers(&self, query: &Query) -> Option<Layers> {
        let hold = if query.rotates() {
            Rotation::NONE
        } else {
            self.holds[0]
        };
        Some(query.layers.as_ref()?.renamed(|turn| hold.rotated(turn)))
    }

    /// The error names any piece as the player holds the cube.
    pub(super) fn out_of_reach(&self, obstacle: Obstacle) -> SearchError {
        let mut sources = Sticker::ALL;
        self.holds[0]
            .moves()
            .for_each(|turn| turn.permute(&mut sources));
        SearchError::OutOfReach(match obstacle {
            Obstacle::Stranded(sticker) => Obstacle::Stranded(sources[sticker as usize]),
            Obstacle::Misoriented(sticker) => Obstacle::Misoriented(sources[sticker as usize]),
            Obstacle::SwappedCorners | Obstacle::Together => obstacle,
        })
    }

    /// Returns a whole chain's moves as they count, and as the player names them.
    pub(super) fn counted(&self, chain: &Partial, query: &Query) -> BothSides {
        if query.is_single() {
            return self.renamed(&chain.latest, Rotation::NONE);
        }
        self.renamed(&chain.outcome(), Rotation::NONE)
    }

    fn renamed(&self, sides: &BothSides, rotation: Rotation) -> BothSides {
        let name = |side: usize, &turn| rotation.rotated(self.holds[side].unrotated(turn));
        [0, 1].map(|side| in_order(sides[side].iter().map(|turn| name(side, turn))))
    }

    /// Returns the steps of a whole chain, after the rotation that makes them easiest to turn.
    pub(super) fn steps(&self, kinds: &[StepKind], chain: &Partial) -> Vec<Found> {
        let cost = |&&rotation: &&Rotation| {
            effort(
                rotation
                    .moves()
                    .chain(self.renamed(&chain.latest, rotation).concat()),
            )
        };
        let rotation = *self
            .shown
            .iter()
            .min_by_key(cost)
            .unwrap_or(&Rotation::NONE);
        let parted = (chain.history().len() == kinds.len()).then(|| chain.parted_at_half_turns());
        let history = parted.as_ref().unwrap_or(chain).history();
        let found = |(&kind, pair): (&StepKind, &[&Partial])| {
            self.found(kind, [pair[0], pair[1]], rotation)
        };
        let mut steps = Vec::from_iter(kinds.iter().zip(history.windows(2)).map(found));
        steps[0].rotation = rotation;
        steps
    }

    /// A landmark is named by the centres as they were before any wide turn.
    fn found(&self, kind: StepKind, [before, step]: [&Partial; 2], rotation: Rotation) -> Found {
        let [moves, on_inverse] = self.renamed(&step.latest, rotation);
        let end = || with_fixed_centres(&before.cubies, &step.latest);
        let color = |&face: &Face| self.named.centre(step.spin.source(face));
        let colors = |faces: &&[Face]| faces.iter().map(color).collect();
        Found {
            rotation: Rotation::NONE,
            moves,
            on_inverse,
            top_turns: step.top_turns,
            colors: kind.description().place.iter().map(colors).collect(),
            landmark: Landmark::of(kind, end, |face| self.holds[0].source(face)),
        }
    }
}
