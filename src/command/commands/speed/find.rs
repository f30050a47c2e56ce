//! The shortest ways to make a step.

use super::SpeedAnswer;
use crate::command::commands::play::NEEDS_STANDARD;
use crate::command::error::{Cause, LineError};
use crate::command::event::{Change, Notice, Preview, Reply, Work};
use crate::command::options::{COUNT, MOVES, NISS, ON};
use crate::command::request::Request;
use crate::command::table::{Argument, Command, Rest};
use crate::cube::{Color, Mode};
use crate::game::{Game, Helper, Offer};
use crate::notation::{Algorithm, Expect, Position, fold};
use crate::phrase::{Detail, Phrase};
use crate::search::{Layers, Monitor};
use crate::solver::steps::{self, Found, Listing, Query, STEP_NAMES, StepKind, TopTurns};

pub(crate) struct StepList {
    pub(crate) kind: StepKind,
    pub(crate) solutions: Vec<StepSolution>,
    /// So many have been shown while the search went on.
    pub(crate) shown: usize,
    /// Whether it still does.
    pub(crate) is_open: bool,
}

/// One solution of a step, as it is written in a mode.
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

pub(super) static FIND: Command = Command {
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
         the easier to turn first; `play 2` takes the second. Steps so far may follow `|`.",
        "cross, xcross: 십자, 십자와 페어 하나. pair: 페어 하나 더.\n\
         eo, eoline, eocross: 한 축의 엣지 방향, ZZ의 라인이나 십자까지.\n\
         222, 223: 블록. fb, sb: UDFBRrM과 RUMr로 만드는 루의 두 블록.\n\
         dr: 도미노 리덕션. htr: 거기서 180도 회전만으로 풀리는 상태까지.\n\
         cmll, oll, coll, ll: ( ) 안의 윗면 회전은 세지 않습니다. solved: 전부.\n\
         이들과 sb는 잡은 그대로 찾고, 나머지는 자리마다 큐브 회전으로 시작하는 한 줄을 줍니다. \
         --niss는 큐브 회전 없이 인버스까지, --count는 짧고 돌리기 쉬운 순서로 N개를 찾습니다. \
         `play 2`는 둘째 줄을 돌립니다. 앞선 단계는 `|` 뒤에 씁니다.",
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
const FEWER: Phrase<2> = Phrase::new(
    "The list ends at {0}: any other makes a detour, or has {1} moves or more.",
    "{0}개뿐입니다. 다른 해법은 돌아가는 길이거나 {1}수 이상입니다.",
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
    let position = position(request, game)?;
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

/// Steps so far may follow a bar, as in `check`. They go on from the game's cube if none is given.
fn position(request: &mut Request, game: Option<&Game>) -> Result<Position, LineError> {
    let Some((cube, steps)) = request.text.split_at_mark(|mark| fold(mark) == '|') else {
        return request.position(game, Expect::CubeToSolve);
    };
    let mut position = request.position_in(cube, game, Expect::CubeToSolve)?;
    request.reader().extend(&mut position, steps)?;
    Ok(position)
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
        let Listing { found, others_from } =
            steps::find_each(&self.query, monitor, &mut |found| {
                if self.has_previews && found.len() > shown {
                    preview(SpeedAnswer::Steps(self.list(found, shown, true)).into());
                    shown = found.len();
                }
            })?;
        let list = self.list(&found, shown, false);
        let change = self.offer(&list).map_or(Change::None, Change::Offer);
        let fewer = others_from.map(|length| FEWER.with([found.len(), length].map(Detail::text)));
        Ok(Reply {
            notices: fewer.into_iter().map(Notice::Message).collect(),
            ..Reply::new(SpeedAnswer::Steps(list), change)
        })
    }

    /// None if all are on the inverse.
    fn offer(&self, list: &StepList) -> Option<Offer> {
        let ways = Vec::from_iter(list.solutions.iter().map(StepSolution::playable));
        ways.iter().any(Option::is_some).then_some(Offer {
            helper: Helper::Finder,
            cube: self.query.cube,
            ways,
        })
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
