//! For speedcubers: shortest steps, named cases and reviews.

use super::study::{attempt, halves, own_attempt};
use super::timer::{chosen_session, numbered};
use crate::command::error::{Cause, LineError};
use crate::command::event::{Change, Preview, Reply, Work};
use crate::command::options::{COUNT, MOVES, NISS, ON, SESSION};
use crate::command::request::Request;
use crate::command::services::Services;
use crate::command::table::{Argument, Command, Group, Rest};
use crate::cube::{Color, Mode};
use crate::game::{Game, Helper, Offer};
use crate::method::{CfopProgress, Review, cfop_progress};
use crate::notation::{Algorithm, Expect, Reading, Stamps};
use crate::phrase::{Detail, Phrase};
use crate::search::{Layers, Monitor};
use crate::solver::steps::{self, Found, Query, STEP_NAMES, StepKind, TopTurns};
use crate::timer::Recording;

pub(in crate::command) static GROUP: Group = Group {
    title: Phrase::new("Get faster", "더 빠르게"),
    commands: &[&FIND, &CASE, &REVIEW],
};

pub(crate) enum SpeedAnswer {
    Steps(StepList),
    Case(CfopProgress),
    Review(Box<Review>),
}

#[derive(Clone)]
pub(crate) struct StepList {
    pub(crate) kind: StepKind,
    pub(crate) solutions: Vec<StepSolution>,
    /// So many have been shown while the search went on.
    pub(crate) shown: usize,
    /// Whether it still does.
    pub(crate) is_open: bool,
}

/// One solution of a step, as it is written in a mode.
#[derive(Clone)]
pub(crate) struct StepSolution {
    /// With the rotation first, where there is one.
    pub(crate) moves: Algorithm,
    pub(crate) top_turns: TopTurns,
    pub(crate) length: usize,
    /// Those of its bottom or axis, and then those of its pair or side.
    pub(crate) colors: Vec<Vec<Color>>,
    pub(crate) is_on_inverse: bool,
}

impl StepList {
    pub(in crate::command) fn whole(kind: StepKind, solutions: Vec<StepSolution>) -> Self {
        Self {
            kind,
            solutions,
            shown: 0,
            is_open: false,
        }
    }
}

impl StepSolution {
    pub(in crate::command) fn new(found: &Found, mode: Mode) -> Self {
        let (moves, length) = found.written(mode);
        Self {
            moves,
            top_turns: found.top_turns,
            length,
            colors: found.colors.clone(),
            is_on_inverse: found.is_on_inverse,
        }
    }

    /// What `play` makes of it. Nothing can be played on the inverse.
    fn playable(&self) -> Option<Algorithm> {
        let [before, after] = self.top_turns;
        let moves = before.into_iter().chain(self.moves.moves()).chain(after);
        (!self.is_on_inverse).then(|| moves.collect())
    }
}

static FIND: Command = Command {
    words: &["find", "찾기"],
    argument: Argument::new("STEP [CUBE]", Rest::Cube).with_required(&STEP_NAMES),
    flags: &[&ON, &MOVES, &COUNT, &NISS],
    idle: &[(&ON, &["sb", "cmll", "oll", "coll", "ll", "solved"])],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "list the shortest ways to make a step",
        "한 단계의 최단 해법들을 보여 줍니다",
    ),
    details: Phrase::new(
        "cross, xcross: the cross; with any one pair. pair: one more pair.\n\
         eo, eoline, eocross: edges oriented on an axis; with ZZ's line or cross.\n\
         222, 223: a block. fb, sb: Roux's blocks, by UDFBRrM and by RUMr.\n\
         dr: domino reduction. htr: from there, a cube that half turns solve.\n\
         cmll, oll, coll, ll: a turn of the top in ( ) is free. solved: all of it.\n\
         Those and sb take the cube as it is held. The others give a line for each place, with a \
         rotation first, unless --niss also searches the inverse. --count lists the N shortest, \
         the easier to turn first; `play 2` takes the second.",
        "cross, xcross: 십자, 십자와 페어 하나. pair: 페어 하나 더.\n\
         eo, eoline, eocross: 한 축의 엣지 방향, ZZ의 라인이나 십자까지.\n\
         222, 223: 블록. fb, sb: UDFBRrM과 RUMr로 만드는 루의 두 블록.\n\
         dr: 도미노 리덕션. htr: 거기서 180도 회전만으로 풀리는 상태까지.\n\
         cmll, oll, coll, ll: ( ) 안의 윗면 회전은 세지 않습니다. solved: 전부.\n\
         이들과 sb는 잡은 그대로 찾고, 나머지는 자리마다 큐브 회전으로 시작하는 한 줄을 줍니다. \
         --niss는 큐브 회전 없이 인버스까지, --count는 짧고 돌리기 쉬운 순서로 N개를 찾습니다. \
         `play 2`는 둘째 줄을 돌립니다.",
    ),
    example: "find oll --moves RUF --count 3 F U R U' R' F'",
    ..Command::question(|request, game, _| find(request, game))
};

const MOST_SOLUTIONS: u64 = 1000;
const OUT_OF_RANGE: Cause<2> = Cause::usage(
    "bad_option",
    "Here {0} takes 1 to {1}.",
    "여기서 {0} 옵션은 1부터 {1}까지입니다.",
);

const NEEDS_STANDARD: Cause = Cause::new(
    "needs_standard",
    "The classic mode has no slices or wide turns. `mode standard` has them.",
    "classic 모드에는 가운데 층이나 두 층 회전이 없습니다. `mode standard`에서 쓸 수 있습니다.",
);

fn find(request: &mut Request, game: Option<&Game>) -> Result<Work, LineError> {
    let finder = Finder {
        query: query(request, game)?,
        mode: request.mode,
        has_previews: request.options.count.is_some() && request.is_answered_alone(),
    };
    Ok(Work::Search(Box::new(move |monitor, preview| {
        finder.run(monitor, preview)
    })))
}

/// Round brackets cannot mean both a free turn and the inverse, so a last layer is searched for on
/// the cube alone.
fn query(request: &mut Request, game: Option<&Game>) -> Result<Query, LineError> {
    let kind = request.keyword.and_then(StepKind::named);
    let kind = kind.ok_or_else(|| request.refusal())?;
    let position = request.position(game, Expect::CubeToSolve)?;
    let options = request.options;
    if request.mode == Mode::Classic && !options.layers.as_ref().is_none_or(Layers::are_faces) {
        return Err(NEEDS_STANDARD.into());
    }
    let cube = position.cube();
    let on = options.on.unwrap_or_default().colors(&cube);
    Ok(Query {
        inverse: (options.niss && !kind.has_free_top()).then(|| position.inverse()),
        layers: options.layers.clone(),
        may_rotate: request.mode == Mode::Standard && !options.niss,
        ..Query::new(kind, cube, on, solution_count(options.count)?)
    })
}

fn solution_count(count: Option<u64>) -> Result<Option<usize>, LineError> {
    match count {
        None => Ok(None),
        Some(count @ 1..=MOST_SOLUTIONS) => Ok(Some(count as usize)),
        Some(_) => Err(OUT_OF_RANGE.with([Detail::text(COUNT.name), Detail::text(MOST_SOLUTIONS)])),
    }
}

struct Finder {
    query: Query,
    mode: Mode,
    has_previews: bool,
}

impl Finder {
    fn run(&self, monitor: &mut Monitor, preview: &mut Preview) -> Result<Reply, LineError> {
        let mut shown = 0;
        let found = steps::find_each(&self.query, monitor, &mut |found| {
            if self.has_previews && found.len() > shown {
                preview(SpeedAnswer::Steps(self.list(found, shown, true)).into());
                shown = found.len();
            }
        })?;
        let list = self.list(&found, shown, false);
        let offer = Offer {
            helper: Helper::Finder,
            cube: self.query.cube,
            ways: list.solutions.iter().map(StepSolution::playable).collect(),
        };
        Ok(Reply::new(SpeedAnswer::Steps(list), Change::Offer(offer)))
    }

    fn list(&self, found: &[Found], shown: usize, is_open: bool) -> StepList {
        let solution = |found: &Found| {
            if self.query.may_rotate {
                StepSolution::new(found, self.mode)
            } else {
                StepSolution::new(&found.unrotated(), self.mode)
            }
        };
        StepList {
            kind: self.query.kind,
            solutions: found.iter().map(solution).collect(),
            shown,
            is_open,
        }
    }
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
