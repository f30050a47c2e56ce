//! Help for mixing the cube and going back.

use crate::command::spec::Help;
use crate::phrase::Phrase;

pub(crate) const SCRAMBLE: Help = Help {
    summary: Phrase::new("start afresh from a fair scramble", "새로 섞습니다"),
    details: Phrase::new(
        "At most 20 moves lead to a uniformly random cube, two or more moves from solved. They \
         are not counted. In the classic mode `S` alone does the same.\n\
         A KIND keeps the cross below: `f2l`, `ll`, `oll` or `pll`, the last two with any cases \
         after them, as in `oll 21 27` or `pll T G`. Its moves do not give the case away. `fmc` \
         has the R' U' F ends that competitions use.",
        "20수 이하로 섞으며, 모든 큐브가 같은 확률로 나옵니다. 조작 수에는 세지 않습니다. \
         classic 모드에서는 `S`만 입력해도 됩니다.\n\
         KIND를 주면 십자는 아래에 맞춰 둡니다: `f2l`, `ll`, `oll`, `pll`. 뒤의 둘은 `oll 21 \
         27`, `pll T G`처럼 케이스를 고를 수 있고, 스크램블로는 케이스를 알 수 없습니다. \
         `fmc`는 대회처럼 앞뒤에 R' U' F가 붙습니다.",
    ),
    example: "scramble pll T Ja",
};

pub(crate) const RANDOM: Help = Help {
    summary: Phrase::new(
        "make N random turns (1 to 1000), or up to 10",
        "무작위로 N번(1~1000) 돌립니다. 생략하면 10번 이하",
    ),
    details: Phrase::new(
        "The turns start from the present cube, never leave it solved, and are not counted. A \
         few make a good first puzzle.",
        "지금 큐브에서 이어서 돌리며, 조작 수에는 세지 않습니다. 처음이라면 서너 번만 섞고 맞춰 \
         보세요.",
    ),
    example: "random 3",
};

pub(crate) const UNDO: Help = Help {
    summary: Phrase::new(
        "take back the last N lines (1 or more)",
        "마지막 N줄(1 이상)을 되돌립니다",
    ),
    details: Phrase::new(
        "The count goes back too. A scramble, a `reset` and a `load` can be undone like turns. \
         It reaches back 10,000 lines.",
        "조작 수도 함께 되돌립니다. 섞기, `reset`, `load`도 되돌릴 수 있고, 1만 줄까지 \
         기억합니다.",
    ),
    example: "R U\n\
              undo",
};

pub(crate) const REDO: Help = Help {
    summary: Phrase::new(
        "repeat N undone lines (1 or more)",
        "되돌린 N줄(1 이상)을 다시 실행합니다",
    ),
    details: Phrase::new(
        "Any other change to the cube forgets what was undone.",
        "그 사이에 큐브를 바꾸면 되돌린 줄은 잊습니다.",
    ),
    example: "R U\n\
              undo\n\
              redo",
};

pub(crate) const RESET: Help = Help {
    summary: Phrase::new("return to the solved cube", "맞춰진 큐브로 돌아갑니다"),
    details: Phrase::new(
        "The count and the clock go on, and this is no win.",
        "조작 수와 시간은 그대로이고, 맞춘 것으로 치지 않습니다.",
    ),
    example: "reset",
};

pub(crate) const SHOW: Help = Help {
    summary: Phrase::new("draw the cube", "큐브의 전개도를 그립니다"),
    details: Phrase::new(
        "The top (U) sits over the front (F), and the middle row is left, front, right, back.\n\
         A CUBE is moves on a solved cube, a state, a state and then moves, or a link. Without \
         one, the game uses its own cube.",
        "윗면(U)이 앞면(F) 위에 있고, 가운데 줄은 왼쪽, 앞, 오른쪽, 뒤 순서입니다.\n\
         CUBE는 맞춰진 큐브에 할 회전, 상태, 상태 뒤의 회전, 또는 링크입니다. 생략하면 지금 \
         큐브입니다.",
    ),
    example: "show R U R' U'",
};

pub(crate) const HISTORY: Help = Help {
    summary: Phrase::new(
        "print the scramble and the moves since",
        "스크램블과 그 뒤의 회전을 보여 줍니다",
    ),
    details: Phrase::new(
        "It is a move file that replays to the present cube. It keeps 1 MB, and starts with a \
         `load` when the start is gone. Moves that passed through the solved cube become \
         comments, so that the replay does not win early.",
        "그대로 입력하면 지금 큐브가 되는 파일입니다. 1 MB까지 남기고, 앞부분이 지워졌으면 \
         `load`로 시작합니다. 중간에 큐브가 맞춰졌다면 거기까지는 주석이 됩니다.",
    ),
    example: "R U\n\
              history",
};
