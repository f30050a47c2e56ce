//! Two events of the competitions: fewest moves, and blindfold.

use super::study::{Attempt, any_attempt};
use crate::analysis::Leftover;
use crate::command::error::{Cause, LineError};
use crate::command::event::Work;
use crate::command::options::{BUFFERS, LETTERS, NISS};
use crate::command::request::Request;
use crate::command::table::{Argument, Command, Group, Rest};
use crate::cube::{Cube, Hold, Mode, Move, Rotation};
use crate::game::Game;
use crate::method::{Letters, Memo};
use crate::notation::{Expect, Position};
use crate::phrase::{Detail, Phrase};
use crate::solver::insertion::{self, Finish};

pub(in crate::command) static GROUP: Group = Group {
    title: Phrase::new("Other events", "다른 종목"),
    commands: &[&INSERT, &MEMO],
};

pub(crate) enum CompetitionAnswer {
    Insertions(Box<WriteUp>),
    Memo(Box<CubeMemo>),
}

pub(crate) struct WriteUp {
    /// Moves, or else a state.
    pub(crate) scramble: String,
    pub(crate) skeleton: Vec<Move>,
    pub(crate) left: Leftover,
    pub(crate) finish: Finish,
}

pub(crate) struct CubeMemo {
    pub(crate) hold: Hold,
    pub(crate) edges: Memo,
    pub(crate) corners: Memo,
    pub(crate) letters: Letters,
}

static INSERT: Command = Command {
    words: &["insert", "인서션"],
    argument: Argument::new("CUBE | SKELETON", Rest::Cube),
    flags: &[&NISS],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "finish a skeleton by the best insertions",
        "스켈레톤을 가장 좋은 인서션으로 완성합니다",
    ),
    details: Phrase::new(
        "A skeleton solves all but a few pieces. It tries algorithms for those at every point, and \
         takes the ones that leave the fewest moves: for cycles, twists, flips and parity, up to \
         five insertions' worth. The result is short, but not proven shortest.\n\
         Marks such as @1 show where each goes, and `cube review` reads the write-up back. At \
         the prompt, `insert` alone takes your moves since the scramble.",
        "스켈레톤은 몇 조각만 남기고 맞추는 해법입니다. 남은 조각의 공식을 모든 자리에 넣어 보고 \
         전체가 가장 짧아지는 것을 고릅니다. 순환, 트위스트, 플립, 패리티를 인서션 다섯 번 \
         분량까지 다룹니다. 결과는 짧지만 최단임을 증명하지는 않습니다.\n\
         @1 같은 표시가 넣을 자리이고, 이 풀이는 `cube review`가 그대로 읽습니다. 프롬프트에서 \
         `insert`만 쓰면 스크램블 뒤에 내가 돌린 회전을 씁니다.",
    ),
    example: "insert F R U R' D R U' R' D' L | L' F'",
    ..Command::question(|request, game, _| insert(request, game))
};

/// The rules allow 80 moves. The time grows with the square of the length.
const LONGEST_SKELETON: usize = 200;
const TOO_LONG: Cause<1> = Cause::new(
    "too_long",
    "A skeleton may have at most {0} moves.",
    "스켈레톤은 {0}수까지입니다.",
);
const TOO_MUCH_LEFT: Cause<1> = Cause::new(
    "too_much_left",
    "This skeleton leaves {0}, which is more than five insertions can solve.",
    "이 스켈레톤에 남는 조각은 인서션 다섯 번으로도 풀 수 없습니다: {0}.",
);

fn insert(request: &mut Request, game: Option<&Game>) -> Result<Work, LineError> {
    let (scramble, solution) = any_attempt(request, game)?;
    let attempt = Attempt::new(&scramble, solution);
    let skeleton = Vec::from_iter(attempt.linear().take(LONGEST_SKELETON + 1));
    if skeleton.len() > LONGEST_SKELETON {
        return Err(TOO_LONG.with([Detail::text(LONGEST_SKELETON)]));
    }
    let mode = request.mode;
    Ok(Work::search(move |_| {
        let write_up = WriteUp::new(&scramble, skeleton.clone(), mode)?;
        Ok(CompetitionAnswer::Insertions(write_up.into()).into())
    }))
}

impl WriteUp {
    fn new(scramble: &Position, skeleton: Vec<Move>, mode: Mode) -> Result<Self, LineError> {
        let cube = scramble.cube();
        let left = Leftover::of(&cube.after(skeleton.iter().copied()));
        let finish = insertion::finish(&cube, &skeleton)?;
        let finish = finish.ok_or_else(|| TOO_MUCH_LEFT.with([Detail::text(&left)]))?;
        let is_moves =
            !scramble.moves.is_empty() && Cube::new(mode).after(scramble.moves.moves()) == cube;
        Ok(Self {
            scramble: if is_moves {
                scramble.moves.to_string()
            } else {
                cube.state()
            },
            left,
            finish,
            skeleton,
        })
    }
}

static MEMO: Command = Command {
    words: &["memo", "암기"],
    argument: Argument::CUBE,
    flags: &[&BUFFERS, &LETTERS],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "give a blindfold memo, in Speffz",
        "블라인드 메모를 Speffz 글자로 보여 줍니다",
    ),
    details: Phrase::new(
        "Speffz letters the faces U L F R B D, four letters each, clockwise from the top left \
         corner or the top edge as the net shows them. The buffers are UF and UFR. A target in [ ] \
         breaks into a new cycle. A piece that is flipped or twisted in place has the letter where \
         its U or D colour shows, or else its F or B colour.\n\
         The cube is first turned to white on top and green in front, or to the classic mode's own \
         top and front. `scramble bld` deals one, and `review` says what a DNF left.",
        "Speffz는 U L F R B D 면마다 전개도의 왼쪽 위 코너나 위 엣지부터 시계 방향으로 네 글자씩 \
         붙입니다. 버퍼는 UF와 UFR입니다. [ ] 안의 타깃은 새 순환을 여는 것입니다. 제자리에서 \
         뒤집히거나 비틀린 조각은 U나 D의 색(없으면 F나 B의 색)이 보이는 자리의 글자로 적습니다.\n\
         먼저 흰색을 위, 초록색을 앞으로(classic 모드는 그 모드의 위와 앞으로) 잡습니다. \
         스크램블은 `scramble bld`, DNF에서 남은 조각은 `review`로 보세요.",
    ),
    example: "memo R U F2 L D' B",
    ..Command::question(|request, game, _| memo(request, game))
};

fn memo(request: &mut Request, game: Option<&Game>) -> Result<Work, LineError> {
    let cube = request.position(game, Expect::CubeToSolve)?.cube();
    let hold = Hold::from(&Cube::new(request.mode));
    let mut views = Rotation::all().map(|rotation| cube.after(rotation.moves()));
    let cube = views.find(|view| Hold::from(view) == hold).unwrap_or(cube);
    let buffers = request.options.buffers;
    Ok(Work::done(CompetitionAnswer::Memo(Box::new(CubeMemo {
        hold: (&cube).into(),
        edges: Memo::new(&cube, buffers.edge),
        corners: Memo::new(&cube, buffers.corner),
        letters: request.options.letters.clone().unwrap_or_default(),
    }))))
}
