//! Commands that change nothing, which the game and the shell form answer alike.

use super::{Answer, Fault, Problem, Text, Verb};
use crate::analysis::analyze;
use crate::cube::{Cube, Mode};
use crate::method::beginner::Tutor;
use crate::notation::{Algorithm, fold, moves_span};
use crate::notation::{looks_like_state, possible_cube};
use crate::solver::{Effort, solve};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Question {
    Show,
    State,
    Colors,
    Solve,
    Hint,
    Teach,
    Analyze,
    Check,
}

/// Answers questions.
#[derive(Clone, Copy)]
pub(crate) struct Oracle {
    pub(crate) mode: Mode,
    pub(crate) effort: Effort,
}

impl Oracle {
    /// Answers about the moves or the state in `text`.
    pub(crate) fn answer(self, question: Question, text: Text) -> Result<Answer, Fault> {
        self.answer_about(None, question, text, &mut Tutor::new(self.mode))
    }

    /// A question about a cube is about `present` if there is one, and otherwise about `text`.
    pub(super) fn answer_about(
        self,
        present: Option<Cube>,
        question: Question,
        text: Text,
        tutor: &mut Tutor,
    ) -> Result<Answer, Fault> {
        let to_show = || present.map_or_else(|| text.moved_cube(self.mode), Ok);
        let to_solve = || present.map_or_else(|| text.cube_to_solve(self.mode), Ok);
        Ok(match question {
            Question::Show => Answer::Net(to_show()?),
            Question::State => Answer::State(to_show()?.state()),
            Question::Colors => Answer::State(to_show()?.color_state()),
            Question::Solve => Answer::Moves(solve(&to_solve()?, self.effort)?),
            Question::Hint => Answer::hint(tutor, &to_solve()?),
            Question::Teach => Answer::Lesson(tutor.lesson(to_solve()?)),
            Question::Analyze => self.analysis(text)?,
            Question::Check => self.verdict(text)?,
        })
    }

    fn analysis(self, text: Text) -> Result<Answer, Fault> {
        if text.is_blank() || text.pasted_cube(self.mode).is_some() {
            return Err(text.fault(Problem::BadArgument(Verb::Analyze)));
        }
        let analysis = analyze(text.algorithm(self.mode)?);
        Ok(Answer::Analysis(Box::new(analysis)))
    }

    fn verdict(self, text: Text) -> Result<Answer, Fault> {
        let has_bar = text.content.chars().any(|character| fold(character) == '|');
        let is_divider = |c: char| if has_bar { fold(c) == '|' } else { c == '\t' };
        let has_no_third = |(_, rest): &(Text, Text)| !rest.trimmed().content.contains(is_divider);
        let halves = text.split_at_mark(is_divider).filter(has_no_third);
        let (scramble, solution) = halves.ok_or(text.fault(Problem::BadArgument(Verb::Check)))?;
        let (cube, solution) = (
            scramble.moved_cube(self.mode)?,
            solution.algorithm(self.mode)?,
        );
        Ok(Answer::Verdict {
            solved: cube.after(solution.moves()).is_solved(),
            face_turns: solution.length().face_turns,
        })
    }
}

/// The ways in which text describes a cube.
impl Text<'_> {
    pub(crate) fn state(self, mode: Mode) -> Result<Cube, Fault> {
        let letters = self.unlabelled();
        Cube::from_state(letters.content, mode).map_err(|error| letters.locate(error))
    }

    /// Bare letters of about a state's number are a state, so that a slip is not played as moves.
    pub(crate) fn cube_to_solve(self, mode: Mode) -> Result<Cube, Fault> {
        match looks_like_state(self.unlabelled().content) {
            true => self.state(mode),
            false => self.moved_cube(mode),
        }
    }

    /// The letters and their cube, if they are exactly the state of a possible one.
    pub(super) fn pasted_cube(self, mode: Mode) -> Option<(Self, Cube)> {
        let letters = self.unlabelled();
        Some((letters, possible_cube(letters.content, mode)?))
    }

    /// A solved cube after these moves, unless they spell a possible cube's state.
    fn moved_cube(self, mode: Mode) -> Result<Cube, Fault> {
        match self.pasted_cube(mode) {
            Some((_, cube)) => Ok(cube),
            None => Ok(Cube::new(mode).after(self.algorithm(mode)?.moves())),
        }
    }

    fn algorithm(self, mode: Mode) -> Result<Algorithm, Fault> {
        Algorithm::parse(self.content, mode).map_err(|error| self.locate(error))
    }

    fn unlabelled(self) -> Self {
        moves_span(self.content).map_or(self, |span| self.part(span))
    }
}
