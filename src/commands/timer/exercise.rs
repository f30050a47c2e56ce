//! An exercise is what `timer` or `train` sets out to do, and deals the scrambles for it. They are
//! for a real cube, in its colours whatever the game's mode.

use super::steps::StepDrill;
use crate::cube::{Cube, Mode};
use crate::dispatch::{Context, choice};
use crate::error::Result;
use crate::method::{
    CaseSet, Chunk, ListedAlgorithm, NamedCase, OwnAlgorithms, cfop_progress, framed,
};
use crate::notation::{Algorithm, Written};
use crate::scramble::{Drill, upside_down};
use crate::solver::steps::Loose;
use crate::text::Message;
use crate::timer::{is_3x3, weights};

/// CsTimer's names for the kinds of whole scramble other than the usual one.
const EVENTS: [(&str, Drill); 5] = [
    ("333ni", Drill::Blindfold),
    ("333fm", Drill::FewestMoves),
    ("f2l", Drill::F2l),
    ("ll", Drill::LastLayer),
    // CubeTime has a name of its own for the blindfold event.
    ("333bld", Drill::Blindfold),
];

pub(crate) enum Exercise {
    /// `Drill::Whole` stands for the session's own kind of scramble. A last layer is dealt as an
    /// OLL, with the PLL that it leaves.
    Drill(Drill),
    Algorithms(AlgorithmSet),
    Steps(StepDrill),
}

/// The cases of a player's file.
pub(crate) struct AlgorithmSet {
    pub(crate) name: String,
    pub(crate) cases: Vec<ListedAlgorithm>,
    /// The pieces that are shuffled as well.
    pub(crate) loose: Vec<Loose>,
    /// The cases are dealt in the usual hold, with no turn of the top around them.
    pub(crate) is_exact: bool,
    pub(crate) summary: Vec<Message>,
}

/// A case that was dealt, with the moves that solve it.
#[derive(Clone)]
pub(crate) struct DrilledCase {
    pub(crate) set: String,
    pub(crate) name: String,
    /// The title is the set and the name, or the name alone where that comes from a file.
    pub(crate) title: String,
    pub(crate) chunks: Vec<Chunk>,
    /// If one of the chunks is the player's own algorithm, this is how they wrote it.
    pub(crate) own: Option<Written>,
}

#[derive(Clone, Default)]
pub(super) struct Scramble {
    pub(super) moves: Algorithm,
    pub(super) cube: Cube,
    /// The time of a case is kept under this label.
    pub(super) label: String,
    /// The scramble takes the player through these cases.
    pub(super) cases: Vec<DrilledCase>,
}

impl Exercise {
    pub(super) fn solved_cube(&self) -> Cube {
        match self {
            Self::Drill(Drill::F2l | Drill::LastLayer | Drill::Cases(..)) => upside_down(),
            Self::Algorithms(set) if !set.is_exact => upside_down(),
            _ => Cube::new(Mode::Standard),
        }
    }

    /// Says whether the exercise deals cases, which a net of the scramble would give away.
    pub(super) fn has_cases(&self) -> bool {
        matches!(
            self,
            Self::Drill(Drill::Cases(..) | Drill::LastLayer) | Self::Algorithms(_)
        )
    }

    /// Returns the kind of scramble for a session of csTimer's, or `None` for another puzzle's.
    pub(super) fn event(&self, puzzle: Option<&str>) -> Option<Drill> {
        match (self, puzzle) {
            (Self::Drill(Drill::Whole), Some(puzzle)) => {
                let set = CaseSet::named(puzzle)
                    .map(|set| Drill::Cases(set, set.cases().iter().collect()));
                choice(&EVENTS, puzzle)
                    .or(set)
                    .or(is_3x3(puzzle).then_some(Drill::Whole))
            }
            (Self::Drill(drill), _) => Some(drill.clone()),
            _ => Some(Drill::Whole),
        }
    }

    /// Returns csTimer's name for the kind of scramble that was asked for.
    pub(super) fn puzzle(&self) -> Option<&'static str> {
        let is_own = |event: &(&str, Drill)| matches!(self, Self::Drill(drill) if *drill == event.1 && !self.has_cases());
        EVENTS.into_iter().find(is_own).map(|event| event.0)
    }

    pub(super) fn deal(&self, event: &Drill, context: &mut Context) -> Result<Scramble> {
        let (set, cases, kind) = match self {
            Self::Drill(Drill::Cases(set, cases)) => (*set, cases, set.name()),
            Self::Drill(Drill::LastLayer) => {
                (CaseSet::Oll, &Vec::from_iter(CaseSet::Oll.cases()), "LL")
            }
            Self::Drill(_) => return self.deal_from(event, context),
            Self::Steps(drill) => return Ok(self.scramble_of(drill.deal(context)?)),
            Self::Algorithms(set) => return self.deal_row(set, context),
        };
        let (index, label) = pick(
            context,
            cases.iter().map(|case| format!("{kind} {}", case.name)),
        )?;
        let scramble = self.deal_from(&Drill::Cases(set, vec![cases[index]]), context)?;
        Ok(Scramble {
            label,
            cases: self.named_cases(scramble.cube, &context.sheet()),
            ..scramble
        })
    }

    fn deal_from(&self, drill: &Drill, context: &mut Context) -> Result<Scramble> {
        Ok(self.scramble_of(context.scrambler()?.deal(drill, Mode::Standard).moves()?))
    }

    /// With loose pieces, the last turn of the top is left to the next step.
    fn deal_row(&self, set: &AlgorithmSet, context: &mut Context) -> Result<Scramble> {
        let (index, label) = pick(context, set.cases.iter().map(|row| row.name.clone()))?;
        let written = &set.cases[index].written;
        let (deal, [before, after]) =
            context
                .scrambler()?
                .deal_for(&written.moves, &set.loose, set.is_exact);
        let after = if set.loose.is_empty() { after } else { 0 };
        let case = DrilledCase {
            set: set.name.clone(),
            name: label.clone(),
            title: label.clone(),
            chunks: framed(&[written.moves.moves().collect()], [before, after]),
            own: Some(written.clone()),
        };
        Ok(Scramble {
            label,
            cases: vec![case],
            ..self.scramble_of(deal.moves()?)
        })
    }

    fn scramble_of(&self, moves: Algorithm) -> Scramble {
        Scramble {
            cube: self.solved_cube().after(moves.moves()),
            moves,
            ..Scramble::default()
        }
    }

    /// In a drill of cases, a player's own scramble counts for the case that it makes.
    pub(super) fn own_scramble(&self, moves: Algorithm, sheet: &OwnAlgorithms) -> Scramble {
        let mut scramble = self.scramble_of(moves);
        if let (Self::Drill(Drill::Cases(..)), Some(case)) = (self, NamedCase::on(&scramble.cube)) {
            scramble.label = case.to_string();
            scramble.cases = self.named_cases(scramble.cube, sheet);
        }
        scramble
    }

    /// Returns the cases that a cube takes the player through. A whole last layer has two.
    fn named_cases(&self, cube: Cube, sheet: &OwnAlgorithms) -> Vec<DrilledCase> {
        let mut cases = Vec::from_iter(DrilledCase::on(&cube, sheet));
        if let (Self::Drill(Drill::LastLayer), [oll]) = (self, &cases[..]) {
            let skip = DrilledCase::named([CaseSet::Pll.name(), "skip"], Vec::new(), None);
            cases.push(DrilledCase::on(&cube.after(oll.chunks.concat()), sheet).unwrap_or(skip));
        }
        cases
    }
}

impl DrilledCase {
    fn named([set, name]: [&str; 2], chunks: Vec<Chunk>, own: Option<Written>) -> Self {
        Self {
            set: set.into(),
            name: name.into(),
            title: format!("{set} {name}"),
            chunks,
            own,
        }
    }

    fn on(cube: &Cube, sheet: &OwnAlgorithms) -> Option<Self> {
        let step = cfop_progress(cube, Mode::Standard, sheet).step?;
        let rotation = (!step.rotation.is_empty()).then(|| step.rotation.moves().collect());
        let names = step.case_names()?;
        Some(Self::named(
            names,
            rotation.into_iter().chain(step.chunks).collect(),
            step.own,
        ))
    }
}

/// Picks one of the labels, with its index. Slow cases and unseen ones come more often.
fn pick(context: &mut Context, labels: impl Iterator<Item = String>) -> Result<(usize, String)> {
    let mut labels = Vec::from_iter(labels);
    let weights = weights(context.store()?.log(), &labels);
    let index = context.scrambler()?.weighted(&weights);
    Ok((index, labels.swap_remove(index)))
}
