//! `case`: naming a case by its looks, or looking it up by its name.

use super::shared::cases::{ListedCase, case_lines, case_names, case_objects};
use crate::cube::Mode;
use crate::dispatch::{Argument, Command, Context, Request, Rest, picked_cases, under_a_case};
use crate::error::Result;
use crate::formats::json::{Members, Value};
use crate::game::{Helper, Offer};
use crate::method::{CaseSet, CfopProgress, F2l, LessonStep, OwnAlgorithms, cfop_progress, setup};
use crate::names::{color_name, how_to_hold};
use crate::notation::Algorithm;
use crate::text::{Language, Phrase, joined};
use crate::view::answer::Answer;
use crate::view::method::lesson::{commented, explanation, written};
use crate::view::page::Page;

pub(super) static CASE: Command = Command {
    words: &["case", "케이스"],
    argument: Argument::new("[CUBE | SET NAME]", Rest::Cube)
        .with_keywords(&["f2l", "oll", "pll"])
        .then(Rest::Words)
        .with_names(case_names),
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "name or look up a case, with its algorithm",
        "케이스를 알아보거나 찾아 공식을 보여 줍니다",
    ),
    details: Phrase::new(
        "It knows F2L 1 to 41, OLL 1 to 57 and the 21 PLLs, on whichever face and in whichever \
         slot. It draws the case, says what to look for, and gives the algorithm with the turns \
         before and after: your own, if `algs` has one. Before the cross it says what is left.\n\
         `case pll T`, `case oll 21` and `case f2l 5` look one up, with the moves that set it up. \
         `case pll` lists them all.",
        "어느 면, 어느 슬롯에 있든 F2L 1~41, OLL 1~57, PLL 21가지를 알아봅니다. 모양과 알아보는 \
         법, 그리고 앞뒤의 윗면 회전을 붙인 공식을 보여 줍니다. `algs`에 내 공식이 있으면 그것을 \
         씁니다. 십자 전이라면 무엇이 남았는지 알려 줍니다.\n\
         `case pll T`, `case oll 21`, `case f2l 5`는 이름으로 찾아 만드는 회전과 함께 보여 주고, \
         `case pll`은 전부 나열합니다.",
    ),
    example: "case pll T",
    keys: "stage case moves text setup; cases[stage case moves own]",
    ..Command::new(case)
};

fn case(request: &Request, context: &mut Context) -> Result {
    let (page, sheet) = (request.page, context.sheet());
    if let Some(set) = named_set(request) {
        let cases = picked_cases(set, request.text)?.into_iter();
        let cases = cases.map(|case| ListedCase::new(set.with(case), &sheet, request.mode));
        return context.answer(looked_up(page, &Vec::from_iter(cases), &sheet));
    }
    let cube = context.cube_in(request.text, request)?;
    let progress = cfop_progress(&cube, request.mode, &sheet);
    let offer = |step: &LessonStep| Offer::one(Helper::Case, cube, step.moves().collect());
    context.answer(recognition(page, &progress, None).offering(progress.step.as_ref().map(offer)))
}

/// A name such as `T` needs no set before it, where it cannot be moves.
fn named_set(request: &Request) -> Option<CaseSet> {
    let name = request.text.trimmed().content;
    let is_pll =
        || CaseSet::Pll.pick([name].into_iter()).is_ok() && name.parse::<Algorithm>().is_err();
    request
        .keyword
        .and_then(CaseSet::named)
        .or_else(|| is_pll().then_some(CaseSet::Pll))
}

fn looked_up(page: Page, cases: &[ListedCase], sheet: &OwnAlgorithms) -> Answer {
    let [case] = cases else {
        return page.answer(
            || case_lines(cases, page.text(OWN)),
            || vec![("cases", case_objects(cases))],
        );
    };
    let setup = setup(&case.written.moves);
    let cube = under_a_case(page.mode).after(setup.moves());
    recognition(page, &cfop_progress(&cube, page.mode, sheet), Some(&setup))
}

/// Tells how far a cube is along CFOP, with the moves that set it up if it was asked for by name.
fn recognition(page: Page, progress: &CfopProgress, setup: Option<&Algorithm>) -> Answer {
    page.answer(
        || recognized(page, progress, setup),
        || members(page, progress, setup),
    )
}

fn members<'a>(page: Page, progress: &CfopProgress, setup: Option<&'a Algorithm>) -> Members<'a> {
    let names = progress.step.as_ref().and_then(LessonStep::case_names);
    let stage = match progress.work {
        F2l {
            cross_edges: ..4, ..
        } => Some("cross"),
        F2l { pairs: ..4, .. } => Some("pair"),
        _ => names.map(|[set, _]| set),
    };
    let moves = Algorithm::from_iter(progress.step.iter().flat_map(LessonStep::moves));
    let mut members = vec![
        ("stage", stage.map(Value::text).into()),
        ("case", names.map(|[_, name]| Value::text(name)).into()),
        ("moves", Value::text(moves)),
        ("text", Value::text(progress_prose(page.language, progress))),
    ];
    members.extend(setup.map(|moves| ("setup", Value::text(moves))));
    members
}

const SOLVED: Phrase = Phrase::new("The cube is solved.", "이미 맞춰져 있습니다.");
const CROSS_LEFT: Phrase<2> = Phrase::new(
    "No cross is finished yet: the {0} one has {1} of its 4 edges. `find cross` finds the \
     shortest.",
    "아직 십자가 없습니다. {0} 십자에 엣지 4개 중 {1}개가 있습니다. `find cross`로 찾아보세요.",
);
const PAIRS_LEFT: Phrase<2> = Phrase::new(
    "The {0} cross is finished, with {1} of its 4 pairs. `find pair` finds the next.",
    "{0} 십자와 페어 4개 중 {1}개가 맞았습니다. 다음 페어는 `find pair`로 찾아보세요.",
);
const SETUP: Phrase<1> = Phrase::new(
    "Set it up on a solved cube with: {0}",
    "맞춘 큐브에서 이렇게 만듭니다: {0}",
);
const OWN: Phrase = Phrase::new(", your own", ", 내 공식");

/// The text is comments, and then a move line if there is an algorithm to give.
fn recognized(page: Page, progress: &CfopProgress, setup: Option<&Algorithm>) -> String {
    let comment =
        |text: Option<String>| text.map_or(String::new(), |text| page.with_margin("// ", &text));
    let Some(step) = &progress.step else {
        return comment(Some(progress_prose(page.language, progress)));
    };
    let opening = work_left(page.language, progress).filter(|_| setup.is_none());
    let closing = setup.map(|moves| page.fill(SETUP, [moves]));
    let story = comment(opening) + &commented(page, step, true, true) + &comment(closing);
    let name = step.case_names().unwrap_or_default().join(" ");
    format!("{story}{} // {name}\n", written(step))
}

fn progress_prose(language: Language, progress: &CfopProgress) -> String {
    let work = work_left(language, progress);
    let Some(step) = &progress.step else {
        return work.unwrap_or(language.say(SOLVED));
    };
    let advice = [
        how_to_hold(language, (&step.held).into()),
        explanation(language, step),
    ];
    joined(work.into_iter().chain(advice), " ")
}

fn work_left(language: Language, progress: &CfopProgress) -> Option<String> {
    let (phrase, done) = match progress.work.cross_edges {
        4 => (PAIRS_LEFT, progress.work.pairs),
        edges => (CROSS_LEFT, edges),
    };
    (done < 4).then(|| language.fill(phrase, [&color_name(progress.bottom), &done]))
}
