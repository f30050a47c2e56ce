//! `fix` mends a state that was refused, or finds what went wrong on a real cube.

use super::shared::entry::{EntryPrompt, adopt, picked_repair};
use crate::dispatch::{Argument, Command, Context, Request};
use crate::error::{Cause, Result};
use crate::text::Phrase;

pub(super) static FIX: Command = Command {
    words: &["fix", "고치기"],
    argument: Argument::COUNT,
    summary: Phrase::new(
        "find a wrong turn on your cube, or mend a mistyped sticker",
        "잘못 돌린 곳을 찾거나, 잘못 입력한 스티커를 고칩니다",
    ),
    details: Phrase::new(
        "While you follow `hint` or `solve`, it means \"my cube does not look like this\". It asks for \
         the top and the front, and looks through the last 500 moves for one that was left out, \
         made twice, made the wrong way or on another face, or for a wrong hold. It asks for more \
         faces while several cubes fit, and for all six if none does. Then the guide goes on from \
         your cube.\n\
         After `load` or inside `enter`, it applies the repair that was named. Where several \
         were named, look at your cube and give the number of the right one.",
        "`hint`나 `solve`를 따라가다가 손에 든 큐브가 화면과 달라졌을 때 씁니다. 윗면과 앞면을 물어본 \
         뒤, 최근 500수에서 빠뜨렸거나, 두 번 돌렸거나, 반대로 돌렸거나, 다른 면을 돌렸거나, 잘못 \
         잡은 곳을 찾습니다. 후보가 여럿이면 한 면 더, 없으면 여섯 면을 모두 묻습니다. 그다음에는 \
         지금 큐브에서 안내를 이어 갑니다.\n\
         `load` 뒤나 `enter` 도중에는 알려 준 대로 스티커를 고칩니다. 고치는 방법이 여러 개였다면 \
         실제 큐브를 보고 맞는 것의 번호를 붙이세요.",
    ),
    example: "load UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBF\n\
              fix",
    keys: "hold(top front) text; slip(kind move turns_ago given made) detour text",
    ..Command::in_game(fix)
};

const NOTHING_TO_FIX: Cause = Cause::new(
    "nothing_to_fix",
    "`fix` has no repair to apply, and no guide in which to look for a wrong turn. To type in \
     your cube, use `enter`.",
    "`fix`로 적용할 수정안도, 잘못 돌린 곳을 찾아볼 안내도 없습니다. 큐브를 입력하려면 `enter`를 쓰세요.",
);

fn fix(request: &Request, context: &mut Context) -> Result {
    match picked_repair(request, &context.game)? {
        Some(state) => adopt(state, context),
        None if context.game.guide_status().is_none() => Err(NOTHING_TO_FIX.into()),
        None => EntryPrompt::open(context.game.inquiry(), context),
    }
}
