//! What `timer` and `train` set out to do, and the scrambles for it. They are for a real cube, in
//! its colours whatever the game's mode.

use crate::command::commands::speed::{StepList, StepSolution};
use crate::command::error::LineError;
use crate::command::options::{Options, Sides};
use crate::command::request::Request;
use crate::command::services::Services;
use crate::command::table::Command;
use crate::cube::{Color, Cube, Mode};
use crate::method::{Case, CaseSet, Chunk, F2l, Sheet, cfop_progress, framed};
use crate::notation::sheet::Row;
use crate::notation::{Algorithm, Text, Written};
use crate::scramble::{Deal, Drill, upside_down};
use crate::search::unwatched;
use crate::solver::steps::{Found, Loose, Query, StepKind, find};
use crate::timer::{Date, Solve, Time, weights};

pub(crate) struct PracticePlan {
    pub(super) exercise: Exercise,
    pub(super) session: String,
    /// The command that asked for it, with its options and its mode.
    pub(super) command: &'static Command,
    pub(crate) options: Options,
    pub(super) mode: Mode,
}

pub(crate) enum Exercise {
    Solves,
    Cases(CaseSet, Vec<&'static Case>),
    /// An OLL, and the PLL that it leaves.
    LastLayers,
    Algorithms(AlgorithmSet),
    Crosses(Sides),
}

/// The cases of a player's file.
pub(crate) struct AlgorithmSet {
    name: String,
    rows: Vec<Row>,
    loose: Vec<Loose>,
}

/// A case that was dealt, and how it is solved.
#[derive(Clone)]
pub(crate) struct DrilledCase {
    pub(crate) set: String,
    pub(crate) name: String,
    /// The two together, or the name alone where that comes from a file.
    pub(crate) title: String,
    pub(crate) chunks: Vec<Chunk>,
    /// The player's own algorithm, if one of the chunks is that.
    pub(crate) own: Option<Written>,
}

#[derive(Clone, Default)]
pub(super) struct Scramble {
    pub(super) moves: Algorithm,
    pub(super) cube: Cube,
    /// What its time is kept under, if it is for a case.
    pub(super) label: String,
    /// Those that it takes the player through.
    pub(super) cases: Vec<DrilledCase>,
}

pub(crate) struct CrossAttempt {
    /// The cross that the player came nearest to, and how many of its edges are in.
    pub(crate) color: Color,
    pub(crate) edges: usize,
    pub(crate) length: usize,
    /// No cross of that colour is shorter.
    pub(crate) is_shortest: bool,
    /// For that colour, and then for another that is shorter still.
    pub(crate) shortest: StepList,
}

impl PracticePlan {
    pub(in crate::command) fn new(
        exercise: Exercise,
        usual_session: &str,
        request: &Request,
    ) -> Self {
        Self {
            exercise,
            session: request
                .options
                .session
                .clone()
                .unwrap_or(usual_session.to_owned()),
            command: request.command,
            options: request.options.clone(),
            mode: request.mode,
        }
    }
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
        if self.has_cases() {
            upside_down()
        } else {
            Cube::new(Mode::Standard)
        }
    }

    /// Its net would give such a case away.
    pub(super) fn has_cases(&self) -> bool {
        matches!(
            self,
            Self::Cases(..) | Self::LastLayers | Self::Algorithms(_)
        )
    }

    /// The kind of whole scramble for a session of csTimer's. Another puzzle's gets none.
    pub(super) fn event(&self, puzzle: Option<&str>) -> Option<Drill> {
        match puzzle.filter(|_| matches!(self, Self::Solves)) {
            Some("333ni") => Some(Drill::Blindfold),
            Some("333fm") => Some(Drill::FewestMoves),
            Some(name) if !name.starts_with("333") => None,
            _ => Some(Drill::Whole),
        }
    }

    pub(super) fn deal(
        &self,
        event: &Drill,
        services: &mut Services,
    ) -> Result<Scramble, LineError> {
        let all_olls = Vec::from_iter(CaseSet::Oll.cases());
        let (set, cases, kind) = match self {
            Self::Solves | Self::Crosses(_) => {
                return self.scramble(&services.scrambler()?.deal(event, Mode::Standard));
            }
            Self::Algorithms(set) => return self.deal_row(set, services),
            Self::Cases(set, cases) => (*set, cases, set.name()),
            Self::LastLayers => (CaseSet::Oll, &all_olls, "LL"),
        };
        let (index, label) = pick(
            services,
            cases.iter().map(|case| format!("{kind} {}", case.name)),
        )?;
        let drill = Drill::Cases(set, vec![cases[index]]);
        let scramble = self.scramble(&services.scrambler()?.deal(&drill, Mode::Standard))?;
        Ok(Scramble {
            label,
            cases: self.named_cases(scramble.cube, &services.sheet()),
            ..scramble
        })
    }

    /// With loose pieces, the last turn of the top is left to the next step.
    fn deal_row(&self, set: &AlgorithmSet, services: &mut Services) -> Result<Scramble, LineError> {
        let (index, label) = pick(services, set.rows.iter().map(|row| row.name.clone()))?;
        let written = &set.rows[index].written;
        let (deal, [before, after]) = services.scrambler()?.deal_for(&written.moves, &set.loose);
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

    fn scramble(&self, deal: &Deal) -> Result<Scramble, LineError> {
        let moves = deal.moves()?;
        let cube = self.solved_cube().after(moves.moves());
        Ok(Scramble {
            moves,
            cube,
            ..Scramble::default()
        })
    }

    /// A whole last layer has two.
    fn named_cases(&self, cube: Cube, sheet: &Sheet) -> Vec<DrilledCase> {
        let first = DrilledCase::on(&cube, sheet);
        let after = |first: &DrilledCase| cube.after(first.chunks.concat());
        let second = first.as_ref().filter(|_| matches!(self, Self::LastLayers));
        let second = second
            .map(|first| DrilledCase::on(&after(first), sheet).unwrap_or_else(DrilledCase::skip));
        first.into_iter().chain(second).collect()
    }
}

impl AlgorithmSet {
    pub(in crate::command) fn new(name: &str, rows: Vec<Row>, goal: Option<StepKind>) -> Self {
        Self {
            name: name.into(),
            rows,
            loose: goal.map_or(Vec::new(), StepKind::loose_pieces),
        }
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

    fn on(cube: &Cube, sheet: &Sheet) -> Option<Self> {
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

/// One of some labels, with its index. The slow cases and the unseen ones come more often.
fn pick(
    services: &mut Services,
    labels: impl Iterator<Item = String>,
) -> Result<(usize, String), LineError> {
    let mut labels = Vec::from_iter(labels);
    let weights = weights(services.store()?.log(), &labels);
    let index = services.scrambler()?.weighted(&weights);
    Ok((index, labels.swap_remove(index)))
}

impl CrossAttempt {
    /// A cross starts with a rotation, so the classic mode takes the standard notation here too.
    pub(super) fn new(
        line: Text,
        mode: Mode,
        start: &Cube,
        sides: Sides,
    ) -> Result<Self, LineError> {
        let moves = Algorithm::parse(line.content, mode).or_else(|_| line.content.parse())?;
        let cube = start.after(moves.moves());
        let on = sides.colors(start);
        let color = cube.centre(F2l::best(&cube, on).0);
        let crosses = find(
            &Query::new(StepKind::Cross, *start, on, None),
            &mut unwatched,
        )?;
        let shortest = Vec::from_iter(
            worth_showing(&crosses, color).map(|cross| StepSolution::new(cross, mode)),
        );
        let length = moves.length().face_turns as usize;
        Ok(Self {
            color,
            edges: F2l::of(&cube, cube.face_of(color)).cross_edges,
            length,
            is_shortest: shortest.first().is_none_or(|cross| length <= cross.length),
            shortest: StepList::whole(StepKind::Cross, shortest),
        })
    }
}

/// The cross of the player's colour, and the shortest of all if that is shorter.
fn worth_showing(crosses: &[Found], color: Color) -> impl Iterator<Item = &Found> {
    let own = crosses.iter().find(|cross| cross.colors[0] == [color]);
    let is_shorter = |other: &&Found| own.is_some_and(|own| other.moves.len() < own.moves.len());
    own.into_iter().chain(crosses.first().filter(is_shorter))
}
