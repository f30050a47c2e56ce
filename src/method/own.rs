//! Finds which case each of the player's own algorithms solves, and how it fits a cube.

use super::cases::{CaseSet, NamedCase};
use super::cfop::pairs::pair_case;
use super::plan::{Chunk, Plan, framed, unfolded};
use super::recognition::LastLayer;
use super::stage::F2l;
use super::step::LessonStep;
use crate::cube::{Cube, Face, Mode, Move, Rotation};
use crate::cubie::Slot;
use crate::notation::Written;

/// Of two algorithms for one case, the later counts.
#[derive(Default)]
pub(crate) struct OwnAlgorithms(pub(crate) Vec<OwnAlgorithm>);

#[derive(Clone)]
pub(crate) struct OwnAlgorithm {
    pub(crate) case: NamedCase,
    pub(crate) written: Written,
    /// The algorithm expects the first layers on this face.
    bottom: Face,
}

impl NamedCase {
    /// Returns the case of a cube that has its cross below, and at most the front right slot open.
    pub(crate) fn on(held: &Cube) -> Option<Self> {
        match F2l::of(held, Face::D).pairs {
            4 => LastLayer::of(held)?.named(),
            3 => Some(CaseSet::F2l.with(pair_case(held)?)),
            _ => None,
        }
    }
}

impl OwnAlgorithms {
    pub(crate) fn get(&self, case: NamedCase) -> Option<&OwnAlgorithm> {
        self.0.iter().rfind(|own| own.case == case)
    }

    /// Turns a plan into a step, by the player's algorithm if they have one for it.
    pub(super) fn step(&self, cube: &Cube, mut plan: Plan, mode: Mode) -> Option<LessonStep> {
        let mut written = None;
        if let Some(own) = plan.reason.case().and_then(|case| self.get(case))
            && let Some(way) = own.fit(cube, &plan)
        {
            (plan.hold, plan.chunks) = way;
            written = Some(own.written.clone());
        }
        LessonStep::new(cube, plan, written, mode)
    }
}

impl OwnAlgorithm {
    /// Returns `None` if the moves solve no case, however the cube is held.
    pub(crate) fn new(written: &Written) -> Option<Self> {
        let start = Cube::default().after(written.moves.in_face_turns().inverse().moves());
        let mut holds = Rotation::around(Face::D).into_iter().chain(Rotation::all());
        holds.find_map(|hold| {
            Some(Self {
                case: NamedCase::on(&start.after(hold.moves()))?,
                written: written.clone(),
                bottom: hold.source(Face::D),
            })
        })
    }

    /// Returns the hold and the chunks with which the algorithm does a plan's work, with the fewest
    /// turns of the top. The algorithm may be written for any slot.
    fn fit(&self, cube: &Cube, plan: &Plan) -> Option<(Rotation, Vec<Chunk>)> {
        let tip = Rotation::onto(self.bottom)
            .moves()
            .filter_map(|turn| turn.inverse().normalized());
        let algorithm = [tip.collect(), self.written.moves.moves().collect()];
        let holds = Rotation::around(plan.hold.source(Face::D));
        let holds = &holds[..if self.case.set == CaseSet::F2l { 4 } else { 1 }];
        (0..16 * holds.len())
            .map(|n| (holds[n / 16], framed(&algorithm, [n % 4, n / 4 % 4])))
            .filter(|(hold, chunks)| self.is_done(cube, plan, hold.moves().chain(unfolded(chunks))))
            .min_by_key(|(_, chunks)| chunks.len())
    }

    fn is_done(&self, cube: &Cube, plan: &Plan, moves: impl Iterator<Item = Move>) -> bool {
        let end = cube.after(moves);
        let base = plan.hold.source(Face::D);
        let top = end.face_of(cube.centre(base.opposite()));
        let is_home =
            |colors: &Vec<_>| Slot::holding(colors, &end).is_some_and(|slot| slot.is_solved(&end));
        let gains = || F2l::of(&end, end.face_of(cube.centre(base))) > F2l::of(cube, base);
        match self.case.set {
            CaseSet::F2l => gains() && plan.pieces.iter().all(is_home),
            CaseSet::Oll => end.is_plain(top),
            CaseSet::Pll => end.is_solved(),
        }
    }
}
