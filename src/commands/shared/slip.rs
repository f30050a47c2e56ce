//! Telling how a real cube came to differ from the game's, and going on from it.

use crate::commands::solve::SOLVE;
use crate::cube::{Cube, Move};
use crate::dispatch::Context;
use crate::error::Result;
use crate::formats::json::{Members, Value};
use crate::game::{Finding, Game, GuideStatus, Helper, Mistake, TurnSink};
use crate::names::{color_name, how_to_hold};
use crate::notation::{Algorithm, State, Text};
use crate::text::{Language, Phrase, joined};
use crate::view::guide::for_follower;
use crate::view::page::{Page, Source};

/// Sets the real cube, says what happened to it, and lets the guide go on from there.
pub(super) fn conclude(
    state: State,
    finding: Option<Finding>,
    source: Source,
    context: &mut Context,
) -> Result {
    let (game, page) = (&mut context.game, context.console.page);
    let mut explained = Explained::of(state.cube, finding.as_ref(), game);
    explained.detour = game.resume_from(state, finding.as_ref());
    explained.is_solved_anew = needs_solution(game);
    if !page.on_terminal {
        context.console.changed(game.cube());
    }
    context.answer(page.answer(|| explained.text(page), || explained.json(page)))?;
    if explained.is_solved_anew {
        context.run(&SOLVE, Text::new(""), source)
    } else {
        Ok(())
    }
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
    "`next` takes the slip back and goes on with the guide, by these turns:",
    "`next`를 입력하면 다음 순서로 잘못 돌린 것을 되돌린 뒤 안내를 이어 갑니다:",
);

const NEW_SOLUTION: Phrase = Phrase::new(
    "`next` follows a new solution for the cube as it is now:",
    "`next`를 입력하면 지금 큐브에서 새로 찾은 해법을 따라갑니다:",
);

const GO_ON: Phrase = Phrase::new(
    "`next` goes on from here.",
    "`next`를 입력하면 여기서부터 이어 갑니다.",
);

/// This answer shows the real cube, and tells how it came to differ from the game's.
struct Explained {
    cube: Cube,
    was_right: bool,
    mistake: Option<Dated>,
    /// These moves now lead back to the guide and along it.
    detour: Option<Algorithm>,
    is_solved_anew: bool,
}

struct Dated {
    mistake: Mistake,
    turns_ago: usize,
    /// The move has a number only if it belongs to the present guide.
    number: Option<usize>,
}

impl Dated {
    fn sentence(&self, language: Language) -> String {
        let when = match (self.number, self.turns_ago) {
            (Some(number), _) => language.fill(NUMBERED, [&number]),
            (None, ..2) => language.say(LAST),
            (None, turns) => language.fill(EARLIER, [&turns]),
        };
        let is_twice = |given: Move, made: Move| made.layer() == given.layer() && made.is_half();
        let name = |color| color_name(color);
        match self.mistake {
            Mistake::LeftOut(given) => language.fill(LEFT_OUT, [&when, &given]),
            Mistake::Changed(given, made) if is_twice(given, made) => {
                language.fill(TWICE, [&when, &given])
            }
            Mistake::Changed(given, made) => language.fill(CHANGED, [&when, &given, &made]),
            Mistake::Added(made) => language.fill(ADDED, [&when, &made]),
            Mistake::Held(hold) => language.fill(HELD, [&when, &name(hold.top), &name(hold.front)]),
        }
    }

    fn json(&self) -> Value<'static> {
        let (kind, given, made) = match self.mistake {
            Mistake::LeftOut(given) => ("left_out", Some(given), None),
            Mistake::Changed(given, made) => ("changed", Some(given), Some(made)),
            Mistake::Added(made) => ("added", None, Some(made)),
            Mistake::Held(_) => ("held", None, None),
        };
        Value::Object(vec![
            ("kind", Value::text(kind)),
            ("move", self.number.into()),
            ("turns_ago", self.turns_ago.into()),
            ("given", given.map(Value::text).into()),
            ("made", made.map(Value::text).into()),
        ])
    }
}

impl Explained {
    /// This must be called before the game is given the real cube.
    fn of(cube: Cube, finding: Option<&Finding>, game: &Game) -> Self {
        let dated = |finding: &Finding| Dated {
            mistake: finding.mistake,
            turns_ago: finding.turns_ago,
            number: game.number_in_guide(finding.turns_ago),
        };
        Self {
            cube,
            was_right: cube.held(game.cube().into()) == Some(*game.cube()),
            mistake: finding.map(dated),
            detour: None,
            is_solved_anew: false,
        }
    }

    fn prose(&self, language: Language) -> String {
        let cause = match &self.mistake {
            Some(dated) => dated.sentence(language),
            None if self.was_right => language.say(NO_MISTAKE),
            None => language.say(UNEXPLAINED),
        };
        let onward = match &self.detour {
            Some(_) => language.say(DETOUR),
            None if self.is_solved_anew => language.say(NEW_SOLUTION),
            None => language.say(GO_ON),
        };
        let hold = how_to_hold(language, (&self.cube).into());
        joined([cause, language.say(ADOPTED), hold, onward], " ")
    }
}

impl Explained {
    fn text(&self, page: Page) -> String {
        let picture =
            (page.on_terminal && page.is_talkative()).then(|| for_follower(page, &self.cube));
        let turns = self
            .detour
            .as_ref()
            .map(|moves| page.with_margin("    ", &moves.to_string()));
        picture.unwrap_or_default()
            + &page.prose(&self.prose(page.language))
            + &turns.unwrap_or_default()
    }

    fn json(&self, page: Page) -> Members<'_> {
        vec![
            ("slip", self.mistake.as_ref().map(Dated::json).into()),
            ("detour", self.detour.as_ref().map(Value::text).into()),
            ("text", Value::text(self.prose(page.language))),
        ]
    }
}

fn needs_solution(game: &Game) -> bool {
    let is_used_up = |status: GuideStatus| {
        matches!(status.helper, Helper::Solver { .. }) && !status.is_under_way()
    };
    game.guide_status().is_some_and(is_used_up) && !game.cube().is_solved()
}
