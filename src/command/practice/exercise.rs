//! What `timer` and `train` set out to do, and the scrambles for it. They are for a real cube, in
//! its colours whatever the game's mode.

use crate::command::commands::speed::{StepList, StepSolution};
use crate::command::error::LineError;
use crate::command::options::{Options, Sides};
use crate::command::request::Request;
use crate::command::services::Services;
use crate::command::table::Command;
use crate::cube::{Color, Cube, Face, Mode, Rotation};
use crate::method::{Case, CaseSet, F2l, LastLayer};
use crate::notation::{Algorithm, Text};
use crate::scramble::Drill;
use crate::search::unwatched;
use crate::solver::steps::{Found, Query, StepKind, find};
use crate::timer::{Date, Solve, Time, weights};

pub(crate) struct Plan {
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
    Crosses(Sides),
}

#[derive(Clone, Default)]
pub(super) struct Scramble {
    pub(super) moves: Algorithm,
    pub(super) cube: Cube,
    /// What its time is kept under, if it is for a case.
    pub(super) label: String,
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

impl Plan {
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
    /// A last layer is trained with yellow on top.
    pub(super) fn solved_cube(&self) -> Cube {
        let cube = Cube::new(Mode::Standard);
        let mut upside_down = Rotation::around(Face::U).into_iter();
        let hold = upside_down.find(|hold| hold.source(Face::F) == Face::F && self.has_cases());
        cube.after(hold.into_iter().flat_map(Rotation::moves))
    }

    /// Its net would give such a case away.
    pub(super) fn has_cases(&self) -> bool {
        matches!(self, Self::Cases(..) | Self::LastLayers)
    }

    /// A session of another puzzle gets none.
    pub(super) fn deals_for(&self, puzzle: Option<&str>) -> bool {
        !matches!(self, Self::Solves) || puzzle.is_none_or(|name| name.starts_with("333"))
    }

    pub(super) fn deal(&self, services: &mut Services) -> Result<Scramble, LineError> {
        let (drill, label) = match self {
            Self::Solves | Self::Crosses(_) => (Drill::Whole, String::new()),
            Self::Cases(set, cases) => pick(services, *set, cases, set.name())?,
            Self::LastLayers => pick(
                services,
                CaseSet::Oll,
                &Vec::from_iter(CaseSet::Oll.cases()),
                "LL",
            )?,
        };
        let deal = services.scrambler()?.deal(&drill, Mode::Standard);
        let moves = deal.moves()?;
        let cube = self.solved_cube().after(moves.moves());
        Ok(Scramble { moves, cube, label })
    }

    /// The cases that it takes the player through.
    pub(super) fn layers(&self, cube: &Cube) -> Vec<LastLayer> {
        let first = Some(cube)
            .filter(|_| self.has_cases())
            .and_then(LastLayer::of);
        let left = |first: LastLayer| LastLayer::of(&cube.after(first.moves().moves()));
        let second = first
            .filter(|_| matches!(self, Self::LastLayers))
            .and_then(left);
        first.into_iter().chain(second).collect()
    }
}

/// The slow cases and the unseen ones come more often.
fn pick(
    services: &mut Services,
    set: CaseSet,
    cases: &[&'static Case],
    kind: &str,
) -> Result<(Drill, String), LineError> {
    let mut labels = Vec::from_iter(cases.iter().map(|case| format!("{kind} {}", case.name)));
    let weights = weights(services.store()?.log(), &labels);
    let index = services.scrambler()?.weighted(&weights);
    Ok((
        Drill::Cases(set, vec![cases[index]]),
        labels.swap_remove(index),
    ))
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
