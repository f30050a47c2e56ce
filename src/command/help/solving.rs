//! Help for getting a cube in, and solving it.

use crate::command::spec::Help;
use crate::phrase::Phrase;

pub(crate) const ENTER: Help = Help {
    summary: Phrase::new(
        "type in a real cube, one face at a time",
        "실제 큐브를 한 면씩 입력합니다",
    ),
    details: Phrase::new(
        "It says how to hold the cube for each face. Type the nine colours at once or a row at \
         a time, as W B G Y O R or as 흰 파 초 노 주 빨.\n\
         Inside it, `L7 R` makes the seventh sticker of face L red, `redo` asks for the last \
         row or face again, `redo F` for face F, `fix` applies the repair that was named, and \
         `cancel` stops.",
        "면마다 큐브 잡는 법을 알려 줍니다. 아홉 색을 한 번에 또는 한 줄씩, W B G Y O R나 흰 파 \
         초 노 주 빨로 입력하세요.\n\
         입력 중에 `L7 R`은 L면 일곱째 스티커를 빨강으로 바꾸고, `redo`는 직전 줄이나 면을, \
         `redo F`는 F면을 다시 묻습니다. `fix`는 알려 준 대로 고치고, `cancel`은 그만둡니다.",
    ),
    example: "enter\n\
              WWG RRB YOO\n\
              cancel",
};

pub(crate) const LOAD: Help = Help {
    summary: Phrase::new(
        "set the cube from a state or a link",
        "상태나 링크로 큐브를 불러옵니다",
    ),
    details: Phrase::new(
        "A STATE is 54 letters: the faces U R F D L B, each row by row as the net shows it. \
         They are face letters or the colours W B G Y O R, in either case, with any spaces or \
         punctuation. Moves may follow.\n\
         If that order gives no possible cube, these are tried: the faces U L F R B D; the rows \
         of a whole net; Reid's twenty cubies. An impossible cube is refused with what to look \
         at, and `fix` applies the repair.\n\
         In the shell it checks the state, and prints it in face letters.",
        "STATE는 54글자입니다. U R F D L B면 순서로, 각 면은 전개도의 윗줄부터 씁니다. 면 \
         기호나 색 W B G Y O R를 쓰고, 대소문자와 문장 부호는 상관없습니다. 뒤에 회전을 이어 \
         써도 됩니다.\n\
         그 순서로 큐브가 되지 않으면 U L F R B D면 순서, 전개도의 가로줄 순서, Reid의 조각 \
         20개 표기로 읽어 봅니다. 있을 수 없는 큐브는 틀린 곳을 알려 주고, `fix`로 고칠 수 \
         있습니다.\n\
         셸에서는 상태를 검사한 뒤 면 기호로 출력합니다.",
    ),
    example: "load UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBB",
};

pub(crate) const FIX: Help = Help {
    summary: Phrase::new(
        "apply the repair that was named for a refused state",
        "거부된 상태를 알려 준 대로 고칩니다",
    ),
    details: Phrase::new(
        "It works after `load` and inside `enter`, and sets the mended cube. Where several \
         repairs were named, look at your cube and give the number of the right one.",
        "`load` 뒤나 `enter` 도중에 쓰면 고친 큐브를 불러옵니다. 고치는 방법이 여러 개였다면 \
         실제 큐브를 보고 맞는 것의 번호를 붙이세요.",
    ),
    example: "load UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBF\n\
              fix",
};

pub(crate) const SOLVE: Help = Help {
    summary: Phrase::new(
        "print a solution of at most 20 moves",
        "20수 이하의 해법을 보여 줍니다",
    ),
    details: Phrase::new(
        "It is a shortest one if 10 moves are enough, and becomes the guide for `next` and \
         `play`. With `| CUBE`, or two states, it leads to that cube instead of the solved one.\n\
         A CUBE is moves on a solved cube, a state, a state and then moves, or a link. Without \
         one, the game uses its own cube. Here any 45 to 63 bare letters are a state.\n\
         --optimal takes seconds up to 18 moves, and minutes beyond; see also `help tables`. At \
         the prompt, Enter stops it with the best so far.",
        "10수 안에 풀리면 가장 짧은 해법이고, `next`와 `play`의 안내가 됩니다. `| CUBE`를 \
         붙이거나 상태 둘을 쓰면 그 큐브로 가는 회전을 찾습니다.\n\
         CUBE는 맞춰진 큐브에 할 회전, 상태, 상태 뒤의 회전, 또는 링크입니다. 생략하면 지금 \
         큐브입니다. 여기서는 글자만 45~63개이면 상태로 봅니다.\n\
         --optimal은 18수까지는 몇 초에서 수십 초, 그보다 길면 몇 분 걸립니다(`help tables` 참고). \
         프롬프트에서 Enter를 누르면 그때까지 찾은 해법으로 답합니다.",
    ),
    example: "solve --fast R U F D",
};

pub(crate) const TABLES: Help = Help {
    summary: Phrase::new(
        "show, make or remove the table that solve --optimal uses",
        "solve --optimal이 쓰는 표를 보거나, 만들거나, 지웁니다",
    ),
    details: Phrase::new(
        "Cubes that take more than 13 or 14 moves need a table of 315 MB. It is made on first \
         need, in some seconds, and kept in the folder that CUBE_HOME names, or else in the \
         system's cache folder. A damaged one is made again. No other command reads it, and \
         removing it loses nothing.",
        "13~14수보다 긴 큐브에는 315 MB짜리 표가 필요합니다. 처음 필요할 때 몇 초 동안 만들어 \
         CUBE_HOME 폴더에, 그것이 없으면 시스템의 캐시 폴더에 둡니다. 손상되면 다시 만듭니다. \
         다른 명령은 이 표를 읽지 않으며, 지워도 잃는 것은 없습니다.",
    ),
    example: "tables",
};
