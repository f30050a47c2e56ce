//! `help`: the moves and the commands, on one screen.

use super::layout::padded;
use super::{Phrase, Style};
use crate::cube::Mode;
use crate::game::Verb;

const FACE_TURNS: Phrase = Phrase::new(
    "U D L R F B  turn the up, down, left, right, front or back face clockwise",
    "U D L R F B  윗면, 아랫면, 왼쪽, 오른쪽, 앞면, 뒷면을 시계 방향으로 돌립니다",
);
const GROUPS: Phrase = Phrase::new(
    "U' U2        counter-clockwise; twice.  (R U)3 repeats, (R U)' inverts\n\
     [R, U]       commutator.  [F: R] conjugate.  // or # starts a comment",
    "U' U2        반시계 방향, 두 번.  (R U)3 반복, (R U)' 역순\n\
     [R, U]       커뮤테이터.  [F: R] 컨쥬게이트.  //나 # 뒤는 주석",
);
const CLASSIC_MOVES: Phrase = Phrase::new(
    "r is R, and S alone scrambles. For Rw, M E S and x y z run cube --mode standard",
    "r은 R과 같고 S만 입력하면 섞습니다. Rw, M E S, x y z는 cube --mode standard",
);
const STANDARD_MOVES: Phrase = Phrase::new(
    "Rw or r      two layers.  M E S middle slices.  x y z the whole cube",
    "Rw 또는 r    두 층.  M E S 가운데 층.  x y z 큐브 전체",
);

/// How a command is typed, and what it does.
type Usage = (&'static str, Phrase);

const fn usage(form: &'static str, english: &'static str, korean: &'static str) -> Usage {
    (form, Phrase::new(english, korean))
}

const SCRAMBLE: Usage = usage(
    "scramble, shuffle",
    "start afresh from a fair scramble",
    "새로 섞습니다",
);
const RANDOM: Usage = usage(
    "random [N]",
    "make N random turns (1 to 1000), or up to 10",
    "무작위로 N번(1~1000) 돌립니다. 생략하면 10번 이하",
);
const UNDO: Usage = usage(
    "undo [N]",
    "take back the last N lines (1 or more)",
    "마지막 N줄(1 이상)을 되돌립니다",
);
const REDO: Usage = usage(
    "redo [N]",
    "repeat N undone lines (1 or more)",
    "되돌린 N줄(1 이상)을 다시 실행합니다",
);
const RESET: Usage = usage(
    "reset",
    "return to the solved cube",
    "맞춰진 큐브로 돌아갑니다",
);
const SHOW: Usage = usage(
    "show [MOVES]",
    "draw the cube, or what MOVES make of a solved one",
    "지금 큐브나, MOVES대로 돌린 새 큐브를 그립니다",
);
const HINT: Usage = usage(
    "hint",
    "explain the next step for a beginner",
    "초보자 해법의 다음 단계를 설명합니다",
);
const TEACH: Usage = usage(
    "teach",
    "print all the steps",
    "남은 단계를 모두 보여 줍니다",
);
const SOLVE: Usage = usage(
    "solve",
    "print a solution of at most 20 moves",
    "20수 이하의 해법을 보여 줍니다",
);
const PLAY: Usage = usage(
    "play",
    "make the moves that hint or solve has just offered",
    "hint나 solve가 방금 알려 준 대로 돌립니다",
);
const ENTER: Usage = usage(
    "enter",
    "type in a real cube, one face at a time",
    "실제 큐브를 한 면씩 입력합니다",
);
const LOAD: Usage = usage(
    "load STATE",
    "set the cube from 54 letters, faces U R F D L B",
    "54글자(U R F D L B면 순서)로 큐브를 불러옵니다",
);
const STATE: Usage = usage(
    "state [colors] [MOVES]",
    "print the cube as 54 face or colour letters",
    "큐브를 면 기호나 색 기호 54글자로 보여 줍니다",
);
const HISTORY: Usage = usage(
    "history",
    "print the scramble and the moves since",
    "스크램블과 그 뒤의 회전을 보여 줍니다",
);
const ANALYZE: Usage = usage(
    "analyze MOVES",
    "inverse, mirror, length, cycles and order",
    "역순, 거울, 길이, 조각의 순환, 주기를 보여 줍니다",
);
const CHECK: Usage = usage(
    "check MOVES | MOVES",
    "say whether the second part solves the first",
    "앞의 스크램블이 뒤의 해법으로 맞춰지는지 확인합니다",
);
const HELP: Usage = usage(
    "help [method], ?",
    "show this, or the beginner's method",
    "이 도움말이나 초보자 해법을 보여 줍니다",
);
const QUIT: Usage = usage(
    "Q, quit, exit",
    "end with the time and the move count",
    "시간과 조작 수를 보여 주고 끝냅니다",
);

pub(super) fn usage_of(verb: Verb) -> Usage {
    match verb {
        Verb::Scramble => SCRAMBLE,
        Verb::Random => RANDOM,
        Verb::Undo => UNDO,
        Verb::Redo => REDO,
        Verb::Reset => RESET,
        Verb::Show => SHOW,
        Verb::Hint => HINT,
        Verb::Teach => TEACH,
        Verb::Solve => SOLVE,
        Verb::Play => PLAY,
        Verb::Enter => ENTER,
        Verb::Load => LOAD,
        Verb::State => STATE,
        Verb::History => HISTORY,
        Verb::Analyze => ANALYZE,
        Verb::Check => CHECK,
        Verb::Help => HELP,
        Verb::Quit => QUIT,
    }
}

impl Style {
    pub(super) fn help(self) -> String {
        let own_moves = match self.mode {
            Mode::Classic => CLASSIC_MOVES,
            Mode::Standard => STANDARD_MOVES,
        };
        let moves = [FACE_TURNS, GROUPS, own_moves].map(|phrase| self.line(phrase));
        let row = |(form, purpose): Usage| padded(form, 24) + &self.line(purpose);
        let commands: String = Verb::all().map(usage_of).map(row).collect();
        format!("{}\n{commands}", moves.concat())
    }
}
