//! `link` gives a web address at which to watch some moves.

use super::shared::attempt::{any_attempt, halves};
use crate::cube::{Cube, Mode, Rotation};
use crate::dispatch::{Argument, Command, Context, NISS, Request};
use crate::error::Result;
use crate::formats::json::Value;
use crate::notation::{Algorithm, Expect, Link, Reading, WrittenSolve};
use crate::scramble::moves_to;
use crate::text::Phrase;

pub(super) static LINK: Command = Command {
    words: &["link", "링크"],
    argument: Argument::CUBE,
    flags: &[&NISS],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "print a Twizzle link, to watch the moves in 3D",
        "3D로 볼 수 있는 Twizzle 링크를 만듭니다",
    ),
    details: Phrase::new(
        "Without a CUBE it holds the game's scramble and moves. `CUBE | MOVES` gives a set-up \
         and the moves to watch. Moves on the inverse are turned round, and put last.\n\
         Wherever a CUBE can stand, so can a link of alg.cubing.net, Twizzle or cubedb: it is \
         the cube after both its parts, in standard notation. Nothing is fetched.",
        "CUBE를 생략하면 게임의 스크램블과 회전을 담습니다. `CUBE | MOVES`는 준비 동작과 볼 \
         회전입니다. 인버스의 회전은 거꾸로 바꿔 맨 뒤에 붙입니다.\n\
         CUBE 자리에는 alg.cubing.net, Twizzle, cubedb의 링크도 쓸 수 있습니다. 링크의 두 \
         부분을 standard 기호로 모두 돌린 큐브이고, 접속은 하지 않습니다.",
    ),
    example: "link R U R' U'",
    keys: "link",
    ..Command::new(link)
};

fn link(request: &Request, context: &mut Context) -> Result {
    let solve = if request.text.is_blank() || has_two_parts(request) {
        any_attempt(request, context)?
    } else {
        let position = context.position(request, Expect::CubeToSolve)?;
        WrittenSolve::new(position.start, position)
    };
    let address = to_watch(solve)?.address();
    let answer = request.page.answer(
        || format!("{address}\n"),
        || vec![("link", Value::text(&address))],
    );
    context.answer(answer.one_line().verbatim())
}

/// Twizzle does not play moves on the inverse, so a solve that has some is written in one line.
fn to_watch(solve: WrittenSolve) -> Result<Link> {
    let scramble = &solve.scramble;
    let mut link = Link::default();
    if scramble.on_inverse.is_empty() {
        link.setup = set_up(&scramble.start)?;
        link.setup.append(&scramble.moves);
    } else {
        link.setup = set_up(&scramble.cube())?;
    }
    link.moves = if solve.solution.on_inverse.is_empty() {
        solve.solution.moves
    } else {
        solve.linear().collect()
    };
    Ok(link)
}

fn has_two_parts(request: &Request) -> bool {
    let text = request.text;
    let reading = request.reader().read(text, Expect::Moves);
    match reading {
        Ok(Reading::State(_, rest)) => halves(text).is_some() && !rest.is_blank(),
        _ => halves(text).is_some() || matches!(reading, Ok(Reading::Link(_))),
    }
}

/// Returns moves that make a cube on a site that starts with white on top and green in front.
fn set_up(cube: &Cube) -> Result<Algorithm> {
    let rotation = Rotation::aligning(&Cube::new(Mode::Standard), cube).into_iter();
    let mut moves = Algorithm::from_iter(rotation.flat_map(Rotation::moves));
    moves.append(&moves_to(cube)?);
    Ok(moves)
}
