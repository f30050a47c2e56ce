//! This module says what is wrong with a line of moves, and how to put it right.

use crate::cube::{Axis, Layer, Move};
use crate::notation::{
    BracketErrorKind, CodeErrorKind, MAX_DEPTH, MAX_QUARTERS, ParseErrorKind, ParseWarning,
};
use crate::text::{Language, Phrase};
use crate::view::page::Place;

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
const NEEDS_STANDARD: Phrase<2> = Phrase::new(
    "`{0}` is a wide turn, slice or rotation, and needs the standard mode: {1}.",
    "두 층, 가운데 층, 큐브 전체 회전은 standard 모드에서 씁니다: `{0}`. {1}.",
);
const MIXED_CASE: Phrase<1> = Phrase::new(
    "Upper and lower case are mixed. If lower case means wide turns, {0}.",
    "대문자와 소문자가 섞여 있습니다. 소문자가 두 층 회전이라면 {0}.",
);
const TYPE_MODE: Phrase = Phrase::new("type `mode standard`", "`mode standard`를 입력하세요");
const ADD_MODE: Phrase = Phrase::new("use --mode standard", "--mode standard를 붙이세요");
const CAPITAL_ROTATION: Phrase<2> = Phrase::new(
    "`{0}` is not a move. A rotation is written in lower case: `{1}`.",
    "회전 기호가 아닙니다: `{0}`. 큐브 회전은 소문자로 씁니다: `{1}`.",
);
const UNCLOSED_COMMENT: Phrase = Phrase::new(
    "This comment is not closed by */ on its line.",
    "이 주석이 같은 줄에서 */로 닫히지 않았습니다.",
);
const CUT_ROW: Phrase = Phrase::new(
    "This row of a timer's file ends before its scramble; its note may go on in the next line.",
    "타이머 파일의 이 줄은 스크램블 앞에서 끝납니다. 메모가 다음 줄로 이어지는 것 같습니다.",
);
const OTHER_PUZZLE: Phrase = Phrase::new(
    "This row of a timer's file is for another puzzle than the 3x3.",
    "타이머 파일의 이 줄은 3x3이 아닌 퍼즐의 기록입니다.",
);
const NOT_UTF8: Phrase = Phrase::new(
    "This byte is not UTF-8; save the file as UTF-8.",
    "UTF-8이 아닌 바이트가 있습니다. 파일을 UTF-8로 저장해 주세요.",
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
const TOO_MANY_QUARTERS: Phrase<1> = Phrase::new(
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

pub(crate) fn parse_error(
    language: Language,
    place: Place,
    kind: ParseErrorKind,
    culprit: &str,
) -> String {
    use ParseErrorKind::*;
    let switch = way_to_standard(language, place);
    match kind {
        Stray | NotOneMove => language.fill(STRAY, [&culprit]),
        LooseSuffix => language.fill(LOOSE_SUFFIX, [&culprit]),
        Escape => language.fill(ESCAPE, [&culprit]),
        Word => language.fill(WORD, [&culprit]),
        Hangul => language.fill(HANGUL, [&culprit]),
        NeedsStandard => language.fill(NEEDS_STANDARD, [&culprit, &switch]),
        MixedCase => language.fill(MIXED_CASE, [&switch]),
        BigCube => language.fill(BIG_CUBE, [&culprit]),
        OldRotation => language.fill(OLD_ROTATION, [&culprit]),
        CapitalRotation => language.fill(CAPITAL_ROTATION, [&culprit, &culprit.to_lowercase()]),
        AmbiguousLabel => language.fill(AMBIGUOUS_LABEL, [&culprit]),
        AmbiguousRepeat { times } => both_spellings(language, times),
        TooManyQuarters => language.fill(TOO_MANY_QUARTERS, [&(MAX_QUARTERS / 1_000_000)]),
        Bracket(kind) => language.fill(bracket_phrase(kind), [&MAX_DEPTH]),
        Code(kind) => language.say(code_phrase(kind)),
    }
}

fn way_to_standard(language: Language, place: Place) -> &'static str {
    language.text(match place {
        Place::Game => TYPE_MODE,
        Place::Shell | Place::Timer => ADD_MODE,
    })
}

fn both_spellings(language: Language, times: u64) -> String {
    let rotation = Move::shortest(Layer::Whole(Axis::X), (times % 4) as usize);
    let rotation = rotation.map_or("x2 x2".to_owned(), |turn| turn.to_string());
    language.fill(AMBIGUOUS_REPEAT, [&times, &rotation])
}

/// Says what the classic game did about a line's mistakes.
pub(crate) fn played_around(language: Language, place: Place, warning: &ParseWarning) -> String {
    let skipped = match warning.strays {
        0 => return language.say(PLAYED_AS_FACES),
        1 => language.say(SKIPPED),
        strays => language.fill(SKIPPED_MORE, [&(strays - 1)]),
    };
    if warning.mixed_case {
        format!(
            "{skipped} {}",
            parse_error(language, place, ParseErrorKind::MixedCase, "")
        )
    } else {
        skipped
    }
}

fn code_phrase(kind: CodeErrorKind) -> Phrase {
    match kind {
        CodeErrorKind::UnclosedComment => UNCLOSED_COMMENT,
        CodeErrorKind::CutRow => CUT_ROW,
        CodeErrorKind::OtherPuzzle => OTHER_PUZZLE,
        CodeErrorKind::NotUtf8 => NOT_UTF8,
    }
}

fn bracket_phrase(kind: BracketErrorKind) -> Phrase<1> {
    match kind {
        BracketErrorKind::Unclosed => UNCLOSED,
        BracketErrorKind::Unopened => UNOPENED,
        BracketErrorKind::Mismatched => MISMATCHED,
        BracketErrorKind::ThirdPart => THIRD_PART,
        BracketErrorKind::RoundColon => ROUND_COLON,
        BracketErrorKind::Quit => QUIT_IN_BRACKETS,
        BracketErrorKind::TooDeep => TOO_DEEP,
    }
}
