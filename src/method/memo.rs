//! A blindfold solver memorises the stickers that the buffer is swapped with, one by one.

use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::{Cube, Sticker};
use crate::cubie::{CubieCube, Slot};

/// Speffz letters the faces in this order, each clockwise from its top left corner or its top edge.
const SPEFFZ: [Face; 6] = [U, L, F, R, B, D];
const CORNER_PLACES: [(usize, usize); 4] = [(0, 0), (0, 2), (2, 2), (2, 0)];
const EDGE_PLACES: [(usize, usize); 4] = [(0, 1), (1, 2), (2, 1), (1, 0)];

/// For each kind of piece the first sticker here counts, or else the usual one.
#[derive(Default)]
pub(crate) struct Buffers(Vec<Sticker>);

/// With parity, a solver leaves these two edges exchanged for the parity algorithm to swap.
#[derive(Clone, Copy)]
pub(crate) struct Swap(pub(crate) [Sticker; 2]);

/// The 24 letters are in Speffz's order.
#[derive(Clone)]
pub(crate) struct Letters(Vec<String>);

/// A memo is for the edges or for the corners. It gives a sticker as its place in Speffz's order.
pub(crate) struct Memo {
    pub(crate) buffer: Sticker,
    pub(crate) targets: Vec<Target>,
    /// For each other piece at home but turned, this has where its first sticker's colour shows.
    pub(crate) turned: Vec<usize>,
}

pub(crate) struct Target {
    pub(crate) letter: usize,
    /// Whether it begins a new cycle, because the buffer's own piece has come home.
    pub(crate) is_break: bool,
}

/// Reads the names of stickers, such as `UR LUB`.
fn stickers_named(names: &str) -> Option<Vec<Sticker>> {
    let words = names
        .split([' ', ',', '/', '-'])
        .filter(|word| !word.is_empty());
    words
        .map(|word| Slot::sticker_named(&word.to_uppercase()))
        .collect()
}

fn is_corner(sticker: Sticker) -> bool {
    Slot::of(sticker).is_some_and(Slot::is_corner)
}

impl Buffers {
    /// Reads an edge's sticker, a corner's, or one of each.
    pub(crate) fn named(names: &str) -> Option<Self> {
        let stickers = stickers_named(names)?;
        (stickers.len() == 1 || is_one_of_each(&stickers)).then_some(Self(stickers))
    }

    /// Takes each buffer that is not named from others.
    pub(crate) fn or(self, others: Self) -> Self {
        Self([self.0, others.0].concat())
    }

    /// Says whether one names only the edge buffer, and the other only the corner buffer.
    pub(crate) fn is_completed_by(&self, other: &Self) -> bool {
        is_one_of_each(&[&self.0[..], &other.0].concat())
    }

    /// Returns the edge buffer and the corner buffer.
    pub(crate) fn both(&self) -> [Sticker; 2] {
        [Sticker::U8, Sticker::U9].map(|usual| {
            let mut named = self.0.iter().copied();
            named
                .find(|&at| is_corner(at) == is_corner(usual))
                .unwrap_or(usual)
        })
    }
}

fn is_one_of_each(stickers: &[Sticker]) -> bool {
    matches!(*stickers, [one, other] if is_corner(one) != is_corner(other))
}

impl Swap {
    pub(crate) fn named(names: &str) -> Option<Self> {
        let pair: [Sticker; 2] = stickers_named(names)?.try_into().ok()?;
        (!pair.into_iter().any(is_corner) && Slot::of(pair[0]) != Slot::of(pair[1]))
            .then_some(Self(pair))
    }
}

impl Default for Letters {
    fn default() -> Self {
        Self(('A'..='X').map(String::from).collect())
    }
}

impl Letters {
    /// Reads 24 different characters or, where a letter takes several, 24 words.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let words = text
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty());
        let mut letters = Vec::from_iter(words.map(String::from));
        if letters.len() != 24 {
            letters = letters.concat().chars().map(String::from).collect();
        }
        let is_new = |index: usize| !letters[..index].contains(&letters[index]);
        let is_text = !letters.concat().contains(char::is_control);
        (letters.len() == 24 && (0..24).all(is_new) && is_text).then_some(Self(letters))
    }

    pub(crate) fn get(&self, letter: usize) -> &str {
        &self.0[letter]
    }
}

/// For each place, this has where the sticker that is there belongs.
struct Homes([Sticker; 54]);

impl Memo {
    /// Makes a memo with the fewest targets: a new cycle starts at the first letter whose piece is
    /// away. With a swap, its two edges are to end in each other's places.
    pub(crate) fn new(cube: &Cube, buffer: Sticker, swap: Option<Swap>) -> Self {
        let stickers = lettered(buffer);
        let letter = |sticker| stickers.iter().position(|&at| at == sticker).unwrap_or(0);
        let mut homes = Homes::of(cube, swap);
        let mut targets = Vec::new();
        while let Some((target, is_break)) = homes.next_target(buffer, &stickers) {
            homes.swap(buffer, target);
            let letter = letter(target);
            targets.push(Target { letter, is_break });
        }
        let turned = homes.turned(buffer, &stickers).map(letter).collect();
        Self {
            buffer,
            targets,
            turned,
        }
    }

    pub(crate) fn has_parity(&self) -> bool {
        self.targets.len() % 2 == 1
    }
}

/// Returns the 24 stickers of the same kind of piece as this one, in Speffz's order.
fn lettered(sticker: Sticker) -> Vec<Sticker> {
    let places = if is_corner(sticker) {
        CORNER_PLACES
    } else {
        EDGE_PLACES
    };
    let of_face = |face| places.map(|(row, column)| Sticker::at(face, row, column));
    SPEFFZ.map(of_face).concat()
}

/// Returns the stickers of a piece clockwise, starting from this one.
fn ring(sticker: Sticker) -> impl Iterator<Item = Sticker> {
    let stickers = Slot::of(sticker).map(Slot::stickers).unwrap_or_default();
    stickers
        .iter()
        .copied()
        .cycle()
        .skip_while(move |&at| at != sticker)
        .take(stickers.len())
}

impl Homes {
    fn of(cube: &Cube, swap: Option<Swap>) -> Self {
        let mut goals = Self(Sticker::ALL);
        if let Some(Swap([a, b])) = swap {
            goals.swap(a, b);
        }
        let mut homes = Sticker::ALL;
        for (home, place) in CubieCube::of(cube).seatings() {
            homes[place as usize] = goals.0[home as usize];
        }
        Self(homes)
    }

    fn is_away(&self, place: Sticker) -> bool {
        Slot::of(self.0[place as usize]) != Slot::of(place)
    }

    /// Returns where each piece that is turned shows its first sticker, once all are at home. The
    /// buffer's turn follows from the others'.
    fn turned(&self, buffer: Sticker, stickers: &[Sticker]) -> impl Iterator<Item = Sticker> {
        stickers.iter().copied().filter(move |&place| {
            let home = self.0[place as usize];
            let is_first =
                |slot: Slot| slot.stickers()[0] == home && !slot.stickers().contains(&buffer);
            home != place && Slot::of(home).is_some_and(is_first)
        })
    }

    /// Returns the next target, and whether it is a break.
    fn next_target(&self, buffer: Sticker, stickers: &[Sticker]) -> Option<(Sticker, bool)> {
        if self.is_away(buffer) {
            return Some((self.0[buffer as usize], false));
        }
        Some((*stickers.iter().find(|&&at| self.is_away(at))?, true))
    }

    fn swap(&mut self, a: Sticker, b: Sticker) {
        ring(a)
            .zip(ring(b))
            .for_each(|(a, b)| self.0.swap(a as usize, b as usize));
    }
}
