//! Cases by their looks and by their names, and the player's own algorithms for them.

use std::path::PathBuf;

use super::SpeedAnswer;
use crate::analysis::Leftover;
use crate::command::commands::play::picked_cases;
use crate::command::completion::case_names;
use crate::command::error::{Cause, LineError};
use crate::command::event::{Change, Reply, Work};
use crate::command::request::Request;
use crate::command::services::Services;
use crate::command::table::{Argument, Command, Rest};
use crate::cube::{Cube, Hold, Mode, Move};
use crate::game::{Game, Helper, Offer};
use crate::method::{CaseSet, CfopProgress, NamedCase, OwnAlgorithm, Sheet, cfop_progress};
use crate::notation::{Algorithm, Expect, Reader, Text, Written};
use crate::phrase::{Detail, Phrase};
use crate::scramble::upside_down;

pub(crate) enum CaseAnswer {
    /// With the moves that set it up, if it was asked for by name.
    Recognized(CfopProgress, Option<Algorithm>),
    Listed(Vec<ListedCase>),
    Sheet(PathBuf, Vec<ListedCase>),
    /// With those whose place it has taken.
    Added(ListedCase, Vec<ListedCase>),
    Removed(Vec<ListedCase>),
}

pub(crate) struct ListedCase {
    pub(crate) case: NamedCase,
    pub(crate) written: Written,
    pub(crate) is_own: bool,
}

impl ListedCase {
    fn new(case: NamedCase, sheet: &Sheet) -> Self {
        let usual = || Self {
            case,
            written: case.case.moves().into(),
            is_own: false,
        };
        sheet.get(case).cloned().map_or_else(usual, Self::from)
    }

    /// The classic mode has only face turns.
    fn in_mode(mut self, mode: Mode) -> Self {
        if mode == Mode::Classic {
            self.written = self.written.moves.in_face_turns().into();
        }
        self
    }

    /// Moves that make the case, and leave the centres where they are.
    fn setup(&self) -> Algorithm {
        let moves = &self.written.moves;
        let solved = Cube::default();
        if Hold::from(&solved.after(moves.moves())) == Hold::from(&solved) {
            moves
                .inverse()
                .moves()
                .filter_map(Move::normalized)
                .collect()
        } else {
            moves.in_face_turns().inverse().simplified()
        }
    }
}

impl From<OwnAlgorithm> for ListedCase {
    fn from(own: OwnAlgorithm) -> Self {
        Self {
            case: own.case,
            written: own.written,
            is_own: true,
        }
    }
}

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
    ..Command::question(|request, game, services| case(request, game, &services.sheet()))
};

fn case(request: &mut Request, game: Option<&Game>, sheet: &Sheet) -> Result<Work, LineError> {
    if let Some(set) = named_set(request) {
        let cases = picked_cases(set, request.text)?.into_iter();
        let cases = cases.map(|case| ListedCase::new(set.with(case), sheet).in_mode(request.mode));
        return Ok(done(looked_up(cases.collect(), request.mode, sheet)));
    }
    let cube = request.position(game, Expect::CubeToSolve)?.cube();
    let progress = cfop_progress(&cube, request.mode, sheet);
    let offer = progress
        .step
        .as_ref()
        .map(|step| Offer::one(Helper::Case, cube, step.moves().collect()));
    let answer = SpeedAnswer::Case(CaseAnswer::Recognized(progress, None));
    Ok(Work::done(Reply::new(
        answer,
        offer.map_or(Change::None, Change::Offer),
    )))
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

fn looked_up(cases: Vec<ListedCase>, mode: Mode, sheet: &Sheet) -> CaseAnswer {
    let [case] = &cases[..] else {
        return CaseAnswer::Listed(cases);
    };
    let solved = match mode {
        Mode::Classic => Cube::new(mode),
        Mode::Standard => upside_down(),
    };
    let setup = case.setup();
    CaseAnswer::Recognized(
        cfop_progress(&solved.after(setup.moves()), mode, sheet),
        Some(setup),
    )
}

fn done(answer: CaseAnswer) -> Work {
    Work::done(SpeedAnswer::Case(answer))
}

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
    ..Command::question(|request, _, services| algs(request, services).map(done))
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
const NONE_KEPT: Cause<1> = Cause::new(
    "no_case",
    "You have no algorithm of your own for {0}. `algs` lists them.",
    "이 케이스에는 내 공식이 없습니다: {0}. 목록은 `algs`로 보세요.",
);

fn algs(request: &mut Request, services: &mut Services) -> Result<CaseAnswer, LineError> {
    match request.keyword {
        Some("add") => add(request, services),
        Some(_) => remove(request, services),
        None => {
            let file = services.sheet_file()?;
            let sheet = file.sheet();
            let all = CaseSet::ALL
                .into_iter()
                .flat_map(|set| set.cases().iter().map(move |case| set.with(case)));
            let own = all.filter_map(|case| Some(sheet.get(case)?.clone().into()));
            Ok(CaseAnswer::Sheet(file.path().into(), own.collect()))
        }
    }
}

fn add(request: &mut Request, services: &mut Services) -> Result<CaseAnswer, LineError> {
    let position = request.position(None, Expect::Moves)?;
    if position.state.is_some() || position.moves.is_empty() {
        return Err(request.refusal());
    }
    let as_typed = Reader::content(request.text).and_then(|text| Written::read(text).ok());
    let is_standard = |typed: &Written| typed.moves.moves().eq(position.moves.moves());
    let written = as_typed
        .filter(is_standard)
        .unwrap_or_else(|| position.moves.clone().into());
    let own = OwnAlgorithm::new(&written).ok_or_else(|| no_case(&position.cube(), request.text))?;
    let replaced = services
        .sheet_file()?
        .replace(&[own.case], Some(&own))?
        .into_iter();
    let others = replaced.filter(|old| old.written.text != written.text);
    Ok(CaseAnswer::Added(
        own.into(),
        others.map(ListedCase::from).collect(),
    ))
}

/// `cube` is what the moves make of a solved one.
fn no_case(cube: &Cube, text: Text) -> LineError {
    let left = Leftover::of(cube);
    let slots = Vec::from_iter(left.cycles().flat_map(|cycle| &cycle.slots));
    if slots.is_empty() {
        return NO_EFFECT.with([]).at(text);
    }
    NO_CASE.with([Detail::list(slots, " ")]).at(text)
}

fn remove(request: &Request, services: &mut Services) -> Result<CaseAnswer, LineError> {
    let (set, names) = request.text.split_word();
    let set = CaseSet::named(set.content)
        .filter(|_| !names.is_blank())
        .ok_or_else(|| request.refusal())?;
    let cases = Vec::from_iter(
        picked_cases(set, names)?
            .into_iter()
            .map(|case| set.with(case)),
    );
    let file = services.sheet_file()?;
    let sheet = file.sheet();
    if cases.iter().all(|&case| sheet.get(case).is_none()) {
        return Err(NONE_KEPT.with([Detail::list(cases, ", ")]));
    }
    let removed = file.replace(&cases, None)?.into_iter();
    Ok(CaseAnswer::Removed(removed.map(ListedCase::from).collect()))
}
