//! `show` draws a cube as a net, and `state` writes it as letters.

use crate::dispatch::{Argument, Command, Context, NISS, Request, Rest};
use crate::error::Result;
use crate::formats::json::Value;
use crate::notation::Expect;
use crate::text::Phrase;
use crate::view::held::{in_letters, picture};
use crate::view::net::lone_net;
use crate::view::values::state_members;

pub(super) static SHOW: Command = Command {
    words: &["show", "보기"],
    guesses: &[("3d", "show 3d"), ("입체", "show 3d")],
    argument: Argument::new("[3d] [CUBE]", Rest::Cube).with_keywords(&["3d", "입체"]),
    summary: Phrase::new(
        "draw the cube, unfolded or as it is held",
        "큐브의 전개도나 입체 그림을 그립니다",
    ),
    details: Phrase::new(
        "The top (U) sits over the front (F), and the middle row is left, front, right, back. `show 3d` draws the top, the front and the right side \
         as you see them in your hands.\n\
         A CUBE is moves, a link, or a state or a case (`pll T`) with any moves after it. Without \
         one, the game uses its own cube.",
        "윗면(U)이 앞면(F) 위에 있고, 가운데 줄은 왼쪽, 앞, 오른쪽, 뒤 순서입니다. `show 3d`는 손에 든 \
         모습대로 윗면, 앞면, 오른쪽 면을 그립니다.\n\
         CUBE는 회전, 링크, 또는 상태나 케이스(`pll T`)와 그 뒤의 회전입니다. 생략하면 지금 \
         큐브입니다.",
    ),
    example: "show R U R' U'",
    keys: "state colors",
    ..Command::new(show)
};

fn show(request: &Request, context: &mut Context) -> Result {
    let (cube, page) = (
        context.position(request, Expect::Moves)?.cube(),
        request.page,
    );
    let drawing = match (request.keyword, page.colored) {
        (Some(_), true) => picture(page, &cube, None),
        (Some(_), false) => in_letters(&cube),
        (None, _) => lone_net(page, &cube),
    };
    let margin = if context.is_shell() { "" } else { "\n" };
    context.answer(
        page.answer(
            || format!("{margin}{drawing}{margin}"),
            || state_members(&cube),
        )
        .verbatim(),
    )
}

pub(super) static STATE: Command = Command {
    words: &["state", "상태"],
    argument: Argument::new("[colors] [CUBE]", Rest::Cube).with_keywords(&["colors", "colours"]),
    flags: &[&NISS],
    summary: Phrase::new(
        "print the cube as 54 face or colour letters",
        "큐브를 면 기호나 색 기호 54글자로 보여 줍니다",
    ),
    details: Phrase::new(
        "The order is that of `load`. Each sticker is named after the face whose centre has its \
         colour, or with `colors` after its colour.\n\
         A CUBE is moves, a link, or a state or a case (`pll T`) with any moves after it. Without \
         one, the game uses its own cube.",
        "순서는 `load`와 같습니다. 스티커마다 같은 색 센터의 면 기호를 쓰고, `colors`를 붙이면 \
         색 기호를 씁니다.\n\
         CUBE는 회전, 링크, 또는 상태나 케이스(`pll T`)와 그 뒤의 회전입니다. 생략하면 지금 \
         큐브입니다.",
    ),
    example: "state R U",
    keys: "state",
    ..Command::new(state)
};

fn state(request: &Request, context: &mut Context) -> Result {
    let cube = context.position(request, Expect::Moves)?.cube();
    let letters = request
        .keyword
        .map_or_else(|| cube.state(), |_| cube.color_state());
    let answer = request.page.answer(
        || format!("{letters}\n"),
        || vec![("state", Value::text(&letters))],
    );
    context.answer(answer.one_line().verbatim())
}
