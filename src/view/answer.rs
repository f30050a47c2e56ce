//! Answers to commands.

use std::io::{self, Write};

use super::layout::joined;
use super::{Phrase, Style};
use crate::cube::{Cube, Face};
use crate::game::{Answer, Helper, History, Topic};

const MOVES_PER_LINE: usize = 20;

const ALREADY_SOLVED: Phrase = Phrase::new(
    "The cube is already solved. `scramble` mixes it up.",
    "이미 맞춰져 있습니다. `scramble`을 입력하면 섞습니다.",
);
const CANCELLED: Phrase = Phrase::new(
    "Cancelled. The cube is as it was.",
    "취소했습니다. 큐브는 그대로입니다.",
);
const PLAY_SOLUTION: Phrase = Phrase::new(
    "Type `play` to see these moves made.",
    "`play`를 입력하면 이대로 돌립니다.",
);
const PLAY_STEP: Phrase = Phrase::new(
    "Type these moves, or `play`. Then ask for the next `hint`.",
    "직접 입력하거나 `play`로 돌린 다음, 다시 `hint`를 입력하세요.",
);
const NO_HISTORY: Phrase = Phrase::new("// No moves yet.", "// 아직 돌린 것이 없습니다.");
const START_IS_GONE: Phrase = Phrase::new(
    "// The start is gone: only the last 1 MB of moves is kept.",
    "// 앞부분은 지워졌습니다. 기록은 마지막 1 MB만 남습니다.",
);

impl Style {
    pub(crate) fn answer(self, out: &mut impl Write, answer: &Answer) -> io::Result<()> {
        let text = match answer {
            Answer::Net(cube) => return out.write_all(&self.lone_net(cube)),
            Answer::Analysis(analysis) => return self.analysis(out, analysis),
            Answer::History(history) => return self.history(out, history),
            Answer::Help(Topic::Commands) => self.help(),
            Answer::Help(Topic::Method) => self.method(),
            Answer::State(letters) => format!("{letters}\n"),
            Answer::Moves(moves) => format!("{moves}\n"),
            Answer::Verdict { solved, face_turns } => verdict(*solved, *face_turns),
            Answer::Hint(step) => self.hint(step),
            Answer::Lesson(steps) => self.lesson(steps),
            Answer::AlreadySolved => self.line(ALREADY_SOLVED),
            Answer::EntryCancelled => self.line(CANCELLED),
        };
        out.write_all(text.as_bytes())
    }

    fn lone_net(self, cube: &Cube) -> Vec<u8> {
        let mut text = Vec::new();
        self.net(&mut text, cube);
        text
    }

    pub(crate) fn offer(self, helper: Helper) -> String {
        self.line(match helper {
            Helper::Solver => PLAY_SOLUTION,
            Helper::Tutor => PLAY_STEP,
        })
    }

    fn history(self, out: &mut impl Write, history: &History) -> io::Result<()> {
        if history.start_is_gone {
            writeln!(out, "{}", self.text(START_IS_GONE))?;
        }
        if let Some(cube) = history.loaded {
            writeln!(out, "load {}", self.loadable(&cube))?;
        } else if history.scramble.is_empty() && history.moves.is_empty() {
            writeln!(out, "{}", self.text(NO_HISTORY))?;
        }
        let parts = [&history.scramble, &history.moves].into_iter();
        let mut lines = parts.flat_map(|moves| moves.chunks(MOVES_PER_LINE));
        lines.try_for_each(|line| writeln!(out, "{}", joined(line, " ")))
    }

    /// Face letters, unless they would lose the cube's colours.
    fn loadable(self, cube: &Cube) -> String {
        let is_usual = |face| cube.centre(face) == self.mode.color(face);
        match Face::ALL.into_iter().all(is_usual) {
            true => cube.state(),
            false => cube.color_state(),
        }
    }
}

/// Scripts read this, so it is never translated.
fn verdict(solved: bool, face_turns: u64) -> String {
    let word = if solved { "solved" } else { "unsolved" };
    format!("{word} {face_turns}\n")
}
