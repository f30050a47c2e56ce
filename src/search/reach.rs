//! Whether some layers can lead from one pattern to another at all, and if not, why not.
//!
//! This is a question of membership in a group, which Schreier and Sims answer with a chain of
//! subgroups: each keeps one more of the goal's sets in place. It knows every law of the moves,
//! also the hidden one by which R and U reach only one arrangement of the corners in six.

use std::collections::HashMap;
use std::mem::discriminant;
use std::sync::Arc;

use super::cache::Cache;
use super::layers::Layers;
use super::stickers::{Pattern, Permutation, Places, places_of};
use crate::cube::Sticker;
use crate::cubie::Slot;
use crate::tables::each_bit;

/// Why a goal is out of reach. Each is found only where those before it are not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Obstacle {
    /// The piece that shows this sticker can never get to its place.
    Stranded(Sticker),
    /// That piece can get to its place, but only flipped or twisted.
    Misoriented(Sticker),
    SwappedCorners,
    /// Each piece can get home, but not all at once.
    Together,
}

impl Obstacle {
    /// Of two obstacles of one kind the first stays, since it is for the goal as the cube is held.
    fn or_later(self, other: Self) -> Self {
        if discriminant(&self) == discriminant(&other) {
            self
        } else {
            self.max(other)
        }
    }
}

/// The elements that keep the sets of all earlier levels in place.
struct ChainLevel {
    set: Places,
    generators: Vec<Permutation>,
    /// For each image of the set, this has an element that brings it back.
    ways_back: HashMap<Places, Permutation>,
}

/// The stabiliser chain for a goal. After its sets come single stickers, enough to fix a cube.
struct StabilizerChain(Vec<ChainLevel>);

/// Keeps the starts and goals between which there is a way.
pub(super) fn connected(
    layers: &Layers,
    starts: &[Pattern],
    goals: &[Pattern],
) -> Result<[Vec<Pattern>; 2], Obstacle> {
    let orbits = orbits(layers);
    let least_in_the_way = |goal: &Pattern| {
        let obstacles = starts
            .iter()
            .map(|start| single_obstacle(&orbits, start, goal));
        obstacles
            .map(|obstacle| obstacle.unwrap_or(Obstacle::Together))
            .max()
    };
    let is_hopeful = |goal: &&Pattern| least_in_the_way(goal) == Some(Obstacle::Together);
    let hopeful = Vec::from_iter(goals.iter().filter(is_hopeful).cloned());
    let obstacles = goals.iter().filter_map(least_in_the_way);
    match obstacles.reduce(Obstacle::or_later) {
        Some(plain) if hopeful.is_empty() => Err(plain),
        _ => {
            linked(layers, starts, &hopeful).ok_or_else(|| joint_obstacle(layers, starts, &hopeful))
        }
    }
}

fn joint_obstacle(layers: &Layers, starts: &[Pattern], goals: &[Pattern]) -> Obstacle {
    let corners: Places = Slot::CORNERS
        .iter()
        .map(|slot| places_of(slot.stickers()))
        .sum();
    let of_corners = |pattern: &Pattern| {
        let mut sets = pattern.0.clone();
        sets.retain(|set| set & corners != 0);
        Pattern(sets)
    };
    let [starts, goals] = [starts, goals].map(|all| Vec::from_iter(all.iter().map(of_corners)));
    match linked(layers, &starts, &goals) {
        Some(_) => Obstacle::Together,
        None => Obstacle::SwappedCorners,
    }
}

/// Goals that lead to each other share a chain.
fn linked(layers: &Layers, starts: &[Pattern], goals: &[Pattern]) -> Option<[Vec<Pattern>; 2]> {
    let mut chains: Vec<Arc<StabilizerChain>> = Vec::new();
    for goal in goals {
        if !chains.iter().any(|chain| chain.reaches(goal)) {
            chains.push(StabilizerChain::get(layers, goal));
        }
    }
    chains.retain(|chain| starts.iter().any(|start| chain.reaches(start)));
    let is_linked = |pattern: &&Pattern| chains.iter().any(|chain| chain.reaches(pattern));
    (!chains.is_empty())
        .then(|| [starts, goals].map(|all| all.iter().filter(is_linked).cloned().collect()))
}

/// Returns for each place all the places that its sticker can get to.
fn orbits(layers: &Layers) -> [Places; 54] {
    let generators = Vec::from_iter(layers.generators());
    let wider = |places: Places| {
        generators
            .iter()
            .fold(places, |all, turn| all | turn.places(all))
    };
    std::array::from_fn(|place| {
        let (mut known, mut orbit) = (0, 1 << place);
        while orbit != known {
            known = orbit;
            orbit = wider(known);
        }
        orbit
    })
}

fn single_obstacle(orbits: &[Places; 54], start: &Pattern, goal: &Pattern) -> Option<Obstacle> {
    let obstacle = |place: usize, wanted: Places| {
        let sticker = Sticker::ALL[place];
        let piece = Slot::of(sticker).map_or(1 << place, |slot| places_of(slot.stickers()));
        match each_bit(piece).find(|&side| orbits[side] & wanted != 0) {
            _ if orbits[place] & wanted != 0 => None,
            Some(_) => Some(Obstacle::Misoriented(sticker)),
            None => Some(Obstacle::Stranded(sticker)),
        }
    };
    let sets = start.0.iter().zip(&goal.0);
    sets.flat_map(|(&set, &wanted)| each_bit(set).filter_map(move |place| obstacle(place, wanted)))
        .min()
}

impl StabilizerChain {
    fn get(layers: &Layers, goal: &Pattern) -> Arc<Self> {
        static CHAINS: Cache<(Layers, Pattern), StabilizerChain> = Cache::new();
        CHAINS.get((layers.clone(), goal.clone()), || {
            let mut singles = Vec::from_iter(Slot::all().map(|slot| slot.stickers()[0]));
            singles.extend([Sticker::U5, Sticker::F5]);
            let singles = singles.chunks(1).map(places_of);
            let mut sets = goal.0.clone();
            sets.extend(singles.filter(|set| !goal.0.contains(set)));
            let mut levels = Vec::from_iter(sets.into_iter().map(ChainLevel::new));
            layers
                .generators()
                .for_each(|generator| include(&mut levels, generator));
            Self(levels)
        })
    }

    fn reaches(&self, pattern: &Pattern) -> bool {
        let bring_back = |made: Permutation, (level, &set): (&ChainLevel, &Places)| {
            Some(made.then(level.ways_back.get(&made.places(set))?))
        };
        let mut sets = self.0.iter().zip(&pattern.0);
        sets.try_fold(Permutation::identity(), bring_back).is_some()
    }
}

impl ChainLevel {
    fn new(set: Places) -> Self {
        Self {
            set,
            generators: Vec::new(),
            ways_back: HashMap::from([(set, Permutation::identity())]),
        }
    }

    /// Returns the elements that may now take the set somewhere new.
    fn add_generator(&mut self, element: Permutation) -> Vec<Permutation> {
        self.generators.push(element);
        self.ways_back
            .values()
            .map(|back| back.inverse().then(&element))
            .collect()
    }

    /// Returns an element followed by what brings the set back, if that is known.
    fn sift(&self, element: Permutation) -> Option<Permutation> {
        match element.places(self.set) {
            places if places == self.set => Some(element),
            places => Some(element.then(self.ways_back.get(&places)?)),
        }
    }
}

/// Makes the group of some levels hold one more element. This is Knuth's form of the method.
fn include(levels: &mut [ChainLevel], element: Permutation) {
    let is_known = levels
        .iter()
        .try_fold(element, |rest, level| level.sift(rest))
        .is_some();
    let Some((level, deeper)) = levels.split_first_mut().filter(|_| !is_known) else {
        return;
    };
    let mut pending = level.add_generator(element);
    while let Some(way) = pending.pop() {
        if let Some(keeping) = level.sift(way) {
            include(deeper, keeping);
        } else {
            level.ways_back.insert(way.places(level.set), way.inverse());
            pending.extend(level.generators.iter().map(|generator| way.then(generator)));
        }
    }
}
