//! The answers of `commands/play.rs`.

use crate::command::commands::play::PlayAnswer;
use crate::cube::Move;
use crate::game::Replay;
use crate::phrase::{Language, Phrase};
use crate::view::page::{Page, joined};
use crate::view::text::net::lone_net;

const MOVES_PER_LINE: usize = 20;
const NO_HISTORY: Phrase = Phrase::new("// No moves yet.", "// 아직 돌린 것이 없습니다.");
const START_IS_GONE: Phrase = Phrase::new(
    "// The start is gone: only the last 1 MB of moves is kept.",
    "// 앞부분은 지워졌습니다. 기록은 마지막 1 MB만 남습니다.",
);
const SOLVED_ON_THE_WAY: Phrase = Phrase::new(
    "// These moves ended on the solved cube, so a replay starts after them:",
    "// 아래 회전으로 큐브가 한 번 맞춰졌으므로, 그다음부터 재생합니다:",
);

pub(crate) fn play_answer(page: Page, answer: &PlayAnswer) -> String {
    match answer {
        PlayAnswer::Scramble(moves, _) => format!("{moves}\n"),
        PlayAnswer::Net(cube) => lone_net(page, cube),
        PlayAnswer::History(replay) => history(page.language, replay),
    }
}

fn history(language: Language, replay: &Replay) -> String {
    let [before, after] = replay
        .modes
        .map(|mode| mode.map(|mode| format!("mode {}", mode.name())));
    let mut lines = Vec::from_iter(replay.start_is_gone.then(|| language.say(START_IS_GONE)));
    lines.extend(
        replay
            .earlier
            .first()
            .map(|_| language.say(SOLVED_ON_THE_WAY)),
    );
    lines.extend(move_lines(&replay.earlier).map(|line| format!("// {line}")));
    lines.extend(before);
    lines.extend(replay.state.iter().map(|state| format!("load {state}")));
    lines.extend(move_lines(&replay.scramble).chain(move_lines(&replay.moves)));
    lines.extend(after);
    if lines.iter().all(|line| line.starts_with("mode ")) {
        lines.push(language.say(NO_HISTORY));
    }
    lines.join("\n") + "\n"
}

fn move_lines(moves: &[Move]) -> impl Iterator<Item = String> {
    moves.chunks(MOVES_PER_LINE).map(|line| joined(line, " "))
}
