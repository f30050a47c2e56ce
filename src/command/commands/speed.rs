//! For speedcubers: shortest steps, named cases and reviews.

use super::study::{attempt, halves, own_attempt};
use super::timer::{chosen_session, numbered};
use crate::command::error::{Cause, LineError};
use crate::command::event::{Change, Reply, Work};
use crate::command::options::{COUNT, NISS, ON, SESSION};
use crate::command::request::Request;
use crate::command::services::Services;
use crate::command::table::{Argument, Command, Group, Rest};
use crate::cube::{Color, Mode};
use crate::game::{Game, Helper, Offer};
use crate::method::{CfopProgress, Review, cfop_progress};
use crate::notation::{Algorithm, Expect, Reading, Stamps};
use crate::phrase::{Detail, Phrase};
use crate::solver::steps::{self, Found, Query, STEP_NAMES, StepKind};
use crate::timer::Recording;

pub(in crate::command) static GROUP: Group = Group {
    title: Phrase::new("Get faster", "더 빠르게"),
    commands: &[&FIND, &CASE, &REVIEW],
};

pub(crate) enum SpeedAnswer {
    Steps(StepKind, Vec<StepSolution>),
    Case(CfopProgress),
    Review(Box<Review>),
}

/// One solution of a step, as it is written in a mode.
pub(crate) struct StepSolution {
    /// With the rotation first, where there is one.
    pub(crate) moves: Algorithm,
    pub(crate) length: usize,
    /// Those of its bottom or axis, and then those of its pair or side.
    pub(crate) colors: Vec<Vec<Color>>,
    pub(crate) is_on_inverse: bool,
}

impl StepSolution {
    pub(in crate::command) fn new(found: &Found, mode: Mode) -> Self {
        let (moves, length) = found.written(mode);
        Self {
            moves,
            length,
            colors: found.colors.clone(),
            is_on_inverse: found.is_on_inverse,
        }
    }
}

static FIND: Command = Command {
    words: &["find", "찾기"],
    argument: Argument::new("STEP [CUBE]", Rest::Cube).with_required(&STEP_NAMES),
    flags: &[&ON, &COUNT, &NISS],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "list the shortest ways to make a step",
        "한 단계의 최단 해법들을 보여 줍니다",
    ),
    details: Phrase::new(
        "cross, xcross: the cross; with any one pair. pair: one more pair.\n\
         eo, eoline, eocross: edges oriented on an axis; with ZZ's line or cross.\n\
         222, 223: a block. fb: Roux's first block, by U D F B R r M.\n\
         dr: domino reduction. htr: from there, a cube that half turns solve.\n\
         Each variant gets a line, which starts with the rotation to its usual place; `play 2` \
         takes the second. Among equals the easier to turn comes first. With --count the list \
         has the N shortest that really differ, and with --niss the inverse is searched too.",
        "cross, xcross: 십자, 십자와 페어 하나. pair: 페어 하나 더.\n\
         eo, eoline, eocross: 한 축의 엣지 방향, ZZ의 라인이나 십자까지.\n\
         222, 223: 블록. fb: U D F B R r M으로 만드는 루의 첫 블록.\n\
         dr: 도미노 리덕션. htr: 거기서 180도 회전만으로 풀리는 상태까지.\n\
         경우마다 한 줄이고, 맨 앞은 제자리로 잡는 큐브 회전입니다. `play 2`는 둘째 줄을 \
         돌립니다. 길이가 같으면 돌리기 쉬운 것이 먼저입니다. --count는 서로 다른 해법을 짧은 \
         순서로 N개, --niss는 인버스까지 찾습니다.",
    ),
    example: "find cross --on white R U F2 L D' B",
    ..Command::question(|request, game, _| find(request, game))
};

const MOST_SOLUTIONS: u64 = 1000;
const OUT_OF_RANGE: Cause<2> = Cause::usage(
    "bad_option",
    "Here {0} takes 1 to {1}.",
    "여기서 {0} 옵션은 1부터 {1}까지입니다.",
);

fn find(request: &mut Request, game: Option<&Game>) -> Result<Work, LineError> {
    let kind = request.keyword.and_then(StepKind::named);
    let kind = kind.ok_or_else(|| request.refusal())?;
    let position = request.position(game, Expect::CubeToSolve)?;
    let cube = position.cube();
    let on = request.options.on.unwrap_or_default().colors(&cube);
    let mut query = Query::new(kind, cube, on, solution_count(request.options.count)?);
    query.inverse = request.options.niss.then(|| position.inverse());
    let mode = request.mode;
    Ok(Work::search(move |monitor| {
        Ok(step_reply(&query, &steps::find(&query, monitor)?, mode))
    }))
}

fn solution_count(count: Option<u64>) -> Result<Option<usize>, LineError> {
    match count {
        None => Ok(None),
        Some(count @ 1..=MOST_SOLUTIONS) => Ok(Some(count as usize)),
        Some(_) => Err(OUT_OF_RANGE.with([Detail::text(COUNT.name), Detail::text(MOST_SOLUTIONS)])),
    }
}

fn step_reply(query: &Query, found: &[Found], mode: Mode) -> Reply {
    let solutions = Vec::from_iter(found.iter().map(|found| StepSolution::new(found, mode)));
    let way = |solution: &StepSolution| (!solution.is_on_inverse).then(|| solution.moves.clone());
    let offer = Offer {
        helper: Helper::Finder,
        cube: query.cube,
        ways: solutions.iter().map(way).collect(),
    };
    Reply::new(
        SpeedAnswer::Steps(query.kind, solutions),
        Change::Offer(offer),
    )
}

static CASE: Command = Command {
    words: &["case", "케이스"],
    argument: Argument::CUBE,
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "name the last layer, and give its algorithm",
        "마지막 층의 케이스 이름과 공식을 보여 줍니다",
    ),
    details: Phrase::new(
        "It knows OLL 1 to 57 and the 21 PLLs, on whichever face they are. It draws the layer \
         from above, says what to look for, and gives a well-known algorithm with the turns \
         before and after. Earlier in a solve it says what is left.",
        "어느 면에 있든 OLL 1~57과 PLL 21가지를 알아봅니다. 위에서 본 모양과 알아보는 법, \
         그리고 앞뒤의 윗면 회전을 붙인 공식을 보여 줍니다. 그 전 단계라면 무엇이 남았는지 알려 \
         줍니다.",
    ),
    example: "case R U2 R' U' R U' R'",
    ..Command::question(|request, game, _| case(request, game))
};

fn case(request: &mut Request, game: Option<&Game>) -> Result<Work, LineError> {
    let cube = request.position(game, Expect::CubeToSolve)?.cube();
    let progress = cfop_progress(&cube, request.mode);
    let change = match &progress {
        CfopProgress::LastLayer(step) => {
            Change::Offer(Offer::one(Helper::Case, cube, step.moves().collect()))
        }
        CfopProgress::Solved | CfopProgress::FirstLayers(..) => Change::None,
    };
    Ok(Work::done(Reply::new(SpeedAnswer::Case(progress), change)))
}

static REVIEW: Command = Command {
    words: &["review", "복기"],
    argument: Argument::new("[CUBE | MOVES]", Rest::Solve),
    flags: &[&SESSION],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "split a solve into its stages",
        "솔브를 단계별로 나눠 봅니다",
    ),
    details: Phrase::new(
        "It goes by the cube's states, not by comments, and knows CFOP, Roux and ZZ; for anything \
         else it gives the totals. Each stage has its moves, their count, its rotations and its \
         case, and any shorter way that was there, for the cube as you held it. Stamps such as \
         R@120 add times and pauses. It ends with what is most worth working on.\n\
         It also takes a link. At the prompt it reviews your own solve, and in the timer `review \
         MOVES` is for the scramble just solved. `review N` takes the recorded moves of solve N. \
         In the shell it reads whole reconstructions from stdin.",
        "주석이 아니라 큐브의 상태를 보고 CFOP, 루, ZZ를 구분하며, 그 밖의 해법은 합계만 보여 \
         줍니다. 단계마다 회전, 수, 큐브 회전, 케이스가 나오고, 더 짧은 길이 있었다면 잡고 있던 방향 \
         그대로 알려 줍니다. R@120 같은 시각이 있으면 시간과 멈춤도 나옵니다. 끝에는 가장 먼저 연습할 \
         것이 나옵니다.\n\
         링크도 됩니다. 프롬프트에서는 내 솔브를, 타이머에서 `review 회전`은 방금 맞춘 스크램블을, \
         `review N`은 N번째 솔브의 녹화를 복기합니다. 셸에서는 표준 입력의 리컨스트럭션을 통째로 \
         읽습니다.",
    ),
    example: "review R U2 R' U' R U' R' | R U R' U R U2 R'",
    ..Command::question(review)
};

const NOT_RECORDED: Cause<1> = Cause::new(
    "not_recorded",
    "Solve {0} has no recorded moves. Give them as `review SCRAMBLE | MOVES`.",
    "{0}번째 솔브에는 녹화된 회전이 없습니다. `review 스크램블 | 회전`으로 입력하세요.",
);

fn review(
    request: &mut Request,
    game: Option<&Game>,
    services: &mut Services,
) -> Result<Work, LineError> {
    let recording = match request.text.number() {
        Some(number) => recorded(request, number, services)?,
        None => reconstructed(request, game)?,
    };
    let mode = request.mode;
    Ok(Work::search(move |_| {
        Ok(SpeedAnswer::Review(Box::new(recording.review(mode))).into())
    }))
}

fn recorded(
    request: &Request,
    number: u64,
    services: &mut Services,
) -> Result<Recording, LineError> {
    let (session, log) = chosen_session(request.options, services)?;
    let solve = log.solve(numbered(log, &session, request.text)?);
    solve
        .recording()
        .ok_or_else(|| NOT_RECORDED.with([Detail::text(number)]))
}

/// At a prompt, moves alone are for the cube that is there.
fn reconstructed(request: &mut Request, game: Option<&Game>) -> Result<Recording, LineError> {
    let text = request.text;
    let reading = request.reader().read(text, Expect::Moves);
    let is_moves = halves(text).is_none() && matches!(reading, Ok(Reading::Moves(_)));
    let (cube, solution) = match game {
        Some(game) if text.is_blank() => own_attempt(game),
        Some(game) if is_moves => {
            request.mode = Mode::Standard;
            let solution = request.position(None, Expect::Moves)?;
            ((*game.cube()).into(), solution)
        }
        _ => attempt(request)?,
    };
    let moves = halves(text).map_or(text, |(_, moves)| moves);
    Ok(Recording {
        scrambled: cube.cube(),
        moves: solution.moves,
        stamps: Stamps::read(moves.content, request.mode),
    })
}
