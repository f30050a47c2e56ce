//! Words offers of moves, and where a cube stands on the way along them.

use super::answer::Answer;
use super::held::{illustrated, picture};
use super::method::lesson::{explanation, stage_heading, step_picture, written};
use super::moves::in_words;
use super::net::named_cube;
use super::page::{Page, Place, Spaced};
use crate::cube::{Cube, Hold, Move};
use crate::formats::json::Value;
use crate::game::{GuideStatus, Helper, rotation_before, turns_among};
use crate::method::LessonStep;
use crate::names::how_to_hold;
use crate::text::{Phrase, joined};

/// A terminal of 24 rows has this many between a typed line and the next prompt.
pub(crate) const SCREEN_ROWS: usize = 22;

const SHORTEST: Phrase = Phrase::new("No solution is shorter.", "이보다 짧은 해법은 없습니다.");
const FOLLOW: Phrase = Phrase::new(
    "`next` makes one move and says it in words; `play` makes them all. If your cube stops \
     matching, type `fix`.",
    "`next`는 한 수씩 돌리며 말로 설명하고, `play`는 끝까지 돌립니다. 손에 든 큐브가 화면과 \
     달라지면 `fix`를 입력하세요.",
);

pub(crate) const MOVE: Phrase<4> =
    Phrase::new("Move {0} of {1}, {2}: {3}", "{0}번째 수({0}/{1}), {2}: {3}");
const GO_ON: Phrase = Phrase::new(
    "Made it? Press Enter. Lost? Type `fix`.",
    "돌렸으면 Enter, 화면과 달라졌으면 `fix`.",
);
const SOLVED: Phrase = Phrase::new(
    "The cube is solved. If yours is too, Enter ends the game. If it looks different, type `fix`.",
    "완성입니다. 손에 든 큐브도 그렇다면 Enter로 끝내고, 다르다면 `fix`를 입력하세요.",
);
const ALL_MADE: Phrase = Phrase::new(
    "These moves are all made. If your cube looks different, type `fix`.",
    "다 돌렸습니다. 손에 든 큐브가 화면과 다르다면 `fix`를 입력하세요.",
);
const TURNS: Phrase<1> = Phrase::new("Turns: {0}", "회전: {0}");
const REMAINING: Phrase<1> = Phrase::new("Still to turn: {0}", "남은 회전: {0}");

const STEP_DONE: Phrase = Phrase::new(
    "This step is done. `next` gives the next hint.",
    "다 돌렸습니다. `next`를 입력하면 다음 힌트가 나옵니다.",
);
const OFF_GUIDE: Phrase<1> = Phrase::new(
    "That is off the guide. To take it back: {0}",
    "안내에서 벗어났습니다. 되돌리려면: {0}",
);

/// What the player has been told already.
#[derive(Default)]
pub(crate) struct Told {
    hold: Option<Hold>,
    how_to_follow: bool,
    /// The last screen has asked for a move on this cube.
    pub(crate) asked: Option<Cube>,
}

/// Words what follows an answer that can be played. A hint or a case has already said the hold.
pub(crate) fn offer(page: Page, helper: &Helper, hold: Hold, told: &mut Told) -> String {
    let mut text = shortest(page, helper);
    if told.hold.replace(hold) != Some(hold)
        && matches!(helper, Helper::Solver { .. } | Helper::Finder)
    {
        text += &page.prose(&how_to_hold(page.language, hold));
    }
    if page.place == Place::Game && !std::mem::replace(&mut told.how_to_follow, true) {
        text += &page.line(FOLLOW);
    }
    text
}

pub(crate) fn shortest(page: Page, helper: &Helper) -> String {
    matches!(helper, Helper::Solver { is_shortest: true })
        .then(|| page.line(SHORTEST))
        .unwrap_or_default()
}

/// Shows the cube as it is in the player's hands, and asks for the guide's next turn. Any rotation
/// before that is told as the hold that it leads to.
pub(crate) fn screen(page: Page, cube: &Cube, status: &GuideStatus, told: &mut Told) -> String {
    let ahead = &status.route.ahead;
    let first = ahead.iter().take_while(|turn| turn.is_rotation()).count();
    let (held, turns) = (cube.after(ahead[..first].iter().copied()), &ahead[first..]);
    let hold = new_hold(page, (&held).into(), told);
    let request = request(page, &held, status);
    let picture = || picture(page, &held, turns.first().copied());
    told.asked = Some(*cube);
    if let Helper::Tutor(step) = &status.helper
        && rotation_before(step, ahead).is_some()
    {
        return step_screen(page, step, picture, [hold, request]);
    }
    let mut text = illustrated(page, picture, |page| named_cube(page, &held)) + &hold + &request;
    if !turns.is_empty() {
        text += &(page.prose(&page.fill(REMAINING, [&joined(turns, " ")])) + &page.line(GO_ON));
    }
    text
}

/// Explains a step before its first turn. The longest leave no room to tell of Enter again.
fn step_screen(
    page: Page,
    step: &LessonStep,
    picture: impl Fn() -> String,
    [hold, request]: [String; 2],
) -> String {
    let [heading, why] =
        [stage_heading, explanation].map(|words| page.prose(&words(page.language, step)));
    let with = |advice: &str| {
        let turns = page.fill(TURNS, [&written(step)]) + advice;
        let figure = |page| step_picture(page, step) + &page.prose(&turns);
        illustrated(page, &picture, figure) + &heading + &hold + &why + &request
    };
    let whole = with(&format!("\n{}", page.text(GO_ON)));
    if whole.lines().count() <= SCREEN_ROWS {
        whole
    } else {
        with("")
    }
}

fn request(page: Page, cube: &Cube, status: &GuideStatus) -> String {
    let (all, turns) = (status.route.turns(), &status.route.ahead);
    match turns.iter().find(|turn| !turn.is_rotation()) {
        Some(&turn) => numbered_move(page, MOVE, [all + 1 - turns_among(turns), all], turn),
        None if cube.is_solved() => page.line(SOLVED),
        None => page.line(ALL_MADE),
    }
}

pub(crate) fn numbered_move(
    page: Page,
    phrase: Phrase<4>,
    [number, all]: [usize; 2],
    turn: Move,
) -> String {
    page.prose(&page.fill(
        phrase,
        [&number, &all, &turn, &in_words(page.language, turn)],
    ))
}

fn new_hold(page: Page, hold: Hold, told: &mut Told) -> String {
    if told.hold.replace(hold) == Some(hold) {
        return String::new();
    }
    let text = page.hanging(["=> ", "   "], &how_to_hold(page.language, hold));
    let [on, off] = if page.colored {
        ["\x1b[1;7m", "\x1b[0m"]
    } else {
        ["", ""]
    };
    text.lines()
        .map(|line| format!("{on}{line}{off}\n"))
        .collect()
}

/// Returns the note under the net.
fn guide_note(page: Page, status: &GuideStatus) -> String {
    let way_back = Vec::from_iter(status.way_back.moves());
    match (&way_back[..], &status.route.ahead[..], &status.helper) {
        ([turn], ..) => {
            page.prose(&page.fill(OFF_GUIDE, [turn])) + &page.prose(&in_words(page.language, *turn))
        }
        ([_, ..], ..) => page.prose(&page.fill(OFF_GUIDE, [&status.way_back])),

        (_, [], Helper::Tutor(_)) => page.line(STEP_DONE),
        (_, [], _) => String::new(),

        (_, ahead, _) => page.prose(&page.fill(REMAINING, [&joined(ahead, " ")])),
    }
}

/// Tells where on the guide a line has left the cube.
pub(crate) fn guide_answer(page: Page, status: &GuideStatus) -> Answer {
    let guide = vec![
        ("done", status.route.done().into()),
        ("length", status.route.length.into()),
        ("moves", Value::text(Spaced(status.route.ahead.iter()))),
        ("way_back", Value::text(&status.way_back)),
    ];
    page.answer(
        || guide_note(page, status),
        || vec![("guide", Value::Object(guide))],
    )
}
