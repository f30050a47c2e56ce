//! Answers to commands.

use std::io::{self, Write};

use crate::command::{Answer, CubeAnswer, GuideAnswer, Hold, ProgramAnswer, StudyAnswer};
use crate::cube::{Cube, Mode, Move};
use crate::game::Replay;
use crate::phrase::Phrase;
use crate::view::layout::joined;
use crate::view::style::Style;

const MOVES_PER_LINE: usize = 20;

const ALREADY_SOLVED: Phrase = Phrase::new(
    "The cube is already solved. `scramble` mixes it up.",
    "이미 맞춰져 있습니다. `scramble`을 입력하면 섞습니다.",
);
const CANCELLED: Phrase = Phrase::new(
    "Cancelled. The cube is as it was.",
    "취소했습니다. 큐브는 그대로입니다.",
);
const ENTERED: Phrase<1> = Phrase::new(
    "This cube is possible, and is now the one in the game. {0} Type `solve` for a short \
     solution, or `hint` to learn it step by step.",
    "맞출 수 있는 큐브입니다. 게임에 불러왔습니다. {0} 짧은 해법은 `solve`, 한 단계씩 배우려면 \
     `hint`를 입력하세요.",
);
const CLASSIC: Phrase = Phrase::new(
    "The classic mode: face turns only, and r is R.",
    "classic 모드입니다. 면 회전만 쓰고, r은 R과 같습니다.",
);
const STANDARD: Phrase = Phrase::new(
    "The standard mode: r is two layers, M E S are slices, and x y z turn the whole cube.",
    "standard 모드입니다. r은 두 층, M E S는 가운데 층, x y z는 큐브 전체를 돌립니다.",
);
const LANGUAGE: Phrase = Phrase::new("Messages are now in English.", "이제 한국어로 안내합니다.");
const NO_HISTORY: Phrase = Phrase::new("// No moves yet.", "// 아직 돌린 것이 없습니다.");
const START_IS_GONE: Phrase = Phrase::new(
    "// The start is gone: only the last 1 MB of moves is kept.",
    "// 앞부분은 지워졌습니다. 기록은 마지막 1 MB만 남습니다.",
);
const SOLVED_ON_THE_WAY: Phrase = Phrase::new(
    "// These moves ended on the solved cube, so a replay starts after them:",
    "// 아래 회전으로 큐브가 한 번 맞춰졌으므로, 그다음부터 재생합니다:",
);

impl Style {
    pub(crate) fn answer(self, out: &mut impl Write, answer: &Answer) -> io::Result<()> {
        let text = match answer {
            Answer::Program(answer) => self.program_answer(answer),
            Answer::Cube(answer) => self.cube_answer(answer),
            Answer::Guide(answer) => self.guide_answer(answer),
            Answer::Study(StudyAnswer::Analysis(analysis)) => return self.analysis(out, analysis),
            Answer::Study(StudyAnswer::Verdict { solved, face_turns }) => {
                verdict(*solved, *face_turns)
            }
            Answer::Study(StudyAnswer::Steps(kind, solutions)) => self.steps(*kind, solutions),
            Answer::Study(StudyAnswer::Case(standing)) => self.standing(standing),
            Answer::Study(StudyAnswer::Review(review)) => self.review(review),
            Answer::Times(answer) => self.times_answer(answer),
            Answer::Practice(answer) => self.practice_answer(answer),
        };
        out.write_all(text.as_bytes())
    }

    pub(crate) fn program_answer(self, answer: &ProgramAnswer) -> String {
        match answer {
            ProgramAnswer::Help(topic) => self.help(*topic),
            ProgramAnswer::Version => format!("cube {}\n", env!("CARGO_PKG_VERSION")),
            ProgramAnswer::Completions(shell, catalog) => self.completions(shell, *catalog),
            ProgramAnswer::Mode(mode, hold) => self.switched(*mode, *hold),
            ProgramAnswer::Language(_) => self.line(LANGUAGE),
            ProgramAnswer::Table(table) => self.table_report(table),
        }
    }

    pub(crate) fn cube_answer(self, answer: &CubeAnswer) -> String {
        match answer {
            CubeAnswer::Net(cube) => self.lone_net(cube),
            CubeAnswer::State(line) | CubeAnswer::Link(line) => format!("{line}\n"),
            CubeAnswer::Loaded(_) if self.in_game() => String::new(),
            CubeAnswer::Loaded(cube) => cube.state() + "\n",
            CubeAnswer::Entered(hold) => {
                self.prose(&self.fill(ENTERED, [&self.how_to_hold(*hold)]))
            }
            CubeAnswer::EntryCancelled => self.line(CANCELLED),
            CubeAnswer::Scramble(moves, _) => format!("{moves}\n"),
            CubeAnswer::History(replay) => self.history(replay),
        }
    }

    fn guide_answer(self, answer: &GuideAnswer) -> String {
        match answer {
            GuideAnswer::Solution(solution, _) => format!("{}\n", solution.moves),
            GuideAnswer::AlreadySolved(..) | GuideAnswer::Hint(None) => self.line(ALREADY_SOLVED),
            GuideAnswer::Hint(Some(hint)) => self.hint(hint),
            GuideAnswer::Lesson(lesson) => self.lesson(lesson),
            GuideAnswer::Walk(walk) => self.walk(walk),
        }
    }

    pub(crate) fn lone_net(self, cube: &Cube) -> String {
        let mut text = Vec::new();
        self.net(&mut text, cube);
        String::from_utf8_lossy(&text).into_owned()
    }

    fn switched(self, mode: Mode, hold: Hold) -> String {
        let rules = if mode == Mode::Classic {
            CLASSIC
        } else {
            STANDARD
        };
        self.prose(&format!("{} {}", self.text(rules), self.how_to_hold(hold)))
    }

    fn history(self, replay: &Replay) -> String {
        let [before, after] = replay
            .modes
            .map(|mode| mode.map(|mode| format!("mode {}", mode.name())));
        let mut lines = Vec::from_iter(replay.start_is_gone.then(|| self.say(START_IS_GONE)));
        lines.extend(replay.earlier.first().map(|_| self.say(SOLVED_ON_THE_WAY)));
        lines.extend(move_lines(&replay.earlier).map(|line| format!("// {line}")));
        lines.extend(before);
        lines.extend(replay.state.iter().map(|state| format!("load {state}")));
        lines.extend(move_lines(&replay.scramble).chain(move_lines(&replay.moves)));
        lines.extend(after);
        if lines.iter().all(|line| line.starts_with("mode ")) {
            lines.push(self.say(NO_HISTORY));
        }
        lines.join("\n") + "\n"
    }
}

fn move_lines(moves: &[Move]) -> impl Iterator<Item = String> {
    moves.chunks(MOVES_PER_LINE).map(|line| joined(line, " "))
}

/// Scripts read this, so it is never translated.
fn verdict(solved: bool, face_turns: u64) -> String {
    let word = if solved { "solved" } else { "unsolved" };
    format!("{word} {face_turns}\n")
}
