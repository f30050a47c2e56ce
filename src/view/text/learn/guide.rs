//! Offers, and the way along them.

use crate::command::commands::learn::Walk;
use crate::cube::{Hold, Move};
use crate::game::{GuideStatus, Helper, turns_among};
use crate::phrase::{Language, Phrase};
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
const ENTER_GOES_ON: Phrase = Phrase::new(
    "Enter goes on, a turn at a time in words. Or type the turns, or `play`.",
    "Enter를 누르면 한 수씩 말로 설명하며 넘어갑니다. 직접 입력하거나 `play`도 됩니다.",
);
const MOVE: Phrase<4> = Phrase::new("Move {0} of {1}, {2}: {3}", "{1}수 중 {0}번째, {2}: {3}");
const MOVE_BACK: Phrase<4> = Phrase::new(
    "Back to {0} of {1}, by {2}: {3}",
    "{1}수 중 {0}수로 돌아갑니다, {2}: {3}",
);
const REMAINING: Phrase<1> = Phrase::new("Still to turn: {0}", "남은 회전: {0}");
const STEP_DONE: Phrase = Phrase::new(
    "This step is done. Enter gives the next hint.",
    "다 돌렸습니다. Enter를 누르면 다음 힌트가 나옵니다.",
);
const OFF_GUIDE: Phrase<1> = Phrase::new(
    "That is off the guide. To take it back: {0}",
    "안내에서 벗어났습니다. 되돌리려면: {0}",
);

/// What a person at a terminal has been told already, and is not told again.
#[derive(Default)]
pub(crate) struct Told {
    hold: Option<Hold>,
    how_to_follow: bool,
    how_to_go_on: bool,
}

/// What follows an answer that can be played. A hint or a case has said how to hold the cube.
pub(crate) fn offer(
    page: Page,
    place: Place,
    helper: &Helper,
    hold: Hold,
    told: &mut Told,
) -> String {
    if !page.on_terminal {
        *told = Told::default();
    }
    let mut facts = Vec::new();
    if page.on_terminal && matches!(helper, Helper::Solver { is_shortest: true }) {
        facts.push(page.say(SHORTEST));
    }
    let is_new_hold = told.hold.replace(hold) != Some(hold);
    if is_new_hold && matches!(helper, Helper::Solver { .. } | Helper::Finder) {
        facts.push(how_to_hold(page.language, hold));
    }
    let facts = facts.first().map(|_| page.prose(&facts.join(" ")));
    let advice = (place == Place::Game).then(|| how_to_follow(page, helper, told));
    facts.unwrap_or_default() + &advice.unwrap_or_default()
}

fn how_to_follow(page: Page, helper: &Helper, told: &mut Told) -> String {
    let (phrase, is_told) = match helper {
        Helper::Tutor(_) if page.on_terminal => (ENTER_GOES_ON, &mut told.how_to_go_on),
        Helper::Tutor(_) => (FOLLOW_STEP, &mut told.how_to_go_on),
        _ => (FOLLOW, &mut told.how_to_follow),
    };
    if std::mem::replace(is_told, true) {
        String::new()
    } else {
        page.line(phrase)
    }
}

/// A rotation is said as the hold that it leads to, which is safe for one who has taken it already.
pub(crate) fn walk(page: Page, walk: &Walk) -> String {
    let phrase = if walk.is_backward { MOVE_BACK } else { MOVE };
    let mut text = String::new();
    for (index, &turn) in walk.moves.iter().enumerate() {
        let (made, later) = walk.moves.split_at(index + 1);
        let ahead = turns_among(later);
        let done = if walk.is_backward {
            walk.turns_done + ahead
        } else {
            walk.turns_done - ahead
        };
        if !turn.is_rotation() {
            text += &page.prose(&page.fill(
                phrase,
                [&done, &walk.turns, &turn, &in_words(page.language, turn)],
            ));
        } else if !later.first().is_some_and(|next| next.is_rotation()) {
            text += &page.prose(&hold_after(page.language, walk, made));
        }
    }
    text
}

/// As one paragraph.
pub(crate) fn walk_prose(language: Language, walk: &Walk) -> String {
    let sentence = |(index, turn): (usize, &Move)| match walk.moves.get(index + 1) {
        _ if !turn.is_rotation() => Some(in_words(language, *turn)),
        Some(next) if next.is_rotation() => None,
        _ => Some(hold_after(language, walk, &walk.moves[..=index])),
    };
    joined(walk.moves.iter().enumerate().filter_map(sentence), " ")
}

fn hold_after(language: Language, walk: &Walk, made: &[Move]) -> String {
    how_to_hold(language, (&walk.start.after(made.iter().copied())).into())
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
