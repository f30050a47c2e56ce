//! `hint` gives the next step of a method, and `teach` gives all of its steps.

use std::sync::Arc;

use super::shared::options::ON;
use crate::cube::{Cube, Hold};
use crate::dispatch::{Argument, Command, Context, FlagScope, Opt, Request, choice};
use crate::error::Result;
use crate::formats::json::Value;
use crate::game::{Game, GuideStatus, Helper, Offer, rotation_before};
use crate::method::{Lesson, LessonStep, Method, MethodStage, OwnAlgorithms, Tutor};
use crate::names::how_to_hold;
use crate::notation::Algorithm;
use crate::text::{Language, Phrase};
use crate::view::answer::Answer;
use crate::view::game::ALREADY_SOLVED;
use crate::view::method::lesson::{
    LOST_ALONE, commented, explanation, hold_lines, stage_heading, stage_title, step_picture,
    written,
};
use crate::view::page::Page;
use crate::view::values::hold_object;

pub(super) static HINT: Command = Command {
    words: &["hint", "힌트"],
    argument: Argument::CUBE,
    flags: &[&METHOD, &ON],
    summary: Phrase::new("explain the next step", "다음에 할 일을 알려 줍니다"),
    details: Phrase::new(
        "It says how to hold the cube, what to look at and what to turn, by the rules of `help \
         method`. The turns are then the guide for `next` and `play`; part of the way through \
         them, `hint` gives the rest. At a terminal Enter goes on, and the cube on the screen \
         takes each hold by itself.\n\
         CFOP is a shortest cross, pairs by triggers, then the named OLL and PLL. At the prompt \
         --method and --on last until you change them.\n\
         A CUBE is moves, a state or a link. Without one, the game uses its own cube.",
        "`help method`의 규칙대로 큐브를 잡는 법, 찾을 조각, 돌리는 법을 알려 줍니다. 그 회전이 \
         `next`와 `play`의 안내가 되고, 도중에 다시 물으면 남은 부분을 알려 줍니다. 터미널에서는 \
         Enter로 넘어가고, 화면의 큐브도 잡는 방향에 맞춰 돌아갑니다.\n\
         CFOP는 최단 십자, 트리거로 넣는 페어, 이름 붙은 OLL과 PLL입니다. 프롬프트에서 \
         --method와 --on은 바꿀 때까지 유지됩니다.\n\
         CUBE는 회전, 상태, 링크입니다. 생략하면 지금 큐브입니다.",
    ),
    example: "mode standard\n\
              scramble\n\
              hint",
    keys: "steps[stage moves hold(top front) turns text finished case]",
    ..Command::new(hint)
};

const METHODS: [(&str, Method); 2] = [("beginner", Method::Beginner), ("cfop", Method::Cfop)];

pub(crate) static METHOD: Opt<Method> = Opt::new(
    "--method",
    "beginner|cfop",
    |name| choice(&METHODS, name),
    Phrase::new("the method to teach", "배울 해법"),
)
.within(FlagScope::Game);

/// A follower may have a cube in their hands, so for them the game takes the hold itself.
fn hint(request: &Request, context: &mut Context) -> Result {
    let (cube, mut tutor, sheet) = pupil(request, context)?;
    let page = request.page;
    let Some(step) = tutor.hint(&cube, request.mode, &sheet).map(Arc::new) else {
        let no_steps = || vec![("steps", Value::List(vec![]))];
        return context.answer(page.answer(|| page.line(ALREADY_SOLVED), no_steps));
    };
    let afresh = whole_step(page, &step, &step.rotation, step.news.hold);
    if cube != *context.game.cube() {
        return context.answer(afresh);
    }
    let has_follower = context.has_follower();
    let answer = resumed_hint(page, &mut context.game, &step).unwrap_or_else(|| {
        context.game.follow_hint(&step, tutor, has_follower);
        afresh
    });
    if !has_follower {
        context.answer(answer)?;
    }
    context.tell_guide(0);
    Ok(())
}

/// Returns the rest of the last hint if the cube is on its way, or if it is only near it and
/// starting afresh would lose work. The way back then becomes a part of the guide.
fn resumed_hint(page: Page, game: &mut Game, afresh: &LessonStep) -> Option<Answer> {
    let (status, cube) = (game.guide_status()?, *game.cube());
    let Helper::Tutor(step) = &status.helper else {
        return None;
    };
    let loses_work = afresh.finished < step.finished && status.is_near();
    if status.route.ahead.is_empty() || !status.is_under_way() && !loses_work {
        return None;
    }
    let moves = Algorithm::from_iter(status.way_back.moves().chain(status.route.ahead.clone()));
    if !status.is_under_way() {
        game.offer(Offer::one(status.helper.clone(), cube, moves.clone()));
    }
    Some(
        match rotation_before(step, &Vec::from_iter(moves.moves())) {
            Some(rotation) => whole_step(page, step, &rotation.iter().copied().collect(), true),
            None => rest_of_step(page, step, &status, &cube, moves),
        },
    )
}

/// Returns the cube to teach, the tutor who knows it, and any algorithms of the player's that the
/// method has a use for. `--method` and `--on` last beyond their line.
fn pupil(request: &Request, context: &mut Context) -> Result<(Cube, Tutor, Arc<OwnAlgorithms>)> {
    let cube = context.cube_in(request.text, request)?;
    let instructed = |mut tutor: Tutor, cube: &Cube| {
        tutor.method = request.get(&METHOD).unwrap_or(tutor.method);
        tutor.chosen = request
            .get(&ON)
            .map_or(tutor.chosen, |sides| sides.colors(cube));
        tutor
    };
    let game = &mut context.game;
    game.change_tutor(instructed(game.tutor, game.cube()));
    let mut tutor = instructed(game.tutor, &cube);
    if !request.text.is_blank() {
        tutor.forget_cube();
    }
    let sheet = (tutor.method == Method::Cfop).then(|| context.sheet());
    Ok((cube, tutor, sheet.unwrap_or_default()))
}

const MOVES_INDENT: &str = "    ";
const RESUMED: Phrase<2> = Phrase::new(
    "You have made {0} of the {1} moves of this step; the rest are below.",
    "{1}수 중 {0}수를 돌렸습니다. 남은 회전은 아래와 같습니다.",
);
const WAY_BACK: Phrase<1> = Phrase::new(
    "They start with {0}, which takes back what was off the way.",
    "맨 앞의 {0} 회전은 잘못 돌린 것을 되돌립니다.",
);

/// Explains a step whose turns are all to come, after a rotation.
fn whole_step(page: Page, step: &LessonStep, rotation: &Algorithm, says_hold: bool) -> Answer {
    let text = || {
        let hold = says_hold.then(|| hold_lines(page, "", step, rotation));
        page.prose(&stage_heading(page.language, step))
            + &hold.unwrap_or_default()
            + &step_picture(page, step)
            + &page.prose(&explanation(page.language, step))
            + &page.with_margin(MOVES_INDENT, &written(step))
    };
    page.answer(text, || {
        vec![(
            "steps",
            Value::List(vec![whole_object(page.language, step, rotation)]),
        )]
    })
}

fn rest_of_step(
    page: Page,
    step: &LessonStep,
    status: &GuideStatus,
    cube: &Cube,
    turns: Algorithm,
) -> Answer {
    let (language, length) = (page.language, step.turns().count());
    let done = length.saturating_sub(status.route.ahead.len());
    let mut sentences = vec![
        stage_title(language, step.stage),
        how_to_hold(language, cube.into()),
        page.fill(RESUMED, [&done, &length]),
    ];
    if !status.way_back.is_empty() {
        sentences.push(page.fill(WAY_BACK, [&status.way_back]));
    }
    let prose = sentences.join(" ");
    let text = page.prose(&prose) + &page.with_margin(MOVES_INDENT, &turns.to_string());
    let object = step_object(step, cube.into(), [turns.clone(), turns], prose);
    page.answer(|| text, || vec![("steps", Value::List(vec![object]))])
}

/// The text stands alone, so it always has the hold.
fn whole_object(language: Language, step: &LessonStep, rotation: &Algorithm) -> Value<'static> {
    let moves = [
        rotation.moves().chain(step.turns()).collect(),
        step.turns().collect(),
    ];
    let hold = (&step.held).into();
    let prose = [
        stage_heading(language, step),
        how_to_hold(language, hold),
        explanation(language, step),
    ];
    step_object(step, hold, moves, prose.join(" "))
}

fn step_object(
    step: &LessonStep,
    hold: Hold,
    [moves, turns]: [Algorithm; 2],
    text: String,
) -> Value<'static> {
    let stage = match step.stage {
        MethodStage::Beginner(stage) => BEGINNER_CODES[stage as usize],
        MethodStage::Cfop(stage) => CFOP_CODES[stage as usize],
    };
    Value::Object(vec![
        ("stage", Value::text(stage)),
        ("moves", Value::text(moves)),
        ("hold", hold_object(hold)),
        ("turns", Value::text(turns)),
        ("text", Value::text(text)),
        ("finished", step.finished.into()),
        (
            "case",
            step.case_names().map(|[_, name]| Value::text(name)).into(),
        ),
    ])
}

/// JSON's names for the stages of each method, in their order.
const BEGINNER_CODES: [&str; 7] = [
    "cross",
    "first-layer corners",
    "middle edges",
    "last-layer cross",
    "last-layer corner twists",
    "last-layer corner places",
    "last-layer edges",
];
const CFOP_CODES: [&str; 4] = ["cross", "pair", "OLL", "PLL"];

pub(super) static TEACH: Command = Command {
    words: &["teach", "배우기"],
    argument: Argument::CUBE,
    flags: &[&METHOD, &ON],
    summary: Phrase::new(
        "print all the steps to the solved cube",
        "끝까지 맞추는 과정을 모두 보여 줍니다",
    ),
    details: Phrase::new(
        "The lesson is a move file: everything but the moves is a comment.\n\
         A CUBE is moves, a link, or a state or a case (`pll T`) with any moves after it. Without \
         one, the game uses its own cube.",
        "회전 외에는 모두 주석이라서 그대로 입력할 수 있는 파일입니다.\n\
         CUBE는 회전, 링크, 또는 상태나 케이스(`pll T`)와 그 뒤의 회전입니다. 생략하면 지금 \
         큐브입니다.",
    ),
    example: "teach R U F",
    keys: "steps[stage moves hold(top front) turns text finished case]",
    ..Command::new(teach)
};

fn teach(request: &Request, context: &mut Context) -> Result {
    let (cube, tutor, sheet) = pupil(request, context)?;
    let (mode, page) = (request.mode, request.page);
    context.search(request.source, move |_| {
        let lesson = tutor.lesson(cube, mode, &sheet);
        let object = |step: &LessonStep| whole_object(page.language, step, &step.rotation);
        Ok(page.answer(
            || move_file(page, &lesson),
            || vec![("steps", Value::list(&lesson.steps, object))],
        ))
    })
}

const HOW_TO_READ: Phrase = Phrase::new(
    "For each step, hold the cube as it says, read it, and only then make the turns on its last line.",
    "문단마다 큐브를 적힌 대로 잡고 설명을 읽은 다음, 맨 아랫줄의 회전만 돌리세요.",
);
const SOLVED: Phrase<1> = Phrase::new("// Solved, in {0} turns.", "// {0}수 만에 완성입니다.");
const SOLVED_IN_ONE: Phrase = Phrase::new("// Solved, in 1 turn.", "// 1수 만에 완성입니다.");
const NOTHING_TO_TEACH: Phrase =
    Phrase::new("// The cube is already solved.", "// 이미 맞춰져 있습니다.");

/// Writes a lesson in which everything but the moves is a comment.
fn move_file(page: Page, lesson: &Lesson) -> String {
    let closing = match lesson.turns {
        0 => return page.line(NOTHING_TO_TEACH),
        1 => page.say(SOLVED_IN_ONE),
        turns => page.fill(SOLVED, [&turns]),
    };
    let advice = format!("{} {}", page.text(HOW_TO_READ), page.text(LOST_ALONE));
    let steps = String::from_iter(lesson.steps.iter().map(|step| lesson_step(page, step)));
    format!("{}\n{steps}{closing}\n", page.with_margin("// ", &advice))
}

fn lesson_step(page: Page, step: &LessonStep) -> String {
    let mut text = String::new();
    if step.news.stage {
        text = page.with_margin("//// ", &stage_heading(page.language, step)) + "\n";
    }
    text + &commented(page, step, step.news.hold, false) + &written(step) + "\n\n"
}
