//! Questions about moves and cubes that change nothing.

use crate::analysis::{Analysis, Leftover};
use crate::command::error::LineError;
use crate::command::event::{Notice, Work};
use crate::command::options::NISS;
use crate::command::request::Request;
use crate::command::table::{Argument, Command, Group, Precedence, Rest};
use crate::cube::{Cube, Mode, Move, Rotation};
use crate::game::Game;
use crate::notation::{
    Algorithm, Expect, Link, Position, Reader, Reading, Text, face_turns, fold, simplified,
};
use crate::phrase::Phrase;
use crate::scramble::moves_to;

pub(in crate::command) static GROUP: Group = Group {
    title: Phrase::new("Study moves", "공식 살펴보기"),
    commands: &[&STATE, &ANALYZE, &CHECK],
};

pub(crate) enum StudyAnswer {
    State(String),
    Analysis(Box<Analysis>),
    Verdict(Box<Attempt>),
    Link(String),
}

/// Moves on a scrambled cube, and perhaps on its inverse.
pub(crate) struct Attempt {
    moves: Algorithm,
    /// Already turned round.
    on_inverse: Algorithm,
    /// How the scramble has turned the whole cube. The inverse's moves are named without that.
    turned: Option<Rotation>,
    pub(crate) end: Cube,
}

impl Attempt {
    pub(super) fn new(scramble: &Position, solution: Position) -> Self {
        let mut position = scramble.clone();
        position.append(&solution);
        let has_inverse = !solution.on_inverse.is_empty();
        Self {
            turned: has_inverse
                .then(|| Rotation::aligning(&scramble.start, &scramble.cube()))
                .flatten(),
            moves: solution.moves,
            on_inverse: solution.on_inverse.inverse(),
            end: position.cube(),
        }
    }

    pub(crate) fn face_turns(&self) -> u64 {
        self.moves.length().face_turns + self.on_inverse.length().face_turns
    }

    /// In face turns on the cube as it was scrambled, with the inverse's part turned round.
    pub(crate) fn linear(&self) -> impl Iterator<Item = Move> {
        let [normal, inverse] = [&self.moves, &self.on_inverse]
            .map(|part| face_turns(part.moves()).flatten().flatten());
        let renamed = |turn: Move| self.turned.map_or(turn, |hold| hold.rotated(turn));
        normal
            .chain(inverse.map(renamed))
            .filter_map(Move::normalized)
    }

    pub(crate) fn cancelled(&self) -> Algorithm {
        simplified(self.linear())
    }
}

static STATE: Command = Command {
    words: &["state", "상태"],
    argument: Argument::new("[colors] [CUBE]", Rest::Cube).with_keywords(&["colors", "colours"]),
    flags: &[&NISS],
    precedence: Precedence::Command,
    summary: Phrase::new(
        "print the cube as 54 face or colour letters",
        "큐브를 면 기호나 색 기호 54글자로 보여 줍니다",
    ),
    details: Phrase::new(
        "The order is that of `load`. Each sticker is named after the face whose centre has its \
         colour, or with `colors` after its colour.\n\
         A CUBE is moves on a solved cube, a state, a state and then moves, or a link. Without \
         one, the game uses its own cube.",
        "순서는 `load`와 같습니다. 스티커마다 같은 색 센터의 면 기호를 쓰고, `colors`를 붙이면 \
         색 기호를 씁니다.\n\
         CUBE는 맞춰진 큐브에 할 회전, 상태, 상태 뒤의 회전, 또는 링크입니다. 생략하면 지금 \
         큐브입니다.",
    ),
    example: "state R U",
    ..Command::question(|request, game, _| state(request, game))
};

fn state(request: &mut Request, game: Option<&Game>) -> Result<Work, LineError> {
    let cube = request.position(game, Expect::Moves)?.cube();
    let letters = request
        .keyword
        .map_or_else(|| cube.state(), |_| cube.color_state());
    Ok(Work::done(StudyAnswer::State(letters)))
}

static ANALYZE: Command = Command {
    words: &["analyze", "분석"],
    argument: Argument::new("MOVES", Rest::Cube),
    precedence: Precedence::Command,
    summary: Phrase::new(
        "inverse, mirror, length, cycles and order",
        "역순, 거울, 길이, 조각의 순환, 주기를 보여 줍니다",
    ),
    details: Phrase::new(
        "A slice counts as two face turns, and the mirror is left to right. The cycles come by \
         piece, and by sticker as blindfold solvers write them: RDF is the sticker on R of the \
         corner at DFR. The order is how many repeats bring every sticker home.",
        "가운데 층은 면 회전 두 수로 세고, 거울은 좌우 방향입니다. 순환은 조각별로, 그리고 \
         블라인드 방식대로 스티커별로 보여 줍니다. RDF는 DFR 코너의 R면 스티커입니다. 주기는 \
         제자리로 돌아오기까지의 반복 횟수입니다.",
    ),
    example: "analyze [R, U]",
    ..Command::question(|request, _, _| analyze(request))
};

fn analyze(request: &mut Request) -> Result<Work, LineError> {
    let position = request.position(None, Expect::Moves)?;
    if request.text.is_blank() || position.state.is_some() {
        return Err(request.refusal());
    }
    Ok(Work::done(StudyAnswer::Analysis(
        Analysis::of(position.moves).into(),
    )))
}

static CHECK: Command = Command {
    words: &["check", "확인"],
    argument: Argument::new("CUBE | MOVES", Rest::Cube),
    flags: &[&NISS],
    precedence: Precedence::Command,
    summary: Phrase::new(
        "say whether the moves solve the cube",
        "앞의 큐브가 뒤의 회전으로 맞춰지는지 확인합니다",
    ),
    details: Phrase::new(
        "It answers `solved` or `unsolved`, and the moves' length in face turns. A tab also \
         divides the two parts, and a link brings both. At the prompt, `check` alone takes your own \
         moves.\n\
         A terminal and --json also get the solution in one line, with neighbours cancelled, and \
         what it leaves: corners `c` and edges `e` out of place, corners twisted `t`, edges \
         flipped `f`.",
        "`solved`나 `unsolved`, 그리고 면 회전 수로 답합니다. 탭으로 나눠도 되고, 링크 하나만 \
         줘도 됩니다. 프롬프트에서 `check`만 쓰면 내가 돌린 회전을 확인합니다.\n\
         터미널과 --json에는 상쇄를 마친 한 줄짜리 해법과 남은 조각도 나옵니다: 자리가 틀린 코너 \
         `c`와 엣지 `e`, 비틀린 코너 `t`, 뒤집힌 엣지 `f`.",
    ),
    example: "check R U2 | U2 R'",
    ..Command::question(|request, game, _| check(request, game))
};

fn check(request: &mut Request, game: Option<&Game>) -> Result<Work, LineError> {
    let (scramble, solution) = any_attempt(request, game)?;
    Ok(Work::done(StudyAnswer::Verdict(
        Attempt::new(&scramble, solution).into(),
    )))
}

/// The one in its text, or else the game's.
pub(super) fn any_attempt(
    request: &mut Request,
    game: Option<&Game>,
) -> Result<(Position, Position), LineError> {
    match game.filter(|_| request.text.is_blank()) {
        Some(game) => Ok(own_attempt(game)),
        None => attempt(request),
    }
}

/// A cube and the moves that are to solve it: a link's two parts, or `CUBE | MOVES`.
pub(super) fn attempt(request: &mut Request) -> Result<(Position, Position), LineError> {
    let mut solution = Position::from(Cube::new(request.mode));
    let Some((cube, moves)) = halves(request.text) else {
        let Reading::Link(link) = request.reader().read(request.text, Expect::Moves)? else {
            return Err(request.refusal());
        };
        let after = |moves| Position {
            moves,
            ..solution.clone()
        };
        return Ok((after(link.setup), after(link.moves)));
    };
    let cube = request.position_in(cube, None, Expect::Moves)?;
    request.reader().extend(&mut solution, moves)?;
    if !request.options.niss && reads_better_by_niss(&cube, &solution, moves, request.mode) {
        request.notices.push(Notice::Message(MEANT_NISS.with([])));
    }
    Ok((cube, solution))
}

const MEANT_NISS: Phrase = Phrase::new(
    "Round brackets were read as groups. If they hold moves on the inverse, add --niss.",
    "소괄호를 묶음으로 읽었습니다. 인버스에서 하는 회전이라면 --niss를 붙이세요.",
);
/// A skeleton leaves no more pieces.
const MOST_LEFT: usize = 10;

fn reads_better_by_niss(cube: &Position, solution: &Position, text: Text, mode: Mode) -> bool {
    let left =
        |solution: &Position| Leftover::of(&Attempt::new(cube, solution.clone()).end).pieces();
    let by_niss = || {
        Reader { mode, niss: true }
            .position(text, Expect::Moves)
            .ok()
    };
    let wrong = text
        .content
        .contains('(')
        .then(|| left(solution))
        .filter(|&wrong| wrong > 0);
    wrong
        .is_some_and(|wrong| by_niss().is_some_and(|other| left(&other) < wrong.min(MOST_LEFT + 1)))
}

/// What stands before and after the one bar, or else the one tab, unless both are blank.
pub(super) fn halves(text: Text) -> Option<(Text, Text)> {
    let has_bar = text.content.chars().any(|character| fold(character) == '|');
    let is_divider = |c: char| if has_bar { fold(c) == '|' } else { c == '\t' };
    let (first, second) = text.split_at_mark(is_divider)?;
    let has_third = second.trimmed().content.contains(is_divider);
    (!(has_third || first.is_blank() && second.is_blank())).then_some((first, second))
}

pub(super) static LINK: Command = Command {
    words: &["link", "링크"],
    argument: Argument::CUBE,
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "print a Twizzle link, to watch the moves in 3D",
        "3D로 볼 수 있는 Twizzle 링크를 만듭니다",
    ),
    details: Phrase::new(
        "Without a CUBE it holds the game's scramble and moves. `CUBE | MOVES` gives a set-up \
         and the moves to watch.\n\
         Wherever a CUBE can stand, so can a link of alg.cubing.net, Twizzle or cubedb: it is \
         the cube after both its parts, in standard notation. Nothing is fetched.",
        "CUBE를 생략하면 게임의 스크램블과 회전을 담습니다. `CUBE | MOVES`는 준비 동작과 볼 \
         회전입니다.\n\
         CUBE 자리에는 alg.cubing.net, Twizzle, cubedb의 링크도 쓸 수 있습니다. 링크의 두 \
         부분을 standard 기호로 모두 돌린 큐브이고, 접속은 하지 않습니다.",
    ),
    example: "link R U R' U'",
    ..Command::question(|request, game, _| link(request, game))
};

fn link(request: &mut Request, game: Option<&Game>) -> Result<Work, LineError> {
    let (cube, solution) = match game.filter(|_| request.text.is_blank()) {
        Some(game) => own_attempt(game),
        None if has_two_parts(request) => attempt(request)?,
        None => {
            let position = request.position(None, Expect::CubeToSolve)?;
            (position.start.into(), position)
        }
    };
    let mut setup = set_up(&cube.start)?;
    setup.append(&cube.moves);
    let moves = solution.moves;
    Ok(Work::done(StudyAnswer::Link(
        Link { setup, moves }.address(),
    )))
}

/// The game's scramble, and the player's moves since.
pub(super) fn own_attempt(game: &Game) -> (Position, Position) {
    let history = game.history();
    let start = history.start;
    let position = |moves| Position {
        moves: Algorithm::from_iter(moves),
        ..start.into()
    };
    (position(history.scramble), position(history.moves))
}

fn has_two_parts(request: &Request) -> bool {
    let text = request.text;
    let reading = request.reader().read(text, Expect::Moves);
    match reading {
        Ok(Reading::State(_, rest)) => halves(text).is_some() && !rest.is_blank(),
        _ => halves(text).is_some() || matches!(reading, Ok(Reading::Link(_))),
    }
}

/// Moves that make a cube on a site that starts with white on top and green in front.
fn set_up(cube: &Cube) -> Result<Algorithm, LineError> {
    let rotation = Rotation::aligning(&Cube::new(Mode::Standard), cube).into_iter();
    let mut moves = Algorithm::from_iter(rotation.flat_map(Rotation::moves));
    moves.append(&moves_to(cube)?);
    Ok(moves)
}
