//! What commands answer: data, which the view turns into text or JSON.

use std::path::PathBuf;
use std::sync::Arc;

use super::hold::Hold;
use super::spec::{Catalog, Listing};
use super::step_solution::StepSolution;
use super::timing::{PracticeAnswer, TimesAnswer};
use crate::analysis::Analysis;
use crate::cube::{Cube, Mode, Move};
use crate::game::{GuideStatus, Replay, Route};
use crate::method::{Lesson, Review, Standing, Step};
use crate::notation::Algorithm;
use crate::phrase::Language;
use crate::solver::steps::StepKind;
use crate::solver::{Solution, TableFault};

pub(crate) enum Answer {
    Program(ProgramAnswer),
    Cube(CubeAnswer),
    Guide(GuideAnswer),
    Study(StudyAnswer),
    Times(TimesAnswer),
    Practice(PracticeAnswer),
}

pub(crate) enum ProgramAnswer {
    Help(Topic),
    Version,
    /// For the shell of this name.
    Completions(&'static str, Catalog),
    Mode(Mode, Hold),
    Language(Language),
    Table(TableReport),
}

/// The optimal solver's table on disk.
pub(crate) struct TableReport {
    pub(crate) path: PathBuf,
    pub(crate) bytes: usize,
    pub(crate) fault: Option<TableFault>,
    /// What has just been done to it.
    pub(crate) was_removed: bool,
    pub(super) was_to_be_made: bool,
}

/// A cube, or the way to one.
pub(crate) enum CubeAnswer {
    Net(Cube),
    State(String),
    Loaded(Cube),
    /// A cube that was typed in or mended is possible.
    Entered(Hold),
    EntryCancelled,
    Scramble(Algorithm, Cube),
    History(Replay),
    Link(String),
}

/// Moves to follow.
pub(crate) enum GuideAnswer {
    Solution(Solution, Hold),
    /// The empty solution of the game's own cube.
    AlreadySolved(Solution, Hold),
    /// None for a solved cube.
    Hint(Option<Hint>),
    Lesson(Lesson),
    Walk(Walk),
}

pub(crate) enum StudyAnswer {
    Analysis(Box<Analysis>),
    Verdict { solved: bool, face_turns: u64 },
    Steps(StepKind, Vec<StepSolution>),
    Case(Standing),
    Review(Box<Review>),
}

#[derive(Clone, Copy)]
pub(crate) enum Topic {
    /// The command line.
    Usage(Catalog),
    /// The prompt.
    Overview(Catalog),
    Command(Listing),
    Method,
    Notation,
    /// With the solved cube after it.
    Move(Move, Cube),
}

pub(crate) enum Hint {
    New(Arc<Step>),
    /// The player is part of the way through a step.
    Resumed {
        step: Arc<Step>,
        hold: Hold,
        done: usize,
        length: usize,
        /// The moves that take back a wrong turn or two. `moves` starts with them.
        way_back: Algorithm,
        moves: Algorithm,
    },
}

/// Moves along the guide, by `next` or `back`.
pub(crate) struct Walk {
    pub(crate) moves: Vec<Move>,
    pub(crate) is_backward: bool,
    /// How many of the guide's moves are made afterwards, and how many it has.
    pub(crate) done: usize,
    pub(crate) length: usize,
}

impl Answer {
    /// Whether it makes the shell form fail, though nothing is wrong with its line.
    pub(crate) fn is_negative(&self) -> bool {
        match self {
            Self::Study(StudyAnswer::Verdict { solved, .. }) => !solved,
            Self::Program(ProgramAnswer::Table(table)) => {
                table.was_to_be_made && table.fault.is_some()
            }
            _ => false,
        }
    }

    /// Whether its text takes several lines.
    pub(crate) fn is_paragraph(&self) -> bool {
        match self {
            Self::Program(_) | Self::Study(StudyAnswer::Verdict { .. }) => false,
            Self::Cube(answer) => matches!(answer, CubeAnswer::Net(_)),
            Self::Guide(answer) => matches!(answer, GuideAnswer::Hint(_) | GuideAnswer::Lesson(_)),
            Self::Study(StudyAnswer::Steps(_, solutions)) => solutions.len() > 1,
            Self::Study(_) | Self::Times(_) | Self::Practice(_) => true,
        }
    }
}

impl From<ProgramAnswer> for Answer {
    fn from(answer: ProgramAnswer) -> Self {
        Self::Program(answer)
    }
}

impl From<CubeAnswer> for Answer {
    fn from(answer: CubeAnswer) -> Self {
        Self::Cube(answer)
    }
}

impl From<StudyAnswer> for Answer {
    fn from(answer: StudyAnswer) -> Self {
        Self::Study(answer)
    }
}

impl From<GuideAnswer> for Answer {
    fn from(answer: GuideAnswer) -> Self {
        Self::Guide(answer)
    }
}

impl From<TimesAnswer> for Answer {
    fn from(answer: TimesAnswer) -> Self {
        Self::Times(answer)
    }
}

impl From<PracticeAnswer> for Answer {
    fn from(answer: PracticeAnswer) -> Self {
        Self::Practice(answer)
    }
}

impl Walk {
    /// So many moves, or as many as there are.
    pub(super) fn forward(route: &Route, count: usize) -> Self {
        let moves = Vec::from_iter(route.ahead.iter().copied().take(count));
        Self {
            is_backward: false,
            done: route.done() + moves.len(),
            length: route.length,
            moves,
        }
    }

    /// Each move, with how many of the guide's are made after it.
    pub(crate) fn numbered(&self) -> impl Iterator<Item = (usize, Move)> {
        let later = (0..self.moves.len()).rev();
        let done = |later| {
            if self.is_backward {
                self.done + later
            } else {
                self.done - later
            }
        };
        later.map(done).zip(self.moves.iter().copied())
    }

    pub(super) fn backward(route: &Route, count: usize) -> Self {
        let last = route.behind.iter().rev().take(count);
        let moves = Vec::from_iter(last.filter_map(|turn| turn.inverse().normalized()));
        Self {
            is_backward: true,
            done: route.behind.len() - moves.len(),
            length: route.length,
            moves,
        }
    }
}

impl Hint {
    /// A step of which no move is made yet is told in full.
    pub(super) fn resumed(step: Arc<Step>, cube: &Cube, status: &GuideStatus) -> Self {
        let ahead = status.route.ahead.iter().copied();
        let moves = Algorithm::from_iter(status.way_back.moves().chain(ahead));
        if moves.moves().eq(step.moves()) {
            return Self::New(step);
        }
        let length = step.moves().count();
        Self::Resumed {
            step,
            hold: cube.into(),
            done: length.saturating_sub(status.route.ahead.len()),
            length,
            way_back: status.way_back.clone(),
            moves,
        }
    }

    pub(crate) fn step(&self) -> &Step {
        match self {
            Self::New(step) | Self::Resumed { step, .. } => step,
        }
    }

    pub(crate) fn moves(&self) -> Algorithm {
        match self {
            Self::New(step) => step.moves().collect(),
            Self::Resumed { moves, .. } => moves.clone(),
        }
    }
}
