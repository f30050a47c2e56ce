//! For speedcubers: shortest steps, named cases and reviews.

mod cases;
mod find;

pub(crate) use cases::{CaseAnswer, ListedCase};
pub(crate) use find::{StepList, StepSolution};

use super::study::{Attempt, attempt, halves, own_attempt};
use super::timer::{chosen_session, numbered};
use crate::command::error::{Cause, LineError};
use crate::command::event::Work;
use crate::command::options::{NISS, SESSION};
use crate::command::request::Request;
use crate::command::services::Services;
use crate::command::table::{Argument, Command, Group, Rest};
use crate::cube::Mode;
use crate::game::Game;
use crate::method::Review;
use crate::notation::{Algorithm, Expect, Position, Reading, Stamps};
use crate::phrase::{Detail, Phrase};
use crate::timer::Recording;

pub(in crate::command) static GROUP: Group = Group {
    title: Phrase::new("Get faster", "더 빠르게"),
    commands: &[&find::FIND, &cases::CASE, &cases::ALGS, &REVIEW],
};

pub(crate) enum SpeedAnswer {
    Steps(StepList),
    Case(CaseAnswer),
    Review(Box<Review>),
}

static REVIEW: Command = Command {
    words: &["review", "복기"],
    argument: Argument::new("[CUBE | MOVES]", Rest::Solve),
    flags: &[&SESSION, &NISS],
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
         In the shell it reads whole reconstructions and fewest-moves write-ups from stdin.",
        "주석이 아니라 큐브의 상태를 보고 CFOP, 루, ZZ를 구분하며, 그 밖의 해법은 합계만 보여 \
         줍니다. 단계마다 회전, 수, 큐브 회전, 케이스가 나오고, 더 짧은 길이 있었다면 잡고 있던 방향 \
         그대로 알려 줍니다. R@120 같은 시각이 있으면 시간과 멈춤도 나옵니다. 끝에는 가장 먼저 연습할 \
         것이 나옵니다.\n\
         링크도 됩니다. 프롬프트에서는 내 솔브를, 타이머에서 `review 회전`은 방금 맞춘 스크램블을, \
         `review N`은 N번째 솔브의 녹화를 복기합니다. 셸에서는 표준 입력의 리컨스트럭션이나 FMC 풀이를 통째로 \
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
        moves: in_one_line(&cube, solution),
        stamps: Stamps::read(moves.content, request.mode),
    })
}

/// Only moves on the inverse make it other than it was written.
fn in_one_line(scramble: &Position, solution: Position) -> Algorithm {
    if solution.on_inverse.is_empty() {
        return solution.moves;
    }
    Attempt::new(scramble, solution).cancelled()
}
