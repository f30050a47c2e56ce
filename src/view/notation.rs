//! What is wrong with a line of moves, and how to put it right.

use super::{Phrase, Style};
use crate::cube::{Axis, Layer, Move};
use crate::notation::{BracketFault, Cause, Flaws, MAX_DEPTH, MAX_STEPS};

const STRAY: Phrase<1> = Phrase::new("`{0}` is not a move.", "회전 기호가 아닙니다: `{0}`.");
const LOOSE_SUFFIX: Phrase<1> = Phrase::new(
    "`{0}` belongs to no move: a move takes one count and one ', with no space.",
    "어느 회전에도 붙지 않습니다: `{0}`. 횟수와 '는 기호 바로 뒤에 하나씩만 씁니다.",
);
const ESCAPE: Phrase<1> = Phrase::new(
    "`{0}` is an arrow or another special key. To edit lines, run rlwrap cube.",
    "방향키 같은 특수 키가 눌렸습니다: `{0}`. 줄 편집은 rlwrap cube로 할 수 있습니다.",
);
const WORD: Phrase<1> = Phrase::new(
    "`{0}` is neither moves nor a command. See `help`; notes go after //.",
    "회전 기호도 명령도 아닙니다: `{0}`. `help`를 보세요. 메모는 // 뒤에 씁니다.",
);
const HANGUL: Phrase<1> = Phrase::new(
    "`{0}` is Hangul: the keyboard is set to Korean. Switch it to English.",
    "키보드가 한글로 되어 있습니다: `{0}`. 한/영 키를 눌러 영문으로 바꿔 주세요.",
);
const NEEDS_STANDARD: Phrase<1> = Phrase::new(
    "`{0}` is a wide turn, slice or rotation, and needs --mode standard.",
    "두 층, 가운데 층, 큐브 전체 회전은 --mode standard에서 쓸 수 있습니다: `{0}`.",
);
const MIXED_CASE: Phrase<1> = Phrase::new(
    "Upper and lower case are mixed. If lower case means wide turns, use --mode standard.",
    "대문자와 소문자가 섞여 있습니다. 소문자가 두 층 회전이라면 --mode standard를 쓰세요.",
);
const BIG_CUBE: Phrase<1> = Phrase::new(
    "`{0}` is a bigger cube's move. This cube is 3x3; a count goes after its move.",
    "더 큰 큐브의 회전 기호입니다: `{0}`. 이 큐브는 3x3이고, 횟수는 기호 뒤에 씁니다.",
);
const OLD_ROTATION: Phrase<1> = Phrase::new(
    "`{0}` is the old form of a rotation. Write x for [r], y for [u] and z for [f].",
    "예전 방식의 큐브 회전입니다: `{0}`. [r], [u], [f] 대신 x, y, z를 쓰세요.",
);
const AMBIGUOUS_REPEAT: Phrase<2> = Phrase::new(
    "`x{0}` could be a repeat or a rotation. Write `(...){0}` to repeat, or `(...) {1}` to rotate.",
    "반복인지 큐브 회전인지 모호합니다: `x{0}`. 반복은 `(...){0}`, 회전은 `(...) {1}`입니다.",
);
const AMBIGUOUS_LABEL: Phrase<1> = Phrase::new(
    "What stands before `{0}` could be moves or a label. \
     Remove the label, or write a conjugate as [A: B].",
    "`{0}` 앞부분이 회전 기호인지 이름표인지 모호합니다. \
     이름표라면 지우고, 컨쥬게이트라면 [A: B]로 쓰세요.",
);
const TOO_MANY_STEPS: Phrase<1> = Phrase::new(
    "Here the line passes the limit of {0} million steps.",
    "여기서 한 줄의 한도인 {0}00만 회전을 넘습니다.",
);

const UNCLOSED: Phrase<1> = Phrase::new(
    "This bracket is not closed on its line.",
    "이 괄호가 같은 줄에서 닫히지 않았습니다.",
);
const UNOPENED: Phrase<1> = Phrase::new("This bracket was never opened.", "여는 괄호가 없습니다.");
const MISMATCHED: Phrase<1> = Phrase::new(
    "This bracket does not match the open one: ( goes with ), and [ with ].",
    "괄호의 짝이 맞지 않습니다. 소괄호는 소괄호로, 대괄호는 대괄호로 닫으세요.",
);
const THIRD_PART: Phrase<1> = Phrase::new(
    "A bracket has at most two parts. Nest them, as in [A: [B, C]].",
    "괄호 하나는 두 부분까지만 나눌 수 있습니다. [A: [B, C]]처럼 겹쳐 쓰세요.",
);
const ROUND_COLON: Phrase<1> = Phrase::new(
    "A conjugate takes square brackets: [A: B].",
    "컨쥬게이트는 대괄호로 씁니다: [A: B].",
);
const QUIT_IN_BRACKETS: Phrase<1> = Phrase::new(
    "Q cannot stand inside brackets.",
    "괄호 안에는 Q를 쓸 수 없습니다.",
);
const TOO_DEEP: Phrase<1> = Phrase::new(
    "Brackets nest at most {0} deep.",
    "괄호는 {0}겹까지만 쓸 수 있습니다.",
);

const SKIPPED: Phrase = Phrase::new("It was skipped.", "건너뛰었습니다.");
const SKIPPED_MORE: Phrase<1> = Phrase::new(
    "It and {0} more were skipped.",
    "이것과 다른 {0}곳을 건너뛰었습니다.",
);
const PLAYED_AS_FACES: Phrase = Phrase::new(
    "All were played as face turns.",
    "모두 한 면 회전으로 돌렸습니다.",
);

impl Style {
    pub(super) fn notation_cause(self, cause: Cause, culprit: &str) -> String {
        let phrase = match cause {
            Cause::Stray | Cause::NotOneMove => STRAY,
            Cause::LooseSuffix => LOOSE_SUFFIX,
            Cause::Escape => ESCAPE,
            Cause::Word => WORD,
            Cause::Hangul => HANGUL,
            Cause::NeedsStandard => NEEDS_STANDARD,
            Cause::MixedCase => MIXED_CASE,
            Cause::BigCube => BIG_CUBE,
            Cause::OldRotation => OLD_ROTATION,
            Cause::AmbiguousLabel => AMBIGUOUS_LABEL,
            Cause::AmbiguousRepeat { times } => return self.both_spellings(times),
            Cause::TooManySteps => return self.fill(TOO_MANY_STEPS, [&(MAX_STEPS / 1_000_000)]),
            Cause::Bracket(fault) => return self.fill(bracket_phrase(fault), [&MAX_DEPTH]),
        };
        self.fill(phrase, [&culprit])
    }

    fn both_spellings(self, times: u64) -> String {
        let rotation = Move::shortest(Layer::Whole(Axis::X), (times % 4) as usize);
        let rotation = rotation.map_or("x2 x2".to_owned(), |turn| turn.to_string());
        self.fill(AMBIGUOUS_REPEAT, [&times, &rotation])
    }

    /// What the classic game did about a line's flaws.
    pub(super) fn played_around(self, flaws: &Flaws) -> String {
        let skipped = match flaws.strays {
            0 => return self.say(PLAYED_AS_FACES),
            1 => self.say(SKIPPED),
            strays => self.fill(SKIPPED_MORE, [&(strays - 1)]),
        };
        match flaws.mixed_case {
            true => format!("{skipped} {}", self.notation_cause(Cause::MixedCase, "")),
            false => skipped,
        }
    }
}

fn bracket_phrase(fault: BracketFault) -> Phrase<1> {
    match fault {
        BracketFault::Unclosed => UNCLOSED,
        BracketFault::Unopened => UNOPENED,
        BracketFault::Mismatched => MISMATCHED,
        BracketFault::ThirdPart => THIRD_PART,
        BracketFault::RoundColon => ROUND_COLON,
        BracketFault::Quit => QUIT_IN_BRACKETS,
        BracketFault::TooDeep => TOO_DEEP,
    }
}
