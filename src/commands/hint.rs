//! `hint` gives the next step of a method, and `teach` gives all of its steps.

use std::sync::Arc;

use super::shared::options::ON;
use crate::cube::{Cube, Hold, Move};
use crate::dispatch::{Argument, Command, Context, FlagScope, Opt, Request, choice};
use crate::error::Result;
use crate::formats::json::{Members, Value};
use crate::game::{GuideStatus, Helper, Offer, turns_among};
use crate::method::{
    CfopStage, Lesson, LessonStep, Method, MethodStage, OwnAlgorithms, Stage, Tutor,
};
use crate::names::how_to_hold;
use crate::notation::Algorithm;
use crate::text::{Language, Phrase, joined};
use crate::view::game::ALREADY_SOLVED;
use crate::view::held::Picture;
use crate::view::method::lesson::{
    LOST, LOST_ALONE, commented, explanation, hold_lines, stage_heading, stage_title, step_picture,
    step_prose, written,
};
use crate::view::net::named_cube;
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

fn hint(request: &Request, context: &mut Context) -> Result {
    let (cube, mut tutor, sheet) = pupil(request, context)?;
    let page = request.page;
    let Some(step) = tutor.hint(&cube, request.mode, &sheet).map(Arc::new) else {
        let no_steps = || vec![("steps", Value::List(vec![]))];
        return context.answer(page.answer(|| page.line(ALREADY_SOLVED), no_steps));
    };
    let is_own = cube == *context.game.cube();
    let hint = if is_own {
        guiding_hint(step, tutor, context)
    } else {
        Hint::new(step)
    };
    context.answer(page.answer(|| hint.text(page), || hint.json(page)))?;
    if is_own {
        context.tell_guide();
    }
    Ok(())
}

/// Makes a step the guide, unless an earlier one is under way. For someone who has a keyboard, and
/// perhaps a cube in their hands, the game takes the hold itself.
fn guiding_hint(step: Arc<LessonStep>, tutor: Tutor, context: &mut Context) -> Hint {
    let (takes_hold, game) = (context.has_person(), &mut context.game);
    let status = game.guide_status();
    if let Some((hint, offer)) = status.and_then(|status| resumed_hint(game.cube(), status, &step))
    {
        offer.into_iter().for_each(|offer| game.offer(offer));
        return hint;
    }
    let mut hint = Hint::new(Arc::clone(&step));
    let offer = Offer::one(Helper::Tutor(step), *game.cube(), hint.moves());
    let rotation = takes_hold.then(|| std::mem::take(&mut hint.rotation));
    game.follow_hint(offer, tutor, &rotation.unwrap_or_default());
    hint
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

/// Gives the rest of the last hint if the cube is on its way. If the cube is only near it, and
/// starting afresh would lose work, the rest comes with a new offer.
fn resumed_hint(
    cube: &Cube,
    status: GuideStatus,
    afresh: &LessonStep,
) -> Option<(Hint, Option<Offer>)> {
    let Helper::Tutor(step) = status.helper.clone() else {
        return None;
    };
    let loses_work = afresh.finished < step.finished && status.is_near();
    if status.route.ahead.is_empty() || !status.is_under_way() && !loses_work {
        return None;
    }
    let hint = Hint::resumed(step, cube, &status);
    let is_off = !status.is_under_way();
    let offer = is_off.then(|| Offer::one(status.helper, *cube, hint.moves()));
    Some((hint, offer))
}

struct Hint {
    step: Arc<LessonStep>,
    /// The cube is held like this for the turns.
    held: Cube,
    /// This rotation brings the game's cube to `held`.
    rotation: Algorithm,
    turns: Algorithm,
    recall: Recall,
}

/// `Recall` says whether the player has had a hint's step before.
enum Recall {
    New,
    /// The step was given before, and none of its turns has been made.
    Repeated,
    Resumed {
        done: usize,
        length: usize,
        /// These moves take back a wrong turn or two. The hint's turns start with them.
        way_back: Algorithm,
    },
}

impl Hint {
    fn new(step: Arc<LessonStep>) -> Self {
        Self {
            held: step.held,
            rotation: step.rotation.clone(),
            turns: step.turns().collect(),
            recall: Recall::New,
            step,
        }
    }

    fn resumed(step: Arc<LessonStep>, cube: &Cube, status: &GuideStatus) -> Self {
        let ahead = &status.route.ahead;
        let moves = Vec::from_iter(status.way_back.moves().chain(ahead.iter().copied()));
        let length = step.turns().count();
        Self::repeated(&step, &moves).unwrap_or_else(|| Self {
            held: *cube,
            turns: moves.into_iter().collect(),
            rotation: Algorithm::default(),
            recall: Recall::Resumed {
                done: length.saturating_sub(ahead.len()),
                length,
                way_back: status.way_back.clone(),
            },
            step,
        })
    }

    /// Gives the hint again, if the moves are all of the step's turns after any rotation.
    fn repeated(step: &Arc<LessonStep>, moves: &[Move]) -> Option<Self> {
        let rotation = moves.strip_suffix(&Vec::from_iter(step.turns())[..])?;
        (turns_among(rotation) == 0).then(|| Self {
            rotation: rotation.iter().copied().collect(),
            recall: Recall::Repeated,
            ..Self::new(Arc::clone(step))
        })
    }

    fn moves(&self) -> Algorithm {
        self.rotation.moves().chain(self.turns.moves()).collect()
    }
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

impl Hint {
    fn held_picture(&self, page: Page) -> Picture {
        match self.turns.moves().next().filter(|turn| !turn.is_rotation()) {
            Some(first) => Picture::before(page, &self.held, first),
            None => Picture::of(page, &self.held),
        }
    }

    /// Gives what comes before the step's own picture, and what comes after it.
    fn words(&self, page: Page) -> [String; 2] {
        let Hint { step, recall, .. } = self;
        if let Recall::Resumed { .. } = recall {
            let turns = page.with_margin(MOVES_INDENT, &self.turns.to_string());
            return [page.prose(&hint_prose(page.language, self)), turns];
        }
        let mut heading = stage_heading(page.language, step);
        if step.news.cube {
            heading = format!("{heading} {}", page.text(LOST));
        }
        let mut opening = page.prose(&heading);
        if step.news.hold || matches!(recall, Recall::Repeated) {
            opening += &hold_lines(page, "", (&self.held).into(), &self.rotation);
        }
        let turns = page.with_margin(MOVES_INDENT, &written(step));
        [
            opening,
            page.prose(&explanation(page.language, step)) + &turns,
        ]
    }
}

impl Hint {
    fn text(&self, page: Page) -> String {
        let picture = |page| match self.recall {
            Recall::Resumed { .. } => named_cube(page, &self.held),
            Recall::New | Recall::Repeated => step_picture(page, &self.step),
        };
        let [opening, closing] = self.words(page);
        match (page.has_pictures(), &self.recall) {
            (true, _) => self.held_picture(page).beside(page, picture) + &opening + &closing,
            (false, Recall::Resumed { .. }) => opening + &closing,
            (false, _) => opening + &picture(page) + &closing,
        }
    }

    fn json(&self, page: Page) -> Members<'_> {
        let moves = [self.moves(), self.turns.clone()];
        let step = step_object(
            &self.step,
            (&self.held).into(),
            moves,
            hint_prose(page.language, self),
        );
        vec![("steps", Value::List(vec![step]))]
    }
}

/// Gives all that a hint says, as one paragraph without its picture.
fn hint_prose(language: Language, hint: &Hint) -> String {
    let Recall::Resumed {
        done,
        length,
        way_back,
    } = &hint.recall
    else {
        return step_prose(language, &hint.step);
    };
    let sentences = [
        stage_title(language, hint.step.stage),
        how_to_hold(language, (&hint.held).into()),
        language.fill(RESUMED, [done, length]),
    ];
    let detour = (!way_back.is_empty()).then(|| language.fill(WAY_BACK, [way_back]));
    joined(sentences.into_iter().chain(detour), " ")
}

fn step_object(
    step: &LessonStep,
    hold: Hold,
    [moves, turns]: [Algorithm; 2],
    text: String,
) -> Value<'static> {
    Value::Object(vec![
        ("stage", Value::text(stage_code(step.stage))),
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

fn stage_code(stage: MethodStage) -> &'static str {
    match stage {
        MethodStage::Beginner(Stage::Cross) | MethodStage::Cfop(CfopStage::Cross) => "cross",
        MethodStage::Beginner(Stage::FirstCorners) => "first-layer corners",
        MethodStage::Beginner(Stage::MiddleEdges) => "middle edges",
        MethodStage::Beginner(Stage::TopCross) => "last-layer cross",
        MethodStage::Beginner(Stage::CornerTwists) => "last-layer corner twists",
        MethodStage::Beginner(Stage::CornerPlaces) => "last-layer corner places",
        MethodStage::Beginner(Stage::EdgePlaces) => "last-layer edges",
        MethodStage::Cfop(CfopStage::Pairs) => "pair",
        MethodStage::Cfop(CfopStage::Oll) => "OLL",
        MethodStage::Cfop(CfopStage::Pll) => "PLL",
    }
}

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
        let object = |step: &LessonStep| {
            let moves = [step.moves().collect(), step.turns().collect()];
            step_object(
                step,
                (&step.held).into(),
                moves,
                step_prose(page.language, step),
            )
        };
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
