//! Help for the commands about the program itself.

use crate::command::spec::Help;
use crate::phrase::Phrase;

pub(crate) const HELP: Help = Help {
    summary: Phrase::new(
        "show the commands, or explain one topic",
        "명령 목록이나 한 주제의 설명을 보여 줍니다",
    ),
    details: Phrase::new(
        "A TOPIC is a command, a move such as `R` or `B'`, `notation` for the letters, or \
         `method` for the beginner's method.",
        "TOPIC은 명령, `R`이나 `B'` 같은 회전, 기호 설명인 `notation`, 초보자 해법인 `method` \
         중 하나입니다.",
    ),
    example: "help notation",
};

pub(crate) const MODE: Help = Help {
    summary: Phrase::new(
        "switch the notation and the colours",
        "회전 기호와 색 배치를 바꿉니다",
    ),
    details: Phrase::new(
        "The standard mode is cubers' own: white on top, green in front, with wide turns, \
         slices and rotations. The classic mode has face turns only.\n\
         The position and the count stay. A cube that was given in colours keeps them.",
        "standard는 큐버들이 쓰는 방식입니다. 흰색이 위, 초록색이 앞이고 두 층, 가운데 층, 큐브 \
         전체 회전이 있습니다. classic은 면 회전만 씁니다.\n\
         조각의 위치와 조작 수는 그대로입니다. 색으로 입력한 큐브는 색도 그대로입니다.",
    ),
    example: "mode standard",
};

pub(crate) const LANG: Help = Help {
    summary: Phrase::new(
        "switch between Korean and English",
        "한국어와 영어를 바꿉니다",
    ),
    details: Phrase::new(
        "The game goes on as it is. Commands answer to their English and their Korean words in \
         both languages.",
        "게임은 그대로 이어집니다. 명령은 어느 언어에서든 영어와 한국어로 모두 입력할 수 \
         있습니다.",
    ),
    example: "lang en",
};

pub(crate) const COMPLETIONS: Help = Help {
    summary: Phrase::new(
        "print a script for a shell's Tab key",
        "셸의 탭 자동 완성 스크립트를 출력합니다",
    ),
    details: Phrase::new(
        "Load it from your shell's start-up file: `source <(cube completions bash)`, the same \
         for zsh after `compinit`, or `cube completions fish | source`.",
        "셸의 시작 파일에서 불러오세요: `source <(cube completions bash)`. zsh도 `compinit` \
         뒤에 같은 방법이고, fish는 `cube completions fish | source`입니다.",
    ),
    example: "cube completions bash",
};

pub(crate) const QUIT: Help = Help {
    summary: Phrase::new(
        "end with the time and the move count",
        "시간과 조작 수를 보여 주고 끝냅니다",
    ),
    details: Phrase::new(
        "So do `Q`, also at the end of a line of moves, and the end of the input.",
        "`Q`(회전 뒤에 붙여도 됩니다)나 입력의 끝도 같습니다.",
    ),
    example: "quit",
};
