//! One step of a lesson, with all that there is to say about it.

use super::layer_view::{LayerView, Shown};
use super::plan::{Chunk, Plan, Purpose, Reason, unfolded};
use super::recognition::{CaseSet, Feature, LastLayer};
use super::stage::{Advance, CfopStage, F2l, MethodStage, Stage, solved_pieces};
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
    pub(crate) stage: MethodStage,
    /// The pieces that are home, and will be after every later step.
    pub(crate) finished: usize,
    pub(crate) focus: Focus,
    pub(crate) reason: Reason,
    /// What the sides of a named last layer show.
    pub(crate) features: Vec<(Face, Feature)>,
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
        let held = cube.after(rotation.moves());
        let base = sides[Face::D as usize];
        let (stage, finished) = progress(&held, base, plan.reason);
        Some(Self {
            stage,
            finished,
            focus: Focus::new(&held, base, stage, &plan.pieces)?,
            reason: plan.reason,
            features: features(cube, plan, &sides),
            purposes: purposes(&held, base, &chunks, plan.pieces.first()),
            breaks_finished_work: breaks_layers(&held, base, stage, &chunks),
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

    pub(crate) fn last_layer(&self) -> Option<LastLayer> {
        match self.reason {
            Reason::LastLayer(layer) => Some(layer),
            _ => None,
        }
    }

    /// The face that plays a part.
    pub(crate) fn side(&self, part: Face) -> Face {
        self.sides[part as usize]
    }

    pub(super) fn base_color(&self) -> Color {
        self.held.centre(self.side(Face::D))
    }

    /// Whether its algorithm reads otherwise than in the method's own list.
    pub(crate) fn is_renamed(&self) -> bool {
        self.sides != Face::ALL && !matches!(self.reason, Reason::CrossEdge | Reason::WholeCross)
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
    fn new(held: &Cube, base: Face, stage: MethodStage, pieces: &[Vec<Color>]) -> Option<Self> {
        let shown = match stage {
            MethodStage::Beginner(Stage::TopCross) => Shown::EdgeOrientation,
            MethodStage::Beginner(Stage::CornerTwists) | MethodStage::Cfop(CfopStage::Oll) => {
                Shown::Orientation
            }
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

/// The stage, and the finished pieces.
fn progress(held: &Cube, base: Face, reason: Reason) -> (MethodStage, usize) {
    let stage = match reason {
        Reason::WholeCross => CfopStage::Cross,
        Reason::Pair => CfopStage::Pairs,
        Reason::LastLayer(layer) if layer.set == CaseSet::Oll => CfopStage::Oll,
        Reason::LastLayer(_) => CfopStage::Pll,
        Reason::CrossEdge | Reason::Insertion(_) | Reason::Pattern(_) => {
            let advance = Advance::of(held, base);
            return (MethodStage::Beginner(advance.stage), advance.finished());
        }
    };
    let work = F2l::of(held, base);
    (MethodStage::Cfop(stage), work.cross_edges + 2 * work.pairs)
}

fn features(cube: &Cube, plan: &Plan, sides: &[Face; 6]) -> Vec<(Face, Feature)> {
    let Reason::LastLayer(layer) = plan.reason else {
        return Vec::new();
    };
    let features = layer.features(&cube.after(plan.hold.moves())).into_iter();
    features
        .map(|(side, feature)| (sides[side as usize], feature))
        .collect()
}

/// Only a beginner is surprised by that.
fn breaks_layers(held: &Cube, base: Face, stage: MethodStage, chunks: &[Chunk]) -> bool {
    let MethodStage::Beginner(stage) = stage else {
        return false;
    };
    let is_setback = |turn: Turn| Advance::of(&turn.after, base).stage < stage;
    stage >= Stage::MiddleEdges && turns(*held, chunks).any(is_setback)
}

/// The rotation, the faces that play each part after it, and the chunks.
fn written_for(mode: Mode, plan: &Plan) -> (Algorithm, [Face; 6], Vec<Chunk>) {
    let mut chunks = plan.chunks.clone();
    chunks.retain(|chunk| !chunk.moves.is_empty());
    if mode == Mode::Standard {
        return (plan.hold.moves().collect(), Face::ALL, chunks);
    }
    for chunk in &mut chunks {
        let held = Algorithm::from_iter(plan.hold.moves().chain(chunk.moves.drain(..)));
        chunk.moves.extend(held.in_face_turns().moves());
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
    let with_purpose = |turn: Turn| Some((turn.turn, purpose(&turn, base, piece?)?));
    turns(*held, chunks).map_while(with_purpose).collect()
}

fn purpose(Turn { before, after, .. }: &Turn, base: Face, piece: &[Color]) -> Option<Purpose> {
    let (left, reached) = (Slot::holding(piece, before)?, Slot::holding(piece, after)?);
    let cross = |cube: &Cube| Stage::Cross.done(base, cube);
    Some(match (left != reached, reached.is_solved(after)) {
        (true, true) => Purpose::CarryHome,
        (true, false) => Purpose::CarryTo(reached),
        _ if cross(after) > cross(before) => Purpose::Restore,
        (_, true) if solved_pieces(after) > solved_pieces(before) => Purpose::SolveOthers,
        _ => Purpose::MakeWay,
    })
}
