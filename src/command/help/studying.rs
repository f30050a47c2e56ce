//! Help for questions about moves and cubes.

use crate::command::spec::Help;
use crate::phrase::Phrase;

pub(crate) const STATE: Help = Help {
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
};

pub(crate) const ANALYZE: Help = Help {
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
};

pub(crate) const CHECK: Help = Help {
    summary: Phrase::new(
        "say whether the moves solve the cube",
        "앞의 큐브가 뒤의 회전으로 맞춰지는지 확인합니다",
    ),
    details: Phrase::new(
        "It answers `solved` or `unsolved`, and the moves' length in face turns. A tab also \
         divides the two parts, and a link brings both.",
        "`solved`나 `unsolved`, 그리고 면 회전 수로 답합니다. 탭으로 나눠도 되고, 링크 하나만 \
         줘도 됩니다.",
    ),
    example: "check R U2 | U2 R'",
};

pub(crate) const LINK: Help = Help {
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
};
