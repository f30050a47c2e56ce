//! One step of a lesson, with all that there is to say about it.

use super::chunk::{Chunk, unfolded};
use super::layer_view::{LayerView, Shown};
use super::plan::Plan;
use super::reason::{Purpose, Reason};
use super::stage::{Advance, Stage};
use crate::cube::{Color, Cube, Face, Mode, Move};
use crate::cubie::Slot;
use crate::notation::Algorithm;

/// Faces and slots are named as the cube is held after the rotation.
pub(crate) struct Step {
    /// Turns the whole cube first. The classic mode cannot, and renames the moves instead.
    pub(crate) rotation: Algorithm,
    /// The cube after the rotation, and before the chunks.
    pub(crate) held: Cube,
    /// For the method's top, right, front and so on: the face that plays that part.
    pub(crate) sides: [Face; 6],
    pub(crate) stage: Stage,
    /// The pieces that are home, and will be after every later step.
    pub(crate) finished: usize,
    pub(crate) focus: Focus,
    pub(crate) reason: Reason,
    pub(crate) chunks: Vec<Chunk>,
    /// What each turn is for, as far as the first piece of the focus can tell.
    pub(crate) purposes: Vec<(Move, Purpose)>,
    /// Whether a finished layer comes apart before the step is over.
    pub(crate) breaks_finished_work: bool,
}

/// What to look at.
pub(crate) enum Focus {
    Pieces(Vec<Piece>),
    Layer(LayerView),
}

pub(crate) struct Piece {
    /// The first layer's colour first.
    pub(crate) colors: Vec<Color>,
    pub(crate) place: Slot,
    pub(crate) home: Slot,
}

impl Step {
    pub(super) fn new(cube: &Cube, plan: &Plan, mode: Mode) -> Option<Self> {
        let (rotation, sides, chunks) = written_for(mode, plan);
        let (held, base) = (cube.after(rotation.moves()), sides[Face::D as usize]);
        let advance = Advance::of(&held, base);
        let is_setback = |turn: Turn| Advance::of(&turn.after, base).stage < advance.stage;
        let has_layer = advance.stage >= Stage::MiddleEdges;
        Some(Self {
            stage: advance.stage,
            finished: advance.finished(),
            focus: Focus::new(&held, base, advance.stage, &plan.pieces)?,
            reason: plan.reason,
            purposes: purposes(&held, base, &chunks, plan.pieces.first()),
            breaks_finished_work: has_layer && turns(held, &chunks).any(is_setback),
            rotation,
            held,
            sides,
            chunks,
        })
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        self.rotation.moves().chain(unfolded(&self.chunks))
    }

    pub(crate) fn pieces(&self) -> &[Piece] {
        match &self.focus {
            Focus::Pieces(pieces) => pieces,
            Focus::Layer(_) => &[],
        }
    }

    /// The face that plays a part.
    pub(crate) fn side(&self, part: Face) -> Face {
        self.sides[part as usize]
    }

    pub(crate) fn base_color(&self) -> Color {
        self.held.centre(self.side(Face::D))
    }

    /// Whether its algorithm reads otherwise than in the method's own list.
    pub(crate) fn is_renamed(&self) -> bool {
        self.sides != Face::ALL && self.reason != Reason::CrossEdge
    }

    /// The turn of the last layer that comes before the algorithm, and where it takes the piece.
    pub(crate) fn set_up(&self) -> Option<(Move, Slot)> {
        let is_set_up = self.chunks.first()?.moves.len() == 1;
        match self.purposes.first()? {
            &(turn, Purpose::CarryTo(slot)) if is_set_up => Some((turn, slot)),
            _ => None,
        }
    }

    pub(super) fn result(&self) -> Cube {
        self.held.after(unfolded(&self.chunks))
    }
}

impl Focus {
    fn new(held: &Cube, base: Face, stage: Stage, pieces: &[Vec<Color>]) -> Option<Self> {
        let shown = match stage {
            Stage::TopCross => Shown::EdgeOrientation,
            Stage::CornerTwists => Shown::Orientation,
            _ => Shown::Permutation,
        };
        let piece = |colors: &Vec<Color>| Piece::new(held, base, colors.clone());
        Some(match pieces {
            [] => Self::Layer(LayerView::new(held, base.opposite(), shown)),
            _ => Self::Pieces(pieces.iter().map(piece).collect::<Option<_>>()?),
        })
    }
}

impl Piece {
    fn new(held: &Cube, base: Face, mut colors: Vec<Color>) -> Option<Self> {
        colors.sort_by_key(|&color| held.face_of(color) != base);
        Some(Self {
            place: Slot::holding(&colors, held)?,
            home: Slot::home_of(&colors, held)?,
            colors,
        })
    }
}

/// The rotation, the faces that play each part after it, and the chunks.
fn written_for(mode: Mode, plan: &Plan) -> (Algorithm, [Face; 6], Vec<Chunk>) {
    let mut chunks = plan.chunks.clone();
    chunks.retain(|chunk| !chunk.moves.is_empty());
    if mode == Mode::Standard {
        return (plan.hold.moves().collect(), Face::ALL, chunks);
    }
    for turn in chunks.iter_mut().flat_map(|chunk| &mut chunk.moves) {
        *turn = plan.hold.unrotated(*turn);
    }
    let sides = Face::ALL.map(|part| plan.hold.source(part));
    (Algorithm::default(), sides, chunks)
}

struct Turn {
    before: Cube,
    turn: Move,
    after: Cube,
}

fn turns(held: Cube, chunks: &[Chunk]) -> impl Iterator<Item = Turn> {
    unfolded(chunks).scan(held, |cube, turn| {
        let (before, after) = (*cube, cube.after([turn]));
        *cube = after;
        Some(Turn {
            before,
            turn,
            after,
        })
    })
}

fn purposes(
    held: &Cube,
    base: Face,
    chunks: &[Chunk],
    piece: Option<&Vec<Color>>,
) -> Vec<(Move, Purpose)> {
    let cross = |cube: &Cube| Stage::Cross.done(base, cube);
    let purpose = |Turn {
                       before,
                       turn,
                       after,
                   }| {
        let [left, reached] = [
            Slot::holding(piece?, &before)?,
            Slot::holding(piece?, &after)?,
        ];
        let purpose = match () {
            () if left != reached && reached.is_solved(&after) => Purpose::CarryHome,
            () if left != reached => Purpose::CarryTo(reached),
            () if cross(&after) > cross(&before) => Purpose::Restore,
            () => Purpose::MakeWay,
        };
        Some((turn, purpose))
    };
    turns(*held, chunks).map_while(purpose).collect()
}
