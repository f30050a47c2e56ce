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
//! A mark is any sign that is later defined. A few labels have a meaning, which `label` lists. Round
//! brackets are read both as groups and as moves on the inverse (NISS), and the reading that gets
//! further counts. A write-up is over once its steps solve the cube, or a solution follows them.

use super::label::LineRole;
use super::marks::{filled, is_widening, marks};
use super::solve::WrittenSolve;
use super::statement::Statement;
use super::step::{Ends, WrittenStep, joined};
use crate::cube::Cube;
use crate::error::{Cause, Error, Result};
use crate::notation::line::text::Text;
use crate::notation::moves::algorithm::Algorithm;
use crate::notation::moves::stamps::Stamps;
use crate::notation::reader::{Position, Reader};

/// Competitions put these moves at both ends of a scramble for fewest moves.
const FEWEST_MOVES_ENDS: &str = "R' U' F";
/// A line does not grow past this many bytes when its marks are filled.
const LONGEST_FILLED: usize = 1 << 16;

const NO_SUCH_MARK: Cause = Cause::text(
    "insertion_mark",
    "The skeleton has no mark for this insertion.",
    "스켈레톤에 이 인서션의 표시가 없습니다.",
);
const UNDEFINED_MARK: Cause = Cause::text(
    "insertion_mark",
    "`{c}` is no move. If it marks an insertion, add `{c} = MOVES`.",
    "회전이 아닙니다: `{c}`. 인서션 표시라면 `{c} = 회전`을 덧붙이세요.",
);
pub(crate) const HASH: Cause = Cause::text(
    "insertion_mark",
    "`#` starts a comment, so the moves after it are read only if a later line says `# = MOVES`.",
    "`#`부터는 주석이라서 뒤의 회전은 나중 줄에 `# = 회전`이 있어야만 읽습니다.",
);
const OTHER_SOLUTION: Cause = Cause::text(
    "other_solution",
    "This solves the cube, but the skeleton with its insertions does not: a mark or an insertion \
     above is wrong.",
    "이 해법은 맞지만, 스켈레톤에 인서션을 넣은 것으로는 풀리지 않습니다. 위의 표시나 인서션이 \
     잘못되었습니다.",
);

fn undefined(mark: &str) -> Cause {
    if mark == "#" { HASH } else { UNDEFINED_MARK }
}

pub(super) struct WriteUp {
    reader: Reader,
    scramble: Position,
    steps: Vec<WrittenStep>,
    /// Where the scramble leads alone, and with the steps.
    start: Ends,
    ends: Ends,
    /// The line that solves the cube by itself. The steps then only explain it.
    solution: Option<WrittenStep>,
    /// The write-up has something that only a fewest-moves attempt has.
    pub(super) is_attempt: bool,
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
            solution: None,
            has_insertions: false,
            is_spoilt: false,
        }
    }

    pub(super) fn scrambled(&self) -> Cube {
        self.scramble.cube()
    }

    pub(super) fn has_moves(&self) -> bool {
        !self.steps.is_empty() || self.solution.is_some()
    }

    /// Says whether the write-up has insertions, and they leave the cube unsolved.
    pub(super) fn has_failed(&self) -> bool {
        self.has_insertions && !self.do_steps_solve()
    }

    /// Returns the moves that count so far, on the cube itself.
    pub(super) fn moves(&self) -> Algorithm {
        joined(self.counting_steps()).moves
    }

    pub(super) fn do_steps_solve(&self) -> bool {
        !self.steps.is_empty() && self.ends.have_met()
    }

    pub(super) fn is_solved(&self) -> bool {
        self.solution.is_some() || self.do_steps_solve()
    }

    /// Says whether the last line was a solution. Steps may still follow, to explain it.
    pub(super) fn ends_in_solution(&self) -> bool {
        let last_step = self.steps.last().map(|step| step.number);
        self.solution
            .as_ref()
            .is_some_and(|line| Some(line.number) > last_step)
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
        let number = step.number;
        if step.role == LineRole::Insertion {
            let name = self.open_marks().next().unwrap_or_default().to_owned();
            return self.define(number, &name, statement.moves);
        }
        self.add(step).map_err(|error| error.at(statement.moves))?;
        let mut definitions = statement.definitions.iter();
        definitions.try_for_each(|&(name, moves)| self.define(number, name, moves))
    }

    fn add(&mut self, step: WrittenStep) -> Result {
        let after = self.ends.after(&step);
        let completes = !self.steps.is_empty() && after.have_met();
        if step.role == LineRole::Skeleton {
            self.is_attempt = true;
            self.set_steps(vec![step]);
        } else if !completes && !step.has_marks() && self.solves_alone(&step) {
            let is_first = self.solution.is_none();
            self.solution.get_or_insert(step);
            if is_first && self.has_failed() {
                return Err(OTHER_SOLUTION.into());
            }
        } else if step.has_marks() || !step.position().moves.is_empty() || step.has_turns() {
            self.ends = after;
            self.steps.push(step);
        }
        Ok(())
    }

    fn set_steps(&mut self, steps: Vec<WrittenStep>) {
        self.ends = steps.iter().fold(self.start, Ends::after);
        self.steps = steps;
    }

    fn define(&mut self, number: u64, name: &str, moves: Text) -> Result {
        if !is_widening(moves.content) {
            WrittenStep::new(number, moves, LineRole::Step, self.reader)?;
        }
        let mut steps = self.steps.clone();
        let mut places = 0;
        for step in &mut steps {
            if let Some(text) =
                filled(&step.text, name, moves.content).filter(|text| text.len() <= LONGEST_FILLED)
            {
                let refilled =
                    WrittenStep::new(step.number, Text::new(&text), step.role, self.reader);
                let refilled = refilled.map_err(|error| error.at(moves))?;
                (step.text, step.readings) = (refilled.text, refilled.readings);
                places += 1;
            }
        }
        (self.is_attempt, self.has_insertions) = (true, true);
        self.set_steps(steps);
        (places > 0).then_some(()).ok_or(NO_SUCH_MARK.at(moves))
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
        !self.is_solved()
            && others.clone().any(WrittenStep::has_turns)
            && others.fold(self.start, Ends::after).have_met()
    }

    pub(super) fn finish(self) -> WrittenSolve {
        let steps = self.counting_steps().to_vec();
        let is_explained =
            self.solution.is_some() && self.steps.iter().any(WrittenStep::is_of_attempt);
        WrittenSolve {
            is_marked_as_attempt: self.is_attempt || is_explained,
            is_niss_inferred: false,
            is_other_than_steps: self.is_other_than_steps(),
            stamps: stamps(&steps, self.reader),
            explanation: self.solution.map_or(Vec::new(), |_| self.steps),
            scramble: self.scramble,
            solution: joined(&steps),
            steps,
        }
    }

    /// Returns each line with a mark that was never defined, with its number and a warning.
    pub(super) fn warnings(&self) -> Vec<(u64, String, Error)> {
        let warning = |step: &WrittenStep| {
            let name = step.sure_mark()?;
            let at = step.line.find(name).unwrap_or(0);
            Some((
                step.number,
                step.line.clone(),
                undefined(name).at(at..at + name.len()),
            ))
        };
        self.counting_steps().iter().filter_map(warning).collect()
    }
}

fn stamps(steps: &[WrittenStep], reader: Reader) -> Stamps {
    let mut all = Stamps::default();
    let mut made = 0;
    for step in steps {
        if step.text.contains(['@', '['])
            && let Some((_, own)) = Stamps::with_moves(&step.text, reader.mode)
        {
            all.append(&own, made);
        }
        made += step.position().moves.quarters();
    }
    all
}

impl WrittenSolve {
    /// Reads a whole write-up's steps and definitions from one line.
    pub(crate) fn of_line(scramble: Position, text: Text, reader: Reader) -> Result<Self> {
        let mut write_up = WriteUp::new(scramble, reader);
        let statement = Statement::read(text, |_| false);

        write_up.take(statement.step(1, reader)?, &statement)?;
        if let Some(mark) = marks(statement.moves.content)
            .find(|mark| !mark.name.starts_with(char::is_numeric) && write_up.is_open(mark.name))
        {
            return Err(undefined(mark.name).at(statement.moves.part(mark.span)));
        }
        Ok(write_up.finish())
    }
}
