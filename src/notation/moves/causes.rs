//! What can be wrong with a line of moves.

use crate::error::Cause;

pub(super) const STRAY: Cause = Cause::text(
    "not_a_move",
    "`{c}` is not a move.",
    "회전 기호가 아닙니다: `{c}`.",
);
pub(super) const LOOSE_SUFFIX: Cause = Cause::text(
    "not_a_move",
    "`{c}` belongs to no move: a move takes one count and one ', with no space.",
    "어느 회전에도 붙지 않습니다: `{c}`. 횟수와 '는 기호 바로 뒤에 하나씩만 씁니다.",
);
pub(super) const ESCAPE: Cause = Cause::text(
    "escape_sequence",
    "`{c}` is an arrow or another special key. To edit lines, run rlwrap cube.",
    "방향키 같은 특수 키가 눌렸습니다: `{c}`. 줄 편집은 rlwrap cube로 할 수 있습니다.",
);
pub(super) const WORD: Cause = Cause::text(
    "word",
    "`{c}` is neither moves nor a command. See `help`; notes go after //.",
    "회전 기호도 명령도 아닙니다: `{c}`. `help`를 보세요. 메모는 // 뒤에 씁니다.",
);
pub(super) const HANGUL: Cause = Cause::text(
    "hangul",
    "`{c}` is Hangul: the keyboard is set to Korean. Switch it to English.",
    "키보드가 한글로 되어 있습니다: `{c}`. 한/영 키를 눌러 영문으로 바꿔 주세요.",
);
pub(super) const NEEDS_STANDARD: Cause = Cause::text(
    "needs_standard",
    "`{c}` is a wide turn, slice or rotation, and needs the standard mode: {s}.",
    "두 층, 가운데 층, 큐브 전체 회전은 standard 모드에서 씁니다: `{c}`. {s}.",
);
pub(super) const MIXED_CASE: Cause = Cause::text(
    "mixed_case",
    "Upper and lower case are mixed. If lower case means wide turns, {s}.",
    "대문자와 소문자가 섞여 있습니다. 소문자가 두 층 회전이라면 {s}.",
);
pub(super) const CAPITAL_ROTATION: Cause<1> = Cause::text(
    "not_a_move",
    "`{c}` is not a move. A rotation is written in lower case: `{0}`.",
    "회전 기호가 아닙니다: `{c}`. 큐브 회전은 소문자로 씁니다: `{0}`.",
);
pub(super) const BIG_CUBE: Cause = Cause::text(
    "other_puzzle",
    "`{c}` is a bigger cube's move. This cube is 3x3; a count goes after its move.",
    "더 큰 큐브의 회전 기호입니다: `{c}`. 이 큐브는 3x3이고, 횟수는 기호 뒤에 씁니다.",
);
pub(super) const OLD_ROTATION: Cause = Cause::text(
    "not_a_move",
    "`{c}` is the old form of a rotation. Write x for [r], y for [u] and z for [f].",
    "예전 방식의 큐브 회전입니다: `{c}`. [r], [u], [f] 대신 x, y, z를 쓰세요.",
);
pub(super) const AMBIGUOUS_REPEAT: Cause<2> = Cause::text(
    "ambiguous_repeat",
    "`x{0}` could be a repeat or a rotation. Write `(...){0}` to repeat, or `(...) {1}` to rotate.",
    "반복인지 큐브 회전인지 모호합니다: `x{0}`. 반복은 `(...){0}`, 회전은 `(...) {1}`입니다.",
);
pub(crate) const AMBIGUOUS_LABEL: Cause = Cause::text(
    "ambiguous_label",
    "What stands before `{c}` could be moves or a label. \
     Remove the label, or write a conjugate as [A: B].",
    "`{c}` 앞부분이 회전 기호인지 이름표인지 모호합니다. \
     이름표라면 지우고, 컨쥬게이트라면 [A: B]로 쓰세요.",
);
pub(super) const TOO_MANY_QUARTERS: Cause<1> = Cause::text(
    "too_many_steps",
    "Here the line passes the limit of {0} million steps.",
    "여기서 한 줄의 한도인 {0}00만 회전을 넘습니다.",
);

pub(super) const UNCLOSED: Cause = Cause::text(
    "bad_bracket",
    "This bracket is not closed on its line.",
    "이 괄호가 같은 줄에서 닫히지 않았습니다.",
);
pub(super) const UNOPENED: Cause = Cause::text(
    "bad_bracket",
    "This bracket was never opened.",
    "여는 괄호가 없습니다.",
);
pub(super) const MISMATCHED: Cause = Cause::text(
    "bad_bracket",
    "This bracket does not match the open one: ( goes with ), and [ with ].",
    "괄호의 짝이 맞지 않습니다. 소괄호는 소괄호로, 대괄호는 대괄호로 닫으세요.",
);
pub(super) const THIRD_PART: Cause = Cause::text(
    "bad_bracket",
    "A commutator has two parts. Nest any more, as in [A, [B, C]].",
    "커뮤테이터는 두 부분뿐입니다. 더 있으면 [A, [B, C]]처럼 겹쳐 쓰세요.",
);
pub(super) const ROUND_COLON: Cause = Cause::text(
    "bad_bracket",
    "A conjugate takes square brackets: [A: B].",
    "컨쥬게이트는 대괄호로 씁니다: [A: B].",
);
pub(super) const QUIT_IN_BRACKETS: Cause = Cause::text(
    "bad_bracket",
    "Q cannot stand inside brackets.",
    "괄호 안에는 Q를 쓸 수 없습니다.",
);
pub(super) const TOO_DEEP: Cause = Cause::text(
    "bad_bracket",
    "Brackets nest at most 64 deep.",
    "괄호는 64겹까지만 쓸 수 있습니다.",
);
