//! Help for lessons and the guide.

use crate::command::spec::Help;
use crate::phrase::Phrase;

pub(crate) const HINT: Help = Help {
    summary: Phrase::new("explain the next step", "다음 단계를 설명합니다"),
    details: Phrase::new(
        "It says how to hold the cube, what to look at and why the moves work. The moves are \
         then the guide for `next` and `play`; part of the way through them, `hint` gives the \
         rest. `help method` lists the beginner's stages, and `help notation` teaches the \
         letters.\n\
         CFOP is a shortest cross, pairs by triggers, then the named OLL and PLL. At the prompt \
         --method and --on last until you change them.\n\
         A CUBE is moves, a state or a link. Without one, the game uses its own cube.",
        "큐브를 잡는 법, 볼 조각, 그렇게 돌리는 이유를 알려 줍니다. 그 회전이 `next`와 `play`의 \
         안내가 되고, 도중에 다시 물으면 남은 부분을 알려 줍니다. 초보자 단계는 `help method`, \
         기호는 `help notation`을 보세요.\n\
         CFOP는 최단 십자, 트리거로 넣는 페어, 이름 붙은 OLL과 PLL입니다. 프롬프트에서 \
         --method와 --on은 바꿀 때까지 유지됩니다.\n\
         CUBE는 회전, 상태, 링크입니다. 생략하면 지금 큐브입니다.",
    ),
    example: "mode standard\n\
              scramble\n\
              hint",
};

pub(crate) const NEXT: Help = Help {
    summary: Phrase::new(
        "make the guide's next N moves, and say them in words",
        "안내의 다음 N수를 돌리고 말로 설명합니다",
    ),
    details: Phrase::new(
        "The guide is what `solve`, `hint` or another question offered last. It stays for as \
         long as your turns lie along it, whether typed, played or undone. When a hint's step \
         is done, `next` gives the next hint; with no guide it starts the solver's.\n\
         On a terminal, Enter alone repeats `next`.",
        "안내란 `solve`, `hint` 등이 마지막으로 알려 준 회전입니다. 직접 입력하든 되돌리든 그 \
         길 위에 있는 동안은 유지됩니다. 힌트의 한 단계가 끝나면 다음 힌트를 주고, 안내가 \
         없으면 솔버의 해법을 시작합니다.\n\
         터미널에서는 Enter만 눌러도 `next`를 반복합니다.",
    ),
    example: "scramble\n\
              solve\n\
              next",
};

pub(crate) const BACK: Help = Help {
    summary: Phrase::new(
        "take back the guide's last N moves",
        "안내의 마지막 N수를 되돌립니다",
    ),
    details: Phrase::new(
        "It says in words how to take each back, and lowers the count again.",
        "되돌리는 법을 말로 설명하고, 조작 수도 줄입니다.",
    ),
    example: "scramble\n\
              next 3\n\
              back",
};

pub(crate) const PLAY: Help = Help {
    summary: Phrase::new(
        "make all that is left of the guide",
        "남은 안내를 끝까지 돌립니다",
    ),
    details: Phrase::new(
        "Every quarter turn is drawn, and a solution wins the game. To go one move at a time, \
         use `next`. Where several answers were offered, N picks one.",
        "한 번 돌릴 때마다 전개도를 그리고, 큐브가 맞춰지면 게임이 끝납니다. 한 수씩 보려면 \
         `next`를 쓰세요. 답이 여러 개였다면 N번째를 돌립니다.",
    ),
    example: "scramble\n\
              hint\n\
              play",
};

pub(crate) const TEACH: Help = Help {
    summary: Phrase::new(
        "print all the steps to the solved cube",
        "남은 단계를 모두 보여 줍니다",
    ),
    details: Phrase::new(
        "The lesson is a move file: everything but the moves is a comment.\n\
         A CUBE is moves on a solved cube, a state, a state and then moves, or a link. Without \
         one, the game uses its own cube.",
        "회전 외에는 모두 주석이라서 그대로 입력할 수 있는 파일입니다.\n\
         CUBE는 맞춰진 큐브에 할 회전, 상태, 상태 뒤의 회전, 또는 링크입니다. 생략하면 지금 \
         큐브입니다.",
    ),
    example: "teach R U F",
};
