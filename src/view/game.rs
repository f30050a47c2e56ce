//! Words a game's opening and its end.

use std::time::Duration;

use super::page::Page;
use super::values::state_members;
use crate::formats::json::{Members, Value};
use crate::game::{Ending, Game, HelpedBy};
use crate::text::{Phrase, escaped};

pub(crate) const PROMPT: &str = "CUBE> ";

const WELCOME: Phrase = Phrase::new(
    "Type moves such as R U', or help to see what else you can do. Q quits.",
    "R U'처럼 회전 기호를 입력하세요. 도움말은 help, 종료는 Q입니다.\n\
     For English, type: lang en",
);
const SEARCHING: Phrase<1> = Phrase::new("(search: {0}) ", "(찾기: {0}) ");
const NOT_FOUND: Phrase<1> = Phrase::new("(not found: {0}) ", "(없음: {0}) ");
const SOLVED: Phrase<2> = Phrase::new(
    "Solved! Time: {0}. Moves: {1}.",
    "맞췄습니다! 시간: {0}, 조작 수: {1}.",
);
const WON: Phrase = Phrase::new(
    "Congratulations! You have solved every face.",
    "축하합니다! 모든 면을 맞추셨습니다.",
);
const SOLVER_HELPED: Phrase = Phrase::new("The solver helped.", "솔버의 도움을 받았습니다.");
const HINTS_HELPED: Phrase = Phrase::new("Hints helped.", "힌트의 도움을 받았습니다.");
const FAREWELL: Phrase<2> = Phrase::new(
    "Time: {0}\nMoves: {1}\nThank you for playing.\n",
    "경과시간: {0}\n조작갯수: {1}\n이용해주셔서 감사합니다. 뚜뚜뚜.\n",
);
pub(crate) const ALREADY_SOLVED: Phrase = Phrase::new(
    "The cube is already solved. `scramble` mixes it up.",
    "이미 맞춰져 있습니다. `scramble`을 입력하면 섞습니다.",
);
pub(crate) const UNPLAYED: Phrase = Phrase::new(
    "The input after the win was not played; --keep-going plays it.",
    "큐브를 맞춘 뒤의 입력은 실행하지 않았습니다. --keep-going을 주면 실행합니다.",
);

/// Returns what stands in the prompt's place during Ctrl-R.
pub(crate) fn search_prompt(page: Page, (text, has_failed): (&str, bool)) -> String {
    let phrase = if has_failed { NOT_FOUND } else { SEARCHING };
    page.fill(phrase, [&escaped(text)])
}

pub(crate) fn welcome(page: Page) -> String {
    page.line(WELCOME) + "\n"
}

pub(crate) fn closing(page: Page, game: &Game, ending: Ending, elapsed: Duration) -> String {
    let won = matches!(ending, Ending::Won { .. }).then_some(WON);
    let helped = game.helped_by.iter().map(|helper| match helper {
        HelpedBy::Solver => SOLVER_HELPED,
        HelpedBy::Tutor => HINTS_HELPED,
    });
    let remarks = String::from_iter(won.into_iter().chain(helped).map(|p| page.line(p)));
    remarks + &page.fill(FAREWELL, [&minutes(elapsed), &game.count()])
}

/// Announces a solve in a game that goes on.
pub(crate) fn solved_again(page: Page, time: Duration, count: u64) -> String {
    page.prose(&page.fill(SOLVED, [&minutes(time), &count]))
}

fn minutes(elapsed: Duration) -> String {
    let seconds = elapsed.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes:02}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Returns the members that end each line's object. The last object has the ending and the time
/// too.
pub(crate) fn game_members(game: &Game, end: Option<(Ending, Duration)>) -> Members<'static> {
    let mut members = Vec::new();
    if let Some((ending, elapsed)) = end {
        let name = match ending {
            Ending::Quit | Ending::Interrupted => "quit",
            Ending::Won { .. } => "won",
            Ending::Stopped => "stopped",
        };
        members = vec![
            ("ended", Value::text(name)),
            ("seconds", elapsed.as_secs().into()),
        ];
    }
    let mut position = state_members(game.cube());
    position.push(("count", game.count().into()));
    members.push(("game", Value::Object(position)));
    members
}
