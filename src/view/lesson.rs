//! Hints and lessons.

use super::layout::{joined, wrapped};
use super::method::stage_text;
use super::net::{Cell, Mark};
use super::{Phrase, Style, reasons};
use crate::cube::{Face, Mode, Move, Sticker};
use crate::method::beginner::{Case, Chunk, Purpose, Step};

const STAGE: Phrase<2> = Phrase::new("Stage {0} of 7: {1}.", "7단계 중 {0}단계: {1}.");
const DONE: Phrase<1> = Phrase::new("{0} of 4 done.", "4개 중 {0}개 완료.");
const CORNER: Phrase<1> = Phrase::new("The {0} corner", "{0} 코너");
const EDGE: Phrase<1> = Phrase::new("The {0} edge", "{0} 엣지");
const AWAY: Phrase<3> = Phrase::new(
    "{0} is now at {1} and belongs at {2}.",
    "{0}는 지금 {1} 자리에 있고, 제자리는 {2}입니다.",
);
const TURNED: Phrase<2> = Phrase::new(
    "{0} is at {1}, where it belongs, but turned the wrong way.",
    "{0}는 제자리인 {1} 자리에 있지만 방향이 틀렸습니다.",
);
const LEGEND: Phrase = Phrase::new("[ ] the piece, ( ) its home", "[ ] 조각, ( ) 제자리");
const ROTATE: Phrase<3> = Phrase::new(
    "First turn the whole cube ({0}): {1} on top, {2} in front.",
    "먼저 큐브 전체를 돌려({0}) {1} 센터를 위에, {2} 센터를 앞에 둡니다.",
);
const PRETEND: Phrase<4> = Phrase::new(
    "Treat {0} ({1}) as the front and {2} ({3}) as the top.",
    "{0}면({1})을 앞면으로, {2}면({3})을 윗면으로 생각하세요.",
);
const READS_AS: Phrase<1> = Phrase::new(
    "Held that way, the moves read {0}; below they are renamed for the net.",
    "그렇게 잡으면 {0} 순서이고, 아래는 전개도 기준으로 바꿔 쓴 것입니다.",
);
const BREAKS: Phrase = Phrase::new(
    "Finished layers come apart on the way and are back after the last turn: don't stop.",
    "맞춘 층이 중간에 흐트러지지만 끝나면 돌아오니 멈추지 마세요.",
);
const CARRIES_TO: Phrase<2> =
    Phrase::new("{0} carries it to {1}", "{0} 회전으로 {1} 자리에 옮깁니다");
const CARRIES_HOME: Phrase<1> = Phrase::new("{0} brings it home", "{0} 회전으로 제자리에 넣습니다");
const MAKES_WAY: Phrase<1> = Phrase::new(
    "{0} first moves other pieces out of the way",
    "{0} 회전으로 다른 조각을 미리 비켜 둡니다",
);
const RESTORES: Phrase<1> = Phrase::new(
    "{0} puts cross edges back in place",
    "{0} 회전으로 십자 엣지를 되돌립니다",
);
const THEN: Phrase = Phrase::new("; ", ". ");
const SOLVED: Phrase<1> = Phrase::new("// Solved, in {0} turns.\n", "// {0}수 만에 완성입니다.\n");
const NOTHING_TO_TEACH: Phrase =
    Phrase::new("// The cube is already solved.", "// 이미 맞춰져 있습니다.");

impl Style {
    pub(super) fn hint(self, step: &Step) -> String {
        let heading = [self.stage(step), self.done(step), self.aim(step)].join(" ");
        let (heading, picture) = (wrapped(&heading, ""), self.marked_sketch(step));
        let prose = wrapped(&self.whereabouts(step), "") + &self.instructions(step, "");
        format!("{heading}{picture}{prose}    {}\n", moves(step))
    }

    /// A move file: everything but the moves is a comment.
    pub(super) fn lesson(self, steps: &[Step]) -> String {
        if steps.is_empty() {
            return self.line(NOTHING_TO_TEACH);
        }
        let stages = steps.chunk_by(|a, b| a.progress.stage == b.progress.stage);
        let turns = steps
            .iter()
            .flat_map(Step::moves)
            .filter(|turn| !turn.is_rotation());
        let text: String = stages.map(|steps| self.lesson_stage(steps)).collect();
        text + &self.fill(SOLVED, [&turns.count()])
    }

    fn lesson_stage(self, steps: &[Step]) -> String {
        let heading = format!("{} {}", self.stage(&steps[0]), self.aim(&steps[0]));
        let explained = |step: &Step| {
            let piece = format!("{} {}", self.done(step), self.whereabouts(step));
            let prose = wrapped(&piece, "// ") + &self.instructions(step, "// ");
            format!("{prose}{}\n\n", moves(step))
        };
        let steps: String = steps.iter().map(explained).collect();
        format!("{}\n{steps}", wrapped(&heading, "//// "))
    }

    fn stage(self, step: &Step) -> String {
        let stage = step.progress.stage;
        self.fill(
            STAGE,
            [&(stage as usize + 1), &self.text(stage_text(stage).name)],
        )
    }

    fn done(self, step: &Step) -> String {
        self.fill(DONE, [&step.progress.done])
    }

    fn aim(self, step: &Step) -> String {
        self.with_colors(stage_text(step.progress.stage).aim, step)
    }

    fn with_colors(self, phrase: Phrase<2>, step: &Step) -> String {
        let [bottom, top] = [step.base, step.base.opposite()].map(|f| self.centre_name(step, f));
        self.fill(phrase, [&bottom, &top])
    }

    fn centre_name(self, step: &Step, face: Face) -> &'static str {
        self.color_name(step.cube.centre(face))
    }

    fn whereabouts(self, step: &Step) -> String {
        let mut colors = step.piece.clone();
        colors.sort_by_key(|&color| step.cube.face_of(color).axis() != step.base.axis());
        let colors = joined(colors.into_iter().map(|color| self.color_name(color)), "-");
        let piece = self.fill(if step.home.is_corner() { CORNER } else { EDGE }, [&colors]);
        let [place, home] = [step.place, step.home].map(|slot| match is_renamed(step) {
            true => slot.to_string(),
            false => self.slot_name(slot),
        });
        match step.place == step.home {
            true => self.fill(TURNED, [&piece, &place]),
            false => self.fill(AWAY, [&piece, &place, &home]),
        }
    }

    fn marked_sketch(self, step: &Step) -> String {
        let cell = |sticker: Sticker| Cell {
            letter: step.cube[sticker].letter(),
            color: Some(step.cube[sticker]),
            mark: match [step.place, step.home].map(|slot| slot.stickers().contains(&sticker)) {
                [true, _] => Mark::Square,
                [_, true] => Mark::Round,
                _ => Mark::None,
            },
        };
        let sketch = self.sketch(cell);
        format!("{}      {}\n", sketch.trim_end(), self.text(LEGEND))
    }

    /// How to hold the cube, why the moves work, and what to expect on the way.
    fn instructions(self, step: &Step, margin: &str) -> String {
        let reason = match step.case {
            Case::Cross => self.narration(step),
            Case::Insertion(insertion) => self.with_colors(reasons::of_insertion(insertion), step),
            Case::Pattern(pattern) => self.with_colors(reasons::of_pattern(pattern), step),
        };
        let warning = step.breaks_finished_work().then(|| self.say(BREAKS));
        let reads_otherwise = is_renamed(step) && step.chunks != step.held_chunks;
        let reading = reads_otherwise.then(|| self.fill(READS_AS, [&written(&step.held_chunks)]));
        let why = joined([Some(reason), warning, reading].iter().flatten(), " ");
        let paragraphs = self.hold(step).into_iter().chain([why]);
        paragraphs.map(|text| wrapped(&text, margin)).collect()
    }

    fn hold(self, step: &Step) -> Option<String> {
        let (front, top) = (step.front, step.base.opposite());
        let [front_color, top_color] = [front, top].map(|face| self.centre_name(step, face));
        match self.mode {
            Mode::Classic if step.case == Case::Cross => None,
            Mode::Classic => Some(self.fill(PRETEND, [&front, &front_color, &top, &top_color])),
            Mode::Standard if step.rotation.steps() == 0 => None,
            Mode::Standard => Some(self.fill(ROTATE, [&step.rotation, &top_color, &front_color])),
        }
    }

    fn narration(self, step: &Step) -> String {
        let clause = |(turn, purpose): (Move, Purpose)| match purpose {
            Purpose::CarryTo(slot) => self.fill(CARRIES_TO, [&turn, &slot]),
            Purpose::CarryHome => self.fill(CARRIES_HOME, [&turn]),
            Purpose::MakeWay => self.fill(MAKES_WAY, [&turn]),
            Purpose::Restore => self.fill(RESTORES, [&turn]),
        };
        joined(step.purposes().map(clause), self.text(THEN)) + "."
    }
}

/// Whether the explanation's "top" and "front" are other faces than the net's.
fn is_renamed(step: &Step) -> bool {
    step.case != Case::Cross
        && step.rotation.steps() == 0
        && (step.base, step.front) != (Face::D, Face::F)
}

fn moves(step: &Step) -> String {
    let line = format!("{} {}", step.rotation, written(&step.chunks));
    line.trim_start().to_owned()
}

/// Brackets set an algorithm off from the turns around it.
fn written(chunks: &[Chunk]) -> String {
    let write = |chunk: &Chunk| match (joined(&chunk.moves, " "), chunk.times) {
        (moves, 1) if chunks.len() == 1 || chunk.moves.len() == 1 => moves,
        (moves, 1) => format!("({moves})"),
        (moves, times) => format!("({moves}){times}"),
    };
    joined(chunks.iter().map(write), " ")
}
