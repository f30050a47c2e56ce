//! `enter` and `load` get a cube into the game.

use super::shared::entry::{EntryPrompt, set_cube};
use crate::cube::{Cube, Mode, Rotation};
use crate::dispatch::{Argument, Command, Context, Request, Rest};
use crate::error::Result;
use crate::game::CubeEntry;
use crate::notation::{Alphabet, Expect, State};
use crate::text::Phrase;
use crate::view::values::state_members;

pub(super) static ENTER: Command = Command {
    words: &["enter", "입력"],
    summary: Phrase::new(
        "type in a real cube, one face at a time",
        "실제 큐브를 한 면씩 입력합니다",
    ),
    details: Phrase::new(
        "It says how to hold the cube for each face. Type the nine colours at once or a row at \
         a time, as words or as W B G Y O R, in English or Korean. At a terminal the game \
         then goes on in the standard mode.\n\
         Inside it, `L7 R` makes the seventh sticker of face L red, `redo` asks for the last \
         row or face again, `redo F` or `redo front` for that face, `fix` applies the repair that was named, and \
         `cancel` stops.",
        "면마다 큐브 잡는 법을 알려 줍니다. 아홉 색을 한 번에 또는 한 줄씩 입력하세요. `흰색 빨강`, \
         `흰빨`, `WR` 모두 됩니다. 터미널에서는 입력이 끝나면 standard 모드로 바뀝니다.\n\
         입력 중에 `L7 R`은 L면 일곱째 스티커를 빨강으로 바꾸고, `redo`는 직전 줄이나 면을, \
         `redo F`나 `redo 앞면`은 그 면을 다시 묻습니다. `fix`는 알려 준 대로 고치고, `cancel`은 그만둡니다.",
    ),
    example: "enter\n\
              WWG RRB YOO\n\
              cancel",
    keys: "hold(top front) text",
    ..Command::in_game(enter)
};

fn enter(_: &Request, context: &mut Context) -> Result {
    EntryPrompt::open(CubeEntry::default(), context)
}

pub(super) static LOAD: Command = Command {
    words: &["load", "불러오기"],
    argument: Argument::new("CUBE", Rest::Cube),
    summary: Phrase::new(
        "set the cube from a scramble, a state or a link",
        "스크램블, 상태, 링크로 큐브를 불러옵니다",
    ),
    details: Phrase::new(
        "A CUBE is moves, which are not counted, a link, a case (`pll T`) or a state.\n\
         A state is 54 letters: the faces U R F D L B, each row by row as the net shows it. \
         They are face letters or the colours W B G Y O R, in either case, with any spaces or \
         punctuation. Moves may follow.\n\
         If that order gives no possible cube, these are tried: the faces U L F R B D; the rows \
         of a whole net; Reid's twenty cubies. An impossible cube is refused with what to look \
         at, and `fix` applies the repair.\n\
         In the shell it checks the state, and prints it in face letters.",
        "CUBE는 회전(조작 수에는 세지 않음), 링크, 케이스(`pll T`), 상태 중 하나입니다.\n\
         상태는 54글자입니다. U R F D L B면 순서로, 각 면은 전개도의 윗줄부터 씁니다. 면 \
         기호나 색 W B G Y O R을 쓰고, 대소문자와 문장 부호는 상관없습니다. 뒤에 회전을 이어 \
         써도 됩니다.\n\
         그 순서로 큐브가 되지 않으면 U L F R B D면 순서, 전개도의 가로줄 순서, Reid의 조각 \
         20개 표기로 읽어 봅니다. 있을 수 없는 큐브는 틀린 곳을 알려 주고, `fix`로 고칠 수 \
         있습니다.\n\
         셸에서는 상태를 검사한 뒤 면 기호로 출력합니다.",
    ),
    example: "load UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBB",
    keys: "state colors",
    ..Command::new(load)
};

fn load(request: &Request, context: &mut Context) -> Result {
    let position = context.position_in(request.text, request.reader(), Expect::State)?;
    let (cube, page) = (position.cube(), request.page);
    let members = || state_members(&cube);
    if context.is_shell() {
        return context.answer(page.answer(|| cube.state() + "\n", members).one_line());
    }
    context.answer(page.answer(String::new, members))?;
    let alphabet = position
        .state
        .map_or(Alphabet::Faces, |state| state.alphabet);
    let has_real_colors = Rotation::aligning(&cube, &Cube::new(Mode::Standard)).is_some();
    let is_in_hand = context.has_person() && alphabet == Alphabet::Colors && has_real_colors;
    set_cube(State::new(cube, alphabet), is_in_hand, context);
    Ok(())
}
