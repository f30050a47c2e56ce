//! The answers of `commands/solve.rs`.

pub(crate) mod entry;
pub(crate) mod search;

use crate::command::commands::solve::SolveAnswer;
use crate::phrase::Phrase;
use crate::view::page::{Page, Place};
use crate::view::text::names::how_to_hold;

pub(crate) const ALREADY_SOLVED: Phrase = Phrase::new(
    "The cube is already solved. `scramble` mixes it up.",
    "이미 맞춰져 있습니다. `scramble`을 입력하면 섞습니다.",
);
pub(super) const SWITCHED: Phrase = Phrase::new(
    "The mode is now standard, whose lessons are for a real cube. `mode classic` switches back.",
    "실제 큐브에 맞게 가르치는 standard 모드로 바꿨습니다. `mode classic`으로 되돌릴 수 있습니다.",
);
const CANCELLED: Phrase = Phrase::new(
    "Cancelled. The cube is as it was.",
    "취소했습니다. 큐브는 그대로입니다.",
);
const ENTERED: Phrase<1> = Phrase::new(
    "This cube is possible, and is now the one in the game. {0} Type `solve` for a short \
     solution, or `hint` to learn it step by step.",
    "맞출 수 있는 큐브입니다. 게임에 불러왔습니다. {0} 짧은 해법은 `solve`, 차근차근 배우려면 \
     `hint`를 입력하세요.",
);

pub(crate) fn solve_answer(page: Page, place: Place, answer: &SolveAnswer) -> String {
    match answer {
        SolveAnswer::Loaded(_) if place == Place::Game => String::new(),
        SolveAnswer::Loaded(cube) => cube.state() + "\n",
        SolveAnswer::Entered(hold) => {
            page.prose(&page.fill(ENTERED, [&how_to_hold(page.language, *hold)]))
        }
        SolveAnswer::EntryCancelled => page.line(CANCELLED),
        SolveAnswer::Solution(solution, _) => format!("{}\n", solution.moves),
        SolveAnswer::AlreadySolved(..) => page.line(ALREADY_SOLVED),
    }
}
