//! `algs` lists and changes the player's own algorithms.

use super::shared::cases::{ListedCase, case_lines, case_names, case_objects, listed_case};
use crate::analysis::Leftover;
use crate::cube::{Cube, Mode};
use crate::dispatch::{Argument, Command, Context, Request, Rest, SheetFile, picked_cases};
use crate::error::{Cause, Error, Result};
use crate::method::{CaseSet, NamedCase, OwnAlgorithm};
use crate::notation::{Expect, Reader, Text, Written};
use crate::text::{Phrase, joined, path_text};
use crate::view::answer::Answer;
use crate::view::page::Page;

pub(super) static ALGS: Command = Command {
    words: &["algs", "공식"],
    argument: Argument::new("[add MOVES | remove SET NAME]", Rest::Nothing)
        .with_keywords(&["add", "remove"])
        .then(Rest::Cube)
        .with_names(case_names),
    shell_mode: Mode::Standard,
    summary: Phrase::new("keep your own algorithms", "내 공식을 보관합니다"),
    details: Phrase::new(
        "`algs add` works out which F2L, OLL or PLL case the moves solve, from whichever angle. \
         From then on `case`, the drills and the CFOP lesson give them as you wrote them. `algs` \
         lists them, and `algs remove pll T` goes back to the usual one.\n\
         They live in algorithms.txt, a move file in standard notation with one on each line. You \
         may edit it, or paste a sheet into it. Of two for one case, the later counts.",
        "`algs add`는 그 회전이 어느 방향에서든 어떤 F2L, OLL, PLL 케이스를 푸는지 알아냅니다. 그 \
         뒤로 `case`, 연습, CFOP 수업이 적은 그대로의 공식을 씁니다. `algs`는 목록을 보여 주고, \
         `algs remove pll T`는 기본 공식으로 되돌립니다.\n\
         공식은 algorithms.txt에 standard 기호로 한 줄에 하나씩 있습니다. 직접 고치거나 표를 붙여 \
         넣어도 됩니다. 한 케이스에 둘이 있으면 뒤의 것을 씁니다.",
    ),
    example: "algs add R2 U R2 U' R2 U' D R2 U' R2 U R2 D'",
    keys: "cases[stage case moves own]; stage case moves own removed[stage case moves own]",
    ..Command::new(algs)
};

const NO_CASE: Cause<1> = Cause::new(
    "no_case",
    "These moves solve no F2L, OLL or PLL case: they change the pieces at {0}. An algorithm does \
     more than turn the top, and keeps the cross and three pairs. `analyze` tells more.",
    "F2L, OLL, PLL 중 어느 케이스도 풀지 않는 회전입니다. 바뀌는 자리: {0}. 공식은 윗면만 돌리는 것이 \
     아니면서 십자와 페어 셋은 그대로 두어야 합니다. 자세한 것은 `analyze`로 보세요.",
);
const NO_EFFECT: Cause = Cause::new(
    "no_case",
    "These moves solve no case: they leave every piece where it was.",
    "모든 조각이 제자리에 그대로 있어, 어느 케이스도 풀지 않는 회전입니다.",
);
const OTHER_CASE: Phrase<2> = Phrase::new(
    "You called it {0}, but these moves solve {1}, and are kept for that. Are they the ones you meant?",
    "적은 이름은 {0}인데 이 회전이 푸는 케이스는 {1}입니다. 푸는 케이스의 공식으로 보관합니다. 회전이 맞나요?",
);
const NONE_KEPT: Cause<1> = Cause::new(
    "no_case",
    "You have no algorithm of your own for {0}. `algs` lists them.",
    "이 케이스에는 내 공식이 없습니다: {0}. 목록은 `algs`로 보세요.",
);

fn algs(request: &Request, context: &mut Context) -> Result {
    let answer = match request.keyword {
        Some("add") => add(request, context)?,
        Some(_) => remove(request, context.sheet_file()?)?,
        None => list(request.page, context.sheet_file()?),
    };
    context.answer(answer)
}

fn list(page: Page, file: &mut SheetFile) -> Answer {
    let (sheet, path) = (file.sheet(), path_text(file.path()));
    let mut own = Vec::new();
    for set in CaseSet::ALL {
        for case in set.cases() {
            own.extend(sheet.get(set.with(case)).cloned().map(ListedCase::from));
        }
    }
    let text = || match own[..] {
        [] => page.message(&page.fill(NO_OWN, [&path])),
        _ => case_lines(&own, "") + &page.fill(KEPT_IN, [&path]) + "\n",
    };
    page.answer(text, || vec![("cases", case_objects(&own))])
}

fn add(request: &Request, context: &mut Context) -> Result<Answer> {
    let own = typed_algorithm(request, context)?;
    let mut label = label(request);
    if let Some(named) = named_case(&label, own.case.set).filter(|&named| named != own.case) {
        let query = OTHER_CASE.with([&named, &own.case]);
        context.notify([query]);
        label = format!("labelled {label}");
    }
    let mut replaced = context
        .sheet_file()?
        .replace(&[own.case], &line_for(&own, &label))?;
    replaced.retain(|old| old.written.text != own.written.text);
    Ok(change(request.page, Some(own.into()), replaced))
}

/// The moves are kept as they were typed, if they mean the same in standard notation.
fn typed_algorithm(request: &Request, context: &mut Context) -> Result<OwnAlgorithm> {
    let position = context.position(request, Expect::Moves)?;
    if position.state.is_some() || position.moves.is_empty() {
        return Err(request.refusal());
    }
    let as_typed = Reader::content(request.text).and_then(|text| Written::read(text.content).ok());
    let written = as_typed.filter(|typed| typed.moves == position.moves);
    let written = written.unwrap_or_else(|| position.moves.clone().into());
    OwnAlgorithm::new(&written).ok_or_else(|| no_case(&position.cube(), request.text))
}

/// Returns what the player wrote beside the moves: a label before them, and a comment after them.
fn label(request: &Request) -> String {
    let start = Reader::content(request.text)
        .map_or(0, |moves| moves.span().start - request.text.span().start);
    let parts = [
        request.text.content[..start].trim_matches([':', ' ']),
        &request.comment(),
    ];
    joined(parts.iter().filter(|part| !part.is_empty()), ", ").replace(char::is_control, " ")
}

/// Returns the case that a label starts by naming, as `Ja`, `T perm` and `OLL 21` do. A bare number
/// is one of the set that the moves are for.
fn named_case(label: &str, usual: CaseSet) -> Option<NamedCase> {
    let words = Vec::from_iter(
        label
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty()),
    );
    let (set, name) = match words[..] {
        [set, name, ..] if CaseSet::named(set).is_some() => (CaseSet::named(set)?, name),
        [name, perm, ..] if perm.to_lowercase().starts_with("perm") => (CaseSet::Pll, name),
        [name] if name.starts_with(char::is_numeric) => (usual, name),
        [name] => (CaseSet::Pll, name),
        _ => return None,
    };
    let case = set
        .cases()
        .iter()
        .find(|case| case.name.eq_ignore_ascii_case(name))?;
    Some(set.with(case))
}

/// Returns an algorithm's line for algorithms.txt, without a comment that only repeats the case.
fn line_for(own: &OwnAlgorithm, comment: &str) -> String {
    let case = own.case.to_string();
    let comment = comment
        .strip_prefix(&case)
        .unwrap_or(comment)
        .trim_start_matches([',', ':', ' ']);
    let parts = [&case, comment]
        .into_iter()
        .filter(|part| !part.is_empty() && *part != own.case.case.name);
    format!("{} // {}\n", own.written.text, joined(parts, ", "))
}

/// Returns the error for moves that solve no case. `cube` is what they make of a solved cube.
fn no_case(cube: &Cube, text: Text) -> Error {
    let left = Leftover::of(cube);
    let slots = Vec::from_iter(left.cycles().flat_map(|cycle| &cycle.slots));
    if slots.is_empty() {
        return NO_EFFECT.at(text);
    }
    NO_CASE.with([&joined(slots, " ")]).at(text)
}

fn remove(request: &Request, file: &mut SheetFile) -> Result<Answer> {
    let (set, names) = request.text.split_word();
    let set = CaseSet::named(set.content)
        .filter(|_| !names.is_blank())
        .ok_or_else(|| request.refusal())?;
    let cases = Vec::from_iter(
        picked_cases(set, names)?
            .into_iter()
            .map(|case| set.with(case)),
    );

    let sheet = file.sheet();
    if cases.iter().all(|&case| sheet.get(case).is_none()) {
        return Err(NONE_KEPT.with([&joined(cases, ", ")]));
    }
    Ok(change(request.page, None, file.replace(&cases, "")?))
}

const NO_OWN: Phrase<1> = Phrase::new(
    "You have no algorithms of your own yet. `algs add MOVES` keeps one, in {0}",
    "아직 내 공식이 없습니다. `algs add 회전`으로 넣으면 여기에 보관합니다: {0}",
);
const KEPT_IN: Phrase<1> = Phrase::new("// Kept in {0}", "// 보관한 곳: {0}");
const ADDED: Phrase<2> = Phrase::new("Kept for {0}: {1}", "{0}의 내 공식으로 보관했습니다: {1}");
const REPLACED: Phrase<2> = Phrase::new(
    "It replaces your own for {0}: {1}",
    "{0}에 쓰던 내 공식을 대신합니다: {1}",
);
const REMOVED: Phrase<2> = Phrase::new(
    "No longer used for {0}: {1}",
    "{0}에 이제 쓰지 않습니다: {1}",
);

fn change(page: Page, added: Option<ListedCase>, removed: Vec<OwnAlgorithm>) -> Answer {
    let removed = Vec::from_iter(removed.into_iter().map(ListedCase::from));
    let line = |phrase, listed: &ListedCase| {
        page.fill(phrase, [&listed.case, &listed.written.text]) + "\n"
    };
    let gone = added.as_ref().map_or(REMOVED, |_| REPLACED);
    let mut text = added.as_ref().map_or(String::new(), |one| line(ADDED, one));
    text.extend(removed.iter().map(|one| line(gone, one)));
    let mut members = added.as_ref().map(listed_case).unwrap_or_default();
    members.push(("removed", case_objects(&removed)));
    page.answer(|| text, || members)
}
