//! Several steps in a row, as a write-up that `review` reads back.

use super::list::Finder;
use super::row::{StepSolution, numbers};

use crate::formats::json::Value;
use crate::notation::{Algorithm, Position, WrittenSolve, both_sides};
use crate::solver::steps::Chain;
use crate::text::Phrase;
use crate::view::answer::Answer;
use crate::view::page::annotated;
use crate::view::pieces::SOLUTION;

const SO_FAR: Phrase<1> = Phrase::new("so far ({0}/{0})", "지금까지 ({0}/{0})");
const IN_ALL: Phrase<2> = Phrase::new("// In all: {0} // moves: {1}", "// 합치면: {0} // {1}수");

/// An attempt, with the steps that have been found for it.
pub(super) struct WriteUp {
    pub(super) steps: Vec<StepSolution>,
    /// All its moves, with neighbours cancelled. Once it is solved they are on one side.
    notation: String,
    length: usize,
    is_solved: bool,
    /// What `play` makes of it.
    playable: Option<Algorithm>,
}

impl Finder {
    /// `review` reads the text back, so no line of it is broken.
    pub(super) fn write_ups(&self, chains: &[Chain]) -> Answer {
        let all = Vec::from_iter(chains.iter().map(|chain| self.write_up(chain)));
        let objects = || vec![("solutions", Value::list(&all, WriteUp::object))];
        let offer = self.offer(all.iter().map(|one| one.playable.clone()).collect());
        self.page
            .answer(|| self.text(&all), objects)
            .verbatim()
            .offering(offer)
    }

    /// After other moves, only steps on the cube itself can be played.
    pub(super) fn write_up(&self, chain: &Chain) -> WriteUp {
        let (mut so_far, mut steps) = (self.made.clone(), Vec::new());
        let mut end = self.standing(&so_far);
        for found in &chain.steps {
            let mut step = StepSolution::new(found, self.page);
            let uncancelled = end.length + step.length;
            so_far.moves.append(&found.written(self.page.mode).0);
            let on_inverse = Algorithm::from_iter(found.on_inverse.clone());
            so_far.on_inverse.append(&on_inverse);
            end = self.standing(&so_far);
            step.counts += &total_text(uncancelled, end.length);
            steps.push(step);
        }
        end.steps = steps;
        if self.query.is_begun() {
            end.playable = chain.played(self.page.mode);
        }
        end
    }

    /// Returns a write-up of some moves, without steps.
    fn standing(&self, so_far: &Position) -> WriteUp {
        let attempt = WrittenSolve::new(self.scramble.clone(), so_far.clone());
        let is_solved = attempt.end().is_solved();
        let (moves, on_inverse) = if is_solved && !so_far.on_inverse.is_empty() {
            (attempt.cancelled(), Algorithm::default())
        } else {
            (so_far.moves.simplified(), so_far.on_inverse.simplified())
        };
        WriteUp {
            steps: Vec::new(),
            notation: both_sides(&moves, &on_inverse),
            length: (moves.length().slice_turns + on_inverse.length().slice_turns) as usize,
            is_solved,
            playable: on_inverse.is_empty().then_some(moves),
        }
    }

    /// Ways that are each a single step from the same beginning take a line each.
    fn text(&self, all: &[WriteUp]) -> String {
        let (page, made) = (self.page, self.standing(&self.made));
        let so_far = Some([made.notation, page.fill(SO_FAR, [&made.length])])
            .filter(|row| !row[0].is_empty());
        let numbered = all.iter().zip(numbers(page, all.len() > 1));
        if all.len() > 1 && all.iter().all(|one| one.shown().len() == 1) {
            let rows = numbered.map(|(one, number)| one.shown()[0].row(number));
            return annotated(so_far.into_iter().chain(rows));
        }
        let mut text = String::new();
        for (one, number) in numbered {
            let rows = one.shown().into_iter().map(|step| step.row(None));
            let last = if one.is_solved { SOLUTION } else { IN_ALL };
            text += &number.map_or("\n".to_owned(), |number| format!("// {number}.\n"));
            text += &annotated(so_far.clone().into_iter().chain(rows));
            text += &(page.fill(last, [&one.notation, &one.length]) + "\n");
        }
        text.trim_start_matches('\n').to_owned()
    }
}

/// Writes the moves that cancel, if any do, and the total.
fn total_text(uncancelled: usize, total: usize) -> String {
    match uncancelled.saturating_sub(total) {
        0 => format!("/{total}"),
        cancelled => format!("-{cancelled}/{total}"),
    }
}

impl WriteUp {
    /// Returns the steps that have moves, or else the last.
    fn shown(&self) -> Vec<&StepSolution> {
        let mut steps = Vec::from_iter(self.steps.iter().filter(|step| !step.notation.is_empty()));
        if steps.is_empty() {
            steps.extend(self.steps.last());
        }
        steps
    }

    fn object(&self) -> Value<'_> {
        let steps = Value::list(&self.steps, |step| {
            let mut members = step.members();
            members.insert(0, ("step", Value::text(step.found.kind.name())));
            Value::Object(members)
        });
        let has_inverse = self
            .steps
            .iter()
            .any(|step| !step.found.on_inverse.is_empty());
        Value::Object(vec![
            ("moves", Value::text(&self.notation)),
            ("length", self.length.into()),
            ("inverse", has_inverse.into()),
            ("steps", steps),
        ])
    }
}
