//! An exercise is what `timer` or `train` sets out to do, and deals the scrambles for it. They are
//! for a real cube, in its colours whatever the game's mode.

use super::steps::StepDrill;
use crate::cube::{Cube, Mode};
use crate::dispatch::Context;
use crate::error::Result;
use crate::formats::calendar::Date;
use crate::formats::time::Time;
use crate::method::{
    Case, CaseSet, Chunk, ListedAlgorithm, NamedCase, OwnAlgorithms, cfop_progress, framed,
};
use crate::notation::{Algorithm, Written};
use crate::scramble::{Deal, Drill, upside_down};
use crate::solver::steps::Loose;
use crate::text::Message;
use crate::timer::{Solve, is_3x3, weights};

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
    /// Without a kind of scramble, the session's own is dealt.
    Solves(Option<Drill>),
    Cases(CaseSet, Vec<&'static Case>),
    /// Each scramble is an OLL, with the PLL that it leaves.
    LastLayers,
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

impl Scramble {
    pub(super) fn solved_in(&self, time: Time, date: Option<Date>) -> Solve<'static> {
        let mut solve = Solve::new(time, date, self.moves.to_string().into());
        solve.case = self.label.clone().into();
        solve
    }
}

impl Exercise {
    pub(super) fn solved_cube(&self) -> Cube {
        let is_exact = matches!(self, Self::Algorithms(set) if set.is_exact);
        if self.has_cases() && !is_exact || matches!(self, Self::Solves(Some(Drill::F2l))) {
            upside_down()
        } else {
            Cube::new(Mode::Standard)
        }
    }

    /// Says whether the exercise deals cases, which a net of the scramble would give away.
    pub(super) fn has_cases(&self) -> bool {
        matches!(
            self,
            Self::Cases(..) | Self::LastLayers | Self::Algorithms(_)
        )
    }

    /// Returns the kind of scramble for a session of csTimer's, or `None` for another puzzle's.
    pub(super) fn event(&self, puzzle: Option<&str>) -> Option<Drill> {
        let set = puzzle
            .and_then(CaseSet::named)
            .map(|set| Drill::Cases(set, set.cases().iter().collect()));
        let event = EVENTS.into_iter().find(|event| Some(event.0) == puzzle);
        let own = event.map(|event| event.1).or(set);
        match (self, own) {
            (Self::Solves(Some(drill)), _) => Some(drill.clone()),
            (Self::Solves(_), Some(drill)) => Some(drill),
            (Self::Solves(_), _) if puzzle.is_some_and(|name| !is_3x3(name)) => None,
            _ => Some(Drill::Whole),
        }
    }

    /// Returns csTimer's name for the kind of scramble that was asked for.
    pub(super) fn puzzle(&self) -> Option<&'static str> {
        let is_own =
            |event: &(&str, Drill)| matches!(self, Self::Solves(Some(drill)) if *drill == event.1);
        EVENTS.into_iter().find(is_own).map(|event| event.0)
    }

    pub(super) fn deal(&self, event: &Drill, context: &mut Context) -> Result<Scramble> {
        let all_olls = Vec::from_iter(CaseSet::Oll.cases());
        let (set, cases, kind) = match self {
            Self::Solves(_) => return self.deal_whole(event, context),
            Self::Steps(drill) => return Ok(self.scramble_of(drill.deal(context)?)),
            Self::Algorithms(set) => return self.deal_row(set, context),
            Self::Cases(set, cases) => (*set, cases, set.name()),
            Self::LastLayers => (CaseSet::Oll, &all_olls, "LL"),
        };
        let (index, label) = pick(
            context,
            cases.iter().map(|case| format!("{kind} {}", case.name)),
        )?;
        let drill = Drill::Cases(set, vec![cases[index]]);
        let scramble = self.scramble(&context.scrambler()?.deal(&drill, Mode::Standard))?;
        Ok(Scramble {
            label,
            cases: self.named_cases(scramble.cube, &context.sheet()),
            ..scramble
        })
    }

    fn deal_whole(&self, event: &Drill, context: &mut Context) -> Result<Scramble> {
        self.scramble(&context.scrambler()?.deal(event, Mode::Standard))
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
            ..self.scramble(&deal)?
        })
    }

    fn scramble(&self, deal: &Deal) -> Result<Scramble> {
        Ok(self.scramble_of(deal.moves()?))
    }

    pub(super) fn scramble_of(&self, moves: Algorithm) -> Scramble {
        Scramble {
            cube: self.solved_cube().after(moves.moves()),
            moves,
            ..Scramble::default()
        }
    }

    /// In a drill of cases, a player's own scramble counts for the case that it makes.
    pub(super) fn own_scramble(&self, moves: Algorithm, sheet: &OwnAlgorithms) -> Scramble {
        let mut scramble = self.scramble_of(moves);
        if let (Self::Cases(..), Some(case)) = (self, NamedCase::on(&scramble.cube)) {
            scramble.label = case.to_string();
            scramble.cases = self.named_cases(scramble.cube, sheet);
        }
        scramble
    }

    /// Returns the cases that a cube takes the player through. A whole last layer has two.
    fn named_cases(&self, cube: Cube, sheet: &OwnAlgorithms) -> Vec<DrilledCase> {
        let first = DrilledCase::on(&cube, sheet);
        let after = |first: &DrilledCase| cube.after(first.chunks.concat());
        let second = first.as_ref().filter(|_| matches!(self, Self::LastLayers));
        let second = second
            .map(|first| DrilledCase::on(&after(first), sheet).unwrap_or_else(DrilledCase::skip));
        first.into_iter().chain(second).collect()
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

    fn skip() -> Self {
        Self::named([CaseSet::Pll.name(), "skip"], Vec::new(), None)
    }
}

/// Picks one of the labels, with its index. Slow cases and unseen ones come more often.
fn pick(context: &mut Context, labels: impl Iterator<Item = String>) -> Result<(usize, String)> {
    let mut labels = Vec::from_iter(labels);
    let weights = weights(context.store()?.log(), &labels);
    let index = context.scrambler()?.weighted(&weights);
    Ok((index, labels.swap_remove(index)))
}
