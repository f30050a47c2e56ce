//! A solve on paper. A speedsolve's reconstruction is one with nothing but steps.
//!
//! ```text
//! write-up   = scramble, then steps and definitions, with at most one solution before or after them
//! step       = [label ":"] moves and marks [comment]
//! definition = mark "=" moves
//! solution   = anything, then moves that solve the scramble alone [comment]
//! label      = whatever stands before a colon, unless all of it is moves
//! ```
//!
//! A mark is any sign that is later defined. A line with marks that does what all the steps before it
//! do is their skeleton, and takes their place. A few labels have a meaning, which `label` lists.
//! Round brackets are followed both as groups and as moves on the inverse (NISS), and a review takes
//! the reading that gets further. A write-up is over once its steps solve the cube in either reading,
//! or a solution follows them.

use super::label::LineRole;
use super::marks::{filled, is_widening, marks, unmarked};
use super::statement::{Statement, is_of_fewest_moves};
use super::step::{Ends, WrittenStep, played, undefined};
use crate::cube::Cube;
use crate::error::{Cause, Result};
use crate::notation::{Algorithm, Link, Position, Reader, Stamps, Text, WrittenSolve};
use crate::text::joined;

/// Competitions put these moves at both ends of a scramble for fewest moves.
const FEWEST_MOVES_ENDS: &str = "R' U' F";
/// A line of this many face turns, after a blank one, is the scramble of the next solve.
pub(crate) const SHORTEST_SCRAMBLE: usize = 15;
/// A line does not grow past this many bytes when its marks are filled.
const LONGEST_FILLED: usize = 1 << 16;

const NO_SUCH_MARK: Cause = Cause::text(
    "insertion_mark",
    "The skeleton has no mark for this insertion.",
    "스켈레톤에 이 인서션의 표시가 없습니다.",
);

const OTHER_SOLUTION: Cause = Cause::text(
    "other_solution",
    "This solves the cube, but the skeleton with its insertions does not: a mark or an insertion \
     above is wrong.",
    "이 해법은 맞지만, 스켈레톤에 인서션을 넣은 것으로는 풀리지 않습니다. 위의 표시나 인서션이 \
     잘못되었습니다.",
);

pub(super) struct WriteUp {
    reader: Reader,
    scramble: Position,
    steps: Vec<WrittenStep>,
    draft: Vec<WrittenStep>,
    /// Where the scramble leads alone, and with the steps.
    start: Ends,
    ends: Ends,
    /// The line that solves the cube by itself. The steps then only explain it.
    solution: Option<WrittenStep>,
    /// The write-up has something that only a fewest-moves attempt has.
    is_attempt: bool,
    has_insertions: bool,
    /// A line was faulty, so the solve gets no answer.
    pub(super) is_spoilt: bool,
}

impl WriteUp {
    pub(super) fn new(scramble: Position, reader: Reader) -> Self {
        let text = scramble
            .moves
            .moves()
            .take(100)
            .collect::<Algorithm>()
            .to_string();
        let start = Ends::new(&scramble);
        Self {
            reader,
            is_attempt: text.starts_with(FEWEST_MOVES_ENDS) && text.ends_with(FEWEST_MOVES_ENDS),
            start,
            ends: start,
            scramble,
            steps: Vec::new(),
            draft: Vec::new(),
            solution: None,
            has_insertions: false,
            is_spoilt: false,
        }
    }

    pub(super) fn has_moves(&self) -> bool {
        !self.steps.is_empty() || self.solution.is_some()
    }

    fn do_steps_solve(&self) -> bool {
        !self.steps.is_empty() && self.ends.have_met()
    }

    /// Says whether the cube is solved. Where there are insertions, they have to solve it too.
    pub(super) fn is_complete(&self) -> bool {
        self.do_steps_solve() || self.solution.is_some() && !self.has_insertions
    }

    /// Says whether a line without a label is the next solve's scramble. `step` is `None` if the line
    /// is a state. Annotated steps may still follow a solution, to explain it.
    pub(super) fn ends_before(
        &self,
        step: Option<&WrittenStep>,
        is_annotated: bool,
        after_gap: bool,
    ) -> bool {
        let is_long = step.is_some_and(WrittenStep::is_like_scramble);
        let number = |step: &WrittenStep| step.number;
        let ends_in_solution = self.solution.as_ref().map(number) > self.steps.last().map(number);
        let is_over = self.do_steps_solve() || ends_in_solution && (is_long || !is_annotated);
        let follows_gap = (self.has_moves() || self.is_spoilt) && after_gap && is_long;
        let is_own =
            |step: &WrittenStep| !step.has_turns() || step.has_marks() || self.solves_alone(step);
        (is_over || follows_gap) && !step.is_some_and(is_own)
    }

    /// Returns the moves that count so far, if a link has the same scramble.
    pub(super) fn moves_beside(&self, link: &Link) -> Option<Algorithm> {
        let is_same = self.scramble.cube() == Cube::new(self.reader.mode).after(link.setup.moves());
        is_same.then(|| played(self.counting_steps()).moves)
    }

    pub(super) fn is_open(&self, name: &str) -> bool {
        self.open_marks().any(|open| open == name)
    }

    fn open_marks(&self) -> impl Iterator<Item = &str> {
        self.steps
            .iter()
            .flat_map(|step| marks(&step.text))
            .map(|mark| mark.name)
    }

    pub(super) fn solves_alone(&self, step: &WrittenStep) -> bool {
        step.has_turns() && self.start.after(step).have_met()
    }

    pub(super) fn take(&mut self, step: WrittenStep, statement: &Statement) -> Result {
        self.is_attempt |= is_of_fewest_moves(&step.line);
        if step.role == LineRole::Insertion {
            let name = self.open_marks().next().unwrap_or_default().to_owned();
            return self.define(&name, statement.moves);
        }
        let alone = self.start.after(&step);
        let restates = step.has_marks() && step.has_turns() && alone.agree(self.ends);
        if step.role == LineRole::Skeleton || restates {
            (self.is_attempt, self.ends, self.steps) = (true, alone, vec![step]);
        } else {
            self.add(step).map_err(|error| error.at(statement.moves))?;
        }
        let mut definitions = statement.definitions.iter();
        definitions.try_for_each(|&(name, moves)| self.define(name, moves))
    }

    fn add(&mut self, step: WrittenStep) -> Result {
        let after = self.ends.after(&step);
        let completes = !self.steps.is_empty() && after.have_met();
        if !completes && !step.has_marks() && self.solves_alone(&step) {
            let is_first = self.solution.is_none();
            self.solution.get_or_insert(step);
            if is_first && !self.is_complete() {
                return Err(OTHER_SOLUTION.into());
            }
        } else if step.has_marks() || !step.position().moves.is_empty() || step.has_turns() {
            if !self.has_insertions {
                self.draft.push(step.clone());
            }
            self.ends = after;
            self.steps.push(step);
        }
        Ok(())
    }

    fn define(&mut self, name: &str, moves: Text) -> Result {
        if !is_widening(moves.content) {
            WrittenStep::new(moves, LineRole::Step, self.reader)?;
        }
        let mut outcome = Err(NO_SUCH_MARK.at(moves));
        for step in &mut self.steps {
            if let Some(text) = filled(&step.text, name, moves.content)
                && text.len() <= LONGEST_FILLED
            {
                let whole = WrittenStep::new(Text::new(&text), step.role, self.reader);
                step.readings = whole.map_err(|error| error.at(moves))?.readings;
                (step.text, outcome) = (text, Ok(()));
            }
        }
        self.has_insertions = true;
        self.ends = self.steps.iter().fold(self.start, Ends::after);
        outcome
    }

    /// Returns the lines that count. A line that is labelled as the solution, and does not solve,
    /// counts alone unless it may be just the first step.
    fn counting_steps(&self) -> &[WrittenStep] {
        let labelled = self
            .steps
            .iter()
            .rposition(|step| step.role == LineRole::Solution);
        let is_whole = |&at: &usize| {
            self.is_other_than_steps() || self.steps[..at].iter().any(WrittenStep::has_turns)
        };
        match (&self.solution, labelled.filter(is_whole)) {
            (Some(solution), _) => std::slice::from_ref(solution),
            (_, Some(at)) if !self.do_steps_solve() => &self.steps[at..=at],
            _ => &self.steps,
        }
    }

    /// Says whether the steps solve the cube, and a line that is labelled as the solution does not.
    fn is_other_than_steps(&self) -> bool {
        let others = self
            .steps
            .iter()
            .filter(|step| step.role != LineRole::Solution);
        self.solution.is_none()
            && !self.do_steps_solve()
            && others.clone().any(WrittenStep::has_turns)
            && others.fold(self.start, Ends::after).have_met()
    }

    /// Reads the times of all the moves, as if they stood on one line.
    fn stamps(&self, steps: &[WrittenStep]) -> Option<Stamps> {
        steps.iter().find(|step| step.text.contains(['@', '[']))?;
        let texts = steps
            .iter()
            .filter_map(|step| Reader::content(Text::new(&step.text)));
        let line = joined(texts.map(|text| unmarked(text.content)), " ");
        Some(Stamps::with_moves(&line, self.reader.mode)?.1)
    }

    pub(super) fn finish(self) -> WrittenSolve {
        let steps = self.counting_steps().to_vec();
        let is_explained =
            self.solution.is_some() && self.steps.iter().any(WrittenStep::is_of_attempt);
        WrittenSolve {
            is_marked_as_attempt: self.is_attempt || self.has_insertions || is_explained,
            is_niss_inferred: false,
            is_other_than_steps: self.is_other_than_steps(),
            stamps: self.stamps(&steps).unwrap_or_default(),
            explanation: self.solution.map_or(Vec::new(), |_| self.steps),
            draft: self.draft,
            scramble: self.scramble,
            solution: played(&steps),
            steps,
        }
    }
}

impl WrittenSolve {
    /// Reads a whole write-up's steps and definitions from one line.
    pub(crate) fn of_line(scramble: Position, text: Text, reader: Reader) -> Result<Self> {
        let mut write_up = WriteUp::new(scramble, reader);
        let statement = Statement::read(text, |_| false);
        write_up.take(statement.step(reader)?, &statement)?;
        if let Some(mark) = marks(statement.moves.content)
            .find(|mark| !mark.name.starts_with(char::is_numeric) && write_up.is_open(mark.name))
        {
            return Err(undefined(mark.name).at(statement.moves.part(mark.span)));
        }
        Ok(write_up.finish())
    }
}
