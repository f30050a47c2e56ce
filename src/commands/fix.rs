//! `fix` mends a state that was refused, or finds what went wrong on a real cube.

use super::enter::{Entered, accept, ask_for_letters};
use super::solve::SOLVE;
use crate::cube::{Cube, Move};
use crate::dispatch::{
    Answer, Argument, Command, Failure, Flow, InEntry, Options, Request, Services, Sink, run,
};
use crate::error::Cause;
use crate::formats::json::{Members, Value};
use crate::game::{Finding, Game, GuideStatus, Helper, Mistake};
use crate::names::{color_name, how_to_hold};
use crate::notation::{Algorithm, State, Text};
use crate::text::{Language, Phrase, joined};
use crate::view::guide::for_follower;
use crate::view::page::Page;

pub(super) static FIX: Command = Command {
    words: &["fix", "고치기"],
    argument: Argument::COUNT,
    in_entry: InEntry::Runs,
    summary: Phrase::new(
        "find a wrong turn on your cube, or mend a mistyped sticker",
        "잘못 돌린 곳을 찾거나, 잘못 입력한 스티커를 고칩니다",
    ),
    details: Phrase::new(
        "While you follow `hint` or `solve`, it means \"my cube does not look like this\". It asks for \
         the top and the front, and looks through the last 500 moves for one that was left out, \
         made twice, made the wrong way or on another face, or for a wrong hold. It asks for more \
         faces while several cubes fit, and for all six if none does. Then the guide goes on from \
         your cube.\n\
         After `load` or inside `enter`, it applies the repair that was named. Where several \
         were named, look at your cube and give the number of the right one.",
        "`hint`나 `solve`를 따라가다가 손에 든 큐브가 화면과 달라졌을 때 씁니다. 윗면과 앞면을 물어본 \
         뒤, 최근 500수에서 빠뜨렸거나, 두 번 돌렸거나, 반대로 돌렸거나, 다른 면을 돌렸거나, 잘못 \
         잡은 곳을 찾습니다. 후보가 여럿이면 한 면 더, 없으면 여섯 면을 모두 묻습니다. 그다음에는 \
         지금 큐브에서 안내를 이어 갑니다.\n\
         `load` 뒤나 `enter` 도중에는 알려 준 대로 스티커를 고칩니다. 고치는 방법이 여러 개였다면 \
         실제 큐브를 보고 맞는 것의 번호를 붙이세요.",
    ),
    example: "load UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBF\n\
              fix",
    answers: &[Entered::keys, Explained::keys],
    ..Command::action(fix)
};

const NOTHING_TO_FIX: Cause = Cause::new(
    "nothing_to_fix",
    "`fix` has no repair to apply, and no guide in which to look for a wrong turn. To type in \
     your cube, use `enter`.",
    "`fix`로 적용할 수정안도, 잘못 돌린 곳을 찾아볼 안내도 없습니다. 큐브를 입력하려면 `enter`를 쓰세요.",
);
const NO_REPAIR: Cause = Cause::new(
    "nothing_to_fix",
    "`fix` can mend one mistake once all six faces are in, but it cannot tell what these faces \
     should be. Compare them with your cube.",
    "`fix`는 여섯 면을 다 입력했고 틀린 곳이 하나일 때만 고칠 수 있습니다. 입력한 면을 실제 큐브와 비교해 보세요.",
);
const WHICH_REPAIR: Cause<1> = Cause::new(
    "which_repair",
    "Look at your cube, and pick the repair by its place in the list: up to `fix {0}`.",
    "실제 큐브를 보고 몇 번째 방법인지 골라 주세요. `fix {0}`까지 있습니다.",
);

fn fix(
    request: &Request,
    game: &mut Game,
    services: &mut Services,
    sink: &mut dyn Sink,
) -> Result<Flow, Failure> {
    let state = match (&game.repaired[..], request.count()?) {
        ([], _) => return begin_inquiry(game, sink),
        ([only], None) => Some(only),
        (states, number) => number.and_then(|number| states.get(number - 1)),
    };
    let state = *state.ok_or_else(|| WHICH_REPAIR.with([&game.repaired.len()]))?;
    accept(state, &request.options_to_pass_on(), game, services, sink)
}

fn begin_inquiry(game: &mut Game, sink: &mut dyn Sink) -> Result<Flow, Failure> {
    match (&game.entry, game.guide_status()) {
        (Some(_), _) => return Err(NO_REPAIR.into()),
        (None, None) => return Err(NOTHING_TO_FIX.into()),
        (None, Some(_)) => game.begin_inquiry(),
    }
    ask_for_letters(game, sink)
}

/// Sets the real cube, says what happened to it, and lets the guide go on from there.
pub(super) fn conclude(
    (state, finding): (State, Option<Finding>),
    options: &Options,
    game: &mut Game,
    services: &mut Services,
    sink: &mut dyn Sink,
) -> Result<Flow, Failure> {
    let mut explained = Explained::of(state.cube, finding.as_ref(), game);
    explained.detour = game.resume_from(state, finding.as_ref());
    explained.is_solved_anew = needs_solution(game);
    if !sink.page().on_terminal {
        sink.changed(game.cube())?;
    }
    sink.answer(&explained)?;
    if !explained.is_solved_anew {
        return Ok(Flow::Continue);
    }
    let request = Request::new(&SOLVE, Text::new(""), options, game.mode())?;
    run(&request, game, services, sink)
}

fn needs_solution(game: &Game) -> bool {
    let is_used_up = |status: GuideStatus| {
        matches!(status.helper, Helper::Solver { .. }) && !status.is_under_way()
    };
    game.guide_status().is_some_and(is_used_up) && !game.cube().is_solved()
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

impl Answer for Explained {
    fn keys() -> &'static str {
        "slip(kind move turns_ago given made) detour text"
    }

    fn text(&self, page: Page) -> String {
        let picture =
            (page.on_terminal && page.is_for_people).then(|| for_follower(page, &self.cube));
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
