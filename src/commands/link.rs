//! `link` gives a web address at which to watch some moves.

use std::io;
use std::io::Write;

use super::check::{attempt, halves, own_attempt};
use crate::cube::{Cube, Mode, Rotation};
use crate::dispatch::{Answer, Argument, Command, Request, Work};
use crate::error::Result;
use crate::formats::json::{Members, Value};
use crate::game::Game;
use crate::notation::{Algorithm, Expect, Link, Reading, WrittenSolve};
use crate::scramble::moves_to;
use crate::text::Phrase;
use crate::view::page::Page;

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
    answers: &[Link::keys],
    ..Command::question(|request, game, _| link(request, game))
};

fn link(request: &mut Request, game: Option<&Game>) -> Result<Work> {
    let solve = match game.filter(|_| request.text.is_blank()) {
        Some(game) => own_attempt(game),
        None if has_two_parts(request) => attempt(request)?,
        None => {
            let position = request.position(None, Expect::CubeToSolve)?;
            WrittenSolve::plain(position.start.into(), position)
        }
    };
    let mut setup = set_up(&solve.scramble.start)?;
    setup.append(&solve.scramble.moves);
    let moves = solve.solution.moves;
    Ok(Work::done(Link { setup, moves }))
}

fn has_two_parts(request: &Request) -> bool {
    let text = request.text;
    let reading = request.reader().read(text, Expect::Moves);
    match reading {
        Ok(Reading::State(_, rest)) => halves(text).is_some() && !rest.is_blank(),
        _ => halves(text).is_some() || matches!(reading, Ok(Reading::Link(_))),
    }
}

/// Gives moves that make a cube on a site that starts with white on top and green in front.
fn set_up(cube: &Cube) -> Result<Algorithm> {
    let rotation = Rotation::aligning(&Cube::new(Mode::Standard), cube).into_iter();
    let mut moves = Algorithm::from_iter(rotation.flat_map(Rotation::moves));
    moves.append(&moves_to(cube)?);
    Ok(moves)
}

impl Answer for Link {
    fn keys() -> &'static str {
        "link"
    }

    fn text(&self, _: Page) -> String {
        self.address() + "\n"
    }

    fn json(&self, _: Page) -> Members<'_> {
        vec![("link", Value::text(self.address()))]
    }

    fn is_paragraph(&self) -> bool {
        false
    }

    fn write(&self, page: Page, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.text(page).as_bytes())
    }
}
