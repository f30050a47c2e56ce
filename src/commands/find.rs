//! `find`: the shortest ways to make a step.

use super::scramble::{COUNT, NEEDS_STANDARD};
use crate::command::{
    Answer, Argument, Cause, Command, LineError, NISS, Opt, Preview, Reply, Request, Rest, Work,
};
use crate::cube::{Color, Colors, Cube, Face, Mode};
use crate::formats::json::{Members, Value};
use crate::game::{Game, Helper, Offer};
use crate::notation::{Algorithm, Expect, Position, color_named, fold};
use crate::phrase::{Detail, Language, Phrase};
use crate::search::{Control, Layers};
use crate::solver::steps;
use crate::solver::steps::{Found, Listing, Query, STEP_NAMES, StepKind, TopTurns};
use crate::view::names::color_name;
use crate::view::notice::Notice;
use crate::view::page::{Page, Place, joined, padded};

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
    answers: &[StepList::keys],
    ..Command::question(|request, game, _| find(request, game))
};

pub(super) static ON: Opt<Sides> = Opt::new(
    "--on",
    "COLOUR|FACE",
    Sides::named,
    Phrase::new(
        "the bottom or the axis: white; white,yellow; D; UD; any",
        "아랫면이나 축: white; white,yellow; D; UD; any",
    ),
);
static MOVES: Opt<Layers> = Opt::new(
    "--moves",
    "LAYERS",
    Layers::named,
    Phrase::new(
        "turn only these: RU, RUF, MU, RUMr, UR2F2",
        "이 층만 돌립니다: RU, RUF, MU, RUMr, UR2F2",
    ),
);

/// What `--on` names: colours, and faces as the cube is held. None at all stand for any.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sides {
    colors: Colors,
    faces: [bool; 6],
}

impl Sides {
    /// Reads names with commas between them.
    fn named(names: &str) -> Option<Self> {
        let mut sides = Self::default();
        for name in names.to_lowercase().split(',').map(str::trim) {
            if name == "any" {
                return Some(Self::default());
            }
            sides.add(name)?;
        }
        Some(sides)
    }

    /// Of the single letters, B and R are faces. An axis is its two faces, as in `UD`.
    fn add(&mut self, name: &str) -> Option<()> {
        let letters = name.to_uppercase();
        let faces = Option::<Vec<_>>::from_iter(letters.chars().map(Face::named));
        match faces.as_deref() {
            Some(&[face]) => self.faces[face as usize] = true,
            Some(&[face, other]) if other == face.opposite() => {
                self.faces[face as usize] = true;
                self.faces[other as usize] = true;
            }
            _ => {
                self.colors = self.colors.with(color_named(name)?);
            }
        }
        Some(())
    }

    pub(super) fn colors(self, cube: &Cube) -> Colors {
        let faces = Face::ALL
            .into_iter()
            .filter(|&face| self.faces[face as usize]);
        faces
            .map(|face| cube.centre(face))
            .fold(self.colors, Colors::with)
    }
}

pub(crate) struct StepList {
    pub(crate) kind: StepKind,
    pub(crate) solutions: Vec<StepSolution>,
    /// So many have been shown while the search went on.
    pub(crate) shown: usize,
    /// The search is still going on.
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
    pub(crate) fn whole(kind: StepKind, solutions: Vec<StepSolution>) -> Self {
        Self {
            kind,
            solutions,
            shown: 0,
            is_open: false,
        }
    }
}

impl StepSolution {
    pub(crate) fn new(found: &Found, mode: Mode) -> Self {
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
        has_previews: request.get(&COUNT).is_some() && request.is_answered_alone(),
    };
    Ok(Work::Search(Box::new(move |control, preview| {
        finder.run(control, preview)
    })))
}

/// Round brackets cannot mean both a free turn and the inverse, so a last layer is searched for on
/// the cube alone.
fn query(request: &mut Request, game: Option<&Game>) -> Result<Query, LineError> {
    let kind = request.keyword.and_then(StepKind::named);
    let kind = kind.ok_or_else(|| request.refusal())?;
    let position = position(request, game)?;
    let (layers, niss) = (request.get(&MOVES), request.has(&NISS));
    if request.mode == Mode::Classic && !layers.as_ref().is_none_or(Layers::are_faces) {
        return Err(NEEDS_STANDARD.into());
    }
    let cube = position.cube();
    let on = request.get(&ON).unwrap_or_default().colors(&cube);
    Ok(Query {
        inverse: (niss && !kind.has_free_top()).then(|| position.inverse()),
        layers,
        may_rotate: request.mode == Mode::Standard && !niss,
        ..Query::new(kind, cube, on, solution_count(request.get(&COUNT))?)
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
    fn run(&self, control: &mut Control, preview: &mut Preview) -> Result<Reply, LineError> {
        let mut shown = 0;
        let Listing { found, others_from } =
            steps::find_each(&self.query, control, &mut |found| {
                if self.has_previews && found.len() > shown {
                    preview(&self.list(found, shown, true));
                    shown = found.len();
                }
            })?;
        let list = self.list(&found, shown, false);
        let offer = self.offer(&list);
        let fewer = others_from.map(|length| FEWER.with([found.len(), length].map(Detail::text)));
        Ok(Reply::new(list)
            .offering(offer)
            .noting(fewer.map(Notice::Message)))
    }

    /// Nothing is offered if all the solutions are on the inverse.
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

// The blanks are a variant's two sets of colours.
const CROSS: Phrase<2> = Phrase::new("{0} cross", "{0} 십자");
const XCROSS: Phrase<2> = Phrase::new("{0} cross with the {1} pair", "{0} 십자와 {1} 페어");
const PAIR: Phrase<2> = Phrase::new("{1} pair on the {0} cross", "{0} 십자의 {1} 페어");
const EO: Phrase<2> = Phrase::new("EO on the {0} axis", "{0} 축 EO");
const EO_LINE: Phrase<2> = Phrase::new("{0} line, EO on the {1} axis", "{0} 라인과 {1} 축 EO");
const EO_CROSS: Phrase<2> = Phrase::new("{0} cross, EO on the {1} axis", "{0} 십자와 {1} 축 EO");
const BLOCK_222: Phrase<2> = Phrase::new("{0} 2x2x2", "{0} 2x2x2");
const BLOCK_223: Phrase<2> = Phrase::new("{0} 2x2x3", "{0} 2x2x3");
const FIRST_BLOCK: Phrase<2> = Phrase::new("{1} block on {0}", "{0} 바닥의 {1} 블록");
const DR: Phrase<2> = Phrase::new("DR on the {0} axis", "{0} 축 DR");
const HTR: Phrase<2> = Phrase::new("HTR from the {0} axis", "{0} 축에서 HTR");
const SECOND_BLOCK: Phrase<2> = Phrase::new("second block", "둘째 블록");
const CMLL: Phrase<2> = Phrase::new("CMLL", "CMLL");
const OLL: Phrase<2> = Phrase::new("OLL", "OLL");
const COLL: Phrase<2> = Phrase::new("COLL", "COLL");
const LAST_LAYER: Phrase<2> = Phrase::new("last layer", "마지막 층");
const SOLVED: Phrase<2> = Phrase::new("solved", "완성");
const ON_INVERSE: Phrase = Phrase::new(", on the inverse", ", 인버스에서");

/// The text has a move line for each that has not been shown. In a game they are numbered, for `play`.
impl Answer for StepList {
    fn keys() -> &'static str {
        "solutions[moves length colors inverse text]"
    }

    fn text(&self, page: Page) -> String {
        let solutions = &self.solutions[self.shown..];
        let is_numbered = page.place == Place::Game && (self.solutions.len() > 1 || self.is_open);
        let lines = Vec::from_iter(solutions.iter().map(step_moves));
        let columns = lines.iter().map(String::len).max().unwrap_or(0);
        let line = |(number, (solution, moves)): (usize, (&StepSolution, &String))| {
            let number = String::from_iter(is_numbered.then(|| format!("{number}. ")));
            let remark = remark(page.language, self.kind, solution);
            format!(
                "{} // {number}{remark} ({})\n",
                padded(moves, columns),
                solution.length
            )
        };
        (self.shown + 1..)
            .zip(solutions.iter().zip(&lines))
            .map(line)
            .collect()
    }

    fn json(&self, page: Page) -> Members<'_> {
        let solution = |solution| step_solution(page.language, self.kind, solution);
        vec![("solutions", Value::list(&self.solutions, solution))]
    }

    fn is_paragraph(&self) -> bool {
        self.solutions.len() > 1
    }
}

fn step_solution(language: Language, kind: StepKind, solution: &StepSolution) -> Value<'_> {
    let set = |colors| Value::text(joined(colors, ""));
    Value::Object(vec![
        ("moves", Value::text(step_moves(solution))),
        ("length", solution.length.into()),
        ("colors", Value::list(&solution.colors, set)),
        ("inverse", solution.is_on_inverse.into()),
        ("text", Value::text(remark(language, kind, solution))),
    ])
}

fn remark(language: Language, kind: StepKind, solution: &StepSolution) -> String {
    let names = |set: usize| {
        let colors = solution.colors.get(set).into_iter().flatten();
        joined(colors.map(|&color| color_name(language, color)), "-")
    };
    let side = if solution.is_on_inverse {
        language.text(ON_INVERSE)
    } else {
        ""
    };
    language.fill(phrase(kind), [&names(0), &names(1)]) + side
}

/// Round brackets hold the free turns of the top or, under NISS, moves on the inverse.
fn step_moves(solution: &StepSolution) -> String {
    if solution.is_on_inverse {
        return format!("({})", solution.moves);
    }
    let [before, after] = solution
        .top_turns
        .map(|turn| turn.map(|turn| format!("({turn})")));
    let moves = (!solution.moves.is_empty()).then(|| solution.moves.to_string());
    joined([before, moves, after].into_iter().flatten(), " ")
}

fn phrase(kind: StepKind) -> Phrase<2> {
    match kind {
        StepKind::Cross => CROSS,
        StepKind::XCross => XCROSS,
        StepKind::Pair => PAIR,
        StepKind::Eo => EO,
        StepKind::EoLine => EO_LINE,
        StepKind::EoCross => EO_CROSS,
        StepKind::Block222 => BLOCK_222,
        StepKind::Block223 => BLOCK_223,
        StepKind::FirstBlock => FIRST_BLOCK,
        StepKind::Dr => DR,
        StepKind::Htr => HTR,
        StepKind::SecondBlock => SECOND_BLOCK,
        StepKind::Cmll => CMLL,
        StepKind::Oll => OLL,
        StepKind::Coll => COLL,
        StepKind::LastLayer => LAST_LAYER,
        StepKind::Solved => SOLVED,
    }
}
