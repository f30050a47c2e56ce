//! This module words offers of moves, and where a cube stands on the way along them.

use super::answer::Answer;
use super::held::Picture;
use super::moves::in_words;
use super::net::named_cube;
use super::page::{Page, Place, Spaced};
use crate::cube::{Cube, Hold};
use crate::formats::json::Value;
use crate::game::{GuideStatus, Helper};
use crate::names::how_to_hold;
use crate::text::{Phrase, joined};

const SHORTEST: Phrase = Phrase::new("No solution is shorter.", "이보다 짧은 해법은 없습니다.");
const FOLLOW: Phrase = Phrase::new(
    "`next` makes one move and says it in words; `play` makes them all. If your cube stops \
     matching, type `fix`.",
    "`next`는 한 수씩 돌리며 말로 설명하고, `play`는 끝까지 돌립니다. 손에 든 큐브가 화면과 \
     달라지면 `fix`를 입력하세요.",
);

const FOLLOW_STEP: Phrase = Phrase::new(
    "Type these moves, or `next` for one at a time in words, or `play` for all.",
    "직접 입력하거나, `next`로 한 수씩 설명을 보거나, `play`로 모두 돌리세요.",
);

const REMAINING: Phrase<1> = Phrase::new("Still to turn: {0}", "남은 회전: {0}");
/// The win ends the game, and with it the chance to look for a slip.
const LAST_TURN: Phrase<1> = Phrase::new(
    "One more turn solves it: {0}. If your cube needs more than that, type `fix`.",
    "{0} 한 수만 돌리면 완성입니다. 손에 든 큐브가 그렇지 않다면 `fix`를 입력하세요.",
);
const STEP_DONE: Phrase = Phrase::new(
    "This step is done. `next` gives the next hint.",
    "다 돌렸습니다. `next`를 입력하면 다음 힌트가 나옵니다.",
);
const OFF_GUIDE: Phrase<1> = Phrase::new(
    "That is off the guide. To take it back: {0}",
    "안내에서 벗어났습니다. 되돌리려면: {0}",
);

/// Draws the cube for someone who follows a guide, and who may not know how a net folds.
pub(crate) fn for_follower(page: Page, cube: &Cube) -> String {
    if page.has_pictures() {
        Picture::of(page, cube).beside(page, |page| named_cube(page, cube))
    } else {
        named_cube(page, cube)
    }
}

/// The player has been told these things already, and is not told them again.
#[derive(Default)]
pub(crate) struct Told {
    hold: Option<Hold>,
    how_to_follow: bool,
    how_to_go_on: bool,
}

/// Words what follows an answer that can be played. A hint or a case has already said the hold.
pub(crate) fn offer(page: Page, helper: &Helper, hold: Hold, told: &mut Told) -> String {
    let mut facts = Vec::new();
    if matches!(helper, Helper::Solver { is_shortest: true }) {
        facts.push(page.say(SHORTEST));
    }
    let is_new_hold = told.hold.replace(hold) != Some(hold);
    if is_new_hold && matches!(helper, Helper::Solver { .. } | Helper::Finder) {
        facts.push(how_to_hold(page.language, hold));
    }
    let facts = facts.first().map(|_| page.prose(&facts.join(" ")));
    let advice = (page.place == Place::Game).then(|| how_to_follow(page, helper, told));
    facts.unwrap_or_default() + &advice.unwrap_or_default()
}

fn how_to_follow(page: Page, helper: &Helper, told: &mut Told) -> String {
    let (phrase, is_told) = match helper {
        Helper::Tutor(_) => (FOLLOW_STEP, &mut told.how_to_go_on),

        _ => (FOLLOW, &mut told.how_to_follow),
    };
    if std::mem::replace(is_told, true) {
        String::new()
    } else {
        page.line(phrase)
    }
}

/// Gives the note under the net.
fn guide_note(page: Page, status: &GuideStatus) -> String {
    let way_back = Vec::from_iter(status.way_back.moves());
    match (&way_back[..], &status.route.ahead[..], &status.helper) {
        ([turn], ..) => {
            page.prose(&page.fill(OFF_GUIDE, [turn])) + &page.prose(&in_words(page.language, *turn))
        }
        ([_, ..], ..) => page.prose(&page.fill(OFF_GUIDE, [&status.way_back])),

        (_, [], Helper::Tutor(_)) => page.line(STEP_DONE),
        (_, [], _) => String::new(),
        (_, [last], _) if status.is_about_to_win => page.prose(&page.fill(LAST_TURN, [last])),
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
