//! Telling how a real cube came to differ from the game's, and going on from it.

use crate::cube::Hold;
use crate::dispatch::Context;
use crate::error::Result;
use crate::formats::json::Value;
use crate::game::{Finding, Game, Helper, Mistake, TurnSink};
use crate::names::{color_name, how_to_hold};
use crate::notation::{State, Text};
use crate::text::{Language, Phrase};
use crate::view::answer::Answer;
use crate::view::guide::Told;
use crate::view::page::{Page, Source};

/// Sets the real cube, says what happened to it, and lets the guide go on from there.
pub(super) fn conclude(
    state: State,
    finding: Option<Finding>,
    source: Source,
    context: &mut Context,
) -> Result {
    let answer = resume(
        context.console.page,
        state,
        finding.as_ref(),
        &mut context.game,
    );
    if !context.has_follower() {
        context.console.changed(context.game.cube());
    }
    context.answer(answer)?;
    context.console.told = Told::default();
    match context.table.named(Text::new("solve")) {
        Some(solve) if onward(&context.game) == NEW_SOLUTION => {
            context.run(solve, Text::new(""), source)
        }
        _ => Ok(()),
    }
}

fn resume(page: Page, real: State, finding: Option<&Finding>, game: &mut Game) -> Answer {
    let number = finding.and_then(|finding| game.number_in_guide(finding.turns_ago));
    let is_same = real.cube.held(game.cube().into()) == Some(*game.cube());
    let unfound = if is_same { NO_MISTAKE } else { UNEXPLAINED };
    let cause = finding.map_or(page.say(unfound), |it| sentence(page.language, it, number));
    let slip = finding.map(|finding| object(finding, number));
    let detour = game.resume_from(real, finding);
    let onward = page.text(detour.as_ref().map_or(onward(game), |_| DETOUR));
    let hold = how_to_hold(page.language, game.cube().into());
    let prose = format!("{cause} {} {hold} {onward}", page.text(ADOPTED));
    let turns = (detour.iter()).map(|moves| page.with_margin("    ", &moves.to_string()));
    let members = vec![
        ("slip", slip.into()),
        ("detour", detour.as_ref().map(Value::text).into()),
        ("text", Value::text(&prose)),
    ];
    page.answer(
        || page.prose(&prose) + &String::from_iter(turns),
        || members,
    )
}

const NUMBERED: Phrase<1> = Phrase::new("Move {0}", "{0}번째 수");

const LAST: Phrase = Phrase::new("The last move", "마지막 수");

const EARLIER: Phrase<1> = Phrase::new("The move {0} turns ago", "{0}수 전에 돌린 수");

const LEFT_OUT: Phrase<2> = Phrase::new(
    "{0} was {1}, and you left it out.",
    "{0}는 {1} 회전인데 빠뜨렸습니다.",
);

const TWICE: Phrase<2> = Phrase::new(
    "{0} was {1}, and you turned it twice.",
    "{0}는 {1} 회전인데 두 번 돌렸습니다.",
);

const CHANGED: Phrase<3> = Phrase::new(
    "{0} was {1}, and you turned {2}.",
    "{0}에서 {1} 대신 {2} 회전을 했습니다.",
);

const ADDED: Phrase<2> = Phrase::new(
    "{0} was right, but you turned {1} after it.",
    "{0} 다음에 안내에 없는 {1} 회전을 했습니다.",
);

const HELD: Phrase<3> = Phrase::new(
    "{0} is where it went wrong: you held the {1} centre on top and the {2} centre in front.",
    "{0}부터 큐브를 잘못 잡았습니다. {1} 센터가 위, {2} 센터가 앞이었습니다.",
);

const UNEXPLAINED: Phrase = Phrase::new(
    "No one slip explains your cube, but it can be solved.",
    "한 번의 실수로는 설명되지 않지만, 맞출 수 있는 큐브입니다.",
);

const NO_MISTAKE: Phrase = Phrase::new("You have made no wrong turn.", "잘못 돌린 곳은 없습니다.");

const ADOPTED: Phrase = Phrase::new(
    "The game now has your cube; if they still differ, `fix` again.",
    "이제 화면의 큐브가 손에 든 큐브와 같습니다(아직 다르면 다시 `fix`).",
);

const DETOUR: Phrase = Phrase::new(
    "Going back to the slip, and on as before, is shorter than a new lesson. Enter or `next` leads through these turns:",
    "잘못 돌린 곳까지 되돌린 뒤 하던 대로 이어 가는 쪽이 짧습니다. Enter나 `next`로 이 회전을 따라가세요:",
);
const NEW_LESSON: Phrase = Phrase::new(
    "A new lesson from this cube is shorter than going back, though it may start at an earlier stage. Enter \
     or `next` begins it.",
    "지금 큐브에서 새로 시작하는 쪽이 짧습니다. 앞 단계로 돌아갈 수도 있습니다. Enter나 `next`로 \
     시작하세요.",
);

const NEW_SOLUTION: Phrase = Phrase::new(
    "Here is a new solution for the cube as it is now:",
    "지금 큐브에서 새로 찾은 해법입니다:",
);

const GO_ON: Phrase = Phrase::new(
    "Enter or `next` goes on from here.",
    "Enter나 `next`로 여기서부터 이어 갑니다.",
);

/// Says how a guide goes on without a way back to the slip.
fn onward(game: &Game) -> Phrase {
    let used_up = game
        .guide_status()
        .filter(|status| !status.is_under_way() && !game.cube().is_solved());
    match used_up.map(|status| status.helper) {
        Some(Helper::Solver { .. }) => NEW_SOLUTION,
        Some(Helper::Tutor(_)) => NEW_LESSON,
        _ => GO_ON,
    }
}

/// The move has a number only if it belongs to the present guide.
fn sentence(language: Language, finding: &Finding, number: Option<usize>) -> String {
    let when = match (number, finding.turns_ago) {
        (Some(number), _) => language.fill(NUMBERED, [&number]),
        (None, ..2) => language.say(LAST),
        (None, turns) => language.fill(EARLIER, [&turns]),
    };
    match finding.mistake {
        Mistake::LeftOut(given) => language.fill(LEFT_OUT, [&when, &given]),
        Mistake::Changed(given, made) if made.layer() == given.layer() && made.is_half() => {
            language.fill(TWICE, [&when, &given])
        }
        Mistake::Changed(given, made) => language.fill(CHANGED, [&when, &given, &made]),
        Mistake::Added(made) => language.fill(ADDED, [&when, &made]),
        Mistake::Held(Hold { top, front }) => {
            language.fill(HELD, [&when, &color_name(top), &color_name(front)])
        }
    }
}

fn object(finding: &Finding, number: Option<usize>) -> Value<'static> {
    let (kind, given, made) = match finding.mistake {
        Mistake::LeftOut(given) => ("left_out", Some(given), None),
        Mistake::Changed(given, made) => ("changed", Some(given), Some(made)),
        Mistake::Added(made) => ("added", None, Some(made)),
        Mistake::Held(_) => ("held", None, None),
    };
    Value::Object(vec![
        ("kind", Value::text(kind)),
        ("move", number.into()),
        ("turns_ago", finding.turns_ago.into()),
        ("given", given.map(Value::text).into()),
        ("made", made.map(Value::text).into()),
    ])
}
