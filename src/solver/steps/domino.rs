//! How a cube stands in the fewest-moves method: how near an EO is to a DR, and a DR's subset.

use std::collections::VecDeque;
use std::fmt;
use std::ops::BitXor;
use std::sync::LazyLock;

use super::catalogue::StepKind;
use super::goal::Arrangement;
use crate::cube::{Axis, Cube, Face, Layer, Move, Rotation};
use crate::cubie::{Cubie, CubieCube};

use crate::tables::{MoveSet, Phase2Coord, PhaseCoord, SYMMETRIES, TABLES, corner_rank};

/// What competitors note beside a step, with the axes named as the cube is held.
#[derive(Clone, Copy)]
pub(crate) struct Landmark {
    pub(crate) kind: StepKind,
    pub(crate) axis: Axis,
    /// After an EO, how near a domino is on each of the other axes.
    pub(crate) near: Option<[(Axis, Misfits); 2]>,
    pub(crate) subset: Option<Subset>,
}

/// The subsets that a DR may have, as the starts of their names without the space.
#[derive(Clone)]
pub(crate) struct Subsets(Vec<String>);

/// The classes of the corners. Mallard writes `4c` for both kinds of four.
const CORNER_CLASSES: &str = "0c0 0c3 0c4 2c3 2c4 2c5 4a1 4a2 4a3 4a4 4b2 4b3 4b4 4b5 4c3 4c4 4c5";

impl Subsets {
    /// Reads `4a1,4b2 2e`. Beside four corners, a turn of the slice makes six edges two, and eight
    /// none, so those name the same subsets.
    pub(crate) fn named(names: &str) -> Option<Self> {
        let named = |name: &str| {
            let mut name = name.to_lowercase().replace([' ', '-'], "");
            if name.starts_with('4') {
                name = name.replace("6e", "2e").replace("8e", "0e");
            }
            let (corners, edges) = name.split_at_checked(3)?;
            let is_known = CORNER_CLASSES.split(' ').any(|class| class == corners);
            (is_known && ["", "0e", "2e", "4e", "6e", "8e"].contains(&edges)).then_some(name)
        };
        names.split(',').map(named).collect::<Option<_>>().map(Self)
    }

    pub(super) fn admit(&self, domino: &CubieCube) -> bool {
        let own = Subset::of(domino).to_string().replace(' ', "");
        let mallards = own.replace(['a', 'b'], "c");
        self.0
            .iter()
            .any(|wanted| own.starts_with(wanted) || mallards.starts_with(wanted))
    }
}

/// The corners and edges that keep a cube from being a domino, written as `4c2e`.
#[derive(Clone, Copy)]
pub(crate) struct Misfits {
    corners: usize,
    edges: usize,
}

/// A domino's class under half turns before and after, written as `4b2 2e`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Subset {
    /// So many corners are off their tetrad, and so many edges off their slice.
    corners: usize,
    edges: usize,
    /// Four corners are of kind `a` if half turns can gather them on the top, and else of kind `b`.
    kind: char,
    /// The corners need so many quarter turns.
    quarter_turns: u8,
}

/// For each permutation of the corners, this has the fewest quarter turns that a domino's moves
/// need.
static QUARTER_TURNS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut fewest = vec![u8::MAX; 40_320];
    let mut pending = VecDeque::from([(Phase2Coord::GOAL, 0)]);
    while let Some((coord, quarters)) = pending.pop_front() {
        let entry = &mut fewest[corner_rank(coord.corners, &TABLES.corner_ranks)];
        if quarters < *entry {
            *entry = quarters;
            let turned = |turn| coord.turned(turn, &TABLES);
            MoveSet::HALF_TURNS.for_each(|turn| pending.push_front((turned(turn), quarters)));
            pending.extend(
                MoveSet::PHASE_2
                    .without(MoveSet::HALF_TURNS)
                    .map(|turn| (turned(turn), quarters + 1)),
            );
        }
    }
    fewest
});

impl Landmark {
    /// `end` is the cube after the rotation `hold`, which puts the step in its usual place.
    pub(super) fn of(kind: StepKind, end: &CubieCube, hold: Rotation) -> Option<Self> {
        let axis = |face| hold.source(face).axis();
        let near = |face, upright: usize| {
            (
                axis(face),
                Misfits::of(&SYMMETRIES[16 * upright].image(end)),
            )
        };
        kind.is_on_axis().then(|| Self {
            kind,
            axis: axis(kind.description().on[0]),
            near: (kind == StepKind::Eo).then(|| [near(Face::U, 0), near(Face::R, 1)]),
            subset: (kind == StepKind::Dr).then(|| Subset::of(end)),
        })
    }

    /// Returns the furthest of EO and DR that an unsolved cube has, on any axis.
    pub(crate) fn reached(cube: &Cube) -> Option<Self> {
        let stickers = Arrangement::from(cube);
        let reached = |kind| {
            let hold =
                Rotation::all().find(|&hold| stickers.has(kind, hold) && !cube.is_solved())?;
            Self::of(kind, &CubieCube::of(&cube.after(hold.moves())), hold)
        };
        reached(StepKind::Dr).or_else(|| reached(StepKind::Eo))
    }
}

impl Misfits {
    /// Each edge of the slice that is outside it has let another in.
    fn of(cubies: &CubieCube) -> Self {
        Self {
            corners: cubies
                .corners
                .iter()
                .filter(|corner| corner.orientation() != 0)
                .count(),
            edges: 2 * cubies.edges[..8]
                .iter()
                .filter(|edge| edge.home() >= 8)
                .count(),
        }
    }
}

impl Subset {
    /// A turn of the middle slice only renames the sides, so of the two counts the lower is taken.
    fn of(domino: &CubieCube) -> Self {
        let slice = [
            Move::clockwise(Layer::Face(Face::U)),
            Move::counter_clockwise(Layer::Face(Face::D)),
        ];
        let both = [*domino, domino.then(&CubieCube::of_moves(slice))]
            .map(|cubies| Self::counted(&cubies));
        Self {
            quarter_turns: both[0].quarter_turns.min(both[1].quarter_turns),
            ..both[0].min(both[1])
        }
    }

    fn counted(domino: &CubieCube) -> Self {
        let tetrad = |slot: usize| (slot + slot / 4) % 2;
        let is_off = |slot: &usize| tetrad(*slot) != tetrad(domino.corners[*slot].home());
        let off = Vec::from_iter((0..8).filter(is_off));
        let is_off_slice = |(slot, edge): &(usize, &Cubie)| slot % 2 != edge.home() % 2;
        let corners = Phase2Coord::of(domino).corners;
        Self {
            corners: off.len(),
            edges: domino.edges[..8]
                .iter()
                .enumerate()
                .filter(is_off_slice)
                .count(),
            kind: kind_of(&off),
            quarter_turns: QUARTER_TURNS[corner_rank(corners, &TABLES.corner_ranks)],
        }
    }
}

/// Two corners of a tetrad lie on a diagonal of some face. Half turns keep the diagonals of the two
/// tetrads on one axis, or on two.
fn kind_of(slots: &[usize]) -> char {
    // Each of the three bits of a place tells two opposite faces apart.
    let place = |slot: &usize| slot ^ (slot >> 1 & 1);
    match slots {
        [_, _, _, _] if slots.iter().map(place).fold(0, BitXor::bitxor) == 0 => 'a',
        [_, _, _, _] => 'b',
        _ => 'c',
    }
}

impl fmt::Display for Misfits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}c{}e", self.corners, self.edges)
    }
}

impl fmt::Display for Subset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}{} {}e",
            self.corners, self.kind, self.quarter_turns, self.edges
        )
    }
}
