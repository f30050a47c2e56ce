//! Offers, and the way along them.

use crate::command::commands::learn::Walk;
use crate::cube::Hold;
use crate::game::{GuideStatus, Helper};
use crate::phrase::Phrase;
use crate::view::page::{Page, Place, joined};
use crate::view::text::names::how_to_hold;
use crate::view::text::program::moves::in_words;

const SHORTEST: Phrase = Phrase::new("No solution is shorter.", "이보다 짧은 해법은 없습니다.");
const FOLLOW: Phrase = Phrase::new(
    "`next` makes one move and says it in words; `play` makes them all.",
    "`next`는 한 수씩 돌리며 말로 설명하고, `play`는 끝까지 돌립니다.",
);
const FOLLOW_STEP: Phrase = Phrase::new(
    "Type these moves, or `next` for one at a time in words, or `play` for all.",
    "직접 입력하거나, `next`로 한 수씩 설명을 보거나, `play`로 모두 돌리세요.",
);
const MOVE: Phrase<4> = Phrase::new("Move {0} of {1}, {2}: {3}", "{1}수 중 {0}번째, {2}: {3}");
const MOVE_BACK: Phrase<4> = Phrase::new(
    "Back to {0} of {1}, by {2}: {3}",
    "{1}수 중 {0}수로 돌아갑니다, {2}: {3}",
);
const REMAINING: Phrase<1> = Phrase::new("Still to turn: {0}", "남은 회전: {0}");
const STEP_DONE: Phrase = Phrase::new(
    "This step is done. `next` gives the next hint.",
    "이 단계가 끝났습니다. `next`를 입력하면 다음 힌트를 줍니다.",
);
const OFF_GUIDE: Phrase<1> = Phrase::new(
    "That is off the guide. To take it back: {0}",
    "안내에서 벗어났습니다. 되돌리려면: {0}",
);

/// What follows an answer that can be played. A hint or a case has said how to hold the cube.
pub(crate) fn offer(page: Page, place: Place, helper: &Helper, hold: Hold) -> String {
    let is_shortest = match helper {
        Helper::Tutor(_) if place == Place::Game => return page.line(FOLLOW_STEP),
        Helper::Case if place == Place::Game => return page.line(FOLLOW),
        Helper::Tutor(_) | Helper::Case => return String::new(),
        Helper::Solver { is_shortest } => *is_shortest && page.on_terminal,
        Helper::Finder => false,
    };
    let facts = [
        is_shortest.then(|| page.say(SHORTEST)),
        Some(how_to_hold(page.language, hold)),
    ];
    let follow = (place == Place::Game).then(|| page.line(FOLLOW));
    page.prose(&joined(facts.iter().flatten(), " ")) + &follow.unwrap_or_default()
}

pub(crate) fn walk(page: Page, walk: &Walk) -> String {
    let phrase = if walk.is_backward { MOVE_BACK } else { MOVE };
    let line = |(done, turn)| {
        page.prose(&page.fill(
            phrase,
            [&done, &walk.length, &turn, &in_words(page.language, turn)],
        ))
    };
    walk.numbered().map(line).collect()
}

/// What stands under the net. Only a turn off the guide is news to a pipe.
pub(crate) fn guide(page: Page, status: &GuideStatus) -> String {
    let way_back = Vec::from_iter(status.way_back.moves());
    match (&way_back[..], &status.route.ahead[..], &status.helper) {
        ([turn], ..) => {
            page.prose(&page.fill(OFF_GUIDE, [turn])) + &page.prose(&in_words(page.language, *turn))
        }
        ([_, ..], ..) => page.prose(&page.fill(OFF_GUIDE, [&status.way_back])),
        _ if !page.on_terminal => String::new(),
        (_, [], Helper::Tutor(_)) => page.line(STEP_DONE),
        (_, [], _) => String::new(),
        (_, ahead, _) => page.prose(&page.fill(REMAINING, [&joined(ahead, " ")])),
    }
}
