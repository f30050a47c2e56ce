//! What a blindfold solver memorises: the stickers that the buffer is swapped with, one by one.

use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::{Cube, Sticker};
use crate::cubie::{CubieCube, Slot};

/// Speffz letters the faces in this order, each clockwise from its top left corner or its top edge.
const SPEFFZ: [Face; 6] = [U, L, F, R, B, D];
const CORNER_PLACES: [(usize, usize); 4] = [(0, 0), (0, 2), (2, 2), (2, 0)];
const EDGE_PLACES: [(usize, usize); 4] = [(0, 1), (1, 2), (2, 1), (1, 0)];

#[derive(Clone, Copy)]
pub(crate) struct Buffers {
    pub(crate) edge: Sticker,
    pub(crate) corner: Sticker,
}

/// 24 of them, in Speffz's order.
#[derive(Clone)]
pub(crate) struct Letters(Vec<String>);

/// Of the edges, or of the corners. A sticker is given as its place in Speffz's order.
pub(crate) struct Memo {
    pub(crate) buffer: Sticker,
    pub(crate) targets: Vec<Target>,
    /// For each other piece that is at home but turned: where the colour of its first sticker shows.
    pub(crate) turned: Vec<usize>,
}

pub(crate) struct Target {
    pub(crate) letter: usize,
    /// It begins a new cycle, because the buffer's own piece has come home.
    pub(crate) is_break: bool,
}

impl Default for Buffers {
    fn default() -> Self {
        Self {
            edge: Sticker::U8,
            corner: Sticker::U9,
        }
    }
}

impl Buffers {
    /// `UR LUB`. Both are asked for, so that one outside the quotes is not taken for moves.
    pub(crate) fn named(names: &str) -> Option<Self> {
        let names = names.to_uppercase();
        let mut words =
            Vec::from_iter(names.split([' ', ',', '/']).filter(|word| !word.is_empty()));
        words.sort_by_key(|word| word.len());
        match words[..] {
            [edge, corner] if (edge.len(), corner.len()) == (2, 3) => Some(Self {
                edge: Slot::sticker_named(edge)?,
                corner: Slot::sticker_named(corner)?,
            }),
            _ => None,
        }
    }
}

impl Default for Letters {
    fn default() -> Self {
        Self(('A'..='X').map(String::from).collect())
    }
}

impl Letters {
    /// 24 different characters or, where a letter takes several, 24 words.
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

/// By place: where the sticker that is there belongs.
struct Homes([Sticker; 54]);

impl Memo {
    /// No memo has fewer targets: a new cycle starts at the first letter whose piece is away.
    pub(crate) fn new(cube: &Cube, buffer: Sticker) -> Self {
        let stickers = lettered(buffer);
        let letter = |sticker| stickers.iter().position(|&at| at == sticker).unwrap_or(0);
        let mut homes = Homes::of(cube);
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

/// The stickers of some sticker's kind of piece.
fn lettered(sticker: Sticker) -> Vec<Sticker> {
    let is_corner = Slot::of(sticker).is_some_and(Slot::is_corner);
    let places = if is_corner {
        CORNER_PLACES
    } else {
        EDGE_PLACES
    };
    let of_face = |face| places.map(|(row, column)| Sticker::at(face, row, column));
    SPEFFZ.into_iter().flat_map(of_face).collect()
}

/// Clockwise round its piece, from a sticker.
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
    fn of(cube: &Cube) -> Self {
        let mut homes = Sticker::ALL;
        for (home, place) in CubieCube::of(cube).seatings() {
            homes[place as usize] = home;
        }
        Self(homes)
    }

    fn is_away(&self, place: Sticker) -> bool {
        Slot::of(self.0[place as usize]) != Slot::of(place)
    }

    /// Whether it shows the first sticker of its piece, which belongs elsewhere.
    fn is_turned(&self, place: Sticker) -> bool {
        let home = self.0[place as usize];
        home != place && Slot::of(home).is_some_and(|slot| slot.stickers()[0] == home)
    }

    /// Once all pieces are at home. The buffer's turn follows from the others'.
    fn turned(&self, buffer: Sticker, stickers: &[Sticker]) -> impl Iterator<Item = Sticker> {
        let others = stickers
            .iter()
            .copied()
            .filter(move |&at| Slot::of(at) != Slot::of(buffer));
        others.filter(|&at| self.is_turned(at))
    }

    /// With whether it is a break.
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
